"""What a proof knows of each card's face, and the assumptions that let it know little.

A proof starts by assuming that no face matters and that no card is looked at twice. A line that shows an
assumption to be false weakens it and raises `Rethink`, and the proof starts again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from editor.simulator.machine.shuffles import ShuffleChoice
from editor.simulator.prover.formulas import Scale
from editor.simulator.prover.layout import FACE_SHIFT, WITHOUT_FACE, Lineup
from editor.simulator.prover.partitions import Partition, Universe
from editor.simulator.prover.urn import Urn, bits, narrow

KNOWN, FORGOTTEN, LOST = -1, -2, -3
# For how many lines that read faces a card is remembered once it is read (None is for ever), and whether it
# is forgotten as soon as a step moves any card.
_MEMORIES: tuple[tuple[int | None, bool], ...] = (
    (0, False), (1, False), (2, True), (3, True), (6, True), (60, True),
    (2, False), (3, False), (6, False), (12, False), (None, False),
)  # fmt: skip


class Rethink(Exception):
    pass


class Fact(NamedTuple):
    """What is known of one face. It is KNOWN, FORGOTTEN, LOST in a blur, or yet to come from a `source`.

    `which` is the mask of what it may be, or `~depth` in a weave or blur. `age` counts down to forgetting.
    """

    source: int
    which: int
    age: int = 0


class Weave(NamedTuple):
    """A riffle, woven only as far as it has been looked at: the facts in each packet, from `depth` down."""

    left: tuple[int, ...]
    right: tuple[int, ...]
    depth: int = 0


class Blur(NamedTuple):
    """A shuffle of these facts, of which only one card will be looked at."""

    choice: ShuffleChoice[Any]
    facts: tuple[int, ...]


Source = Urn | Weave | Blur | None
Sources = tuple[Source, ...]


class _Lookup(dict[int, int]):
    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        self[key] = self._work_out(key)
        return self[key]


class Facts:
    """A line-up holds each fact by its number.

    Faces of one of the `kinds` count as the same, and the first of the kind stands for them. `symmetric`
    assumes that the method only ever asks whether two cards are alike on one `scale`; `impartial`, that no
    line favours one face over another; and `blurring`, that only one card of a shuffle is looked at. While
    `exact`, nothing is assumed. `doubt` is
    the first instruction whose answer rested on an X not being some card.
    """

    def __init__(self, universe: Universe) -> None:
        self.universe = universe
        self.facts: list[Fact] = []
        self._numbers: dict[Fact, int] = {}
        self.kinds = universe.partition([universe.everything])
        self.memory, self.fleeting = _MEMORIES[0]
        self.symmetric = self.impartial = self.blurring = self.exact = True
        self.symmetry_used = self.impartiality_used = False
        self.scale: Scale | None = None
        self.doubt: int | None = None
        self._older, self._read = _Lookup(self._aged), _Lookup(self._just_read)
        self._moved = _Lookup(
            lambda card: self.knowing(card, Fact(FORGOTTEN, 0)) if self.fact(card).age else card
        )

    def begin(self, *, exact: bool) -> None:
        self.exact, self.symmetry_used, self.impartiality_used = exact, False, False
        self.universe.unsettle()
        self._read.clear()

    def number(self, fact: Fact) -> int:
        if fact not in self._numbers:
            self._numbers[fact] = len(self.facts)
            self.facts.append(fact)
        return self._numbers[fact]

    def fact(self, card: int) -> Fact:
        return self.facts[card >> FACE_SHIFT]

    def knowing(self, card: int, fact: Fact) -> int:
        return card & WITHOUT_FACE | self.number(fact) << FACE_SHIFT

    def tell_apart(self, masks: Iterable[int]) -> bool:
        """Split the kinds by these. Whether that made more of them."""
        parts = self.kinds.parts
        for mask in masks:
            parts = tuple([half for part in parts for half in (part & mask, part & ~mask) if half])
        before, self.kinds = self.kinds, self.universe.partition(parts)
        return self.kinds is not before

    def remember_longer(self) -> Rethink:
        self.memory, self.fleeting = _MEMORIES[_MEMORIES.index((self.memory, self.fleeting)) + 1]
        return Rethink()

    def stop_blurring(self) -> Rethink:
        self.blurring = False
        return Rethink()

    def check_symmetry(self, compared: Scale | None, impartial: bool) -> None:
        """A line is about to read faces: only to see if they are alike on `compared`, if that is given."""
        if self.impartial and not impartial:
            self.impartial = False
            if self.impartiality_used:
                raise Rethink
        if not self.symmetric or (compared and compared is self.scale):
            return
        if compared and not self.scale:
            self.scale = compared
            parts = self.universe.sorted_by(lambda card: compared.of[self.universe.bit(card, card.front)])
            self.tell_apart(parts)
            self.symmetric = self.kinds is self.universe.partition(parts)
            raise Rethink
        self.symmetric = False
        if self.symmetry_used:
            raise Rethink

    def settle(self, partition: Partition, card: int, sources: Sources, at: int) -> int | None:
        """The part that holds the card, if enough is known of it."""
        if not self.exact and not partition.settled:
            if self.tell_apart(partition.parts):
                raise Rethink
            partition.settled[-1] = -1
        source, which, _ = self.fact(card)
        if source == FORGOTTEN:
            raise self.remember_longer()
        if source == LOST:
            raise self.stop_blurring()
        if which < 0:
            return None
        if which & partition.doubted and self.doubt is None:
            self.doubt = at
        if (index := partition.holding(which)) is not None:
            partition.settled[card >> FACE_SHIFT] = index
            return index
        urn = sources[source]
        assert isinstance(urn, Urn)
        return partition.holding(which & urn.faces)

    def forgets(self, sources: Sources) -> bool:
        """Only where faces are being decided is there anything to gain by it."""
        return bool(sources) and self.memory is not None and not self.exact

    def older(self, lineup: Lineup) -> Lineup:
        return tuple(map(self._older.__getitem__, lineup)) if self.memory else lineup

    def after_moving(self, lineup: Lineup) -> Lineup:
        return tuple(map(self._moved.__getitem__, lineup))

    def after_reading(self, lineup: Lineup, slots: Iterable[int]) -> Lineup:
        cards = list(lineup)
        for slot in slots:
            cards[slot] = self._read[cards[slot]]
        return tuple(cards)

    def within(self, lineup: Lineup, urn: int, faces: int) -> Lineup:
        """Once a face has left an urn, it is no news that a slot does not hold it."""
        cards = {}
        for card in set(lineup):
            source, which, age = self.fact(card)
            cards[card] = self.knowing(card, Fact(source, which & faces, age)) if source == urn else card
        return tuple(map(cards.__getitem__, lineup))

    def _aged(self, card: int) -> int:
        source, which, age = self.fact(card)
        return self.knowing(card, Fact(FORGOTTEN, 0) if age == 1 else Fact(source, which, max(age - 1, 0)))

    def _just_read(self, card: int) -> int:
        source, which, _ = self.fact(card)
        if card & WITHOUT_FACE > 1 or source in (FORGOTTEN, LOST):
            return card  # a marked card is likely to be looked at again
        return self.knowing(card, Fact(source, which, self.memory) if self.memory else Fact(FORGOTTEN, 0))

    def by_kind(self, lineup: Lineup, sources: Sources) -> tuple[Lineup, Sources]:
        """The same cards, with the first of each kind standing for the others."""
        first = {face: kind & -kind for kind in self.kinds.parts for face in bits(kind)}

        def firsts(mask: int) -> int:
            return sum({first[face] for face in bits(mask)})

        urns = []
        for urn in sources:
            assert isinstance(urn, Urn)
            urns.append(Urn.of(Counter(first[face] for face in bits(urn.faces)), map(firsts, urn.masks())))
        cards = []
        for card in lineup:
            source, which, _ = self.fact(card)
            which = firsts(which)
            if source != KNOWN and which.bit_count() == 1:
                urns[source], source = narrow(urns[source], which, which)[0], KNOWN
            cards.append(self.knowing(card, Fact(source, which)))
        return tuple(cards), tuple(urns) if any(self.fact(card).source >= 0 for card in cards) else ()
