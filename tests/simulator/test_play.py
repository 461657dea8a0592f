import json
import random
import re

import pytest

from editor.errors import OverLimit, Unperformable, Unreadable
from editor.library.shelf import shelf
from editor.notation import parse
from editor.presenting.playing import turn_json
from editor.simulator.play import Game, is_playable

TWENTY_ONE = shelf()["twenty-one"].text
UNCLAIMED = re.sub(r"(?m)^expect.*\n", "", TWENTY_ONE)
PRINCESS = """start packet: KH QS JD KC QD
start pocket: KD QC JH KS
Think of a card [packet] as=selection
secretly Move [packet] to=[lap]
secretly Move [pocket] to=[packet]
Turn over [packet]
Spread in the hands [packet]
expect [selection] is not in [packet]
"""


def play(text, position=1, seed=1, number=None):
    """As an honest player who wants the card at `position`. Gives the game, their card and the turns."""
    method, replies, card, turns, chance = parse(text), [], None, [], random.Random(seed)
    while prompt := (game := Game(method, seed, replies)).prompt:
        turns.append(turn_json(game))
        if prompt.about in ("think", "look"):
            card = prompt.cards[position - 1 if prompt.about == "think" else 0]
        if prompt.number:
            replies.append(number or chance.randint(prompt.number.low, prompt.number.high))
        elif prompt.about == "take":
            replies.append(position - 1)
        else:
            replies.append(next((at for at, (_, cards) in enumerate(prompt.options) if card in cards), 0))
    return game, None if card is None else game.table.cards[card].front, [*turns, turn_json(game)]


def asked(game):
    return [prompt.about for _, prompt in game.answered]


def faces_in(turn):
    return set(re.findall(r'"([2-9TJQKA][CHSD])"', json.dumps(turn)))


def on_the_table(turn):
    return [turn["cards"][key]["side"] for place in turn["scene"]["places"] for key in place["pile"]]


@pytest.mark.parametrize("position", [1, 2, 8, 11, 16, 21])
def test_three_rows_pointed_out_three_times_find_the_card(position):
    game, face, _ = play(TWENTY_ONE, position, seed=position)
    assert (game.ending, asked(game)) == (("found", face), ["think", "pile", "pile", "pile"])


def test_the_explanation_is_that_very_game_and_narrows_to_one_card():
    game, face, _ = play(TWENTY_ONE, 5)
    performance = game.performance().completed()
    assert [step.table.places for step in performance.steps] == [step.table.places for step in game.steps]
    assert [performance.table.cards[card].front for card in performance.table.marks["selection"]] == [face]
    sizes = list(dict.fromkeys(map(len, game.possible)))
    assert (sizes[:3], sizes[-1]) == ([0, 21, 7], 1)


def test_each_game_draws_its_cards_afresh():
    first, second = (Game(parse(TWENTY_ONE), seed, []).start.cards for seed in (1, 2))
    assert len(set(first)) == 21 and set(first) != set(second)


def test_exactly_six_of_the_27_ways_to_answer_fit_no_card():
    ways = [[0, a, b, c] for a in range(3) for b in range(3) for c in range(3)]
    endings = [Game(parse(TWENTY_ONE), 1, replies).ending.kind for replies in ways]
    assert (endings.count("found"), endings.count("no card fits")) == (21, 6)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (TWENTY_ONE.replace("at=2", "at=1"), "failed"),
        (UNCLAIMED.replace("at=2", "at=1"), "missed"),
        (UNCLAIMED.replace("count=10", "count=9"), "missed"),
        (UNCLAIMED.partition("Deal [packet] count=10")[0], "ended"),
    ],
    ids=["claimed", "gathered wrongly", "counted wrongly", "never shown"],
)
def test_a_card_that_the_answers_settle_is_not_named_unless_the_method_finds_it(text, kind):
    game, face, turns = play(text, 4)
    assert (game.ending, len(game.candidates)) == ((kind, ""), 1)
    assert face not in on_the_table(turns[-1])


def test_a_last_claim_that_says_where_the_card_is_finds_it():
    game, face, turns = play(TWENTY_ONE.partition("Deal [packet] count=10")[0], 4)
    assert (game.ending, on_the_table(turns[-1])) == (("found", face), [face])


def test_too_few_rounds_make_it_a_guess():
    game, _, turns = play(UNCLAIMED.replace("repeat 3", "repeat 1"), 4)
    assert (game.ending.kind, len(game.candidates)) == ("guessed", 7)
    assert turns[-1]["words"].startswith("Is your card the")


def test_the_princess_trick_ends_with_the_card_gone():
    game, _, (first, last) = play(PRINCESS, 2)
    assert faces_in(first) == {"KH", "QS", "JD", "KC", "QD"}
    assert (game.ending.kind, on_the_table(last)) == ("vanished", ["KS", "JH", "QC", "KD"])
    assert faces_in(last) == {"KS", "JH", "QC", "KD"}


@pytest.mark.parametrize("choosing", ["Take a Card", "Spectator Peek"])
def test_a_card_is_chosen_from_backs_and_is_the_only_face_sent(choosing):
    back = "Return the Card at=9\n" * (choosing == "Take a Card")
    text = f"start deck: Mnemonica\n{choosing}\n{back}Control to the Top\nTurn over [top of deck]"
    game, _, turns = play(text, 3)
    assert (asked(game), game.ending) == (["take", "look"], ("found", "7D"))
    assert list(map(faces_in, turns)) == [set(), {"7D"}, {"7D"}]


def test_a_force_gives_its_card_whichever_is_touched():
    assert {play("start deck: Mnemonica\nClassic Force", position)[1] for position in (1, 9, 52)} == {"4C"}


def test_the_player_cuts_but_is_asked_nothing_about_a_secret_move_or_a_shuffle():
    game, _, _ = play("start packet: AS 2H 3C 4D\nCut\nsecretly Cut\nHindu Shuffle", number=3)
    assert (asked(game), game.steps[0].table.listing()) == (["cut"], {"packet": ["4D", "AS", "2H", "3C"]})


def test_a_pile_is_chosen_by_the_name_that_the_audience_has_for_it():
    method = parse(
        "start left: AS\nstart force cards: 2H\nchoose heap from left, force cards\nTurn over [heap]"
    )
    assert turn_json(Game(method, 1, []))["prompt"]["options"] == ["left", "pile 1"]
    assert on_the_table(turn_json(Game(method, 1, [1]))) == ["back", "2H"]


def test_it_asks_only_what_the_method_uses():
    text = """start packet: AS AH 2S 2H
Think of a card
choose n from 1..3
Cut at=n
if red[selection] is 1:
    Cut at=1
Cut at=value[selection]
"""
    game, _, _ = play(text, 4, number=2)
    assert (asked(game), game.candidates) == (["think", "number", "colour", "value"], [3])
    assert game.table.listing() == {"packet": ["AH", "2S", "2H", "AS"]}  # cut 2, then 1, then 2


@pytest.mark.parametrize("step", ["Move [selection] to=[table]", "Show [selection]"])
def test_a_method_that_handles_the_card_itself_has_the_player_point_once(step):
    game, _, _ = play(f"start packet: any 5\nThink of a card\n{step}\nShow [selection]", 3)
    assert (asked(game), game.candidates) == (["think", "card"], [2])


@pytest.mark.parametrize(
    "steps", ["Think of a card\nClassic Pass", "Take a Card\nReturn the Card\nShuffle\nShow [selection]"]
)
def test_the_game_stops_where_the_performer_could_not_know_what_to_do(steps):
    game, _, _ = play(f"start deck: any 9\n{steps}", 3)
    assert (game.ending.kind, len(game.steps)) == ("unknowable", steps.count("\n"))
    assert "card" not in asked(game)


CHOSEN = {"baby-hummer", "biddle", "chicago-opener", "nine-card", "tantalizer", "triumph", "twenty-one"}
NUMBERED = {"eight-card-brainwave", "gemini-twins", "gilbreath", "hummer-ten", "ten-twenty-force"}


@pytest.mark.parametrize("name", sorted(CHOSEN | NUMBERED))
def test_shelf_tricks_with_a_choice_play_to_their_ends(name):
    game, face, _ = play(shelf()[name].text, 4, seed=3)
    assert game.ending == (("found", face) if name in CHOSEN else ("ended", ""))


@pytest.mark.parametrize("name", sorted(NUMBERED))
def test_a_shelf_trick_with_no_chosen_card_ends_by_showing_something(name):
    game, _, _ = play(shelf()[name].text, 4, seed=3)
    assert game.steps[-1].sights


def test_a_trick_with_nothing_to_choose_is_not_offered():
    assert not any(is_playable(parse(shelf()[name].text)) for name in ("overture", "daley", "mnemonica"))
    with pytest.raises(Unperformable, match="choose something"):
        Game(parse("start packet: any 5\nCut at=2\nShuffle\nsecretly Cut"), 1, [])


def test_a_step_that_cannot_be_done_ends_the_game_without_telling_why():
    game, _, turns = play("start packet: AS 2H\nCut\nShow [KH]")
    assert (game.ending.kind, "King" in json.dumps(turns)) == ("stopped", False)
    with pytest.raises(Unreadable, match="not one of the answers"):
        Game(parse(TWENTY_ONE), 1, [0, 3])


def test_a_game_runs_to_2000_lines_and_no_further():
    # One line to think, two for each round, and one to leave the repeat.
    text = "start packet: any 5\nThink of a card\nrepeat 999:\n    Cut at=1\n"
    assert Game(parse(text), 1, [0]).ending.kind == "ended"
    with pytest.raises(OverLimit, match="2,000 lines"):
        Game(parse(text + "Cut at=1"), 1, [0])


def test_the_piles_lie_where_the_method_put_them():
    method = parse(
        "layout: pile 1 at 80 20, pile 2 at 20 70\nstart pile 1: AS 2S\nstart pile 2: 3S 4S\nstart palm: 5S\n"
        "choose n from 1..2\nShow [card n of pile 1]"
    )
    mat = turn_json(Game(method, 1, []))["scene"]["mat"]
    assert mat["spots"] == {"pile 1": (80, 20), "pile 2": (20, 70)}


@pytest.mark.parametrize("cards", ["selection", "card 11 of packet"])
def test_a_card_that_is_divined_is_named_and_never_pointed_to(cards):
    text = f"{UNCLAIMED[: UNCLAIMED.index('Deal [packet] count=10')]}Divine a Card [{cards}]"
    game, face, _ = play(text, position=8)
    assert (game.ending, asked(game)) == (("found", face), ["think", "pile", "pile", "pile"])
