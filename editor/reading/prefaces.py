"""The talk before and beside a set-up, and whether the set-up can do without it."""

from collections.abc import Iterator

from editor.errors import SleightlineError
from editor.reading.facts import stack_at
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.everyday import PREPOSITIONS
from editor.reading.language.gestures import is_a_gesture
from editor.reading.language.grammar import Parser
from editor.reading.language.mentions import is_patter
from editor.reading.language.things import is_picked_out
from editor.reading.language.tokens import Token, Words
from editor.reading.language.vocabulary import VERB_FORMS
from editor.reading.listing import KIND, is_named, names_cards
from editor.reading.passages import is_a_remark
from editor.reading.start import SetUp
from editor.reading.telling import TELLING, says_how_they_lie
from editor.reading.unused import bears_on_a_stack

_LONGEST_PREFACE = 25
_FROM_BELOW = (
    "from (bottom | face) | (bottom | face) (to | up | #1) | (in | is) reverse | backwards | (list"
    " | lists) W (upward | upwards)"
)
_OF_THE_LIST = (
    "(#1 | last) (card | 1)? (named | listed | written) | (list | write | name) (them | cards) (as"
    " | in | from)"
)
OF_A_STEP = ("top", "bottom", "then", "#1", "fu", "over")
_BELIEF = (
    "(he | she | they | spectator | everyone | audience) W? (think | thinks | believe | believes)"
    " | W* (suppose | assume | imagine | say) W* (names | named | calls | called | says | chooses | picks)"
    " | (suppose | say) (card | selection) is C"
)


def without_a_preface(words: Words) -> Iterator[Words]:
    """With a dictated title, such as "faro practice again", blanked out: each way that it may end."""
    for at in range(1, min(len(words), _LONGEST_PREFACE)):
        before = words.word(at - 1)
        if before[0] == "<" or words.match(
            "fu | fd | (top | bottom | face | half) (! deal | change | palm | pass)", at - 1
        ):
            return
        is_joined = before in VERB_FORMS and not words.word(at).isdigit()
        is_joined |= before in PREPOSITIONS | {"a", "an", "and", "but"} and not words.match(
            "start with", max(at - 2, 0)
        )
        is_named = stack_at(words, at) or words.match("deck", at)
        if is_named and (
            at < 2
            or before in TELLING
            or any(words.match("N (of | from | cards)", each) for each in range(at))
            or bears_on_a_stack(Words(words.tokens[:at]))
        ):
            continue
        if not is_joined and (is_named or words.match(f"N (cards | card | {KIND} | W cards)", at)):
            yield Words([Token(",", ",")] * at + list(words.tokens[at:]))


def gives_orders(parser: Parser) -> bool:
    """Whether a sentence that cannot be read has an exact handling in it, such as "then cut three"."""
    words = parser.words
    starts = (at for at in range(len(words)) if words.word(at - 1) in ("", ",", "then", "and", "so", "#1"))
    return any(
        (clause := parser.starts_a_clause(at))
        and clause.verb not in (*IDLE, "take", "pick")
        and clause.thing
        and is_picked_out(clause.thing)
        for at in starts
    )


def may_bear_on(told: SetUp, words: Words, is_heading: bool) -> bool:
    """Whether a preface may supply what the set-up after it leaves unsaid, or name other cards."""
    said = {token.word for token in words.tokens}
    return bool(
        (told.up is None and ("fu" in said or bool(words.match("faces (to | toward | towards)", 0))))
        or (told.stack and not told.part and bears_on_a_stack(words))
        or (
            not told.direction
            and not told.stack
            and any(words.match(_FROM_BELOW, each) for each in range(len(words)))
        )
        or sum(word[0] == "<" and all(f"<{card.front}>" != word for card in told.listed) for word in said)
        > bool(told.stack or told.kinds or told.rest or is_heading)
        or (not told.direction and any(words.match(_OF_THE_LIST, each) for each in range(len(words))))
    )


def is_only_talk(clauses: list[Clause] | SleightlineError, words: Words, known: SetUp) -> bool:
    """Whether a sentence is a gesture, a belief, or a statement that will be checked."""
    if not (isinstance(clauses, list) and is_a_remark(clauses)) or any(
        each.said == "loose" for each in clauses
    ):
        return False
    named = [at for at in range(len(words)) if names_cards(words, at)]
    if not all(is_named(known, words.word(at)) for at in named if words.word(at)[0] == "<"):
        return False
    if any(words.match("N cards", at) for at in range(len(words))) and known.stack:
        return False
    return (
        is_a_gesture(words, 0, len(words))
        or bool(words.match(_BELIEF, 0))
        or (
            (
                any(each.tally for each in clauses)
                or (bool(named) and is_patter(words, 0, len(words), named[0]))
            )
            and not says_how_they_lie(words, 0, len(words))
        )
    )
