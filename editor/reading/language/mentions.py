"""Remarks that name a card, a position, a count or a facing.

Any words at all may hint at a handling ("the top card is history"), so such a remark is let through only if
it is plainly about what is said, seen or believed, or if it is a tally that can be checked.
"""

from editor.english.words import word_set
from editor.reading.language.everyday import (
    GESTURES,
    INERT,
    PEOPLE,
    PROPS,
    SPEAKING,
    THINKING,
    is_one_of,
)
from editor.reading.language.idioms import CARDS, FUNCTION_WORDS
from editor.reading.language.nouns import RANK_NOUNS
from editor.reading.language.tokens import SUITS, Words
from editor.reading.language.vocabulary import VERB_FORMS

_BY_FACE = frozenset({*RANK_NOUNS, *(suit for suit in SUITS if suit.endswith("s"))}) | word_set(
    "reds blacks jokers courts deuces"
)
_BY_PLACE = (
    "(its | it is | whose) W? (neighbour | neighbor | mate | partner | twin | fellow | companion | friend"
    " | brother"
    " | sister | successor | head) | (his | her) (neighbour | neighbor | twin) (goes | follows | comes)"
    " | (top | bottom | next | last | middle | other | O | red | black | odd | even | end | a | another"
    " | spot | court | picture | big | high | low) (card | half) | (top | bottom | next | last | middle"
    " | other | red | black | odd | even | spot | court | picture | big | high | low) cards"
    " | (top | bottom | next | middle | other) 1 | (on | to | at | from | off) (top | bottom) (! of)"
    " | upside | (is | are) backwards | (other | wrong | opposite) way (up | round | around | about)"
    " | is opposite"
    " | half (of (them | deck | packet | cards) | is) | (2 | both) ends"
)
_THOSE = "(it | them | those | these | (that | this) 1)"
# With no card named, these give one away, set one aside or call for more of the same.
_BY_HINT = (
    f"((can | may | gets to) (have | keep | hold | hang onto | hold onto) | (look | looks) after | guard"
    f" | guards | (sit | sits) on | (done | finished) with) {_THOSE} | not need {_THOSE} (any more | anymore"
    " | again) | (no longer | not be) needed | (that | this) 1 is (done with | dead | out)"
    " | not stay there | (is | are | then) all? (hers | mine | yours | theirs | his) (, | $) | for discard"
    " | (go | goes | comes) home (, | $) | back where (it | they) came | (is | are) other way | (he | she"
    " | they) ((gets | get) to | can | may) keep (, | ] | $) | faces (ceiling | floor | up) | (into"
    " | in) (box | case) with it | know drill | (become | becomes) 1 | move (happens | goes | comes)"
    " | rearrange | sort (by | into) | (both | each | every | through) (pile | piles | packet | card) $"
)
_FRAGMENT = "(a O helping? | both | me too | hers | mine | usual | rewind that? | mirror that) (, | $)"
_STILL = word_set("looks look seems seem appears appear feels feel stays stay remains remain needs quote")
_WHOLES = word_set("packet deck pile piles halves")
_PLACES = word_set("top bottom next last middle rest")
_BEFORE_A_LABEL = word_set("""
    base step steps page p pp no number beat phase part
    line week day lesson chapter volume vol figure fig version
    take aged age at about around room round am a
""")
_UNITS = word_set("""
    sec secs second min mins hour year month week day am pm oclock percent out year quid x times time handed
""") - {"out"}
_AFTER_ONE = word_set("card out off loose free over under away aside across back gone")
PERCEIVING = (THINKING - {"know", "knew", "known", "guess"}) | word_set(
    "see saw seen notice swear spot watch remember forget"
)
_FEELING = word_set("love like hate enjoy adore fear look stare know choose name")
LOOKING = GESTURES | word_set("admire examine inspect study see sign indicate show reveal flash display name")
# These say what has been done, or that nothing is.
_PLAIN = (
    "(has | have | is | are) (risen | jumped | vanished | disappeared | appeared | reappeared | changed"
    " | returned | arrived | caught | found | transposed | (come | turned) (back | up) (to top | $))"
    " | (is | are) not? (seen | visible | hidden | showing | shown | revealed | appear)"
    " | (! not | N) W (stay | stays | remain | remains) (! out (! of sight) | behind | in pocket | with)"
    " | (represent | represents | plays | (stand | stands) for | shows | appears | (does | do) not move)"
    " | (this | that | which) W? (brings | brought | puts | sends | restores | reverses | keeps | hides"
    " | sets | positions) | no (card | cards) | rest is ((! hers | his | mine | yours | gone | discarded"
    " | out) W $ | (up to you | all | pure))"
    " | N (and | times | plus | minus) N | number | (work | works) with | (next | nxt) time | story"
    " | is back (again? (, | ] | $)) | for N cards in all | i know | leave (rest | other 1) (alone"
    " | at home | $)"
    " | rest (i | you) hold $ | point out | (slow | speed) (down | up) | not all N $"
    " | not (move | moves | flash | flashes | show | shows) (, | ] | $) | (is | was) (selection | key"
    " | prediction)"
    " | (aligned | squared | square) (, | ] | $) | N backs | angles | count of N | (look | looks | looked"
    " | looking) (like | as)"
    " | (apparently | seemingly) (all | both) | (they | she | he | spectator | everyone"
    " | audience) (will be | is | are | was | were) (sure | certain)"
)
_IDENTITY = (
    "((it | that | this | there | here | she | he) (is | was | isnt | wasnt | will be) | (they | these"
    " | those) are) not?"
    " (all | a | an | same | that W?)? (C | N | ace | king | queen | jack | aces | kings | queens | jacks)"
    " (after all | again | instead)? (, | ] | $) | it (is | was) (on | at) (top | bottom) again? (, | ] | $)"
)


def mentions(words: Words, start: int, stop: int) -> list[int]:
    """Where particular cards are spoken of, by face, by place or by number."""
    return [at for at in range(start, stop) if _is_a_mention(words, at, stop)]


def hints(words: Words, start: int, stop: int) -> bool:
    return any(words.match(_BY_HINT, at) for at in range(start, stop))


def _is_a_mention(words: Words, at: int, stop: int) -> bool:
    word, after = words.word(at), words.word(at + 1) if at + 1 < stop else ""
    if (
        word[0] == "<"
        or word in _BY_FACE
        or (word == "stranger" and words.is_definite(at))
        or words.match(_BY_PLACE, at)
    ):
        return after not in PROPS - INERT
    if (
        (word in SUITS and words.is_definite(at) and not after)
        or words.match(_BY_HINT, at)
        or (words.word(at - 1) in ("", "and", "then") and words.match(_FRAGMENT, at))
    ):
        return True
    if word in _WHOLES and words.is_definite(at) and words.word(at - 1) in ("", ",", "and", "then", "so"):
        is_still = not after or after in FUNCTION_WORDS - {"does"} or after in _STILL or after in PROPS
        return not is_still or bool(words.match("W (is | are) (whole | together | 1)", at))
    if word in _PLACES:
        is_a_head = not after or after in FUNCTION_WORDS or after.isdigit() or word == "rest"
        is_of_another = after == "of" and words.word(at + 2) not in CARDS | {"them", "it"}
        is_a_time = after == "1" or words.word(at + 2) in PROPS or words.word(at + 2).rstrip("s") in _UNITS
        return (
            words.is_definite(at) and is_a_head and not is_of_another and not (after.isdigit() and is_a_time)
        )
    return word.isdigit() and _is_a_count(words, at, stop)


def _is_a_count(words: Words, at: int, stop: int) -> bool:
    before, following = words.word(at - 1), list(map(words.word, range(at + 1, min(at + 3, stop))))
    if not 0 < int(words.word(at)) <= 52:
        return False
    if not CARDS.isdisjoint(following[:1]) and not words.is_definite(at + 1):
        return following[0] not in ("hand", "hands", "part")
    if words.word(at) == "1":
        is_of_them = words.match("1 of (them | these | those) is", at)
        return bool(is_of_them) or (
            before not in ("this", "that", "no") and not _AFTER_ONE.isdisjoint(following[:1])
        )
    is_a_number = (
        before.isdigit()
        or words.match("N (N | (out | in) faro | were | or N (! cards))", at)
        or "number" in map(words.word, range(at - 4, at))
    )
    if (
        is_a_number
        or before in _BEFORE_A_LABEL
        or "/" in (before, *following[:1])
        or words.match("count to", max(at - 2, 0))
    ):
        return False
    for word in following:
        if (
            word in FUNCTION_WORDS
            or word in CARDS
            or (words.is_definite(at) and word.endswith("s") and not words.is_yours(at))
        ):
            break
        if word in PROPS or word in PEOPLE or word in _UNITS or word.endswith("s"):
            return False
    return True


def is_patter(words: Words, start: int, stop: int, at: int) -> bool:
    """Whether the cards at `at` are only talked about, asked about, or given a part in a story."""
    if words.word(stop - 1) == "?" and words.match(
        "(W :)? (where | what | which | how | why | who | is | was | did | does)", start
    ):
        return True
    if (
        words.match("W is W W? (of W | in W)? (, | $)", at)
        and words.is_definite(at)
        and words.word(at) not in _PLACES | CARDS - _BY_FACE
    ):
        role = list(map(words.word, range(at + 2, stop)))
        if words.is_definite(at + 2):
            return not any(
                word[0] == "#" or word in _PLACES or word in CARDS or word.isdigit() for word in role
            )
    for each in range(start, at):
        if is_one_of(words.word(each), SPEAKING) and not words.is_definite(each):
            if words.match("W W to (guess | name | think | remember | say | imagine | guard it)", each):
                return True
            return not words.match("W (goodbye | bye | farewell | adieu | so long | W W? W? to (! be))", each)
    return False


def is_forbidden(words: Words, start: int) -> bool:
    """ "Don't turn the top card over yet", which leaves it as it is. "Don't keep it" does not."""
    found = words.match("((be | being) careful | careful | take care | try)? not to? {verb W}", start)
    verb = found.parts["verb"] if found else ""
    return verb in LOOKING or VERB_FORMS.get(verb, ("hold",))[0] != "hold" or verb in ("rush", "expose")


def is_innocent(words: Words, start: int, stop: int) -> bool:
    """Whether a remark leaves alone all the cards that it names."""
    found = mentions(words, start, stop)
    is_a_label = start > 0 and stop == start + 1 and words.word(start - 1) in ("[", ":", ",")
    if not found or is_a_label or words.match(_IDENTITY, start) or is_forbidden(words, start):
        return True
    if any((plain := words.match(_PLAIN, at)) and plain.end <= stop for at in range(start, stop)):
        return True
    return is_patter(words, start, stop, found[0]) or _is_only_regarded(words, start, stop, found)


def _is_only_regarded(words: Words, start: int, stop: int, found: list[int]) -> bool:
    """Whether they are only seen, believed in, looked at or tapped."""
    for at in range(start, found[0]):
        word, subject = words.word(at), words.word(words.skip("so that? | as | and | but", start))
        if (
            is_one_of(word, PERCEIVING)
            and (at > start or word in ("seems", "appears"))
            and not words.match("last W see", max(at - 2, 0))
        ):
            return not (subject in ("i", "you", "we") and word in ("think", "forget", "remember", "suppose"))
        if is_one_of(word, _FEELING) and subject in PEOPLE - {"i", "you", "we", "he", "she"}:
            return words.word(at + 1) != "after"
        if is_one_of(word, LOOKING) and word not in ("think", "lower", "tip", "tilt", "accept", "beat"):
            rest = words.skip(
                "W (at | to | on | over | towards | toward | above | that | how | (W | his W | her W) over)?"
                " (a | an | N (= W))? (top | bottom | next | last | middle | O | fu | fd | tabled)*"
                " (C | N (! times | time) | card | cards | piles | ace | king | queen | jack | aces"
                " | kings | queens | jacks | rest)*"
                " ((of | on | at) (top | bottom | face | deck | packet | pile | table))*",
                at,
            )
            is_all = rest >= stop or (
                found[-1] < rest
                and words.match("with | for | as | while | and | N times | 1 time | is", rest)
            )
            if rest > found[0] and is_all:
                return True
    return False
