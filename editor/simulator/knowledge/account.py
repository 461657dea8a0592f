"""Going over a performance, line by line, with what the performer knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from editor.catalogue import Action, Catalogue
from editor.errors import SleightlineError
from editor.notation import tree
from editor.notation.edit import Path
from editor.notation.numbering import step_numbers
from editor.simulator.knowledge.doubts import Knowledge, first_knowledge
from editor.simulator.knowledge.finding import lacking
from editor.simulator.knowledge.learning import asked_of, hearing, judged, learnt, unmarked
from editor.simulator.knowledge.losing import Done
from editor.simulator.knowledge.needs import Needs
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Answer, Choice, Chooser, RoundsChoice
from editor.simulator.machine.execute import do_step, run_effect
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.machine import Machine, Outcome, State
from editor.simulator.machine.mat import Mat, Spot
from editor.simulator.machine.performance import Performance, perform
from editor.simulator.machine.primitives import PRIMITIVES, Arguments
from editor.simulator.machine.program import Instruction, Kind
from editor.simulator.machine.scope import Scope
from editor.simulator.spectators import Spectator
from editor.table import Table
from editor.turns import give_way

_SPECTATORS = 6


class Unknowable(NamedTuple):
    """A line that needs more than the performer knows. `text` has the reason and a remedy.

    It is met after `steps_done` actions of the performance that has these `answers`.
    """

    line: int
    path: Path
    text: str
    steps_done: int
    answers: dict[str, str]


def warnings_of(
    performance: Performance, catalogue: Catalogue | None = None, *, count_actions: bool = False
) -> list[Unknowable]:
    """At most one for each line. Steps are numbered as in a book, or else by the actions done."""
    found: dict[Path, Unknowable] = {}
    if not (performance.choices or first_knowledge(performance.start).doubts):
        return []  # nothing is unknown, and nothing gets lost
    answers = _answers_of(performance)
    for path, line, _, warning in _gone_over(performance, catalogue, count_actions):
        give_way()
        if warning and path not in found:
            found[path] = Unknowable(line.line, path, warning, performance.visits[path].steps_done, answers)
    return sorted(found.values())


def warnings_in(method: tree.Method, catalogue: Catalogue | None = None) -> list[Unknowable]:
    """With the example's choices, and with a few others for the lines that those do not reach."""
    found: list[Unknowable] = []
    reached: set[Path] = set()
    machine = Machine(method, catalogue)
    for number in range(_SPECTATORS):
        performance = perform(method, Spectator(number), machine=machine, watch=lambda step: None)
        if performance.visits.keys() - reached:
            found += [each for each in warnings_of(performance, catalogue) if each.path not in reached]
            reached.update(performance.visits)
        if not performance.choices or all(each.path in reached for each in machine.program.instructions):
            break
    return sorted(found)


def knowledge_before(
    performance: Performance, path: Path | None = None, catalogue: Catalogue | None = None
) -> Knowledge:
    """When that line is first reached, or else where the performance ends."""
    knowledge = first_knowledge(performance.start)
    for at, _, after, _ in _gone_over(performance, catalogue):
        if at == path:
            break
        knowledge = after
    return knowledge


def try_known(
    machine: Machine, step: tree.Step, state: State, knowledge: Knowledge, chooser: Chooser, number: str = "?"
) -> tuple[Outcome, Knowledge, str]:
    """As `Machine.try_step`, with what is known after it, and a warning unless it could be done."""
    heard = _Heard(chooser)
    action = machine.catalogue.find(step.action)
    if action.defined:
        locator, inside = machine.locator(state, heard), _Inside(knowledge, heard, number)
        locator.scope.witness = inside
        action = do_step(step, locator)
        after = state._replace(table=locator.mat.settle(), seen=tuple(locator.mat.seen))
        instruction = Instruction(Kind.LINE, step, ())
        outcome = Outcome(
            after,
            instruction,
            locator.mat.lines + 1,
            action,
            locator.mat.focus,
            None,
            locator.mat.unsimulated,
        )
        return outcome, unmarked(inside.knowledge, after.table, number), inside.warning
    outcome = machine.try_step(step, state, heard)
    after = outcome.state
    done = Done(
        step, action, machine.scope(state), state.table, after.table, after.seen, heard.choices, number
    )
    return outcome, *_taken(knowledge, done)


def _answers_of(performance: Performance) -> dict[str, str]:
    return {each.key: each.text for _, each in performance.choices}


def _taken(knowledge: Knowledge, done: Done) -> tuple[Knowledge, str]:
    knowledge, needs, warning = asked_of(knowledge, done)
    return learnt(knowledge, done, needs), warning


def _gone_over(
    performance: Performance, catalogue: Catalogue | None, count_actions: bool = False
) -> Iterator[tuple[Path, tree.Statement, Knowledge, str]]:
    """Each line, what is known after it, and its warning. A step that was kept is not done again."""
    machine, kept = Machine(performance.method, catalogue), performance.steps
    numbers = step_numbers(performance.method.body)
    answers = Answers(_answers_of(performance), forgiving=True)
    state, knowledge, done = State(0, performance.start), first_knowledge(performance.start), 0
    end = performance.end
    with suppress(SleightlineError):
        while not machine.finished(state) and (done, state.at) != (end.steps_done, end.state.at):
            instruction, warning = machine.program.instructions[state.at], ""
            line, path = instruction.statement, instruction.path
            if not isinstance(line, tree.Step):
                knowledge, warning = _reckoned(instruction, machine.scope(state), state.table, knowledge)
                state = machine.advance(state, answers).state
                yield path, line, knowledge, warning
                continue
            number, action = (
                str(done + 1) if count_actions else numbers[path],
                machine.catalogue.find(line.action),
            )
            if not action.simulated:
                return  # nobody knows where the cards are from here on
            if action.defined:
                outcome, knowledge, warning = try_known(machine, line, state, knowledge, answers, number)
                table, sights = outcome.state.table, outcome.state.seen
            else:
                first = len(answers.asked)
                if kept:
                    table, sights = kept[done].table, kept[done].sights
                    _answer_up_to(done, answers, performance)
                else:
                    _, table, _, _, sights = machine.advance(state, answers).state
                free = [it.choice for it in answers.asked[first:] if not isinstance(it.choice, RoundsChoice)]
                step = Done(line, action, machine.scope(state), state.table, table, sights, free, number)
                knowledge, warning = _taken(knowledge, step)
            state, done = State(state.at + 1, table, state.values, state.rounds, sights), done + 1
            yield path, line, knowledge, warning


def _answer_up_to(done: int, answers: Answers, performance: Performance) -> None:
    """Put to `answers` the questions of the step that follows `done` others, without doing it."""
    asked = performance.choices
    while (at := len(answers.asked)) < len(asked) and asked[at][0] == done:
        answers.choose(asked[at][1].choice)


def _reckoned(
    instruction: Instruction, scope: Scope, table: Table, knowledge: Knowledge
) -> tuple[Knowledge, str]:
    """A sum needs nothing until a step uses it, and a block only if it handles cards."""
    line = instruction.statement
    if instruction.kind is Kind.JUMP:
        return knowledge, ""
    if isinstance(line, tree.Choose | tree.Pick | tree.If | tree.RepeatUntil):
        knowledge = knowledge.clued()
    if isinstance(line, tree.Let):
        term: object = line.value
    elif isinstance(line, tree.If | tree.RepeatUntil) and _handles_cards(line, scope.catalogue):
        term = line.condition
    elif (
        isinstance(line, tree.Repeat)
        and instruction.kind is Kind.COUNT
        and _handles_cards(line, scope.catalogue)
    ):
        term = line.times
    else:
        return knowledge, ""
    needs = Needs(Locator(Mat(table, Answers()), scope), knowledge)
    needs.of(term)
    knowledge = hearing(knowledge, needs)
    if isinstance(line, tree.Let):
        owed = tuple({need: None for need in needs.needs if lacking(need, knowledge, table)})
        return replace(knowledge, owed={**knowledge.owed, (scope.depth, line.name): owed}), ""
    return judged(knowledge, needs.needs, table)


def _handles_cards(block: tree.Statement, catalogue: Catalogue) -> bool:
    actions = (catalogue.knows(line.action) for line in tree.walk((block,)) if isinstance(line, tree.Step))
    return any(action and action.primitive not in ("mark", "unmark") for action in actions)


class _Heard:
    """A chooser that keeps the questions."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser
        self.choices: list[Choice[Any]] = []

    def choose(self, choice: Choice[Answer]) -> Answer:
        self.choices.append(choice)
        return self._chooser.choose(choice)

    def again(self, name: str) -> bool:
        return self._chooser.again(name)


class _Inside:
    """An onlooker that takes a magician's own move step by step, and keeps the first warning."""

    def __init__(self, knowledge: Knowledge, heard: _Heard, number: str) -> None:
        self.knowledge, self.warning = knowledge, ""
        self._heard, self._number = heard, number

    def step(self, step: tree.Step, caller: Locator) -> Action:
        mat, scope = caller.mat, replace(caller.scope, witness=None)
        action, before = scope.catalogue.find(step.action), _lying(mat)
        done = Done(step, action, scope, before, before, (), (), self._number)
        if not action.defined:
            shown, first = len(mat.seen), len(self._heard.choices)
            do_step(step, Locator(mat, scope))
            done = replace(
                done, after=_lying(mat), sights=tuple(mat.seen[shown:]), choices=self._heard.choices[first:]
            )
        self.knowledge, warning = _taken(self.knowledge, done)
        self.warning = self.warning or warning
        return do_step(step, caller, witnessed=True) if action.defined else action

    def effect(self, action: Action, locator: Locator) -> None:
        owed = self.knowledge.owed
        run_effect(action, locator, self._reckon)
        self.knowledge = replace(self.knowledge, owed=owed)

    def _reckon(self, instruction: Instruction, locator: Locator) -> None:
        if not isinstance(instruction.statement, tree.Step):
            scope = replace(locator.scope, witness=None)
            self.knowledge, warning = _reckoned(instruction, scope, _lying(locator.mat), self.knowledge)
            self.warning = self.warning or warning

    def primitive(self, name: str, mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
        PRIMITIVES[name](mat, spots, arguments)

    def pretend(self, line: tree.Pretend, locator: Locator) -> None:
        pass


def _lying(mat: Mat) -> Table:
    return replace(mat.table, places=dict(mat.places), marks=mat.marks, spread=mat.spread)
