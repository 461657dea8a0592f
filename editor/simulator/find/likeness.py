"""The goal of Another way: the same result as some steps have, for the cards and for the audience."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from editor.catalogue import Catalogue
from editor.errors import SleightlineError, Unreadable
from editor.notation import tree
from editor.notation.edit import Path, splice, statement_at
from editor.simulator.belief import Belief, Reading, Watching
from editor.simulator.belief.picture import Notion
from editor.simulator.compare import same_outcome
from editor.simulator.find.goals import Case, Goal, Impression, Later, NotSimulated, Ruling
from editor.simulator.machine.machine import Outcome, State
from editor.table import Table, pile_of
from editor.table.cards import BACKS

_SPECTATORS = 24
_A_DECK = 20


class _Result(NamedTuple):
    """What the steps come to for one spectator. If they leave something to chance, it is not `exact`."""

    cards: Hashable
    audience: Hashable
    followed: frozenset[str]
    counted: tuple[str, ...]
    exact: bool
    goes_on: bool
    convinces: bool
    actions: int


class Likeness(Goal):
    """In place of `count` lines from `path` on."""

    def __init__(self, method: tree.Method, path: Path, count: int, catalogue: Catalogue | None) -> None:
        self._paths = [(*path[:-1], path[-1] + at) for at in range(count)]
        lines = list(tree.walk(tuple(statement_at(method, each) for each in self._paths)))
        if not any(isinstance(line, tree.Step) for line in lines):
            raise Unreadable("Select the steps that you want another way to do.")
        if any(isinstance(line, tree.Naming | tree.Gap | tree.Pretend) for line in lines):
            raise Unreadable("Select only actions: no choice, sum, pretence or gap.")
        super().__init__(splice(method, path, count, tree.Gap(1, line=lines[0].line)), path, catalogue)
        self.watched = True
        self._original = Watching(method, catalogue)
        actions = (self.machine.catalogue.find(line.action) for line in lines if isinstance(line, tree.Step))
        self.sleights = frozenset(action.name for action in actions if action.is_sleight)
        self.avoided = self.sleights
        self._results: dict[int, tuple[Case, _Result]] = {}
        self._labelled: dict[Hashable, dict[int, int]] = {}
        self._kinds: dict[Hashable, int] = {}

    @cached_property
    def _spectators(self) -> list[Case]:
        return self.cases(_SPECTATORS)

    @cached_property
    def length(self) -> int:
        """How many actions the steps come to."""
        return self._result(self.cases(1)[0]).actions

    def _refuse_broken(self, outcome: Outcome) -> None:
        """The steps have their result whether or not the trick works yet."""

    def _result(self, case: Case) -> _Result:
        if id(case) not in self._results:
            self._results[id(case)] = case, self._performed(case)
        return self._results[id(case)][1]

    def _performed(self, case: Case) -> _Result:
        machine, answers, (state, impression, _) = self._original, Later(case), case
        assert impression
        depth, actions, lines = len(self.path), 0, 0
        while not machine.finished(state):
            instruction = machine.program.instructions[state.at]
            if instruction.path[:depth] not in self._paths:
                break
            outcome, reading = machine.advance_seen(state, impression.belief, answers, lines)
            if outcome.unsimulated:
                raise NotSimulated(
                    f"{outcome.unsimulated} is not simulated, so its result is not known.",
                    instruction.statement.line,
                )
            if outcome.action:
                impression, actions = self.impressed(impression, outcome, reading), actions + 1
            state, lines = outcome.state, lines + outcome.lines
        exact = not answers.consulted
        return _Result(
            self._cards(state.table, exact),
            *self._audience(impression, state.table, exact),
            impression.counted,
            exact,
            self._goes_on(case, state, None),
            self._goes_on(case, state, impression.belief),
            actions,
        )

    def _cards(self, table: Table, exact: bool) -> Hashable:
        key = (id(table.cards), exact, table.spread, *table.marks.items())
        if key not in self._labelled:
            kinds, labels = self._kinds, _labels(table, exact)
            self._labelled[key] = {
                card: kinds.setdefault(label, len(kinds)) for card, label in labels.items()
            }
        kind_of = self._labelled[key].__getitem__
        return frozenset((place, *map(kind_of, pile)) for place, pile in table.places.items() if pile)

    @cached_property
    def _buried(self) -> set[str]:
        """The chosen cards that are in among others, unless a spectator puts one back at the very end."""
        impression = self.cases(1)[0].impression
        assert impression
        knowns = (notion.known for _, _, notion in _notions(impression.belief))
        return {known.chosen for known in knowns if known and known.buried and known.chosen}

    def _audience(self, impression: Impression, table: Table, exact: bool) -> tuple[Hashable, frozenset[str]]:
        """What they saw and believe, and apart from that, the buried cards that they could still point to.

        To them a buried card is just somewhere in its pile. After chance, so is every card.
        """
        believed, followed = set[Hashable](), set[str]()
        fronts = {place: [laid.card.front for laid in table.held_in(place)] for place in table.places}
        for place, depth, notion in _notions(impression.belief):
            if (known := notion.known) and (known.buried or known.chosen in self._buried or not exact):
                followed.update({known.face}.intersection(fronts.get(place, [])[depth : depth + 1]))
                notion = notion._replace(known=None)
            believed.add((place, depth, str(notion)))
        return (frozenset(believed), impression.faces, impression.surprises), frozenset(followed)

    def _goes_on(self, case: Case, state: State, belief: Belief | None) -> bool:
        try:
            return super()._goes_on(case, state, belief)
        except NotSimulated:
            return True

    def arrives(self, case: Case, state: State) -> bool:
        result = self._result(case)
        is_alike = self._cards(state.table, result.exact) == result.cards
        return is_alike and (not result.goes_on or super().arrives(case, state))

    def impressed(self, before: Impression, outcome: Outcome, reading: Reading) -> Impression:
        sides = tuple(map(outcome.state.table.side_seen, outcome.state.seen))
        return Impression(
            reading.belief,
            before.faces | set(sides).difference(BACKS),
            before.surprises | {surprise.kind for surprise in reading.surprises},
            sides if outcome.action and outcome.action.counts else before.counted,
        )

    def convinces(self, case: Case, state: State, impression: Impression) -> bool:
        result = self._result(case)
        audience, followed = self._audience(impression, state.table, result.exact)
        return (
            audience == result.audience
            and followed <= result.followed
            and result.counted in ((), impression.counted)
            and (not result.convinces or super().convinces(case, state, impression))
        )

    def banned(self, length: int) -> frozenset[str]:
        """One that is no shorter is worth having only without the sleights."""
        return self.avoided if length >= self.length else frozenset()

    def confirm(self, steps: Sequence[tree.Step]) -> Ruling:
        for case in self._spectators:
            if not self.suits(case, steps):
                return Ruling(False, against=case)
        first, filled = self._spectators[0], self.filled(steps)
        exact = self._result(first).exact
        if self.recurs and exact and not same_outcome(self._original.method, filled, self.catalogue):
            return Ruling(False)
        if self._was_sound and not (verdict := super().confirm(steps)).holds:
            return verdict
        return Ruling(True, exact and not first.answers.consulted)

    @cached_property
    def _was_sound(self) -> bool:
        try:
            proof = self._proof(self._original.method)
        except SleightlineError:
            return False
        return bool(proof and proof.claims and not proof.failures)


def _labels(table: Table, exact: bool) -> dict[int, Hashable]:
    """What tells each packed card from others. Duplicates are alike, and so are all cards after chance.

    So are the cards of a deck that the start leaves open, once there is a marked card to speak of.
    """
    cards = range(len(table.cards))
    is_open = any(table.roles.values()) and sum(card.unspecified for card in table.cards) >= _A_DECK
    every = pile_of((card, up) for card in cards for up in (False, True))
    return {
        packed: (
            exact and ((card.possible, card.back) if is_open and card.unspecified else card),
            up,
            id in table.spread,
            *sorted(mark for mark, marked in table.marks.items() if id in marked),
        )
        for packed, (id, card, up) in zip(every, table.unpack(every), strict=True)
    }


def _notions(belief: Belief) -> Iterator[tuple[str, int, Notion]]:
    return ((place, depth, each) for place, pile in belief.piles for depth, each in enumerate(pile))
