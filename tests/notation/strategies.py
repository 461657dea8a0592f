"""Methods drawn at random, as trees."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from editor.notation import terms, tree
from editor.notation.terms.decks import FORCING_DECKS, TRICK_DECKS
from editor.notation.words import KINDS, MEASURES
from editor.table.cards import FACES, GROUPS
from editor.table.gaffs import ADJECTIVES, DISGUISES, GAFFS, TEARS, in_order
from editor.table.places import PlaceKind
from editor.table.stacks import PACKS

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

# Some of these would read as a location, a number or a description if the method did not give them as names.
PLACES = ("deck", "left hand", "pile 2", "top", "aces", "böse")
MARKS = ("selection", "break")

words = st.text(
    st.characters(exclude_categories=("Cs", "Cc", "Zl", "Zp"), exclude_characters="\ufeff"), max_size=12
)
texts = (
    st.lists(words | st.sampled_from(["#", " #", "\\#", "<b>", ": "]), max_size=3).map("".join).map(str.strip)
)
small = st.integers(0, 60).map(terms.Number)
variables = st.sampled_from(["n", "digits", "half"])
named = st.sampled_from(PLACES + MARKS).map(terms.Named)
cards = st.builds(
    terms.Written,
    st.sampled_from([*FACES, "Joker", "X", "blank"]),
    st.none() | st.sampled_from(["red", "blue", "KH", "blank"]),
    st.booleans(),
)
simple_numbers = small | variables.map(terms.Name)
about = st.builds(terms.About, st.integers(1, 40)) | st.sampled_from(
    [terms.About(1, "half"), terms.About(1, "third"), terms.About(3, "quarter")]
)
kinds = st.sampled_from(
    [
        terms.Described(None, **said)
        for said in (
            {"colour": "red"},
            {"group": "court"},
            {"colour": "black", "group": "even"},
            {"suit": "H"},
            {"value": 6},
            {"colour": "red", "value": 12},
        )
    ]
)
backs = st.sampled_from([None, "red", "blue"])
described_cards = st.builds(terms.Unnamed, st.integers(1, 26), st.booleans(), kinds, backs)
sets = st.one_of(
    cards,
    described_cards,
    st.builds(terms.Unnamed, st.none() | st.integers(0, 52), st.booleans(), st.none(), backs),
    st.builds(terms.Pack, st.sampled_from(list(PACKS)), st.booleans(), backs),
    st.builds(
        terms.NamedStack,
        st.sampled_from(["Mnemonica", "Joyal (CHaSeD)", "new deck order"]),
        st.booleans(),
        backs,
    ),
)
gaffs = st.lists(
    st.sampled_from([*(word for word in GAFFS if word not in (*DISGUISES, *TEARS)), "index 7H"]), max_size=3
).map(in_order)
trick_decks = st.builds(terms.TrickDeck, st.sampled_from(TRICK_DECKS), st.booleans()) | st.builds(
    terms.TrickDeck, st.sampled_from(FORCING_DECKS), st.booleans(), backs, st.sampled_from(FACES)
)
sets |= st.builds(terms.with_gaffs, sets | trick_decks, gaffs)
set_ups = sets | st.builds(
    terms.Repeated, st.lists(sets, min_size=1, max_size=2).map(tuple), st.integers(2, 4), st.booleans()
)
piles = named | st.lists(named, min_size=2, max_size=3).map(tuple).map(terms.Several)
ways = st.sampled_from(["row", "column"])
# A list of piles runs to the end of the brackets, so nothing may follow it there.
of_piles = st.one_of(
    st.builds(terms.PileNumber, simple_numbers, piles),
    st.builds(terms.Lane, ways, st.none() | simple_numbers, st.none(), st.none() | piles),
    st.builds(terms.Lane, ways, st.none(), named, st.none() | piles),
)
parts = st.one_of(
    st.builds(terms.End, st.sampled_from(["top", "bottom"]), about, named),
    st.builds(
        terms.Part, st.sampled_from(["face", "back", "middle"]), st.none() | simple_numbers, st.none() | named
    ),
    st.builds(terms.Part, st.sampled_from(["face", "back"]), simple_numbers, named, st.just(True)),
    st.builds(terms.Part, st.just("anywhere"), st.none(), named),
    st.builds(terms.Between, named | st.builds(terms.TheCard, cards), st.none() | named),
    st.builds(terms.Twin, st.sampled_from(["duplicate", "mate"]), named, st.none() | named),
    st.builds(terms.Meeting, st.sampled_from(["backs", "faces", "colours"]), st.none() | named),
    st.builds(terms.Among, st.just(terms.Name("heap")), named),
    st.builds(terms.Described, st.sampled_from([None, 2]), within=named, group=st.sampled_from(list(GROUPS))),
    named,
    st.builds(terms.End, st.sampled_from(["top", "bottom"]), st.none() | simple_numbers, named),
    st.builds(terms.Positions, simple_numbers, st.none() | simple_numbers, st.booleans(), named),
    st.builds(terms.TheCard, cards, st.none() | named),
    st.builds(
        terms.Described,
        st.sampled_from([None, terms.LAST, 1, 2, 11, 22]),
        st.none() | st.booleans(),
        st.sampled_from([None, "red", "black"]),
        st.none() | st.integers(1, 13),
        st.sampled_from([None, *"CHSD"]),
        st.none() | named,
        gaff=st.none() | st.sampled_from(list(ADJECTIVES)),
    ),
    st.builds(terms.PileWith, named),
    st.builds(terms.Beside, st.sampled_from(["above", "below"]), st.booleans(), named),
)
locations = parts | of_piles | st.lists(parts, min_size=2, max_size=3).map(tuple).map(terms.Several)
numbers = st.recursive(
    simple_numbers
    | st.integers(-9, -1).map(terms.Number)
    | st.just(terms.Spelling("magic"))
    | st.builds(terms.Measure, st.sampled_from(list(MEASURES)), locations),
    lambda inner: st.builds(terms.Arithmetic, inner, st.sampled_from(list(terms.PRECEDENCE)), inner),
    max_leaves=4,
)
conditions = st.recursive(
    st.builds(terms.Comparison, numbers, st.sampled_from(["is", "is not", "<", ">", "<=", ">="]), numbers)
    | st.builds(
        terms.Shows,
        st.none() | locations,
        st.lists(cards | described_cards, max_size=3).map(tuple),
        st.booleans(),
    )
    | st.builds(terms.Comparison, numbers, st.just("is"), st.sampled_from(["even", "hearts"]).map(terms.Name))
    | st.builds(terms.Sees, st.sampled_from(["is", "is not", "includes", "does not include"]), locations)
    | st.builds(terms.Pattern, locations, st.sampled_from(list(terms.PATTERNS)), st.booleans())
    | st.builds(terms.Fits, locations, kinds, st.booleans())
    | st.builds(
        terms.Related,
        locations,
        st.sampled_from(["is", "is not in", "matches", "is next to", "is not above"]),
        locations,
    ),
    lambda inner: st.builds(
        terms.Joined, st.sampled_from(["and", "or"]), st.lists(inner, min_size=2, max_size=3).map(tuple)
    ),
    max_leaves=3,
)
steps = st.builds(
    tree.Step,
    st.sampled_from(["Cut", "Out-Faro", "Think of a card", "Dr. Daley's Move", "Turn over (single card)"]),
    st.none() | locations,
    st.fixed_dictionaries({}, optional={"at": numbers | about, "to": named, "with": locations}).map(
        lambda given: tuple(given.items())
    ),
    st.booleans(),
    st.none() | st.just((5, 4)),
    st.none() | st.integers(0, 7200),
    note=texts,
)
options = st.sampled_from([*PLACES, "yes", "AS"]).map(terms.Name) | small
spectators = st.sampled_from(["", "ann", "second spectator"])
lines = st.one_of(
    st.builds(
        tree.Pick,
        st.just("which"),
        st.lists(options, min_size=2, max_size=3, unique=True).map(tuple),
        without=st.lists(options, max_size=2).map(tuple),
        forcing=st.none() | options,
        by=spectators,
    ),
    st.builds(tree.Pick, st.just("named"), kind=st.sampled_from(list(KINDS)), by=spectators),
    steps,
    st.builds(tree.Choose, variables, numbers, numbers, spectators, note=texts),
    st.builds(tree.Let, variables, numbers, note=texts),
    st.builds(tree.Expect, conditions, note=texts),
    st.builds(tree.Gap, st.integers(1, 12), note=texts),
    st.builds(tree.Require, conditions, st.sampled_from(["", "Too few, or else too many."]), note=texts),
    st.builds(tree.Note, note=texts),
)


def _opaque(strategy):
    """The same, but with a short repr. That of `lines` runs to 100 kB."""
    return st.composite(lambda draw: draw(strategy))()


def _blocks(inner):
    block = st.lists(inner, max_size=3).map(tuple)
    return st.one_of(
        st.builds(tree.Repeat, st.none() | _opaque(numbers), block, note=texts),
        st.builds(tree.RepeatUntil, _opaque(conditions), block, note=texts),
        st.builds(tree.If, _opaque(conditions), block, st.none() | block, note=texts),
    )


# Made once: Hypothesis works through the whole of a strategy each time that it is made.
headers = st.lists(
    st.builds(tree.Header, st.sampled_from(["title", "by", "notes", "link"]), texts, note=texts), max_size=3
)
start_cards, place_kinds = st.lists(set_ups, max_size=3), st.sampled_from([None, *PlaceKind])
bodies = st.lists(st.recursive(_opaque(lines), _blocks, max_leaves=4), max_size=4)


@st.composite
def methods(draw):
    starts = [tree.Start(place, tuple(draw(start_cards)), draw(place_kinds)) for place in PLACES]
    marking = tree.Step("Mark", arguments=(("as", terms.Name("selection")),))
    heap = tree.Pick("heap", (terms.Name("deck"), terms.Name("left hand")))
    body = draw(bodies)
    return tree.Method((*draw(headers), *starts), (marking, heap, *body))
