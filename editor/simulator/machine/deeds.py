"""A primitive as an onlooker has it: which positions went where, and never which cards they held."""

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple

from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Answer, Choice, Chooser
from editor.simulator.machine.faces import Record
from editor.simulator.machine.mat import Mat, Spot
from editor.simulator.machine.primitives import PRIMITIVES, Arguments
from editor.simulator.machine.scope import MarkName, Places


class Deed(NamedTuple):
    """A position counts through the piles of `sizes`, laid end to end as they were before.

    `after` has each pile that changed, as the positions that its cards came from: `~position` for one that
    turned over. A beat is a position, and whether the side shown was then underneath. `handled` are those
    that it moved, showed or marked.
    """

    primitive: str
    spots: Sequence[Spot]
    arguments: Arguments
    sizes: dict[str, int]
    after: dict[str, list[int]]
    handled: list[int]
    beats: list[tuple[int, bool]]
    cards: list[int]  # the ids of those handled
    grown: dict[str, int]  # by tearing, or by sticking cards together; then nothing is in `after`

    @property
    def mark(self) -> str:
        name = self.arguments.get("as")
        return name.name if isinstance(name, MarkName) else ""

    @property
    def destinations(self) -> list[str]:
        places = self.arguments.get("to") or self.arguments.get("into")
        return [opening.window.place for opening in places.openings] if isinstance(places, Places) else []


def done(mat: Mat, primitive: str, spots: Sequence[Spot], arguments: Arguments) -> Deed:
    """Carry it out, and say what it came to."""
    before, marks, shown = dict(mat.places), mat.marks, len(mat.seen)
    handled = mat.cards_at(spots)
    PRIMITIVES[primitive](mat, spots, arguments)
    changed = {place: pile for place, pile in mat.places.items() if pile is not before.get(place)}
    piles = {place: before.get(place, ()) for place in (*(spot.place for spot in spots), *changed)}
    pool = sum(piles.values(), ())
    origin = dict(zip(pool, range(len(pool)), strict=True))
    if primitive == "deal" and isinstance(count := arguments["count"], int):
        handled = handled[:count]
    elif primitive == "think" and isinstance(name := arguments["as"], MarkName):
        ids = mat.marks[name.name] - marks.get(name.name, frozenset())
        handled = [packed for packed in handled if packed >> 1 in ids]

    def origins(pile: Sequence[int]) -> list[int]:
        return [origin[packed] if packed in origin else ~origin.get(packed ^ 1, 0) for packed in pile]

    is_altered = sum(map(len, changed.values())) != sum(len(piles[place]) for place in changed)
    sights = [sight for sight in mat.seen[shown:] if sight in origin or sight ^ 1 in origin]
    return Deed(
        primitive,
        spots,
        arguments,
        {place: len(pile) for place, pile in piles.items()},
        {place: origins(pile) for place, pile in changed.items() if not is_altered},
        [origin[packed] for packed in handled],
        [(max(at, ~at), at < 0) for at in origins(sights)],
        [packed >> 1 for packed in handled],
        {place: len(pile) - len(piles[place]) for place, pile in changed.items() if is_altered},
    )


class Noted:
    """A chooser that remembers its answers. Given the `answers` of another, it echoes them instead."""

    def __init__(self, chooser: Chooser, answers: dict[Choice[Any], Any] | None = None) -> None:
        self._chooser = chooser
        self.answers = {} if answers is None else answers
        self._echoes = answers is not None

    def choose(self, choice: Choice[Answer]) -> Answer:
        if self._echoes:
            return self.answers.get(choice) or choice.example()
        self.answers[choice] = answer = self._chooser.choose(choice)
        return answer

    def again(self, name: str) -> bool:
        return self._chooser.again(name)


def rehearsal(mat: Mat) -> Mat:
    """A copy on which something else can be tried. A choice falls as it really does, or by its example."""
    other, echo = (
        copy.copy(mat),
        Noted(Answers(), mat.chooser.answers if isinstance(mat.chooser, Noted) else {}),
    )
    other.places, other.seen, other.chooser, other.record = dict(mat.places), [], echo, Record()
    other.held, other.riders = list(mat.held), dict(mat.riders)
    return other


def displaced(one: Mat, other: Mat) -> frozenset[int]:
    """The cards that lie otherwise on the one than on the other, from whichever end they are counted."""
    cards = set()
    for place, pile in one.places.items():
        if pile != (theirs := other.places.get(place, ())):
            same = {*(a for a, b in zip(pile, theirs, strict=False) if a == b)}
            same.update(a for a, b in zip(reversed(pile), reversed(theirs), strict=False) if a == b)
            cards.update(set(pile) - same)
    return frozenset(packed >> 1 for packed in cards)


def transfers(before: Mat, after: Mat) -> dict[tuple[str, str, bool], int]:
    """How many cards went from one place to another, and whether they turned over on the way."""
    was = {packed >> 1: (place, packed) for place, pile in before.places.items() for packed in pile}
    counts: dict[tuple[str, str, bool], int] = {}
    for place, pile in after.places.items():
        for packed in pile:
            source, lay = was.get(packed >> 1, (place, packed))
            if source != place:
                way = (source, place, lay != packed)
                counts[way] = counts.get(way, 0) + 1
    return counts
