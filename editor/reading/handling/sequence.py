"""Clauses that are said out of turn, or are not done at all: "before you…", "after…", "instead of…"."""

from collections.abc import Sequence
from dataclasses import replace

from editor.errors import Unreadable
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import IDLE, Clause

_OUT_OF_TURN = ("later", "sooner", "not done")


def in_order(scene: Scene, clauses: Sequence[Clause], coming: Sequence[Clause]) -> Sequence[Clause]:
    """As they are done. `coming` is the next sentence that handles cards."""
    marked = [at for at, each in enumerate(clauses) if not each.features.keys().isdisjoint(_OUT_OF_TURN)]
    if not marked:
        return clauses
    at = marked[0]
    clause, before, after = clauses[at].copy(), list(clauses[:at]), list(clauses[at + 1 :])
    if len(marked) > 1 or all(each.verb == "claim" for each in (*before, *after)):
        raise Unreadable("Put these in the order in which they are done.")
    if (
        after
        and clause.thing
        and after[0].thing
        and after[0].thing.is_pronoun
        and "sooner" not in clause.features
    ):
        is_its_own = not before or "later" in clause.features
        after[0] = replace(after[0], thing=clause.thing) if is_its_own else after[0]
    is_an_echo = clause.verb == scene.verb and (not clause.action or clause.action.name == scene.last)
    if clause.take("not done"):
        if is_an_echo and not before:
            raise Unreadable("Is this done as well as what came before, or instead of it?")
        return before + after
    if clause.take("sooner"):
        if is_an_echo and scene.either("Does this describe what was just done?", True, False):
            return before + after
        start = max((each for each in range(at) if before[each].opens), default=0)
        return [*before[:start], clause, *before[start:], *after]
    clause.take("later")
    end = next((each for each in range(1, len(after)) if after[each].opens), len(after))
    following = next((each for each in (*after[end:], *coming) if each.verb not in IDLE), None)
    is_bare = not (clause.thing or clause.places or clause.word)
    is_said_again = following and (following.verb, following.action) == (clause.verb, clause.action)
    if is_said_again and (is_bare or scene.either("Is that done once, or twice?", True, False)):
        return before + after
    return [*before, *after[:end], clause, *after[end:]]
