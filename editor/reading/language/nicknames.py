"""Piles that are given a name, or an owner: "that's the leader", "(mine)", "to form pile A"."""

from difflib import get_close_matches

from editor.english.words import word_set
from editor.reading.language.descriptions import ADJECTIVES
from editor.reading.language.everyday import (
    AUXILIARIES,
    CONJUNCTIONS,
    INERT,
    INTERJECTIONS,
    OFTENS,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    is_one_of,
)
from editor.reading.language.nouns import NOUNS, PRONOUNS, NounPhrase
from editor.reading.language.people import ME, OWNED, read_owner, read_person
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_TAKEN = (
    word_set(
        "not his her their its every some any either quote singly alternately secretly order break way side"
    )
    | (AUXILIARIES | CONJUNCTIONS | PREPOSITIONS | INTERJECTIONS | OFTENS | PEOPLE | PROPS)
    | (ADJECTIVES | NOUNS | PRONOUNS | OWNED.keys())
)
_SLIPS = ADJECTIVES | NOUNS | {"first", "second", "third", "fourth"}
_PILE = "(pile | packet | stack)"
_NAMING = (
    "(this | that | it | these | those | they) (is | are | will be | becomes | become) | and? (we | i)? will?"
    " (call | calling | label) (it | this | that | them | these) (pile | 1)?"
)


def _may_be_a_name(word: str) -> bool:
    is_a_verb = (word in VERB_FORMS or is_one_of(word, INERT)) and word not in ("draw", "working", "mark")
    return word.isalpha() and len(word) > 2 and word not in _TAKEN and not is_a_verb


def read_nickname(words: Words, at: int, *, is_bare: bool = False) -> tuple[NounPhrase, int] | None:
    """ "The leader pile". With `is_bare`, "the leader" will do."""
    word, noun = words.word(at), words.match(f"W {_PILE}", at)
    is_a_pile = noun and not words.is_definite(at + 1) and (words.is_definite(at) or not word.endswith("s"))
    if not (is_a_pile or is_bare) or not _may_be_a_name(word) or get_close_matches(word, _SLIPS, 1, 0.8):
        return None
    end = at + 1 + bool(is_a_pile)
    return NounPhrase("pile" if is_a_pile else "stack", definite=True, raw=words.raw(at, end), name=word), end


def read_naming(words: Words, at: int) -> tuple[str, str, int] | None:
    """What the last pile is called from here on, or else whose it is, and where the words end."""
    lead = words.match(
        f"{_NAMING} | is (= a | b | c | d) | (as | for | to form | to make | forming | making"
        " | to start) (= pile W)",
        at,
    )
    if not (lead or words.word(at - 1) == "["):
        return None
    start = lead.end if lead else at
    closed = f"{_PILE}? (= , | ] | then | $)" if lead else f"{_PILE}? (= ])"
    letter = words.match("pile? {letter a | b | c | d} (! card | N)", start)
    if letter and words.tokens[letter.end - 1].raw.isupper():
        is_whole = letter.end > start + 1 or words.match(closed, letter.end)
        return (letter.parts["letter"], "", letter.end) if is_whole else None
    if words.is_yours(start) and (mine := words.match(f"(hand | {_PILE}) (= , | ] | $)", start)):
        return "", ME, mine.end
    word = words.word(start)
    whose = (OWNED[word], start + 1) if word in OWNED else read_owner(words, start)
    whose = whose or (read_person(words, start) if word in ("me", "you") else None)
    if whose and (found := words.match(f"hand? {closed}", whose[1])):
        return "", whose[0], found.end
    is_named = lead and (words.is_definite(start) or "call" in words.raw(at, start).lower())
    if is_named and _may_be_a_name(word):
        end = words.skip(_PILE, start + 1)
        return (word, "", end) if words.match(closed, end) or words.word(end) in VERB_FORMS else None
    return None


def name_in_brackets(words: Words, at: int) -> str:
    """ "(leader)", which may as well be a remark."""
    is_alone = words.word(at - 1) == "[" and words.match(f"W {_PILE}? ]", at)
    return words.word(at) if is_alone and _may_be_a_name(words.word(at)) else ""
