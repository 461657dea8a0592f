"""Phrases that say how a thing is done. Each gives a clause a feature, which its verb must account for."""

from functools import lru_cache

from editor.reading.language.ideas import read_ideas
from editor.reading.language.patterns import candidates
from editor.reading.language.tokens import Fit, Words

_THEM = (
    "(either (1 | card | of them)? | (any | either | each | all) (of them)? |"
    " it | them | they | each | cards | card | anything | those"
    " | these | deck | packet | pile | double | her | him | everything)"
)
_ORDER = (
    "(their | its | same | whole | entire | original | full | stack | deck | cards)* (order | stack"
    " | sequence)"
)
_LEFT = "(left | remains | remain | remaining)"
_HANDS = "(left | right | other | 1 | both | each | free)? (hand | hands | thumb | fingers | fingertips)"

# The feature is "" for words that change nothing. A number in the phrase is the feature's value.
_MANNERS = {
    "kept": (
        f"in {_ORDER} | (its | their) order likewise (undisturbed | unchanged | kept) | (so"
        " | as) long as it (keeps | retains) (order | stack) | (keeping | keep | retaining | retains"
        " | preserving | maintaining | keeps | leaving) (whole | entire | full | deck)* (order"
        " | stack) (intact | unchanged)? | without (changing | disturbing | altering | upsetting"
        " | moving) (anything | (whole | entire)? stack) | without (changing | altering | disturbing"
        f" | swapping | mixing | rearranging) {_THEM} up? | (keeping | leaving | (that | which) (leaves"
        " | keeps)) (everything | them | it | rest | cards) (as (it | they) (is | are | were | was)"
        " | intact | together | squared | in order) | (which | that | this) (changes | does | moves"
        " | alters | disturbs) nothing | intact | undisturbed | so that? no card (changes"
        " | moves) (position | place | places)? | (full | whole) deck (retention | control)? (= ])"
        " | unreversed | not (mix | shuffle | swap | rearrange) (them | it) up? (= , | ] | and | then | $)"
        " | (so that?)? nothing (changes | changed | moved | moves) | stack (kept | intact | retained"
        " | preserved) | not (mixing | changing | change | disturbing) (anything else? | them up?)?"
        " | in (that | this) order | as (they | it) (were | was) (= , | $)"
    ),
    "reversing": (
        "(thus | thereby | so | which | that | this | and so)? (reversing | reverses | to reverse) them"
        " | so that? they (are | get | end up)? (reversed | reverse) | last (1 | card)? #1 | reversing (= ,"
        " | ] | $) | so that? order (turns | flips) (around | round) | so that? they (go | are"
        " | end up) backwards"
    ),
    "block": (
        "as (a | 1) (single | solid | squared)? (block | unit | packet | group | whole | chunk | card"
        " | piece | bunch | lump | pair | set | batch | pile (! of | on) | stack) | as (block | 1)"
        " | like (1 card | a (block | unit | single card)) | all (entire | whole) | N cards? (as"
        " | like) 1 (= , | ])"
        " | all? in (a | 1) single? (block | go | piece | chunk | lump | move | group | bunch | batch"
        " | slab | unit) | all? together | both cards? together | all N cards? together"
        " | without (dealing | counting) (them | it)? (out | off)? (= , | ] | and | then | $)"
        " | as a slab | each as a (block | unit | packet | whole) | en (bloc"
        " | masse) | (all | both)? at 1 time | block (= , | ] | $) | bodily | entire | in a body | (whole"
        " | entire) (pile | packet | thing | lot) (= , | ] | $) | as (a | 1) (heap | sandwich)"
        " | in (1 | a single) (motion | action | movement) | squared (= , | $) | as (if | though) (they"
        " | it) (were | was | are) (1 | a single) card? | (2 | 3 | both) cards? as 1 (= ])"
    ),
    "singly": (
        "singly | by 1 (= , | in | into | on | onto | to | $) | 1 card? each time | each (card | 1)? (going"
        " | landing)? (on top of | onto | on) (last"
        " | previous | 1 before | other) (1 | card)? | (with | so)? #2 (card | 1)? (going | landing | goes"
        " | lands)? (on top of | onto | on | over) #1 | 1 (on top of | on | onto | over) (1 | other | another"
        " | next | last) | in turn | 1 after (other | another) | each (card | 1)? (going | landing"
        " | falling)? (on top of | onto | on) (1 | card) before it? | each (card | 1)? separately"
        " | taking turns"
    ),
    "as it lies": (
        "as (it | they) (lies | lie | is | are | was | were | come | comes) | as is | neither (being"
        " | is) turned | (keeping"
        " | leaving) (it | them) (same)? way up (it | they) (is | are | was | were) | as (he | she) (lies"
        " | is) | as you find (it | them) | in (that"
        " | this) (condition | state) | unturned"
        " | same way up | facing unchanged | (way | however) (it | they) (is | are | happens to be"
        " | happen to be) (facing | lying) | like (it | they) (was | were) | (without | not | no) (turning"
        " | turn | flipping | flip) {_THEM} (over | fu)? | (whichever | whatever) way (up | round)? (it"
        " | they) (is | are | faces | face | lies | lie | (happen | happens) to (be | lie | face)) facing?"
        " | (cards | card)? (as | how | like | way) (it | they) (lies"
        " | lie | is | are | face | faces | fall | falls | comes | come) (lying | facing)?"
        " | without (altering"
        " | changing) (way | which way) (up)? (it | they) (face | faces | lie | lies | are) "
        " | (and)? (he | she | you | they) not (turn | flip) (any | it | them) over?"
    ),
    "in place": (
        f"and? ((leave | leaving | keep | keeping | let | letting) {_THEM}? | left (it | them)?) (lie | lying"
        " | rest"
        " | stay | sit | sitting)? (fu | fd)? ((down | up)? there | where (it | they) (is | are | lies"
        " | lie | was"
        " | were) | in (place | position | (its | their)? same? (place | position | spot)) | (= on top"
        " | in O | O from | on (bottom | deck | packet | pile | table | its | their) | at (bottom | O)))"
        " | and? (leave | leaving | keep | keeping) (it | them) (turned over? | so | like that"
        " | that way) (= , | then | $) | in (place | situ) | on spot | in position (! N) | (but"
        " | and)? not (turn | flip) (it | them)? (back (down | over)? | down | fd) again? (= , | then | $)"
        " | (leaving"
        " | keeping) (it | them | each) on (its | their) own? (pile | packet) | (where | were) (it | they"
        " | she | he) (is | are | lies | lie | sits | sit | stands | rests | rest) (! turned | flipped)"
        " | (it | they"
        " | each)? (stays | stay"
        " | remains | staying) (put | (fu | fd)? (= on | in | at | O)) | (leaving | keeping | leave"
        " | keep) it O (= , | $)"
    ),
    "turned": (
        f"(turning | flipping) {_THEM} (card | 1)? (over | (= fu | fd)) (as you (go | deal | do) ({_THEM}"
        " | so)?)? | stud (style | fashion) | other way up | upside down | flipped over? (= , | ] | $)"
    ),
    "fu": (
        "(to | always | with (its | their)?)? fu | (keeping | leaving) (it | them) fu | and let (it"
        " | them) fu | (staying | remaining) fu"
        " | and fu (= , | $ | to | on"
        " | onto)"
    ),
    "fd": "(to | always | with (its | their)?)? fd itself? | with (its | their)? (back | backs) showing"
    " | (keeping | leaving) (it | them) fd | and fd (= , | $ | to | on | onto)",
    "over": "over | (on | onto | to) other side (! of) | around | round | side (for | to | over) side",
    "up": "up",
    "down": "down (! under)",
    "off": "off | deeper | (off | from) table (! pile | packet | cards | card)",
    "forward": (
        "forward | forwards | (towards | toward) (him | her | them | spectator | you) (! W W) | across (= ,"
        " | $ | to (him | her | them))"
    ),
    "all fu": "(all | both | each) fu (= , | ] | $)",
    "all fd": "(all | both | each) fd (= , | ] | $)",
    "out": "out (! faro)",
    "back": "back",
    "again": "over? again | 1 time (more | again) | 1 more time | a #2 time | as well | too | 1 last time"
    " | another time | other time (= , | and | then | $)",
    "more": (
        "(another | a further) N times | N more times | N times more | x N more | N (further | extra) times"
    ),
    "in all": "(x N | N times) (in all | in total | total | altogether) | (for | making)? a total of N times",
    "times": "x N | N (times | time) (in a row | running | over | singly)?",
    "rotation": (
        "(alternately | alternating | alternate) (between (them | 2 | piles))? | (giving"
        " | dealing) 1 card? (to)? each in turn | in? rotation"
        " | going? back and forth | round robin | (going | dealing)? (round | around) (table | and (round"
        " | around)) | dealt (round | around | alternately) | clockwise | going (round | around) | (a"
        " | 1) card? (to | on | in | per) each (pile"
        " | hand)? in (turn | rotation) | 1 and 1 | turn (and turn)? about | by turns | as (in"
        " | for) a? (card | poker | bridge)? (game | deal) | like a (card | poker) game | poker (style"
        " | fashion)"
    ),
    "left first": (
        "#1 left ,? then right | left ,? then right (,? then left ,? then right)+"
        " | going (left ,? right ,?)+ (and so on | etc)? | (going | working"
        " | dealing)? (round | around)? from? left (to"
        " | then) right | left and right (= , | then | $) | (starting"
        " | beginning) (with | on | at | from)? left (pile | 1 | hand)? | left (pile | 1)? #1"
        " | #1 card (to | on | goes to | going to) left pile? | left ,? middle ,? right (, left , middle"
        " , right)? | (left (, | and | /)? right ,?)+ (and so on | etc)? (! pile | piles | hand)"
        " | left / middle / right | (1 card? (to | on | at) left ,? (1 card? (to | on"
        " | in) middle ,?)? and? 1"
        " card? (to | on | at) right ,?)+ (1 card? (to | on | at) left ,?)? (and so on | etc | alternately)"
        " | left ,? middle ,? and? right | left / right | 1 card? for? left ,? (1 card? for? middle ,?)?"
        " and? 1 card? for? right | (starting"
        " | beginning) (with | on | at"
        " | from | to) (his | her | their) left | left (pile | hand)? (getting | gets) #1 card"
    ),
    "right first": (
        "(going | working | dealing)? from? right (to | then) left | (starting | beginning) (with | on"
        " | at | from)? right (pile | 1 | hand)? | right (pile | 1)? #1 | #1 card (to | on | goes to"
        " | going to) right pile?"
    ),
    "each": (
        "(of | with)? N cards? (each | apiece | per (pile | hand) | (in | to) each (pile | hand)?"
        " | to a (pile | hand)) | (until | till) each (pile | hand | player)? has N cards? | of N cards?"
        " | x N cards | N cards? in every (pile | hand)? (= , | ] | $)"
    ),
    "rounds": "for? N rounds | (going)? N times (round | around) | going (round | around) N times",
    "apiece": "each (! card | 1 | pile | letter) | apiece",
    "letters": (
        "(for | per | with | on | to | at) (each | every)? letter | (each | every) letter | letter by letter"
        " | a letter | / letter | for (each | every) (1 of)? (its)? letters | as you (say | call"
        " | name) each letter"
    ),
    "until gone": (
        "all way through | through all N (= , | then | $) | to (end | last card) | right through | (until"
        " | till | til) ((they | cards)? end | all are over) | all (cards | of them) (= , | ] | $)"
    ),
    "until left": (
        f"(but | and)? (stop | stopping) when (you have | there (is | are))? (N | a single) (card"
        " | cards)? (is"
        " | are)? (left | remains | remain | stays) (in hand)? | (until | till | til) (you (have | hold"
        " | are (holding | left with)) | there (is | are))? but? (N | a single) (card | cards)? (is"
        f" | are)? {_LEFT}? (in hand)? | (until | till"
        " | til) (you | he | she | they | i) (is | are | am | was | were)? (have | has | had | hold"
        " | holds | holding | got | left | with | down to)+ (N | a single) (card"
        f" | cards)? {_LEFT}? (in (his | her)? hand)?"
    ),
    "at the break": "(at | to) (that)? break",
    "at": (
        "at (card | position)? N cards? (! time) | (below | under | after) O card (from top)?"
        " | after N cards? (= , | and | then | $) | ((with | at | to) a?)? break (at"
        " | under) (top? N cards? | O card)"
    ),
    "halves": "N / N | N - N | N (and | into | against) N (= , | ] | and | then | do | $)",
    "in half": (
        "in (half | 2 (! piles)) | (in | into) 2? equal? halves (of N cards?)? | at (middle"
        " | half) (way? point)?"
    ),
    "counted": "N as (! 1) N | (showing | counting)? them? as (! 1) N",
    "optional": (
        "if (you (like | wish | want | prefer | fancy | feel W W?) | desired) (= , | $) | optional"
        " | optionally"
    ),
    "same way": (
        "in this (way | manner | fashion) | (in | with)? (same | like) (way | manner | fashion) (! up)"
        " | likewise"
        " | similarly | (same)? as (before"
        " | you did before | above | last time) | like (before | last time)"
    ),
    "false": "(false | falsely | a false 1) (= , | [ | ] | and | then | $)",
    "line": (
        "(in | into | to form | forming) a (fd | horizontal | straight)? (row | line) (! of) | side by side"
        " | next to each other"
    ),
    "lower": (
        "down N (place | places | position | positions)? (= , | and | then | $) | N (place | places"
        " | position | positions) (down | lower)"
    ),
    "higher": (
        "up N (place | places | position | positions)? (= , | and | then | $) | N (place | places"
        " | position | positions) (up | higher)"
    ),
    "secretly": "secretly | in secret | on sly",
    "between hands": (
        f"from (left | right | 1)? hand (to | into | in) ({_HANDS} | other | right | left) | hand to hand"
        " | between hands | in hands"
    ),
    "": (
        f"(sitting | lying | resting) (= fu | fd | on | there"
        f" | where) | so that? it is (buried"
        f" | hidden) (= , | then | $)"
        f" | (with | using | by) {_HANDS} | as (ever | you go | you do so) | (leaving"
        f" | keeping) rest (undisturbed"
        " | in order | alone) | nothing else (moves | changes) | without disturbing (rest | other cards"
        " | anything else)"
        " | as for W (= , | $) | in way | with a (flourish | smile | snap)"
        " | of course | if you will | nice and (slow | easy | neat | square) | from there | this time"
        " | all way | for (them | spectator | audience | everyone | all) (to see)? | (to | towards"
        f" | toward) (audience | everyone) | without (showing | flashing | looking at) ({_THEM} | its"
        " | their)? (face | faces)? | sight unseen | unseen | for (now | later | luck"
        " | good measure | finish | finale | effect | show) | to finish | at end | on offbeat | in (full"
        " | plain) view | squared up? | like a (book | page) | (book | page) (style | fashion)"
        " | no more ,? no less | out loud | aloud | straight (= back | on | onto | to | down)"
        " | in (dealing | mechanics | biddle) (grip | position) | yourself | follows | comes next"
        " | right (= (to | at | on) bottom | where | back | through | on top (! of (left | middle)))"
        " | (and)? nothing else"
        " | with (left | right) (= ,) | through (= whole | deck | packet) | palmed (= , | $) | and? (keep"
        " | keeping | leave | leaving) (it | them) (palmed | concealed | in palm) | with palm in"
        " | (everything else | rest | all else) in order"
        " | (a ,? and? b (,? and? c)? (,? and? d)?) (= , | ] | $) | as (if | though) for a W W? W? (= , | $)"
        " | any (kind | sort | you like) | as (= , | and | $) | across | each time | both times"
        " | (centering | centring) it | throughout"
        " | (holding | with) (packet | deck | cards) (in left? hand | in W (grip | position)) | quote"
        " | for good | like (so | this) | if (need be | necessary) | there | here | without (comment"
        " | fuss | pausing | hesitation | a word | drawing attention (to it)?) | with (both hands | care"
        " | confidence) | as you do | in process | right away | straight away"
        " | (all | N) backs (show | showing | seen)? (= , | ] | $) | or so (they | spectator) W (= , | $)"
        " | much? to (no small | W)? (astonishment | amazement | delight | surprise | wonder) (of W)?"
        " | with? (other cards | rest) (keeping | retaining | (staying | remaining) in) (their | its"
        " | same)? order"
        " | (sneaky | old | easy | slow | proper | classic | traditional) way | in its stead"
        " | as usual | both (= , | $) | as normal | (with | leaving)? (other | rest) (pile | card | cards"
        " | packet)? (remaining | staying) (where (it | they) (is | are | was | were) | put | in place"
        " | behind | in W? hand | on table) | continuing (= until | till) | in position for (a)? W"
        " | in (usual)? (way | manner)"
        " | like a pancake | somewhere (safe | handy) | (flush | square) with (packet | deck | rest) (= ,"
        " | and | then | $) | as (he | she | they | i) (go | goes"
        " | do | does) so? | of faro kind | move (= , | ] | $) | thing (= , | [ | ] | $ | and) | crosswise"
        " | at right angles | deep (= , | $ | and | then) | of same kind | as in W W? force"
        " | at (very)? (same time)"
        " | for (him | her"
        " | them) (to hold) | to hold (= , | $) | like a (ref | pro | book) | (right | left) hand (= , | ]"
        " | $) | counting (aloud | out loud | them | as you go) (aloud | out loud)? (= , | $ | to | on"
        " | onto | into | and | like)"
    ),
    "back to back": "back to back (= , | and | then | $)",
    "sideways": "sideways",
    "not touching": "not touching",
    "from bottom": "from under (deck | packet)",
    "first": "#1 (= , | [ | $ | and | then)",
    "exposed": "(revealing | exposing) (it | them) (= , | ] | $) | showing $",
    "reversed": "(reversed | other way (round | around))"
    " (= , | ] | and | then | $ | to | on | onto | under | in)",
    "fu first": (
        "(alternately | alternating) fu (and | , | / | then) fd | fu (and | /) fd ,? (alternately"
        " | alternating)"
    ),
    "fd first": (
        "(alternately | alternating) fd (and | , | / | then) fu | fd (and | /) fu ,? (alternately"
        " | alternating)"
    ),
    "inwards": "in (= so | with | using | at | O | , | ] | fu | fd | then | and | $)",
    "size": (
        "N cards? (in all | total | altogether)? (= ]) | N cards? (in all | altogether) (= , | $)"
        " | all N cards? (= , | ] | $)"
    ),
}


@lru_cache(maxsize=1024)
def _starting_with(word: str) -> list[tuple[str, str]]:
    return [(name, pattern) for name, pattern in _MANNERS.items() if candidates(pattern, word)]


@lru_cache(maxsize=128)
def read_manner(words: Words, at: int) -> tuple[str, Fit] | None:
    """The longest that fits."""
    if words.is_definite(at) and words.match("right on", at):
        return None
    fits = [
        (name, found)
        for name, pattern in _starting_with(words.word(at))
        if (found := words.longest(pattern, at))
    ]
    if meant := read_ideas(words, at):
        fits.append((meant[0], Fit(meant[1], {}, [])))
    return max(fits, key=lambda fit: fit[1].end, default=None)
