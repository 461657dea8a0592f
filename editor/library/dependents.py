"""What else in the library names a method."""

from collections import defaultdict
from collections.abc import Collection

from editor.errors import quoted
from editor.library import index
from editor.library.methods import Library
from editor.library.routines import routines


def dependents(library: Library, uids: Collection[str]) -> dict[str, list[str]]:
    """By each uid, in words: the routines that hold it, and its performances and variations."""
    found: dict[str, list[str]] = defaultdict(list)
    for routine in routines(library.store):
        for uid in set(routine.methods).intersection(uids):
            found[uid].append(f"the routine {quoted(routine.title)}")
    with index.current(library, whole=True) as db:
        for uid in uids:
            ids = db.execute("SELECT id FROM facets WHERE trick = ? AND trick != '' ORDER BY title", [uid])
            versions = index.summaries(db, [id for (id,) in ids.fetchall()])
            found[uid] += [f"the {version.relation} {quoted(version.title)}" for version in versions]
    return found
