"""The prebuilt tricks: the classics, and those in the books."""

import random
import re

import pytest

from editor import limits
from editor.catalogue.plots import known_plot
from editor.home import INSTANCES
from editor.library.books import books, in_books
from editor.library.shelf import shelf
from editor.notation import parse, write
from editor.simulator import perform
from editor.simulator.knowledge import warnings_of
from editor.simulator.prover import prove


def test_there_are_at_least_fifteen():
    assert len(shelf()) >= 15


@pytest.mark.parametrize("name", shelf())
def test_each_is_credited_has_a_plot_and_keeps_its_claims_for_every_spectator(name):
    method = parse(shelf()[name].text)
    assert method.header("by") or method.header("source")
    assert known_plot(method.header("plot"))
    assert write(method) == shelf()[name].text
    if name == "kruskal-count":
        return  # it only usually works
    proof = prove(method, samples=200)
    assert proof.claims and not proof.unreached
    assert proof.verdict == "proved"


def test_every_file_in_a_folder_is_a_trick_of_its_own_in_a_book():
    assert len(in_books()) == len(list(INSTANCES.glob("*/*.method")))


@pytest.mark.parametrize("name", in_books())
def test_each_in_a_book_is_cited_and_can_be_done_and_keeps_its_claims(name):
    text, book = in_books()[name].text, books()[name.partition(".")[0]]
    method = parse(text)
    assert (method.header("source"), method.header("year")) == (book.title, str(book.year))
    assert method.header("by") and method.header("page") and known_plot(method.header("plot"))
    assert "model-written" in method.header("notes").lower()
    assert write(method) == text
    assert warnings_of(perform(method).completed()) == []
    proof = prove(method, samples=30)
    assert proof.claims and not proof.unreached
    assert proof.verdict == ("sampled" if _is_sampled(text) else "proved")


def _is_sampled(text):
    return "Prove samples" in text


def test_nine_in_ten_of_a_book_are_proved():
    for book in books().values():
        assert sum(_is_sampled(trick.text) for trick in book.tricks) <= len(book.tricks) / 10


@pytest.mark.books
def test_a_book_opens_to_every_trick_in_it(client):
    assert len(books()["erdnase"].tricks) >= 12
    for book in books().values():
        opened = re.findall(r'<h3><a href="/prebuilt/([^"]+)"', client.get(f"/books/{book.name}").text)
        assert sorted(opened) == sorted(trick.name for trick in book.tricks)


def test_no_eight_words_of_a_note_are_the_books_own(shared):
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {" ".join(words[at : at + 8]) for at in range(len(words) - 7)}

    printed = set().union(*(runs(book.read_text(encoding="utf-8")) for book in (shared / "books").iterdir()))
    lines = (line for trick in in_books().values() for line in trick.text.splitlines())
    assert printed
    assert not [line for line in lines if not line.startswith(("title:", "page:")) and runs(line) & printed]


def test_the_kruskal_count_works_as_often_as_its_notes_say(monkeypatch):
    def last_card(counts, at):
        return at if at + counts[at] >= 52 else last_card(counts, at + counts[at])

    chance = random.Random(1)
    decks = (chance.sample([*range(1, 11), 5, 5, 5] * 4, 52) for _ in range(5_000))
    met = [last_card(deck, 0) == last_card(deck, at) for deck in decks for at in range(10)]
    method = parse(shelf()["kruskal-count"].text)
    assert f"about {round(100 * sum(met) / len(met))} times in 100" in method.header("notes")

    monkeypatch.setattr(limits, "PROOF_WORK", 1_500_000)
    proof = prove(method, samples=200)
    assert (proof.verdict, proof.odds.exact) == ("refuted", False)
    assert proof.odds.interval[0] < sum(met) / len(met) < proof.odds.interval[1]
