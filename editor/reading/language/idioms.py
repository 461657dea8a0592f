"""Whether a verb has cards for its object, or is used of something else."""

from itertools import takewhile

from editor.english.words import word_set
from editor.reading.language.everyday import (
    AUXILIARIES,
    CONJUNCTIONS,
    INERT,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    is_one_of,
)
from editor.reading.language.things import NOUNS
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

CARDS = (NOUNS - word_set("thing part hand hands group everything")) | word_set(
    "reds blacks stub stock joker jokers deuces courts spots faces backs bottoms ones"
)
PRONOUNS = word_set("it them those these both everything theirs mine yours")
POSITIONS = word_set("top bottom next last middle other")
FACINGS = word_set("fu fd reversed singly alternately backwards upside")
FUNCTION_WORDS = PREPOSITIONS | CONJUNCTIONS | AUXILIARIES | word_set("not no , : [ ]")
LIGHT = word_set("do did does perform execute give apply use try work make get")
_WEAK = word_set("bring take takes took find found")
_IDIOM = (
    "turn (away | back to (spectator | audience | them) | around $ | to (! top | bottom | fu | fd | show"
    " | reveal) W) | make (a | some)? W? (magic | magical | mystic | mystical) (pass | passes)"
    " | riffle (outer | inner | front | back | left | right)* (edge | edges | end | ends | corner)"
    " | riffle (deck | packet) for (effect | sound) | as body (turns | swings) (to | towards) (left"
    " | right) | (give | make) (a | some) W? face | give (them | it | spectator) a #2 (! deal | cut)"
    " | let (it | that) (sink | register | land) | keep (talking | a straight | it (light | casual | slow"
    " | moving)) | hold for | milk (it | moment) | magic (pass | move) | count to N | build up? | big deal"
    " | put on (a | best | W face) | (twist | rotate | spin) (packet | it | deck) (end for end"
    " | [ a (gesture | flourish) ]) | (spectator | he | she | they) (does | do) (it all | everything"
    " | all work) (, | $) | break a leg | cut to black | drum roll | high 5 | (walk | look) away | (sit"
    " | lean | stand | step) back | count down from N | W out? a? business (card | cards) | over and out"
    " | by way (! of) | shut up | give it a (try | go | whirl | shot) | happy W | believe it or not"
    " | (hang | hold) onto (rest | deck | it | them) | sent from | let (it | them) (stay | stew | breathe"
    " | wait | wonder | sit | be) | (hand | pass) (everything | them | it | cards) (out | around"
    " | round) for | send (her | him) back to (her | his) | move (onto next (trick | effect | lesson"
    " | table | exercise) | on (= , | $)) | (get | gets | got) it (right | wrong | smooth | (down to"
    " | under) N (sec | secs | seconds | minutes)) | (close | shut) (book | notebook | show | act | set)"
    " | (put | puts | place | places | rest | rests | lay | lays) (a | his | her | their"
    " | 1)? finger on (top of)? (it | them | pile | packet | deck | card) | (find | finds"
    " | found) out (why | how | what | who | later | $) | (stares | smiles | looks | grins | winks) (back"
    " | up) at W | same (gag | joke | patter | line) (= , | $) | come here W? $ | (slow | speed) (down"
    " | up) (on | at | for) step? N (= , | $) | (send | give | drop | show | bring | buy | get | pass"
    " | shoot) (me | us) (a | an | some) (! card | cut | W (card | cut | shuffle)) W | (try | practise"
    " | practice) it again (and (! W (it | them | N))| $) | (go | goes) (on | straight)? (into"
    " | to) (message | talk | sermon | bed | sleep | lunch | bar) | run through it | take it (slow | easy)"
    " | leave them (wanting | guessing) | take a (bow | break) (, | $) | bring (cards | deck"
    " | a deck) (next | tomorrow | along | with | to class)"
)


def end_of_idiom(words: Words, at: int) -> int:
    """Where it ends, or 0."""
    if found := words.match(_IDIOM, at):
        return found.end
    verb = words.word(at)
    if VERB_FORMS.get(verb, ("spell",))[0] in ("spell", "repeat") and not is_one_of(verb, LIGHT):
        return 0
    first = at + 1 + (words.word(at + 1) in ("up", "out", "down", "on", "off", "with"))
    if verb.startswith("giv") and (given := cards_at(words, first) or words.word(first) in PEOPLE):
        first = max(given, first + 1)
    if verb in _WEAK and _has_no_cards_for_object(words, at):
        return at + 2
    for each in range(first, first + 3):
        word = words.word(each)
        is_a_head = (words.is_definite(each + 1) or not cards_at(words, each + 1)) and words.word(
            each + 1
        ) not in ("count", "cut", "shuffle")
        if word == "time" and words.match("another | more | N | O", each - 1):
            return 0
        if word in PROPS and (
            each > at + 1
            or words.is_definite(each)
            or word in ("care", "eye", "time", "note")
            or at + 2 == len(words)
        ):
            return each + 1 if is_a_head else 0
        if word in ("someone", "somebody", "everyone", "hecklers") and verb in (
            "pick",
            "gather",
            "deal",
            "find",
        ):
            return each + 1 if verb != "deal" or each > at + 1 else 0
        if word in FUNCTION_WORDS or word in FACINGS or word.isdigit() or cards_at(words, each):
            break
    return 0


def _has_no_cards_for_object(words: Words, at: int) -> bool:
    """ "Bring snacks", "took me ages". An unknown word after "the" may be a card's nickname."""
    said = list(
        takewhile(
            lambda word: word not in CONJUNCTIONS and word != ",", map(words.word, range(at + 1, len(words)))
        )
    )
    if (
        not said
        or words.is_definite(at + 1)
        or said[0] in FUNCTION_WORDS
        or said[0] in PRONOUNS | {"her", "him", "that", "this"}
    ):
        return False
    if said[0] in ("me", "us"):
        return words.word(at).startswith(("tak", "took"))
    if said[0] in ("a", "an"):
        return said[1:2] != [] and said[1] in PEOPLE
    return (
        all(
            word.isalpha()
            and word not in CARDS | POSITIONS | FACINGS | PREPOSITIONS
            and word not in VERB_FORMS
            for word in said
        )
        and said[0] not in ("another", "some", "more", "half", "all", "each")
        and words.tokens[at + 1].raw.islower()
    )


def cards_at(words: Words, start: int) -> int:
    """The end of a phrase that may stand for cards, or 0."""
    for at in range(start, min(start + 4, len(words))):
        word, after = words.word(at), words.word(at + 1)
        if at > start and words.is_definite(at) and words.word(at - 1) not in ("all", "both"):
            break
        if word in CARDS or word[0] == "<":
            return 0 if after in PROPS and after not in INERT and not words.is_definite(at + 1) else at + 1
        if word in PRONOUNS or words.match("whole thing", at):
            return at + 1 if at == start or words.word(at - 1) == "all" or word == "whole" else 0
        is_a_head = not after or after in FUNCTION_WORDS or after in FACINGS or words.is_definite(at + 1)
        if word.isdigit() and int(word) <= 52 and (is_a_head or words.word(at - 1) in POSITIONS):
            return at + 1
        if (word in ("top", "bottom", "next", "another") or word[0] == "#") and is_a_head:
            return at + 1 if words.is_definite(at) or word in ("top", "bottom", "another") else 0
        if word in FUNCTION_WORDS - {"that"} or word in PROPS or word in PEOPLE:
            break
    return 0
