"""Writing the page: for a magician, with everything; or for an audience, with what they see and hear."""

import base64
import gzip
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from editor import limits
from editor.errors import OverLimit, SleightlineError, quoted
from editor.home import TEMPLATES
from editor.presenting.rehearsal import routine_show_json, show_json
from editor.sharing import code
from editor.sharing.carried import carried_json
from editor.sharing.contents import Repertoire, performed, routine_json, stacks_json, whole_json
from editor.simulator import Answers, Performance
from editor.table.gaffs import DISGUISES

# A title can give a method away, as "The Ten-Twenty Force" does.
AUDIENCE_TITLE = "A card trick"
_SHEETS = ("base", "frame", "controls", "surfaces", "card", "table", "gaffs", "stepper", "shared")
# Less than this is left as it is, for anyone to read who wants to know what the file holds.
_PACKED_FROM = 600_000


def _magicians_page(repertoire: Repertoire, answers: Answers | None) -> bytes:
    tricks = [whole_json(method, repertoire.runs, answers) for method in repertoire.methods]
    stacks = stacks_json(repertoire.stacks, repertoire.methods)
    tellings = [told for trick in tricks for told in (trick["telling"], trick["telling"]["audience"])]
    contents = {
        "tricks": tricks,
        "routines": [routine_json(repertoire, routine) for routine in repertoire.routines],
        "stacks": stacks,
        "art": code.art([*_sides(tellings), *(side for stack in stacks for side in stack["cards"])]),
    }
    return _page(
        "magician",
        (*_SHEETS, "rehearse"),
        contents,
        str,
        title=repertoire.title or tricks[0]["title"],
        carried=_embedded(carried_json(repertoire.methods, repertoire.routines, repertoire.pictures())),
    )


def _audiences_page(shows: Sequence[dict[str, Any]]) -> bytes:
    """It is given nothing but their tellings, so there is nothing else that it could let out."""
    contents = {"shows": shows, "art": code.art(_sides(shows))}
    # Ink, a fold or a tear is under a key that is the code's own word, so the key is renamed with the code.
    worded = code.veil(json.dumps(shows).replace('"gaffs":', '"":'))
    for look in (look for show in shows for look in show["cards"].values() if "gaffs" in look):
        look[worded("gaffs")] = look.pop("gaffs")
    return _page("audience", _SHEETS, contents, worded, title=AUDIENCE_TITLE)


def shared_page(repertoire: Repertoire, *, audience: bool = False, answers: Answers | None = None) -> bytes:
    """`answers` are for one method. In a routine, an audience sees the same cards go from trick to trick."""
    if not repertoire.methods:
        raise SleightlineError("There are no tricks to put in the page yet.")
    if not audience:
        page = _magicians_page(repertoire, answers)
        if len(page) > limits.OWL_BYTES:
            raise OverLimit(
                f"A page may be at most {limits.OWL_BYTES // 2**20} MB. Save a routine at a time."
            )
        return page
    if repertoire.is_a_routine:
        turns = repertoire.turns(repertoire.routines[0])
        _refuse_unfinished(turn.performance for turn in turns)
        return _audiences_page([routine_show_json(turns)])
    performances = [performed(method, answers) for method in repertoire.methods]
    # One draft does not hold back a whole library.
    if not (finished := [performance for performance in performances if not performance.error]):
        _refuse_unfinished(performances)
    return _audiences_page([*map(show_json, finished)])


def _refuse_unfinished(performances: Iterable[Performance]) -> None:
    """An audience's page could not say why it stops."""
    for performance in performances:
        if performance.error:
            title = quoted(performance.method.title) if performance.method.title else "The method"
            raise SleightlineError(f"{title} stops early, so it cannot be shown: {performance.error.message}")


def _sides(tellings: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for telling in tellings:
        for look in telling["cards"].values():
            yield from (look["side"], look.get("under", look["side"]))
        for gaff in (gaff for frame in telling["frames"] for gaff in frame.get("gaffs", ())):
            kind, _, side = gaff["word"].partition(" ")
            if kind in DISGUISES:
                yield side


def _embedded(value: object) -> Markup:
    """With no "<" in it, JSON cannot end the element that it lies in."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", r"\u003c"))


@cache
def _templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )


def _page(
    reader: str, sheets: tuple[str, ...], contents: object, worded: code.Veil, **values: object
) -> bytes:
    data = _embedded(contents)
    if len(data) > _PACKED_FROM:
        data = _embedded(base64.b64encode(gzip.compress(data.encode(), 6, mtime=0)).decode())
    entry = f"share/{reader}.js"
    page = _templates().get_template("shared/page.html")
    return page.render(
        reader=reader,
        entry=entry,
        body=Markup(worded(_templates().get_template(f"shared/{reader}.html").render())),
        imports=_embedded({"imports": code.modules(entry, worded)}),
        styles=Markup(code.styles(sheets, worded)),
        theme=Markup(code.source("js/theme.js")),
        icon=code.data_url("image/svg+xml", code.source("icons/favicon.svg")),
        contents=data,
        **values,
    ).encode(errors="replace")
