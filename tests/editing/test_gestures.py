"""What each gesture is written as. The cards are worked by hand."""

import pytest

from editor.editing.gestures.doing import offers
from editor.editing.gestures.gesture import Gesture, Target
from editor.editing.gestures.setting_up import laid_out
from editor.editing.gestures.writing import with_gesture
from editor.editing.point import Point
from editor.errors import Unperformable
from editor.notation import parse, tree, write
from editor.notation.edit import splice
from editor.notation.write import write_line
from editor.simulator import Answers, perform
from editor.simulator.prover import prove

DECK = "start deck: any 52"
PACKET = "start packet: AS 2H 3C 4D 5S"
FELT = Target(spot=(50, 50))


class Mat:
    def __init__(self, text, **answers):
        self.method, self.answers, self.others = parse(text), answers, []

    @property
    def table(self):
        return perform(self.method, Answers(self.answers)).completed().table

    @property
    def steps(self):
        return [write_line(line) for line in self.method.body]

    def gesture(self, do, place, positions, **more):
        pile = self.table.held_in(place)
        return Gesture(do, place, tuple(pile[at - 1].id for at in positions), **more)

    def do(self, do, place, *positions, **more):
        """Gives the last step."""
        end = (len(self.method.body),)
        waiting = splice(self.method, end, 0, tree.Note())
        met = with_gesture(waiting, end, self.gesture(do, place, positions, **more), self.answers)
        self.method, self.others = parse(write(met.method)), [other.text for other in met.others]
        self.answers |= met.answers
        return self.steps[-1] if self.steps else None

    def above(self, place, position):
        return Target(place, "above", self.table.held_in(place)[position - 1].id)

    def deal(self, source, *piles, **more):
        for pile in piles:
            self.do("deal", source, to=Target(pile), **more)

    def lay(self, do, place="", *positions, added="", **more):
        self.method = parse(write(laid_out(self.method, self.gesture(do, place, positions, **more), added)))
        return [line for line in write(self.method).splitlines() if line.startswith("start")]


@pytest.mark.parametrize(
    ("text", "positions", "to", "step"),
    [
        (PACKET, [1], Target("packet", "under"), "Move [top of packet] to=[bottom of packet]"),
        (PACKET, [5], Target("packet"), "Move [bottom of packet] to=[packet]"),
        (PACKET, [3], Target("hand"), "Move [3C] to=[hand]"),
        (PACKET, [2, 4], FELT, "Move [cards 2..4 of packet] to=[pile 1]"),
        (PACKET, [1, 2], Target("packet", "under"), "Cut [packet] at=2"),
        (PACKET, [1], Target("palm"), "secretly Move [top of packet] to=[palm]"),
        (PACKET, [], Target("pocket"), "secretly Move [packet] to=[pocket]"),
        (PACKET, [1], FELT, "Deal [packet] to=[pile 1] count=1"),
        (DECK, [1, 20], FELT, "Cut Off a Packet [deck] at=20 to=[pile 1]"),
        (DECK, [7], FELT, "Move [AD] to=[pile 1]"),
        ("start packet: any 21", [17], FELT, "Move [card 17 of packet] to=[pile 1]"),
        (DECK, [1], Target("deck", "into"), "Move [top of deck] to=[middle of deck]"),
        (DECK, [1], Target("spectator"), "Take a Card [deck]"),
        (f"{DECK}\nSpectator Peek", [1, 26], FELT, "Cut Off a Packet [deck] at=break to=[pile 1]"),
        (f"{DECK}\nSpectator Peek", [27, 52], FELT, "Move [cards below break] to=[pile 1]"),
        (f"{DECK}\nTurn over [card 9 of deck]", [9], FELT, "Move [face-up card of deck] to=[pile 1]"),
        (f"{DECK}\nMark [card 9 of deck] as=key", [10], FELT, "Move [card below key] to=[pile 1]"),
    ],
)
def test_a_drag_is_written_as_it_is_meant(text, positions, to, step):
    mat = Mat(text, selection="26")
    assert mat.do("move", mat.method.starts[0].place, *positions, to=to) == step


def test_a_card_goes_in_just_above_the_one_that_it_is_dropped_on():
    mat = Mat(PACKET)
    mat.do("move", "packet", 1, to=mat.above("packet", 4))
    mat.do("move", "packet", 5, to=mat.above("packet", 2))
    assert mat.table.listing() == {"packet": ["2H", "5S", "3C", "AS", "4D"]}


def test_a_card_dropped_between_two_goes_between_them():
    mat = Mat("start deck: rest\nstart jacks: JC^ JS^")
    assert mat.do("move", "deck", 1, to=mat.above("jacks", 2)) == "Move [top of deck] to=[between JC and JS]"


def test_a_card_that_is_in_a_pile_by_luck_is_not_called_by_its_name():
    mat = Mat("start deck: Mnemonica\nCut\nDeal to=[a] count=3")
    assert mat.do("turn", "a", 2) == "Turn over [card 2 of a]"


def test_a_pile_that_a_step_made_is_renamed_everywhere():
    mat = Mat(PACKET)
    mat.do("move", "packet", 1, to=FELT)
    mat.lay("rename", "pile 1", to=Target("leader"))
    assert mat.steps == ["Deal [packet] to=[leader] count=1"]
    assert mat.method.header("layout") == "leader at 50 50"
    with pytest.raises(Unperformable, match="already"):
        mat.lay("rename", "leader", to=Target("packet"))


def test_a_lost_selection_is_found_by_its_key_card():
    mat = Mat(
        f"{DECK}\nBottom-Card Glimpse\nTake a Card [top 40 of deck]\nMove [selection] to=[deck]\nCut at=20"
    )
    assert mat.do("turn", "deck", 33) == "Turn over [card below glimpsed]"


def test_a_double_is_the_top_two_cards_and_a_break_is_held_under_them():
    mat = Mat(f"{DECK}\nTurn over [top 2 of deck]")
    assert mat.do("turn", "deck", 1, 2) == "Turn over [top 2 of deck]"
    assert mat.do("break", "deck", 1, 2) == "Hold a Break [top 2 of deck]"
    assert mat.table.marks["break"] == {1}


def test_half_of_the_deck_pushed_into_the_other_is_a_shuffle():
    mat = Mat(f"{DECK}\nDeal to=[a] count=24")
    assert mat.do("move", "deck", to=Target("a", "into")) == "Riffle Shuffle [a] into=[deck]"


def test_a_card_put_back_where_it_lay_writes_nothing():
    mat = Mat(PACKET)
    assert mat.do("move", "packet", 2, to=mat.above("packet", 3)) is None


def test_a_pile_slid_across_the_felt_changes_only_the_layout():
    mat = Mat(f"{PACKET}\nstart other: KS")
    assert (
        mat.do("move", "packet", to=Target(spot=(20, 70)), lying={"packet": (1, 1), "other": (75, 50)})
        is None
    )
    assert mat.method.header("layout") == "packet at 20 70, other at 75 50"


def test_a_free_choice_is_the_selection_even_where_it_happens_to_be_on_top():
    mat = Mat(DECK)
    assert mat.do("select", "deck", 17) == "Think of a card [deck] as=selection"
    assert mat.table.marks["selection"] == {16}
    assert mat.do("turn", "deck", 17) == "Turn over [selection]"
    assert "Turn over [card 17 of deck]" in mat.others
    assert Mat(f"{DECK}\nThink of a card", selection="1").do("turn", "deck", 1) == "Turn over [selection]"


def test_a_selection_that_was_brought_to_the_top_is_the_top_card():
    mat = Mat(f"{DECK}\nSpectator Peek\nCut at=(break - 1)")
    assert mat.do("turn", "deck", 1) == "Turn over [top of deck]"
    assert mat.others[0] == "Turn over [selection]"
    assert mat.others[-1] == "secretly Turn over [top of deck]"


def test_a_cut_may_be_read_as_a_free_one_and_is_completed_in_the_same_step():
    mat = Mat(DECK)
    mat.do("move", "deck", 1, 18, to=FELT)
    assert mat.others[0] == "Cut Off a Packet [deck] at=about a third to=[pile 1]"
    mat.do("move", "deck", to=Target("pile 1"))
    assert mat.steps == ["Cut [deck] at=18"]


@pytest.mark.parametrize(
    ("taps", "steps"),
    [
        ("aaa", ["to=[a] count=3"]),
        ("abcab", ["to=[a, b, c] count=5"]),
        ("aabb", ["to=[a] count=2", "to=[b] count=2"]),
        ("abcaaabbb", ["to=[a, b, c] count=3", "to=[a] count=3", "to=[b] count=3"]),
    ],
)
def test_deals_that_go_round_in_turn_are_one_step(taps, steps):
    mat = Mat("start deck: Mnemonica")
    mat.deal("deck", *taps)
    assert mat.steps == [f"Deal [deck] {step}" for step in steps]
    dealt = {pile: [card for card, tap in enumerate(taps) if tap == pile][::-1] for pile in taps}
    assert {pile: [laid.id for laid in mat.table.held_in(pile)] for pile in taps} == dealt


def test_a_deal_goes_on_by_a_round_or_to_the_end_and_keeps_its_note():
    mat = Mat(f"{PACKET}\nDeal to=[a, b] count=2 # slowly")
    assert mat.do("deal", "packet", amount="round") == "Deal [packet] to=[a, b] count=4"
    assert mat.do("deal", "packet", amount="rest") == "Deal [packet] to=[a, b]"
    assert [line.note for line in mat.method.body] == ["slowly"]
    with pytest.raises(Unperformable, match="no cards left"):
        mat.deal("packet", "a")


@pytest.mark.parametrize("chosen", ["1", "11", "21"])
def test_piles_gathered_around_the_selection_hold_for_every_spectator(chosen):
    mat = Mat("start packet: any 21\nThink of a card", selection=chosen)
    mat.deal("packet", *"abc")
    mat.do("deal", "packet", amount="rest")
    theirs = mat.table.positions()[min(mat.table.marks["selection"])].place
    under, over = (pile for pile in "abc" if pile != theirs)
    mat.do("move", theirs, to=Target(under))
    mat.do("move", over, to=Target(under))
    think, *round_ = mat.steps
    assert len(round_) == 2
    text = "\n".join(["start packet: any 21", think, *round_ * 3, "expect position[selection] is 11"])
    assert prove(parse(text)).verdict == "proved"


def test_the_deck_keeps_its_name_when_it_is_dropped_on_a_pile():
    mat = Mat(f"{PACKET}\nstart other: KS")
    mat.do("move", "packet", to=Target("other"))
    assert mat.table.listing() == {"packet": ["AS", "2H", "3C", "4D", "5S", "KS"], "other": []}


def test_a_sleight_is_done_to_the_pile_that_it_is_dropped_on():
    mat = Mat("start deck: rest\nstart aces: AS AH AD AC")
    assert mat.do("action", "aces", 1, action="Elmsley Count") == "Elmsley Count [aces]"


def test_a_control_dropped_on_the_deck_controls_the_selection():
    mat = Mat(f"{DECK}\nThink of a card", selection="20")
    mat.do("action", "deck", 1, action="Control to the Top")
    assert mat.table.held_in("deck")[0].id == 19


def test_only_what_fits_is_offered():
    def offered(mat, place, *positions):
        point = Point.at(mat.method, (len(mat.method.body),), {})
        return {offer.label for offer in offers(point, mat.gesture("", place, positions))}

    mat = Mat(f"{DECK}\nDeal to=[a, b] count=2")
    assert offered(mat, "a", 1) == {"Turn over", "This is the selection", "Show", "Gather the piles"}
    assert {"Deal", "Cut", "Shuffle", "Have a card thought of"} < offered(mat, "deck")


def test_the_set_up_is_laid_out_by_the_same_gestures():
    mat = Mat("")
    mat.lay("move", added="AS", to=FELT)
    assert mat.lay("move", added="AH", to=Target("packet", "under")) == ["start packet: AS AH"]
    assert mat.lay("move", added="rest", to=Target(spot=(20, 20))) == [
        "start deck: rest",
        "start packet: AS AH",
    ]
    assert mat.lay("turn", "packet")[1] == "start packet: AH^ AS^"
    assert mat.lay("move", "packet", 1, to=Target("deck", "under"))[0] == "start deck: rest, AH^"
    assert mat.lay("move", "deck", 1, 3, to=Target("pocket"))[::2] == [
        "start deck: rest, AH^",
        "start pocket: any 3",
    ]
    assert mat.lay("remove", "packet") == ["start deck: rest, AH^", "start pocket: any 3"]
    assert mat.method.header("layout").startswith("packet at 50 50, deck at 20 20")


def test_a_card_pulled_from_a_mixed_deck_in_the_set_up_is_that_card():
    mat = Mat(DECK)
    face = mat.table.held_in("deck")[6].card.front
    assert mat.lay("move", "deck", 7, to=FELT) == ["start deck: any 51", f"start packet: {face}"]
