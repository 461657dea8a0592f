"""A sum or a condition over the faces in some slots, which shrinks as each face is told.

Ways of coming to the same formula are then followed once: `red[deck]` needs only the count so far.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from editor.errors import SleightlineError
from editor.simulator.machine.locate import reckon
from editor.simulator.prover.layout import TooMany

_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "is": operator.eq, "is not": operator.ne,
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
}  # fmt: skip
RELATIONS = frozenset(_RELATIONS)


class Scale:
    """A number for each face, which is `what` is measured."""

    def __init__(self, of: Mapping[int, int], what: str = "") -> None:
        self.of, self.what = of, what
        self.low, self.high = min(of.values()), max(of.values())

    @cached_property
    def negated(self) -> Scale:
        return Scale({face: -number for face, number in self.of.items()})


class Attribute(NamedTuple):
    """Of the face in a slot. With `~face` for its slot, it is of the slot that holds one of those faces."""

    slot: int
    scale: Scale


class Total(NamedTuple):
    so_far: int
    readings: tuple[Attribute, ...]


class Variety(NamedTuple):
    """How many different numbers there are."""

    so_far: frozenset[int]
    readings: tuple[Attribute, ...]


class Operation(NamedTuple):
    """Arithmetic, or a comparison."""

    left: Formula
    sign: str
    right: Formula


class Compound(NamedTuple):
    """`decisive` is the truth of a part that settles the whole: true for `or`, false for `and`."""

    decisive: bool
    parts: frozenset[Formula]


Formula = int | Attribute | Total | Variety | Operation | Compound


def readings_in(formula: Formula) -> Iterator[Attribute]:
    if isinstance(formula, Attribute):
        yield formula
    elif isinstance(formula, Total | Variety):
        yield from formula.readings
    elif not isinstance(formula, int):
        for part in formula.parts if isinstance(formula, Compound) else (formula.left, formula.right):
            yield from readings_in(part)


def told(formula: Formula, slot: int, face: int) -> Formula:
    if isinstance(formula, int):
        return formula
    if isinstance(formula, Attribute):
        return formula.scale.of[face] if formula.slot == slot else formula
    if isinstance(formula, Operation):
        left, right = told(formula.left, slot, face), told(formula.right, slot, face)
        return (
            formula if left is formula.left and right is formula.right else worked(left, formula.sign, right)
        )
    if isinstance(formula, Compound):
        return joined(formula.decisive, (told(part, slot, face) for part in formula.parts))
    numbers = [scale.of[face] for at, scale in formula.readings if at == slot]
    others = tuple([reading for reading in formula.readings if reading.slot != slot])
    if isinstance(formula, Total):
        return Total(formula.so_far + sum(numbers), others) if others else formula.so_far + sum(numbers)
    met = formula.so_far.union(numbers)
    if others and not met.issuperset(others[0].scale.of.values()):
        return Variety(met, others)
    return len(met)


def joined(decisive: bool, parts: Iterable[Formula]) -> Formula:
    left = set()
    for part in parts:
        if not isinstance(part, int):
            left.add(part)
        elif part == decisive:
            return decisive
    return Compound(decisive, frozenset(left)) if len(left) > 1 else left.pop() if left else not decisive


def worked(left: Formula, sign: str, right: Formula) -> Formula:
    if sign not in _RELATIONS:
        if not (isinstance(left, int) and isinstance(right, int)):
            return Operation(left, sign, right)
        try:
            return reckon(left, sign, right)
        except SleightlineError:
            raise TooMany("a sum of card values cannot always be worked out") from None
    relation, ours, theirs = _RELATIONS[sign], bounds(left), bounds(right)
    if ours and theirs:
        least, most = ours[0] - theirs[1], ours[1] - theirs[0]
        outcomes = {relation(gap, 0) for gap in (least, most, min(max(0, least), most))}
        if len(outcomes) == 1:
            return outcomes.pop()
    if isinstance(left, int) and sign.startswith("is"):
        left, right = right, left
    return Operation(left, sign, right)


def bounds(formula: Formula) -> tuple[int, int] | None:
    if isinstance(formula, int):
        return formula, formula
    if isinstance(formula, Attribute):
        return formula.scale.low, formula.scale.high
    if isinstance(formula, Total):
        so_far, readings = formula
        return sum([scale.low for _, scale in readings], so_far), sum(
            [scale.high for _, scale in readings], so_far
        )
    if isinstance(formula, Variety):
        return max(len(formula.so_far), 1), len(formula.so_far) + len(formula.readings)
    return None


def _as_total(formula: Formula) -> Total | None:
    if isinstance(formula, int):
        return Total(formula, ())
    return (
        Total(0, (formula,))
        if isinstance(formula, Attribute)
        else formula
        if isinstance(formula, Total)
        else None
    )


def gathered(left: Formula, sign: str, right: Formula) -> Formula:
    """As `worked`, with sums run together into one, so that only their difference need be kept."""
    ours, theirs = _as_total(left), _as_total(right)
    if not (ours and theirs) or sign in ("*", "/", "mod") or not (ours.readings or theirs.readings):
        return worked(left, sign, right)
    if sign in RELATIONS and len(ours.readings) <= 1 >= len(theirs.readings):
        return worked(left, sign, right)
    if sign != "+":
        theirs = Total(
            -theirs.so_far, tuple([Attribute(slot, scale.negated) for slot, scale in theirs.readings])
        )
    total = Total(ours.so_far + theirs.so_far, ours.readings + theirs.readings)
    return worked(total, sign, 0) if sign in RELATIONS else total
