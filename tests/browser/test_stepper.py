"""The table and stepper on a page of their own."""

import json

import pytest
from flask import render_template_string
from playwright.sync_api import expect

from editor.library.shelf import shelf
from editor.notation import parse
from editor.presenting.frames import performance_json
from editor.simulator import perform
from tests.browser.building import Builder
from tests.browser.conftest import MOVING, PHONE

PAGE = """{% extends "base.html" %}{% from "stepper.html" import stepper %}
{% block main %}<h1>Table</h1><input aria-label="Notes">{{ stepper() }}{% endblock %}"""
START = """async ([performance, height]) => {
    const { createStepper } = await import("/static/js/table/stepper.js");
    const element = document.querySelector(".stepper");
    element.style.height = `${height}px`;
    window.calls = [];
    window.stepper = createStepper(element, {
        onAnswer: (key, value) => calls.push([key, value]),
        onPickCard: ({ place, index, id }) => calls.push([place, index, id]),
        onPickPlace: ({ place }) => calls.push([place]),
    });
    stepper.load(performance);
}"""
GLIDES = """(index) => {
    stepper.go(index);
    return document.querySelector(".mat-cards").getAnimations({ subtree: true }).length;
}"""
TRICK = """start packet: AS AH^ AC AD
define Unknown move:
    about: Nobody knows.
Cut at=2
Top Palm
Unknown move
"""


def told(text):
    return json.loads(json.dumps(performance_json(perform(parse(text)).completed())))


@pytest.fixture
def start(guarded_app):
    guarded_app.add_url_rule("/bare-table", "bare_table", lambda: render_template_string(PAGE))

    def start(page, performance=None, height=600):
        page.goto("/bare-table")
        page.evaluate(START, [performance or told(TRICK), height])
        return page

    return start


def sides(page):
    return page.locator(".table-card").evaluate_all("cards => cards.map((card) => card.dataset.side)")


def test_the_arrow_keys_step_unless_a_field_has_them(start, page):
    start(page)
    assert sides(page) == ["back", "AH", "back", "back"]
    page.keyboard.press("ArrowRight")
    assert sides(page) == ["back", "back", "back", "AH"]
    expect(page.locator("#announcer")).to_have_text("Step 1 of 3: Cut. Seen: back.")
    page.keyboard.press("End")
    expect(page.get_by_text("Unverified: the cards")).to_be_visible()
    page.get_by_label("Notes").press("Home")
    expect(page.locator(".stepper-count")).to_have_text("3 / 3")


def test_play_runs_to_the_last_step_and_stops(start, page):
    start(page).evaluate("stepper.go(1)")
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".stepper-count")).to_have_text("3 / 3")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_the_performer_sees_faces_marks_palms_and_what_a_count_hid(start, page):
    trick = told("start packet: AS AH AC AD 2S\nTop Palm\nElmsley Count\nPinky Break at=1")
    trick["frames"][0]["marks"] = {"<b>chosen</b>": [2]}
    start(page, trick)
    expect(page.locator(".mat-tag")).to_have_text("<b>chosen</b>")
    page.evaluate("stepper.go(2)")
    expect(page.get_by_label("palm, hidden from the audience, 1 card")).to_be_visible()
    expect(page.locator(".stepper-unseen")).to_contain_text("Ace of Diamonds")
    page.evaluate("stepper.go(3)")
    expect(page.get_by_label("packet, 1 of 4: Ace of Hearts, face down, break held below")).to_be_visible()


SECRETS = """title: Pass and palm
start deck: Mnemonica
Think of a card as=selection  # Misdirect here.
Classic Pass at=5
Top Palm
Cut at=7
"""


def test_the_audience_view_is_the_whole_screen_and_has_no_step_for_a_secret(page, library):
    Builder(page, library, SECRETS)
    page.get_by_role("button", name="Audience").click()
    speech = page.context.new_cdp_session(page)
    for count, caption in enumerate(("Start", "A card is chosen", "A cut")):
        expect(page.locator(".curtain .stepper-count")).to_have_text(f"{count} / 2")
        expect(page.locator(".curtain .stepper-label")).to_have_text(caption)
        nodes = speech.send("Accessibility.getFullAXTree")["nodes"]
        heard = [
            node.get(part, {}).get("value") for node in nodes for part in ("name", "value", "description")
        ]
        everything = f"{heard} {page.title()} {page.inner_text('body')}".lower()
        words = ("pass", "palm", "selection", "misdirect", "mnemonica", "secret", "hearts", "clubs", "spades")
        assert [word for word in words if word in everything] == []
        assert set(sides(page)) == {"back"}
        page.keyboard.press("Delete")
        page.keyboard.press("ArrowRight")
    assert page.locator(".curtain").bounding_box() == {"x": 0, "y": 0, "width": 1440, "height": 900}
    page.keyboard.press("Escape")
    expect(page.locator(".builder-table .stepper-count")).to_have_text("4 / 4")
    expect(page).to_have_title("Pass and palm · Sleightline")
    expect(page.locator("#lines > .line")).to_have_count(4)


def test_the_audience_view_comes_back_to_the_step_that_it_left(start, open_page):
    page = open_page(**MOVING)
    start(page).evaluate("stepper.go(2)")
    page.get_by_role("button", name="Audience").click()
    expect(page.locator(".stepper-count")).to_have_text("1 / 1")
    page.get_by_role("button", name="Performer").click()
    assert page.evaluate(GLIDES, 2) == 0 < page.evaluate(GLIDES, 0)


def test_nothing_glides_when_motion_is_reduced(start, open_page):
    assert start(open_page(reduced_motion="reduce")).evaluate(GLIDES, 1) == 0


def test_cards_and_piles_are_picked_by_keyboard_without_stepping(start, page):
    start(page).get_by_role("button", name="packet", exact=True).press("Enter")
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("[calls, stepper.index]") == [[["packet"], ["packet", 2, 2]], 0]


def test_a_choice_is_answered_only_within_its_range_and_keeps_the_focus(start, page):
    trick = told("start packet: any 4\nchoose n from 10..19\nRiffle Shuffle")
    number = start(page, trick).get_by_role("spinbutton", name="n")
    for typed in ("25", "12"):
        number.fill(typed)
        number.press("Enter")
    page.evaluate("(performance) => stepper.load(performance)", trick)
    expect(number).to_be_focused()
    page.get_by_role("button", name="shuffle again").click()
    answer, (key, seed) = page.evaluate("calls")
    assert (answer, key) == (["n", "12"], "riffle")
    assert seed.removeprefix("seed:").isdigit()


@pytest.mark.parametrize(("piles", "size"), [(1, 4), (1, 52), (3, 7), (10, 5)])
def test_every_index_is_in_sight_on_a_phone(start, phone, piles, size):
    hands = "".join(f"start hand {n + 1}: any {size}\n" for n in range(piles))
    start(phone, told(hands), height=390)
    if size == 52:
        phone.get_by_role("button", name="Spread hand 1").tap()
        phone.wait_for_function("() => !document.getAnimations().length")
    in_sight = phone.locator(".table-card").evaluate_all(
        """(cards) => cards.filter((card) => {
            const { right, top, width } = card.getBoundingClientRect();
            return card.contains(document.elementFromPoint(right - width * 0.18, top + width * 0.45));
        }).length"""
    )
    assert in_sight == piles * size


def card(page, place, position):
    return page.locator(f'.table-card[data-place="{place}"][data-index="{position - 1}"]')


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_card_that_triumph_ends_on_is_large_and_wholly_in_sight_on_a_phone(start, open_page):
    phone = start(open_page(**PHONE), told(shelf()["triumph"].text), height=330)
    phone.evaluate("stepper.go(99)")
    expect(phone.locator(".table-card:not(.covered)")).to_have_count(2)
    face = phone.locator('.table-card:not([data-side="back"])')
    box, over = face.bounding_box(), face.locator("xpath=preceding-sibling::*[1]").bounding_box()
    assert box["width"] > 90 and over["x"] + over["width"] <= box["x"] + 1
    phone.locator(".stepper").evaluate("(stepper) => stepper.removeAttribute('style')")
    phone.get_by_role("button", name="Fill the screen").tap()
    assert phone.locator(".stepper").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    phone.keyboard.press("ArrowLeft")
    expect(phone.locator(".stepper-count")).to_have_text("6 / 7")


def test_piles_stay_at_their_spots_and_the_table_says_what_lies_under_a_point(start, open_page):
    trick = "layout: deck at 20 70, a at 80 30, b at 50 30\nstart deck: any 52\n"
    trick += "Deal count=1 to=[a]\nDeal count=1 to=[b]\nMove [a] to=[deck]"
    page = start(open_page(), told(trick), height=700)

    def under(x, y):
        return page.evaluate("([x, y]) => stepper.table.at(x, y)", [x, y])

    page.evaluate("stepper.go(1)")
    spot = middle(card(page, "a", 1))
    page.evaluate("stepper.go(2)")
    assert middle(card(page, "a", 1)) == spot
    hit = under(*spot)
    assert (hit["place"], hit["index"], hit["gap"], hit["spot"][0]) == ("a", 0, 0, 80)
    page.evaluate("stepper.go(3)")
    expect(page.locator(".place")).to_have_count(2)
    assert under(*spot).keys() == {"spot"}
    page.evaluate("stepper.table.offer(true)")
    assert under(*spot)["place"] == "a"
    assert under(*middle(page.locator('.mat-edge[data-edge="palm"]')))["edge"] == "palm"


def test_the_theme_follows_the_system_until_it_is_chosen(start, open_page):
    page = start(open_page(color_scheme="dark"))
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
