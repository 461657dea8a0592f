"""The form for one line of a method. A step's is made from its catalogue entry."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, FieldList, Form, FormField, SelectField, StringField

from editor.editing.draft import Refusal
from editor.editing.point import Point
from editor.english.sentences import location_words, number_words
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.notation.lines import read_action_name, read_gap, read_statement
from editor.notation.text import plain
from editor.notation.words import read_name, read_variable
from editor.reading.page import pieces
from editor.web.pages.builder import audience_form
from editor.web.pages.builder.choice_form import WHEN, choice_fields, choice_from
from editor.web.pages.builder.condition_form import ClauseForm, clauses_of, condition_from
from editor.web.pages.builder.location_form import LocationForm, labelled

Read = TypeVar("Read")
PARAMETER = "with_"
_LOCATED = ("place", "places", "cards")
_MOST_CLAUSES = 40
_NUMBERS = {"list": "known-numbers"}


class LineForm:
    """`form` shows the line, or what was `submitted` for it; `line()` is the line that the form now says.

    A field that cannot be read keeps what it had, and is named in `faults`. The page itself keeps the note.
    """

    def __init__(
        self, original: tree.Statement, point: Point, submitted: MultiDict[str, str] | None = None
    ) -> None:
        self.original, self.point = original, point
        self.when = WHEN if isinstance(original, tree.Choose | tree.Pick) else {}
        self.faults: list[Refusal] = []
        self.action = point.catalogue.knows(original.action) if isinstance(original, tree.Step) else None
        self.parameters = self.action.parameters if self.action else ()
        fields = self._fields() | {"note": StringField("Note", default=original.note)}
        self.form: Form = type("Fields", (Form,), fields)(submitted)
        self._offer(fill=submitted is None)

    def _fields(self) -> dict[str, Any]:
        line = self.original
        match line:
            case tree.Step():
                return self._step_fields(line)
            case tree.Choose() | tree.Pick():
                return choice_fields(line, self.point)
            case tree.Let(name, value):
                hint = "A number, a choice, or a sum such as n / 10 + n mod 10."
                return {
                    "name": StringField("What to call the number", default=name),
                    "value": StringField(
                        "Its value", default=str(value), description=hint, render_kw=_NUMBERS
                    ),
                }
            case tree.Repeat(times):
                hint = "Leave it empty for as often as the spectator likes."
                return {
                    "times": StringField(
                        "How many times", default=str(times or ""), description=hint, render_kw=_NUMBERS
                    )
                }
            case tree.Garbled(text) if text.startswith(tree.UNSURE_SIGN):
                words = ". ".join(piece.words for piece in pieces(text.removeprefix(tree.UNSURE_SIGN)))
                hint = "Your own words are kept as the note."
                when_done = {"data-when-done": True}
                return {
                    "sentence": StringField(
                        "In other words", default=words, description=hint, render_kw=when_done
                    )
                }
            case tree.Garbled(text):
                return {"text": StringField("The line, in the notation", default=text)}
            case tree.Gap(most):
                hint = "The steps and claims after the gap say what must come of it."
                return {
                    "most": StringField(
                        "At most this many actions", default=str(most), description=hint, render_kw=_NUMBERS
                    )
                }
            case tree.Pretend():
                return audience_form.pretence_fields(line)
            case tree.Expect(terms.Surprised() as claim):
                return audience_form.surprise_fields(claim)
            case tree.Note():
                return {}
        entries = len(clauses_of(_condition(line))) + 1
        clauses = FieldList(
            FormField(ClauseForm), "Condition", min_entries=entries, max_entries=entries + _MOST_CLAUSES
        )
        fields: dict[str, Any] = {"clauses": clauses}
        if isinstance(line, tree.If):
            fields["otherwise"] = BooleanField(
                "Do other steps when it is not so", default=line.otherwise is not None
            )
        if isinstance(line, tree.Expect):
            fields["believed"] = BooleanField(
                "Only in the audience's belief", default=isinstance(line.claim, terms.Believed)
            )
        if isinstance(line, tree.Require):
            fields["reason"] = StringField("What to say when it is not so", default=line.reason)
        return fields

    def _step_fields(self, step: tree.Step) -> dict[str, Any]:
        given = dict(step.arguments)
        fields: dict[str, Any] = {} if self.action else {"action": StringField("Action", default=step.action)}
        fields["location"] = FormField(LocationForm, "On which cards")
        for parameter in self.parameters:
            label, value = parameter.note or parameter.name.capitalize(), str(given.get(parameter.name, ""))
            field: Any
            if parameter.kind in _LOCATED:
                field = FormField(LocationForm, label)
            elif parameter.kind == "word":
                usual = str(parameter.defaults[0]) if parameter.defaults else ""
                words = dict.fromkeys(filter(None, (*parameter.words, value)))
                labels = {"" if word == usual and value != word else word: word for word in words}
                choices = labelled(labels if usual in words else {"": "as usual"} | labels)
                field = SelectField(label, choices=choices, default=value)
            else:
                known = "known-marks" if parameter.kind == "mark" else "known-numbers"
                field = StringField(
                    label, default=value, render_kw={"list": known, "placeholder": _usual(parameter)}
                )
            fields[PARAMETER + parameter.name] = field
        if step.secretly or not (self.action and self.action.is_sleight):
            fields["secretly"] = BooleanField("Done unseen by the audience", default=step.secretly)
        return fields | {"seems": audience_form.seems_field(step, self.point)}

    def _offer(self, fill: bool) -> None:
        line, point = self.original, self.point
        if isinstance(line, tree.Step):
            given = dict(line.arguments)
            picks = self.action and self.action.picks
            usual = f"{'The usual card of' if picks else 'All of'} the {point.home or 'first pile'}"
            located = [("location", line.location, "cards", usual)]
            for parameter in self.parameters:
                if parameter.kind in _LOCATED:
                    value = given.get(parameter.name)
                    location = terms.Named(value.name) if isinstance(value, terms.Name) else value
                    located.append((
                        PARAMETER + parameter.name,
                        location if isinstance(location, terms.Location) else None,
                        parameter.kind,
                        _usual(parameter).capitalize() or "Not set",
                    ))  # fmt: skip
            for name, location, kind, default in located:
                self._located(name).offer(point, location, kind, default)
                if fill:
                    self._located(name).fill(location, point.phrases)
        elif isinstance(line, tree.Pretend):
            self._located("where").offer(point, line.where)
            if fill:
                self._located("where").fill(line.where, point.phrases)
        elif "clauses" in self.form:
            clauses = clauses_of(_condition(line))
            for index, form in enumerate(self._clauses()):
                form.offer(point, clauses[index] if index < len(clauses) else None, fill)

    def _located(self, name: str) -> LocationForm:
        field = self.form[name]
        assert isinstance(field, FormField) and isinstance(field.form, LocationForm)
        return field.form

    def _clauses(self) -> list[ClauseForm]:
        field = self.form["clauses"]
        assert isinstance(field, FieldList)
        return [entry.form for entry in field]

    def _refuse(self, name: str, message: str) -> None:
        self.faults.append(Refusal(f"{self.form[name].label.text}: {message}", name))

    def _read(self, name: str, read: Callable[[str], Read], kept: Read) -> Read:
        typed = self.form[name].data
        try:
            return read(plain(typed) if isinstance(typed, str) else "")
        except SleightlineError as error:
            self._refuse(name, error.message)
            return kept

    def _number(self, text: str) -> terms.Expression:
        return self.point.phrases.number(text.lower())

    def _location(self, name: str, kept: Read) -> terms.Location | Read | None:
        try:
            return self._located(name).location(self.point.phrases)
        except SleightlineError as error:
            self._refuse(name, error.message)
            return kept

    def line(self) -> tree.Statement:
        line, phrases = self.original, self.point.phrases
        match line:
            case tree.Step():
                return self._step(line)
            case tree.Choose() | tree.Pick():
                return choice_from(line, self.form, self._read, phrases)
            case tree.Let(name, value):
                return tree.Let(
                    self._read("name", read_variable, name),
                    self._read("value", lambda text: phrases.amount(text.lower()), value),
                )
            case tree.Repeat(times):
                return replace(line, times=self._read("times", self._times, times))
            case tree.Garbled(text):
                # It stays text, with its block, and is read again with the rest of the method.
                return replace(line, text=self._read("text", self._readable, text))
            case tree.Gap():
                return self._read("most", lambda text: read_gap(plain(text).lower()), line)
            case tree.Pretend(kept):
                where = self._location("where", kept) or kept
                return self._read(
                    "cards", partial(audience_form.pretence_from, where), replace(line, where=where)
                )
            case tree.Expect(terms.Surprised()):
                return tree.Expect(audience_form.surprise_from(self.form))
            case tree.Note():
                return line
        condition = self._read(
            "clauses", lambda _: condition_from(self._clauses(), phrases), _condition(line)
        )
        if isinstance(line, tree.Expect):
            return tree.Expect(terms.Believed(condition) if self.form["believed"].data else condition)
        if isinstance(line, tree.Require):
            reason = self._read("reason", lambda text: plain(text.replace("#", " ")), line.reason)
            return tree.Require(condition, reason)
        if isinstance(line, tree.If):
            if line.otherwise and not self.form["otherwise"].data:
                self._refuse("otherwise", "Move or delete those other steps first.")
            otherwise = line.otherwise or (() if self.form["otherwise"].data else None)
            return replace(line, condition=condition, otherwise=otherwise)
        return replace(line, condition=condition)

    def _times(self, text: str) -> terms.Expression | None:
        return None if text.lower() in ("", "any") else self._number(text)

    def _readable(self, text: str) -> str:
        read_statement(text, self.point.phrases)
        return text

    def _step(self, step: tree.Step) -> tree.Step:
        arguments = [] if self.action else list(step.arguments)
        for parameter in self.parameters:
            name, kept = PARAMETER + parameter.name, dict(step.arguments).get(parameter.name)
            if parameter.kind in _LOCATED:
                value = self._location(name, kept)
            else:
                value = self._read(name, partial(self._argument, parameter), kept)
            if value is not None:
                arguments.append((parameter.name, value))
        location = self._location("location", step.location)
        seems = self._read("seems", lambda text: audience_form.seems_from(text, step, self.point), step.seems)
        return replace(
            step,
            action=step.action if self.action else self._read("action", read_action_name, step.action),
            location=location,
            arguments=tuple(arguments),
            secretly=not seems and "secretly" in self.form and bool(self.form["secretly"].data),
            seems=seems,
        )

    def _argument(self, parameter: tree.Parameter, typed: str) -> terms.Value | None:
        text = typed.lower()
        if not text:
            return None
        if parameter.kind == "mark":
            return terms.Name(read_name(text.strip("[]")))
        # A word to spell needs no quotes here, unless it is also the name of a number.
        is_word = text.replace(" ", "").isalpha() and text not in self.point.numbers
        if parameter.is_spelled and is_word:
            return terms.Spelling(text)
        return self.point.phrases.value(text)


def _condition(line: tree.Statement) -> terms.Condition:
    assert isinstance(line, tree.Expect | tree.Require | tree.If | tree.RepeatUntil)
    condition = line.claim if isinstance(line, tree.Expect) else line.condition
    return condition.condition if isinstance(condition, terms.Believed) else condition


def _usual(parameter: tree.Parameter) -> str:
    """Its default, in words."""
    words = []
    for default in parameter.defaults:
        if isinstance(default, tree.Free):
            words.append("a free choice")
            break
        if isinstance(default, terms.Location):
            words.append(location_words(default))
        else:
            words.append(
                "as usual" if isinstance(default, terms.Arithmetic | terms.Measure) else number_words(default)
            )
    return ", or else ".join(dict.fromkeys(words)) or ("none" if parameter.optional else "")
