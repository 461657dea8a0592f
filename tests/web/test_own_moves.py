"""A magician's own moves: made from steps or from a result, copied into methods, changed and backed up."""

import html
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.editing.black_box import BlackBox, black_box_in
from editor.errors import SleightlineError
from editor.library import Library
from editor.library.backup import restore_backup, write_backup
from editor.library.moves import own_moves, read_move, save_move, write_move
from editor.notation import parse, tree
from editor.simulator import perform
from tests.web.drafting import added

PACKET = "start packet: AS 2H 3C 4D\n"


def holds(text, claims):
    return perform(parse(f"{text}\n{claims}\n")).completed().broken_claims == []


def box(client, name, ending, id="", **more):
    return client.post(
        f"/moves/{id}".rstrip("/"), data={"name": name, "ending": ending, **more}, headers=JSON
    )


def written(client, name, steps, id=""):
    return client.post(f"/moves/{id}".rstrip("/"), data={"name": name, "steps": steps}, headers=JSON)


def ask(client, deed, text, **more):
    return client.post(f"/moves/{deed}", data={"text": text, **more}, headers=JSON)


def texts(library):
    return [write_move(move.definition) for move in own_moves(library.store)]


JSON = {"Accept": "application/json"}


def test_a_black_box_joins_the_palette_and_its_definition_travels_with_the_method(client, library):
    box(client, "Mystery Count", "1 4^ 2 3", parent="False Count")
    entry = library.create(PACKET)
    offered = client.get(f"/methods/{entry.id}/palette").json["actions"][-1]
    assert (offered["name"], offered["family"], offered["sleight"]) == ("Mystery Count", "False Count", True)
    assert holds(added(client, entry, action="Mystery Count")["text"], "expect [packet] is AS 4D^ 2H 3C")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(1, 9).flatmap(lambda n: st.permutations(range(1, n + 1))), st.sets(st.integers(1, 9)))
def test_a_black_box_gives_any_ending_and_leaves_the_cards_under_it(order, turned):
    drawn = BlackBox([-card if card in turned else card for card in order])
    move = tree.Define("Box", body=drawn.steps())
    start = " ".join(f"{rank}S" for rank in "A23456789"[: len(order)])
    end = " ".join(f"{'A23456789'[card - 1]}S{'^' * (card in turned)}" for card in order)
    text = f"start packet: {start} KH\n{write_move(move)}Box"
    assert holds(text, f"expect [packet] is {end} KH\nexpect seen is nothing")
    assert black_box_in(read_move(write_move(move))) == drawn


def test_an_exact_black_box_refuses_another_number_of_cards(client, library):
    box(client, "Three Only", "3 1 2", exact="on")
    error = perform(parse(f"{PACKET}{texts(library)[0]}Three Only")).error
    assert error.message == "This move needs exactly 3 cards."


def test_steps_become_a_move_with_parameters_that_works_on_any_pile(client, library):
    text = "start deck: KS\nstart hand: AS 2H 3C 4D\nCut [hand] at=1\nDeal [hand] to=[mat] count=2\n"
    paths = {"path": ["0", "1"]}
    offers = ask(client, "selection", text, **paths).json["offers"]
    assert [offer["name"] for offer in offers] == ["mat", "at", "count"]
    chosen = {"takes-0": "to", "takes-2": "many"}
    made = ask(client, "from-steps", text, name="Cut and Deal", replace="on", **paths, **chosen).json["text"]
    assert made.endswith("\nCut and Deal [hand]\n")
    assert holds(made, "expect [mat] is 3C 2H\nexpect [hand] is 4D AS")
    elsewhere = f"start packet: 5S 6S 7S 8S\n{texts(library)[0]}Cut and Deal to=[box] many=3"
    assert holds(elsewhere, "expect [box] is 8S 7S 6S\nexpect [packet] is 5S")


def test_a_number_chosen_before_the_steps_is_passed_to_the_move(client):
    text = f"{PACKET}choose n from 1..3\nCut at=n\nexpect count[packet] is 4\n"
    made = ask(client, "from-steps", text, name="Spin", replace="on", path=["1", "2"]).json["text"]
    assert made.endswith("Spin n=n\nexpect count[packet] is 4\n")


def test_steps_stay_when_later_lines_need_a_number_that_they_work_out(client, library):
    text = f"{PACKET}let n = 2\nCut at=n\nCut at=n\n"
    answer = ask(client, "from-steps", text, name="Spin", replace="on", path=["0", "1"]).json
    assert answer == {"name": "Spin", "text": None}
    assert len(texts(library)) == 1


def test_a_mark_that_reads_as_cards_elsewhere_must_be_a_parameter(client):
    text = f"{PACKET}Mark [top 2 of packet] as=kings\nTurn over [kings]\n"
    assert "parameter" in ask(client, "from-steps", text, name="Pair Turn", path="1").json["error"]
    made = ask(client, "from-steps", text, name="Pair Turn", path="1", replace="on", **{"takes-0": "pair"})
    assert holds(made.json["text"], "expect [packet] is 2H^ AS^ 3C 4D")


def test_a_move_brings_the_moves_inside_it(client, library):
    box(client, "Swap", "2 1")
    written(client, "Swap and Cut", "Swap\nCut at=1")
    text = added(client, library.create(PACKET), action="Swap and Cut")["text"]
    assert holds(text, "expect [packet] is AS 3C 4D 2H")


def test_changing_or_deleting_a_move_changes_no_method_until_it_is_updated(client, library):
    box(client, "Swap", "2 1")
    entry = library.create(PACKET)
    text = added(client, entry, action="Swap")["text"]
    assert ask(client, "outdated", text).json["names"] == []

    box(client, "Swap", "3 2 1", id=1)
    assert library.get(entry.id).text == text
    again = added(client, library.get(entry.id), action="Swap")["text"]
    assert holds(again, "expect [packet] is AS 2H 3C 4D")
    assert ask(client, "outdated", text).json["names"] == ["Swap"]
    assert holds(ask(client, "update", text, name="Swap").json["text"], "expect [packet] is 3C 2H AS 4D")

    client.post("/moves/1/delete")
    assert (texts(library), library.get(entry.id).text) == ([], again)
    assert client.get(f"/methods/{entry.id}/palette").json["actions"][-1]["name"] == "Swap"


def test_a_move_is_overwritten_only_when_asked(client, library):
    box(client, "Swap", "2 1")
    assert box(client, "swap", "1 2").json["taken"]
    assert box(client, "Swap", "2^ 1", overwrite="yes").status_code == 200
    assert [str(black_box_in(move.definition)) for move in own_moves(library.store)] == ["2^ 1"]


def test_a_move_inside_another_can_be_renamed_but_not_deleted_or_made_to_use_it(client, library):
    written(client, "Inner", "Cut at=1")
    written(client, "Outer", "Inner")
    written(client, "Kernel", "Cut at=1", id=1)
    assert texts(library)[1].endswith("    Kernel\n")
    assert "Outer is made with Kernel" in client.post("/moves/1/delete", headers=JSON).json["error"]
    assert "itself" in written(client, "Kernel", "Outer", id=1).json["error"]
    assert texts(library)[0].endswith("    Cut at=1\n")


def test_a_move_is_not_added_where_the_method_gives_one_of_its_steps_another_meaning(client, library):
    written(client, "Spin", "Cut at=1")
    entry = library.create(f"{PACKET}define Cut:\n    Turn over\n")
    assert "defines in its own way" in added(client, entry, action="Spin")["faults"][0]["message"]


def test_a_move_that_came_with_a_method_can_be_kept(client, library):
    text = f"{PACKET}define Spin:\n    Cut at=1\n"
    assert "data-keep-move" in client.get(f"/methods/{library.create(text).id}/palette/own-spin").json["html"]
    ask(client, "from-method", text, name="Spin")
    assert texts(library) == ["define Spin:\n    Cut at=1\n"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": ""}, "Give the move a name"),
        ({"name": "x" * 81}, "Give the move a name"),
        ({"name": "<b>Bold</b>"}, "may hold letters"),
        ({"name": "Repeat Cut"}, "something other than a move"),
        ({"name": "Secretly Done"}, "something other than a move"),
        ({"name": "1. First"}, "something other than a move"),
        ({"name": "ghost count"}, "Elmsley Count"),
        ({"parent": "Nothing"}, "A kind of"),
        ({"steps": "Cut\nCut [top"}, "line 2"),
        ({"steps": "Elmsly Count"}, "Elmsley Count"),
        ({"ending": "1 1"}, "each numbered card once"),
        ({"ending": "1 two"}, "each numbered card once"),
        ({"ending": ""}, "each numbered card once"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(client, library, fields, cause):
    answer = client.post("/moves", data={"name": "Mine", "steps": "Cut", **fields}, headers=JSON)
    assert (answer.status_code, texts(library)) == (422, [])
    assert cause in answer.json["error"]


@pytest.mark.parametrize("paths", [[], ["0", "2"], ["9"], ["x"], ["1"], ["0", "0.0.0"]])
def test_a_bad_selection_is_refused(client, paths):
    text = f"{PACKET}Cut\nexpect 1 is 1\nCut\n"
    assert ask(client, "selection", text, path=paths).status_code == 422


def test_the_pages_show_a_move_with_its_words_as_text(client, library):
    box(client, "Swap", "2 1", about="<i>Mine</i> #1\nand more", by="A & B")
    added(client, library.create(f"title: Swapper\n{PACKET}"), action="Swap")
    for address in "/moves", "/moves/1", "/moves/1/change":
        assert "&lt;i&gt;Mine&lt;/i&gt; #1" in client.get(address).text
    assert all(words in client.get("/moves/1").text for words in ("Swapper", "stepper-data", "A &amp; B"))
    assert client.get("/moves/2").status_code == 404


def test_a_backup_restores_moves_and_keeps_both_of_two_with_one_name(library, tmp_path):
    for text in "define Spin:\n Cut at=1", "define Outer:\n Spin":
        save_move(library.store, read_move(text))
    write_backup(library, backup := io.BytesIO())
    other = Library(tmp_path / "other")
    save_move(other.store, read_move("define Spin:\n Cut at=2"))
    for _ in range(2):
        restore_backup(other, io.BytesIO(backup.getvalue()))
        assert texts(other) == [
            "define Outer:\n    Spin (2)\n",
            "define Spin:\n    Cut at=2\n",
            "define Spin (2):\n    Cut at=1\n",
        ]
    other.close()


def test_stored_text_must_be_one_definition():
    with pytest.raises(SleightlineError, match="one definition"):
        read_move("Cut")


def test_a_moves_steps_are_changed_in_words(client, library):
    block = "if count is 2:\n    Turn over [top 3 of cards]\nelse:\n    Out-Faro"
    written(client, "Mine", f"takes count: number = 2\nCut at=count  # mind the angle\n{block}")
    was = own_moves(library.store)[0].definition
    shown = html.unescape(re.search(r'name="steps"[^>]*>([^<]*)', client.get("/moves/1/change").text)[1])
    assert "This move needs a number, called count, usually two" in shown
    assert "=" not in shown and "[" not in shown and "Otherwise:" in shown
    written(client, "Mine", shown, id=1)
    assert own_moves(library.store)[0].definition == was
    written(client, "Mine", shown.replace("three", "five"), id=1)
    assert write_move(own_moves(library.store)[0].definition) == write_move(was).replace("top 3", "top 5")
