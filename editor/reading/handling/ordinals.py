""" "The first card", "the second" and so on, as cards are handled in turn."""

from dataclasses import replace

from editor.errors import quoted
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import IDLE, Clause


def count_on(scene: Scene, clause: Clause) -> None:
    """After "deal the first card", "the second" is the one now on top."""
    thing, counted = clause.thing, scene.counted
    if clause.verb in IDLE or (thing and thing.is_pronoun):
        return
    scene.counted = 0
    is_plain = thing and not (thing.adjectives or thing.within) and thing.noun in ("card", "")
    if (
        thing
        and is_plain
        and thing.ordinal == scene.gone > 1
        and scene.size(scene.pile)
        and not scene.several
        and scene.either(f"Is {quoted(thing.raw)} the last one dealt?", True, False)
    ):
        clause.thing = replace(thing, noun="card", ordinal=None, adjectives=frozenset({"last", "dealt"}))
        return
    if thing and scene.gone > 1 and thing.ordinal == scene.gone + 1 and is_plain:
        why = f"Is {quoted(thing.raw)} counted as the cards lay before, or as they lie now?"
        if (scene.lines and scene.gone > 3) or scene.either(why, True, False):
            clause.thing = replace(thing, noun="card", ordinal=None, adjectives=frozenset({"top"}))
        return
    if (
        not thing
        or (clause.verb not in ("move", "deal", "take", "palm") and clause.said != "pass")
        or thing.number
        or thing.noun not in ("card", "")
    ):
        return
    top = replace(thing, noun="card", ordinal=None, adjectives=frozenset({"top"}))
    if thing.ordinal and "a" in thing.adjectives and len(thing.adjectives) > 1:
        ending = replace(thing, ordinal=None, noun="card")
        clause.thing = ending if clause.verb == "deal" and scene.last.endswith("Deal") else thing
    elif (
        thing.adjectives <= {"top"}
        and (thing.ordinal == 1 or thing.adjectives)
        and thing.ordinal in (None, 1)
    ):
        is_a_pile = not thing.noun and len(scene.piles()) > 2
        scene.counted = 0 if is_a_pile else 1 if thing.ordinal else -1
    elif (
        thing.ordinal
        and thing.adjectives <= {"a"}
        and (thing.ordinal == abs(counted) + 1 or "repeated" in clause.features or "a" in thing.adjectives)
        and (
            counted >= 0
            or "a" in thing.adjectives
            or scene.either(
                f"Is {quoted(thing.raw)} counted as the cards lay before, or as they lie now?", True, False
            )
        )
    ):
        clause.thing, scene.counted = top, thing.ordinal
