"""Patterns of words with slots in them, and a phrase book that both writes and reads by them.

In a pattern, `{field:kind}` is a slot, `{field=word}` says nothing but holds only when the field is that
word, and `[…]` is said only when there is something for each slot in it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from typing import Any, NamedTuple


class Blank(NamedTuple):
    field: str
    kind: str = ""
    word: str = ""


class Optional(NamedTuple):
    parts: Pattern


Pattern = tuple[str | Blank | Optional, ...]
Filling = dict[str, Any]
# What a slot's words may stand for: nothing, if they are not words of its kind.
SlotReader = Callable[[Blank, str], tuple[Any, ...]]

_EDGE = re.compile(r"(?=[ ,]|'s\b)|$")


@cache
def pattern(text: str) -> Pattern:
    parts: list[str | Blank | Optional] = []
    for found in re.finditer(r"\[(.*?)\]|\{([\w ]*)(?::([\w ]+)|=([\w ]+))?\}|[^\[{]+", text):
        if found[1]:
            parts.append(Optional(pattern(found[1])))
        else:
            parts.append(found[0] if found[2] is None else Blank(found[2], found[3] or "", found[4] or ""))
    return tuple(parts)


def fillings(parts: Pattern, text: str, read: SlotReader) -> Iterator[Filling]:
    """Each way in which lower-case `text` fits a pattern."""
    if not parts:
        if not text:
            yield {}
        return
    part, rest = parts[0], parts[1:]
    if isinstance(part, str):
        if text.startswith(part.lower()):
            yield from fillings(rest, text[len(part) :], read)
    elif isinstance(part, Optional):
        yield from fillings(part.parts + rest, text, read)
        yield from fillings(rest, text, read)
    else:
        for end in _ends(part, rest, text):
            for value in read(part, text[:end]):
                for others in fillings(rest, text[end:], read):
                    if part.field not in others:
                        yield {part.field: value} | others


def _ends(slot: Blank, rest: Pattern, text: str) -> list[int]:
    if slot.word:
        return [0]
    if not rest:
        return [len(text)]
    if isinstance(rest[0], str):
        return [found.start() for found in re.finditer(re.escape(rest[0].lower()), text)]
    return [found.start() for found in _EDGE.finditer(text)]


@dataclass(frozen=True)
class Rule:
    """Words for a term. `term` is its class, or the very value; the slot `{:kind}` holds the whole term."""

    term: Any
    words: str
    fixed: Mapping[str, Any] = field(default_factory=dict)
    when: Callable[[Any], object] | None = None

    def covers(self, value: Any) -> bool:
        if not isinstance(self.term, type):
            return bool(value == self.term)
        return (
            isinstance(value, self.term)
            and all(getattr(value, name) == wanted for name, wanted in self.fixed.items())
            and (not self.when or bool(self.when(value)))
        )

    def build(self, filling: Filling) -> Any:
        if not isinstance(self.term, type):
            return self.term
        if "" in filling:
            return filling[""]
        known = {each.name for each in fields(self.term)}
        return self.term(
            **{name: value for name, value in {**filling, **self.fixed}.items() if name in known}
        )


class Leaf(NamedTuple):
    """Words that no pattern can give. `write` is None for a value that is not of its kind."""

    write: Callable[[Any], str | None]
    read: Callable[[str], Any]


class PhraseBook:
    """For each kind of phrase, its rules. The first that can say a value does, and only those words read."""

    def __init__(self) -> None:
        self._kinds: dict[str, list[Rule | Leaf]] = {}
        self.write = lru_cache(maxsize=8192, typed=True)(self._write)
        self.read = lru_cache(maxsize=32768)(self._read)

    def learn(self, kinds: Mapping[str, list[Rule | Leaf]]) -> None:
        self._kinds.update(kinds)

    def _write(self, kind: str, value: Any) -> str | None:
        for rule in self._kinds[kind]:
            if isinstance(rule, Leaf):
                if (words := rule.write(value)) is not None:
                    return words
            elif rule.covers(value):
                said = [
                    self.write(part.kind, getattr(value, part.field) if part.field else value)
                    if isinstance(part, Blank)
                    else str(part)
                    for part in pattern(rule.words)
                ]
                if None not in said:
                    return "".join(map(str, said))
        return None

    def _read(self, kind: str, text: str) -> tuple[Any, ...]:
        for rule in self._kinds[kind]:
            for value in self._candidates(rule, text):
                if (words := self.write(kind, value)) is not None and words.lower() == text:
                    return (value,)
        return ()

    def _candidates(self, rule: Rule | Leaf, text: str) -> Iterator[Any]:
        if isinstance(rule, Rule):
            found = fillings(pattern(rule.words), text, lambda slot, words: self.read(slot.kind, words))
            yield from filter(rule.covers, map(rule.build, found))
        elif text and (value := rule.read(text)) is not None:
            yield value
