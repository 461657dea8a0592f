"""The builder in Chromium, on a method of 52 cards and 200 steps, against a server in its own process."""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from editor.library import Library
from tests.browser.conftest import DESKTOP, QUIET, system_chromium
from tests.browser.hands import Hands

STEPS = ("Cut at={}", "Out-Faro", "Turn over [card {} of deck]", "Elmsley Count [top 4 of deck]", "In-Faro")
METHOD = "start deck: Mnemonica\n" + "".join(f"{STEPS[n % 5].format(n % 51 + 1)}\n" for n in range(200))
DROPS = 60

# From the button's release to the end of the first frame that is drawn with the new step on the table, and to
# the end of the first in which it is saved.
TIME_DROP = """() => {
    const count = document.querySelector(".builder-table .stepper-count");
    const saved = document.querySelector("#saved");
    const steps = () => count.textContent.split("/")[1];
    const before = steps();
    let released;
    addEventListener("pointerup", (event) => { released = event.timeStamp; }, { once: true, capture: true });
    const stuck = new Promise((_, fail) => setTimeout(fail, 30_000, new Error("No step was added.")));
    const drawn = (element, isDone) => new Promise((done) => new MutationObserver((_, watch) => {
        if (!isDone()) return;
        watch.disconnect();
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => done(performance.now() - released);
            port2.postMessage(0);
        });
    }).observe(element, { childList: true }));
    const isSaved = () => saved.dataset.state === "saved";
    const both = [drawn(count, () => steps() !== before), drawn(saved, isSaved)];
    window.timed = Promise.race([stuck, Promise.all(both)]);
}"""
# From the key's event to the end of all that it set off, after which the browser starts to redraw.
TIME_KEYS = """() => {
    const timed = [];
    window.timed = timed;
    addEventListener("keydown", (event) => timed.push(performance.now() - event.timeStamp));
}"""


@contextmanager
def building(text: str) -> Iterator[Hands]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "library")
        library = Library(path)
        command = [sys.executable, "-m", "editor", "--port", "0", "--no-browser", "--library", str(path)]
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().split()[-1]
                browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)
                page = browser.new_page(base_url=url.partition("/?")[0], **DESKTOP)
                page.goto(url)
                yield Hands(page, library, text)
            finally:
                server.terminate()
                library.close()


def percentile_95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def drop(hands: Hands, number: int) -> list[float]:
    line = go_to(hands, number)
    action = hands.offered(("Cut", "Turn over", "Elmsley Count")[number % 3])
    target = hands.card("deck", 1) if number % 2 else hands.along(line, 0.5, 0.8)
    return timed(hands, lambda: hands.lift(action, target, ready=".sortable-fallback"))


def gesture(hands: Hands, number: int) -> list[float]:
    go_to(hands, number)
    under = hands.along(hands.page.locator('.builder-table .place[data-place="deck"]'), 0.5, 0.99)
    target = (under, hands.felt(0.5, 0.9) or hands.edge("felt"), hands.edge("palm"), under)[number % 4]
    return timed(hands, lambda: hands.lift(hands.card("deck", 1), target, cutting=number % 4 == 3))


def go_to(hands: Hands, number: int) -> Locator:
    line = hands.line(number * 37 % 200 + 1)
    line.evaluate("(line) => line.scrollIntoView({ block: 'center' })")
    line.click()
    at_rest(hands.page)
    return line


def timed(hands: Hands, carry: Callable[[], None]) -> list[float]:
    hands.page.evaluate(TIME_DROP)
    carry()
    hands.let_go()
    taken = list(hands.page.evaluate("timed"))  # waits without polling, which would slow the page
    hands.settle()
    hands.page.get_by_role("button", name="Undo").click()
    hands.settle()
    return taken


def at_rest(page: Page) -> None:
    """The cards have landed, and the frame in which they do has been drawn."""
    page.wait_for_function("() => !document.getAnimations().length")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def steps(page: Page) -> list[float]:
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Home")
    page.evaluate(TIME_KEYS)
    for key in ["ArrowRight"] * 40 + ["ArrowLeft"] * 40:
        at_rest(page)
        page.keyboard.press(key)
    return list(page.evaluate("timed"))


def keystrokes(page: Page) -> list[float]:
    page.get_by_role("combobox", name="Add an action").focus()
    page.evaluate(TIME_KEYS.replace("keydown", "input").replace("event.timeStamp", "pressed"))
    page.evaluate("addEventListener('keydown', (event) => { window.pressed = event.timeStamp; }, true)")
    for query in ("elmsley", "shuffle", "double und", "top palm", "zarow", "a", "faro", "e c", "xyzzy") * 2:
        page.keyboard.type(query, delay=60)
        page.keyboard.press("Escape", delay=60)
    return list(page.evaluate("timed"))


def measure() -> list[tuple[str, float, str, float | None]]:
    with building(METHOD) as builder:
        drops, drops_saved = zip(*(drop(builder, number) for number in range(DROPS)), strict=True)
        gestures, gestures_saved = zip(*(gesture(builder, number) for number in range(DROPS)), strict=True)
        timings = (
            ("Drop a step to redrawn table; 52 cards, 200 steps", drops, 100),
            ("Gesture on the mat to redrawn table; 52 cards, 200 steps", gestures, 100),
            ("Either of those to saved, with its row in words", drops_saved + gestures_saved, None),
            ("Step forward or back to the start of the redraw", steps(builder.page), 16),
            ("Keystroke to suggestions", keystrokes(builder.page), 16),
        )
    return [(f"{work}; 95th percentile", percentile_95(times), "ms", most) for work, times, most in timings]
