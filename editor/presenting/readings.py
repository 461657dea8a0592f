"""A page of notes as it is shown for checking: each sentence beside its steps."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from editor.catalogue import Catalogue, load_catalogue
from editor.english.sentences import cards_words, home_of, sentence
from editor.english.takes import parameter_in, parameter_words
from editor.notation import parse, tree
from editor.notation.write import write_time
from editor.presenting.rows import Row, rows_of
from editor.reading.page import pieces
from editor.simulator import Performance

if TYPE_CHECKING:
    from editor.reading.notes import Notes, Passage


@dataclass(frozen=True, slots=True)
class ShownPassage:
    """`frame` shows the table after the passage. `start` is the set-up, beside the last words about it."""

    passage: Passage
    rows: tuple[Row, ...]
    readings: tuple[str, ...]
    frame: int
    span: range
    start: str = ""

    @property
    def words(self) -> str:
        """The sentence without its number or bullet."""
        return ". ".join(piece.words for piece in pieces(self.passage.text))


def in_words(lines: tree.Block, catalogue: Catalogue, home: str) -> str:
    """Some steps on one line: "Repeat twice: do an Elmsley Count"."""
    said = []
    for line in lines:
        inside = [in_words(block, catalogue, home) for block in tree.blocks_of(line) if block]
        words = str(sentence(line, catalogue, home))
        said.append(f"{words.rstrip(':')}: {'. Otherwise: '.join(inside)}" if inside else words)
    return ". ".join(said)


def line_in_words(text: str) -> str:
    """One line of a method's text, out of its place. What cannot be read so is given as it is."""
    key, _, seeming = text.strip().partition(": ")
    if key == "seems":
        return f"Seems: {line_in_words(seeming)}"
    if parameter := parameter_in(text):
        return parameter_words(parameter) + f" ({parameter.note})" * bool(parameter.note)
    method = parse(text.strip(), lenient=True)
    match *method.preamble, *method.body:
        case [tree.Header(key, words) as line]:
            said = f"{key.capitalize()}: {words}"
        case [tree.Start(place, cards) as line]:
            said = f"Start the {place} with {cards_words(cards) or 'no cards'}"
        case [tree.Note(note=note)]:
            return f"Note: {note}"
        case [tree.Define(name)]:
            return f"Own move: {name}"
        case [tree.Garbled()] if text.strip().startswith("else"):
            condition = text.strip().removeprefix("else").strip()
            return "Otherwise" if condition == ":" else f"Otherwise: {line_in_words(condition)}"
        case [line] if isinstance(line, tree.Statement) and not isinstance(line, tree.Garbled):
            said = str(sentence(line, load_catalogue()))
            if isinstance(line, tree.Step) and line.time is not None:
                said += f", at {write_time(line.time)}"
        case _:
            return text.strip()
    return f"{said} ({line.note})" if line.note else said


def start_in_words(method: tree.Method) -> str:
    return "; ".join(f"The {start.place}: {cards_words(start.cards)}" for start in method.starts)


def side_by_side(notes: Notes, performance: Performance) -> list[ShownPassage]:
    method = notes.method
    catalogue = load_catalogue().including(method.definitions)
    rows = rows_of(method.body, catalogue, performance)
    setting_up = [at for at, passage in enumerate(notes.passages) if passage.kind == "set-up"]
    return [
        ShownPassage(
            passage,
            tuple(replace(rows[index], note="") for index in span) if passage.kind == "steps" else (),
            tuple(in_words(reading, catalogue, home_of(method)) for reading in passage.readings),
            sum(step.path[0] < span.stop for step in performance.steps),
            span,
            start_in_words(method) if [at] == setting_up[-1:] else "",
        )
        for at, (passage, span) in enumerate(zip(notes.passages, notes.spans, strict=True))
    ]
