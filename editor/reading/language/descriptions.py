"""The words that say which cards are meant, before their noun and after it."""

from editor.english.words import word_set
from editor.reading.language.whereabouts import A_HAND

_POINTING = word_set("that this those these")
# Each adjective that is read as another.
SAME_AS = {
    way: read
    for read, ways in {
        "a": "an",
        "whole": "entire full squared",
        "more": "further extra additional",
        "next": "following",
        "combined": "resulting assembled",
        "tabled": "table",
        "last": "final",
        "former": "earlier previous preceding",
        "small": "little smaller smallest short shorter",
        "big": "large larger bigger largest biggest",
        "dealt": "counted",
        "spelled": "spelt spelling",
        "cutoff": "removed",
        "palmed": "stolen copped",
        "new": "fresh",
        "single": "lone sole loose",
        "bottom": "lowest",
        "top": "highest",
        "fu": "upturned exposed",
        "remaining": "surviving unused",
        "discarded": "discard burn waste",
        "pocketed": "pocket",
        "that": " ".join(_POINTING),
    }.items()
    for way in ways.split()
}
ADJECTIVES = SAME_AS.keys() | word_set("""
    a all each both another whole same new next last top bottom upper lower left middle right other remaining
    combined dealt tabled palmed fu fd reversed small big original main single more red black face spelled
    former latter about apparent cutoff hidden key held own pocketed discarded old
""")

_THAT = "(that | which | what (= is | are))"
_WHO = "(you | i | he | she | they | we)"
THAT_IS = f"({_THAT} (is | are | lies | was | were) (lying | sitting)? | lying | sitting)"
HOLDING = (
    f"{_WHO} (is | are | am | was | were)? (hold | holds | holding | held) (in {A_HAND})?"
    f" | {_WHO} (have | has | had) got? (left | remaining) (in {A_HAND})? | {_WHO} (have"
    f" | has) got (in {A_HAND})? | {_WHO} (is | are | am | was | were) left (with | holding) | {_WHO} (have"
    f" | has) (= (fu | fd) (together | as | , | and | $) | {_WHO} W)"
)
# These say only that the cards are the ones to hand.
HAD = (
    f"{_THAT}? {_WHO} (have | has | get | gets | got | obtain | draw | pull | end up with | (have"
    " | has)? (took | taken"
    " | drew | drawn | pulled) out?)"
    " (= on | onto | to | fu | fd | under | back | over | aside | in | into | goes | , fd | , fu) | (that"
    " | which) comes (out"
    " | away | off)"
)
_DID = f"{_THAT}? {_WHO} (have | has | had)?"
_REMAINS = f"{_THAT} (remain | remains | remained | stayed)"
# Each adjective, and the words that say the same after the noun.
AFTERWARDS = {
    "dealt": f"{_DID} (dealt | counted) (off | out | down)?",
    "spelled": f"{_DID} (spelled | spelt) (off | out | down)?",
    "cutoff": f"{_DID} (cut | took | lifted) off | cut off (= to | on | onto | back)",
    "palmed": f"{_DID} palmed | (in | from | out of) palm",
    "held": (
        f"({THAT_IS} | {_THAT}? {_WHO} (have | has) got? | {_REMAINS})? (left | remaining"
        f" | held)? in {{whose his | her | their}}? {{hand {A_HAND}}} | (from"
        f" | out of) {{source {A_HAND}}} (! to | into)"
        f" | {_THAT}? ({HOLDING}) | {THAT_IS}? held (! in)"
    ),
    "tabled": (
        f"{_DID} (tabled | (put | set | laid) (aside | down)) | (from | off | of) table (! pile | packet"
        f" | cards | card) | ({THAT_IS} | {THAT_IS}? (left | remaining) | {_REMAINS}) on table"
    ),
    "top": (
        f"({THAT_IS} | then | showing | {_THAT} (has come | comes | came | finds itself | ends up"
        " | lands)) (on | at | to)? top (! of)"
        f" | of above (= of | , | $) | of top (= ,"
        " | $ | on | onto | to | fu | fd | and)"
    ),
    "bottom": (
        f"({THAT_IS} | then) (on | at) bottom (! of) | of bottom (= , | $ | on | onto | to | fu | fd | and)"
    ),
    "fu": f"{THAT_IS} fu",
    "that": f"{_THAT}? {_WHO} (pull | pulls | pulled | draw | draws | drew) out | (so | thus) (obtained"
    " | drawn | removed | taken)",
    "remaining": (
        f"{_REMAINS} | (who | that | which) (rest | remain) | (you | i) not deal | {_THAT} (is | are) (left"
        " | remaining) | remaining | left (= to table | goes | go"
        " | stays | stay)"
    ),
    "left": "of left (= , | $ | on | onto | and)",
    "middle": "of middle (= , | $ | on | onto | and)",
    "right": "of right (= , | $ | on | onto | and)",
}
# These may instead say where the cards go.
LYING = {
    "on table (! pile | packet | cards | card)": "tabled",
    "(on | at) top (! of)": "top",
    "(on | at) bottom (! of)": "bottom",
    "(on | at) face (! of)": "face",
    "(on | to | at) left (! hand | pile | packet | card | 1)": "left",
    "(on | to | at) right (! hand | pile | packet | card | 1)": "right",
    "in middle (! of)": "middle",
}
# After HAD, these show that more is being said.
STILL_TO_COME = (
    "left | remaining | got | in W? W? hand | dealt | counted | cut | palmed | tabled | put | set | laid"
    " | spelled | spelt | took | lifted | been"
)
