"""Lines of a method as a magic book would print them, and such lines read back."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from editor import limits
from editor.catalogue import load_catalogue
from editor.catalogue.action import Action
from editor.catalogue.catalogue import Catalogue
from editor.english.phrases import BOOK, RELATIONS
from editor.english.steps import name_in_a_sentence, read_steps, write_step
from editor.english.words import cardinal, cards_words, listed, read_number
from editor.notation import terms, tree
from editor.notation.write import write_line

__all__ = [
    "RELATIONS", "Sentence", "cards_words", "claim_words", "condition_words", "destination_words", "home_of",
    "listed", "location_words", "number_words", "pile_words", "read_line", "sentence",
]  # fmt: skip

_UNKNOWN, _ANY = terms.Written(terms.ANY_CARD), " that they have not seen"
SEEMING = ", while seeming to "


class Sentence(NamedTuple):
    """`lead` is its first words, `name` the name of the action, if said. A claim's `cards` follow `rest`."""

    lead: str
    rest: str = ""
    cards: terms.CardList = ()
    name: str = ""

    @property
    def stressed(self) -> tuple[str, str, str]:
        """Without the cards: the words before, in and after the part to set in bold."""
        words = f"{self.lead} {self.rest}".strip()
        return words.partition(self.name or self.lead) if self.lead else (words, "", "")

    def __str__(self) -> str:
        return " ".join(filter(None, (self.lead, self.rest, cards_words(self.cards))))


def home_of(method: tree.Method) -> str:
    """The place that a step with no location acts on."""
    return method.starts[0].place if method.starts else ""


def sentence(line: tree.Statement, catalogue: Catalogue, home: str = "") -> Sentence:
    """With `home` (see `home_of`) it says "Turn the deck over"; without, "Turn the cards over"."""
    match line:
        case tree.Step(seems=tree.Step() as seems):
            real, other = (
                sentence(replace(line, seems=None), catalogue, home),
                str(sentence(seems, catalogue, home)),
            )
            return real._replace(rest=f"{real.rest}{SEEMING}{other[0].lower()}{other[1:]}")
        case tree.Step():
            return _step_sentence(line, catalogue.knows(line.action), home)
        case tree.Expect(terms.Shows(where, cards, False)) if cards:
            subject = BOOK.write("is", where) if where else "the audience sees"
            return Sentence("Expect", f"that {subject}", cards)
        case tree.Pretend(where, cards) if cards and {*cards} == {_UNKNOWN}:
            count = f"{cardinal(len(cards))} card{'s' * (len(cards) > 1)}"
            return Sentence("Pretend", f"that {BOOK.write('is', where)} {count}{_ANY}")
        case tree.Garbled(text):
            return Sentence("", text)
        case tree.Phase(name):
            return Sentence(name or "A new phase")
    bare = replace(line, body=()) if isinstance(line, tree.Repeat | tree.RepeatUntil) else line
    return _led(BOOK.write("line", bare) or write_line(line).capitalize(), "Repeat until")


def claim_words(line: tree.Statement) -> str:
    """What is expected: "that the selection is tenth", or "a surprise"."""
    return str(sentence(line, load_catalogue())).partition(" ")[2]


@lru_cache(maxsize=2048)  # an edit leaves most steps as they were
def _step_sentence(step: tree.Step, action: Action | None, home: str) -> Sentence:
    name = name_in_a_sentence(action) if action else step.action
    return _led(write_step(step, action, home), name, words=1 + step.secretly)


def _led(text: str, name: str, words: int = 1) -> Sentence:
    parts = text.split(" ")
    return Sentence(" ".join(parts[:words]), " ".join(parts[words:]), name=name if name in text else "")


def read_line(text: str, catalogue: Catalogue, home: str = "") -> tree.Statement | None:
    """The line that `sentence` writes in these words, whatever their case."""
    text = " ".join(text.lower().split()).rstrip(".:")
    if SEEMING in text:
        real, seems = (read_line(part, catalogue, home) for part in text.split(SEEMING, 1))
        return (
            replace(real, seems=seems)
            if isinstance(real, tree.Step) and isinstance(seems, tree.Step)
            else None
        )
    if found := re.fullmatch(rf"(pretend .+) (\w{{1,6}}) cards?{_ANY}", text):
        line, count = read_line(f"{found[1]} any card", catalogue, home), read_number(found[2]) or 0
        fits = 0 < count <= limits.CARDS
        return replace(line, cards=(_UNKNOWN,) * count) if fits and isinstance(line, tree.Pretend) else None
    lines = BOOK.read("line", text)
    return lines[0] if lines else next(read_steps(text, catalogue, home), None)


def number_words(number: terms.Expression) -> str:
    return BOOK.write("number", number) or str(number)


def location_words(location: terms.Location) -> str:
    """The cards that lie there: "the tabled cards"."""
    return BOOK.write("cards", location) or str(location)


def pile_words(location: terms.Location) -> str:
    """As something that holds cards: "the tabled pile"."""
    return BOOK.write("pile", location) or str(location)


def destination_words(location: terms.Location) -> str:
    """With its preposition: "on the table", "into the palm"."""
    return BOOK.write("on", location) or str(location)


def condition_words(condition: terms.Condition) -> str:
    return BOOK.write("condition", condition) or str(condition)
