"""Where a shuffle can lead, keeping as much of it undecided as can be.

Cards that nothing tells apart need no shuffling. A few odd ones among them are placed in every way. Beyond
that, a free shuffle puts the faces in an urn, and a riffle leaves them to be woven as they are looked at.
While only one card is looked at, any number of riffles and overhand shuffles are traced back from that card.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from math import comb, factorial, prod
from typing import Any

from editor import limits
from editor.simulator.machine.shuffles import OrderChoice, ShuffleChoice, WeaveChoice
from editor.simulator.prover.arrangements import Arrangement, arrangements, plain_answer
from editor.simulator.prover.branches import Branch, Chosen, Shuffled, Unblurred, decide, with_source
from editor.simulator.prover.knowledge import FORGOTTEN, KNOWN, LOST, Blur, Fact, Facts, Sources, Weave
from editor.simulator.prover.layout import FACE_SHIFT, WITHOUT_FACE, TooMany
from editor.simulator.prover.lessons import Halt
from editor.simulator.prover.runner import Underway
from editor.simulator.prover.urn import Urn

_MOST_ODD_CARDS = 2
_MOST_BLURS, _MOST_BLURS_RUNNING = 3_000, 30
_MOST_KEPT = 200_000


class Shuffler:
    def __init__(self, knowledge: Facts, spend: Callable[[int], None]) -> None:
        self._knowledge, self._spend = knowledge, spend
        self._known: dict[Hashable, list[Arrangement]] = {}
        self._landed: dict[Hashable, dict[int, Arrangement]] = {}
        self._kept = self._blurs = 0

    def branches(self, moment: Underway, halt: Halt, line: int) -> Iterator[Branch]:
        choice, slots = halt.choice, halt.slots
        assert isinstance(choice, ShuffleChoice)
        cards, sources = list(moment.lineup), moment.sources
        groups: dict[Hashable, list[int]] = {}
        for slot, hold in zip(slots, halt.holds, strict=True):
            cards[slot] = self._afresh(cards[slot], sources)
            groups.setdefault((hold, cards[slot] & WITHOUT_FACE), []).append(slot)
        pools = []
        for group in groups.values() if isinstance(choice, OrderChoice) else ():
            if _odd([cards[slot] for slot in group]):
                undecided = self._undecided(cards, sources, group)
                if undecided is None:
                    sources = self._pooled(cards, sources, group)
                    pools.append(group)
                elif _odd([cards[slot] for slot in group]) > _MOST_ODD_CARDS:
                    yield from decide(self._knowledge, moment, undecided, self._knowledge.kinds)
                    return
        moment = moment._replace(lineup=tuple(cards), sources=sources)
        labels = _labels([(hold, cards[slot]) for slot, hold in zip(slots, halt.holds, strict=True)])
        if (
            self._knowledge.blurring
            and len(groups) == 1
            and _odd(labels) > 1
            and not isinstance(choice, OrderChoice)
        ):
            yield self._blurred(moment, choice, slots)
        elif (
            isinstance(choice, WeaveChoice)
            and len(groups) == 1
            and _odd(labels) > _MOST_ODD_CARDS
            and not any(self._knowledge.fact(cards[slot]).which < 0 for slot in slots)
        ):
            yield from self._weaves(moment, choice, slots)
        else:
            yield from self._placings(moment, halt, choice, self._arrangements(choice, labels, line), pools)

    def _afresh(self, card: int, sources: Sources) -> int:
        """Without what would make two cards differ, though either may be what the other may."""
        source, which, _ = self._knowledge.fact(card)
        if source >= 0 and isinstance(urn := sources[source], Urn):
            which &= urn.faces
        return self._knowledge.knowing(card, Fact(source, which))

    def _undecided(self, cards: list[int], sources: Sources, group: list[int]) -> int | None:
        """A slot that must be decided before it can be said which cards these are, in whatever order."""
        drawn_from = [self._knowledge.fact(cards[slot]).source for slot in group]
        if LOST in drawn_from or any(index >= 0 and isinstance(sources[index], Blur) for index in drawn_from):
            raise self._knowledge.stop_blurring()
        if FORGOTTEN in drawn_from:
            raise self._knowledge.remember_longer()
        for index, many in Counter(drawn_from).items():
            if index != KNOWN and not (isinstance(urn := sources[index], Urn) and urn.size() == many):
                return group[drawn_from.index(index)]
        return None

    def _pooled(self, cards: list[int], sources: Sources, group: list[int]) -> Sources:
        facts = [self._knowledge.fact(cards[slot]) for slot in group]
        counts = Counter(fact.which for fact in facts if fact.source == KNOWN)
        for index in {fact.source for fact in facts} - {KNOWN}:
            urn = sources[index]
            assert isinstance(urn, Urn)
            counts += urn.counts()
        urn = Urn.of(counts)
        sources, index = self._room(cards, sources, group, ())
        for slot in group:
            cards[slot] = self._knowledge.knowing(cards[slot], Fact(index, urn.faces))
        return with_source(sources, index, urn)

    def _room(
        self, cards: Sequence[int], sources: Sources, leaving: Sequence[int], held: Sequence[int]
    ) -> tuple[Sources, int]:
        """The sources that some card still comes from, and an index for another."""
        gone = set(leaving)
        facts = {*held, *(card >> FACE_SHIFT for slot, card in enumerate(cards) if slot not in gone)}
        facts.update(fact for each in sources if isinstance(each, Weave) for fact in each.left + each.right)
        facts.update(fact for each in sources if isinstance(each, Blur) for fact in each.facts)
        used = {self._knowledge.facts[fact].source for fact in facts}
        kept = tuple([source if index in used else None for index, source in enumerate(sources)])
        return kept, (*kept, None).index(None)

    def _put_off(
        self, moment: Underway, choice: ShuffleChoice[Any], slots: tuple[int, ...]
    ) -> tuple[Underway, tuple[int, ...], int]:
        """The moment with these faces to come from a new source. Also their facts now, and its index."""
        facts, cards = tuple([moment.lineup[slot] >> FACE_SHIFT for slot in slots]), list(moment.lineup)
        sources, index = self._room(cards, moment.sources, slots, facts)
        plain = plain_answer(choice)
        for depth, origin in enumerate(choice.order(plain)):
            cards[slots[origin]] = self._knowledge.knowing(cards[slots[origin]], Fact(index, ~depth))
        return (
            moment._replace(lineup=tuple(cards), sources=sources, script=(*moment.script, plain)),
            facts,
            index,
        )

    def _blurred(self, moment: Underway, choice: ShuffleChoice[Any], slots: tuple[int, ...]) -> Branch:
        # No two blurs are ever found to be the same, so a method that makes many is better followed without.
        self._blurs += 1
        if self._blurs > _MOST_BLURS or len(moment.sources) > _MOST_BLURS_RUNNING:
            raise self._knowledge.stop_blurring()
        moment, facts, index = self._put_off(moment, choice, slots)
        after = moment._replace(sources=with_source(moment.sources, index, Blur(choice, facts)))
        return Branch(after, Shuffled(Chosen(choice, None), slots, [], [], index), 1, choice.size)

    def unblurred(self, moment: Underway, slot: int) -> Iterator[Branch]:
        """Where the card in `slot` can have come from. What became of the others is lost."""
        knowledge = self._knowledge
        index, depth, _ = knowledge.fact(moment.lineup[slot])
        blur, lost = moment.sources[index], knowledge.number(Fact(LOST, 0))
        assert isinstance(blur, Blur)
        cards = [
            knowledge.knowing(card, Fact(LOST, 0)) if knowledge.fact(card).source == index else card
            for card in moment.lineup
        ]
        sources = tuple(
            each._replace(
                facts=tuple([lost if knowledge.facts[one].source == index else one for one in each.facts])
            )
            if isinstance(each, Blur)
            else each
            for each in with_source(moment.sources, index, None)
        )
        for origin, fact in enumerate(blur.facts):
            if fall := self._landings(blur.choice, origin).get(~depth):
                cards[slot] = knowledge.knowing(cards[slot], knowledge.facts[fact])
                after = moment._replace(lineup=tuple(cards), sources=sources)
                yield Branch(after, Unblurred(index, slot, origin, fall.answer), fall.weight, None)

    def _landings(self, choice: ShuffleChoice[Any], origin: int) -> dict[int, Arrangement]:
        """By the depth at which the card from `origin` lands."""
        if (choice, origin) not in self._landed:
            found = arrangements(choice, [int(index == origin) for index in range(choice.total)], self._spend)
            self._landed[choice, origin] = {choice.order(each.answer).index(origin): each for each in found}
        return self._landed[choice, origin]

    def _weaves(self, moment: Underway, choice: WeaveChoice, slots: tuple[int, ...]) -> Iterator[Branch]:
        moment, facts, index = self._put_off(moment, choice, slots)
        for cut in range(choice.total + 1) if choice.left is None else (choice.left,):
            after = moment._replace(
                sources=with_source(moment.sources, index, Weave(facts[:cut], facts[cut:]))
            )
            ways = comb(choice.total, cut)
            yield Branch(after, Shuffled(Chosen(choice, cut), slots, [], [], index), ways, ways)

    def _arrangements(
        self, choice: ShuffleChoice[Any], labels: tuple[int, ...], line: int
    ) -> list[Arrangement]:
        if (choice, labels) not in self._known:
            most = factorial(len(labels)) // prod(map(factorial, Counter(labels).values()))
            if min(most, choice.size) > limits.PROOF_SHUFFLES:
                if self._blurs:
                    raise self._knowledge.stop_blurring()
                raise TooMany(f"the shuffle at line {line} can go too many ways to try them all")
            if self._kept > _MOST_KEPT:
                self._known, self._kept = {}, 0
            self._known[choice, labels] = arrangements(choice, labels, self._spend)
            self._kept += len(self._known[choice, labels])
        return self._known[choice, labels]

    def _placings(
        self,
        moment: Underway,
        halt: Halt,
        choice: ShuffleChoice[Any],
        found: list[Arrangement],
        pools: list[list[int]],
    ) -> Iterator[Branch]:
        slots, lineup, plain = halt.slots, moment.lineup, plain_answer(choice)
        targets = [slots[index] for index in choice.order(plain)]
        for answer, ways, weight in found:
            self._spend(len(slots))
            if any(halt.holds):
                moves, after = [], moment._replace(script=(*moment.script, answer))
            else:
                # The step cannot tell, so its one lesson for the plain answer serves for them all.
                moves = list(zip(map(slots.__getitem__, choice.order(answer)), targets, strict=True))
                cards = list(lineup)
                for source, target in moves:
                    cards[target] = lineup[source]
                after = moment._replace(lineup=tuple(cards), script=(*moment.script, plain))
            yield Branch(after, Shuffled(Chosen(choice, answer), slots, moves, pools), weight, ways)


def _odd(labels: Sequence[Hashable]) -> int:
    """How many are not of the commonest sort."""
    return len(labels) - max(Counter(labels).values(), default=0)


def _labels(sorts: Sequence[Hashable]) -> tuple[int, ...]:
    numbers = {sort: number for number, (sort, _) in enumerate(Counter(sorts).most_common())}
    return tuple([numbers[sort] for sort in sorts])
