"""Whether words that the grammar cannot read may handle cards.

Asides are too various to list, so it is handling that is looked for: a verb that orders or tells of something
done to cards, cards that are said to move, a sleight's name, or shorthand with no verb at all.
"""

from editor.english.words import word_set
from editor.reading.language.everyday import (
    AMBIVALENT,
    AUXILIARIES,
    GESTURES,
    INERT,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    THINKING,
    is_one_of,
)
from editor.reading.language.idioms import (
    CARDS,
    FACINGS,
    FUNCTION_WORDS,
    LIGHT,
    POSITIONS,
    PRONOUNS,
    cards_at,
    end_of_idiom,
)
from editor.reading.language.moods import (
    DETERMINERS,
    IDLE,
    STATING,
    is_a_verb,
    is_only_spoken_of,
    is_speech,
    is_strong,
    is_told_of_someone,
)
from editor.reading.language.shorthand import GOING, REPEATING, WAYS, is_shorthand
from editor.reading.language.signs import shows_handling
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

# After one of these a verb is not an order.
_BEFORE_NO_ORDER = (PEOPLE - {"spectator", "kids", "folks"}) | word_set("""
    a an this that each every any no not to will would can could should might may who of is are was be been
    being has have had like their good nice little false same big magic magical last
""")
# Whole remarks that give a card away or change how the last step was done.
_IMPLIED = (
    "do so $ | (as | like | see | as for | as in) (step | line | no)? (N | above | before) $"
    " | W* has a try $ | W? W? of step N $ | (that | those | these | they | (all of)? this) (was | were"
    " | (is | are) done) all? (fu | fd | singly | from (bottom | top)) | (for a)? total of N | (does"
    " | do) (next | other | bottom | rest) | rest (follow | follows) | W* (mirrors (her | him | you | me)"
    " | does (hers | his) $ | gets to (top | bottom)) | W is go $ | (this | that | top | next) (1"
    " | card) is (yours | hers | his | mine | for) | what follows is (a | an) | W? (has | have | had | gets"
    " | get) (packet | deck | pile | it | them) (cut | shuffled | dealt | turned | mixed) | W W? (offers"
    " | agrees | volunteers) to (cut | deal | shuffle) | (top | bottom | next) (card | N) (has"
    " | have) been (! there | on | fu | fd) | W? (let | lets) W have (top | bottom | next | N | another)"
    " | N for W (, | and | $) | W W? W? (joins | join | joined | follows) (it | them | rest | pile)"
    " | W W? W? (takes | makes) (a | its) W to (top | bottom | table) | W? (goodbye | farewell) to (top"
    " | bottom | N)"
)
_RESULT = "(this | that | which | it | doing) (! card | cards | pile | packet | 1 | goes | go | is then)"
_DESTINATION = (
    "(to | onto | under | into | in) (his | her | their)? (left | right)? (top | bottom | back | face"
    " | pile | deck | packet | table | pocket | middle)"
)
_PICKED_OUT = (
    "(top | bottom | next) (N | card | cards) | N cards | (a | another) (new | O) (card | pile | packet)"
)
_BESIDE_A_VERB = word_set("a an her him them herself himself new all")
_GOES_SOMEWHERE = (
    "(go | goes | went) (back | fu | fd | straight)* (in | into | to | on | onto | under) W? (pocket | table"
    " | pile | deck | packet | bottom | top | middle | box) | (goes | go) (back | fu | fd)* (over | under"
    " | onto | on | in | into) (his | her | their)? (W W? pocket | left | right | middle | other | it | them"
    " | that | those) | (is | was | being) (a | an) (#2 | bottom) (, | ] | $) | (has | gets) a (go | turn)"
    " | is W? (is)? turn $ | (keeps | pockets) it (, | $) | (yours | hers | his) to keep"
)
_GOES_TO = (
    "(go | goes | went) (fu | fd | back | over | down)* (to | on | onto | under | into | beside | next to)"
)
_STATES = word_set("reversed mixed shuffled stacked lost completed controlled forced")


def is_idiom(words: Words, at: int) -> bool:
    """Whether a verb of handling is used of something else, as in "take a bow" and "drop your voice"."""
    return bool(end_of_idiom(words, at))


def speaks_of_cards(words: Words, start: int, end: int) -> bool:
    return any(word in CARDS or word[0] == "<" for word in map(words.word, range(start, end)))


def is_a_gesture(words: Words, at: int) -> bool:
    return is_one_of(words.word(at), GESTURES)


def is_stating(words: Words, at: int) -> bool:
    return words.word(at) in STATING


def may_be_an_order(words: Words, at: int) -> bool:
    return not (
        words.is_definite(at)
        or words.word(at - 1) in _BEFORE_NO_ORDER
        or words.match("in reverse", max(at - 1, 0))
    )


def is_harmless(words: Words, start: int, end: int, named: frozenset[int]) -> bool:
    """Whether these words do nothing to the cards. A sleight's name begins at each of `named`."""
    if shows_handling(words, start, end) or (
        (implied := words.match(_IMPLIED, start))
        and implied.end <= end + 1
        and not is_only_spoken_of(words, start, implied.end - 1)
    ):
        return False
    at = max(end_of_idiom(words, start), start)
    has_a_verb = at > start
    if has_a_verb and at in named:
        return False
    is_told_of_a_move = (
        words.match(_RESULT, start)
        or any(
            words.is_definite(each) and is_strong(words.word(each))
            for each in range(start, min(start + 5, end))
        )
        or (
            words.word(start).endswith("ing")
            and words.word(start - 1) == ""
            and not STATING.isdisjoint(map(words.word, range(start, end)))
        )
    )
    while at < end:
        word = words.word(at)
        if is_only_spoken_of(words, start, at) and not words.match("(as | while) (you | i)", max(at - 2, 0)):
            at, has_a_verb = at + 1, True
            continue
        is_active = is_a_verb(words, start, at) or is_told_of_someone(words, start, at)
        if is_active and (stop := end_of_idiom(words, at)):
            if stop in named:
                return False
            at, has_a_verb = stop, True
            continue
        if (
            _is_plainly_done(words, start, at)
            or (is_active and _is_done_to_cards(words, start, at, end, named))
            or (
                not is_active
                and (at in named or is_strong(word))
                and _is_said_to_happen(words, start, at, end)
            )
            or (words.match(_PICKED_OUT, at) and _is_an_object(words, start, at))
            or (_opens_a_clause(words, start, at) and _moves(words, at, end))
            or (not is_told_of_a_move and _is_of_the_trade(words, start, at, end))
        ):
            return False
        is_finite = is_active and (at > start or (is_one_of(word, INERT) and word not in FACINGS))
        at, has_a_verb = at + 1, has_a_verb or is_finite or word in STATING
    if found := words.match(
        "((it | that) (is | was | should be) | i (mean | meant) | correction :?) (= N cards? (not | , | $))",
        start,
    ):
        return words.is_definite(found.end)
    return has_a_verb or not is_shorthand(words, start, end, named)


def _opens_a_clause(words: Words, start: int, at: int) -> bool:
    return at == start or words.word(at - 1) in ("and", "but", ":", "then", "that", "fact", "while", "as")


def _is_plainly_done(words: Words, start: int, at: int) -> bool:
    """Whether these words tell of a handling whatever their subject: "goes in your pocket"."""
    if words.match(_GOES_SOMEWHERE, at):
        return not (words.word(at - 1) in PROPS or words.match("(this | that | which) W", max(at - 2, 0)))
    if (goes := words.match(_GOES_TO, at)) and words.raw(goes.end, goes.end + 1).islower():
        return speaks_of_cards(words, start, at) or words.word(start) == "1"
    passive = words.match("(is | are | gets | get) (then | next | secretly)* {how W}", at)
    if not passive or at == 0 or words.word(at - 1) in PROPS | PEOPLE | {"that", "this", "which"}:
        return False
    how = passive.parts["how"]
    meaning, _, ending = VERB_FORMS.get(how, ("hold", "", ""))
    is_done = meaning not in IDLE and ending == "ed" and how not in _STATES
    return is_done or how in ("eliminated", "chosen", "selected")


def _is_of_the_trade(words: Words, start: int, at: int, end: int) -> bool:
    """Whether cards stand with a verb of handling or a destination, in whatever order and grammar."""
    meaning, _, ending = VERB_FORMS.get(words.word(at), ("hold", "", ""))
    before = list(map(words.word, range(start, at)))
    if meaning not in IDLE and ending == "ed" and "be" in before[-1:]:
        return speaks_of_cards(words, start, at) and words.word(at) not in _STATES
    if words.word(at) == "quote" and words.match("(does | do | did | performs | makes)", start + 1):
        return any(is_strong(word.lower()) for word in words.tokens[at].raw[1:-1].split())
    if not words.match(_DESTINATION, at) or at >= end - 1 or not speaks_of_cards(words, start, at):
        return False
    subject = max((each for each, word in enumerate(before) if word in ("i", "you", "he", "she")), default=0)
    return not any(
        word in AUXILIARIES or (is_one_of(word, INERT) and not is_one_of(word, AMBIVALENT)) or word in PROPS
        for word in before[subject:]
    )


def _is_an_object(words: Words, start: int, at: int) -> bool:
    """Whether something is done to the card that is picked out here, by a verb that may handle it."""
    verb = at - 1
    while verb >= start and words.word(verb) in PREPOSITIONS | PROPS | PEOPLE | _BESIDE_A_VERB:
        verb -= 1
    word = words.word(verb)
    if (
        verb < start
        or word in FUNCTION_WORDS
        or word in STATING - {"makes", "takes", "helps"}
        or word in CARDS
    ):
        return False
    if is_only_spoken_of(words, start, verb + 1) or words.word(verb - 1) in ("this", "that", "which", "it"):
        return False
    if end_of_idiom(words, verb) or words.is_definite(verb):
        return False
    if word == "holding":
        return words.word(verb - 1) == "up"
    if is_one_of(word, INERT) or word in ("use", "uses", "using", "used"):
        return is_one_of(word, AMBIVALENT) and not words.match("W (with | on | over | at) (N | top)", verb)
    return word.endswith(("s", "ed")) or words.word(verb - 1) == "to" or is_a_verb(words, start, verb)


def _is_done_to_cards(words: Words, start: int, at: int, end: int, named: frozenset[int]) -> bool:
    word = words.word(at)
    meaning = VERB_FORMS.get(word, ("",))[0]
    rest = range(at + 1, end)
    is_a_subject = (
        word.endswith("ing") and words.word(at + 1).endswith("s") and words.word(at + 1) in VERB_FORMS
    )
    is_a_fault = word.endswith("ing") and words.match("W too W", at)
    if (
        is_a_fault
        or words.match("thumb (too | is)", at)
        or (at == start and (words.word(at + 1) in AUXILIARIES or is_a_subject))
    ):
        return False
    if (
        not meaning
        and words.word(at + 2) in AUXILIARIES
        and not words.is_definite(at + 1)
        and words.word(at + 1) in CARDS
    ):
        return False
    if (
        words.match("W about? N (seconds | minutes | secs | mins | years | of W (W)? $)", at)
        and word != "deal"
        and (word.startswith("t") or not meaning)
    ):
        return False
    if at in named and not any(is_stating(words, each) for each in rest):
        return True
    goes = any((found := words.match(GOING, each)) and found.end <= end + 1 for each in rest)
    first = words.skip("up | out | off | down | over | back | away | aside | rid of | in", at + 1)
    cards = cards_at(words, first) if first < end else 0
    if word == "let":
        return bool(cards) and words.word(at + 1) not in PRONOUNS and not is_one_of(words.word(cards), INERT)
    if is_one_of(word, LIGHT):
        return _is_a_sleight_done(words, at, end, named) or bool(
            cards
            and (goes or first > at + 1 or word.startswith("g"))
            and not words.match("W W (to W | signed | examined | checked | initialled)", at)
        )
    if meaning in IDLE or (is_one_of(word, INERT) and not meaning):
        is_an_order = at == start and word not in THINKING and not is_speech(words, at) and word[-1] != "s"
        ways = "over | fu | fd | under | into | onto"
        if words.word(at + 1) not in PRONOUNS:
            ways += " | off | away | aside | across | loose"
        is_turned = is_an_order and cards and bool(words.match(ways, cards))
        is_turned = (
            is_turned
            and words.word(cards - 1) not in PROPS
            and cards - at < 5
            and word not in ("wave", "hold", "keep", "show", "spread")
        )
        return bool(is_turned) or (word in ("start", "begin", "finish", "end", "open") and bool(named))
    if words.match(
        "W them (to (! top | bottom | table | left | right | middle | pile) | a | some | that)", at
    ):
        return bool(meaning)
    if cards or is_strong(word):
        return not (words.word(at + 1) in PEOPLE - {"spectator", "i"} and not meaning)
    if meaning:
        return word not in ("hand", "hands", "rest", "table", "thumb") and (
            at == start or goes or first > at + 1
        )
    if words.word(at - 1) in ("i", "we", "he", "she") and words.tokens[at].raw.istitle() and at + 1 == end:
        return True
    if words.match("(go | goes | went | follow | follows | proceed | proceeds) W? (into | with | to)", at):
        return _is_a_sleight_done(words, at, end, named)
    return goes and (words.is_definite(at + 1) or words.word(at + 1) in DETERMINERS)


def _is_a_sleight_done(words: Words, at: int, end: int, named: frozenset[int]) -> bool:
    """ "Do the Blenkinsop", but not "do it slowly" or "make sure"."""
    rest = range(at + 1, end)
    if any(each in named or is_strong(words.word(each)) or words.match(REPEATING, each) for each in rest):
        return words.word(at + 1) != "sure"
    first = words.skip("(it | them | deck | packet | cards) | W? (into | with | to)", at + 1)
    if words.match("(a | an)? (pass | turnover | switch | count | lift | change | move)", first):
        return True
    if words.match("make (it | that) N | W (step | steps | phase | part | line)", at):
        return True
    if first >= end or not (words.is_definite(first) or words.word(first) in ("a", "an")):
        return False
    said = set(map(words.word, range(first, end)))
    is_named = any(token.raw.istitle() for token in words.tokens[first:end])
    is_done = words.word(at).startswith(("do", "did", "perform", "execut", "giv", "appl"))
    return said.isdisjoint(PROPS | PEOPLE | {"work", "job", "best"}) and (is_named or is_done)


def _is_said_to_happen(words: Words, start: int, at: int, end: int) -> bool:
    """ "A cut is made" and "next comes a faro" handle cards, where "the cut is easy" does not."""
    found = words.match(
        "W W? W? W? ((is | are | be | (has | have) been | comes) then? {how W} | may? {next follow"
        " | follows})",
        at,
    )
    how = " ".join(found.parts.values()) if found and found.end <= end else ""
    if how in ("done", "made", "given", "next", "thrown", "follow", "follows", "used"):
        return True
    if how.endswith("ed") and not is_one_of(how, INERT):
        return True
    lead = words.match(
        "(after that)? ((it | there | next)? (is | was | comes) | time for) (a | an | N)?", start
    )
    return bool(lead and at - lead.end in (0, 1) and not words.word(at).endswith(("ed", "ing")))


def _moves(words: Words, at: int, end: int) -> bool:
    """Whether cards are the subject here, and something happens to them."""
    if words.match("(is | comes) (a | an) W $", at + (words.word(at) == "next")):
        return words.tokens[-1].raw.istitle()
    after = at + 1 if words.word(at) == "1" else cards_at(words, at)
    if not after or after >= end or (words.word(at) in VERB_FORMS and not words.is_definite(at)):
        return False
    if is_one_of(words.word(at), INERT) and not words.is_definite(at):
        return False
    after = words.skip("(of | in | on | from) W (pile | packet | hand | cards)?", after)
    passive = words.match(
        "((should | must | will | can | may | (needs | need | has | have | is | are) to) be | is | are"
        " | gets | get | was | were | be | wants | needs) (then | next | secretly | to be)* {how W}",
        after,
    )
    if passive and passive.end <= end:
        how = passive.parts["how"]
        is_needed = words.word(after) in ("needs", "need", "has", "have", "wants")
        if how in ("reversed", "on", "at", "under", "fu", "fd"):
            return is_needed or words.word(passive.end - 2) in ("secretly", "then")
        if how in ("mixed", "shuffled", "stacked", "lost", "set", "done", "used", "supposed", "ordered"):
            return words.word(after) in ("gets", "get") or words.word(passive.end - 2) in ("then", "next")
        is_a_participle = how.endswith("ed") or "ed" in VERB_FORMS.get(how, ("", "", ""))[2].split()
        is_done = (
            is_a_participle or how in ("given", "got", "torn", "out") or (is_needed and how.endswith("ing"))
        )
        return is_done and not is_one_of(how, INERT)
    verb = words.word(after)
    if words.match("with it (, | $)", after):
        return True
    if verb in FUNCTION_WORDS or verb in PEOPLE or is_one_of(verb, INERT) or after >= end:
        return False
    said = list(map(words.word, range(after + 1, end)))
    is_placed = not WAYS.isdisjoint(said) or any(words.match(GOING, each) for each in range(after, end))
    is_picked_out = any(word in POSITIONS or word[0] == "#" for word in map(words.word, range(at, after)))
    is_told = words.word(at) == "it" and verb in ("brings", "puts", "leaves", "takes", "makes", "gets")
    return not is_told and (is_placed or is_picked_out or (verb in ("goes", "go") and "back" in said))
