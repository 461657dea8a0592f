"""The names that a method gives, gathered before its lines are read, since they win over other readings."""

import re
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from functools import lru_cache

from editor.errors import Unreadable
from editor.names import name_key
from editor.notation import terms, tree
from editor.notation.brackets import fit, split
from editor.notation.cardlists import read_card
from editor.notation.lines import REMEMBERED, arguments_in, read_choice, seeming_in
from editor.notation.locations import MANY, STRUCTURED, numbered, points_into
from editor.notation.phrases import Phrases
from editor.notation.words import FOCUS_NAMES, KINDS, read_name
from editor.table.table import HANDLING_MARKS

_NAMING = re.compile(r"(choose|let|takes) (\w+)")


def phrases_for(lines: Iterable[str], parameters: frozenset[str] = frozenset()) -> Phrases:
    """The reader for these plain, lower-case lines. `parameters` are those of an effect."""
    lines = list(lines)
    kinds = frozenset(_kinds(lines))
    parameters |= {name for _, name, _ in kinds if name}
    reader = Phrases(kinds=kinds)
    given = [names_given(line, reader) for line in lines]
    names = HANDLING_MARKS.union(parameters, *(sure for sure, _ in given))
    sent_to: set[str] = set().union(*(places for _, places in given))
    if "x" in sent_to and any(re.match(r"start\b.*:.*\bx\b", line) for line in lines):
        sent_to.remove("x")
    known = names | sent_to
    names |= {name for name in sent_to if " " not in name or not points_into(name, known)}
    choices = frozenset(_choices(lines, Phrases(names)))
    return Phrases(names | {name for name, _ in choices}, parameters | FOCUS_NAMES, choices, kinds)


def _kinds(lines: list[str]) -> Iterator[tuple[str, str, str]]:
    action = ""
    for line in lines:
        if line.startswith("define "):
            yield (action := name_key(line[7:])), "", ""
        elif line.startswith("takes ") and (found := re.match(r"takes ([^:]+): ?(\w*)(.*)", line)):
            yield action, found[1].strip(), "word" if found[3].startswith(" or ") else found[2]


def _choices(lines: list[str], phrases: Phrases) -> set[tuple[str, str]]:
    """Each choice among words with each of its options. An empty option is a number, or is not known yet."""
    picks = []
    numbers = set()
    for line in lines:
        if found := _NAMING.match(line):
            with suppress(Unreadable):
                if found[1] == "choose" and isinstance(pick := read_choice(line[7:], phrases), tree.Pick):
                    picks.append(pick)
                else:
                    numbers.add(found[2])
    variables = numbers | {pick.name for pick in picks}
    choices = set()
    for pick in picks:
        words = [
            str(one) if isinstance(one, terms.Name) and one.name not in variables else ""
            for one in pick.options
        ]
        choices |= {
            (pick.name, word) for word in (*words, *KINDS.get(pick.kind, ()), *[""] * (pick.name in numbers))
        }
    return choices


@lru_cache(maxsize=REMEMBERED)
def names_given(text: str, reader: Phrases) -> tuple[Set[str], Set[str]]:
    """The places and marks that a line names outright, and the destinations that may be new places."""
    names: set[str] = set()
    places: set[str] = set()
    with suppress(Unreadable):
        if parts := fit(r"start ([^:(]+)[^:]*:.*", text):
            names.add(read_name(parts[0]))
        elif parts := fit(r"takes [^:]+: ?places? ?= ?\[(_*)\].*", text):
            places.update(place for place in _new_places(parts[0]) if re.match("(row|column) ", place))
        elif parts := seeming_in(text, reader):
            for sure, sent_to in (names_given(part, reader) for part in parts):
                names |= sure
                places |= sent_to
        elif "=" in text and not text.startswith("takes "):
            head, pairs = arguments_in(text)
            action = re.sub(r"^secretly | ?\[.*| ?\( ?[0-9]+ ?as ?[0-9]+ ?\)", "", head)
            for key, value in pairs:
                kind, value = reader.kind_of(action, key), re.sub(r" ?@[ 0-9:]+$", "", value)
                if kind == "mark":
                    names.add(read_name(value.strip("[]")))
                elif kind in ("place", "places"):
                    places.update(_new_places(value.removeprefix("[").removesuffix("]")))
    return names, places


def _new_places(text: str) -> Iterator[str]:
    for item in split(text, "[,;]"):
        if many := MANY.fullmatch(item):
            yield from numbered(many)
        elif not STRUCTURED.match(item) and (item == "x" or not read_card(item)):
            yield read_name(item)
