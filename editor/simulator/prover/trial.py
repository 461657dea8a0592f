"""One try of an instruction on the machine, with the prover answering for spectators and faces."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from editor.notation.walking import parts
from editor.simulator.machine.choices import Answer, Choice, NumberChoice
from editor.simulator.machine.faces import Faces, Query, Told
from editor.simulator.machine.mat import Mat, Opening
from editor.simulator.prover.knowledge import Facts, Sources
from editor.simulator.prover.layout import Lineup
from editor.simulator.prover.lessons import Enquiry, Script
from editor.simulator.prover.partitions import Partition
from editor.simulator.prover.urn import Urn
from editor.table import Pile, Table
from editor.table.table import BREAK, facings_in, ids_in


@dataclass(frozen=True, slots=True)
class AgainChoice(NumberChoice):
    """Whether a `repeat any` goes round once more."""

    low: int = 0
    high: int = 1


class Unanswered(Exception):
    """The try stops at a `choice`, or else at the last of its asks. `held` is all that the step then held."""

    def __init__(self, choice: Choice[Any] | None = None, held: tuple[object, ...] = ()) -> None:
        self.choice, self.held = choice, held


class Trial(Faces):
    """The chooser and the faces of one try. Answers come from `script`, and then from `told`.

    After those, each question about a face is noted in `asks`, and its answer added to `told`. Where the face
    is undecided the try stops, unless it is to `guess`: a search then takes one try, not one for each card.
    """

    def __init__(
        self,
        table: Table,
        lineup: Lineup,
        sources: Sources,
        knowledge: Facts,
        script: Script,
        told: Script,
        guess: bool,
    ) -> None:
        super().__init__(table.cards)
        self.asks: list[Enquiry] = []
        self.told = told
        self.mat: Mat | None = None
        self._waiting = [*reversed(script + told)]
        self._lineup, self._knowledge, self._guess = lineup, knowledge, guess
        self._sources = sources
        self._masks: dict[int, int] = {}
        self._query: object = None  # the last asked, since a search asks it of every card
        self._up, self._partition = False, knowledge.kinds

    def choose(self, choice: Choice[Answer]) -> Answer:
        if not self._waiting:
            raise Unanswered(choice, tuple(self.mat.held) if self.mat else ())
        self._masks = {}  # a shuffle may have put other faces in these slots
        answer: Answer = self._waiting.pop()
        return answer

    def again(self, name: str) -> bool:
        return bool(self.choose(AgainChoice(name)))

    def answer(self, card: int, up: bool, query: Query[Told]) -> Told:
        universe = self._knowledge.universe
        if query is not self._query or up is not self._up:
            self._query, self._up, self._partition = query, up, universe.asked(query, up)
        partition, mask = self._partition, self._masks.get(card, universe.everything)
        if mask & partition.doubted or partition.holding(mask) is None:
            index = self._waiting.pop() if self._waiting else self._ask(card, partition, mask)
            mask = self._masks[card] = mask & partition.parts[index]
        return query(universe.cards[mask & -mask], up)

    def _ask(self, slot: int, partition: Partition, mask: int) -> int:
        self.asks.append(Enquiry(slot, partition, self.told))
        source, which, _ = self._knowledge.fact(self._lineup[slot])
        if source >= 0 and isinstance(urn := self._sources[source], Urn):
            which &= urn.faces
        index = partition.holding(which & mask) if which > 0 else None
        if index is None:
            if not self._guess:
                raise Unanswered
            sizes = [(part & mask).bit_count() for part in partition.parts]
            index = sizes.index(max(sizes))
        self.told += (index,)
        return index


def holds_on(cards: Pile, mat: Mat, held: tuple[object, ...], *, blind: bool, shows: bool) -> tuple[int, ...]:
    """A number for each card about to be shuffled, equal for those that the rest of the step treats alike.

    A step that has been `blind` so far would have done the same with the marks and facings in other slots.
    """
    groups = [group for group in _groups(mat, held, blind=blind, shows=shows) if group]
    before = facings_in(sum(mat.table.places.values(), ()))
    numbers: dict[Hashable, int] = {}
    return tuple(
        numbers.setdefault(
            (up != before.get(card, False), up and not blind, *[card in group for group in groups]),
            len(numbers),
        )
        for card, up in facings_in(cards).items()
    )


def _groups(mat: Mat, held: tuple[object, ...], *, blind: bool, shows: bool) -> Iterator[frozenset[int]]:
    before = mat.table
    for part in parts(tuple(tuple(each.values()) if isinstance(each, dict) else each for each in held)):
        if isinstance(part, frozenset):
            yield part
        elif isinstance(part, Opening) and part.card is not None:
            yield frozenset({part.card})
    yield from (ids for name, ids in mat.marks.items() if not blind or ids != before.marks.get(name))
    if shows:
        yield from (frozenset({card}) for card in ids_in(mat.seen))
    if not blind:
        yield from (*before.marks.values(), mat.fresh_breaks, mat.spread, before.spread)
        # A break is lost if the card under it changes, and a spread by a card that leaves its place.
        yield from (frozenset({card + 1}) for card in before.marks.get(BREAK, ()))
        for pile in before.places.values():
            yield before.spread.intersection(ids_in(pile))
