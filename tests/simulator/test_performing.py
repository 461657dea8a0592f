"""The notation's contract, on cards worked by hand."""

import pytest

from editor.errors import Ambiguous, Unperformable
from editor.notation import parse
from editor.simulator import Answers, perform

DECK = "start deck: AS 2H 3C^ 4D AC 6H\n"


def run(text, **answers):
    return perform(parse(text), Answers(answers)).completed()


def places(text, **answers):
    return {name: " ".join(pile) for name, pile in run(text, **answers).table.listing().items()}


@pytest.mark.parametrize(
    ("location", "cards"),
    [
        ("deck", "AS 2H 3C^ 4D AC 6H"),
        ("top of deck", "AS"),
        ("top 2 of deck", "AS 2H"),
        ("top half of deck", "AS 2H 3C^"),
        ("bottom of deck", "6H"),
        ("bottom 2 of deck", "AC 6H"),
        ("card 4 of deck", "4D"),
        ("card (1 + 1) of deck", "2H"),
        ("card 2 from bottom of deck", "AC"),
        ("cards 3..5 of deck", "3C^ 4D AC"),
        ("4D", "4D"),
        ("Four of Diamonds", "4D"),
        ("first face-up card of deck", "3C^"),
        ("third face-down card of deck", "4D"),
        ("second black ace", "AC"),
        ("aces", "AS AC"),
        ("last heart", "6H"),
        ("all red cards of deck", "2H 4D 6H"),
        ("card below 2H", "3C^"),
        ("cards above 3C", "AS 2H"),
        ("pile with AC", "AS 2H 3C^ 4D AC 6H"),
        ("6H, top of deck", "6H AS"),
    ],
)
def test_a_location_finds_its_cards(location, cards):
    assert places(f"{DECK}Move [{location}] to=[table]")["table"] == cards


@pytest.mark.parametrize(
    ("to", "deck"),
    [
        ("deck", "KS QS AS 2H 3C^ 4D AC 6H"),
        ("bottom of deck", "AS 2H 3C^ 4D AC 6H KS QS"),
        ("card 5 of deck", "AS 2H 3C^ 4D KS QS AC 6H"),
        ("4D", "AS 2H 3C^ KS QS 4D AC 6H"),
        ("card below 4D", "AS 2H 3C^ 4D KS QS AC 6H"),
    ],
)
def test_a_destination_takes_the_block(to, deck):
    assert places(f"{DECK}start hand: KS QS\nMove [hand] to=[{to}]") == {"deck": deck, "hand": ""}


def test_a_name_that_the_method_gave_wins_over_a_description():
    assert places(f"{DECK}start aces: KS\nMove [aces] to=[table]")["table"] == "KS"


def test_an_emptied_place_still_exists_and_moving_it_does_nothing():
    text = "start a: AS\nMove to=[b]\nMove [a] to=[b]\nTurn over [a]"
    assert places(text) == {"a": "", "b": "AS"}


def test_a_mark_follows_one_of_two_duplicates():
    performance = run(
        "start deck: AS*2 X\nMark [card 2 of deck] as=mine\nCut at=1\nexpect position[mine] is 1"
    )
    assert performance.claims and not performance.broken_claims
    with pytest.raises(Ambiguous, match="2 cards are the Ace of Spades"):
        run("start deck: AS*2\nTurn over [AS]")


def test_gaffed_cards_show_their_own_sides():
    performance = run(
        "start p: AS/red AS/KH red/blue blank/blue Joker\nSpread in the hands\nTurn over\nSpread in the hands"
    )
    assert performance.steps[0].seen == ["red", "KH", "blue", "blue", "back"]
    assert performance.steps[2].seen == ["Joker", "blank", "red", "AS", "AS"]


def test_any_and_rest_leave_out_named_and_unavailable_cards():
    piles = run("unavailable: KS KH\nstart a: AS, any 9\nstart b: rest").table.listing()
    cards = piles["a"] + piles["b"]
    assert (len(piles["a"]), len(cards), len(set(cards))) == (10, 50, 50)
    assert not {"KS", "KH"} & set(cards)


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("7 / 2 is 3 and 7 mod 2 is 1 and 2 + 3 * 4 is 14 and (2 + 3) * 4 is 20", True),
        ("-7 / 2 is -4", True),
        ("count[deck] is 6 and faceup[deck] is 1 and red[deck] is 3 and suits[top 3 of deck] is 3", True),
        ("value[4D] is 4 and position[AC] is 5 and letters[AS] is 11", True),
        ("1 is 1 or 1 is 2 and 1 is 3", True),
        ("(1 is 1 or 1 is 2) and 1 is 3", False),
        ("[deck] is AS ? 3C^ ? ? 6H", True),
        ("[deck] is AS ? 3C ? ? 6H", False),
        ("[deck] is AS 2H", False),
        ("[top of deck] is [AS]", True),
        ("[top of deck] is [other]", False),
        ("[top of deck] matches [other]", True),
        ("[AC] is in [bottom 2 of deck]", True),
    ],
)
def test_a_claim_is_judged(claim, holds):
    (judged,) = run(f"{DECK}start other: AS/red^\nexpect {claim}").claims
    assert (judged.broken is None) == holds


def test_a_false_claim_says_what_is_so_and_the_performance_goes_on():
    performance = run(f"{DECK}expect position[4D] is 1\nCut at=3")
    assert [claim.broken for claim in performance.claims] == ["the Four of Diamonds is fourth, not first"]
    assert len(performance.steps) == 1


@pytest.mark.parametrize(
    ("lines", "answers", "top"),
    [
        ("choose n from 1..5\nCut at=n", {"n": 4}, "AC"),
        ("choose n from 1..2\nlet twice = n * 2\nrepeat twice:\n  Cut at=1", {"n": 1}, "3C^"),
        ("repeat until value[top of deck] is 4:\n  Cut at=1", {}, "4D"),
        ("repeat until value[top of deck] is 1:\n  Cut at=1", {}, "AS"),
        ("repeat any:\n  Cut at=1", {"rounds": 5}, "6H"),
        ("repeat any:\n  Cut at=1", {"rounds": 0}, "AS"),
        ("repeat 2:\n  Cut", {"at": 1, "at.2": 2}, "4D"),
        ("if red[top of deck] is 1:\n  Cut at=1\nelse:\n  Cut at=3", {}, "4D"),
        ("Think of a card as=it\nMove [it] to=[deck]", {"it": "6H"}, "6H"),
        ("define Twice:\n  takes n: number = 1\n  Cut at=n\n  Cut at=n\nTwice n=2", {}, "AC"),
    ],
)
def test_choices_and_blocks(lines, answers, top):
    assert places(DECK + lines, **answers)["deck"].split()[0] == top


def test_a_break_is_cut_to_and_is_lost_when_its_cards_part():
    marking = f"{DECK}Mark [card 2 of deck] as=break\n"
    assert "break" in run(f"{marking}Turn over [bottom of deck]").table.marks
    cut = run(f"{marking}Cut")
    assert cut.table.listing()["deck"] == ["3C^", "4D", "AC", "6H", "AS", "2H"]
    assert "break" not in cut.table.marks


def test_what_is_done_secretly_or_in_a_hidden_place_is_not_seen():
    steps = run(f"{DECK}secretly Turn over [top of deck]\nDeal count=1 to=[lap]\nTurn over [lap]").steps
    assert [step.seen for step in steps] == [[], [], []]


def test_a_count_says_which_card_stayed_hidden():
    (count,) = run("start p: AS^ 2H^ 3C^ 4D^\nElmsley Count").steps
    assert [count.table.cards[card].front for card in count.unseen] == ["3C"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Elmsly Count", "Did you mean “Elmsley Count”?"),
        ("False Count", "is a family of actions"),
        ("Cut [dekc]", "Did you mean “deck”?"),
        ("Cut att=2", "Did you mean “at”?"),
        ("Cut at=7", "With 6 cards, the number of cards cut off the top must be from 0 to 6, not 7."),
        ("Turn over [card 7 of deck]", "deck has only 6 cards"),
        ("Turn over [KH]", "The King of Hearts is not on the table"),
        ("Turn over [black ace]", "2 cards fit"),
        ("Elmsley Count [top 2 of deck]", "needs at least 4 cards"),
        ("let n = 1 / 0", "divided by 0"),
        ("require count[deck] is 52 else Use a full deck.", "Use a full deck."),
    ],
)
def test_a_step_that_cannot_be_done_stops_the_performance_with_its_cause(line, cause):
    performance = perform(parse(f"{DECK}Cut at=0\n{line}\nCut at=1"))
    assert (performance.error.line, len(performance.steps)) == (3, 1)
    assert cause in performance.error.message


def test_an_answer_that_does_not_fit_is_refused():
    with pytest.raises(Unperformable, match="n cannot be “9”: it must be a number from 1 to 5"):
        run(f"{DECK}choose n from 1..5", n=9)
