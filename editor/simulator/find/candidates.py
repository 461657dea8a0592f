"""The steps that may go in a gap: the moves that were named, with their sensible places and parameters."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations, product
from typing import Any, NamedTuple

from editor import limits
from editor.catalogue import Action, Catalogue
from editor.catalogue.catalogue import name_key
from editor.english.book import MARKS
from editor.errors import Unreadable
from editor.notation import terms, tree
from editor.notation.lines import read_step
from editor.notation.phrases import Phrases
from editor.notation.terms import End, Named, Number, Positions
from editor.notation.text import plain
from editor.notation.walking import parts, rewrite
from editor.simulator.find.moves import Family, each_in_range, kind_called
from editor.simulator.machine.arguments import no_such_parameter
from editor.simulator.machine.locate import no_such_place
from editor.simulator.machine.machine import Machine
from editor.simulator.orders import DECK
from editor.table.table import HANDLING_MARKS

PLAIN = "plain handling"
_PLAIN = ("Cut", "Turn over", "Reverse count", "Move", "Show")
# These change what the cards are called, or what they are, and so are tried only when they are named.
_NO_HANDLING = ("mark", "unmark", "think", "tear")
_NUMBER_IN_NAME = re.compile(r"\b(?:double|triple|quadruple|two|three|four)\b", re.IGNORECASE)
_PACKET = 8  # in a pile no larger, every card and every block at either end is tried
_DEEPEST = 3  # in a larger one, so many from either end
_MOST_HANDS = 3  # that are dealt to in every order
_MOST_COMBINED = 200

Sizes = Mapping[str, int]


class _Move(NamedTuple):
    """One that is `loose` was named with no location or parameter, and so may have any."""

    step: tree.Step
    action: Action
    loose: bool
    named: bool


class Candidate(NamedTuple):
    """`by_chance` says whether it may leave something to chance, as a shuffle does."""

    step: tree.Step
    action: Action
    by_chance: bool

    @property
    def is_sleight(self) -> bool:
        return self.step.secretly or self.action.is_sleight


def family_called(name: str, catalogue: Catalogue) -> Action | None:
    keys = (name_key(name), name_key(name).removesuffix("s"), name_key(name).removesuffix("es"))
    return next((each for each in catalogue.entries if each.abstract and name_key(each.name) in keys), None)


def members(family: Action, catalogue: Catalogue) -> list[Action]:
    return [
        action
        for action in catalogue
        if family in action.ancestors() and action.simulated and action.primitive not in _NO_HANDLING
    ]


class Candidates:
    """Numbers each step when it is first offered. `numbers` are the method's own, which a step may use.

    `unmade` are the piles that the method speaks of, but that only a filling could make.
    """

    def __init__(self, names: Sequence[str], machine: Machine, numbers: Iterable[str]) -> None:
        if not names:
            raise Unreadable("Choose at least one move.")
        self.all: list[Candidate] = []
        self._catalogue, self._numbers = machine.catalogue, [terms.Name(name) for name in numbers]
        starts, body = [start.place for start in machine.method.starts], machine.method.body
        self._home, self._places = starts[0], frozenset(starts) | machine.program.promised | HANDLING_MARKS
        known = self._places | MARKS | {part.name for part in parts(body) if isinstance(part, tree.Naming)}
        named = (part.name for part in parts(body) if isinstance(part, Named))
        self.unmade = [name for name in dict.fromkeys(named) if name not in known]
        self._places |= set(self.unmade)
        self._kinds: list[Family] = []
        self._moves = [move for name in dict.fromkeys(names) for move in self._read(plain(name))]
        self._numbered: dict[tree.Step, int] = {}
        self._offered: dict[object, list[int]] = {}

    @property
    def actions(self) -> set[Action]:
        return {move.action for move in self._moves}

    def _read(self, name: str) -> Iterator[_Move]:
        catalogue = self._catalogue
        action, family = catalogue.knows(name), family_called(name, catalogue)
        if name_key(name) == name_key(PLAIN):
            yield from (_Move(tree.Step(each), catalogue.find(each), True, False) for each in _PLAIN)
        elif (kind := kind_called(name)) and not (action and name_key(action.name) == name_key(name)):
            self._kinds.append(kind)
        elif family and not (action and action.defined):
            yield from (_Move(tree.Step(each.name), each, True, False) for each in members(family, catalogue))
        else:
            for count, text in enumerate(each_in_range(name)):
                _refuse_too_many(count)
                yield self._as_written(read_step(text, Phrases(self._places)))

    def _as_written(self, step: tree.Step) -> _Move:
        action = self._catalogue.find(step.action)
        if not action.simulated:
            raise Unreadable(f"{action.name} cannot fill a gap: it is not simulated.")
        for key, _ in step.arguments:
            if key not in (parameter.name for parameter in action.parameters):
                raise no_such_parameter(action, key)
        loose = not (step.location or step.arguments or step.counted)
        return _Move(replace(step, action=action.name), action, loose, True)

    def refuse_unknown_places(self) -> None:
        """A misspelt pile would quietly take its move out of the search."""
        made = {
            part.name
            for move in self._moves
            for part in parts((move.step.arguments, move.action.parameters))
            if isinstance(part, Named | terms.Name)
        }
        for part in parts(tuple(move.step.location for move in self._moves)):
            if isinstance(part, Named) and part.name not in self._places | made:
                raise no_such_place(part.name, self._places - HANDLING_MARKS)

    def on(self, sizes: Sizes, marks: Sequence[str]) -> list[int]:
        """Those worth trying where the piles have these sizes. The plainest way to write each comes first."""
        key = (*sizes.items(), *marks)
        if key not in self._offered:
            each = sorted(
                self._each(sizes, marks), key=lambda it: (len(it.step.arguments), bool(it.step.location))
            )
            self._offered[key] = list(dict.fromkeys(map(self._number, each)))
        return self._offered[key]

    def _number(self, candidate: Candidate) -> int:
        if candidate.step not in self._numbered:
            self._numbered[candidate.step] = len(self.all)
            self.all.append(candidate)
        return self._numbered[candidate.step]

    def _each(self, sizes: Sizes, marks: Sequence[str]) -> Iterator[Candidate]:
        piles = [pile for pile, size in sizes.items() if size]
        for move in self._moves:
            by_chance = move.named or move.action.is_sleight
            for pile in piles[:1] if move.step.location else piles:
                size = max(sizes.values()) if move.step.location else sizes[pile]
                for where, held in self._locations(move, pile, size, marks):
                    for arguments in self._arguments(move, pile, held, sizes, marks):
                        step = replace(move.step, location=where, arguments=move.step.arguments + arguments)
                        yield Candidate(step, move.action, by_chance)
        for kind, pile in product(self._kinds, piles):
            for text in kind.steps(sizes[pile]):
                step = self._done_to(read_step(text, Phrases(frozenset({DECK}))), pile)
                yield Candidate(step, self._catalogue.find(step.action), False)

    def _done_to(self, step: tree.Step, pile: str) -> tree.Step:
        step = rewrite(step, lambda _, part: Named(pile) if part == Named(DECK) else part)
        return step if step.location or pile == self._home else replace(step, location=Named(pile))

    def _locations(
        self, move: _Move, pile: str, size: int, marks: Sequence[str]
    ) -> Iterator[tuple[terms.Location | None, int]]:
        """Each with the number of cards that it names."""
        action, whole = move.action, Named(pile)
        yield move.step.location or (None if pile == self._home else whole), size
        if not move.loose or size < 2:
            return
        # An entry's example shows whether it is done to a part of a pile.
        in_part = action.call.startswith(("[top", "[bottom", "[card"))
        if action.most and action.most < size and not action.picks:
            yield _end("top", action.most, whole), action.most
        elif action.picks or in_part:
            depths = range(1, size if size <= _PACKET else _DEEPEST + 1)
            for count, end in product(depths[:1] if action.picks else depths, ("top", "bottom")):
                yield _end(end, count, whole), count
            yield from ((Positions(Number(at), None, False, whole), 1) for at in depths[1:])
            yield from ((Named(mark), 1) for mark in marks)

    def _arguments(
        self, move: _Move, pile: str, held: int, sizes: Sizes, marks: Sequence[str]
    ) -> Iterator[tuple[tuple[str, Any], ...]]:
        """Every combination, or where those are many, each parameter in turn."""
        given = dict(move.step.arguments)
        varied = [
            parameter
            for parameter in move.action.parameters
            if parameter.name not in given and (move.loose or _is_open(parameter))
        ]
        full = [[None, *self._values(move.action, each, pile, held, sizes, marks)] for each in varied]
        few = [values[: 3 if _is_open(each) else 1] for each, values in zip(varied, full, strict=True)]
        tries = [full]
        if math.prod(map(len, full)) > _MOST_COMBINED:
            tries = [[*few[:at], values, *few[at + 1 :]] for at, values in enumerate(full)]
        return (
            tuple((each.name, value) for each, value in zip(varied, values, strict=True) if value)
            for options in tries
            for values in product(*options)
        )

    def _values(
        self,
        action: Action,
        parameter: tree.Parameter,
        pile: str,
        held: int,
        sizes: Sizes,
        marks: Sequence[str],
    ) -> list[terms.Value]:
        sizes = dict.fromkeys(self.unmade, 0) | dict(sizes)
        others = [Named(place) for place in sizes if place != pile]
        match parameter.kind:
            case "number":
                is_fixed = all(isinstance(each, Number) for each in parameter.defaults or (None,))
                if is_fixed and _NUMBER_IN_NAME.search(action.name):
                    return []
                if parameter.name == action.cuts:
                    # To cut them all within the pile is to do nothing, and to cut the others undoes a cut.
                    rests = (terms.Arithmetic(terms.Name("all"), "-", each) for each in self._numbers)
                    goes_away = any(each.kind == "place" for each in action.parameters)
                    return [*map(Number, range(1, held + goes_away)), *self._numbers, *rests]
                return [*map(Number, range(1, held + 1)), *self._numbers]
            case "word":
                return [word for word in map(terms.Name, parameter.words) if word not in parameter.defaults]
            case "cards":
                tops = (_end("top", 1, each) for each in others if sizes[each.name])
                return [*tops, *(each for each in others if sizes[each.name]), *map(Named, marks)]
            case "place" if action.primitive == "move":
                size, own = sizes[pile], Named(pile)
                inside = range(2, size - held + 1 if held == 1 or size <= _PACKET else 0)
                return [
                    *(_end(end, 1, own) for end in ("top", "bottom") if held < size),
                    *(Positions(Number(at), None, False, own) for at in inside),
                    *others,
                    *(_end("bottom", 1, each) for each in others if sizes[each.name]),
                ]
            case "place":
                return [*others, Named(pile)]
            case "places":
                rounds = (each for count in (2, 3) for each in permutations(others[:_MOST_HANDS], count))
                every = [tuple(others)] * (len(others) > 3)
                return [*others, Named(pile), *map(terms.Several, (*rounds, *every))]
        return []


def _end(end: str, count: int, pile: Named) -> End:
    return End(end, Number(count) if count > 1 else None, pile)


def _is_open(parameter: tree.Parameter) -> bool:
    """Whether a step that leaves it out leaves it to a spectator, or cannot be done."""
    is_free = any(isinstance(default, tree.Free) for default in parameter.defaults)
    return is_free or not (parameter.defaults or parameter.optional)


def _refuse_too_many(moves: int) -> None:
    if moves > limits.SEARCH_MOVES:
        raise Unreadable(f"A search may use at most {limits.SEARCH_MOVES:,} different moves.")
