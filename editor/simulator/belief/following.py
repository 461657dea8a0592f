"""Following a deed: their cards move as the real ones are seen to, position for position.

Where their pile is not the size of the real one, each real card carries any number of theirs. The difference
is put as far as it can be from the cards that are handled.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from editor.simulator.belief.counting import AT_A_GLANCE, STRAY, is_concealed, recount
from editor.simulator.belief.mind import BelievedSpot, Mind, Sight
from editor.simulator.belief.picture import Known, Notion, Sure, pack_of
from editor.simulator.belief.seeing import Glance, fits, see
from editor.simulator.belief.wear import forget_wear, learn_wear, notice_wear
from editor.simulator.machine.deeds import Deed
from editor.simulator.machine.mat import PRIVATE, spoken
from editor.table.table import HANDLING_MARKS

_SHUFFLES = frozenset({"weave", "riffle", "shuffle_off", "mix"})
_WEARING = frozenset({"sign", "write_on", "tear"})
_ONE_BY_ONE = frozenset({"deal", "flash", "spread"})
# A chosen card is out of mind only this deep in a pile, unless the method is about finding it there.
_BURIED_UNDER = 3
SELECTION = "selection"


class Manner(NamedTuple):
    """`false_count` if the sights, however many, pass for the whole pile. With `choosing`, any mark that is
    given is a spectator's choice. `own` if it is a step of the method, and not part of an action."""

    false_count: bool = False
    choosing: bool = False
    own: bool = False


def is_secret(mind: Mind, deed: Deed) -> bool:
    """Whether it takes cards into concealment, or adds cards from there to others."""
    if deed.primitive not in ("move", "gather", "deal", "turn", *_SHUFFLES):
        return False
    sources = [spot.place for spot in deed.spots]
    if all(is_concealed(mind, place) and not mind.piles.get(place) for place in sources):
        return all(deed.sizes.get(place) or mind.table.is_hidden(place) for place in deed.destinations)
    return bool(deed.destinations) and all(is_concealed(mind, place) for place in deed.destinations)


def follow_deed(mind: Mind, deed: Deed, sights: Sequence[Sight | None], manner: Manner) -> None:
    """`sights` are what they really saw at its beats."""
    if deed.primitive in ("mark", "think"):
        _choose(mind, deed, manner)
        return
    if deed.primitive == "unmark":
        return
    if deed.primitive in ("stick", "peel"):
        _stick(mind, deed)
        return
    side = str(deed.arguments.get("side", ""))
    counted = _recount(mind, deed, sights, side, manner)
    if deed.beats:
        carried = _carried(mind, deed)
        looks = [
            (slot, side if side in ("face", "back") else "under" if under else "upper")
            for at, under in deed.beats
            for slot in (carried[at] if counted else [_outermost(carried[at], under)])
        ]
        if len(looks) == len(sights):
            glances = [
                Glance(slot, "face" if sight.folded else way, sight)
                for (slot, way), sight in zip(looks, sights, strict=True)
                if slot and sight and mind.is_telling(sight)
            ]
            if manner.choosing and deed.primitive == "flash":
                _stop_anywhere(mind, glances)
            dealt = deed.primitive == "deal"
            sure = Sure.COUNTED if dealt or len(glances) <= AT_A_GLANCE else Sure.UNCOUNTED
            notice_wear(mind, glances)
            see(mind, glances, sure, stopped_at=dealt and not counted)
            learn_wear(mind, glances)
    if deed.primitive in _WEARING:
        forget_wear(mind, [slot for at in deed.handled for slot in _carried(mind, deed)[at]])
    if deed.after:
        _move(mind, deed)
    for place, more in deed.grown.items():
        _tear(mind, deed, place, more)


def _stop_anywhere(mind: Mind, glances: Sequence[Glance]) -> None:
    """Nobody can count to where a free choice stops, so it contradicts no card that they have there."""
    for slot, side, sight in glances:
        if not (mind[slot].up or fits(mind[slot], side, sight)):
            pile = mind.piles[slot.place]
            each = mind.mixed(notion for notion in pile if not notion.up)
            pile[:] = [notion if notion.up else each for notion in pile]


def _stick(mind: Mind, deed: Deed) -> None:
    """They give up following a pile in which cards are openly stuck together, or peeled apart."""
    for place, size in deed.sizes.items():
        mind.recover(mind.mixed(mind.piles.get(place) or [STRAY]).maybe)
        mind.piles[place] = [STRAY] * (size + deed.grown.get(place, 0))
    mind.stuck |= set(deed.cards)


def _tear(mind: Mind, deed: Deed, place: str, more: int) -> None:
    """A card in pieces is no more, and to see it whole again will be a surprise."""
    source, pile = mind.piles[deed.spots[0].place], mind.piles[place]
    if not source:
        return
    torn = [at for at in deed.spots[0].indexes if at < len(source)] or [len(source) - 1]
    for at in reversed(torn):
        piece = source[at]._replace(known=None, sure=Sure.COUNTED)
        if "pieces" in deed.arguments and (known := source[at].known):
            mind.mislay(known._replace(wear=("torn", "piece")))
            source[at] = piece
        where = at * ("pieces" in deed.arguments)
        pile[where:where] = [piece] * (more // len(torn))


def _outermost(slots: Sequence[BelievedSpot], under: bool) -> BelievedSpot | None:
    return slots[-under] if slots else None


def _starts(deed: Deed) -> dict[str, range]:
    """The positions of each pile."""
    ends = pairwise(accumulate(deed.sizes.values(), initial=0))
    return {place: range(*pair) for place, pair in zip(deed.sizes, ends, strict=True)}


def _recount(mind: Mind, deed: Deed, sights: Sequence[Sight | None], side: str, manner: Manner) -> bool:
    """Bring each pile to the size that the deed shows it to be. True if all was shown, card by card."""
    dealt, whole = deed.primitive == "deal", False
    if all(len(mind.piles.setdefault(place, [])) == size for place, size in deed.sizes.items()):
        is_whole = dealt and len(deed.handled) == deed.sizes[deed.spots[0].place]
        if not manner.false_count:
            return is_whole
    handled, named = set(deed.handled), {spot.place for spot in deed.spots if spot.whole}
    seen = {at: sight for (at, _), sight in zip(deed.beats, sights, strict=False) if sight}
    side = side if side in ("face", "back") else "under" if deed.beats and deed.beats[0][1] else "upper"
    for place, positions in _starts(deed).items():
        pile, taken = mind.piles.setdefault(place, []), len(handled.intersection(positions))
        shown = [seen[at] for at in positions if at in seen]
        is_all = taken == len(positions) and (place in named or (dealt and taken > 0))
        if is_all and manner.false_count and deed.beats:
            recount(
                mind,
                place,
                len(sights),
                list(filter(None, sights)),
                side,
                _needs(pile, len(sights), dealt, Sure.COUNTED),
            )
            whole = True
        elif is_all and deed.primitive in _ONE_BY_ONE and (shown or not taken):
            recount(mind, place, taken, shown, side, _needs(pile, taken, dealt, Sure.NOTICED))
            whole = dealt
        elif taken > len(pile) and not (is_all and pile):
            recount(mind, place, taken, shown, side, Sure.NOTICED if shown else None)
    return whole


def _needs(pile: Sequence[Notion], size: int, dealt: bool, sure: Sure) -> Sure | None:
    return sure if dealt or min(len(pile), size) <= AT_A_GLANCE else None


def _carried(mind: Mind, deed: Deed) -> list[list[BelievedSpot]]:
    """For each position, the cards of theirs that go with the real card there."""
    carried: list[list[BelievedSpot]] = []
    for place, positions in _starts(deed).items():
        depth = 0
        for load in _loads(mind, deed, place, positions):
            carried.append([BelievedSpot(place, each) for each in range(depth, depth + load)])
            depth += load
    return carried


def _loads(mind: Mind, deed: Deed, place: str, positions: range) -> list[int]:
    loads, spare = [1] * len(positions), len(mind.piles.setdefault(place, [])) - len(positions)
    if not (spare and loads):
        return loads
    handled = set(deed.handled)
    others = [at for at in positions if at not in handled]
    if not others and spare > 0 and not any(spot.whole for spot in deed.spots if spot.place == place):
        return loads
    edges = [positions.start - 1, *sorted(handled.intersection(positions) if others else ()), positions.stop]
    room = {
        at: min(at - above, below - at) for above, below in pairwise(edges) for at in range(above + 1, below)
    }
    furthest = sorted(positions, key=lambda at: -room.get(at, 0))
    if spare > 0:
        loads[furthest[0] - positions.start] += spare
    for at in furthest[: max(-spare, 0)]:
        loads[at - positions.start] = 0
    return loads


def _move(mind: Mind, deed: Deed) -> None:
    cargo: list[Sequence[Notion]] = []
    behind = {}
    for place, positions in _starts(deed).items():
        pile, loads = mind.piles.setdefault(place, []), _loads(mind, deed, place, positions)
        if len(pile) == len(positions):
            cargo += zip(pile)
        else:
            cargo += (pile[start:stop] for start, stop in pairwise(accumulate(loads, initial=0)))
        behind[place] = pile[sum(loads) :]
    if deed.primitive in _SHUFFLES:
        _shuffle(mind, deed, cargo)
    elif deed.primitive == "move" and len(deed.handled) <= AT_A_GLANCE:
        _notice(deed, cargo)
    if deed.primitive == "deal":
        for at in deed.handled:
            cargo[at] = cargo[at][::-1]
    for place, origins in deed.after.items():
        mind.piles[place] = [
            notion for at in origins for notion in (cargo[at] if at >= 0 else _turned(cargo[~at]))
        ] + behind[place]
    # Cards that are there only in their minds are picked up and put down like any others.
    for spot in deed.spots if deed.primitive in ("move", "gather") else ():
        if spot.whole and not spot.indexes and behind[spot.place]:
            to = (deed.destinations or [deed.spots[0].place])[0]
            mind.piles[spot.place] = []
            mind.piles.setdefault(to, [])[:0] = behind[spot.place]
    for place in deed.after:
        _bury(mind, place, deed, cargo)


def _turned(notions: Sequence[Notion]) -> list[Notion]:
    return [each if each.up is None else each._replace(up=not each.up) for each in reversed(notions)]


def _shuffle(mind: Mind, deed: Deed, cargo: list[Sequence[Notion]]) -> None:
    mixed = list(deed.handled)
    if deed.primitive == "riffle" and deed.destinations:
        mixed += set(_starts(deed)[deed.destinations[0]]) - set(mixed)
    if len(notions := [notion for at in mixed for notion in cargo[at]]) > 1:
        each = mind.mixed(notions)
        for at in mixed:
            cargo[at] = (each,) * len(cargo[at])


def _notice(deed: Deed, cargo: list[Sequence[Notion]]) -> None:
    """They see roughly how many cards are taken from a pile to another place."""
    if not any(spot.whole or spot.place in deed.destinations for spot in deed.spots):
        for at in deed.handled:
            cargo[at] = [each._replace(sure=max(each.sure, Sure.NOTICED)) for each in cargo[at]]


def _bury(mind: Mind, place: str, deed: Deed, cargo: list[Sequence[Notion]]) -> None:
    """A chosen card is buried however it comes to be in a pile; another, if it is seen to be put there."""
    pile = mind.piles[place]
    is_put = deed.primitive == "move" and len(deed.handled) <= _BURIED_UNDER + 1
    put = [notion.known for at in deed.handled for notion in cargo[at]] if is_put else []
    for depth, notion in enumerate(pile):
        if (known := notion.known) and not (known.buried or notion.up) and (known.chosen or known in put):
            under = 1 if known.chosen in mind.belief.meant else _BURIED_UNDER
            if under <= depth < len(pile) - under:
                pile[depth] = notion._replace(known=known._replace(buried=True))


def _choose(mind: Mind, deed: Deed, manner: Manner) -> None:
    """Whoever thinks of a card knows it. One that is taken is known when it is shown."""
    name = spoken(deed.mark)
    is_choice = (
        deed.primitive == "think" or SELECTION in name or (manner.choosing and name not in HANDLING_MARKS)
    )
    if not is_choice or (deed.primitive == "mark" and deed.mark.startswith(PRIVATE)):
        return
    carried = _carried(mind, deed)
    for at, id in zip(deed.handled, deed.cards, strict=True):
        card = mind.table.printed()[id]
        if not manner.own:
            mind.chosen[id] = name
            if manner.choosing and carried[at] and mind[carried[at][0]].known and deed.primitive == "think":
                # Nobody knows which card a free choice will fall on, so it contradicts nothing.
                pile = mind.piles[carried[at][0].place]
                pile[:] = [mind.mixed(pile)] * len(pile)
            continue
        known = Known(card.front, pack_of(card, mind.table.cards), name)
        if lost := mind.lost.get(known.key):
            mind.lost[known.key] = lost._replace(known=known)
        elif slot := mind.followed().get(known.key):
            mind[slot] = mind[slot]._replace(known=known)
        elif carried[at] and not mind[carried[at][0]].known and mind.is_unique(card.front):
            mind[carried[at][0]] = mind[carried[at][0]]._replace(known=known, maybe=frozenset())
