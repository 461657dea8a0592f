"""The words that a set-up passes over, and an audit of those that are idle in most places but not all."""

from collections.abc import Iterator
from itertools import takewhile

from editor.english.words import word_set
from editor.errors import Unreadable, quoted
from editor.reading.language.everyday import PROPS
from editor.reading.language.mentions import mentions
from editor.reading.language.things import RANK_NOUNS
from editor.reading.language.tokens import Words
from editor.reading.listing import KIND, is_named
from editor.reading.start import SetUp

_JOKERS = (
    "(jokers | jkr | jkrs | ads | (ad | advert | advertising | advertisement | extra | spare"
    " | guarantee) cards)"
)
_UNWANTED = f"(both | 2 | its | any)? {_JOKERS} ((, | and | or | /) 2? ({_JOKERS} | C cards))*"
# These say nothing that the rest of the set-up does not.
REDUNDANT = (
    "(no | without | minus | sans | less | (take | taking | took | throw | threw | get | got | toss"
    " | pull) (out | away"
    f" | rid of) | remove | removed | removing | ditch | discard | lose | bin | dump | toss"
    f" | chuck) {_UNWANTED}"
    f" | {_UNWANTED} (are | is | have been)? (out | removed | discarded | aside | gone | ditched | binned"
    " | tossed | (taken | thrown | left | set) (out | away | aside)) | and 3 (= , | ] | chased) | in turn"
    " | no W [ jokers ] | last of all | top (drawer | shelf | hat) | not (shuffle | mix | cut | disturb"
    " | drop) (it | them)? (= , | $) | in same suit? order (of suits)? | (in)? same way (= , | ] | $)"
    " | take (both | 2)? jokers (out | away) | (down | up)? to king (= , | $ | fd) | (adding | increasing"
    " | ascending | counting up | going up | rising | plus | add) (by | in)? (3 | threes) (each time)?"
    " | not (shuffled | mixed | cut | been shuffled | used | needed) | playing card (style | company | co)"
    " | no (gaffs | gimmicks | duplicates | shuffling | sleights | other cards | extras | more | less"
    " | table) | (straight | right | fresh) (out of | from) its? (box | case) | aces #1"
    " | (and)? nothing else | right (= , | so | then | ok | fd | fu | from top) | (! N (indifferent"
    " | odd)) N ((red | black) (picture | court | spot)? | reds | blacks | picture | court | spot | piles"
    " | suits) (cards"
    f" | card)? (! {KIND}) | (reds | red) and (blacks | black) (alternate | alternating) (= $)"
    " | (and | with)? (rest | other cards) (following | follow | under)? in (order"
    " | sequence) (under it?)? | back (to | in) (= new deck | mnemonica | aronson) | (left | right"
    " | 1) (hand | hands) (= dealing | grip) | [ ,? fu is fu ] | ,? fu is fu | (a | 1) (single"
    " | fd)? (packet | pile) (! of N) | (step | steps | stepping | interval | increment) (of | by"
    " | is)? 3 (= , | ] | $ | fd) | each (run | suit) (with its ace (on | at)? top | (running"
    " | is)? in (order | sequence)) | in (a | an)? W W? grip | (none (of them)? | nothing | no cards?) (is"
    " | are)? (fu | reversed) | not matter (which | what) | (position | number) 1 (on | at | is) top"
    " | (each | every)? (value | values | card)? (is | are)? (3 (higher | more | up) than (last | 1 before"
    " | previous 1?) | (rising | rise | go up | going up | increase | increasing) (by | in) (3 | threes))"
    " | without (disturbing | changing | altering | reversing) (their | its)? order | took (both"
    " | 2)? jokers out | (only)? (these | those) are (used | needed) | comes (= C) | (last | next"
    " | final) (1 | card) is (= C) | as (if | though) (you | i)? (were | are)? (about | going"
    " | ready)? to deal | (in position | ready | as if | as) for (a | an)? W (count | deal | lift)? (= ,"
    " | $) | [ (leader | key | cover | stranger | target | selection | force | odd) (card | 1)? ] | (stuck"
    " | stick | kept) to (= N cards) | right (= at | on) | in (that | this) order (= from top)"
)
_PAUSES = word_set(", : [ ] - / and then")
# All that may stand before, and after, a card that is added to a list.
_LEADING = word_set("""
    a an next finally last lastly is are comes come goes it that this there after under by followed of all 1
    card um ok so we you with order end ending finishing lies lie sits rests got ive
""")
_TRAILING = word_set("""
    all ok so in that this order sequence they are you i we it is next last finally lastly being held hold
    holding with hand both these those from right here cards card packet squared total respectively
    lie lies lying sit sits each of them as a waiting hidden loaded
""")
_PART_OF_A_STACK = (
    "(part | portion | quarter | section | chunk | bit | some | few) cards? (of | from) (! W+ with)"
    " | (red | black | odd | even | spot | court | picture) cards | (small | little | short) (packet | stack)"
)
_AFTER_THE_CARDS = (
    "(#1 | last) (to | up | is #1 | (= , | $)) | (goes | go | comes) before | all up | open (= , | $)"
    " | (going | running | goes | run | runs) down (= , | $) | (up | down) (= ,? C (up | down))"
    " | (up | down) in (2 | 4 | twos | fours | fives) | (their | its) mates | all way (= , | $)"
    " | with C (= , | $) | (building | built | piled | piling) up | and deck $"
)
_BEFORE_THE_CARDS = (
    "(lowest | highest | last) W? #1 | from (back | W end) (= , | :) | on top : | inside out | turned over"
    " | (build | pile | building | piling) W? up | faces (to | toward | towards | out)"
    " | deck (begins | starts | ends | has) with? C | (through | throughout | in) deck (are | is) C"
    " | (under | behind | above | over) (a | an | N | top)+ W? (card | cards)"
)
# How far before the first card a name is still taken to be part of the set-up.
_NEAR = 9


def check_unused(words: Words, known: SetUp, passed: set[int], joined: list[int], first: int) -> None:
    """`joined` are the cards that were added one by one, or named again. Cards were known from `first` on."""
    unused = (
        *_beside(words, joined, passed),
        *_of_a_stack(words, known, passed),
        *(at for at in passed if known.has_cards and _is_telling(words, at, known, first)),
    )
    if unused:
        raise Unreadable(
            f"{quoted(words.raw(min(unused), min(unused) + 1))} was not understood in the set-up."
        )


def _is_telling(words: Words, at: int, known: SetUp, first: int) -> bool:
    if at >= first:
        is_idle = words.match("C last | (ending | finishing) with", at - 1) or (
            words.is_definite(at + 1) and words.word(at) not in ("and", "with")
        )
        return bool(words.match(_AFTER_THE_CARDS, at)) and not is_idle
    word = words.word(at)
    is_left_out = word in RANK_NOUNS and words.is_definite(at) and not is_named(known, word)
    is_left_out = is_left_out and words.word(at + 1) not in PROPS | {"thing", "1"}
    is_near = first - at <= _NEAR + 1 and not known.kinds
    return bool(words.match(_BEFORE_THE_CARDS, at) or (is_left_out and is_near))


def _beside(words: Words, joined: list[int], passed: set[int]) -> Iterator[int]:
    for at in joined:
        for step, joining in ((-1, _LEADING), (1, _TRAILING)):
            near = range(at + step, at + 5 * step, step)
            phrase = takewhile(lambda each: each in passed and words.word(each) not in _PAUSES, near)
            yield from (each for each in phrase if words.word(each) not in joining)


def _of_a_stack(words: Words, known: SetUp, passed: set[int]) -> Iterator[int]:
    """The words that suggest less than the whole of a stack, when the whole of it would be used."""
    for at in passed if known.stack and not (known.part or known.others) else ():
        is_a_count = words.word(at).isdigit() and 3 < int(words.word(at)) < 52
        if words.match(_PART_OF_A_STACK, at) or (is_a_count and at in mentions(words, at, len(words))):
            yield at


def bears_on_a_stack(words: Words) -> bool:
    """Whether a preface may say that cards are taken out of a stack, or left in."""
    verbs = word_set("out remove removed need want use leave keep without")
    return any(token.word in verbs for token in words.tokens) and any(
        words.match(
            f"half a? deck | jokers (in | on) | {KIND} (out | aside | are | #1 | from | $)"
            f" | {_PART_OF_A_STACK}",
            at,
        )
        for at in range(len(words))
    )
