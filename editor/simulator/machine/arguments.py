"""Giving an action its parameters: from the step, or from their defaults."""

import re
from collections.abc import Sequence
from dataclasses import replace

from editor.catalogue import Action
from editor.errors import Unperformable, Unreadable, quoted, suggestion
from editor.notation import terms, tree
from editor.simulator.machine.choices import NumberChoice
from editor.simulator.machine.conditions import holds
from editor.simulator.machine.destinations import openings_at
from editor.simulator.machine.gaffed import slipped
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import Absent, Mat, Spot, Window
from editor.simulator.machine.scope import Argument, Cards, Held, MarkName, Places, Scope
from editor.table.cards import count_cards

_SYNONYMS = {"true": "yes", "false": "no", "y": "yes", "n": "no"}


def hold(mat: Mat, spots: Sequence[Spot]) -> Held:
    return tuple(Window(spot.place) if spot.whole else mat.ids([spot]) for spot in spots)


def free_number(locator: Locator, name: str, low: terms.Expression, high: terms.Expression) -> int:
    choice = NumberChoice(name, locator.number(low), locator.number(high))
    if choice.size < 1:
        raise Absent(f"There is no number from {choice.low} to {choice.high} to choose for {name}.")
    return locator.mat.ask(choice)


def bind(action: Action, step: tree.Step, caller: Locator, inner: Scope, spots: Sequence[Spot]) -> None:
    """Put each parameter's value into `inner`, in order, so that a default may use those before it."""
    given = dict(step.arguments)
    names = [parameter.name for parameter in action.parameters]
    if step.counted and "shown" in names:
        given.setdefault("shown", terms.Number(step.counted[1]))
    for key in given:
        if key not in names:
            raise no_such_parameter(action, key)
    # A default's places and marks are the caller's: `[table]` is the table that the method can see.
    own = Locator(caller.mat, replace(inner, private=False))
    for parameter in action.parameters:
        if parameter.name in given:
            value = _argument(action, parameter, given[parameter.name], caller, spots)
            if isinstance(given[parameter.name], terms.About) and isinstance(value, int):
                most = len(caller.mat.cards_at(spots)) - 1
                value = _as_cut(action, parameter, value, range(1, most + 1), caller.mat, spots)
        else:
            value = _default(action, parameter, own, spots)
        if parameter.bounds and isinstance(value, int):
            low, high = (own.number(bound) for bound in parameter.bounds)
            if not low <= value <= high:
                raise _out_of_bounds(action, parameter, value, range(low, high + 1), spots)
        inner.values[parameter.name] = value
        for word in parameter.words:
            inner.values.setdefault(word, word)
    for name in () if caller.scope.private else given:
        if (proviso := action.provisos.get(name)) and not holds(proviso.condition, own):
            raise Unreadable(f"{action.name} would ignore {quoted(name)} here. {proviso.reason}")


def _out_of_bounds(
    action: Action, parameter: tree.Parameter, value: int, allowed: range, spots: Sequence[Spot]
) -> Unperformable:
    having = (
        f"{len(spots)} piles" if len(spots) > 1 else count_cards(sum(len(spot.indexes) for spot in spots))
    )
    if not allowed:
        return Unperformable(f"{action.name} cannot be done with only {having}.")
    label = re.split("[,;:]", parameter.note)[0]
    small, first = label[:1].lower() + label[1:], label.partition(" ")[0]
    if action.defined or not label:
        what = quoted(label or parameter.name)
    elif first in ("The", "Its", "Where", "Who"):
        what = small
    else:
        what = f"the {small}" if first == "Position" else f"the number of {small}"
    must = f"must be {allowed[0]}" if len(allowed) == 1 else f"must be from {allowed[0]} to {allowed[-1]}"
    return Unperformable(
        f"{action.name} cannot be done like that. With {having}, {what} {must}, not {value}."
    )


def _default(action: Action, parameter: tree.Parameter, own: Locator, spots: Sequence[Spot]) -> Argument:
    cause = ""
    for default in parameter.defaults:
        try:
            if isinstance(default, tree.Free):
                low, high = _on_offer(action, parameter.name, default, own)
                number = free_number(own, parameter.name, low, high)
                if not (action.cuts and own.mat.marks):
                    return number
                allowed = range(own.number(low), own.number(high) + 1)
                return _as_cut(action, parameter, number, allowed, own.mat, spots)
            if isinstance(default, terms.Name) and parameter.kind == "number":
                _require_mark(default.name, own)
            value = _argument(action, parameter, default, own, spots)
            if value != Cards(()):
                return value
        except Unperformable as error:
            if not (isinstance(error, Absent) or parameter.optional) and default is parameter.defaults[-1]:
                raise
            cause = f" {error.message}"
    if parameter.optional:
        return Cards(()) if parameter.kind in ("place", "places", "cards") else None
    raise Unperformable(missing(action, parameter) + cause)


def _on_offer(
    action: Action, name: str, free: tree.Free, own: Locator
) -> tuple[terms.Expression, terms.Expression]:
    """The bounds of a free choice, without the numbers at either end that the action does not offer."""
    if name not in action.offered:
        return free.low, free.high

    def is_offered(number: int) -> bool:
        own.scope.values[name] = number
        return holds(action.offered[name].condition, own)

    low, high = own.number(free.low), own.number(free.high)
    while low <= high and not is_offered(low):
        low += 1
    while low <= high and not is_offered(high):
        high -= 1
    return terms.Number(low), terms.Number(high)


def _as_cut(
    action: Action, parameter: tree.Parameter, number: int, allowed: range, mat: Mat, spots: Sequence[Spot]
) -> int:
    """What a free number comes to, if it says where the pile is cut."""
    if action.cuts == f"{parameter.name} from bottom":
        size = len(mat.cards_at(spots))
        return size - slipped(
            mat, spots, size - number, range(size - allowed.stop + 1, size - allowed.start + 1)
        )
    return slipped(mat, spots, number, allowed) if action.cuts == parameter.name else number


def _require_mark(name: str, own: Locator) -> None:
    """A default such as `selection` names a mark that a method need not have."""
    if name not in own.scope.values and name not in ("all", "half") and not own.mat.marked(name):
        raise Absent(f"There is no {name}.")


def _argument(
    action: Action, parameter: tree.Parameter, value: terms.Value, locator: Locator, spots: Sequence[Spot]
) -> Argument:
    name = value.name if isinstance(value, terms.Name) else None
    if parameter.kind == "number" and isinstance(value, terms.Expression):
        return locator.number(value, spots)
    if parameter.kind == "word" and name:
        passed = locator.scope.values.get(name)
        if word := word_for(parameter, passed if isinstance(passed, str) else name):
            return word
    if parameter.kind == "mark" and name:
        return MarkName(locator.scope.full_name(name))
    location = terms.Named(name) if name else value
    if isinstance(location, terms.Location):
        if parameter.kind == "cards":
            return Cards(hold(locator.mat, locator.spots(location)))
        if parameter.kind in ("place", "places"):
            openings = tuple(openings_at(locator, location))
            if len(openings) == 1 or (openings and parameter.kind == "places"):
                return Places(openings)
            if not openings and parameter.optional:
                return Cards(())
            raise Unperformable(wrong_kind(action, parameter, value).message)
    raise wrong_kind(action, parameter, value)


def word_for(parameter: tree.Parameter, typed: str) -> str | None:
    return next((word for word in (typed, _SYNONYMS.get(typed)) if word in parameter.words), None)


def labelled(parameter: tree.Parameter) -> str:
    label = f" ({parameter.note[0].lower()}{parameter.note[1:]})" if parameter.note else ""
    return quoted(parameter.name) + label


def missing(action: Action, parameter: tree.Parameter) -> str:
    return f"{action.name} needs {labelled(parameter)}."


def no_such_parameter(action: Action, key: str) -> Unreadable:
    names = [parameter.name for parameter in action.parameters]
    hint = suggestion(key, names) or (f" It has: {', '.join(names)}." if names else " It has none.")
    return Unreadable(f"{action.name} has no parameter {quoted(key)}.{hint}")


def wrong_kind(action: Action, parameter: tree.Parameter, value: terms.Value) -> Unreadable:
    expected = {
        "number": "a number",
        "word": " or ".join(parameter.words),
        "mark": "a name",
        "place": "one place, such as [table]",
    }.get(parameter.kind, "a location, such as [left, right]")
    return Unreadable(
        f"In {action.name}, {parameter.name} must be {expected}, not {terms.write_value(value)}."
    )
