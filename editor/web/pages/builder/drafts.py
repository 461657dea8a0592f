"""Saving a draft. It names its method by `uid`, since another library may later be served at this address."""

from typing import Any

from flask import Blueprint, Response, request

from editor import limits
from editor.editing.draft import Settled, settle
from editor.editing.gestures.doing import offers
from editor.editing.point import Point
from editor.editing.recent import method_in, performance_of
from editor.library import Conflict, Entry, Missing
from editor.library.drafts import follows, save_draft, was_saved
from editor.notation import Method, write
from editor.notation.edit import read_path, write_path
from editor.presenting.belief import belief_json
from editor.presenting.frames import audience_json, frame_json
from editor.presenting.rows import frame_of
from editor.presenting.scenes import moments_of
from editor.simulator import Answers
from editor.simulator.belief import follow
from editor.turns import hurried, unhurried
from editor.web.current import current_library
from editor.web.pages.builder.asks import read_ask
from editor.web.pages.builder.gestures import read_gesture, shown_frame
from editor.web.pages.builder.sent import Sent
from editor.web.pages.builder.versions import side_by_side
from editor.web.pages.builder.view import lines_of, view_of
from editor.web.refusals import refusal

blueprint = Blueprint("drafts", __name__, url_prefix="/drafts")


def _entry(uid: str) -> Entry:
    entry = current_library().find(uid)
    if entry is None:
        raise Missing("This method is no longer in the library.")
    return entry


@blueprint.post("")
@hurried()
def save() -> dict[str, Any] | Response:
    """`elsewhere` says that the answer shows some other version than this draft."""
    sent, library = Sent(request.get_json()), current_library()
    counts = Sent(sent.get("marks", dict, {}))
    marks = {page: counts.get(page, int) for page in counts.body}
    if sent.get("anew", bool, False):
        text, settled = _to_save(sent)
        return _answer(library.create(text, uid=sent.text("uid")), sent, settled)
    entry = _entry(sent.text("uid"))
    if was_saved(library, entry, marks):
        return _answer(entry, sent) | {"elsewhere": not follows(library, entry, marks)}
    (text, settled), giving_way = _to_save(sent), sent.get("giving_way", bool, False)
    try:
        entry = save_draft(library, entry.id, text, sent.get("revision", int), marks, giving_way=giving_way)
    except Conflict as conflict:
        theirs = conflict.current
        return refusal(409, str(conflict), revision=theirs.revision, versions=side_by_side(text, theirs.text))
    if entry.text != text:
        return _answer(entry, sent) | {"elsewhere": True}
    return _answer(entry, sent, settled)


@blueprint.post("/table")
@hurried()
def table() -> dict[str, Any]:
    """The cards after the draft's line number `line`, unless its asks come to no line. Nothing is saved."""
    sent = Sent(request.get_json())
    settled, number = _settled(sent), sent.get("line", int)
    performance = performance_of(settled.method, sent.answers | settled.chosen)
    path = next((write_path(path) for path, line in settled.origins.items() if line == number), "")
    index = frame_of(performance).get(path)
    return {} if index is None else frame_json(performance, index)


@blueprint.post("/view")
def view() -> dict[str, Any]:
    """The method as it is saved, for the page's answers."""
    sent = Sent(request.get_json())
    return _answer(_entry(sent.text("uid")), sent)


@blueprint.post("/audience")
def audience() -> dict[str, Any]:
    sent = Sent(request.get_json())
    with unhurried():
        return audience_json(moments_of(performance_of(method_in(sent.text("text")), sent.answers)))


@blueprint.post("/warnings")
def warnings() -> dict[str, Any]:
    sent = Sent(request.get_json())
    with unhurried():
        return {"lines": lines_of(sent.text("text"), sent.answers)}


@blueprint.post("/offers")
def offered() -> dict[str, Any]:
    """The few things that can be done to some cards, in the gap before `path`."""
    sent = Sent(request.get_json())
    point = Point.at(
        method_in(sent.text("text")), read_path(sent.text("path")), sent.answers, shown_frame(sent)
    )
    return {"offers": [offer._asdict() for offer in offers(point, read_gesture(sent))]}


@blueprint.post("/belief")
def belief() -> dict[str, Any]:
    sent = Sent(request.get_json())
    answers = Answers(sent.answers, forgiving=True)
    with unhurried():
        return belief_json(follow(method_in(sent.text("text")), answers, most_steps=limits.FRAMES))


@blueprint.get("/revision")
def revision() -> dict[str, int]:
    return {"revision": _entry(request.args.get("uid", "")).revision}


def _settled(sent: Sent) -> Settled:
    return settle(sent.text("text"), [read_ask(ask, sent.answers) for ask in sent.each("asks")])


def _to_save(sent: Sent) -> tuple[str, Settled]:
    """What was typed under Text is saved as it stands."""
    is_tidied = sent.get("tidy", bool, False)
    if not (is_tidied or sent.each("asks")):
        return sent.text("text"), Settled(Method(), [])
    settled = _settled(sent)
    return write(settled.method), settled


def _answer(entry: Entry, sent: Sent, settled: Settled | None = None) -> dict[str, Any]:
    met = settled.met if settled else []
    chosen = settled.chosen if settled else {}
    return view_of(entry.text, sent.answers | chosen, settled.origins if settled else None) | {
        "revision": entry.revision,
        "faults": [{"ask": at, **fault._asdict()} for at, one in enumerate(met) for fault in one.faults],
        "others": [{"ask": at, **other._asdict()} for at, one in enumerate(met) for other in one.others],
        "chosen": chosen,
    }
