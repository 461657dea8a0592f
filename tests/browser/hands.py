"""Handling the cards with a mouse or a finger, counting the gestures."""

import time

from playwright.sync_api import expect

from tests.browser.building import Builder

# A point of the element that nothing else covers, as near its middle as there is one.
EXPOSED = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const across = Array.from({ length: width / 3 }, (_, at) => x + 1 + 3 * at);
    for (const down of [0.4, 0.15, 0.85]) {
        const level = y + height * down;
        const free = across.filter((at) => element.contains(document.elementFromPoint(at, level)));
        if (free.length) return [free[free.length >> 1], level];
    }
    throw new Error(`Nothing of ${element.ariaLabel ?? element.textContent} can be reached.`);
}"""


class Hands(Builder):
    """A target is a locator or a point. A finger's events carry their own times, so slowness is no hold."""

    def __init__(self, page, library, text=None):
        super().__init__(page, library, text)
        self.by_touch, self.gestures = page.evaluate("navigator.maxTouchPoints > 0"), 0
        self._screen, self._clock = page.context.new_cdp_session(page), 0

    def name(self, place):
        return self.page.locator(f'.builder-table .place[data-place="{place}"] .place-name')

    def marked(self, mark):
        return self.page.locator(f'.builder-table .table-card[aria-label*="marked {mark}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).locator("visible=true").first

    def felt(self, across, down):
        """The bare felt nearest to a point that is so far across the mat and down it."""
        return self.page.locator(".builder-table .mat").evaluate(
            """(mat, [across, down]) => {
                const { x, y, width, height } = mat.getBoundingClientRect();
                const taken = [...mat.querySelectorAll(".place")].map((it) => it.getBoundingClientRect());
                const marks = Array.from({ length: 19 }, (_, at) => (at + 1) / 20);
                const points = marks.flatMap((a) => marks.map((b) => [a, b]));
                const isOn = (a, b) => (it) =>
                    a > it.left - 4 && a < it.right + 4 && b > it.top - 4 && b < it.bottom + 4;
                const away = ([a, b]) => Math.hypot(a - across, b - down);
                return points.sort((one, other) => away(one) - away(other))
                    .map(([a, b]) => [x + width * a, y + height * b])
                    .find(([a, b]) => !taken.some(isOn(a, b)));
            }""",
            [across, down],
        )

    def edge(self, name):
        """Found only once something is being carried."""
        return lambda: self.along(self.page.locator(f'.mat-edge[data-edge="{name}"]'), 0.5, 0.5)

    def along(self, element, across, down):
        box = element.bounding_box()
        return [box["x"] + box["width"] * across, box["y"] + box["height"] * down]

    def tap(self, target, times=1):
        """Twice is one gesture."""
        x, y = self._point(target)
        if not self.by_touch:
            self.page.mouse.click(x, y, click_count=times)
        for _ in range(times * self.by_touch):
            self._touch("touchStart", (x, y))
            self._touch("touchEnd")
        self._done()

    def choose(self, target, label):
        """From the target's menu: two gestures."""
        x, y = self._point(target)
        if self.by_touch:
            self._touch("touchStart", (x, y))
            expect(self.page.get_by_role("menu")).to_be_visible()
            self._touch("touchEnd", after=1)
        else:
            self.page.mouse.click(x, y, button="right")
        self._done()
        self.tap(self.page.get_by_role("menuitem", name=label, exact=True))

    def move(self, source, target, *, cutting=False):
        self.lift(source, target, cutting=cutting)
        self.let_go()
        self._done()

    def lift(self, source, target, *, cutting=False, ready=".ghost"):
        (x, y), mouse = self._point(source), self.page.mouse
        if self.by_touch:
            self._touch("touchStart", (x, y))
            if ready != ".ghost":
                self.page.wait_for_selector(".sortable-chosen")
            for aside in (20, 24):
                self._touch("touchMove", (x, y - aside), after=1 if cutting else 0.02)
        else:
            mouse.move(x, y)
            if cutting:
                self.page.keyboard.down("Shift")
            mouse.down()
            self.page.keyboard.up("Shift")
            mouse.move(x + 12, y, steps=2)
        self.page.wait_for_selector(ready)
        to = self._point(target)
        self._touch("touchMove", to) if self.by_touch else mouse.move(*to, steps=2)

    def let_go(self):
        self._touch("touchEnd", after=0.2) if self.by_touch else self.page.mouse.up()

    def sleight(self, name, target):
        """Typed and dropped: two gestures."""
        self.type(name)
        self.gestures += 1
        self.lift(self.offered(name), target, ready=".sortable-fallback")
        self.let_go()
        self._done()

    def _point(self, target):
        if callable(target):
            return target()
        if isinstance(target, list | tuple):
            return target
        target.scroll_into_view_if_needed()
        return target.evaluate(EXPOSED)

    def _touch(self, kind, *points, after=0.05):
        self._clock = (self._clock or time.time()) + after
        where = [{"x": x, "y": y} for x, y in points]
        self._screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": where, "timestamp": self._clock}
        )

    def _done(self):
        self.gestures += 1
        self._clock = self._clock and self._clock + 1
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()
        self.page.wait_for_function("() => !document.getAnimations().length")
