"""A point in a method: how the cards stand there, and what can be named."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from editor.catalogue import Catalogue, load_catalogue
from editor.editing.recent import begun_alike, performance_of
from editor.errors import SleightlineError
from editor.notation import terms, tree, write
from editor.notation.edit import Path, splice, statement_at
from editor.notation.parse import phrases_of
from editor.notation.phrases import Phrases
from editor.simulator import Answers
from editor.simulator.machine.machine import Machine, State
from editor.simulator.machine.performance import Performance, Performed, Visit, perform
from editor.table import Table
from editor.table.table import Laid

NEVER_REACHED = (
    "The cards on the table never come to this point. "
    "Change the spectator's choice under the table, or mend the step that stops them."
)
PROBE = tree.Let("probe", terms.Number(0))
_OTHER_SPECTATORS = 4
_MOST_STEPS_RETRIED = 40


def _reaching(
    method: tree.Method, path: Path, answers: Mapping[str, str]
) -> tuple[Performance, Visit | None]:
    """What comes after a point has no bearing on it, so the last performance will usually do."""
    for performance in begun_alike(method, path[0] + (len(path) > 1), answers):
        if path in performance.visits:
            return performance, performance.visits[path]
        if path == (len(performance.method.body),) and not performance.error:
            return performance, performance.end
    # No line that is performed need stand there, so one is put in to see when it is reached.
    probed = splice(method, path, 0, PROBE)
    performance = performance_of(replace(probed, body=probed.body[: path[0] + 1]), answers)
    return performance, performance.visits.get(path)


@dataclass(frozen=True)
class Point:
    """The gap before `path`, the first time it is reached. `previous` is the action done just before."""

    method: tree.Method
    path: Path
    state: State
    previous: Performed | None
    is_reached: bool
    follows_a_choice: bool
    answers: Mapping[str, str]
    frame: int | None = None

    @classmethod
    def at(
        cls, method: tree.Method, path: Path, answers: Mapping[str, str], frame: int | None = None
    ) -> Point:
        """With `frame`, the cards are as after that many actions: a later round of a repeat is on show."""
        performance, reached = _reaching(method, path, answers)
        # A branch that is not taken stands as its block does; past a fault, the cards are as they were left.
        around = (path[:length] for length in range(len(path), 0, -2))
        visit = reached or next(filter(None, map(performance.visits.get, around)), performance.end)
        previous = performance.steps[visit.steps_done - 1] if visit.steps_done else None
        asked = [done for done, _ in performance.choices if done <= visit.steps_done]
        chosen = bool(asked) and (asked[0] < visit.steps_done or bool(visit.state.values))
        state = visit.state
        if frame and len(path) > 1 and frame <= len(performance.steps):
            state = state._replace(table=performance.steps[frame - 1].table)
        return cls(method, path, state, previous, reached is not None, chosen, answers, frame)

    @cached_property
    def step_above(self) -> tree.Step | None:
        """The line just above, in the same block, if it is a step."""
        line = statement_at(self.method, (*self.path[:-1], self.path[-1] - 1)) if self.path[-1] else None
        return line if isinstance(line, tree.Step) else None

    @cached_property
    def above(self) -> Point:
        """The point before `step_above`."""
        path = (*self.path[:-1], self.path[-1] - 1)
        return Point.at(self.method, path, self.answers, self.frame and self.frame - 1)

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def home(self) -> str | None:
        """The place that a step with no location acts on."""
        return next(iter(self.table.places), None)

    @property
    def numbers(self) -> list[str]:
        return [name for name, _ in self.state.values]

    @cached_property
    def catalogue(self) -> Catalogue:
        return load_catalogue().including(self.method.definitions)

    @cached_property
    def phrases(self) -> Phrases:
        return phrases_of(write(self.method))

    @cached_property
    def _machine(self) -> Machine:
        return Machine(self.method)

    @property
    def promised(self) -> frozenset[str]:
        """The places and marks that the method's steps may make, before this point or after it."""
        return self._machine.program.promised

    def try_step(self, step: tree.Step) -> list[Laid] | None:
        """The cards that the step would act on, or None if it cannot be done here."""
        try:
            return self.table.unpack(self._machine.try_step(step, self.state, Answers()).focus)
        except SleightlineError:
            return None

    def holds_for_others(self, fact: Callable[[Table], bool]) -> bool:
        """By a sample of other spectators. Far into a method, or inside a block, it is doubted unseen."""
        if not self.follows_a_choice:
            return True
        return len(self.path) == 1 and self.path[0] <= _MOST_STEPS_RETRIED and all(map(fact, self._others))

    @cached_property
    def _others(self) -> list[Table]:
        so_far = replace(self.method, body=self.method.body[: self.path[0]])
        return [
            perform(so_far, Answers(chance=Random(seed)), most_steps=4 * _MOST_STEPS_RETRIED).table
            for seed in range(_OTHER_SPECTATORS)
        ]

    def whole(self, place: str) -> terms.Location | None:
        return None if place == self.home else terms.Named(place)
