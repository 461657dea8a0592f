"""The table while a step is under way: the one place where cards are moved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from editor.errors import Unperformable
from editor.simulator.machine.choices import Answer, Choice, Chooser, NumberChoice
from editor.simulator.machine.faces import Faces
from editor.table import Pile, Table
from editor.table.cards import count_cards
from editor.table.gaffs import OFFCUT, STUCK_BACK, STUCK_FACE, wholes
from editor.table.table import BREAK

# Places and marks that belong to one running effect carry this and a depth before their names.
PRIVATE = "\0"
NOTHING: frozenset[int] = frozenset()


class Absent(Unperformable):
    """There is no such card. A condition about it is false; a step that needs it cannot be done."""


class Spot(NamedTuple):
    """Some cards of one place, by index from the top. `whole` if the place itself was named."""

    place: str
    indexes: Sequence[int]
    whole: bool = False


@dataclass(frozen=True, slots=True)
class Window:
    """The part of a place that an action works on: all but the cards `outside`. `top` is where it began."""

    place: str
    outside: frozenset[int] = NOTHING
    top: int = 0


@dataclass(frozen=True, slots=True)
class Opening:
    """Where cards are put: `depth` cards in from the top or bottom of a window, or above or below `card`.

    It is a free choice if it is anywhere from `card` down `until` another, or is `free`: middle or anywhere.
    """

    window: Window
    below: bool = False
    depth: int = 0
    card: int | None = None
    until: int | None = None
    free: str = ""


def spoken(name: str) -> str:
    """A place's or mark's name, without what makes it private."""
    return name.rpartition(PRIVATE)[2]


class Mat:
    """A working copy of a table, with what the audience has been shown.

    Whatever depends on more than the sizes of the piles goes through a method here, or through `faces`, and
    so is in the `record`.
    """

    __slots__ = (
        "_glued_at", "_spread", "chooser", "effect_lines", "faces", "focus", "fresh_breaks", "held",
        "lines", "marks", "places", "record", "riders", "seen", "table", "unsimulated",
    )  # fmt: skip

    def __init__(self, table: Table, chooser: Chooser, faces: Faces | None = None) -> None:
        self.table = table  # as it was before the step
        self.faces = faces or Faces(table.cards)
        self.record = self.faces.record
        self.places = dict(table.places)
        self.marks = table.marks
        self._spread = table.spread
        self.chooser = chooser
        self.seen: list[int] = []  # packed cards, each turned so that the side seen is upward
        self.focus: list[int] = []
        self.fresh_breaks = NOTHING
        # Whatever names particular cards for later in the step. A proof asks, when cards are to be shuffled.
        self.held: list[object] = []
        self.lines = 0
        self.effect_lines = 0
        self.unsimulated = ""
        self.riders: dict[int, Pile] = {}  # by the id of each card that others are stuck under, all of them
        self._glued_at = 0
        self.faces.wholes = wholes(self.marks) if self.gaffed(OFFCUT) else {}

    def ask(self, choice: Choice[Answer]) -> Answer:
        self.record.choices += 1
        return self.chooser.choose(choice)

    def again(self, name: str) -> bool:
        self.record.choices += 1
        return self.chooser.again(name)

    def pass_over(self, action: str) -> None:
        """An action whose effect is unknown could depend on anything."""
        self.record.layout += 1
        self.unsimulated = action

    def is_up(self, packed: int) -> bool:
        self.record.layout += 1
        return bool(packed & 1)

    def last_seen(self) -> list[int]:
        self.record.layout += 1
        return self.seen

    @property
    def spread(self) -> frozenset[int]:
        self.record.layout += bool(self._spread)
        return self._spread

    @spread.setter
    def spread(self, ids: frozenset[int]) -> None:
        self.record.layout += bool(ids)
        self._spread = ids

    def marked(self, name: str) -> frozenset[int]:
        if not name.startswith(PRIVATE):
            self.record.marks.append(name)
        return self.marks.get(name, NOTHING)

    def gaffed(self, mark: str) -> frozenset[int]:
        """As `marked`. Lessons are kept by the marks in use, so an absent gaff needs no record."""
        return self.marked(mark) if mark in self.marks else NOTHING

    def _clings(self, upper: int, lower: int) -> bool:
        stuck = (self.gaffed(STUCK_BACK), self.gaffed(STUCK_FACE))
        return upper >> 1 in stuck[~upper & 1] and lower >> 1 in stuck[lower & 1]

    def glue(self) -> None:
        """For the length of a step, cards stuck together are one card: the rest ride on the top one."""
        if STUCK_FACE not in self.marks and STUCK_BACK not in self.marks:
            return
        self._glued_at = len(self.seen)
        for place, pile in self.places.items():
            blocks: list[Pile] = []
            for packed in pile:
                joins = blocks and self._clings(blocks[-1][-1], packed)
                blocks.append((*blocks.pop(), packed) if joins else (packed,))
            self.places[place] = tuple(block[0] for block in blocks)
            self.riders |= {block[0] >> 1: block for block in blocks if block[1:]}
        # Each carries a mark of its own, so that nothing takes two such cards to be interchangeable.
        self.marks = {**self.marks, **{f"{PRIVATE}{card}": frozenset({card}) for card in self.riders}}

    def block(self, packed: int) -> Pile:
        """It and the cards stuck to it, from the top down."""
        block = self.riders.get(packed >> 1, (packed,))
        return block if block[0] == packed else tuple(each ^ 1 for each in reversed(block))

    def with_riders(self, ids: frozenset[int]) -> frozenset[int]:
        return ids.union(packed >> 1 for card in ids & self.riders.keys() for packed in self.riders[card])

    def _unglue(self) -> None:
        if not self.riders:
            return
        for place, pile in self.places.items():
            self.places[place] = tuple(each for packed in pile for each in self.block(packed))
            for packed in pile:
                if packed >> 1 in self.riders and (ids := self.with_riders(frozenset({packed >> 1}))):
                    top = {self.block(packed)[0] >> 1} if ids & self._spread else NOTHING
                    self._spread = self._spread - ids | top
                    if (
                        ids & self.fresh_breaks & self.marks.get(BREAK, NOTHING)
                    ):  # a break is held under them all
                        under = {self.block(packed)[-1] >> 1}
                        self.set_mark(BREAK, self.marks[BREAK] - ids | under)
                        self.fresh_breaks = self.fresh_breaks - ids | under
        self.seen[self._glued_at :] = [self.block(sight)[0] for sight in self.seen[self._glued_at :]]
        own = {f"{PRIVATE}{card}" for card in self.riders}
        self.marks, self.riders = {name: ids for name, ids in self.marks.items() if name not in own}, {}

    @contextmanager
    def apart(self) -> Iterator[None]:
        """With every card in its own position."""
        self._unglue()
        yield
        self.glue()

    def set_mark(self, name: str, ids: frozenset[int]) -> None:
        marks = dict(self.marks)
        if ids:
            marks[name] = ids
        else:
            marks.pop(name, None)
        self.marks = marks

    def cards_at(self, spots: Sequence[Spot]) -> list[int]:
        found: list[int] = []
        for place, indexes, whole in spots:
            pile = self.places.get(place, ())
            found += pile if whole else [pile[index] for index in indexes]
        return found

    def ids(self, spots: Sequence[Spot]) -> frozenset[int]:
        return frozenset(packed >> 1 for packed in self.cards_at(spots))

    def whole(self, place: str) -> Spot:
        return Spot(place, range(len(self.places.get(place, ()))), True)

    def inside(self, window: Window) -> Spot:
        if not window.outside:
            return self.whole(window.place)
        pile = self.places[window.place]
        return Spot(
            window.place, [index for index, packed in enumerate(pile) if packed >> 1 not in window.outside]
        )

    def window_on(self, spot: Spot) -> Window:
        if spot.whole:
            return Window(spot.place)
        everything = frozenset(packed >> 1 for packed in self.places[spot.place])
        return Window(spot.place, everything - self.ids([spot]), min(spot.indexes, default=0))

    def find(self, ids: frozenset[int]) -> list[Spot]:
        """Where these cards lie now, place by place."""
        spots = []
        for card in self.riders:
            if ids & (block := self.with_riders(frozenset({card}))):
                ids = ids - block | {card}
        left = len(ids)
        for place, pile in self.places.items():
            if not left:
                break
            if indexes := [index for index, packed in enumerate(pile) if packed >> 1 in ids]:
                spots.append(Spot(place, indexes))
                left -= len(indexes)
        self.record.layout += len(spots) > 1  # the order of the places now matters
        return spots

    def lift(self, spots: Sequence[Spot]) -> Pile:
        """Take the cards off the table, in the order of `spots`."""
        cards = self.cards_at(spots)
        if len(spots) > 1 and len(set(cards)) < len(cards):
            raise Unperformable("The location names the same card twice.")
        gone = set(cards) if len(spots) > 1 else None
        for place, indexes, whole in spots:
            pile = self.places.get(place, ())
            if whole:
                self.places[place] = ()
            elif gone is None and isinstance(indexes, range):
                self.places[place] = pile[: indexes.start] + pile[indexes.start + len(indexes) :]
            else:
                gone = gone or set(cards)
                self.places[place] = tuple(packed for packed in pile if packed not in gone)
        return tuple(cards)

    def put(self, cards: Pile, opening: Opening) -> None:
        place, index = self._index(opening)
        pile = self.places.get(place, ())
        self.places[place] = pile[:index] + cards + pile[index:]

    def _index(self, opening: Opening) -> tuple[str, int]:
        if opening.card is not None:
            place, index = self._lying(opening.card)
            if opening.until is not None:
                return place, index + self._any_position(1, self._lying(opening.until)[1] - index)
            return place, index + opening.below
        place, indexes, _ = self.inside(opening.window)
        if opening.free:
            size = len(indexes)
            low, high = sorted((-(-size // 3), 2 * size // 3)) if opening.free == "middle" else (0, size)
            opening = Opening(opening.window, depth=self._any_position(low + 1, high + 1) - 1)
        if opening.depth > len(indexes):
            raise Unperformable(
                f"Nothing can go in at position {opening.depth + 1}: "
                f"{spoken(place)} has {count_cards(len(indexes))} besides those being moved."
            )
        if not indexes:
            return place, opening.window.top
        above = len(indexes) - opening.depth if opening.below else opening.depth
        return place, indexes[above - 1] + 1 if above else indexes[0]

    def _lying(self, card: int) -> tuple[str, int]:
        spots = self.find(frozenset({card}))
        if not spots:
            raise Unperformable("Cards cannot be put next to a card that is itself being moved.")
        return spots[0].place, spots[0].indexes[0]

    def _any_position(self, low: int, high: int) -> int:
        return self.ask(NumberChoice("position", low, high)) if low < high else low

    def rearrange(self, spot: Spot, cards: Sequence[int]) -> None:
        """Lay `lies` in the very positions of `spot`."""
        if spot.whole:
            self.places[spot.place] = tuple(cards)
            return
        pile = list(self.places[spot.place])
        for index, packed in zip(spot.indexes, cards, strict=True):
            pile[index] = packed
        self.places[spot.place] = tuple(pile)

    def settle(self) -> Table:
        """The table after a step. A card that leaves its place leaves the spread."""
        before = self.table
        self._unglue()
        for card in (before.marks.get(BREAK, NOTHING) & self.marks.get(BREAK, NOTHING)) - self.fresh_breaks:
            if self._loses_break(card):
                self.set_mark(BREAK, self.marks[BREAK] - {card})
        if self._spread and before.spread:
            for place, pile in before.places.items():
                left = {packed >> 1 for packed in pile} - {packed >> 1 for packed in self.places[place]}
                self._spread -= left & before.spread
        return Table(before.cards, self.places, self.marks, self._spread, before.kinds)

    def _loses_break(self, card: int) -> bool:
        """When the cards either side of it part or turn over. Under a whole pile, nothing can part from it,
        so there it goes with the action that uses it."""
        pair = _pair_at(self.table.places.values(), card)
        return pair != _pair_at(self.places.values(), card) or (len(pair) == 1 and BREAK in self.record.marks)


def _pair_at(piles: Iterable[Pile], card: int) -> Pile:
    for pile in piles:
        for packed in (2 * card, 2 * card + 1):
            if packed in pile:
                index = pile.index(packed)
                return pile[index : index + 2]
    return ()
