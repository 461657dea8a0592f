from playwright.sync_api import expect

from editor.library.shelf import shelf
from editor.table.cards import side_name
from tests.browser.building import Builder


def row_of(page, side):
    expect(page.locator("#prompt")).to_have_text("Which row is your card in?")
    return page.locator(f'#play-table .table-card[data-side="{side}"]').get_attribute("data-place")


def begin(page):
    page.goto("/?q=21-card")
    page.get_by_role("link", name="Play The 21-Card Trick").click()
    expect(page.locator("#play-table .table-card")).to_have_count(21)
    side = page.locator("#play-table .table-card").nth(16).get_attribute("data-side")
    page.get_by_role("button", name="I have one in mind").click()
    return side


def test_a_spectator_is_shown_the_card_they_thought_of_and_then_how(open_page):
    page, sent = open_page(), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json))
    side = begin(page)
    for _ in range(3):
        page.locator("#replies").get_by_role("button", name=row_of(page, side)).click()
    expect(page.locator("#prompt")).to_have_text(f"You thought of the {side_name(side)}.", timeout=15_000)
    expect(page.get_by_label(f"packet, top card: {side_name(side)}")).to_be_visible()
    assert sent[-1].keys() == {"seed", "replies", "revision"} and {*sent[-1]["replies"]} <= {0, 1, 2}

    page.get_by_role("button", name="How did it work?").click()
    lit = page.locator("#explanation .table-card.highlighted")
    expect(lit).to_have_count(21)
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(lit).to_have_count(7)
    page.keyboard.press("End")
    expect(lit).to_have_attribute("data-side", side)
    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("button", name="I have one in mind")).to_be_visible()


def test_answers_that_fit_no_card_can_be_taken_back(open_page, library):
    # Two cards are left in the first two rows, so the third can hold neither.
    text = shelf()["twenty-one"].text.replace("any 21", "any 6").replace("repeat 3", "repeat 2")
    page = open_page(has_touch=True)
    page.goto(f"/methods/{library.create(text.partition('expect')[0]).id}/play")
    page.get_by_role("button", name="I have one in mind").tap()
    page.locator("#replies").get_by_role("button", name="Row 1").tap()
    page.locator("#replies").get_by_role("button", name="Row 2").tap()
    expect(page.locator("#prompt")).to_contain_text("No card fits")
    page.get_by_role("button", name="Change my last answer").tap()
    expect(page.locator("#prompt")).to_have_text("Which row is your card in?")
    page.locator('#play-table .table-card[data-place="Row 3"]').first.tap()
    expect(page.locator("#prompt")).to_have_text("And that is the trick.")


def test_a_card_is_taken_put_back_and_found(open_page, library):
    text = "start deck: Mnemonica\nTake a Card\nReturn the Card\nControl to the Top\nTurn over [top of deck]"
    page = open_page()
    page.goto(f"/methods/{library.create(text).id}/play")
    page.get_by_label("The cards, card 3 in view").press("Enter")
    expect(page.get_by_label("Your card, top card: Seven of Diamonds")).to_be_visible()
    page.get_by_role("button", name="I will remember it").click()
    page.get_by_role("button", name="Any will do").click()
    expect(page.locator("#prompt")).to_have_text("Your card is the Seven of Diamonds.")


def test_a_step_that_could_not_be_known_is_warned_of_in_the_list_the_proof_and_the_print(page, library):
    text = "start deck: any 9\nThink of a card\nClassic Pass\nexpect [top of deck] is [selection]\n"
    Builder(page, library, text)
    reason = "Only the spectator knows which card they chose at step 1."
    expect(page.locator('#lines [data-state="warned"] .line-flag')).to_contain_text(reason)
    page.get_by_role("button", name="Prove").click()
    expect(page.locator("#prove .notice.warning")).to_contain_text("Proved on paper, but")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#lines .line-head:focus")).to_contain_text(reason)
    page.goto(page.url.partition("?")[0].partition("#")[0].rstrip("/") + "/print")
    expect(page.locator(".printed-words .notice.warning")).to_contain_text(reason)


def test_a_long_method_has_its_warnings_once_an_edit_is_answered(page, library):
    text = "start deck: any 9\nrepeat 32:\n    Turn over\nThink of a card\nClassic Pass\n"
    claim = "expect [top of deck] is [selection]\n"
    builder, warned = Builder(page, library, text + claim), page.locator('#lines [data-state="warned"]')
    builder.line(4).click()
    page.keyboard.press("Delete")
    assert "Classic Pass" not in builder.stored()
    expect(warned).to_have_count(0)
    page.keyboard.press("Control+z")
    builder.settle()
    expect(warned).to_contain_text("Only the spectator knows which card they chose")
    builder.line(3).click()
    page.keyboard.press("Delete")
    expect(warned).to_have_count(0)


def test_a_refuted_proof_leads_to_the_failing_step(page, library):
    Builder(page, library, shelf()["ten-twenty-force"].text.replace("10..19", "10..20"))
    page.get_by_role("button", name="Prove").click()
    expect(page.locator("#prove .notice")).to_have_text(
        "Refuted. It fails when n is 20: 1 of 11 performances."
    )
    expect(page.locator("#prove figcaption")).to_have_text(
        "The force can end in the tabled pile at position 1 or 10."
    )
    expect(page.locator(".proof-failure")).to_contain_text(
        "Expected that the top card of the tabled pile is the force, but"
    )
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#lines .line-head:focus")).to_contain_text("Not so")
    expect(page.locator('.builder-table .table-card[data-place="table"]')).to_have_count(18)


def test_a_trick_that_usually_works_gets_its_odds_and_an_order_that_fails(page, library):
    claims = "expect value[top 4 of deck] > 4\nexpect count[deck] is 52"
    Builder(page, library, f"start deck: any 52\n{claims}\nTurn over [deck]")
    page.get_by_role("button", name="Prove").click()
    expect(page.locator(".proof-odds p")).to_have_text(
        "Works 99.99963% of the time, and fails 1 time in 270,725."
    )
    expect(page.locator(".proof-odds li b")).to_have_text(["99.99963%", "100%"])
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#lines .line-head:focus")).to_contain_text("Not so")


def test_a_long_proof_can_be_cancelled(page, library):
    Builder(
        page, library, "start deck: Mnemonica\nrepeat 9:\n  Cut\n  Out-Faro\nexpect [deck] is not Aronson"
    )
    page.get_by_role("button", name="Prove").click()
    expect(page.locator("#prove [role=status]")).to_contain_text("Trying", timeout=15_000)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#prove .working-result")).to_have_text("Cancelled.")


def test_the_check_button_reports_the_reasoners_verdict(page, library):
    Builder(page, library, shelf()["overture"].text)
    page.get_by_label("More", exact=True).click()
    page.get_by_role("button", name="Check the ontology").click()
    expect(page.locator("#check .notice")).to_contain_text("Consistent and coherent", timeout=60_000)
