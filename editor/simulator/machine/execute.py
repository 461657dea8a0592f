"""Carrying out one instruction. A method and an action's effect run the same way."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from editor import limits
from editor.catalogue import Action, Catalogue
from editor.errors import OpenGap, OverLimit, Unperformable, Unreadable
from editor.notation import terms, tree
from editor.notation.walking import parts
from editor.simulator.machine import wording
from editor.simulator.machine.arguments import bind, free_number, hold
from editor.simulator.machine.conditions import holds, instead
from editor.simulator.machine.locate import Locator, holding, nothing_at
from editor.simulator.machine.mat import PRIVATE, Absent, Mat, Spot, Window, spoken
from editor.simulator.machine.memory import MEMORY
from editor.simulator.machine.picks import pick
from editor.simulator.machine.primitives import PRIMITIVES, TOGETHER, Arguments, choose_card
from editor.simulator.machine.program import Instruction, Kind, Program, lay_out
from editor.simulator.machine.scope import Cards, Scope
from editor.table.cards import count_cards
from editor.table.table import BREAK

# Room for the catalogue's own actions beneath the deepest that a method may define.
_DEEPEST = limits.NESTING + 10
TOO_LONG = f"The performance goes past {limits.LINES_EXECUTED:,} lines. Does a repeat never end?"


class Unmet(Unperformable):
    """A `require` that gave its own reason, which needs no more said about it."""


Rounds = tuple[int, ...]  # those left of each open `repeat N`


def execute(program: Program, at: int, rounds: Rounds, locator: Locator) -> tuple[int, Rounds]:
    """Carry out instruction `at`, and say which is next."""
    instruction = program.instructions[at]
    kind, line = instruction.kind, instruction.statement
    if kind is Kind.JUMP:
        return instruction.target, rounds
    if kind is Kind.ROUND:
        return count_round(instruction, at, rounds)
    if kind is Kind.AGAIN:
        if not locator.mat.again(instruction.name):
            return instruction.target, rounds
    elif isinstance(line, tree.If | tree.RepeatUntil):
        if holds(line.condition, locator) == (kind is Kind.UNTIL):
            return instruction.target, rounds
    elif isinstance(line, tree.Repeat) and line.times:
        rounds = (*rounds, locator.number(line.times))
        if rounds[-1] < 0:
            raise Unperformable(f"Nothing can be repeated {rounds[-1]} times.")
    else:
        _line(line, locator)
    return at + 1, rounds


def count_round(instruction: Instruction, at: int, rounds: Rounds) -> tuple[int, Rounds]:
    if rounds[-1]:
        return at + 1, (*rounds[:-1], rounds[-1] - 1)
    return instruction.target, rounds[:-1]


def _line(line: tree.Statement, locator: Locator) -> None:
    match line:
        case tree.Step():
            do_step(line, locator)
        case tree.Pretend() if locator.scope.witness:
            locator.scope.witness.pretend(line, locator)
        case tree.Let(name, value):
            locator.scope.values[name] = locator.value(value)
        case tree.Choose(name, low, high):
            locator.scope.values[name] = free_number(locator, name, low, high)
        case tree.Pick(name):
            locator.scope.values[name] = pick(line, locator.mat, locator.scope)
        case tree.Require(condition, reason) if reason:
            if not holds(condition, locator):
                raise Unmet(reason)
        case tree.Require(condition) | tree.Expect(condition):
            if not holds(condition, locator):
                raise Unperformable(
                    f"It is required that {wording.claim(condition)}, but {instead(condition, locator)}."
                )
        case tree.Gap():
            raise OpenGap
        case tree.Garbled(_, problem):
            raise Unreadable(problem)


def do_step(step: tree.Step, caller: Locator, *, witnessed: bool = False) -> Action:
    if caller.scope.witness and not witnessed:
        return caller.scope.witness.step(step, caller)
    mat = caller.mat
    action = caller.scope.catalogue.find(step.action)
    spots = caller.spots(step.location)
    if not spots and step.location and not caller.scope.private:
        raise Absent(nothing_at(step.location))
    if action.picks:
        spots = [_pick(action, caller, spot) if spot.whole else spot for spot in spots]
        # One shuffle controls several cards; a shuffle for each would lose the one before.
        if len(spots) > 1 and action.most is None:
            spots = mat.find(mat.ids(spots))
    if not caller.scope.depth:
        mat.focus = mat.cards_at(spots)
        if len(mat.focus) > limits.CARDS:
            raise Unperformable("The location names the same card twice.")
    shown, asked = len(mat.seen), mat.record.choices
    at_risk = _breaks_shuffled(action, caller, spots) if BREAK in mat.marks else None
    if not action.simulated:
        mat.pass_over(action.name)
    elif action.primitive in TOGETHER or len(spots) == 1:
        _act(action, step, caller, spots)
    else:
        # Each part is found afresh, since working on the one before may have shifted it.
        mat.held.append(held := hold(mat, spots))
        for part in held:
            for spot in [mat.inside(part)] if isinstance(part, Window) else mat.find(part):
                _act(action, step, caller, [spot])
        mat.held.pop()
    if at_risk and mat.record.choices > asked:
        mat.set_mark(BREAK, mat.marks.get(BREAK, at_risk) - at_risk)
    if (
        step.counted
        and action.simulated
        and action.counts
        and len(mat.seen) - shown != step.counted[1] * len(spots)
    ):
        raise Unperformable(f"{action.name} shows {len(mat.seen) - shown} cards here, not {step.counted[1]}.")
    if len(mat.seen) > limits.CARDS_SHOWN:
        raise OverLimit(f"One step may show at most {limits.CARDS_SHOWN:,} cards.")
    if len(mat.places) + len(mat.marks) > limits.PILES_AND_MARKS:
        raise OverLimit(f"A method may have at most {limits.PILES_AND_MARKS} piles and marks.")
    if step.secretly:
        del mat.seen[shown:]
    return action


def _breaks_shuffled(action: Action, caller: Locator, spots: Sequence[Spot]) -> frozenset[int]:
    """Inside a magician's own move, whose breaks would otherwise last until it is over."""
    if not caller.scope.depth or caller.scope.private or action.family.id != "honest-shuffle":
        return frozenset()
    return caller.mat.marks[BREAK] & caller.mat.ids(spots)


def _pick(action: Action, caller: Locator, pile: Spot) -> Spot:
    """The card that an action means when its step names only the pile."""
    mat = caller.mat
    if len(pile.indexes) <= 1:
        return pile
    window = Cards((Window(pile.place),))
    scope = Scope(caller.scope.catalogue, Window(pile.place), {"cards": window, "pile": window}, depth=1)
    for location, is_free in action.picked:
        if (
            isinstance(location, terms.Named)
            and location.name not in scope.values
            and not mat.marked(location.name)
        ):
            continue
        try:
            here = [
                spot
                for spot in Locator(mat, scope).spots(location)
                if spot.place == pile.place and spot.indexes
            ]
        except Absent:
            continue
        if here and is_free:
            return mat.find(frozenset({choose_card(mat, here, "card")}))[0]
        if here:
            return Spot(pile.place, here[0].indexes)
    raise Unperformable(
        f"{action.name} needs to know which card: give its location, such as [card 5 of deck]."
    )


def _act(action: Action, step: tree.Step, caller: Locator, spots: Sequence[Spot]) -> None:
    mat, outer = caller.mat, caller.scope
    _check_size(action, step, spots)
    if mat.spread and not action.keeps_spread and not outer.private:
        mat.spread -= mat.ids([mat.whole(spot.place) for spot in spots])
    if action.primitive and not action.parameters:
        _primitive(action, caller, spots, {})
        return
    if outer.depth >= (limits.NESTING if action.defined else _DEEPEST):
        raise OverLimit(f"Actions may be nested only {limits.NESTING} deep. Does {action.name} use itself?")

    catalogue = outer.catalogue if action.defined else outer.catalogue.public
    inner = Scope(catalogue, None, {}, outer.promised, depth=outer.depth + 1, private=not action.defined)
    inner.unavailable = outer.unavailable
    if action.primitive:
        inner.values["cards"] = Cards(hold(mat, spots))
        bind(action, step, caller, inner, spots)
        _primitive(action, caller, spots, inner.values)
        return

    window = inner.home = mat.window_on(spots[0])
    inner.values |= {
        "cards": Cards((window,)),
        "pile": Cards((Window(window.place),)),
        "it": Cards((mat.ids(spots),)),
    }
    bind(action, step, caller, inner, spots)
    if outer.witness:
        inner.witness = outer.witness
        outer.witness.effect(action, Locator(mat, inner))
        return
    situation = None if action.defined else MEMORY.situation(mat, action, window, inner.values)
    if situation is None:
        run_effect(action, Locator(mat, inner))
        return
    key, places = situation
    if known := MEMORY.recall(key):
        known.apply(mat, places)
        return
    before, recorded, shown = dict(mat.places), len(mat.record), len(mat.seen)
    run_effect(action, Locator(mat, inner))
    if len(mat.record) == recorded:
        MEMORY.keep(key, places, before, mat.places, mat.seen[shown:])


def _primitive(action: Action, caller: Locator, spots: Sequence[Spot], arguments: Arguments) -> None:
    if caller.scope.witness:
        caller.scope.witness.primitive(action.primitive, caller.mat, spots, arguments)
    else:
        PRIMITIVES[action.primitive](caller.mat, spots, arguments)


def _check_size(action: Action, step: tree.Step, spots: Sequence[Spot]) -> None:
    size = sum(len(spot.indexes) for spot in spots)
    least, most = action.least, action.most
    name = action.name
    if step.counted:
        least = max(least, step.counted[0])
        most, name = step.counted[0], "{} ({} as {})".format(name, *step.counted)
    if size >= least and (most is None or size <= most):
        return
    if size < least:
        have = holding(spots[0]) if len(spots) == 1 else f"there are {count_cards(size)}"
        raise Unperformable(
            f"{name} needs {'' if least == most else 'at least '}{count_cards(least)}, but {have}."
        )
    limit = f"{'exactly' if least == most else 'at most'} {count_cards(most or 0)}"
    some = count_cards(most or 0).removeprefix("1 ")
    raise Unperformable(f"{name} is done with {limit}, not {size}. Say which, such as the top {some}.")


@lru_cache(maxsize=2048)
def _effect_of(action: Action, catalogue: Catalogue) -> Program:
    return lay_out(action.body, catalogue, "times")


@lru_cache(maxsize=2048)
def _forgets_it(action: Action) -> bool:
    """Whether a catalogue effect never asks for the very cards that were located, so may lose them."""
    names = (part.name for part in parts(action.body) if isinstance(part, terms.Named | terms.Name))
    return not action.defined and "it" not in names


def run_effect(
    action: Action, locator: Locator, before_each: Callable[[Instruction, Locator], None] | None = None
) -> None:
    mat, scope = locator.mat, locator.scope
    program = _effect_of(action, scope.catalogue)
    scope.promised |= program.promised
    at = 0
    rounds: Rounds = ()
    mat.held.append(scope.values | {"it": None} if _forgets_it(action) else scope.values)
    try:
        while at < len(program.instructions):
            if action.defined:
                mat.lines += program.instructions[at].kind not in (Kind.JUMP, Kind.COUNT)
            else:
                mat.effect_lines += 1
            if max(mat.lines, mat.effect_lines) > limits.LINES_EXECUTED:
                raise OverLimit(TOO_LONG)
            if before_each:
                before_each(program.instructions[at], locator)
            at, rounds = execute(program, at, rounds, locator)
        _clear_away(mat, f"{PRIVATE}{scope.depth}{PRIVATE}")
        mat.held.pop()
    except (OverLimit, Unmet):
        raise
    except Unperformable as error:
        if scope.depth > 1:
            raise
        raise Unperformable(f"{action.name} cannot be done here. {error.message}") from None


def _clear_away(mat: Mat, prefix: str) -> None:
    for place in [place for place in mat.places if place.startswith(prefix)]:
        if mat.places.pop(place):
            raise Unperformable(f"It leaves cards in its own {spoken(place)}.")
    if any(name.startswith(prefix) for name in mat.marks):
        mat.marks = {name: ids for name, ids in mat.marks.items() if not name.startswith(prefix)}
