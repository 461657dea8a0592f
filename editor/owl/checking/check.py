"""Having a reasoner check a method, or a file as it stands."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from itertools import islice
from typing import Any

from rdflib import OWL, RDF, Graph, Literal, URIRef

from editor import limits
from editor.errors import Unreadable, quoted
from editor.notation import Method
from editor.owl import iris
from editor.owl.checking.clashes import clashes, packets
from editor.owl.checking.reasoners import NAMES, Disguised, usual_reasoner
from editor.owl.export import export_method
from editor.owl.reading import chains
from editor.owl.reading.parsing import parse_graph
from editor.owl.reading.source import Source, ours
from editor.owl.terms import HAS_MEMBER, PACKET_SIZES
from editor.owl.writing.axioms import new_document
from editor.progress import Progress, unreported

_MOST_PROBLEMS = 10
_MOST_MEMBERS_NAMED = 8


@dataclass(frozen=True, slots=True)
class Report:
    """A broken list is among the `problems` too, though OWL may see no contradiction in one."""

    reasoner: str
    consistent: bool
    coherent: bool
    problems: list[str]

    @property
    def summary(self) -> str:
        if not self.consistent:
            return f"Not consistent: {self.reasoner} finds that it contradicts itself."
        if not self.coherent:
            return f"Consistent, but not coherent: {self.reasoner} finds a class that nothing can belong to."
        found = f"Consistent and coherent, according to {self.reasoner}"
        return f"{found}, but a list is broken." if self.problems else f"{found}."

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"summary": self.summary}


def check_method(
    method: Method,
    reasoner: str | None = None,
    seconds: float = limits.REASONER_SECONDS,
    progress: Progress = unreported,
) -> Report:
    progress("Writing the method as OWL…", 0.1)
    return check_file(export_method(method), reasoner, seconds, progress)


def check_file(
    data: bytes,
    reasoner: str | None = None,
    seconds: float = limits.REASONER_SECONDS,
    progress: Progress = unreported,
) -> Report:
    """The file's own statements together with our axioms, which it need not repeat."""
    reasoner = reasoner or usual_reasoner()
    source = Source(parse_graph(data))
    source.graph.parse(data=_axioms(), format="nt")
    progress(f"{NAMES[reasoner]} is reasoning…", 0.4)
    disguised = Disguised(_with_members_counted(source))
    verdict = disguised.ask(reasoner, seconds)
    problems = [f"Nothing can be a {source.called(kind)}: its axioms clash." for kind in verdict.empty]
    if not verdict.consistent:
        progress("Looking for the cause…", 0.8)
        with suppress(ValueError):  # rdflib's word for an rdf:List that runs in a circle
            problems = list(islice(clashes(source), _MOST_PROBLEMS))
        problems = problems or _culprits(source, disguised, seconds)
    problems = (problems or _broken_lists(source))[:_MOST_PROBLEMS]
    return Report(NAMES[reasoner], verdict.consistent, verdict.consistent and not verdict.empty, problems)


@cache
def _axioms() -> bytes:
    with new_document(iris.ONTOLOGY) as axioms:
        return axioms.serialised("nt")


def _with_members_counted(source: Source) -> Graph:
    """The graph, with a large Packet's members taken to be different cards and replaced by their number.

    OWL allows that two names mean one card, so sixteen names alone would make no Packet too large. And HermiT
    takes minutes to count a dozen of them itself.
    """
    graph = source.graph
    for packet in packets(source):
        members = source.all(packet, HAS_MEMBER)
        same = any((one, OWL.sameAs, None) in graph or (None, OWL.sameAs, one) in graph for one in members)
        if len(members) > _MOST_MEMBERS_NAMED and not same:
            graph = graph + Graph() if graph is source.graph else graph
            graph.remove((packet, ours(HAS_MEMBER), None))
            for member in members:
                graph.add((member, RDF.type, ours("PlayingCard")))
            if len(members) not in PACKET_SIZES:
                graph.add((packet, ours("numberOfCards"), Literal(len(members))))
    return graph


def _culprits(source: Source, disguised: Disguised, seconds: float) -> list[str]:
    terms = [node for node in disguised.culprits(seconds) if isinstance(node, URIRef)]
    names = ", ".join(quoted(source.labels(node)[0]) for node in terms[:20])
    return [f"What is said of these cannot all be true: {names}."] if terms else []


def _broken_lists(source: Source) -> list[str]:
    problems = []
    for method in source.methods():
        try:
            chains.action_nodes(source, method)
            for head in source.all(method, "hasStartingState"):
                chains.walk(source, head, chains.CARDS)
        except Unreadable as error:
            problems.append(error.message)
    return problems
