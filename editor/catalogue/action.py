"""One kind of card action. docs/catalogue.md describes the fields."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from editor.notation import tree
from editor.notation.lines import NOTHING, read_parameter
from editor.notation.parse import parse_effect
from editor.notation.phrases import Phrases
from editor.notation.terms import Location
from editor.notation.words import FOCUS_NAMES
from editor.table.table import HANDLING_MARKS

ROOT = "card-action"
SLEIGHT = "card-sleight"
STRAIGHT = "straight-card-action"
AS_IT_IS = "as it is"
_DIVINATIONS = {"divine-a-card": "card", "divine-a-quantity": "number"}
CERTAINTIES = {
    "sourced": "sourced",
    "family": "follows from its family",
    "unestablished": "not established",
}


@dataclass(frozen=True, eq=False)
class Action:
    """A catalogue entry, with what it inherits filled in. The notation in it is parsed when first needed."""

    id: str
    name: str
    parent: Action | None = None
    definition: str = ""
    abstract: bool = False
    alternative_names: tuple[str, ...] = ()
    former_names: tuple[str, ...] = ()
    says: tuple[str, ...] = ()
    clauses: tuple[str, ...] = ()
    purpose: str = ""
    does: str = ""
    sees: str = ""
    passes_for: str = ""
    seems: str = ""
    caption: str = ""
    credit: str = ""
    year: str = ""
    links: tuple[str, ...] = ()
    certainty: str = "family"
    sources: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    only: Mapping[str, str] = field(default_factory=dict)
    needs: Mapping[str, str] = field(default_factory=dict)
    offers: Mapping[str, str] = field(default_factory=dict)
    effect: str = ""
    primitive: str = ""
    unchanged: bool = False
    picks: tuple[str, ...] = ()
    least: int = 0
    most: int | None = None
    keeps_spread: bool = False
    counts: bool = False
    cuts: str = ""
    points: str = ""
    setup: str = ""
    call: str = ""
    name_only: bool = False
    everyday: bool = False
    familiarity: int | None = None
    defined: tree.Define | None = None
    shows_its_secrets: bool = False

    def __repr__(self) -> str:
        return f"<Action {self.name}>"

    @property
    def divines(self) -> str:
        """What the performer tells by it, if anything: a card or a number."""
        return "" if self.defined else _DIVINATIONS.get(self.id, "")

    def ancestors(self) -> Iterator[Action]:
        """From its parent up to Card Action."""
        action = self.parent
        while action:
            yield action
            action = action.parent

    @cached_property
    def family(self) -> Action:
        """Its ancestor two levels below Card Action, such as False Count."""
        line = [self, *self.ancestors()]
        if self.defined and len(line) <= 3:
            return line[1]
        return line[-3] if len(line) >= 3 else self

    @cached_property
    def is_sleight(self) -> bool:
        return any(action.id == SLEIGHT for action in (self, *self.ancestors()))

    @property
    def simulated(self) -> bool:
        if self.abstract or self.certainty == "unestablished":
            return False
        return bool(self.effect or self.primitive or self.unchanged or (self.defined and self.defined.body))

    @cached_property
    def _phrases(self) -> Phrases:
        return Phrases(FOCUS_NAMES | HANDLING_MARKS | {parameter_name(line) for line in self.takes})

    @cached_property
    def parameters(self) -> tuple[tree.Parameter, ...]:
        if self.defined:
            return self.defined.parameters
        split = (line.partition("#") for line in self.takes)
        return tuple(
            tree.Parameter(p.name, p.kind, p.defaults, p.optional, p.words, p.bounds, note=label.strip())
            for p, label in ((read_parameter(code.strip(), self._phrases), label) for code, _, label in split)
        )

    @cached_property
    def body(self) -> tree.Block:
        return self.defined.body if self.defined else parse_effect(self.effect, self._phrases.names)

    @cached_property
    def seeming(self) -> tree.Block | None:
        """The steps that the audience takes it for, or None if they take it for what it is.

        A magician's own move that has secret steps of its own is taken step by step.
        """
        if self.defined and not self.seems:
            parent = self.parent
            return parent.seeming if parent and self.is_sleight and not self.shows_its_secrets else None
        if self.seems == AS_IT_IS or not (self.seems or self.is_sleight):
            return None
        return () if self.seems.strip().lower() == NOTHING else parse_effect(self.seems, self._names)

    @property
    def _names(self) -> frozenset[str]:
        return self._phrases.names | {parameter.name for parameter in self.parameters}

    @cached_property
    def picked(self) -> tuple[tuple[Location, bool], ...]:
        """Where to look for its card when the step names only a pile, and whether it is a free choice."""
        return tuple(
            (self._phrases.location(pick.removeprefix("any").strip(" []") or "cards"), pick.startswith("any"))
            for pick in self.picks
        )

    @cached_property
    def provisos(self) -> dict[str, tree.Require]:
        """What must hold for a step to give each of these parameters, which would otherwise be ignored."""
        return self._requirements(self.only)

    @cached_property
    def offered(self) -> dict[str, tree.Require]:
        """What a number must meet to be offered as the free choice of each of these parameters."""
        return self._requirements(self.offers)

    def _requirements(self, conditions: Mapping[str, str]) -> dict[str, tree.Require]:
        lines = parse_effect(
            "\n".join(f"require {each}" for each in conditions.values()), self._phrases.names
        )
        return {
            name: line for name, line in zip(conditions, lines, strict=True) if isinstance(line, tree.Require)
        }

    @property
    def example(self) -> str:
        """A method, in the notation, whose last step is this action."""
        return f"{self.setup.strip()}\n{self.name} {self.call}".rstrip() + "\n"


def parameter_name(takes: str) -> str:
    return takes.partition(":")[0].strip()
