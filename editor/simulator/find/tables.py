"""The space that a gap is searched in: a node is the table as it lies for each of several spectators."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from editor.simulator.find.candidates import Candidates
from editor.simulator.find.effects import Handlings, Reordering, World, look
from editor.simulator.find.effort import CLAIMS, Effort
from editor.simulator.find.goals import Case, Goal
from editor.simulator.find.piles import both_ways
from editor.table.table import HANDLING_MARKS

Worlds = tuple[World, ...]
Sights = tuple[bytes, ...]

# A step's cost orders the fillings of one length. What is left to chance seldom holds, so it comes last.
_CHANCE = 1_000
_BREADTH = 1_000


class Alike(NamedTuple):
    """Steps that do the same for every spectator, the cheapest first, each with its cost."""

    effects: tuple[Reordering, ...]
    steps: list[tuple[int, int]]


class Tables:
    """As the search goes, this keeps every way into each node, and so can tell how the goal is reached."""

    def __init__(
        self, goal: Goal, cases: Sequence[Case], candidates: Candidates, effects: Handlings, effort: Effort
    ) -> None:
        self._goal, self._cases, self._candidates = goal, cases, candidates
        self._effects, self._effort = effects, effort
        self.nodes: list[Worlds] = [tuple(effects.world(case.state) for case in cases)]
        self.numbers = {self.nodes[0]: 0}
        self.goes_deeper = True
        self._sources: list[dict[int, int]] = [{}]
        self._finishing: dict[int, int] = {}
        self._rows: dict[Hashable, list[Alike]] = {}
        self._arrivals: dict[Hashable, bool] = {}

    def breadth(self, last: int) -> int:
        return _BREADTH

    def back(self, node: int, last: int) -> int:
        return next(iter(self._sources[node]))

    def onward(self, node: int, last: int) -> Iterator[tuple[int, int]]:
        numbers, sources, finishing = self.numbers, self._sources, self._finishing
        for alike, worlds, sights in self.moves_from(node):
            cost, step = alike.steps[0]
            if self.arrives(worlds, sights):
                finishing[node] = min(cost, finishing.get(node, cost))
            if self.goes_deeper:
                new = numbers.setdefault(worlds, len(numbers))
                if new == len(sources):
                    self.nodes.append(worlds)
                    sources.append({})
                sources[new].setdefault(node, cost)
                yield step, new

    def moves_from(self, node: int) -> list[tuple[Alike, Worlds, Sights]]:
        worlds = self.nodes[node]
        row = self._row(worlds)
        self._effort.spend(len(row) * len(worlds))
        columns, sights = [], []
        for at, world in enumerate(worlds):
            table = both_ways(world[1], world[0].turned)
            effects = [alike.effects[at] for alike in row]
            columns.append([(each.layout_after(world), each.move.translate(table)) for each in effects])
            sights.append([each.seen.translate(table) for each in effects])
        return list(zip(row, zip(*columns, strict=True), zip(*sights, strict=True), strict=True))

    def _row(self, worlds: Worlds) -> list[Alike]:
        key = tuple(map(look, worlds))
        if key in self._rows:
            return self._rows[key]
        layout, order = worlds[0]
        marks = [mark for mark in layout.state(order).table.roles if mark not in HANDLING_MARKS]
        steps = {at: self._candidates.all[at] for at in self._candidates.on(dict(layout.sizes), marks)}
        done: dict[int, list[Reordering]] = {at: [] for at in steps}
        any_looked = False
        for world in worlds:
            effects, looked = self._effects.of(steps, world)
            any_looked |= looked
            for at, effect in effects.items():
                if effect:
                    done[at].append(effect)
                else:
                    del steps[at], done[at]
        groups: dict[tuple[Reordering, ...], list[tuple[int, int]]] = {}
        for at, each in done.items():
            cost = steps[at].is_sleight + _CHANCE * any(effect.by_chance for effect in each)
            groups.setdefault(tuple(each), []).append((cost, at))
        row = sorted((Alike(each, sorted(group)) for each, group in groups.items()), key=lambda it: it.steps)
        if not any_looked:
            self._rows[key] = row
        return row

    def arrives(self, worlds: Worlds, sights: Sights) -> bool:
        """Whether the cards are right for everyone. What the audience believes is not asked here."""
        for case, world, seen in zip(self._cases, worlds, sights, strict=True):
            key = (world, seen) if self._goal.asks_what_is_seen else world
            arrived = self._arrivals.get(key)
            if arrived is None:
                self._effort.spend(CLAIMS * (1 + len(world[1]) // 10))
                arrived = self._arrivals[key] = self._goal.arrives(case, world[0].state(world[1], seen))
            if not arrived:
                return False
        return True

    def finishing_in(self, length: int) -> list[dict[int, int]]:
        """For 1 move left, 2 moves and so on: the nodes that can then finish, each with its least cost."""
        ready = [self._finishing]
        while len(ready) < length and ready[-1]:
            earlier: dict[int, int] = {}
            for node, later in ready[-1].items():
                self._effort.spend(len(self._sources[node]) // 4)
                for source, cost in self._sources[node].items():
                    earlier[source] = min(cost + later, earlier.get(source, cost + later))
            ready.append(earlier)
        return ready
