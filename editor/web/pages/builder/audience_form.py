"""The fields for lines about the audience: what a step seems to be, a pretence, and a claim of surprise."""

from dataclasses import replace
from typing import Any

from wtforms import BooleanField, Form, FormField, SelectField, StringField

from editor.editing.point import Point
from editor.editing.worded import cards_from_words, cards_in_words
from editor.english.sentences import sentence
from editor.errors import Unreadable, quoted
from editor.notation import terms, tree
from editor.notation.lines import read_pretence
from editor.web.pages.builder.location_form import LocationForm, labelled

_KINDS = {
    "": "Any surprise",
    "changed": "A card has changed",
    "found": "A lost card is found",
    "travelled": "A card has travelled",
    "turned": "A card has turned over",
    "count": "There are more cards, or fewer",
    "twice": "A card is seen twice in a count",
}


def seems_field(step: tree.Step, point: Point) -> Any:
    return StringField(
        "What it seems to be",
        default=_words(step.seems, point) if step.seems else "",
        description="Only if the audience takes it for another step, such as “Turn over the top card”.",
    )


def _words(step: tree.Step, point: Point) -> str:
    return str(sentence(step, point.catalogue, point.home or ""))


def seems_from(text: str, step: tree.Step, point: Point) -> tree.Step | None:
    """From a sentence, or from the notation."""
    from editor.reading.notes import read_sentence

    if not text or (step.seems and text == _words(step.seems, point)):
        return step.seems if text else None
    lines = read_sentence(text, point).lines
    line = lines[0] if len(lines) == 1 else None
    if (
        not (isinstance(line, tree.Step) and point.catalogue.knows(line.action))
        or line.secretly
        or line.seems
    ):
        raise Unreadable(f"{quoted(text)} is not one open step. Word it as a step in the list is worded.")
    return replace(line, note="")


def pretence_fields(line: tree.Pretend) -> dict[str, Any]:
    hint = "From the top, such as: any card, king of hearts face up, AS. They do not know “any card”."
    return {
        "where": FormField(LocationForm, "Which cards"),
        "cards": StringField(
            "What they think is there", default=cards_in_words(line.cards), description=hint
        ),
    }


def pretence_from(where: terms.Location, text: str) -> tree.Pretend:
    return read_pretence(where, cards_from_words(text).lower() or "empty")


def surprise_fields(claim: terms.Surprised) -> dict[str, Any]:
    return {
        "kind": SelectField("Which surprise", choices=labelled(_KINDS), default=claim.kind),
        "negated": BooleanField("Expect that there is none", default=claim.negated),
    }


def surprise_from(form: Form) -> terms.Surprised:
    kind = form["kind"].data
    return terms.Surprised(kind if kind in terms.SURPRISES else "", bool(form["negated"].data))
