"""Clauses that count or run cards from hand to hand."""

from editor.errors import Unreadable
from editor.reading.handling.dealing import deal, source_of
from editor.reading.handling.putting import handled, put
from editor.reading.handling.scene import HAND, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import Where


def count(scene: Scene, clause: Clause) -> None:
    pile, cards = source_of(scene, clause.thing)
    cards = cards or pile
    is_tabled = any(place.kind != "hand" for place in clause.places)
    is_kept, is_reversing = clause.take("kept", "block"), "reversing" in clause.features
    if not (is_kept or is_reversing or is_tabled or len(cards.ids) == 1 or clause.said == "peel"):
        is_kept = scene.either("Does the count reverse their order?", False, True)
    if is_kept and scene.is_whole(cards) and not is_tabled:
        clause.places.clear()
        clause.take("between hands", "singly")
        scene.do(scene.step("Count Without Reversing", cards))
        handled(scene, cards)
        return
    if not clause.places:
        clause.places.append(Where("hand", word=HAND))
    if is_kept:
        clause.take("off", "out", "singly", "down")
        put(scene, clause, cards)
        return
    deal(scene, clause)


def run(scene: Scene, clause: Clause) -> None:
    """Singly in an overhand shuffle. Unless they go somewhere, the rest is thrown on them."""
    if not clause.thing or (clause.thing.number is None and clause.thing.noun != "card"):
        raise Unreadable("It does not say how many cards are run.")
    clause.take("singly", "off", "reversing")
    following = scene.ahead[0] if scene.ahead else None
    if clause.places or (
        following
        and following.verb == "move"
        and (not following.thing or following.thing.is_pronoun or following.thing.noun in ("rest", "deck"))
    ):
        clause.places = clause.places or [Where("hand", word=HAND)]
        deal(scene, clause)
        return
    pile, cards = source_of(scene, clause.thing)
    assert cards
    if scene.either("Do the cards that are run end at the bottom, or back on top?", True, False):
        scene.do(scene.step("Run", pile, count=len(cards.ids)))
    else:
        scene.do(scene.step("Reverse count", cards))
