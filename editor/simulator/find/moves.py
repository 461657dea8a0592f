"""The moves that a search may use. Each is a step of the catalogue's, and the simulator says what it does."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from editor import limits
from editor.catalogue import Action
from editor.errors import SleightlineError, Unperformable, Unreadable, quoted
from editor.names import name_key
from editor.notation import terms, tree
from editor.notation.brackets import split
from editor.notation.lines import read_step
from editor.notation.phrases import Phrases
from editor.notation.text import plain, whole_number
from editor.simulator.machine.choices import Answer, CardChoice, Choice, NumberChoice
from editor.simulator.machine.machine import Machine, State
from editor.simulator.machine.start import MIXED_ORDER
from editor.simulator.orders import DECK
from editor.table import Card, Table, pile_of

DEFAULT = ("cut", "faro")
MINE = "my sleights"  # which the caller replaces with those in the library


@dataclass(frozen=True, slots=True)
class Family:
    """A family of moves. `steps` writes them out for a pile of a given size."""

    label: str
    steps: Callable[[int], Iterable[str]]


def _weaves(action: str, size: int, offsets: Callable[[int], Iterable[int]]) -> Iterator[str]:
    for end, cut in product(("", " from=bottom"), range(1, size)):
        for offset in offsets(size - cut):
            yield f"{action} cut={cut}{f' offset={offset}' if offset else ''}{end}"


def _partial_faros(size: int) -> Iterator[str]:
    yield from ("Out-Faro", "In-Faro")
    yield from (f"{faro} cut={cut}" for cut in range(1, size) for faro in ("Out-Faro", "In-Faro"))
    yield from _weaves("Faro Shuffle", size, lambda _: (0, 1))


def _partial_reverse_faros(size: int) -> Iterator[str]:
    yield from KINDS["reverse-faro"].steps(size)
    yield from _weaves("Unweave", size, lambda _: (0, 1))


def _card_moves(size: int) -> Iterator[str]:
    for source, target in product(range(1, size + 1), repeat=2):
        yield f"Move [card {source} of {DECK}] to=[card {target} of {DECK}]"


def _shifts(size: int) -> Iterator[str]:
    for block in range(1, size):
        for depth in range(1, size - block + 1):
            yield f"Move [top {block} of {DECK}] to=[card {depth + 1} of {DECK}]"


KINDS = {
    "cut": Family("Cuts", lambda size: (f"Cut at={at}" for at in range(1, size))),
    "faro": Family("Out- and in-faros", lambda _: ("Out-Faro", "In-Faro")),
    "reverse-faro": Family("Reverse faros", lambda _: ("Unweave", "Unweave offset=1")),
    "partial-faro": Family("Partial faros, at the top or the face", _partial_faros),
    "partial-reverse-faro": Family("Partial reverse faros", _partial_reverse_faros),
    "offset-faro": Family(
        "Faros that start at any depth",
        lambda size: _weaves("Faro Shuffle", size, lambda lower: range(lower)),
    ),
    "run": Family("Running cards", lambda size: (f"Run count={count}" for count in range(1, size + 1))),
    "move": Family("Moving one card", _card_moves),
    "shift": Family("Shifting a block off the top", _shifts),
}
_BY_KEY = {name_key(name) + plural: kind for name, kind in KINDS.items() for plural in ("", "s")}
_RANGE = re.compile(r"(?<==) ?([0-9]+) ?\.\. ?([0-9]+)")


class _Asks(Exception):
    def __init__(self, choice: object) -> None:
        self.choice = choice


class _NoAnswers:
    def choose(self, choice: Choice[Answer]) -> Answer:
        raise _Asks(choice)

    def again(self, name: str) -> bool:
        raise _Asks(name)


def kind_called(name: str) -> Family | None:
    return _BY_KEY.get(name_key(name))


def split_moves(text: str) -> list[str]:
    return [name for line in text.splitlines() for name in split(plain(line), "[,;]") if name]


def moves_for(names: Sequence[str], size: int) -> dict[bytes, tree.Step]:
    """Each different rearrangement that the kinds and steps named can make, as `piles` writes a move."""
    if not names:
        raise Unreadable("Choose at least one kind of move.")
    trial = _Trial(size)
    for name in dict.fromkeys(names):
        if kind := kind_called(name):
            trial.add(kind.steps(size), is_own_wording=False)
        else:
            trial.add(each_in_range(plain(name)), is_own_wording=True)
    trial.moves.pop(bytes(range(size)), None)
    return trial.moves


def each_in_range(step: str) -> Iterator[str]:
    """`Cut at=1..3` as three steps."""
    if len(step) > 200:
        raise Unreadable(f"{quoted(step)} is too long for a move.")
    found = _RANGE.search(step)
    if not found:
        yield step
        return
    low, high = sorted(map(whole_number, found.groups()))
    for number in range(low, high + 1):
        yield from each_in_range(f"{step[: found.start()]}{number}{step[found.end() :]}")


class _Trial:
    """Tries steps on a pile of one size."""

    def __init__(self, size: int) -> None:
        self.moves: dict[bytes, tree.Step] = {}
        self._tried = 0
        self._phrases = Phrases(frozenset({DECK}))
        self._machine = Machine(tree.Method((tree.Start(DECK, ()),)))
        faces = tuple(Card(MIXED_ORDER[index % len(MIXED_ORDER)]) for index in range(size))
        self._plain = Table(faces, {DECK: pile_of((card, False) for card in range(size))})

    def add(self, texts: Iterable[str], is_own_wording: bool) -> None:
        """Steps that do not suit this size are passed over, unless that leaves none of the user's own."""
        refusal, worked = None, False
        for text in texts:
            step = read_step(text, self._phrases)
            action = self._machine.catalogue.find(step.action)
            waiting = [replace(step, action=action.name)]
            for step in waiting:
                self._tried += 1
                if max(self._tried, len(waiting)) > limits.SEARCH_MOVES:
                    raise Unreadable(f"A search may use at most {limits.SEARCH_MOVES:,} different moves.")
                try:
                    instead = self._try(step, action)
                    waiting += instead
                    worked = worked or not instead
                except Unperformable as error:
                    refusal = refusal or error
        if is_own_wording and refusal and not worked:
            raise Unreadable(refusal.message)

    def _try(self, step: tree.Step, action: Action) -> list[tree.Step]:
        """Keep the step's move, or give the more exact steps to try in its place."""
        given = dict(step.arguments)
        open_keys = {parameter.name for parameter in action.parameters} - given.keys()
        try:
            outcome = self._machine.try_step(step, State(0, self._plain), _NoAnswers())
        except _Asks as asks:
            choice = asks.choice
            if isinstance(choice, CardChoice) and action.picks and step.location is None:
                spots = (
                    terms.Positions(terms.Number(at), None, False, terms.Named(DECK))
                    for at in choice.options()
                )
                return [replace(step, location=spot) for spot in spots]
            if type(choice) is NumberChoice and choice.name in open_keys and choice.size <= limits.CARDS:
                numbers = ((choice.name, terms.Number(number)) for number in choice.options())
                return [replace(step, arguments=(*step.arguments, number)) for number in numbers]
            raise Unreadable(
                f"{action.name} cannot be part of a route: it leaves something to chance."
            ) from None
        if outcome.unsimulated:
            raise Unreadable(f"{outcome.unsimulated} cannot be part of a route: it is not simulated.")
        move = self._move(outcome.state.table)
        places = [each.name for each in action.parameters if each.kind in ("place", "places")]
        if move is None and places and places[0] in open_keys:
            return [replace(step, arguments=(*step.arguments, (places[0], terms.Named(DECK))))]
        if move is None:
            raise Unreadable(
                f"{action.name} cannot be part of a route: "
                "it does not leave the cards squared in one pile, with no marks."
            )
        if outcome.record.reads or (outcome.record.layout and not self._ignores_facing(step, move)):
            raise Unreadable(f"{action.name} cannot be part of a route: it depends on what the cards are.")
        self.moves.setdefault(move, step)
        return []

    def _ignores_facing(self, step: tree.Step, move: bytes) -> bool:
        """It may look at which way cards face only to show them."""
        size = len(self._plain.cards)
        for every in (1, 3):
            up = [card % every == 0 for card in range(size)]
            table = self._plain.with_places({DECK: pile_of(enumerate(up))})
            try:
                after = self._machine.try_step(step, State(0, table), _NoAnswers()).state.table
            except (SleightlineError, _Asks):
                return False
            if self._move(after, up) != move:
                return False
        return True

    @staticmethod
    def _move(after: Table, up: Sequence[bool] = ()) -> bytes | None:
        size, pile = len(after.cards), after.held_in(DECK)
        if len(pile) != size or after.marks or after.spread:
            return None
        return bytes(laid.id + size * (laid.up != bool(up and up[laid.id])) for laid in pile)
