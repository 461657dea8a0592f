"""Words with no verb that may still be a handling."""

from editor.english.words import word_set
from editor.reading.language.everyday import (
    GESTURES,
    INERT,
    INTERJECTIONS,
    PEOPLE,
    PROPS,
    SPEAKING,
    is_one_of,
)
from editor.reading.language.idioms import (
    CARDS,
    FACINGS,
    FUNCTION_WORDS,
    cards_at,
    end_of_idiom,
)
from editor.reading.language.moods import (
    STATING,
    is_strong,
)
from editor.reading.language.things import NOUNS
from editor.reading.language.tokens import Words, tokenise
from editor.reading.language.vocabulary import VERB_FORMS

WAYS = FACINGS | word_set("over under off out aside away onto")
GOING = (
    "(to | onto | on) (top | bottom | table | pile | deck | packet) | (in | into) (middle | pocket | deck)"
    " | (over | under | fu | fd) (, | and | then | $)"
)
REPEATING = "again | same | another | more | likewise | x | N (times | time | more) | (back | and back) again"


def is_shorthand(words: Words, start: int, end: int, named: frozenset[int]) -> bool:
    """Whether words with no verb say where cards go, or name a handling: "reds out", "a quick shuffle"."""
    said = list(map(words.word, range(start, end)))
    if said[0] in ("this", "that", "which", "no") and len(said) > 2:
        return False
    if words.match(f"(with | 1)? ({REPEATING}) (! W? (steps | things | thing | week) (to | $))", start):
        return True
    if words.match("other way | (a | N) W? W? (seconds | bottoms) W", start):
        return not words.match("W+ (flat | later | tops | long | or | of | at | per)", start)
    is_told = len(said) > 2 and any(word.endswith("s") and word in VERB_FORMS for word in said[1:])
    if is_told and said[0] not in CARDS and cards_at(words, start) != start + 1:
        return False
    if any(at in named or is_strong(words.word(at)) for at in range(start, end)):
        return True
    if words.match("(N | O) (seconds | bottoms | cards | card)? (, | $)", start) and not words.is_definite(
        start
    ):
        return words.word(start + 1) != "cards" or start > 0
    has_cards = any(cards_at(words, at) for at in range(start, end)) or any(
        len(word) == 1 and word not in "ai:" and word.isalpha() for word in said
    )
    is_placed = (
        not WAYS.isdisjoint(said)
        or said[0] == "down"
        or any(words.match(GOING, at) for at in range(start, end))
        or bool(words.match("W to W $", start) and len(said[0]) == 1)
    )
    if said[1:] in ([], ["?"]) and words.tokens[start].raw == "JC":
        return start == 0  # the Jordan count, or the Jack of Clubs
    is_terse = len(said) < 6 and (not FACINGS.isdisjoint(said[:2]) or not {"top", "bottom"}.isdisjoint(said))
    is_usual = not {"business", "move", "moves", "sequence"}.isdisjoint(said)
    is_placed = is_placed or (
        len(said) < 6
        and any(words.word(at) == "on" and cards_at(words, at + 1) for at in range(start + 1, end))
    )
    return (has_cards and (is_placed or is_usual)) or is_terse


def is_cryptic(words: Words, start: int, end: int, name_words: frozenset[str]) -> bool:
    """A word or two that may be a sleight's nickname, such as "Ascanio" or "OOTW"."""
    tokens = words.tokens[start:end]
    is_plain = any(
        each.word in PROPS | PEOPLE | INTERJECTIONS | STATING | {"no", "not", "quote"}
        or is_one_of(each.word, SPEAKING | GESTURES)
        for each in tokens
    )
    is_plain = is_plain or bool(words.match("(it | they) (came | comes | come) back", start))
    if len(tokens) > 3 or is_plain or end_of_idiom(words, start):
        return False
    is_shouted = all(token.raw.isupper() for token in words.tokens if token.raw.isalpha()) and any(
        len(token.raw) > 3 for token in words.tokens
    )
    return any(
        (each.word in name_words and each.word not in NOUNS and not is_one_of(each.word, INERT))
        or (
            (each.raw.isupper() and 1 < len(each.raw) < 5 and not is_shouted and each.word not in _CHAT)
            and each.word[0] != "<"
        )
        for each in tokens
    )


def is_unheard_of(text: str) -> bool:
    """A few words, none of them everyday. As a numbered step, they may be the name of a move."""
    said = [token.word for token in tokenise(text) if token.word not in FUNCTION_WORDS | {"a", "an"}]
    return 0 < len(said) < 4 and not any(
        word in PROPS | PEOPLE | INTERJECTIONS | STATING | {"quote", "?"} or is_one_of(word, INERT)
        for word in said
    )


_CHAT = word_set("ps pps nb imo imho fwiw btw fyi lol omg tbh todo edit hth op ymmv tv dvd xx xxx")
