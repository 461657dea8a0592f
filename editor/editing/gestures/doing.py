"""What is done to cards where they lie, and the few such things that fit them now."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from editor.catalogue import Action
from editor.editing.defaults import acts_on_cards, new_step, steps_at
from editor.editing.gestures.gathering import are_halves, deals, last_dealt
from editor.editing.gestures.gesture import Gesture, Held, Meaning, held_by, is_a
from editor.editing.gestures.naming import fresh_role, names_for, pile_at
from editor.editing.point import Point
from editor.editing.pointing import LARGEST_PACKET
from editor.notation import terms, tree
from editor.notation.terms import Named
from editor.table.places import PlaceKind
from editor.table.table import BREAK


class Offer(NamedTuple):
    """`do` and `action` are a gesture's. It is done to the `whole` pile, or else to the cards pointed at."""

    label: str
    do: str
    action: str = ""
    whole: bool = False


def turn(point: Point, gesture: Gesture) -> list[Meaning]:
    held = held_by(gesture, point.table)
    names = [*names_for(point, held), *[Named(held.place)] * (held.first == 1)]
    is_secret = gesture.secretly or point.table.is_hidden(held.place)
    steps = [tree.Step("Turn over", name, secretly=is_secret) for name in names]
    return [Meaning((step,)) for step in (*(() if is_secret else _turned_back(point, held)), *steps)]


def _turned_back(point: Point, held: Held) -> Iterator[tree.Step]:
    """Cards that were turned over as one are still passing for one, and go back the way that they came."""
    pile, before = point.table.held_in(held.place), point.previous
    turned = next((at for at, laid in enumerate(pile) if laid.up != pile[0].up), 0)
    if (
        before
        and is_a(before.action, "multiple-lift")
        and held.first == 1 < turned
        and held.last in (1, turned)
    ):
        again = tree.Step(before.step.action, before.step.location, before.step.arguments)
        if pile[0].id in {laid.id for laid in point.try_step(again) or ()}:
            yield again


def select(point: Point, gesture: Gesture) -> list[Meaning]:
    """A card from the middle might have been any, so it is a free choice that falls on this one."""
    held, role = held_by(gesture, point.table), fresh_role(point)
    called = (("as", terms.Name(role)),)
    marks = [Meaning((tree.Step("Mark", name, called),)) for name in names_for(point, held)]
    answers = {role: str(held.first)} if len(held.ids) == 1 else {}
    free = Meaning((tree.Step("Think of a card", Named(held.place), called),), answers=answers)
    is_free = held.size > 1 and (held.is_whole or 1 < held.first == held.last < held.size)
    return [free, *marks] if is_free else [*marks, free]


def act(point: Point, gesture: Gesture) -> list[Meaning]:
    """An action from the palette. Where it cannot be done it is still written, for its row to say why."""
    action, held = point.catalogue.find(gesture.action), held_by(gesture, point.table)
    if gesture.to.spot and is_a(action, "false-deal"):
        pile, spots = pile_at(point, gesture.to.spot)
        dealt = tree.Step(action.name, Named(held.place), (("to", Named(pile)),), gesture.secretly)
        return [Meaning((dealt,), spots=spots)]
    steps = list(steps_at(action, point, held.place))
    if gesture.cards and (acts_on_cards(action) or len(held.ids) > 1):
        # A drop on the top card is a drop on the pile, for an action that finds its own card there.
        at = len(steps) if action.picks and held.last == 1 else 0
        steps[at:at] = [replace(steps[-1], location=name) for name in names_for(point, held)]
    if point.table.kind(held.place) is PlaceKind.SPECTATOR:
        # It was dropped on their card, and may be an action on the deck that the card goes into.
        steps.append(new_step(action, point))
    ways = [*_dealt_round(point, action, held), *_shuffled_together(point, action, held)]
    ways += [(step,) for step in steps]
    return [Meaning(tuple(replace(step, secretly=gesture.secretly) for step in way)) for way in ways]


def _dealt_round(point: Point, action: Action, held: Held) -> Iterator[tuple[tree.Step, ...]]:
    """In the midst of a deal, a false one goes to the hand that it is dropped on, or else to the next."""
    above = point.step_above
    if not (above and is_a(action, "false-deal") and deals(point, above)):
        return
    source, hands = last_dealt(point)
    if hands and held.place in (source, *hands):
        to = held.place if held.place in hands else min(hands, key=lambda it: len(point.table.held_in(it)))
        takes = {parameter.name for parameter in action.parameters}
        alike = [it for it in above.arguments if it[0] == "turn" and "turn" in takes]
        yield (tree.Step(action.name, Named(source), (("to", Named(to)), *alike)),)


def _shuffled_together(point: Point, action: Action, held: Held) -> Iterator[tuple[tree.Step, ...]]:
    """Half a deck face up beside the other half face down is there to be shuffled into it."""
    table = point.table
    if not is_a(action, "riffle-shuffle", "false-riffle-shuffle", "faro-shuffle"):
        return
    facing = {
        place: {laid.up for laid in table.held_in(place)}
        for place in table.places
        if table.kind(place).is_in_view and are_halves(held.size, len(table.held_in(place)))
    }
    down, up = ([place for place, it in facing.items() if it == {way}] for way in (False, True))
    if len(down) != 1 or len(up) != 1 or held.place not in (*down, *up):
        return
    home, other = (up[0], down[0]) if up[0] == point.home else (down[0], up[0])
    if any(parameter.name == "into" for parameter in action.parameters):
        yield (tree.Step(action.name, Named(other), (("into", Named(home)),)),)
    else:
        # Such a shuffle begins from one pile, with its face-up half underneath.
        to = terms.End("bottom", None, Named(home)) if other in up else Named(home)
        yield tree.Step("Move", Named(other), (("to", to),)), tree.Step(action.name, Named(home))


def offers(point: Point, gesture: Gesture) -> list[Offer]:
    """Those that can be done."""
    held = held_by(gesture, point.table)

    def can_be_done(offer: Offer) -> bool:
        asked = Gesture(offer.do, held.place, () if offer.whole else gesture.cards, action=offer.action)
        return not offer.action or any(point.try_step(it.steps[0]) is not None for it in act(point, asked))

    return list(filter(can_be_done, _likely_offers(point, held)))


def _likely_offers(point: Point, held: Held) -> Iterator[Offer]:
    table, single = point.table, len(held.ids) == 1
    pile = {laid.id for laid in table.held_in(held.place)}
    yield Offer("Turn over", "turn")
    if single and not table.marks.get("selection", frozenset()) & {*held.ids}:
        yield Offer(
            "This is the selection" if fresh_role(point) == "selection" else "This is another selection",
            "select",
        )
    if len(held.ids) <= LARGEST_PACKET:
        yield Offer("Show", "action", "Show")
    if not held.is_whole and held.last < held.size and not table.marks.get(BREAK, frozenset()) & pile:
        yield Offer("Hold a break below", "break")
    if held.size > 1:
        yield Offer("Deal", "deal", whole=True)
        if fresh_role(point) == "selection":
            yield Offer("Have a card thought of", "select", whole=True)
    if held.size > 1 and held.is_whole:
        if pile & table.spread:
            yield Offer("Close the spread", "action", "Close the spread", True)
        else:
            yield Offer("Spread", "action", "Spread in the hands", True)
        yield Offer("Cut", "action", "Cut", True)
        if held.size > LARGEST_PACKET:
            yield Offer("Shuffle", "action", "Riffle Shuffle", True)
    piles = last_dealt(point)[1]
    if held.place in piles and sum(bool(table.held_in(it)) for it in piles) > 1:
        yield Offer("Gather the piles", "gather", whole=True)


def hold_break(point: Point, gesture: Gesture) -> list[Meaning]:
    names = names_for(point, held_by(gesture, point.table))
    return [Meaning((tree.Step("Hold a Break", name),)) for name in names]
