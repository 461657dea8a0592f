"""What the performer has lost track of. Whatever is not in doubt, they can count to."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from editor.table import Card, Table
from editor.table.gaffs import is_gaff
from editor.table.table import HANDLING_MARKS

# No mark has either name. A sort is what the set-up says of a card such as one of `24 red`.
FACE, SORT = "<face>", "<sort>"
_LARGEST_SORT = 26

Cause = Literal["unseen", "thought", "taken", "buried", "cut", "shuffled", "released"]
# Where some cards are (which is which aside), or only in which pile; what lies at a position; what a marked
# card is; or where a gaff is, which can always be told.
Asks = Literal["place", "pile", "face", "name", "gaff"]


class Thing(NamedTuple):
    """A card under one description: to know where the selection is, is not to know where that face is."""

    mark: str
    card: int


class Doubt(NamedTuple):
    """Why a thing is lost, and at which `step`. It lies where one of the cards `among` does.

    Things of one `group` lie a known way from each other, as after a free cut: to find one is to find all.
    `guide` is the break or jog that led to it until then.
    """

    group: Hashable
    cause: Cause
    step: str
    among: frozenset[int]
    guide: str = ""


class Need(NamedTuple):
    things: frozenset[Thing]
    of: Asks = "place"


class Split(NamedTuple):
    """Packets of unknown size, cut at `step`: the middle card of each, in the order that they had.

    `meeting` are the pairs of cards that the cuts parted, and `older` the marks as they were before.
    It `has_clue` once anything has been seen, counted or said since.
    """

    middles: tuple[int, ...]
    step: str
    meeting: frozenset[tuple[int, int]]
    older: Mapping[str, frozenset[int]]
    has_clue: bool = False


@dataclass(frozen=True, slots=True)
class Knowledge:
    """The next step can control a card that is `going_in`. One `forced` is held out until the cards move.

    `owed` has what each `let` needed and lacked, by its scope's depth and its name. `dropped` is the doubt
    of a break that a shuffle ended. The `jumbled` cards have been shuffled with others of another sort.
    The performer `has_clue` once anything at all has been seen, counted or said.
    """

    doubts: Mapping[Thing, Doubt]
    splits: tuple[Split, ...] = ()
    going_in: frozenset[int] = frozenset()
    forced: frozenset[int] = frozenset()
    owed: Mapping[tuple[int, str], tuple[Need, ...]] = field(default_factory=dict)
    dropped: Doubt | None = None
    jumbled: frozenset[int] = frozenset()
    has_clue: bool = False

    def clued(self) -> Knowledge:
        if self.has_clue and all(split.has_clue for split in self.splits):
            return self
        return replace(
            self, has_clue=True, splits=tuple(each._replace(has_clue=True) for each in self.splits)
        )

    def finding(self, *things: Thing) -> Knowledge:
        """With these found, and all that lies a known way from them."""
        groups = {self.doubts[thing].group for thing in things if thing in self.doubts}
        if not groups:
            return self
        return replace(
            self, doubts={it: doubt for it, doubt in self.doubts.items() if doubt.group not in groups}
        )

    def doubting(self, doubts: Mapping[Thing, Doubt]) -> Knowledge:
        return replace(self, doubts={**self.doubts, **doubts}) if doubts else self

    def group_of(self, thing: Thing) -> Hashable:
        return self.doubts[thing].group if thing in self.doubts else None


def first_knowledge(table: Table) -> Knowledge:
    """The performer made the set-up, and so knows all that it says."""
    unseen = frozenset(card for card, printed in enumerate(table.cards) if printed.unspecified)
    return Knowledge({Thing(FACE, card): Doubt(card, "unseen", "", unseen) for card in unseen})


def has_sort(card: Card) -> bool:
    return card.unspecified and len(card.possible) <= _LARGEST_SORT


def is_theirs(mark: str) -> bool:
    """Whether it stands for a card that a spectator knows, and can be asked about."""
    return mark not in HANDLING_MARKS and mark not in (FACE, SORT, "key") and not is_gaff(mark)


def marked_things(marks: Mapping[str, frozenset[int]]) -> set[Thing]:
    return {Thing(mark, card) for mark, cards in marks.items() for card in cards}


def all_things(table: Table) -> list[Thing]:
    sorts = [Thing(SORT, card) for card, printed in enumerate(table.cards) if has_sort(printed)]
    return [*_faces(len(table.cards)), *sorts, *marked_things(table.marks)]


@lru_cache(maxsize=8)
def _faces(cards: int) -> tuple[Thing, ...]:
    return tuple(Thing(FACE, card) for card in range(cards))
