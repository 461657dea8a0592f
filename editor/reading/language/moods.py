"""Whether a word is a verb that is carried out, or is only denied, believed or spoken of."""

from functools import lru_cache

from editor.english.words import word_set
from editor.reading.language.everyday import (
    AUXILIARIES,
    INERT,
    INTERJECTIONS,
    OFTENS,
    PEOPLE,
    SPEAKING,
    THINKING,
    is_one_of,
)
from editor.reading.language.idioms import (
    FACINGS,
    FUNCTION_WORDS,
    POSITIONS,
    PRONOUNS,
    cards_at,
)
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

DETERMINERS = word_set(
    "a an this that each every any no some another his her their its whose such most many few several"
)
IDLE = ("hold", "show", "square", "spread")
_STRONG = word_set("deal cut undercut weave shuffle spell swap palm repeat reverse complete force control")
_STRONG_WORDS = word_set(
    "flip glide elmsley jordan zarrow undo redo milk sleight steal ditch riffle upjog outjog"
)
STATING = AUXILIARIES | word_set("""
    looks look seems seem appears appear stays stay remains remain works work needs need takes comes think
    thinks see sees believe believes know knows love loves like likes sells matters helps happens hides keeps
    restores feels makes
""")
# The verb after these is to be done.
_TO_BE_DONE = word_set("""
    need needs have has had got is was remains remain time want wants remember forget try proceed proceeds
    sure necessary seem seems appear appears pretend pretends ready go goes on about going
""")
_NOT_DONE = word_set(
    "how able unable easy hard difficult impossible tempted urge refuse refuses learn learning dare them"
)
# A denial or a report governs no more words than this.
_LONGEST_REPORT = 30
_DENYING = word_set("didnt couldnt wouldnt shouldnt hasnt havent")
_ASKING = word_set("ask tell remind invite instruct get request beg direct allow")


def is_speech(words: Words, at: int) -> bool:
    return is_one_of(words.word(at), SPEAKING) or words.word(at) == "quote"


def is_only_spoken_of(words: Words, start: int, at: int) -> bool:
    """Whether what stands here is denied, supposed, believed or said, by the words since `start`."""
    start = max(start, at - _LONGEST_REPORT)
    start = next((each for each in range(at, start, -1) if _starts_afresh(words, each)), start)
    for each in range(start, at):
        word = words.word(each)
        if (
            words.match("believe it or not", each)
            or words.match("(or | why) not", max(each - 1, 0))
            or words.match("why not", each)
        ):
            return False
        if words.match("(seem | seems | appear | appears) to", each) and (
            each == start or words.word(each - 1) in PEOPLE
        ):
            return False
        if word in _DENYING:
            return words.word(each + 1) not in ("forget", "fail", "resist", "help", "wait")
        if words.match("nothing (else | more)? (is | gets | was | has)", each) and not any(
            words.word(other) in ("but", "except", "to") for other in range(each, len(words))
        ):
            return True
        if word == "not":
            if not words.match("not (forget | forgetting | fail | let | W+ (until | till | unless))", each):
                return True
        elif word == "if" and not words.match("if you (like | want | wish | prefer) (you | i)", each):
            return not is_one_of(words.word(start), _ASKING)
        elif word in ("why", "how", "because", "where", "who", "whether", "used") or is_one_of(
            word, THINKING
        ):
            is_recalled = words.match("i (think | believe | guess | reckon | suppose)", max(each - 1, 0))
            if not is_recalled:
                return not words.match("(this | here | that) is where (you | i | we)", max(each - 2, 0))
        elif is_speech(words, each) and not words.is_definite(each) and word != "quote":
            return not (_is_requested(words, each, at) or words.match("insist that? (he | she | they)", each))
    return False


@lru_cache(maxsize=256)
def _starts_afresh(words: Words, at: int) -> bool:
    """Whether a subject here opens a clause that hangs on nothing before it, as it may in dictation."""
    word, before = words.word(at), words.word(at - 1)
    if before in ("so", "then") and word != "that":
        return word in PEOPLE - {"they"} or words.is_definite(at) or word in VERB_FORMS
    if word not in ("he", "she", "i", "we", "they", "you", "spectator") or words.word(at + 1) in (
        "to",
        "that",
        "would",
    ):
        return False
    if before in ("and", "but"):
        return word in ("he", "she", "spectator") or words.word(at + 1) in VERB_FORMS
    is_heard = before in PEOPLE | {"them", "him", "her", "everyone"} and is_speech(words, at - 2)
    is_governed = (
        before in FUNCTION_WORDS
        or is_heard
        or is_one_of(before, SPEAKING | THINKING | {"see", "let", "watch", "sure"})
    )
    verb = words.word(words.skip("(can | could | will | should | then | next)*", at + 1))
    return not is_governed and verb.isalpha() and verb not in FUNCTION_WORDS and not is_one_of(verb, INERT)


def _is_requested(words: Words, verb: int, at: int) -> bool:
    """ "Ask her to cut"."""
    between = set(map(words.word, range(verb + 1, at)))
    is_a_report = not between.isdisjoint(("you", "i", "how", "what", "why", "about", "story", "going"))
    return (
        is_one_of(words.word(verb), _ASKING)
        and not is_a_report
        and words.word(at - 1) in ("to", "should", "would", "must")
        and at - verb <= 6
    )


def is_strong(word: str) -> bool:
    return VERB_FORMS.get(word, ("",))[0] in _STRONG or word in _STRONG_WORDS


def is_a_verb(words: Words, start: int, at: int) -> bool:
    """Whether the word stands where a verb that orders, or tells what someone does, would stand."""
    word, lead = words.word(at), at
    while lead > start and (words.word(lead - 1) in OFTENS or words.word(lead - 1).endswith("ly")):
        lead -= 1
    before = words.word(lead - 1)
    if (
        word in OFTENS
        or (word.endswith("ly") and word != "apply")
        or word in INTERJECTIONS - INERT - {"right"}
    ):
        return False
    if word in ("did", "does") and before in PEOPLE and words.word(at + 1) in ("that", "this", "it", "same"):
        return True
    if words.is_definite(at) or not word.isalpha() or word in FUNCTION_WORDS or word in DETERMINERS:
        return False
    if word in PEOPLE or word in PRONOUNS or word in POSITIONS or word in FACINGS or word == "quote":
        return False
    if lead == start or (
        lead == start + 1 and before in ("lol", "oh", "ok", "yeah", "yes", "well", "anyway")
    ):
        is_a_subject = word.endswith("ing") and not STATING.isdisjoint(map(words.word, range(at + 1, at + 7)))
        return not is_a_subject or is_one_of(word, INERT)
    if word.endswith("ing"):
        is_under_way = before in ("am", "are", "is", "was") and words.word(at - 2) in PEOPLE
        return is_under_way or before in ("by", "while", "whilst", "after", "before", "and", "keep", "start")
    if before == "to":
        is_a_handling = VERB_FORMS.get(word, ("hold",))[0] not in IDLE and bool(
            cards_at(words, at + 1) or words.match("W N (#1 | more | now)", at)
        )
        if is_a_handling and words.word(at - 2) not in _NOT_DONE:
            return True
        leads = map(words.word, range(max(at - 5, start), at - 1))
        return words.word(at - 2) in _TO_BE_DONE or any(is_one_of(each, _ASKING) for each in leads)
    if before == "did" and words.word(at - 2) not in PEOPLE:
        return False
    if before in AUXILIARIES - {"is", "are", "was", "were", "be", "been"}:
        return words.word(at - 2) in PEOPLE or before in ("ill", "ive", "wed", "theyd")
    is_a_name = words.tokens[at - 1].raw.istitle() and word.endswith(("s", "ed")) and at - 1 == start
    is_made_to = before in ("him", "her", "them") and words.word(at - 2) in ("have", "let", "make", "help")
    is_made_to |= before == "you" and words.word(at - 2) == "see"
    is_a_hand = before in ("hand", "thumb", "finger", "fingers") and word.endswith("s")
    return (
        before in PEOPLE
        or before in ("and", "but", "then", ":")
        or (is_a_name and before not in ("this", "that", "it", "which") and not before.endswith("ing"))
        or is_made_to
        or is_a_hand
    )


def is_told_of_someone(words: Words, start: int, at: int) -> bool:
    """Whether a verb of handling follows a subject that may be a person: "each of them turns a card"."""
    meaning, _, ending = VERB_FORMS.get(words.word(at), ("hold", "", ""))
    if meaning in IDLE or ending == "ing" or words.is_definite(at) or at == start:
        return False
    subject = list(map(words.word, range(max(start, at - 3), at)))
    if words.match("(this | that) W", max(at - 2, 0)) and is_strong(subject[-1]):
        return False
    if subject[-1] in DETERMINERS | FUNCTION_WORDS | {"it", "being"} or any(
        word.endswith("ing") or (is_strong(word) and words.is_definite(each))
        for each, word in enumerate(subject, at - len(subject))
    ):
        return False
    first = words.skip("up | out | off | down | over | back | fu | fd", at + 1)
    is_spelt = meaning == "spell" and words.match("W W", at)
    return bool(is_spelt or cards_at(words, first))
