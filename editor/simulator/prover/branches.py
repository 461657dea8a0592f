"""Where a fork can lead when it asks about a face, and what each branch settles."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from editor.simulator.machine.choices import Choice
from editor.simulator.prover.knowledge import KNOWN, Fact, Facts, Source, Sources, Weave
from editor.simulator.prover.layout import FACE_SHIFT, Lineup
from editor.simulator.prover.partitions import Partition
from editor.simulator.prover.runner import Underway
from editor.simulator.prover.symmetry import Roles
from editor.simulator.prover.urn import Urn, narrow


class Chosen(NamedTuple):
    choice: Choice[Any]
    answer: Any


class Shuffled(NamedTuple):
    """The cards in `slots` fell as `chosen` says, once each of the `pools` had gone into an urn.

    If there are `moves`, each card went at once from the first slot of its pair to the second, and the step
    was given a plain answer. With a `source`, how it falls is yet to be decided: `chosen` has only the cut of
    a weave, and None for a blur.
    """

    chosen: Chosen
    slots: tuple[int, ...]
    moves: list[tuple[int, int]]
    pools: list[list[int]]
    source: int | None = None


class Narrowed(NamedTuple):
    masks: dict[int, int]  # by slot


class Woven(NamedTuple):
    """The card in `slot`, at that `depth` of a weave, came from the top or the bottom of one `hand`."""

    source: int
    slot: int
    depth: int
    hand: str
    from_top: bool


class Unblurred(NamedTuple):
    """The card in `slot` is the one that was at index `origin` before a blur, as with this `answer`."""

    source: int
    slot: int
    origin: int
    answer: Any


class Branch(NamedTuple):
    """`ways` is how many answers it stands for. It is None where the branches share out the same answers."""

    moment: Underway
    event: Chosen | Shuffled | Narrowed | Woven | Unblurred
    weight: int
    ways: int | None


def with_card(lineup: Lineup, slot: int, card: int) -> Lineup:
    return (*lineup[:slot], card, *lineup[slot + 1 :])


def with_source(sources: Sources, index: int, source: Source) -> Sources:
    return (*sources[:index], source, *sources[index + 1 :])


def decide(
    knowledge: Facts, moment: Underway, slot: int, partition: Partition, roles: Roles | None = None
) -> Iterator[Branch]:
    """One step towards knowing which part holds a face. Of faces with equal `roles`, one does for all."""
    card = moment.lineup[slot]
    index, mask, age = knowledge.fact(card)
    source = moment.sources[index]
    if isinstance(source, Weave):
        yield from _weave_one(knowledge, moment, slot, index, source)
        return
    assert isinstance(source, Urn)
    alike: dict[Hashable, list[int]] = {}
    for whole in partition.parts:
        if part := whole & mask & source.faces:
            alike.setdefault(roles.get(part, part) if roles else part, []).append(whole)
    for wholes in alike.values():
        urn, orders = narrow(source, mask, wholes[0])
        if orders:
            part = wholes[0] & mask & source.faces
            fact = Fact(index if part & (part - 1) else KNOWN, part, age)
            lineup = with_card(moment.lineup, slot, knowledge.knowing(card, fact))
            if source.narrowed and urn.faces != source.faces:
                lineup = knowledge.within(lineup, index, urn.faces)
            after = moment._replace(lineup=lineup, sources=with_source(moment.sources, index, urn))
            yield Branch(after, Narrowed({slot: wholes[0]}), orders * len(wholes), None)


def _weave_one(knowledge: Facts, moment: Underway, wanted: int, index: int, weave: Weave) -> Iterator[Branch]:
    """The next card from the nearer end. Each packet gives it in proportion to its size."""
    left, right, top = weave
    bottom, depth = top + len(left) + len(right) - 1, ~knowledge.fact(moment.lineup[wanted]).which
    from_top = depth - top <= bottom - depth
    depth = top if from_top else bottom
    slot = [card >> FACE_SHIFT for card in moment.lineup].index(knowledge.number(Fact(index, ~depth)))
    for hand, packet in (("L", left), ("R", right)):
        if packet:
            fact, rest = (packet[0], packet[1:]) if from_top else (packet[-1], packet[:-1])
            after = Weave(rest, right, top + from_top) if hand == "L" else Weave(left, rest, top + from_top)
            lineup = with_card(
                moment.lineup, slot, knowledge.knowing(moment.lineup[slot], knowledge.facts[fact])
            )
            if slot != wanted and knowledge.forgets(moment.sources):
                lineup = knowledge.after_reading(lineup, [slot])
            sources = with_source(moment.sources, index, after if top < bottom else None)
            event = Woven(index, slot, depth, hand, from_top)
            yield Branch(moment._replace(lineup=lineup, sources=sources), event, len(packet), None)
