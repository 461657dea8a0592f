"""The main job, end to end: Overture from an empty method, with no notation typed."""

import rdflib
from playwright.sync_api import expect

from editor.table.cards import side_name
from tests.browser.building import Builder
from tests.browser.conftest import MOVING
from tests.simulator.test_published import OVERTURE_TABLE

# Each step's action, what is typed to find it, and the position of the card that is then clicked.
STEPS = [
    ("Spread in the hands", "", None),
    ("Turn over", "", 1),
    ("Turn over", "", 4),
    ("Close the spread", "", None),
    ("Jordan Count", "jord", None),
    ("Through-the-Fist Flourish", "throu", None),
    ("Elmsley Count", "ghost", None),
    ("Spread in the hands", "", None),
]


def walk(graph):
    """The actions' labels, by the paper's vocabulary alone."""

    def term(label):
        (found,) = (it for it, text in graph.subject_objects(rdflib.RDFS.label) if str(text) == label)
        return found

    (method,) = graph.subjects(rdflib.RDF.type, term("Card Trick Method"))
    node = graph.value(method, term("first card action instruction"))
    while action := graph.value(node, term("perform card action")):
        yield str(graph.value(action, rdflib.RDFS.label))
        node = graph.value(node, term("immediately precedes card action instruction"))
    assert (node, rdflib.RDF.type, term("Empty Card Action Instruction")) in graph


def test_overture_is_built_by_dragging_stepped_kept_and_exported(open_page, library):
    page = open_page(**MOVING)
    builder = Builder(page, library)
    for suit in ("Spades", "Hearts", "Diamonds", "Clubs"):
        page.locator("#picker").get_by_label(f"Ace of {suit}").click()
    page.get_by_role("button", name="Flip each").click()
    page.get_by_role("button", name="On to the steps").click()
    for action, query, position in STEPS:
        builder.type(query)
        builder.drag(builder.offered(action), page.locator("#lines"), down=0.9)
        if position:
            builder.card("packet", position).click()
            builder.settle()

    page.reload()
    page.wait_for_selector("body[data-ready]")
    for number, (packet, seen) in enumerate(OVERTURE_TABLE, 1):
        page.keyboard.press("ArrowRight")
        expect(page.locator(".builder-table .stepper-count")).to_have_text(f"{number} / 8")
        cards = [f"{side_name(card[:2])}, face {'up' if '^' in card else 'down'}" for card in packet.split()]
        assert builder.table() == (cards, seen.split())

    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    walked = list(walk(rdflib.Graph().parse(download.value.path(), format="xml")))
    assert [name.partition(" (")[0] for name in walked] == [action for action, *_ in STEPS]
