"""Gestures hold for other spectators and in later rounds. Each trick is made on one table, then proved."""

import pytest

from editor.editing.gestures.gesture import Gesture, Target
from editor.editing.gestures.writing import with_gesture
from editor.notation import parse, tree, write
from editor.notation.edit import splice
from editor.presenting.rows import frame_of
from editor.simulator import Answers, perform
from editor.simulator.prover import prove
from tests.editing.test_gestures import DECK, FELT, PACKET, Mat

SIXTEEN = "start deck: any 16"
LOST = "Take a Card\nMove [selection] to=[middle of deck]"


def holds(mat, *claims):
    text = "\n".join([write(mat.method), *(f"expect {claim}" for claim in claims)])
    return prove(parse(text)).verdict == "proved"


def depth(mat, mark):
    return mat.table.positions()[min(mat.table.marks[mark])].depth + 1


def test_a_cut_at_the_key_card_brings_the_selection_to_the_top():
    mat = Mat(f"{SIXTEEN}\nTake a Card\nBottom-Card Glimpse\nMove [selection] to=[deck]\nCut")
    step = mat.do("move", "deck", 1, depth(mat, "glimpsed"), to=Target("deck", "under"))
    assert step == "Cut [deck] at=glimpsed"
    assert holds(mat, "position[selection] is 1")


@pytest.mark.parametrize(
    ("run", "claim"),
    [
        (lambda at: (1, at - 1), "[top of deck] is [selection]"),
        (lambda at: (1, at), "[bottom of pile 1] is [selection]"),
        (lambda at: (at, 17), "[top of pile 1] is [selection]"),
        (lambda at: (at - 1, at + 1), "[card 2 of pile 1] is [selection]"),
    ],
)
def test_a_run_that_is_found_by_the_selection_goes_wherever_that_lies(run, claim):
    mat = Mat(f"start deck: any 17\n{LOST}")
    mat.do("move", "deck", *run(depth(mat, "selection")), to=FELT)
    assert holds(mat, claim)


def test_a_rough_cut_finds_a_break_but_not_a_card_that_lies_there_by_luck():
    mat = Mat(f"{DECK}\n{LOST}", position="26")
    assert "at=about half" in mat.do("move", "deck", 1, 26, to=FELT, roughly=True)
    mat = Mat(f"{DECK}\nSpectator Peek", selection="9")
    assert "at=break" in mat.do("move", "deck", 1, 26, to=FELT, roughly=True)


@pytest.mark.parametrize(
    ("lines", "position", "name"),
    [
        ("", 2, "card 2 of deck"),
        ("", 51, "card 2 from bottom of deck"),
        ("choose n from 5..20", 12, "card n of deck"),
        ("choose named from any card", 7, "named"),
        ("Bottom-Card Glimpse\nCut at=20", 32, "glimpsed"),
    ],
)
def test_a_card_in_a_deck_is_called_by_how_it_is_found(lines, position, name):
    assert Mat(f"{DECK}\n{lines}", n="12", named="AD").do("turn", "deck", position) == f"Turn over [{name}]"


def test_a_card_goes_second_from_the_bottom_however_many_are_left():
    mat = Mat(f"{DECK}\nCut Off a Packet at=about half to=[a]\nMark [top of deck] as=key", about="26")
    mat.do("move", "deck", 1, to=mat.above("deck", 26))
    assert holds(mat, "[card 2 from bottom of deck] is [key]")


def test_the_spectators_number_is_dealt_and_the_deal_can_go_on_past_it():
    mat = Mat(f"{PACKET}\nchoose n from 2..4", n="3")
    mat.deal("packet", *"aaa")
    assert holds(mat, "count[a] is n")
    mat.deal("packet", "a")
    assert mat.steps[1:] == ["Deal [packet] to=[a] count=4"]


def test_the_chosen_pile_is_whichever_they_chose():
    text = f"{SIXTEEN}\nDeal to=[a, b] count=8\nchoose heap from a, b"
    mat = Mat(text, heap="a")
    mat.deal("a", *"cc")
    assert mat.steps[2:] == ["Deal [heap] to=[c] count=2"]
    assert mat.others[0] == "Deal [a] to=[c] count=2"


@pytest.mark.parametrize(
    ("piles", "moves", "claim"),
    [
        ("a, b", ["ba"], "position[marked] is 1 and count[heap] is 0"),
        ("a, b", ["ab"], "position[marked] is 4"),
        ("a, b", ["bd", "ad"], "position[marked] is 4 and count[d] is 6"),
        ("a, b, c", ["ad", "cd"], "count[heap] is 2 and count[d] is 4"),
        ("a, b, c", ["ba", "ca"], "position[marked] is 3 and count[pile with marked] is 6"),
    ],
)
def test_a_pile_that_was_not_chosen_is_whichever_they_left(piles, moves, claim):
    text = f"start deck: any 7\nDeal to=[{piles}] count=6\nchoose heap from {piles}"
    mat = Mat(f"{text}\nMark [top of heap] as=marked", heap="b")
    for source, to in moves:
        mat.do("move", source, to=Target(to))
    assert holds(mat, claim)


def test_a_pile_is_the_chosen_one_again_after_branches_that_call_it_by_name():
    text = f"{SIXTEEN}\nDeal to=[a, b]\nchoose heap from a, b\nif heap is a:\n    Cut [a] at=2"
    assert Mat(text, heap="a").do("turn", "a") == "Turn over [heap]"


@pytest.mark.parametrize(
    ("blocks", "path", "chosen"),
    [
        ("if n is 29:\n    Cut at=1", (2, 0, 1), {"n": "29"}),
        ("if n > 1:\n    Cut at=2\nelse:\n    Cut at=1", (2, 1, 1), {"n": "1"}),
        ("if n is 3:\n    if m is 1:\n        Cut at=1", (2, 0, 0, 0, 1), {"n": "3", "m": "1"}),
        ("if n > 20 and m is 3:\n    Cut at=1", (2, 0, 1), {"m": "3"}),
    ],
)
def test_a_gesture_in_a_branch_that_is_not_taken_has_the_spectator_take_it(blocks, path, chosen):
    method = parse(f"{PACKET}\nchoose n from 1..30\nchoose m from 1..3\n{blocks}")
    # The ace is on top of the cards that are shown, and the two is on top in the branch.
    met = with_gesture(splice(method, path, 0, tree.Note()), path, Gesture("turn", "packet", (0,)), {})
    assert met.answers.items() >= chosen.items()
    table = perform(met.method, Answers(met.answers)).completed().table
    assert table.listing()["packet"] == ["2H^", "3C", "4D", "5S", "AS"]


def test_a_branch_that_is_not_taken_shows_the_cards_as_its_block_found_them():
    text = f"{PACKET}\nCut at=1\nif 1 is 2:\n    Cut at=1\n    Cut at=1\nelse:\n    Cut at=2\nCut at=1"
    assert list(frame_of(perform(parse(text))).values()) == [1, 2, 1, 1, 2, 3]


def test_a_card_is_put_at_the_spectators_number():
    mat = Mat(f"{SIXTEEN}\nchoose n from 2..6\nMark [top of deck] as=marked", n="4")
    mat.do("move", "deck", 1, to=mat.above("deck", 5))
    assert holds(mat, "position[marked] is n")


def test_the_card_of_a_named_suit_is_called_so():
    mat = Mat("start deck: AC AH AS AD\nchoose named from any suit", named="hearts")
    assert mat.do("turn", "deck", 2) == "Turn over [named]"


def test_a_free_cut_of_one_marked_card_goes_back_whole_by_its_name():
    mat = Mat(f"{SIXTEEN}\nCut Off a Packet to=[a]\nMark [bottom of a] as=key", at="1")
    mat.do("move", "a", to=Target("deck"))
    assert holds(mat, "count[a] is 0")


def test_a_lone_card_in_a_repeat_is_the_top_card_in_the_later_rounds():
    method = parse(f"{PACKET}\nThink of a card\nrepeat 3:\n    Deal to=[a] count=1")
    waiting = splice(method, (1, 0, 1), 0, tree.Note())
    met = with_gesture(waiting, (1, 0, 1), Gesture("turn", "a", (0,)), {"selection": "1"})
    assert perform(met.method).completed().table.listing()["a"] == ["3C^", "2H^", "AS^"]


def test_an_ambitious_card_comes_back_to_the_top():
    mat = Mat(f"{SIXTEEN}\n{LOST}\nControl to the Top\nsecretly Move [bottom of deck] to=[deck]")
    mat.do("action", "deck", 1, action="Double Turnover")
    assert mat.do("turn", "deck", 1) == "Double Turnover"
    mat.do("move", "deck", 1, to=Target("deck", "into"))
    assert mat.do("turn", "deck", 1) == "Turn over [top of deck]"
    assert holds(mat, "seen is [selection]")


def test_a_card_is_loaded_in_secret_and_produced_in_the_open():
    mat = Mat("start deck: rest\nstart pocket: AS KH")
    assert mat.do("turn", "pocket").startswith("secretly")
    assert mat.do("move", "pocket", 1, to=Target("deck")).startswith("secretly")
    assert mat.do("move", "pocket", 1, to=FELT) == "Move [pocket] to=[pile 1]"


def test_a_false_deal_goes_to_the_next_hand_and_all_the_hands_are_gathered():
    mat = Mat("start deck: rest, AS AH")
    for place in (None, "deck"):
        mat.deal("deck", "a", "b", *["c"] * (not place))
        mat.do("action", place or "c", action="Bottom Deal")
    assert mat.steps[-1] == "Bottom Deal [deck] to=[a]"
    assert [str(mat.table.held_in(hand)[0]) for hand in "ca"] == ["AH", "AS"]
    assert mat.do("gather", "a") == "Gather [a, b, c]"


@pytest.mark.parametrize("righting", ["in place", "cut off", "block"])
def test_triumph_is_shuffled_from_two_halves_and_righted_wherever_they_were_cut(righting):
    mat = Mat(f"{SIXTEEN}\nMark [top of deck] as=selection", about="8")
    mat.do("move", "deck", 1, 8, to=FELT, roughly=True)
    mat.do("turn", "deck")
    mat.do("action", "pile 1", action="Triumph Shuffle")
    if righting == "cut off":
        mat.do("move", "deck", 1, 9, to=FELT)
        assert holds(mat, "faceup[deck] is 0", "facedown[pile with selection] is 1")
    elif righting == "block":
        mat.do("turn", "deck", 2, 9)
        assert holds(mat, "faceup[deck] is 0")
    else:
        mat.do("turn", "deck", 1, 9)
        assert holds(mat, "faceup[deck] is 1", "[selection] is face up")


def test_a_return_dropped_on_the_spectators_card_returns_it_to_the_deck():
    mat = Mat(f"{DECK}\nTake a Card")
    mat.do("action", "spectator", 1, action="Return the Card")
    assert len(mat.table.held_in("deck")) == 52


def test_rows_of_cards_may_be_read_as_a_grid():
    grid = "Deal [deck] to=[column 1, column 2, column 3] count=6"
    mat = Mat(DECK)
    for spot in [(across, down) for down in (20, 60) for across in (30, 55, 80)]:
        mat.do("deal", "deck", to=Target(spot=spot))
    assert grid in mat.others
    mat = Mat(f"{DECK}\nDeal to=[a, b, c] count=3")
    mat.do("deal", "deck", amount="round")
    assert grid in mat.others


@pytest.mark.parametrize(
    "text",
    ["start deck: 7H, rest", f"{DECK}\nDouble Turnover\nDouble Turnover", f"{DECK}\nShow [top of deck]"],
)
def test_a_known_top_card_is_given_to_a_spectator_and_not_chosen(text):
    assert Mat(text).do("move", "deck", 1, to=Target("spectator")) == "Deal [deck] to=[spectator] count=1"
