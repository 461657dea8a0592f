"""Settling a draft: a method's text, and the asks on its lines that only the cards can answer.

The page adds, moves and deletes lines by itself. What it cannot know, such as a new step's pile, it asks.
Each ask stands alone, so one that cannot be met takes no other with it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.catalogue import load_catalogue
from editor.editing.recent import method_in
from editor.errors import SleightlineError, Unreadable
from editor.notation import tree, write
from editor.notation.edit import Path, splice, statement_at, with_blocks, with_paths
from editor.notation.parse import garbled_lines
from editor.notation.script import with_script_of


class Refusal(NamedTuple):
    """Why an ask, or its part called `field`, was not met."""

    message: str
    field: str = ""


class Other(NamedTuple):
    """Another line that may have been meant, in the notation and in English."""

    text: str
    words: str


class Met(NamedTuple):
    """`answers` are what the spectator must choose for the cards to go as they were shown to."""

    method: tree.Method
    faults: Sequence[Refusal] = ()
    others: Sequence[Other] = ()
    answers: Mapping[str, str] = {}


class Ask(NamedTuple):
    """`meet` takes the method and the path of the text's line number `line`. Line 0 is the preamble.

    What is `typed` is checked: it must still be readable once it is written out.
    """

    line: int
    meet: Callable[[tree.Method, Path], Met]
    typed: bool = True


class Settled(NamedTuple):
    """`met` says how each ask went."""

    method: tree.Method
    met: list[Met]

    @property
    def origins(self) -> dict[Path, int]:
        """The draft's line number for each path."""
        return {path: line.line for path, line in with_paths(self.method.body) if line.line}

    @property
    def chosen(self) -> dict[str, str]:
        return {key: value for one in self.met for key, value in one.answers.items()}


def settle(text: str, asks: Sequence[Ask]) -> Settled:
    """The asks are met in turn, and the method is put in the one way."""
    method = method_in(text)
    all_met = []
    for ask in asks:
        try:
            met = ask.meet(method, _path_of(method, ask.line))
            if ask.typed:
                _refuse_new_problems(method, met.method)
        except SleightlineError as error:
            met = Met(method, [Refusal(error.message)])
        method = met.method
        all_met.append(met)
    return Settled(load_catalogue().canonical(method), all_met)


def in_place_of(method: tree.Method, path: Path, *lines: tree.Statement) -> tree.Method:
    """The last of `lines` is then that line of the draft: it has its script, and its block if it has none."""
    old = statement_at(method, path)
    last = replace(with_script_of(lines[-1], old), line=old.line)
    if any(tree.blocks_of(old)) and not any(tree.blocks_of(last)) and type(old) is not type(last):
        last = with_blocks(last, tree.blocks_of(old))
    return splice(method, path, 1, *lines[:-1], last)


def _path_of(method: tree.Method, number: int) -> Path:
    if not number:
        return ()
    for path, line in with_paths(method.body):
        if line.line == number:
            return path
    raise Unreadable("That line is not among the steps. Put it right under Text.")


def _refuse_new_problems(before: tree.Method, after: tree.Method) -> None:
    known = {line.problem for line in garbled_lines(before)}
    for line in garbled_lines(method_in(write(load_catalogue().canonical(after)))):
        if line.problem not in known:
            raise Unreadable(line.problem)
