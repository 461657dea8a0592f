"""What a filling must come to: the method's later steps and claims, for every spectator."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

from editor.catalogue import Catalogue
from editor.errors import SleightlineError, Unperformable, Unreadable
from editor.notation import terms, tree
from editor.notation.edit import Path, splice, with_blocks
from editor.notation.walking import parts
from editor.simulator.belief import Belief, Reading, Watching
from editor.simulator.belief.watching import audience_claims
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Answer, Choice
from editor.simulator.machine.conditions import holds
from editor.simulator.machine.machine import Outcome, State
from editor.simulator.machine.program import Kind
from editor.simulator.prover import Proof, odds
from editor.simulator.spectators import Spectator

_SPECTATORS_ASKED = 300  # in looking for some who come to a gap in a branch
_SAMPLES = 100
_STOPPED = "stopped_at_a_gap"


class Impression(NamedTuple):
    """What a filling has left with the audience. `counted` has the sides that its last count showed."""

    belief: Belief
    faces: frozenset[str] = frozenset()
    surprises: frozenset[str] = frozenset()
    counted: tuple[str, ...] = ()


class Case(NamedTuple):
    """One spectator, as they come to the gap. `answers` has still to give those that they make after it."""

    state: State
    impression: Impression | None
    answers: Answers


class Later:
    """A case's later answers, which every filling gets afresh."""

    def __init__(self, case: Case) -> None:
        self._first = self._answers = case.answers

    def _own(self) -> Answers:
        if self._answers is self._first:
            self._answers = copy.deepcopy(self._first, {id(self._first.asked): []})  # all but its history
        return self._answers

    def choose(self, choice: Choice[Answer]) -> Answer:
        return self._own().choose(choice)

    def again(self, name: str) -> bool:
        return self._own().again(name)

    @property
    def consulted(self) -> bool:
        return self._answers is not self._first


class Ruling(NamedTuple):
    """A filling that `holds` is `proved`, or else sampled. One that does not may give a case `against` it."""

    holds: bool
    proved: bool = False
    against: Case | None = None


class Goal:
    """The gap at `path`. The method is followed as far as any other gap."""

    def __init__(self, method: tree.Method, path: Path, catalogue: Catalogue | None) -> None:
        self.method, self.path, self.catalogue = method, path, catalogue
        self.machine = Watching(method, catalogue)
        lines = self.machine.program.instructions
        self.at = next(at for at, each in enumerate(lines) if each.path == path)
        self.recurs = any(each.kind is Kind.JUMP and each.target <= self.at for each in lines[self.at :])
        self.watched = bool(audience_claims(method))
        # What was seen lasts until the next step.
        next_to_it = list(takewhile(lambda each: not _is_a_step(each.statement), lines[self.at + 1 :]))
        straight = all(each.kind is Kind.LINE for each in next_to_it)
        self.asks_what_is_seen = any(
            isinstance(part, terms.Sees) or (isinstance(part, terms.Shows) and part.where is None)
            for part in parts(tuple(each.statement for each in next_to_it) if straight else method.body)
        )

    def cases(self, most: int) -> list[Case]:
        """A few spectators who differ in something. The search adds those for whom a filling fails."""
        found: list[Case] = []
        for case in islice(self._arriving(), most):
            if not any(case[:2] == other[:2] for other in found):
                found.append(case)
        if not found:
            raise Unperformable("No spectator that was tried comes to this point.", self._line)
        return found

    def _arriving(self) -> Iterator[Case]:
        for number in range(_SPECTATORS_ASKED):
            answers = Spectator(number)
            if case := self.case(answers):
                yield case
            if not answers.consulted:
                return

    @property
    def _line(self) -> int:
        return self.machine.program.instructions[self.at].statement.line

    def case(self, answers: Answers) -> Case | None:
        """None if these answers lead past the gap, or to another. What goes wrong before it is raised."""
        machine = self.machine
        state = machine.start()
        state = state._replace(table=answers.dealt(state.table))
        belief, lines = machine.first_belief(state) if self.watched else None, 0
        while state.at != self.at:
            if machine.finished(state) or isinstance(self._next(state), tree.Gap):
                return None
            outcome, belief = self._advance(state, belief, answers, lines)
            self._refuse_broken(outcome)
            state, lines = outcome.state, lines + outcome.lines
        return Case(state, Impression(belief) if belief else None, answers)

    def _refuse_broken(self, outcome: Outcome) -> None:
        if outcome.broken is not None:
            raise Unperformable(
                f"This claim can fail whatever fills the gap: {outcome.broken}. Mend it first.",
                outcome.instruction.statement.line,
            )

    def _next(self, state: State) -> tree.Statement:
        return self.machine.program.instructions[state.at].statement

    def _advance(
        self, state: State, belief: Belief | None, answers: Answers | Later, lines: int
    ) -> tuple[Outcome, Belief | None]:
        if belief:
            outcome, reading = self.machine.advance_seen(state, belief, answers, lines)
            belief = reading.belief
        else:
            outcome = self.machine.advance(state, answers, lines)
        if outcome.unsimulated:
            raise NotSimulated(
                f"{outcome.unsimulated} is not simulated, so nothing can be searched for beside it.",
                outcome.instruction.statement.line,
            )
        return outcome, belief

    def arrives(self, case: Case, state: State) -> bool:
        """Whether the cards, as a filling leaves them, are right."""
        return self._goes_on(case, state, None)

    def impressed(self, before: Impression, outcome: Outcome, reading: Reading) -> Impression:
        return Impression(reading.belief)

    def convinces(self, case: Case, state: State, impression: Impression) -> bool:
        """Whether the audience is left as it should be."""
        return self._goes_on(case, state, impression.belief)

    def _goes_on(self, case: Case, state: State, belief: Belief | None) -> bool:
        machine, answers, lines = self.machine, Later(case), 0
        state = state._replace(at=self.at + 1)
        try:
            while not (machine.finished(state) or isinstance(line := self._next(state), tree.Gap)):
                if isinstance(line, tree.Expect) and not belief:
                    # The machine would go on to put a false one into words.
                    if not holds(line.claim, machine.locator(state, answers)):
                        return False
                    state = state._replace(at=state.at + 1)
                    continue
                outcome, belief = self._advance(state, belief, answers, lines)
                if outcome.broken is not None:
                    return False
                state, lines = outcome.state, lines + outcome.lines
        except NotSimulated:
            raise
        except SleightlineError:
            return False
        return True

    def suits(self, case: Case, steps: Sequence[tree.Step]) -> bool:
        state, impression, _ = case
        try:
            for step in steps:
                if impression:
                    outcome, reading = self.machine.try_seen(step, state, impression.belief, Answers())
                    impression = self.impressed(impression, outcome, reading)
                else:
                    outcome = self.machine.try_step(step, state, Answers())
                state = outcome.state
        except SleightlineError:
            return False
        return self.arrives(case, state) and (not impression or self.convinces(case, state, impression))

    def filled(self, steps: Sequence[tree.Step]) -> tree.Method:
        return splice(self.method, self.path, 1, *steps)

    def banned(self, length: int) -> frozenset[str]:
        """The actions that a filling of this length may not use."""
        return frozenset()

    def confirm(self, steps: Sequence[tree.Step]) -> Ruling:
        proof = self._proof(splice(self.method, self.path, 1, *steps, tree.Note()))
        if not proof or not proof.failures:
            return Ruling(True, not proof or proof.verdict == "proved")
        failure = proof.failures[0]
        against = self.case(Answers(failure.answers, forgiving=True))
        if not against:
            raise Unperformable(
                f"This goes wrong for a spectator who never comes to the gap: {failure.message}", failure.line
            )
        return Ruling(False, against=against)

    def _proof(self, method: tree.Method) -> Proof | None:
        if tree.gaps_in(method.body):
            start = tree.Let(_STOPPED, terms.Number(0))
            method = replace(method, body=(start, *_stopping_at_gaps(method.body)))
        if all(isinstance(line, tree.Note) for line in method.body):
            return None
        return odds(method, samples=_SAMPLES, catalogue=self.catalogue)


class NotSimulated(Unreadable):
    """Nothing is known of the cards after such an action, so no filling could be said to fail."""


def _is_a_step(line: tree.Statement) -> bool:
    return isinstance(line, tree.Step | tree.Gap)


def _stopping_at_gaps(block: tree.Block) -> tree.Block:
    """Lines that the prover can follow: a performance that comes to a gap does no more."""
    going = terms.Comparison(terms.Name(_STOPPED), "is", terms.Number(0))
    for at, line in enumerate(block):
        if isinstance(line, tree.Gap):
            return (*block[:at], tree.Let(_STOPPED, terms.Number(1)))
        if tree.gaps_in((line,)):
            inner = [(tree.If(going, _stopping_at_gaps(each)),) for each in tree.blocks_of(line)]
            line = with_blocks(line, inner)
            if isinstance(line, tree.RepeatUntil):
                stopped = replace(going, relation="is not")
                line = replace(line, condition=terms.Joined("or", (stopped, line.condition)))
            return (*block[:at], line, tree.If(going, _stopping_at_gaps(block[at + 1 :])))
    return block or (tree.Note(),)
