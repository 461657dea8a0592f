"""Clauses that cut, weave and shuffle."""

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
from editor.reading.language.things import PILES, Where


def _is_taken_up(scene: Scene, cut: Clause) -> bool:
    """Whether the next clause does something with a packet that has been cut off."""
    for clause in scene.ahead[:1]:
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
    cards = None
    if thing and thing.ordinal and "a" in thing.adjectives:
        if not (thing.noun or thing.number):
            raise Unreadable("Say how many cards are cut.")
        thing = replace(thing, ordinal=None)
    sought = clause.places[0].thing if len(clause.places) == 1 and clause.places[0].kind == "onto" else None
    if (
        sought
        and clause.places[0].word == "to"
        and sought.noun not in (*PILES, "piles")
        and not sought.is_pronoun
        and (not thing or thing.is_pronoun or thing.noun in PILES)
        and len(resolve(scene, sought).ids) == 1
    ):
        clause.places = []
        _cut_to(scene, clause, resolve(scene, sought))
        return
    aim = next(
        (claim for claim in clause.claims if claim.thing and claim.place and not claim.thing.is_pronoun), None
    )
    if (
        aim
        and aim.place
        and at is None
        and not clause.places
        and (not thing or thing.is_pronoun or thing.noun in PILES)
    ):
        thing, clause.places = aim.thing, [aim.place]
    if thing and (thing.noun[:1] == "<" or thing.noun in ("selection", "ace", "king", "queen", "jack")):
        _cut_to(scene, clause, resolve(scene, thing))
        return
    is_a_value = thing and thing.definite and thing.number and not (thing.noun or thing.adjectives)
    if thing and is_a_value and _has_an_end(clause) and len((card := resolve(scene, thing)).ids) == 1:
        _cut_to(scene, clause, card)
        return
    if (
        thing
        and thing.noun in ("packet", "portion", "pile", "block")
        and "a" in thing.adjectives
        and not thing.number
    ):
        thing = None
    it = scene.it and scene.find(scene.it.ids)
    if thing and thing.is_pronoun and it and not scene.is_whole(it) and at is None and _has_an_end(clause):
        cards, pile = it, scene.whole(it.place)
        if len(it.ids) == 1:
            _cut_to(scene, clause, it)
            return
        if it.ids[0] != pile.ids[0] and it.ids[-1] != pile.ids[-1]:
            raise unclear(thing)
        at, is_under = len(it.ids), it.ids[0] != pile.ids[0]
    elif thing and "about" in thing.adjectives:
        pile = scene.whole(pile_of(scene, thing.within) if thing.within else scene.working())
    elif (
        thing
        and not thing.is_pronoun
        and (thing.number or thing.noun in ("card", "half"))
        and not (thing.noun in PILES and thing.definite and thing.noun != "half")
    ):
        ends = [place.thing for place in clause.places if place.kind == "bottom" and place.thing]
        if ends and ends[0].noun == "pile" and not (thing.within or thing.adjectives):
            thing = replace(thing, within=scene.either("Which pile is cut?", ends[0], None))
        is_under = is_under and not thing.adjectives & {"top", "from top"}
        cards = resolve(scene, thing.described("bottom") if is_under else thing)
        if isinstance(at, int) and at != len(cards.ids) and not scene.is_whole(cards):
            raise Unreadable("Say how many cards are cut.")
        pile, at = scene.whole(cards.place), len(cards.ids)
        if cards.ids[0] != pile.ids[0] and cards.ids[-1] != pile.ids[-1]:
            raise unclear(thing)
        is_under = cards.ids[0] != pile.ids[0]
    else:
        pile = whole_pile(scene, thing)
    is_halved = clause.take("in half") or any(
        place.kind == "row" and place.number == 2 for place in clause.places
    )
    if (
        scene.ahead
        and _is_a_faro(scene.ahead[0])
        and (
            is_halved
            or "/" in clause.raw
            or clause.verb == "split"
            or scene.ahead[0].said in ("weave", "interlace")
            or at == len(pile.ids) // 2
        )
    ):
        clause.places = [place for place in clause.places if place.kind != "row"]
        if (
            at == len(pile.ids) // 2
            and not is_halved
            and clause.verb == "cut"
            and not is_off
            and " at " not in clause.raw
            and "/" not in clause.raw
            and not (thing and thing.noun == "half" and not clause.places and not scene.ahead[0].opens)
            and scene.ahead[0].said not in ("weave", "interlace")
            and (clause.places or scene.either("Is that a cut, or the split for the faro?", True, False))
        ):
            pass
        else:
            scene.pending, scene.split_at = "split", at if isinstance(at, int) else None
            handled(scene, pile)
            return
    if is_halved and not clause.places:
        at = at or len(pile.ids) // 2
        cards = cards or (scene.run(pile.place, 0, at) if isinstance(at, int) else None)
    if (
        clause.verb == "split"
        and not clause.places
        and at
        and isinstance(at, int)
        and is_halved
        and 2 * at == len(pile.ids)
    ):
        clause.take("each")
        clause.places = [Where("named", word=HAND)]
        _cut_off(scene, clause, pile, scene.run(pile.place, 0, at), at)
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
    after_the_cut(scene, pile, cards if thing and thing.definite else None)


def after_the_cut(scene: Scene, pile: Referent, cards: Referent | None) -> None:
    """After "pass the bottom card to the top", "it" is that card."""
    handled(scene, pile)
    if cards and len(cards.ids) == 1:
        scene.it = scene.find(cards.ids)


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


def weave(scene: Scene, clause: Clause) -> None:
    """A faro. Where neither in nor out is said, what is claimed of it may tell."""
    thing = clause.thing
    if scene.pending == "split" and thing and (thing.noun == "halves" or thing.is_pronoun):
        thing = None
    pile = (
        scene.whole(scene.it.place)
        if scene.pending == "split" and scene.it and not thing
        else whole_pile(scene, thing)
    )
    clause.take("block", "in half")
    halves = clause.features.pop("halves", None)
    if halves and sum(halves) != len(pile.ids):
        raise Unreadable(f"There are {len(pile.ids)} cards, not {sum(halves)}.")
    at = (
        halves[0] if halves else clause.number("at") or (scene.split_at if scene.pending == "split" else None)
    )
    names = (
        ["Out-Faro"]
        if clause.take("out")
        else ["In-Faro"]
        if clause.take("inwards")
        else ["Out-Faro", "In-Faro"]
    )
    action = clause.action or scene.catalogue.find(scene.either("Is it an out-faro or an in-faro?", *names))
    scene.do(scene.step(action, pile, cut=None if at is None or 2 * at == len(pile.ids) else at))
    scene.pending = ""
    handled(scene, pile)


def shuffle(scene: Scene, clause: Clause) -> None:
    pile = whole_pile(scene, clause.thing)
    clause.take("up")
    scene.do(
        scene.step(
            "False Riffle Shuffle"
            if clause.take("kept")
            else "Shuffle Off"
            if clause.take("off")
            else "Shuffle",
            pile,
        )
    )
    handled(scene, pile)
