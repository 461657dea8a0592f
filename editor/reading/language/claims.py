"""Words that say how the cards lie: "so that the ace is on top"."""

from __future__ import annotations

from dataclasses import replace

from editor.reading.language.clauses import Assertion
from editor.reading.language.things import NounPhrase, Where, read_place, read_thing
from editor.reading.language.tokens import Words

_BECOMES = (
    "(should | will | must)? (is | are | be | lies | lie | sits | rests | {stays stays | stay | remains"
    " | remain"
    " | staying} | {moves ends up | end up | ending up | becomes | become | becoming | lands | goes | go"
    " | going | comes | finishes | winds up})"
)
_SHOWING = (
    "(to | and)? (show | showing | shows | reveal | revealing | reveals | display | displaying | expose"
    " | exposing | disclosing | disclose) (them | spectator | audience | everyone | him"
    " | her)? (that? it is)? | (it | that | this | which | there) (is | will be | should be) | (you"
    " | they) (will)? see"
)


def read_claim(words: Words, start: int, alone: bool = False) -> tuple[Assertion, int] | None:
    return _shown_or_counted(words, start, alone) or _stated(words, start, alone)


def _shown_or_counted(words: Words, start: int, alone: bool) -> tuple[Assertion, int] | None:
    """ "Showing the ace", "with three cards above it"."""
    if (shown := words.match(_SHOWING, start)) and words.match(
        "(a | an)? (C | ace | king | queen | jack)", shown.end
    ):
        card = read_thing(words, words.skip("a | an", shown.end))
        if card and not (alone and words.word(start) in ("show", "display")):
            return Assertion(None, card=card[0], raw=words.raw(start, card[1])), words.skip("again", card[1])
    if words.match("C (] | shows | showing | appears | again (, | ] | $))", start) and (
        card := read_thing(words, start)
    ):
        return Assertion(None, card=card[0], raw=card[0].raw), words.skip(
            "shows | showing | appears | again", card[1]
        )
    if found := words.match(
        "(so that? | with | leaving) (there (is | are))? N (cards | card)? (is | are"
        " | lie)? {side above | under | on top of} it",
        start,
    ):
        place = Where(
            "position",
            number=found.numbers[0] + 1,
            word="bottom" if found.parts["side"] == "under" else "top",
        )
        return Assertion(NounPhrase("it"), place, raw=words.raw(start, found.end)), found.end
    return None


def _stated(words: Words, start: int, alone: bool) -> tuple[Assertion, int] | None:
    opening = words.match(
        "so that? | with | leaving | keeping | {brings bringing | making | which (brings | puts | leaves)"
        " | (that | this) (leaves | puts | brings) (= C | ace | king | queen | jack)}",
        start,
    )
    first = opening.end if opening else start
    is_former = words.word(first) in ("old", "original", "former") and words.match("W (top | bottom)", first)
    if not (subject := read_thing(words, first + bool(is_former), moving=True)):
        return None
    thing, at = subject
    if alone and words.match("(a | 1) single? card (is | lies)", first) and not thing.definite:
        return None  # It says that there is such a card, and not which.
    verb = words.match(_BECOMES, at)
    if (
        verb
        and not opening
        and words.word(verb.end - 1) in ("goes", "go", "comes")
        and (alone or not words.match("O", verb.end))
    ):
        return None
    is_named = thing.noun.startswith("<") or thing.noun in ("ace", "king", "queen", "jack")
    if not (
        verb
        or opening
        or (is_named and words.match("(on | at) (top | bottom | face) (! of) | (top | bottom) ]", at))
    ):
        return None
    at = verb.end if verb else at
    before = bool(is_former or (verb and verb.parts)) or (not verb and not is_named)
    facing = words.match("(all | both)? secretly? back? {facing fu | fd | reversed} again?", at)
    at = facing.end if facing else at
    spot, card = read_place(words, at), None
    if (
        put := words.match(
            "put | " * bool(verb and "stays" in verb.parts)
            + "in place | where (it | they) (is | are | was | were)",
            at,
        )
    ) and "top" in thing.adjectives:
        thing, spot = replace(thing, also=None), (Where("top"), put.end)
    elif thing.also and (both := words.match("(on | at)? top and (on | at)? bottom", at)):
        thing, spot = replace(thing, also=None), (Where("top"), both.end)
    if not spot and (lone := words.match("new? {end top | bottom} card? | O card?", at)):
        end = lone.parts.get("end")
        spot = Where(end or "position", number=sum(lone.numbers), word="top"), lone.end
    if not spot and words.match("C", at):
        card = read_thing(words, at)
    if not (facing or spot or card):
        return None
    stop = (spot or card or (None, at))[1]
    if words.word(stop) == "order":
        return None
    late = None if facing else words.match(",? {facing fu | fd}", stop)
    facing, stop = facing or late, late.end if late else stop
    stop = words.skip("again | 1 time (more | again) | (down | up | in)? there (= , | ] | $)", stop)
    said = facing.parts["facing"] if facing else ""
    return Assertion(thing, spot and spot[0], said, card and card[0], before, words.raw(start, stop)), stop
