"""A sleight's name is often followed by what it means, which must agree with the name or settle its form."""

from editor.english.words import word_set
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import RANK_NOUNS
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_ANY = word_set("""
    , : / a 1 #1 #2 #3 #4 next last card cards packet deck it them they that which is are means so on onto to
    in into of with and then etc forth further each every time way this like all go goes going comes hand
    other rest through end quote you i he she by for fd
""")
_SENDING = ("move", "deal", "take", "count")
_DOWN, _UNDER = word_set("table down"), word_set("under bottom duck ducking ducks")
_OVER = word_set("over above top")
_DEALING = (
    _DOWN
    | _UNDER
    | word_set("""
    top starting beginning start alternately alternating repeat repeating continuing continue keep pile again
""")
)
_MILKING = word_set("""
    top bottom off together pair pairs milk milked milking falling fall falls before previous table pile until
    none remain gone at as 2 simultaneously heap down repeat repeating same
    exhausted empty left come coming no more run runs out used up both pinch pinching slide
    squeeze drop let letting pick
""")
_GOING_ON = word_set("until till til pairs each every etc so repeat repeating all through")
_MONGE = (
    _OVER | _UNDER | word_set("right left from alternately alternating singly shuffle until gone continue")
)
_JOGGING = (
    _OVER
    | _UNDER
    | word_set("""
    upjog outjog upjogging outjogging jog jogging alternate out without changing their order keeping even odd
    position positions those these evens kept odd up #5 #6 disturbing
""")
)
_TILTING = word_set("""
    looks look seems seem appears appear apparently seemingly as if though middle centre but ends up lands
    from top reality fact secretly while whereas
""")
_SLIPPING = word_set("top lower upper half portion back") | frozenset(map(str, range(52)))
_TURNING = word_set(
    "using handling version real secretly over whole process ends up really secret flourish gets does come"
    " out"
)
_KEEPING = word_set("""
    keep keeps keeping kept retain retains retaining retained preserve preserves preserving preserved
    conserves maintains maintaining maintained undisturbed unchanged unaltered intact nothing same stays
""")
# For each family that is done in only one way, the words that tell what it does.
_SETTLED = {
    "reversal": word_set(
        "turn turns turned turning over reversed as a 1 block unit together stay stays staying remain remains"
    ),
    "switch": word_set("top away stead place come comes coming you with hand"),
}
_DESCRIBING = word_set("""
    so that which it they them these those its their card cards is are get gets go goes going and on at in
    under bottom of deck packet rest secretly unseen passing
""")
_ALL_KEPT = _KEEPING | word_set("""
    order stack whole entire full lot everything where was as began leaves leaving ending changes moves does
    complete sequence setup place its their before no change disturbs false
""")


def _run(words: Words, at: int, known: frozenset[str], verbs: tuple[str, ...]) -> int:
    """Where an explanation made only of such words ends. One in brackets must fill them."""
    is_bracketed = words.word(at) == "["
    stop = at + is_bracketed
    while (word := words.word(stop)) in _ANY | known or VERB_FORMS.get(word, ("",))[0] in verbs:
        if not is_bracketed and (closer := words.match("etc | so (on | forth | further)", stop)):
            return words.skip("to end | all way through? | alternately", closer.end)
        stop += 1
    if is_bracketed:
        return stop + 1 if words.word(stop) == "]" else at
    if words.match("$ | [ | until | till | til", stop):
        return stop
    return next((each for each in range(stop - 1, at, -1) if words.word(each) in (",", "then")), at)


def read_gloss(words: Words, clause: Clause, at: int) -> int | None:
    """Where the explanation that starts here ends."""
    if not clause.action:
        return None
    name, family = clause.action.name, clause.action.family.id
    read = _READERS.get(name) or (_kept if family in ("false-shuffle", "false-cut") else None)
    stop = read(words, clause, at) if read else None
    return stop if stop and stop > at else None


def read_any_gloss(words: Words, clause: Clause, at: int) -> int | None:
    """What a sleight that can be done in only one way is said to do: "(they turn over as a block)"."""
    if not clause.action or clause.action.family.id not in _SETTLED or (clause.places and not clause.thing):
        return None
    lead = words.match(
        "so that? | which" + " | (= it | they | these | those)" * (words.word(at - 1) == "["), at
    )
    is_absolute = words.word(at - 1) in (",", "and") and words.match(
        "W W? (going | coming | passing | turning)", at
    )
    if not (lead or is_absolute) or (is_absolute and not words.is_definite(at)):
        return None
    said = _SETTLED[clause.action.family.id] | {
        token.word for token in words.tokens[:at] if token.word.isdigit()
    }
    stop = at
    while (word := words.word(stop)) in _DESCRIBING | said or word in RANK_NOUNS or word[:1] == "<":
        stop += 1
    return stop if stop > at + 3 and words.match(", | ] | $", stop) else None


def _said(words: Words, start: int, stop: int) -> list[str]:
    return [words.word(each) for each in range(start, stop)]


def _down_and_under(words: Words, clause: Clause, at: int) -> int | None:
    assert clause.action
    if not words.match(
        "(, | : | [ | so)* (that is ,?)? (#1 | top | 1 | quote | starting with | (down | under) #1 | (deal"
        " | dealing | put | putting | placing | moving | duck) (1 | #1 | top))",
        at,
    ):
        return None
    stop = _run(words, at, _DEALING, _SENDING)
    said = _said(words, at, stop)
    ways = ["Down" if word in _DOWN else "Under" for word in said if word in _DOWN | _UNDER]
    is_begun = len(set(ways)) == 2 or (ways and {"starting", "#1"} & set(said))
    goes_on = words.word(at) != "[" and any(
        words.match("then (! 1 | next | #2 | under | down)", each) for each in range(at, stop)
    )
    return stop if is_begun and clause.action.name.startswith(ways[0]) and not goes_on else None


def _milked(words: Words, clause: Clause, at: int) -> int | None:
    stop = _run(words, at, _MILKING, _SENDING)
    said = _said(words, at, stop)
    is_paired = any(words.match("top card? and bottom", each) for each in range(at, stop))
    goes_on = "then" in said or said.count("bottom") > 1
    rest = _said(words, at, len(words))
    is_once = clause.said == "milk" and _GOING_ON.isdisjoint(rest)
    return stop if is_paired and not (goes_on or is_once) else None


def _over_and_under(words: Words, clause: Clause, at: int) -> int | None:
    stop = _run(words, at, _MONGE, _SENDING)
    said = _said(words, at, stop)
    second = next((index for index, word in enumerate(said) if word in ("#2", "next", "alternately")), None)
    ways = [word in _UNDER for word in said[second:] if word in _OVER | _UNDER]
    is_closed = words.word(at) == "[" or not {"etc", "so", "alternately"}.isdisjoint(said[2:])
    if second is None or len(set(ways)) < 2 or not is_closed:
        return None
    clause.settings["start"] = "under" if ways[0] else "over"
    return stop


def _unwoven(words: Words, clause: Clause, at: int) -> int | None:
    stop = _run(words, at, _JOGGING, _SENDING)
    if words.match("and so on | etc", max(stop - 3, 0)) or words.word(stop - 1) == "etc":
        stop = _run(words, stop, _JOGGING, _SENDING)
    said = _said(words, at, stop)
    ends = [word in _OVER for word in said if word in _OVER | _UNDER]
    is_even = any(words.match("every #2 | even", each) for each in range(at, stop))
    is_even = is_even or any(words.match("#2 , #4", each) for each in range(at, stop))
    is_odd = "odd" in said or any(words.match("#1 , #3", each) for each in range(at, stop))
    if len(ends) != 1 or is_even == is_odd or (is_odd and not ends[0]):
        return None
    clause.settings["weave"] = "in" if ends[0] and is_even else "out"
    return stop


def _through_the_fist(words: Words, clause: Clause, at: int) -> int | None:
    at = words.skip("move | flourish", at)
    stop = _run(words, at, _TURNING, ("turn",))
    said = _said(words, at, stop)
    turns = [word for word in said if VERB_FORMS.get(word, ("",))[0] == "turn"]
    is_an_order = turns == ["turn"] and "to" not in said
    return stop if len(turns) == 1 and not is_an_order and {"then", "card"}.isdisjoint(said) else at


def _tilted(words: Words, clause: Clause, at: int) -> int | None:
    stop = _run(words, at, _TILTING, ())
    said = _said(words, at, stop)
    is_second = [word for word in said if word[0] == "#"] == ["#2"]
    return stop if is_second and "middle" in said and {"then", "next", "other"}.isdisjoint(said) else None


def _slipped(words: Words, clause: Clause, at: int) -> int | None:
    """ "The top card slides onto the lower half, and the other three go back on top"."""
    stop = _run(words, at, _SLIPPING, ("move",))
    others = str(clause.features.get("at", [0])[0] - 1)
    told = Words(words.tokens[at:stop]).match(
        f"(, | : | [ | so | that)* top card W onto lower W ,? and (other {others}"
        f" | rest) (of upper W)? W back on top (of it)? ]? $",
        0,
    )
    return stop if told else None


def _counted(words: Words, clause: Clause, at: int) -> int | None:
    """An Elmsley count whose last card goes underneath is an underground one."""
    if named := words.match("(, | [ | :)? but? (this time)? underground (style | fashion | version)? ]?", at):
        clause.features["underground"] = []
        return named.end
    found = words.match(
        "(, | [ | :)? (but | and)? (this time)? (with | putting | placing | taking | put"
        " | (that is ,? an? elmsley count)? in which)? (last | #4"
        " | final) (card | 1)?"
        " (going | goes | is? put | is? placed)? ((on | to | at) {top top} | (on | to | at) bottom"
        " | under (rest"
        " | packet)?) (,? underground (fashion | style)?)? ]?",
        at,
    )
    assert clause.action
    is_underground = "Underground" in clause.action.name or "underground" in clause.features
    if not found or ("top" in found.parts and is_underground):
        return None
    if "top" not in found.parts:
        clause.features["underground"] = []
    return found.end


def _switched(words: Words, clause: Clause, at: int) -> int | None:
    found = words.match(
        "(, | [)? (switching | switch | with switch) (on | at) (O (beat | count | card)? | (beat"
        " | count)? N) ]?",
        at,
    )
    if found:
        clause.settings["at"] = found.numbers[0]
    return found.end if found else None


def _kept(words: Words, clause: Clause, at: int) -> int | None:
    start = words.skip(", | [ | :", at)
    stop = start
    while words.word(stop) in _ALL_KEPT | word_set("that which so is are in it all of with cards deck"):
        stop += 1
    said = set(_said(words, start, stop))
    if not (said & (_KEEPING | {"began", "full"})) or not words.match(", | ] | and | then | $", stop):
        return None
    clause.features["kept"] = []
    return stop


_READERS = {
    "Down-Under Deal": _down_and_under,
    "Under-Down Deal": _down_and_under,
    "Milk Shuffle": _milked,
    "Monge Shuffle": _over_and_under,
    "Reverse Faro": _unwoven,
    "Through-the-Fist Flourish": _through_the_fist,
    "Tilt": _tilted,
    "Slip Cut": _slipped,
    "Hamman Count": _switched,
    "Elmsley Count": _counted,
    "Underground Elmsley Count": _counted,
}
