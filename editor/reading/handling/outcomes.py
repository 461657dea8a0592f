"""Whether the cards did what a clause said, whichever rule carried it out.

A rule may accept a word such as "reversing" as a matter of course. This looks only at the cards.
"""

import re

from editor.errors import Unreadable, quoted
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import Clause

_CARRYING = ("move", "return", "take", "deal", "count", "cut", "spell", "pick", "palm", "run")
_WAYS = frozenset({"fu", "turned", "singly", "reversing", "reversed"})


def check_the_outcome(scene: Scene, before: Scene, said: Clause, left: Clause) -> None:
    """`left` is what no rule has accounted for. Words that only describe the outcome are taken from it."""
    is_mixing = said.verb in ("weave", "shuffle") or bool(
        said.action and re.search("shuffle|faro|cut", said.action.family.id)
    )
    is_of_one = is_mixing and said.thing and scene.it and len(scene.it.ids) == 1
    is_cut = said.verb in ("cut", "undercut") and "false" not in said.features and not scene.pending
    if (is_of_one or is_cut) and scene.table.places == before.table.places and not scene.is_free:
        raise Unreadable(f"{quoted(said.raw)} would change nothing at this point.")
    if not (_is_borne_out(scene, before, said) and _is_the_same_way(before, said)):
        raise Unreadable(f"It is not clear how {quoted(said.raw)} is done.")
    if said.verb not in ("turn", "reverse") or not said.features.keys().isdisjoint(("over", "fu", "fd")):
        left.take("sideways")
    if scene.several or (scene.it and len(scene.it.ids) == 1 and scene.is_whole(scene.it)):
        left.take("not touching")
    if scene.it and len(scene.facings(scene.ids(scene.it.place))) > 1:
        left.take("back to back")
    if said.verb in _CARRYING:
        scene.ways = _WAYS.intersection(said.features)


def _is_borne_out(scene: Scene, before: Scene, said: Clause) -> bool:
    features = said.features
    if (depth := features.get("in place")) and scene.it:
        pile = scene.ids(scene.it.place)
        if depth[0] not in (
            pile.index(scene.it.ids[0]) + 1,
            len(pile) - pile.index(scene.it.ids[-1]),
            len(scene.it.ids),
        ):
            return False
    if said.verb not in (*_CARRYING, "turn") or before.pending == "lift":
        return True
    was, now = before.table.positions(), scene.table.positions()
    moved = sorted(
        (card for card in was if card in now and was[card].place != now[card].place), key=was.__getitem__
    )
    count = (
        said.thing
        and said.thing.noun in ("cards", "card", "")
        and not said.thing.definite
        and said.thing.number
    )
    is_otherwise = said.thing and (
        "all but" in said.thing.adjectives or (said.thing.raw.isdigit() and before.row)
    )
    is_shared = len({now[card].place for card in moved}) > 1
    if (
        count
        and moved
        and len(moved) != count
        and not (is_shared or is_otherwise)
        and said.verb in ("move", "deal", "count", "take")
    ):
        return False
    turned = [card for card in moved if was[card].up != now[card].up]
    is_said_to_stay = "in place" in features and re.search(r"(?i)\b(stays?|remains?)\b", said.raw)
    if (moved and is_said_to_stay and said.verb == "turn") or (
        len(moved) > 1 and {"singly", "block"} <= features.keys()
    ):
        return False
    if "as it lies" in features and turned and said.verb != "turn":
        return False
    if moved and any(
        word in features and (word == "fu") not in scene.facings(moved) for word in ("fu", "fd")
    ):
        return False
    if (
        said.verb == "turn"
        or len(moved) < 2
        or turned
        or len({(was[card].place, now[card].place) for card in moved}) > 1
    ):
        return True
    is_kept = moved == sorted(moved, key=now.__getitem__)
    if "kept" in features and ("reversing" in features or ("singly" in features and said.verb == "deal")):
        return False
    return is_kept if features.keys() & {"kept", "block"} else not (is_kept and "reversing" in features)


def _is_the_same_way(before: Scene, said: Clause) -> bool:
    """ "In the same way" may stand for "face up" or "one at a time", if the last cards went so."""
    if "same way" not in said.features or said.verb not in ("move", "take", "cut"):
        return True
    return before.ways <= said.features.keys() or "fd" in said.features
