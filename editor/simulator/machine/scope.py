"""What the names in a line stand for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from editor.catalogue import Action, Catalogue
from editor.notation import tree
from editor.simulator.machine.mat import PRIVATE, Mat, Opening, Spot, Window
from editor.table.table import HANDLING_MARKS

# Located cards, as they are handed to an effect: a window, or the very cards wherever they go.
Held = tuple[Window | frozenset[int], ...]


@dataclass(frozen=True, slots=True)
class Places:
    openings: tuple[Opening, ...]


@dataclass(frozen=True, slots=True)
class Cards:
    held: Held


@dataclass(frozen=True, slots=True)
class MarkName:
    name: str


Argument = int | str | Places | Cards | MarkName | None


class Onlooker(Protocol):
    """Is handed each part of a step, to carry it out and see how it goes. A `locator` is a `Locator`."""

    def step(self, step: tree.Step, locator: Any) -> Action: ...

    def effect(self, action: Action, locator: Any) -> None: ...

    def primitive(
        self, name: str, mat: Mat, spots: Sequence[Spot], arguments: Mapping[str, Argument]
    ) -> None: ...

    def pretend(self, line: tree.Pretend, locator: Any) -> None: ...


@dataclass(slots=True)
class Scope:
    """The method's own names at depth 0, or those of one running effect.

    `values` holds choices, `let`s and parameters. `home` is what a step with no location acts on.
    `promised` are the places and marks that the method makes somewhere, though perhaps not yet.
    `unavailable` are the faces that the method cannot use.
    """

    catalogue: Catalogue
    home: Window | None
    values: dict[str, Argument] = field(default_factory=dict)
    promised: frozenset[str] = frozenset()
    depth: int = 0
    private: bool = False
    witness: Onlooker | None = None
    unavailable: frozenset[str] = frozenset()

    def full_name(self, name: str) -> str:
        """A catalogue effect's places and marks are its own, but for parameters and handling marks."""
        if isinstance(mark := self.values.get(name), MarkName):
            return mark.name
        if self.private and name not in HANDLING_MARKS:
            return f"{PRIVATE}{self.depth}{PRIVATE}{name}"
        return name
