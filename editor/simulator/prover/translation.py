"""A line's sum or condition as a formula. The machine finds the cards, and says what each counts for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from editor.errors import SleightlineError
from editor.notation import terms
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.conditions import holds
from editor.simulator.machine.faces import Faces, Query, Told
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.machine import Machine, State
from editor.simulator.prover import formulas
from editor.simulator.prover.formulas import Attribute, Formula, Scale, Total, Variety
from editor.simulator.prover.partitions import Universe
from editor.table import Card, Table, pile_of
from editor.table.cards import INDIFFERENT
from editor.table.table import ids_in

Result = TypeVar("Result")

# What is asked of the card called "first": a number, or a truth. None asks which cards it matches.
Measured = terms.Measure | terms.Related | terms.Fits | None

_ADDED_UP = frozenset({"value", "red", "black"})
_FIRST, _SECOND = terms.Named("first"), terms.Named("second")


class Untranslatable(Exception):
    """Only the machine can work it out, a face at a time."""


class _Looked(Untranslatable):
    pass


class NoFaces(Faces):
    def answer(self, card: int, up: bool, query: Query[Told]) -> Told:
        raise _Looked


def _as_search(condition: terms.Condition, locator: Locator) -> terms.Condition:
    """That one card is a named card, put as that card being in that place."""
    if not isinstance(condition, terms.Related):
        return condition
    left, relation, right = condition.left, condition.relation, condition.right
    orders = {"is": 2, "is not": 2, "is in": 1, "is not in": 1}.get(relation, 0)
    for card, where in ((left, right), (right, left))[:orders]:
        card = terms.TheCard(terms.Written(named)) if (named := locator.card_named(card)) else card
        if not isinstance(card, terms.TheCard) or card.within:
            continue
        if orders == 1 or len(locator.mat.cards_at(locator.spots(where))) == 1:
            return terms.Related(card, "is not in" if "not" in relation else "is in", where)
    return condition


class Translator:
    """After a translation, `compared` holds the scale on which each of its comparisons asked only whether two
    cards are alike, and None for any that asked more. `labelled` is set if one of the two was a label.
    """

    def __init__(self, machine: Machine, universe: Universe, labels: Mapping[str, str]) -> None:
        self.compared: set[Scale | None] = set()
        self.labelled = False
        self._machine, self._cards, self._labels = machine, universe.cards, labels
        self._universe = universe
        self._positions: dict[tuple[int, ...], Scale] = {}
        self._sought: dict[int, Scale] = {}
        self._scales: dict[Measured, Scale | None] = {}

    def translate(self, term: terms.Condition | terms.Expression, locator: Locator) -> Formula:
        """`locator` must have `NoFaces`."""
        if any(card.front == INDIFFERENT for card in self._cards.values()):
            raise Untranslatable
        self.compared, self.labelled = set(), False
        try:
            if isinstance(term, terms.Condition):
                return self._condition(term, locator)
            return self._number(term, locator)
        except SleightlineError:
            raise Untranslatable from None

    def _condition(self, condition: terms.Condition, locator: Locator) -> Formula:
        try:
            return holds(condition, locator)
        except _Looked:
            pass
        condition = _as_search(condition, locator)
        match condition:
            case terms.Joined(word, parts):
                return formulas.joined(word == "or", (self._condition(part, locator) for part in parts))
            case terms.Comparison(left, "is" | "is not", terms.Name(name)) if not isinstance(
                locator.scope.values.get(name), int
            ):
                self.compared.add(None)
                # Such as "is even" or "is hearts": the machine says which numbers are.
                formula = self._number(left, locator)
                if span := formulas.bounds(formula):
                    numbers = range(span[0], span[1] + 1)
                    fitting = (n for n in numbers if holds(replace(condition, left=terms.Number(n)), locator))
                    return formulas.joined(True, (formulas.worked(formula, "is", n) for n in fitting))
            case terms.Comparison(left, relation, right) if relation in formulas.RELATIONS:
                sides = self._number(left, locator), self._number(right, locator)
                if relation.startswith("is") and (there := self._lying_at(*sides)):
                    self.compared.add(None)
                    return formulas.worked(there, relation, 1)
                scales = {side.scale for side in sides if isinstance(side, Attribute) and side.slot >= 0}
                named = [
                    side
                    for side in (left, right)
                    if isinstance(side, terms.Name) and side.name in self._labels
                ]
                plain = all(isinstance(side, terms.Measure) for side in (left, right) if side not in named)
                alike = (
                    plain
                    and len(scales) == 1
                    and sum(isinstance(side, Attribute) and side.scale in scales for side in sides)
                    + len(named)
                    == 2
                )
                self.compared.add(scales.pop() if alike and relation.startswith("is") else None)
                self.labelled |= bool(named)
                return formulas.gathered(sides[0], relation, sides[1])
            case terms.Related(terms.TheCard(within=None) as card, "is in" | "is not in" as relation, within):
                # With no duplicate about, the cards elsewhere need not be searched.
                readings = self._readings(within, terms.Related(card, "is in", _FIRST), locator)
                self.compared.add(None)
                if (
                    self._universe.copies(sum(face for face, is_it in readings[0].scale.of.items() if is_it))
                    < 2
                ):
                    return formulas.worked(Total(0, readings), "is" if "not" in relation else "is not", 0)
            case terms.Pattern(where, "suit" | "colour" | "value" as what, negated):
                self.compared.add(None)
                readings = self._readings(where, terms.Measure(what, _FIRST), locator)
                return formulas.worked(Variety(frozenset(), readings), "is not" if negated else "is", 1)
            case terms.Fits(where, terms.Described(up=None, gaff=None) as like, negated):
                self.compared.add(None)
                readings = self._readings(where, terms.Fits(_FIRST, like, False), locator)
                return formulas.worked(Total(0, readings), "is not" if negated else "is", len(readings))
            case terms.Related(first, "matches" | "does not match" as relation, second):
                if locator.card_named(first) or locator.card_named(second):
                    raise Untranslatable
                ours, theirs = (self._readings(side, None, locator) for side in (first, second))
                if len(ours) == len(theirs):
                    self.compared.add(ours[0].scale)
                    unlike = relation != "matches"
                    sign = "is not" if unlike else "is"
                    pairs = zip(ours, theirs, strict=True)
                    return formulas.joined(
                        unlike, (formulas.worked(one, sign, other) for one, other in pairs)
                    )
        raise Untranslatable

    def _number(self, expression: terms.Expression, locator: Locator) -> Formula:
        try:
            return locator.number(expression)
        except _Looked:
            pass
        match expression:
            case terms.Arithmetic(left, sign, right):
                first, second = self._number(left, locator), self._number(right, locator)
                if sign in ("+", "-") or (isinstance(second, int) and second) or sign == "*":
                    return formulas.gathered(first, sign, second)
            case terms.Measure("count", terms.Described(ordinal=None, up=None) as kind) if kind.within:
                each = terms.Measure("count", replace(kind, within=_FIRST))
                return Total(0, self._readings(kind.within, each, locator))
            case terms.Measure("position", location):
                return self._whereabouts(location, locator)
            case terms.Measure("suits", location):
                return Variety(frozenset(), self._readings(location, terms.Measure("suit", _FIRST), locator))
            case terms.Measure(what, location):
                readings = self._readings(location, terms.Measure(what, _FIRST), locator)
                if len(readings) == 1 or what in _ADDED_UP:
                    return readings[0] if len(readings) == 1 else Total(0, readings)
        raise Untranslatable

    def _whereabouts(self, location: terms.Location, locator: Locator) -> Attribute:
        """Of a card that is sure to be there just once."""
        mat, named = locator.mat, locator.card_named(location)
        card = terms.TheCard(terms.Written(named)) if named else location
        if not isinstance(card, terms.TheCard):
            raise Untranslatable
        if card.within and len(mat.ids(locator.spots(card.within))) < len(mat.table.cards):
            raise Untranslatable
        scale = self._scale(terms.Related(replace(card, within=None), "is in", _FIRST))
        mask = sum(face for face, is_it in scale.of.items() if is_it)
        if self._universe.copies(mask) != 1 or self._universe.copies(mask, surely=True) != 1:
            raise Untranslatable
        sizes = tuple(map(len, mat.places.values()))
        if sizes not in self._positions:
            self._positions[sizes] = Scale(dict(enumerate(at + 1 for size in sizes for at in range(size))))
        return Attribute(~mask, self._positions[sizes])

    def _lying_at(self, first: Formula, second: Formula) -> Total | None:
        """1 if a card's position is a number. Only the slots at that position need be looked at."""
        found, at = (second, first) if isinstance(first, int) else (first, second)
        if not (isinstance(found, Attribute) and found.slot < 0 and isinstance(at, int)):
            return None
        mask = ~found.slot
        scale = self._sought.setdefault(mask, Scale({face: int(bool(face & mask)) for face in self._cards}))
        slots = [slot for slot, position in found.scale.of.items() if position == at]
        return Total(0, tuple([Attribute(slot, scale) for slot in slots])) if slots else None

    def _readings(
        self, location: terms.Location, measure: Measured, locator: Locator
    ) -> tuple[Attribute, ...]:
        scale, cards = self._scale(measure), locator.mat.cards_at(locator.spots(location))
        if not cards:
            raise Untranslatable
        return tuple([Attribute(card, scale) for card in ids_in(cards)])

    def _scale(self, measure: Measured) -> Scale:
        if measure not in self._scales:
            self._scales[measure] = None
            numbers = self._measured(measure) if measure else self._matching()
            self._scales[measure] = Scale(numbers, getattr(measure, "what", "") if measure else "face")
        if not (scale := self._scales[measure]):
            raise Untranslatable
        return scale

    def _measured(self, measure: terms.Measure | terms.Related | terms.Fits) -> dict[int, int]:
        def ask(locator: Locator) -> int:
            return locator.number(measure) if isinstance(measure, terms.Measure) else holds(measure, locator)

        return {face: self._either_way_up([card], ask) for face, card in self._cards.items()}

    def _matching(self) -> dict[int, int]:
        claim = terms.Related(_FIRST, "matches", _SECOND)
        numbers: dict[int, int] = {}
        for face, card in self._cards.items():
            alike = (
                other
                for other in (*dict.fromkeys(numbers.values()), face)
                if self._either_way_up([card, self._cards[other]], lambda locator: holds(claim, locator))
            )
            if not (first := next(alike, None)):
                raise Untranslatable
            numbers[face] = first
        return numbers

    def _either_way_up(self, cards: list[Card], ask: Callable[[Locator], Result]) -> Result:
        down, up = (
            ask(self._machine.locator(State(0, Table(tuple(cards), places)), Answers()))
            for turned in (False, True)
            for places in [
                {_FIRST.name: pile_of([(0, turned)]), _SECOND.name: pile_of([(1, False)][: len(cards) - 1])}
            ]
        )
        if down != up:
            raise Untranslatable
        return down
