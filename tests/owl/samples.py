"""Methods and graphs for the OWL tests."""

from functools import cache

from rdflib import RDF, RDFS, Graph, Namespace

from editor.home import INSTANCES
from editor.notation import parse
from editor.owl.export import export_method

SL = Namespace("https://sleightline.invalid/ontology#")
OBO = Namespace("http://purl.obolibrary.org/obo/")
SHELF = {path.stem: parse(path.read_text(encoding="utf-8")) for path in sorted(INSTANCES.glob("*.method"))}
OVERTURE = SHELF["overture"]

EVERYTHING = parse(
    """\
title: <b>"Tom" & Jerry</b> ]]> \\u0041 \x07 é 🂡
by: A. Magician
notes: Two
notes: lines
unavailable: KS KH
start deck: AS/red^, X*2, any 3, Joker, AH/KC, blank/blue   # a note
start left pocket: 7D

define Twist and Cut:
    parent: False Count
    about: It is twisted.
    takes times: number from 1..3 = any 1..2 else 1   # Cuts
    takes way: up or down = up
    repeat times:
        Cut at=1

choose n from 1..(count[deck] - 1)
let m = n mod 2 + "magic"
secretly Twist and Cut [top 4 of deck] times=2 @1:05
repeat any:
    if [top of deck] is not ? or m > 0 and [deck] does not match [left pocket]:
        Turn over [card 2 from bottom of deck]
    else:   # otherwise
        # only a note
repeat until count[deck] < 9:
    Move [first face-down card of deck] to=[table, ]
Elmsley Count (4 as 4) [cards 1..4 of deck]
require n > 0 else It cannot be.
Flumox [card below AS]
expect seen is nothing
""",
    lenient=True,
)

# In the paper's words alone, as its own file might have it.
PAPER = """\
@prefix : <http://example.org/cards#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:c1 rdfs:label "Card Trick Method" . :c2 rdfs:label "Card Action Instruction" .
:c3 rdfs:label "Empty Card Action Instruction" . :c4 rdfs:label "Card Stack State Instruction" .
:c5 rdfs:label "Empty Card Stack State Instruction" . :c6 rdfs:label "Jordan Count" .
:p1 rdfs:label "has starting state" . :p2 rdfs:label "first Card Action Instruction" .
:p3 rdfs:label "perform Card Action" . :p4 rdfs:label "focus on card location" .
:p5 rdfs:label "immediately precedes card action instruction" .
:m a :c1 ; rdfs:label "Little Method" ; :p1 :s1 ; :p2 :a1 .
:s1 a :c4 ; :holds [ rdfs:label "Ace of Spades" ] ; :next :s2 .
:s2 a :c4 ; :holds [ rdfs:label "Ace of Hearts" ] , [ rdfs:label "face up" ] ; :next :s3 .
:s3 a :c4 ; :holds :Ace_of_Diamonds ; :next :s4 .
:s4 a :c4 ; :holds [ rdfs:label "Ace of Clubs" ] ; :next :s5 .
:s5 a :c5 .
:a1 a :c2 ; rdfs:label "Little: first action" ; :p3 [ rdfs:label "Turn over (single card)" ] ;
    :p4 [ rdfs:label "Packet Location Focus: Top card of Packet" ] ; :p5 :a2 .
:a2 a :c2 ; rdfs:label "Little: second action" ; :p3 :count ; :p5 :a3 .
:count a :c6 ; rdfs:label "The original one" .
:a3 a :c3 .
"""


def graph_of(method, syntax="owl", **options):
    """A new graph each time, which a test may spoil."""
    graph = Graph("SimpleMemory")
    graph += _triples(method, syntax, **options)
    return graph


@cache
def _triples(method, syntax, **options):
    data = export_method(method, syntax, **options)
    return list(Graph("SimpleMemory").parse(data=data, format="xml" if syntax == "owl" else "turtle"))


def labelled(graph, label):
    (node,) = (node for node, text in graph.subject_objects(RDFS.label) if str(text) == label)
    return node


def walk(graph, head, link, end):
    """A list's nodes, by labels alone."""
    nodes = []
    while (head, RDF.type, labelled(graph, end)) not in graph:
        nodes.append(head)
        (head,) = graph.objects(head, labelled(graph, link))
    return nodes


def actions_of(graph):
    (first,) = graph.objects(None, labelled(graph, "first card action instruction"))
    return walk(graph, first, "immediately precedes card action instruction", "Empty Card Action Instruction")


def cards_from(graph, head):
    link, end = "immediately precedes card stack state instruction", "Empty Card Stack State Instruction"
    return [
        (label(graph, graph.value(node, SL.hasCardName)), label(graph, graph.value(node, SL.hasFacing)))
        for node in walk(graph, head, link, end)
    ]


def label(graph, node):
    return str(graph.value(node, RDFS.label))
