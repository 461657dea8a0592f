"""What the pages say of a method is in English too."""

import pytest

from editor.notation import parse
from editor.presenting.readings import line_in_words
from editor.simulator import perform


@pytest.mark.parametrize(
    ("claim", "instead"),
    [
        ("position[3C] is 1", "the Three of Clubs is third, not first"),
        ("count[packet] is 2", "there are three cards in the packet"),
        ("suit[top of packet] is hearts", "the suit of the top card of the packet is spades"),
        (
            "[top 2 of packet] is AS 2H",
            "the top two cards of the packet are Ace of Spades, Two of Hearts face up",
        ),
    ],
)
def test_a_broken_claim_says_what_is_so(claim, instead):
    (judged,) = perform(parse(f"start packet: AS 2H^ 3C\nexpect {claim}")).claims
    assert judged.broken == instead


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("title: Mine", "Title: Mine"),
        ("start packet: AS 2H^", "Start the packet with Ace of Spades, Two of Hearts face up"),
        ("    Cut at=3   # slowly", "Cut three cards from the top to the bottom (slowly)"),
        ("repeat 2:", "Repeat twice"),
        ("else:", "Otherwise"),
        (
            "    takes turn: yes or no = no  # Face up",
            "This move needs yes or no, called turn, usually no (Face up)",
        ),
        ("    seems: Cut at=3", "Seems: Cut three cards from the top to the bottom"),
        ("Cut [deck", "Cut [deck"),
    ],
)
def test_a_changed_line_is_told_in_words(line, words):
    assert line_in_words(line) == words
