"""Every page and dialog, filled with markup: it stays text, axe-core finds nothing serious, and it fits.

The `faults` fixture fails any page that logs an error or sends a request to another origin.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from editor.library.bin import move_to_bin
from editor.library.moves import read_move, save_move
from editor.library.plots import add_plot
from editor.library.routines import new_routine
from editor.library.stacks import save_stack
from editor.simulator.orders import read_order
from tests.browser.conftest import PHONE

AXE = (Path(__file__).with_name("vendor") / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
MARKUP = """</script></textarea>"'><u id=injected>x</u>"""
METHOD = f"""title: {MARKUP}
by: {MARKUP}
source: {MARKUP}
link: javascript:alert(1)
plot: {MARKUP}
notes: {MARKUP}
effect: {MARKUP}
tags: {MARKUP}
status: {MARKUP}
performer: {MARKUP}
video: https://example.org/{MARKUP}
performance of: overture
start packet: any 9

Think of a card [packet] as=selection   # {MARKUP}
repeat 2:
    Deal [packet] to=[left, middle, right]
    Gather [left, middle, right] to=[packet] put=[pile with selection] at=2
Elmsley Count [top 4 of packet]
    say: {MARKUP}
phase: {MARKUP}
expect position[selection] is 6
require 1 is 2 else {MARKUP}
"""
PAGES = [
    "/", "/?q=injected", "/actions", "/actions/elmsley-count", "/actions/false-count", "/backup", "/bin",
    "/find", "/import", "/notes", "/methods/1", "/methods/1/compare", "/methods/1/compare/{other}",
    "/methods/1/history", "/methods/1/play", "/methods/3/play", "/methods/1/print", "/methods/1/trick",
    "/moves", "/moves/1", "/moves/1/change", "/moves/new", "/plots", "/prebuilt/overture/trick",
    "/routines", "/routines/1", "/sleights-i-can-do", "/stacks", "/stacks/1", "/stacks/1/edit",
    "/stacks/new", "/rehearse", "/methods/1/script", "/routines/1/print?full", "/books/erdnase", "/nowhere",
]  # fmt: skip
NOT_PAGES = (
    "static",
    "export.",
    "jobs.",
    "pictures.",
    ".export",
    ".download",
    ".listing",
    ".near",
    ".revision",
    ".rehearsal",
    ".palette",
    ".preview",
)
SERIOUS = """async () => (await axe.run({
        resultTypes: ["violations"],
        preload: false,
        rules: Object.fromEntries(axe._audit.rules
            .filter(({ impact }) => impact === "minor" || impact === "moderate")
            .map(({ id }) => [id, { enabled: false }])),
    })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => node.target).join(" | ")}`)"""
# Lists of the whole catalogue say the same hundreds of times, and axe-core would weigh each.
REPEATS = ":is(option, .twigs > li, .check:has(> [autocomplete])):nth-of-type(n+4):not(option:checked)"
LOOKS = {"desktop": {}, "dark phone": {**PHONE, "color_scheme": "dark"}}


@pytest.fixture
def other(library):
    first, binned = library.create(METHOD), library.create(METHOD)
    other = library.create(f"title: {MARKUP}\nstart packet: AS 2S 3S 4S\n\nCut at=1\nJordan Count\n")
    move_to_bin(library, binned.id)
    add_plot(library.store, MARKUP)
    save_stack(library.store, MARKUP, read_order("AS 2S"))
    save_move(library.store, read_move(f"define Mine:\n    about: {MARKUP}\n    Cut at=1\n"))
    new_routine(library.store, MARKUP, [other.uid, first.uid, binned.uid])
    return other.uid


@pytest.fixture
def open_watched(open_page, faults, small_shelf):
    def open_watched(look):
        page = open_page(**LOOKS[look])
        page.add_init_script(AXE)  # sent once, and not for each page
        if look == "desktop":
            faults.watch_requests(page.context)
        return page

    return open_watched


def flaws(page):
    page.wait_for_function("() => !document.getAnimations().length")
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE)
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    found = ["markup"] * page.locator("#injected").count() + ["too wide"] * too_wide
    page.locator(REPEATS).evaluate_all("all => all.forEach((each) => each.remove())")
    return page.evaluate(SERIOUS) + found


def test_a_flaw_would_be_noticed(open_watched):
    page = open_watched("desktop")
    page.goto("/bin")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [flaw.partition(":")[0] for flaw in flaws(page)] == ["button-name"]


def test_no_page_is_left_out(app):
    adapter = app.url_map.bind("localhost")
    visited = {adapter.match(path.partition("?")[0])[0] for path in PAGES[:-1]}
    pages = {rule.endpoint for rule in app.url_map.iter_rules() if "GET" in rule.methods}
    others = {"capture.show", "play.prebuilt", "rehearse.open_trick", "library.methods.open_prebuilt"}
    others |= {"routines.open_prebuilt", "sign_in"}
    assert {name for name in pages - visited - others if not any(word in name for word in NOT_PAGES)} == set()


@pytest.mark.parametrize("part", range(2))
@pytest.mark.parametrize("look", LOOKS)
def test_each_page(open_watched, faults, other, look, part, small_book):
    faults.allow("404.*/nowhere")
    page, found = open_watched(look), {}
    for path in PAGES[part::2]:
        assert page.goto(path.format(other=other)).ok or path == "/nowhere"
        if path == "/methods/1":
            page.wait_for_selector("body[data-ready]")
        found[path] = flaws(page)
    assert {path: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize("look", LOOKS)
def test_each_part_of_the_builder(open_watched, other, look):
    page, found = open_watched(look), {}
    page.goto("/methods/1")
    page.wait_for_selector("body[data-ready]")
    for tab in ("Set-up", "Details", "Text", "Steps"):
        page.get_by_role("tab", name=tab).click()
        found[tab] = flaws(page)
    page.locator("#lines .line-head").first.click()
    page.get_by_role("button", name="Edit", exact=True).click()
    expect(page.locator("#line-form-fields")).not_to_be_empty()
    found["form"] = flaws(page)
    page.keyboard.press("Escape")
    for tool in (
        "Prove",
        "Export",
        "Save steps",
        "Describe a move",
        "Save as a stack",
        "Shortcuts",
        "Rehearse",
        "Capture",
    ):
        page.get_by_label("More", exact=True).click()
        page.get_by_role("button", name=tool).last.click()
        if tool == "Prove":
            expect(page.locator("#prove .notice")).to_be_visible(timeout=30_000)
        page.wait_for_selector("dialog[open], #capture:visible")
        found[tool] = flaws(page)
        page.keyboard.press("Escape")
    assert {part: each for part, each in found.items() if each} == {}


def test_a_downloads_name_holds_none_of_the_markup(client, other):
    assert client.get("/methods/1/export.owl").headers["Content-Disposition"] == (
        "attachment; filename=script-textarea-u-id-injected-x-u.owl"
    )
