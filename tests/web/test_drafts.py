"""A draft may arrive twice, late, or from another page than its own."""

import pytest

from editor.library.history import texts_of
from tests.web.drafting import sent


@pytest.fixture
def entry(library):
    return library.create("Show\n")


def test_a_page_whose_answer_was_lost_does_not_conflict_with_itself(client, library, entry):
    sent(client, entry, text="Cut\n", marks={"a": 1})
    sent(client, entry, text="Deal\n", marks={"a": 2})
    assert library.get(entry.id).text == "Deal\n"


def test_a_draft_that_arrives_late_does_not_undo_a_newer_one(client, library, entry):
    sent(client, entry, text="Deal\n", marks={"a": 2})
    assert sent(client, entry, text="Cut\n", marks={"a": 1})["elsewhere"]
    assert library.get(entry.id).text == "Deal\n"


def test_a_draft_that_two_pages_went_on_with_conflicts_and_shows_both(client, library, entry):
    sent(client, entry, text="Cut\n", marks={"a": 1})
    sent(client, entry, text="Cut\nOut-Faro # <i>\n", marks={"a": 1, "b": 1})
    versions = sent(client, entry, 409, text="Cut\nIn-Faro\n", marks={"a": 2})["versions"]
    assert versions.count('data-state="differs"') == 2 and "&lt;i&gt;" in versions
    assert versions.lower().index("in-faro") < versions.lower().index("out-faro")


def test_a_draft_that_gives_way_stays_in_the_history(client, library, entry):
    theirs = library.save(entry.id, "Deal\n", entry.revision)
    answer = sent(client, theirs, text="Cut\n", marks={"a": 1}, giving_way=True)
    assert answer["text"] == library.get(entry.id).text == "Deal\n"
    assert "Cut\n" in texts_of(library, entry.id)


def test_a_draft_of_a_method_that_is_gone_is_saved_only_when_asked(client, library, entry):
    sent(client, entry, 404, uid="gone", text="Cut\n")
    sent(client, entry, uid="gone", text="Cut\n", anew=True)
    assert (library.get(entry.id).text, library.find("gone").text) == ("Show\n", "Cut\n")


def test_a_new_steps_table_is_the_one_that_saving_gives_and_saves_nothing(client, library, entry):
    text = "start packet: AS 2H 3C\n\nCut at=1\nMove\nShow\n"
    ask = {
        "kind": "gesture",
        "at": 4,
        "do": "move",
        "place": "packet",
        "cards": [1],
        "to": {"spot": [80, 50]},
    }
    draft = {"text": text, "asks": [ask], "tidy": True}
    table = client.post("/drafts/table", json=draft | {"line": 4}).json
    assert library.get(entry.id).text == "Show\n"
    piles = [[table["cards"][str(key)]["written"] for key in it["pile"]] for it in table["frame"]["places"]]
    assert (piles, table["index"], table["last"]) == ([["3C", "AS"], ["2H"]], 2, 3)
    assert table["frame"] == sent(client, entry, **draft)["performance"]["frames"][2]


def test_a_gesture_that_comes_to_no_step_has_no_table_of_its_own(client):
    ask = {"kind": "gesture", "at": 3, "do": "move", "place": "packet", "to": {"spot": [80, 50]}}
    draft = {"text": "start packet: AS 2H\n\nMove\nShow\n", "asks": [ask], "line": 3}
    assert client.post("/drafts/table", json=draft).json == {}


@pytest.mark.parametrize("tidy", [False, True])
def test_no_save_waits_for_the_audiences_frames_or_a_long_methods_warnings(client, entry, tidy):
    answer = sent(client, entry, text="start packet: AS 2H\n\n" + "Cut at=1\n" * 200, tidy=tidy)
    assert answer["warnings_due"] and "audience" not in answer["performance"]
