"""A table without the identity of its cards, so that tables which nothing can tell apart are equal.

The piles lie end to end in a *line-up* of numbers, one for each *slot*, with any cards that lie in no place
last. Each number holds a card's facing in its lowest bit, above that its marks, and above `FACE_SHIFT` what
is known of its face.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, NoReturn, cast

from editor.simulator.machine.memory import Picking, picking
from editor.table import Card, Pile, Table
from editor.table.gaffs import is_gaff
from editor.table.table import HANDLING_MARKS, facings_in, ids_in, pile_of

Lineup = tuple[int, ...]

FACE_SHIFT = 16
WITHOUT_FACE = (1 << FACE_SHIFT) - 1
ONLY_MARKS = WITHOUT_FACE - 1
_SPREAD = "\0spread"
_OTHER_FIELDS = [
    each.name for each in fields(Table) if each.name not in ("cards", "places", "marks", "spread")
]


class TooMany(Exception):
    """The performances cannot all be followed. The message says why, as a clause."""


class Untidy(Exception):
    """A line may depend on the order in which places were made, which has been ignored."""


class _Veiled:
    """Stands in for what a line is thought not to use, so that nothing is proved if it does."""

    def _refuse(self, *_: object) -> NoReturn:
        raise TooMany("a line looks at the cards in a way that a proof cannot follow")

    __getattr__ = __str__ = __len__ = __iter__ = __getitem__ = _refuse


VEILED = _Veiled()


@dataclass(frozen=True, slots=True, eq=False)
class TableShape:
    """The places with their sizes, and the marks in use. There is one object for each, compared by identity.

    With no spread, break, jog or gaff it is `square`: then a step that looks at no card changes no mark.
    """

    sizes: tuple[tuple[str, int], ...]
    marks: frozenset[str]
    square: bool


class Resting(NamedTuple):
    """Where a marked card lies: `position` from the top of a place of `size` cards."""

    mark: str
    place: str
    size: int
    position: int
    up: bool


def is_role(mark: str) -> bool:
    return mark not in HANDLING_MARKS and not is_gaff(mark)


def restings_on(table: Table) -> Iterator[Resting]:
    positions = table.positions()
    for mark in filter(is_role, table.marks):
        for place, depth, up in (positions[card] for card in table.marks[mark] if card in positions):
            yield Resting(mark, place, len(table.places[place]), depth + 1, up)


def laid_end_to_end(table: Table) -> Pile:
    cards = sum(table.places.values(), ())
    if len(cards) == len(table.cards):
        return cards
    placed = set(ids_in(cards))
    return cards + pile_of((card, False) for card in range(len(table.cards)) if card not in placed)


class Layouts:
    """Turns one method's tables into shapes and line-ups, and back.

    While `tidy`, places that were made in different orders are listed in one, and so count as the same.
    """

    def __init__(self, start: Table, *, tidy: bool) -> None:
        self._tidy, self._tidied = tidy, False
        self._orders: dict[frozenset[str], list[str]] = {}
        self._start = replace(start, cards=(cast(Card, VEILED),) * len(start.cards))
        self._shapes: dict[object, TableShape] = {}
        self._tags: list[frozenset[str]] = [frozenset()]
        self._tag_numbers = {self._tags[0]: 0}

    def in_order(self, table: Table) -> Table:
        order = self._orders.setdefault(frozenset(table.places), list(table.places))
        if not self._tidy or order == list(table.places):
            return table
        self._tidied = True
        return table.with_places({place: table.places[place] for place in order})

    def order_may_matter(self) -> None:
        if self._tidied:
            raise Untidy
        self._tidy = False

    def shape(self, table: Table) -> TableShape:
        if any(getattr(table, name) != getattr(self._start, name) for name in _OTHER_FIELDS):
            raise TooMany("a step changes the table in a way that a proof cannot follow")
        sizes = tuple([(place, len(pile)) for place, pile in table.places.items()])
        marks = frozenset(table.marks)
        key = (sizes, marks, not table.spread and all(map(is_role, marks)))
        return self._shapes.get(key) or self._shapes.setdefault(key, TableShape(*key))

    def faceless(self, table: Table) -> list[int]:
        """Its line-up, with nothing yet said of any face."""
        tags = self._tags_on(table)
        return [tags.get(card, 0) | up for card, up in facings_in(laid_end_to_end(table)).items()]

    def table(self, shape: TableShape, lineup: Lineup) -> Table:
        """A table on which each card's id is its slot."""
        cards = tuple([2 * slot + (each & 1) for slot, each in enumerate(lineup)])
        places, top = {}, 0
        for place, size in shape.sizes:
            places[place] = cards[top : top + size]
            top += size
        tagged: dict[str, list[int]] = {}
        if shape.marks or not shape.square:
            for slot, each in enumerate(lineup):
                if each & WITHOUT_FACE > 1:
                    for name in self._tags[(each & WITHOUT_FACE) >> 1]:
                        tagged.setdefault(name, []).append(slot)
        marks = {name: frozenset(ids) for name, ids in tagged.items()}
        spread = marks.pop(_SPREAD, frozenset())
        return replace(self._start, places=places, marks=marks, spread=spread)

    def rearrangement(self, lineup: Lineup, after: Table) -> Picking | None:
        """What turns `lineup`, and any that the step cannot tell from it, into `after`, if any need."""
        cards, tags = laid_end_to_end(after), self._tags_on(after)
        order = list(ids_in(cards))
        changes = [
            lineup[slot] & WITHOUT_FACE ^ tags.get(slot, 0) ^ packed & 1
            for slot, packed in zip(order, cards, strict=True)
        ]
        return picking(order, changes) if any(changes) or order != sorted(order) else None

    @staticmethod
    def sights(after: Table, seen: Iterable[int]) -> Pile:
        """For each side seen: twice its card's new slot, plus one if it is the side that now lies beneath."""
        now = {packed >> 1: 2 * slot + (packed & 1) for slot, packed in enumerate(laid_end_to_end(after))}
        return tuple([now[packed >> 1] ^ packed & 1 for packed in seen])

    @staticmethod
    def seen(lineup: Lineup, sights: Pile) -> Pile:
        return tuple([sight ^ lineup[sight >> 1] & 1 for sight in sights])

    def _tags_on(self, table: Table) -> dict[int, int]:
        names: dict[int, list[str]] = {}
        for name, ids in (*table.marks.items(), (_SPREAD, table.spread)):
            for card in ids:
                names.setdefault(card, []).append(name)
        return {card: self._tag(frozenset(held)) for card, held in names.items()}

    def _tag(self, names: frozenset[str]) -> int:
        if names not in self._tag_numbers:
            if 2 * len(self._tags) > WITHOUT_FACE:
                raise TooMany("the cards can be marked in too many ways")
            self._tag_numbers[names] = len(self._tags)
            self._tags.append(names)
        return self._tag_numbers[names] << 1

    def restings(self, shape: TableShape, lineup: Lineup) -> Iterator[Resting]:
        roles, top = frozenset(filter(is_role, shape.marks)), 0
        for place, size in shape.sizes if roles else ():
            for position, each in enumerate(lineup[top : top + size], 1):
                if each & WITHOUT_FACE > 1:
                    for mark in sorted(self._tags[(each & WITHOUT_FACE) >> 1] & roles):
                        yield Resting(mark, place, size, position, bool(each & 1))
            top += size
