"""Real reasoners. The whole shelf goes in at once: if that is consistent, so is each part of it."""

import sys
from functools import cache

import pytest
from rdflib import OWL, RDF, RDFS, BNode, Graph, Literal, URIRef

from editor.home import ONTOLOGY
from editor.notation import parse
from editor.owl.checking import reasoners
from editor.owl.checking.check import check_file, check_method
from editor.owl.checking.reasoners import Disguised, ReasonerFailed, java
from editor.owl.export import export_library
from tests.owl.samples import EVERYTHING, OBO, OVERTURE, PAPER, SHELF, SL, actions_of, graph_of

both = pytest.mark.parametrize("reasoner", ["pellet", "hermit"])
FILES = {
    "taxonomy": (ONTOLOGY / "card-sleights.owl").read_bytes,
    "shelf": cache(lambda: export_library([*SHELF.values(), EVERYTHING])),
}


def checked(graph, reasoner="pellet"):
    return check_file(graph.serialize(format="nt", encoding="utf-8"), reasoner)


@pytest.mark.parametrize("name", FILES)
def test_it_is_in_the_owl_2_dl_profile(name, tmp_path):
    (tmp_path / "file.owl").write_bytes(FILES[name]())
    assert (
        "OWL Profile = OWL 2 DL" in java("pellet", "info", "--ignore-imports", str(tmp_path / "file.owl"))[1]
    )


@pytest.mark.parametrize(
    ("name", "reasoner"), [*((name, "pellet") for name in FILES), ("taxonomy", "hermit")]
)
def test_it_is_consistent_and_coherent(name, reasoner):
    report = check_file(FILES[name](), reasoner, seconds=240)
    assert (report.consistent, report.coherent, report.problems) == (True, True, [])


def test_hermit_copes_with_the_largest_packet():
    assert check_method(parse("start packet: any 15\nCut"), "hermit").coherent


def test_a_file_in_the_papers_words_is_checked_too():
    assert check_file(PAPER.encode()).coherent
    assert not check_file(f"{PAPER}:a3 :p3 :count .".encode()).consistent


@both
def test_an_empty_node_with_an_action_is_caught(reasoner):
    graph = graph_of(OVERTURE)
    end = graph.value(None, RDF.type, SL.EmptyCardActionInstruction)
    graph.add((end, SL.performCardAction, SL["jordan-count_4"]))
    report = checked(graph, reasoner)
    assert not report.consistent
    assert "“Overture: end of actions”" in report.problems[0] and "is an Empty node" in report.problems[0]


@both
def test_a_packet_of_sixteen_is_caught(reasoner):
    graph = graph_of(OVERTURE)
    graph.set((graph.value(None, RDF.type, SL.Packet), SL.numberOfCards, Literal(16)))
    report = checked(graph, reasoner)
    assert not report.consistent
    assert report.problems[0].endswith("is a Packet of 16, but a Packet has 2 to 15 cards.")


@both
@pytest.mark.parametrize("size", [15, 16])
def test_a_packet_is_also_measured_by_its_members(size, reasoner):
    graph, packet = Graph(), URIRef("urn:packet")
    graph.add((packet, RDF.type, SL.Packet))
    for number in range(size):
        graph.add((packet, OBO.RO_0002351, URIRef(f"urn:card:{number}")))
    assert checked(graph, reasoner).consistent == (size == 15)


@both
def test_a_class_that_nothing_can_belong_to_is_named(reasoner):
    graph, both_kinds = Graph(), URIRef("urn:honest-sleight")
    graph.add((both_kinds, RDF.type, OWL.Class))
    for parent in ("card-sleight", "straight-card-action"):
        graph.add((both_kinds, RDFS.subClassOf, SL[parent]))
    report = checked(graph, reasoner)
    assert (report.consistent, report.coherent) == (True, False)
    assert "<urn:honest-sleight>" in report.problems[0]


def denying(graph, earlier, later):
    denial = BNode()
    for relation, target in (
        (RDF.type, OWL.NegativePropertyAssertion),
        (OWL.sourceIndividual, earlier),
        (OWL.assertionProperty, SL.precedesCardActionInstruction),
        (OWL.targetIndividual, later),
    ):
        graph.add((denial, relation, target))
    return graph


@both
def test_overtures_first_step_is_inferred_to_precede_its_last(reasoner):
    """It follows exactly when denying it is a contradiction."""
    nodes = actions_of(graph_of(OVERTURE))
    assert not Disguised(denying(graph_of(OVERTURE), nodes[0], nodes[-1])).ask(reasoner).consistent
    assert Disguised(denying(graph_of(OVERTURE), nodes[-1], nodes[0])).ask(reasoner).consistent


def test_an_unusual_contradiction_names_what_is_involved():
    graph = graph_of(OVERTURE)
    graph.add((actions_of(graph)[0], OWL.differentFrom, URIRef("urn:twin")))
    graph.add((actions_of(graph)[0], OWL.sameAs, URIRef("urn:twin")))
    (problem,) = checked(graph).problems
    assert "cannot all be true" in problem and "“Overture: first action”" in problem


def test_a_broken_list_is_a_problem_though_no_contradiction():
    graph = graph_of(OVERTURE)
    graph.remove((actions_of(graph)[2], SL.immediatelyPrecedesCardActionInstruction, None))
    report = checked(graph)
    assert report.coherent and "no end" in report.problems[0]


def test_our_terms_and_axioms_agree_with_the_whole_of_bfo_and_iao(shared):
    graph = graph_of(parse("start packet: AS 2S\nCut"))
    for name in ("bfo.owl", "iao.owl"):
        graph.parse(shared / "upper" / name)
    verdict = Disguised(graph).ask("hermit", seconds=120)
    assert (verdict.consistent, verdict.empty) == (True, ())


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Java is a shell script")
@pytest.mark.parametrize(
    ("script", "words"), [("kill -9 $$", "stopped unexpectedly"), ("exec sleep 30", "took over 0.2 seconds")]
)
def test_a_reasoner_that_dies_or_hangs_gives_no_verdict_and_leaves_no_file(
    script, words, tmp_path, monkeypatch
):
    fake = tmp_path / "java"
    fake.write_text(f"#!/bin/sh\n{script}\n")
    fake.chmod(0o700)
    monkeypatch.setattr(reasoners, "bundled_java", lambda: fake)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(ReasonerFailed, match=words):
        check_method(OVERTURE, seconds=0.2 if "sleep" in script else 60)
    assert [*tmp_path.iterdir()] == [fake]


def test_pellet_works_in_a_turkish_locale(monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR")
    assert check_file(PAPER.encode(), "pellet").coherent


@pytest.mark.parametrize(("other", "consistent"), [("x", True), ("y", False)])
def test_a_string_is_one_value_with_or_without_its_datatype(other, consistent):
    data = f"""<urn:name> a <{OWL.DatatypeProperty}>, <{OWL.FunctionalProperty}> .
        <urn:trick> <urn:name> "x", "{other}"^^<http://www.w3.org/2001/XMLSchema#string> ."""
    assert check_file(data.encode()).consistent == consistent


def test_without_its_own_java_it_uses_the_systems_or_says_what_it_needs(monkeypatch, tmp_path):
    folder = reasoners.bundled_java().parent
    monkeypatch.setattr(reasoners, "bundled_java", lambda: None)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ReasonerFailed, match="Check needs Java"):
        check_file(PAPER.encode())
    monkeypatch.setenv("PATH", str(folder))
    assert check_file(PAPER.encode()).summary == "Consistent and coherent, according to HermiT."
