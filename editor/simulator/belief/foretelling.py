"""Climaxes that contradict nothing: a prediction comes true, cards fall just right, or one is divined.

Each is `found`, since what they took to be lost among the possibilities is produced.
"""

import re
from collections.abc import Sequence

from editor.catalogue import Action
from editor.catalogue.plots import known_plot
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.simulator.belief import wording
from editor.simulator.belief.mind import Mind
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.conditions import holds
from editor.simulator.machine.machine import Machine, Outcome
from editor.table.cards import BACKS

_PLOT = re.compile(
    r"prediction|coincidence|mind reading|gambling demonstration|poker deal|separation|four-ace production"
)

Climaxes = dict[int, list[terms.Condition]]


def plot_of(method: tree.Method) -> str:
    """The plot, or the wider one of which it is a kind, if its climax may contradict nothing."""
    written = method.header("plot") or ""
    known = known_plot(written)
    found = _PLOT.search(" ".join(plot.name for plot in known.lineage) if known else written.casefold())
    return found[0] if found else ""


def climaxes(machine: Machine, method: tree.Method) -> Climaxes:
    """By its line, each step of the method's last run of steps with claims after them, and those claims.

    A method that divines something has said where its climaxes are.
    """
    blocks = (method.body, *(move.body for move in method.definitions))
    steps = (line for block in blocks for line in tree.walk(block) if isinstance(line, tree.Step))
    if any((action := machine.catalogue.knows(step.action)) and action.divines for step in steps):
        return {}
    return _closing(method.body, [])


def _closing(block: tree.Block, claims: list[terms.Condition]) -> Climaxes:
    """`claims` follow the block. Each branch of an `if` has a last run of its own."""
    found: Climaxes = {}
    for line in reversed(block):
        if isinstance(line, tree.Expect) and not isinstance(line.claim, terms.Believed | terms.Surprised):
            claims = [*claims, line.claim]
        elif isinstance(line, tree.Step) and claims:
            found[line.line], claims = claims, []
        elif isinstance(line, tree.Step) and found:
            break
        elif any(isinstance(each, tree.Step) for each in tree.walk((line,))):
            inside = {
                at: own for inner in tree.blocks_of(line) for at, own in _closing(inner, claims).items()
            }
            if found := found | inside:
                break
    return found


def come_true(mind: Mind, machine: Machine, outcome: Outcome, claims: list[terms.Condition]) -> None:
    """The step has to show them a face, or to count out a prediction, and to leave all its claims true."""
    state, table = outcome.state, outcome.state.table
    seen = dict(
        zip((laid.id for laid in table.unpack(state.seen)), map(table.side_seen, state.seen), strict=True)
    )
    faces = {card: side for card, side in seen.items() if side not in BACKS}
    is_count = bool(seen and outcome.action and outcome.action.counts) and mind.plot == "prediction"
    # A number that was predicted is the effect, whatever number they had in mind.
    is_miscount = is_count and not faces and mind.is_surprised("count")
    if len(mind.surprises) > is_miscount or not (faces or is_count):
        return
    try:
        is_true = all(holds(claim, machine.locator(state, Answers())) for claim in claims)
    except SleightlineError:  # the claim's own line reports it
        return
    if is_true and faces:
        mind.surprise("found", wording.foretold(list(faces.values()), mind.plot), faces, mind.plot)
    elif is_true:
        mind.retract("count")
        mind.surprise("found", wording.foretold_number(len(state.seen)), seen, mind.plot)


def divine(mind: Mind, action: Action, cards: Sequence[int]) -> None:
    """It is a guess unless secret work has been done, or the method means it."""
    if mind.worked or mind.is_meant:
        cards = [*mind.retract("found"), *cards]  # a step goes through several piles in turn
        faces = [mind.table.printed()[card].front for card in cards] if action.divines == "card" else []
        mind.surprise("found", wording.divined(faces), cards, "mind reading")
