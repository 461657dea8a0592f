"""`sleightline search`."""

import json
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from editor.cli import library_path
from editor.notation.terms import SURPRISES


@click.command()
@click.argument("text", nargs=-1)
@click.option("--max-cards", type=click.IntRange(0), metavar="N", help="At most this many cards.")
@click.option(
    "--max-sleights", type=click.IntRange(0), metavar="N", help="At most this many different sleights."
)
@click.option("--plot", default="", help="With this plot.")
@click.option("--tag", "tags", multiple=True, help="With this tag.")
@click.option("--status", default="", help="With this status, such as “in the act”.")
@click.option("--surprise", type=click.Choice(SURPRISES), help="With a surprise of this kind.")
@click.option("--uses", multiple=True, metavar="ACTION", help="Using this action, or one of this family.")
@click.option(
    "--avoids", multiple=True, metavar="ACTION", help="Not using this action, nor any of this family."
)
@click.option("--self-working", is_flag=True, default=None, help="With no sleights and no faros.")
@click.option("--set-up/--no-set-up", default=None, help="Needing a set-up, or not.")
@click.option("--gaffs/--no-gaffs", default=None, help="Needing gaffed cards, or not.")
@click.option("--can-do", is_flag=True, help="With only the sleights that you have ticked.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(text: tuple[str, ...], as_json: bool, **facets: Any) -> None:
    """Find methods in the library and among the prebuilt tricks.

    TEXT is looked for in titles, creators, sources, notes, patter and the names of sleights.
    The exit status is 1 when nothing is found.
    """
    from editor.library import Library
    from editor.library.search import Query, search
    from editor.table.cards import count_cards

    with ExitStack() as stack:
        if not (path := library_path()).exists():
            click.echo(f"There is no library at {path}, so only the shelf is searched.", err=True)
            path = Path(stack.enter_context(TemporaryDirectory(prefix="sleightline-")), "library")
        library = stack.enter_context(closing(Library(path)))
        found = search(library, Query(" ".join(text), **facets), page_size=None).methods
    if as_json:
        rows = [asdict(method) | {"id": None if method.prebuilt else method.id} for method in found]
        click.echo(json.dumps(rows, indent=2))
    for method in () if as_json else found:
        sleights = ", ".join(method.sleights) or "no sleights"
        facts = [
            method.creator,
            method.plot,
            count_cards(method.cards),
            sleights,
            method.prebuilt and "prebuilt",
        ]
        click.echo(f"{method.title}  ({'; '.join(filter(None, facts))})")
    if not found:
        click.echo("No method fits.", err=True)
        raise click.exceptions.Exit(1)
