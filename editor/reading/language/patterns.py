"""Patterns over words.

A pattern is words, with `|`, `?`, `*`, `+` and `(…)` as usual. N is a number, O an ordinal, C a card and W
any word. `{name …}` captures, `(! …)` must not follow, `(= …)` must, and `$` is the end.

Compiling them all would take longer than reading a page, so each alternative waits for a word that may
start it.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

_PIECE = re.compile(r"\{\w+|\([!=]?|[\w#/,:\[\]-]+|\S")
_CLASSES = {"N": r"\d+", "O": r"#\d+", "C": r"<\w+>", "W": r"[^ ,:\[\]]+"}
_SIGNS = {"(": "(?:", "(!": "(?!", "(=": "(?=", "}": ")"} | {sign: sign for sign in ")|?*+$"}
_ANY = "W"


@lru_cache(maxsize=1 << 15)
def candidates(pattern: str, word: str) -> tuple[re.Pattern[str], ...]:
    """The alternatives of a pattern that may match from this word on, in order."""
    kind = "N" if word.isdigit() else {"#": "O", "<": "C"}.get(word[:1], word)
    wanted = {word, kind, _ANY}
    return tuple(_compiled(pieces) for pieces, firsts in _alternatives(pattern) if wanted & firsts)


@cache
def _alternatives(pattern: str) -> list[tuple[tuple[str, ...], set[str]]]:
    pieces, start = _PIECE.findall(pattern), 0
    found = []
    for end, firsts, may_be_empty in _branches(pieces, 0):
        found.append((tuple(pieces[start:end]), {_ANY} if may_be_empty else firsts))
        start = end + 1
    return found


def _branches(pieces: list[str], at: int) -> Iterator[tuple[int, set[str], bool]]:
    """For each branch of a group: where it ends, the words that may start it, and whether it needs none."""
    firsts, is_open = set[str](), True
    while at < len(pieces) and (piece := pieces[at]) not in ")}":
        if piece == "|":
            yield at, firsts, is_open
            firsts, is_open, at = set(), True, at + 1
            continue
        starts, is_optional = {piece}, piece in "$+"
        if piece[0] in "({":
            inner = list(_branches(pieces, at + 1))
            at, starts = inner[-1][0], set() if piece == "(!" else set().union(*(each[1] for each in inner))
            is_optional = piece == "(!" or any(each[2] for each in inner)
        at += 1
        while at < len(pieces) and pieces[at] in "?*":
            at, is_optional = at + 1, True
        if is_open:
            firsts |= starts
            is_open = is_optional
    yield at, firsts, is_open


@cache
def _compiled(pieces: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("".join(map(_expression, pieces)))


def _expression(piece: str) -> str:
    if piece[0] == "{":
        return f"(?P<{piece[1:]}>"
    return _SIGNS.get(piece) or f"(?:{_CLASSES.get(piece) or re.escape(piece)} )"
