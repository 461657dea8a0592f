"""The one search: breadth first, and from both ends where the goal is known and the moves can be undone.

It knows nothing of cards. A `Space` says where each move leads: `piles` for a route, `tables` for a gap.
"""

from collections.abc import Callable, Container, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

Node = TypeVar("Node", bound=Hashable)

# Told the length of route being tried, and how much of that is done.
Report = Callable[[int, float], None]

NO_MOVE = -1
_TRIES_BETWEEN_REPORTS = 200_000
# Where no length is set, the search ends before a round that would try more moves than this.
_PATIENCE = 30_000_000


class Space(Protocol[Node]):
    """Moves are numbered, and `last` is the one that led to the node."""

    def onward(self, node: Node, last: int) -> Iterable[tuple[int, Node]]:
        """Each move that is worth trying, and where it leads."""

    def breadth(self, last: int) -> int:
        """About how much work that is."""

    def back(self, node: Node, last: int) -> Node: ...


@dataclass(frozen=True, slots=True)
class Found:
    """A shortest route, as numbers of moves. Without one: none has up to `ruled_out` moves.

    `exhausted` means that there is none of any length.
    """

    moves: tuple[int, ...] | None
    ruled_out: int = 0
    exhausted: bool = False


def count_moves(number: int) -> str:
    return f"{number} move{'s' * (number != 1)}"


def trying(length: int, found: int = 0) -> str:
    """How far a search has got."""
    known = f"Found {found} so far. " if found else f"None within {count_moves(length - 1)}. " * (length > 1)
    return f"{known}Trying {count_moves(length)}…"


class Frontier(Generic[Node]):
    """All the nodes within `depth` moves of one end, each with the last move of a shortest way there."""

    def __init__(self, nodes: Iterable[Node], space: Space[Node]) -> None:
        self.seen = dict.fromkeys(nodes, NO_MOVE)
        self.frontier = list(self.seen)
        self.depth = 0
        self.full = False
        self._space = space
        self.cost = len(self.frontier) * space.breadth(NO_MOVE)

    def _reporting(self, report: Callable[[float], None], further: int) -> Iterable[Node]:
        stride = max(1, _TRIES_BETWEEN_REPORTS // max(1, self._space.breadth(NO_MOVE) ** min(further, 4)))
        for done in range(0, len(self.frontier), stride):
            report(done / len(self.frontier))
            yield from self.frontier[done : done + stride]

    def grow(self, other: Container[Node], room: int, report: Callable[[float], None]) -> Node | None:
        """Go one move deeper, and give a node that `other` holds. With no room, only `full` changes."""
        seen, onward = self.seen, self._space.onward
        fresh: list[Node] = []
        for node in self._reporting(report, 1):
            for move, new in onward(node, seen[node]):
                if new not in seen:
                    seen[new] = move
                    if new in other:
                        return new
                    fresh.append(new)
            if len(fresh) > room:
                for _ in fresh:
                    seen.popitem()
                self.full = True
                return None
        self.frontier, self.depth = fresh, self.depth + 1
        self.cost = sum(map(self._space.breadth, map(seen.__getitem__, fresh)))
        return None

    def reach(
        self, other: Container[Node], further: int, report: Callable[[float], None]
    ) -> tuple[list[int], Node] | None:
        """Look `further` moves past the frontier, remembering nothing. Gives the way to a node in `other`."""
        onward = self._space.onward
        for first in self._reporting(report, further):
            waiting: list[tuple[Node, int, tuple[int, ...]]] = [(first, self.seen[first], ())]
            while waiting:
                node, last, way = waiting.pop()
                if len(way) + 1 < further:
                    waiting += [(new, move, (*way, move)) for move, new in onward(node, last)]
                    continue
                for move, new in onward(node, last):
                    if new in other:
                        return [*self.way_to(first), *way, move], new
        return None

    def way_to(self, node: Node) -> list[int]:
        way = []
        while (move := self.seen[node]) != NO_MOVE:
            way.append(move)
            node = self._space.back(node, move)
        return way[::-1]


def shortest(
    ahead: Frontier[Node],
    goal: Frontier[Node] | Container[Node],
    *,
    longest: int,
    most_nodes: int,
    patient: bool,
    progress: Report,
) -> Found:
    """A shortest route to the goal. One that is not itself an `End` is sought from the start alone.

    At most about `most_nodes` are remembered. Longer routes then cost time but no more memory, and only a
    `patient` search goes far after them.
    """
    behind = goal if isinstance(goal, Frontier) else None
    arrived = goal.seen if isinstance(goal, Frontier) else goal
    ends = [ahead, behind] if behind else [ahead]
    if any(node in arrived for node in ahead.seen):
        return Found(())

    def joined(end: Frontier[Node], way: list[int], meeting: Node) -> Found:
        if end is ahead:
            return Found((*way, *(behind.way_to(meeting)[::-1] if behind else ())))
        return Found((*ahead.way_to(meeting), *way[::-1]))

    for length in range(1, longest + 1):

        def report(fraction: float, length: int = length) -> None:
            progress(length, fraction)

        # The last round's nodes would never be looked at again.
        for end in sorted(ends, key=lambda end: end.cost) if length < longest else ():
            if end.full or (not patient and end.cost > _PATIENCE):
                continue
            room = most_nodes - sum(len(each.seen) for each in ends)
            meeting = end.grow(arrived if end is ahead else ahead.seen, room, report)
            if meeting is not None:
                return joined(end, end.way_to(meeting), meeting)
            if not end.frontier:
                return Found(None, length, exhausted=True)
            if not end.full:
                break
        further = length - sum(end.depth for end in ends)
        if not further:
            continue
        end = min(ends, key=lambda end: end.cost)
        if not patient and (further > 1 or end.cost > _PATIENCE):
            return Found(None, length - 1)
        if reached := end.reach(arrived if end is ahead else ahead.seen, further, report):
            return joined(end, *reached)
    return Found(None, longest)
