"""The books on the shelf. Each is a folder of `NN-name.method` files, with a `book.toml` about it."""

import hashlib
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from editor.home import INSTANCES
from editor.identity import as_uid
from editor.library.errors import Missing
from editor.library.plots import filed_under, plot_name

_PLOT = re.compile(r"^plot: (.+)$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Prebuilt:
    """`name` is the file's stem, or `book.stem` without the number, so that tricks can be renumbered.

    The uid follows from the name, so it is the same in every library.
    """

    name: str
    uid: str
    text: str

    @classmethod
    def read(cls, path: Path, name: str) -> "Prebuilt":
        return cls(name, as_uid(name), path.read_text(encoding="utf-8"))


@dataclass(frozen=True, slots=True)
class Book:
    """`chapters` says what each is about, and `left_out` why a trick has no method."""

    name: str
    title: str
    by: str
    year: int
    about: str
    chapters: dict[str, str]
    left_out: dict[str, str]
    tricks: tuple[Prebuilt, ...]
    digest: str
    plots: tuple[str, ...]


def books() -> dict[str, Book]:
    """The oldest first."""
    return _books_in(INSTANCES)


def book_named(name: str) -> Book:
    if name not in books():
        raise Missing("There is no such book on the shelf.")
    return books()[name]


def in_books() -> dict[str, Prebuilt]:
    return {trick.name: trick for book in books().values() for trick in book.tricks}


def is_in_a_book(uid: str) -> bool:
    return any(trick.uid == uid for trick in in_books().values())


def plots_in_books() -> Counter[str]:
    """How many tricks each plot would find. It reads one line of each, so the home page can afford it."""
    written = (plot for book in books().values() for plot in book.plots)
    return Counter(wider for plot in written for wider in filed_under(plot_name(plot)))


@cache
def _books_in(folder: Path) -> dict[str, Book]:
    found = sorted(map(_read, folder.glob("*/book.toml")), key=lambda book: book.year)
    return {book.name: book for book in found if book.tricks}


def _read(path: Path) -> Book:
    name = path.parent.name
    numbered = sorted(
        (int(number), rest, each)
        for each in path.parent.glob("*.method")
        for number, rest in [each.stem.split("-", 1)]
    )
    tricks = tuple(Prebuilt.read(each, f"{name}.{rest}") for _, rest, each in numbered)
    said: dict[str, Any] = {"chapters": {}, "left_out": {}} | tomllib.loads(path.read_text(encoding="utf-8"))
    plots = tuple(plot for trick in tricks for plot in _PLOT.findall(trick.text))
    digest = hashlib.sha256(repr(tricks).encode()).hexdigest()
    return Book(name=name, tricks=tricks, digest=digest, plots=plots, **said)
