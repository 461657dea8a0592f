import pytest
from playwright.sync_api import expect

from editor.library import shelf
from editor.notation import parse
from editor.simulator.compare import distance
from tests.browser.conftest import PHONE
from tests.library.samples import OVERTURE

ACES = "start packet: AS^ AH^ AD^ AC^\n"


@pytest.fixture(autouse=True)
def empty_shelf(small_shelf):
    """So that nothing has been learnt from Overture itself."""
    (shelf.INSTANCES / "overture.method").unlink()
    small_shelf()


class Thumb:
    """Takes what is on screen if it is there, and otherwise types until it is. It never scrolls."""

    def __init__(self, page):
        self.page, self.count = page, 0
        self.capture = page.get_by_role("region", name="Capture")

    def tap(self, target):
        expect(target).to_be_in_viewport(ratio=0.9)
        target.tap()
        self.count += 1

    def take(self, action):
        button = self.capture.get_by_role("button", name=action, exact=True).first
        if not button.is_visible():
            self.tap(self.capture.get_by_role("searchbox"))
            for letter in action.lower():
                self.page.keyboard.type(letter)
                self.count += 1
                if button.is_visible():
                    break
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        self.tap(button)

    def saved(self):
        expect(self.page.locator("#saved")).to_have_attribute("data-state", "saved")


def opened(page, entry):
    page.goto(f"/methods/{entry.id}")
    page.wait_for_selector("body[data-ready]")
    thumb = Thumb(page)
    thumb.tap(page.get_by_role("button", name="Capture live"))
    thumb.capture.wait_for()
    return thumb


def test_overture_takes_at_most_forty_taps_and_keystrokes_from_the_home_page(library, phone):
    phone.goto("/")
    thumb = Thumb(phone)
    thumb.tap(phone.get_by_role("button", name="Capture"))
    thumb.capture.wait_for()
    thumb.tap(phone.get_by_role("button", name="Four aces"))
    expect(phone.locator(".table-card")).to_have_count(4)
    thumb.take("Spread in the hands")
    for card in "Ace of Spades", "Ace of Clubs":
        thumb.take("Turn over")
        thumb.saved()
        thumb.tap(phone.locator("#table-pane").get_by_role("button", name=card))
        thumb.saved()
    for step in parse(OVERTURE).steps[3:]:
        thumb.take(step.action)
    thumb.tap(phone.get_by_role("button", name="Done"))
    thumb.saved()
    print(f"{thumb.count} taps and keystrokes")
    assert thumb.count <= 40
    captured = parse(library.get(1).text)
    assert distance(captured, parse(OVERTURE)) == 0, library.get(1).text
    expect(phone.locator("#lines time")).to_have_count(8)


def test_steps_are_stamped_and_undone_and_the_clock_goes_on_from_the_last(library, open_page):
    phone = open_page(clock=True, **PHONE)
    entry = library.create(ACES + "Turn over @1:00\n")
    phone.clock.set_fixed_time(1_000)
    thumb = opened(phone, entry)
    expect(thumb.capture.get_by_role("button", name="Undo")).to_be_disabled()
    thumb.take("Elmsley Count")
    phone.clock.set_fixed_time(1_023)
    thumb.take("Jordan Count")
    thumb.take("Cut")
    thumb.tap(thumb.capture.get_by_role("button", name="Undo"))
    recent = thumb.capture.get_by_role("group", name="Recent").get_by_role("button")
    expect(recent).to_have_text(["Jordan Count", "Elmsley Count", "Turn over"])
    expect(phone.locator("#saved")).to_have_text("Saved")
    steps = parse(library.get(entry.id).text).steps
    assert [(step.action, step.time) for step in steps] == [
        ("Turn over", 60),
        ("Elmsley Count", 60),
        ("Jordan Count", 83),
    ]


def test_what_followed_an_action_in_the_library_comes_first(library, phone):
    library.create(ACES + "Jordan Count\nUnderground Elmsley Count\n")
    thumb = opened(phone, library.create(ACES))
    first = thumb.capture.get_by_role("group", name="Likely").get_by_role("button").first
    expect(first).to_have_text("Jordan Count")
    thumb.tap(first)
    expect(first).to_have_text("Underground Elmsley Count")


def test_taps_made_while_the_server_is_away_are_saved_when_it_returns(library, phone, faults):
    faults.allow("ERR_INTERNET_DISCONNECTED")
    entry = library.create(ACES)
    thumb = opened(phone, entry)
    phone.context.set_offline(True)
    for action in "Elmsley Count", "Jordan Count":
        thumb.take(action)
    phone.context.set_offline(False)
    thumb.saved()
    assert [step.action for step in parse(library.get(entry.id).text).steps] == [
        "Elmsley Count",
        "Jordan Count",
    ]
