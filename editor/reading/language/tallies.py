"""What a remark says of how the cards lie, taken as a bag of facts in any order."""

from typing import NamedTuple

from editor.english.words import word_set
from editor.reading.language.everyday import SPEAKING, is_one_of
from editor.reading.language.mentions import PERCEIVING, mentions
from editor.reading.language.moods import STATING
from editor.reading.language.nouns import RANK_NOUNS
from editor.reading.language.tokens import SUITS, Words

FACES = frozenset({*RANK_NOUNS, *(suit for suit in SUITS if len(suit) > 3)}) | word_set(
    "red reds black blacks"
)
ABSENT = word_set("no none gone missing vanished disappeared lost")
WHERE = word_set("top bottom middle table pocket")
MIXED = (
    "reversed | upside | (other | wrong | opposite) (way | direction) | (show | shows | showing) W? back"
    " | odd 1 out | topsy | (has | have) W? (turned | flipped)"
)
BACKWARDS = (
    "order (is | are | gets | will be | has been | ends up) (reversed | backwards | inverted) | backwards"
    " | in (reverse | reversed | opposite) order"
)
_OF_A_TALLY = word_set("""
    i you we she he they her him me there that this it which so is are am be will should have has having had
    hold holds holding held end ends up with left leaves leaving leave remain remains remaining in on of to
    hand hands table each a all down card cards pile piles packet deck makes making total gives got and here
    at point round again both them contains
""")
_HELD = word_set("hold holds holding held hand")
THOSE = word_set("it they these those them")
_SEEMING = word_set(
    "apparently seemingly supposedly was were formerly seem appear look think thought believe"
)
_EXPOSED = "(! not) W (is | are)? (visible | showing | exposed) (, | and | then | $)"
_SO_MANY_FACING = "N (cards | card)? (is | are)? (fu | fd) (! from)"
_SIZE = "(has | have | holds | hold | contains | is | are) N cards (, | in | $)"
_WITH_ANOTHER = (
    "in (his | her | their) (hand | hands) | with (him | her | spectator)"
    " | (he | she | spectator) (is (holding | sitting) | (has | holds) W $)"
)
_IN_ORDER = "in (its | their)? (original | same) order | order W same"
_SHAPES = {
    "between | (sandwiched | trapped | caught) by | (has | have) (caught | trapped)": ".*o.*x.*o.*",
    "(is | are) all? W? together": "-*xx+-*",
    "(is | are) all (! fu | fd | on | in) | all (cards | of them)? are": "x+",
    "(colours | colors) W? (alternate | alternating)": "-?(x-)+x?",
    "(colours | colors) W* (separated | unmixed)": "x+-+|-+x+",
}


class Tally(NamedTuple):
    """Piles of these `sizes`, so many `piles`, and a card of `faces`, `facing` so, in one of `places`.

    `so_many` cards face so, or all of some pile if it is -1. It `is_of_it` if said of the cards last handled,
    and `is_shown` if it makes sense only after a showing. `is_mixed` is whether cards face both ways.
    Some pile fits the regular expression `shape`, with x for a card of `faces`, o for `others`, and else -.
    """

    sizes: tuple[int, ...] = ()
    piles: int = 0
    is_held: bool = False
    facing: str = ""
    so_many: int = 0
    faces: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    is_of_it: bool = False
    is_shown: bool = False
    is_mixed: bool = False
    is_backwards: bool = False
    is_in_order: bool = False
    shape: str = ""
    others: tuple[str, ...] = ()


def facts_in(words: Words, start: int, stop: int) -> Tally:
    """What is denied, or only seems so, is not checked."""

    def says(pattern: str) -> list[int] | None:
        return next((found.numbers for at in range(start, stop) if (found := words.match(pattern, at))), None)

    said = list(map(words.word, range(start, stop)))
    if any(
        word in ABSENT | {"not", "nothing"} or word.endswith("snt") or is_one_of(word, _SEEMING)
        for word in said
    ):
        places = tuple(word for word in said if word in WHERE | {"fu", "fd"} and STATING.isdisjoint(said))
        return Tally(
            places=places, is_shown=not {"gone", "missing"}.isdisjoint(said) and PERCEIVING.isdisjoint(said)
        )
    facings = {"fu", "fd"}.intersection(said) or ({"fu"} if says(_EXPOSED) is not None else set())
    is_backwards = says(BACKWARDS) is not None
    is_of_all = bool(facings) and said[0] != "each" and ("all" in said or "everything" in said)
    faces = tuple(word for word in said if word in FACES or word[0] == "<")
    shape = next((shape for pattern, shape in _SHAPES.items() if says(pattern) is not None), "")
    if says("colours | colors") is not None and shape:
        return Tally(faces=("red",), shape=shape)
    if "o" in shape and faces:
        inner = faces[:1] if faces[1:] and says("between (! them) | by") is not None else faces[1:2]
        outer = tuple(face for face in faces if face not in inner)
        return Tally(faces=inner, others=outer, shape=shape if inner else shape.replace("x", "-"))
    return Tally(
        shape=shape if faces else "",
        sizes=tuple(says(_SIZE) or ()),
        piles=sum(says("in N (halves | piles)") or ()),
        facing=min(facings) if len(facings) == 1 else "",
        so_many=-1 if is_of_all else sum(says(_SO_MANY_FACING) or ()),
        faces=faces,
        places=tuple(words.word(at) for at in range(start, stop) if _is_a_place(words, at))
        or ("table",) * (says(_WITH_ANOTHER) is not None),
        is_of_it=said[0] in THOSE and bool(facings),
        is_mixed=len(facings) > 1 or (not is_backwards and says(MIXED) is not None),
        is_backwards=is_backwards,
        is_in_order=says(_IN_ORDER) is not None,
    )


def _is_a_place(words: Words, at: int) -> bool:
    is_led = words.word(at - 1) in ("on", "in", "at", "to") and words.word(at) in WHERE
    return is_led or bool(words.match("top | bottom | O (card | from | , | and | $)", at))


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
