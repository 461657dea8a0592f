from playwright.sync_api import expect

from tests.browser.building import Builder


def use(page, tool):
    page.get_by_label("More", exact=True).click()
    page.get_by_role("button", name=tool).click()


def test_a_route_that_is_found_becomes_a_method(page):
    page.goto("/find?from=Mnemonica")
    page.get_by_label("Cuts").uncheck()
    page.get_by_label("To", exact=True).fill("4C 17th")
    page.keyboard.press("Enter")
    expect(page.locator(".find-steps li")).to_contain_text(["In-Faro", *["Out-Faro"] * 4], timeout=15_000)
    page.get_by_role("button", name="Make it a method").click()
    page.wait_for_selector("body[data-ready]")
    page.keyboard.press("End")
    expect(page.locator('.builder-table .table-card[data-index="16"]')).to_have_attribute(
        "aria-label", "deck, 17 of 52: Four of Clubs, face down"
    )


def test_a_wrong_stack_is_named_and_the_form_keeps_what_was_typed(page, faults):
    faults.allow("422")
    page.goto("/find?from=Mnemonika&to=Aronson")
    page.get_by_role("button", name="Find").click()
    expect(page.locator("#route .notice")).to_contain_text("Did you mean “Mnemonica”?")
    expect(page.get_by_label("To", exact=True)).to_have_value("Aronson")


def test_working_backwards_sets_the_start(page, library):
    builder = Builder(page, library, "start packet: any 4\n\nElmsley Count\n")
    page.context.route("**/drafts/revision?*", lambda route: None)
    use(page, "Work backwards")
    page.keyboard.type("AS 2S 3S 4S")
    expect(page.get_by_label("How packet should end")).to_have_value("AS 2S 3S 4S")
    page.context.unroute_all()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Use this set-up").click()
    expect(page.locator("#toast")).to_contain_text("set-up is changed")
    assert builder.stored("start") == ["start packet: AS 3S 4S 2S"]


def test_stack_numbers_pick_out_the_cards_that_are_out_of_place(page, library):
    Builder(page, library, "stack: AS 2S 3S 4S\nstart deck: 2S AS 3S 4S\n\nMove [AS] to=[top of deck]\n")
    use(page, "Stack numbers")
    expect(page.locator(".builder-table .table-card-label")).to_have_text(["2", "1", "3", "4"])
    expect(page.locator(".builder-table .highlighted")).to_have_text(["2", "1"])
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator(".builder-table .highlighted")).to_have_count(0)


def test_a_routine_is_put_together_and_stepped(page):
    page.goto("/routines")
    page.get_by_label("title").fill("Aces")
    page.keyboard.press("Enter")
    for title in ("Overture", "Twisting the Aces"):
        page.get_by_label("Find a trick").fill(title)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        page.get_by_role("button", name=f"Add {title}").click()
        expect(page.locator(".routine-tricks")).to_contain_text(title)
    expect(page.locator(".routine-link")).to_contain_text("Needs a reset.")
    expect(page.locator(".stepper-count")).to_have_text("0 / 20")
    page.get_by_role("button", name="Show Twisting the Aces on the table").click()
    expect(page.locator(".stepper-count")).to_have_text("9 / 20")
