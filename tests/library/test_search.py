import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from editor.errors import Unreadable
from editor.library import LibraryFault, index
from editor.library.plots import add_plot, remove_plot
from editor.library.repertoire import sleights_to_tick, tick
from editor.library.search import Query, search
from editor.library.shelf import open_copy
from tests.library.samples import METHODS, OVERTURE, titles

pytestmark = pytest.mark.usefixtures("small_shelf")
QUEENS, DEALING, STACKED, GAFFED = "Café Queens", "The Dealing Trick", "Stacked Seconds", "Odd One"


@pytest.fixture
def stocked(library):
    for text in METHODS:
        library.create(text)
    return library


def summary(library, text):
    library.create(text)
    return search(library, Query(), scope="mine").methods[0]


@pytest.mark.parametrize(
    "text", ["queens", "CAFE", "caf", "creator", "packets 1999", "candlelight", "thumb", "cafe & queens"]
)
def test_words_are_found_in_titles_creators_sources_and_notes(stocked, text):
    assert titles(stocked, text) == [QUEENS]


def test_a_word_in_the_title_outranks_one_in_a_note(library):
    library.create("title: Thumb Count Drill")
    library.create("title: Other\nnotes: thumb")
    assert titles(library, "thumb") == ["Thumb Count Drill", "Other"]


def test_each_word_ranks_by_where_it_is_found_and_the_latest_breaks_a_tie(library):
    for headers in (
        "title: Zed Quill",
        "title: Quill\nby: Zed",
        "title: Quill Two\nsource: Zed",
        "title: Older\nnotes: zed quill",
        "title: Newer\nnotes: zed quill",
    ):
        library.create(headers)
    assert titles(library, "quill ze") == ["Zed Quill", "Quill", "Quill Two", "Newer", "Older"]


@pytest.mark.parametrize(
    ("facets", "expected"),
    [
        ({"plot": " TRANSPOSITION"}, {"Overture", QUEENS, GAFFED}),
        ({"max_cards": 6}, {"Overture", QUEENS}),
        ({"max_cards": 10**30, "max_sleights": 1}, {QUEENS, DEALING, GAFFED}),
        ({"max_cards": 6, "plot": "transposition", "max_sleights": 2}, {QUEENS}),
        ({"uses": ("elmsley count",)}, {"Overture", QUEENS}),
        ({"uses": ("False Deal",)}, {STACKED}),
        ({"uses": ("False Count", "Turn over")}, {"Overture"}),
        ({"avoids": ("False Count", "Classic Pass")}, {DEALING, GAFFED}),
        ({"self_working": True}, {DEALING}),
        ({"set_up": True}, {STACKED}),
        ({"gaffs": True}, {GAFFED}),
        ({"gaffs": False, "set_up": False, "text": "trans"}, {"Overture", QUEENS}),
    ],
)
def test_facets_narrow_the_library_and_the_shelf_alike(stocked, facets, expected):
    assert set(titles(stocked, **facets)) == expected


def test_overture_has_three_sleights(library):
    assert summary(library, OVERTURE).sleights == [
        "Jordan Count",
        "Through-the-Fist Flourish",
        "Elmsley Count",
    ]


@pytest.mark.parametrize(
    ("text", "sleights"),
    [
        ("secretly Turn over", ["Turn over (secretly)"]),
        ("Mystery Move", ["Mystery Move"]),
        ("define Mine:\n  Jordan Count\n  Mine\nMine", ["Jordan Count"]),
        ("define Mine:\n  parent: False Count\n  Jordan Count\nMine", ["Mine"]),
        ("define Mine:\n  Cut at=1\nMine", []),
        ("define Unused:\n  Jordan Count\nCut at=1", []),
    ],
)
def test_secret_unknown_and_own_moves_are_counted_as_a_magician_would(library, text, sleights):
    found = summary(library, f"start packet: any 4\n{text}")
    assert (found.sleights, found.self_working) == (sleights, not sleights)


@pytest.mark.parametrize(
    ("start", "set_up", "gaffs"),
    [
        ("deck: any 52", False, False),
        ("deck: AS AH AD AC", False, False),
        ("deck: AS AH AD AC rest", True, False),
        ("deck: AS AH^ AD AC", True, False),
        ("deck: any 10\nstart pocket: AS", True, False),
        ("deck: X*10 Joker*2", False, False),
        ("deck: AS/red AH/red", False, False),
        ("deck: AS/red AH/blue", False, True),
        ("deck: AS*2", False, True),
        ("deck: red/blue", False, True),
        ("deck: blank", False, True),
    ],
)
def test_the_start_says_whether_a_set_up_or_gaffs_are_needed(library, start, set_up, gaffs):
    found = summary(library, f"start {start}")
    assert (found.set_up, found.gaffs) == (set_up, gaffs)


def test_a_source_has_a_book_a_page_a_year_and_a_link(library):
    found = summary(library, METHODS[0])
    assert [found.source, found.page, found.year, found.link] == [
        "A Book of Packets",
        "12",
        "1999",
        "https://example.org/book#queens",
    ]


def test_only_methods_whose_every_sleight_is_ticked_can_be_done(stocked):
    assert titles(stocked, can_do=True) == [DEALING]
    for sleight in "Elmsley Count", "Jordan Count", "Second Deal":
        tick(stocked, sleight, True)
    assert set(titles(stocked, can_do=True)) == {DEALING, QUEENS}
    tick(stocked, "Elmsley Count", False)
    assert titles(stocked, can_do=True) == [DEALING]


def test_a_faro_is_no_sleight_yet_is_not_self_working_and_must_be_ticked(library):
    found = summary(library, "title: Weave\nstart deck: any 52\nOut-Faro")
    assert (found.sleights, found.self_working, titles(library, can_do=True)) == ([], False, [])
    tick(library, "Faro Shuffle", True)
    assert titles(library, can_do=True) == ["Weave"]


def test_a_users_own_sleight_can_be_ticked_and_searched_for(library):
    library.create("title: Own\ndefine My Count:\n  parent: False Count\nMy Count")
    assert any("My Count" in sleights for sleights in sleights_to_tick(library).values())
    tick(library, "My Count", True)
    assert titles(library, can_do=True, uses=("my count",)) == ["Own"]


def test_a_misspelt_action_gets_a_suggestion(library):
    with pytest.raises(Unreadable, match="Did you mean “Elmsley Count”"):
        titles(library, uses=("Elmsly Count",))


def test_pages_hold_every_method_once(library):
    for number in range(7):
        library.create(f"title: Trick {number}")
    pages = [
        search(library, Query(order="title"), scope="mine", page=page, page_size=3) for page in (1, 2, 3, 99)
    ]
    assert [[method.title[-1] for method in page.methods] for page in pages] == [
        list("012"),
        list("345"),
        ["6"],
        ["6"],
    ]
    assert (pages[0].total, pages[0].pages) == (7, 3)


def test_titles_sort_without_case_accents_or_the(stocked):
    assert titles(stocked, order="title") == [QUEENS, DEALING, GAFFED, "Overture", STACKED]


def test_plot_counts_follow_every_facet_but_the_plot(stocked):
    results = search(stocked, Query(plot="location", max_cards=21))
    assert (results.total, results.plots) == (1, {"transposition": 3, "location": 1})


def test_a_save_is_found_by_the_next_search(stocked):
    assert titles(stocked, "queens") == [QUEENS]
    stocked.save(1, "title: Jacks\n]] unreadable", base=1)
    assert (titles(stocked, "queens"), titles(stocked, "jacks")) == ([], ["Jacks"])


def test_the_tables_are_made_again_when_the_shelf_changes(stocked, small_shelf, tmp_path):
    assert titles(stocked, "newcomer") == []
    (tmp_path / "shelf" / "new.method").write_text("title: Newcomer")
    small_shelf()
    assert (titles(stocked, "newcomer"), titles(stocked, "queens")) == (["Newcomer"], [QUEENS])


def test_search_still_answers_when_the_disk_takes_no_writes(stocked, monkeypatch):
    def refuse(*_):
        raise LibraryFault("full")

    titles(stocked)
    stocked.save(1, "title: Changed", base=1)
    monkeypatch.setattr(index, "_reindex", refuse)
    assert titles(stocked, "dealing trick") == [DEALING]


def test_a_prebuilt_trick_becomes_a_copy_only_when_it_is_changed(library):
    copy = open_copy(library, "overture")
    assert open_copy(library, "overture") == copy
    assert titles(library, scope="mine") == []
    library.save(copy.id, "title: My Overture", base=1)
    assert titles(library) == ["My Overture", "Overture"]
    assert open_copy(library, "overture").text == OVERTURE


def test_a_user_can_add_a_plot_and_remove_it(library):
    add_plot(library.store, "  Card to  Wallet ")
    assert {"card to wallet", "transposition"} <= set(library.plots())
    remove_plot(library.store, "card to wallet")
    assert "card to wallet" not in library.plots()


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.sampled_from([*'"*^:()-+{}\0\ud800 ', "NEAR", "OR", "NOT", "title", "zebra"])).map("".join)
)
def test_nothing_typed_is_read_as_query_syntax(library, text):
    assert titles(library, f"{text} zebra") == []
    assert titles(library, f"{text}.") == []
