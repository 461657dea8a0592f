"""The cards and positions on each line of a list, read in one language, and the order that they make."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from editor import limits
from editor.errors import Unreadable, quoted
from editor.notation.terms import Written
from editor.reading.lists.spellings import SUITLESS, Language, simplified, token_pattern
from editor.reading.lists.tables import Cells

_ASIDE = re.compile(r"(?:^| )(?:#(?! ?\d)|//).*|\((?!face|f[ud]\b)[^\W\d]{3}[^()]{0,80}\)")
_LABEL = re.compile(r"^\W*(?:(?:row|line) \d+|(?:cards |positions )?\d+ ?(?:-|to|\.\.) ?\d+) ?[:)]")
_FILLERS = {"and", "then", "et", "puis", "und", "y", "is", "at", "card", "position", "pos", "no", "nr"}
TOO_MANY = f"A list may have at most {limits.CARDS:,} cards."
_LONG_LIST = 10
_MOST_NAMED = 6


@dataclass(slots=True)
class ListLine:
    """One line. `spelt` is each card as it was written, and `words` are those that were not understood."""

    row: Cells
    cards: list[Written] = field(default_factory=list)
    spelt: list[str] = field(default_factory=list)
    suits: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    opens_with_words: bool = False

    def fault(self, message: str) -> Unreadable:
        return Unreadable(f"Line {self.row.number}: {message}" if self.row.number else message)


def read_entry(row: Cells, language: Language, suit_first: bool) -> ListLine:
    entry = ListLine(row)
    for token in token_pattern(language, suit_first).finditer(_bare(row.text)):
        if token["number"]:
            entry.numbers.append(int(token["number"]))
        elif not token["word"]:
            rank, suit = token["rank"], token["suit"]
            front = (
                language.ranks[rank.lstrip("0")] + language.suits[suit]
                if rank
                else SUITLESS[token["suitless"]]
            )
            entry.cards.append(Written(front, up=bool(token["up"])))
            entry.spelt.append(token[0])
            if len(entry.cards) > limits.CARDS:
                raise Unreadable(TOO_MANY)
            entry.suits += [suit] if suit else []
        elif token["word"] not in _FILLERS:
            entry.words.append(token["word"])
            entry.opens_with_words |= not entry.cards
    return entry


@lru_cache(maxsize=128)
def _bare(text: str) -> str:
    # A number that is followed by a bracket or by a stop and a space counts the lines: it is no card's value.
    return re.sub(r"^(\W*\d+)\. ", r"\1) ", _LABEL.sub("", _ASIDE.sub("", simplified(text))))


def without_remarks(entries: list[ListLine]) -> list[ListLine]:
    """A long numbered list may have headings among its cards, and words after each, such as its images.

    Its positions still show whether a card has been lost.
    """
    numbered = [e for e in entries if len(e.cards) == len(e.numbers) == 1 and not e.opens_with_words]
    if len(numbered) < max(_LONG_LIST, len(entries) * 0.8):
        return entries
    for entry in numbered:
        entry.words.clear()
    return [entry for entry in entries[:-1] if entry.cards or not entry.opens_with_words] + entries[-1:]


def in_order(entries: Sequence[ListLine]) -> list[Written]:
    """By their positions where they have any, and otherwise as they were written."""
    cards = [card for entry in entries for card in entry.cards]
    numbers = [number for entry in entries for number in entry.numbers]
    if not numbers or (set(numbers) == {1} and len(numbers) == len(entries) > 2):  # as Markdown allows
        return cards
    if _counts_rows(entries):
        return cards
    if len(numbers) != len(cards) or all(entry.cards for entry in entries):
        for entry in entries:
            if len(entry.numbers) != len(entry.cards):
                lacks = "a position" if len(entry.numbers) < len(entry.cards) else "a card"
                raise entry.fault(f"{quoted(entry.row.text.strip())} lacks {lacks}.")
    _check_positions(numbers)
    return [card for _, card in sorted(zip(numbers, cards, strict=True), key=lambda pair: pair[0])]


def _counts_rows(entries: Sequence[ListLine]) -> bool:
    """Whether each line has several cards, and its own number or that of its first card."""
    if any(len(entry.numbers) != 1 for entry in entries) or any(
        len(e.cards) < 2 for e in entries[:-1] or entries
    ):
        return False
    firsts = [1]
    for entry in entries[:-1]:
        firsts.append(firsts[-1] + len(entry.cards))
    return len(entries) > 1 and [e.numbers[0] for e in entries] in (firsts, list(range(1, len(entries) + 1)))


def _check_positions(numbers: Sequence[int]) -> None:
    times = Counter(numbers)
    first = 0 if 0 in times else 1
    last = max((number for number in times if number < first + 2 * len(numbers) + 52), default=0)
    missing = [n for n in range(first, max(last + 1, first + len(numbers))) if n not in times]
    repeated = sorted(number for number in times if times[number] > 1)
    faults = [
        f"{_positions(found)} {what}"
        for found, what in ((repeated, "given more than once"), (missing, "missing"))
        if found
    ]
    if faults:
        raise Unreadable(f"In this list, {', and '.join(faults)}.")


def _positions(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return f"position {numbers[0]} is"
    if len(numbers) > _MOST_NAMED:
        return f"positions {', '.join(map(str, numbers[:_MOST_NAMED]))} and others are"
    return f"positions {', '.join(map(str, numbers[:-1]))} and {numbers[-1]} are"
