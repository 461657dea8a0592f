"""Lists of cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from editor.notation.terms import decks
from editor.notation.terms.locations import Described, Written, facing
from editor.table.gaffs import in_order, written

ANOTHER = "another"


def _backed(back: str | None) -> str:
    return f"/{back}" if back else ""


@dataclass(frozen=True, slots=True)
class Unnamed:
    """`any 21`, `any 4 court cards`, or `rest` when `count` is None. `back` says which deck they are from."""

    count: int | None
    up: bool = False
    like: Described | None = None
    back: str | None = None
    gaffs: tuple[str, ...] = ()

    def __str__(self) -> str:
        some = "rest" if self.count is None else f"any {self.count}"
        kind = f" {self.like.kind(self.count != 1)}" if self.like else ""
        return some + kind + _backed(self.back) + facing(self.up) + written(self.gaffs)


@dataclass(frozen=True, slots=True)
class Pack:
    """`red deck`, `piquet pack`: a whole one, in any order. `name` is a key of `table.stacks.PACKS`.

    `which` is `ANOTHER` for one that takes no cards from those that `any` and `rest` draw on.
    """

    name: str
    up: bool = False
    back: str | None = None
    gaffs: tuple[str, ...] = ()
    which: str = ""

    def __str__(self) -> str:
        colour = self.back or ("shuffled" if self.name == "deck" and not self.which else "")
        return " ".join(filter(None, (self.which, colour, self.name))) + facing(self.up) + written(self.gaffs)


@dataclass(frozen=True, slots=True)
class NamedStack:
    name: str
    up: bool = False
    back: str | None = None
    gaffs: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name + _backed(self.back) + facing(self.up) + written(self.gaffs)


@dataclass(frozen=True, slots=True)
class TrickDeck:
    """`Svengali deck of 7H`. `name` is one of `decks.TRICK_DECKS`. With `up`, it is turned over."""

    name: str
    up: bool = False
    back: str | None = None
    force: str | None = None
    gaffs: tuple[str, ...] = ()

    def __str__(self) -> str:
        force = f" of {self.force}" if self.force else ""
        return self.name + force + _backed(self.back) + facing(self.up) + written(self.gaffs)

    def cards(self) -> list[Item]:
        force = Written(self.force or decks.USUAL_FORCE_CARD)
        made: list[Item]
        match self.name:
            case decks.SVENGALI:
                made = [replace(force, gaffs=("short",)), Unnamed(1)] * 26
            case decks.STRIPPER:
                made = [Pack("deck", gaffs=("tapered",))]
            case decks.INVISIBLE:
                made = list(decks.invisible_pairs())
            case decks.BRAINWAVE:
                made = list(decks.brainwave_pairs())
            case _:
                made = [replace(force, copies=52)]
        return [
            replace(item, up=item.up != self.up, back=item.back or self.back)
            for item in (made[::-1] if self.up else made)
        ]


@dataclass(frozen=True, slots=True)
class Repeated:
    """`(X 7H)*3`. With `up`, each card is face up."""

    cards: CardList
    copies: int
    up: bool = False
    gaffs: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"({write_cards(self.cards)})*{self.copies}{facing(self.up)}{written(self.gaffs)}"


Item = Written | Unnamed | Pack | NamedStack
CardList = tuple[Item | Repeated | TrickDeck, ...]


AnyItem = TypeVar("AnyItem", bound=Item | Repeated | TrickDeck)


def with_gaffs(item: AnyItem, gaffs: tuple[str, ...]) -> AnyItem:
    return replace(item, gaffs=in_order(item.gaffs + gaffs)) if gaffs else item


def unrolled(cards: CardList) -> Iterator[Item]:
    """With each repeated group and trick deck written out."""
    for item in cards:
        if isinstance(item, Repeated):
            group = [replace(inner, up=inner.up or item.up) for inner in unrolled(item.cards)]
            yield from [with_gaffs(inner, item.gaffs) for inner in group] * item.copies
        elif isinstance(item, TrickDeck):
            yield from (with_gaffs(inner, item.gaffs) for inner in item.cards())
        else:
            yield item


def write_cards(cards: CardList) -> str:
    return (" " if all(isinstance(item, Written) for item in cards) else ", ").join(map(str, cards))
