"""Passes and undercuts, which cut at a place that is said in many ways."""

from editor.catalogue import Action
from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.moving import move
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import handled, whole_pile
from editor.reading.handling.referents import resolve
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import PILES


def pass_by(scene: Scene, clause: Clause, action: Action) -> None:
    is_open = "singly" in clause.features or any(
        place.kind not in ("top", "bottom", "under") for place in clause.places
    )
    if clause.said == "pass" and is_open:
        move(scene, clause)
        return
    thing, at = clause.thing, clause.number("at")
    clause.take("block", "kept", "from top", "off")
    for claim in clause.claims if not (thing or clause.places or at) else ():
        thing, clause.places = claim.thing, [claim.place] if claim.place else []
    is_a_part = thing and thing.is_pronoun and scene.it and not scene.is_whole(scene.it) and clause.places
    if thing and (is_a_part or not thing.is_pronoun) and (thing.noun not in PILES or thing.noun == "half"):
        is_raised = (
            not (thing.definite or thing.adjectives or thing.ordinal)
            and thing.number
            and [each.kind for each in clause.places] == ["top"]
        )
        cards = resolve(scene, thing.described("bottom") if is_raised else thing)
        pile = scene.whole(cards.place)
        ends = {place.kind.replace("under", "bottom") for place in clause.places}
        first = pile.ids.index(cards.ids[0])
        if clause.said == "pass" and first and thing.ordinal and ends == {"bottom"}:
            raise Unreadable("Does that card go alone, or with those above it?")
        if first == 0 and ends <= {"bottom"}:
            at = len(cards.ids)
        elif ends == {"top"} or (not ends and cards.ids[-1] == pile.ids[-1]):
            at = first
        elif ends == {"bottom"}:
            at = first + len(cards.ids)
        else:
            raise unclear(thing)
        clause.places = []
        clause.take(*(("at the break",) if scene.last == "Hold a Break" and thing.is_pronoun else ()))
        at = None if cards.location == terms.Named("selection") and ends != {"bottom"} else at
    else:
        pile = whole_pile(scene, thing)
        if clause.take("in half"):
            at = len(pile.ids) // 2
        if clause.take("at the break") and "break" not in scene.table.marks:
            raise Unreadable("No break is held at this point.")
        if at is None and not scene.table.marks.keys() & {"break", "selection"} and not scene.is_free:
            raise Unreadable(f"It does not say where the {action.name} is made.")
        clause.places = [
            place
            for place in clause.places
            if not (place.kind == "top" and scene.is_free)
            and not (
                place.kind == "bottom"
                and not place.thing
                and at is None
                and scene.last == "Hold a Break"
                and scene.it
                and scene.it.ids[0] == pile.ids[0]
            )
        ]
    scene.do(scene.step(action, pile, at=at))
    handled(scene, pile)


def pass_(scene: Scene, clause: Clause) -> None:
    pass_by(scene, clause, scene.catalogue.find("Classic Pass"))
