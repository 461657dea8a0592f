"""Telling what a plain text file holds: a method in the notation, a list of cards, or a magician's notes."""

import re
from collections.abc import Sequence

from editor import limits
from editor.catalogue import load_catalogue
from editor.errors import Unreadable, quoted
from editor.notation import parse, tree, write
from editor.notation.parse import garbled_lines
from editor.notation.terms import Written
from editor.reading.lists import KeptList, kept_list
from editor.reading.notes import Notes, is_notation, read_notes
from editor.simulator.orders import DECK, by_name

_START = re.compile(r"(?im)^[ \t]*start\b[^:\n]*:")
_OF_PROSE = re.compile(r"\b(?:it|them|then|onto)\b")
_REMARK = re.compile(r"[#:].*")
_MOST_IN_REMARKS = 10
_NUMBERED = re.compile(r"(?m)^[ \t]*[0-9]+[.)]")


def read_list_file(text: str) -> tree.Method:
    if kept := kept_list(text):
        return _deck(kept)
    raise Unreadable("No list of cards was found in this file.")


def read_plain_file(text: str) -> tree.Method:
    """Notes are taken only if every sentence is understood."""
    found = read_plain(text)
    if not isinstance(found, Notes):
        return found or parse(text)
    for passage in found.unsure:
        line = len(f"{text[: passage.start]}.".splitlines())
        raise Unreadable(f"Unsure of {quoted(passage.text)}: {passage.why}", line)
    return parse(write(found.method))


def read_plain(text: str, definitions: Sequence[tree.Define] = ()) -> tree.Method | Notes | None:
    """A method that starts from a list, or the reading of notes. None if the text is in the notation."""
    if _is_prose(text):
        return read_notes(text, definitions=definitions)
    method = parse(text, lenient=True)
    if not _START.search(text):
        knows = load_catalogue().including(method.definitions).knows
        is_whole = not garbled_lines(method) and all(knows(step.action) for step in method.steps)
        if is_whole and (method.steps or any(isinstance(line, tree.Header) for line in method.preamble)):
            return None
        try:
            kept = kept_list(text)
        except Unreadable:
            if is_whole and _NUMBERED.search(text):
                raise
            if is_whole or (is_notation(text, method) and any(knows(step.action) for step in method.steps)):
                return None
            # Terse notes may be mostly cards too.
            notes = read_notes(text, definitions=definitions) if len(text) <= limits.NOTES_LENGTH else None
            if notes and notes.method.steps:
                return notes
            raise
        if kept and not (is_whole and [start.cards for start in method.starts] == [kept.cards]):
            return _deck(kept)
    if is_notation(text, method):
        return None
    notes = read_notes(text, definitions=definitions)
    # Under a start line, words that do nothing are more likely a slip than patter.
    return None if not notes.method.steps and _START.search(text) and method.starts else notes


def _is_prose(text: str) -> bool:
    """Whether it is plainly neither a method nor a list, which saves trying it as each."""
    bare = _REMARK.sub("", text)
    return len(_OF_PROSE.findall(bare)) > _MOST_IN_REMARKS and not (
        _START.search(text) or "[" in bare or "=" in bare
    )


def _deck(kept: KeptList) -> tree.Method:
    title = [tree.Header("title", kept.title)] if kept.title else []
    named = tuple(card for card in kept.cards if isinstance(card, Written))
    start = tree.Start(DECK, by_name(named) if named == kept.cards else kept.cards)
    return tree.Method((*title, *(tree.Header("notes", remark) for remark in kept.remarks), start))
