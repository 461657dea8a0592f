"""Reading a list in each language and each way round, and taking the one reading that fits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from editor import limits
from editor.errors import Unreadable, quoted, suggestion
from editor.notation.cardlists import is_card_list, read_cards
from editor.notation.terms import CardList, NamedStack, Pack, Unnamed, Written, write_cards
from editor.reading.lists.entries import TOO_MANY, ListLine, in_order, read_entry, without_remarks
from editor.reading.lists.headings import FOOTER, is_bottom_up, tidied
from editor.reading.lists.spellings import ENGLISH, LANGUAGES, Language, simplified
from editor.reading.lists.tables import Cells, names_columns, rows_of
from editor.table.cards import RANK_WORDS, side_name
from editor.table.stacks import PACKS

_ENGLISH_PROSE = re.compile(r"\b(?:the|it|them|and|then|to)\b")
_MOST_IN_A_HEADING = 20
_HEADING_LINES = 8
_A_PACK = 20
_LINE_END = "↵"  # in a field of one line
_ROOM_FOR_A_CARD = 120  # characters


class KeptList(NamedTuple):
    """`cards` are from the top down. `remarks` are the other lines, of which the first may be a `title`."""

    cards: CardList
    title: str
    remarks: tuple[str, ...]


def in_notation(text: str) -> str:
    """A list, as the notation would have it. Any other text is given back as it is."""
    text = text.replace(_LINE_END, "\n")
    if is_card_list(text) and not _has_a_title(text):
        return text
    return write_cards(kept.cards) if (kept := kept_list(text)) else text


def wish_in_notation(text: str) -> str:
    """The same, where an order may also be given in part: "AS 2S at 5, 10"."""
    from editor.simulator.find.target import says_where  # `read` has no other use for the search

    text = text.replace(_LINE_END, "\n")
    return text if says_where(text) else in_notation(text)


def _has_a_title(text: str) -> bool:
    """Whether the first line only names the cards that follow: "Mnemonica", "Four aces"."""
    first, _, others = text.strip().replace("\r", "\n").partition("\n")
    if not is_card_list(first) or not is_card_list(others):
        return False
    named, cards = read_cards(first), read_cards(others)
    fronts = [card.front for card in cards if isinstance(card, Written)]
    match named:
        case [NamedStack() | Pack()]:
            return len(cards) == len(fronts) >= _A_PACK
        case [Unnamed(count=count, like=like)] if not first.lower().startswith("any"):
            return count == len(cards) == len(fronts) and (not like or all(map(like.fits, fronts)))
    return False


def kept_list(text: str) -> KeptList | None:
    """None if the text is mostly something other than cards. A list with a slip in it is refused."""
    if len(text) > limits.CARDS * _ROOM_FOR_A_CARD or len(re.findall(r"\w+", text)) > limits.CARDS * 10:
        return None
    above, rows = rows_of(text.lstrip("\ufeff"))
    if _has_a_title(text):
        above, rows = [rows[0].text], rows[1:]
    if len(rows) > 2 * limits.CARDS:
        raise Unreadable(TOO_MANY)
    is_prose = len(_ENGLISH_PROSE.findall(text)) > _MOST_IN_A_HEADING
    if is_prose and not any(_read(above, rows, ENGLISH, way).is_a_list for way in (False, True)):
        return None  # without the time that the other languages take
    readings = [_read(above, rows, language, way) for language in LANGUAGES for way in (False, True)]
    most = max(reading.weight for reading in readings)
    best = [reading for reading in readings if reading.weight == most]
    if not best[0].is_a_list:
        return None
    whole, faults = [], []
    for reading in best:
        try:
            whole.append((reading, reading.kept()))
        except Unreadable as fault:
            faults.append(fault)
    if not whole:
        mixed = _mixed(best[0], readings)
        if not mixed and len(rows) == 1 and best[0].language is ENGLISH and not best[0].entries[0].numbers:
            return None  # the notation has the better words for a slip in its own kind of list
        raise mixed or faults[0]
    whole = [pair for pair in whole if pair[0].is_consistent] or whole
    (reading, kept), *others = whole
    if reading.language is not ENGLISH or reading.suit_first:
        for other, its in others:
            if its.cards != kept.cards:
                raise _ambiguous(reading, other)
    return kept


@dataclass(frozen=True, slots=True)
class _Reading:
    language: Language
    suit_first: bool
    heading: list[str]
    entries: list[ListLine]
    footer: list[str]

    @property
    def weight(self) -> tuple[int, int]:
        return sum(len(e.cards) for e in self.entries), -sum(len(e.words) for e in self.entries)

    @property
    def is_a_list(self) -> bool:
        cards, words = self.weight
        return cards > -words and cards >= len(self.heading)

    @property
    def spelt(self) -> list[tuple[str, Written]]:
        return [pair for entry in self.entries for pair in zip(entry.spelt, entry.cards, strict=True)]

    @property
    def is_consistent(self) -> bool:
        """Whether no suit has two letters: beside K for carreau, C is for cœur."""
        letters = {
            (suit, self.language.suits[suit]) for e in self.entries for suit in e.suits if len(suit) < 3
        }
        return len(letters) == len({suit for _, suit in letters})

    def _cards(self) -> CardList:
        body = "\n".join(entry.row.text for entry in self.entries)
        if self.language is ENGLISH and is_card_list(body):
            return read_cards(body)
        for entry in self.entries:
            if entry.words:
                known = [word for word in (*self.language.ranks, *self.language.suits) if len(word) > 2]
                word = next(
                    (word for word in entry.words if word not in (*known, self.language.of)), entry.words[0]
                )
                is_long = len(entry.cards) > 1 or len(entry.row.text) > 60
                wrong = (
                    quoted(word.upper() if len(word) < 4 else word)
                    if is_long
                    else quoted(tidied(entry.row.text))
                )
                raise entry.fault(f"{wrong} is not a card.{'' if word in known else suggestion(word, known)}")
        values = {spelt[:-1]: spelt for spelt, _ in self.spelt}
        may_be_english = self.language is ENGLISH or all(
            re.fullmatch("(?:1?[0-9]|[atjqk])[chsd]", spelt) for spelt, _ in self.spelt
        )
        if may_be_english and re.fullmatch("1[chsd]", values.get("1", "")) and "13" not in values:
            raise Unreadable(f"{quoted(values['1'].upper())} could be an ace or a ten. Write A or 10.")
        return tuple(in_order(self.entries))

    def _may_lack_its_first(self, cards: CardList) -> bool:
        """Whether what was taken for a title is more likely a card, badly mistyped."""
        is_one_short = any(len(cards) + 1 == len(pack) for pack in PACKS.values())
        line = simplified(self.heading[-1]) if self.heading and is_one_short else ""
        return any(word in line for word in (*self.language.ranks, *self.language.suits) if len(word) > 3)

    def kept(self) -> KeptList:
        cards = self._cards()
        if self._may_lack_its_first(cards):
            raise Unreadable(f"{quoted(self.heading[-1].strip())} is not a card, and the pack is one short.")
        if len(cards) > limits.CARDS:
            raise Unreadable(TOO_MANY)
        ends = (self.entries[0].row.text.lower(), self.entries[-1].row.text.lower())
        is_marked = len(self.entries) > 1 and ("(bottom" in ends[0] or "(top" in ends[1])
        said = [*self.heading, *(line for line in self.footer if len(line.split()) > 2)]
        if is_bottom_up(said) or (is_marked and not self.entries[0].numbers[:1] > [1]):
            if not all(isinstance(card, Written) for card in cards):
                raise Unreadable("A list that is counted from the bottom must name each card.")
            cards = cards[::-1]
        # Once the cards are turned about, a remark on their direction would mislead.
        remarks = [tidied(line) for line in (*self.heading, *self.footer) if not is_bottom_up([line])]
        remarks = [line for line in remarks if line and not names_columns(line)]
        title = remarks.pop(0) if remarks and self.heading and remarks[0] == tidied(self.heading[0]) else ""
        return KeptList(cards, title, tuple(remarks))


def _read(above: Sequence[str], rows: Sequence[Cells], language: Language, suit_first: bool) -> _Reading:
    entries = [read_entry(row, language, suit_first) for row in rows]
    heading, footer = list(above), list[str]()
    while entries and not above and len(heading) < _HEADING_LINES and _is_a_heading(entries, language):
        heading.append(entries.pop(0).row.text)
    if entries and entries[0].opens_with_words and ":" in entries[0].row.text:
        label, _, cards = entries[0].row.text.partition(":")
        if not re.search(r"\d\W*$", label):
            heading.append(label)
            entries[0] = read_entry(Cells(entries[0].row.number, cards), language, suit_first)
    while entries and (_is_blank(entries[-1]) or _is_a_footer(entries[-1])):
        footer.insert(0, entries.pop().row.text)
    entries = without_remarks([entry for entry in entries if not _is_blank(entry)])
    return _Reading(language, suit_first, heading, entries, footer)


def _is_blank(entry: ListLine) -> bool:
    return not (entry.cards or entry.numbers or entry.words)


def _is_a_footer(entry: ListLine) -> bool:
    return not entry.cards and bool(FOOTER.match(simplified(entry.row.text)))


def _is_a_heading(entries: Sequence[ListLine], language: Language) -> bool:
    """Whether the first line is. One that is nearly a card is not, or a slip would drop the top card."""
    entry = entries[0]
    if _is_blank(entry):
        return True
    if not entry.words:
        return not entry.cards and 0 < len(entry.numbers) <= 3 and max(entry.numbers) > limits.CARDS
    if not entry.numbers and any(e.numbers[:1] == [1] and e.cards for e in entries[1:_HEADING_LINES]):
        return True  # the list has its first card further down
    if entry.cards:
        return (
            len(entry.cards) == 1
            and len(entry.words) > 1
            and entry.opens_with_words
            and not entry.numbers
            and ":" not in entry.row.text
        )
    words = [word for word in entry.words if word != language.of]
    if len(words) == 1 and len(words[0]) <= 3:
        return words[0] in ("top", "btm", "bas") or bool(re.match(r"sep=", entry.row.text))
    is_plural = any(word.removesuffix("s") in RANK_WORDS and word.endswith("s") for word in words)
    return len(words) > 2 or is_plural or not all(_is_near(word, language) for word in words)


def _is_near(word: str, language: Language) -> bool:
    """Whether it may be a value or a suit, misspelt."""
    from rapidfuzz import fuzz

    return any(fuzz.ratio(word, known) >= 75 for known in (*language.ranks, *language.suits))


def _ambiguous(one: _Reading, other: _Reading) -> Unreadable:
    pairs = zip(one.spelt, other.spelt, strict=True)
    (spelt, card), (_, other_card) = next(
        (p for p in pairs if p[0][1] != p[1][1]), (one.spelt[0], other.spelt[0])
    )
    first, second = (f" in {reading.language.name}" for reading in (one, other))
    return Unreadable(
        f"{quoted(spelt.upper())} could be the {side_name(card.front)}{first * (first != second)} or the "
        f"{side_name(other_card.front)}{second}. Write the suits in full, or as ♣ ♥ ♠ ♦."
    )


def _mixed(best: _Reading, readings: Sequence[_Reading]) -> Unreadable | None:
    """The fault of a list in which a word is a card only in another language."""
    entry = next((entry for entry in best.entries if entry.words), None)
    for other in readings if entry else ():
        assert entry
        if other.suit_first == best.suit_first and other.language.name != best.language.name:
            found = read_entry(entry.row, other.language, other.suit_first)
            if new := [spelt for spelt in found.spelt if spelt.split()[-1] in entry.words]:
                return entry.fault(
                    f"{quoted(new[0].upper())} is a card in {other.language.name}, but the others are in "
                    f"{best.language.name}, whose letters differ. Write them all in one language."
                )
    return None
