"""What the spectator chose, said by the choice's name: their pile, their card and their number."""

from collections.abc import Mapping
from dataclasses import replace

from editor.editing.gestures.gesture import Meaning
from editor.editing.point import Point
from editor.notation import terms, tree
from editor.notation.edit import with_paths
from editor.notation.terms import Named
from editor.notation.walking import parts, rewrite


def names_of(point: Point, value: int | str) -> list[str]:
    """The choices that came to this, the latest first. One is too common a number to be anyone's."""
    return [name for name, it in reversed(point.state.values) if it == value and value not in (1, name)]


def in_chosen_piles(point: Point, readings: list[Meaning]) -> list[Meaning]:
    """As done to whichever pile was chosen, unless it speaks of another that might have been."""
    chosen = _chosen_piles(point)

    def general(reading: Meaning) -> Meaning:
        named = {part.name for part in parts(reading.steps) if isinstance(part, Named)}
        names = {place: name for name, (place, options) in chosen.items() if named & options == {place}}
        return replace(reading, steps=tuple(_renamed(step, names) for step in reading.steps))

    return [general(readings[0]), readings[0], *map(general, readings[1:])] if chosen else readings


def as_chosen(point: Point, step: tree.Step) -> tree.Step:
    """With the piles that were chosen this time."""
    piles = {name: it for name, it in point.state.values if isinstance(it, str) and it in point.table.places}
    return _renamed(step, piles) if piles else step


def _chosen_piles(point: Point) -> dict[str, tuple[str, set[str]]]:
    """Each choice's pile and those on offer, until a step calls that pile by its own name again."""
    piles = {name: it for name, it in point.state.values if isinstance(it, str) and point.table.held_in(it)}
    chosen: dict[str, tuple[str, set[str]]] = {}
    for path, line in with_paths(point.method.body) if piles else ():
        if path >= point.path:
            break
        if isinstance(line, tree.Pick) and line.name in piles:
            options = {it.name for it in line.options if isinstance(it, terms.Name)}
            chosen[line.name] = piles[line.name], options
        elif isinstance(line, tree.Step) and chosen:
            named = {part.name for part in parts(line) if isinstance(part, Named)}
            chosen = {name: it for name, it in chosen.items() if it[0] not in named}
    return chosen


def _renamed(step: tree.Step, names: Mapping[str, str]) -> tree.Step:
    return rewrite(step, lambda _, it: Named(names.get(it.name, it.name)) if isinstance(it, Named) else it)
