"""`sleightline run`, as the notation's contract gives it."""

import json

import pytest
from click.testing import CliRunner

from editor.cli import main

DECK = "start packet: AS AD^ 3C\n"


@pytest.fixture
def run(tmp_path):
    def run(text, *options, name="trick.method"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["run", str(tmp_path / name), *options])

    return run


def test_json_has_one_entry_for_each_action_performed(run):
    result = run(
        f"{DECK}choose n from 1..2\nrepeat n:\n  Cut at=1\nSpread in the hands", "--json", "--set", "n=2"
    )
    steps = json.loads(result.stdout)["steps"]
    assert [(step["line"], step["action"]) for step in steps] == [
        (4, "Cut"),
        (4, "Cut"),
        (5, "Spread in the hands"),
    ]
    assert steps[-1]["places"] == {"packet": ["3C", "AS", "AD^"]}
    assert (result.exit_code, steps[-1]["seen"]) == (0, ["back", "back", "AD"])


@pytest.mark.parametrize(
    ("text", "options", "status", "message"),
    [
        (
            f"{DECK}expect count[packet] is 2",
            [],
            1,
            "trick.method, line 2: “expect count[packet] is 2” does not",
        ),
        (f"{DECK}Cut [packet", [], 2, "trick.method, line 2: A closing “]” is missing."),
        (f"{DECK}Elmsley Count", [], 2, "trick.method, line 2: Elmsley Count needs at least 4 cards"),
        (f"{DECK}Cut", ["--set", "n=1"], 2, "No choice called “n” came up. The choices were: at."),
        ("\n", [], 2, "trick.method: The file is empty."),
    ],
)
def test_the_exit_status_and_the_message_say_what_went_wrong(run, text, options, status, message):
    result = run(text, *options)
    assert result.exit_code == status
    assert message in result.stderr


def test_an_unknown_extension_is_named(run):
    result = run(DECK, name="trick.docx")
    assert result.exit_code == 2
    assert "cannot read “.docx” files" in result.stderr


def test_a_block_may_be_indented_after_its_step_numbers(run):
    text = "start p: AS 2S 3S 4S 5S\n8) Cut at=1\n9. repeat 2:\n10.     Cut at=1\n11. expect [top of p] is 4S"
    assert run(text).exit_code == 0


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("if count[packet] is 99:\nCut at=1", 2, "This block has no steps"),
        (
            "repeat 2:\n    repeat 2:\n        Cut at=1\n      Cut at=1",
            5,
            "This line is indented like no block",
        ),
    ],
)
def test_indentation_that_was_lost_or_fits_no_block_is_refused(run, lines, line, cause):
    result = run(DECK + lines)
    assert result.exit_code == 2 and f"line {line}: {cause}" in result.stderr


def test_rest_leaves_out_both_faces_of_a_double_facer(run):
    cards = json.loads(run("start deck: AS/KH rest", "--json").stdout)["start"]["deck"]
    assert len(cards) == 51 and "KH" not in cards and "AS" not in cards


def test_a_repeat_that_comes_back_to_the_same_cards_is_stopped_at_once(run):
    result = run(f"{DECK}repeat until count[packet] is 0:\n  Cut at=1", "--json")
    assert result.exit_code == 2 and "never ends" in result.stderr
    assert len(json.loads(result.stdout)["steps"]) < 20


def test_a_step_is_printed_in_words(run):
    assert "   1. Turn over the top card of the packet\n" in run(f"{DECK}Turn over [top of packet]").stdout
