import pytest

from editor.editing.worded import cards_from_words, cards_in_words
from editor.notation.cardlists import read_cards


def test_a_card_field_names_its_cards():
    words = "Ace of Spades face up, any card, King of Hearts"
    assert cards_in_words(read_cards("AS^ ? KH")) == words
    assert cards_from_words(words) == "AS^ ? KH"


@pytest.mark.parametrize("typed", ["AS KH^ ?", "red", "red cards", "empty", ""])
def test_what_is_not_cards_in_words_keeps_its_meaning(typed):
    assert cards_from_words(typed) == typed
