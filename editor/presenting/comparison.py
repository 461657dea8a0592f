"""Two methods side by side, in words."""

from editor.catalogue import Catalogue, load_catalogue
from editor.english.sentences import Sentence, cards_words, home_of, sentence
from editor.notation import tree
from editor.simulator.compare import Alignment, Pair
from editor.simulator.compare.outline import OutlineLine


def side_by_side(
    alignment: Alignment, first: tree.Method, second: tree.Method
) -> list[tuple[Pair, Sentence | None, Sentence | None]]:
    ours, theirs = (load_catalogue().including(method.definitions) for method in (first, second))
    return [
        (pair, _words(pair.first, ours, first), _words(pair.second, theirs, second))
        for pair in alignment.pairs
    ]


def _words(line: OutlineLine | None, catalogue: Catalogue, method: tree.Method) -> Sentence | None:
    if line is None:
        return None
    source = line.source
    if isinstance(source, tree.Start):
        return Sentence("Start", f"the {source.place} with {cards_words(source.cards) or 'no cards'}")
    if isinstance(source, tree.Define):
        return Sentence("Own move", source.name)
    if isinstance(source, tree.Statement):
        return sentence(source, catalogue, home_of(method))
    return Sentence("Otherwise")
