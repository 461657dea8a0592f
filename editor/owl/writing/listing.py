"""A method's steps in the order performed, with repeats unrolled and conditions settled."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from editor import limits
from editor.errors import OverLimit, quoted
from editor.notation import terms, tree
from editor.notation.edit import Path
from editor.simulator import Performance
from editor.simulator.machine.performance import Performed


@dataclass(frozen=True, slots=True)
class ListedStep:
    """`done` is None for a step that the simulator did not get to do."""

    step: tree.Step
    path: Path
    done: Performed | None = None


def listed_steps(performance: Performance) -> list[ListedStep]:
    """What was done and then, if the performance stopped early, the rest as it is written."""
    listed = [ListedStep(done.step, done.path, done) for done in performance.steps]
    if performance.error:
        listed += islice(_remaining(performance), limits.LISTED_ACTIONS + 1 - len(listed))
    if max(len(listed), len(performance.choices)) > limits.LISTED_ACTIONS:
        raise OverLimit(
            f"{quoted(performance.method.title or 'Untitled')} comes to more than {limits.LISTED_ACTIONS:,} "
            "actions or choices, which is the most that OWL lists. Export it as a .method file."
        )
    return listed


def _remaining(performance: Performance) -> list[ListedStep]:
    written = list(islice(_unrolled(performance.method.body, ()), 2 * limits.LISTED_ACTIONS))
    if performance.stopped_at is None:
        return written
    # Inside a repeat, the rounds already done are not listed again.
    following = min((one.path for one in written if one.path >= performance.stopped_at), default=None)
    rounds = [index for index, one in enumerate(written) if one.path == following]
    done = sum(one.path == following for one in performance.steps)
    return written[rounds[min(done, len(rounds) - 1)] :] if rounds else []


def _unrolled(block: tree.Block, above: Path) -> Iterator[ListedStep]:
    """With no cards to go by, a condition is taken to hold, and a repeat with no plain number runs once."""
    for index, line in enumerate(block):
        path = (*above, index)
        if isinstance(line, tree.Step):
            yield ListedStep(line, path)
        elif blocks := tree.blocks_of(line):
            times = line.times if isinstance(line, tree.Repeat) else None
            rounds = times.value if isinstance(times, terms.Number) else 1
            once = list(islice(_unrolled(blocks[0], (*path, 0)), 2 * limits.LISTED_ACTIONS))
            for _ in range(rounds if once else 0):
                yield from once
