"""Rehearse, the drill of a stack, and the page that needs no server: at a desk and on a phone."""

import pytest
from playwright.sync_api import expect

from editor.library.routines import new_routine
from editor.library.runs import merge_runs, runs
from editor.library.stacks import save_stack
from editor.simulator.orders import read_order
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.test_every_page import flaws

TRICK = """title: Two <b>turns</b>
start packet: AS(signed) 2H 3C KD

phase: The opening
Turn over [top of packet]
    say: Your <i>ace</i>.
Glide
    say: Now watch.
"""
sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).filter(visible=True).last.click()


def saved(page, path, start):
    with page.expect_download() as download:
        start()
    download.value.save_as(path)
    return path.as_uri()


@sizes
def test_a_routine_is_rehearsed_by_recall_and_hands_free_and_is_then_not_due(open_page, library, size):
    first, second = library.create(TRICK), library.create(TRICK.replace("Two <b>turns</b>", "Again"))
    new_routine(library.store, "Set", [first.uid, second.uid])
    merge_runs(library.store, [(first.uid, "2020-01-01T12:00:00+00:00")])
    page = open_page(clock=True, **size)
    page.clock.install()
    page.goto("/rehearse")
    expect(page.locator("section", has_text="Due").first).to_contain_text("Two <b>turns</b>")
    press(page, "Rehearse Set")
    words = page.locator(".rehearsal-words")
    expect(words).to_contain_text("Set-up")
    press(page, "Recall")
    press(page, "Next")
    expect(words).to_have_text("1 of 2What comes next?")
    expect(page.locator('.table-card[data-side="AS"]')).to_have_count(0)
    press(page, "Show")
    expect(words).to_contain_text("Your <i>ace</i>.")
    expect(page.locator('.table-card[data-side="AS"]')).to_be_visible()
    press(page, "Hands-free")
    page.get_by_label("Pace").fill("30")
    press(page, "Go on")
    with page.expect_response("**/runs"):
        page.clock.fast_forward(30_000)
    expect(words).to_contain_text("Now watch.")
    page.clock.fast_forward(30_000)
    expect(page.locator("#rehearsal-title")).to_have_text("Again")
    press(page, "Close")
    expect(page.locator("#repertoire")).to_contain_text("Last run today, due in 3 days")
    assert {uid: len(times) for uid, times in runs(library.store).items()} == {first.uid: 2}


@sizes
def test_a_stack_is_drilled_three_ways(open_page, library, size):
    page = open_page(**size)
    page.goto("/stacks/mnemonica")
    press(page, "Drill")
    page.get_by_label("The first").fill("1")
    page.keyboard.press("Enter")
    press(page, "2")
    expect(page.locator(".drill-verdict")).to_have_text("No: the Four of Clubs is 1.")
    assert flaws(page) == []
    press(page, "1")
    expect(page.locator(".drill-question")).to_contain_text("0 of 1 right first time")
    for way, card in (("Number to card", "Four of Clubs"), ("Next card", "Two of Hearts")):
        press(page, way)
        press(page, card)
        expect(page.locator(".drill-question")).to_contain_text("1 of 1 right first time")


@sizes
def test_exported_pages_work_from_a_file_with_the_server_stopped(
    open_page, server, faults, library, tmp_path, size
):
    entry = library.create(TRICK)
    library.create("title: Other\nstart deck: Mnemonica\nCut")
    save_stack(library.store, "Mine", read_order("AS 2H"))
    page = open_page(**size)
    page.goto(f"/methods/{entry.id}")
    files = {}
    for kind in ("html", "audience"):
        page.get_by_label("More", exact=True).click()
        press(page, "Export")
        page.locator(f'#export [value="{kind}"]').check()
        files[kind] = saved(page, tmp_path / f"{kind}.html", lambda: press(page, "Download"))
    page.goto("/rehearse")
    files["all"] = saved(page, tmp_path / "all.html", page.get_by_text("Save for your phone").click)
    server.stop()
    faults.watch_requests(page.context)
    for address in files.values():
        faults.allow(f"^left the origin: {address}$")

    signature = '[data-side="AS"] [class$="-signed"]'
    for kind, patter in (("html", '[aria-current="step"]'), ("audience", "#heard")):
        page.goto(files[kind])
        expect(page.locator(".table-card").first).to_be_visible()
        press(page, "Step forward")
        expect(page.locator(patter)).to_contain_text("Your <i>ace</i>.")
        expect(page.locator(signature)).to_be_visible()
        assert flaws(page) == []
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")

    page.goto(files["all"])
    page.get_by_label("Search").fill("WATCH glide")
    expect(page.locator("#repertoire li")).to_have_count(1)
    page.get_by_role("link", name="Two <b>turns</b>").click()
    press(page, "Rehearse")
    for name in ("Next", "Next", "Done"):
        press(page, name)
    page.reload()
    expect(page.locator("#last-run")).to_have_text("Last run today, due tomorrow")
