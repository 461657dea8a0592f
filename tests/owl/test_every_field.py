"""Each field of each part of the tree, found by looking at the tree, goes into OWL and comes back."""

import inspect
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from enum import Enum, StrEnum
from itertools import count
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from editor.notation import terms, tree
from editor.owl import derived, shapes
from editor.owl.reading import written
from editor.owl.reading.parsing import parse_graph
from editor.owl.reading.source import Source, ours
from editor.owl.terms import vocabulary
from editor.owl.writing import lines
from editor.owl.writing.document import Document
from editor.table.cards import FACES

PARTS = [
    part
    for module in (tree, terms)
    for _, part in inspect.getmembers(module, is_dataclass)
    if part not in (tree.Method, tree.Line) and isinstance(part, type)
]


class Samples:
    """No two numbers or neighbouring strings are alike, so that fields cannot change places unseen."""

    def __init__(self):
        self._numbers = count(2)

    def of(self, hint):
        """A value of each kind that the type allows, the simplest first."""
        origin, inner = get_origin(hint), get_args(hint)
        if origin in (UnionType, Union):
            return [value for one in sorted(inner, key=_size) for value in self.of(one)]
        if origin is tuple and inner[-1] is ...:
            return [(), (*self.of(inner[0]), *self.of(inner[0]))]
        if origin is tuple:
            return [tuple(self.of(one)[-1] for one in inner)]
        if origin is Literal or issubclass(hint, Enum):
            return list(inner or hint)
        if is_dataclass(hint):
            return [self.simplest(hint)]
        number = next(self._numbers)
        return {NoneType: [None], bool: [False, True], int: [number, 0], str: [FACES[number % 52]]}[hint]

    def simplest(self, part):
        types = derived.field_types(part)
        needed = [field.name for field in fields(part) if field.default is field.default_factory is MISSING]
        return part(**{name: self._least(types[name]) if name in types else "" for name in needed})

    def _least(self, hint):
        if get_origin(hint) in (UnionType, Union):
            return self._least(min(get_args(hint), key=_size))
        return () if get_args(hint)[-1:] == (...,) else self.of(hint)[0]

    def varied(self, part):
        base = self.simplest(part)
        changes = [{name: one} for name, hint in derived.field_types(part).items() for one in self.of(hint)]
        return [replace(base, **change) for change in changes]


def _size(hint):
    return sum(len(str(one)) for one in derived.field_types(hint).values()) if is_dataclass(hint) else 0


def assert_they_survive(parts, monkeypatch):
    monkeypatch.setattr(lines, "_label", lambda *_: "")  # these samples are no sentences
    samples = [sample for part in parts for sample in Samples().varied(part)]
    with Document("urn:test") as document:
        iris = [lines.Lines(document, "").add(f"urn:test#{n}", one) for n, one in enumerate(samples)]
        source = Source(parse_graph(document.serialised("nt")))
    for iri, sample in zip(iris, samples, strict=True):
        assert written.WrittenReader(source).part(ours(iri)) == sample


def test_every_field_of_the_tree_survives(monkeypatch):
    assert {tree.Step, terms.Described} < {*PARTS}
    assert {slot.field for slot in shapes.METHOD_SLOTS} == {field.name for field in fields(tree.Method)}
    assert_they_survive(PARTS, monkeypatch)


class Hand(StrEnum):
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Juggle(tree.Line):
    """A kind of line that the notation does not have."""

    hand: Hand
    height: int | terms.Name | None = None
    catches: tuple[tuple[str, bool], ...] = ()
    words: tuple[str, ...] | None = None
    body: tree.Block = ()


def test_a_new_kind_of_line_is_carried_and_declared_with_no_more_said(monkeypatch, request):
    def forget():
        for cached in derived.every_shape, vocabulary, written._shapes:
            cached.cache_clear()

    monkeypatch.setitem(shapes.NAMED, Juggle, ("JuggleLine", ()))  # stands for its joining `Statement`
    forget()
    request.addfinalizer(forget)
    assert_they_survive([Juggle], monkeypatch)
    assert (vocabulary()["JuggleLine"].label, vocabulary()["JuggleLine"].under) == ("Juggle Line", "Line")
    assert vocabulary()["juggleLineHand"].range == "string"
