"""Paste notes. The page holds the notes and their mends, so nothing is stored until they are saved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from flask import Blueprint, render_template, request

from editor import limits
from editor.errors import Unreadable
from editor.library import Conflict
from editor.library.copies import library_moves
from editor.library.stacks import with_own_stacks
from editor.notation import parse, write
from editor.notation.edit import with_header
from editor.presenting.frames import performance_json
from editor.presenting.readings import side_by_side, start_in_words
from editor.simulator import Answers, perform
from editor.web.current import current_library
from editor.web.pages.builder.sent import Sent
from editor.web.pages.library.filters import method_url

if TYPE_CHECKING:
    from editor.reading.notes import Mend, Notes

blueprint = Blueprint("notes", __name__, url_prefix="/notes")


@blueprint.route("", methods=["GET", "POST"])
def page() -> str:
    """A file that has been imported is posted, with the `id` of the method that it became."""
    opening = None
    if request.method == "POST":
        entry = current_library().get(number) if (number := request.form.get("id", type=int)) else None
        imported = entry and {"uid": entry.uid, "revision": entry.revision}
        opening = {"text": request.form.get("text", "").replace("\r\n", "\n"), "imported": imported}
    return render_template("notes/page.html", opening=opening)


def _keys(notes: Notes) -> Iterator[str]:
    """A mend is kept under its sentence, so that it outlasts changes to the rest of the page."""
    times = Counter[str]()
    for passage in notes.passages:
        times[passage.text] += 1
        yield f"{times[passage.text]} {passage.text}"


def _mend(mends: Sent, key: str) -> Mend:
    given = mends.body[key]
    return None if given is None else mends.text(key) if isinstance(given, str) else mends.get(key, int)


def _read(sent: Sent) -> tuple[Notes, dict[int, Mend]]:
    from editor.reading.files import read_plain
    from editor.reading.notes import Notes, Passage, read_notes

    store, text = current_library().store, sent.text("text")
    if not text.strip():
        raise Unreadable("Paste or type some notes first.")
    moves = tuple(library_moves(store).values())
    found = read_plain(text, moves)
    if not isinstance(found, Notes):
        method = found or parse(with_own_stacks(store, text), lenient=True)
        whole = Passage(text, "steps" if method.body else "set-up")
        return Notes(method, (whole,), (range(len(method.body)),)), {}
    given = Sent(sent.get("mends", dict, {}))
    mends = {at: _mend(given, key) for at, key in enumerate(_keys(found)) if key in given.body}
    return read_notes(text, mends, moves) if mends else found, mends


@blueprint.post("/reading")
def reading() -> dict[str, Any]:
    sent = Sent(request.get_json())
    notes, mends = _read(sent)
    performance = perform(notes.method, Answers(dict(sent.answers), forgiving=True), most_steps=limits.FRAMES)
    shown = side_by_side(notes, performance)
    html = render_template(
        "notes/passages.html",
        shown=zip(_keys(notes), shown, strict=True),
        mends=mends,
        start="" if any(each.start for each in shown) else start_in_words(notes.method),
    )
    return {"html": html, "unsure": len(notes.unsure), "performance": performance_json(performance)}


@blueprint.post("/method")
def keep() -> dict[str, str]:
    """Imported notes are saved over the method that they became, unless that has been changed since."""
    sent, library = Sent(request.get_json()), current_library()
    method, imported = _read(sent)[0].method, Sent(sent.get("imported", dict, {}))
    if (entry := library.find(imported.text("uid", ""))) and not entry.binned:
        method = with_header(method, "title", method.title or parse(entry.text, lenient=True).title)
        if entry.revision == imported.get("revision", int):
            with suppress(Conflict):
                return {"url": method_url(library.save(entry.id, write(method), entry.revision).id)}
    return {"url": method_url(library.create(write(method)).id)}
