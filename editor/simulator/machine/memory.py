"""Remembering what was done to piles of given sizes, when the record shows that nothing else mattered.

Such a step is a signed permutation, and doing it again is a matter of indexing.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter, xor
from typing import Generic, TypeVar

from editor.catalogue import Action
from editor.simulator.machine.mat import Mat, Window
from editor.simulator.machine.scope import Argument, Cards, MarkName, Places
from editor.table import Pile, Table
from editor.table.gaffs import is_gaff
from editor.table.table import BREAK

_MOST_CARDS_REMEMBERED = 2_000_000

Picking = Callable[[Pile], Pile]
Lesson = TypeVar("Lesson")


def picking(order: Sequence[int], changes: Sequence[int]) -> Picking:
    """Takes the cards at the indexes in `order`, each with its change flipped in."""
    pick: Picking = (
        itemgetter(*order) if len(order) > 1 else lambda pool: tuple([pool[index] for index in order])
    )
    return (lambda pool: tuple(map(xor, pick(pool), changes))) if any(changes) else pick


def _pickings(pool: Pile, results: Iterable[Sequence[int]]) -> list[Picking]:
    """What makes each result from the piles laid end to end."""
    origin = {packed >> 1: index for index, packed in enumerate(pool)}
    pickings = []
    for result in results:
        order = [origin[packed >> 1] for packed in result]
        pickings.append(picking(order, [pool[at] ^ packed for at, packed in zip(order, result, strict=True)]))
    return pickings


class _Store(Generic[Lesson]):
    def __init__(self) -> None:
        self._known: dict[Hashable, Lesson] = {}
        self._cards = 0

    def recall(self, key: Hashable) -> Lesson | None:
        return self._known.get(key)

    def _store(self, key: Hashable, lesson: Lesson, cards: int) -> None:
        self._cards += cards + 50
        if self._cards > _MOST_CARDS_REMEMBERED:
            self._known, self._cards = {}, 0
        self._known[key] = lesson


@dataclass(frozen=True, slots=True)
class Rearrangement:
    piles: Mapping[str, Picking]
    seen: Picking

    def apply(self, mat: Mat, places: tuple[str, ...]) -> None:
        pool = sum([mat.places.get(place, ()) for place in places], ())
        for place, pick in self.piles.items():
            mat.places[place] = pick(pool)
        mat.seen += self.seen(pool)


class Memory(_Store[Rearrangement]):
    """Of the catalogue's effects, for every method."""

    @staticmethod
    def situation(
        mat: Mat, action: Action, window: Window, values: Mapping[str, Argument]
    ) -> tuple[Hashable, tuple[str, ...]] | None:
        """All that a blind action's result depends on, and the places it can reach, if that is simple."""
        if mat.spread or any(map(is_gaff, mat.marks)):
            return None
        places = {window.place: None}
        arguments: list[Hashable] = []
        for parameter in action.parameters:
            value = values[parameter.name]
            if isinstance(value, MarkName) or (isinstance(value, Cards) and value.held):
                return None
            if isinstance(value, Places):
                if any(opening.card is not None or opening.window.outside for opening in value.openings):
                    return None
                places |= dict.fromkeys(opening.window.place for opening in value.openings)
            arguments.append(value)
        sizes = tuple(len(mat.places[place]) if place in mat.places else None for place in places)
        part = (tuple(mat.inside(window).indexes), window.top) if window.outside else None
        return (action, window.place, part, sizes, *mat.table.kinds.items(), *arguments), tuple(places)

    def keep(
        self,
        key: Hashable,
        places: tuple[str, ...],
        before: Mapping[str, Pile],
        after: Mapping[str, Pile],
        seen: list[int],
    ) -> None:
        # An inner step's default, such as [table], can reach a place that the key knows nothing of.
        if any(pile is not before.get(place) for place, pile in after.items() if place not in places):
            return
        pool = sum([before.get(place, ()) for place in places], ())
        made = [place for place in places if place in after]
        sight, *piles = _pickings(pool, [seen, *(after[place] for place in made)])
        self._store(key, Rearrangement(dict(zip(made, piles, strict=True)), sight), len(pool) + len(seen))


MEMORY = Memory()


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A whole step. `piles` holds only those that it changes."""

    action: Action
    piles: Mapping[str, Picking]
    seen: Picking
    focus: Picking

    def apply(self, table: Table) -> tuple[Table, Pile, Pile]:
        pool, places = sum(table.places.values(), ()), dict(table.places)
        for place, pick in self.piles.items():
            places[place] = pick(pool)
        return table.with_places(places), self.seen(pool), self.focus(pool)


class Shortcuts(_Store[Shortcut]):
    """Of steps that come round again, as in a loop, which then need not even be read again."""

    @staticmethod
    def situation(step: Hashable, table: Table, values: Hashable) -> Hashable | None:
        """Spreads and breaks come undone as cards move, so a table with either has no shortcuts."""
        if table.spread or BREAK in table.marks:
            return None
        return step, values, *table.places, *map(len, table.places.values()), *table.marks

    def keep(
        self, key: Hashable, action: Action, before: Table, after: Table, seen: Pile, focus: Sequence[int]
    ) -> None:
        pool = sum(before.places.values(), ())
        changed = {place: pile for place, pile in after.places.items() if pile != before.places.get(place)}
        sight, located, *piles = _pickings(pool, [seen, focus, *changed.values()])
        shortcut = Shortcut(action, dict(zip(changed, piles, strict=True)), sight, located)
        self._store(key, shortcut, 2 * len(pool) + len(seen))
