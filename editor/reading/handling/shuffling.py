"""Clauses that weave and shuffle."""

from editor.errors import Unreadable
from editor.reading.handling.putting import handled, whole_pile
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import Clause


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
        else [scene.last]
        if "again" in clause.features and scene.last in ("Out-Faro", "In-Faro")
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
