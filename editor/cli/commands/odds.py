"""`sleightline odds`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from editor.cli.decks import read_method_file, read_start
from editor.cli.messages import naming
from editor.cli.options import FILE, json_option, sampling_options, start_option
from editor.cli.progress import progress_line
from editor.english.sentences import claim_words
from editor.notation import Method
from editor.notation.edit import read_path, statement_at
from editor.simulator.prover import odds, odds_json, proof_json


@click.command()
@click.argument("file", type=FILE)
@sampling_options
@start_option
@json_option
def command(file: Path, samples: int, seed: int, start: str | None, as_json: bool) -> None:
    """Give the chance that every step can be done and every claim holds."""
    deck = read_start(start)
    with naming(file), progress_line() as progress:
        method = read_method_file(file, deck)
        proof = odds(method, samples=samples, seed=seed, progress=progress)
    assert proof.odds
    click.echo(
        json.dumps(odds_json(proof.odds)) if as_json else "\n".join(_narrate(method, proof_json(proof)))
    )


def _narrate(method: Method, report: dict[str, Any]) -> Iterator[str]:
    found = report["odds"]
    yield found["words"]
    if found["exact"] and found["chance"] in ("0", "1"):
        return
    if found["exact"]:
        yield f"The exact chance is {found['chance']}."
    for claim in found["claims"] if len(found["claims"]) > 1 else ():
        words = claim_words(statement_at(method, read_path(claim["path"]))).removeprefix("that ")
        yield f"  Line {claim['line']} holds {claim['percent']} of the time: {words}"
    yield from (f"  {case}" for case in report["cases"])
    yield found["assumes"]
