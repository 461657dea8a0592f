from playwright.sync_api import expect

from editor.catalogue import load_catalogue
from editor.catalogue.autofill import Autofill
from editor.library.moves import save_move
from editor.notation import parse
from editor.simulator import perform
from tests.browser.building import Builder
from tests.browser.conftest import MOVING
from tests.catalogue.queries import QUERIES

PACKET = "start packet: AS 2H 3C 4D\n"
RANK = """async ([url, queries]) => {
    const { createRanking } = await import("/static/js/palette/rank.js");
    const { actions, wording } = await (await fetch(url)).json();
    const rank = createRanking(actions, wording);
    return queries.map((query) => rank(query).map(({ item, matched }) => [item.name, matched]));
}"""


def test_the_page_ranks_just_as_the_command_does(page, library):
    builder, autofill = Builder(page, library, PACKET), Autofill(load_catalogue())
    queries = [
        "ghost",
        "immediate bottom",
        "elsmley",
        "dl",
        "d u",
        "Déjà",
        "zarow",
        "xyzzy",
        "'",
        "c",
        "top pa",
    ]
    queries += [query for query, _ in QUERIES] + ["constructor", "the", "casino tear"]
    queries += sorted({action.name[:5] for action in autofill.actions})[::8]
    ranked = page.evaluate(RANK, [f"/methods/{builder.id}/palette", queries])
    assert ranked == [
        [[action.name, matched] for action, matched in autofill.suggest(each)] for each in queries
    ]


def test_an_action_is_found_by_another_name_previewed_and_added(open_page, library):
    page = open_page(**MOVING)
    builder = Builder(page, library, PACKET)
    builder.type("ghost")
    expect(builder.offered("Elmsley Count")).to_contain_text("Ghost Count")
    page.keyboard.press("Shift+Enter")
    preview = page.locator(".palette-preview")
    expect(preview).to_contain_text("Turns 1 2 3 4 into 1 4 2 3")
    expect(preview.locator(".table-card")).to_have_count(4)
    preview.get_by_role("button", name="Add").click()
    expect(builder.line(1)).to_contain_text("Elmsley Count")
    assert builder.stored() == ["Elmsley Count"]


def test_steps_are_saved_as_a_move_that_another_method_can_use(page, library):
    builder = Builder(page, library, f"{PACKET}\nCut at=1\nElmsley Count\n")
    builder.line(1).click()
    builder.line(2).click(modifiers=["Shift"])
    page.get_by_label("More", exact=True).click()
    page.get_by_role("button", name="Save steps as a move").click()
    dialog = page.locator("#move-from-steps")
    dialog.get_by_label("Name", exact=True).fill("Cut and Count")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_be_hidden()

    other = Builder(page, library, PACKET)
    other.type("cut and co")
    page.keyboard.press("Enter")
    expect(other.line(1)).to_contain_text("Cut and Count")
    other.settle()
    table = perform(parse(library.get(other.id).text)).completed().table
    assert table.listing() == {"packet": ["2H", "AS", "3C", "4D"]}


def test_the_sleights_page_finds_an_own_move_as_it_is_plainly_typed(page, library):
    save_move(library.store, parse("define Łukasz Twirl:\n    Turn over\n").definitions[0])
    page.goto("/actions")
    for query in ("my moves", "Łukasz", "lukasz's twirl"):
        page.get_by_label("Find an action").fill(query)
        expect(page.locator("#found a").first).to_have_text("Łukasz Twirl")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Łukasz Twirl")
