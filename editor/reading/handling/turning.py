"""Clauses that turn or exchange cards where they lie."""

import re
from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import IT, facing_of, handled, put, whole_pile
from editor.reading.handling.referents import pile_of, resolve, resolve_each
from editor.reading.handling.rows import is_every_pile
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import is_by_face
from editor.reading.language.things import NounPhrase, Where

_SHOWING = ("Show", "Spread in the hands", "Fan", "Close the spread")


def turn(scene: Scene, clause: Clause) -> None:
    up = facing_of(clause)
    is_back = "back" in clause.features
    is_again, is_optional = clause.take("back", "again"), clause.take("if need be")
    is_optional |= not clause.said and bool(clause.thing and clause.thing.raw.lower() == "all")
    if clause.take("up"):
        up = True
    if clause.take("down"):
        up = False
    is_aimed = "over" not in clause.features and re.search(
        r"(?i) to(wards?)? (the )?(audience|everyone|spec|him|her|them)", clause.raw
    )
    if up is None and not is_again and (is_aimed or clause.raw.lower().endswith("round")):
        raise Unreadable("Is it turned over, or end for end?")
    clause.take("over", "in place", "turned")
    thing = clause.thing or IT
    turned = scene.turned and scene.find(scene.turned.ids)
    parts = _what_is_turned(scene, clause, turned, up, is_back, is_again)
    parts, is_each, is_block = _as_a_block_or_singly(scene, clause, thing, parts)
    if (
        is_each
        and clause.places
        and not all(is_where_it_lies(scene, each, parts[0]) for each in clause.places)
    ):
        clause.features |= {"turned": [], "singly": []}
        put(scene, clause, parts[0])
        return
    if clause.take("kept") and len(parts[0].ids) > 1 and not is_block:
        is_each = True
    if is_each and len(parts) == 1:
        first = scene.ids(parts[0].place).index(parts[0].ids[0])
        parts = [scene.run(parts[0].place, first + offset, 1) for offset in range(len(parts[0].ids))]
    ids = [card for part in parts for card in part.ids]
    is_asked = up is None and not is_again
    if _is_only_seen(scene, clause, parts, up, is_asked):
        return
    is_said_again = bool(turned and set(ids) == set(turned.ids)) and _is_the_lift_itself(scene, up, is_asked)
    if up is not None and scene.facings(ids) == {up} and not is_said_again:
        if (clause.said or scene.last) and not is_optional and not (is_again and scene.last in _SHOWING):
            raise Unreadable(f"{quoted(thing.raw)} is already face {'up' if up else 'down'} at this point.")
    elif not is_said_again:
        location = (
            parts[0].location if len(parts) == 1 else terms.Several(tuple(part.location for part in parts))
        )
        is_double = (
            len(parts) == 1
            and len(ids) in (2, 3)
            and (thing.noun in ("double", "triple") or "as one" in clause.raw)
        )
        if len(parts) == 1 or len(parts) > 12 or is_each:
            for part in parts:
                scene.do(scene.step("Turn over", part))
        else:
            scene.do(scene.step("Turn over", location))
        scene.double = len(ids) if is_double else scene.double if parts == [turned] else 0
    scene.pending = ""
    cards = scene.turned = scene.find(ids)
    if cards:
        handled(scene, cards)
        clause.places = [place for place in clause.places if not is_where_it_lies(scene, place, cards)]
        if clause.places:
            put(scene, clause, cards)
    else:
        scene.it, scene.several = None, tuple(parts)
        clause.places = [
            place
            for place in clause.places
            if not all(is_where_it_lies(scene, place, part) for part in parts)
        ]


def _what_is_turned(
    scene: Scene, clause: Clause, turned: Referent | None, up: bool | None, is_back: bool, is_again: bool
) -> list[Referent]:
    """`turned` are the cards that were turned last, if they still lie together."""
    thing = clause.thing or IT
    is_last = thing.is_pronoun or (
        thing.noun in ("card", "cards") and not (thing.adjectives - {"that"} or thing.ordinal or thing.number)
    )
    if (
        is_last
        and turned
        and (
            scene.pending == "lift"
            or (
                is_again
                and scene.it
                and scene.it.ids[0] in turned.ids
                and (
                    len(scene.it.ids) >= len(turned.ids) or scene.either("What is turned back?", True, False)
                )
            )
        )
    ):
        parts = [turned]
    elif (
        (is_back or (is_again and not clause.thing))
        and is_last
        and scene.turned
        and (earlier := _turned_before(scene, thing, turned, up is False and _is_mostly(scene, False)))
    ):
        parts = [earlier]
    elif (
        is_again
        and not clause.thing
        and scene.turned
        and scene.it
        and scene.it.ids != scene.turned.ids
        and not scene.is_whole(scene.it)
    ):
        raise Unreadable("What is turned again?")
    elif not clause.thing and not is_again and not scene.it:
        parts = [scene.whole(scene.working())]
    else:
        parts = resolve_each(scene, thing)
    return parts


def _as_a_block_or_singly(
    scene: Scene, clause: Clause, thing: NounPhrase, parts: list[Referent]
) -> tuple[list[Referent], bool, bool]:
    """The parts, whether each card is turned by itself, and whether they are said to be a block."""
    is_each = clause.take("singly", "apiece") or ("each" in thing.adjectives and not is_every_pile(thing))
    is_each = is_each or bool(
        re.search(r"their (own )?(positions|places)", clause.raw) and "block" not in clause.features
    )
    if "every" in thing.raw.split() and len(parts) == 1 and not is_each and "block" not in clause.features:
        is_each = scene.either("Are they turned one at a time, or as a block?", True, False)
    if len(parts) == len(parts[0].ids) == 1:
        clause.take("reversed")
    are_piles = len({part.place for part in parts}) > 1
    if are_piles and all(map(scene.is_whole, parts)):
        clause.take("block")
    if len(parts) > 1 and clause.take("block"):
        parts = [resolve(scene, thing)]
    is_block = clause.take("block")
    if thing.noun == "them" and not thing.adjectives and scene.last == "Cut" and scene.lines:
        raise unclear(thing)
    is_dealt = (
        not (is_block or thing.definite or thing.is_pronoun or thing.adjectives & {"top", "bottom"})
        and len(parts[0].ids) > 1
    )
    if is_dealt and any(place.kind in ("table", "new") for place in clause.places):
        is_each = is_each or scene.either("Are they turned one at a time, or as a block?", True, False)
    return parts, is_each, is_block


def _is_only_seen(
    scene: Scene, clause: Clause, parts: list[Referent], up: bool | None, is_asked: bool
) -> bool:
    """ "The ace is turned over" may tell what is seen. `is_asked` is true if no facing is said."""
    thing, ids = clause.thing or IT, [card for part in parts for card in part.ids]
    if (
        thing.is_pronoun
        and up is not None
        and scene.it
        and tuple(ids) == scene.it.ids
        and len(scene.facings(ids)) > 1
        and _is_mostly(scene, up)
    ):
        raise unclear(thing)
    is_odd = (
        len(ids) == 1 and scene.facings(ids) == {True} and False in scene.facings(scene.ids(parts[0].place))
    )
    is_a_sight = clause.is_passive and is_odd and is_asked and is_by_face(thing)
    return is_a_sight and scene.either("Is it turned over now, or seen to be?", True, False)


def _is_the_lift_itself(scene: Scene, up: bool | None, is_asked: bool) -> bool:
    """ "Double lift and turn it over" may turn it only once."""
    if scene.pending != "lift" or up:
        return scene.pending == "lift"
    is_lifted = is_asked and "lift" in scene.last.lower() and not scene.repeating
    return is_lifted and scene.either("Is the double turned back, or is this the lift itself?", False, True)


def _is_mostly(scene: Scene, up: bool) -> bool:
    """Whether most of what was last handled already faces that way."""
    ids = scene.it.ids if scene.it else ()
    return 2 * sum(scene.facings([card]) == {up} for card in ids) > len(ids)


def _turned_before(
    scene: Scene, thing: NounPhrase, turned: Referent | None, is_aimed: bool
) -> Referent | None:
    """What "turn it back" means when other cards have been handled since."""
    assert scene.turned
    it, place = scene.it, scene.turned.place
    if not turned and isinstance(scene.turned.location, terms.Named) and scene.size(place):
        turned = scene.whole(place)
    if turned and it and set(turned.ids) < set(it.ids) and scene.is_whole(it):
        return turned if is_aimed else scene.either("What is turned back?", turned, None)
    if not (turned and it) or set(it.ids) & set(turned.ids):
        return None
    is_the_pile = len(it.ids) > 1 and thing.noun == "it" and scene.is_whole(turned) and place == scene.held
    return turned if is_the_pile else scene.either("What is turned back?", turned, None)


def is_where_it_lies(scene: Scene, place: Where, cards: Referent) -> bool:
    pile = scene.ids(cards.place)
    if place.kind == "table":
        return cards.place not in (scene.held, HAND) or (scene.is_whole(cards) and len(pile) > 1)
    if place.kind == "hand":
        return cards.place in (scene.held, HAND)
    if place.kind == "back":
        return True
    is_its_own = place.thing and (not scene.it if place.thing.is_pronoun else not place.thing.raw)
    if place.thing and not is_its_own and pile_of(scene, place.thing) != cards.place:
        return False
    depth = pile.index(cards.ids[0])
    if place.kind == "position":
        return place.number == (len(pile) - depth if place.word == "bottom" else depth + 1)
    if place.kind == "bottom":
        return pile[-1] in cards.ids
    return (
        place.kind in ("top", "onto")
        and pile[0] in cards.ids
        and not (scene.is_whole(cards) and (cards.place == HAND or (place.thing and len(pile) > 1)))
    )


def reverse(scene: Scene, clause: Clause) -> None:
    """One card is turned over. Of several, "reverse" may mean that, or their order."""
    cards = resolve(scene, clause.thing) if clause.thing and not clause.thing.also else None
    is_order = clause.take("order", "reversing") or "order" in clause.raw.lower().split()
    if (
        not clause.thing
        and (not is_order or ("their" in clause.raw and scene.lines))
        and scene.it
        and len(scene.it.ids) > 1
    ):
        cards = scene.find(scene.it.ids)
    if not is_order and (
        not cards or len(cards.ids) == 1 or clause.features.keys() & {"fu", "fd", "block", "in place"}
    ):
        turn(scene, clause)
        return
    cards = cards or whole_pile(scene, None)
    clause.take("between hands", "singly", "as it lies", "in place")
    action = (
        "Reverse count"
        if is_order
        else scene.either("Are they turned over, or is their order reversed?", "Reverse count", "Turn over")
    )
    scene.do(scene.step(action, cards))
    handled(scene, cards)


def swap(scene: Scene, clause: Clause) -> None:
    if not clause.thing:
        raise Unreadable("It does not say which cards change places.")
    parts = resolve_each(scene, replace(clause.thing, also=clause.other) if clause.other else clause.thing)
    if len(parts) == 1 and len(parts[0].ids) == 2:
        first = scene.ids(parts[0].place).index(parts[0].ids[0])
        parts = [scene.run(parts[0].place, first + offset, 1) for offset in (0, 1)]
    if len(parts) != 2:
        raise unclear(clause.thing)
    clause.take("over", "as it lies", "order")
    scene.do(scene.step("Change Places", parts[0], with_=parts[1].location))
    scene.it, scene.several = None, tuple(filter(None, (scene.find(part.ids) for part in parts)))
