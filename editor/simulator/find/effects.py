"""What a step does to a table, learnt from the machine once for all the tables that it cannot tell apart."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from itertools import chain, islice
from typing import NamedTuple

from editor.errors import SleightlineError, Unperformable
from editor.simulator.find.candidates import Candidate
from editor.simulator.find.effort import TRIAL, Effort
from editor.simulator.find.piles import both_ways, turning
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Answer, Choice, NumberChoice
from editor.simulator.machine.faces import Faces
from editor.simulator.machine.machine import Machine, State
from editor.simulator.machine.memory import Shortcuts
from editor.table import Pile, Table, pile_of

Sizes = tuple[tuple[str, int], ...]
Tags = tuple[tuple[str, frozenset[int]], ...]  # the marks, and last the spread


class Layout:
    """All of one spectator's table but the order of the cards. There is one of each, so it hashes quickly."""

    def __init__(self, state: State, sizes: Sizes, tags: Tags, known: dict[Hashable, Layout]) -> None:
        self.sizes, self.tags = sizes, tags
        self._state, self._known = state, known
        cards = range(len(state.table.cards))
        self.turned = turning(len(cards))
        self._packed = pile_of((card, up) for up in (False, True) for card in cards)
        self._marks = dict(tags[:-1])
        borne = [tuple(name for name, ids in tags if card in ids) for card in cards]
        kinds = sorted(set(borne))
        self.faceless = bytes(2 * kinds.index(each) + up for up in (0, 1) for each in borne).ljust(256)
        self.kind = known.setdefault((state.values, sizes, *self._marks, *kinds), self)

    def changed(self, sizes: Sizes, tags: Tags) -> Layout:
        key = (id(self._state), sizes, tags)
        if key not in self._known:
            self._known[key] = Layout(self._state, sizes, tags, self._known)
        return self._known[key]

    def symbols(self, pile: Pile) -> bytes:
        return bytes(map(self._packed.index, pile))

    def state(self, order: bytes, seen: bytes = b"") -> State:
        at, first, values, rounds, _ = self._state
        cards = map(self._packed.__getitem__, order)
        places = {place: tuple(islice(cards, size)) for place, size in self.sizes}
        table = Table(first.cards, places, self._marks, self.tags[-1][1], first.kinds)
        return State(at, table, values, rounds, tuple(map(self._packed.__getitem__, seen)))


# A table for one spectator. The order has the piles end to end, written as the move that makes it from the
# cards face down in the order of their ids.
World = tuple[Layout, bytes]


class Reordering(NamedTuple):
    """`move` and `seen` are written as moves. `tags`, if they change, are by position before the step."""

    sizes: Sizes
    move: bytes
    seen: bytes
    tags: Tags | None
    by_chance: bool

    def layout_after(self, world: World) -> Layout:
        layout, order = world
        if self.tags is None:
            return layout if self.sizes == layout.sizes else layout.changed(self.sizes, layout.tags)
        ids = [laid.id for laid in layout.state(order).table.everything()]
        return layout.changed(self.sizes, _retagged(self.tags, dict(enumerate(ids))))


class Chance(Answers):
    """Gives each example, but does not settle a number that the step itself could have given."""

    def __init__(self, candidate: Candidate) -> None:
        super().__init__()
        self._candidate = candidate

    def choose(self, choice: Choice[Answer]) -> Answer:
        _, action, by_chance = self._candidate
        is_its_own = type(choice) is NumberChoice and any(choice.name == p.name for p in action.parameters)
        if is_its_own or not by_chance:
            raise Unperformable("It leaves too much open.")
        return super().choose(choice)


class Handlings:
    def __init__(self, machine: Machine, effort: Effort) -> None:
        self._machine, self._effort = machine, effort
        self._layouts: dict[Hashable, Layout] = {}
        self._lessons: dict[Hashable, dict[int, Reordering | None]] = {}

    def world(self, state: State) -> World:
        layout = Layout(state, _sizes(state.table), _tags(state.table), self._layouts)
        layout = layout.changed(layout.sizes, layout.tags)
        return layout, layout.symbols(_end_to_end(state.table))

    def of(self, steps: Mapping[int, Candidate], world: World) -> tuple[dict[int, Reordering | None], bool]:
        """None for a step that cannot be done. Also gives whether any of them looked at a face."""
        state = world[0].state(world[1])
        situation = None if state.table.is_gaffed else Shortcuts.situation(None, state.table, state.values)
        blind = self._lessons.setdefault(situation, {}) if situation else {}
        faceless = self._lessons.setdefault(look(world), {})
        effects, looked = {}, False
        for number, candidate in steps.items():
            if number in blind or number in faceless:
                effects[number] = (blind if number in blind else faceless)[number]
                continue
            self._effort.spend(TRIAL)
            faces = Faces(state.table.cards)
            effects[number] = self._tried(candidate, world, state, faces)
            if faces.record.reads:
                looked = True
            else:
                (faceless if faces.record else blind)[number] = faceless[number] = effects[number]
        return effects, looked

    def _tried(self, candidate: Candidate, world: World, state: State, faces: Faces) -> Reordering | None:
        (layout, order), chance = world, Chance(candidate)
        try:
            outcome = self._machine.try_step(candidate.step, state, chance, faces)
        except SleightlineError:
            return None
        table = outcome.state.table
        cards = _end_to_end(table)
        if outcome.unsimulated or len(cards) != len(order) or len(table.cards) != len(state.table.cards):
            return None
        positions = bytes.maketrans(
            both_ways(order, layout.turned)[: 2 * len(order)], bytes(range(2 * len(order)))
        )
        move, seen = (layout.symbols(each).translate(positions) for each in (cards, outcome.state.seen))
        tags: Tags | None = None
        if _tags(table) != layout.tags:
            tags = _retagged(_tags(table), {laid.id: at for at, laid in enumerate(state.table.everything())})
            if not all(len(a[1]) == len(b[1]) for a, b in zip(tags, _tags(table), strict=True)):
                return None
        return Reordering(_sizes(table), move, seen, tags, bool(chance.consulted))


def look(world: World) -> Hashable:
    """All that a step which reads no face can know of it."""
    layout, order = world
    return layout.kind, order.translate(layout.faceless)


def _sizes(table: Table) -> Sizes:
    return tuple((place, len(pile)) for place, pile in table.places.items())


def _end_to_end(table: Table) -> Pile:
    return tuple(chain.from_iterable(table.places.values()))


def _tags(table: Table) -> Tags:
    return (*sorted(table.marks.items()), ("", table.spread))


def _retagged(tags: Tags, new: Mapping[int, int]) -> Tags:
    return tuple((name, frozenset(new[each] for each in old if each in new)) for name, old in tags)
