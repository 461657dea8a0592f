"""Each limit, from just under and just over, in a process whose memory and CPU time are capped."""

import gc
import subprocess
import sys
from itertools import count

import pytest

from editor.cli.commands.run import command
from editor.table import Table

resource = pytest.importorskip("resource", reason="the caps need a Unix")

DECK = "start deck: AS 2H\n"


def nested(depth):
    return DECK + "".join(" " * level + "repeat 1:\n" for level in range(depth)) + " " * depth + "Cut at=1\n"


def defined(depth):
    chain = "".join(f"define Move {n}:\n  Move {n + 1}\n" for n in range(1, depth))
    return f"{DECK}{chain}define Move {depth}:\n  Cut at=1\nMove 1\n"


def bracketed(depth):
    return f"{DECK}let n = {'(' * depth}1{')' * depth}\n"


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def run(tmp_path, text, *options):
    file = tmp_path / "trick.method"
    file.write_text(text)
    words = [sys.executable, "-m", "editor", "run", file, *options]
    return subprocess.run(
        words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, preexec_fn=cap, check=False
    )


def test_a_method_at_every_limit_at_once_runs(tmp_path):
    body = [nested(20), defined(20), bracketed(20), "let big = 1000000000\n"]
    text = "start deck: X*1000\n" + "".join(part.removeprefix(DECK) for part in body)
    result = run(tmp_path, text + "let n = 1\n" * (5_000 - text.count("\n")))
    assert (result.returncode, result.stderr) == (0, "")


def test_a_long_performance_of_many_cards_is_printed_without_being_kept(tmp_path, monkeypatch):
    (file := tmp_path / "trick.method").write_text("start deck: X*1000\nrepeat 500:\n  Cut at=1\n")
    tables = []

    def echo(*_, **__):
        if next(printed) % 200 == 0:
            gc.collect()
            tables.append(sum(isinstance(each, Table) for each in gc.get_objects()))

    printed = count()
    monkeypatch.setattr("click.echo", echo)
    command.main([str(file), "--json"], standalone_mode=False)
    assert tables[2] - tables[1] < 10


OVER = {
    "cards": ("start deck: X*1001", "at most 1,000 cards"),
    "very many cards": ("start deck: X*999999999", "at most 1,000 cards"),
    "cards in many places": ("start a: X*600\nstart b: X*600", "at most 1,000 cards"),
    "lines": (DECK + "Cut at=1\n" * 5_000, "at most 5,000 lines"),
    "line length": (f"notes: {'a' * 20_000}", "at most 20,000 characters"),
    "blocks": (nested(21), "nested only 20 deep"),
    "brackets": (bracketed(21), "nested only 20 deep"),
    "definitions": (defined(21), "nested only 20 deep"),
    "a definition that uses itself": (f"{DECK}define Loop:\n  Loop\nLoop", "Does Loop use itself?"),
    "an endless repeat": (f"{DECK}repeat until 1 is 2:\n  let n = 1", "past 200,000 lines"),
    "an endless repeat that never comes round": (
        f"{DECK}let n = 0\nrepeat until n < 0:\n  let n = n + 1",
        "past 200,000 lines",
    ),
    "an endless, idle repeat": (f"{DECK}repeat 1000000000:\n  # wait", "past 200,000 lines"),
    "sums within sums": (
        f"{DECK}let n = {'count[top (' * 9}1{(' + 0' * 38 + ') of deck]') * 9}",
        "too many parts",
    ),
    "piles": (DECK + "".join(f"Move [top 0 of deck] to=[p{n}]\n" for n in range(200)), "200 piles"),
    "a long location": (f"{DECK}Show [{'deck,' * 200}deck]", "at most 200 things"),
    "cards shown": ("start deck: X*999\ndefine Look:\n  repeat 11:\n    Show\nLook", "10,000 cards"),
    "a written number": (f"{DECK}Cut at={'9' * 5_000}", "numbers go up to 1,000,000,000"),
    "a growing number": (f"{DECK}let n = 2\nrepeat 99:\n  let n = n * n", "numbers go up to 1,000,000,000"),
    "a file": ("#" * (20 * 2**20 + 1), "at most 20 MB"),
}


@pytest.mark.parametrize("what", OVER)
def test_past_a_limit_there_is_a_clear_refusal(tmp_path, what):
    text, cause = OVER[what]
    result = run(tmp_path, text)
    assert result.returncode == 2
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
