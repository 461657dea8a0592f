"""A lack in words: what cannot be found, why, and what would mend it."""

from collections.abc import Sequence

from editor.simulator.knowledge.doubts import FACE, SORT, Doubt, Knowledge, Need, Thing, is_theirs
from editor.simulator.knowledge.finding import HELD
from editor.table import Table
from editor.table.cards import side_name

_NAMES = {"glimpsed": "the glimpsed card", "key": "the key card", "selection": "the selection"}


def why_not(need: Need, things: Sequence[Thing], knowledge: Knowledge, table: Table) -> str:
    thing = things[0]
    name, it = _name(things, table), "them" if things[1:] else "it"
    if need.of == "name":
        return f"You do not know what {name} is. Glimpse it, force a card that you know, or have it named."
    doubt = knowledge.doubts[thing]
    if need.of == "face":
        what = "those cards are" if things[1:] else "that card is"
        return f"You do not know what {what}. {_reason(doubt, it)} Glimpse {it}, or turn {it} face up first."
    if thing.mark in HELD:
        return no_break(doubt._replace(guide=thing.mark))
    is_known = knowledge.group_of(Thing(FACE, thing.card)) == doubt.group or thing.mark == SORT
    return f"You cannot find {name}. {_reason(doubt, it)} {_remedy(doubt, it, is_known)}"


def no_break(doubt: Doubt) -> str:
    return f"{_reason(doubt, '')} Use the {doubt.guide} before then, or crimp the card instead."


def no_count(step: str) -> str:
    return (
        f"You cannot know how many cards there are. Step {step} left that to chance, and you have learnt "
        "nothing since. Count the rest, or glimpse a card of a stack."
    )


def no_values() -> str:
    return "You know nothing of those cards. Set them up, force them, or glimpse them."


def _name(things: Sequence[Thing], table: Table) -> str:
    mark, card = things[0]
    if mark in (FACE, SORT):
        return "those cards" if things[1:] else f"the {side_name(table.cards[card].front)}"
    return _NAMES.get(mark) or (f"“{mark}”" if is_theirs(mark) else f"the {mark}")


def _reason(doubt: Doubt, it: str) -> str:
    step, lost = f"step {doubt.step}", f"the {doubt.guide}" if doubt.guide else it
    return {
        "unseen": f"The set-up does not place {it}, and you have not seen {it} since.",
        "thought": f"Only the spectator knows which card they chose at {step}.",
        "taken": f"You did not see which card was taken at {step}.",
        "buried": f"Nothing marks the place where {step} left {it}.",
        "cut": f"The cut at {step} lost {it}.",
        "shuffled": f"The shuffle at {step} lost {lost}.",
        "released": f"Step {doubt.step} lost {lost}.",
    }[doubt.cause]


def _remedy(doubt: Doubt, it: str, is_known: bool) -> str:
    """A card that `is_known` by its face can be looked for."""
    if doubt.cause == "thought":
        return "Have it taken, peeked at or named instead."
    if doubt.cause == "released":
        return f"Keep the {doubt.guide} until now, or crimp the card."
    if doubt.cause == "buried":
        return "Hold a break there, or use a jog, a crimp or a key card."
    if is_known:
        other = {"shuffled": ", or make the shuffle false", "cut": ", or use a crimp"}.get(doubt.cause, "")
        return f"Spread the cards face up to look for {it}{other}."
    if doubt.cause == "shuffled":
        return "Control the card first and make the shuffle false, or crimp it."
    return "Use a crimp or a key card, or make the cut false."
