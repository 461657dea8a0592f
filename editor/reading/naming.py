"""What a set-up says of its cards: which is at an end or a position, and which face the other way."""

import re

from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.language.tokens import Words
from editor.reading.listing import (
    KIND,
    KINDS,
    ONWARD,
    RANK,
    SUIT,
    SUIT_WORDS,
    TO,
    is_named,
    names_cards,
    read_card,
    read_kind,
    read_run,
    read_suits,
    read_values,
)
from editor.reading.start import SetUp, fits
from editor.table import cards

_IS = "(is | was | being | be | (should | must | will) be | goes | lies | sits | :)"
_AFTER_AN_ACE = (
    "through",
    "until",
    "till",
    "down",
    "then",
    "being",
    "goes",
    "bottom",
    "face",
    "royal",
    "whole",
    "showing",
)
_ENDS_MEANT = {
    "seen": "face",
    "shown": "face",
    "upper": "top",
    "last": "bottom",
    "held": "bottom",
    "ends": "bottom",
}
_PLACED = (
    "(position | card | number) {number N} (is | : | , | -)? {numbered C} | {bare N} (is | :) {equal C}"
    " (! ,? C) | {ordinal O} (card | 1)? (from top)? (is | was | :)? {ranked C} | {card C} (is | lies"
    " | goes)? ({depth O} (card | 1)? from top (! down) | (at | in) position {position N} (! from (bottom"
    " | face)) | {nth O} (= , | and | $))"
)
_ONE = (
    f"(C | O (! N) | top N? | #1 N | bottom N? | last N? (of which)? | middle | red | black | {KIND}"
    f" | {SUIT} | {RANK})"
)
_WHICH = f"(both | 2 (= {KIND} | red | black))? {_ONE} (card | cards | 1)? (from (top | bottom))?"


def read_cards(words: Words, at: int, known: SetUp) -> int | None:
    """Take in the cards that are named here, and say where that ends."""
    after = words.word(at + 1)
    if (
        words.word(at) == "a"
        and after.isalpha()
        and len(after) > 3
        and not (names_cards(words, at + 1) or after in _AFTER_AN_ACE)
    ):
        return None
    is_a_run = words.match("W (is? (on | at) top | [ top ]) (W | ,)+", at) and words.match(
        f"W (is? (on | at) top | [ top ]) {ONWARD} {TO} ({RANK} | C)", at
    )
    if is_a_run and (stop := read_run(words, at, known)):
        return stop
    readers = (
        _exception,
        _next_positions,
        _in_its_place,
        _placed,
        _first_or_last,
        _end,
        read_run,
        read_values,
        read_kind,
        read_card,
        read_suits,
    )
    return next(filter(None, (read(words, at, known) for read in readers)), None)


def _placed(words: Words, at: int, known: SetUp) -> int | None:
    """ "The third card is the Four of Diamonds"."""
    if not (found := words.match(_PLACED, at)) or words.match("O (card | 1)? :? C ,? C", at):
        return None
    if (
        found.parts.get("bare") == "1"
        and words.tokens[at].raw.isalpha()
        and words.word(at - 1) not in ("", ",", "number")
    ):
        return None  # "The other one is…"
    face = next(part[1:-1] for part in found.parts.values() if part[0] == "<")
    position = next(int(part.lstrip("#")) for part in found.parts.values() if part[0] != "<")
    if position in known.placed:
        raise Unreadable(f"Position {position} is given twice in the set-up.")
    if face in known.placed.values():
        raise Unreadable(f"The {cards.side_name(face)} is named twice in the set-up.")
    faces = [card.front for card in known.listed]
    if face in faces and faces.index(face) != position - 1:
        raise Unreadable(f"The {cards.side_name(face)} is somewhere else in the order given.")
    if known.direction not in ("", "top") and "top" in map(words.word, range(at, found.end)):
        raise Unreadable("It counts from both ends. Give all the cards from the top.")
    known.placed[position] = face
    up = words.match("[ (fu | reversed) ] | fu (= , | and | $)", found.end)
    if face not in faces and not known.stack:
        known.listed.append(terms.Written(face))
    if up:
        known.turned.append((f"<{face}>", True))
    deck = words.match("(of | in) (a | any)? (shuffled | borrowed)? deck", found.end)
    known.is_a_deck |= bool(deck)
    return (up or deck or found).end


def _first_or_last(words: Words, at: int, known: SetUp) -> int | None:
    """ "Starting with the five", "ace last", said of cards that have been named."""
    one = f"C | {RANK} | {SUIT}"
    found = known.has_cards and words.match(
        f"({{from_ start | starts | starting | begin | begins | beginning}} | end | ends | ending"
        f" | finishing)"
        f" (with | at | on) {{card {one}}} (= , | ] | fd | $) | {{which {one}}} {_IS}? ({{first #1 | leading"
        " | comes off #1 | leads | to (start | begin) with?} | last) (card | 1)? (that? (you | i) (would"
        " | will)? (come to"
        " | deal | meet | reach))? (= , | ] | fd | $)",
        at,
    )
    if not found or known.is_from_below or words.match(", C", found.end):
        return None
    word = found.parts.get("card") or found.parts["which"]
    is_first = not found.parts.keys().isdisjoint(("from_", "first"))
    if not is_named(known, word) and not known.kinds:
        if is_first and word[0] == "<":
            raise Unreadable(f"Does the {cards.side_name(word[1:-1])} go on top? List the cards in order.")
        return None
    known.ends.append(("top" if is_first else "bottom", word))
    return found.end


def _next_positions(words: Words, at: int, known: SetUp) -> int | None:
    """ "The 7th to 12th are…", when six have been named."""
    found = words.match("(O | (cards | positions) N) (to | - | through) (O | N) cards? (are | is | :)", at)
    if not found or known.stack or found.numbers[0] != len(known.listed) + 1:
        return None
    known.is_in_turn = True
    return found.end


def _in_its_place(words: Words, at: int, known: SetUp) -> int | None:
    """ "The queen third", if she is."""
    found = words.match(f"{{rank {RANK}}} (is | lies)? {{depth O}} (from top | (= , | ] | $))", at)
    if not found or known.is_from_below or known.pinned:
        return None
    depth = int(found.parts["depth"][1:])
    return (
        found.end
        if any(fits(card, found.parts["rank"]) for card in known.listed[depth - 1 : depth])
        else None
    )


def _exception(words: Words, at: int, known: SetUp) -> int | None:
    """ "With the third card face up", "all but the kings"."""
    is_excepting = words.word(at) in ("except", "but", "apart", "save", "bar", "other")
    is_facing = any(token.word in ("fu", "fd", "reversed") for token in words.tokens[at + 1 : at + 14])
    if not (known.has_cards or known.count or known.up is not None) or not (is_excepting or is_facing):
        return None
    several = f"{{which {_WHICH} ((, | and)+ {_WHICH})*}}"
    is_ = "(is | are | lies | lie | starts | start | being | was | were) secretly?"
    found = words.match(
        f"(except | but | apart from | save | bar | other than) (for | that)? {several} ((,? that (is | are)"
        f" | {is_} | ,)? (turned | lying)? {{facing fu | fd | reversed}})?",
        at,
    ) or words.match(
        f"(with | only)? {{which {_WHICH} (and {_WHICH})*}} ({is_})? (turned | lying)? {{facing fu | fd"
        " | reversed}",
        at,
    )
    if not found:
        return None
    said = found.parts["which"].split()
    is_excepted = words.word(at) != said[0] and words.word(at) not in ("with", "only")
    is_after_a_facing = not {"fu", "fd"}.isdisjoint(map(words.word, range(at - 5, at)))
    is_before_a_facing = words.match("(is | are)? (fu | fd)", found.end)
    if (
        is_excepted and "facing" not in found.parts and not (is_after_a_facing or is_before_a_facing)
    ) or words.match("but #1 C", at):
        raise Unreadable(
            f"It is not clear what {quoted(words.raw(at, found.end))} means here. List the cards."
        )
    if not is_excepted:
        is_new = any(word[0] == "<" and not is_named(known, word) for word in said)
        is_all = said[-1] in KINDS | SUIT_WORDS and all(fits(card, said[-1]) for card in known.listed)
        is_a_count = said[0].isdigit() and not (
            words.is_definite(at) and (len(said) == 1 or said[1] in {*KINDS, "red", "black"})
        )
        is_a_list = words.match("(fu | fd) (, | :)* (C | from)", found.end - 1) and said[0] in (
            "top",
            "bottom",
            "#1",
        )
        is_new |= not known.listed and bool(words.match("C (fu | fd) ,? C (fu | fd)? ,? C", at))
        if is_new or is_all or is_a_count or is_a_list or said[0] == "a" or not known.has_cards:
            return None
    facing = {"fu": True, "fd": False}.get(found.parts.get("facing", ""))
    for phrase in re.split(r" (?:and|,) ", " ".join(said)):
        known.turned += [(which, facing) for which in _meant(phrase.split(), "bottom" in said[-1:])]
    return found.end


def _meant(said: list[str], from_below: bool) -> list[str]:
    said = (
        said[1:]
        if said[0] in ("both", "and") or (said[0] == "2" and said[1:2] not in ([], ["card"]))
        else said
    )
    count = int(said[1]) if said[1:] and said[1].isdigit() else 1
    if said[0] in ("top", "#1", "bottom", "last") and not (said[0] == "#1" and from_below):
        return [f"#{'' if said[0] in ('top', '#1') else '-'}{each + 1}" for each in range(min(count, 53))]
    return [f"#-{said[0][1:]}" if said[0][0] == "#" and from_below else said[0]]


def _end(words: Words, at: int, known: SetUp) -> int | None:
    """ "Ace on top", "the bottom card is the Two of Clubs"."""
    found = words.match(
        f"{{which C | {RANK} | {SUIT} | {KIND}}} ([ | that is | {_IS})? {{facing fu | fd}}? (down"
        " | right | way down | up)? ((on | at | in) {end top | bottom | face"
        " | middle} (! of (! fd? (packet | pile | stack) | deck)) | {bare top | bottom | face"
        " | lowest} (= , | ] | $ | fd | fu | and | all | then | chased | chsd) | {seen showing | visible"
        " | facing you} | (#1 | {last last}) (card | 1)? (from | on | at) {counted top} | (nearest"
        " | closest) to? {near top | bottom | table | floor} | {upper above | upmost} (= , | ] | $ | and)"
        " | {held against | touching} palm | {shown 1} that? you can? see | in? {inner between} (= , | and"
        " | $ | them)) | (1 (that? (you | i) can? see)? (= on top))? (on | at | in)? {first top"
        f" | bottom | face | middle}} (card | 1)? ({_IS} | (you | i) (have | want))? {{card C}} | {{named"
        f" C}} (is | being | as | was) {{that top | bottom | face | middle}} (card | 1)? | {{value {RANK}"
        f" | {SUIT}}} (is | being | as) {{its top | bottom | face}} (card | 1) | {{at top | bottom"
        f" | face}} (card | 1) {_IS} {{rank {RANK}}} (= , | and | ] | $)"
        " | {final C} is {ends last} (card | 1)? (= , | $) | {named C} {that top | bottom} card (= , | $)"
        " | {value ace | king | queen | jack} {its under} (= , | $)",
        at,
    )
    if not found or ("ends" in found.parts and known.is_from_below):
        return None
    parts = found.parts
    word = next(parts[key] for key in ("which", "final", "named", "card", "value", "rank") if key in parts)
    word = "ace" if word == "1" and known.is_a_run else word
    ends = ("end", "bare", "first", "that", "its", "at", "counted", "near")
    end = next((parts[key] for key in ends if key in parts), "middle")
    end = next((meant for key, meant in _ENDS_MEANT.items() if key in parts), end)
    end = "bottom" if end in ("lowest", "table", "floor", "under") else end
    if (
        (end == "middle" and known.place == "middle")
        or words.match(f"{SUIT} on top of {SUIT}", at)
        or (word in KINDS and not any(fits(card, word) for card in known.listed))
    ):
        return None
    is_a_card = word[0] == "<"
    is_of_deck = words.match("of deck", found.end)
    is_counted = word.isdigit() and not known.has_cards and not known.suit
    if (
        (is_of_deck and not (known.stack and is_a_card))
        or is_counted
        or (word == "a" and words.tokens[at].raw == "a" and not known.listed)
    ):
        return None
    if is_a_card and not is_named(known, word):
        if (
            "first" in parts
            and known.listed
            and words.word(found.end - 2) == end
            and words.match("C", found.end)
        ):
            return None
        known.listed.append(terms.Written(word[1:-1]))
        if end != "face" and (end != "top" or known.pinned or len(known.listed) == 1):
            known.pinned.append((end, word[1:-1]))
        elif end == "face" and len(known.listed) == 1:
            known.direction = known.direction or "face"
    if "facing" in parts:
        if parts["facing"] == "fu" and known.up is None:
            raise Unreadable("It is not clear whether all the cards start face up, or only that one.")
        known.turned.append((word, parts["facing"] == "fu"))
    known.ends.append((end, word))
    return words.skip("of (packet | pile | stack | deck | (= fd))", found.end)
