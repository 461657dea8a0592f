"""Setting two outlines line against line, at the least cost."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from editor.catalogue import Catalogue
from editor.notation import tree
from editor.simulator.compare.costs import (
    DETAIL,
    SIBLING,
    VARIANT,
    WHOLE,
    Renaming,
    cost,
    kinship,
    renaming_in,
)
from editor.simulator.compare.outline import START, Outline, OutlineLine, outline

_CHANGES = {0: "same", DETAIL: "details", VARIANT: "variant", SIBLING: "sibling", WHOLE: "different"}
# Beyond this many pairs of lines, the lines that are alike are matched first and only the rest is weighed.
_MOST_WEIGHED = 40_000

_Match = tuple[int | None, int | None]
_Lines = tuple[OutlineLine, ...]


@dataclass(frozen=True, slots=True)
class Pair:
    """`change` is same, details, variant, sibling or different; or only, when one side has no line."""

    first: OutlineLine | None
    second: OutlineLine | None
    change: str
    tenths: int

    @property
    def cost(self) -> float:
        return self.tenths / WHOLE


@dataclass(frozen=True, slots=True)
class Alignment:
    pairs: tuple[Pair, ...]

    @property
    def distance(self) -> float:
        return sum(pair.tenths for pair in self.pairs) / WHOLE


def distance(first: tree.Method, second: tree.Method, catalogue: Catalogue | None = None) -> float:
    """0 for the same method. A step that is added, dropped or swapped for an unrelated one adds 1."""
    return align(outline(first, catalogue), outline(second, catalogue)).distance


def align(first: Outline, second: Outline) -> Alignment:
    # Ties are broken the same way whichever is given first, which makes the distance symmetric.
    if _rank(first) > _rank(second):
        turned = align(second, first).pairs
        return Alignment(tuple(replace(pair, first=pair.second, second=pair.first) for pair in turned))
    as_written = _closest(first.folded or first.lines, second.folded or second.lines)
    if not as_written.distance or not (first.folded or second.folded):
        return as_written
    # One method may write out what the other repeats.
    written_out = _closest(first.lines, second.lines)
    return _each_once(written_out) if written_out.distance < as_written.distance else as_written


def _rank(outline: Outline) -> tuple[object, ...]:
    return outline.shapes, outline.naming, [line.written for line in outline.folded or outline.lines]


def _closest(first: _Lines, second: _Lines) -> Alignment:
    """Lines are matched by their shapes. If names then differ, they may show a better way to match them."""
    blind, renaming = _aligned(first, second, None)
    if not any(
        pair.first and pair.second and pair.tenths > cost(pair.first, pair.second) for pair in blind.pairs
    ):
        return blind
    itself = {name: name for line in first for name in line.names}
    # The starts are in the order of their first use, which a changed step can alter.
    places = {line.names[:1]: at for at, line in enumerate(first) if line.kind == START}
    in_order = sorted(
        second, key=lambda line: (line.kind != START, line.kind == START and places.get(line.names[:1], 0))
    )
    tried = [_aligned(first, tuple(in_order), itself)[0], blind]
    if any(old != new for old, new in renaming.items()):
        tried.append(_aligned(first, second, renaming)[0])
    return min(tried, key=lambda each: each.distance)


def _aligned(first: _Lines, second: _Lines, guess: Renaming | None) -> tuple[Alignment, Renaming]:
    lines = [
        (None if i is None else first[i], None if j is None else second[j])
        for i, j in _Matching(first, second, guess).matches()
    ]
    renaming = renaming_in([(one, other) for one, other in lines if one and other])
    return Alignment(tuple(_pair(one, other, renaming) for one, other in lines)), renaming


def _pair(one: OutlineLine | None, other: OutlineLine | None, renaming: Renaming) -> Pair:
    if one is None or other is None:
        return Pair(one, other, "only", WHOLE)
    tenths = cost(one, other, renaming)
    return Pair(one, other, _CHANGES[kinship(one, other) or (DETAIL if tenths else 0)], tenths)


def _each_once(alignment: Alignment) -> Alignment:
    """Two lines that differ are one difference, however many rounds set them side by side."""
    pairs: dict[Hashable, Pair] = {}
    for at, pair in enumerate(alignment.pairs):
        sources = [line.source.line if line and line.source else 0 for line in (pair.first, pair.second)]
        pairs.setdefault(tuple(sources) if pair.tenths and all(sources) else at, pair)
    return Alignment(tuple(pairs.values()))


class _Matching:
    def __init__(self, first: _Lines, second: _Lines, renaming: Renaming | None) -> None:
        self.first, self.second, self.renaming = first, second, renaming
        self.allowance = 4 * _MOST_WEIGHED
        self.costs: dict[tuple[int, int], int] = {}
        kinds: dict[Hashable, int] = {}
        self.kinds = [
            [kinds.setdefault((line.shape, line.written, line.names), len(kinds)) for line in lines]
            for lines in (first, second)
        ]

    def _likenesses(self) -> tuple[list[Hashable], list[Hashable]]:
        if self.renaming is None:
            return [line.shape for line in self.first], [line.shape for line in self.second]
        return (
            [(line.shape, *map(self.renaming.get, line.names)) for line in self.first],
            [(line.shape, *line.names) for line in self.second],
        )

    def matches(self) -> Iterator[_Match]:
        ours, theirs = self._likenesses()
        if ours == theirs:
            yield from ((at, at) for at in range(len(ours)))
            return
        if len(ours) * len(theirs) <= _MOST_WEIGHED:
            yield from self._weigh(range(len(ours)), range(len(theirs)))
            return
        from rapidfuzz.distance import Levenshtein

        numbers = {shape: number for number, shape in enumerate(dict.fromkeys(ours + theirs))}
        i = j = 0
        for block in Levenshtein.editops(
            [numbers[shape] for shape in ours], [numbers[shape] for shape in theirs]
        ).as_matching_blocks():
            yield from self._weigh(range(i, block.a), range(j, block.b))
            i, j = block.a + block.size, block.b + block.size
            yield from zip(range(block.a, i), range(block.b, j), strict=True)

    def _swap(self, i: int, j: int) -> int:
        key = self.kinds[0][i], self.kinds[1][j]
        if key not in self.costs:
            one, other = self.first[i], self.second[j]
            apart = (one.kind == START) != (other.kind == START)
            self.costs[key] = 3 * WHOLE if apart else cost(one, other, self.renaming)
        return self.costs[key]

    def _weigh(self, ours: range, theirs: range) -> list[_Match]:
        """Needleman and Wunsch's alignment."""
        if len(ours) * len(theirs) > min(self.allowance, _MOST_WEIGHED):
            return list(zip_longest(ours, theirs))
        self.allowance -= len(ours) * len(theirs)
        # least[a][b] is for the lines from a and from b on, so that ties match the earliest lines.
        least = [[WHOLE * left for left in range(len(theirs), -1, -1)]]
        swaps: dict[int, list[int]] = {}
        for i in reversed(ours):
            if (kind := self.kinds[0][i]) not in swaps:
                swaps[kind] = [self._swap(i, j) for j in theirs]
            least.append(_row_above(least[-1], swaps[kind]))
        least.reverse()
        matches: list[_Match] = []
        a = b = 0
        while a < len(ours) or b < len(theirs):
            both = a < len(ours) and b < len(theirs)
            if both and least[a][b] == least[a + 1][b + 1] + self._swap(ours[a], theirs[b]):
                matches.append((ours[a], theirs[b]))
            elif a < len(ours) and least[a][b] == least[a + 1][b] + WHOLE:
                matches.append((ours[a], None))
            else:
                matches.append((None, theirs[b]))
            a, b = a + (matches[-1][0] is not None), b + (matches[-1][1] is not None)
        return matches


def _row_above(below: list[int], swaps: list[int]) -> list[int]:
    row = below.copy()
    best = row[-1] = below[-1] + WHOLE
    # The innermost loop of the nearest methods, where calling `min` would double the time.
    for b in range(len(swaps) - 1, -1, -1):
        dropped = (best if best < below[b] else below[b]) + WHOLE
        swapped = below[b + 1] + swaps[b]
        best = row[b] = swapped if swapped < dropped else dropped
    return row
