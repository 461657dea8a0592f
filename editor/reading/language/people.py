"""Who does a thing, or is given cards.

A person is "me", a pronoun, `#2` for "the second player", or the word by which the notes call them.
"""

from functools import lru_cache
from typing import NamedTuple

from editor.english.words import word_set
from editor.reading.language.tokens import RANKS, SUITS, Words
from editor.reading.language.vocabulary import VERB_FORMS

ME, EACH = "me", "each"
MEN = word_set("""
    he man gentleman gent groom dad father husband boy bloke chap guy lad brother uncle grandad grandpa son
    fellow mr
""")
WOMEN = word_set("""
    she lady woman bride mum mom mother wife girl sister aunt nan nana gran grandma daughter hostess mrs miss
""")
ANYONE = word_set("he she they spectator")
_ROLES = (MEN | WOMEN) - ANYONE | word_set("""
    spectator guest client customer mug player friend host kid kiddo child captain person boss neighbour
    neighbor partner teacher student pupil camper teammate colleague cousin mate buddy reader viewer chooser
    patron diner stranger member onlooker visitor
""")
_GROUPS = ("children", "kids", "students", "pupils")
_PRONOUNS = (
    dict.fromkeys(("you", "i", "we", "me", "yourself", "myself", "self", "dealer"), ME)
    | {"he": "he", "him": "he", "she": "she", "her": "she"}
    | dict.fromkeys(("they", "them", "someone", "somebody", "audience", *_GROUPS), "they")
)
OWNERS = {"his": "he", "her": "she", "their": "they"}
OWNED = {"mine": ME, "yours": ME, "his": "he", "hers": "she", "theirs": "they"}
# Words that may start a sentence, or follow "the", and name nobody.
_NOBODY = word_set("""
    this that these those it which what who there here nobody nothing everyone everybody everything something
    each every all both another other same people some many most others then so and but if when while as or
    not no now next last finally also again to on onto in into of off at by for with from under over up down a
    an top bottom left right middle fu fd table deck packet pile piles card cards half halves selection double
    triple trick effect method sleight step result process procedure sequence routine handling version false
    original setup order action elmsley jordan zarrow hamman biddle charlier klondike monge glide tilt quote
    secretly singly is are was were has have had do does will would can should his her their hands break
""")
# Said of a sleight as readily as of a person: "the manoeuvre brings it to the top".
_OF_ANYTHING = word_set("""
    bring move put send reverse turn leave keep place shift transfer set restore return swap carry show remove
    pass switch exchange hold control force add display complete repeat mix separate close rotate cycle
""")
_HELPING = (
    "(then | next | would | will | can | should | must | shall | finally | lastly | #1 (! card | N) | also"
    " | {each each | both} | (has | have | need | needs | want | wants | gets | get | proceed | proceeds"
    " | proceeded | (go | goes | went) on) to | (is | are | am) (next | then)? (going | asked | told"
    " | invited | instructed | requested | directed)? to | (is | are | am)? gonna | (go | goes) ahead and)*"
)
_CAUSING = (
    "have | has | had | let | lets | make | makes | {asks ask | asks | asked | tell | tells | told | remind"
    " | get | gets | got | invite | invites | invited | instruct | instructs | instructed | direct"
    " | request | allow}"
)


class Agent(NamedTuple):
    """`endings` are those that the verb may have. `is_known` is false for a noun that may be no person."""

    who: str
    end: int
    endings: tuple[str, ...]
    is_known: bool = True

    def may_do(self, verb: str) -> bool:
        return self.is_known or verb not in _OF_ANYTHING


def _may_be_somebody(word: str) -> bool:
    is_taken = word in _NOBODY or word in VERB_FORMS or word in RANKS or word in SUITS
    return word.isalpha() and len(word) > 1 and not (is_taken or word.removesuffix("s") in RANKS)


def _is_a_name(words: Words, at: int) -> bool:
    word = words.word(at)
    if not _may_be_somebody(word) or (at == 0 and word.endswith(("ing", "tion", "ly", "ure"))):
        return False
    return words.tokens[at].raw[:2].istitle() and not words.is_definite(at)


def read_person(words: Words, start: int) -> tuple[str, int] | None:
    if found := words.match("each (of them | spectator | player | person)? | both of them", start):
        return EACH, found.end
    if found := words.match("1 of them | whoever is (left | watching | there | nearest)", start):
        return "they", found.end
    lead = words.match(
        "(a | an | 1 | his | her | their | that | {more another | other | next})? {rank O}?", start
    )
    assert lead
    at = lead.end + (words.word(lead.end) in ("little", "young", "old", "birthday", "same", "best", "big"))
    if (word := words.word(at)) in _ROLES and not words.match("(mr | mrs | miss) W", at):
        if number := words.match("W N (! cards | card | times | more)", at) if word == "player" else None:
            return f"#{number.numbers[0]}", number.end
        if words.match("W (a | b)", at) and words.tokens[at + 1].raw.isupper():
            return f"#{'ab'.index(words.word(at + 1)) + 1}", at + 2
        side = words.match(
            "(on | to | at) (left | right) (! pile | hand | packet) | of (honour | honor)", at + 1
        )
        who = lead.parts.get("rank") or ("#2" if "more" in lead.parts else word)
        if side and word == "spectator":
            who = f"{words.word(side.end - 1)} spectator"
        return who, side.end if side else at + 1
    if words.word(start) in _PRONOUNS:
        return _PRONOUNS[words.word(start)], start + 1
    if words.match("(mr | mrs | miss | ms | dr | uncle | aunt) ,? W", start):
        end = words.skip("W ,? W", start)
        return words.word(end - 1), end
    if not _is_a_name(words, start):
        return None
    last = start + _is_a_name(words, start + 1)
    return words.word(last), last + 1


def read_owner(words: Words, at: int) -> tuple[str, int] | None:
    """ "Her", "the lady's", "Kylie's own"."""
    if found := words.match("{who his | her | their} (or her)? own?", at):
        return OWNERS[found.parts["who"]], found.end
    person = read_person(words, at)
    if person and person[0] != ME and words.word(at) not in _PRONOUNS:
        last = next(token for token in words.tokens[person[1] - 1 :: -1] if token.raw)
        if last.raw.lower().endswith(("'s", "’s", "spectators", "specs")):
            is_shortened = words.word(person[1]) == "is" and not words.tokens[person[1]].raw
            return person[0], words.skip("own", person[1] + is_shortened)
    return None


def _subject(words: Words, at: int) -> Agent | None:
    if found := words.match("(left | right) (hand (= W) | (thumb | fingers) (= deals | deal))", at):
        return Agent(f"{words.word(at)} hand", found.end, ("s", "bare"))
    if words.match("me | him | her (! W W) | them | yourself | myself", at):
        return None
    if person := read_person(words, at):
        word = words.word(at)
        # "The performer" has been read as "you".
        word = "he" if word == "you" and not words.tokens[at].raw.lower().startswith("you") else word
        is_plural = word in ("you", "i", "we", "they", "both", *_GROUPS)
        endings = ("bare",) if is_plural else ("s", "bare") if word in (*ANYONE, *_ROLES) else ("s",)
        return Agent(person[0], person[1], endings if word == "you" else (*endings, "ed"))
    if words.match(
        "1 (makes | does | takes | lays | places | passes (= top | N) | counts (= top | N | cards | them)"
        " | palms |"
        " puts | deals | cuts | turns (= top | bottom | packet | it | them))",
        at,
    ):
        return Agent(ME, at + 1, ("s",))
    noun = words.skip("a | an | his | her", at)
    if (noun > at or words.is_definite(at)) and _may_be_somebody(words.word(noun)):
        return Agent(words.word(noun), noun + 1, ("s", "ed"), is_known=False)
    return None


@lru_cache(maxsize=128)
def read_agent(words: Words, at: int) -> Agent | None:
    """All that comes before the verb in "he next deals", "have her deal" and "I am dealing"."""
    is_an_order = words.match(f"{_CAUSING} | remember | proceed", at)
    agent = None if is_an_order else _subject(words, words.skip("(while | as) (= you | i | we)", at))
    if agent:
        helping = words.match(_HELPING, agent.end)
        assert helping
        is_helped = helping.end > agent.end
        agent = agent._replace(
            who=EACH if "each" in helping.parts else agent.who,
            end=helping.end,
            endings=(*agent.endings, "bare") if is_helped else agent.endings,
        )
        if agent.is_known and (going := words.match("(am | is | are) (then | next)?", agent.end)):
            return agent._replace(end=going.end, endings=("ing",))
        at = agent.end
    if found := words.match(
        "(remember | be sure | not (forget | fail | hesitate | neglect | omit) | proceed | go on"
        " | it remains | (all that | rest) (remains | is) is?) to",
        at,
    ):
        return Agent(agent.who if agent else "", found.end, ("bare",))
    if causing := words.match(_CAUSING, at):
        # In "I make a swing cut", the swing is nobody.
        may_be_anybody = words.word(at) not in ("make", "makes") and words.is_definite(causing.end)
        other = read_person(words, causing.end) or (_subject(words, causing.end) if may_be_anybody else None)
        if other and ("asks" not in causing.parts or words.word(other[1]) == "to"):
            return Agent(other[0], words.skip("to? then?", other[1]), ("bare",))
    return agent
