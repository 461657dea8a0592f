"""Building a method's graph, afresh each time that an assumption about the faces turns out to be false."""

from collections.abc import Callable

from editor.progress import Progress
from editor.simulator.machine.machine import Machine
from editor.simulator.machine.memory import Picking
from editor.simulator.prover.effects import Effects
from editor.simulator.prover.graph import Graph
from editor.simulator.prover.knowledge import Rethink
from editor.simulator.prover.layout import TooMany, Untidy
from editor.simulator.prover.runner import Finish, Fork, opening, run_on
from editor.simulator.prover.urn import bits
from editor.table import Table

# After so many fresh starts and so much work, the faces are all told apart at once.
_FEW_STARTS = 8
_LITTLE_WORK = 2_000_000


def resumed(
    effects: Effects, first: Fork | Finish, watch: Callable[[Picking], None] | None = None
) -> Fork | Finish:
    """The first fork, which was reached with the real faces, under what is now assumed."""
    knowledge = effects.knowledge
    knowledge.begin(exact=False)
    if isinstance(first, Finish):
        return first
    lineup, sources = knowledge.by_kind(first.moment.lineup, first.moment.sources)
    return run_on(effects, first.moment._replace(lineup=lineup, sources=sources), watch)


def search(machine: Machine, start: Table, progress: Progress) -> tuple[Effects, Graph, str]:
    """What was learnt, the graph, and why that is not whole if it is not."""
    try:
        return (effects := Effects(machine, start, tidy=True)), *_explore(effects, progress)
    except Untidy:
        return (effects := Effects(machine, start, tidy=False)), *_explore(effects, progress)


def _explore(effects: Effects, progress: Progress) -> tuple[Graph, str]:
    graph, knowledge, starts = Graph(effects, progress), effects.knowledge, 0
    try:
        first = run_on(effects, opening(effects))
        while True:
            kinds = knowledge.kinds
            try:
                graph.explore(resumed(effects, first))
                return graph, ""
            except Rethink:
                graph, starts = Graph(effects, progress), starts + (knowledge.kinds is not kinds)
                if starts > _FEW_STARTS and effects.work > _LITTLE_WORK:
                    knowledge.tell_apart(bits(knowledge.universe.everything))
    except TooMany as reason:
        return graph, str(reason)
