"""Making a move out of a run of a method's lines."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

from editor import limits
from editor.catalogue import load_catalogue
from editor.editing.definitions import read_move, write_move
from editor.english.sentences import sentence
from editor.errors import SleightlineError, Unreadable, quoted
from editor.notation import terms, tree
from editor.notation.edit import Path, splice, statement_at, with_blocks
from editor.notation.script import with_time_of
from editor.notation.walking import Trail, rewrite, with_trails
from editor.notation.words import FOCUS_NAMES, read_variable
from editor.simulator import Answers, perform
from editor.simulator.machine.performance import Performance
from editor.table.table import HANDLING_MARKS


@dataclass(frozen=True)
class PossibleParameter:
    """Something in the steps that could be a parameter. `needed` when the move cannot do without it."""

    about: str
    parameter: tree.Parameter
    trail: Trail = ()
    stands_for: str = ""
    needed: bool = False


def _without_claims(block: tree.Block) -> tree.Block:
    """A claim is about this trick's cards, a time or a script about its performance; a move has none."""
    return tuple(
        replace(with_time_of(line, None), say="", pictures=())
        if isinstance(line, tree.Step)
        else with_blocks(line, [_without_claims(inner) for inner in tree.blocks_of(line)])
        for line in block
        if not isinstance(line, tree.Expect)
    )


def _played(method: tree.Method, answers: Mapping[str, str]) -> Performance:
    return perform(method, Answers(answers, forgiving=True), most_steps=limits.FRAMES)


class Excerpt:
    """Neighbouring lines of a method. Claims at either end are left out of it."""

    def __init__(self, method: tree.Method, paths: Sequence[Path], answers: Mapping[str, str]) -> None:
        self.method, self.answers = method, answers
        paths = sorted(set(paths))
        if paths != [(*paths[0][:-1], paths[0][-1] + index) for index in range(len(paths))]:
            raise Unreadable("Select steps that follow one another.")
        kept = [path for path in paths if not isinstance(statement_at(method, path), tree.Expect)]
        self.paths = [path for path in paths if kept and kept[0] <= path <= kept[-1]]
        self.lines = tuple(statement_at(method, path) for path in self.paths)
        self.body = _without_claims(self.lines)
        for line in tree.walk(self.body):
            if isinstance(line, tree.Garbled):
                raise Unreadable(f"One of these lines cannot be read. {line.problem}")
        self.steps = [line for line in tree.walk(self.lines) if isinstance(line, tree.Step)]
        if not self.steps:
            raise Unreadable(
                "Select the steps that make up the move: click the first, and Shift-click the last."
            )
        self.catalogue = load_catalogue().including(method.definitions)
        self.performance = _played(method, answers)
        self.state = self.performance.visits.get(self.paths[0], self.performance.end).state

    @property
    def holds_claims(self) -> bool:
        return any(isinstance(line, tree.Expect) for line in tree.walk(self.lines))

    @cached_property
    def _named(self) -> list[str]:
        return list(
            dict.fromkeys(part.name for _, part in with_trails(self.body) if isinstance(part, terms.Named))
        )

    @cached_property
    def pile(self) -> str | None:
        """The place that becomes the move's own cards: the first that the steps work on."""
        places = self.state.table.places
        home = next(iter(places), None)
        for _, part in with_trails(self.body):
            unsaid = isinstance(part, terms.End | terms.Positions) and part.within is None
            if unsaid or (isinstance(part, tree.Step) and part.location is None):
                return home
        return next((name for name in self._named if places.get(name)), home)

    @cached_property
    def offers(self) -> list[PossibleParameter]:
        offers: list[PossibleParameter] = []
        taken = {*FOCUS_NAMES, *HANDLING_MARKS, *self._named, *self._variables, *dict(self.state.values)}
        for offer in (*self._outside_names(), *self._settings()):
            wanted = offer.parameter.name
            names = (f"{wanted}{number if number > 1 else ''}" for number in count(1))
            name = wanted if wanted == offer.stands_for else next(n for n in names if n not in taken)
            taken.add(name)
            offers.append(replace(offer, parameter=replace(offer.parameter, name=name)))
        return offers

    @cached_property
    def _variables(self) -> set[str]:
        return {line.name for line in tree.walk(self.body) if isinstance(line, tree.Naming)}

    def _outside_names(self) -> Iterator[PossibleParameter]:
        spoken = {part.name for _, part in with_trails(self.body) if isinstance(part, terms.Name)}
        for name, value in self.state.values:
            if name in spoken and isinstance(value, int):
                parameter = tree.Parameter(name, "number", (terms.Number(max(value, 0)),))
                yield PossibleParameter(f"The number {name}", parameter, stands_for=name, needed=True)
        table, later = self.state.table, self.performance.table
        for name in self._named:
            if name == self.pile or name in HANDLING_MARKS:
                continue
            word = _as_word(name)
            if name in table.places or name in later.places:
                parameter = tree.Parameter(word, "place", (terms.Named(name),))
                yield PossibleParameter(f"The pile called {name}", parameter, stands_for=name)
            elif name in table.marks:
                parameter = tree.Parameter(word, "mark", (terms.Name(name),))
                yield PossibleParameter(f"The cards marked {name}", parameter, stands_for=name)

    def _settings(self) -> Iterator[PossibleParameter]:
        """The numbers and words that the steps give outright."""
        lines = {trail: part for trail, part in with_trails(self.body) if isinstance(part, tree.Statement)}
        for trail, part in with_trails(self.body):
            if not isinstance(part, terms.Number | terms.Name):
                continue
            above = max((above for above in lines if trail[: len(above)] == above), key=len)
            line, (field, *below) = lines[above], trail[len(above) :]
            key = {"times": "times", "location": "count"}.get(str(field), "number")
            words: tuple[str, ...] = ()
            if isinstance(line, tree.Step) and field == "arguments":
                key = line.arguments[int(below[0])][0]
                action = self.catalogue.knows(line.action)
                words = next((p.words for p in action.parameters if p.name == key), ()) if action else ()
            if isinstance(part, terms.Number) or part.name in words:
                kind = "number" if isinstance(part, terms.Number) else "word"
                parameter = tree.Parameter(_as_word(key), kind, (part,), words=words * (kind == "word"))
                yield PossibleParameter(f"The {part} in “{sentence(line, self.catalogue)}”", parameter, trail)

    def as_move(self, move: tree.Define, chosen: Mapping[int, str]) -> tree.Define:
        """`move`, with these steps. `chosen` names the offers, by their index, that become parameters."""
        offers = self._taken(chosen)
        by_trail = {offer.trail: name for name, offer in offers.items() if offer.trail}
        names = {offer.stands_for: name for name, offer in offers.items() if offer.stands_for}

        def change(trail: Trail, part: Any) -> Any:
            if trail in by_trail:
                return terms.Name(by_trail[trail])
            if part == terms.Named(self.pile or ""):
                return terms.Named("cards")
            if isinstance(part, terms.Named | terms.Name | tree.Naming):
                return replace(part, name=names.get(part.name, part.name))
            if isinstance(part, tree.Step) and part.location == terms.Named("cards"):
                return replace(part, location=None)
            return part

        parameters = tuple(replace(offer.parameter, name=name) for name, offer in offers.items())
        move = replace(move, parameters=parameters, body=rewrite(self.body, change))
        if read_move(write_move(move)).body != move.body:
            raise SleightlineError(
                "Away from this method, a name in these steps would be read as a kind of card. "
                "Make its pile or mark a parameter."
            )
        return move

    def _taken(self, chosen: Mapping[int, str]) -> dict[str, PossibleParameter]:
        offers: dict[str, PossibleParameter] = {}
        for index, offer in enumerate(self.offers):
            if index not in chosen and not offer.needed:
                continue
            name = _parameter_name(chosen.get(index, offer.parameter.name))
            used = {*FOCUS_NAMES, *HANDLING_MARKS, *self._named, *self._variables} - {offer.stands_for}
            if name in offers or name in used:
                raise Unreadable(f"{quoted(name)} already means something in this move. Choose another word.")
            offers[name] = offer
        return offers

    def replaced(
        self, method: tree.Method, move: tree.Define, chosen: Mapping[int, str]
    ) -> tree.Method | None:
        """`method`, which defines the move, with it in place of the lines; None if the trick would change."""
        home = next(iter(self.state.table.places), None)
        given = self._taken(chosen).items()
        step = tree.Step(
            move.name,
            terms.Named(self.pile) if self.pile and self.pile != home else None,
            tuple((name, terms.Name(offer.stands_for)) for name, offer in given if offer.needed),
            say="\n".join(step.say for step in self.steps if step.say),
            pictures=tuple(digest for step in self.steps for digest in step.pictures),
        )
        method = splice(method, self.paths[0], len(self.paths), with_time_of(step, self.steps[0]))
        before, after = self.performance, _played(method, self.answers)
        same = (
            dict(before.table.places) == dict(after.table.places)
            and (after.error is None or before.error is not None)
            and len(after.broken_claims) <= len(before.broken_claims)
        )
        return method if same else None


def _parameter_name(text: str) -> str:
    try:
        return read_variable(text[:60])
    except Unreadable:
        raise Unreadable(f"{quoted(text)} cannot name a parameter: use one word of your own.") from None


def _as_word(name: str) -> str:
    try:
        return read_variable("".join(filter(str.isalnum, name)))
    except Unreadable:
        return "other"
