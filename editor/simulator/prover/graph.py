"""Every performance of a method at once: the forks that come up, and where each branch leads."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import Any

from editor import limits
from editor.progress import Progress
from editor.simulator.machine.choices import Choice
from editor.simulator.machine.program import Kind
from editor.simulator.machine.shuffles import ShuffleChoice
from editor.simulator.prover.branches import Branch, Chosen, Narrowed, decide
from editor.simulator.prover.effects import Effects
from editor.simulator.prover.knowledge import Blur, Rethink
from editor.simulator.prover.layout import TooMany
from editor.simulator.prover.lessons import Enquiry
from editor.simulator.prover.needs import SEEN
from editor.simulator.prover.runner import Fault, Finish, Fork, Trouble, run_on
from editor.simulator.prover.shuffling import Shuffler
from editor.simulator.prover.sifting import is_sifting, sifted
from editor.simulator.prover.symmetry import Roles, is_first_look, nameless
from editor.simulator.prover.trial import AgainChoice

_MOST_CHOICES_IN_A_STEP = 150
_MOST_CARDS_HELD = 25_000_000
_MOST_FORKS_AFTER_A_FAULT = 10_000
_MOST_WAITING_ON_FACES = 25_000
_WORK_OF_DECIDING = 90
_TOO_MANY = "there are too many performances to try them all"


class Graph:
    """Nodes from 0 up are forks, in the order met. Node `~n` is `endings[n]`.

    `leads[node]` holds a node for each branch, and `weights` and `ways` those of the branches.
    `choices[node]` is None where a face is decided. `sites[node]` is the instruction, and how many answers it
    has had. The first way found to each node is one of the shortest. `dealt` is set once an urn is drawn on.
    """

    def __init__(self, effects: Effects, progress: Progress) -> None:
        self.choices: list[Choice[Any] | None] = []
        self.sites: list[tuple[int, int]] = []
        self.leads: list[list[int]] = []
        self.weights: list[list[int]] = []
        self.ways: list[list[int]] = []
        self.endings: list[Finish] = []
        self.root = 0
        self.tried = 0
        self.dealt = False
        self._effects, self._progress = effects, progress
        self._shuffler = Shuffler(effects.knowledge, self._spend)
        self._nodes: dict[Hashable, int] = {}
        self._first_way: dict[int, tuple[int, int]] = {}
        self._waiting: deque[Fork] = deque()
        self._arrivals = Counter[tuple[int, int]]()
        self._promised = self._cards_held = self._after_faults = self._report_at = 0

    def explore(self, first: Fork | Finish) -> None:
        """Breadth first, so that the first failure found is one of the simplest."""
        effects = self._effects
        self.root = self._add(first, None)
        while self._waiting:
            node, leads, weights, ways = len(self.leads), list[int](), list[int](), list[int]()
            self.leads.append(leads)
            self.weights.append(weights)
            self.ways.append(ways)
            for index, (moment, event, weight, many) in enumerate(self.branches(self._waiting.popleft())):
                leads.append(self._add(run_on(effects, moment), (node, index)))
                weights.append(weight)
                if many is None:
                    self.dealt |= isinstance(event, Narrowed)
                    effects.work += _WORK_OF_DECIDING
                else:
                    ways.append(many)
                self.tried += 1
                if effects.work > self._report_at:
                    self._spend(0)
            # A shuffle that many performances come to will go about as many ways for each of them.
            if isinstance(self.choices[node], ShuffleChoice) and (
                len(leads) * self._arrivals[self.sites[node]] > limits.PROOF_ANSWERS
            ):
                raise TooMany(_TOO_MANY)
        self._nodes.clear()

    def _spend(self, work: int) -> None:
        effects = self._effects
        effects.work += work
        if effects.work > self._report_at:
            if effects.work > limits.PROOF_WORK or self.tried > limits.PROOF_ANSWERS:
                raise TooMany(_TOO_MANY)
            self._report_at = effects.work + 20_000
            self._progress(f"Trying every choice: {self.tried:,} so far", None)

    def branches(self, fork: Fork) -> Iterator[Branch]:
        moment, open = fork
        if isinstance(open, Enquiry):
            return self._deciding(fork, open)
        choice = open.choice
        assert choice
        if isinstance(choice, ShuffleChoice):
            line = self._effects.lessons[moment.at].instruction.statement.line
            return self._shuffler.branches(moment, open, line)
        return (
            Branch(moment._replace(script=(*moment.script, answer)), Chosen(choice, answer), weight, 1)
            for answer, weight in choice.outcomes()
        )

    def _deciding(self, fork: Fork, open: Enquiry) -> Iterator[Branch]:
        moment = fork.moment
        knowledge = self._effects.knowledge
        if isinstance(moment.sources[knowledge.fact(moment.lineup[open.slot]).source], Blur):
            return self._shuffler.unblurred(moment, open.slot)
        statement = self._effects.lessons[moment.at].instruction.statement
        sifts = not self._effects.has_picks and is_sifting(statement, self._effects.catalogue)
        if sifts and (branches := sifted(knowledge, moment, open)):
            self._effects.work += 50 * len(moment.lineup) * len(branches)
            return iter(branches)
        symmetric = self._nameless(fork)
        if (
            knowledge.impartial
            and open.impartial
            and not (symmetric or moment.script)
            and is_first_look(knowledge, moment.lineup, moment.sources, open.partition)
        ):
            knowledge.impartiality_used = True
            return islice(decide(knowledge, moment, open.slot, open.partition), 1)
        return decide(knowledge, moment, open.slot, open.partition, symmetric[1] if symmetric else None)

    def _nameless(self, fork: Fork) -> tuple[Hashable, Roles] | None:
        moment, knowledge = fork.moment, self._effects.knowledge
        if not (knowledge.symmetric and moment.resume and moment.resume.compares):
            return None
        knowledge.symmetry_used = True
        self._effects.work += 4 * len(moment.lineup)
        needed, labels = self._effects.needed[moment.at], self._effects.labels
        kept = [name for name in needed if labels.get(name) == moment.resume.compares.what]
        found = nameless(knowledge, moment.lineup, moment.sources, [moment.values.get(name) for name in kept])
        others = tuple([moment.values.get(name) for name in needed if name not in kept])
        return found and ((found[0], others), found[1])

    def _identity(self, fork: Fork) -> Hashable:
        """Equal for two forks when all that can follow them is the same."""
        at, shape, lineup, sources, values, rounds, sights, fault, broken, _, script, resume = fork.moment
        needed = self._effects.needed[at]
        symmetric = resume and self._nameless(fork)
        known = symmetric[0] if symmetric else (lineup, sources, tuple(map(values.get, needed)), resume)
        return at, shape, known, rounds, SEEN in needed and sights, fault, broken, script

    def _add(self, found: Fork | Finish, way: tuple[int, int] | None) -> int:
        key = found if isinstance(found, Finish) else self._identity(found)
        node = self._nodes.get(key)
        if node is not None:
            return node
        node = self._nodes[key] = ~len(self.endings) if isinstance(found, Finish) else len(self.choices)
        if way:
            self._first_way[node] = way
        if isinstance(found, Finish):
            self._cards_held += 15 * len(found.restings)
            if found.over_limit and self._goes_round(node):
                raise TooMany("the rounds never stop leading to something new")
            self.endings.append(found)
            if found.over_limit:
                raise TooMany("a performance goes past a limit")
        else:
            self._admit(found)
        if self._promised > limits.PROOF_ANSWERS or self._cards_held > _MOST_CARDS_HELD:
            raise TooMany(_TOO_MANY)
        return node

    def _goes_round(self, node: int) -> bool:
        """Whether it took more rounds of a `repeat any` than anyone would ask for to get there."""
        return sum(isinstance(self.choices[fork], AgainChoice) for fork, _ in self.trail(node)) > 1_000

    def _admit(self, fork: Fork) -> None:
        moment, open = fork
        instruction = self._effects.lessons[moment.at].instruction
        line, choice = instruction.statement.line, None if isinstance(open, Enquiry) else open.choice
        if choice and not isinstance(choice, ShuffleChoice):
            if choice.size > limits.PROOF_ANSWERS:
                raise TooMany(f"the choice at line {line} can go too many ways to try them all")
            self._promised += choice.size
        if len(moment.script) > _MOST_CHOICES_IN_A_STEP or (
            isinstance(choice, AgainChoice) and instruction.kind is not Kind.AGAIN
        ):
            raise TooMany(f"the action at line {line} can go on making choices")
        self._after_faults += bool(moment.fault and not choice)
        if not choice and len(self._waiting) > _MOST_WAITING_ON_FACES:
            raise TooMany("there are too many orders of the cards to try them all")
        if self._after_faults > _MOST_FORKS_AFTER_A_FAULT and not self._effects.hasty:
            self._effects.hasty = True
            raise Rethink
        self.choices.append(choice)
        self.sites.append((moment.at, len(moment.script)))
        self._arrivals[self.sites[-1]] += isinstance(choice, ShuffleChoice)
        self._waiting.append(fork)
        self._cards_held += len(moment.lineup) + 10 * len(moment.values) + 80

    def trail(self, node: int) -> list[tuple[int, int]]:
        """The forks that first led to a node, each with the index of the branch taken."""
        trail = []
        while node in self._first_way:
            trail.append(self._first_way[node])
            node = trail[-1][0]
        return trail[::-1]

    def stop_counting(self) -> None:
        """So that a trail can be gone over again, even after too much work."""
        self._report_at = 1 << 62

    def ending_nodes(self) -> Iterator[tuple[int, Finish]]:
        return ((~number, ending) for number, ending in enumerate(self.endings))

    def leading_to(self, wanted: Callable[[Finish], object]) -> set[int]:
        """The nodes from which a wanted ending can be reached, those endings among them."""
        sources: dict[int, list[int]] = {}
        for node, leads in enumerate(self.leads):
            for lead in set(leads):
                sources.setdefault(lead, []).append(node)
        waiting = [node for node, ending in self.ending_nodes() if wanted(ending)]
        found = set(waiting)
        while waiting:
            fresh = [node for node in sources.get(waiting.pop(), ()) if node not in found]
            found.update(fresh)
            waiting += fresh
        return found

    def end_the_endless(self) -> None:
        """Where no answers at all would get a performance out of a loop, end it there with that fault."""
        can_end = self.leading_to(lambda _: True)
        trapped = [node for node in range(len(self.leads)) if node not in can_end]
        if not trapped:
            return
        ending, circling = ~len(self.endings), trapped[0]
        for _ in trapped:
            circling = self.leads[circling][0]
        self.endings.append(Finish(Fault(self.sites[circling][0], Trouble.ENDLESS)))
        if trapped[0] == self.root:
            self.root = ending
        else:
            self._first_way[ending] = self._first_way[trapped[0]]
        for node, leads in enumerate(self.leads):
            leads[:] = [lead if lead in can_end else ending for lead in leads] if node in can_end else []
