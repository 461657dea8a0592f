"""Clauses that cut."""

import re
from dataclasses import replace

from editor.catalogue import Action
from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.destinations import destination, place_name
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import handled, put, whole_pile
from editor.reading.handling.referents import pile_of, resolve
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.handling.targets import targets_of
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import NounPhrase
from editor.reading.language.things import PILES, Where


def _is_taken_up(scene: Scene, cut: Clause) -> bool:
    """Whether the next clause does something with a packet that has been cut off."""
    for clause in () if scene.size(HAND) else scene.ahead[:1]:
        if (
            clause.verb == "move"
            and clause.thing
            and clause.thing.noun == "it"
            and cut.thing
            and cut.thing.number
        ):
            return cut.thing.noun in PILES or scene.either(
                "Is “it” the cards cut off, or all of them?", True, False
            )
        if clause.verb == "move" and not clause.thing and clause.places and cut.thing and cut.thing.number:
            is_off = "from top" in cut.thing.adjectives and clause.places[0].kind not in ("top", "onto")
            return is_off or scene.either("Are the cards cut off put there, or all of them?", True, False)
        about = clause.thing and (clause.thing.within or clause.thing)
        is_of_a_part = about and about.noun in ("them", "these", "those", "rest") and not about.adjectives
        if is_of_a_part and clause.verb not in ("move", "return") and cut.thing and cut.thing.number:
            return scene.either("Is the cut completed?", False, True)
        things = [clause.thing, *(place.thing for place in clause.places)]
        return clause.verb in ("move", "return") and any(
            thing
            and (
                (thing.is_pronoun and thing.noun != "it")
                or thing.noun == "rest"
                or (thing.noun in ("half", "portion", "part") and thing.definite)
                or thing.adjectives & {"cutoff", "that"}
            )
            for thing in things
        )
    return False


def cut(scene: Scene, clause: Clause, action: Action | None = None) -> None:
    thing, is_off = clause.thing, clause.take("off") or bool(re.search(r"(?i) (off|out of)\b", clause.raw))
    is_misheard = clause.raw.lower() in ("cut too", "cut to the bottom")
    if is_misheard or (clause.take("back") and not (thing or clause.places or clause.features)):
        raise Unreadable("Say how many cards are cut.")
    clause.take("block", "kept", "from top", "as it lies", "down")
    if (halves := clause.features.get("halves")) and sum(halves) not in map(scene.size, scene.piles()):
        raise Unreadable("Say how many cards are cut.")
    at: int | str | None = clause.number("at") or clause.number("halves")
    at = "break" if clause.take("at the break") else at
    is_under = clause.verb == "undercut" or clause.take("from bottom")
    if thing and thing.ordinal and "a" in thing.adjectives:
        if not (thing.noun or thing.number):
            raise Unreadable("Say how many cards are cut.")
        thing = replace(thing, ordinal=None)
    thing = _aimed_at(clause, thing) if at is None else thing
    if card := _card_sought(scene, clause, thing, at):
        _cut_to(scene, clause, card)
        return
    pile, cards = _what_is_cut(scene, clause, thing, at, is_under)
    if cards:
        at, is_under = len(cards.ids), cards.ids[0] != pile.ids[0]
    is_halved = clause.take("in half") or any(
        place.kind == "row" and place.number == 2 for place in clause.places
    )
    if _splits_for_a_faro(scene, clause, pile, at, is_halved, is_off):
        scene.pending, scene.split_at = "split", at if isinstance(at, int) else None
        handled(scene, pile)
        return
    if is_halved and not clause.places:
        at = at or len(pile.ids) // 2
        cards = cards or (scene.run(pile.place, 0, at) if isinstance(at, int) else None)
    if (
        clause.verb == "split"
        and is_halved
        and cards
        and not clause.places
        and 2 * len(cards.ids) == len(pile.ids)
    ):
        clause.take("each")
        _cut_off(scene, clause, pile, scene.run(pile.place, 0, len(cards.ids)), at)
        return
    if clause.verb == "split" or any(place.kind == "row" for place in clause.places):
        _cut_into_piles(scene, clause, pile)
        return
    places = clause.places
    is_of_some = thing and (thing.is_pronoun or (thing.noun == "cards" and thing.definite))
    if any(place.kind == "position" for place in places) or (
        is_of_some and at is None and _has_an_end(clause)
    ):
        raise Unreadable("Say how many cards are cut.")
    is_complete = bool(places) and all(
        place.kind == ("top" if is_under else "bottom") or (place.kind == "under" and not is_under)
        for place in places
    )
    if (
        is_complete
        and place_name(destination(scene, places, cards or scene.run(pile.place, 0, 1))) == pile.place
    ):
        clause.places = []
    elif places or (
        (_is_taken_up(scene, clause) or (is_off and _stays_off(scene, clause, pile))) and not action
    ):
        _cut_off(scene, clause, pile, cards, at)
        return
    if is_under:
        scene.do(scene.step("Undercut", pile, count=at if cards else None))
    else:
        scene.do(scene.step(action or "Cut", pile, at=at))
    handled(scene, pile)


def _is_of_a_pile(thing: NounPhrase | None) -> bool:
    return not thing or thing.is_pronoun or thing.noun in PILES


def _aimed_at(clause: Clause, thing: NounPhrase | None) -> NounPhrase | None:
    """ "Cut so that the five is on top" is "cut the five to the top"."""
    aim = next(
        (claim for claim in clause.claims if claim.thing and claim.place and not claim.thing.is_pronoun), None
    )
    if aim and aim.place and not clause.places and _is_of_a_pile(thing):
        thing, clause.places = aim.thing, [aim.place]
    return thing


def _card_sought(
    scene: Scene, clause: Clause, thing: NounPhrase | None, at: int | str | None
) -> Referent | None:
    """The one that is cut to, if the cut is told by a card."""
    sought = clause.places[0].thing if len(clause.places) == 1 and clause.places[0].kind == "onto" else None
    is_a_card = sought and sought.noun not in (*PILES, "piles") and not sought.is_pronoun
    if sought and is_a_card and clause.places[0].word == "to" and _is_of_a_pile(thing):
        card = resolve(scene, sought)
        if len(card.ids) == 1:
            clause.places = []
            return card
    if not thing:
        return None
    if thing.noun[:1] == "<" or thing.noun in ("selection", "ace", "king", "queen", "jack"):
        return resolve(scene, thing)
    is_a_value = thing.definite and thing.number and not (thing.noun or thing.adjectives)
    one = (
        resolve(scene, thing) if is_a_value and _has_an_end(clause) else _part_meant(scene, clause, thing, at)
    )
    return one if one and len(one.ids) == 1 else None


def _part_meant(scene: Scene, clause: Clause, thing: NounPhrase, at: int | str | None) -> Referent | None:
    it = scene.it and scene.find(scene.it.ids)
    return (
        it
        if thing.is_pronoun and it and not scene.is_whole(it) and at is None and _has_an_end(clause)
        else None
    )


def _what_is_cut(
    scene: Scene, clause: Clause, thing: NounPhrase | None, at: int | str | None, is_under: bool
) -> tuple[Referent, Referent | None]:
    """The pile, and the cards at one end of it if they are named."""
    is_vague = thing and thing.noun in ("packet", "portion", "pile", "block") and "a" in thing.adjectives
    if not thing or (is_vague and not thing.number):
        return whole_pile(scene, None), None
    cards = _part_meant(scene, clause, thing, at)
    if "about" in thing.adjectives:
        return scene.whole(pile_of(scene, thing.within) if thing.within else scene.working()), None
    is_counted = not thing.is_pronoun and (thing.number or thing.noun in ("card", "half"))
    if is_counted and not (thing.noun in PILES and thing.definite and thing.noun != "half"):
        ends = [place.thing for place in clause.places if place.kind == "bottom" and place.thing]
        if ends and ends[0].noun == "pile" and not (thing.within or thing.adjectives):
            thing = replace(thing, within=scene.either("Which pile is cut?", ends[0], None))
        is_under = is_under and not thing.adjectives & {"top", "from top"}
        cards = resolve(scene, thing.described("bottom") if is_under else thing)
        if isinstance(at, int) and at != len(cards.ids) and not scene.is_whole(cards):
            raise Unreadable("Say how many cards are cut.")
    if not cards:
        return whole_pile(scene, thing), None
    pile = scene.whole(cards.place)
    if cards.ids[0] != pile.ids[0] and cards.ids[-1] != pile.ids[-1]:
        raise unclear(thing)
    return pile, cards


def _splits_for_a_faro(
    scene: Scene, clause: Clause, pile: Referent, at: int | str | None, is_halved: bool, is_off: bool
) -> bool:
    if not (scene.ahead and _is_a_faro(scene.ahead[0])):
        return False
    faro, thing = scene.ahead[0], clause.thing
    is_plain = is_halved or "/" in clause.raw or clause.verb == "split" or faro.said in ("weave", "interlace")
    if not (is_plain or at == len(pile.ids) // 2):
        return False
    clause.places = [place for place in clause.places if place.kind != "row"]
    is_a_half = thing and thing.noun == "half" and not clause.places and not faro.opens
    if is_plain or is_off or is_a_half or clause.verb != "cut" or " at " in clause.raw:
        return True
    return not clause.places and scene.either("Is that a cut, or the split for the faro?", False, True)


def _has_an_end(clause: Clause) -> bool:
    """In "cut them to the bottom", the cards cut are only some of the pile."""
    return any(place.kind in ("top", "bottom") and not place.thing for place in clause.places)


def _stays_off(scene: Scene, clause: Clause, pile: Referent) -> bool:
    following = scene.ahead[0] if scene.ahead else None
    if following and following.verb == "complete":
        return False
    if following and following.thing and (following.thing.is_pronoun or "that" in following.thing.adjectives):
        return True
    return scene.either("Is the cut completed?", False, True)


def _cut_off(
    scene: Scene, clause: Clause, pile: Referent, cards: Referent | None, at: int | str | None
) -> None:
    if cards:
        clause.places = clause.places or [Where("named", word=HAND)]
        put(scene, clause, cards)
    else:
        to = destination(scene, clause.places or [Where("named", word=HAND)], scene.run(pile.place, 0, 1))
        clause.places = []
        scene.do(scene.step("Cut Off a Packet", pile, at=at, to=to))
    scene.cut_off = scene.it.place if scene.it and scene.it.place != pile.place else ""
    scene.origin = pile.place


def _cut_to(scene: Scene, clause: Clause, card: Referent) -> None:
    ends = [place.kind for place in clause.places if place.kind in ("top", "bottom")]
    clause.places = [place for place in clause.places if place.kind not in ends]
    end = ends[0] if ends else scene.either("Does that card end on top, or on the bottom?", "top", "bottom")
    pile = scene.whole(card.place)
    scene.do(scene.step("Cut to a Card", pile, card=card.location, end=end))
    scene.it = scene.find(card.ids)


def _cut_into_piles(scene: Scene, clause: Clause, pile: Referent) -> None:
    rows = [place for place in clause.places if place.kind == "row"]
    if not rows or clause.features.keys() & {"each", "in half"} or "equal" in rows[0].word:
        raise Unreadable(
            "It does not say where the top packet goes. Cut off each packet in its own sentence."
        )
    to = terms.Several(tuple(targets_of(scene, clause, pile)))
    scene.do(scene.step("Cut into Piles", pile, to=to))


def complete(scene: Scene, clause: Clause) -> None:
    clause.take("kept")
    if scene.size(scene.cut_off) and scene.size(scene.origin) and scene.origin != scene.cut_off:
        with_ = terms.Named(scene.cut_off)
        scene.do(scene.step("Complete the Cut", scene.whole(scene.origin), with_=with_))
        scene.held = scene.origin if not scene.size(scene.held) else scene.held
        handled(scene, scene.whole(scene.origin))
    elif "cut" not in scene.last.lower():
        raise Unreadable("No cut has been begun.")


def _is_a_faro(clause: Clause) -> bool:
    return clause.verb == "weave" or bool(clause.action and "Faro" in clause.action.name)
