"""Tricks written by handling the cards, with no form opened and nothing typed but the names of sleights."""

import pytest
from playwright.sync_api import expect

from editor.notation import parse
from editor.simulator import Answers, perform
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.hands import Hands

PACKET = "start packet: AS 2H 3C 4D 5S\n"


@pytest.fixture(params=["mouse", "touch"])
def hands(request, open_page, library):
    page = open_page(**(PHONE if request.param == "touch" else DESKTOP))
    return lambda text=None: Hands(page, library, text)


def ending(hands, **answers):
    hands.settle()
    return perform(parse(hands.library.get(hands.id).text), Answers(answers)).completed().table


def test_a_four_ace_assembly_takes_at_most_24_gestures(hands):
    my = hands()
    my.tap(my.button("The four aces"))
    my.tap(my.button("The rest of the deck"))
    my.tap(my.name("packet"), times=2)
    my.tap(my.page.get_by_role("tab", name="Steps"))
    my.move(my.name("packet"), my.card("deck", 1))
    my.sleight("Braue Addition", my.card("deck", 1))
    my.choose(my.name("deck"), "Deal")
    for across, down in ((0.9, 0.8), (0.1, 0.1), (0.5, 0.1), (0.9, 0.1)):
        my.tap(my.felt(across, down))
    for pile in (1, 1, 1, 2, 3, 4):
        my.tap(my.card(f"pile {pile}", 1))
    for button in ("One round", "One round", "Done"):
        my.tap(my.button(button))
    my.tap(my.name("pile 1"), times=2)

    assert my.gestures <= 24
    assert my.stored()[2:] == [
        "Deal [deck] to=[pile 1, pile 2, pile 3, pile 4] count=4",
        "Deal [deck] to=[pile 1] count=3",
        "Deal [deck] to=[pile 2, pile 3, pile 4] count=9",
        "Turn over [pile 1]",
    ]
    assert sorted(ending(my).listing()["pile 1"]) == ["AC^", "AD^", "AH^", "AS^"]


def test_a_sandwich_takes_at_most_12_gestures(hands):
    my = hands()
    for jack in ("JC", "JS"):
        my.tap(my.page.locator(f'#picker [data-front="{jack}"]'))
    my.tap(my.button("The rest of the deck"))
    my.tap(my.name("packet"), times=2)
    my.tap(my.page.get_by_role("tab", name="Steps"))
    my.move(my.card("deck", 1), my.edge("spectator"))
    my.move(my.marked("selection"), lambda: my.along(my.card("deck", 1), 0.5, 0.86))
    my.sleight("Control to the Top", my.card("deck", 1))
    my.move(my.card("deck", 1), my.edge("palm"))
    my.move(my.marked("selection"), lambda: my.along(my.card("packet", 1), 0.92, 0.5))

    assert my.gestures <= 12
    for chosen in ("1", "50"):
        table = ending(my, selection=chosen)
        assert not table.held_in("palm")
        upper, caught, lower = table.held_in("packet")
        assert (str(upper), {caught.id}, str(lower)) == ("JS^", table.marks["selection"], "JC^")


def test_the_21_card_trick_is_built_and_proved(hands):
    my = hands()
    my.tap(my.page.locator("#setup-any").get_by_role("button", name="Add"))
    my.tap(my.page.get_by_role("tab", name="Steps"))
    my.choose(my.name("packet"), "Have a card thought of")
    my.choose(my.name("packet"), "Deal")
    for button in ("New pile", "New pile", "New pile", "All the rest"):
        my.tap(my.button(button))
    my.choose(my.name("pile 1"), "Gather the piles")
    if my.by_touch:
        my.tap(my.line(2).locator(".line-grip"))
    else:
        my.line(2).click(modifiers=["Shift"])
    my.tap(my.button("Put in a Repeat"))
    my.tap(my.button("Expect the table as it is now"))

    assert my.stored()[1::3] == ["repeat 3:", "expect position[selection] is 11"]
    if my.by_touch:
        my.tap(my.button("More"))
    my.tap(my.button("Prove"))
    verdict = my.page.locator("#prove .notice")
    expect(verdict).to_have_text("Proved. The claim holds in all 21 performances.", timeout=30_000)


def test_each_gesture_is_one_undo_and_has_other_readings(hands):
    my = hands("start deck: any 52\n")
    my.move(my.card("deck", 1), my.felt(0.9, 0.5), cutting=True)
    exact, free = (f"Cut Off a Packet [deck] at={at} to=[pile 1]" for at in (26, "about half"))
    assert my.stored() == [free]
    my.tap(my.button("Other readings"))
    my.tap(my.page.get_by_role("menuitem", name="26"))
    assert my.stored() == [exact]
    my.move(my.name("deck"), my.card("pile 1", 1))
    assert my.stored() == ["Cut [deck] at=26"]
    for steps in ([exact], [free], []):
        my.tap(my.button("Undo"))
        assert my.stored() == steps
    my.tap(my.button("Redo"))
    my.sleight("Double Lift", my.card("deck", 1))
    my.tap(my.button("Undo"))
    assert my.stored() == [free]
    my.tap(my.button("Redo"))
    my.tap(my.name("pile 1"), times=2)
    assert my.stored() == [free, "Double Lift", "Turn over [pile 1]"]


def test_a_run_is_picked_by_its_ends_and_a_slid_pile_writes_no_step(hands):
    my = hands(f"{PACKET}Turn over\nCut at=1\n")
    my.tap(my.line(1))
    my.tap(my.card("packet", 2))
    my.tap(my.card("packet", 4))
    my.move(my.card("packet", 3), my.edge("hand"))
    my.move(my.name("packet"), my.felt(0.1, 0.3))
    assert my.stored() == ["Turn over", "Move [cards 2..4 of packet] to=[hand]", "Cut at=1"]
    expect(my.line(2)).to_have_attribute("aria-current", "step")
    assert "layout: packet at " in my.library.get(my.id).text


def test_the_keyboard_does_all_that_a_hand_can(open_page, library):
    my = Hands(open_page(), library, PACKET)

    def press(target, *keys):
        target.focus()
        for key in keys:
            my.page.keyboard.press(key)
        my.settle()

    press(my.card("packet", 1), "t")
    press(my.name("packet"), "d", "n", "n", "Escape")
    press(my.card("pile 1", 1), "m")
    press(my.card("packet", 1), "Shift+Enter")
    press(my.card("pile 2", 1), ".")
    my.page.get_by_role("menuitemcheckbox", name="Secretly").press("Enter")
    press(my.page.get_by_role("menuitem", name="Turn over"), "Enter")
    assert my.stored()[-1] == "secretly Turn over [pile 2]"
    assert ending(my).listing() == {"packet": ["3C", "4D", "5S", "AS^"], "pile 1": [], "pile 2": ["2H^"]}
    press(my.card("pile 2", 1), "m")
    press(my.name("packet"), "i")
    assert my.stored()[-1] == "Move [pile 2] to=[middle of packet]"


def test_a_poker_deal_is_stacked_and_begun_on_a_phone(open_page, library):
    my = Hands(open_page(**PHONE, reduced_motion="reduce"), library, "start deck: rest\nstart aces: AS AH\n")
    my.move(my.name("aces"), lambda: my.along(my.card("deck", 1), 0.5, 1.05))
    my.choose(my.name("deck"), "Deal")
    expect(my.button("Done")).to_be_in_viewport(ratio=1)
    my.tap(my.felt(0.5, 0.2))
    my.sleight("Bottom Deal", my.felt(0.9, 0.8))
    assert ending(my).listing()["pile 2"] == ["AH"]


def test_cards_are_dragged_from_the_picker_onto_the_mat(page, library):
    my = Hands(page, library)
    for face, target in (("KH", lambda: my.felt(0.3, 0.5)), ("QS", my.card("packet", 1))):
        my.lift(page.locator(f'#picker [data-front="{face}"]'), target, ready=".sortable-fallback")
        my.let_go()
        my.settle()
    my.move(my.card("packet", 1), my.edge("pocket"))
    assert my.stored("start") == ["start packet: KH", "start pocket: QS"]


def test_a_straight_drag_lands_in_an_empty_block_and_brings_the_selected_steps(page, library):
    my = Hands(page, library, f"{PACKET}Cut at=1\nCut at=2\nrepeat 2:\nrepeat 3:\n")
    for source in (my.offered("Turn over"), my.line(1)):
        my.line(1).click()
        my.line(2).click(modifiers=["Shift"])
        aim = my.along(page.locator("#lines .lines:empty").first, 0.5, 0.5)
        my.lift(source, my.along(my.line(2), 0.5, 0.5), ready=".sortable-fallback")
        page.mouse.move(*aim, steps=8)
        my.let_go()
        my.settle()
    assert my.stored() == [
        "repeat 2:",
        "    Turn over [top of packet]",
        "repeat 3:",
        "    Cut at=1",
        "    Cut at=2",
    ]
