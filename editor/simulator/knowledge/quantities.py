"""Whether there is any way to a number that the performer divines.

A step does not say which number that is, so the reckoning cannot be followed. It is faulted only if there is
nothing at all to reckon from.
"""

from editor.notation import terms
from editor.notation.walking import parts
from editor.simulator.knowledge.doubts import FACE, Knowledge, Thing, has_sort
from editor.simulator.knowledge.losing import Done
from editor.simulator.knowledge.wording import no_count, no_values
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import Mat
from editor.table.cards import BACKS
from editor.table.gaffs import is_gaff


def gives_clue(done: Done) -> bool:
    """A face, a count, an answer, or handling that goes by some number. Any sleight may hide one of those."""
    step = done.step
    is_set_deal = done.is_a("deal") and isinstance(dict(step.arguments).get("count"), terms.Number)
    return (
        any(laid.upper not in BACKS for laid in done.after.unpack(done.sights))
        or (not is_set_deal and (len(done.sights) > 1 or done.is_a("honest-deal")))
        or done.is_a("card-sleight", "ask-a-question")
        or any(
            isinstance(part, terms.Measure | terms.Name) for part in parts((step.location, step.arguments))
        )
    )


def unreckonable(knowledge: Knowledge, done: Done) -> str:
    """The warning, if there is one."""
    table = done.before
    is_telling = any(laid.up for place in table.places for laid in table.held_in(place))
    if is_telling or any(is_gaff(mark) or mark in ("crimp", "key", "glimpsed") for mark in table.marks):
        return ""
    mat = Mat(table, Answers())
    spots = Locator(mat, done.scope).spots(done.step.location)
    cards = mat.ids(spots)
    if any(spot.whole for spot in spots):
        blind = (split for split in knowledge.splits if not split.has_clue)
        # All the packets together are as many as they ever were.
        return next(
            (no_count(each.step) for each in blind if 0 < len(cards & {*each.middles}) < len(each.middles)),
            "",
        )
    doubts = [knowledge.doubts.get(Thing(FACE, card)) for card in cards if not has_sort(table.cards[card])]
    is_blind = cards and len(doubts) == len(cards) and all(each and each.cause == "unseen" for each in doubts)
    return no_values() if is_blind and not knowledge.has_clue else ""
