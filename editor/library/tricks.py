"""A canonical trick, and the transcriptions that are recorded as its performances and variations."""

from collections.abc import Mapping

from editor.errors import SleightlineError
from editor.library import index
from editor.library.books import is_in_a_book
from editor.library.errors import Missing
from editor.library.headers import set_headers, title_of, with_headers
from editor.library.methods import Entry, Library
from editor.library.shelf import original_of, prebuilt
from editor.library.summary import RELATIONS, Summary, relation_of
from editor.notation import parse
from editor.simulator.compare import align, outline

DETAILS = ("performer", "date", "video")


def trick_uid(library: Library, entry: Entry) -> str:
    """The trick that a method belongs to: the one that it names, or else itself."""
    if original := original_of(library, entry.id):
        return original.uid
    return relation_of(parse(entry.text, lenient=True))[1] or entry.uid


def listed(library: Library, uid: str) -> Summary | None:
    """A method by uid, the user's or prebuilt, unless it is in the bin."""
    index.refresh_one(library, uid)
    with index.current(library, with_books=is_in_a_book(uid)) as db:
        ids = [id for (id,) in db.execute("SELECT id FROM facets WHERE uid = ? ORDER BY id", [uid])]
        return next(iter(index.summaries(db, ids)), None)


def text_of(library: Library, summary: Summary) -> str:
    return (prebuilt(summary.prebuilt) or library.get(summary.id)).text


def versions(library: Library, uid: str) -> list[tuple[Summary, float | None]]:
    """A trick's performances and variations with their distances from it, the nearest first."""
    with index.current(library) as db:
        sql = "SELECT id FROM facets WHERE trick = ?1 AND trick != '' AND uid != ?1 ORDER BY title"
        found = index.summaries(db, [id for (id,) in db.execute(sql, [uid])])
        texts = [text_of(library, summary) for summary in found]
    trick = listed(library, uid)
    canonical = outline(parse(text_of(library, trick), lenient=True)) if trick else None
    distances = [
        align(canonical, outline(parse(text, lenient=True))).distance if canonical else None for text in texts
    ]
    return sorted(zip(found, distances, strict=True), key=lambda pair: (pair[1] is None, pair[1] or 0))


def record(library: Library, uid: str, relation: str, details: Mapping[str, str]) -> Entry:
    """A new performance or variation, which starts from the trick's own steps."""
    text = text_of(library, _trick(library, uid))
    performer = details.get("performer", "").strip()
    title = f"{title_of(parse(text, lenient=True))} ({performer or relation})"
    return library.create(with_headers(text, {"title": title, "id": "", **_headers(uid, relation, details)}))


def relate(library: Library, id: int, uid: str, relation: str, details: Mapping[str, str]) -> Entry:
    """Record a method as a performance or a variation of the trick with that uid."""
    entry = library.get(id)
    if uid == entry.uid:
        raise SleightlineError("A method cannot be a performance or a variation of itself.")
    if uid != trick_uid(library, entry) and _trick(library, uid).trick == entry.uid:
        raise SleightlineError("That method is already a performance or a variation of this one.")
    return set_headers(library, id, _headers(uid, relation, details))


def separate(library: Library, id: int) -> Entry:
    """Make a method a trick in its own right. Its performer, date and video stay."""
    return set_headers(library, id, {f"{relation} of": "" for relation in RELATIONS})


def _trick(library: Library, uid: str) -> Summary:
    if trick := listed(library, uid):
        return trick
    raise Missing("That trick is not in the library. It may be in the bin.")


def _headers(uid: str, relation: str, details: Mapping[str, str]) -> dict[str, str]:
    headers = {f"{each} of": uid if each == relation else "" for each in RELATIONS}
    return headers | {key: details[key] for key in DETAILS if key in details}
