import json
import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from editor.catalogue import load_catalogue
from editor.cli import main
from editor.editing.point import Point
from editor.english.sentences import home_of, sentence
from editor.notation import Method, parse, write
from editor.reading.notes import is_notation, read_notes, read_sentence
from editor.reading.passages import clauses_of, is_a_remark
from editor.simulator import perform

HERE = Path(__file__).parent


def rows(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.replace("// ", "\n").split(" => ") for line in lines if line and not line.startswith("#")]


def handlings():
    for words, meant in rows("handlings.txt"):
        if words.startswith("== "):
            set_up, start = words[3:], meant
        else:
            yield pytest.param(f"{set_up}\n{words}", start, meant, id=words)


def piles(method):
    return sorted(pile for pile in perform(method).completed().table.listing().values() if pile)


def check(text, meant):
    notes = read_notes(text)
    if meant is None:
        assert notes.unsure
    else:
        assert [(each.text, each.why) for each in notes.unsure] == []
        assert piles(notes.method) == piles(parse(meant))
    return notes.method


@pytest.mark.parametrize(("text", "start", "meant"), list(handlings()))
def test_a_handling_is_read_as_it_was_meant_or_flagged(text, start, meant):
    check(text, None if meant == "?" else "\n".join([start, *meant.strip("-").split("; ")]))


@pytest.mark.parametrize(("text", "meant"), rows("set-ups.txt"))
def test_a_set_up_is_read_as_it_was_meant_or_flagged(text, meant):
    check(f"{text}\nCut two.", None if meant == "?" else f"start deck: {meant}\nCut at=2")


def remarks(heading):
    sections = (HERE / "remarks.txt").read_text(encoding="utf-8").split("\n== ")
    return next(section for section in sections if section.startswith(heading)).strip().splitlines()[1:]


def kinds(heading):
    method = parse("start packet: AS KH QD 4C 5S 6H 7D KC\nCut at=1")
    point = Point.at(method, (1,), {})
    return {words: read_sentence(words, point).kind for words in remarks(heading)}


def test_words_that_handle_no_cards_are_kept_as_notes():
    catalogue = load_catalogue()
    assert [words for words in remarks("Notes") if not is_a_remark(clauses_of(words, catalogue))] == []
    assert [words for words, kind in kinds("Notes").items() if kind == "unsure"] == []


def test_a_remark_that_names_cards_and_is_neither_patter_nor_so_is_flagged():
    assert [words for words, kind in kinds("Hints").items() if kind != "unsure"] == []


def test_a_handling_in_unknown_words_is_never_kept_as_a_note():
    catalogue = load_catalogue()
    assert [words for words in remarks("Handlings") if is_a_remark(clauses_of(words, catalogue))] == []


@pytest.mark.parametrize("words", [words for (words,) in rows("comments.txt")])
def test_a_comment_changes_no_card_and_is_flagged_if_it_is_not_so(words):
    set_up = "From the top, face down: AS AH AC AD 5S 9H KC KD.\n"
    plain = read_notes(set_up + re.sub(r"\{.*?\}", "", words.removeprefix("? ")))
    notes = read_notes(set_up + re.sub(r"[{}]", "", words.removeprefix("? ")))
    assert plain.unsure == [] and bool(notes.unsure) == words.startswith("? ")
    assert notes.unsure or piles(notes.method) == piles(plain.method)


PAGES = [
    block.split("\n=> ") for block in (HERE / "pages.txt").read_text(encoding="utf-8").split("\n---\n")[1:]
]


@pytest.mark.parametrize(("text", "meant"), PAGES, ids=[text[:40] for text, _ in PAGES])
def test_a_page_is_read_as_it_was_meant_or_flagged_and_keeps_every_word(text, meant):
    method = check(text, None if meant.strip() == "?" else meant.replace("; ", "\n"))
    saved = parse(write(method), lenient=True)
    assert write(saved) == write(method)
    assert meant.strip() == "?" or piles(saved) == piles(method)
    said = " ".join(str(sentence(line, load_catalogue(), home_of(saved))) for line in saved.steps)
    assert set(re.findall(r"\w+", text)) <= set(re.findall(r"\w+", f"{write(saved)} {said}"))


def test_jumbled_notes_are_flagged_or_can_be_performed():
    draw = random.Random(1)
    sentences = [case.id.split() for case in handlings()]
    for _ in range(120):
        first, second = draw.sample(sentences, 2)
        words = first[: draw.randrange(len(first) + 1)] + second[draw.randrange(len(second)) :]
        notes = read_notes(f"AS 2S 3S 4S 5S 6S 7S 8S\nDeal two into a pile.\n{' '.join(words)}")
        assert notes.unsure or perform(notes.method).error is None, words


def test_the_sentence_of_each_actions_example_is_read_as_doing_the_same():
    catalogue = load_catalogue()
    for action in catalogue:
        method = parse(action.example)
        before = Method(method.preamble, method.body[:-1])
        words = str(sentence(method.body[-1], catalogue, home_of(method)))
        passage = read_sentence(words, Point.at(before, (len(before.body),), {}))
        endings = [
            piles(Method(before.preamble, before.body + lines))
            for lines in passage.readings or [passage.lines]
        ]
        assert piles(method) in endings and (passage.lines or passage.readings), (words, passage.why)


@pytest.mark.parametrize(
    ("before", "typed", "meant"),
    [
        ("", "deal three cards face up onto the table", "Deal count=3 turn=yes to=[table]"),
        ("", "DL", "Double Lift"),
        ("", "cut 5", "Cut at=5"),
        ("Double Turnover", "turn it back", "Turn over [top 2 of packet]"),
        ("Deal count=2", "drop the rest on top", "Move to=[table]"),
        ("Cut at=2", "do that twice more", "repeat 2:\n    Cut at=2"),
        ("", "EC x2", "repeat 2:\n    Elmsley Count"),
        ("", "Let n be two plus three", "let n = 2 + 3"),
    ],
)
def test_a_typed_sentence_is_read_where_it_is_typed(before, typed, meant):
    method = parse(f"start packet: any 8\n{before}")
    passage = read_sentence(typed, Point.at(method, (len(method.body),), {}))
    assert passage.lines == parse(f"start packet: any 8\n{meant}").body


def test_an_unsure_sentence_stops_the_cards_until_it_is_mended():
    text = "AS 2S 3S 4S\nFaro. Wibble the top card. Cut one."
    notes = read_notes(text)
    faro, wibble = notes.unsure
    assert [lines[0].action for lines in faro.readings] == ["Out-Faro", "In-Faro"]
    assert (wibble.text, wibble.readings) == ("Wibble the top card.", ())
    assert text[wibble.start :].startswith(wibble.text)
    assert perform(parse(write(notes.method), lenient=True)).error
    assert piles(read_notes(text, {1: 1, 2: None}).method) == [["AS", "4S", "2S", "3S"]]
    assert piles(read_notes(text, {1: 0, 2: "flip the top card"}).method) == [["3S", "2S", "4S", "AS^"]]


@pytest.mark.parametrize(
    ("words", "pick", "ending"),
    [
        ("Turn the top card over briefly.", 0, ["AS", "2S", "3S"]),
        ("Turn the top card over briefly.", 1, ["AS^", "2S", "3S"]),
        ("To do: cut one.", 0, ["2S", "3S", "AS"]),
        ("To do: cut one.", None, ["AS", "2S", "3S"]),
    ],
)
def test_a_step_that_may_not_last_or_may_be_a_note_is_settled_by_a_choice(words, pick, ending):
    notes = read_notes(f"AS 2S 3S\n{words}", {1: pick})
    assert (notes.unsure, piles(notes.method)) == ([], [ending])


def test_notation_is_told_from_notes():
    assert is_notation("start deck: Mnemonica\nCut at=3\nElmsly Count [top 4 of deck]")
    assert not any(is_notation(text) for text, _ in PAGES)


def test_the_command_prints_the_method_and_what_it_is_unsure_of(tmp_path):
    (tmp_path / "notes.md").write_text("# Two\nAS 2S 3S\ncut 2; faro", encoding="utf-16")
    report = json.loads(CliRunner().invoke(main, ["read", str(tmp_path / "notes.md"), "--json"]).output)
    assert report["unsure"] == [{"sentence": "faro", "why": "Is it an out-faro or an in-faro?"}]
    assert parse(report["method"], lenient=True).title == "Two"
