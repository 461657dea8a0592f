"""Does this trick already exist? The methods that are nearest to one, the prebuilt tricks included."""

from functools import lru_cache

from editor.library import index
from editor.library.methods import Entry, Library
from editor.library.shelf import original_of
from editor.library.summary import Summary
from editor.library.tricks import text_of
from editor.notation import parse
from editor.simulator.compare import Outline, align, outline
from editor.simulator.compare.outline import START
from editor.simulator.compare.sketch import sketch
from editor.turns import give_way, unhurried

MOST = 5
# Sketches pick this many candidates, or fewer for a long method, and only those are aligned.
_CANDIDATES = 24
# A sketch tells a close method from the rest more surely than it ranks distant ones.
_CLOSE_CANDIDATES = 10
_LINES_ALIGNED = 1_000
# Close methods differ in at most this share of their lines. Any two that have only just begun are alike.
_CLOSE = 1 / 3
_FEWEST_TO_TELL = 3


def nearest(
    library: Library, entry: Entry, most: int = MOST, candidates: int = _CANDIDATES
) -> list[tuple[Summary, float]]:
    """With their distances, the nearest first. A method with no step in common is not near at all."""
    from rapidfuzz import process
    from rapidfuzz.distance import Levenshtein

    ours = _outline(entry.text)
    if all(line.kind == START for line in ours.lines):
        return []
    itself = (original_of(library, entry.id) or entry).uid
    limit = max(most, min(candidates, _LINES_ALIGNED // len(ours.lines))) + 1
    with index.current(library, but=entry.id, with_books=True) as db:
        sketches = index.sketches(db, but=entry.id)
        likely = process.extract(sketch(ours), sketches, scorer=Levenshtein.distance, limit=limit)
        found = [each for each in index.summaries(db, [id for _, _, id in likely]) if each.uid != itself]
        texts = [text_of(library, each) for each in found]
    near = []
    for summary, text in zip(found, texts, strict=True):
        with unhurried():
            give_way()
        alignment = align(ours, _outline(text))
        if any(pair.cost < 1 and pair.first and pair.first.kind != START for pair in alignment.pairs):
            near.append((summary, alignment.distance))
    return sorted(near, key=lambda pair: (pair[1], not pair[0].prebuilt, pair[0].title))[:most]


def close_to(library: Library, entry: Entry) -> list[tuple[Summary, float]]:
    """Those of the nearest that a magician would call the same trick, or a handling of it."""
    lines = sum(line.kind != START for line in _outline(entry.text).lines)
    near = nearest(library, entry, candidates=_CLOSE_CANDIDATES) if lines >= _FEWEST_TO_TELL else []
    return [(method, distance) for method, distance in near if distance <= _CLOSE * lines]


@lru_cache(maxsize=64)
def _outline(text: str) -> Outline:
    """One edit after another meets much the same candidates."""
    with unhurried():
        return outline(parse(text, lenient=True))
