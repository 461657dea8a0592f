"""Cards carried from one place to another."""

from collections.abc import Iterator
from dataclasses import replace

from editor.editing.gestures.dealing import deal
from editor.editing.gestures.gathering import put_together
from editor.editing.gestures.gesture import Gesture, Held, Meaning, Target, held_by
from editor.editing.gestures.naming import (
    AT_A_GLANCE,
    about,
    fresh_role,
    gaps_above,
    landmarks_of,
    names_for,
    pile_at,
    roles_of,
)
from editor.editing.point import Point
from editor.editing.pointing import LARGEST_PACKET
from editor.notation import terms, tree
from editor.notation.terms import Location, Named, Number
from editor.table.places import PlaceKind
from editor.table.table import BREAK


def move(point: Point, gesture: Gesture) -> list[Meaning]:
    table, to = point.table, gesture.to
    held = held_by(gesture, table)
    if not to.place and held.is_whole and table.kind(held.place) is PlaceKind.TABLE:
        return [Meaning((), spots={held.place: to.spot} if to.spot else {})]
    place, spots = (to.place, {}) if to.place else pile_at(point, to.spot)
    to = _simplest(point, held, replace(to, place=place))
    if place == held.place and (held.is_whole or _stays(point, held, to)):
        return [Meaning(())]
    is_secret = gesture.secretly or table.is_hidden(place) or table.is_hidden(held.place)
    return [
        replace(reading, spots=spots, steps=tuple(replace(it, secretly=is_secret) for it in reading.steps))
        for reading in _readings(point, held, to, is_secret)
        if not (is_secret and reading.absorbs)
    ]


def _simplest(point: Point, held: Held, to: Target) -> Target:
    """Above the top card is on the pile, and there is no inside to a pile of fewer than two."""
    pile = [laid.id for laid in point.table.held_in(to.place)]
    is_among = to.way == "above" and to.card in pile[1:]
    if not pile or (to.way == "into" and len(pile) < 2) or (to.way == "above" and not is_among):
        return Target(to.place)
    return replace(to, way="above", card=pile[1]) if to.way == "into" and len(pile) == 2 else to


def _stays(point: Point, held: Held, to: Target) -> bool:
    after = [laid.id for laid in point.table.held_in(held.place)[held.first - 1 : held.last + 1]]
    return {"on": held.first == 1, "under": held.last == held.size, "above": to.card in after}.get(
        to.way, False
    )


def _readings(point: Point, held: Held, to: Target, is_secret: bool) -> Iterator[Meaning]:
    table, names, gaps = point.table, names_for(point, held), list(_gaps(point, held, to))
    is_top_card = held.first == held.last == 1 < held.size
    is_marked = any(ids & {*held.ids} for ids in roles_of(table).values())
    in_hand = table.kind(to.place) is PlaceKind.SPECTATOR
    chosen = (
        [*_taken(point, held, to)] if in_hand and len(held.ids) == 1 < held.size and not is_marked else []
    )
    if not is_secret and (not is_top_card or held.size > LARGEST_PACKET):
        yield from chosen
    if held.is_whole and held.size > 1 and to.way in ("on", "under") and table.held_in(to.place):
        yield from put_together(point, held.place, to.place, to.way == "under")
    if held.is_whole and to.way in ("into", "above") and _are_halves(held.size, len(table.held_in(to.place))):
        one, other = (to.place, held.place) if held.place == point.home else (held.place, to.place)
        yield Meaning((tree.Step("Riffle Shuffle", Named(one), (("into", Named(other)),)),))
    if to.place == held.place and to.way == "under" and held.first == 1 < held.last:
        yield from _cuts(point, held, "Cut")
    is_dealt = is_top_card and to.way == "on" and not is_secret and not isinstance(names[0], Named)
    if is_dealt:
        yield from deal(point, Gesture("deal", held.place, to=to))
    if table.kind(held.place) is PlaceKind.SPECTATOR and held.size == 1 and to.way in ("into", "above"):
        yield from _returned(point, names[0], to, gaps[0])
    ways = [
        (names[0], gaps[0]),
        *((name, gaps[0]) for name in names[1:]),
        *((names[0], gap) for gap in gaps[1:]),
    ]
    is_cut_off = held.first == 1 and AT_A_GLANCE < held.last < held.size > LARGEST_PACKET
    if is_cut_off and to.way == "on" and not is_secret:
        yield from _cuts(point, held, "Cut Off a Packet", ("to", gaps[0]))
        ways = [way for way in ways if not isinstance(way[0], terms.End)]
    yield from (Meaning((tree.Step("Move", name, (("to", gap),)),)) for name, gap in ways)
    yield from chosen


def _are_halves(one: int, other: int) -> bool:
    return one + other > LARGEST_PACKET and max(one, other) <= 2 * min(one, other)


def _gaps(point: Point, held: Held, to: Target) -> Iterator[Location]:
    pile = Named(to.place)
    if to.way == "on":
        yield pile
    elif to.way == "under":
        yield terms.End("bottom", None, pile)
    else:
        if to.way == "above" and to.card is not None:
            below = held_by(Gesture("", cards=(to.card,)), point.table)
            gone = len(held.ids) if to.place == held.place and held.last < below.first else 0
            yield from gaps_above(point, below, below.first - gone)
        elif point.table.marks.get(BREAK, frozenset()) & {laid.id for laid in point.table.held_in(to.place)}:
            yield Named(BREAK)
        yield from (terms.Part(part, None, pile) for part in ("middle", "anywhere"))


def _taken(point: Point, held: Held, to: Target) -> Iterator[Meaning]:
    role = fresh_role(point)
    arguments: list[tuple[str, terms.Value]] = [("as", terms.Name(role))] if role != "selection" else []
    arguments += [("to", Named(to.place))] * (to.place != "spectator")
    # The top card of a squared deck is the only one that can be dragged, and stands for any.
    answers = {role: str(held.first)} if held.first > 1 else {}
    yield Meaning((tree.Step("Take a Card", Named(held.place), tuple(arguments)),), answers=answers)


def _returned(point: Point, card: Location, to: Target, gap: Location) -> Iterator[Meaning]:
    """Unless it goes beside a landmark, the spectator puts it back wherever they like."""
    if isinstance(gap, terms.Positions | terms.Part) and len(point.table.held_in(to.place)) > LARGEST_PACKET:
        which = (("card", card),) if card != Named("selection") else ()
        middle = Number(len(point.table.held_in(to.place)) // 2 + 1)
        at = gap.first if isinstance(gap, terms.Positions) else middle
        yield Meaning((tree.Step("Move", card, (("to", terms.Part("middle", None, Named(to.place))),)),))
        held = (*which, ("at", at), ("hold", terms.Name("above")))
        yield Meaning((tree.Step("Return the Card", Named(to.place), held),))


def _cuts(point: Point, held: Held, action: str, *more: tuple[str, terms.Value]) -> Iterator[Meaning]:
    """At a break or a marked card, at that number, about there, and anywhere."""
    marks = [
        mark
        for mark, ids in landmarks_of(point.table).items()
        if ids == {held.ids[-1]} and mark != "glimpsed"
    ]
    depths: list[terms.Value] = [*map(terms.Name, marks), Number(held.last)]
    for at in (*depths, *[about(held)] * (held.size > LARGEST_PACKET)):
        yield Meaning((tree.Step(action, Named(held.place), (("at", at), *more)),))
    yield Meaning((tree.Step(action, Named(held.place), more),))
