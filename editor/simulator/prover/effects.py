"""What an instruction does, learnt from the machine once and then used wherever it must do the same.

The prover holds no rule about cards. The machine's record of what a line depended on says how widely its
lesson holds.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, cast

from editor.errors import OverLimit, SleightlineError, Unperformable
from editor.notation import terms, tree
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.conditions import holds
from editor.simulator.machine.faces import Faces
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.machine import Machine, State
from editor.simulator.machine.program import Kind
from editor.simulator.machine.scope import Argument
from editor.simulator.machine.shuffles import ShuffleChoice
from editor.simulator.prover import formulas, impartial, needs
from editor.simulator.prover.formulas import Attribute, Formula
from editor.simulator.prover.knowledge import Facts, Sources
from editor.simulator.prover.layout import ONLY_MARKS, VEILED, WITHOUT_FACE, Layouts, Lineup, TableShape
from editor.simulator.prover.lessons import Effect, Enquiry, Halt, Lesson, Lessons, Script
from editor.simulator.prover.partitions import Universe
from editor.simulator.prover.translation import NoFaces, Translator, Untranslatable
from editor.simulator.prover.trial import Trial, Unanswered, holds_on
from editor.table import Pile, Table
from editor.table.gaffs import is_gaff
from editor.table.table import ids_in

_MOST_CARDS_REMEMBERED = 4_000_000
# Work is counted in remembered lines, so that a verdict never depends on the speed of the computer.
_WORK_OF_LEARNING = 80
_WORK_OF_AN_INNER_LINE = 15


class Situation(NamedTuple):
    shape: TableShape
    lineup: Lineup
    sources: Sources
    values: Mapping[str, Argument]
    sights: Pile
    script: Script


class _Depends(Enum):
    """What a lesson depends on. Each takes in those before it."""

    SHAPE = auto()
    MARKS = auto()
    FACINGS = auto()


def _by_marks(key: Hashable, lineup: Lineup) -> Hashable:
    return key, tuple([each & ONLY_MARKS for each in lineup])


class Effects:
    def __init__(self, machine: Machine, start: Table, *, tidy: bool) -> None:
        program = machine.program
        self.start, self.catalogue = start, machine.catalogue
        self.has_picks = impartial.has_picks(program)
        self.layouts = Layouts(start, tidy=tidy)
        self.knowledge = Facts(Universe(start))
        self.needed = needs.still_needed(program)
        self.unsimulated: tuple[str, int] | None = None  # such an action that was met, and its line
        self.hasty = False  # whether a performance is left at its first fault
        self.work = 0
        known = needs.variables(program)
        self.lessons = [
            Lessons(
                at,
                instruction,
                needs.sums_in(instruction, known),
                needs.needs_seen(instruction),
                isinstance(instruction.statement, tree.Step) and needs.SEEN in self.needed[at + 1],
            )
            for at, instruction in enumerate(program.instructions)
        ]
        self.labels = impartial.labels(program)
        self._machine, self._translator = machine, Translator(machine, self.knowledge.universe, self.labels)
        self._impartial: dict[int, bool] = {}
        self.knowledge.impartial = not (self.has_picks or any(map(is_gaff, start.marks)))
        self._remembered = 0
        self._names = {id(sum): needs.names_in(sum) for lessons in self.lessons for sum in lessons.sums}
        self._reckoner = machine.locator(State(0, Table((), {})), Answers())

    def reckon(self, sum: terms.Name | terms.Arithmetic, values: dict[str, Argument]) -> Hashable:
        """What a sum comes to, or the numbers in it if only the machine can say what happens."""
        if isinstance(sum, terms.Name):
            return values.get(sum.name)
        names = self._names[id(sum)]
        if all(type(values.get(name)) is int for name in names):
            self.work += 3
            self._reckoner.scope.values = values
            try:
                return self._reckoner.number(sum)
            except SleightlineError:
                pass
        return tuple(map(values.get, names))

    def sighted(self, lessons: Lessons, key: Hashable, here: Situation) -> Lesson:
        """The lesson where `lessons.blind` has none under `key`."""
        self.work += 1 + len(here.lineup) // 16
        if lessons.marked and (known := lessons.marked.get(_by_marks(key, here.lineup))):
            return known
        view = (key, tuple([each & WITHOUT_FACE for each in here.lineup]), lessons.needs_seen and here.sights)
        if known := lessons.sighted.get(view):
            return known
        lessons.reached = True
        lesson, depends = self._translated(lessons, here) or self._tried(lessons, here, ())
        if isinstance(lesson, Enquiry) and not lessons.reads_faces:
            lessons.reads_faces = True
            lesson, depends = self._translated(lessons, here) or (lesson, depends)
        self._remembered += 3 * len(here.lineup) + 40
        if self._remembered > _MOST_CARDS_REMEMBERED:
            self._remembered = 0
            for each in self.lessons:
                each.blind.clear()
                each.marked.clear()
                each.sighted.clear()
        if depends is _Depends.SHAPE:
            lessons.blind[key] = lesson
        elif depends is _Depends.MARKS:
            lessons.marked[_by_marks(key, here.lineup)] = lesson
        else:
            lessons.sighted[view] = lesson
        return lesson

    def following(self, lessons: Lessons, ask: Enquiry, index: int, here: Situation) -> Lesson:
        """Learn what comes of that answer."""
        if ask.formula is None:
            lesson = self._tried(lessons, here, (*ask.told, index))[0]
        else:
            told = index if ask.slot < 0 else (part := ask.partition.parts[index]) & -part
            lesson = self._reading(lessons, formulas.told(ask.formula, ask.slot, told))
        ask.follows[index] = lesson
        return lesson

    def _locator(
        self, lessons: Lessons, here: Situation, table: Table, faces: Faces
    ) -> tuple[State, Locator]:
        seen = self.layouts.seen(here.lineup, here.sights) if lessons.needs_seen else ()
        state = State(lessons.at, table, tuple(here.values.items()), (), seen)
        chooser = faces if isinstance(faces, Trial) else Answers()
        locator = self._machine.locator(state, chooser, faces)
        if not lessons.needs_seen:
            locator.mat.seen = cast(list[int], VEILED)
        self.work += _WORK_OF_LEARNING + 2 * len(here.lineup)
        return state, locator

    def _translated(self, lessons: Lessons, here: Situation) -> tuple[Lesson, _Depends] | None:
        term = needs.sole_term(lessons.instruction)
        if not (lessons.reads_faces and term) or here.script or any(map(is_gaff, here.shape.marks)):
            return None
        table = self.layouts.table(here.shape, here.lineup)
        locator = self._locator(lessons, here, table, NoFaces(table.cards))[1]
        try:
            formula = self._translator.translate(term, locator)
        except Untranslatable:
            return None
        record = locator.mat.record
        if record.layout:
            self.layouts.order_may_matter()
        if record.choices:
            return None
        lesson = self._reading(lessons, formula)
        if isinstance(lesson, Enquiry):
            compared, line = self._translator.compared, lessons.instruction.statement
            fair = all(scale and scale.what in {"face", *impartial.QUALITIES} for scale in compared)
            fair = fair and bool(compared) and not self._translator.labelled
            if isinstance(line, tree.Let) and line.name in self.labels and isinstance(formula, Attribute):
                compared = {formula.scale}
            compares = compared.pop() if len(compared) == 1 else None
            first = replace(lesson, compares=compares, impartial=fair)
            lesson = lessons.formulas.setdefault((formula, compares, fair), first)
        return lesson, _Depends.SHAPE if len(record) == len(record.reads) else _Depends.FACINGS

    def _reading(self, lessons: Lessons, formula: Formula) -> Lesson:
        if isinstance(formula, int):
            return self._result(lessons, formula)
        if known := lessons.formulas.get(formula):
            return known
        universe, readings = self.knowledge.universe, list(formulas.readings_in(formula))
        slot = min(reading.slot for reading in readings)
        if slot < 0:
            self.work += 100
            partition = universe.partition([~slot, universe.everything & slot])
            return lessons.formulas.setdefault(formula, Enquiry(slot, partition, (), formula))
        scales = {scale for at, scale in readings if at == slot}
        alike: dict[Hashable, int] = {}
        for face in universe.cards:
            numbers = tuple([scale.of[face] for scale in scales])
            alike[numbers] = alike.get(numbers, 0) | face
        parts: dict[Formula, int] = {}
        for mask in alike.values():
            left = formulas.told(formula, slot, mask & -mask)
            parts[left] = parts.get(left, 0) | mask
        self.work += 100 + len(alike) * (10 + 3 * len(readings))
        ask = Enquiry(slot, universe.partition(parts.values()), (), formula)
        lessons.formulas[formula] = ask
        return ask

    @staticmethod
    def _result(lessons: Lessons, result: int) -> Lesson:
        """What an instruction does once its sole term comes to this."""
        at, instruction = lessons.at, lessons.instruction
        match instruction.statement:
            case tree.Let(name):
                return Effect(at + 1, 1, sets=(name, result))
            case tree.Expect():
                return Effect(at + 1, 1, broken=not result)
            case tree.Require():
                return Effect(at + 1, 1) if result else Halt()
        return Effect(instruction.target if result == (instruction.kind is Kind.UNTIL) else at + 1, 1)

    def _tried(self, lessons: Lessons, here: Situation, told: Script) -> tuple[Lesson, _Depends]:
        """Have the machine do it."""
        table, line = self.layouts.table(here.shape, here.lineup), lessons.instruction.statement
        # A wrong guess could send an action's own loop round for ever.
        guess = not isinstance(line, tree.Step) or bool(self._machine.catalogue.find(line.action).primitive)
        trial = Trial(table, here.lineup, here.sources, self.knowledge, here.script, told, guess)
        state, locator = self._locator(lessons, here, table, trial)
        mat = trial.mat = locator.mat
        lesson: Lesson
        stop = None
        try:
            lesson = self._carry_out(lessons, here.lineup, state, locator)
        except Unanswered as unanswered:
            stop = unanswered
            lesson = Halt(stop.choice, trial.told) if stop.choice else trial.asks.pop()
        except Unperformable as error:
            lesson = Halt(over_limit=isinstance(error, OverLimit))
        except SleightlineError as error:
            error.line = line.line
            lesson = Halt(slip=error)
        if mat.record.layout:
            self.layouts.order_may_matter()
        blind = len(mat.record) == mat.record.choices and here.shape.square
        if mat.unsimulated:
            lesson = Halt(unsimulated=mat.unsimulated)
        elif stop and isinstance(stop.choice, ShuffleChoice):
            cards = stop.choice.cards
            held = holds_on(cards, mat, stop.held, blind=blind, shows=lessons.shows)
            lesson = Halt(stop.choice, trial.told, ids_in(cards), held)
        for ask in reversed(trial.asks):
            ask.follows[trial.told[len(ask.told)]] = lesson
            lesson = ask
        if isinstance(lesson, Enquiry) and not told:
            if lessons.at not in self._impartial:
                own = needs.own_parts(lessons.instruction)
                self._impartial[lessons.at] = impartial.names_no_face(own, self._machine.catalogue)
            lesson.impartial = self._impartial[lessons.at]
        trial.mat = None
        self.work += _WORK_OF_AN_INNER_LINE * (mat.lines + mat.effect_lines) + 8 * len(mat.record.reads)
        self.work += 25 * len(trial.asks)
        if blind:
            return lesson, _Depends.SHAPE
        # Making a gaff, such as a signature, may go by which side of the card is up.
        stays_square = (
            here.shape.square and isinstance(lesson, Effect) and lesson.shape and lesson.shape.square
        )
        by_marks = stays_square and len(mat.record) == len(mat.record.marks) and not lessons.needs_seen
        return lesson, _Depends.MARKS if by_marks else _Depends.FACINGS

    def _carry_out(self, lessons: Lessons, lineup: Lineup, state: State, locator: Locator) -> Lesson:
        line = lessons.instruction.statement
        if isinstance(line, tree.Expect | tree.Require):
            # The machine would go on to name the cards of a false one, and so read their faces.
            return self._result(
                lessons, holds(line.claim if isinstance(line, tree.Expect) else line.condition, locator)
            )
        outcome = self._machine.carry_out(state, locator)
        after, layouts = outcome.state, self.layouts
        if isinstance(line, tree.Step):
            table = layouts.in_order(after.table)
            sights = layouts.sights(table, after.seen) if lessons.shows else None
            rearrange = layouts.rearrangement(lineup, table)
            return Effect(after.at, outcome.lines, layouts.shape(table), rearrange, sights)
        if isinstance(line, tree.Naming):
            return Effect(after.at, 1, sets=(line.name, locator.scope.values[line.name]))
        opened = after.rounds[0] if lessons.instruction.kind is Kind.COUNT else None
        return Effect(after.at, outcome.lines, rounds=opened)
