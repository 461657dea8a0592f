"""Remarks that are told by their verb or their mood: a gesture, a question, talk of another day, a hint."""

from editor.english.words import word_set
from editor.reading.language.everyday import AUXILIARIES, INERT, PEOPLE, is_one_of
from editor.reading.language.idioms import FUNCTION_WORDS
from editor.reading.language.mentions import LOOKING
from editor.reading.language.moods import is_strong
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_UNMOVING = (
    LOOKING
    | word_set("""
    glimpse miscall sight eye regard ignore read announce recite identify shield screen
    caress tickle sprinkle dust prod hypnotise hypnotize scold thank greet introduce describe call verify
    confirm compare sense feel weigh smell puff whisper forget search hunt inspect learn study
""")
) - word_set(
    "flick tip tilt lower beat build cast accept think act show reveal knock check practise practice"
)
_BEFORE_A_GESTURE = (
    "(so that? | in | while | on | as | after | before | without | under cover of | in (act | course) of)?"
    " ((you | i | he | she | they | we | spectator | everyone | someone) (can | may | will | should)?"
    " | (get | ask | tell | invite | allow) (W | (a | an) W) to | (let | have) W)? secretly? (pretend to"
    " | pretends to | pretending to | not)?"
)
_STANCE = (
    "(to (lose | bury | hide) | (this | that | which) (loses | buries | hides | centres | centers)"
    " | apparently (losing | burying) | hiding) (C | ace | king | queen | jack | aces | kings | queens"
    " | jacks | selection | O card) (= , | ] | $) | to get (C | ace | king | queen | jack | it"
    " | them) out of way (= , | $) | as (if | though) ((mixing | shuffling | losing) (it | them)? | (it"
    " | they) (were | was) (C | (! 1) N | ace | king | queen | jack | aces | kings | queens | jacks"
    " | selection)) (= , | ] | $) | force card (is | was | will be) C | (completes | concludes | ends"
    " | finishes | closes | opens | begins | rounds off) (setup | sequence | phase | routine | trick"
    " | effect | work | job | matter | matters | business | proceedings | it | things) (= , | $) | (hand"
    " | hands | arm) (drop | drops | falls | fall) to side | (change | changes) (his | her)? mind (= and)"
    " | (keep | keeping) (it | them) palmed | neither being turned | for (control | checking | a check)"
    " | (give | gives | giving) W a (glimpse | look | peek | flash) ((of | at) (it | them))?"
    " | concealing (it | them) (= ,) | (am | are) (set | ready) for next? W | (other | rest | other (pile"
    " | packet | cards) | everything else) (remaining | staying | stays | stay | remains"
    " | remain) (where (it is | they are) | put | in place | untouched) | (supposedly | apparently"
    " | seemingly) (C | ace | king | queen | jack | selection) (= , | ] | $) | (you | they"
    " | everyone) can (follow | track | keep track of) (it | them | along) | if not ,? (count | start"
    " | try | begin) (again | over) | (thumb | finger | fingers | hand | hands | wrist) (hurts | hurt"
    " | aches | ache | cramps | slips) | squaring up? (packet | deck | cards | them | rest"
    " | pile)? up? (= , | you | i) | (turning | turn | swinging) (to | towards | toward) (left | right"
    " | audience | spectator) (= , | $) | with (deck | packet | cards | them | it"
    " | hands) (held)? (behind back | under table | out of sight | in (dealing | W) (position | grip)"
    " | squared | in left? hand) (= , | $) | (leave | leaving) (it | them) (so | thus | there"
    " | like that) (= , | $) | (hide | hiding | mind | cover | covering) (edge | edges | thickness | break"
    " | gap | step) | (disturb | disturbing) (= rest) | guard it (= with | $) | (standing | sitting) (up"
    " | down)? (= , | $) | nothing (fancy | funny | tricky | special | sneaky | clever | to it) | (at"
    " | on) count of N | keep rest in hand | (nobody | no 1) (! but | except) W | (letting"
    " | drawing) (anyone | them | attention to) | (give | gives) (W | top card | bottom card) a W? (tap"
    " | rub | shake | squeeze | wave | kiss | flick | twist) | make a big (deal | thing | fuss) (of"
    " | about) | (put | puts | rest | rests | place | places) (a | his | her | their) (hand"
    " | finger) on (it | them)?"
)
_MORE_THAN_A_GESTURE = AUXILIARIES | word_set("""
    above own missing fu fd reversed off out loose free away aside across into onto under up down gone goodbye
    farewell after until till each every again times too also instead but or before first #1 singly upside
    apart from back then
""")
_AND_MORE = (
    "(i | he | she | you | they) (= W) (! can | will | see) | (and | as | while) (you | they) | and (! N"
    " | C) W | over (, | and | $)"
)
_TROUBLESHOOTING = (
    "if (W | ,)+ you have? (counted | miscounted | dealt | ran | did | done | got | went | gone"
    " | are doing) (it | them)? (right | correctly | wrong | somewhere)* $"
)
_AS_WELL = (
    "also | too | as well | back | 2 times | start again | same (way | $) | (hid | lost | took | gave) N"
)
_ASKS = "(how | why | where | what) (do | does | did | can) (i | you | we | it | they | this | that)"
_EXACT = (
    "top | bottom | fu | fd | C | card | N cards | pile | piles | packet | under | onto | over | pocket"
    " | rest | middle | aces | kings | queens | jacks | O (! time | try | attempt | day | week)"
)
# A sentence with one of these is about days, practice or the trick as a whole.
_OCCASION = (
    "today | tonight | tomorrow | yesterday | (last | next | this | every | a | per) (night | week | day"
    " | month | year | morning | evening | weekend | session) | monday | tuesday | wednesday | thursday"
    " | friday | saturday | sunday | daily | chapter | N (times)? out of N | (next | another | rope | coin"
    " | other) trick | (use | need | get | buy) a W deck"
)
# These stand for a handling that is not spelt out.
_VAGUE = (
    "(you | i | we)? (then | next)? ((clean | cleans | clear | mess) (it | them | things | everything)? up"
    " | (get rid of | tidy up) (extra | evidence | discrepancy | spare) | (sort | straighten) (it | things"
    " | everything | them) out | (reset | unload | regroup | displace | adjust | readjust | reorder"
    " | rearrange | unwind | repair | recover | rectify | reposition) (! is | takes | time | then | after"
    " | later | before | between | for | W (then | later) | : | glasses | tie) | (fix | correct"
    " | put) (order | things right | discrepancy) | make (adjustment | correction | displacement | switch"
    " | steal | load) | (take care of | deal with | see to | handle | dispose of) (extra | discrepancy"
    " | stranger | evidence | spare) | do (dirty | secret | necessary | needful | (thing | stuff | bit) $)"
    " | setup for (! this | it) | (handling | ending | finish) (from here | as $) | (finish | end"
    " | proceed | continue | carry on | conclude | reveal | go on) (as (, | $ | always | ever | before"
    " | you | in | described | per) | in way | to end | from (here | there) $) | get (set | (into"
    " | in) (position | order)) | know what to do | back to square 1 | (secret | sneaky) (move"
    " | business) (here | $) | (clean up | cleanup) (here | $) | rest is as (in | before | $))"
)


def end_of_stance(words: Words, at: int) -> int:
    """Of words that look like a handling but only say how the hands or the body are held. Else 0."""
    found = words.match(_STANCE, at) or words.match(_STANCE, words.skip(_BEFORE_A_GESTURE, at))
    return found.end if found else 0


def is_a_gesture(words: Words, start: int, stop: int) -> bool:
    """Whether its verb leaves any card as it lies, and nothing is said of where cards go or how they face."""
    verb = words.skip(_BEFORE_A_GESTURE, start)
    if not (head := end_of_stance(words, start)) and not (
        is_one_of(words.word(verb), _UNMOVING) and not words.is_definite(verb)
    ):
        return False
    is_a_verb = head > 0 or verb > start or words.word(verb + 1) not in AUXILIARIES
    for at in range(head or verb + 1, stop):
        word = words.word(at)
        is_a_noun = words.is_definite(at) or word in ("hand", "hands", "thumb", "rest")
        is_done = word in VERB_FORMS and not (is_a_noun or is_one_of(word, _UNMOVING))
        is_asked = word == "to" and not (
            words.is_definite(at + 1) or is_one_of(words.word(at + 1), _UNMOVING)
        )
        is_done |= (
            words.is_definite(at + 1) and word not in FUNCTION_WORDS | PEOPLE and not is_one_of(word, INERT)
        )
        if is_done or is_asked or word in _MORE_THAN_A_GESTURE or words.match(_AND_MORE, at):
            return False
    return is_a_verb and verb < stop


def is_a_question(words: Words, start: int, stop: int) -> bool:
    """One with no verb of handling, such as "Can you follow it blindfold?"."""
    is_asked = words.match(_ASKS, start) or (words.word(stop - 1) == "?" and words.word(start) in AUXILIARIES)
    return bool(is_asked) and not any(
        words.word(at) in VERB_FORMS or is_strong(words.word(at)) or words.match(_EXACT, at)
        for at in range(start, stop)
    )


def is_of_an_occasion(words: Words) -> bool:
    """ "Pick it up again tomorrow": a sentence that is about some other time, and picks out no cards."""
    span = range(len(words))
    if words.match(_TROUBLESHOOTING, 0):
        return True
    return any(words.match(_OCCASION, at) for at in span) and not any(
        words.match(f"{_EXACT} | {_AS_WELL}", at)
        or (is_strong(words.word(at)) and not (words.is_definite(at) or words.word(at + 1) in AUXILIARIES))
        or words.match("(turn | turns | turned) | (move | put | lose | take) N (! time | times)", at)
        for at in span
    )


def is_vague(words: Words, start: int, stop: int) -> bool:
    """Whether it calls for a handling and names no card, as "Clean up" does."""
    found = words.match(_VAGUE, start)
    return bool(found and found.end <= stop + 1 and not words.match(": | by | with", found.end))
