import pytest

from editor.catalogue import load_catalogue
from editor.editing.definitions import read_move
from editor.editing.worded import (
    cards_from_words,
    cards_in_words,
    seeming_in_words,
    steps_from_words,
    steps_in_words,
)
from editor.notation.cardlists import read_cards


def test_a_card_field_names_its_cards():
    words = "Ace of Spades face up, any card, King of Hearts"
    assert cards_in_words(read_cards("AS^ ? KH")) == words
    assert cards_from_words(words) == "AS^ ? KH"


@pytest.mark.parametrize("typed", ["AS KH^ ?", "red", "red cards", "empty", ""])
def test_what_is_not_cards_in_words_keeps_its_meaning(typed):
    assert cards_from_words(typed) == typed


@pytest.mark.parametrize(
    ("takes", "words"),
    [
        ("n: number from 1..3 = 2", "a number from one to three, called n, usually two"),
        (
            "at: number = break else any 1..count[cards]",
            "a number, called at, usually the depth of the break, "
            "or else a free choice from one to the number of cards in the packet",
        ),
        ("end: top or bottom", "top or bottom, called end"),
        (
            "with: cards = [top of cards] else none",
            "some cards, called with, usually the top card of the packet, or else none",
        ),
        ("as: mark = selection", "a name for some cards, called as, usually selection"),
    ],
)
def test_what_a_move_takes_is_worded_and_read_back(takes, words):
    move = read_move(f"define Mine:\n    takes {takes}\n    Cut")
    shown = steps_in_words(move, load_catalogue()).splitlines()[0]
    assert shown == f"This move needs {words}"
    assert steps_from_words(shown, load_catalogue()) == f"takes {takes}"


def test_what_a_move_seems_is_worded_only_if_that_reads_back():
    lines = "nothing\nTurn over [top of cards]\nTurn over [top of packet]"
    shown = seeming_in_words(lines, load_catalogue())
    assert shown == "nothing\nTurn over the top card of the packet\nTurn over [top of packet]"
    assert steps_from_words(shown, load_catalogue()) == lines
