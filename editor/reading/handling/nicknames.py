"""Piles by the names that notes give them."""

from editor.errors import Unreadable, quoted
from editor.reading.handling.scene import HAND, Scene
from editor.reading.handling.seats import seat
from editor.reading.language.clauses import Clause
from editor.reading.language.things import NounPhrase

# The names that need no introduction: of the cards that are dealt from, and of some that lie apart.
_HELD = ("draw", "stock", "source", "working", "master")
_LYING = ("leader", "sandwich")


def name_the_pile(scene: Scene, clause: Clause) -> None:
    """The one that the last cards went to."""
    place = scene.it.place if scene.it else ""
    if clause.owner and (place in ("", scene.held) or scene.size(scene.seats.get(clause.owner, ""))):
        if scene.seats.get(clause.owner) != place:
            raise Unreadable("It is not clear whose cards these are.")
    elif clause.owner:
        seat(scene, clause.owner, place)
    elif clause.label and scene.it and (place != scene.held or scene.is_whole(scene.it)):
        scene.labels = {**scene.labels, clause.label: place}


def pile_named(scene: Scene, thing: NounPhrase) -> str:
    """A name that was never given may be that of any pile, if it is said to be a pile's."""
    why, lying = f"Which pile is {quoted(thing.raw)}?", scene.piles(scene.held, HAND)
    if scene.size(place := scene.labels.get(thing.name, "")):
        return place
    if thing.name in _HELD:
        return scene.working()
    if thing.name in _LYING:
        piles = [place for place in lying if thing.name != "sandwich" or scene.size(place) > 2]
    else:
        piles = scene.piles() if thing.noun == "pile" and lying else []
    if not piles or thing.name in scene.labels:
        raise Unreadable(f"It is not clear which cards {quoted(thing.raw)} means here.")
    return scene.either(why, *piles)
