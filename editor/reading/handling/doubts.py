"""Words that look like a verb of handling or a destination, and may be neither."""

import re

from editor.errors import Unreadable
from editor.reading.handling.piles import unclear
from editor.reading.handling.scene import HAND, Cards, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.things import is_picked_out

_SHIFTING = ("slide", "push", "pull", "draw", "ease")


def settle_the_places(scene: Scene, clause: Clause) -> None:
    """Nothing is sent anywhere by "turn it over for her", "flip it back by itself" or "cut to it"."""
    thing = clause.thing
    is_of_the_pile = clause.said == "table" and thing and thing.raw.lower() == "pile" and not clause.places
    if (
        thing
        and is_of_the_pile
        and clause.features.keys() == {"fu"}
        and scene.held == scene.home
        and scene.piles(scene.held, HAND) == [scene.pile]
        and not scene.row
    ):
        clause.verb, clause.thing = "turn", thing.described("tabled")
    if len(clause.places) != 1:
        return
    place, raw = clause.places[0], clause.raw.lower()
    if (
        scene.last == "Hold a Break"
        and place.word == "to"
        and place.thing
        and place.thing.noun == "it"
        and not clause.thing
    ):
        clause.places, clause.features["at the break"] = [], []
        return
    is_in_place = clause.verb in ("turn", "reverse") or bool(clause.action and clause.action.counts)
    is_counted = clause.verb in ("cut", "count") or bool(
        clause.action and clause.action.name == "Reverse count"
    )
    is_counted = is_counted and " off " not in raw
    if place.kind == "person" and (
        is_in_place or (is_counted and re.search(r" (for|before|in front) ", raw))
    ):
        is_idle = is_in_place and " for " in raw
    elif (
        place.kind == "apart"
        and is_in_place
        and raw.endswith(("itself", "own", "alone", "separately", "away"))
    ):
        is_idle = "back" in clause.features and raw.endswith("itself")
    else:
        return
    if is_idle or scene.either("Do the cards go there, or stay where they are?", True, False):
        clause.places = []


def check_the_shift(clause: Clause) -> None:
    """ "Slide the bottom card back" and "push the third card out" may only jog it."""
    thing, is_jogged = (
        clause.thing,
        "back" in clause.features or (clause.said == "push" and "out" in clause.features),
    )
    if not (thing and is_picked_out(thing) and clause.said in _SHIFTING):
        return
    is_inner = thing.ordinal or "bottom" in thing.adjectives or clause.said in ("pull", "draw")
    is_spread = clause.said == "push" and re.search(r"to the (left|right)(?! (pile|heap|hand))", clause.raw)
    if is_spread or (is_jogged and is_inner and not clause.places):
        raise Unreadable("Is the card only jogged, or does it go somewhere?")


def check_the_verb(scene: Scene, clause: Clause) -> None:
    """ "Give them another" may be another count, and "tbl pkt FU" may be of the packet on the table."""
    if (
        clause.said == "send"
        and clause.thing
        and clause.thing.noun in ("this", "that")
        and any(place.kind == "person" for place in clause.places)
    ):
        raise Unreadable("Is that a card to be given, or the notes to be sent?")
    if clause.said and clause.places and re.search(r", ?over$", clause.raw):
        raise Unreadable("What is turned over?")
    if not (thing := clause.thing) or thing.definite or thing.is_pronoun:
        return
    if (
        clause.said == "give"
        and not thing.noun
        and thing.adjectives & {"another", "more"}
        and scene.verb in ("sleight", "cut", "shuffle", "weave")
    ):
        raise unclear(thing)
    is_bare = not (thing.adjectives or thing.number or thing.ordinal) and thing.noun[:1] != "<"
    if (
        clause.said == "table"
        and is_bare
        and (clause.features or clause.places)
        and scene.piles(scene.held, HAND)
    ):
        raise Unreadable("Are they put on the table, or are they the cards already there?")


def check_the_times(clause: Clause) -> None:
    if clause.action and clause.action.name in ("Down-Under Deal", "Under-Down Deal"):
        raise Unreadable("Is that so many cards dealt, or the whole deal done again?")
    if clause.verb == "deal" and clause.thing and (clause.thing.number or 1) > 1 and not clause.places:
        raise Unreadable("Is it the same pile each time, or a new one?")


def only_describes(clause: Clause) -> bool:
    """After a comma, "top card on top" may say how the cards lie."""
    thing, ends = clause.thing, {place.kind for place in clause.places if not place.thing}
    is_bare = clause.verb == "move" and not (clause.said or clause.opens)
    return bool(is_bare and thing and not thing.within and ends & thing.adjectives)


def were_handled(scene: Scene, cards: Cards) -> bool:
    """Whether cards that are put back can be these, and not some just dealt away."""
    return not scene.it or scene.it.place == cards.place or cards.place != scene.held
