"""What the spectator chose, said by the choice's name: their pile, their card and their number."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count

from editor.editing.gestures.gesture import Meaning
from editor.editing.point import Point
from editor.notation import terms, tree
from editor.notation.edit import Path, statement_at, with_paths
from editor.notation.terms import Named
from editor.notation.walking import parts, rewrite
from editor.simulator.machine.picks import cards_meant


def names_of(point: Point, value: int) -> list[str]:
    """The choices that came to this number, the latest first. One is too common a number to be anyone's."""
    return [name for name, it in reversed(point.state.values) if it == value != 1]


def cards_named(point: Point) -> list[terms.Location]:
    """Each card, suit, colour or value that was named, the latest first."""
    return [
        Named(name) for name, it in reversed(point.state.values) if isinstance(it, str) and cards_meant(it)
    ]


def in_chosen_piles(point: Point, readings: list[Meaning]) -> list[Meaning]:
    """As done to whichever pile was chosen, and to the others whichever they are."""
    picks, literal = _picks_in_force(point)
    if not picks:
        return readings
    first, *others = (_general(point, reading, picks, literal) for reading in readings)
    return [first, readings[0], *others]


def _general(point: Point, reading: Meaning, picks: list[tree.Pick], literal: set[str]) -> Meaning:
    values, named = dict(point.state.values), _named(reading.steps)
    names: dict[str, str] = {}
    made: list[tree.Pick] = []
    for pick in reversed(picks):
        place, offered = str(values[pick.name]), _piles_of(pick.options, values)
        if point.table.held_in(place) and not offered & literal & {*named}:
            names.setdefault(place, pick.name)
    for place in (it for it in named if it not in names and point.table.held_in(it)):
        for pick in reversed((*picks, *made)):
            offered, gone = _piles_of(pick.options, values), (*pick.without, terms.Name(pick.name))
            if place in offered - _piles_of(gone, values) and not (pick.forcing or offered & literal):
                names[place] = name = _fresh_name(point, values)
                made.append(tree.Pick(name, pick.options, without=gone))
                values[name] = place
                break
    return replace(
        reading,
        steps=tuple(_renamed(step, names) for step in reading.steps),
        picks=tuple(made),
        answers={**reading.answers, **{pick.name: str(values[pick.name]) for pick in made}},
    )


def as_chosen(point: Point, step: tree.Step) -> tree.Step:
    """With the piles that were chosen this time."""
    piles = {name: it for name, it in point.state.values if isinstance(it, str) and it in point.table.places}
    return _renamed(step, piles) if piles else step


def _picks_in_force(point: Point) -> tuple[list[tree.Pick], set[str]]:
    """The choices among piles, and the piles that a step has since called by their own names."""
    piles = {name for name, it in point.state.values if isinstance(it, str) and it in point.table.places}
    picks: dict[str, tree.Pick] = {}
    literal: set[str] = set()
    for path, line in with_paths(point.method.body) if piles else ():
        if path >= point.path:
            break
        if _is_in_another_branch(point, path):
            continue
        if isinstance(line, tree.Pick) and line.name in piles:
            literal -= set() if line.without else {*map(str, line.options)}
            picks[line.name] = line
        elif isinstance(line, tree.Step) and picks:
            literal.update(_named((line,)))
    return list(picks.values()), literal


def _is_in_another_branch(point: Point, path: Path) -> bool:
    """Whether some spectators come to the point without passing that line."""
    return any(
        path[: length + 1] != point.path[: length + 1]
        and isinstance(statement_at(point.method, path[:length]), tree.If)
        for length in range(1, len(path), 2)
    )


def _named(steps: tuple[tree.Step, ...]) -> list[str]:
    return list(dict.fromkeys(part.name for part in parts(steps) if isinstance(part, Named)))


def _piles_of(options: Iterable[terms.Name | terms.Number], values: Mapping[str, object]) -> set[str]:
    """An option may be an earlier choice."""
    return {str(values.get(str(it), it)) for it in options}


def _fresh_name(point: Point, values: Mapping[str, object]) -> str:
    picked = (line.name for line in tree.walk(point.method.body) if isinstance(line, tree.Pick))
    taken = {*values, *picked, *point.table.places, *point.promised}
    names = ("other" + (f"{number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if name not in taken)


def _renamed(step: tree.Step, names: Mapping[str, str]) -> tree.Step:
    return rewrite(step, lambda _, it: Named(names.get(it.name, it.name)) if isinstance(it, Named) else it)
