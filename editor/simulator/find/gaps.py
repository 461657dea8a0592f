"""Filling a gap, and finding another way to do some steps. docs/gaps.md says what is promised.

The search follows only a few spectators at once. What fails for one of them fails, so "none" holds for all.
What works for them is put to the prover, and a spectator for whom it fails joins them for a new search.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from editor import limits
from editor.catalogue import Catalogue
from editor.errors import OpenGap, Unreadable, quoted
from editor.notation import tree
from editor.notation.edit import Path, statement_at, with_paths
from editor.progress import Progress, unreported
from editor.simulator.find.candidates import PLAIN, Candidates
from editor.simulator.find.effects import Handlings
from editor.simulator.find.effort import PROOF, Effort, Enough, OutOfTime
from editor.simulator.find.goals import Goal, Ruling
from editor.simulator.find.likeness import Likeness
from editor.simulator.find.search import Frontier, count_moves, trying
from editor.simulator.find.tables import Tables
from editor.simulator.find.ways import Way, Ways
from editor.simulator.find.whole_orders import as_route
from editor.simulator.knowledge import knowledge_before, warnings_in
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.checking import refuse_slips
from editor.simulator.machine.performance import perform

__all__ = ["PLAIN", "Filling", "Fillings", "another_way", "fill_gap"]

_MOST_FILLINGS = 10
_MOST_ALTERNATIVES = 5
_FIRST_SPECTATORS = 3
_LONGER = 2  # than the steps that a way without their sleights replaces
_TABLE_BYTES = 700
_MOST_WAYS_FORWARD = 50_000


@dataclass(frozen=True, slots=True)
class Filling:
    """`alternatives` has, for each step, others that do the same. One that is not `proved` was sampled."""

    steps: tuple[tree.Step, ...]
    alternatives: tuple[tuple[tree.Step, ...], ...]
    sleights: int
    proved: bool


@dataclass(frozen=True, slots=True)
class Fillings:
    """The shortest come first, and then those with the fewest sleights. `verdict` says what is known.

    If it is `complete`, none shorter was missed, and an empty list means that none fits the gap.
    `answers` are those of a spectator who comes to the gap.
    """

    found: tuple[Filling, ...]
    complete: bool
    verdict: str
    path: Path
    answers: dict[str, str]


def fill_gap(
    method: tree.Method,
    moves: Sequence[str],
    path: Path | None = None,
    progress: Progress = unreported,
    *,
    seconds: float = limits.GAP_SECONDS,
    catalogue: Catalogue | None = None,
) -> Fillings:
    """Of the gap at `path`, or else of the first. `moves` are actions, steps, families, or PLAIN."""
    gaps = {at: line for at, line in with_paths(method.body) if isinstance(line, tree.Gap)}
    if not gaps:
        raise Unreadable("This method has no gap. Write “gap up to 4” where the moves are missing.")
    path = path or next(iter(gaps))
    if path not in gaps:
        raise Unreadable("That step is not a gap.")
    _refuse_unfit(method, path, catalogue)
    return _Search(Goal(method, path, catalogue), moves, Effort(seconds), progress).run(gaps[path].most)


def another_way(
    method: tree.Method,
    moves: Sequence[str],
    path: Path,
    count: int = 1,
    progress: Progress = unreported,
    *,
    seconds: float = limits.GAP_SECONDS,
    catalogue: Catalogue | None = None,
) -> Fillings:
    """To do `count` lines from `path` on: shorter, or without those of their sleights that are not `moves`.

    If all of them are, then without any of them.
    """
    _refuse_unfit(method, path, catalogue)
    goal = Likeness(method, path, count, catalogue)
    search = _Search(goal, moves, Effort(seconds), progress, method)
    goal.avoided = goal.sleights - {action.name for action in search.candidates.actions} or goal.sleights
    return search.run(goal.length + _LONGER if goal.sleights else max(goal.length - 1, 0))


def _refuse_unfit(method: tree.Method, path: Path, catalogue: Catalogue | None) -> None:
    statement_at(method, path)
    refuse_slips(method, catalogue)
    if not method.starts:
        raise Unreadable("There are no cards yet. Set the starting cards first.")
    for line in method.body[: path[0]]:
        if isinstance(line, tree.Gap):
            raise OpenGap(line.line)


class _Fails(Exception):
    """A spectator has been found whom the search had left out."""


class _NoRoom(Exception):
    pass


class _Search:
    def __init__(
        self,
        goal: Goal,
        moves: Sequence[str],
        effort: Effort,
        progress: Progress,
        original: tree.Method | None = None,
    ) -> None:
        self._goal, self._effort, self._progress = goal, effort, progress
        self._original = original
        progress("Trying out the moves…", None)
        self._cases = goal.cases(_FIRST_SPECTATORS)
        first = self._cases[0]
        if len(first.state.table.cards) > limits.SEARCH_CARDS:
            raise Unreadable(f"A search may use at most {limits.SEARCH_CARDS} cards.")
        self._answers = {asked.key: asked.text for asked in first.answers.asked}
        numbers = [name for name, value in first.state.values if isinstance(value, int)]
        self.candidates = Candidates(moves, goal.machine, numbers)
        self.candidates.refuse_unknown_places()
        self._effects = Handlings(goal.machine, effort)
        performance = perform(goal.method, Answers(self._answers), catalogue=goal.catalogue)
        self._knowledge = knowledge_before(performance, goal.path, goal.catalogue)
        self._verdicts: dict[tuple[int, ...], Ruling] = {}
        self._found: dict[tuple[int, ...], Filling] = {}
        self._routes: list[Filling] = []
        self._unknowable = ""
        self._ruled_out, self._exhausted, self._unsure = -1, False, False

    def run(self, most: int) -> Fillings:
        stopped = ""
        while True:
            try:
                self._search(most)
            except _Fails:
                continue
            except Enough:
                pass
            except OutOfTime:
                stopped = "time"
            except _NoRoom:
                stopped = "room"
            break
        found = sorted(
            self._found.values() or self._routes, key=lambda each: (len(each.steps), each.sleights)
        )
        complete = not (stopped or (self._unsure and not found))
        remarks = [
            f"There is no pile called {quoted(name)} before the gap." for name in self.candidates.unmade
        ]
        verdict = " ".join(
            [self._verdict(found, most, stopped), *(() if found else (*remarks, self._unknowable))]
        ).strip()
        return Fillings(tuple(found), complete, verdict, self._goal.path, self._answers)

    def _verdict(self, found: Sequence[Filling], most: int, stopped: str) -> str:
        if found and not found[0].steps:
            if self._original:
                return "These steps can be left out: the result is the same without them."
            return "Nothing is needed: all that follows holds with the gap left empty."
        if found:
            what = "way" if self._original else "filling"
            late = f" The search ran out of {stopped} before it had tried all the others." * bool(stopped)
            return f"A shortest {what} has {count_moves(len(found[0].steps))}.{late}"
        if stopped:
            deep = f"There is none within {count_moves(self._ruled_out)}" if self._ruled_out > 0 else ""
            return f"The search ran out of {stopped}. {deep or 'It had not tried every single move'}."
        if self._unsure:
            return f"None was found within {count_moves(most)}, but not every way could be tried."
        if self._exhausted:
            return "The search is complete: there is none of any length with these moves."
        if not most:
            return "The search is complete: one move that is no sleight cannot be bettered."
        return f"The search is complete: there is none within {count_moves(most)}."

    def _search(self, most: int) -> None:
        goal, cases = self._goal, tuple(self._cases)
        tables = Tables(goal, cases, self.candidates, self._effects, self._effort)
        if len(cases) == 1 and self._is_settled_as_a_route(tables, most):
            return
        ways = Ways(goal, cases, self._knowledge, tables, self.candidates, self._effort)
        end, outlines = Frontier([0], tables), set[Hashable]()
        room = limits.SEARCH_BYTES // (_TABLE_BYTES * len(cases))
        for length in range(most + 1):
            if length:
                tables.goes_deeper = length < most
                words = trying(length, len(self._found))
                self._progress(words, None)
                end.grow((), room - len(end.seen), partial(self._progress, words))
                if end.full:
                    raise _NoRoom
            for way in ways.of_length(length, self._is_padded):
                if (outline := ways.outline(way)) not in outlines and self._take(way, ways):
                    outlines.add(outline)
                if len(self._found) >= _MOST_FILLINGS or () in self._found:
                    return
            self._unknowable = ways.unknowable
            self._ruled_out = max(self._ruled_out, length)
            if length < most and not end.frontier and not tables.finishing_in(1)[0]:
                self._exhausted = True
                return

    def _is_settled_as_a_route(self, tables: Tables, most: int) -> bool:
        """Whether there is no route, or one too long for the search from the start to better it."""

        def progress(message: str, fraction: float | None) -> None:
            self._effort.spend(0)
            self._progress(message, fraction)

        numbers = [alike.steps[0][1] for alike, _, _ in tables.moves_from(0)]
        steps = [self.candidates.all[number].step for number in numbers]
        if not (told := as_route(self._goal, self._cases[0], steps, most, progress)):
            return False
        route, indexes = told
        if not route.method:
            self._exhausted = route.impossible
            return True
        way = tuple(numbers[index] for index in indexes)
        if self._confirmed(way).holds:
            self._routes = [self._filling(way)]
            self._effort.found_one()
        return bool(self._routes) and len(steps) ** len(way) > _MOST_WAYS_FORWARD

    def _filling(self, numbers: tuple[int, ...]) -> Filling:
        chosen = [self.candidates.all[number] for number in numbers]
        steps, sleights = tuple(each.step for each in chosen), sum(each.is_sleight for each in chosen)
        return Filling(steps, ((),) * len(steps), sleights, self._confirmed(numbers).proved)

    def _is_padded(self, way: Way) -> bool:
        """Whether it has all the steps of a shorter filling, and others among them."""
        for found in self._found.values():
            steps = iter(self.candidates.all[stage.step].step for stage in way)
            options = zip(found.steps, found.alternatives, strict=True)
            if len(found.steps) < len(way) and all(
                any(step == one or step in others for step in steps) for one, others in options
            ):
                return True
        return False

    def _take(self, way: Way, ways: Ways) -> bool:
        numbers, every = tuple(stage.step for stage in way), self.candidates.all
        if numbers in self._found:
            return True
        steps, verdict = tuple(every[number].step for number in numbers), self._confirmed(numbers)
        if not verdict.holds:
            # A gap that comes round again, or a step left to chance, can fail where no spectator shows it.
            if (case := verdict.against) and case not in self._cases and not self._goal.suits(case, steps):
                self._cases.append(case)
                raise _Fails
            self._unsure |= ways.crowded
            return False
        self._effort.found_one()
        filling = self._found[numbers] = self._filling(numbers)
        others: list[list[tree.Step]] = [[] for _ in way]
        try:
            for at, kept in enumerate(others):
                for number in ways.instead(way, at):
                    if len(kept) == _MOST_ALTERNATIVES:
                        break
                    is_new = every[number].step.action not in (step.action for step in (steps[at], *kept))
                    if is_new and self._confirmed((*numbers[:at], number, *numbers[at + 1 :])).holds:
                        kept.append(every[number].step)
        finally:
            self._found[numbers] = replace(filling, alternatives=tuple(map(tuple, others)))
        return True

    def _confirmed(self, numbers: tuple[int, ...]) -> Ruling:
        if numbers not in self._verdicts:
            self._effort.spend(PROOF * (1 + 10 * bool(self._answers)))
            steps = [self.candidates.all[number].step for number in numbers]
            is_known = self._warnings(self._goal.filled(steps)) <= self._warned_already
            self._verdicts[numbers] = self._goal.confirm(steps) if is_known else Ruling(False)
        return self._verdicts[numbers]

    def _warnings(self, method: tree.Method) -> set[int]:
        """The lines that need more than the performer knows. A filling's own have no number."""
        return {warning.line for warning in warnings_in(method, self._goal.catalogue)}

    @cached_property
    def _warned_already(self) -> set[int]:
        return self._warnings(self._original or self._goal.filled(())) - {0}
