"""Signs of a handling in words that were passed over. They go by classes of words, and not by grammar."""

from itertools import takewhile

from editor.english.words import word_set
from editor.reading.language.everyday import GESTURES, INERT, PEOPLE, PROPS, SPEAKING, is_one_of
from editor.reading.language.idioms import FUNCTION_WORDS, cards_at, end_of_idiom
from editor.reading.language.mentions import LOOKING, PERCEIVING
from editor.reading.language.moods import IDLE, STATING, is_only_spoken_of
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_REPEATING = word_set("""
    repeat repetition redo redone replay rerun reprise recur iterate iteration reiterate loop cycle rep lap
    copy imitate mimic mimick duplicate replicate emulate echo retrace restart recommence resume continue
    likewise similarly identically identical analogously correspondingly anew afresh idem capo rinse undo
""")
_AGAIN = (
    "again | N W? (times | rounds | sets | passes) | 1 time more | (1 (more | last) | (! #1) O | another"
    " | further) (time | round | go | turn) (! i | you | we) | (same | like | similar | that | this) (way"
    " | manner | fashion | vein | motions | moves | treatment | procedure | process | steps | actions"
    " | thing | fate) | same (, | ] | $ | as | for | with | to) | in turn | (do | does | did) W* (too"
    " | as well | also | next $) | (do | does | did) (what | these | those | both | as (i | you)) | (as"
    " | so) (do | does) W | (does | did) (he | she | this | that | so) (, | $) | as (before | previously"
    " | earlier | above) | (keep | keeps) (at it | (this | that) up) | (through | from | as in"
    " | back to) (step | steps) | (start | starts | begin) over | back to (start | beginning) | mirror image"
    " | (you | he | she | they) (try | tries) $ | (few | several | couple | some) more | (every"
    " | each) (letter | remaining) (! of) | through (that | this | those | these) | (work | go) backwards"
    " | match me | do them all | done over | (proceed | go on) thus | (go | goes) next $ | (follow | follows"
    " | following) (lead | along | suit)"
)
_AS_IT_WAS = (
    "W* (is | are) W* (fu | fd | top | bottom | back | together | order | red | black | C | N) again | (red"
    " | black | C) again | W* (position | order) W? W? same"
)
_WAY = (
    "(into | onto | under | through | between | behind | inside | against | (up | in) (his | her)? (sleeve"
    " | lap | pocket | hat | box | wallet) | (out | off | away | aside | across | round | around | apart"
    " | together | over | up | down) (, | ] | and | then | $))"
)
_CARD = "(it | they | card | cards | packet | pile | deck | top | bottom | 1)"
_ON_THE_MOVE = (
    f"{_CARD} (i W+)? (must | shall | should | will) (be | go)? (to (top | bottom) | {_WAY})"
    f" | {_CARD} (vanishes | disappears | goes | passes | travels | slips | falls | drops) {_WAY}"
    f" | {_CARD} ((ends | finishes | lands) up? (with | in | fu | fd) | changes hands | belongs to"
    " | stays (with | open) | open $ | W itself $ | (is | are | gets) (faced | opened | played | lent | worn"
    " | withheld | W and lost) | (you | i | he | she) (tilt | tilts | flick | lower | tip | hide | keep"
    " | keeps | give | gets | open)) | (back | off | down | up | out | in | away | over | under) (it | they"
    " | he | she) (go | goes | come | comes) | 1 (each | apiece | chosen | selected) | (help | helps"
    " | helped) (yourself | myself | herself | himself | themselves) | (let | lets | make | makes) (it"
    " | them) (go | fall | drop) | have 1 $ | off with (it | them) | sits on card | takes charge of"
    " | faces other way $ | in (truth | reality | fact) it is (#2 | bottom) | (seems | appears) next to"
)
_MOVE = (
    "(cut | shuffle | turnover | steal | switch | pass | move | count | sleight | adjustment | displacement"
    " | reversal | load | palm | deal | control | glide | faro | elmsley)"
)
# These call for a handling even when they deny one.
_CALLED_FOR = (
    f"{_MOVE} W? W? (here | at this point | happens | comes $ | hidden | is (needed | required | wanted"
    " | necessary | due)) | (forget | skip | omit | miss | here comes | during | suspect | cover | favourite"
    f" | sort of | there is) W? {_MOVE} | remember to (lose | ditch | add | remove) | (not (leave | keep"
    " | stay | remain) (it | them)? | no longer | (make sure | be sure | see that | ensure) W+) (fu | fd"
    " | reversed | on? (top | bottom)) | (fu | fd) from (here | now) | (done | performed) (fu | fd)"
    " | best if you W+ times"
)
# Dictation does not show where speech ends, so this is only talk straight after a word that reports it.
_TOLD = (
    "(! that | how | where | why | when | if | like | them | say | says | think | thinks) W (it | (top"
    " | bottom | next) (card | cards | N) | C | ace | king | queen | jack | packet) ((goes | go) (fu | fd"
    " | back)* (on | onto | to | in | into | under) | (flips | turns) over | gets (turned | cut))"
)
_UNNOTICED = (
    "(not | nobody | no 1 | didnt | wont | little do | without) W? (see | sees | seeing | saw | notice"
    " | notices | noticing | know | knows | knowing | realise | realize | suspect | suspects) | unknown to"
    " | unaware"
)
# These move no card when said of other things, but may when said of one.
_PHYSICAL = word_set("open face play change lend share post wear line transform jumble vanish disappear")
_OF_THE_SHOW = GESTURES | PERCEIVING | word_set("thanks try show fool fell")
_STILL = LOOKING | SPEAKING | PERCEIVING | word_set("try work figure write wrote tidy hold keep do did make")
_IDLY = PROPS | PEOPLE | STATING | GESTURES


def shows_handling(words: Words, start: int, stop: int) -> bool:
    """Whether a remark does something again, moves cards, or tells of a handling that is due or unseen."""
    is_next = words.word(start - 1) == "then" and words.is_definite(start)
    is_done = start and words.match("(and | so) W? (do | does) (1 | it)? $ | then as in", start - 1)
    return bool(is_done or (is_next and _IDLY.isdisjoint(words.said[start:stop]))) or any(
        _fits(words, _CALLED_FOR, at, stop)
        or _fits(words, _TOLD, at, stop)
        or any(_is_done(words, each) for each in range(_fits(words, _UNNOTICED, at, stop) or stop, stop))
        or (_is_a_sign(words, start, at, stop) and not is_only_spoken_of(words, start, at))
        for at in range(start, stop)
    )


def _fits(words: Words, pattern: str, at: int, stop: int) -> int:
    """Where it ends, or 0. It may take in the pause after the remark."""
    found = words.match(pattern, at)
    return found.end if found and found.end <= stop + (words.word(stop) in (",", "]", "and", "then")) else 0


def _is_done(words: Words, at: int) -> bool:
    is_a_handling = VERB_FORMS.get(words.word(at), ("hold",))[0] not in IDLE and not words.is_definite(at)
    return is_a_handling or bool(words.match("(go | goes | going | went | gone) W | upside | fu | fd", at))


def _is_a_sign(words: Words, start: int, at: int, stop: int) -> bool:
    word = words.word(at)
    if is_one_of(word, _REPEATING) or _fits(words, _AGAIN, at, stop):
        before = takewhile(lambda each: words.match("(! and | then | but | so) W", each), range(at)[::-1])
        is_a_gesture = any(
            is_one_of(words.word(n), _OF_THE_SHOW) and not words.is_definite(n) for n in before
        )
        is_of_a_prop = words.word(at + 1) in PROPS and words.is_definite(at + 1)
        return not (is_a_gesture or is_of_a_prop or words.match(_AS_IT_WAS, start))
    if _fits(words, _ON_THE_MOVE, at, stop):
        return True
    cards = cards_at(words, at + 1 + (words.word(at + 1) in ("her", "him")))
    is_no_verb = words.is_definite(at) or words.word(at - 1) in ("a", "an") or word in FUNCTION_WORDS
    if not 0 < cards <= stop or is_no_verb or not word.isalpha() or end_of_idiom(words, at):
        return False
    if is_one_of(word, _PHYSICAL):
        return not words.match("W it (cool | safe | straight | up | by ear | for laughs)", at)
    is_still = word in PROPS - INERT or VERB_FORMS.get(word, ("",))[0] in IDLE or is_one_of(word, _STILL)
    return not is_still and bool(_fits(words, _WAY, cards, stop))
