"""How the cards lie as notes are read, and what has just been spoken of."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from editor.catalogue import Action, Catalogue
from editor.english.steps import plainest
from editor.errors import SleightlineError, Unreadable, quoted
from editor.notation import terms, tree
from editor.reading.language.clauses import Clause
from editor.reading.language.things import Where
from editor.simulator import Answers
from editor.simulator.machine.machine import Machine, State
from editor.table import Table

Option = TypeVar("Option")
HAND, TABLE = "hand", "table"
_MOST_READINGS = 12
_MOST_STEPS = 600


class NotUnderstood(Unreadable):
    def __init__(self, clause: Clause) -> None:
        super().__init__(f"Not all of {quoted(clause.raw)} was understood.")


class Referent(NamedTuple):
    """Some cards of one place, by their ids from the top down. `location` finds them in any performance."""

    place: str
    ids: tuple[int, ...]
    location: terms.Location


@dataclass
class Scene:
    """`held` is the place being worked from, and `pile` the other one that was last spoken of.

    `it` is what was last handled, `turned` what was last turned. The cards in the hand came from `origin`,
    at `depth`. `row` holds the piles of the last deal, and `made` every pile in the order that it appeared.
    `several` are the piles last handled together. `seats` gives each person's place, from the one longest
    unspoken of, and `arrivals` the order in which they were first given cards.
    """

    machine: Machine
    state: State
    home: str
    held: str
    pile: str = ""
    touched: str = ""
    origin: str = ""
    depth: int = 0
    cut_off: str = ""
    deck: str = ""
    it: Referent | None = None
    turned: Referent | None = None
    mentioned: Referent | None = None
    double: int = 0
    row: tuple[str, ...] = ()
    made: tuple[str, ...] = ()
    several: tuple[Referent, ...] = ()
    seats: Mapping[str, str] = field(default_factory=dict)
    arrivals: tuple[str, ...] = ()
    # Everybody who has handled cards so far.
    agents: frozenset[str] = frozenset()
    # Piles by what has been said of them, such as "spelled" or the letter that one was given.
    labels: Mapping[str, str] = field(default_factory=dict)
    # The order in which the last row was picked up, by each pile's place in it.
    gathered: tuple[int, ...] = ()
    # Whether a pile was put into the row anywhere but at its right.
    is_out_of_turn: bool = False
    verb: str = ""
    # The scene before the last clause that handled cards, and before its sentence.
    undoable: Scene | None = None
    at_the_start: Scene | None = None
    dealt: Clause | None = None
    # What "it" was before, and how many cards the last step dealt off.
    former: Referent | None = None
    gone: int = 0
    # The pile that cards last left, and whether they were picked out of it, and from below its top.
    drawn_from: str = ""
    was_picked_out: bool = False
    was_inner: bool = False
    # The pile that was put aside, and the upper and lower parts of a cut that was marked.
    aside: str = ""
    portions: tuple[tuple[int, ...], ...] = ()
    # The performer's cards, while somebody else works with theirs.
    mine: str = ""
    # "order" once an order has been given, and "past" once anything has been told in the past tense.
    tense: str = ""
    # Whether this reading passes over words as an explanation that could not be checked.
    is_trusting: bool = False
    # What the last clause left half done: "lift", "glide", "split" or "spelling".
    pending: str = ""
    # How many cards have been dealt with as "the first", "the second"…, or -1 after plain "the top card".
    counted: int = 0
    sent: tuple[Where, ...] = ()
    word: str = ""
    # What was said of how the last cards went, and of each container that was given cards.
    ways: frozenset[str] = frozenset()
    stowed: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # The place in the row that the held cards were picked up from.
    taken_from: str = ""
    # The cards that have been called by their full names.
    named: frozenset[int] = frozenset()
    # Whether what was last handled was spoken of as several cards, which "it" then cannot mean.
    is_plural: bool = False
    spelled: tuple[Where, ...] = ()
    has_a_deck: bool = True
    lifted: bool = False
    split_at: int | None = None
    last: str = ""
    is_free: bool = False
    repeating: bool = False
    secretly: bool = False
    ahead: Sequence[Clause] = ()
    steps: int = 0
    lines: list[tree.Statement] = field(default_factory=list)
    picks: list[int] = field(default_factory=list)
    doubts: list[tuple[int, str]] = field(default_factory=list)

    def copy(self) -> Scene:
        return replace(self, lines=list(self.lines), picks=list(self.picks), doubts=list(self.doubts))

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def catalogue(self) -> Catalogue:
        return self.machine.catalogue

    def either(self, why: str, *options: Option) -> Option:
        """One of several readings. `readings` comes back here to try each, the first being the likeliest."""
        distinct = [option for at, option in enumerate(options) if option not in options[:at]]
        if len(distinct) == 1:
            return distinct[0]
        at = len(self.doubts)
        self.doubts.append((len(distinct), why))
        return distinct[self.picks[at] if at < len(self.picks) else 0]

    def ids(self, place: str) -> tuple[int, ...]:
        return tuple(self.table.ids_in(place))

    def size(self, place: str) -> int:
        return len(self.table.places.get(place, ()))

    def piles(self, *but: str) -> list[str]:
        """Those in sight that hold cards."""
        table = self.table
        return [
            name for name in table.places if self.size(name) and not table.is_hidden(name) and name not in but
        ]

    def whole(self, place: str) -> Referent:
        if not self.size(place):
            raise Unreadable(f"There are no cards in the {place} at this point.")
        return Referent(place, self.ids(place), terms.Named(place))

    def is_whole(self, cards: Referent) -> bool:
        return len(cards.ids) == self.size(cards.place)

    def facings(self, ids: Sequence[int]) -> set[bool]:
        positions = self.table.positions()
        return {positions[card].up for card in ids if card in positions}

    def find(self, ids: Sequence[int]) -> Referent | None:
        """These cards where they are now, if they lie together."""
        wanted = frozenset(ids)
        spots = [
            (place, depth)
            for place in self.table.places
            for depth, card in enumerate(self.table.ids_in(place))
            if card in wanted
        ]
        if not spots or len(wanted) < len(ids):
            return None
        if spots[0][0] != spots[-1][0] or spots[-1][1] - spots[0][1] != len(spots) - 1:
            return None
        place, first = spots[0]
        found = self.run(place, first, len(spots))
        if self.table.marks.get("selection") == wanted and not self.is_whole(found):
            return found._replace(location=terms.Named("selection"))
        return found

    def run(self, place: str, first: int, count: int) -> Referent:
        """`count` cards, under `first` others."""
        ids, within = self.ids(place), terms.Named(place)
        many = terms.Number(count) if count > 1 else None
        location: terms.Location
        if count == len(ids):
            location = within
        elif first == 0 or first + count == len(ids):
            location = terms.End("bottom" if first else "top", many, within)
        else:
            last = terms.Number(first + count) if many else None
            location = terms.Positions(terms.Number(first + 1), last, False, within)
        return Referent(place, ids[first : first + count], location)

    def working(self) -> str:
        """The place meant when none is named."""
        if self.size(self.held):
            return self.held
        if not (piles := self.piles(self.aside) or self.piles()):
            raise Unreadable("There are no cards in sight at this point.")
        return self.either("Which pile is meant?", *sorted(piles, key=lambda name: name != self.pile))

    def laid_out(self) -> list[str]:
        """The piles that lie side by side, from the left."""
        rows = (self.row, ("left", "middle", "right"), self.made)
        found = ([place for place in row if self.size(place)] for row in rows)
        return next((row for row in found if len(row) > 1), [])

    def fresh(self, *wanted: str) -> str:
        """A name for a new pile."""
        names = (*wanted, TABLE, *(f"pile {number}" for number in range(2, 1000)))
        return next(name for name in names if not self.size(name) and name != self.home)

    def step(
        self, action: str | Action, cards: Referent | terms.Location | None = None, **given: object
    ) -> tree.Step:
        action = self.catalogue.find(action) if isinstance(action, str) else action
        arguments = tuple(
            (name.rstrip("_"), _value(value)) for name, value in given.items() if value is not None
        )
        taken = {parameter.name for parameter in action.parameters}
        if extra := [name for name, _ in arguments if name not in taken]:
            raise Unreadable(f"{action.name} has no “{extra[0]}” to set.")
        location = cards.location if isinstance(cards, Referent) else cards
        step = plainest(tree.Step(action.name, location, arguments, self.secretly), action, self.home)
        # A count is kept even where it is the default, since it was said.
        counts = tuple(
            pair for pair in arguments if pair not in step.arguments and pair[0] in ("count", "to")
        )
        return replace(step, arguments=step.arguments + counts)

    def outcome(self, step: tree.Step, state: State | None = None) -> Table:
        return self.machine.try_step(step, state or self.state, Answers()).state.table

    def do(self, step: tree.Step) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise Unreadable(f"One sentence may come to at most {_MOST_STEPS} steps.")
        answers, before = Answers(), self.table
        self.state = self.machine.try_step(step, self.state, answers).state
        self.is_free = self.is_free or bool(answers.consulted)
        self.lines.append(step)
        self.last = step.action
        self._follow(before)

    def _follow(self, before: Table) -> None:
        if all(sorted(before.ids_in(place)) == sorted(self.ids(place)) for place in self.table.places):
            return
        was, now = before.positions(), self.table.positions()
        moved = [card for card in now if card in was and was[card].place != now[card].place]
        targets = list(dict.fromkeys(now[card].place for card in moved))
        visible = [place for place in targets if not self.table.is_hidden(place)]
        self.made += tuple(
            place for place in visible if place not in self.made and place not in (self.home, HAND)
        )
        if moved:
            self.it = self.find(moved) if len(targets) == 1 else None
            self.several = tuple(map(self.whole, targets)) if len(targets) > 1 else ()
            sources = {was[card].place for card in moved}
            self.drawn_from = next((place for place in sorted(sources) if self.size(place)), "")
            if targets == [HAND]:
                self.origin, self.depth = min(was[card][:2] for card in moved)
            if targets == [self.cut_off] and sources == {self.origin} and not self.size(self.origin):
                lower = tuple(card for card in self.ids(self.cut_off) if card not in moved)
                self.portions, self.cut_off = (self.it.ids if self.it else (), lower), ""
            if self.cut_off in sources and not self.size(self.cut_off):
                self.cut_off = (
                    targets[0]
                    if len(targets) == 1 and self.ids(targets[0]) == (self.it and self.it.ids)
                    else ""
                )
            if emptied := {place for place in sources if not self.size(place)}:
                heir = targets[0] if len(targets) == 1 and self.size(targets[0]) == len(moved) else ""
                self.labels = {name: heir if at in emptied else at for name, at in self.labels.items()}
            if self.deck in sources and not self.size(self.deck):
                self.deck = targets[0] if len(targets) == 1 else ""
        if len(visible) == 1 and visible[0] != self.held:
            self.pile = visible[0]
            if not self.size(self.held) and self.piles() == visible:
                self.held = visible[0]


def _value(value: object) -> terms.Value:
    if isinstance(value, bool):
        return terms.Name("yes" if value else "no")
    if isinstance(value, int):
        return terms.Number(value)
    if isinstance(value, str):
        return terms.Name(value)
    assert isinstance(value, terms.Expression | terms.Location)
    return value


def readings(scene: Scene, act: Callable[[Scene], None]) -> tuple[list[Scene], str]:
    """Each different way that the cards can end, and what parts the ways. With none, the fault is raised."""
    found: list[Scene] = []
    faults: list[SleightlineError] = []
    why = ""
    for trial in _trials(scene, act, faults):
        if not any(piles_of(trial) == piles_of(other) for other in found):
            parted = zip(trial.doubts, trial.picks, strict=False)
            why = why or next((doubt for (_, doubt), pick in parted if pick and found), "")
            found.append(trial)
    if not found or (faults and all(each.is_trusting for each in found)):
        raise faults[0]
    # A reading that was only not understood, or that raised a question, has not been ruled out.
    if unread := [each for each in faults if isinstance(each, NotUnderstood) or each.message.endswith("?")]:
        raise unread[0]
    return found, why


def _trials(scene: Scene, act: Callable[[Scene], None], faults: list[SleightlineError]) -> Iterator[Scene]:
    waiting: list[list[int]] = [[]]
    for _ in range(_MOST_READINGS):
        if not waiting:
            return
        trial = replace(scene, lines=[], picks=waiting.pop(0), doubts=[], steps=0, is_trusting=False)
        try:
            act(trial)
        except SleightlineError as fault:
            faults.append(fault)
        else:
            yield trial
        for at in range(len(trial.picks), len(trial.doubts)):
            start = [*trial.picks, *[0] * (at - len(trial.picks))]
            waiting += [[*start, other] for other in range(1, trial.doubts[at][0])]


def piles_of(scene: Scene) -> set[object]:
    return {pile for pile in scene.table.places.values() if pile}
