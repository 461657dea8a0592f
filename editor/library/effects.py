"""Each method's picture and kinds of surprise. They are slow to find, so they are found when first wanted."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from sqlite_utils import Database

from editor.library import index
from editor.library.books import in_books
from editor.library.errors import LibraryFault
from editor.library.index_rows import BOOKS, Rows, add, effect_rows_of
from editor.library.methods import Library
from editor.library.shelf import shelf
from editor.library.summary import Summary
from editor.presenting.effect import Fan

_BATCH = 20
_MOST_WAITED_FOR = 200

_prebuilt_rows = cache(effect_rows_of)


def pictures(library: Library, methods: Sequence[Summary]) -> dict[int, list[Fan]]:
    """By id."""
    ids = [method.id for method in methods]
    with library.store.reading() as db:
        sql = "SELECT id, fans FROM effects WHERE id IN (SELECT value FROM json_each(?))"
        fans = dict(db.conn.execute(sql, [json.dumps(ids)]))
    made = _made(library, [id for id in ids if id not in fans])
    fans |= {id: rows["effects"][0][1] for id, (_, rows) in made.items()}
    with suppress(LibraryFault):  # on a full disk they are made again each time
        _keep(library, made)
    return {id: json.loads(fans[id]) for id in ids}


def find_surprises(library: Library, ids: Sequence[int]) -> int:
    """Of the methods with these ids, which have none yet. The answer is how many are left for later."""
    work = _finding(library, ids)
    if library.background and len(ids) > _MOST_WAITED_FOR:
        library.background.start(work)
        return len(ids)
    for _ in work:
        pass
    return 0


def _finding(library: Library, ids: Sequence[int]) -> Iterator[None]:
    for at in range(0, len(ids), _BATCH):
        _keep(library, _made(library, ids[at : at + _BATCH]))
        yield


def _made(library: Library, ids: Sequence[int]) -> dict[int, tuple[str, Rows]]:
    """Each one's text, and its rows."""
    with library.store.reading() as db:
        texts = {id: _text(db, id) for id in ids}
    return {
        id: (text, (effect_rows_of if id > 0 else _prebuilt_rows)(id, text)) for id, text in texts.items()
    }


def _keep(library: Library, made: dict[int, tuple[str, Rows]]) -> None:
    if not made:
        return
    with library.store.writing(dispensable=True) as db:
        for id, (text, rows) in made.items():
            is_kept = db.execute("SELECT 1 FROM effects WHERE id = ?", [id]).fetchone()
            if not is_kept and _text(db, id) == text:
                add(db, rows)


def _text(db: Database, id: int) -> str:
    if id <= BOOKS:
        return list(in_books().values())[BOOKS - id].text
    if id < 0:
        return list(shelf().values())[-id - 1].text
    method = index.listed(db, id)
    return method.text if method else ""
