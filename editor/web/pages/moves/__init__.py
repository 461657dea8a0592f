"""A magician's own moves: the pages that list, make, change and delete them."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from editor import limits
from editor.catalogue import Catalogue, load_catalogue
from editor.editing.black_box import black_box_in, read_black_box
from editor.editing.definitions import read_move, write_move
from editor.editing.worded import steps_from_words, steps_in_words
from editor.errors import Unreadable
from editor.library.copies import keep, library_moves
from editor.library.moves import (
    NameTaken,
    delete_move,
    earlier_versions,
    get_move,
    own_moves,
    restore_move,
    save_move,
)
from editor.notation import tree
from editor.presenting.readings import line_in_words
from editor.web.current import current_library
from editor.web.pages.moves import in_builder
from editor.web.pages.moves.form import MoveForm
from editor.web.profile import methods_using, profile_of
from editor.web.refusals import refusal

blueprint = Blueprint("moves", __name__, url_prefix="/moves")
blueprint.register_blueprint(in_builder.blueprint)
blueprint.add_app_template_global(MoveForm, "move_form")
blueprint.add_app_template_global(lambda: limits.BLACK_BOX_CARDS, "most_boxed_cards")


@blueprint.get("")
def index() -> str:
    moves = own_moves(current_library().store)
    catalogue = load_catalogue().including(move.definition for move in moves)
    return render_template("moves/index.html", moves=[(move.id, catalogue.find(move.name)) for move in moves])


@blueprint.get("/new")
def new() -> str:
    return render_template("moves/change.html", form=MoveForm(), box=read_black_box("1 2 3 4", False))


@blueprint.get("/<int:id>")
def show(id: int) -> str:
    move = get_move(current_library().store, id)
    catalogue = _with_own_moves()
    profile = profile_of(catalogue.find(move.name), catalogue)
    earlier = [
        (old, map(line_in_words, write_move(old.definition).splitlines()))
        for old in earlier_versions(current_library().store, id)
    ]
    return render_template(
        "moves/move.html", earlier=earlier, move=move, profile=profile, using=methods_using(move.name)
    )


@blueprint.get("/<int:id>/change")
def change(id: int) -> str:
    move = get_move(current_library().store, id)
    steps = steps_in_words(move.definition, _with_own_moves())
    form, box = MoveForm.of(move.definition), black_box_in(move.definition)
    return render_template("moves/change.html", move=move, form=form, box=box, steps=steps)


@blueprint.post("")
@blueprint.post("/<int:id>")
def save(id: int | None = None) -> dict[str, Any]:
    form = request.form
    move = MoveForm(form).move()
    if "ending" in form:
        move = replace(move, body=read_black_box(form["ending"], "exact" in form).steps())
    else:
        was = None if id is None else get_move(current_library().store, id).definition
        written = _read_steps(steps_from_words(form.get("steps", ""), _with_own_moves(), was))
        move = replace(move, parameters=written.parameters, body=written.body)
    if id is None:
        saved = keep(current_library().store, move, tree.Method(), overwrite="overwrite" in form)
    else:
        saved = save_move(current_library().store, move, id)
    return {"name": saved.name, "url": url_for(".show", id=saved.id)}


def _with_own_moves() -> Catalogue:
    return load_catalogue().including(library_moves(current_library().store).values())


def _read_steps(text: str) -> tree.Define:
    try:
        return read_move("define Move:\n" + "\n".join(f"    {line}" for line in text.splitlines()))
    except Unreadable as error:
        raise Unreadable(error.message, error.line and error.line - 1) from None


@blueprint.post("/<int:id>/versions/<int:number>/restore")
def restore(id: int, number: int) -> ResponseReturnValue:
    move = restore_move(current_library().store, id, number)
    flash(f"{move.name} is as it was. The version that it replaces is kept below.", "success")
    return redirect(url_for(".show", id=id), 303)


@blueprint.post("/<int:id>/delete")
def delete(id: int) -> ResponseReturnValue:
    store = current_library().store
    name = get_move(store, id).name
    delete_move(store, id)
    flash(f"{name} is deleted. Methods that use it keep their own copy.", "success")
    return redirect(url_for(".index"), 303)


@blueprint.errorhandler(NameTaken)
def _refuse_name(error: NameTaken) -> Response:
    return refusal(422, error.message, taken=True)
