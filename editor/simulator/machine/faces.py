"""The one door to what is printed on a card, and the record of all that a line depended on.

A cache or a proof may treat two tables alike only as far as the record shows that nothing told them apart.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from editor.errors import Unreadable
from editor.table import Card
from editor.table.cards import BACK, INDIFFERENT, colour_of, fits, suit_of, value_of

Told = TypeVar("Told", bound=Hashable)

# Asked of a card and whether it is face up. A query is pure and hashable, and tells no more than is needed.
Query = Callable[[Card, bool], Told]


class Read(NamedTuple):
    card: int
    up: bool
    query: Query[Hashable]


class Record:
    """What a line depended on, beyond the sizes of the piles and the names in use.

    `marks` are the marks that it consulted or changed. `layout` counts its other dealings with how the cards
    lie: a facing, a spread, the order of the places, or what was last seen. `choices` counts the questions
    put to the chooser.
    """

    __slots__ = ("choices", "layout", "marks", "reads")

    def __init__(self) -> None:
        self.reads: list[Read] = []
        self.marks: list[str] = []
        self.layout = 0
        self.choices = 0

    def __len__(self) -> int:
        return len(self.reads) + len(self.marks) + self.layout + self.choices


class Faces:
    """A subclass may leave a card undecided, and settle in `answer` only as much as is asked."""

    __slots__ = ("cards", "record", "wholes")

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.record = Record()
        self.wholes: dict[int, int] = {}  # the card that each piece was torn from

    def ask(self, packed: int, query: Query[Told]) -> Told:
        card, up = self.wholes.get(packed >> 1, packed >> 1), bool(packed & 1)
        self.record.reads.append(Read(card, up, query))
        return self.answer(card, up, query)

    def answer(self, card: int, up: bool, query: Query[Told]) -> Told:
        return query(self.cards[card], up)


class Indifferent(Unreadable):
    """The method does not say enough of a card to answer. That is a gap in the notes, not a failed trick."""

    def __init__(self) -> None:
        super().__init__("An indifferent card (X) has no known value, suit or colour. Name it in the start.")


def face(card: Card, up: bool) -> str:
    known = card.face(up)
    if known == INDIFFERENT:
        raise Indifferent
    return known


def colour(card: Card, up: bool) -> str | None:
    return colour_of(face(card, up))


def suit(card: Card, up: bool) -> str | None:
    return suit_of(face(card, up))


def value(card: Card, up: bool) -> int | None:
    return value_of(face(card, up))


def written(card: Card, up: bool) -> str:
    """In the notation, for a message."""
    return f"{card}{'^' * up}"


def upper_side(card: Card, up: bool) -> str:
    return card.front if up else card.back


def is_known_by_its_front(card: Card, up: bool) -> bool:
    return card.face(up) == card.front and (up or card.back != card.front)


def shows_a_face(card: Card, up: bool) -> bool:
    """Whether its upper side is the one that it is known by."""
    return upper_side(card, up) == card.face(up)


@dataclass(frozen=True, slots=True)
class Fitting:
    """Whether its face is as described. A card is called indifferent for not having a value that matters."""

    colour: str | None
    value: int | None
    suit: str | None
    group: str | None = None

    def __call__(self, card: Card, up: bool) -> bool:
        known = card.face(up) if self.value or self.group == "joker" else face(card, up)
        return fits(known, self.colour, self.value, self.suit, self.group)


@dataclass(frozen=True, slots=True)
class HasFace:
    face: str

    def __call__(self, card: Card, up: bool) -> bool:
        return card.face(up) == self.face


@dataclass(frozen=True, slots=True)
class IsKnownAs:
    """As `HasFace`, but an indifferent card cannot say."""

    name: str

    def __call__(self, card: Card, up: bool) -> bool:
        return face(card, up) == self.name


@dataclass(frozen=True, slots=True)
class HasBack:
    back: str

    def __call__(self, card: Card, up: bool) -> bool:
        return card.back == self.back


@dataclass(frozen=True, slots=True)
class ShowsSide:
    side: str

    def __call__(self, card: Card, up: bool) -> bool:
        return upper_side(card, up) == self.side


@dataclass(frozen=True, slots=True)
class LiesAs:
    """Whether it is this card, this way up. With no `back`, any will do."""

    front: str
    back: str | None
    up: bool

    def __call__(self, card: Card, up: bool) -> bool:
        if up == self.up and card.front == self.front and self.back in (None, card.back):
            return True
        # AS/KH face up is the same thing as KH/AS face down.
        both = self.back is not None or card.face(up) == card.back
        return both and up != self.up and card.back == self.front and self.back in (None, card.front)


@dataclass(frozen=True, slots=True)
class Is:
    """Whether it is this card: 2 if exactly as written, 1 if it only has that side, and otherwise 0."""

    front: str
    back: str | None

    def __call__(self, card: Card, up: bool) -> int:
        if card.front == self.front and card.back == (self.back or BACK):
            return 2
        return int(self.front in (card.front, card.back) and self.back in (None, card.front))
