"""`sleightline run`. Each step is printed as it is done, so a long performance needs no more memory."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import click

from editor.catalogue import load_catalogue
from editor.cli.decks import read_method_file, read_start
from editor.cli.messages import located, naming
from editor.cli.options import FILE, json_option, set_option, start_option
from editor.english.sentences import home_of, sentence
from editor.errors import Unperformable, Unreadable, quoted
from editor.notation import Method
from editor.notation.write import write_line
from editor.simulator import Answers, Performance
from editor.simulator.belief import Reading, follow
from editor.simulator.belief.differences import differences
from editor.simulator.knowledge import warnings_of
from editor.simulator.machine.checking import refuse_slips
from editor.simulator.machine.performance import Performed
from editor.simulator.machine.start import starting_table_or_bare
from editor.table import Table


@click.command()
@click.argument("file", type=FILE)
@set_option
@start_option
@json_option
def command(file: Path, given: dict[str, str], start: str | None, as_json: bool) -> None:
    """Perform a method, and print the cards after each step."""
    answers, deck = Answers(given), read_start(start)
    with naming(file):
        method = read_method_file(file, deck)
        refuse_slips(method)
    printer = (_Json if as_json else _Narration)(method, starting_table_or_bare(method))
    performance = follow(method, answers, watch=printer.step).performance
    printer.end(performance)
    for claim in performance.broken_claims:
        message = f"“{write_line(claim.expect)}” does not hold: {claim.broken}."
        click.echo(located(file, claim.expect.line, message), err=True)
    with naming(file):
        performance.completed()
        _refuse_guesses(printer.unverified, answers)
    if performance.broken_claims:
        raise click.exceptions.Exit(1)


def _refuse_guesses(unverified: Performed | None, answers: Answers) -> None:
    if unverified:
        message = f"{unverified.action.name} is not simulated, so the cards after it are unverified."
        raise Unperformable(message, unverified.step.line)
    if answers.unused:
        keys = ", ".join(asked.key for asked in answers.asked[:20]) or "none"
        raise Unreadable(f"No choice called {quoted(answers.unused[0])} came up. The choices were: {keys}.")


class _Printer(ABC):
    def __init__(self, start: Table) -> None:
        self.unverified: Performed | None = None
        self._before, self._done = start, 0
        self._name, self._began_gaffed = cache(start.write), start.is_gaffed

    def step(self, step: Performed, reading: Reading) -> None:
        self._done += 1
        click.echo(self._written(step, reading), nl=False)
        self._before = step.table
        self.unverified = self.unverified or (None if step.verified else step)

    @abstractmethod
    def end(self, performance: Performance) -> None: ...

    @abstractmethod
    def _written(self, step: Performed, reading: Reading) -> str: ...

    def _listing(self, table: Table) -> dict[str, list[str]]:
        if table.is_gaffed or self._began_gaffed:
            return table.listing()
        return {place: [*map(self._name, pile)] for place, pile in table.places.items()}


class _Json(_Printer):
    def __init__(self, method: Method, start: Table) -> None:
        super().__init__(start)
        click.echo(
            f'{{"title": {json.dumps(method.title)}, "start": {json.dumps(start.listing())}, "steps": [',
            nl=False,
        )

    def _written(self, step: Performed, reading: Reading) -> str:
        entry = {
            "line": step.step.line,
            "action": step.action.name,
            "places": self._listing(step.table),
            "seen": step.seen,
            "verified": step.verified,
            "believed": reading.belief.listing(),
            "surprises": [{"kind": each.kind, "text": each.text} for each in reading.surprises],
        }
        return ", " * (self._done > 1) + json.dumps(entry)

    def end(self, performance: Performance) -> None:
        choices = {asked.key: asked.text for _, asked in performance.choices}
        claims = [{"line": claim.expect.line, "holds": claim.broken is None} for claim in performance.claims]
        warnings = [{"line": each.line, "text": each.text} for each in warnings_of(performance)]
        click.echo("], " + json.dumps({"choices": choices, "claims": claims, "warnings": warnings})[1:])


class _Narration(_Printer):
    def __init__(self, method: Method, start: Table) -> None:
        super().__init__(start)
        self._catalogue, self._home = load_catalogue().including(method.definitions), home_of(method)
        click.echo(f"{method.title or 'Untitled'}\n{self._places(start, start.places)}", nl=False)

    def _places(self, table: Table, names: Iterable[str]) -> str:
        listing = self._listing(table)
        return "".join(f"      {name}: {' '.join(listing[name]) or '(empty)'}\n" for name in names)

    def _written(self, step: Performed, reading: Reading) -> str:
        changed = [name for name, pile in step.table.places.items() if self._before.places.get(name) != pile]
        if step.table.is_gaffed or self._before.is_gaffed:
            before = self._before.listing()
            changed = [name for name, cards in step.table.listing().items() if before.get(name) != cards]
        seen = f"      seen: {' '.join(step.seen)}\n" if step.sights else ""
        words = sentence(step.step, self._catalogue, self._home)
        told = f"{self._done:>4}. {words}\n{self._places(step.table, changed)}{seen}"
        if reading.secret:
            believed = reading.belief.listing()
            for name, depths in differences(reading.belief, step.table).believed.items():
                if name in believed and (
                    depths or len(believed[name]) != len(step.table.places.get(name, ()))
                ):
                    told += f"      believed {name}: {' '.join(believed[name]) or '(empty)'}\n"
        return told + "".join(f"      surprise ({each.kind}): {each.text}\n" for each in reading.surprises)

    def end(self, performance: Performance) -> None:
        if performance.choices:
            click.echo(
                "Choices: " + " ".join(f"{asked.key}={asked.text}" for _, asked in performance.choices)
            )
        if claims := len(performance.claims):
            click.echo(f"Claims that hold: {claims - len(performance.broken_claims)} of {claims}.")
        for each in warnings_of(performance, count_actions=True):
            click.echo(f"Warning, line {each.line}: {each.text}")
