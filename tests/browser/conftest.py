"""A real server and a real Chromium. A page that logs an error or reaches another origin fails its test."""

import os
import re
import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright

from editor.web.remote import Remote
from editor.web.server import Server
from tests.browser.profiles import Profiles
from tests.signing_in import owners_cookie

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A phone reaches the editor over plain HTTP, where a browser withholds much that it grants to loopback.
PHONE_HOST = "sleightline.test"
NO_OTHER_HOST = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
QUIET += ["--no-proxy-server", f"--host-resolver-rules=MAP {PHONE_HOST} 127.0.0.1, {NO_OTHER_HOST}"]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
MOVING = {"reduced_motion": "no-preference"}


class LiveServer:
    """waitress in a thread. After `stop`, `start` brings it back on the same port."""

    def __init__(self, app, port=0):
        self.app, self.port, self._thread = app, port, None

    def start(self):
        self._server = Server(self.app, port=self.port)
        self.port, self.url = self._server.port, self._server.url
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def open(self, browser, signed_in=True, **options):
        """A browser profile that is at home here. A phone's comes by the phone's address."""
        url = self.url
        if options.get("is_mobile"):
            self.app.config["REMOTE"] = self.app.config["REMOTE"] or Remote("", PHONE_HOST)
            url = url.replace("127.0.0.1", PHONE_HOST)
        context = browser.new_context(base_url=url, **options)
        if signed_in:
            name, value = owners_cookie(self.app)
            context.add_cookies([{"name": name, "value": value, "url": each} for each in {url, self.url}])
        return context

    def stop(self):
        if self._thread:
            self._server.stop()
            self._thread.join(10)
            self._thread = None


class Faults:
    """What went wrong in a test's pages."""

    def __init__(self, origin):
        self.origin, self.seen, self._allowed, self._listening = origin, [], [], []

    def allow(self, pattern):
        """Let pass the faults that the test sets out to cause, such as the console's note of a 409."""
        self._allowed.append(pattern)

    def watch(self, context):
        self._listen(context, "console", self._console)
        self._listen(context, "weberror", lambda error: self.seen.append(f"uncaught: {error.error}"))

    def watch_requests(self, context):
        """Slow, since each one is passed to Python. Without this, the page's own policy reports them."""
        self._listen(context, "request", self._request)

    def stop_watching(self):
        for context, event, listener in self._listening:
            context.remove_listener(event, listener)

    def _listen(self, context, event, listener):
        context.on(event, listener)
        self._listening.append((context, event, listener))

    def unexpected(self):
        return [fault for fault in self.seen if not any(re.search(each, fault) for each in self._allowed)]

    def _console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _request(self, request):
        url = request.url.replace(PHONE_HOST, "127.0.0.1", 1)
        if not url.startswith((f"{self.origin}/", f"blob:{self.origin}/", "data:")):
            self.seen.append(f"left the origin: {request.url}")


def system_chromium():
    """None means the copy that Playwright downloaded. scripts/chromium looks in the same places."""
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    )
    return os.environ.get("SLEIGHTLINE_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def server(guarded_app, profiles):
    server = LiveServer(guarded_app, profiles.port)
    server.start()
    profiles.port = server.port
    yield server
    server.stop()


@pytest.fixture
def faults(server):
    faults = Faults(server.url)
    yield faults
    assert faults.unexpected() == []


@pytest.fixture
def open_page(profiles, server, faults):
    """Opens a page in an empty browser profile. Takes `signed_in`, `clock`, and the options of `new_context`.

    Nothing glides unless a test asks for `MOVING`, since every frame is drawn without a GPU.
    """

    def open_page(**options):
        context = server.open(profiles, **{**DESKTOP, "reduced_motion": "reduce", **options})
        faults.watch(context)
        return context.new_page()

    yield open_page
    faults.stop_watching()
    profiles.take_back()


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def phone(open_page):
    return open_page(**PHONE)
