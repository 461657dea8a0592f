"""Clauses that palm, force, control or keep track of a card, without naming the sleight."""

from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.handling.putting import put, whole_pile
from editor.reading.handling.referents import resolve
from editor.reading.handling.scene import Referent, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.things import NounPhrase, Where


def palm(scene: Scene, clause: Clause) -> None:
    clause.take("off", "block", "kept", "out")
    clause.places = [place for place in clause.places if place.kind != "hand" and place.word[-4:] != "palm"]
    cards = resolve(
        scene, clause.thing or NounPhrase("card", frozenset({"bottom" if clause.said == "cop" else "top"}))
    )
    pile = scene.whole(cards.place)
    if cards.ids[0] == pile.ids[0] or cards.ids[-1] == pile.ids[-1]:
        name = "Top Palm" if cards.ids[0] == pile.ids[0] else "Bottom Palm"
        scene.do(scene.step(name, pile, count=len(cards.ids)))
    else:
        scene.do(scene.step("Move", cards, to=terms.Named("palm")))
    if clause.places:
        put(scene, clause, scene.whole("palm"))


def hold_a_break(scene: Scene, clause: Clause) -> None:
    if not clause.thing:
        if clause.said:
            raise Unreadable("It does not say where the break is held.")
        scene.do(scene.step("Hold a Break", scene.whole(scene.working())))
        return
    cards = resolve(scene, clause.thing)
    scene.do(scene.step("Hold a Break", cards, side="below" if clause.said == "under" else "above"))
    scene.it = cards


def choose(scene: Scene, clause: Clause) -> None:
    scene.do(scene.step("Take a Card", whole_pile(scene, clause.thing)))


def control(scene: Scene, clause: Clause) -> None:
    cards: Referent = resolve(scene, clause.thing or NounPhrase("selection", raw="the selection"))
    place = clause.places.pop() if clause.places else Where("top")
    if place.kind not in ("top", "bottom", "position") or (place.kind == "position" and place.word != "top"):
        raise Unreadable(f"{quoted(clause.raw)} does not say where the card ends.")
    if cards.place == "spectator":
        scene.do(scene.step("Return the Card", scene.whole(scene.working())))
        cards = resolve(scene, NounPhrase("selection"))
    name = "Control to a Position" if place.kind == "position" else f"Control to the {place.kind}"
    scene.do(scene.step(name, cards, at=place.number or None))
    scene.it = scene.find(cards.ids)


def force(scene: Scene, clause: Clause) -> None:
    if not clause.thing:
        raise Unreadable("It does not say which card is forced.")
    clause.places = [place for place in clause.places if place.kind != "person"]
    scene.do(scene.step("Classic Force", resolve(scene, clause.thing)))
