"""Small misspellings, and what dictation mishears. These are tried only on a sentence that cannot be read."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from editor.catalogue import Catalogue
from editor.english.words import word_set
from editor.reading.language.names import name_words
from editor.reading.language.things import NOUNS
from editor.reading.language.tokens import NUMBER_WORDS
from editor.reading.language.vocabulary import ADVERBS, VERBS

_COMMON = word_set("""
    the then and from top bottom face down over under onto into table middle left right order same time times
    twice again back next whole with without them leave leaving keeping together single singly block
    underneath remaining reversing alternately letter each hand hands until false double triple elmsley jordan
    zarrow mnemonica aronson stebbins through pack heap heaps centre center remainder turning changing finally
    first place where there piles another tabled palmed break little finger word moving dealing shuffle count
    because
""")
_MISHEARD = {
    "to": "two", "too": "two", "for": "four", "fore": "four", "won": "one", "ate": "eight", "tree": "three",
    "free": "three", "tern": "turn", "cart": "card", "carts": "cards", "car": "card", "cars": "cards",
    "hole": "whole", "write": "right", "brake": "break", "harts": "hearts", "forth": "fourth", "of": "off",
    "dick": "deck", "duck": "deck", "pyle": "pile", "delt": "dealt", "than": "then",
    "spaids": "spades", "quean": "queen", "deel": "deal", "tabel": "table", "togever": "together",
    "bak": "back", "doon": "down", "yor": "your", "ur": "your", "dubble": "double", "pial": "pile",
}  # fmt: skip
_BEFORE_A_NUMBER = r"top|bottom|next|deal|cut|palm|move|all|into|remaining|last|first"
_MOST_TRIED = 8


@lru_cache(maxsize=4)
def _vocabulary(catalogue: Catalogue) -> tuple[frozenset[str], frozenset[str]]:
    """The words that a slip may have been meant for, and those that are no slip."""
    verbs = {verb for verbs in VERBS.values() for verb in verbs.split()}
    meant = frozenset(
        {*_COMMON, *NOUNS, *verbs, *NUMBER_WORDS, *(word for word in name_words(catalogue) if len(word) > 6)}
    )
    return meant, meant | ADVERBS | name_words(catalogue) | _NEVER_A_SLIP


_NEVER_A_SLIP = word_set("""
    undo but not out now how they their that this when than your you our her his him few some more most other
    either never ever even odd off any many all was has had can may are were will well tell say ask sides side
    rows row own unturned reverses counts deals cuts turns puts moves about above after before backs faces
    tops don won isn aren didn doesn wasn hasn haven couldn shouldn wouldn assembly being check chose court
    far files flask flush flying for fraction hear helps invent kinds latter let leading loose meddle older
    pace party plan plane plate pointing reset seen shade showy size slice slight space speak steel tapping
    tends these thin thorough though trifle while whose width world sell tear dear dead deaf care cord pole
    pale pill pie tablet palace peace spill smell shell swell pal swan swamp swat slick thick county tune torn
    mode mole movie flap packed picket desk dock hall rust fact fake fame fate farce loft lest muddle some
    sale save tire neat nest text whale theme there throw none nice fine fire foul heat head hears heard bock
    black flock stuck stock snack shock trace truce wave leave least lease lead learn price piece pride shirt
    short stand strap spreed sprint quite quiet bright brain brink broke bread trouble tripe triple single
    simple dream dress drip drug tired tried trick track thank think thing string swing sting sling slow slot
    slap slop show shoe shop shot shove share stare start stars store story mind mine mime mice moved mover
    love cover cute cup hang hands handy hard harm ham pail paid pain part past pass path post pull poll push
    rush round sound lady threw
""")


def _is_a_slip(written: str, meant: str) -> bool:
    """One letter dropped, added or changed, or two swapped. In a short word, only swapped or doubled."""
    if abs(len(written) - len(meant)) > 1:
        return False
    at = next(
        (at for at, pair in enumerate(zip(written, meant, strict=False)) if pair[0] != pair[1]),
        min(len(written), len(meant)),
    )
    ours, theirs = written[at:], meant[at:]
    is_swapped = len(ours) > 1 and ours[1] + ours[0] + ours[2:] == theirs
    is_doubled = at > 0 and ours[1:] == theirs and ours[0] == written[at - 1]
    if is_swapped or is_doubled or len(meant) < 4:
        return is_swapped or is_doubled
    return at > 0 and (
        ours[1:] == theirs or ours == theirs[1:] or (len(meant) > 4 and ours[1:] == theirs[1:])
    )


@lru_cache(maxsize=1024)
def _slips(written: str, meant: frozenset[str]) -> list[str]:
    return sorted(other for other in meant if other[0] in written[:2] and _is_a_slip(written, other))


def respellings(text: str, catalogue: Catalogue) -> Iterator[str]:
    meant, known = _vocabulary(catalogue.public)
    parts = re.split(r"([A-Za-z]{2,})", text)
    options = [[part] for part in parts]
    for at in range(1, len(parts), 2):
        word, before, after = (
            parts[at].lower(),
            "".join(parts[max(at - 5, 0) : at]).lower(),
            "".join(parts[at + 1 : at + 5]).lower(),
        )
        if re.search(r"(spell|word)\w*\W+(out )?$", before):
            continue
        if word in ("to", "too", "for", "fore", "won", "ate", "tree", "free"):
            counts = re.match(r" (more|times|aces|kings|queens|jacks)", after)
            is_likely = re.search(rf"\b({_BEFORE_A_NUMBER}) $", before) and re.match(
                r" (to|from|off|onto|on|over|face|as)\b", after
            )
            options[at] = [_MISHEARD[word]] if counts or is_likely else options[at]
        elif word == "of":
            options[at] += ["off"] * bool(re.search(r"\b(cut|deal|count|lift) $", before))
        elif (
            word in _MISHEARD
            and word != "duck"
            and not (word == "forth" and before.endswith(("and ", "so ")))
        ):
            options[at] = [_MISHEARD[word], parts[at]]
        elif word not in known and word != "forth" and len(word) < 20:
            slips = _slips(word, meant) or _slips(re.sub(r"(.)\1(?=le$)", r"\1", word), meant)
            is_a_form = any(word == other + ending for other in slips for ending in ("s", "d"))
            options[at] = [parts[at]] if is_a_form or len(slips) > 2 else [*slips, parts[at]]
    tried = ("".join(choice) for choice in product(*options))
    return (each for each in islice(tried, _MOST_TRIED) if each != text)
