"""One game: the method is really performed, with the player's replies for the spectator's choices.

A thought-of card is never named, so the performance goes ahead with a stand-in. Where a line consults the
stand-in's mark, it is tried with every card that was on offer. If that changes what it does or shows, the
performer would have to ask, and so does the game. It stops at a line that the performer could not know how
to do, unless the player can do it openly by pointing to their card.
"""

from __future__ import annotations

import random
from collections.abc import Hashable, Sequence
from dataclasses import replace

from editor import limits
from editor.errors import OverLimit, Unperformable
from editor.notation import tree
from editor.simulator.knowledge import warnings_in
from editor.simulator.machine.answers import Answers, Asked
from editor.simulator.machine.checking import refuse_slips
from editor.simulator.machine.choices import CardChoice
from editor.simulator.machine.machine import Machine, Outcome, State
from editor.simulator.machine.performance import Performance, Performed, perform
from editor.simulator.machine.start import MIXED_ORDER
from editor.simulator.play.ending import Closing, Ending, ending_of
from editor.simulator.play.player import Again, Player, Waiting, is_force, is_playable, offer_of
from editor.simulator.play.prompts import Prompt, faces_on, settling
from editor.table import Table
from editor.table.table import HANDLING_MARKS

_SELECTION = "selection"


class Game:
    """A game as far as `replies` take it. It has reached a `prompt`, or else its `ending`.

    `answered` pairs each prompt so far with the number of `steps` done before it. `possible` holds the cards
    that a thought-of card could be, at the start and after each step, and `candidates` those that it can now.
    """

    def __init__(self, method: tree.Method, seed: int, replies: Sequence[int]) -> None:
        refuse_slips(method)
        if not is_playable(method):
            raise Unperformable("Play needs a spectator to choose something: a card, a number or a cut.")
        chance = random.Random(seed)
        self._order = chance.sample(MIXED_ORDER, len(MIXED_ORDER))
        self._machine, self._player = Machine(method), Player(replies, chance)
        self._state = self._machine.start(self._order)
        self._thought: tuple[str, CardChoice] | None = None
        self._stand_in = -1
        self._taken: dict[str, int] = {}
        self._unknowable = {each.path for each in warnings_in(method)}
        self._doubted: set[int] = set()
        self._failed = self._pointed = False
        self._closing_claims: list[State] = []
        self.method, self.start = method, self._state.table
        self.steps: list[Performed] = []
        self.candidates: list[int] = []
        self.possible: list[list[int]] = [[]]
        self.answered: list[tuple[int, Prompt]] = []
        self.prompt: Prompt | None = None
        self.ending: Ending | None = None
        try:
            self.ending = self._play()
        except Waiting as waiting:
            self.prompt = waiting.prompt
        self._note_replies()

    @property
    def table(self) -> Table:
        return self._state.table

    @property
    def replied_at(self) -> int:
        """How many steps had been done at the last reply."""
        return self.answered[-1][0] if self.answered else 0

    def performance(self) -> Performance:
        """The game's own performance, with a thought-of card that fits the answers."""
        given: dict[str, object] = {asked.key: asked.text for asked in self._player.asked}
        if self._thought and self.candidates:
            key, choice = self._thought
            given[key] = choice.ids.index(min(self.candidates, key=self._doubted.__contains__)) + 1
        return perform(self._machine.method, Answers(given, forgiving=True), order=self._order)

    def _play(self) -> Ending:
        lines = 0
        while not self._machine.finished(self._state):
            instruction = self._machine.program.instructions[self._state.at]
            is_unknowable = instruction.path in self._unknowable and not self._pointed
            if is_unknowable and not self._may_point(instruction.statement):
                return Ending("unknowable")
            try:
                outcome = self._next_line()
            except Unperformable:
                return Ending("stopped")
            if outcome is None:
                return Ending("no card fits")
            if is_unknowable and not self._pointed:
                return Ending("unknowable")
            if outcome.unsimulated:
                return Ending("stopped")
            if (lines := lines + outcome.lines) > limits.PLAYED_LINES:
                raise OverLimit(f"A game may run to {limits.PLAYED_LINES:,} lines. Does a repeat never end?")
            self._follow(outcome)
        return self._ending()

    def _may_point(self, line: tree.Statement) -> bool:
        """Nobody can be asked to point out their card for a secret move, or for it to be divined."""
        if not isinstance(line, tree.Step):
            return True
        action = self._machine.catalogue.find(line.action)
        return not (line.secretly or action.is_sleight or action.divines)

    def _follow(self, outcome: Outcome) -> None:
        before, line, action = self._state, outcome.instruction.statement, outcome.action
        self._note_replies()
        self._state = after = outcome.state
        if isinstance(line, tree.Expect):
            self._failed |= outcome.broken is not None
            self._closing_claims.append(before)
        elif isinstance(line, tree.Step) and action:
            path = outcome.instruction.path
            self.steps.append(Performed(line, path, action, after.table, after.seen, outcome.focus, True))
            self.possible.append(self.candidates)
            self._closing_claims = []
            self._look(self.steps[-1], before.table)

    def _note_replies(self) -> None:
        self.answered += [(len(self.steps), each) for each in self._player.answered[len(self.answered) :]]

    def _next_line(self) -> Outcome | None:
        """None if no card fits the answers."""
        machine, state, player = self._machine, self._state, self._player
        line = machine.program.instructions[state.at].statement
        action = machine.catalogue.knows(line.action) if isinstance(line, tree.Step) else None
        thinks = action is not None and action.primitive == "think"
        player.offer = offer_of(line, action) if action and isinstance(line, tree.Step) else "number"
        is_theirs, player.offer = player.offer is not None, None if thinks else player.offer
        asked, answered, locator = len(player.asked), len(player.answered), machine.locator(state, player)
        try:
            outcome: Outcome | None = machine.carry_out(state, locator)
        except Unperformable:
            if not self._thought:
                raise
            outcome = None  # perhaps only for the stand-in
        consulted = self._thought and self._thought[1].name in locator.mat.record.marks
        if outcome is None or (consulted and not self._pointed and not thinks):
            outcome = self._for_any_card(line, [each.text for each in player.asked[asked:]])
        if outcome and is_theirs and thinks and not self._thought:
            self._think(player.asked[-1])
        elif outcome and is_theirs and action and is_force(action) and len(player.answered) == answered:
            # They have as free a choice as a force ever gives.
            place = self.table.positions()[self.table.unpack(outcome.focus)[0].id].place
            player.take([laid.id for laid in self.table.held_in(place)])
        return outcome

    def _think(self, asked: Asked) -> None:
        choice = asked.choice
        assert isinstance(choice, CardChoice)
        self._player.reply(Prompt("think", (("", choice.ids),)))
        self._thought, self._stand_in = (asked.key, choice), choice.ids[int(asked.text) - 1]
        self.candidates = list(choice.ids)

    def _look(self, step: Performed, before: Table) -> None:
        """A card that the step has made the player's is theirs to look at and remember."""
        if not offer_of(step.step, step.action) or step.action.primitive == "think":
            return
        chose = bool(self.answered) and self.replied_at == len(self.steps) - 1
        for mark, cards in step.table.roles.items():
            fresh = cards - before.marks.get(mark, frozenset())
            if len(fresh) != 1 or mark in HANDLING_MARKS or (self._thought and self._stand_in in fresh):
                continue
            (card,) = fresh
            noted = step.action.primitive == "mark" and mark == _SELECTION
            if noted or chose:
                self._taken[mark] = card
            if noted or (chose and faces_on(step.table)[card] in step.seen):
                self._player.reply(Prompt("look", (("", (card,)),)))
                self._note_replies()

    def _for_any_card(self, line: tree.Statement, said: list[str]) -> Outcome | None:
        """The next line, after asking whatever it needs to know of the thought-of card."""
        assert self._thought
        machine, state, (_, choice) = self._machine, self._state, self._thought

        def effect(card: int) -> Hashable:
            return self._effect(_remarked(state, choice.name, self._stand_in, card), choice.name, said)

        if isinstance(line, tree.Expect):
            self._doubted |= {card for card in self.candidates if effect(card) is not True}
            return Outcome(state._replace(at=state.at + 1), machine.program.instructions[state.at], 1)
        is_told = isinstance(line, tree.Step) and machine.catalogue.find(line.action).divines
        effects = {
            card: effect(card) for card in (self.candidates if self._pointed or is_told else choice.ids)
        }
        if len(set(effects.values())) > 1:
            prompt = settling(state.table, effects)
            chosen = prompt.options[self._player.reply(prompt)][1]
            self._pointed = prompt.about == "card"
            self.candidates = [card for card in self.candidates if card in chosen]
            if not self.candidates:
                return None
        if self._stand_in not in self.candidates:
            self._state = _remarked(state, choice.name, self._stand_in, self.candidates[0])
            self._stand_in = self.candidates[0]
        return machine.advance(self._state, Again(said, self._player))

    def _effect(self, state: State, mark: str, said: Sequence[str] = ()) -> Hashable:
        """Whether the next line holds if it is a claim, or else all that it does but for carrying `mark`."""
        try:
            outcome = self._machine.advance(state, Again(said, Answers()))
        except Unperformable:
            return None
        if isinstance(outcome.instruction.statement, tree.Expect):
            return outcome.broken is None
        table = outcome.state.table
        marks = {name: ids for name, ids in table.marks.items() if name != mark}
        return outcome.state._replace(table=replace(table, marks=marks))

    def _ending(self) -> Ending:
        if self._failed or (self._thought and self._doubted.issuperset(self.candidates)):
            return Ending("failed")
        marked = {self._thought[1].name: self._stand_in} if self._thought else self._taken
        theirs = self.candidates or list(marked.values())
        singled = [self._singled(claim, *each) for claim in self._closing_claims for each in marked.items()]
        closing = Closing(
            self.steps[self.replied_at :],
            bool(self._closing_claims),
            next((card for card in reversed(singled) if card in theirs), None),
        )
        return ending_of(self.table, theirs, len(self.candidates) <= 1, closing)

    def _singled(self, claim: State, mark: str, holder: int) -> int | None:
        """The one card for which a claim would hold, were it the one marked."""
        cards = range(len(claim.table.cards))
        holding = [card for card in cards if self._effect(_remarked(claim, mark, holder, card), mark)]
        return holding[0] if len(holding) == 1 else None


def _remarked(state: State, mark: str, old: int, new: int) -> State:
    table = state.table
    if old not in table.marks.get(mark, ()):
        return state
    return state._replace(
        table=replace(table, marks={**table.marks, mark: table.marks[mark] - {old} | {new}})
    )
