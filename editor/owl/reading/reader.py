"""The methods in an OWL file."""

from rdflib import Graph
from rdflib.term import Node

from editor.catalogue import load_catalogue
from editor.errors import Unreadable
from editor.notation import Method
from editor.notation.edit import with_header
from editor.owl.literals import unescaped
from editor.owl.reading import chains
from editor.owl.reading.outline import action_of, cards_of, outlined_method
from editor.owl.reading.parsing import parse_graph
from editor.owl.reading.source import Source
from editor.owl.reading.written import WrittenReader
from editor.owl.shapes import home_of
from editor.owl.terms import DETAILS
from editor.simulator.machine.start import starting_table_or_bare
from editor.simulator.orders import order_of

_CHANGED = (
    "{} no longer agrees with the method's written lines, so it is not clear which is meant. "
    "Import the file as it was exported, and make the change in Sleightline."
)


def read_owl(data: bytes) -> list[Method]:
    return methods_in(parse_graph(data))


def methods_in(graph: Graph) -> list[Method]:
    source = Source(graph)
    if not (nodes := source.methods()):
        raise Unreadable("This file holds no Card Trick Method.")
    return [_read_one(source, node) for node in nodes]


def _read_one(source: Source, node: Node) -> Method:
    if not source.all(node, "hasLine") and not source.all(node, "hasOpeningLine"):
        if not source.all(node, "hasStartingState") and not chains.action_nodes(source, node):
            return Method()
        return outlined_method(source, node, load_catalogue())
    method = WrittenReader(source).method(node)
    _hold_lists_to(source, node, method)
    for key, relation in DETAILS.items():
        given = [unescaped(str(value)) for value in source.all(node, relation)]
        if len(given) == 1 and given[0] != method.header(key):
            method = with_header(method, key, given[0])
    return method


def _hold_lists_to(source: Source, node: Node, method: Method) -> None:
    """The written lines say more than the lists do, but a change made to a list must not pass unnoticed."""
    catalogue = load_catalogue().including(method.definitions)
    for position, instruction in enumerate(chains.action_nodes(source, node), 1):
        performed = source.all(instruction, "performCardAction")
        if len(performed) == 1 and source.all(performed[0], "isUnidentified"):
            continue
        action = action_of(source, instruction, catalogue)
        lines = source.all(instruction, "followsStepLine")
        if (
            source.number(instruction, "listPosition") != position
            or [catalogue.knows(source.text(line, "givenName")) for line in lines] != [action]
            or not _is_focused_as_written(source, instruction, lines[0], method)
        ):
            raise Unreadable(_CHANGED.format(source.called(instruction)))
    start = starting_table_or_bare(method)
    for head in source.all(node, "hasStartingState"):
        if cards_of(source, head) != order_of(start, start.places.get(source.text(head, "placeName"), ())):
            raise Unreadable(_CHANGED.format(f"The list of cards from {source.called(head)}"))


def _is_focused_as_written(source: Source, instruction: Node, line: Node, method: Method) -> bool:
    focuses = source.all(instruction, "focusOnCardLocation")
    if written := source.all(line, "hasLocation"):
        return focuses == written
    return [source.text(focus, "givenName") for focus in focuses] == [home_of(method)]
