"""Cards carried from one place to another."""

from collections.abc import Iterator
from dataclasses import replace

from editor.editing.gestures.chosen import names_of
from editor.editing.gestures.dealing import deal
from editor.editing.gestures.gathering import are_halves, put_together
from editor.editing.gestures.gesture import Gesture, Held, Meaning, Target, held_by, is_a
from editor.editing.gestures.naming import (
    AT_A_GLANCE,
    about,
    by_facing,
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
    is_secret = gesture.secretly or table.is_hidden(place) or _is_loaded(point, held, place)
    return [
        replace(reading, spots=spots, steps=tuple(replace(it, secretly=is_secret) for it in reading.steps))
        for reading in _readings(point, held, to, is_secret, gesture.roughly)
        if not (is_secret and reading.absorbs)
    ]


def _is_loaded(point: Point, held: Held, place: str) -> bool:
    """Hidden cards can join others unseen. On bare felt, or in a spectator's hand, they are produced."""
    table = point.table
    has_cover = table.kind(place).is_closed or bool(table.held_in(place))
    return table.is_hidden(held.place) and has_cover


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


def _readings(point: Point, held: Held, to: Target, is_secret: bool, roughly: bool) -> Iterator[Meaning]:
    table, names, gaps = point.table, names_for(point, held), list(_gaps(point, held, to))
    is_top_card = held.first == held.last == 1 < held.size
    is_marked = any(ids & {*held.ids} for ids in roles_of(table).values())
    in_hand = table.kind(to.place) is PlaceKind.SPECTATOR
    chosen = (
        [*_taken(point, held, to)] if in_hand and len(held.ids) == 1 < held.size and not is_marked else []
    )
    if not is_secret and (not is_top_card or (held.size > LARGEST_PACKET and not _is_known(point, held))):
        yield from chosen
    if held.is_whole and held.size > 1 and to.way in ("on", "under") and table.held_in(to.place):
        yield from put_together(point, held.place, to.place, to.way == "under")
    if held.is_whole and to.way in ("into", "above") and are_halves(held.size, len(table.held_in(to.place))):
        one, other = (to.place, held.place) if held.place == point.home else (held.place, to.place)
        yield Meaning((tree.Step("Riffle Shuffle", Named(one), (("into", Named(other)),)),))
    if to.place == held.place and to.way == "under" and held.first == 1 < held.last:
        yield from _cuts(point, held, roughly, gaps[0], "Cut")
    is_dealt = is_top_card and to.way == "on" and not is_secret and not isinstance(names[0], Named)
    if is_dealt and not table.kind(to.place).is_closed:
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
        yield from _cuts(point, held, roughly, gaps[0], "Cut Off a Packet")
        ways = [way for way in ways if not isinstance(way[0], terms.End)]
    yield from (Meaning((tree.Step("Move", name, (("to", gap),)),)) for name, gap in ways)
    yield from chosen


def _is_known(point: Point, held: Held) -> bool:
    """Whether a deck's top card is a particular one: face up, planted there, or just handled."""
    pile, before = point.table.held_in(held.place), point.previous
    if pile[0].up or (pile[len(pile) // 2].card.unspecified and not pile[0].card.unspecified):
        return True
    handled = [laid.id for laid in point.table.unpack(before.focus)] if before else []
    is_lifted = before is not None and is_a(before.action, "multiple-lift")
    return pile[0].id in handled and (is_lifted or len(handled) <= AT_A_GLANCE)


def _gaps(point: Point, held: Held, to: Target) -> Iterator[Location]:
    pile = Named(to.place)
    if to.way == "on":
        yield pile
    elif to.way == "under":
        yield terms.End("bottom", None, pile)
    else:
        if to.way == "above" and to.card is not None:
            below = held_by(Gesture("", cards=(to.card,)), point.table)
            yield from gaps_above(point, below, held)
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
    """Unless it goes beside a landmark or near an end, the spectator puts it back wherever they like."""
    is_deep = isinstance(gap, terms.Part) or (
        isinstance(gap, terms.Positions) and isinstance(gap.first, Number) and gap.first.value > AT_A_GLANCE
    )
    if is_deep and len(point.table.held_in(to.place)) > LARGEST_PACKET:
        which = (("card", card),) if card != Named("selection") else ()
        middle = Number(len(point.table.held_in(to.place)) // 2 + 1)
        at = gap.first if isinstance(gap, terms.Positions) else middle
        yield Meaning((tree.Step("Move", card, (("to", terms.Part("middle", None, Named(to.place))),)),))
        held = (*which, ("at", at), ("hold", terms.Name("above")))
        yield Meaning((tree.Step("Return the Card", Named(to.place), held),))


def _cuts(point: Point, held: Held, roughly: bool, to: Location, action: str) -> Iterator[Meaning]:
    """At a break, a marked card or a change of facing, at that number, about there, and anywhere.

    A rough cut falls beside a marked card only by luck, but the fingers do find a break.
    """
    pile, landmarks = point.table.held_in(held.place), landmarks_of(point.table)
    more = (("to", to),) if action != "Cut" else ()

    def cut(*at: terms.Value) -> Meaning:
        return Meaning((tree.Step(action, Named(held.place), (*(("at", it) for it in at), *more)),))

    exact, free = [cut(Number(held.last))], [cut(about(held))] * (held.size > LARGEST_PACKET)
    if roughly:
        if landmarks.get(BREAK, frozenset()) & {laid.id for laid in pile[:-1]}:
            yield cut(terms.Name(BREAK))
        yield from (*free, *exact, cut())
        return
    yield from (cut(terms.Name(mark)) for mark, ids in landmarks.items() if ids == {held.ids[-1]})
    for mark, ids in landmarks.items() if held.last > AT_A_GLANCE else ():
        if ids == {pile[held.last].id} and mark != BREAK:
            yield Meaning((tree.Step("Move", terms.Beside("above", False, Named(mark)), (("to", to),)),))
    yield from (Meaning((tree.Step("Move", name, (("to", to),)),)) for name in by_facing(point, held))
    yield from (cut(terms.Name(name)) for name in names_of(point, held.last))
    yield from (*exact, *free, cut())
