"""Clauses that deal, to the table or into the other hand."""

import re
from dataclasses import replace

from editor.catalogue import Action
from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.handling.destinations import place_name
from editor.reading.handling.putting import facing_of, handled, must_turn, put, whole_pile
from editor.reading.handling.referents import pile_of, resolve
from editor.reading.handling.scene import HAND, NotUnderstood, Referent, Scene
from editor.reading.handling.targets import targets_of
from editor.reading.language.clauses import Clause
from editor.reading.language.things import NounPhrase, Where, is_picked_out

_ONE_OF_THEM = ("the top one", "the bottom one")
_FALSE = {"second at": "Second Deal", "bottom at": "Bottom Deal"}
_UNEVEN = {"fu first", "fd first", *_FALSE}
_WAYS = ({"fu", "fd", "turned", "as it lies"}, {"left first", "right first"}, {"each", "rounds"})


def source_of(scene: Scene, thing: NounPhrase | None) -> tuple[Referent, Referent | None]:
    """The pile dealt from, and the cards of it that are named."""
    if not thing or (thing.noun == "cards" and thing.number is None and not thing.adjectives):
        return scene.whole(pile_of(scene, thing.within) if thing and thing.within else scene.working()), None
    it = scene.it and scene.find(scene.it.ids)
    is_dealt = scene.verb in ("deal", "spell", "count") and scene.last != "Spell to the Bottom"
    is_them = thing.is_pronoun or (it and "that" in thing.adjectives and thing.number == len(it.ids) > 1)
    if (
        is_them
        and is_dealt
        and not scene.repeating
        and (scene.several if not it else it.place not in (scene.held, HAND))
    ):
        raise Unreadable("Does this say how the cards were just dealt, or are they dealt again?")
    if (
        thing.is_pronoun
        and thing.noun != "it"
        and it
        and (len(it.ids) == 1 or it.ids[0] != scene.ids(it.place)[0])
    ):
        return scene.whole(scene.working()), None
    place = scene.working()
    if scene.touched == HAND and is_picked_out(thing) and not (thing.within or "next" in thing.adjectives):
        place = scene.either(f"Which pile is {quoted(thing.raw)} in?", place, HAND)
    cards = resolve(scene, thing, place)
    return scene.whole(cards.place), cards


def _as_before(scene: Scene, clause: Clause) -> None:
    """ "Deal them the same way" takes from the last deal whatever it leaves unsaid."""
    last, is_same = scene.dealt, "same way" in clause.features
    is_placed = clause.places or (clause.thing and clause.thing.noun in ("piles", "hands", "pile"))
    if last and (is_same or "again" in clause.features):
        was_a_row = last.thing and last.thing.noun in ("piles", "hands")
        is_row = was_a_row or any(place.kind == "row" for place in last.places)
        if not is_placed and (is_same or is_row):
            clause.places = list(last.places)
            clause.seats = clause.seats or last.seats
            if was_a_row and last.thing:
                clause.places.append(Where("row", number=last.thing.number or 0))
            clause.features = {
                name: last.features[name] for name in ("rotation", "line") if name in last.features
            } | clause.features
        if is_same or scene.either("Is it dealt just as before?", True, False):
            for kind in _WAYS:
                if not clause.features.keys() & kind and not (
                    kind == {"each", "rounds"}
                    and clause.thing
                    and clause.thing.number
                    and clause.thing.noun in ("cards", "")
                ):
                    clause.features |= {name: last.features[name] for name in kind if name in last.features}
    is_more = (
        clause.thing
        and (clause.thing.adjectives & {"more", "another"} or not clause.said)
        and scene.verb == "deal"
    )
    if (
        last
        and is_more
        and "fu" in last.features
        and not clause.features.keys() & _WAYS[0]
        and scene.either("Are these dealt face up too?", True, False)
    ):
        clause.features["fu"] = []
    is_a_row = (
        clause.said == "make"
        or (clause.thing and clause.thing.noun in ("piles", "hands"))
        or ("each" in clause.features and not clause.thing)
    )
    if (
        is_a_row
        and (clause.said == "make" or "after the other" in clause.raw)
        and "rotation" not in clause.features
    ):
        raise Unreadable("Say whether the piles are dealt alternately, or each in its own sentence.")
    scene.dealt = clause.copy()


def deal(scene: Scene, clause: Clause, action: Action | None = None) -> None:
    """With `action`, a false deal."""
    _as_before(scene, clause)
    clause.take("off", "out", "down", "singly", "reversing", "back", "from top")
    if (
        any(place.thing and "each" in place.thing.adjectives for place in clause.places)
        and "same order" in clause.raw
    ):
        clause.take("kept")
    thing = _what_is_dealt(clause)
    pile, cards = source_of(scene, thing)
    if (
        clause.take("between hands")
        or any(place.kind == "hand" and len(scene.row) < 2 for place in clause.places)
    ) and (not cards or scene.is_whole(cards)):
        clause.places.clear()
        reverse_count(scene, clause, cards or pile)
        return
    is_from_bottom = bool(cards and cards.ids[0] != pile.ids[0] and cards.ids[-1] == pile.ids[-1])
    if (
        cards
        and not action
        and ("block" in clause.features or "kept" in clause.features or cards.ids[0] != pile.ids[0])
    ):
        if not is_from_bottom or "block" in clause.features:
            clause.places = clause.places or [Where("table")]
            put(scene, clause, cards)
            return
        action = scene.catalogue.find("Bottom Deal")
    is_a_line = clause.take("line") and all(place.kind != "row" for place in clause.places)
    if is_a_line and any(place.kind != "table" for place in clause.places):
        raise Unreadable("Say where each card of the row goes.")
    if is_a_line:
        clause.places.append(Where("row", number=len((cards or pile).ids)))
    is_each = any(
        "each" in (place.thing.adjectives if place.thing else place.word) for place in clause.places
    )
    if (
        "separately" in clause.raw
        and any(place.kind == "apart" for place in clause.places)
        and len((cards or pile).ids) > 1
    ):
        raise Unreadable("Do they make one pile, or does each lie by itself?")
    is_placed = bool(clause.places)
    targets = targets_of(scene, clause, cards or (scene.run(pile.place, 0, 1) if action else pile))
    if len(targets) > 1 and "round" in clause.raw.lower():
        clause.take("over")
    count = _how_many(scene, clause, thing, pile, cards, len(targets), is_each, bool(action))
    is_all = clause.take("until gone") or (thing is not None and count is None) or count == len(pile.ids)
    if (
        count is None
        and not is_all
        and ((len(targets) == 1 and "pile" not in clause.raw) or "hands" in clause.raw)
    ):
        raise Unreadable("It does not say how many cards are dealt.")
    if (
        is_all
        and clause.said
        and not is_placed
        and any(not (each.said or each.opens) for each in scene.ahead[:1])
    ):
        raise Unreadable("Does the second part say how they are dealt, or what is done next?")
    if not action and clause.features.keys() & _UNEVEN:
        _deal_unevenly(scene, clause, pile, targets, count or len(pile.ids))
        return
    deal_from(
        scene,
        clause,
        action or scene.catalogue.find("Deal"),
        pile,
        targets,
        count=None if is_all and not action else count,
    )


def _what_is_dealt(clause: Clause) -> NounPhrase | None:
    """In "deal three hands" and "deal a face-up card", the noun phrase says where they go, or how."""
    thing = clause.thing
    if thing and not thing.definite and thing.adjectives & {"fu", "fd"}:
        clause.features |= {word: [] for word in thing.adjectives & {"fu", "fd"}}
        thing = replace(thing, adjectives=thing.adjectives - {"fu", "fd"})
    if thing and thing.noun in ("hands", "piles") and thing.number:
        clause.places.append(Where("row", number=thing.number, word=" ".join(thing.adjectives)))
        thing = None
    if thing and thing.noun in ("pile", "hand") and thing.adjectives & {"a", "another"} and thing.number:
        clause.places.append(
            Where("new", word=" ".join(thing.adjectives | ({"new"} if thing.ordinal else set())))
        )
        thing = NounPhrase("cards", number=thing.number, raw=thing.raw)
    if clause.take("from bottom"):
        thing = (thing or NounPhrase(number=1)).described("from bottom")
    return thing


def _how_many(
    scene: Scene,
    clause: Clause,
    thing: NounPhrase | None,
    pile: Referent,
    cards: Referent | None,
    piles: int,
    is_each: bool,
    is_false: bool,
) -> int | None:
    each = clause.number("each") or clause.number("rounds")
    if each == 1 and ("until gone" in clause.features or (cards and len(cards.ids) > piles)):
        each = None
    count = len(cards.ids) if cards else 1 if is_false else None
    is_to_players = re.search(r"(?i)\b(to|for) \w+ (players|people|spectators|guests|kids)", clause.raw)
    if is_to_players and thing and thing.number and not (each or is_each or "apiece" in clause.features):
        is_each = scene.either("Is that so many each, or in all?", True, False)
    if count and (is_each or (clause.take("apiece") and not each)):
        count *= piles
    if each:
        if count not in (None, each * piles) and not (
            cards and scene.is_whole(cards) and not (thing and thing.number)
        ):
            raise Unreadable(f"{count} cards do not make {piles} piles of {each}.")
        count = each * piles
    if is_false and not cards and "until gone" in clause.features:
        count = len(pile.ids)
    if "until left" in clause.features:
        count = len(pile.ids) - (clause.number("until left") or 1)
    return count


def deal_from(
    scene: Scene,
    clause: Clause,
    action: Action,
    pile: Referent,
    targets: list[terms.Location],
    **given: object,
) -> None:
    to = targets[0] if len(targets) == 1 else terms.Several(tuple(targets))
    if to == terms.Named(pile.place):
        raise Unreadable(f"It is not clear where {quoted(clause.raw)} puts the cards.")
    step = scene.step(action, pile, to=to, **given)
    was, will_be = scene.table.positions(), scene.outcome(step).positions()
    ids = tuple(card for card in pile.ids if will_be[card].place != was[card].place)
    if not ids and isinstance(given.get("count"), int):
        ids = pile.ids[: int(str(given["count"]))]
    turns = any(will_be[card].up != was[card].up for card in ids)
    is_said = bool(clause.features.keys() & {"fu", "fd", "turned", "as it lies"})
    wanted = must_turn(scene, clause, ids) if is_said else turns
    can_turn = any(parameter.name == "turn" for parameter in action.parameters)
    scene.do(scene.step(action, pile, to=to, turn=wanted, **given) if can_turn else step)
    if wanted and not can_turn:
        if len(ids) > 1:
            raise Unreadable(f"{action.name} cannot turn the cards as it deals them.")
        scene.do(scene.step("Turn over", scene.find(ids)))
    scene.it, scene.touched = scene.find(ids), ""
    following = scene.ahead[0] if scene.ahead else Clause("")
    thing = following.thing
    is_bare = thing and not thing.within and (following.verb == "turn" or thing.raw.lower() in _ONE_OF_THEM)
    if (
        len(targets) == 1
        and len(ids) > 1
        and is_bare
        and not set(scene.it.ids if scene.it else ()) & set(scene.ids(pile.place))
    ):
        scene.touched = place_name(to)
    if len(targets) > 1:
        scene.it, scene.several = (
            None,
            tuple(scene.whole(place_name(each)) for each in targets if scene.size(place_name(each))),
        )


def _deal_unevenly(
    scene: Scene, clause: Clause, pile: Referent, targets: list[terms.Location], count: int
) -> None:
    """Alternately face up and face down, or with one card dealt falsely."""
    facings = [("fu",), ("fd",)] if clause.take("fu first") else [("fd",), ("fu",)] * clause.take("fd first")
    said = tuple(name for name in _WAYS[0] if clause.take(name))
    false = {
        (clause.features.pop(feature) or [count])[0]: name
        for feature, name in _FALSE.items()
        if feature in clause.features
    }
    if (facings and (said or len(targets) > 1)) or max(false, default=0) > count:
        raise NotUnderstood(clause)
    for at in range(count):
        clause.features |= {name: [] for name in (facings[at % 2] if facings else said)}
        action, to = scene.catalogue.find(false.get(at + 1, "Deal")), targets[at % len(targets)]
        deal_from(scene, clause, action, scene.whole(pile.place), [to], count=1)
    piles = tuple(scene.whole(place_name(each)) for each in targets[:count])
    dealt = scene.find([card for card in pile.ids if card not in scene.ids(pile.place)])
    scene.it, scene.several = (dealt, ()) if len(piles) == 1 else (None, piles)


def reverse_count(scene: Scene, clause: Clause, cards: Referent | None = None) -> None:
    cards = cards or whole_pile(scene, clause.thing)
    clause.take("between hands", "singly", "reversing", "as it lies", "off", "out", "in place", "until gone")
    clause.places[:] = [place for place in clause.places if place.kind != "hand" or not scene.is_whole(cards)]
    home = [
        place
        for place in clause.places
        if place.kind in ("top", "onto")
        and (
            not place.thing
            or (place.thing.noun in ("packet", "deck") and pile_of(scene, place.thing) == cards.place)
        )
    ]
    is_put_back = bool(home) or clause.take("back")
    clause.places = [place for place in clause.places if place not in home]
    if [(place.kind, place.thing) for place in clause.places] == [("bottom", None)]:
        clause.features["reversing"] = []
        put(scene, clause, cards)
        return
    if clause.places:
        clause.thing = clause.thing or NounPhrase("cards", definite=True)
        deal(scene, clause)
        return
    up = facing_of(clause)
    if clause.take("turned") or (up is not None and up not in scene.facings(cards.ids)):
        raise Unreadable("It is not clear whether the cards are turned over before the count or during it.")
    is_part = not scene.is_whole(cards) and not (clause.thing and clause.thing.adjectives & {"top", "bottom"})
    if (
        is_part
        and not is_put_back
        and scene.either("Do the counted cards go back on top, or stay in the hand?", False, True)
    ):
        scene.do(scene.step("Deal", scene.whole(cards.place), count=len(cards.ids), to=terms.Named(HAND)))
        return
    scene.do(scene.step("Reverse count", cards))
    handled(scene, cards)


def down_under(scene: Scene, clause: Clause) -> None:
    assert clause.action
    pile = whole_pile(scene, clause.thing)
    clause.take("singly", "until gone", "rotation")
    left = (clause.number("until left") or 1) if "until left" in clause.features else 0
    places = clause.places or [Where("new" if not scene.piles(pile.place) else "table")]
    clause.places = places
    (to,) = targets_of(scene, clause, scene.run(pile.place, 0, 1))[:1]
    if not left:
        deal_from(scene, clause, clause.action, pile, [to])
        return
    if left != 1:
        raise Unreadable(f"{quoted(clause.raw)} can be followed only until one card is left, or none.")
    is_turned = must_turn(scene, clause, pile.ids)
    scene.do(scene.step(clause.action, pile, to=to, turn=is_turned))
    last = scene.run(place_name(to), 0, 1)
    if is_turned:
        scene.do(scene.step("Turn over", last))
    scene.do(scene.step("Move", last, to=terms.Named(pile.place)))
    scene.held, scene.pile = pile.place, place_name(to)
