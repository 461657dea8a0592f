"""A method as the lines that comparing looks at."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from editor.catalogue import Action, Catalogue, load_catalogue
from editor.catalogue.catalogue import name_key
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.notation.script import with_time_of
from editor.notation.text import plain as plain_text
from editor.notation.write import write_line
from editor.simulator.compare.plain import plain, standing_default, written_out
from editor.simulator.compare.words import Phrase, Wording, joined, side
from editor.simulator.machine.names import names_made
from editor.simulator.machine.start import starting_table
from editor.table import Table
from editor.table.cards import FACES
from editor.table.gaffs import written
from editor.table.table import Laid

START, STEP, LOGIC = "start", "step", "logic"
_YES_OR_NO = {"true": "yes", "y": "yes", "false": "no", "n": "no"}


@dataclass(frozen=True)
class OutlineLine:
    """`lineage` runs from a step's family down to its action. `source` is None for an `else`.

    `written` is the line in the notation, unless it is a definition, whose first line says too little.
    """

    kind: str
    lineage: tuple[str, ...]
    parts: dict[str, Phrase]
    depth: int = 0
    source: tree.Line | None = field(default=None, compare=False)
    written: str = ""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(name for part in self.parts.values() for name in part.names)

    @cached_property
    def shape(self) -> str:
        """Equal for two lines that differ at most in their names and cards."""
        parts = " ".join(f"{key}={part.shape}" for key, part in self.parts.items())
        return f"{self.kind} {self.depth} {self.lineage[-1]} {parts}"


@dataclass(frozen=True, slots=True)
class Outline:
    """`lines` has short repeats written out. If there were any, `folded` has them as they stand."""

    lines: tuple[OutlineLine, ...]
    shapes: tuple[str, ...]
    folded: tuple[OutlineLine, ...] = ()

    @property
    def naming(self) -> tuple[int, ...]:
        """Each use of a name or a card, numbered by its first. With `shapes`, it is the whole method."""
        first: dict[str, int] = {}
        uses = (name for line in self.lines for name in line.names)
        return tuple(first.setdefault(name, len(first)) for name in uses)

    @property
    def places(self) -> list[str]:
        """The starting places, in the order in which the steps come to them."""
        return [line.source.place for line in self.lines if isinstance(line.source, tree.Start)]


def outline(method: tree.Method, catalogue: Catalogue | None = None) -> Outline:
    """A half-built method has one too."""
    catalogue = catalogue or load_catalogue()
    own, bare = catalogue.including(method.definitions), plain(method, catalogue)
    # Steps are reworded to be compared, but are shown as they were written.
    steps = {step.line: step for step in method.steps if step.line}

    def as_written(line: OutlineLine) -> OutlineLine:
        if line.source is None or isinstance(line.source, tree.Define):
            return line
        source = steps.get(line.source.line, line.source)
        untimed = with_time_of(source, None) if isinstance(source, tree.Step) else source
        return replace(line, source=source, written=write_line(untimed))

    def lines_of(method: tree.Method) -> tuple[OutlineLine, ...]:
        return tuple(map(as_written, _Outliner(method, own).lines()))

    long = written_out(bare)
    lines = lines_of(long)
    return Outline(lines, tuple(line.shape for line in lines), () if long == bare else lines_of(bare))


class _Outliner:
    def __init__(self, method: tree.Method, catalogue: Catalogue) -> None:
        self.method, self.catalogue = method, catalogue
        self.own: list[Action] = []
        try:
            self.table: Table | None = starting_table(method)
        except SleightlineError:
            self.table = None
        everything = (*method.body, *(line for each in method.definitions for line in each.body))
        numbers = {line.name for line in tree.walk(everything) if isinstance(line, tree.Naming)}
        numbers |= {one.name for each in method.definitions for one in each.parameters}
        places = {start.place for start in method.starts} | names_made(everything, catalogue) | {"selection"}
        home = method.starts[0].place if method.starts else ""
        self.words = Wording(self.table or Table((), {}), home, frozenset(numbers), frozenset(places))

    def lines(self) -> Iterator[OutlineLine]:
        body = list(self._block(self.method.body, 0))
        uses = dict.fromkeys(name for line in body for name in line.names)
        first = {name: number for number, name in enumerate(uses)}
        starts = sorted(self.method.starts, key=lambda start: first.get(f"place {start.place}", len(first)))
        yield from map(self._start, starts)
        yield from self._block(
            tuple(each for each in self.method.preamble if isinstance(each, tree.Garbled)), 0
        )
        yield from body
        self.words.in_definition = True
        for action in self.own:  # it grows as one definition uses another
            assert action.defined
            takes = (self._parameter(parameter) for parameter in action.parameters)
            parts = {"name": _own_name(action), "takes": joined("", takes)}
            yield OutlineLine(LOGIC, ("define",), parts, 0, action.defined)
            yield from self._block(action.body, 1)

    def _parameter(self, parameter: tree.Parameter) -> Phrase:
        name = (terms.Name if parameter.kind in ("number", "word") else terms.Named)(parameter.name)
        return self.words.phrase((name, parameter.kind, parameter.words, parameter.defaults))

    def _start(self, start: tree.Start) -> OutlineLine:
        cards = Phrase(terms.write_cards(start.cards))
        if table := self.table:
            cards = joined("", (_lying(laid, table.gaffs_on(laid.id)) for laid in table.held_in(start.place)))
        return OutlineLine(
            START, (START,), {"place": self.words.place(start.place), "cards": cards}, 0, start
        )

    def _block(self, block: tree.Block, depth: int) -> Iterator[OutlineLine]:
        for line in block:
            yield replace(self._line(line), depth=depth, source=line)
            for branch, inner in enumerate(tree.blocks_of(line)):
                if branch and inner:
                    yield OutlineLine(LOGIC, ("else",), {}, depth)
                yield from self._block(inner, depth + 1)

    def _line(self, line: tree.Statement) -> OutlineLine:
        phrase = self.words.phrase
        match line:
            case tree.Step():
                return self._step(line)
            case tree.Choose(name, low, high):
                return OutlineLine(
                    LOGIC, ("choose",), {"name": phrase(terms.Name(name)), "is": phrase((low, high))}
                )
            case tree.Pick(name, options, kind, without, forcing):
                among = phrase((options, kind, without, forcing))
                return OutlineLine(LOGIC, ("choose",), {"name": phrase(terms.Name(name)), "is": among})
            case tree.Let(name, value):
                return OutlineLine(LOGIC, ("let",), {"name": phrase(terms.Name(name)), "is": phrase(value)})
            case tree.Repeat(times):
                return OutlineLine(LOGIC, ("repeat",), {"times": phrase(times)})
            case tree.RepeatUntil(condition):
                return OutlineLine(LOGIC, ("repeat",), {"times": phrase(condition)})
            case tree.If(condition):
                return OutlineLine(LOGIC, ("if",), {"is": phrase(condition)})
        return OutlineLine(LOGIC, (plain_text(write_line(line)).lower(),), {})

    def _step(self, step: tree.Step) -> OutlineLine:
        action, given = self.catalogue.knows(step.action), dict(step.arguments)
        parts = {"[]": self.words.location(step.location), "secretly?": Phrase(str(step.secretly))}
        for number, parameter in enumerate(action.parameters if action else ()):
            assert action
            value = given.pop(parameter.name, None)
            if value is not None and parameter.defaults[:1] == (value,) and len(parameter.defaults) > 1:
                value = None
            key = str(number) if action.defined else parameter.name
            parts[key] = self._argument(parameter, value or standing_default(action, parameter))
        parts |= {key: self.words.phrase(given[key]) for key in sorted(given)}
        if action is None:
            return OutlineLine(STEP, (name_key(step.action),), parts)
        lineage = [action, *action.ancestors()][::-1]
        lineage = lineage[lineage.index(action.family) :]
        if not (action.defined and action.simulated):
            return OutlineLine(STEP, tuple(each.id for each in lineage if each.parent), parts)
        if action not in self.own:
            self.own.append(action)
        above = tuple(each.id for each in lineage[:-1] if each.parent)
        return OutlineLine(STEP, (*above, f"own {lineage[-2].id}"), parts | {"move?": _own_name(action)})

    def _argument(self, parameter: tree.Parameter, value: terms.Value | None) -> Phrase:
        if isinstance(value, terms.Name) and parameter.kind == "word":
            word = value.name if value.name in parameter.words else _YES_OR_NO.get(value.name)
            return Phrase(word) if word else self.words.phrase(value)
        if isinstance(value, terms.Name) and parameter.kind != "number":
            value = terms.Named(value.name)
        if isinstance(value, terms.Location) and parameter.kind in ("place", "places"):
            return self.words.destination(value)
        return self.words.phrase(value)


def _lying(laid: Laid, gaffs: tuple[str, ...]) -> Phrase:
    card = laid.card
    front = Phrase(f"any {len(card.possible or FACES)}") if card.unspecified else side(card.front)
    return joined(("up" if laid.up else "down") + written(gaffs), (front, side(card.back)))


def _own_name(action: Action) -> Phrase:
    return Phrase("move", (f"move {action.id}",))
