"""Clauses that take cards, or pick them up."""

import re
from itertools import takewhile

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.gathering import gather
from editor.reading.handling.moving import move
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import IT, must_turn, put
from editor.reading.handling.referents import pile_of, resolve, resolve_each
from editor.reading.handling.rows import piles_meant
from editor.reading.handling.scene import HAND, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.people import ME
from editor.reading.language.things import NounPhrase, Where


def take(scene: Scene, clause: Clause) -> None:
    thing = clause.thing
    if not thing:
        raise Unreadable("It does not say what is taken.")
    is_back = clause.take("back")
    clause.take("off", "out", "up", *(("over",) if clause.said in ("spread", "fan") else ()))
    parts = resolve_each(scene, thing)
    if len(parts) == 1 and scene.is_whole(parts[0]) and all(place.kind == "hand" for place in clause.places):
        clause.places.clear()
        pick_up(scene, clause)
        return
    if (
        is_back
        and parts[0].place == scene.held
        and scene.it
        and scene.it.place != scene.held
        and not clause.places
    ):
        raise unclear(thing)
    if (
        clause.said == "lift"
        and len(parts[0].ids) in (2, 3)
        and "block" in clause.features
        and "as one" in clause.raw
    ):
        scene.double = len(parts[0].ids)
    of_them = takewhile(lambda each: not each.thing or each.thing.is_pronoun, scene.ahead)
    following = next((each for each in of_them if each.verb not in ("turn", "show")), Clause(""))
    is_passed_on = following.verb in ("move", "return")
    # One who has done everything so far is the performer, told of by somebody else.
    is_the_performer = scene.agents <= {clause.agent, "he", "she"} and (scene.agents or clause.agent == "he")
    if clause.agent not in ("", ME, "left hand", "right hand") and not (
        clause.places or is_passed_on or is_the_performer or scene.held in scene.seats.values()
    ):
        clause.places = [Where("person", word=clause.agent)]
    is_only_turned = (
        scene.ahead and scene.ahead[0].verb == "turn" and not (following.verb or scene.ahead[0].places)
    )
    is_plain = clause.said == "take" and not (
        clause.places or clause.features or re.search(r" (off|out)\b", clause.raw)
    )
    if (
        is_only_turned
        and is_plain
        and len(scene.ahead) == 1
        and scene.either("Is it taken off, or turned where it lies?", False, True)
    ):
        scene.it = parts[0]
        return
    is_to_hand = not clause.places
    if (
        is_to_hand
        and is_passed_on
        and "singly" in clause.features
        and parts[0].ids[0] == scene.ids(parts[0].place)[0]
        and scene.either("Are they put down one at a time, or reversed first?", True, False)
    ):
        clause.take("singly")
    clause.places = clause.places or [Where("named", word=HAND)]
    if scene.size(HAND) and (is_to_hand or clause.places[0].kind == "hand") and parts[0].place != HAND:
        under = Where("bottom", NounPhrase("hand", frozenset({"right"})))
        clause.places = [
            scene.either("Does it go on the cards in the hand, or under them?", clause.places[0], under)
        ]
    move(scene, clause)


def find(scene: Scene, clause: Clause) -> None:
    """A card that is only found stays where it is, for the next clause to handle."""
    following = scene.ahead[0].thing if scene.ahead else None
    if clause.thing and not (clause.places or clause.features) and following and following.is_pronoun:
        scene.it = resolve(scene, clause.thing)
    elif clause.places or clause.features or scene.either("Is it taken out, or only found?", True, False):
        take(scene, clause)
    elif clause.thing:
        scene.it = resolve(scene, clause.thing)


def pick_up(scene: Scene, clause: Clause) -> None:
    if clause.said == "pick" and not (clause.thing or "up" in clause.features):
        raise Unreadable("It does not say what is picked.")
    clause.take("up", "back", "block", "kept", "off")
    clause.places = [place for place in clause.places if place.kind not in ("hand", "new")]
    thing, lying = clause.thing, scene.piles(scene.held) or scene.piles()
    is_everything = bool(
        thing
        and (
            thing.noun in ("everything", "lot")
            or "all" in thing.adjectives
            or (thing.noun == "cards" and not thing.adjectives and not thing.number)
        )
    )
    if (thing and piles_meant(scene, thing)) or (
        len(scene.piles()) > 1
        and (
            (is_everything and scene.size(scene.held) == 0)
            or (clause.said in ("gather", "collect", "assemble", "reassemble") and len(lying) > 1)
        )
    ):
        gather(scene, clause)
        return
    if is_everything and len(scene.piles()) > 1 and not (scene.it and scene.it.place == scene.held):
        if thing and thing.noun != "cards" and scene.last not in ("Move", "Gather"):
            raise Unreadable("It does not say in which order the piles are picked up.")
        thing = IT
    if not thing:
        cards = scene.whole(scene.it.place if scene.it else scene.either("Which pile is picked up?", *lying))
    elif thing.is_pronoun or (is_everything and len(scene.piles()) == 1):
        cards = scene.whole(pile_of(scene, IT))
    elif (
        thing.noun == "packet"
        and not (thing.adjectives or thing.owner)
        and len(lying) == 1
        and scene.held not in scene.seats.values()
    ):
        cards = scene.whole(lying[0])
    else:
        cards = resolve(scene, thing)
    if not scene.is_whole(cards):
        take(scene, clause)
        return
    if clause.places:
        put(scene, clause, cards)
        return
    if must_turn(scene, clause, cards.ids):
        scene.do(scene.step("Turn over", cards))
    had_cards = scene.size(scene.held) and scene.held != cards.place
    scene.taken_from = cards.place if cards.place in scene.row else ""
    if not scene.size(scene.home) and cards.place not in scene.seats.values():
        scene.do(scene.step("Move", cards, to=terms.Named(scene.home)))
        cards = scene.whole(scene.home)
    if len(cards.ids) > 1 or not scene.size(scene.held):
        scene.pile = scene.held if scene.size(scene.held) and scene.held != cards.place else scene.pile
        scene.held = cards.place
    is_joined = had_cards and "back" in clause.raw and cards.place in scene.seats.values()
    scene.it, scene.touched = scene.whole(cards.place), scene.pile if is_joined else ""
