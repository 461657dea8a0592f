import os
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from rdflib import RDF, RDFS, Graph, Literal, URIRef

from editor.errors import SleightlineError, Unreadable
from editor.formats import read_method
from editor.library.importing import import_uploads
from editor.notation import parse, write
from editor.owl.export import export_library, export_method
from editor.owl.reading.parsing import parse_graph
from editor.owl.reading.reader import methods_in
from editor.simulator import perform
from tests.notation.strategies import SEEDED, methods
from tests.owl.samples import EVERYTHING, OVERTURE, PAPER, SHELF, SL, actions_of, graph_of

NEXT = SL.immediatelyPrecedesCardActionInstruction


def read(graph, syntax="turtle"):
    return read_method("file.owl", graph.serialize(format=syntax, encoding="utf-8"))


@pytest.mark.parametrize("syntax", ["owl", "ttl"])
@pytest.mark.parametrize("method", [EVERYTHING, parse(""), SHELF["twenty-one"], SHELF["chicago-opener"]])
def test_a_round_trip_gives_back_the_same_method(method, syntax):
    assert read_method(f"file.{syntax}", export_method(method, syntax, states=syntax == "ttl")) == method


@pytest.mark.filterwarnings("ignore:Assertions on")
@pytest.mark.parametrize("syntax", ["xml", "pretty-xml", "turtle", "nt"])
def test_so_it_does_after_another_tool_has_saved_the_file(syntax):
    assert read(graph_of(EVERYTHING), syntax) == EVERYTHING


def test_and_for_generated_methods():
    """All in one file, since most of a file is the same vocabulary."""
    drawn = set()

    @settings(SEEDED, max_examples=25)
    @given(methods())
    def draw(method):
        drawn.add(parse(write(method), lenient=True))

    draw()
    assert set(methods_in(parse_graph(export_library(list(drawn))))) == drawn


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_file_saved_again_in_notepad_reads_the_same(encoding):
    data = export_method(OVERTURE).decode().replace("\n", "\r\n").encode(encoding)
    assert read_method("FILE.OWL", data) == OVERTURE


def test_another_deck_comes_back_as_another_deck():
    method = parse("start deck: another deck\nstart pocket: any 3")
    assert read(graph_of(method), "turtle") == method


def test_the_whole_library_comes_back_method_by_method(library):
    data = export_library([OVERTURE, EVERYTHING])
    report = import_uploads(library, [("library.owl", data)])
    assert {parse(library.get(each.id).text, lenient=True) for each in report} == {OVERTURE, EVERYTHING}
    with pytest.raises(Unreadable, match="holds 2 methods"):
        read_method("library.owl", data)


def test_a_file_in_the_papers_words_under_other_iris_imports():
    assert write(read_method("paper.ttl", PAPER.encode())) == (
        "title: Little\nstart packet: AS AH^ AD AC\n\nTurn over [top of packet]\nJordan Count\n"
    )


def test_our_own_lists_are_enough_without_the_written_lines():
    graph, other = graph_of(OVERTURE), Graph()
    for triple in graph:
        if triple[1] not in (
            SL.hasLine,
            SL.hasOpeningLine,
            SL.followsStepLine,
            SL.placeName,
            SL.listPosition,
        ):
            other.add(
                [
                    URIRef(n.replace("sleightline.invalid", "example.org")) if type(n) is URIRef else n
                    for n in triple
                ]
            )
    assert perform(read(other)).completed().table.listing() == {"packet": ["AH", "AS^", "AC^", "AD"]}


def cycle(graph, nodes):
    graph.set((nodes[4], NEXT, nodes[1]))


def fork(graph, nodes):
    graph.add((nodes[4], NEXT, nodes[7]))


def no_end(graph, nodes):
    graph.remove((nodes[4], NEXT, None))


def unknown_action(graph, nodes):
    graph.set((nodes[4], SL.performCardAction, URIRef("urn:flumox")))
    graph.add((URIRef("urn:flumox"), RDFS.label, Literal("Flumox Count")))


def another_action(graph, nodes):
    graph.set((nodes[4], SL.performCardAction, graph.value(nodes[6], SL.performCardAction)))


def another_location(graph, nodes):
    graph.set((nodes[4], SL.focusOnCardLocation, graph.value(nodes[1], SL.focusOnCardLocation)))


def a_step_skipped(graph, nodes):
    graph.set((nodes[2], NEXT, nodes[4]))


def filled_end(graph, nodes):
    graph.add((nodes[4], RDF.type, SL.EmptyCardActionInstruction))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (cycle, "cycle"),
        (fork, "forks"),
        (no_end, "no end"),
        (unknown_action, "unknown action, “Flumox Count”"),
        (another_action, "no longer agrees"),
        (another_location, "no longer agrees"),
        (a_step_skipped, "no longer agrees"),
        (filled_end, "not empty"),
    ],
)
def test_a_spoilt_list_is_refused_and_the_node_named(spoil, words):
    graph = graph_of(OVERTURE)
    spoil(graph, actions_of(graph))
    with pytest.raises(Unreadable, match=words) as refusal:
        read(graph)
    assert "“Overture: fifth action”" in refusal.value.message and "#action-5>" in refusal.value.message


def with_doctype(doctype):
    return export_method(OVERTURE).replace(b"?>", f"?>{doctype}".encode(), 1)


def test_no_other_file_is_read(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("the secret")
    for doctype in (f'[<!ENTITY x SYSTEM "{secret.as_uri()}">]', f'SYSTEM "{secret.as_uri()}"'):
        with pytest.raises(Unreadable, match="opens no other file"):
            read_method("file.owl", with_doctype(f"<!DOCTYPE r {doctype}>"))
    other = tmp_path / "other.owl"
    other.write_bytes(export_method(SHELF["daley"]))
    importing = f"{PAPER}: <http://www.w3.org/2002/07/owl#imports> <{other.as_uri()}> ."
    assert read_method("file.ttl", importing.encode()).title == "Little"


def test_entities_may_abbreviate_but_not_multiply():
    data = with_doctype('<!DOCTYPE r [<!ENTITY who "Phil Goldstein">]>').replace(
        b">Phil Goldstein<", b">&who;<"
    )
    assert read_method("file.owl", data) == OVERTURE
    with pytest.raises(Unreadable, match="short abbreviation"):
        read_method("file.owl", with_doctype('<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"<?xml version='1.0'?>\n<a>\n<b></a>", "line 3: This is not valid XML"),
        (b"@prefix : <urn:x> .\n:a :b", "not valid Turtle"),
        (b"<urn:a> <urn:b> <urn:c> .", "no Card Trick Method"),
        (b"<urn:a> <urn:b> " + b"[ <urn:b> " * 5000, "nested too deeply"),
        (b'<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>', "OWL/XML"),
    ],
    ids=range(6),
)
def test_what_is_no_method_says_why(data, words):
    with pytest.raises(Unreadable, match=words):
        read_method("file.owl", data)


def test_no_damage_to_a_graph_gives_a_traceback():
    triples = sorted(each for each in graph_of(EVERYTHING) if "/method/" in each[0])
    chance, read_some = random.Random(1), 0
    for _ in range(int(os.environ.get("SLEIGHTLINE_GENERATED", "60"))):
        graph = Graph("SimpleMemory")
        for subject, relation, target in triples:
            luck = chance.random() * len(triples)
            if luck > 1:
                graph.add(
                    (subject, relation, chance.choice(triples)[chance.choice((0, 2))] if luck < 3 else target)
                )
        with suppress(SleightlineError):
            read_some += len(methods_in(graph))
    assert read_some
