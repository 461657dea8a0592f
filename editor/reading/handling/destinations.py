"""Where a phrase sends cards, as they lie at that point."""

from dataclasses import replace

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.landings import landing
from editor.reading.handling.piles import at_side, unclear
from editor.reading.handling.positions import ENDS
from editor.reading.handling.referents import pile_of, resolve, resolve_each
from editor.reading.handling.scene import HAND, TABLE, Referent, Scene
from editor.reading.handling.seats import cards_of, seat_of, stowed
from editor.reading.language.nouns import is_by_face
from editor.reading.language.things import PILES, SIDES, NounPhrase, Where
from editor.reading.language.whereabouts import CONTAINERS


def destination(scene: Scene, places: list[Where], cards: Referent) -> terms.Location:
    """Where these cards go. Of "on the table, on top of the pile", the more exact is taken."""
    if (
        any(
            each.kind == "apart" and each.word == "from" and each.thing and _is_one_card(each.thing)
            for each in places
        )
        and len(cards.ids) > 1
    ):
        raise Unreadable("Is that card left out, or do the others go somewhere away from it?")
    is_in_a_row = len(places) > 1 or any(scene.size(side) for side in SIDES)
    if is_in_a_row and all(each.kind in ("new", "table", "middle") and not each.thing for each in places):
        places = [Where("side", word="middle") if each.kind == "middle" else each for each in places]
    ranks = {"person": 2.5, "table": 0, "apart": 1, "new": 1, "middle": 1, "side": 2}
    best = max(ranks.get(place.kind, 3) for place in places)
    exact = [place for place in places if ranks.get(place.kind, 3) == best]
    if best == 3 and len(exact) == 2 and exact[1].kind == "position" and exact[0].kind == "onto":
        exact = [replace(exact[1], thing=exact[0].thing)]
    if best == 3 and (within := next((each.thing for each in places if each.kind == "middle"), None)):
        exact = [replace(each, thing=each.thing or within) for each in exact]
    found = {_destination(scene, place, cards) for place in exact}
    rough = (each for each in places if best == 3 and each.kind in ("person", "side") and not each.thing)
    piles = {place_name(_destination(scene, each, cards)) for each in rough} | set(map(place_name, found))
    if len(found) > 1 or len(piles) > 1:
        raise Unreadable("It sends the cards to two different places.")
    return found.pop()


def _destination(scene: Scene, place: Where, cards: Referent) -> terms.Location:
    match place.kind:
        case "table":
            return terms.Named(_on_the_table(scene, cards))
        case "new" if (
            scene.repeating
            and scene.size(scene.pile)
            and scene.pile != cards.place
            and "new" not in place.word
            and "separate" not in place.word
        ):
            if {"1", "single"} & set(place.word.split()):
                return terms.Named(scene.pile)
            return terms.Named(
                scene.either("Is it the same pile each time, or a new one?", scene.fresh(), scene.pile)
            )
        case "new" if (
            (scene.counted > 1 or ("all" in place.word.split() and scene.lines))
            and "1" in place.word.split()
            and scene.size(scene.pile)
        ):
            return terms.Named(scene.pile)
        case "apart" if place.thing and _is_buried(scene, place.thing):
            raise Unreadable("Say whether they go above that card, or under it.")
        case "new" | "apart":
            return terms.Named(scene.fresh())
        case "side" if place.thing and (anchor := pile_of(scene, place.thing)) not in (
            scene.held,
            cards.place,
        ):
            return terms.Named(_next_to(scene, anchor, place.word))
        case "side" if (
            cards.place in scene.row
            and scene.is_whole(cards)
            and not scene.size(at_side(scene, NounPhrase("pile"), place.word))
        ):
            raise Unreadable(f"There are no cards on the {place.word} at this point.")
        case "side":
            return terms.Named(
                at_side(scene, NounPhrase("pile"), place.word)
                if any(map(scene.size, scene.row))
                else place.word
            )
        case "hand":
            return terms.Named(_in_the_hand(scene, place, cards))
        case "named":
            return terms.Named(stowed(scene, place))
        case "person":
            return terms.Named(seat_of(scene, place.word))
        case "back":
            raise Unreadable("It is not clear where the cards go back to.")
        case "row":
            raise Unreadable("Only a deal or a cut can make several piles.")
        case "between":
            assert place.thing
            return _between(scene, place.thing, cards)
    return _within_a_pile(scene, place, cards)


def _within_a_pile(scene: Scene, place: Where, cards: Referent) -> terms.Location:
    target = landing(scene, place, cards)
    if set(target.ids) & set(cards.ids) and not (scene.is_whole(target) and not scene.is_whole(cards)):
        raise Unreadable("Cards cannot be put on or under themselves.")
    within = terms.Named(target.place)
    if place.kind == "middle":
        size = scene.size(target.place) - len(cards.ids) * (cards.place == target.place)
        if size % 2 or size > 12:
            raise Unreadable("Say how far down “the middle” is, such as “26th from the top”.")
        return terms.Positions(terms.Number(size // 2 + 1), None, False, within)
    if place.kind == "position":
        is_from_bottom = place.word == "bottom" or (
            place.word == "face" and scene.facings(target.ids[:1]) == {False}
        )
        return terms.Positions(terms.Number(place.number), None, is_from_bottom, within)
    is_under = place.kind in ("bottom", "under")
    if place.word == "face":
        is_under = scene.facings(target.ids[:1]) == {False}
    if place.word in ("back", "rear") and scene.facings(target.ids[-1:]) == {False}:
        is_under = scene.either("Is the back of a face-down packet its top, or its bottom?", True, False)
    pile = scene.ids(target.place)
    if not target.ids or target.ids[-is_under] == pile[-is_under]:
        return terms.End("bottom", None, within) if is_under else within
    edge = scene.run(target.place, pile.index(target.ids[-is_under]), 1)
    others = [card for card in pile if card not in cards.ids]
    if edge.ids[0] not in others:
        raise Unreadable("Cards cannot be put on or under themselves.")
    return terms.Positions(terms.Number(others.index(edge.ids[0]) + 1 + is_under), None, False, within)


def _is_one_card(thing: NounPhrase) -> bool:
    return is_by_face(thing) or (thing.noun not in PILES and bool(thing.adjectives & ENDS))


def _is_buried(scene: Scene, thing: NounPhrase) -> bool:
    is_a_value = thing.definite and (thing.number or 0) > 1 and not (thing.noun or thing.adjectives)
    if not (is_a_value or is_by_face(thing)):
        return False
    card = resolve(scene, thing)
    return card.place == scene.held and not scene.is_whole(card)


def _next_to(scene: Scene, anchor: str, side: str) -> str:
    """A new place in the row, on that side of a pile."""
    row = [place for place in scene.row if scene.size(place)] or [anchor]
    if anchor not in row:
        return scene.fresh(side)
    row.insert(row.index(anchor) + (side == "right"), name := scene.fresh())
    scene.row = tuple(row)
    scene.is_out_of_turn |= name != row[-1]
    return name


def _between(scene: Scene, thing: NounPhrase, cards: Referent) -> terms.Location:
    parts = resolve_each(scene, thing)
    place = parts[0].place
    others = [card for card in scene.ids(place) if card not in cards.ids]
    depths = sorted(others.index(card) for part in parts for card in part.ids if card in others)
    if len(depths) != 2 or depths[1] != depths[0] + 1:
        raise unclear(thing)
    return terms.Positions(terms.Number(depths[1] + 1), None, False, terms.Named(place))


def _on_the_table(scene: Scene, cards: Referent) -> str:
    lying = [
        place
        for place in scene.piles(cards.place, scene.held, scene.home, HAND, *scene.row, *scene.seats.values())
        if place.split()[-1] not in CONTAINERS
    ]
    if not lying or (scene.is_whole(cards) and len(cards.ids) > 1 and scene.last != "Deal"):
        return scene.fresh()
    pile = scene.pile if scene.pile in lying else lying[-1]
    if (
        scene.repeating
        or scene.counted > 1
        or any(
            each.features.keys() & {"until gone", "until left"}
            for each in scene.ahead[:3]
            if each.verb == "repeat"
        )
    ):
        return pile
    return scene.either("Do they go on the cards already on the table, or beside them?", pile, scene.fresh())


def _in_the_hand(scene: Scene, place: Where, cards: Referent) -> str:
    side = place.word.split()[0]
    if (
        place.thing
        and side not in SIDES
        and (dealt := cards_of(scene, place.thing.owner))
        and dealt != cards.place
    ):
        return (
            dealt
            if place.word.endswith(" on")
            else scene.either("Is that the hand that you were dealt?", dealt, HAND)
        )
    if (
        side in SIDES
        and len(scene.row) > 1
        and any(map(scene.size, scene.row))
        and (cards.place not in scene.row or place.word.endswith(" on"))
    ):
        return at_side(scene, NounPhrase("hand"), side)
    return scene.home if not scene.size(scene.home) else HAND


def place_name(location: terms.Location) -> str:
    """The place that a destination is in."""
    within = getattr(location, "within", None) or location
    return within.name if isinstance(within, terms.Named) else TABLE
