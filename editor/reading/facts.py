"""What a set-up may say: from which end, of which stack, facing how, how many, and what of the rest."""

from __future__ import annotations

from functools import cache

from editor.english.words import word_set
from editor.errors import Unreadable
from editor.reading.language.tokens import Words, tokenise
from editor.reading.listing import names_cards
from editor.reading.naming import read_cards
from editor.reading.start import SetUp
from editor.table import cards
from editor.table.stacks import Stack, stacks

FILLERS = word_set("""
    , : [ ] - / ? a an and then so ok with in of from is are be it them they that these this those you i we
    have has got get need needs want will use uses using used take start starts starting begin begins
    beginning hold held holding setup stack stacked order ordered arrange arranged arrangement set up sequence
    run runs running read reads reading go goes going cards card packet pile deck hand hands dealing position
    grip all only total altogether for trick as follows following like here there small little numerical
    number ascending natural value normal straight bicycle bike bikes uspcc us fresh new full whole complete
    remove removed pull out lying lie squared together being followed by next finally last lastly to on at
    should must required requirements props need needed initial state memorized memorised mem memdeck mine am
    can prepare prepared beforehand advance before ready put place consisting consists made containing
    contains namely suit suits mixed plus each standard poker size one find grab gather consecutive sorted
    kept keep which given opening its standard sealed factory box leave open rest everything #1 requirement
    any some club holds lay hands which through its down takes removes arranges he she was were had would
    quote rests lies took placed laid left sort rotation taken pick crack both
""")
TOP_FIRST = (
    "((reading | read | counting | reckoning | listed | going | working) (down | downwards)?)? (from up to"
    " down | since top | top dn | top 2 bottom | (of | from) top (for | until | till | at) bottom | from (top"
    " | above) (down | downwards | downward | to (bottom | face))? | top (- | to | then | down to"
    " | through to | /)? (bottom | face) (! card | 1 | is) | top (down | downwards) | top (card | 1)? (#1"
    " | named #1 | listed #1 | on left) | #1 (card | 1)? (named | listed)? (is | being)? (on top"
    " | top card?) | (starting | beginning) (at | with | from) top card? (= , | :) | last (card | 1)? (is"
    " | being)? (on | at) bottom | top to bottom (is | are) (= C ,? C) | left is top | 1 is top"
    " | from back to face) | (reading | going) (down"
    " | downwards)"
)
_FACE_FIRST = (
    "(1 | card) that? (you | i) can? see is (= C ,? (under | then)) | from face (to (back | top | rear))?"
    " | face ([ top ])? (- | to) (back | top | rear) | face card? #1 | #1 (1 | card) that? you can? see is"
    " | from (1 | card) (you can see | showing | facing you) (down | back)? (to W)?"
)
BOTTOM_FIRST = (
    "(counting | reading | going | working) (up | upwards) from bottom | bottom 2 top | from down to up"
    " | from table (up | upwards) | (reading | read | going | listed) (up"
    " | upwards) (! from | by | in) | (starting | beginning) (at | with) bottom card? (= , | : | $)"
    " | from (bottom | under) (up | upwards | upward | to top)? | bottom (- | to | /)? (top | up"
    " | upwards) | bottom card? #1 | last (card | 1)? (named | listed)? (is | being | goes"
    " | ends up)? (on top (! of) | top card? (= , | ] | $))"
    " | #1 (card | 1)? (named | listed)? is bottom card? (= , | ] | $) | #1 (card | 1)? (named"
    " | listed)? (is | being | goes)? (on | at) bottom"
)
_PART = (
    "{first top | #1} {count N} (cards | card)? only? (of | from | in | off) | (bottom"
    " | last) {last N} cards? (of | from) | (cards | positions | position | numbers)? {low N} (- | to"
    " | through) {high N} (of | from | in) | {half top | #1} half of"
)


@cache
def _stack_names() -> dict[tuple[str, ...], Stack]:
    names = {name: stack for stack in stacks() for name in (stack.name, *stack.also)}
    keys = {tuple(token.word for token in tokenise(name)): stack for name, stack in names.items()}
    return {key: stack for key, stack in keys.items() if key != ("new", "deck")} | {
        ("ss",): names["Si Stebbins"],
        ("sis",): names["Si Stebbins"],
        ("8k",): names["Eight Kings"],
        ("fournier",): names["Fournier order"],
    }


def stack_at(words: Words, at: int) -> tuple[Stack, int] | None:
    names = _stack_names()
    if words.word(at) == "quote":
        stack = names.get(tuple(token.word for token in tokenise(words.tokens[at].raw[1:-1])))
        return (stack, at + 1) if stack else None
    said = words.said[at : at + 6]
    for length in range(len(said), 0, -1):
        if (stack := names.get(said[:length])) and words.tokens[at].raw not in ("sis", "Sis"):
            return stack, at + length
    is_new = words.match(
        "brand new (bicycles | bikes) | (a | brand) (new | fresh | sealed | unopened) (bicycle"
        " | bike)? deck | (new | fresh | sealed | unopened) (bicycles | bikes"
        " | bicycle deck (in its order)? | deck of (bicycle | bicycles | bikes)) | bicycle deck (fresh"
        " | new | straight) (from | out of) | deck order is new | order of a? new deck"
        " | order (that? (they | it) (came | come | comes) in?)? (from | out of) (factory | box)",
        at,
    )
    return (names["new", "deck", "order"], is_new.end) if is_new else None


def read_fact(words: Words, at: int, known: SetUp) -> int | None:
    """Take in one thing that is said here, and say where it ends."""
    readers = (_direction, _stack, _deck, read_cards, _facing, _count)
    return next(filter(None, (read(words, at, known) for read in readers)), None)


def _direction(words: Words, at: int, known: SetUp) -> int | None:
    found, direction = None, ""
    for pattern, each in ((TOP_FIRST, "top"), (BOTTOM_FIRST, "bottom"), (_FACE_FIRST, "face")):
        if not found and (found := words.match(pattern, at)):
            direction = each
    if not found and (found := words.match("move {end top | bottom} card to W (= ] | , (fu | fd))", at)):
        direction = found.parts["end"]
    if found:
        if {known.direction, direction} == {"top", "bottom"}:
            raise Unreadable("It counts from both ends. Give all the cards from the top.")
        known.direction = direction
        return found.end
    if found := words.match(
        "[ {end top | bottom | face} ] (= C) | {label top | bottom | face} (: | then | to | is) (= C ,? C)",
        at,
    ):
        if not known.listed:
            known.direction = known.direction or next(iter(found.parts.values()))
        return found.end if not known.listed or "end" in found.parts else None
    if (
        found := words.match(
            "{which lowest | highest | low | high} (card | 1)? ((on | at) {end top | bottom | face} | #1)", at
        )
    ) and known.is_a_run:
        pick = min if found.parts["which"].startswith("low") else max
        card = pick(known.listed, key=lambda card: cards.RANKS.index(card.front[0]))
        known.ends.append((found.parts.get("end", "top"), f"<{card.front}>"))
        return found.end
    if found := words.match(
        "descending | decreasing | (falling | countdown) (= order) | (high | highest | big | biggest"
        " | largest) to"
        " (low | lowest | small | smallest) | (counting | running) down from",
        at,
    ):
        known.slope = -1
    elif found := words.match("ascending | low to high", at):
        known.slope = 1
    return found.end if found else None


def _stack(words: Words, at: int, known: SetUp) -> int | None:
    """ "Mnemonica", "the first ten cards of the Aronson stack"."""
    part = words.match(_PART, at)
    start = _stack_after(words, part.end) if part else at
    if not (found := stack_at(words, start)):
        part = words.match(
            "(cards | positions)? {low N} (- | to | through) {high N} | {first top"
            " | #1} {count N} cards? (of it)? (= , | : | [ | ] | $ | fd | of)",
            at,
        )
        is_a_part = part and known.stack and not known.part and not words.match("(: | , | [)? C", part.end)
        if not (part and is_a_part) or (
            "low" in part.parts and not words.match(", | [ | ] | $ | fd", part.end)
        ):
            return None
    elif known.stack and known.stack != found[0] and known.stack.name != "new deck order":
        if not (
            known.stack.name.startswith(found[0].name)
            or found[0].name == "new deck order" != words.raw(at, at + 1)
        ):
            raise Unreadable(f"Is it {known.stack.name} or {found[0].name}?")
    else:
        known.stack = found[0]
    if part:
        numbers = {key: int(value) for key, value in part.parts.items() if value.isdigit()}
        known.part = (
            slice(-numbers["last"], None)
            if "last" in numbers
            else slice(numbers.get("low", 1) - 1, numbers.get("high") or numbers.get("count", 26))
        )
    return found[1] if found else part.end if part else None


def _stack_after(words: Words, start: int) -> int:
    """Past the words that describe it, as in "of a well-worn deck in Aronson order"."""
    for at in range(start, min(start + 6, len(words))):
        if stack_at(words, at):
            return at
        if (
            not words.word(at).isalpha()
            or names_cards(words, at)
            or words.word(at) in ("fu", "reversed", "shuffled", "reverse", "inverted", "backwards", "not")
        ):
            break
    return start


def _deck(words: Words, at: int, known: SetUp) -> int | None:
    """What becomes of the cards that are not named."""
    if found := words.match(
        "(rest of (deck | cards) | rest | (other | remaining) N? cards?) ((plays | play | takes"
        " | take) no part"
        " | (isnt | arent | (is | are | will) not be? | not be) (used | needed | wanted | in play) (at all)?)"
        " (,? (so | and) (leave | put | set) (it | them) (at home | aside | away | in (box | case)))?"
        " | (from | out of) (a | any)? deck | (put | set | lay | leave)? (rest of (deck | cards) | deck"
        " | rest) (is | are | goes | go | stays | stay | can go)? (set | put | left)? (aside | away"
        " | not (used | needed) | unused | (back)? in its? (box | case))"
        " (,? and ((plays | play | takes | take) no part | (is | are) not (used | needed)))?",
        at,
    ):
        known.from_the_deck = True
        return found.end
    if found := words.match(
        "(a | any)? (borrowed | shuffled | well shuffled) ,? (shuffled)? deck | any deck", at
    ):
        known.is_a_deck, known.count = True, known.count or 52
        return found.end
    if found := words.match(
        "on {end top | bottom | face} of (a | any)? (shuffled | fd)* deck | (then | and"
        " | followed by) rest (of deck (in any order)? | in any order | (= , | $))",
        at,
    ):
        if not known.stack:
            known.rest = "top" if found.parts.get("end", "top") == "top" else "bottom"
        return found.end
    return None


def _facing(words: Words, at: int, known: SetUp) -> int | None:
    others = words.match(
        "all? (other N? cards? | rest | remaining N? cards?) (are | is | stay | remain"
        " | lie)? all? {way fu | fd}",
        at,
    )
    found = others or words.match(
        "{way fu | fd} | turned down (= , | $) | with? (back | backs) (up | to up | to top | showing"
        " | on top | to ceiling)",
        at,
    )
    if not found:
        return None
    up = found.parts.get("way") == "fu"
    if (
        words.match("(fu | fd) C", at)
        and (words.is_definite(at) or words.word(at - 1) == "a")
        and known.listed
    ):
        known.turned.append((words.word(at + 1), up))
        return found.end
    if known.up is not None and known.up != up:
        raise Unreadable("It says both face up and face down. Say which cards start face up.")
    if (
        up
        and known.has_cards
        and words.match("W fu", at - 1)
        and not (
            names_cards(words, at - 1)
            or words.word(at - 1) in FILLERS - {"card", "is"}
            or words.match("(packet | deck | pile | it) is", at - 2)
            or words.word(at - 1) in ("top", "bottom", "turned")
        )
    ):
        return None
    known.up = up
    return found.end


def _count(words: Words, at: int, known: SetUp) -> int | None:
    if words.word(at) == str(len(known.listed) or 52) and words.match(
        "([ | ,) N (, | ] | $)", max(at - 1, 0)
    ):
        return at + 1
    found = words.match(
        "N (fd | fu | (! indifferent | other | more | random | odd) W)? (= cards | card) (! card on)"
        " | (packet | pile | stack | deck) of N (! cards) | all N (! cards) | N (in all | in total"
        " | altogether"
        " | of them) | only? N (= : | fd) | (! 1 | 2 | 3) N (= packet)",
        at,
    )
    if (
        not found
        or words.match("1 (card | W card)", at)
        or words.word(at - 1) in ("other", "top", "bottom", "last", "#1")
    ):
        return None
    if words.match("N (: | fd (! cards))", at) and (
        known.listed
        or words.word(at - 1)
        not in ("take", "use", "need", "have", "hold", "" if words.word(at + 1) == "fd" else "?")
    ):
        return None
    known.count = found.numbers[0]
    return at + 1 if words.match("N W? (cards | card)", at) else found.end
