"""`sleightline prove`."""

import json
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from editor.cli.decks import read_method_file, read_start
from editor.cli.messages import located, naming
from editor.cli.options import FILE, json_option, sampling_options, start_option
from editor.cli.progress import progress_line
from editor.simulator.knowledge import warnings_in
from editor.simulator.prover import proof_json, prove

_LONGEST_BAR = 30


@click.command()
@click.argument("file", type=FILE)
@sampling_options
@start_option
@json_option
def command(file: Path, samples: int, seed: int, start: str | None, as_json: bool) -> None:
    """Try a method for every choice and every order of the cards."""
    deck = read_start(start)
    with naming(file), progress_line() as progress:
        method = read_method_file(file, deck)
        proof = prove(method, samples=samples, seed=seed, progress=progress)
    report = proof_json(proof, warnings_in(method))
    click.echo(json.dumps(report) if as_json else "\n".join(_narrate(file, start, report)))
    for failure in proof.failures:
        when = f"When {failure.choices}: " if failure.choices else ""
        click.echo(located(file, failure.line, when + failure.message), err=True)
    if proof.failures:
        raise click.exceptions.Exit(1)


def _narrate(file: Path, start: str | None, report: dict[str, Any]) -> Iterator[str]:
    yield f"{report['headline']} {report['summary']}"
    yield from (f"Warning, line {each['line']}: {each['text']}" for each in report["warnings"])
    if report["verdict"] == "refuted" and report["odds"] and report["performances"] != 1:
        yield report["odds"]["words"]
    yield from (f"  {case}" for case in report["cases"])
    yield from report["remarks"]
    if report["counterexample"] is not None:
        settings = (part for pair in report["counterexample"].items() for part in ("--set", "=".join(pair)))
        deck = ["--start", start] if start else []
        yield f"To see it fail: {shlex.join(['sleightline', 'run', str(file), *deck, *settings])}"
    for chart in report["charts"]:
        yield chart["words"]
        tallest = max(spot["share"] or 0 for spot in chart["positions"])
        for spot in chart["positions"] if tallest and not report["claims"] else ():
            bar = "#" * max(1, round(_LONGEST_BAR * spot["share"] / tallest))
            yield f"  {spot['position']:>4} {bar} {spot['percent']}"
