"""The arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path

import click

FILE = click.Path(path_type=Path)


def _settings(_: click.Context, __: click.Parameter, items: tuple[str, ...]) -> dict[str, str]:
    for item in items:
        if "=" not in item:
            raise click.BadParameter(f"{item!r} is not KEY=VALUE, such as n=14.")
    return {key.strip(): value for key, _, value in (item.partition("=") for item in items)}


set_option = click.option(
    "--set",
    "given",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_settings,
    help="Answer one of the choices.",
)
start_option = click.option(
    "--start",
    metavar="DECK",
    help="The cards to start from: a file, a stack's name or a list of cards.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON for a program to read.")


def sampling_options(command: Callable[..., None]) -> Callable[..., None]:
    from editor.simulator.prover import SAMPLES, SEED  # here, so that other commands do not load the prover

    samples = click.option(
        "--samples",
        type=click.IntRange(1, 1_000_000),
        default=SAMPLES,
        show_default=True,
        help="How many performances to draw when there are too many to try them all.",
    )
    seed = click.option(
        "--seed", type=click.IntRange(0), default=SEED, show_default=True, help="The seed of that draw."
    )
    return samples(seed(command))
