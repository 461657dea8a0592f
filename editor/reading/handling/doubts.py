"""Words that look like a handling or a destination, and may mean more, less or something else."""

import re
from collections.abc import Sequence
from itertools import takewhile

from editor.errors import Unreadable
from editor.reading.handling.piles import unclear
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.neighbours import EXPLAINS
from editor.reading.language.nouns import is_by_face
from editor.reading.language.things import PILES, is_picked_out

_SHIFTING = ("slide", "push", "pull", "draw", "ease")
_SHEDDING = ("discard", "remove", "pocket", "lose", "throw", "toss", "chuck")
_TO_THE_END = ("until gone", "until left", "rotation", "left first", "right first", "letters")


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


def settle_the_source(scene: Scene, clause: Clause) -> None:
    """Just after a pile is made, "discard two" may thin that pile."""
    thing, it = clause.thing, scene.it and scene.find(scene.it.ids)
    if not (thing and it) or scene.repeating or clause.verb not in ("move", "take"):
        return
    is_shed = (
        clause.said in _SHEDDING
        or any(place.kind in ("apart", "named") for place in clause.places)
        or (clause.verb == "take" and "out" in clause.features)
    )
    is_made = it.place in scene.piles(scene.held, HAND, "discards") and scene.verb != "turn"
    is_made = is_made or (it.place in scene.stowed and clause.verb == "take" and "out" in clause.features)
    is_fewer = (thing.number or 1) < len(it.ids) and not thing.adjectives & {"next", "more", "another"}
    if is_shed and is_made and is_fewer:
        scene.touched = it.place


def check_the_ellipsis(scene: Scene, clause: Clause, before: Sequence[Clause]) -> None:
    """ "Deal one, one under…" may go on to the last card. "Turn it over…" is only a pause."""
    thing = clause.thing
    is_one = "until gone" in clause.features and thing and (thing.number == 1 or thing.noun == "card")
    if clause.verb in (*IDLE, "repeat") or (clause.features.keys() & _TO_THE_END and not (is_one and before)):
        return
    if any(each.verb == "repeat" for each in scene.ahead[:1]):
        return
    is_sent = clause.verb in ("move", "deal") and not (thing and (thing.is_pronoun or thing.noun in PILES))
    is_a_series = any(each.verb not in IDLE for each in before) or bool(thing and thing.also)
    is_how_far = re.search(r"(?i)[^,] all the way\b", clause.raw)
    if (is_sent and is_a_series) if is_how_far else (is_sent or is_a_series):
        raise Unreadable("Does this go on? Say how often, or until when.")


def check_the_moment(scene: Scene, before: Scene, clause: Clause) -> None:
    """What is turned or lifted "for a moment" may be put back with no word said."""
    was, now = before.table.positions(), scene.table.positions()
    coming = [each for each in scene.ahead if each.verb not in IDLE][:1]
    is_of_them = all(not each.thing or each.thing.is_pronoun for each in coming)
    turned = [card for card in was if card in now and was[card].up != now[card].up]
    if not turned:
        if clause.verb == "take" and was != now and not (coming and is_of_them):
            raise Unreadable("Is it put back? Say where it goes next.")
        return
    is_undone = any(
        (each.verb == "turn" and (is_of_them or each.features.keys() & {"back", "again", "fd", "down"}))
        or (each.verb in ("move", "return", "deal") and is_of_them and "fd" in each.features)
        for each in coming
    )
    if is_undone or (scene.pending == "lift" and coming and is_of_them):
        return
    cards = scene.find(turned)
    if not cards or any(was[card].place != now[card].place for card in turned):
        raise Unreadable("Is it turned back again? Say so, or leave out how long it is turned for.")
    if scene.either("Is it turned back again?", True, False):
        scene.do(scene.step("Turn over", cards))
        scene.pending = ""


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


def check_the_chance(clauses: Sequence[Clause]) -> None:
    """A cut that is made just anywhere cannot be what "cut at the ace" means."""
    is_aimed = any(
        each.claims or (each.thing and is_by_face(each.thing)) for each in clauses if each.verb == "claim"
    )
    if is_aimed and any(each.verb in ("cut", "undercut") for each in clauses):
        raise Unreadable("Say how many cards are cut.")


def check_what_follows_a_choice(scene: Scene, clause: Clause) -> None:
    """A cut or a sleight that leaves its cards unsaid may only announce what the next clause spells out."""
    following = scene.ahead[0] if scene.ahead else Clause("")
    is_bare = clause.verb in ("cut", "undercut", "sleight") and not (clause.places or clause.features)
    is_mixed = clause.action and re.search("shuffle|faro", clause.action.family.id)
    is_a_shift = (
        following.verb in ("move", "take", "cut", "pass")
        and following.thing
        and is_picked_out(following.thing)
    )
    is_several = following.thing and (following.thing.number or 1) > 1
    if is_bare and is_a_shift and not is_mixed and (is_several or following.is_appended):
        raise Unreadable(EXPLAINS)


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


def only_names_what_follows(scene: Scene, clause: Clause, rest: Sequence[Clause]) -> bool:
    """ "Overhand shuffle: run five and throw them on top" is one handling, not two."""
    if clause.verb not in ("sleight", "shuffle", "cut") or clause.places or clause.features or clause.gloss:
        return False
    name = clause.action.name if clause.action else clause.verb
    told = [each for each in rest if each.verb not in (*IDLE, "complete", "repeat")]
    is_run = name in ("shuffle", "Overhand Shuffle") and bool(scene.ahead) and scene.ahead[0].verb == "run"
    if is_run and told and not told[0].opens:
        return True
    leads_on = clause.action and (clause.action.family.id == "multiple-lift" or "Glide" in name)
    is_bare = not leads_on and not (clause.thing and clause.thing.number)
    is_explained = is_run or (clause.is_a_heading and is_bare and bool(told) and not told[0].opens)
    return is_explained and scene.either(EXPLAINS, True, False)


def is_shared_out(clause: Clause, rest: Sequence[Clause]) -> bool:
    """ "Deal two cards, one to her and one to him" deals two, not four."""
    if clause.verb not in ("deal", "move", "take") or not (
        clause.said and clause.thing and clause.thing.number
    ):
        return False
    parts = list(
        takewhile(lambda each: not (each.said or each.opens or each.action or each.verb in IDLE), rest)
    )
    counts = [
        each.thing.number or 1
        for each in parts
        if each.thing
        and not each.thing.adjectives & {"more", "another", "next"}
        and each.thing.noun != "rest"
    ]
    if (
        sum(counts) != clause.thing.number
        or len(counts) < 2
        or any(each.kind != "table" for each in clause.places)
    ):
        return False
    if (
        clause.verb != "deal"
        or clause.places
        or clause.features
        or clause.thing.within
        or clause.thing.adjectives
    ):
        raise Unreadable(EXPLAINS)
    return True


def were_handled(scene: Scene, cards: Referent) -> bool:
    """Whether cards that are put back can be these, and not some just dealt away."""
    return not scene.it or scene.it.place == cards.place or cards.place != scene.held
