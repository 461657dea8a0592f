"""Remarks that say how things stand: "Four aces!", "the ten has come home", "that leaves four".

A handling orders something, of cards that it picks out by position. A statement has no verb that can move a
card, and is read as a bag of facts, which are then checked against the cards. Words that only describe may be
said of any cards. Other words may be said only of cards named by their faces, just after some were shown.
"""

from editor.english.words import word_set
from editor.reading.language.everyday import (
    AUXILIARIES,
    INERT,
    INTERJECTIONS,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    is_one_of,
)
from editor.reading.language.mentions import hints, is_innocent
from editor.reading.language.moods import IDLE, STATING
from editor.reading.language.tallies import (
    ABSENT,
    BACKWARDS,
    FACES,
    MIXED,
    THOSE,
    WHERE,
    Tally,
    facts_in,
    tally_in,
)
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_FIGURES = word_set("""
    pair pairs flush straight house kind royal trips quads blackjack pontoon sandwich sandwiches separation
    transposition transpo reversal vanish change match matches mates twins twin mate partner colour colours
    color colors suit suits value values backs faces pictures courts jokers deuces stranger selection winner
    miracle assembly coincidence rainbow mess jumble oil water evens odds ladies lady bullets cowboys
""")
_OUTCOMES = word_set("""
    caught trapped sandwiched together mixed unmixed separated sorted alternating alternate gone home reunited
    gathered assembled matching matched restored changed vanished found intact unchanged untouched hidden
    visible showing missing wired identical jumbled lost exposed nested interlaced paired
""")
_JOINING = word_set("""
    near either else clean full perfect complete safe odd even empty ready correct true waiting staring left
    different alike a an all both each every only no not none nothing nobody of and with in on at it its they
    them their his her this that these those there here what which who as like for than : ? quote again back
    after along once time times ever always yet so too single lone whole other others card cards 1 pile piles
    packet deck hand hands spread fan stack half side right very much quite nice big best good bad worst
    winning losing first original former formerly before previously earlier originally between among amongst
    inside apparently seemingly supposedly magically sure enough fact course where by itself themselves new
    old
""")
_ARRIVED = word_set("""
    risen jumped vanished disappeared appeared reappeared changed become come gone arrived caught found
    transposed travelled traveled turned returned swapped switched traded exchanged separated gathered joined
    followed escaped melted flown hopped leapt climbed sunk met trapped got unmixed sorted righted collected
    assembled moved crossed flipped reversed ended landed popped won
""")
_LYING = word_set("""
    lies lie sits sit rests stands stand shows show faces face facing becomes become matches match contains
    contain holds alternate alternates stares reads read appear appears makes make totals adds exposes reveals
    displays alters changes says proves wins win loses beats beat do anything everything longer
""")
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
_SET_PHRASE = (
    "(other | wrong | opposite) (way | direction) (up | round | around | about)? | upside down | odd 1 out"
    " | topsy turvy | next (to | door) | back to (back | normal | front) | face to face | in (its"
    " | their)? (original | same | perfect | new deck | numerical | stack)? (order | sequence) | (changed"
    " | traded | swapped | switched | exchanged) (places | over) | (turned | flipped) W? (over | up) | (is"
    " | are) (up | down) (= and | , | $) | (up | back)? to (top | bottom | pocket) | O from (top | bottom)"
    " | same (card | colour | color | suit | value | C | ace | king | queen | jack) | to be seen"
    " | in sight | stay put | wrong (card | 1) | if all (went | goes) well | order (is | stays"
    " | remains) (same | unchanged | intact) | (each | every) time | nothing but | (seems | seem | appears"
    " | appear) to (have | be) | ended up"
)
_DESCRIBING = (FACES | _FIGURES | _OUTCOMES | _JOINING | _LYING | WHERE | PEOPLE | PROPS | INTERJECTIONS) | (
    AUXILIARIES | word_set("fu fd reversed stay stays remain remains")
)
_FEELING = word_set(
    "tired bored scared frightened annoyed excited worried embarrassed pleased offended married"
)
_IS_A_CARD = "(is | was | should be | will be) (a | an)? (C | ace | king | queen | jack) (, | ] | $)"
_MAKE_A_PILE = "they (make | form) (a | 1) (fd | neat | little | small)? pile (, | and | then | $)"


def read_statement(words: Words, start: int, stop: int, goes_on: bool) -> Tally | None:
    """With `goes_on`, these words say more of cards that were just shown or spoken of."""
    first = min(words.skip(_LEADING, start), stop)
    counted = tally_in(words, start, stop)
    if first == stop or (counted and (counted.sizes or counted.piles)) or hints(words, first, stop):
        return None
    if _is_of_a_character(words, first, stop):
        return Tally(faces=(words.word(first),))
    said = _unphrased(words, first, stop)
    if not _HINTING.isdisjoint(said.values()) or any(_may_move(words, at) for at in said):
        return None
    verb = next((at for at in range(first, stop) if _is_finite(words, first, at)), stop)
    strange = [at for at in said if not _describes(words, at, verb)]
    tally = facts_in(words, first, stop)
    if verb == stop and goes_on:
        return None if strange else tally
    if verb == stop:
        is_a_cry = not (tally.places or tally.facing) and _is_a_cry(words, start, stop, strange)
        is_checked = bool(tally.faces) or stop - start < len(words)
        return tally._replace(is_of_it=is_checked, is_shown=is_checked) if is_a_cry else None
    if verb == first and words.tokens[first].raw != "=" and not words.match(_IS_A_CARD, first):
        return None
    if any(_is_perfect(words, at) and words.word(at) in VERB_FORMS for at in range(first, stop)):
        tally = tally._replace(is_shown=True)
    if strange:
        return (
            tally._replace(is_shown=True)
            if _is_of_faces(words, range(first, stop), verb, strange, tally)
            else None
        )
    return tally if _is_only_told(words, first, stop, tally) else None


def _is_a_cry(words: Words, start: int, stop: int, strange: list[int]) -> bool:
    """ "Four aces!". After "and", or as "the king" after a comma, it may be more to handle."""
    said = set(map(words.word, range(start, stop)))
    is_arrowed = start > 0 and words.tokens[start - 1].raw in ("->", "→", "=>") and words.match("C $", start)
    is_pointed_at = (
        words.is_definite(start) and stop - start < len(words) and words.word(stop - 1) not in _OUTCOMES
    )
    return (
        any(word[0] == "<" or word in FACES | _FIGURES or (start and word in _OUTCOMES) for word in said)
        and not (is_pointed_at or (words.word(start - 1) in ("and", "then", "next") and not is_arrowed))
        and (said.isdisjoint(("times", "same", "each", "other", "in", "on")) or "sight" in said)
        and all(words.word(at).endswith("ed") for at in strange)
    )


def _is_of_faces(words: Words, span: range, verb: int, strange: list[int], tally: Tally) -> bool:
    """ "The hand with the deuce always loses": unknown words, but a known verb and no word of place."""
    subject = words.word(span.start)
    is_placed = tally.places or tally.facing or subject in THOSE
    is_placed = is_placed or any(words.word(at) in PREPOSITIONS | {"way"} for at in strange)
    is_figurative = verb in strange or (
        words.word(verb) in ("is", "are") and strange[-1] > verb and subject not in PEOPLE
    )
    return (
        (strange[0] > span.start or words.is_definite(span.start))
        and not (is_placed or is_figurative)
        and not is_innocent(words, span.start, span.stop)
    )


def _is_of_a_character(words: Words, start: int, stop: int) -> bool:
    """ "The ace is lazy", "the king wants his bed": a card that is given a nature or a wish in the story."""
    is_named = words.word(start)[:1] == "<" or (words.word(start) in FACES and words.is_definite(start))
    found = words.match(_CHARACTER, start + 1) if is_named else None
    if not found or found.end >= stop:
        return False
    wish = next((at for at in range(start, stop) if words.match(_WISH, at)), stop)
    return not any(
        word in WHERE | _LEAVING | {"fu", "fd", "over", "under"}
        or not (word.isalpha() or word == "1")
        or word in VERB_FORMS
        or (word.endswith("ed") and word not in _FEELING)
        or (
            at < wish
            and (word in _HINTING | _OUTCOMES | ABSENT | PREPOSITIONS - {"of"} or words.match(MIXED, at))
        )
        for at, word in enumerate(map(words.word, range(found.end, stop)), found.end)
    )


def _unphrased(words: Words, start: int, stop: int) -> dict[int, str]:
    """The words that are not part of a set phrase."""
    said, at = {}, start
    while at < stop:
        if phrase := words.match(BACKWARDS, at) or words.match(_SET_PHRASE, at):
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
        word.endswith("s") and word not in FACES | _FIGURES | _JOINING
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
        or word.endswith(("lessly", "fully", "ously"))
        or _is_perfect(words, at)
        or (at < verb < len(words) and words.is_definite(at) and _is_finite(words, at, verb))
        or (at >= verb and is_one_of(word, INERT))
    )


def _is_only_told(words: Words, start: int, stop: int, tally: Tally) -> bool:
    """Not if it breaks off, gives cards to somebody, or says that a card at some position has moved."""
    last, span = words.word(stop - 1), range(start, stop)
    is_placed = not tally.faces and any(words.match("top | bottom | O", at) for at in range(start, start + 2))
    is_bare = words.word(start) in THOSE | {"each"} and tally == Tally() and last != "quote"
    return not (
        (is_bare and not words.match(_MAKE_A_PILE, start))
        or last
        in PREPOSITIONS - {"up", "down", "back", "over", "between"} | {"a", "an", "his", "her", "their"}
        or any(
            words.match("(has | have | had | got | with) (top | bottom | it | them | had)", at) for at in span
        )
        or (is_placed and any(words.word(at) in VERB_FORMS or words.word(at) in ABSENT for at in span))
    )
