"""A library with more to read than a page should wait for. Here that is more than two methods."""

from threading import Event

import pytest

from editor.library import effects, index, tricks
from editor.library.background import Background
from editor.library.dependents import dependents
from editor.library.search import Query, search
from tests.library.samples import titles

pytestmark = pytest.mark.usefixtures("small_shelf")


@pytest.fixture
def large(app, monkeypatch):
    """Six methods, and a background that does nothing until `catch_up`."""
    monkeypatch.setattr(index, "_MOST_WAITED_FOR", 2)
    monkeypatch.setattr(effects, "_MOST_WAITED_FOR", 2)
    monkeypatch.setattr(index, "_BATCH", 2)
    go, do = Event(), Background._do
    monkeypatch.setattr(Background, "_do", lambda *given: go.wait() and do(*given))
    library = app.extensions["library"]
    for number in range(1, 7):
        library.create(f"title: {number}\nstart deck: AS KH 2C\nDouble Turnover\nDouble Turnover\nShow [top]")

    def catch_up():
        go.set()
        library.background.wait()
        go.clear()

    library.catch_up = catch_up
    yield library
    go.set()


def test_the_home_page_lists_the_newest_and_says_how_many_are_to_come(large, client):
    assert "Still reading 4 of your methods" in client.get("/").text
    assert sorted(titles(large, scope="mine")) == ["5", "6"]
    large.catch_up()
    assert "Still reading" not in client.get("/").text
    assert len(titles(large, scope="mine")) == 6


def test_meanwhile_a_change_shows_at_once_and_any_method_is_found_by_its_uid(large):
    titles(large)
    large.save(6, "title: Changed", base=1)
    assert tricks.listed(large, large.get(1).uid).title == "1"
    assert sorted(titles(large, scope="mine")) == ["1", "5", "Changed"]


def test_what_depends_on_a_method_is_never_told_in_part(large):
    uid = large.get(6).uid
    large.save(1, f"title: Mine\nvariation of: {uid}", base=1)
    assert dependents(large, [uid])[uid] == ["the variation “Mine”"]


def test_a_method_that_changes_while_it_is_read_is_read_again(large, monkeypatch):
    def changing(id, uid, text, *rest, rows_of=index.rows_of):
        if id == 1:
            large.save(1, "title: Changed", base=1)
        return rows_of(id, uid, text, *rest)

    monkeypatch.setattr(index, "rows_of", changing)
    index.refresh(large)
    assert "Changed" in titles(large)


def test_a_search_by_surprise_waits_no_longer(large):
    index.refresh(large)
    assert search(large, Query(surprise="changed"), scope="mine").unread == 6
    large.catch_up()
    found = search(large, Query(surprise="changed"), scope="mine")
    assert (found.total, found.unread) == (6, 0)
