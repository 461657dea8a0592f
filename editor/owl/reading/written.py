"""Reading back the lines and phrases that `editor.owl.writing.lines` wrote."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from rdflib import RDF
from rdflib.term import Node

from editor.errors import Unreadable
from editor.notation import Method, parse, terms, write
from editor.owl import iris, shapes
from editor.owl.derived import every_shape
from editor.owl.reading.source import Source, ours
from editor.owl.terms import SIDES, vocabulary

_DEEPEST = 200


@cache
def _shapes() -> dict[Node, type]:
    return {ours(shape.kind): part for part, shape in every_shape().items()}


@cache
def _names() -> dict[Node, str | bool]:
    cards: dict[Node, str | bool] = {ours(iris.name_iri(side)): side for side in (*SIDES, terms.ANY_CARD)}
    return cards | {ours("face_up"): True, ours("face_down"): False}


class WrittenReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._met: set[Node] = set()

    def method(self, node: Node) -> Method:
        parts = [self._value(node, slot, 0) for slot in shapes.METHOD_SLOTS]
        try:
            return parse(write(Method(*parts)), lenient=True)
        except (TypeError, AttributeError, KeyError, ValueError):
            called = self._source.called(node)
            raise Unreadable(f"A line of {called} has a part of the wrong kind.") from None

    def part(self, node: Node, depth: int = 0) -> Any:
        source = self._source
        if node in _names():
            return _names()[node]
        if node in self._met or depth > _DEEPEST:
            raise Unreadable(
                f"{source.called(node)} is used twice in the written lines, or lies too deep in them."
            )
        self._met.add(node)
        kinds = [_shapes()[kind] for kind in source.graph.objects(node, RDF.type) if kind in _shapes()]
        if len(kinds) != 1:
            raise Unreadable(
                f"{source.called(node)} is not one kind of line or phrase that Sleightline knows."
            )
        given = {slot.field: self._value(node, slot, depth) for slot in every_shape()[kinds[0]].slots}
        values = {}
        for field in fields(kinds[0]):
            value, kind = given.get(field.name), str(field.type)
            if value is None and field.default is MISSING and "None" not in kind:
                if "str" not in kind:
                    raise Unreadable(f"{source.called(node)} lacks its {field.name}.")
                value = ""
            if value is not None or field.default is MISSING:
                values[field.name] = value
        return kinds[0](**values)

    def _value(self, owner: Node, slot: shapes.Slot, depth: int) -> Any:
        source, term = self._source, vocabulary()[slot.relation]
        targets = source.all(owner, slot.relation)
        if len(targets) > 1 and not slot.many:
            raise Unreadable(f"{source.called(owner)} has more than one value of “{term.label}”.")
        try:
            if term.kind == "data":
                text = source.text(owner, slot.relation)
                read = {"integer": source.number(owner, slot.relation), "boolean": text in ("true", "1")}
                return slot.unwrap(read.get(term.range, text)) if targets else None
            parts = tuple(slot.unwrap(self.part(one, depth + 1)) for one in source.in_order(targets))
        except (AttributeError, TypeError, ValueError):
            raise Unreadable(f"{source.called(owner)} has the wrong kind of “{term.label}”.") from None
        return parts if slot.many else next(iter(parts), None)
