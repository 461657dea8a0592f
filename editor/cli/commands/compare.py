"""`sleightline compare`."""

from __future__ import annotations

import json
import textwrap
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from editor.cli.messages import naming
from editor.cli.options import FILE, json_option, start_option

if TYPE_CHECKING:
    from editor.english.sentences import Sentence
    from editor.simulator.compare import Pair
    from editor.simulator.compare.outline import OutlineLine

_SIGNS = {"same": "=", "details": "~", "variant": "~", "sibling": "~", "different": "|"}
_COLUMN = 48
_DEEPEST = 10


@click.command()
@click.argument("first", metavar="FILE", type=FILE)
@click.argument("second", metavar="FILE", type=FILE)
@start_option
@json_option
def command(first: Path, second: Path, start: str | None, as_json: bool) -> None:
    """Say how far apart two methods are, and whether they leave the cards the same.

    Distance 0 is the same method, whatever its title, notes, claims, names and cards. If a step cannot be
    performed, the distance is still given and the exit status is 2.
    """
    from editor.cli.decks import read_method_file, read_start
    from editor.presenting.comparison import side_by_side
    from editor.simulator.compare import align, compare_outcomes, outline

    methods, deck = [], read_start(start)
    for path in first, second:
        with naming(path):
            methods.append(read_method_file(path, deck))
    alignment = align(outline(methods[0]), outline(methods[1]))
    outcome = compare_outcomes(methods[0], methods[1])
    if as_json:
        answer = {
            "distance": alignment.distance,
            "same_outcome": outcome.same,
            "choices_tried": outcome.tried,
            "alignment": [_pair_json(pair) for pair in alignment.pairs],
        }
        click.echo(json.dumps(answer, indent=2))
    else:
        for pair, ours, theirs in side_by_side(alignment, methods[0], methods[1]):
            sign = _SIGNS.get(pair.change, "<" if pair.first else ">")
            rows = zip_longest(_cell(pair.first, ours), [sign], _cell(pair.second, theirs), fillvalue="")
            for left, middle, right in rows:
                click.echo(f"{left:{_COLUMN}} {middle:1} {right}".rstrip())
        click.echo(f"\nDistance {alignment.distance:g}{'' if alignment.distance else ': the same method'}.")
        click.echo(outcome.words)
    for path, performance in zip((first, second), outcome.performances, strict=True):
        if outcome.same is None:
            with naming(path):
                performance.completed()


def _text(line: OutlineLine) -> str:
    from editor.notation.write import write_line

    return write_line(line.source) if line.source else "else:"


def _cell(line: OutlineLine | None, words: Sentence | None) -> list[str]:
    if line is None:
        return []
    indent = "  " * min(line.depth, _DEEPEST)
    return textwrap.wrap(str(words), _COLUMN, initial_indent=indent, subsequent_indent=indent + "   ")


def _pair_json(pair: Pair) -> dict[str, Any]:
    first, second = (line and _text(line) for line in (pair.first, pair.second))
    return {"first": first, "second": second, "change": pair.change, "cost": pair.cost}
