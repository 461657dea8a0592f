"""Phrases that mean several piles: "the piles", "each of the other three", "1 on 2"."""

from dataclasses import replace

from editor.errors import quoted
from editor.reading.handling.piles import WHOLE, unclear
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import PILES, NounPhrase


def piles_meant(scene: Scene, thing: NounPhrase) -> list[str]:
    """Those of "the piles", "each of the other three" or "them", if it means more than one."""
    if thing.is_pronoun:
        if thing.noun in ("it", "that", "this"):
            return []
        if not scene.it:
            return [cards.place for cards in scene.several if scene.ids(cards.place) == cards.ids]
        is_alone = len(scene.it.ids) == scene.size(scene.it.place) == 1
        return scene.laid_out() if is_alone and scene.it.place in scene.laid_out() else []
    row = scene.laid_out()
    is_counted = bool(thing.adjectives & {"each", "all", "both"} or thing.definite) and thing.number == len(
        row
    )
    is_each = thing.adjectives & {"each", "both"} and thing.noun in ("", "cards")
    is_tabled = (
        thing.noun == "cards"
        and thing.adjectives - {"both", "all"} == {"tabled"}
        and all(scene.size(place) == 1 for place in row)
    )
    if not (
        is_every_pile(thing)
        or (
            row
            and (
                is_tabled
                or (is_each and "each" in thing.adjectives)
                or (
                    is_counted
                    and not thing.noun
                    and not thing.adjectives - WHOLE
                    and all(scene.size(each) != len(row) for each in scene.piles())
                    and not scene.it
                )
            )
        )
    ):
        return []
    places = (
        row
        if row
        and (
            scene.row
            or len(row) == thing.number
            or "both" in thing.adjectives
            or "tabled" in thing.adjectives
            or not scene.size(scene.held)
            or scene.held in row
        )
        else scene.piles()
    )
    if scene.row and len(row) < 2 and len(scene.piles()) < 2:
        places = scene.piles()
    if places != row and row and thing.number is None:
        places = list(scene.either(f"Are the cards in the hand one of {quoted(thing.raw)}?", row, places))
    if "other" in thing.adjectives:
        last = scene.it.place if scene.it and scene.it.place in places else scene.held
        places = [place for place in places if place != last]
    if thing.adjectives - {"all", "both", "each", "that", "other", "tabled", "same"} or thing.number not in (
        None,
        len(places),
    ):
        raise unclear(thing)
    return places


def is_every_pile(thing: NounPhrase) -> bool:
    return thing.noun in ("piles", "hands", "halves") or (thing.noun in PILES and "each" in thing.adjectives)


def piles_in_turn(scene: Scene, clause: Clause) -> list[str]:
    """Those of "reverse count each pile" and "in each pile, move the top card to the bottom"."""
    thing = clause.thing and (clause.thing.within or clause.thing)
    is_in_place = all(
        place.kind in ("top", "bottom", "position") and not place.thing for place in clause.places
    )
    is_alone = clause.verb in ("sleight", "cut") or (
        clause.verb == "move" and clause.thing is not thing and clause.places
    )
    if not (
        thing and is_in_place and is_alone and thing.adjectives & {"each", "both"} and is_every_pile(thing)
    ):
        return []
    return piles_meant(scene, thing)


def number_the_piles(scene: Scene, clause: Clause) -> None:
    """Where piles lie in a row, "1 on 2" is of those."""
    things = [clause.thing, *(place.thing for place in clause.places)]
    numbers = [int(each.raw) for each in things if each and each.raw.isdigit()]
    if len(things) == len(numbers) > 1 and max(numbers) <= len(scene.row):
        clause.thing, *under = (NounPhrase("pile", ordinal=number, raw=str(number)) for number in numbers)
        clause.places = [replace(place, thing=pile) for place, pile in zip(clause.places, under, strict=True)]
