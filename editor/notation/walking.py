"""Visiting and rewriting every part of a method, a line or a term, whatever kinds the tree has."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

Node = TypeVar("Node")

# The way down to a part: a field's name or an index at each level.
Trail = tuple[str | int, ...]


def children(node: object) -> dict[str | int, Any]:
    """What lies directly in `node`, by field or by index."""
    if isinstance(node, tuple):
        return dict(enumerate(node))
    kind: type = type(node)
    return {name: getattr(node, name) for name in _field_names(kind)}


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


def with_trails(node: object, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    """`node` and everything in it, in the order written."""
    yield trail, node
    for key, child in children(node).items():
        yield from with_trails(child, (*trail, key))


def parts(node: object) -> Iterator[Any]:
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(children(part).values())


def rewrite(node: Node, change: Callable[[Trail, Any], Any], trail: Trail = ()) -> Node:
    """`node` with `change` applied to every line and term in it, the innermost first."""
    inner = {key: rewrite(child, change, (*trail, key)) for key, child in children(node).items()}
    if isinstance(node, tuple):
        return cast(Node, tuple(inner.values()))
    if is_dataclass(node) and not isinstance(node, type):
        return cast(Node, change(trail, replace(node, **cast(dict[str, Any], inner))))
    return node
