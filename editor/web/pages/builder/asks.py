"""What a draft can ask for, as static/js/draft sends it. A new kind of ask is one more function here."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import partial

from werkzeug.datastructures import MultiDict

from editor.editing.defaults import new_lines, new_step
from editor.editing.draft import Ask, Met, Refusal, in_place_of
from editor.editing.gestures.setting_up import laid_out
from editor.editing.gestures.writing import with_gesture
from editor.editing.piles import LaidCards, LaidPile, with_piles
from editor.editing.point import Point
from editor.editing.pointing import pointed_at_card, pointed_at_place, waits_for_a_card
from editor.errors import SleightlineError, Unreadable
from editor.library.copies import with_own_move
from editor.library.stacks import cards_called
from editor.notation import tree
from editor.notation.cardlists import is_card_list
from editor.notation.edit import Path, splice, statement_at, with_header
from editor.notation.script import with_script_of, with_time_of
from editor.reading.lists import in_notation
from editor.web.current import current_library
from editor.web.pages.builder.details_form import DETAILS
from editor.web.pages.builder.gestures import read_gesture, shown_frame
from editor.web.pages.builder.line_forms import LineForm
from editor.web.pages.builder.sent import Sent
from editor.web.pages.builder.sentences import reworded

Answered = Mapping[str, str]


def read_ask(ask: Sent, answers: Answered) -> Ask:
    kind, line = ask.text("kind"), ask.get("at", int, 0)
    meet = (_OF_A_LINE if line else _OF_THE_PREAMBLE).get(kind)
    if meet is None:
        raise Unreadable("The builder has no such edit.")
    return Ask(line, partial(meet, ask, answers), typed=kind not in ("action", "line", "point", "gesture"))


def _action(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    name, stand_in = ask.text("action"), statement_at(method, path)
    method = with_own_move(current_library().store, method, name)
    point = Point.at(splice(method, path, 1), path, answers)
    step = new_step(point.catalogue.find(name), point)
    return Met(in_place_of(method, path, with_time_of(step, stand_in)))


def _line(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    without = splice(method, path, 1)
    try:
        return Met(in_place_of(method, path, *new_lines(ask.text("line"), Point.at(without, path, answers))))
    except SleightlineError as error:
        return _withdrawn(method, path, error)


def _form(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    fields = MultiDict([(field.text("name"), field.text("value")) for field in ask.each("fields")])
    if "sentence" in fields:
        return reworded(method, path, fields["sentence"], answers)
    for name in [name for name in fields if re.fullmatch(r"clauses-[0-9]+-cards", name)]:
        fields[name] = cards_called(current_library().store, fields[name])
    form = LineForm(statement_at(method, path), Point.at(method, path, answers), fields)
    return Met(in_place_of(method, path, form.line()), form.faults)


def _point(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    step, point = statement_at(method, path), Point.at(method, path, answers)
    if not isinstance(step, tree.Step):
        raise Unreadable("Only an action has a location. Select one first.")
    parameter, extend = ask.text("parameter", ""), ask.get("extend", bool, False)
    if place := ask.text("place", ""):
        step = pointed_at_place(step, point, place, parameter, extend)
    elif not ask.get("if_wanted", bool, False) or waits_for_a_card(step, point.catalogue):
        step = pointed_at_card(step, point, ask.get("card", int), parameter, extend)
    return Met(in_place_of(method, path, step))


def _gesture(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    try:
        gesture = read_gesture(ask)
        if gesture.action:
            method = with_own_move(current_library().store, method, gesture.action)
        return with_gesture(method, path, gesture, answers, shown_frame(ask))
    except SleightlineError as error:
        return _withdrawn(method, path, error)


def _withdrawn(method: tree.Method, path: Path, error: SleightlineError) -> Met:
    """The stand-in says nothing, so only what the magician put with it stays."""
    stand_in = statement_at(method, path)
    is_scripted = bool(stand_in.say or stand_in.pictures)
    keeper = with_script_of(tree.Step(tree.TALK) if is_scripted else tree.Note(), stand_in)
    kept = [keeper] if is_scripted or stand_in.note else []
    inside = [line for block in tree.blocks_of(stand_in) for line in block]
    return Met(splice(method, path, 1, *kept, *inside), [Refusal(error.message)])


def _laying(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    return Met(laid_out(method, read_gesture(ask), ask.text("added", "")))


def _header(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    if ask.text("key") not in DETAILS:
        raise Unreadable("A method has no such detail.")
    return Met(with_header(method, ask.text("key"), ask.text("text")))


def _cards(text: str) -> str:
    return in_notation(text if is_card_list(text) else cards_called(current_library().store, text))


def _starts(ask: Sent, answers: Answered, method: tree.Method, path: Path) -> Met:
    def laid(pile: Sent) -> LaidPile:
        items = [
            LaidCards(
                item.text("text"), item.get("new", bool, False), item.get("turned", bool, False), _cards
            )
            for item in pile.each("items")
        ]
        return LaidPile(pile.text("place"), pile.text("was", ""), items, pile.text("kind", ""))

    return with_piles(method, [laid(pile) for pile in ask.each("piles")])


_Meet = Callable[[Sent, Answered, tree.Method, Path], Met]
_OF_A_LINE: dict[str, _Meet] = {
    "action": _action,
    "line": _line,
    "form": _form,
    "point": _point,
    "gesture": _gesture,
}
_OF_THE_PREAMBLE: dict[str, _Meet] = {"header": _header, "starts": _starts, "laying": _laying}
