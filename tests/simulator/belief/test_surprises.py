"""Surprises land where an audience would gasp, and nowhere else."""

from pathlib import Path

import pytest

from editor.library.books import in_books
from editor.library.shelf import shelf
from editor.notation import parse
from editor.notation.tree import walk
from editor.simulator.belief import follow

# Model-written. A note on a line names the kinds of surprise that it must have, and no other line may.
CLASSICS = (Path(__file__).parent / "classics.txt").read_text(encoding="utf-8").split("---\n")


def surprises_in(text):
    story = follow(parse(text))
    steps, found = story.performance.completed().steps, {}
    assert not story.performance.broken_claims
    for at, surprise, _ in story.surprises():
        found.setdefault(steps[at - 1].step.line, set()).add(surprise.kind)
    return found


def marked_in(text):
    notes = {line.line: line.note.removeprefix("surprise:") for line in walk(parse(text).body)}
    return {line: set(note.split()) for line, note in notes.items() if note}


@pytest.mark.parametrize("text", CLASSICS, ids=lambda text: parse(text).title)
def test_a_classic_surprises_on_its_marked_lines(text):
    assert surprises_in(text) == marked_in(text)


def test_the_shared_cases_surprise_on_their_marked_lines(shared):
    texts = {
        path.name: path.read_text(encoding="utf-8") for path in (shared / "cases/belief").glob("*.method")
    }
    assert texts
    assert {name: surprises_in(text) for name, text in texts.items()} == {
        name: marked_in(text) for name, text in texts.items()
    }


SHELF = {**shelf(), **in_books()}
_LISTED = (Path(__file__).parent / "shelf.txt").read_text(encoding="utf-8").splitlines()
CLIMAXES = dict(line.split(": ") for line in _LISTED if not line.startswith("#"))


@pytest.mark.parametrize("name", {**SHELF, **CLIMAXES})
def test_a_prebuilt_trick_surprises_at_its_climaxes_and_nowhere_else(name):
    story = follow(parse(SHELF[name].text))
    assert CLIMAXES.get(name, "") == ", ".join(
        f"{step.step.action} ({' '.join(reading.belief.surprised)})"
        for step, reading in zip(story.performance.steps, story.readings[1:], strict=True)
        if reading.surprises
    )


def test_cards_divined_in_several_piles_are_named_in_one_surprise():
    story = follow(parse("plot: telepathy\nstart left: AS\nstart right: KH\nDivine a Card [left, right]"))
    (landed,) = story.surprises()
    assert landed.surprise.text.endswith("You name the Ace of Spades and the King of Hearts.")


def test_a_sleight_is_a_cause_if_it_only_showed_another_card_than_it_seemed_to():
    story = follow(parse("start deck: any 52\nBraue Pop-Up\nTurn over [top of deck]"))
    assert [each.causes for each in story.surprises()] == [(1,)]


def test_a_surprise_rests_on_the_sleights_that_it_needs_and_on_no_others():
    story = follow(
        parse("""start deck: Mnemonica
        Top Palm to=[lap]
        Half Pass
        Take a Card [top 40 of deck]
        Deck Flop
        Return the Card at=20
        Deck Flop
        Half Pass
        Ribbon Spread
        Classic Pass at=3""")
    )
    (landed,) = story.surprises()
    assert (landed.at, landed.causes) == (8, (2, 4, 6, 7))
    assert story.idle([landed]) == [1, 9]
    assert story.left_over()[0] == "one card hidden in the lap"
