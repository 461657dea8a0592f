"""Slips of the pen: what is wrong with a method's text, whatever the cards and whichever way it goes.

A slip is never a verdict on the trick, so it is looked for before anything is proved.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from editor.catalogue import Action, Catalogue, load_catalogue
from editor.errors import SleightlineError, Unreadable, quoted
from editor.notation import terms, tree
from editor.notation.walking import children, parts
from editor.notation.words import FOCUS_NAMES, KINDS
from editor.simulator.machine.arguments import labelled, missing, no_such_parameter, word_for, wrong_kind
from editor.simulator.machine.locate import BUILT_IN_NAMES, no_such_number, no_such_place
from editor.simulator.machine.names import names_made
from editor.simulator.machine.picks import cards_meant, refuse_strangers
from editor.table.table import HANDLING_MARKS


def refuse_slips(method: tree.Method, catalogue: Catalogue | None = None) -> None:
    """Raise the first, or else a block with no lines: to run that would hide lost indentation."""
    for slip in slips(method, catalogue):
        raise slip
    for block in (*(definition.body for definition in method.definitions), method.body):
        for line in tree.walk(block):
            if isinstance(line, tree.If | tree.Repeat | tree.RepeatUntil) and not any(tree.blocks_of(line)):
                raise Unreadable("This block has no steps. Indent them under it, or drag them in.", line.line)


def slips(method: tree.Method, catalogue: Catalogue | None = None) -> Iterator[SleightlineError]:
    """At most one for each line: the preamble's, and then the body's."""
    catalogue = (catalogue or load_catalogue()).including(method.definitions)
    places = HANDLING_MARKS | {start.place for start in method.starts} | names_made(method.body, catalogue)
    for line in method.preamble:
        if isinstance(line, tree.Garbled):
            yield Unreadable(line.problem, line.line)
        elif isinstance(line, tree.Define):
            for gap in tree.gaps_in(line.body):
                yield Unreadable("A gap belongs among the method's own steps, not inside a move.", gap.line)
            own = {parameter.name for parameter in line.parameters}
            words = {word for parameter in line.parameters for word in parameter.words}
            # A move that no step uses may speak of the places of whichever method does use it.
            is_used = any(
                catalogue.knows(step.action) is catalogue.knows(line.name) for step in _steps(method)
            )
            inner = places | FOCUS_NAMES | own | names_made(line.body, catalogue) if is_used else None
            yield from _Checker(
                catalogue, inner, _variables(line.body) | own | words, _picks(line.body)
            ).block(line.body)
    checker = _Checker(catalogue, places, _variables(method.body), _picks(method.body))
    # What fills a gap may make any pile or mark.
    before = next((at for at, line in enumerate(method.body) if tree.gaps_in((line,))), len(method.body))
    yield from checker.block(method.body[:before])
    yield from replace(checker, places=None).block(method.body[before:])


def _steps(method: tree.Method) -> Iterator[tree.Step]:
    yield from method.steps
    yield from (part for part in parts(method.definitions) if isinstance(part, tree.Step))


def _variables(block: tree.Block) -> frozenset[str]:
    return frozenset(line.name for line in tree.walk(block) if isinstance(line, tree.Naming))


def _picks(block: tree.Block) -> dict[str, set[str]]:
    """The words that each choice offers."""
    picks: dict[str, set[str]] = {}
    for line in tree.walk(block):
        if isinstance(line, tree.Pick):
            picks.setdefault(line.name, set()).update(map(str, line.options or KINDS[line.kind]))
    return picks


@lru_cache(maxsize=2048)  # an edit leaves most steps as they were
def _check_step(checker: "_Checker", step: tree.Step) -> None:
    checker.step(step, checker.catalogue.find(step.action))


@dataclass(frozen=True, slots=True)
class _Checker:
    """`places` holds the marks too, and is None where any name may be one."""

    catalogue: Catalogue
    places: frozenset[str] | None
    variables: frozenset[str]
    picks: dict[str, set[str]] = field(hash=False)

    def block(self, block: tree.Block) -> Iterator[SleightlineError]:
        for line in tree.walk(block):
            try:
                self._line(line)
            except SleightlineError as slip:
                slip.line = line.line
                yield slip

    def _line(self, line: tree.Statement) -> None:
        if isinstance(line, tree.Garbled):
            raise Unreadable(line.problem)
        if isinstance(line, tree.Step):
            for step in filter(None, (line, line.seems)):
                _check_step(self, step)
            return
        if isinstance(line, tree.Pick):
            refuse_strangers(line, self.variables)
            return
        for key, part in children(line).items():
            if key not in ("body", "otherwise"):
                self._names(part)

    def step(self, step: tree.Step, action: Action) -> None:
        self._names(step.location)
        parameters, given = (
            {parameter.name: parameter for parameter in action.parameters},
            dict(step.arguments),
        )
        for key, value in step.arguments:
            if key not in parameters:
                raise no_such_parameter(action, key)
            self._argument(action, parameters[key], value)
            if (needed := action.needs.get(key)) and needed not in given:
                raise Unreadable(
                    f"{action.name} uses {quoted(key)} only with {labelled(parameters[needed])}."
                )
            if action.defined and not _uses(action.defined, key):
                raise Unreadable(f"{action.name} takes {quoted(key)}, but none of its steps uses it.")
        if step.counted and not (action.counts or "shown" in parameters):
            raise Unreadable(f"{action.name} is not a count, so it cannot be done as a number of cards.")
        for parameter in action.parameters:
            is_given = parameter.name in given or (parameter.name == "shown" and step.counted)
            if not (is_given or parameter.defaults or parameter.optional):
                raise Unreadable(missing(action, parameter))

    def _argument(self, action: Action, parameter: tree.Parameter, value: terms.Value) -> None:
        name = value.name if isinstance(value, terms.Name | terms.Named) else None
        if parameter.kind == "word":
            fits = bool(name and (word_for(parameter, name) or name in self.variables))
        elif parameter.kind == "number":
            fits = isinstance(value, terms.Expression)
        else:
            fits = bool(name) or (parameter.kind != "mark" and isinstance(value, terms.Location))
        if not fits:
            raise wrong_kind(action, parameter, value)
        if parameter.kind != "word":
            self._names(terms.Named(name) if name and parameter.kind != "number" else value)

    def _names(self, term: object) -> None:
        if self.places is None or term is None:
            return
        spelled = {
            part.of for part in parts(term) if isinstance(part, terms.Measure) and part.what == "letters"
        }
        words = set[str]().union(*self.picks.values())
        for part in parts(term):
            if isinstance(part, terms.Name) and part.name in words:
                continue
            if isinstance(part, terms.Named) and part.name in self.picks:
                for word in sorted(self.picks[part.name] - self.places - self.variables):
                    if not (cards_meant(word) or part in spelled):
                        raise no_such_place(word, self.places - HANDLING_MARKS)
            elif isinstance(part, terms.Named) and part.name not in self.places:
                raise no_such_place(part.name, self.places - HANDLING_MARKS)
            if isinstance(part, terms.Name) and not (
                part.name in self.variables or part.name in self.places or part.name in BUILT_IN_NAMES
            ):
                raise no_such_number(part.name, self.variables)


def _uses(definition: tree.Define, parameter: str) -> bool:
    others = tuple(each for each in definition.parameters if each.name != parameter)
    return not definition.body or any(
        isinstance(part, terms.Name | terms.Named) and part.name == parameter
        for part in parts((definition.body, others))
    )
