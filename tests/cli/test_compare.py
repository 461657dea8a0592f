import json

import pytest
from click.testing import CliRunner

from editor.cli import main
from tests.library.samples import OVERTURE


@pytest.fixture
def compare(tmp_path):
    def compare(second, *options):
        (tmp_path / "a.method").write_text(OVERTURE)
        (tmp_path / "b.method").write_text(second)
        files = [str(tmp_path / name) for name in ("a.method", "b.method")]
        return CliRunner().invoke(main, ["compare", *files, *options])

    return compare


def test_json_has_the_distance_and_the_outcome(compare):
    result = compare(OVERTURE.replace("Jordan", "Elmsley"), "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["distance"], answer["same_outcome"]) == (0, 0.5, False)
    swap = {"first": "Jordan Count", "second": "Elmsley Count", "change": "sibling", "cost": 0.5}
    assert answer["alignment"][5] == swap


def test_people_are_told_that_it_is_the_same_method(compare):
    result = compare(OVERTURE.replace("packet", "aces"))
    assert result.stdout.endswith("Distance 0: the same method.\nThey leave the cards the same.\n")


def test_people_read_the_steps_as_sentences(compare):
    lines = compare(OVERTURE + "Cut at=2").stdout.splitlines()
    assert lines[0].startswith("Start the packet with Ace of")
    assert any(line.strip().startswith("> Cut two cards") for line in lines)


def test_a_step_that_cannot_be_done_is_named_after_the_distance(compare):
    result = compare(OVERTURE + "Cut at=9", "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["distance"], answer["same_outcome"]) == (2, 1, None)
    assert "b.method, line 14" in result.stderr


def test_a_file_that_cannot_be_read_is_named(compare):
    result = compare("start packet: ZZ")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "b.method, line 1" in result.stderr
