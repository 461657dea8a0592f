"""Running a performance on from one fork to the next."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from editor import limits
from editor.notation import tree
from editor.simulator.machine.memory import Picking
from editor.simulator.machine.program import Kind
from editor.simulator.machine.scope import Argument
from editor.simulator.prover.effects import Effects, Situation
from editor.simulator.prover.knowledge import KNOWN, Fact, Sources
from editor.simulator.prover.layout import FACE_SHIFT, Lineup, Resting, TableShape, laid_end_to_end
from editor.simulator.prover.lessons import Effect, Enquiry, Halt, Lesson, Lessons, Script
from editor.simulator.prover.urn import Urn, bits
from editor.table import Pile
from editor.table.table import ids_in


class Trouble(Enum):
    CLAIM = auto()
    STEP = auto()
    ENDLESS = auto()
    LIMIT = auto()


class Fault(NamedTuple):
    """The first thing to go wrong in a performance, at the instruction `at`."""

    at: int
    trouble: Trouble


class Underway(NamedTuple):
    """A performance under way. It goes on after a false claim, with the `fault` and the `broken` claims.

    Within an instruction it has a `script`, and may `resume` from a lesson.
    """

    at: int
    shape: TableShape
    lineup: Lineup
    sources: Sources
    values: dict[str, Argument]
    rounds: tuple[int, ...] = ()
    sights: Pile = ()
    fault: Fault | None = None
    broken: frozenset[int] = frozenset()
    lines: int = 0
    script: Script = ()
    resume: Enquiry | None = None


class Fork(NamedTuple):
    """A choice that is due, or a face that must be decided."""

    moment: Underway
    open: Halt | Enquiry


class Finish(NamedTuple):
    """How a performance ends. One that stops early, or meets an unsimulated action, has no `restings`."""

    fault: Fault | None
    broken: frozenset[int] = frozenset()
    restings: tuple[Resting, ...] = ()
    over_limit: bool = False


def opening(effects: Effects) -> Underway:
    """Each deck of unspecified cards is an urn."""
    start, knowledge = effects.start, effects.knowledge
    universe, urns = knowledge.universe, []
    facts = [Fact(KNOWN, mask) for mask in universe.masks]
    for source, ids in enumerate(universe.decks.values()):
        masks = [universe.masks[id] for id in ids]
        urns.append(Urn.of(dict.fromkeys(bits(universe.faces_of_deck(ids)), 1), masks))
        knowledge.tell_apart(urns[-1].masks())
        for id in ids:
            facts[id] = Fact(source, universe.masks[id])
    slots = zip(effects.layouts.faceless(start), ids_in(laid_end_to_end(start)), strict=True)
    lineup = tuple([knowledge.knowing(card, facts[id]) for card, id in slots])
    return Underway(0, effects.layouts.shape(start), lineup, tuple(urns), {})


def run_on(
    effects: Effects, moment: Underway, watch: Callable[[Picking], None] | None = None
) -> Fork | Finish:
    """A proof spends its time here. `watch` is told of each rearrangement."""
    at, shape, lineup, sources, values, rounds, sights, fault, broken, lines, script, resume = moment
    every, reckon, most_lines = effects.lessons, effects.reckon, limits.LINES_EXECUTED
    end, jump, next_round, until = len(every), Kind.JUMP, Kind.ROUND, Kind.UNTIL
    landmark, laps = None, 0
    key: Hashable
    lesson: Lesson | None
    try:
        while at < end:
            lessons = every[at]
            instruction = lessons.instruction
            kind = instruction.kind
            if kind is jump:
                at = instruction.target
                continue
            if lines >= most_lines:
                return Finish(fault or Fault(at, Trouble.LIMIT), broken, over_limit=True)
            if kind is next_round:
                lines += 1
                if rounds[-1]:
                    at, rounds = at + 1, (*rounds[:-1], rounds[-1] - 1)
                else:
                    at, rounds = instruction.target, rounds[:-1]
                continue
            if kind is until and not (resume or script):
                # Brent's test: a loop that never ends comes back to a landmark set at some power of two.
                now = (at, shape, lineup, values, rounds, sights)
                if now == landmark:
                    return Finish(fault or Fault(at, Trouble.ENDLESS), broken)
                laps += 1
                landmark = landmark if laps & (laps - 1) else now
            if lessons.sums or script:
                numbers = [reckon(each, values) for each in lessons.sums]
                line = instruction.statement
                if type(line) is tree.Let and lessons.sums[:1] == (line.value,) and type(numbers[0]) is int:
                    at, lines, values = at + 1, lines + 1, values | {line.name: numbers[0]}
                    continue
                key = (shape, script, *numbers)
            else:
                key = shape
            lesson = (
                resume
                or lessons.blind.get(key)
                or effects.sighted(lessons, key, Situation(shape, lineup, sources, values, sights, script))
            )
            if not isinstance(lesson, Effect):
                if isinstance(lesson, Enquiry):
                    here = Situation(shape, lineup, sources, values, sights, script)
                    lesson, lineup, resume = _read(effects, lessons, lesson, here, fresh=not resume)
                if not isinstance(lesson, Effect):
                    script += lesson.told if isinstance(lesson, Halt) else ()
                    so_far = Underway(
                        at,
                        shape,
                        lineup,
                        sources,
                        values,
                        rounds,
                        sights,
                        fault,
                        broken,
                        lines,
                        script,
                        resume,
                    )
                    if isinstance(lesson, Enquiry) or lesson.choice:
                        return Fork(so_far, lesson)
                    return _stopped(effects, so_far, lesson)
            at, executed, reshaped, rearrange, shown, sets, opened, false = lesson
            lines, script = lines + executed, ()
            if reshaped:
                shape, sights = reshaped, shown or ()
                if rearrange:
                    lineup = rearrange(lineup)
                    if sources and effects.knowledge.fleeting:
                        lineup = effects.knowledge.after_moving(lineup)
                    if watch:
                        watch(rearrange)
            elif sets:
                values = values | {sets[0]: sets[1]}
            elif opened is not None:
                rounds = (*rounds, opened)
            elif false:
                fault, broken = fault or Fault(at - 1, Trouble.CLAIM), broken | {at - 1}
                if effects.hasty:
                    return Finish(fault)
        if lines > most_lines:
            return Finish(fault or Fault(end - 1, Trouble.LIMIT), broken, over_limit=True)
        return Finish(fault, broken, tuple(effects.layouts.restings(shape, lineup)))
    finally:
        effects.work += 5 + (lines - moment.lines) * (1 + len(lineup) // 100)


def _read(
    effects: Effects, lessons: Lessons, first: Enquiry, here: Situation, *, fresh: bool
) -> tuple[Lesson, Lineup, Enquiry | None]:
    """Answer what is asked of faces, as far as they are known. If not far enough, say where to resume."""
    knowledge, lineup, sources = effects.knowledge, here.lineup, here.sources
    forgets = knowledge.forgets(sources)
    if (knowledge.symmetric or knowledge.impartial) and fresh and not knowledge.exact:
        knowledge.check_symmetry(first.compares, first.impartial)
    if forgets and fresh:
        lineup = knowledge.older(lineup)
    lesson: Lesson = first
    slots: list[int] = []
    sought = None
    while type(lesson) is Enquiry:
        if lesson.slot < 0:
            slot, is_there = _sought(effects, lesson, lineup, sources, lessons.at)
            if not is_there:
                sought = Enquiry(slot, lesson.partition)
                break
            lesson = lesson.follows.get(slot) or effects.following(lessons, lesson, slot, here)
            continue
        card = lineup[lesson.slot]
        index = lesson.partition.settled.get(card >> FACE_SHIFT)
        if index is None:
            index = knowledge.settle(lesson.partition, card, sources, lessons.at)
        if index is None:
            if knowledge.symmetric and first.compares:
                # The later asks name faces, so only from the first can symmetric moments be seen to be so.
                return lesson, lineup, first
            break
        slots.append(lesson.slot)
        lesson = lesson.follows.get(index) or effects.following(lessons, lesson, index, here)
    effects.work += 3 + len(slots) * (3 if sources else 1)
    resume, lesson = lesson if isinstance(lesson, Enquiry) else None, sought or lesson
    if forgets:
        # The card that is still being asked about must not be forgotten yet.
        waiting = lesson.slot if isinstance(lesson, Enquiry) else None
        lineup = knowledge.after_reading(lineup, [slot for slot in slots if slot != waiting])
    return lesson, lineup, resume


def _sought(effects: Effects, ask: Enquiry, lineup: Lineup, sources: Sources, at: int) -> tuple[int, bool]:
    """The slot that holds the card that is asked for, or else the first that may."""
    partition, undecided = ask.partition, []
    wanted, settled = partition.parts.index(~ask.slot), partition.settled
    effects.work += len(lineup)
    for slot, card in enumerate(lineup):
        index = settled.get(card >> FACE_SHIFT)
        if index is None and (index := effects.knowledge.settle(partition, card, sources, at)) is None:
            undecided.append(slot)
        elif index == wanted:
            return slot, True
    return undecided[0], False


def _stopped(effects: Effects, moment: Underway, halt: Halt) -> Finish:
    line = effects.lessons[moment.at].instruction.statement
    if halt.slip:
        raise halt.slip
    if halt.unsimulated:
        effects.unsimulated = effects.unsimulated or (halt.unsimulated, line.line)
        return Finish(moment.fault, moment.broken)
    fault = moment.fault or Fault(moment.at, Trouble.LIMIT if halt.over_limit else Trouble.STEP)
    broken = moment.broken | {moment.at} if isinstance(line, tree.Expect) else moment.broken
    return Finish(fault, broken, over_limit=halt.over_limit)
