"""Where each pile lies. One plan serves a whole performance, so that no pile wanders from step to step."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, product, starmap
from math import ceil, dist, inf
from typing import TypedDict

from editor.notation.layout import Spot
from editor.table import Table
from editor.table.places import PlaceKind

_EDGES = {
    PlaceKind.SPECTATOR: "spectator",
    PlaceKind.HAND: "hand",
    PlaceKind.HIDDEN: "hidden",
    PlaceKind.POCKET: "hidden",
}
_LEADER = re.compile(r"\b(leader|master)\b")
_NUMBERED = re.compile(r"(.*?) ?([0-9]+)")
_SIDES = {"left": -1, "right": 1}
_MOST_ABREAST = 6
_LEVEL = 14
# Two spots nearer than this both across and down are in each other's way.
_CLEAR = (18, 28)

Met = Callable[[str, str], bool]


class MatPlan(TypedDict):
    """`gaps` are the least distances, across and down, between piles on the felt at one time."""

    spots: dict[str, Spot]
    edges: dict[str, str]
    gaps: list[Spot]
    columns: list[str]


def occupied(table: Table) -> dict[str, PlaceKind]:
    kinds = {place: table.kind(place) for place in table.places}
    return {place: kind for place, kind in kinds.items() if table.places[place] or kind.is_closed}


def plan(moments: Iterable[Mapping[str, PlaceKind]], saved: Mapping[str, Spot]) -> MatPlan:
    """From the places that hold cards at each moment, and the spots that the method gives."""
    kinds: dict[str, PlaceKind] = {}
    born: dict[str, int] = {}
    company: dict[str, int] = {}
    for number, places in enumerate(dict.fromkeys(tuple(moment.items()) for moment in moments)):
        for name, kind in places:
            kinds[name] = kind
            born.setdefault(name, number)
            company[name] = company.get(name, 0) | 1 << number

    def met(one: str, other: str) -> bool:
        return bool(company[one] & company[other])

    edges = {name: _EDGES[kind] for name, kind in kinds.items() if kind in _EDGES}
    hands = [name for name in edges if kinds[name] is PlaceKind.HAND and born[name]]
    for name in hands:
        # Nobody holds three: these are the hands of a game.
        if sum(born[other] == born[name] for other in hands) > 2:
            del edges[name]
    felt = [name for name in kinds if name not in edges]
    spots = {name: saved[name] for name in kinds if name in saved}
    put = bool(spots.keys() & felt)
    for name, spot in _on_felt(_bands(felt, born), met).items():
        if name not in spots:
            others = [spots[other] for other in spots if met(name, other)]
            spots[name] = _clear_of(others, spot) if put else spot
    spots = _at_edges(edges, met, bool(felt)) | spots
    return MatPlan(
        spots=spots,
        edges=edges,
        gaps=_gaps([(spots[one], spots[other]) for one, other in combinations(felt, 2) if met(one, other)]),
        columns=[name for name in felt if _stem(name) == "column"],
    )


def in_rows(mat: MatPlan, places: Iterable[str]) -> list[list[str]]:
    """From the far edge to the near, and each from the left."""
    spots, rows = mat["spots"], list[list[str]]()
    for name in sorted(places, key=lambda name: spots[name][1]):
        is_level = rows and spots[name][1] - spots[rows[-1][0]][1] < _LEVEL
        if not is_level or _stem(name) == "row":
            rows.append([])
        rows[-1].append(name)
    return [sorted(row, key=spots.__getitem__) for row in rows]


def renamed(mat: MatPlan, name: Callable[[str], str]) -> MatPlan:
    return MatPlan(
        spots={name(place): spot for place, spot in mat["spots"].items()},
        edges={name(place): edge for place, edge in mat["edges"].items()},
        gaps=mat["gaps"],
        columns=list(map(name, mat["columns"])),
    )


def _stem(name: str) -> str | None:
    found = _NUMBERED.fullmatch(name)
    return found[1] if found else None


def _in_order(names: Iterable[str]) -> list[str]:
    """Left is on the left, and pile 2 after pile 1, whichever was dealt to first."""

    def rank(name: str) -> tuple[int, float]:
        found = _NUMBERED.fullmatch(name)
        return _SIDES.get(name.partition(" ")[0], 0), int(found[2]) if found else inf

    return sorted(names, key=rank)


def _bands(felt: Sequence[str], born: Mapping[str, int]) -> list[list[str]]:
    """The piles that belong in one row, from the far side to the near: those that are numbered alike or
    were dealt together, and then the rest, a leader first."""
    leaders = [name for name in felt if _LEADER.search(name)]
    rows = _in_order(name for name in felt if _stem(name) == "row")
    others = [name for name in felt if name not in (*leaders, *rows)]
    # One that is dealt along with numbered piles, as the dealer's own hand is, lies in their row.
    stems = {born[name]: stem for name in others if born[name] and (stem := _stem(name)) is not None}
    families: dict[str | int, list[str]] = {}
    for name in others:
        stem = _stem(name)
        families.setdefault(stems.get(born[name], born[name]) if stem is None else stem, []).append(name)
    together = [names for key, names in families.items() if len(names) > (2 if key == 0 else 1)]
    near = [name for name in felt if not any(name in names for names in (leaders, rows, *together))]
    bands = [[row] for row in rows]
    for names in map(_in_order, together):
        each = ceil(len(names) / ceil(len(names) / _MOST_ABREAST))
        bands += [names[at : at + each] for at in range(0, len(names), each)]
    return list(filter(None, (*bands, [*leaders, *_in_order(near)])))


def _slots(groups: Sequence[Sequence[str]], met: Met) -> list[int]:
    """A slot for each group. Those that are never out together share one."""
    held: list[list[str]] = []
    slots = []
    for group in groups:
        free = (at for at, names in enumerate(held) if not any(starmap(met, product(names, group))))
        slots.append(next(free, len(held)))
        if slots[-1] == len(held):
            held.append([])
        held[slots[-1]] += group
    return slots


def _evenly(slots: Sequence[int]) -> list[int]:
    return [round(100 * (slot + 0.5) / (max(slots) + 1)) for slot in slots]


def _on_felt(bands: Sequence[Sequence[str]], met: Met) -> dict[str, Spot]:
    spots: dict[str, Spot] = {}
    for band, down in zip(bands, _evenly(_slots(bands, met)), strict=True):
        slots = _slots([[name] for name in band], met)
        if _LEADER.search(band[0]):
            # The first slot is the middle one, and the others go to its left and right in turn.
            side = ceil(max(slots) / 2)
            places = _evenly(range(2 * side + 1))
            acrosses = [places[side + ceil(slot / 2) * (-1) ** slot] for slot in slots]
        else:
            acrosses = _evenly(slots)
        spots |= {name: (across, down) for name, across in zip(band, acrosses, strict=True)}
    return spots


def _at_edges(edges: Mapping[str, str], met: Met, has_felt: bool) -> dict[str, Spot]:
    """Spectators along the far edge, hands at the near one, and what is hidden in its corners."""
    spots: dict[str, Spot] = {}
    for edge in dict.fromkeys(edges.values()):
        names = _in_order(name for name in edges if edges[name] == edge)
        slots = _slots([[name] for name in names], met)
        for name, across in zip(names, _evenly(slots), strict=True):
            if edge == "spectator":
                spots[name] = (across if any(slots) else 0, 0)
            elif edge == "hand":
                spots[name] = (25 + across // 2, 100 if has_felt else 50)
            else:
                spots[name] = (0 if name.startswith("left") or name == "palm" else 100, 100)
    return spots


def _clear_of(others: Sequence[Spot], wanted: Spot) -> Spot:
    def is_clear(spot: Spot) -> bool:
        return all(abs(spot[0] - x) >= _CLEAR[0] or abs(spot[1] - y) >= _CLEAR[1] for x, y in others)

    nearest = sorted(product(range(10, 91, 10), range(20, 81, 10)), key=lambda spot: dist(spot, wanted))
    return next(filter(is_clear, (wanted, *nearest)), wanted)


def _gaps(pairs: Iterable[tuple[Spot, Spot]]) -> list[Spot]:
    least: list[Spot] = []
    for gap in sorted({(abs(one[0] - other[0]), abs(one[1] - other[1])) for one, other in pairs}):
        if not least or gap[1] < least[-1][1]:
            least.append(gap)
    return least
