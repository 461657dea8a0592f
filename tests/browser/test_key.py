import queue
from pathlib import Path

from playwright.sync_api import expect

from editor.web.launch import opening


def test_the_opened_browser_gets_in_signs_out_and_pastes_the_address(
    server, open_page, faults, monkeypatch, tmp_path
):
    faults.allow("401")
    given, address = queue.Queue(), f"{server.url}/?key={server.app.extensions['door'].key}"
    monkeypatch.setattr("webbrowser.open", given.put)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    page = open_page(signed_in=False)
    with opening(address):
        page.goto(given.get(timeout=30), wait_until="commit")
        page.wait_for_url(f"{server.url}/")
    expect(page.get_by_role("searchbox")).to_be_visible()
    page.locator("form[action='/sign-out'] button").dispatch_event("click")
    expect(page.get_by_role("heading", name="Magicians only")).to_be_visible()
    page.get_by_label("Address or key").fill(address)
    page.keyboard.press("Enter")
    expect(page.get_by_role("searchbox")).to_be_visible()


def test_the_phone_of_these_tests_is_on_plain_http_as_a_real_one_is(phone):
    assert phone.goto("/").ok
    assert phone.evaluate("isSecureContext") is False
