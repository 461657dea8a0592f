"""Ink and tears, which they remember of a card along with its face."""

from collections.abc import Sequence

from editor.simulator.belief import wording
from editor.simulator.belief.mind import BelievedSpot, Mind, Sight
from editor.simulator.belief.seeing import Glance

_PLAIN_ON_A_FACE = ("torn", "signed", "written")


def _wear_of(mind: Mind, sight: Sight) -> tuple[str, ...]:
    gaffs = mind.table.gaffs_on(sight.card) if mind.table.marks else ()
    return tuple(word for word in _PLAIN_ON_A_FACE if word in gaffs)


def notice_wear(mind: Mind, glances: Sequence[Glance]) -> None:
    """Even the card that they expect surprises them if it is whole again, or has gained or lost ink."""
    for slot, _, sight in glances if mind.table.is_gaffed else ():
        lost = mind.lost.get(sight.key)
        was_torn = lost is not None and lost.known.wear == ("torn", "piece")
        known = lost.known if lost and was_torn else mind[slot].known
        if not known or known.face != sight.side or known.wear in (None, now := _wear_of(mind, sight)):
            continue
        was = known.wear or ()
        plot = "torn and restored" if "torn" in was else ""
        mind.surprise("changed", wording.worn(sight.side, was, now), [sight.card], plot)
        mind.recover([sight.key] * was_torn)


def learn_wear(mind: Mind, glances: Sequence[Glance]) -> None:
    for slot, _, sight in glances:
        if sight.is_face and _holds(mind, slot, sight):
            _set_wear(mind, slot, _wear_of(mind, sight))


def forget_wear(mind: Mind, slots: Sequence[BelievedSpot]) -> None:
    """Of cards that are openly altered. They take them as they next see them."""
    for slot in slots:
        _set_wear(mind, slot, None)


def _holds(mind: Mind, slot: BelievedSpot, sight: Sight) -> bool:
    """A card that came out of nowhere may have left their pile shorter than it was."""
    pile = mind.piles[slot.place]
    known = pile[slot.depth].known if slot.depth < len(pile) else None
    return known is not None and known.face == sight.side


def _set_wear(mind: Mind, slot: BelievedSpot, wear: tuple[str, ...] | None) -> None:
    if (known := mind[slot].known) and known.wear != wear:
        mind[slot] = mind[slot]._replace(known=known._replace(wear=wear))
