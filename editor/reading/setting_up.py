"""The sentences that say how the cards start.

A sentence is scanned for facts: cards, their order, their facing and their place. Other words are passed
over, unless they are of the few that could change one of those.
"""

from __future__ import annotations

from dataclasses import replace

from editor import limits
from editor.english.words import word_set
from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.facts import BOTTOM_FIRST, FILLERS, TOP_FIRST, read_fact, stack_at
from editor.reading.groups import faced_groups
from editor.reading.language.everyday import PEOPLE
from editor.reading.language.grammar import Parser
from editor.reading.language.things import RANK_NOUNS
from editor.reading.language.tokens import Fit, Words, tokenise
from editor.reading.language.vocabulary import AND_SO_ON
from editor.reading.listing import KIND, RANK, names_cards
from editor.reading.page import Piece
from editor.reading.piles import piles_in, places_in, turned_to
from editor.reading.start import HELD, SetUp
from editor.reading.telling import is_everyday, is_telling
from editor.reading.unused import REDUNDANT, check_unused

# When every card is named in its turn, these can only describe the list.
_OF_THE_LIST = word_set("""
    alternate alternating alternately alternated colour colours color colors reds blacks odds evens pairs
    mates interlaced interleaved
""")
_DOWNWARD = (
    "(on top of | above | over) (= N? (red | black)? (C | clubs | hearts | spades | diamonds | ace | N"
    " | king | queen | jack | aces | kings | queens | jacks)) | (under | after) (it | that | them | these"
    " | those | this | which | her | him) | followed by | then | (sitting | resting"
    " | lying) on (top of)? (= C | ace | N)"
)
_UPWARD = "(above | behind | over | on top of | on) (it | that | this | them | which) (= is? C)"
_OPEN_ORDER = (
    "in (any | some | random | no) W? order | (any | random) order | #2 half | N of each | (each"
    " | every) suit | order (you | they"
    " | i) W W? down | as you see"
)
_ARRANGED = (
    "(order | sequence) (! to) | (stack | stacked) (! of | C | on) | sorted | prearranged | memorised"
    " | memorized | mem | memdeck | as (it | they) (comes | come | came)"
)
_NEW = "new | fresh | sealed | unopened | factory"
_OUT_OF_TURN = (
    "order (they | it) W? W? (put | laid | dealt) down | odd way | (aces | twos | kings) together"
    " | in pairs | by value"
    " | C is? last (, | and)+ C | (put | lay | place) (down C | C (down | #1)) | C C O C | C before (it"
    " | them)"
    " | used to (use | have) C"
    " | C (is | stays)? in (a | its)? (box | case) | out of (order | sequence) | mixed up | , mixed (, | $)"
)
_LEFT_OUT = (
    "C (is | was)? (out | removed | gone) (= , | ] | $) | following C (= , | $) | (#1"
    " | last) suit (is | only)"
)
_A_DECK_BY = (
    "(with | there is | (you | i)? (have | keep | leave))? {rest rest of}? a? (fd | fu | shuffled | full)*"
    " deck (: | is | lies | sits | rests | stays | waits | remains | starts | should be)? (lying | sitting)?"
    " (fd | fu)? (on table | tabled | beside | next to | nearby | in front | (to | on) 1 side)"
    " | on table (is | lies | sits | :) a? (fd | fu | shuffled | full)* deck"
)
_UNNAMED = (
    "(a | an | any | some | another | N) (other | more | indifferent | random | odd | spare | x)? (card"
    " | cards) (= , | then | and | $ | C) | N (indifferent | random | more | other)"
)


def read_set_up(parser: Parser, so_far: SetUp, leniently: bool = False) -> tuple[SetUp, int] | None:
    """What is known after the sentence, and where its handling begins. None if it sets nothing up.

    Only `leniently` does it pass over words that it does not know, as they may be slips.
    """
    words = parser.words
    if not so_far.has_cards and not any(place.name != HELD for place in places_in(words, len(words))):
        words, turned = faced_groups(words)
        parser, so_far = Parser(words, parser.catalogue), replace(so_far, turned=so_far.turned + turned)
    try:
        known, end, facts, strange = _scanned(parser, so_far, len(words), {})
    except Unreadable:
        # What does not agree in one pile may in two.
        if not (so_far.place or places_in(words, len(words))):
            raise
        named = [at for at in range(len(words)) if names_cards(words, at)]
        begun = SetUp(listed=[terms.Written("Joker")], suits="CHSD")
        ends = (at for at in range(min(named, default=0) + 1, len(words)) if _is_handling(parser, at, begun))
        if not piles_in(words, end := next(ends, len(words)), so_far):
            raise
    if opens := piles_in(words, end, so_far):
        known, end, facts, strange = _scanned(parser, so_far, end, opens)
    if opens and not facts and not strange and words.word(end - 1) == ":":
        return known, end
    if not facts and not (so_far.stack and not strange and end == len(words) and words.match(REDUNDANT, 0)):
        return None
    if _may_be_another_pile(words, so_far, known, strange):
        raise Unreadable(
            "It is not clear where these cards lie. Say “on the table”, or list all the cards as one."
        )
    is_listed = len(known.listed) > 2 and not (known.is_a_run or known.kinds or known.stack)
    strange = [at for at in strange if not (is_listed and words.word(at) in _OF_THE_LIST)]
    if len(known.listed) < 2 and not (known.stack or known.kinds):
        # The words that were passed over beside a top card or a facing may name the order of the rest.
        is_new = any(words.match(_NEW, at) for at in range(end))
        is_unknown = not all(is_everyday(words, at) for at in strange)
        known.is_arranged |= (
            (is_new or is_unknown) if known.ends else is_unknown and end < 5 and not known.count
        )
    for at in strange:
        if not leniently or is_telling(words, at, facts, end, so_far, known):
            raise Unreadable(f"{quoted(words.raw(at, at + 1))} was not understood in the set-up.")
    return known, end


def _scanned(
    parser: Parser, so_far: SetUp, end: int, opens: dict[int, str]
) -> tuple[SetUp, int, list[int], list[int]]:
    """What is known, where the set-up ends, where its facts begin, and the words that were passed over."""
    words, known, at = parser.words, so_far.copy(), 0
    places = {place.start: place.end for place in places_in(words, end)}
    facts: list[int] = []
    strange: list[int] = []
    passed: set[int] = set()
    joined: list[int] = []
    first = 0
    waiting = sorted(opens.items())
    while at < end:
        while waiting and waiting[0][0] <= at:
            known = turned_to(known, waiting.pop(0)[1])
        first = first if known.has_cards else at + 1
        is_begun = known.has_cards or (facts and (known.is_a_deck or known.count))
        if known.listed and not known.direction and _may_be_a_direction(words, at):
            raise Unreadable(f"Does {quoted(words.raw(at, at + 1))} move a card, or say how they are listed?")
        if (
            is_begun
            and at not in places
            and (_is_handling(parser, at, known) or _is_a_look(words, at, known))
        ):
            break
        if known.has_cards and words.match(_LEFT_OUT, at) and not words.match(REDUNDANT, at):
            raise Unreadable("It is not clear which cards are used. List them.")
        if words.match(_OUT_OF_TURN, at):
            raise Unreadable("It is not clear in which order these cards lie. List them from the top.")
        before = [card.front for card in known.listed]
        if found := words.match(REDUNDANT, at):
            passed |= {at} if words.match("not (needed | used)", at) else set()
            known.is_in_order |= "order" in map(words.word, range(at, found.end))
            known.is_in_turn |= bool(
                known.listed and words.match("in same", at) and words.match("then W", max(at - 2, 0))
            )
            known.suits = known.suits or (_suits_so_far(known) if words.match("in same", at) else "")
            at = found.end
        elif known.direction and (found := words.match("each (set | group | 4 | lot | quartet | value)", at)):
            known.is_in_turn, at = True, found.end
        elif at in places:
            at = places[at]
        elif stop := read_fact(words, at, known):
            facts.append(at)
            is_bare = stop == at + 1 and words.word(at)[0] == "<"
            if is_bare and before and before == [card.front for card in known.listed[: len(before)]]:
                joined.append(at)
            at = stop
        elif found := words.match(_OPEN_ORDER, at) or _trails_off(words, at, known):
            raise Unreadable(f"{quoted(words.raw(at, found.end))} leaves the order open. List the cards.")
        elif found := _onward(words, at, known) or _group_on_top(words, at, known, facts):
            known.is_in_turn, at = True, found.end
        else:
            strange += [at] * _is_strange(words, at, end, known, facts)
            passed.add(at)
            at += 1
    passed -= {at - 1} if at < len(words) and words.word(at - 1) == "#1" else set()  # "…first turn it over"
    check_unused(words, known, passed, joined, first)
    if known.listed and not known.stack and known.count != len(known.listed) and _ends_in_dots(words, at):
        raise Unreadable("“…” leaves the order open. List the cards.")
    return known, at, facts, strange


def _is_strange(words: Words, at: int, end: int, known: SetUp, facts: list[int]) -> bool:
    """Pass over a word that is no fact, noting what it suggests. Says whether it is more than a filler."""
    word = words.word(at)
    known.is_a_deck |= word == "deck"
    known.is_in_order |= word in ("order", "sequence")
    known.is_arranged |= bool(words.match(_ARRANGED, at)) and not words.is_definite(at + 1)
    is_below = word == "under" and words.match("under (, | $)", at) and "with" in map(words.word, range(at))
    is_unnamed = known.listed and not known.stack and words.match(_UNNAMED, at) and not words.is_definite(at)
    if is_unnamed or (
        known.listed and facts and words.match("on (top of)? (it | that | them) (! in | from)", at)
    ):
        raise Unreadable(f"{quoted(words.raw(at, min(at + 3, end)))} was not understood in the set-up.")
    return not (word in FILLERS or (is_below and len(facts) > 1))


def _is_a_look(words: Words, at: int, known: SetUp) -> bool:
    """ "Peek the bottom card", once nothing is left to say of the set-up."""
    return known.is_settled and bool(
        words.match("peek | glimpse | memorise | memorize | remember | sight", at)
    )


def _may_be_a_direction(words: Words, at: int) -> bool:
    """ "T2B" straight after the cards, with nothing to show that it is a step or that it is not."""
    is_shorthand = words.match("move (top | bottom) card to W $", at) and not words.tokens[at + 1].raw
    return bool(is_shorthand and words.match("C | fd | fu", at - 1))


def _trails_off(words: Words, at: int, known: SetUp) -> Fit | None:
    """ "And so on" after a few cards, unless a stack says how they go on."""
    found = words.match(AND_SO_ON, at) if known.listed and not known.stack else None
    return found if found and not any(stack_at(words, each) for each in range(at, len(words))) else None


def _ends_in_dots(words: Words, end: int) -> bool:
    """Whether an ellipsis comes straight after the last card that is named."""
    named = [at for at in range(end) if names_cards(words, at) or words.match(f"{RANK} ,", at)]
    return bool(named) and any(map(words.is_an_ellipsis, range(named[-1], words.skip(",*", named[-1] + 1))))


def _suits_so_far(known: SetUp) -> str:
    known = known.others[-1] if known.others and not known.listed else known
    is_of_a_kind = len(known.listed) == 4 and len({card.front[0] for card in known.listed}) == 1
    return "".join(card.front[1] for card in known.listed) if is_of_a_kind else known.suits


def _onward(words: Words, at: int, known: SetUp) -> Fit | None:
    """ "Under it" and "above that", when they go the way that the list does."""
    if known.is_from_below:
        return words.match(_UPWARD, at)
    if known.ends[-1:] and known.ends[-1][0] == "top" and words.word(at - 1) in (",", "and"):
        return words.match("after (= C)", at) or words.match(_DOWNWARD, at)
    return words.match(_DOWNWARD, at) if known.has_cards else None


def _group_on_top(words: Words, at: int, known: SetUp, facts: list[int]) -> Fit | None:
    """ "The clubs on top, then…" and "…below" only say that the cards are named from the top."""
    is_first = (
        known.has_cards and not known.pinned and not known.is_in_turn and known.direction in ("", "top")
    )
    if is_first and facts and (found := words.match("on top (= (, | and | then)* W)", at)):
        goes_on = any(names_cards(words, each) for each in range(found.end, min(found.end + 7, len(words))))
        is_of_all = (
            names_cards(words, at - 1 - (words.word(at - 1) in ("are", "go", "lie")))
            and len(known.kinds) + len({card.front[1:] for card in known.listed}) == 1
        )
        return found if goes_on and is_of_all else None
    return words.match("(under | on bottom) (= , | : | $ | fd)", at) if known.is_in_turn and facts else None


def _may_be_another_pile(words: Words, so_far: SetUp, known: SetUp, strange: list[int]) -> bool:
    """Whether more cards come under a label of their own, as in "Yours: KC KD"."""
    has_more = known.listed != so_far.listed == known.listed[: len(so_far.listed)]
    if not (so_far.listed and has_more) or known.placed or len(known.others) > len(so_far.others):
        return False
    if so_far.place not in ("", HELD):
        return not words.match("(C | , | and | then | fu)+ $", 0)
    label = words.match("W W? W? W? W? ([ (W | ,)* ])? :", 0)
    return bool(
        label and (any(at < label.end for at in strange) or words.match("W* (pile | packet | deck)", 0))
    ) or any(words.word(at) in PEOPLE | {"another", "second", "separate", "separately"} for at in strange)


def _is_handling(parser: Parser, at: int, known: SetUp) -> bool:
    words = parser.words
    if words.match(
        "C ,? C ,? C | , | in order (! to) | (put | place | set | stack | get | take | lay) (them | it"
        " | these | those) (up | out | in W? W? (order | sequence) | in (a | 1) fd? (pile | packet) (! on)"
        " | in left? hand | with? fd (! on | to) | (= from top) | so that?) | (put | set | lay"
        " | leave) rest of (deck | cards) (aside | away)",
        at,
    ) or any(words.match(pattern, at) for pattern in (TOP_FIRST, BOTTOM_FIRST, REDUNDANT)):
        return False
    if words.match(f"(so that?)? (C | {RANK}) comes off #1", at) or (
        words.word(at) == "in" and stack_at(words, at + 1)
    ):
        return False
    if words.match(f"with (C | {RANK}) on top", at) and not known.ends:
        return False
    if any(words.match("is (1 | card) that? (you | i) would?", max(at - back, 0)) for back in range(2, 6)):
        return False
    is_shorthand = (
        words.match("move (top | bottom) card to W", at)
        and not words.tokens[at + 1].raw
        and words.match("] | , (fu | fd)" if words.word(at - 1) == "[" else ", (fu | fd) $", at + 5)
        and (words.word(at - 1) == "[" or not known.direction)
    )
    if (
        (known.kinds and not known.suits and not known.listed)
        or words.match("(ace | king) (to | through) (N | C)", at)
        or is_shorthand
    ):
        return False
    clause = (
        None if words.word(at) == "[" or words.match(f"W [ ({TOP_FIRST})", at) else parser.starts_a_clause(at)
    )
    if (
        not clause
        or clause.verb in ("claim", "hold", "square")
        or (
            clause.said in ("run", "stack")
            and not words.match("(W)? run (N (cards | singly | off) | off)", at)
        )
    ):
        return False
    is_a_card = bool(clause.thing and (clause.thing.noun[:1] == "<" or clause.thing.noun in RANK_NOUNS))
    if (clause.verb == "repeat" and words.match("and so on", at)) or (
        clause.said == "goes" and words.word(at) in ("they", "it", "cards", "order", "these")
    ):
        return False
    if (
        clause.said == "goes"
        and is_a_card
        and not _is_listed(known, clause.thing.noun if clause.thing else "")
    ):
        return False
    return bool(
        clause.said
        or clause.action
        or (
            known.has_cards
            and clause.places
            and clause.places[0].kind != "hand"
            and not is_a_card
            and clause.thing
            and clause.thing.adjectives & {"top", "bottom", "from top", "from bottom"}
            and (clause.thing.noun or clause.thing.number)
        )
    )


def _is_listed(known: SetUp, noun: str) -> bool:
    return (
        bool(known.stack)
        or not noun
        or noun[0] != "<"
        or any(f"<{card.front}>" == noun for card in known.listed)
    )


def with_its_position(piece: Piece) -> str:
    """The number before a line that holds one card is that card's position."""
    words = Words(tokenise(piece.words))
    row = words.match("{at N}? ([ (top | bottom) ])? ,? {card C} (, | [)? {way fu | up | fd | down}? ]? $", 0)
    position = row and (row.parts.get("at") or (piece.text.lstrip("| ")[:1].isdigit() and piece.label))
    if not row or not position or ("at" in row.parts and "|" not in piece.text):
        return piece.words
    return f"position {position}: {row.parts['card'][1:-1]}" + " (face up)" * (
        row.parts.get("way") in ("fu", "up")
    )


def puts_a_deck_by(text: str) -> Fit | None:
    """ "The deck is on the table". Its part `rest` is there if that is only the rest of the deck."""
    words = Words(tokenise(text[: limits.SENTENCE_LENGTH]))
    starts = (at for at in range(len(words)) if words.word(at - 1) in ("", ",", "[", ":", "and", "while"))
    return next(filter(None, (words.match(_A_DECK_BY, at) for at in starts)), None)


def names_an_order(text: str) -> bool:
    words = Words(tokenise(text[: limits.SENTENCE_LENGTH]))
    return bool(words.match("N (to | - | through) C", 0)) or any(
        words.match(
            "C (W | ,)* C | (ace | a) (to | - | through) W (of | in)? (clubs | hearts | spades | diamonds"
            " | each) | deck is? (in W W? W? order | setup (as | in | for))"
            " | (memorised | memorized | stacked) deck | deck is? (alternating | sorted | stacked)"
            f" | (C | {KIND}) ,? in? (chased | chsd)",
            at,
        )
        or stack_at(words, at)
        for at in range(len(words))
    )
