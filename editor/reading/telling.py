"""Which words of a set-up may not be passed over, as they may change how the cards start."""

from __future__ import annotations

from editor.english.words import word_set
from editor.reading.facts import stack_at
from editor.reading.language import asides
from editor.reading.language.everyday import INERT, INTERJECTIONS, PEOPLE, PROPS, is_one_of
from editor.reading.language.idioms import FUNCTION_WORDS
from editor.reading.language.mentions import is_patter, mentions
from editor.reading.language.things import RANK_NOUNS
from editor.reading.language.tokens import RANKS, Words
from editor.reading.language.vocabulary import VERB_FORMS
from editor.reading.listing import RANK, is_named, names_cards
from editor.reading.piles import places_in
from editor.reading.start import SetUp

TELLING = word_set("""
    jumbled scrambled muddled unsorted paired woven interwoven mingled staggered front envelope wallet sleeve
    prediction rather
    top bottom face back backs alternate alternating alternately alternated descending backwards reverse
    reversed opposite not no between under above middle other half random randomly shuffled upside duplicate
    duplicates extra double gaff gaffed blank hidden pocket lap aside interlaced interleaved low high highest
    lowest except without minus missing but or if unless instead over wrong upwards upward downwards behind
    sandwiched sandwiching among inverted jokers swapped switched mirror mirrored again twice times every
    either right fu starred oops sorry typo correction meant evens odds reds blacks european step stepping
    picture pips ceiling palm facing faces exposed visible showing around
""")
# Said of a card, these give it a place or a facing, or leave it out.
_WHEREABOUTS = word_set("""
    nearest closest furthest farthest lowest highest facing missing absent omitted omit excluded exclude #1 #2
    #3 #4 #5 fu reversed
""")
_OF_LOOKS = word_set(
    "not no backs reds blacks odds evens or if right prediction duplicate duplicates gaff gaffed"
)
_ALTERING = word_set("up down last more another few stranger doubled row spread fan")
_SUBSETS = word_set("evens odds reds blacks courts court pictures spot spots cards rest")
_SO_MANY = "(top | bottom | last) N | (! 1) N (cards | card)"
_OF_AN_ORDER = (
    "(cards | biggest | smallest | highest | lowest | largest) (go | come)? (#1 | last) | #1 (suit | half)"
    " | (has | have) (had | been given) | (only | just) W? (cards | half)"
)
NEEDLESS = (
    "no (other | more | extra) cards | (you? (will)? not need | forget about?) rest of deck $"
    " | any N cards (will | would) do | W is selection $"
)
_EVERYDAY = INTERJECTIONS | PROPS | FUNCTION_WORDS | word_set("proceed per pair their")
_AN_UNKNOWN_ORDER = "(! exact | same | correct | proper | precise | fixed | their) W order"
_ARRANGING = word_set(
    "put place set stack take lay arrange remove pull find grab hold keep leave gather pick"
)


def is_telling(words: Words, at: int, facts: list[int], end: int, so_far: SetUp, known: SetUp) -> bool:
    """Whether a word that was passed over may change how the cards start."""
    breaks = [
        each
        for each in range(end)
        if words.word(each) in (",", "[", "]", ":") or words.match("and (i | you)", each)
    ]
    start = max((each + 1 for each in breaks if each < at), default=0)
    stop = min((each for each in breaks if each > at), default=end)
    word = words.word(at)
    is_opening = at < facts[0] and not so_far.has_cards
    has_a_stack = so_far.stack or any(stack_at(words, each) for each in range(end))
    if words.match(_SO_MANY, at) and at in mentions(words, at, stop):
        return True
    if not any(start <= each < stop for each in facts):
        if is_opening and at == start and words.match(f"{RANK} (, | and)+ {RANK}", at):
            return True
        if is_opening:
            return (
                says_how_they_lie(words, start, stop)
                and len(words) > stop
                and stop - start < 5
                and word in TELLING
            )
        is_last = not any(each > at for each in facts if names_cards(words, each))
        if word in ("apart", "aside", "separately", "alone") and places_in(words, end):
            return False
        if known.is_settled and is_last and not has_a_stack:
            is_terse = stop - start < 5 or any(names_cards(words, each) for each in range(start, stop))
            may_alter = _may_alter(words, start, stop, known)
            if is_terse or not may_alter:
                return may_alter
        return _is_a_telling_phrase(words, at, start, stop, bool(has_a_stack))
    if at > facts[0] and not has_a_stack and words.match(_AN_UNKNOWN_ORDER, at):
        return True
    return _is_telling_among_facts(words, at, range(start, stop), facts, so_far)


def _is_a_telling_phrase(words: Words, at: int, start: int, stop: int, has_a_stack: bool) -> bool:
    """Of one that comes after some fact, and holds none itself."""
    word = words.word(at)
    is_listed = words.match("C ,", max(start - 2, 0)) and words.match(", (and | then)? C", stop)
    if stop - start < 5 and not has_a_stack and _is_a_strange_tag(words, at, start, stop):
        return True
    is_terse = stop - start < 4 and (
        word in TELLING or names_cards(words, at) or word.isdigit() or bool(is_listed)
    )
    is_a_tally = word.isdigit() and stop - start == 1 and words.word(start - 1) == "["
    return (
        (is_terse and not is_a_tally)
        or says_how_they_lie(words, start, stop)
        or (
            not is_a_tally
            and names_particular_cards(words, at, stop)
            and not is_patter(words, start, stop, at)
        )
        or not asides.is_harmless(words, start, stop, frozenset())
    )


def _is_telling_among_facts(words: Words, at: int, phrase: range, facts: list[int], so_far: SetUp) -> bool:
    word, start, stop = words.word(at), phrase.start, phrase.stop
    is_opening = at < facts[0] and not so_far.has_cards
    if word == "right" and at == 0:
        return False
    if word == "again" and not so_far.has_cards and sum(each < at for each in facts) < 2:
        return words.word(at - 1)[:1] == "<"
    if word.isdigit():
        return not (
            (is_opening and facts[0] - at > 2)
            or (word == "1" and (is_opening or words.word(at - 1) in ("this", "that", "is")))
        )
    if (
        is_opening
        and word == "back"
        and not words.is_definite(at)
        and words.word(at + 1) in ("from", "home", "in", "at")
    ):
        return False
    if word in TELLING or names_cards(words, at) or not word.isalpha():
        return not (
            is_opening and facts[0] - at > 3 and word not in ("bottom", "face", "reverse", "reversed")
        )
    # What is said of a card that comes after others, as in "…, topped with the king", may be where it lies.
    is_added = any(names_cards(words, each) for each in range(start)) and any(
        words.word(each)[0] == "<" for each in range(max(start, at - 4), min(stop, at + 5))
    )
    if is_added and stop - start < 8 and word not in INTERJECTIONS:
        return True
    if word in VERB_FORMS:
        meaning, verb, _ = VERB_FORMS[word]
        return not (
            verb in _ARRANGING
            or meaning in ("take", "hold", "square", "show")
            or (is_opening and facts[0] - at > 2)
            or (is_opening and meaning in ("deal", "spell", "count") and at > 1 and stack_at(words, at + 1))
        )
    if (
        words.match("C (, | and | then)+", max(at - 2, 0))
        and words.match("W W? (, | and | then)+ C", at)
        and word not in ("finally", "etc")
    ):
        return True
    is_an_order = words.is_definite(at + 1) or words.match("W (it | them | N)", at)
    return (
        bool(is_an_order)
        and at > facts[-1]
        and not is_one_of(word, INERT)
        and at + 1 not in facts
        and (not asides.is_harmless(words, at, stop, frozenset()))
    )


def _may_alter(words: Words, start: int, stop: int, known: SetUp) -> bool:
    """Whether words after a set-up that lacks nothing may add a card to it, or move or turn one."""
    if words.match(
        "which? (he | she | they | everyone | spectator) (think | thinks | believe | believes)", start
    ):
        return False
    said = list(map(words.word, range(start, stop)))
    named = [words.word(at) for at in range(start, stop) if names_cards(words, at)]
    is_denied = not {"not", "no"}.isdisjoint(said) or {"is", "are"}.isdisjoint(said)
    return (
        not (TELLING - _OF_LOOKS | _ALTERING).isdisjoint(said)
        or (known.is_a_run and not _SUBSETS.isdisjoint(said))
        or any(words.match("N cards | N $ | O", at) for at in range(start, stop))
        or (bool(named) and (is_denied or not all(is_named(known, word) for word in named)))
        or says_how_they_lie(words, start, stop)
        or not asides.is_harmless(words, start, stop, frozenset())
    )


def is_everyday(words: Words, at: int) -> bool:
    word = words.word(at)
    return word in _EVERYDAY | PEOPLE | {"secretly"} or word in VERB_FORMS or is_one_of(word, INERT)


def _is_a_strange_tag(words: Words, at: int, start: int, stop: int) -> bool:
    """A few words after the cards, as "belly up", are about them unless they are plainly about people."""
    word = words.word(at)
    if word in ("red", "black"):
        return sum(token.word[0] == "<" for token in words.tokens) < 4
    is_plain = (
        (is_everyday(words, at) and word not in VERB_FORMS)
        or word.isdigit()
        or words.tokens[at].raw.istitle()
    )
    is_of_people = not PEOPLE.isdisjoint(map(words.word, range(start, stop)))
    return not (is_plain or is_of_people) and any(names_cards(words, each) for each in range(start))


def names_particular_cards(words: Words, start: int, stop: int) -> bool:
    """Next to a set-up, even what is only seen of them may tell how they lie. Only patter does not."""
    if words.match(NEEDLESS, start):
        return False
    if found := mentions(words, start, stop):
        return not is_patter(words, start, stop, found[0])
    return any(words.match(_OF_AN_ORDER, at) for at in range(start, stop))


def says_how_they_lie(words: Words, start: int, stop: int) -> bool:
    """Whether words in which no fact was found speak of cards, and of an order, a facing or a place."""
    said = set(map(words.word, range(start, stop)))
    is_picked_out = any(word[0] in "#<" or word in RANK_NOUNS for word in said) or not said.isdisjoint(
        ("top", "bottom", "last", "middle", "list", "listed", "order", "1")
    )
    ways = word_set("""
        fu reversed reverse backwards upside inverted wrong opposite swapped switched pocket lap descending
        alternate alternating interleaved sandwiched missing
    """)
    is_of_a_side = not said.isdisjoint(("ceiling", "pips")) or (
        not said.isdisjoint(("faces", "pictures", "numbers", "fronts", "indices"))
        and not said.isdisjoint(("see", "show", "showing", "visible", "up"))
    )
    is_named = any(
        names_cards(words, at) or (words.word(at) in RANKS and words.is_definite(at))
        for at in range(start, stop)
    )
    if is_named and not said.isdisjoint(_WHEREABOUTS):
        return True
    return (is_of_a_side and "not" not in said) or (
        is_picked_out and not ways.isdisjoint(said) and "not" not in said
    )
