"""Patterns over words.

A pattern is words, with `|`, `?`, `*`, `+` and `(…)` as usual. N is a number, O an ordinal, C a card and W
any word. `{name …}` captures, `(! …)` must not follow, `(= …)` must, and `$` is the end.

Compiling them all would take longer than reading a page, so each alternative waits for a word that may
start it, in a sentence that has the other words that it needs.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import pairwise

_PIECE = re.compile(r"\{\w+|\([!=]?|[\w#/,:\[\]-]+|\S")
_PLAIN_OPENING = re.compile(r" *(?:([\w#]+)(?= |$)|\((\w[\w ]*(?:\| \w[\w ]*)*)\)(?![?*]))")
_NESTING = re.compile(r"[(){}|]")
_CLASSES = {"N": r"\d+", "O": r"#\d+", "C": r"<\w+>", "W": r"[^ ,:\[\]]+"}
_SIGNS = {"(": "(?:", "(!": "(?!", "(=": "(?=", "}": ")"} | {sign: sign for sign in ")|?*+$"}
_ANY = "W"


class Alternative:
    """It starts with one of `firsts`, and takes a word from each of `needs`.

    `opening` holds all of `firsts` and maybe more, and is known at a glance.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        plain = _PLAIN_OPENING.match(text)
        self.opening = (plain[1] or plain[2]).split() if plain else [_ANY]
        self.firsts: set[str] = set()
        self.needs: list[set[str]] = []

    def may_start_with(self, kinds: set[str]) -> bool:
        if not self.firsts:
            _, firsts, self.needs = next(_branches(_PIECE.findall(self._text), 0))
            self.firsts = firsts if self.needs else {_ANY}
        return not kinds.isdisjoint(self.firsts)

    @cached_property
    def expression(self) -> re.Pattern[str]:
        pieces = [*_PIECE.findall(self._text), ""]
        return re.compile("".join(_expression(*pair) for pair in pairwise(pieces)))


def kinds_of(words: Iterable[str]) -> set[str]:
    """All that a pattern may call these words."""
    kinds = {_ANY}
    for word in words:
        kinds |= {word, "N" if word.isdigit() else {"#": "O", "<": "C"}.get(word[:1], word)}
    return kinds


@lru_cache(maxsize=1 << 15)
def candidates(pattern: str, word: str) -> list[Alternative]:
    """The alternatives of a pattern that may match from this word on, in order."""
    wanted = _kinds_of_one(word)
    openings, every = _alternatives(pattern)
    if wanted.isdisjoint(openings):
        return []
    return [each for each in every if not wanted.isdisjoint(each.opening) and each.may_start_with(wanted)]


@lru_cache(maxsize=1024)
def _kinds_of_one(word: str) -> set[str]:
    return kinds_of([word])


@cache
def _alternatives(pattern: str) -> tuple[set[str], list[Alternative]]:
    """With all their openings."""
    found, start, depth = [], 0, 0
    for sign in _NESTING.finditer(f"{pattern}|"):
        if sign[0] != "|":
            depth += 1 if sign[0] in "({" else -1
        elif not depth:
            found.append(Alternative(pattern[start : sign.start()]))
            start = sign.end()
    return {word for each in found for word in each.opening}, found


def _branches(pieces: list[str], at: int) -> Iterator[tuple[int, set[str], list[set[str]]]]:
    """For each branch of a group: where it ends, the words that may start it, and those that it needs."""
    firsts, needs, size = set[str](), list[set[str]](), len(pieces)
    while at < size and (piece := pieces[at]) not in ")}":
        if piece == "|":
            yield at, firsts, needs
            firsts, needs, at = set(), [], at + 1
            continue
        starts, is_optional = {piece}, piece in "$+"
        if piece[0] in "({":
            ends, inner, needed = zip(*_branches(pieces, at + 1), strict=True)
            at, starts = ends[-1], set() if piece == "(!" else set().union(*inner)
            is_optional = piece == "(!" or not all(needed)
        at += 1
        while at < size and pieces[at] in "?*":
            at, is_optional = at + 1, True
        if not needs:
            firsts |= starts
        if not is_optional:
            needs.append(starts)
    yield at, firsts, needs


def _expression(piece: str, following: str) -> str:
    if piece[0] == "{":
        return f"(?P<{piece[1:]}>"
    if piece in _SIGNS:
        return _SIGNS[piece]
    word = _CLASSES.get(piece) or re.escape(piece)
    return f"(?:{word} )" if following in ("?", "*", "+") else f"{word} "
