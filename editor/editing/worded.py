"""Text for a magician to change in a form, in a book's words."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from editor.catalogue import Catalogue
from editor.editing.definitions import read_move, write_move
from editor.english.sentences import read_line, sentence
from editor.english.takes import parameter_in, parameter_words, read_parameter_words
from editor.english.words import cards_words, read_cards_words
from editor.notation import parse, terms, tree
from editor.notation.walking import Node, rewrite
from editor.notation.write import write_line

_CARDS, _PACKET = terms.Named("cards"), terms.Named("packet")
# Its indentation, what makes it the other way of an `if`, the line itself, and its note.
_LINE = re.compile(r"(\s*)((?:else|otherwise)\b,? ?)?([^#]*?)(\s*#.*|\s*)", re.IGNORECASE)


def cards_in_words(cards: terms.CardList) -> str:
    words, written = cards_words(cards), terms.write_cards(cards)
    return words if cards_from_words(words) == written else written


def cards_from_words(text: str) -> str:
    """In the notation. Text that is no list of cards is left for whatever reads it next."""
    cards = read_cards_words(text.lower()) if " " in text.strip() else None
    return terms.write_cards(cards) if cards else text


def steps_in_words(definition: tree.Define, catalogue: Catalogue) -> str:
    """What a move takes, and its lines."""
    return "\n".join(words for words, _ in _worded(definition, catalogue))


def steps_from_words(text: str, catalogue: Catalogue, was: tree.Define | None = None) -> str:
    """In the notation, line for line. One that is worded as it `was` is exactly as it was."""
    same = {words.strip(): line.strip() for words, line in _worded(was, catalogue)} if was else {}
    focus = _focus_of(was) if was else _PACKET
    return "\n".join(
        _parts(line)[0] + same[line.strip()] if line.strip() in same else _from_words(line, catalogue, focus)
        for line in text.splitlines()
    )


def seeming_in_words(text: str, catalogue: Catalogue) -> str:
    """A move's `seems` lines. One stays as it is unless its words read back as the same."""

    def worded(line: str) -> str:
        match parse(line, lenient=True).body:
            case [tree.Step() as step] if catalogue.knows(step.action):
                words = str(sentence(_renamed(step, _CARDS, _PACKET), catalogue))
                return words if steps_from_words(words, catalogue) == line else line
        return line

    return "\n".join(map(worded, text.splitlines()))


def _worded(definition: tree.Define, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """Each line in words and in the notation. No two that differ are worded alike."""
    text = write_move(replace(definition, headers=()))
    focus = _focus_of(definition)
    statements = {line.line: line for line in tree.walk(_renamed(read_move(text), _CARDS, focus).body)}
    meanings: dict[str, str] = {}
    for number, line in enumerate(textwrap.dedent(text.partition("\n")[2]).splitlines(), 2):
        indent, otherwise, code, note = _parts(line)
        words = str(sentence(statements[number], catalogue)) if code and number in statements else code
        if number not in statements and (parameter := parameter_in(code)):
            words = parameter_words(_renamed(parameter, _CARDS, focus))
        words += ":" * (code.endswith(":") and not words.endswith(":"))
        if otherwise:
            words = "Otherwise:" if code == ":" else f"Otherwise, {words[:1].lower()}{words[1:]}"
        is_clear = meanings.setdefault((words + note).strip(), line.strip()) == line.strip()
        yield indent + words + note if is_clear else line, line


def _focus_of(definition: tree.Define) -> terms.Named:
    """What to call the cards that a move is done to. "The top card of the cards" is no English."""
    return _CARDS if re.search(r"\bpacket\b", write_move(replace(definition, headers=()))) else _PACKET


def _renamed(node: Node, old: terms.Named, new: terms.Named) -> Node:
    return rewrite(node, lambda _, part: new if part == old else part)


def _from_words(line: str, catalogue: Catalogue, focus: terms.Named) -> str:
    indent, otherwise, code, note = _parts(line)
    is_notation = catalogue.knows(code) or re.search(r"[\[=]|^say:", code)
    if not is_notation and (read := read_parameter_words(code) or read_line(code, catalogue)):
        code = write_line(_renamed(read, focus, _CARDS))
    if otherwise:
        code = "else:" if code in ("", ":") else f"else {code}"
    return indent + code + note


def _parts(line: str) -> tuple[str, ...]:
    found = _LINE.fullmatch(line)
    assert found
    return found.groups("")
