"""A whole performance as the audience had it: each surprise, what caused it, and how it ends."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from editor.catalogue import Catalogue
from editor.notation import tree
from editor.simulator.belief.differences import differences, is_miscounted
from editor.simulator.belief.picture import Surprise, first_belief
from editor.simulator.belief.watching import Reading, Watching, audience_claims
from editor.simulator.machine import performance as unwatched
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Chooser
from editor.simulator.machine.machine import Outcome, State
from editor.simulator.machine.performance import Performance, Performed
from editor.simulator.machine.start import MIXED_ORDER
from editor.table import Table
from editor.turns import give_way

_STEPS_TRIED_AGAIN = 600


class Landed(NamedTuple):
    """A surprise at a step, and the steps whose secret work it rests on. Steps count from 1.

    With no causes it comes of the set-up, or the trick works itself.
    """

    at: int
    surprise: Surprise
    causes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Story:
    """`readings` has one for the start, and then one for each of the performance's steps."""

    performance: Performance
    readings: list[Reading]
    catalogue: Catalogue | None = None

    def table(self, at: int) -> Table:
        return self.performance.steps[at - 1].table if at else self.performance.start

    def surprises(self) -> list[Landed]:
        """A sleight that touched none of a surprise's cards is still a cause, if the surprise needs it."""
        landed = self._traced()
        traced = {step for each in landed for step in each.causes}
        last = landed[-1].at if landed else 0
        doubtful = [at for at in range(last) if self.readings[at].honestly and at not in traced]
        for at in doubtful[: _STEPS_TRIED_AGAIN // max(last, 1)]:
            without = self._without(at, last)
            for index, each in enumerate(landed):
                still = without[each.at].surprises if each.at < len(without) else ()
                if each.at > at and not _is_among(each.surprise, still):
                    landed[index] = each._replace(causes=tuple(sorted({*each.causes, at})))
                    break
        return landed

    def _without(self, honest: int, steps: int) -> list[Reading]:
        """The readings of so many steps, had that one been just what it seemed."""
        performance = self.performance
        machine = Following(performance.method, self.catalogue, honest)
        answers = Answers({asked.key: asked.text for _, asked in performance.choices}, forgiving=True)
        unwatched.perform(
            performance.method, answers, most_steps=steps, start=performance.start, machine=machine
        )
        return machine.readings

    def _traced(self) -> list[Landed]:
        landed: list[Landed] = []
        # The secret work that they have yet to catch up with: on each card, and on the numbers.
        owed: dict[int, list[int]] = {}
        miscounts: list[int] = []
        unspent: list[int] = []
        for at, reading in enumerate(self.readings):
            for card in reading.altered:
                owed.setdefault(card, []).append(at)
            miscounts += [at] * reading.miscounted
            unspent += [at] * reading.secret
            for surprise in reading.surprises:
                causes = {step for card in surprise.cards for step in owed.get(card, ())}
                if surprise.kind in ("count", "twice"):
                    causes = {
                        *(miscounts if surprise.kind == "count" else ()),
                        *[at] * reading.secret,
                    } or causes
                elif surprise.kind == "found":
                    causes |= {step for step in unspent if not self.readings[step].altered}
                # One piece of work can serve for a second climax with the same card.
                earlier = (each.causes for each in reversed(landed) if each.surprise.cards & surprise.cards)
                landed.append(Landed(at, surprise, tuple(sorted(causes)) or next(earlier, ())))
            if reading.surprises:
                unspent = []
                if not is_miscounted(reading.belief, self.table(at)):
                    miscounts = []
                for laid in self.table(at).unpack(self.performance.steps[at - 1].sights):
                    if laid.upper == laid.card.front:
                        owed[laid.id] = [at] * reading.secret
        return landed

    def idle(self, landed: list[Landed]) -> list[int]:
        """The sleights on which no surprise rests. One that only gets ready serves whatever comes next."""
        causes = {step for each in landed for step in each.causes}
        idle, serves = [], False
        for at in reversed(range(len(self.readings))):
            reading = self.readings[at]
            if at in causes:
                serves = True
            elif reading.secret and not (serves and not reading.altered):
                idle.append(at)
        return idle[::-1]

    def left_over(self) -> list[str]:
        """What keeps the trick from ending clean."""
        return differences(self.readings[-1].belief, self.performance.table).left_over()


def _is_among(surprise: Surprise, others: Sequence[Surprise]) -> bool:
    """A card that turns over with others, or is found with them, is not the same surprise."""
    return any(other.kind == surprise.kind and len(other.cards) == len(surprise.cards) for other in others)


class Following(Watching):
    """Carries the belief along, so that it can be performed like any machine. A pretence amends a reading."""

    def __init__(self, method: tree.Method, catalogue: Catalogue | None, honest: int = 0) -> None:
        super().__init__(method, catalogue)
        self._honest = honest  # the number of a step that is to be just what it seems
        self.readings: list[Reading] = []

    def advance(self, state: State, chooser: Chooser, lines_before: int = 0) -> Outcome:
        give_way()
        readings = self.readings
        if not (state.at or lines_before):
            readings[:] = [Reading(self.first_belief(state))]
        outcome, reading = self.advance_seen(state, readings[-1].belief, chooser, lines_before)
        if outcome.action:
            if len(readings) == self._honest and reading.honestly:
                outcome.state = outcome.state._replace(table=reading.honestly)
            readings.append(reading)
        else:
            readings[-1] = readings[-1]._replace(belief=reading.belief)
        return outcome


def perform(
    method: tree.Method,
    answers: Answers | None = None,
    *,
    catalogue: Catalogue | None = None,
    order: Sequence[str] = MIXED_ORDER,
    most_steps: int | None = None,
    start: Table | None = None,
    watch: Callable[[Performed], None] | None = None,
) -> Performance:
    """As the machine performs it, but with an audience if the method has a claim about one."""
    machine = Following(method, catalogue) if audience_claims(method) else None
    return unwatched.perform(
        method,
        answers,
        catalogue=catalogue,
        order=order,
        most_steps=most_steps,
        start=start,
        watch=watch,
        machine=machine,
    )


def follow(
    method: tree.Method,
    answers: Answers | None = None,
    *,
    catalogue: Catalogue | None = None,
    most_steps: int | None = None,
    watch: Callable[[Performed, Reading], None] | None = None,
) -> Story:
    """As `perform`, with an audience. With `watch`, each step goes there instead of being kept."""
    machine = Following(method, catalogue)

    def pass_on(step: Performed) -> None:
        assert watch
        del machine.readings[:-1]
        watch(step, machine.readings[-1])

    performance = unwatched.perform(
        method, answers, most_steps=most_steps, machine=machine, watch=watch and pass_on
    )
    return Story(performance, machine.readings or [Reading(first_belief(performance.start))], catalogue)
