"""Words typed in the builder: a sentence in the palette or for a flagged line, and an own stack's name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flask import Blueprint, request

from editor.editing.draft import Met, Refusal
from editor.editing.point import Point
from editor.editing.recent import method_in
from editor.english.sentences import home_of
from editor.library.stacks import with_own_stacks
from editor.notation import tree, write
from editor.notation.edit import Path, read_path, splice, statement_at
from editor.notation.script import with_script_of
from editor.presenting.readings import in_words
from editor.web.current import current_library
from editor.web.pages.builder.sent import Sent

blueprint = Blueprint("sentences", __name__)


@blueprint.post("/drafts/sentence")
def read() -> dict[str, Any]:
    """`path` is the gap in the draft's `text` where it would go. More than one reading is a question."""
    from editor.reading.notes import read_sentence

    sent = Sent(request.get_json())
    point = Point.at(method_in(sent.text("text")), read_path(sent.text("path")), sent.answers)
    passage = read_sentence(sent.text("sentence"), point)
    readings = [
        {
            "text": write(tree.Method(body=lines)),
            "words": in_words(lines, point.catalogue, home_of(point.method)),
        }
        for lines in passage.readings or (passage.lines,)
        if lines
    ]
    return {"readings": readings, "why": passage.why, "is_remark": passage.kind == "note"}


@blueprint.post("/drafts/own-stacks")
def own_stacks() -> dict[str, str]:
    return {"text": with_own_stacks(current_library().store, Sent(request.get_json()).text("text"))}


def reworded(method: tree.Method, path: Path, words: str, answers: Mapping[str, str]) -> Met:
    """A flagged sentence becomes the steps that `words` mean, and stays as their note."""
    from editor.reading.notes import read_sentence

    flagged = statement_at(method, path)
    if not isinstance(flagged, tree.Garbled):
        return Met(method)
    passage = read_sentence(words, Point.at(method, path, answers))
    if passage.kind == "unsure":
        return Met(method, [Refusal(passage.why, "sentence")])
    first, *others = passage.lines or (tree.Note(),)
    note = f"{flagged.text.removeprefix(tree.UNSURE_SIGN)} {flagged.note}".strip()
    first = replace(with_script_of(first, flagged), note=note, line=flagged.line)
    return Met(splice(method, path, 1, first, *others, *flagged.body))
