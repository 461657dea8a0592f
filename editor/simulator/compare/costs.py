"""What it costs, in tenths of a step, to set one line against another."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from editor.simulator.compare.outline import START, OutlineLine

WHOLE, SIBLING, VARIANT, DETAIL = 10, 5, 3, 2

# What each name and card of the first method is called in the second.
Renaming = Mapping[str, str]


def is_unchanged(one: OutlineLine, other: OutlineLine) -> bool:
    """Such a line is no difference, even if a change elsewhere has altered what it comes to."""
    return bool(one.written) and (one.written, one.depth) == (other.written, other.depth)


def kinship(one: OutlineLine, other: OutlineLine) -> int:
    if one.kind != other.kind:
        return WHOLE
    if one.lineage == other.lineage or is_unchanged(one, other):
        return 0
    if one.lineage[0] != other.lineage[0]:
        return WHOLE
    return VARIANT if len(one.lineage) > 1 and one.lineage[1:2] == other.lineage[1:2] else SIBLING


def cost(one: OutlineLine, other: OutlineLine, renaming: Renaming | None = None) -> int:
    """Without a renaming, any name may stand for any other."""
    apart = kinship(one, other)
    if apart == WHOLE or is_unchanged(one, other):
        return apart
    if one.kind == START and one.parts["cards"].shape.count("(") != other.parts["cards"].shape.count("("):
        return SIBLING
    # Two different actions need not take the same parameters.
    keys = one.parts.keys() & other.parts.keys() if apart else one.parts.keys()
    differ = (
        one.depth != other.depth
        or (not apart and keys != other.parts.keys())
        or any(one.parts[key].shape != other.parts[key].shape for key in keys)
        or (renaming is not None and any(renaming.get(old) != new for old, new in _counterparts(one, other)))
    )
    return apart + DETAIL * differ


def _counterparts(one: OutlineLine, other: OutlineLine) -> Iterator[tuple[str, str]]:
    for key, part in one.parts.items() if kinship(one, other) < WHOLE else ():
        if key in other.parts and part.shape == other.parts[key].shape:
            yield from zip(part.names, other.parts[key].names, strict=True)


def renaming_in(lines: list[tuple[OutlineLine, OutlineLine]]) -> Renaming:
    """One to one. Unchanged lines settle it first, then the starts, and then the most lines that agree."""
    renamed: dict[str, str] = {}
    back: dict[str, str] = {}

    def fits(old: str, new: str) -> bool:
        return renamed.get(old, new) == new and back.get(new, old) == old

    def settle(pairs: Iterable[tuple[str, str]]) -> None:
        for old, new in pairs:
            if fits(old, new):
                renamed[old], back[new] = new, old

    settle(
        (old, new) for both in lines if is_unchanged(*both) for old, new in _counterparts(*both) if old == new
    )
    settle(pair for both in lines if both[0].kind == START for pair in _counterparts(*both))
    ballots = [list(dict.fromkeys(_counterparts(*both))) for both in lines]
    votes = Counter(pair for ballot in ballots if all(fits(*pair) for pair in ballot) for pair in ballot)
    settle(pair for pair, _ in votes.most_common())
    return renamed
