"""Whether words that were passed over in a handling's sentence may bear on it.

By itself a remark is harmless unless it shows signs of handling. After a handling it is the other way round:
it must show that it is talk, a gesture or an appearance, or else be a statement with no word of where, how
many or which way up. Whether a remark names particular cards, wherever it stands, is for `mentions` to say.
"""

from collections.abc import Sequence

from editor.english.words import word_set
from editor.reading.language import asides
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.everyday import (
    CONJUNCTIONS,
    INERT,
    INTERJECTIONS,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    THINKING,
    is_one_of,
)
from editor.reading.language.moods import STATING, is_speech
from editor.reading.language.tallies import tally_in
from editor.reading.language.things import is_picked_out
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_BEARING = word_set("""
    top bottom middle next last other others fu fd reversed facing upside backwards order sequence each every
    both more less fewer than times half rest another except save enough double triple row line singly
    alternately under pile piles apart separate together extra wrong opposite
""")
_BEARING_PHRASE = (
    "(! 1) N | O | 1 (card | of | more) | (stop | stops | stopping) (at | after | when | on | with | before"
    " | short) | (stays | stay | remains | remain) (with | in hand | behind | as) | not (touch | overlap"
    " | count | counting | include | including) | (face | faces) (you | me | them | it | up | down | packet"
    " | deck) | (change | changes) (his | her)? mind | way (up | round) | (come | comes) (from | off)"
    " | count (from | up)"
)
_FACING = (
    "fu | fd | reversed | (face | faces | facing | pips | picture | pictures | index) (is | are)? (up"
    " | visible | showing | to | towards | toward | you | me | them | out | outwards | as) | see what it is"
    " | open $ | see (its | their)? (face | faces)"
)
_CHANGES_NOTHING = (
    "(everything else | rest | all else) (stays | stay | remains | remain | staying)? (in order | put)"
)
_WITH_A_CARD = "(it | them | place | spot | position | cut) with (top | bottom | next | another) card"
_CONDITION = (
    "whenever | assuming | provided | providing | supposing | in case | (each | every) time W W | should (it"
    " | he | she | they) | (when | where | 1 time) (it | card | that) is (a | an)? (red | black | odd"
    " | even) | W? W? W? (beginner | beginners | novices | experts | advanced | permitting | version"
    " | variant | option | alternative | kind that) | (not | only)? (for | with | when W for) (a"
    " | an)? W? (children | kids | adults | magicians | laymen | crowd | crowds | audience | audiences"
    " | practice) (, | ] | only | $) | should you | to (practise | practice | reset | rehearse) | on stage"
    " | where there is | if you (like | want | wish | prefer) ] | for (variety | those who | (a"
    " | an) W (trick | ending | effect))"
)
# With one of these, the handling is not done in full, or not now.
_UNDONE = (
    "mentally | nearly | almost | slightly | barely | hardly | rarely | seldom | halfway | partway | ideally"
    " | occasionally | theoretically | virtually | originally | formerly | previously | earlier (you | i)"
    " | (later on? | in a (moment | minute) | soon | eventually) ,? (you | i | we) will"
)
_SEEMING = THINKING | word_set("look see saw seen hear pretend act")
_LEADING = CONJUNCTIONS | PEOPLE | {"as", "am", "are", "is", "was", "will", "can", "let", "them", "have"}
_CARRYING = ("move", "deal", "count")
_SHIFTING = ("slide", "push", "pull", "draw", "ease", "lift", "move", "shift")


def bears_on(words: Words, start: int, stop: int, earlier: Sequence[Clause], every: Sequence[Clause]) -> bool:
    """`earlier` are the clauses before this remark, and `every` all those of its sentence."""
    span = range(start, stop)
    opening = next((at for at in span if words.word(at) not in _LEADING), start)
    is_talk = is_speech(words, opening)
    if not is_talk and any(words.match(_WITH_A_CARD, at) for at in span):
        return True
    if all(each.verb == "claim" for each in every):
        return False
    if is_conditional(words, start, stop):
        return True
    if is_talk:
        return False
    done = [each for each in earlier if each.verb not in IDLE]
    if any(map(_is_unfaced, done[-1:] or every)) and any(
        words.match(_FACING, at) and (done or words.word(at) not in ("fu", "fd")) for at in span
    ):
        return True
    if not done or words.match(_CHANGES_NOTHING, start) or asides.is_idiom(words, start):
        return False
    if words.match("not (on | onto) (top of)? W (, | ] | and | then | $)", start):
        return not any(place.kind in ("apart", "side", "new") for place in done[-1].places)
    if done[-1].verb == "repeat" and words.match("for N cards in all", start):
        return False
    if words.match("not (all | both) N? (of them)? (, | ] | $)", start):
        return not (done[-1].thing and is_picked_out(done[-1].thing))
    if (
        (tally := tally_in(words, start, stop))
        and tally.sizes
        and (words.word(start - 1) == "so" or words.word(start) in ("which", "that", "leaving", "so"))
    ):
        return False  # It is checked against the cards.
    shown = next((at for at in span if is_one_of(words.word(at), _SEEMING)), stop)
    is_cut_short = words.word(stop - 1) in ("is", "was") and words.match("a | an", stop)
    return bool(is_cut_short) or _has_a_bearing(words, start, shown) or _is_a_fragment(words, start, stop)


def is_conditional(words: Words, start: int, stop: int) -> bool:
    """Whether a remark says that a handling is not always done, or not in full."""
    opening = next((at for at in range(start, stop) if words.word(at) not in _LEADING), start)
    early = range(start, min(opening + 2, stop))
    return bool(words.match(_CONDITION, start)) or any(words.match(_UNDONE, at) for at in early)


def is_more_than_a_reason(words: Words, start: int, stop: int, clause: Clause) -> bool:
    """Of words such as "to show the next", in the midst of a clause."""
    if words.match(_UNDONE, start):
        return True
    if stop == start + 1:
        return False
    is_put = any(place.kind not in ("apart", "side") for place in clause.places)
    if clause.said in _SHIFTING and not is_put and words.match("to | showing | revealing", start):
        is_of_another = any(words.match("next | #2 | under | new | bottom", at) for at in range(start, stop))
        if is_of_another:
            return True
    return _is_unfaced(clause) and any(
        words.match(f"{_FACING} | row | line | (turns | flips | turned) over", at)
        for at in range(start, stop)
    )


def _is_unfaced(clause: Clause) -> bool:
    return clause.verb in _CARRYING and clause.features.keys().isdisjoint(("fu", "fd", "as it lies"))


def _has_a_bearing(words: Words, start: int, stop: int) -> bool:
    for at in range(start, stop):
        word = words.word(at)
        meaning, _, ending = VERB_FORMS.get(word, ("hold", "", ""))
        is_done = meaning in ("turn", "reverse", "swap", "deal", "count") and ending != "bare"
        if word in _BEARING or is_done or words.match(_BEARING_PHRASE, at):
            return True
    return False


def _is_a_fragment(words: Words, start: int, stop: int) -> bool:
    """With no verb of its own, it hangs on the handling's."""
    said = [words.word(at) for at in range(start, stop)]
    if any(word in STATING or is_one_of(word, INERT) for word in said):
        return False
    if said[0] in PREPOSITIONS - {"for", "like", "with", "without", "as", "during", "after", "before"}:
        return PROPS.isdisjoint(said) or said[0] in ("to", "towards", "toward")
    is_of_them = said[0] in ("its", "their", "a", "an", "not", "along", "give", "like") or said[1:2] == [
        "its"
    ]
    is_of_cards = len(said) < 4 and (asides.speaks_of_cards(words, start, stop) or said[0].isdigit())
    return bool(is_of_them or is_of_cards) and (PROPS | INTERJECTIONS | {"block", "pro"}).isdisjoint(said)
