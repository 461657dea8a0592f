"""The search tables. They are derived from the methods' texts, and brought up to date before each use.

A save only notes that its method changed. Prebuilt tricks are rows too, with ids below zero.
Those in books are added only when something asks for them, so that a library opens as quickly as without.
`effects.py` fills the tables that need a method to be performed.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import NamedTuple

from sqlite_utils import Database

from editor.home import ONTOLOGY
from editor.library.books import Prebuilt, books, in_books
from editor.library.errors import LibraryFault
from editor.library.index_rows import BOOKS, TABLES, VERSION, Rows, add, remove, rows_of
from editor.library.methods import Library
from editor.library.shelf import shelf
from editor.library.summary import Summary
from editor.notation import parse
from editor.simulator.compare import outline
from editor.simulator.compare.sketch import sketch
from editor.turns import give_way, unhurried

# So many methods are written at a time, so that a save never waits long.
_BATCH = 50
_BOOK_BATCH = 20
_MOST_WAITED_FOR = 200


class Stored(NamedTuple):
    uid: str
    text: str
    saved_at: str


@contextmanager
def current(
    library: Library, but: int = 0, *, with_books: bool = False, whole: bool = False
) -> Iterator[Database]:
    """The database, with search tables that hold every save made so far.

    The method with the id `but` may lag behind, so that asking while it is edited never holds up its saves.
    So may a great many, if the library can leave them to its background and they are not needed `whole`.
    """
    with _if_writable(library):
        _prepare(library)
        if library.background and not whole and unindexed(library) > _MOST_WAITED_FOR:
            # What is listed wrongly cannot wait, and nor can a first page.
            _reindex(library, _waiting(library, but, "AND method IN (SELECT id FROM facets)"))
            if library.background.start(_catching_up(library)):
                _reindex(library, _waiting(library, but, "ORDER BY method DESC"))
        else:
            refresh(library, but)
        if with_books:
            _add_books(library, patiently=bool(but))
    with library.store.reading() as db:
        yield db


def refresh(library: Library, but: int = 0) -> None:
    _prepare(library)
    while ids := _waiting(library, but):
        _reindex(library, ids)


def refresh_one(library: Library, uid: str) -> None:
    with _if_writable(library):
        _prepare(library)
        with library.store.reading() as db:
            found = db.execute("SELECT id FROM methods JOIN unindexed ON method = id WHERE uid = ?", [uid])
            ids = [id for (id,) in found]
        _reindex(library, ids)


def unindexed(library: Library) -> int:
    """How many methods the tables have yet to catch up with."""
    with library.store.reading() as db:
        return int(db.execute("SELECT count(*) FROM unindexed").fetchone()[0])


def listed(db: Database, id: int) -> Stored | None:
    """One of the user's methods as it stands, unless it is to be in no list."""
    row = db.conn.execute(
        """SELECT uid, CAST(text AS BLOB), saved_at
           FROM methods JOIN revisions ON method = id AND number = revision
           WHERE id = ? AND binned_at IS NULL AND (prebuilt IS NULL OR revision > 1)""",
        [id],
    ).fetchone()
    # Read as bytes, so that one damaged text does not hide every other method.
    return Stored(row[0], row[1].decode(errors="replace"), row[2]) if row else None


def summaries(db: Database, ids: list[int]) -> list[Summary]:
    """The summaries of indexed methods, in the order asked for."""
    rows = (db.execute("SELECT summary FROM summaries WHERE id = ?", [id]).fetchone() for id in ids)
    return [Summary(**json.loads(summary)) for (summary,) in rows]


def sketches(db: Database, but: int) -> dict[int, bytes]:
    """By id. Those of the shelf are made only now, so that a new library's first page does not wait."""
    found = {-number: _sketch_of(trick) for number, trick in enumerate(shelf().values(), 1)}
    found.update(db.conn.execute("SELECT id, sketch FROM sketches WHERE id != ?", [but]))
    return found


@cache
def _sketch_of(trick: Prebuilt) -> bytes:
    with unhurried():
        return sketch(outline(parse(trick.text, lenient=True)))


def forget_deleted_words(library: Library) -> None:
    """FTS only marks a row as deleted. Its words stay in the file until the index is merged."""
    refresh(library)
    with library.store.writing(dispensable=True) as db:
        db.execute("INSERT INTO words (words) VALUES ('optimize')")


def drop(db: Database) -> None:
    for table in TABLES:
        db.execute(f"DROP TABLE IF EXISTS {table}")
    db.execute("DELETE FROM settings WHERE name = 'index'")


def _edition() -> str:
    """Changes with whatever the tables are derived from, other than the user's methods."""
    return _edition_without_books() + "".join(book.digest for book in books().values())


@cache
def _edition_without_books() -> str:
    edition = hashlib.sha256(repr((VERSION, shelf())).encode())
    for path in sorted(ONTOLOGY.rglob("*.toml")):
        edition.update(path.read_bytes())
    return edition.hexdigest()


@contextmanager
def _if_writable(library: Library) -> Iterator[None]:
    """On a full or read-only disk, tables that lag behind still let the user reach their methods."""
    try:
        yield
    except LibraryFault:
        if library.setting("index") != _edition():
            raise


def _waiting(library: Library, but: int, which: str = "") -> list[int]:
    with library.store.reading() as db:
        sql = f"SELECT method FROM unindexed WHERE method != ? {which} LIMIT ?"
        return [id for (id,) in db.execute(sql, [but, _BATCH])]


def _catching_up(library: Library) -> Iterator[None]:
    """The newest first. `refresh` starts from the other end, so the two seldom do the same work."""
    while ids := _waiting(library, 0, "ORDER BY method DESC"):
        _reindex(library, ids)
        yield


def _prepare(library: Library) -> None:
    if library.setting("index") == _edition():
        return
    with library.store.writing(dispensable=True) as db:
        if library.setting("index") == _edition():
            return  # another request got here first
        drop(db)
        db.executescript("\n".join(TABLES.values()))
        for number, trick in enumerate(shelf().values(), 1):
            add(db, _prebuilt_rows(-number, trick))
        db.execute("INSERT OR IGNORE INTO unindexed SELECT id FROM methods")
        db.execute("INSERT INTO settings VALUES ('index', ?)", [_edition()])


def _add_books(library: Library, patiently: bool) -> None:
    tricks = list(in_books().values())
    with library.store.reading() as db:
        done = _count_from_books(db)
    while done < len(tricks):
        # Worked out before the lock is taken, which a save would have to wait for.
        with unhurried() if patiently else nullcontext():
            batch = [
                _prebuilt_rows(BOOKS - at, trick)
                for at, trick in enumerate(tricks[done : done + _BOOK_BATCH], done)
            ]
        with library.store.writing(dispensable=True) as db:
            if _count_from_books(db) == done:  # another request may be adding them too
                for rows in batch:
                    add(db, rows)
            done = _count_from_books(db)


def _count_from_books(db: Database) -> int:
    return int(db.execute("SELECT count(*) FROM facets WHERE id <= ?", [BOOKS]).fetchone()[0])


def _reindex(library: Library, ids: Sequence[int]) -> None:
    if not ids:
        return
    with library.store.reading() as db:
        methods = {id: listed(db, id) for id in ids}
    made = {}
    for id, method in methods.items():
        give_way()
        made[id] = rows_of(id, *method, "") if method else {}
    with library.store.writing(dispensable=True) as db:
        for id, method in methods.items():
            if listed(db, id) == method:  # or it has changed meanwhile, and waits again
                remove(db, id)
                add(db, made[id])
                db.conn.execute("DELETE FROM unindexed WHERE method = ?", [id])


@cache
def _prebuilt_rows(id: int, trick: Prebuilt) -> Rows:
    return rows_of(id, trick.uid, trick.text, "", trick.name)
