"""Where no line cares what a face is called, one face can stand for others."""

from collections.abc import Hashable, Sequence

from editor.simulator.prover.knowledge import FORGOTTEN, KNOWN, Blur, Facts, Sources, Weave
from editor.simulator.prover.layout import WITHOUT_FACE, Lineup
from editor.simulator.prover.partitions import Partition
from editor.simulator.prover.urn import Urn, bits

Roles = dict[int, tuple[tuple[int, int, int], ...]]


def nameless(
    knowledge: Facts, lineup: Lineup, sources: Sources, labels: Sequence[object]
) -> tuple[Hashable, Roles] | None:
    """All that is known, with no face named; and each face's part in it. Faces with equal parts can swap.

    `labels` are the numbers that the method has kept of cards, on the scale that it compares them on.
    """
    if not knowledge.scale or any(isinstance(source, Weave | Blur) for source in sources):
        return None
    roles: dict[int, list[tuple[int, int, int]]] = {kind & -kind: [] for kind in knowledge.kinds.parts}
    outline: list[Hashable] = []
    for index, urn in enumerate(sources):
        if isinstance(urn, Urn):
            for some, each in urn.copies:
                for face in bits(some):
                    roles[face].append((0, index, each))
            for mask, slots in urn.narrowed:
                barred = urn.faces ^ mask
                if barred & (barred - 1):
                    outline.append((index, slots))
                    for face in bits(barred):
                        roles[face].append((1, index, len(outline)))
                else:
                    roles[barred].append((2, index, slots))
    for slot, card in enumerate(lineup):
        source, which, age = knowledge.fact(card)
        outline.append((card & WITHOUT_FACE, source, age))
        if source == KNOWN:
            roles[which].append((3, slot, 0))
        elif source >= 0 and isinstance(urn := sources[source], Urn):
            for face in bits(urn.faces & ~which):
                roles[face].append((3, slot, 0))
    for index, label in enumerate(labels):
        faces = [face for face in roles if knowledge.scale.of[face] == label]
        outline.append(bool(faces) or (label,))
        for face in faces:
            roles[face].append((4, index, 0))
    parts = {face: tuple(role) for face, role in roles.items()}
    return (tuple(outline), tuple(sorted(parts.values()))), parts


def is_first_look(knowledge: Facts, lineup: Lineup, sources: Sources, partition: Partition) -> bool:
    """Whether nothing is known of any face, so that to an impartial method every part is like the first."""
    even, kinds = knowledge.universe.even, knowledge.kinds
    if partition not in even or kinds not in even:
        return False
    firsts, facts = sum(kind & -kind for kind in kinds.parts), set(map(knowledge.fact, lineup))
    return all(
        urn is None or (isinstance(urn, Urn) and not urn.narrowed and urn.copies[0][0] == firsts)
        for urn in sources
    ) and all(source == FORGOTTEN or (source >= 0 and which & firsts == firsts) for source, which, _ in facts)
