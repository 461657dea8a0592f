"""What the list shows is what gets saved, whatever the network or another tab does."""

import os
import random
import re

import pytest
from playwright.sync_api import expect

from editor.library.history import texts_of
from editor.notation import parse
from tests.browser.building import Builder

PACKET = "title: Test\nstart packet: AS 2H 3C 4D\n"


@pytest.fixture(autouse=True)
def outages(faults):
    faults.allow("ERR_CONNECTION|ERR_EMPTY|ERR_FAILED|ERR_INTERNET|409")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def waiting(page):
    expect(page.locator("#saved")).to_have_text("Not saved yet")


def test_with_the_server_stopped_the_list_is_edited_and_undone_as_ever(page, library, server):
    builder = Builder(page, library, f"{PACKET}start b: KS\n\nShow\nCut at=1 # one\nCut at=2 # two\n")
    server.stop()
    builder.line(1).click()
    press(page, "Expect the table as it is now")
    builder.line(3).click()
    press(page, "Delete")
    press(page, "Delete")
    expect(page.locator(".line-note")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".line-note")).to_have_text(["two"])
    builder.offered("Cut").click()
    page.get_by_role("tab", name="Text").click()
    text = page.get_by_label("The method, in the notation")
    text.fill(f"{text.input_value()}repeat 2:\n  In-Faro\n")
    page.get_by_role("tab", name="Steps").click()
    expect(page.locator("#lines .lines .line-head")).to_have_text("In-Faro")
    waiting(page)
    server.start()
    assert builder.stored() == [
        "Show",
        "expect [packet] is AS 2H 3C 4D",
        "expect [b] is KS",
        "Cut",
        "Cut at=2   # two",
        "repeat 2:",
        "    In-Faro",
    ]


def test_with_the_server_stopped_all_that_is_typed_or_picked_is_kept(page, library, server):
    builder = Builder(page, library, f"{PACKET}\nDeal [packet]\nShow\n")
    builder.line(1).dblclick()
    page.get_by_label("Cards dealt in all").wait_for()
    server.stop()
    page.get_by_label("Cards dealt in all").fill("3")
    press(page, "Done")
    builder.line(2).dblclick()
    page.get_by_text("The other fields need the cards").wait_for()
    page.get_by_label("Note", exact=True).fill("slowly")
    page.get_by_role("tab", name="Set-up").click()
    for pasted in "KH, QH", "1H":
        page.get_by_label("Paste a list").fill(pasted)
        page.locator("#setup-paste button").click()
    for card in "Joker", "Nine of Clubs":
        page.locator("#picker").get_by_label(card).click()
    press(page, "Undo")
    page.get_by_label("The pile’s name").fill("hand")
    page.get_by_role("tab", name="Details").click()
    page.get_by_label("Creator").fill("Me")
    waiting(page)
    server.start()
    assert builder.stored() == ["Deal [hand] count=3", "Show   # slowly"]
    assert builder.stored("start") == ["start hand: AS 2H 3C 4D KH QH Joker"]
    assert parse(library.get(builder.id).text).header("by") == "Me"
    expect(page.get_by_label("Paste a list")).to_have_value("1H")


def test_a_form_opened_with_the_server_away_gets_its_fields_when_it_returns(page, library):
    builder = Builder(page, library, f"{PACKET}\nDeal\n")
    page.context.set_offline(True)
    builder.line(1).dblclick()
    page.get_by_label("Note", exact=True).fill("very ")
    page.context.set_offline(False)
    page.get_by_label("Cards dealt in all").wait_for()
    page.keyboard.type("slowly")
    assert builder.stored() == ["Deal   # very slowly"]


def test_a_bad_field_loses_nothing_beside_it(page, library):
    builder = Builder(page, library, f"{PACKET}\nDeal count=2\n")
    builder.line(1).dblclick()
    page.get_by_label("Cards dealt in all").fill("((")
    page.get_by_label("Note", exact=True).fill("slowly")
    press(page, "Done")
    expect(page.get_by_label("Cards dealt in all")).to_have_attribute("aria-invalid", "true")
    assert builder.stored() == ["Deal count=2   # slowly"]


def test_saved_is_not_shown_from_the_first_letter_typed(page, library):
    Builder(page, library, PACKET)
    page.get_by_role("tab", name="Details").click()
    state = page.get_by_label("Creator").evaluate(
        """(field) => {
            field.value = "M";
            field.dispatchEvent(new Event("input", { bubbles: true }));
            return document.getElementById("saved").dataset.state;
        }"""
    )
    assert state == "saving"


def test_waiting_work_is_shown_on_any_page_and_sent_from_it(page, library):
    builder = Builder(page, library, f"{PACKET}\nShow\n")
    page.context.route("**/drafts", lambda route: route.abort())
    builder.offered("Cut").click()
    waiting(page)
    page.goto("/actions")
    expect(page.locator(".waiting-drafts")).to_contain_text("Your edits to “Test” are waiting")
    page.context.unroute("**/drafts")
    expect(page.locator(".waiting-drafts")).to_contain_text("are saved")
    assert library.get(builder.id).text.endswith("Show\nCut\n")


def test_in_a_long_method_a_new_steps_table_does_not_wait_for_the_save(page, library):
    builder = Builder(page, library, f"{PACKET}\n" + "Cut at=1\n" * 33)
    saves = []
    page.context.route("**/drafts", lambda route: saves.append(route))
    builder.line(2).click()
    with page.expect_request("**/drafts"):
        builder.offered("Turn over").click()
    count = page.locator(".builder-table .stepper-count")
    expect(count).to_have_text("3 / 34")
    expect(builder.card("packet", 1)).to_have_attribute("data-side", "3C")
    expect(page.locator("#saved")).to_have_text("Saving…")
    saves[0].continue_()
    assert builder.stored()[2].startswith("Turn over")
    expect(count).to_have_text("3 / 34")
    press(page, "Step forward")
    expect(builder.card("packet", 4)).to_have_attribute("data-side", "3C")


def test_steps_added_while_a_table_is_awaited_keep_their_order(page, library):
    builder = Builder(page, library, f"{PACKET}\n" + "Cut at=1\n" * 33)
    tables = []
    page.context.route("**/drafts/table", lambda route: tables.append(route), times=1)
    builder.line(2).click()
    with page.expect_request("**/drafts/table"):
        page.evaluate("""for (const name of ["Turn over", "Show"])
            document.querySelector(`.palette-item[data-action="${name}"]`).click()""")
    expect(builder.line(3)).to_have_text("Turn over")
    expect(builder.line(4)).to_have_text("Show")
    tables[0].continue_()
    assert [line.split()[0] for line in builder.stored()[1:5]] == ["Cut", "Turn", "Show", "Cut"]


def test_an_older_tab_catches_up_before_it_hands_the_method_on(page, library):
    builder = Builder(page, library, f"{PACKET}\nShow\n")
    library.save(builder.id, f"{PACKET}\nShow # from the phone\n", 1)
    press(page, "Export")
    with page.expect_download():
        page.locator("#export-form").evaluate("(form) => form.requestSubmit()")
    assert page.locator(".line-note").all_inner_texts() == ["from the phone"]


def test_captured_taps_outlast_an_undo_and_a_set_up(phone, library):
    builder = Builder(phone, library, "Show\n")
    phone.get_by_role("button", name="Capture live").tap()
    capture = phone.get_by_role("region", name="Capture")
    capture.wait_for()
    phone.context.set_offline(True)

    def take(*actions):
        for action in actions:
            capture.get_by_role("searchbox").fill(action)
            capture.get_by_role("button", name=action, exact=True).first.tap()

    take("Out-Faro", "Shuffle")
    capture.get_by_role("button", name="Undo").tap()
    take("In-Faro")
    capture.get_by_role("button", name="A deck").tap()
    take("Cut", "Deal")
    waiting(phone)
    phone.context.set_offline(False)
    assert builder.stored("start") == ["start deck: any 52"]
    steps = parse(library.get(builder.id).text).steps
    assert [step.action for step in steps] == ["Show", "Out-Faro", "In-Faro", "Cut", "Deal"]


class Tab:
    """A builder, and beside it the list that it should show, as (action, note) for each step."""

    def __init__(self, page, steps):
        self.page = page
        self.begin(steps)

    def begin(self, steps):
        self.page.wait_for_selector("body[data-ready]")
        self.steps, self.past, self.future = steps, [], []

    def become(self, steps):
        self.past.append(self.steps)
        self.steps, self.future = steps, []

    def pick(self, at):
        self.page.locator("#lines .line-head").nth(at).dispatch_event("click")

    def do(self, deed):
        self.page.locator(f"#line-actions [data-do={deed}], button#{deed}").dispatch_event("click")

    def add(self, at, action, note):
        self.pick(at)
        self.page.locator(f'.palette-item[data-action="{action}"]').first.dispatch_event("click")
        self.become([*self.steps[: at + 1], (action, ""), *self.steps[at + 1 :]])
        self.note(at + 1, note)

    def note(self, at, note):
        self.pick(at)
        self.do("edit")
        self.page.get_by_label("Note", exact=True).fill(note)
        self.page.keyboard.press("Escape")
        self.become([*self.steps[:at], (self.steps[at][0], note), *self.steps[at + 1 :]])

    def type(self, note):
        self.page.locator("#tab-text").dispatch_event("click")
        self.page.locator("#text").fill(f"{self.page.locator('#text').input_value()}Show # {note}\n")
        self.page.locator("#tab-steps").dispatch_event("click")
        self.become([*self.steps, ("Show", note)])

    def delete(self, at):
        self.pick(at)
        self.do("delete")
        self.become([*self.steps[:at], *self.steps[at + 1 :]])

    def move_up(self, at):
        self.pick(at)
        self.do("up")
        self.become([*self.steps[: at - 1], self.steps[at], self.steps[at - 1], *self.steps[at + 1 :]])

    def travel(self, deed, source, target):
        self.do(deed)
        target.append(self.steps)
        self.steps = source.pop()

    def shows_its_steps(self):
        expect(self.page.locator("#lines > li")).to_have_count(len(self.steps))
        expect(self.page.locator("#lines .line-note")).to_have_text([note for _, note in self.steps if note])


@pytest.mark.parametrize("seed", range(1 + int(os.environ.get("SLEIGHTLINE_GENERATED", 0)) // 200))
def test_random_edits_outages_reloads_and_a_second_tab_lose_nothing(page, library, seed):
    chance, network = random.Random(seed), "up"
    entry = library.create(f"{PACKET}\nShow # a\nShow # b\n")

    def carry(route):
        """When it is "deaf", requests arrive and their answers are lost."""
        if network == "up":
            return route.continue_()
        if network == "deaf":
            route.fetch()
        return route.abort()

    def steps_in(text):
        return [(step.action, step.note) for step in parse(text).steps]

    def agree():
        other.steps = tab.steps
        for each in tab, other:
            expect(each.page.locator("#saved")).to_have_text("Saved")
            each.shows_its_steps()
        assert steps_in(library.get(entry.id).text) == tab.steps

    def reconnect():
        nonlocal network
        network = "up"
        for each in tab, other:
            each.page.evaluate("dispatchEvent(new Event('online'))")

    def edit(note):
        at, roll = chance.randrange(len(tab.steps)), chance.randrange(8)
        if roll == 0 and len(tab.steps) > 2:
            tab.delete(at)
        elif roll == 1 and at:
            tab.move_up(at)
        elif roll == 2:
            tab.note(at, note)
        elif roll == 3:
            tab.type(note)
            tab.note(at, f"{note} too")  # or the next typing would be undone with it
        elif roll in (4, 5) and tab.past:
            tab.travel("undo", tab.past, tab.future)
            if roll == 5:
                tab.travel("redo", tab.future, tab.past)
        else:
            tab.add(at, chance.choice(["Deal", "Turn over", "Cut"]), note)
        tab.shows_its_steps()

    def clash(note):
        other.add(0, "Deal", f"{note} there")
        tab.add(0, "Cut", f"{note} here")
        reconnect()
        while not (asked := [it for it in (tab, other) if it.page.locator("#conflict").is_visible()]):
            page.wait_for_timeout(20)
        [loser], both = asked, (tab.steps, other.steps)
        winner = other if loser is tab else tab
        for each, name in (loser, "This one"), (winner, "The other version"):
            differing = loser.page.get_by_role("region", name=name).locator("[data-state=differs]")
            expect(differing.filter(has_text=each.steps[1][1])).to_have_count(1)
        kept = chance.choice([loser, winner])
        press(loser.page, "Keep this one" if kept is loser else "Take the other version")
        expect(loser.page.locator("#conflict")).to_be_hidden()
        tab.begin(kept.steps)
        agree()
        history = [steps_in(text) for text in texts_of(library, entry.id)]
        assert all(steps in history for steps in both)

    page.context.route(re.compile("/drafts|/form$"), carry)
    pages = page, page.context.new_page()
    for each in pages:
        each.goto(f"/methods/{entry.id}")
    tab, other = (Tab(each, steps_in(entry.text)) for each in pages)
    endings = ["reconnect", "reload", "clash"]
    for turn, ending in enumerate(chance.sample(endings, 3)):
        edit(f"{turn} up")
        agree()
        network = chance.choice(["down", "deaf"])
        for number in range(5):
            edit(f"{turn}.{number}")
        waiting(tab.page)
        if ending == "reload":
            tab.page.reload()
            tab.begin(tab.steps)
            tab.shows_its_steps()
            edit(f"{turn} reloaded")
        if ending == "clash":
            clash(str(turn))
        reconnect()
        agree()
        tab, other = other, tab
        tab.begin(tab.steps)
    page.context.unroute_all(behavior="ignoreErrors")
