"""Expected distances are added up by hand from the costs in docs/comparing.md."""

import itertools
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.catalogue import load_catalogue
from editor.library.shelf import shelf
from editor.notation import parse
from editor.simulator.compare import align, compare_outcomes, distance, outline, same_outcome
from tests.library.samples import OVERTURE

PACKET = "start packet: AS 2H 3C 4D\n"
DECK = "start deck: any 52\n"
TWENTY_ONE = """start packet: any 21
Think of a card [packet] as=selection
repeat 3:
    Deal [packet] to=[left, middle, right] turn=yes
    Turn over [left, middle, right]
    Gather [left, middle, right] to=[packet] put=[pile with selection] at=2
expect position[selection] is 11
"""
TWIST = "define Twist:\n    takes times: number = 1\n    repeat times:\n        Turn over\n"


def far(first, second):
    one, other = parse(first, lenient=True), parse(second, lenient=True)
    assert distance(one, other) == distance(other, one)
    return distance(one, other)


def changed(text, **words):
    for old, new in words.items():
        text = text.replace(old, new)
    return text


SAME = {
    "titles, notes, claims and times": (
        OVERTURE,
        changed(OVERTURE, Overture="Mine", Count="Count @0:12  # slowly")
        + "expect faceup[packet] is 2\nrequire count[packet] > 0\n"
        + "if count[packet] is 4:\n    expect 1 is 1\n",
    ),
    "queens for aces": (OVERTURE, changed(OVERTURE, AS="QH", AH="QS", AD="QC", AC="QD")),
    "names of places and marks": (
        TWENTY_ONE,
        changed(TWENTY_ONE, packet="heap", left="one", middle="two", right="three", selection="mine"),
    ),
    "two names exchanged": (TWENTY_ONE, changed(TWENTY_ONE, left="tmp", right="left", tmp="right")),
    "names of choices": (
        DECK + "choose n from 1..9\nlet m = n + 1\nCut at=m",
        DECK + "choose a from 1..9\nlet n = a + 1\nCut at=n",
    ),
    "the name of a chosen pile": (
        PACKET + "Deal to=[a, b]\nchoose c from a, b\nTurn over [c]",
        PACKET + "Deal to=[one, two]\nchoose heap from one, two\nTurn over [heap]",
    ),
    "the paper's spelling": (
        OVERTURE,
        changed(OVERTURE, Count="Count (4 as 4)")
        .replace("over [AS]", "over (single card)[First Black Ace]")
        .replace("[AC]", "[Second Black Ace]"),
    ),
    "a description of other cards, after a choice": (
        "start p: AS AH AD AC\nCut\nTurn over [first black ace]",
        "start p: QH QS QC QD\nCut\nTurn over [first red queen]",
    ),
    "a test of the other value": (
        "start p: AS 2H\nif value[top of p] is 1:\n    Cut",
        "start p: QS 2H\nif value[top of p] is 12:\n    Cut",
    ),
    "an alternative name": (PACKET + "Elmsley Count", PACKET + "ghost count [packet]"),
    "ways to write a position": (
        PACKET + "Show [top card]\nShow [top 2 of packet]\nShow [bottom of packet]",
        PACKET + "Show [card 1 of packet]\nShow [cards 1..two]\nShow [card 1 from bottom of packet]",
    ),
    "defaults written out": (
        PACKET + "Double Turnover\nThink of a card\nOut-Faro\nDeal",
        PACKET + "Double Turnover count=2\nThink of a card as=mine\nOut-Faro cut=2\n"
        "Deal turn=false count=4 to=[top of heap]",
    ),
    "a default written out in a loop": (TWENTY_ONE, TWENTY_ONE.replace(" at=2", "")),
    "a repeat written out": (DECK + "repeat 3:\n    Out-Faro", DECK + "Out-Faro\n" * 3),
    "rest for any 52": (DECK + "Cut", "start deck: rest\nCut"),
    "starts in another order": (
        "start a: AS\nstart b: 2H 3H\nMove [a] to=[b]",
        "start b: 2H 3H\nstart a: AS\nMove [a] to=[b]",
    ),
    "an own move under another name": (
        PACKET + TWIST + "Twist times=2",
        changed(PACKET + TWIST + "Twist times=2", Twist="Spin", times="turns"),
    ),
}
DIFFERENT = {
    "red cards for any": ("start p: any 5", "start p: any 5 red", 0.2),
    "a pile forced": (PACKET + "choose c from a, b", PACKET + "choose d from a, b forcing a", 0.2),
    "a sibling": (OVERTURE, OVERTURE.replace("Jordan", "Elmsley"), 0.5),
    "a variant": (OVERTURE, OVERTURE.replace("Elmsley", "Underground Elmsley"), 0.3),
    "an unrelated sleight": (OVERTURE, OVERTURE.replace("Jordan Count", "Classic Pass at=2"), 1),
    "a step dropped": (OVERTURE, OVERTURE.replace("Jordan Count\n", ""), 1),
    "another card turned": (OVERTURE, OVERTURE.replace("[AC]", "[AD]"), 0.2),
    "a card that faces the other way": (OVERTURE, OVERTURE.replace("AH^", "AH"), 0.2),
    "a card more": (PACKET, "start packet: AS 2H 3C 4D 5S", 0.5),
    "twins for different cards": (PACKET, "start packet: AS AS 3C 4D", 0.2),
    "another number": (DECK + "Cut at=3", DECK + "Cut at=4", 0.2),
    "a fixed cut for a free one": (DECK + "Cut at=26", DECK + "Cut", 0.2),
    "done secretly": (PACKET + "Turn over", PACKET + "secretly Turn over", 0.2),
    "the palm for the table": (PACKET + "Move to=[palm]", PACKET + "Move to=[table]", 0.2),
    "two places for one": (
        PACKET + "Move [AS] to=[a]\nMove [2H] to=[a]",
        PACKET + "Move [AS] to=[a]\nMove [2H] to=[b]",
        0.2,
    ),
    "a step out of its block": (
        DECK + "repeat any:\n    Cut\n    Out-Faro",
        DECK + "repeat any:\n    Cut\nOut-Faro",
        0.2,
    ),
    "a count that is all only for the example": (
        DECK + "choose n from 4..6\nDeal count=n\nDeal [table] count=5 to=[b]",
        DECK + "choose n from 4..6\nDeal count=n\nDeal [table] to=[b]",
        0.2,
    ),
    "an own move with another body": (
        PACKET + TWIST + "Twist",
        PACKET + TWIST.replace("Turn over", "Elmsley Count") + "Twist",
        1,
    ),
    "a round fewer": (TWENTY_ONE, TWENTY_ONE.replace("repeat 3", "repeat 2"), 0.2),
    "two changes inside a repeat": (
        TWENTY_ONE,
        TWENTY_ONE.replace("=yes", "=no").replace("at=2", "at=1"),
        0.4,
    ),
    "a change in one repeat, with another written out": (
        DECK + "repeat 3:\n    Out-Faro\nrepeat 4:\n    Cut at=1",
        DECK + "Out-Faro\n" * 3 + "repeat 4:\n    Cut at=2",
        0.2,
    ),
    "a round fewer, written out": (DECK + "repeat 4:\n    Out-Faro", DECK + "Out-Faro\n" * 3, 1),
    "a step that makes a new place, early on": (
        TWENTY_ONE,
        TWENTY_ONE.replace("Think", "Mark [top of packet] as=key\nThink"),
        1,
    ),
    "nothing at all": ("", OVERTURE, 9),
    "unknown actions and unreadable lines": (PACKET + "Wibble\nCut [", PACKET + "Wobble\nCut [", 1),
}


@pytest.mark.parametrize("case", SAME)
def test_the_same_method_is_at_no_distance_and_ends_the_same(case):
    assert far(*SAME[case]) == 0
    assert same_outcome(*map(parse, SAME[case])) is True


@pytest.mark.parametrize("case", DIFFERENT)
def test_each_change_has_its_cost(case):
    first, second, expected = DIFFERENT[case]
    assert far(first, second) == expected


def test_steps_are_aligned_around_one_that_is_dropped():
    pairs = align(outline(parse(OVERTURE)), outline(parse(OVERTURE.replace("Close the spread\n", "")))).pairs
    assert [pair.change for pair in pairs] == ["same"] * 4 + ["only"] + ["same"] * 4
    assert (pairs[4].first.source.action, pairs[4].second) == ("Close the spread", None)


def differences(first, second):
    """The numbers of the lines that differ, in each."""
    pairs = align(outline(parse(first)), outline(parse(second))).pairs
    return [
        tuple(line and line.source.line for line in (pair.first, pair.second)) for pair in pairs if pair.cost
    ]


def test_two_steps_on_another_ace_are_the_differences_and_the_start_is_not():
    text = shelf()["twisting-the-aces"].text
    lines = [number for number, line in enumerate(text.splitlines(), 1) if "[AD]" in line]
    assert differences(text, text.replace("[AD]", "[AS]")) == [(line, line) for line in lines]
    assert len(lines) == 2


@pytest.mark.parametrize(
    ("first", "second", "lines"),
    [
        (PACKET + "Show [AS]\nShow [2H]", "start packet: 2H AS 3C 4D\nShow [AS]\nShow [2H]", [(1, 1)]),
        (PACKET + "Show [AS]\nShow [2H]\nShow [3C]", PACKET + "Show [2H]\nShow [3C]", [(2, None)]),
        (PACKET + "Show [AS]\nShow [2H]", "start p: KS KH KC KD\nShow [KH]", [(2, None)]),
        (PACKET + "Show [AS]\nShow [AS]", "start p: KS KH KC KD\nShow [KH]\nShow [KH]", [(2, 2), (3, 3)]),
        (
            PACKET + "Deal count=1 to=[a]\nDeal count=3",
            PACKET + "Deal count=0 to=[a]\nDeal count=3",
            [(2, 2)],
        ),
        (
            PACKET + "Move [AS] to=[a]\nMove [2H] to=[a]\nMove [3C] to=[a]",
            PACKET + "Move [AS] to=[b]\nMove [2H] to=[b]\nMove [3C] to=[a]",
            [(2, 2), (3, 3)],
        ),
        (
            "start a: AS\nstart b: 2H 3H\nShow [a]\nShow [b]\nShow [a]",
            "start a: AS\nstart b: 2H 3H\nShow [b]\nShow [b]\nShow [a]",
            [(3, 3)],
        ),
    ],
)
def test_the_lines_that_were_changed_are_the_ones_that_differ(first, second, lines):
    assert differences(first, second) == lines


@pytest.mark.parametrize("name", shelf())
def test_a_shelf_trick_with_some_steps_changed_shows_those(name):
    text, chance = shelf()[name].text, random.Random(name)
    steps = [step.line for step in parse(text).steps if not step.seems]
    for size in range(1, min(len(steps), 3) + 1):
        picked, lines = sorted(chance.sample(steps, size)), text.splitlines()
        for line in picked:
            lines[line - 1] = re.sub(r"^ *", r"\g<0>secretly ", lines[line - 1].replace("secretly ", ""))
        picked = [line for line in picked if lines[line - 1] != text.splitlines()[line - 1]]
        assert differences(text, "\n".join(lines)) == [(line, line) for line in picked]


LINES = st.lists(
    st.sampled_from(
        ["Cut at=1", "Cut at=2", "Elmsley Count", "Jordan Count", "Show [a]",
         "Move [AS] to=[a]", "Move [2H] to=[b]"]
    ),
    max_size=6,
)  # fmt: skip


@settings(max_examples=60, derandomize=True, deadline=None)
@given(LINES, LINES)
def test_the_distance_is_symmetric_and_blind_to_names(ours, theirs):
    first, second = (PACKET + "\n".join(lines) for lines in (ours, theirs))
    assert far(first, second) == far(first, changed(second, packet="p", AS="KD").replace("[a]", "[z]"))
    assert far(first, second) >= abs(len(ours) - len(theirs))


def test_no_two_actions_are_the_same_method():
    outlines = [outline(parse(action.example)) for action in load_catalogue()]
    assert len({each.shapes for each in outlines}) == len(outlines)


def test_the_longest_methods_are_compared():
    steps = random.Random(1).choices(["Cut at=1", "Out-Faro", "Turn over", "Elmsley Count"], k=4_000)
    edited = [*steps[:1000], "Classic Pass at=3", *steps[1000:3000], *steps[3001:]]
    assert distance(parse(DECK + "\n".join(steps)), parse(DECK + "\n".join(edited))) == 2
    assert distance(parse(DECK + "Out-Faro\n" * 3_000), parse(DECK + "Jordan Count\n" * 2_000)) == 3_000
    assert (
        far(DECK + "repeat 999999999:\n    Deal count=0", DECK + "repeat 999999998:\n    Deal count=0") == 0.2
    )


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (PACKET + "Cut at=1", PACKET + "Classic Pass at=1", True),
        (PACKET + "Elmsley Count\nJordan Count", PACKET, True),  # 1 4 2 3, and then 1 2 3 4
        (PACKET + "Reverse count", PACKET + "Deal to=[table]", True),
        (PACKET + "Reverse count", "start heap: 4D 3C 2H AS", True),
        (DECK + "repeat 8:\n    Out-Faro", DECK, True),
        (DECK + "Cut", DECK + "choose n from 1..51\nClassic Pass at=n", True),
        (DECK + "Cut", DECK + "Cut at=26", False),
        (PACKET + "Elmsley Count", PACKET + "Jordan Count", False),
        (PACKET + "Turn over", PACKET + "Reverse count", False),
        (PACKET + "Move [AS] to=[palm]", PACKET + "Move [AS] to=[table]", False),
        ("start p: X*4\nCut at=1", "start p: X*4", False),
        ("start a: AS\nstart b: 2H\nMove [AS] to=[b]\nMove [2H] to=[a]", "start a: AS\nstart b: 2H", False),
        (PACKET + "Cut at=9", PACKET, None),
        (PACKET + "define Mystery:\n    about: Unknown.\nMystery", PACKET, None),
    ],
)
def test_whether_they_leave_the_cards_the_same(first, second, same):
    assert same_outcome(parse(first), parse(second)) is same
    assert same_outcome(parse(second), parse(first)) is same


def test_a_sample_of_choices_is_called_one():
    assert "24 sets of choices tried" in compare_outcomes(parse(TWENTY_ONE), parse(TWENTY_ONE)).words
    assert compare_outcomes(parse(OVERTURE), parse(OVERTURE)).words == "They leave the cards the same."


def test_of_the_published_cases_only_the_two_overtures_are_one_method(shared):
    outlines = {path.stem: outline(parse(path.read_text())) for path in sorted(shared.glob("cases/*.method"))}
    pairs = itertools.combinations(outlines, 2)
    same = [pair for pair in pairs if not align(*map(outlines.get, pair)).distance]
    assert same == [("overture-as-printed", "overture")]
