"""The lines of a method as the builder, the printed sheet and a move's profile list them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from editor.catalogue import Catalogue
from editor.english.sentences import Sentence, home_of, sentence
from editor.notation import tree
from editor.notation.edit import Path, with_paths, write_path
from editor.notation.numbering import UNNUMBERED
from editor.notation.write import write_time
from editor.simulator.knowledge import warnings_of
from editor.simulator.machine.performance import Claim, Performance

_KINDS = {
    tree.Step: "step",
    tree.Expect: "claim",
    tree.Require: "logic requirement",
    tree.Pretend: "logic pretence",
    tree.Gap: "logic gap",
    tree.If: "logic branch",
    tree.Note: "note",
    tree.Phase: "phase",
    tree.Garbled: "garbled",
}
_UNNUMBERED = {_KINDS[kind] for kind in (*UNNUMBERED, tree.Phase)}


@dataclass(frozen=True, slots=True)
class Row:
    """A line, wherever it is. `state` is failed, broken, holds, unreached, unverified, warned or empty."""

    kind: str
    sentence: Sentence
    note: str = ""
    time: str = ""
    secret: bool = False
    state: str = ""
    flag: str = ""
    blocks: tuple[tuple[Row, ...], ...] = ()
    say: str = ""
    pictures: tuple[str, ...] = ()


class Numbered(NamedTuple):
    """A row in a flat list. Notes, claims and "Otherwise" have no number, and "Otherwise" has no path."""

    row: Row
    depth: int
    path: Path = ()
    number: str = ""


def rows_of(
    lines: tree.Block, catalogue: Catalogue, performance: Performance | None = None, *, warning: bool = True
) -> tuple[Row, ...]:
    """With a performance of these lines, each row also says how it went, and has any `warning`."""
    return _Rows(catalogue, performance, warning).block(lines, ())


def numbered(
    rows: tuple[Row, ...], above: Path = (), under: str = "", first: int = 1, depth: int = 0
) -> Iterator[Numbered]:
    """As a book numbers them: 1, 2, 2.1, 2.2, 3."""
    numbers = count(first)
    for index, row in enumerate(rows):
        number = "" if row.kind in _UNNUMBERED else f"{under}{next(numbers)}"
        yield Numbered(row, depth, (*above, index), number)
        yield from _under(row, (*above, index), f"{number}.", 1, depth)


def _under(row: Row, path: Path, under: str, first: int, depth: int) -> Iterator[Numbered]:
    """Outs follow one another at one depth, however many there are."""
    for branch, inner in enumerate(row.blocks):
        if branch and [each.kind for each in inner] == [_KINDS[tree.If]]:
            (out,), at = inner, (*path, branch, 0)
            yield Numbered(replace(out, sentence=Sentence("Otherwise, if", out.sentence.rest)), depth, at)
            yield from _under(out, at, under, first, depth)
            return
        if branch:
            yield Numbered(Row("logic", Sentence("Otherwise")), depth)
        yield from numbered(inner, (*path, branch), under, first, depth + 1)
        first += sum(each.kind not in _UNNUMBERED for each in inner)


def frame_of(performance: Performance) -> dict[str, int]:
    """The frame that selecting each line shows: the table after it, the first time that it is done."""
    frames: dict[str, int] = {}
    after = {step.path: number for number, step in reversed(list(enumerate(performance.steps, 1)))}
    # A block is done when the first run of steps inside it is.
    for number, step in enumerate(performance.steps, 1):
        for block in (step.path[:length] for length in range(1, len(step.path), 2)):
            if after.get(block, number - 1) == number - 1:
                after[block] = number
    frame = 0
    for path, _ in with_paths(performance.method.body):
        visit = performance.visits.get(path)
        beyond = performance.stopped_at is not None and path > performance.stopped_at
        if not (visit or beyond) and len(path) > 1 and (around := performance.visits.get(path[:-2])):
            # A branch that is not taken shows the cards as its block found them.
            frame = frame if path[-1] else around.steps_done
        else:
            frame = after.get(path) or (
                visit.steps_done if visit else len(performance.steps) if beyond else frame
            )
        frames[write_path(path)] = frame
    return frames


class _Rows:
    def __init__(self, catalogue: Catalogue, performance: Performance | None, warning: bool) -> None:
        self.catalogue, self.performance = catalogue, performance
        self.home = home_of(performance.method) if performance else ""
        self.claims: dict[Path, list[Claim]] = {}
        for claim in performance.claims if performance else ():
            self.claims.setdefault(claim.path, []).append(claim)
        warnings = warnings_of(performance) if performance and warning else ()
        self.warnings = {each.path: each.text for each in warnings}
        self.unverified = (
            {step.path for step in performance.steps if not step.verified} if performance else ()
        )

    def block(self, lines: tree.Block, above: Path) -> tuple[Row, ...]:
        return tuple(self._row(line, (*above, index)) for index, line in enumerate(lines))

    def _row(self, line: tree.Statement, path: Path) -> Row:
        blocks = () if isinstance(line, tree.Garbled) and not line.body else tree.blocks_of(line)
        time, secret = "", False
        if isinstance(line, tree.Step):
            action = self.catalogue.knows(line.action)
            secret = line.secretly or bool(line.seems or (action and action.is_sleight))
            time = "" if line.time is None else write_time(line.time)
        state, flag = self._state(self.performance, line, path) if self.performance else ("", "")
        inside = tuple(self.block(inner, (*path, branch)) for branch, inner in enumerate(blocks))
        kind = _KINDS.get(type(line), "logic")
        words = sentence(line, self.catalogue, self.home)
        return Row(kind, words, line.note, time, secret, state, flag, inside, line.say, line.pictures)

    def _state(self, performance: Performance, line: tree.Statement, path: Path) -> tuple[str, str]:
        if isinstance(line, tree.Gap):
            return "", ""
        if performance.error and path == performance.stopped_at:
            return "failed", performance.error.message
        if isinstance(line, tree.Garbled):
            return "failed", line.problem
        if isinstance(line, tree.Step):
            action = self.catalogue.knows(line.action)
            if action is None:
                return "failed", "No one action has this name. Open the step to put it right."
            if not action.simulated:
                return (
                    "unverified",
                    "Not simulated: its effect is not established, so the cards after it are unverified.",
                )
        if path not in performance.visits and not isinstance(line, tree.Note):
            opens_branch = len(path) > 1 and not path[-1] and path[:-2] in performance.visits
            return "unreached", "Not done with the choices now on the table." if opens_branch else ""
        if path in self.warnings:
            return "warned", self.warnings[path]
        if claims := self.claims.get(path):
            if not all(claim.verified for claim in claims):
                return "unverified", "This cannot be checked after an action that is not simulated."
            broken = next((claim.broken for claim in claims if claim.broken is not None), None)
            return ("holds", "") if broken is None else ("broken", f"Not so: {broken}.")
        return "unverified" if path in self.unverified else "", ""
