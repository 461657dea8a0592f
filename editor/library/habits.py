"""Which action tends to follow which, learnt from the classics and from the methods edited most lately."""

import json
from collections import Counter, defaultdict

from editor.library import index
from editor.library.index_rows import BOOKS
from editor.library.methods import Library

_METHODS = 300
_CONTEXT = 2
# A magician's own methods say more about their next move than the shelf does.
_OWN_WEIGHT = 2


def habits(library: Library, but: int) -> dict[tuple[str, ...], Counter[str]]:
    """For each run of up to two actions, how many methods go on with each action. "" is before the first."""
    with index.current(library, but=but) as db:
        rows = db.execute(
            f"""SELECT id, actions FROM sequences WHERE id BETWEEN {BOOKS + 1} AND -1 OR id IN
               (SELECT id FROM facets WHERE id > 0 AND id != ? ORDER BY saved_at DESC LIMIT ?)""",
            [but, _METHODS],
        ).fetchall()
    following: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for id, actions in rows:
        names = [""] * _CONTEXT + json.loads(actions)
        # Once for each method, so that eight faros in a row are not eight tricks.
        met = {
            (tuple(names[at - length : at]), names[at])
            for at in range(_CONTEXT, len(names))
            for length in range(_CONTEXT + 1)
        }
        for before, action in sorted(met):
            following[before][action] += _OWN_WEIGHT if id > 0 else 1
    return dict(following)
