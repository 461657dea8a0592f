"""The ways in which a set-up names its cards: in a list, as a run or a kind, at an end or by position."""

import re

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.language.things import RANK_NOUNS
from editor.reading.language.tokens import RANKS, SUITS, Found, Words
from editor.reading.start import SetUp, fits
from editor.table import cards

_SUIT_ORDERS = {"chased": "CHSD", "chsd": "CHSD", "shocked": "SHCD", "shcd": "SHCD"}
_SUITS = SUITS | {"diam": "D", "diams": "D", "dia": "D", "hrts": "H", "spds": "S", "clbs": "C"}
_KINDS = {word: rank for word, rank in RANK_NOUNS.items() if word.endswith("s")}
_RANK = "(a | j | q | k | ace | jack | queen | king | N)"
_SUIT = f"({' | '.join(word for word in _SUITS if word.isalpha())})"
_KIND = f"({' | '.join(_KINDS)})"
_TO = "(- | (up | down | through | on)? (to | through | until | till))"
# What may stand between the ends of a run, as in "ace, two, three and on up to king".
_ONWARD = (
    "(,? 2 (,? 3)? (= ,* (through | up | and so | to)))? ,* ((and then? they?)? (going | running"
    " | counting | count | go | run | and so on))?"
)
_IS = "(is | was | being | be | (should | must | will) be | goes | lies | sits | :)"
_PLACED = (
    "(position | card | number) {number N} (is | : | , | -)? {numbered C} | {bare N} (is | :) {equal C}"
    " | {ordinal O} (card | 1)? (from top)? (is | was | :)? {ranked C} | {card C} (is | lies"
    " | goes)? ({depth O} (card | 1)? from top (! down) | (at | in) position {position N} (! from (bottom"
    " | face)))"
)
_ONE = f"(C | O | top N? | bottom N? | last N? | middle | red | black | {_KIND} | {_SUIT} | {_RANK})"
_WHICH = f"(both | 2 (= {_KIND} | red | black))? {_ONE} (card | cards | 1)? (from (top | bottom))?"


def read_cards(words: Words, at: int, known: SetUp) -> int | None:
    """Take in the cards that are named here, and say where that ends."""
    is_a_run = words.match(f"W (on top | [ top ]) {_ONWARD} {_TO} ({_RANK} | C)", at)
    if is_a_run and (stop := _run(words, at, known)):
        return stop
    readers = (_exception, _placed, _end, _run, _values, _kind, _card, _suits)
    return next(filter(None, (read(words, at, known) for read in readers)), None)


def names_cards(words: Words, at: int) -> bool:
    word = words.word(at)
    return word[:1] == "<" or word in RANK_NOUNS or word in _SUITS or word in _SUIT_ORDERS


def _is_named(known: SetUp, which: str) -> bool:
    is_of_a_kind = which[1:2] in known.kinds and not known.listed
    return bool(known.stack or is_of_a_kind or any(fits(card, which) for card in known.listed))


def _placed(words: Words, at: int, known: SetUp) -> int | None:
    """ "The third card is the Four of Diamonds"."""
    if not (found := words.match(_PLACED, at)) or words.match("O (card | 1)? :? C ,? C", at):
        return None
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


def _exception(words: Words, at: int, known: SetUp) -> int | None:
    """ "With the third card face up", "all but the kings"."""
    if not (known.has_cards or known.count or known.up is not None):
        return None
    several = f"{{which {_WHICH} ((, | and)+ {_WHICH})*}}"
    is_ = "(is | are | lies | lie | starts | start | being | was | were) secretly?"
    found = words.match(
        f"(except | but | apart from | save | bar | other than) for? {several} ((,? that (is | are)"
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
    if not is_excepted:
        is_new = any(word[0] == "<" and not _is_named(known, word) for word in said)
        is_all = said[-1] in _KINDS | _SUITS and all(fits(card, said[-1]) for card in known.listed)
        is_a_count = said[0].isdigit() and not (words.is_definite(at) and len(said) == 1)
        is_a_list = words.match("(fu | fd) (, | :)* (C | from)", found.end - 1) and said[0] in (
            "top",
            "bottom",
            "#1",
        )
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
    if said[0] in ("top", "bottom", "last"):
        return [f"#{'' if said[0] == 'top' else '-'}{each + 1}" for each in range(min(count, 53))]
    return [f"#-{said[0][1:]}" if said[0][0] == "#" and from_below else said[0]]


def _end(words: Words, at: int, known: SetUp) -> int | None:
    """ "Ace on top", "the bottom card is the Two of Clubs"."""
    found = words.match(
        f"{{which C | {_RANK} | {_SUIT} | {_KIND}}} ([ | that is | {_IS})? {{facing fu | fd}}? (down"
        " | right | way down | up)? ((on | at | in) {end top | bottom | face"
        " | middle} (! of (! fd? (packet | pile | stack) | deck)) | {bare top | bottom | face"
        " | lowest} (= , | ] | $ | fd | fu | and | all | then) | {seen showing | visible"
        " | facing you} | in? {inner between} (= , | and | $ | them)) | (on | at | in)? {first top"
        f" | bottom | face | middle}} (card | 1)? {_IS}? {{card C}} | {{named"
        f" C}} (is | being | as | was) {{that top | bottom | face | middle}} (card | 1)? | {{value {_RANK}"
        f" | {_SUIT}}} (is | being | as) {{its top | bottom | face}} card | {{at top | bottom"
        f" | face}} (card | 1) {_IS} {{rank {_RANK}}} (= , | and | ] | $)",
        at,
    )
    if not found:
        return None
    parts = found.parts
    word = next(parts[key] for key in ("which", "named", "card", "value", "rank") if key in parts)
    ends = ("end", "bare", "first", "that", "its", "at")
    end = next((parts[key] for key in ends if key in parts), "face" if "seen" in parts else "middle")
    end = "bottom" if end == "lowest" else end
    if words.match(f"{_SUIT} on top of {_SUIT}", at) or (
        word in _KINDS and not any(fits(card, word) for card in known.listed)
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
    if is_a_card and not _is_named(known, word):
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


def _add(known: SetUp, faces: list[str]) -> None:
    """Cards that are all named again, as in "the red aces, AH and AD: AD AH", are now given in order."""
    named = {card.front for card in known.listed}
    if known.stack is None and named and named <= set(faces) and len(faces) > 1:
        known.listed, known.is_a_run, known.pinned = [], False, []
    elif twice := [face for face in faces if face in named and face != "Joker"]:
        raise Unreadable(f"The {cards.side_name(twice[0])} is named twice in the set-up.")
    known.listed += map(terms.Written, faces)


def _run(words: Words, at: int, known: SetUp) -> int | None:
    """ "Ace to five of hearts", "A-5 clubs and diamonds"."""
    if words.match(f"({_RANK} (, | and | -)?)" * (len(cards.RANKS) + 1), at):
        raise Unreadable("A suit has only thirteen cards. Give each card's suit.")
    found = words.match(
        f"({{before {_SUIT}}} (, | : | [)? (running | in order | in sequence)?)? from? {{low {_RANK}"
        f" | C}} {{first [ top ] | on top}}? {_ONWARD} {_TO} {{high {_RANK}"
        f" | C}} (! - ({_RANK} | C)) ((, | [ | ])? (of | in | all | all of)? {{after {_SUIT} | c | h | s"
        f" | d}} (! on top | at top | (, | :)? {_RANK} {_TO} W (! of | {_SUIT})))?",
        at,
    )
    found = found or _shorthand_run(words, at)
    if not found or words.word(at - 1) == "-":
        return None
    parts = found.parts
    if "first" in parts and known.listed and _is_named(known, parts["low"]):
        known.ends += [("top", parts["low"]), ("bottom", parts["high"])]
        return found.end
    ends = [parts["low"], parts["high"]]
    ranks = [end[1] if end[0] == "<" else "A" if end == "1" else RANKS.get(end, "") for end in ends]
    suits = {end[2] for end in ends if end[0] == "<"} | {_SUITS.get(parts.get("before", ""), "")} - {""}
    stop = found.end
    if "after" in parts and (after := _SUITS.get(parts["after"], parts["after"].upper())):
        if suits and after not in suits:
            stop = next(each for each in range(stop - 1, at, -1) if words.word(each) == parts["high"]) + 1
        else:
            suits = {after}
    suits = suits or set(known.suit)
    if not all(ranks) or "<Joker>" in ends or len(suits) > 1:
        return None
    low, high = (cards.RANKS.index(rank) for rank in ranks)
    if ranks[1] == "A" and ranks[0] in "T9J":
        order = (cards.RANKS + "A")[low:]
    elif ranks[0] == "A" and ranks[1] != "K" and "down" in map(words.word, range(at, stop)) and high >= 8:
        order = "A" + cards.RANKS[high:][::-1]
    else:
        order = cards.RANKS[low : high + 1] if low <= high else cards.RANKS[high : low + 1][::-1]
    if not suits:
        faces = [card.front for card in known.listed]
        is_said_again = [face[0] for face in faces] == list(order) or (known.stack and len(order) == 13)
        return stop if is_said_again else None
    known.is_in_turn |= bool(known.listed)
    suit = suits.pop()
    _add(known, [rank + suit for rank in order])
    known.is_a_run = True
    while more := words.match(
        f",? (and | then | followed by) (same | same cards)? (of | in)? {{suit {_SUIT}}} (= , | $ | fd"
        " | then | and)",
        stop,
    ):
        _add(known, [rank + _SUITS[more.parts["suit"]] for rank in order])
        stop = more.end
    return stop


def _shorthand_run(words: Words, at: int) -> Found | None:
    """ "K→A clubs", "A, 2, …, Q of diamonds"."""
    found = words.match(
        f"{{low {_RANK}}} (then | , 2 (, 3)? , ,?) ({{high C}} | {{last {_RANK}}} of? {{after {_SUIT}}})", at
    )
    is_a_span = found and (
        words.tokens[at + 1].raw in ("→", "->") or words.tokens[found.end - 2].raw in ("…", ".")
    )
    if not (found and is_a_span):
        return None
    return found._replace(parts={"high": found.parts.get("last", "")} | found.parts)


def _values(words: Words, at: int, known: SetUp) -> int | None:
    """ "The ace, two and three of clubs", or values alone when the suit or the cards are known."""
    found = words.match(
        f"{{ranks ({_RANK} (, | and | - | then)*)+}} ({{last C}} | ([ | ])? (of | all | all of"
        f" | in)? {{suit {_SUIT}}} (! on))?",
        at,
    )
    if not found:
        return None
    said = [word for word in found.parts["ranks"].split() if word not in (",", "and", "-", "then")]
    ranks = [RANKS.get(word, "") for word in said]
    last = found.parts.get("last", "")[1:-1]
    is_spoken = " of " in words.tokens[found.end - 1].raw.lower() or "-" in found.parts["ranks"]
    is_an_article = words.tokens[at].raw == "a" and (len(said) == 1 or said[1] not in ("2", "k"))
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
        _add(known, [ranks[0] + _SUITS[found.parts["suit"]]])
        return found.end
    if "suit" in found.parts and len(ranks) > 1:
        _add(known, [rank + _SUITS[found.parts["suit"]] for rank in ranks])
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


def _card(words: Words, at: int, known: SetUp) -> int | None:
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
    is_settled = goes_on or known.turned or known.up is not None or words.match("W* ,? W* fd", found.end)
    if "marked" in found.parts and facing != "fd" and not is_settled:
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


def _kind(words: Words, at: int, known: SetUp) -> int | None:
    """ "The four kings", "the jacks of clubs and spades"."""
    if found := words.match(
        f"(N | both)? (red | black)? {{kind {_KIND}}} of {{suits ({_SUIT} (, | and | then)*)+}}", at
    ):
        suits = [_SUITS[word] for word in found.parts["suits"].split() if word in _SUITS]
        _add(known, [_KINDS[found.parts["kind"]] + suit for suit in suits])
        known.kinds.setdefault(_KINDS[found.parts["kind"]], 0)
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
    if found := words.match(f"(all? (2 | 3 | 4) | both | all)? {{colour red | black}}? {{kind {_KIND}}}", at):
        known.is_a_pair = "colour" in found.parts
        _name_kind(known, _KINDS[found.parts["kind"]])
        return found.end
    return None


def _name_kind(known: SetUp, rank: str) -> None:
    """It stands where it was last spoken of."""
    known.kinds[rank] = len(known.listed)


def _suits(words: Words, at: int, known: SetUp) -> int | None:
    """Their order, or the one suit that the cards are of."""
    word = words.word(at)
    letters = words.tokens[at].raw.upper().replace("-", "")
    if word in _SUIT_ORDERS or (len(letters) == 4 and sorted(letters) == sorted("CHSD")):
        _order_suits(known, _SUIT_ORDERS.get(word, letters))
        return at + 1
    if found := words.match(
        f"(({_SUIT} | c | h | s | d) (, | and | then | - | / | followed by | (on top of | on"
        f" | over) (= {_SUIT}))*)+ (! on top | on bottom | at)",
        at,
    ):
        said = [
            each for each in map(words.word, range(at, found.end)) if each in _SUITS or each in tuple("chsd")
        ]
        suits = "".join(_SUITS.get(each, each.upper()) for each in said)
        if len(suits) > 1 or (known.kinds and not known.listed):
            _order_suits(known, suits)
            return found.end
        if (
            word.endswith("s")
            and word in _SUITS
            and (words.word(at - 1) != "of" or words.word(at - 2) in ("cards", "run", "packet", "suit"))
        ):
            known.suit = suits
            return at + 1
    if found := words.match(
        f"all? N {{suit {_SUIT}}} | (a | whole | complete)? (royal flush | {{whole suit}})", at
    ):
        known.suit = _SUITS.get(found.parts.get("suit", ""), known.suit)
        count = 13 if "whole" in found.parts and words.match("suit of", found.end - 1) else sum(found.numbers)
        known.count = count if count and not known.has_cards and not known.count else known.count
        return found.end
    return None


def _order_suits(known: SetUp, suits: str) -> None:
    if suits != known.suits or len(known.kinds) > 1:
        known.suits += suits
