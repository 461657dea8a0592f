"""The machine, with an audience."""

from collections.abc import Hashable, Iterable
from itertools import takewhile
from typing import NamedTuple

from editor.catalogue import Catalogue
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.notation.walking import parts
from editor.simulator.belief import foretelling
from editor.simulator.belief.mind import Mind
from editor.simulator.belief.picture import Belief, Surprise, first_belief
from editor.simulator.belief.witness import Witness
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Chooser
from editor.simulator.machine.conditions import holds, instead
from editor.simulator.machine.deeds import Noted
from editor.simulator.machine.faces import Indifferent
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.machine import Machine, Outcome, State
from editor.simulator.machine.program import Instruction, Kind
from editor.table import Table
from editor.table.cards import BACKS, FACES, INDIFFERENT, side_name

_MOST_REMEMBERED = 2000
OF_THE_AUDIENCE = (terms.Believed, terms.Surprised)


def audience_claims(method: tree.Method) -> list[tree.Expect]:
    lines = tree.walk(method.body)
    return [
        line for line in lines if isinstance(line, tree.Expect) and isinstance(line.claim, OF_THE_AUDIENCE)
    ]


class Reading(NamedTuple):
    """What the audience made of one line. `secret`, `altered` and `miscounted` are as a `Witness` has them.

    `honestly` is the table as a step with one deception would have left it, had it been what it seemed.
    """

    belief: Belief
    surprises: tuple[Surprise, ...] = ()
    secret: bool = False
    altered: frozenset[int] = frozenset()
    miscounted: bool = False
    honestly: Table | None = None


class Watching(Machine):
    """Each method here takes a state and the belief beside it, and gives what becomes of both."""

    def __init__(self, method: tree.Method, catalogue: Catalogue | None = None) -> None:
        super().__init__(method, catalogue)
        self._readings: dict[Hashable, Reading] = {}
        self._unrepeatable: set[int] = set()
        self._meant = _claimed(tree.walk(method.body))
        self._plot = foretelling.plot_of(method)
        self._climaxes = foretelling.climaxes(self, method) if self._plot else {}
        self._is_meant = bool(method.header("plot")) or any(
            isinstance(line, tree.Expect) and not isinstance(line.claim, OF_THE_AUDIENCE)
            for line in tree.walk(method.body)
        )

    def first_belief(self, state: State) -> Belief:
        return first_belief(state.table, self._meant)

    def advance_seen(
        self, state: State, belief: Belief, chooser: Chooser, lines_before: int = 0
    ) -> tuple[Outcome, Reading]:
        """As `advance`. A claim about the audience is judged here, and only here."""
        instruction = self.program.instructions[state.at]
        line = instruction.statement
        if (
            instruction.recurs
            and line.line not in self._climaxes
            and (again := self._as_before(state, belief, lines_before))
        ):
            return again
        if isinstance(line, tree.Step | tree.Pretend):
            witness, locator = self._witnessed(state, belief, chooser)
            outcome = self.carry_out(state, locator, lines_before)
            if outcome.action and (claims := self._climaxes.get(line.line)):
                foretelling.come_true(witness.mind, self, outcome, claims)
            return _read(outcome, witness, locator)
        outcome = Machine.advance(self, state, chooser, lines_before)
        if isinstance(line, tree.Expect) and isinstance(line.claim, OF_THE_AUDIENCE):
            try:
                outcome.broken = self.refutation(line.claim, state, belief)
            except SleightlineError as error:
                error.line = line.line
                raise
        return outcome, Reading(belief)

    def _as_before(self, state: State, belief: Belief, lines_before: int) -> tuple[Outcome, Reading] | None:
        """In a loop, open handling that shows only backs is read as it was when all was last alike."""
        if state.at in self._unrepeatable:
            return None
        trial = Answers()
        try:
            outcome = Machine.advance(self, state, trial, lines_before)
        except SleightlineError:
            return None
        table = outcome.state.table
        sides = tuple(map(table.upper_side, outcome.state.seen))
        if (
            outcome.record
            or table.is_gaffed
            or not {*sides} <= {*BACKS}
            or len(self._readings) > _MOST_REMEMBERED
        ):
            self._unrepeatable.add(state.at)
            return None
        key = (
            state.at,
            state.values,
            belief,
            sides,
            *state.table.places,
            *map(len, state.table.places.values()),
        )
        if not (reading := self._readings.get(key)):
            witness, locator = self._witnessed(state, belief, trial)
            _, reading = _read(self.carry_out(state, locator, lines_before), witness, locator)
            is_face_up = any(notion.up for _, pile in reading.belief.piles for notion in pile)
            if not (reading.secret or reading.surprises or is_face_up):
                self._readings[key] = reading
            else:
                self._unrepeatable.add(state.at)
        return outcome, reading

    def try_seen(
        self, step: tree.Step, state: State, belief: Belief, chooser: Chooser
    ) -> tuple[Outcome, Reading]:
        """As `try_step`."""
        witness, locator = self._witnessed(state, belief, chooser)
        return _read(self._step(Instruction(Kind.LINE, step, ()), step, state, locator, 0), witness, locator)

    def refutation(self, claim: terms.Believed | terms.Surprised, state: State, belief: Belief) -> str | None:
        """What is so instead, unless the claim holds."""
        if isinstance(claim, terms.Surprised):
            kinds = belief.surprised
            if (claim.kind in kinds if claim.kind else bool(kinds)) != claim.negated:
                return None
            return f"the surprise is “{kinds[0]}”" if kinds else "nothing surprises them here"
        table = belief.as_table()
        table = table.with_places({**dict.fromkeys(state.table.places, ()), **table.places})
        locator = self.locator(state._replace(table=table, seen=()), Answers())
        try:
            if holds(claim.condition, locator):
                return None
        except Indifferent:
            return "they have not seen all of those cards"
        words = instead(claim.condition, locator).replace(side_name(INDIFFERENT), "some card")
        return f"they believe that {words}"

    def _due(self, at: int) -> frozenset[str]:
        """The marks that are meant to turn up here: those claimed beside this step, or any at the last."""
        if not self._meant:
            return self._meant
        lines = self.program.instructions
        before, after = (
            list(
                takewhile(
                    lambda line: not isinstance(line, tree.Step), (lines[each].statement for each in way)
                )
            )
            for way in (range(at - 1, -1, -1), range(at + 1, len(lines)))
        )
        is_last = at + len(after) + 1 >= len(lines)
        return self._meant if is_last else _claimed(before + after)

    def _witnessed(self, state: State, belief: Belief, chooser: Chooser) -> tuple[Witness, Locator]:
        witness, locator = Witness(Mind(belief, state.table)), self.locator(state, Noted(chooser))
        locator.scope.witness, witness.mind.due = witness, self._due(state.at)
        witness.mind.named = {
            face: name for name, face in state.values if isinstance(face, str) and face in FACES
        }
        witness.mind.plot, witness.mind.is_meant = self._plot, self._is_meant
        return witness, locator


def _claimed(lines: Iterable[tree.Statement]) -> frozenset[str]:
    claims = tuple(line.claim for line in lines if isinstance(line, tree.Expect))
    return frozenset(part.name for part in parts(claims) if isinstance(part, terms.Named))


def _read(outcome: Outcome, witness: Witness, locator: Locator) -> tuple[Outcome, Reading]:
    witness.glance(locator.mat)
    mind = witness.mind
    belief = mind.settled()
    if not outcome.action:
        belief = belief._replace(surprised=mind.belief.surprised)
    if outcome.unsimulated:
        belief = belief._replace(adrift=True)
    honestly = None
    if len(witness.seemings) == 1 and witness.seemings[0].places:
        honestly = witness.seemings[0].settle()
    return outcome, Reading(
        belief, mind.surprises, witness.secret, frozenset(witness.altered), witness.miscounted, honestly
    )
