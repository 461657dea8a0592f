"""Trying performances drawn at random, with real cards, when there are too many to follow them all."""

import random
from collections import Counter
from dataclasses import dataclass, field

from editor import limits
from editor.errors import OverLimit, Unperformable
from editor.notation import tree
from editor.progress import Progress
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Answer, Choice
from editor.simulator.machine.dealing import START, deal_at_random, redealt
from editor.simulator.machine.machine import Machine, State
from editor.simulator.prover.layout import restings_on
from editor.simulator.prover.runner import Fault, Finish, Trouble

_WORK_OF_A_LINE = 60


@dataclass(slots=True)
class Sample:
    """How often each ending came up, and the answers that first led to each fault.

    `reached` holds the instructions that were come to, `assumed` the kinds of choice met, and
    `unsimulated` such an action with its line.
    """

    endings: Counter[Finish] = field(default_factory=Counter)
    examples: dict[Fault, dict[str, str]] = field(default_factory=dict)
    reached: set[int] = field(default_factory=set)
    assumed: set[type] = field(default_factory=set)
    unsimulated: tuple[str, int] | None = None
    work: int = 0


class _Lots(Answers):
    def _answer(self, choice: Choice[Answer], key: str) -> Answer:
        assert self._chance
        return choice.draw(self._chance)


def draw(machine: Machine, count: int, seed: int, progress: Progress) -> Sample:
    """Up to `count` performances: fewer if they are very long, or if one goes past a limit."""
    sample, chance, start = Sample(), random.Random(seed), machine.start()
    for done in range(count):
        progress(f"Trying performances at random: {done:,} of {count:,}", done / count)
        fronts, answers = deal_at_random(start.table, chance), _Lots(chance=chance)
        ending = _performed(machine, start._replace(table=redealt(start.table, fronts)), answers, sample)
        sample.endings[ending] += 1
        sample.assumed.update(type(asked.choice) for asked in answers.asked)
        if ending.fault and ending.fault not in sample.examples:
            dealt = {START: ",".join(fronts)} if fronts else {}
            sample.examples[ending.fault] = dealt | {asked.key: asked.text for asked in answers.asked}
        if ending.over_limit or sample.work > limits.PROOF_WORK:
            break
    return sample


def _performed(machine: Machine, state: State, answers: Answers, sample: Sample) -> Finish:
    fault, broken, lines = None, frozenset[int](), 0
    while not machine.finished(state):
        at, line = state.at, machine.program.instructions[state.at].statement
        sample.reached.add(at)
        try:
            outcome = machine.advance(state, answers, lines)
        except Unperformable as error:
            over = isinstance(error, OverLimit)
            fault = fault or Fault(at, Trouble.LIMIT if over else Trouble.STEP)
            return Finish(fault, broken | {at} if isinstance(line, tree.Expect) else broken, over_limit=over)
        if outcome.unsimulated:
            sample.unsimulated = sample.unsimulated or (outcome.unsimulated, line.line)
            return Finish(fault, broken)
        if outcome.broken is not None:
            fault, broken = fault or Fault(at, Trouble.CLAIM), broken | {at}
        state, lines = outcome.state, lines + outcome.lines
        sample.work += outcome.lines * (_WORK_OF_A_LINE + len(state.table.cards) // 4)
    return Finish(fault, broken, tuple(restings_on(state.table)))
