"""What the builder's own-move tools ask for. They answer with text, and the page saves it as any edit."""

from typing import Any

from flask import Blueprint, request

from editor.catalogue.action import ROOT, SLEIGHT, STRAIGHT
from editor.catalogue.catalogue import name_key
from editor.editing.definitions import by_name
from editor.editing.from_steps import Excerpt
from editor.errors import Unreadable
from editor.library.copies import keep, outdated, updated
from editor.notation import parse, tree, write
from editor.notation.edit import read_path
from editor.web.current import current_library
from editor.web.forms import requested_answers
from editor.web.pages.moves.form import MoveForm

blueprint = Blueprint("in_builder", __name__)


def _method() -> tree.Method:
    return parse(request.form.get("text", ""), lenient=True)


def _selection() -> Excerpt:
    answers = requested_answers()
    return Excerpt(_method(), [read_path(path) for path in request.form.getlist("path")], answers)


@blueprint.post("/selection")
def selection() -> dict[str, Any]:
    """What the selected steps would make: above all, the parameters on offer."""
    chosen = _selection()
    actions = [chosen.catalogue.knows(step.action) for step in chosen.steps]
    secret = any(step.secretly for step in chosen.steps) or any(a and a.is_sleight for a in actions)
    return {
        "lines": len(list(tree.walk(chosen.body))),
        "pile": chosen.pile,
        "parent": chosen.catalogue[SLEIGHT if secret else STRAIGHT if all(actions) else ROOT].name,
        "holds_claims": chosen.holds_claims,
        "offers": [
            {"about": offer.about, "name": offer.parameter.name, "needed": offer.needed}
            for offer in chosen.offers
        ],
    }


@blueprint.post("/from-steps")
def from_steps() -> dict[str, Any]:
    chosen, form = _selection(), request.form
    offers = range(len(chosen.offers))
    parameters = {index: form[f"takes-{index}"] for index in offers if f"takes-{index}" in form}
    move = chosen.as_move(MoveForm(form).move(), parameters)
    saved = keep(current_library().store, move, chosen.method, overwrite="overwrite" in form)
    method = None
    # Other steps may use an older definition by this name, which only an explicit update may change.
    held = by_name(chosen.method.definitions).get(name_key(saved.name), saved.definition)
    if "replace" in form and held == saved.definition:
        method = chosen.replaced(
            updated(current_library().store, chosen.method, saved.name), saved.definition, parameters
        )
    return {"name": saved.name, "text": method and write(method)}


@blueprint.post("/from-method")
def from_method() -> dict[str, Any]:
    method = _method()
    move = by_name(method.definitions).get(name_key(request.form.get("name", "")))
    if not move:
        raise Unreadable("The method no longer defines that move.")
    return {"name": keep(current_library().store, move, method).name}


@blueprint.post("/outdated")
def list_outdated() -> dict[str, Any]:
    return {"names": outdated(current_library().store, _method())}


@blueprint.post("/update")
def update() -> dict[str, Any]:
    return {"text": write(updated(current_library().store, _method(), request.form.get("name", "")))}
