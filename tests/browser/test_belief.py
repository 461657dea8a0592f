"""The timeline, the surprises and the audience's table, in the builder."""

from playwright.sync_api import expect

from editor.library import shelf

AMBITIOUS = """start deck: Mnemonica
Double Turnover
Double Turnover
Move [top of deck] to=[card 26 of deck]
Turn over [top of deck]
Turn over [top of deck]
Move [top of deck] to=[card 20 of deck]
Classic Pass at=19
Turn over [top of deck]
Bottom Palm
"""


def opened(page, library, text):
    page.goto(f"/methods/{library.create(text).id}")
    page.wait_for_selector("body[data-ready]")
    return page.locator(".belief-said")


def test_a_surprise_leads_back_to_its_causes_and_stays_from_the_audience(page, library):
    said = opened(page, library, AMBITIOUS)
    expect(page.locator(".belief-timeline")).to_have_accessible_name(
        "Steps with secret work: 1, 2, 7, 9. Surprises: 4, 8."
    )
    page.get_by_role("button", name="Last step").click()
    expect(said).to_contain_text("No surprise rests on this sleight.")
    expect(said).to_contain_text("It does not end clean: one card hidden in the palm.")
    page.get_by_role("button", name="Next surprise").click()
    expect(said).to_contain_text("They think that the Two of Hearts is in the middle. It is on top.")
    said.get_by_role("button", name="2. Double Turnover").click()
    expect(said).to_contain_text("You are two moves ahead.")

    page.get_by_role("button", name="Belief").click()
    theirs = page.get_by_role("group", name="What they believe")
    expect(theirs.get_by_role("img", name="Two of Hearts")).to_have_count(1)
    page.get_by_role("button", name="Audience").click()
    expect(page.locator(".belief, .belief-table")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(theirs).to_be_visible()

    page.click("#tab-details")
    page.get_by_role("button", name="ambitious card").click()
    expect(page.get_by_label("Plot")).to_have_value("ambitious card")


def test_on_a_phone_a_tap_shows_the_whole_of_a_long_surprise(phone, library):
    said = opened(phone, library, shelf.shelf()["triumph"].text)
    phone.get_by_role("button", name="Next surprise").tap()
    cause = said.get_by_role("button", name="Double Undercut")
    expect(cause).not_to_be_in_viewport()
    said.tap()
    expect(cause).to_be_in_viewport()
    cause.tap()
    expect(phone.locator(".builder-table .stepper-label")).to_have_text("Double Undercut")
