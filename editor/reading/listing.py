"""Cards that a set-up names in order: one by one, by their values, as a run or as a kind."""

import re
from itertools import takewhile

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.language.things import RANK_NOUNS
from editor.reading.language.tokens import RANKS, SUITS, Fit, Words
from editor.reading.start import SetUp, fits
from editor.table import cards

_SUIT_ORDERS = {"chased": "CHSD", "chsd": "CHSD", "shocked": "SHCD", "shcd": "SHCD"}
SUIT_WORDS = SUITS | {"diam": "D", "diams": "D", "dia": "D", "hrts": "H", "spds": "S", "clbs": "C"}
KINDS = {word: rank for word, rank in RANK_NOUNS.items() if word.endswith("s")}
RANK = "(a | j | q | k | ace | jack | queen | king | N)"
SUIT = f"({' | '.join(word for word in SUIT_WORDS if word.isalpha())})"
KIND = f"({' | '.join(KINDS)})"
TO = "(- | (up | down | through | on)? (to (and including)? | through | until | till))"
# What may stand between the ends of a run, as in "ace, two, three and on up to king".
ONWARD = (
    "({via ((, | then)* (2 | 3 | 4 | 8 | 9 | 10 | jack | queen | j | q))+} (= (, | and)* (through | up"
    " | down | so | to | on (up | down | to) | going | etc)))? ,* (etc ,*)? ((and then? they?)? (going"
    " | running | counting | count | go | run | so on | all way) ((up | down) in order)? ,* | and (= up"
    " | down | on))?"
)


def names_cards(words: Words, at: int) -> bool:
    word = words.word(at)
    return word[:1] == "<" or word in RANK_NOUNS or word in SUIT_WORDS or word in _SUIT_ORDERS


def is_named(known: SetUp, which: str) -> bool:
    is_of_a_kind = which[1:2] in known.kinds and not known.listed
    return bool(known.stack or is_of_a_kind or any(fits(card, which) for card in known.listed))


def _add(known: SetUp, faces: list[str]) -> None:
    """Cards that are all named again, as in "the red aces, AH and AD: AD AH", are now given in order."""
    named = {card.front for card in known.listed}
    if known.stack is None and named and named <= set(faces) and len(faces) > 1:
        known.listed, known.is_a_run, known.pinned = [], False, []
    elif twice := [face for face in faces if face in named and face != "Joker"]:
        raise Unreadable(f"The {cards.side_name(twice[0])} is named twice in the set-up.")
    known.listed += map(terms.Written, faces)


def read_run(words: Words, at: int, known: SetUp) -> int | None:
    """ "Ace to five of hearts", "A-5 clubs and diamonds"."""
    said = (token.word for token in words.tokens[at:] if token.word not in (",", "and", "-"))
    if len(list(takewhile(RANKS.__contains__, said))) > len(cards.RANKS):
        raise Unreadable("A suit has only thirteen cards. Give each card's suit.")
    found = words.match(
        f"({{before {SUIT}}} (, | : | [)? (running | in order | in sequence)?)? from? {{low {RANK}"
        f" | C}} {{first [ top ] | is? (on | at) top}}? {ONWARD} {TO} {{high {RANK}"
        f" | C}} (! - ({RANK} | C)) ((, | [ | ])? (of | in | all | all of)? {{after {SUIT} | c | h | s"
        f" | d}} (! on top (! of {RANK} {TO}) | at top | (, | :)? {RANK} {TO} W (! of | {SUIT})))?",
        at,
    )
    found = found or _arrowed(words, at)
    if not found or words.word(at - 1) == "-":
        return None
    parts = found.parts
    if "first" in parts and known.listed and is_named(known, parts["low"]):
        known.ends += [("top", parts["low"]), ("bottom", parts["high"])]
        return found.end
    ends = [parts["low"], parts["high"]]
    ranks = [end[1] if end[0] == "<" else "A" if end == "1" else RANKS.get(end, "") for end in ends]
    suits = {end[2] for end in ends if end[0] == "<"} | {SUIT_WORDS.get(parts.get("before", ""), "")} - {""}
    stop = found.end
    if "after" in parts and (after := SUIT_WORDS.get(parts["after"], parts["after"].upper())):
        if suits and after not in suits:
            stop = next(each for each in range(stop - 1, at, -1) if words.word(each) == parts["high"]) + 1
        else:
            suits = {after}
    suits = suits or set(known.suit)
    if not all(ranks) or "<Joker>" in ends or len(suits) > 1:
        return None
    low, high = (cards.RANKS.index(rank) for rank in ranks)
    way = {"up", "down"} & set(map(words.word, range(at, stop)))
    if ranks == ["9", "A"] and not (way or known.count or known.listed):
        raise Unreadable("Does it run from the nine up to the ace, or down?")
    if ranks[1] == "A" and ranks[0] in "T9J" and "down" not in way and known.count != low + 1:
        order = (cards.RANKS + "A")[low:]
    elif ranks[0] == "A" and ranks[1] != "K" and "down" in way and high >= 8:
        order = "A" + cards.RANKS[high:][::-1]
    else:
        order = cards.RANKS[low : high + 1] if low <= high else cards.RANKS[high : low + 1][::-1]
    via = "".join(RANKS.get(word, "") for word in parts.get("via", "").split())
    is_implied = not {"etc", "so"}.isdisjoint(map(words.word, range(at, stop)))
    before = known.listed[-1].front[0] if is_implied and known.listed and not known.is_a_run else ""
    if not order[1:].startswith(via) or (before and abs(cards.RANKS.find(before) - low) != 1):
        return None
    if not suits:
        faces = [card.front for card in known.listed]
        is_said_again = [face[0] for face in faces] == list(order) or (known.stack and len(order) == 13)
        return stop if is_said_again else None
    known.is_in_turn |= bool(known.listed)
    suit = suits.pop()
    _add(known, [rank + suit for rank in order])
    known.is_a_run = True
    if "first" in parts and (end := words.match("(on | at) bottom | [ bottom ]", stop)):
        stop = end.end
    while more := words.match(
        f",? (and | then | followed by) (same (cards | run | {len(order)})?)? (of | in)? {{suit {SUIT}}}"
        " (same | likewise)? (= , | $ | fd | then | and)",
        stop,
    ):
        _add(known, [rank + SUIT_WORDS[more.parts["suit"]] for rank in order])
        stop = more.end
    return stop


def _arrowed(words: Words, at: int) -> Fit | None:
    """ "K→A clubs"."""
    found = words.match(f"{{low {RANK}}} then {{high {RANK}}} of? {{after {SUIT}}}", at)
    if not found and words.word(at - 1) != "then":
        found = words.match("{low C} then {high C} (! then C)", at)
    return found if found and words.tokens[at + 1].raw in ("→", "->") else None


def read_values(words: Words, at: int, known: SetUp) -> int | None:
    """ "The ace, two and three of clubs", or values alone when the suit or the cards are known."""
    if found := words.match(f"(red | black)? {{rank {RANK}}} [ of? {{suit {SUIT}}} ]", at):
        rank = RANKS.get(found.parts["rank"])
        if rank and (
            (known.listed and not known.is_a_run)
            or {"red", "black", "a"} & {words.word(at), words.word(at - 1)}
            or len(found.parts["rank"]) > 2
        ):
            _add(known, [rank + SUIT_WORDS[found.parts["suit"]]])
            return found.end
    found = words.match(
        f"{{ranks ({RANK} (, | and | - | then)*)+}} ({{last C}} | ([ | ])? (of | all | all of"
        f" | in)? {{suit {SUIT}}} (! on))?",
        at,
    )
    if not found:
        return None
    said = [word for word in found.parts["ranks"].split() if word not in (",", "and", "-", "then")]
    ranks = [RANKS.get(word, "") for word in said]
    last = found.parts.get("last", "")[1:-1]
    is_spoken = " of " in words.tokens[found.end - 1].raw.lower() or "-" in found.parts["ranks"]
    is_spoken |= len(said) > 1 and words.tokens[found.end - 1].raw[-1:] in tuple("♣♥♠♦") and not known.listed
    is_an_article = words.tokens[at].raw == "a" and (len(said) == 1 or said[1] not in ("2", "k"))
    is_an_article |= words.tokens[at].raw == "A" and said[1:2] != ["2"] and _is_spelt_out(words, at + 1)
    if not all(ranks) or is_an_article or last == "Joker" or words.word(at - 1) in ("red", "black", "any"):
        return None
    if (
        last
        and is_spoken
        and (len(said) > 1 or not said[0].isdigit() or words.word(at + 1) != "," or words.is_definite(at))
    ):
        _add(known, [*(rank + last[1] for rank in ranks), last])
        return found.end
    if last:
        return None
    if (
        "suit" in found.parts
        and len(ranks) == 1
        and said[0].isdigit()
        and known.listed
        and words.word(at - 1) == ","
    ):
        _add(known, [ranks[0] + SUIT_WORDS[found.parts["suit"]]])
        return found.end
    if "suit" in found.parts and len(ranks) > 1:
        _add(known, [rank + SUIT_WORDS[found.parts["suit"]] for rank in ranks])
        return found.end
    by_rank = {card.front[0]: card.front for card in known.listed}
    if "suit" in found.parts or len(ranks) < 2:
        return None
    if len(by_rank) == len(known.listed) and sorted(by_rank) == sorted(ranks):
        _add(known, [by_rank[rank] for rank in ranks])
    elif known.suit and (len(ranks) > 2 or words.word(at - 1) == ":"):
        _add(known, [rank + known.suit for rank in ranks])
    else:
        return None
    return found.end


def _is_spelt_out(words: Words, at: int) -> bool:
    return at < len(words) and bool(re.match(r"(?!and|then)[a-z]{3}", words.tokens[at].raw.lower()))


def read_card(words: Words, at: int, known: SetUp) -> int | None:
    found = words.match(
        "C ([ {marked fu | fd | reversed} ] | {bare fu | fd | reversed} (= (, | and | then)* (fu | fd)? C))?",
        at,
    )
    if not found:
        return None
    face = words.word(at)[1:-1]
    named = {card.front for card in known.listed}
    opens_a_list = not words.match("C", at - 1) and not (at > 1 and words.match("C (, | and | then)", at - 2))
    if opens_a_list and named:
        stop = words.skip("(C | , | and | then | - | on top | fu | [ W ])+", at)
        again = [word[1:-1] for word in map(words.word, range(at, stop)) if word[0] == "<"]
        if again == [face] and face in named - {"Joker"}:
            return None if found.parts or words.match("C (fu | reversed)", at) else found.end
        if named <= set(again) and named != {"Joker"}:
            known.listed, known.is_a_run, known.pinned = [], False, []
    facing = found.parts.get("marked") or found.parts.get("bare")
    is_last = (
        not facing
        and words.word(at + 1) == "fu"
        and (
            words.tokens[at + 1].raw == "^" or (bool(known.turned) and known.up is None) or known.up is False
        )
    )
    goes_on = words.match("(, | and | then)* C", found.end)
    is_a_line = named and at == 0 and found.end == len(words)
    is_settled = goes_on or known.turned or known.up is not None or words.match("W* ,? W* fd", found.end)
    if "marked" in found.parts and facing != "fd" and not (is_settled or is_a_line):
        raise Unreadable("It is not clear whether all the cards start face up, or only the last.")
    if (
        face == "Joker"
        and known.kinds
        and not known.listed
        and not known.suits
        and words.word(at - 1) in ("and", "a")
    ):
        known.count = known.count or 5
        return found.end
    if facing == "fd" and "bare" in found.parts and opens_a_list and not known.listed and known.up is None:
        known.up = False
    _add(known, [face])
    if facing or is_last:
        known.turned.append((f"<{face}>", None if facing == "reversed" else facing != "fd"))
    return found.end + is_last


def read_kind(words: Words, at: int, known: SetUp) -> int | None:
    """ "The four kings", "the jacks of clubs and spades"."""
    if found := words.match(
        f"(N | both)? (red | black)? {{kind {KIND}}} of {{suits ({SUIT} (, | and | then)*)+}}", at
    ):
        suits = [SUIT_WORDS[word] for word in found.parts["suits"].split() if word in SUIT_WORDS]
        _add(known, [KINDS[found.parts["kind"]] + suit for suit in suits])
        known.kinds.setdefault(KINDS[found.parts["kind"]], 0)
        return found.end
    if found := words.match("(all? 4)? {kind C} (! ,? C)", at):
        raw = words.tokens[found.end - 1].raw
        is_alone = not any(
            token.word[0] == "<" and token.raw.islower() and token.raw[-1] != "s" for token in words.tokens
        )
        is_plural = found.end > at + 1 or (
            is_alone and (words.is_definite(at) or (at == 0 and not known.listed))
        )
        if (
            raw[:-1].isdigit()
            and raw[-1] == "s"
            and is_plural
            and not words.match("C (on | at | top | is)", at)
        ):
            _name_kind(known, found.parts["kind"][1])
            return found.end
    if re.fullmatch("4[ajqk]s?", words.word(at)):
        _name_kind(known, words.word(at)[1].upper())
        return at + 1
    if (
        (found := words.match("C : C", at))
        and words.tokens[at].raw[-1] == "s"
        and words.word(at)[1] == words.word(at + 2)[1]
    ):
        return at + 1
    if found := words.match(f"(all? (2 | 3 | 4) | both | all)? {{colour red | black}}? {{kind {KIND}}}", at):
        known.is_a_pair = "colour" in found.parts
        if size := sum(found.numbers) or 2 * (known.is_a_pair or words.word(at) == "both"):
            known.sizes[KINDS[found.parts["kind"]]] = size
        _name_kind(known, KINDS[found.parts["kind"]])
        return found.end
    return None


def _name_kind(known: SetUp, rank: str) -> None:
    """It stands where it was last spoken of."""
    known.kinds[rank] = len(known.listed)


def read_suits(words: Words, at: int, known: SetUp) -> int | None:
    """Their order, or the one suit that the cards are of."""
    word = words.word(at)
    letters = words.tokens[at].raw.upper().replace("-", "")
    if word in _SUIT_ORDERS or (len(letters) == 4 and sorted(letters) == sorted("CHSD")):
        _order_suits(known, _SUIT_ORDERS.get(word, letters))
        return at + 1
    if found := words.match(
        f"royal flush? (in | of) {{letter c | h | s | d}} | {{suit {SUIT}}} royal flush?", at
    ):
        known.suit = SUIT_WORDS.get(found.parts.get("suit", "")) or found.parts["letter"].upper()
        return found.end
    if found := words.match(
        f"(({SUIT} | c | h | s | d) (, | and | then | - | / | followed by | (on top of | on"
        f" | over) (= {SUIT}))*)+ (! on top | on bottom | at)",
        at,
    ):
        said = [
            each
            for each in map(words.word, range(at, found.end))
            if each in SUIT_WORDS or each in tuple("chsd")
        ]
        suits = "".join(SUIT_WORDS.get(each, each.upper()) for each in said)
        if len(suits) > 1 or (known.kinds and not known.listed):
            _order_suits(known, suits)
            return found.end
        if (
            word.endswith("s")
            and word in SUIT_WORDS
            and (words.word(at - 1) != "of" or words.word(at - 2) in ("cards", "run", "packet", "suit"))
        ):
            known.suit = suits
            return at + 1
    if found := words.match(
        f"all? N {{suit {SUIT}}} | (a | whole | complete)? (royal flush? | {{whole suit}})", at
    ):
        known.suit = SUIT_WORDS.get(found.parts.get("suit", ""), known.suit)
        count = 13 if "whole" in found.parts and words.match("suit of", found.end - 1) else sum(found.numbers)
        known.count = count if count and not known.has_cards and not known.count else known.count
        return found.end
    return None


def _order_suits(known: SetUp, suits: str) -> None:
    if suits != known.suits or len(known.kinds) > 1:
        known.suits += suits
