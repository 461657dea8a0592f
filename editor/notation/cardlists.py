"""Reading cards and lists of cards."""

import re
from dataclasses import replace
from functools import cache

from editor import limits
from editor.errors import Unreadable, quoted, suggestion
from editor.names import name_key
from editor.notation.descriptions import read_kind
from editor.notation.gaffs import read_gaffs
from editor.notation.terms import (
    ANY_CARD,
    CardList,
    Described,
    Item,
    NamedStack,
    Pack,
    Repeated,
    TrickDeck,
    Unnamed,
    Written,
    decks,
    unrolled,
    with_gaffs,
)
from editor.notation.terms.cards import ANOTHER
from editor.notation.text import plain, whole_number
from editor.notation.words import COUNTS
from editor.table.cards import (
    BACKS,
    BLANK,
    FACES,
    INDIFFERENT,
    JOKER,
    RANK_WORDS,
    RANKS,
    SUIT_SIGNS,
    SUIT_WORDS,
    side_name,
)
from editor.table.stacks import stacks, stacks_by_key

RANK_SPELLINGS = (
    {rank.lower(): rank for rank in RANKS}
    | dict(zip(RANK_WORDS, RANKS, strict=True))
    | {"10": "T", "deuce": "2"}
)
SUIT_SPELLINGS = {
    spelling: suit
    for (suit, word), symbols in zip(SUIT_WORDS.items(), ("♧", "♡❤", "♤", "♢"), strict=True)
    for spelling in (word, word[:-1], suit.lower(), SUIT_SIGNS[suit], *symbols)
}
_OTHER_SIDES = {side.lower(): side for side in (JOKER, INDIFFERENT, BLANK, ANY_CARD, *BACKS)}


def _either(words: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


# "aces" is a plural, never the ace of spades, and "a heart" is any heart.
_NO_ONE_CARD = rf"(?:{'|'.join(RANK_WORDS)}|deuce)s\b|a (?:club|heart|spade|diamond)\b"
_FACE = rf"(?!{_NO_ONE_CARD})({_either(RANK_SPELLINGS)}) ?(?:of )?({_either(SUIT_SPELLINGS)})"
_SIDE = rf"(?:{_FACE}|({_either(_OTHER_SIDES)}))(?:(?<!\w)|(?!\w))"
_CARD = rf"{_SIDE}(?: ?/ ?{_SIDE})?( ?\^)?(?: ?\* ?([0-9]+))?( ?\^)?"
_BACK = "|".join(BACKS[1:])
_FINISH = rf"(?: ?/ ?(?P<back>{_BACK})\b)?(?P<up> ?\^| face[ -]up\b(?! \w))?"
_NUMBER = rf"[0-9]+|{'|'.join(COUNTS)}"
_PLURAL_KINDS = rf"(?:cards|jokers|(?:{'|'.join(RANK_WORDS)}|deuce)e?s|{'|'.join(SUIT_WORDS.values())})"
_GROUP = "court|picture|spot|number|odd|even"
_KIND = (
    rf"(?:(?:red|black) )?(?:(?:{_GROUP}|face) )?{_PLURAL_KINDS}\b"
    rf"|(?:(?:red|black) )?(?:{_GROUP})s?(?: card)?\b"
    # Alone, a colour that has a side or a number of copies after it is a card: red/blue.
    r"|(?:red|black)(?:s| card)\b|(?:red|black)\b(?! ?[/*]| deck| pack)"
)
_NOUNS = "|".join(("card", *RANK_WORDS, *(word[:-1] for word in SUIT_WORDS.values())))
_RANK, _SUIT = _either(RANK_SPELLINGS), _either(SUIT_SPELLINGS)
_ONE_KIND = rf"(?:(?:red|black) )?(?:(?:{_GROUP}) )?(?:{_NOUNS})\b(?! ?(?:of )?(?:{_SUIT})(?!\w))"
_UNNAMED = tuple(
    pattern + _FINISH
    for pattern in (
        rf"(?:any 1|any one|any(?! (?:{_NUMBER})\b)|an?|1|one) (?P<kind>{_ONE_KIND})",
        rf"(?:any ?)?(?P<count>{_NUMBER}) (?P<kind>{_KIND})",
        rf"any ?(?P<count>{_NUMBER})\b",
        r"(?:the )?(?P<rest>rest)\b(?: of the (?:(?P<deck>" + _BACK + r") )?(?:deck|pack)\b)?",
    )
)
_ALL = rf"(?:all (?:of )?the |all |the |both )(?:(?P<count>{_NUMBER}) )?(?P<kind>{_KIND}){_FINISH}"
_RUN = (
    rf"(?:the )?(?P<first>{_RANK})(?: ?(?:of )?(?P<first_suit>{_SUIT}))?"
    r"(?: (?:(?P<way>up|down) )?(?:to|through) | ?\.{2,3} ?| ?- ?)"
    rf"(?:the )?(?P<last>{_RANK}) ?(?:of )?(?P<suit>{_SUIT})(?!\w){_FINISH}"
)
_COLOURED = rf"(?:(?:an?|the) )?(?:borrowed,? )?(?:(?:shuffled|full) )?(?:(?P<deck>{_BACK})(?:[ -]backed)? )?"
_PACK = (
    rf"(?!(?:the )?(?:deck|pack)\b)(?P<another>another |(?:an? )?(?:second|spare|extra) )?"
    rf"{_COLOURED}(?:(?P<name>piquet|euchre) )?(?:deck|pack)\b"
    rf"(?: in any order)?{_FINISH}"
)
_GROUPED = r"\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)( ?\^)? ?[*x] ?([0-9]+)( ?\^)?"
_TRICK_DECKS = {
    "svengali": decks.SVENGALI,
    "stripper|tapered": decks.STRIPPER,
    "invisible|ultra[ -]?mental": decks.INVISIBLE,
    "brain ?wave": decks.BRAINWAVE,
    "one[ -]way forc(?:e|ing)|forc(?:e|ing)": decks.ONE_WAY_FORCE,
}
_TRICK_DECK = (
    rf"{_COLOURED}(?P<name>{'|'.join(_TRICK_DECKS)}) (?:deck|pack)\b"
    rf"(?: (?:of|forcing|with) (?:the )?(?P<force>{_FACE})(?!\w))?{_FINISH}"
)
_GAFFED_PACK = rf"{_COLOURED}(?P<gaff>marked|one-way) (?:deck|pack)\b{_FINISH}"
_GAFFS = r" ?\((?P<gaffs>[^()]*)\)(?P<up> ?\^)?(?: ?\* ?(?P<copies>[0-9]+))?(?P<late> ?\^)?"
_GAP = re.compile(r"[ ,;]*")


# Every command imports this module, and compiling these takes longer than most lists take to read.
_compiled = cache(re.compile)


@cache
def _stack_pattern() -> re.Pattern[str]:
    keys = sorted(stacks_by_key(), key=len, reverse=True)
    names = "|".join("[ ()_-]*".join(key) for key in keys)
    return re.compile(
        rf"(?:{_COLOURED}(?:deck|pack) in )?(?:the )?(?P<name>{names})(?!\w)\)?"
        rf"(?: (?:stack|order|set-?up|deck)\b)?{_FINISH}"
    )


def _side(rank: str | None, suit: str | None, other: str | None) -> str | None:
    if rank and suit:
        return RANK_SPELLINGS[rank] + SUIT_SPELLINGS[suit]
    return _OTHER_SIDES[other] if other else None


def _written(found: re.Match[str]) -> Written:
    front, back = _side(*found.group(1, 2, 3)), _side(*found.group(4, 5, 6))
    assert front
    if back == ANY_CARD:
        raise Unreadable("“?” stands for a whole card, not for its back.")
    return Written(front, back, bool(found[7] or found[9]), whole_number(found[8] or "1"))


def read_card(text: str) -> Written | None:
    """The one card that `text` names, if that is all it says."""
    found = _compiled(_CARD).fullmatch(text.lower())
    if not found or found[8] or found[3] == ANY_CARD:
        return None
    return _written(found)


def read_cards(text: str, *, in_any_order: bool = False) -> CardList:
    """Cards separated by spaces, commas, semicolons or lines.

    "The four aces" are named, clubs first, unless they may lie `in_any_order`, as they may in a claim.
    """
    items, unread = _scan(text, in_any_order)
    if unread:
        raise Unreadable(_not_a_card(unread[:100]))
    return items


def is_card_list(text: str) -> bool:
    try:
        items, unread = _scan(text)
    except Unreadable:
        return False
    return bool(items) and not unread


def _scan(text: str, in_any_order: bool = False) -> tuple[CardList, str]:
    """The cards at the start of `text`, and what follows them."""
    text = plain(re.sub(r"[\r\n]+", ",", text)).lower()
    items: list[Item | Repeated | TrickDeck] = []
    at, size = _skip(text, 0), 0
    while at < len(text) and (read := _next(text, at, in_any_order)):
        found, some = read
        if (gaffed := _compiled(_GAFFS).match(text, found.end())) and not is_card_list(gaffed["gaffs"]):
            found, some = gaffed, _gaffed(some, gaffed)
        items += some
        size += sum(
            len(list(unrolled(item.cards))) * item.copies if isinstance(item, Repeated) else 1
            for item in some
        )
        if size > limits.CARDS:
            raise Unreadable(f"A method may have at most {limits.CARDS:,} cards.")
        at = _skip(text, found.end())
    return tuple(items), text[at:]


def _face(text: str) -> str | None:
    card = read_card(text.removeprefix("the "))
    return card.front if card and card.front not in BACKS and card == Written(card.front) else None


def _gaffed(cards: CardList, found: re.Match[str]) -> CardList:
    """The facing and the number of copies may stand on either side of the gaffs."""
    gaffs, up = read_gaffs(found["gaffs"], _face), bool(found["up"] or found["late"])
    cards = tuple(replace(with_gaffs(item, gaffs), up=item.up or up) for item in cards)
    if not found["copies"]:
        return cards
    if isinstance(first := cards[0], Written) and cards == (replace(first, copies=1),):
        return (replace(first, copies=whole_number(found["copies"])),)
    return (Repeated(cards, whole_number(found["copies"])),)


def _trick_deck(found: re.Match[str]) -> TrickDeck:
    name = next(name for words, name in _TRICK_DECKS.items() if re.fullmatch(words, found["name"]))
    back = found["back"] or found["deck"]
    if found["force"] and name not in decks.FORCING_DECKS:
        raise Unreadable(f"The {name} has no force card.")
    if back and name == decks.BRAINWAVE:
        raise Unreadable("A Brainwave deck has red backs on one side and blue on the other.")
    return TrickDeck(name, bool(found["up"]), back, found["force"] and _face(found["force"]))


def _next(text: str, at: int, in_any_order: bool) -> tuple[re.Match[str], CardList] | None:
    # "AS-2S-3S" is neither one run nor two.
    if (found := _compiled(_RUN).match(text, at)) and not text.startswith("-", found.end()):
        return found, _run(found)
    if found := _compiled(_TRICK_DECK).match(text, at):
        return found, (_trick_deck(found),)
    if found := _compiled(_GAFFED_PACK).match(text, at):
        return found, (Pack("deck", bool(found["up"]), found["back"] or found["deck"], (found["gaff"],)),)
    if found := _compiled(_PACK).match(text, at):
        if stack := _stack_pattern().match(text, at):
            return stack, (_stack(stack),)
        name = f"{found['name']} pack" if found["name"] else "deck"
        which = ANOTHER if found["another"] else ""
        return found, (Pack(name, bool(found["up"]), found["back"] or found["deck"], which=which),)
    if found := _compiled(_CARD).match(text, at):
        return found, (_written(found),)
    if found := _stack_pattern().match(text, at):
        return found, (_stack(found),)
    if found := _compiled(_ALL).match(text, at):
        return found, _all_of(found, in_any_order)
    for pattern in _UNNAMED:
        if found := _compiled(pattern).match(text, at):
            return found, _unnamed(found)
    if found := _compiled(_GROUPED).match(text, at):
        cards = read_cards(found[1], in_any_order=in_any_order)
        return (
            (found, (Repeated(cards, whole_number(found[3]), bool(found[2] or found[4])),)) if cards else None
        )
    return None


def _stack(found: re.Match[str]) -> NamedStack:
    name = stacks_by_key()[name_key(found["name"])].name
    return NamedStack(name, bool(found["up"]), found["back"] or found["deck"])


def _count(text: str) -> int:
    return COUNTS.get(text) or whole_number(text)


def _like(kind: str | None) -> Described | None:
    like = read_kind(kind) if kind else None
    if kind and not like and kind not in ("card", "cards"):
        raise Unreadable(f"{quoted(kind)} is not a kind of card.")
    return like


def _unnamed(found: re.Match[str]) -> CardList:
    said = found.groupdict()
    count = None if "rest" in said else _count(said.get("count", "1"))
    like, up, back = _like(said.get("kind")), bool(found["up"]), found["back"] or said.get("deck")
    if count is not None and like and like.group == "joker":
        return (Written(JOKER, back, up, count),)
    return (Unnamed(count, up, like, back),)


def _all_of(found: re.Match[str], in_any_order: bool) -> CardList:
    like, up = _like(found["kind"]) or Described(None), bool(found["up"])
    fronts = [JOKER] * 2 if like.group == "joker" else [face for face in FACES if like.fits(face)]
    if found["count"] and _count(found["count"]) != len(fronts):
        raise Unreadable(
            f"A deck has {len(fronts)} {like.kind(True)}. For some of them, write “any” and how many."
        )
    if not like.asks_face:
        return (Pack("deck", up, found["back"]),)
    if in_any_order and like.group != "joker":
        return (Unnamed(len(fronts), up, like, found["back"]),)
    return tuple(Written(front, found["back"], up) for front in fronts)


def _run(found: re.Match[str]) -> CardList:
    """ "ace to ten of spades", "KH..AH"."""
    suit = SUIT_SPELLINGS[found["suit"]]
    if SUIT_SPELLINGS.get(found["first_suit"], suit) != suit:
        raise Unreadable(f"{quoted(found[0])} changes suit. A run of cards is all of one suit.")
    first, last = (RANKS.index(RANK_SPELLINGS[found[end]]) for end in ("first", "last"))
    if RANKS[first] in "TJQ" and not last and not found["way"]:
        word = RANK_WORDS[first]
        raise Unreadable(f"Write “{word} up to ace” or “{word} down to ace”: it could be either.")
    step = -1 if found["way"] == "down" or (last < first and not found["way"]) else 1
    ranks = (RANKS[(first + step * on) % len(RANKS)] for on in range((last - first) * step % len(RANKS) + 1))
    return tuple(Written(rank + suit, found["back"], bool(found["up"])) for rank in ranks)


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _not_a_card(rest: str) -> str:
    phrase = re.split(r"[,;]", rest)[0].strip()
    words = phrase.split()
    if len(words[0]) <= 3 and words[1:2] != ["of"]:
        return (
            f"{quoted(words[0].upper())} is not a card. Write a value (A, 2 to 10, J, Q, K) "
            "and then a suit (C, H, S, D), such as AS or 10D."
        )
    wrong = " ".join(words[:3])
    known = [*map(side_name, FACES), JOKER, *(stack.name for stack in stacks()), *decks.TRICK_DECKS]
    return f"{quoted(wrong)} is not a card or a named stack.{suggestion(wrong, known)}"
