"""Bringing files into the library, with a word on what became of each."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal

from editor.errors import SleightlineError, Unreadable
from editor.formats import (
    NOTATION,
    OWL_FILES,
    PAGES,
    PLAIN,
    Neighbours,
    beside,
    read_bytes,
    read_methods,
    refuse_if_large,
)
from editor.identity import as_uid
from editor.library import index
from editor.library.bin import put_back
from editor.library.books import is_in_a_book
from editor.library.copies import library_moves
from editor.library.headers import title_of
from editor.library.methods import Library, storable
from editor.library.pictures import keep_as_it_is
from editor.library.remarks import remarks_on
from editor.library.routines import merge_routines
from editor.library.stacks import with_own_stacks
from editor.library.summary import digest
from editor.notation import Method, decode, parse, write
from editor.notation.edit import with_header
from editor.sharing.carried import read_page
from editor.stackview import NeedsDeck

if TYPE_CHECKING:
    from editor.reading.notes import Notes

Outcome = Literal["added", "already there", "needs a deck", "failed"]
_EXPORTED_ID = re.compile(r"^id: ([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$\n?", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Imported:
    file: str
    outcome: Outcome
    message: str = ""
    title: str = ""
    id: int | None = None

    @property
    def is_left_out(self) -> bool:
        return self.outcome in ("needs a deck", "failed")


def import_uploads(library: Library, files: Sequence[tuple[str, bytes]]) -> list[Imported]:
    """Import files, given by name and content. A StackView session finds its macros among the others."""
    neighbours = among(files)
    return [result for name, data in files for result in import_upload(library, name, data, neighbours)]


def among(files: Sequence[tuple[str, bytes]]) -> Neighbours:
    by_name = {name.casefold(): data for name, data in files}
    return lambda name: by_name.get(name.casefold())


def import_upload(
    library: Library, name: str, data: bytes, neighbours: Neighbours, start: Method | None = None
) -> list[Imported]:
    return _import_file(library, name, lambda: data, neighbours, start)


def import_path(library: Library, path: Path, start: Method | None = None) -> list[Imported]:
    return _import_file(library, str(path), partial(read_bytes, path), beside(path), start)


def _import_file(
    library: Library, name: str, read: Callable[[], bytes], neighbours: Neighbours, start: Method | None
) -> list[Imported]:
    """Add what is in a file. Nothing is overwritten, and a file that cannot be read is only reported."""
    name = storable(name)
    try:
        methods, routines, pictures = _contents(library, PurePath(name).name, read(), neighbours, start)
        with library.store.writing() as db:
            for picture in pictures:
                keep_as_it_is(db, picture)
            report = [_add(library, name, method) for method in methods]
            # A routine follows a method that has come in under a new uid, beside another version.
            now = {
                as_uid(method.header("id")): library.get(result.id).uid
                for method, result in zip(methods, report, strict=True)
                if result.id
            }
            return report + [_add_routine(library, name, *routine, now) for routine in routines]
    except SleightlineError as error:
        return [Imported(name, "needs a deck" if isinstance(error, NeedsDeck) else "failed", str(error))]


def _contents(
    library: Library, name: str, data: bytes, neighbours: Neighbours, start: Method | None
) -> tuple[list[Method], Sequence[tuple[str, str, tuple[str, ...]]], Sequence[bytes]]:
    """A file's methods, its routines and its pictures."""
    extension, data = PurePath(name).suffix.lower(), refuse_if_large(name, data)
    if extension in OWL_FILES:
        from editor.owl.reading.parsing import parse_graph
        from editor.owl.reading.reader import methods_in
        from editor.owl.reading.routines import routines_in

        graph = parse_graph(data)
        return methods_in(graph), list(routines_in(graph)), []
    if extension in PAGES:
        return read_page(data)
    if extension in (*NOTATION, *PLAIN):
        text = with_own_stacks(library.store, decode(data))
        if extension in PLAIN and (found := _plain(library, text)):
            return [found if isinstance(found, Method) else found.method], [], []
        # What a library exported may be a draft, and comes back as one.
        return [parse(text, lenient=bool(_EXPORTED_ID.search(text)))], [], []
    return read_methods(name, data, neighbours, start), [], []


def _plain(library: Library, text: str) -> Method | Notes | None:
    from editor.reading.files import read_plain

    is_a_method = not text.strip() or _EXPORTED_ID.search(text)
    return None if is_a_method else read_plain(text, tuple(library_moves(library.store).values()))


def notes_in(library: Library, name: str, data: bytes) -> str:
    """The text of a file that was imported, if it was read as notes."""
    is_plain = PurePath(name).suffix.lower() in PLAIN
    found = is_plain and _plain(library, text := decode(data))
    return text if found and not isinstance(found, Method) else ""


def _without_id(method: Method) -> tuple[str | None, Method]:
    """The library keeps the uid beside the text. A text whose blocks cannot be told apart has no headers."""
    given = method.header("id")
    method = with_header(method, "id", "")
    if found := _EXPORTED_ID.search(text := write(method)):
        given, method = given or found[1], parse(text.replace(found[0], "", 1), lenient=True)
    return (as_uid(given) if given else None), method


def _titled(name: str, method: Method) -> Method:
    if not method.preamble and not method.body:
        raise Unreadable("The file is empty.")
    stem = name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
    return with_header(method, "title", method.title or " ".join(stem[:200].split()))


def _add(library: Library, name: str, given: Method) -> Imported:
    uid, bare = _without_id(given)
    method = bare if _EXPORTED_ID.search(write(given)) else _titled(name, bare)
    title, digests = title_of(method), [digest(bare), digest(method)]
    namesake = library.find(uid) if uid else None
    if namesake and digest(parse(namesake.text, lenient=True)) in digests:
        if not namesake.binned:
            return Imported(name, "already there", "", title, namesake.id)
        put_back(library, namesake.id)
        return Imported(name, "added", "It was in the bin, and has been put back.", title, namesake.id)
    with index.current(library, with_books=is_in_a_book(uid or ""), whole=True) as db:
        twins = db.execute("SELECT id FROM facets WHERE digest IN (?, ?) AND id > 0", digests).fetchall()
        prebuilt = db.execute("SELECT digest FROM facets WHERE uid = ? AND id < 0", [uid]).fetchone()
    if prebuilt and prebuilt[0] in digests:
        return Imported(name, "already there", "It is on the shelf.", title)
    is_taken = bool(namesake or prebuilt)
    # A twin under another uid will not do for a method that others may name as their trick.
    if twins and (not uid or is_taken):
        return Imported(name, "already there", "", title, twins[0][0])
    entry = library.create(write(method), uid=None if is_taken else uid)
    remarks = ["You had another version of this method. Both are kept."] if namesake else []
    return Imported(name, "added", " ".join(remarks + remarks_on(method)), title, entry.id)


def _add_routine(
    library: Library, name: str, uid: str, title: str, methods: tuple[str, ...], now: Mapping[str, str]
) -> Imported:
    listed = json.dumps([now.get(method, method) for method in methods])
    is_new = merge_routines(library.store, [(uid, title, listed)], "imported")
    return Imported(name, "added" if is_new else "already there", "It is among your routines.", title)
