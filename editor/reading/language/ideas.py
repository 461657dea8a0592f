"""A manner by the ideas in it, whatever their order and the small words between them.

"Without altering its position" and "it stay on same place" are both read from what their words come to.
"""

from editor.english.words import word_set
from editor.reading.language.everyday import stems
from editor.reading.language.tokens import Words

_IDEAS = {
    word: idea
    for idea, said in {
        "not": "not no without nothing none",
        "keep": "keep kept retain preserve maintain conserve leave stay remain same original own intact"
        " unchanged unaltered undisturbed",
        "change": "change alter disturb upset mix mess affect rearrange spoil disarrange scramble lose swap",
        "reverse": "reverse reversal invert inverse backwards opposite",
        "order": "order sequence",
        "place": "place position spot location where there",
        "turn": "turn flip",
        "facing": "facing orientation",
        "move": "move shift displace",
        "until": "until till til untill",
    }.items()
    for word in said.split()
}
# Only these follow "until". Those of the second set say nothing by themselves.
_GONE = word_set("gone out empty exhausted finish finished finishes done used dealt down not no none nothing")
_IN_SUPPLY = word_set("""
    hand hands packet deck pile rest left more remain remains remaining there run runs ran every everything
    whole lot deal
""")
_MEANINGS = {
    frozenset(ideas.split()): name
    for name, ways in {
        "kept": "keep order, not change order, not reverse order, not reverse, not change order facing,"
        " keep order facing",
        "reversing": "reverse order",
        "in place": "keep place, not change place, not move, not move place",
        "as it lies": "not turn, keep facing, not change facing",
    }.items()
    for ideas in ways.split(",")
}
_SUBJECTS = word_set("it they each that this which")
# A phrase may start with one of the first, and end with one of the second.
_LEADING = _SUBJECTS | word_set("so thus thereby in on at to with their its")
_CLOSING = word_set("either it them cards card any anything all up over is are was were lies lie")
_SMALL = (
    _LEADING
    | _CLOSING
    | word_set(
        "of or a as need both be being been get gets got end ends become becomes you i we he she have has had"
    )
)


def _idea(word: str) -> str:
    return next((_IDEAS[stem] for stem in stems(word) if stem in _IDEAS), "")


def read_ideas(words: Words, start: int) -> tuple[str, int] | None:
    """The feature that the words from here come to, and where they end."""
    first = words.word(start)
    if _idea(first) == "until":
        return _until_gone(words, start + 1)
    is_an_object = first in _SUBJECTS and (
        not (_idea(words.word(start + 1)) or words.match("W (is | are | get | gets | end | ends)", start))
        or (first != "each" and words.word(start + 1).endswith(("ing", "without")))
    )
    if is_an_object or not (first in _LEADING or _idea(first)):
        return None
    found, ideas = None, set[str]()
    for at in range(start, len(words)):
        word = words.word(at)
        idea = _idea(word)
        if idea == "not" and "not" in ideas:
            return None
        if not (idea or word in _SMALL) or _starts_afresh(words, at, ideas):
            break
        ideas |= {idea} - {""}
        is_its_own = ideas == {"place"} and words.match("(in | on | at) (its | their) W | where W", start)
        name = "in place" if is_its_own else _MEANINGS.get(frozenset(ideas))
        if words.match("(is | are) (turned | flipped)", at) and "place" in ideas:
            break
        is_cut_short = words.is_definite(at + 1) and idea in ("turn", "move", "change", "reverse")
        if name and (idea or word in _CLOSING) and word not in ("same", "own", "where") and not is_cut_short:
            found = name, at + 1
    return found


def _starts_afresh(words: Words, at: int, ideas: set[str]) -> bool:
    """Whether an order starts here, as it may in dictation: "keep the order turn them over"."""
    is_governed = words.word(at - 1) in ("not", "no", "to", "they", "in", "without", "or", "order")
    if words.word(at) in ("reverse", "invert", "turn", "flip", "move", "shift", "swap", "mix", "lose"):
        return not is_governed or frozenset(ideas) in _MEANINGS
    return frozenset(ideas) in _MEANINGS and bool(
        words.match("you | i | we | he | she | so | place (it | them)", at)
        or (words.is_definite(at) and words.word(at - 1) != "of" and not _idea(words.word(at)))
    )


def _until_gone(words: Words, start: int) -> tuple[str, int] | None:
    found, said = None, set[str]()
    for at in range(start, len(words)):
        word = words.word(at)
        is_all = not said.isdisjoint(("all", "every", "everything", "whole"))
        if is_all and words.match("in | on", at) and not words.match("in W? hand", at):
            return "until gone", at
        is_its_size = word.isdigit() and words.word(at - 1) == "all"
        if not (word in _GONE | _IN_SUPPLY | _SMALL or is_its_size) or words.match("not all", at):
            break
        if found and words.match("deal | run | you | i | so | on | to | with | in (! W? hand)", at):
            break
        if found and words.is_definite(at) and words.word(at - 1) not in (*_GONE, "in", "of", "all", "up"):
            break
        said.add(word)
        if not said.isdisjoint(_GONE) and word in _GONE | _IN_SUPPLY | _CLOSING and word not in ("no", "not"):
            found = "until gone", at + 1
    return found
