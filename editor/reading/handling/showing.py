"""Clauses that hold, show, spread or square cards, which seldom moves them."""

from contextlib import suppress
from dataclasses import replace

from editor.errors import SleightlineError, Unreadable, quoted
from editor.reading.handling.moving import move
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import IT, facing_of, handled, must_turn, put, whole_pile
from editor.reading.handling.referents import pile_of, resolve
from editor.reading.handling.rows import is_every_pile, piles_meant
from editor.reading.handling.scene import HAND, Scene
from editor.reading.handling.turning import is_where_it_lies, turn
from editor.reading.language.clauses import Clause
from editor.reading.language.people import ME
from editor.reading.language.things import NounPhrase, Where, is_picked_out


def hold(scene: Scene, clause: Clause) -> None:
    """ "Leave it on top" and "hold the deck face down" move nothing, if the cards lie so."""
    if (
        clause.thing
        and clause.thing.is_pronoun
        and not scene.it
        and scene.several
        and "fu" not in clause.features
    ):
        clause.places = [
            place
            for place in clause.places
            if not all(is_where_it_lies(scene, place, part) for part in scene.several)
        ]
        if not clause.places:
            return
    if (
        "in place" in clause.features
        and scene.it
        and scene.it.place == HAND
        and scene.size(scene.origin)
        and scene.either("Does it go back where it was, or stay in the hand?", True, False)
    ):
        move(scene, clause)
        return
    is_taken_off = "out" in clause.features or any(
        place.kind == "hand" and place.word.startswith(("right", "other", "free")) for place in clause.places
    )
    is_left = clause.take("in place", "kept", "as it lies", "block", "up", "out", "between hands")
    if not (clause.places or clause.features) and piles_meant(scene, clause.thing or IT):
        return
    cards = resolve(scene, clause.thing or IT)
    up = facing_of(clause)
    is_bare = not (is_left or clause.places or clause.claims) and up is None
    if (
        clause.thing
        and "last" in clause.thing.adjectives
        and scene.verb == "deal"
        and scene.size(scene.held) > 1
    ):
        raise unclear(clause.thing)
    is_kept_back = (
        is_bare and (clause.said in ("keep", "retain") or clause.agent not in ("", ME))
    ) or clause.raw.lower().startswith("hold out")
    is_kept_back = is_kept_back or (is_taken_off and cards.place != HAND and not scene.is_whole(cards))
    if is_kept_back and clause.thing and is_picked_out(clause.thing):
        raise Unreadable(f"It does not say where {quoted(clause.thing.raw)} is kept.")
    scene.lifted = scene.lifted and not (up or is_left or is_bare)
    is_apart = scene.is_whole(cards) and cards.place != HAND
    clause.places = [
        place
        for place in clause.places
        if not (is_apart if place.kind == "apart" else is_where_it_lies(scene, place, cards))
    ]
    if up is not None and up not in scene.facings(cards.ids):
        if not any(place.kind in ("apart", "table") for place in clause.places):
            raise Unreadable(
                f"{quoted(clause.raw)} does not fit: the cards are the other way up at this point."
            )
        clause.features["fu" if up else "fd"] = []
    is_theirs = clause.agent not in ("", ME, "left hand", "right hand") and "or you" not in clause.features
    is_given = clause.said in ("keep", "retain") or not scene.is_whole(cards)
    if is_theirs and is_bare and is_given and cards.place not in (HAND, "spectator", *scene.seats.values()):
        raise Unreadable("Is it given to them, or does it stay where it is?")
    if is_theirs and cards.place == HAND and not clause.places:
        clause.places = [Where("person", word=clause.agent)]
    elif clause.said == "hold" and scene.is_whole(cards) and len(cards.ids) > 1:
        scene.held = scene.held if cards.place == HAND else cards.place
        clause.places = [place for place in clause.places if place.kind != "hand"]
    if clause.places:
        put(scene, clause, cards)
    scene.it = scene.find(cards.ids)


def mention(scene: Scene, clause: Clause) -> None:
    """After "blow on the tabled card", that is what "it" means. After other talk of a card, it may be."""
    with suppress(SleightlineError):
        cards = clause.thing and resolve(replace(scene, picks=[], doubts=[]), clause.thing)
        if cards and clause.said and not scene.pending:
            scene.it = cards
        elif cards and not scene.pending and not (scene.it and set(cards.ids) == set(scene.it.ids)):
            scene.mentioned = cards


def divine(scene: Scene, clause: Clause) -> None:
    """No card moves, so one that cannot be told is left unmarked."""
    with suppress(SleightlineError):
        cards = resolve(replace(scene, picks=[], doubts=[]), clause.thing or IT)
        scene.do(scene.step("Divine a Card", cards))
        scene.it = cards


def show(scene: Scene, clause: Clause) -> None:
    is_turned = clause.features.keys() & {"turned", "fu"} and scene.pending != "lift"
    if is_turned or (
        clause.said == "reveal"
        and not clause.gloss
        and scene.either("Is it turned face up, or only shown?", True, False)
    ):
        clause.places = [place for place in clause.places if place.kind != "person"]
        turn(scene, clause)
        return
    clause.take("off", "up", "over", "block", "between hands", "kept")
    clause.places = [place for place in clause.places if place.kind != "person"]
    thing = clause.thing
    if (
        not thing
        or scene.pending == "lift"
        or (thing.noun in ("", "card") and thing.adjectives == {"face"} and (thing.within or not thing.noun))
    ):
        return
    if thing.noun[:1] == "<" and scene.it and len(scene.it.ids) > 1 and not scene.is_whole(scene.it):
        return
    is_the_double = thing.noun == "card" and not is_picked_out(thing) and scene.double and scene.it
    cards = resolve(scene, IT if is_the_double else thing)
    clause.places = [place for place in clause.places if not is_where_it_lies(scene, place, cards)]
    if len(cards.ids) == 2 and "as one" in clause.raw:
        scene.do(scene.step("Double Lift", scene.whole(cards.place), turn=False))
    elif scene.facings(cards.ids) != {True}:
        scene.do(scene.step("Show", cards))
    scene.it = cards


def spread(scene: Scene, clause: Clause) -> None:
    cards = whole_pile(scene, clause.thing)
    sought = [
        place
        for place in clause.places
        if place.kind == "position" or (place.kind == "onto" and place.word == "to")
    ]
    clause.places = [place for place in clause.places if place not in sought]
    clause.take("out", "between hands", "kept", "left first")
    if must_turn(scene, clause, cards.ids):
        scene.do(scene.step("Turn over", cards))
    is_tabled = any(place.kind == "table" for place in clause.places)
    if is_tabled and cards.place == scene.held and not scene.is_whole(cards):
        raise Unreadable("Say whether they are dealt, or put down together.")
    clause.places = [place for place in clause.places if place.kind not in ("table", "hand")]
    scene.do(
        scene.step(
            "Fan" if clause.said == "fan" else "Ribbon Spread" if is_tabled else "Spread in the hands", cards
        )
    )
    handled(scene, cards)
    for place in sought:
        scene.it = resolve(
            scene,
            place.thing or NounPhrase("card", frozenset({f"from {place.word}"}), ordinal=place.number),
            cards.place,
        )


def square(scene: Scene, clause: Clause) -> None:
    clause.take("up", "again", "back", "kept")
    if scene.table.spread:
        place = scene.table.positions()[min(scene.table.spread)].place
        scene.do(scene.step("Close the spread", scene.whole(place)))
    if (
        clause.thing
        and not clause.thing.is_pronoun
        and not is_every_pile(clause.thing)
        and clause.thing.noun != "everything"
    ):
        scene.it = scene.whole(pile_of(scene, clause.thing))
        scene.touched = (
            scene.it.place
            if scene.it.place != scene.held and scene.ahead and not scene.ahead[0].opens
            else scene.touched
        )
