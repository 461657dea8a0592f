"""Remarks that say how things stand: "Four aces!", "the ten has come home", "that leaves four".

A handling orders something, of cards that it picks out by position. A statement has no verb that can move a
card, and is read as a bag of facts, which are then checked against the cards. Words that only describe may be
said of any cards. Other words may be said only of cards named by their faces, just after some were shown.
"""

from typing import NamedTuple

from editor.english.words import word_set
from editor.reading.language.everyday import (
    AUXILIARIES,
    INERT,
    INTERJECTIONS,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    SPEAKING,
    is_one_of,
)
from editor.reading.language.mentions import PERCEIVING, hints, is_innocent, mentions
from editor.reading.language.moods import IDLE, STATING
from editor.reading.language.nouns import RANK_NOUNS
from editor.reading.language.tokens import SUITS, Words
from editor.reading.language.vocabulary import VERB_FORMS

_FACES = frozenset({*RANK_NOUNS, *(suit for suit in SUITS if len(suit) > 3)}) | word_set(
    "red reds black blacks"
)
_FIGURES = word_set("""
    pair pairs flush straight house kind royal trips quads blackjack pontoon sandwich sandwiches separation
    transposition transpo reversal vanish change match matches mates twins twin mate partner colour colours
    color colors suit suits value values backs faces pictures courts jokers deuces stranger selection winner
    miracle assembly coincidence rainbow mess jumble oil water evens odds ladies lady bullets cowboys
""")
_OUTCOMES = word_set("""
    caught trapped sandwiched together mixed unmixed separated sorted alternating alternate gone home
    reunited gathered assembled matching matched restored changed vanished found intact unchanged untouched
    hidden visible showing missing clean full perfect complete wired identical alike different jumbled safe
    odd even empty lost ready correct true exposed nested interlaced paired waiting staring shuffled left
""")
_JOINING = word_set("""
    a an all both each every only no not none nothing nobody of and with in on at it its they them their his
    her this that these those there here what which who as like for than : ? quote again back after along once
    time times ever always yet so too single lone whole other others card cards 1 pile piles packet deck hand
    hands spread fan stack half side right very much quite nice big best good bad worst winning losing
    first original former formerly before previously earlier originally between among amongst inside
    apparently seemingly supposedly magically sure enough fact course where by itself themselves new old
""")
_ARRIVED = word_set("""
    risen jumped vanished disappeared appeared reappeared changed become come gone arrived caught found
    transposed travelled traveled turned returned swapped switched traded exchanged separated gathered joined
    followed escaped melted flown hopped leapt climbed sunk met trapped got unmixed sorted righted collected
    assembled moved left crossed flipped reversed ended landed popped risen won
""")
_LYING = word_set("""
    lies lie sits sit rests stands stand shows show faces face facing becomes become matches match contains
    contain holds alternate alternates stares reads read appear appears makes make totals adds exposes reveals
    displays alters changes says proves wins win loses beats beat do anything everything longer
""")
_ABSENT = word_set("no none gone missing vanished disappeared lost")
_WHERE = word_set("top bottom middle table pocket")
# With one of these, a remark may tell more of a handling, or hint at another.
_HINTING = word_set("""
    next too also another more less fewer except save but must need needs want wants mine yours hers theirs
    instead unless until till or then likewise block singly separate separately apart row line extra discard
    discards goes go going went leaves leave retires departs exits follows follow joins join gets takes
    history goner toast dead done finished surplus spare unwanted needed eliminated last fate well rest
""")
_LEAVING = word_set("""
    casualty loser reject victim leaving going nearest closest furthest lowest highest backwards behind facing
    showing visible exposed absent omitted excluded unused needed wanted used
""")
_WISH = (
    "wants | want | likes | like | hates | hate | dislikes | loves | love | refuses | refuse | feels | feel"
    " | thinks | knows | fears | not"
)
_CHARACTER = f"is | are | will be | (= {_WISH})"
_LEADING = (
    "(so | that (= there | it | they | all | both | no | each) | though | although | but | because | since"
    " | as (! a | an | N) | yet | only (= there | it) | yes | boom | bam | voila | ta da | if | in which"
    " | look | behold | lo | and | :)*"
)
_MIXED = (
    "reversed | upside | (other | wrong | opposite) (way | direction) | (show | shows | showing) W? back"
    " | odd 1 out | topsy | (has | have) W? (turned | flipped)"
)
_EXPOSED = "(face | faces | picture | pictures | pips | index) (is | are)? (visible | showing | show | shows)"
_BACKWARDS = (
    "order (is | are | gets | will be | has been | ends up) (reversed | backwards | inverted) | backwards"
    " | in (reverse | reversed | opposite) order"
)
_SET_PHRASE = (
    "(other | wrong | opposite) (way | direction) (up | round | around | about)? | upside down | odd 1 out"
    " | topsy turvy | next (to | door) | back to (back | normal | front) | face to face | in (its"
    " | their)? (original | same | perfect | new deck | numerical | stack)? (order | sequence) | (changed"
    " | traded | swapped | switched | exchanged) (places | over) | (turned | flipped) W? (over | up) | (is"
    " | are) (up | down) (= and | , | $) | (up | back)? to (top | bottom | pocket) | O from (top | bottom)"
    " | same (card | colour | color | suit | value | C | ace | king | queen | jack) | to be seen"
    " | in sight | stay put | (each | every) time | nothing but | you (counted | dealt | did it) right"
    " | (seems | seem | appears | appear) to (have | be) | ended up"
)
_OF_A_TALLY = word_set("""
    i you we she he they her him me there that this it which so is are am be will should have has having had
    hold holds holding held end ends up with left leaves leaving leave remain remains remaining in on of to
    hand hands table each a all down card cards pile piles packet deck makes making total gives got and here
    at point round again both them contains
""")
_HELD = word_set("hold holds holding held hand")
_PRONOUNS = word_set("it they these those them")


class Tally(NamedTuple):
    """What a remark says there is: piles of these `sizes`, so many `piles`, and a card with one of `faces`,
    `facing` so, in one of `places`.

    It `is_of_it` if said of the cards last handled, and `is_shown` if it makes sense only after a showing.
    A pile `is_mixed` if its cards face both ways, and `is_backwards` or `is_in_order` by what was last done.
    """

    sizes: tuple[int, ...] = ()
    piles: int = 0
    is_held: bool = False
    facing: str = ""
    faces: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    is_of_it: bool = False
    is_shown: bool = False
    is_mixed: bool = False
    is_backwards: bool = False
    is_in_order: bool = False


def read_statement(words: Words, start: int, stop: int, goes_on: bool) -> Tally | None:
    """With `goes_on`, these words say more of cards that were just shown or spoken of."""
    if (tally := tally_in(words, start, stop)) and (tally.sizes or tally.piles):
        return None
    is_led = words.word(start - 1) in ("and", "then", "next")
    is_whole = start == 0 and stop == len(words)
    goes_on = goes_on and not is_led
    is_cried = words.word(start) in INTERJECTIONS
    start = min(words.skip(_LEADING, start), stop)
    if _is_of_a_character(words, start, stop):
        return Tally(faces=(words.word(start),))
    said = _unphrased(words, start, stop)
    if start == stop or not _HINTING.isdisjoint(said.values()) or any(_may_move(words, at) for at in said):
        return None
    if hints(words, start, stop):
        return None
    verb = next((at for at in range(start, stop) if _is_finite(words, start, at)), None)
    strange = [at for at in said if not _describes(words, at, stop if verb is None else verb)]
    tally = _facts(words, start, stop)
    if goes_on and verb is None:
        return None if strange else tally
    if verb is None:
        is_named = any(
            word[0] == "<" or word in _FACES | _FIGURES | _OUTCOMES - {"left"} for word in said.values()
        )
        is_pointed_at = (
            words.is_definite(start)
            and not (is_whole or goes_on or is_cried)
            and said.get(stop - 1) not in _OUTCOMES
        )
        if is_led or is_pointed_at or not is_named or tally.places or tally.facing:
            return None
        is_more = not {"again", "times", "time", "same", "each", "other", "in", "on"}.isdisjoint(
            said.values()
        )
        if is_more or any(not said[at].endswith("ed") for at in strange):
            return None
        return tally._replace(is_of_it=True, is_shown=True)
    if (
        verb == start
        and words.tokens[start].raw != "="
        and not (
            words.match("(is | was | should be | will be) (a | an)? W (, | ] | $)", start) and tally.faces
        )
    ):
        return None
    is_a_pile = words.match(
        "they (make | form) (a | 1) (fd | neat | little | small)? pile (, | and | then | $)", start
    )
    if (
        words.word(start) in _PRONOUNS | {"each"}
        and tally == Tally()
        and not is_a_pile
        and words.word(stop - 1) != "quote"
    ):
        return None
    if not strange:
        return tally if _is_only_told(words, start, stop, tally) else None
    is_placed = tally.places or tally.facing or words.word(start) in _PRONOUNS
    is_placed = is_placed or any(said[at] in PREPOSITIONS | {"way"} or said[at][0] == "#" for at in strange)
    is_opened = strange[0] > start or words.is_definite(start)
    is_figurative = verb in strange or (
        words.word(verb) in ("is", "are") and strange[-1] > verb and words.word(start) not in PEOPLE
    )
    if is_opened and not (is_placed or is_figurative) and mentions(words, start, stop):
        return None if is_innocent(words, start, stop) else tally._replace(is_shown=True)
    return None


def _is_of_a_character(words: Words, start: int, stop: int) -> bool:
    """ "The ace is lazy", "the king wants his bed": a card that is given a nature or a wish in the story."""
    is_named = words.word(start)[:1] == "<" or (words.word(start) in _FACES and words.is_definite(start))
    found = words.match(_CHARACTER, start + 1) if is_named else None
    if not found or found.end >= stop or hints(words, start, stop):
        return False
    wish = next((at for at in range(start, stop) if words.match(_WISH, at)), stop)
    return not any(
        word in _WHERE | _LEAVING | {"fu", "fd", "over", "under"}
        or not (word.isalpha() or word == "1")
        or word in VERB_FORMS
        or (
            at < wish
            and (word in _HINTING | _OUTCOMES | _ABSENT | PREPOSITIONS - {"of"} or words.match(_MIXED, at))
        )
        for at, word in enumerate(map(words.word, range(found.end, stop)), found.end)
    )


def _unphrased(words: Words, start: int, stop: int) -> dict[int, str]:
    """The words that are not part of a set phrase."""
    said, at = {}, start
    while at < stop:
        if phrase := words.match(_BACKWARDS, at) or words.match(_SET_PHRASE, at):
            at = phrase.end
        else:
            said[at], at = words.word(at), at + 1
    return said


def _is_finite(words: Words, start: int, at: int) -> bool:
    word = words.word(at)
    if (
        word in AUXILIARIES
        or (word == "quote" and at > start)
        or (word.endswith("ed") and words.word(at - 1) in PEOPLE)
    ):
        return True
    is_a_verb = word in STATING | _LYING | {"do"} or (
        word.endswith("s") and word not in _FACES | _FIGURES | _JOINING
    )
    return at > start and is_a_verb and not words.is_definite(at) and not word.endswith("ing")


def _is_perfect(words: Words, at: int) -> bool:
    lead = at - 1 - (words.word(at - 1) in ("all", "both", "each", "not", "magically", "apparently"))
    is_shortened = words.word(lead) == "is" and not words.tokens[lead].raw
    return words.word(at) in _ARRIVED and (
        words.word(lead) in ("has", "have", "hasnt", "havent") or is_shortened
    )


def _may_move(words: Words, at: int) -> bool:
    word = words.word(at)
    if VERB_FORMS.get(word, ("hold",))[0] in IDLE or word in _OUTCOMES | _LYING | _JOINING | {"table"}:
        return False
    is_a_noun = words.is_definite(at) or words.word(at - 1) in ("his", "her", "their")
    return not (word == "reversed" or _is_perfect(words, at) or (is_a_noun and word == "pocket"))


def _describes(words: Words, at: int, verb: int) -> bool:
    """Before the verb, any noun may be a name for cards, as "the robbers" is."""
    word = words.word(at)
    return (
        word in _DESCRIBING
        or word[0] in "<#"
        or word.isdigit()
        or _is_perfect(words, at)
        or (at < verb < len(words) and words.is_definite(at) and _is_finite(words, at, verb))
        or (at >= verb and is_one_of(word, INERT))
    )


def _is_only_told(words: Words, start: int, stop: int, tally: Tally) -> bool:
    """Not if it breaks off, gives cards to somebody, or says that a card at some position has moved."""
    last, span = words.word(stop - 1), range(start, stop)
    is_placed = not tally.faces and any(words.match("top | bottom | O", at) for at in range(start, start + 2))
    return not (
        last in PREPOSITIONS - {"up", "down", "back", "over", "between"} | {"a", "an", "his", "her", "their"}
        or any(words.match("(has | have | had | got | with) (top | bottom | it | them)", at) for at in span)
        or (is_placed and any(words.word(at) in VERB_FORMS or words.word(at) in _ABSENT for at in span))
    )


def _facts(words: Words, start: int, stop: int) -> Tally:
    span = range(start, stop)
    said = list(map(words.word, span))
    is_absent = not _ABSENT.isdisjoint(said)
    is_denied = is_absent or any(word in ("not", "nothing") or word.endswith("snt") for word in said)
    is_seeming = any(
        word in ("apparently", "seemingly", "supposedly", "was", "were", "formerly")
        or is_one_of(word, _SEEMING)
        for word in said
    )
    if is_denied or is_seeming:
        is_told = any(word in STATING for word in said)
        places = () if is_told else tuple(word for word in said if word in _WHERE | {"fu", "fd"})
        return Tally(places=places, is_shown=bool({"gone", "missing"} & set(said)))
    facings = {word for word in said if word in ("fu", "fd")}
    facings |= {"fu" for at in span if words.match(_EXPOSED, at)}
    is_backwards = any(words.match(_BACKWARDS, at) for at in span)
    sizes = (
        words.match("(has | have | holds | hold | contains | is | are) N cards (, | in | $)", at)
        for at in span
    )
    is_theirs = said[0] in PEOPLE - {"i", "you", "we"} and said[1:2] in (["has"], ["holds"]) and len(said) < 5
    is_theirs |= any(words.match("in (his | her | their) hand | (he | she) is holding", at) for at in span)
    return Tally(
        sizes=tuple(found.numbers[0] for found in sizes if found),
        facing=min(facings) if len(facings) == 1 else "",
        faces=tuple(word for word in said if word in _FACES or word[0] == "<"),
        places=tuple(word for word in said if word in _WHERE or word[0] == "#") or ("table",) * is_theirs,
        is_of_it=said[0] in _PRONOUNS and bool(facings),
        is_mixed=len(facings) > 1 or (not is_backwards and any(words.match(_MIXED, at) for at in span)),
        is_shown=any(_is_perfect(words, at) and words.word(at) in VERB_FORMS for at in span),
        is_backwards=is_backwards,
        is_in_order=any(words.match("in (its | their)? (original | same) order", at) for at in span),
    )


_SEEMING = word_set("seem appear look think thought believe suppose expect imagine")
_DESCRIBING = (
    _FACES | _FIGURES | _OUTCOMES | _JOINING | _LYING | _WHERE | PEOPLE | PROPS | INTERJECTIONS
) | (AUXILIARIES | word_set("fu fd reversed stay stays remain remains"))


def tally_in(words: Words, start: int, stop: int) -> Tally | None:
    """ "That leaves four", "you each have a pile of three", or a facing said of no card in particular."""
    said = list(map(words.word, range(start, stop)))
    found = mentions(words, start, stop)
    if not found:
        is_told = any(is_one_of(word, SPEAKING | PERCEIVING) or word in ("not", "if") for word in said)
        facing = next((word for word in said if word in ("fu", "fd")), "")
        return Tally(facing=facing) if facing and not is_told else None
    if words.match("N (and | times | plus | minus) N", start):
        return None
    counts = [at for at in range(start, stop) if words.word(at).isdigit()]
    if (
        not counts
        or (
            words.is_definite(counts[0])
            and words.match("(is | are | be) N again? (, | ] | $)", counts[0] - 1)
        )
        or words.match("(he | she) is N", start)
        or not all(word in _OF_A_TALLY or word.isdigit() for word in said)
        or len(said) < 2
    ):
        return None
    piles = [int(words.word(at)) for at in counts if words.word(at + 1) in ("piles", "pile", "packet")]
    sizes = tuple(
        int(words.word(at)) for at in counts if words.word(at + 1) not in ("piles", "pile", "packet")
    )
    return Tally(sizes, sum(piles), not _HELD.isdisjoint(said) and len(sizes) == 1)
