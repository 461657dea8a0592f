import random

import pytest

from editor.catalogue import load_catalogue
from editor.english.sentences import read_line, sentence
from editor.english.steps import plainest
from editor.notation import Step, parse, terms
from editor.notation.phrases import Phrases

CATALOGUE = load_catalogue()


def line_of(text):
    (line,) = parse(f"start deck: any 5\n{text}").body
    return line


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Deal [deck] to=[leader] count=3", "Deal three cards onto the leader"),
        ("Take a Card [deck] as=selection", "Have a card chosen"),
        (
            "Return the Card [deck] at=26 hold=above",
            "Have it returned 26th from the top, and keep a break above it",
        ),
        ("Move [top of spectator] to=[deck]", "Put the spectator's card on top of the deck"),
        (
            "Hindu Shuffle Force stop=20",
            "Force the bottom card with a Hindu shuffle, stopping after 20 cards",
        ),
        ("turn over [AS]", "Turn over the Ace of Spades"),
        ("Turn over [table]", "Turn over the tabled cards"),
        ("Ghost Count [top 4 of deck]", "Give the top four cards of the deck an Elmsley Count"),
        ("Deal count=1 to=[left, right]", "Deal one card onto the left and right piles"),
        ("Cut at=break", "Cut the deck at the break"),
        ("secretly Move [bottom of deck] to=[lap]", "Secretly put the bottom card of the deck into the lap"),
        ("Tuck and Roll [hand]", "Do Tuck and Roll with the cards in the hand"),
        ("Cut depth=3", "Cut the deck (depth: three)"),
    ],
)
def test_a_step_reads_as_a_line_in_a_book(line, words):
    assert str(sentence(line_of(line), CATALOGUE, "deck")) == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "choose n from 1..(count[deck] - 1)",
            "Have a number named from one to (the number of cards in the deck minus one), and call it n",
        ),
        ("let digits = n / 10 + n mod 10", "Let digits be (n divided by ten) plus (n modulo ten)"),
        ("repeat any:", "Repeat as often as they like"),
        ("repeat 2:", "Repeat twice"),
        ("repeat until count[deck] is 1:", "Repeat until there is one card in the deck"),
        ("if [top 2 of deck] matches [table]:", "If the top two cards of the deck match the tabled pile"),
        ("expect position[selection] is 11", "Expect that the selection is eleventh"),
        ("expect seen is back AC", "Expect that the audience sees back, Ace of Clubs"),
        (
            "expect [table] is AS^ X*2",
            "Expect that the tabled pile is Ace of Spades face up, indifferent card × 2",
        ),
        (
            "expect faceup[deck] is 3 and ([hand] is empty or n > 2)",
            "Expect that there are three face-up cards in the deck "
            "and (the hand is empty or n is more than two)",
        ),
    ],
)
def test_a_choice_or_a_claim_is_written_and_read_back(line, words):
    assert str(sentence(line_of(line), CATALOGUE, "deck")) == words
    assert read_line(words, CATALOGUE, "deck") == line_of(line)


def terms_of(read, texts):
    return [read(Phrases(), text) for text in texts.split("; ")]


PLACES = terms_of(
    Phrases.location,
    "table; hand; left; packet; palm; spectator; hand 2; bottom of deck; card 5 of packet; card below key; "
    "card n from bottom of deck; break",
)
CARDS = PLACES + terms_of(
    Phrases.location,
    "selection; top of spectator; top 4 of deck; bottom half of table; cards 3..5 of deck; as; qh of hand; "
    "second black ace of deck; all face-up cards; pile with selection; cards above break; left, right; "
    "top of left, selection, bottom 2 of hand 1; top (n + 1) of deck; top 1 of deck",
)
NUMBERS = terms_of(Phrases.number, '0; 1; 2; 7; 26; n; half; break; n + 1; value[top of table]; "magic"')


def values_for(parameter):
    return {
        "number": NUMBERS,
        "word": [terms.Name(word) for word in parameter.words],
        "mark": [terms.Name(name) for name in ("selection", "key", "second")],
        "place": PLACES,
        "places": [*PLACES, Phrases().location("left, middle, right")],
    }.get(parameter.kind, CARDS)


def test_reading_any_actions_sentence_gives_the_same_step_back():
    draw = random.Random(1)
    for action in CATALOGUE:
        for share in (0, 0.5, 0.5, 1):
            step = Step(
                action.name,
                draw.choice(CARDS) if draw.random() < share else None,
                tuple(
                    (each.name, draw.choice(values_for(each)))
                    for each in action.parameters
                    if draw.random() < share or not (each.defaults or each.optional)
                ),
                secretly=draw.random() < 0.1,
                counted=(5, 4) if action.counts and draw.random() < 0.3 else None,
            )
            words = str(sentence(step, CATALOGUE, "deck"))
            assert not set(words) & set("[]{}=^_*"), words
            assert read_line(words, CATALOGUE, "deck") == plainest(step, action, "deck"), words


def test_an_action_that_finds_its_own_card_is_not_said_of_the_deck():
    said = [str(sentence(step, CATALOGUE, "deck")) for step in parse("Control to the Top\nSign a Card").body]
    assert said == ["Control the card to the top", "Have the card signed"]
