"""Places, set-ups, choices and conditions in a magic book's words. Every result was worked by hand."""

import pytest

from editor.catalogue import load_catalogue
from editor.errors import SleightlineError
from editor.notation import parse, write
from editor.notation.cardlists import read_cards
from editor.notation.declared import declared_kinds
from editor.notation.edit import rename_places
from editor.notation.terms import write_cards
from editor.presenting.rows import numbered, rows_of
from editor.simulator import Answers, perform
from editor.simulator.machine.checking import refuse_slips
from editor.simulator.machine.start import starting_table
from editor.simulator.prover import prove
from editor.table.cards import FACES
from editor.table.stacks import find_stack, remark_on_deck

FIVE = "start p: AS 2S 3S 4S 5S"
NINE = "start p: AS 2S 3S 4S 5S 6S 7S 8S 9S"
MIXED = "start p: AS KH^ 3S QD 3C Joker"


def method(lines):
    read = parse(lines.replace(" | ", "\n"))
    assert parse(write(read)) == read
    refuse_slips(read)
    return read


def ending(lines, **answers):
    table = perform(method(lines), Answers(answers)).completed().end.state.table
    return {place: " ".join(cards) for place, cards in table.listing().items()}


@pytest.mark.parametrize(
    ("start", "location", "cards"),
    [
        (FIVE, "between AS and 4S", "2S 3S"),
        (FIVE, "the cards between 4S and the ace of spades", "2S 3S"),
        (FIVE, "between top 2 of p and bottom 2 of p", "3S"),
        (MIXED, "between the black threes", "QD"),
        (FIVE, "middle of p", "3S"),
        ("start p: Mnemonica", "twenty-first from top of p", "3S"),
        ("start p: Mnemonica", "fiftieth from bottom of p", "7D"),
        (f"{FIVE} | let between = 2", "card between of p", "2S"),
        (FIVE, "the centre card", "3S"),
        (FIVE, "middle 3 of p", "2S 3S 4S"),
        (FIVE, "face of p", "5S"),
        (FIVE, "back of p", "AS"),
        (FIVE, "face 2 of p", "4S 5S"),
        (FIVE, "second from the face of p", "4S"),
        ("start p: AS^ 2S^ 3S", "face of p", "AS^"),
        ("start p: AS^ 2S 3S", "face of p", "3S"),
        (FIVE, "second from top of p", "2S"),
        (FIVE, "the 4th card from the bottom of the p", "2S"),
        ("start p: AS 2S 3S 4S 5S 6S 7S", "middle third of p", "3S 4S"),
        (NINE, "top third of p", "AS 2S 3S"),
        (MIXED, "mate of 3S", "3C"),
        ("start p: 7H 2C | start q: 2C 7H/red", "duplicate of top of p in q", "7H/red"),
        (MIXED, "all jokers", "Joker"),
        (MIXED, "the court cards of p", "KH^ QD"),
        (MIXED, "second odd card of p", "KH^"),
        ("start p: AS^ 2S^ 3S 4S", "cards above where the backs meet", "AS^ 2S^"),
        ("start p: AS 2S^ 3S^", "cards below where the faces meet in p", "2S^ 3S^"),
        ("start p: AS 2C 3H 4D", "card below where the colours meet", "3H"),
        ("start a: AS | start b: 2S | start c: 3S", "pile 1 of a, b", "AS"),
        ("start a: AS | start b: 2S 3S", "bottom of pile 2 of a, b", "3S"),
        ("start a: AS | start b: 2S", "pile 2 of a, b, pile 1 of a, b", "2S AS"),
        (f"{NINE} | Deal to=[3 columns]", "row 2", "4S 5S 6S"),
        (f"{NINE} | Deal to=[3 columns]", "column 2", "8S 5S 2S"),
        (f"{NINE} | Deal to=[three rows]", "the third column", "7S 8S 9S"),
        (f"{NINE} | Deal to=[3 columns]", "row with 8S", "7S 8S 9S"),
        (f"{FIVE} | Deal to=[a, b]", "rows of a, b", "AS 2S 3S 4S 5S"),
        (f"{FIVE} | Deal to=[a, b]", "row with 4S in a, b", "3S 4S"),
        (f"{FIVE} | Deal to=[left, middle, face] count=3", "middle, face", "2S 3S"),
        (f"{FIVE} | Move [top of p] to=[x] | Move [top of p] to=[x]", "x", "2S AS"),
    ],
)
def test_a_location_holds_these_cards(start, location, cards):
    assert ending(f"{start} | Move [{location}] to=[out]")["out"] == cards


@pytest.mark.parametrize(
    ("start", "destination", "pile"),
    [
        ("AS 2S 3S", "between 3S and 2S", "AS 2S KD 3S"),
        ("AS 2S", "face of p", "AS 2S KD"),
        ("AS^ 2S^", "on the face of p", "KD AS^ 2S^"),
        ("AS 2S 3S", "second from face of p", "AS 2S KD 3S"),
        ("AS 2S 3S", "second from top of p", "AS KD 2S 3S"),
        ("AS 2S", "into the centre of p", "AS KD 2S"),
        ("AS^ 2S 3S", "where the backs meet in p", "AS^ KD 2S 3S"),
        ("AS 2S", "on top of the p", "KD AS 2S"),
        ("AS 2S", "beneath p", "AS 2S KD"),
    ],
)
def test_a_destination_puts_the_card_there(start, destination, pile):
    lines = f"start q: KD | start p: {start} | Move to=[{destination}]"
    assert ending(lines) == {"q": "", "p": pile}


@pytest.mark.parametrize(
    ("lines", "low", "high"),
    [
        (f"{NINE} | Move [top of p] to=[middle of p]", 4, 6),
        ("start p: any 52 | Move [top of p] to=[somewhere in the middle of p]", 18, 35),
        (f"{FIVE} | Move [top of p] to=[anywhere in p]", 1, 5),
        (f"{FIVE} | Move [top of p] to=[between 2S and 5S]", 1, 3),
        ("start p: any 52 | Cut at=about a third", 13, 21),
        ("start p: any 52 | Cut at=about a dozen", 10, 14),
        (f"{FIVE} | choose c from any court card", 1, 12),
        (f"{FIVE} | choose c from the four queens except QH", 1, 3),
        ("start p: any 52 | Move [about half of p] to=[q]", 22, 30),
        ("start p: any 52 | Move [about two thirds of the p] to=[q]", 31, 39),
        ("start p: any 52 | let n = about 20", 16, 24),
        (f"start q: AH | {NINE} | let n = about a third of p", 2, 4),
    ],
)
def test_a_vague_place_or_amount_is_a_free_choice(lines, low, high):
    answers = Answers()
    perform(method(lines), answers).completed()
    assert [(asked.choice.low, asked.choice.high) for asked in answers.asked] == [(low, high)]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("24 red, 24 black", "any 24 red cards, any 24 black cards"),
        ("any 10 reds", "any 10 red cards"),
        ("any four court cards", "any 4 court cards"),
        ("any 3 hearts, 3 hearts", "any 3 hearts, 3H"),
        ("a red card, any ace, 2 jokers", "any 1 red card, any 1 ace, Joker*2"),
        ("any 3 red/blue", "any 3, red/blue"),
        ("any 3, red", "any 3, red"),
        ("any 21 cards ace of spades", "any 21, AS"),
        ("(X 7H)*3", "(X 7H)*3"),
        ("red deck, a blue-backed deck^", "red deck, blue deck^"),
        ("blue deck in Mnemonica order", "Mnemonica/blue"),
        ("AS/red, the rest of the red deck", "AS/red, rest/red"),
        ("piquet pack", "piquet pack"),
        ("a second deck, another shuffled pack^", "another deck, another deck^"),
        ("another red deck, a spare piquet pack", "another red deck, another piquet pack"),
        ("the four aces", "AC AH AS AD"),
        ("the red queens face up", "QH^ QD^"),
        ("ace to four of spades", "AS 2S 3S 4S"),
        ("4H..2H", "4H 3H 2H"),
        ("ten up to ace of clubs", "TC JC QC KC AC"),
        ("AS-3S", "AS 2S 3S"),
        ("the Mnemonica stack", "Mnemonica"),
        ("NDO", "new deck order"),
        ("8 Kings", "Eight Kings"),
        ("eight kings stack", "Eight Kings"),
        ("Stay Stack", "Stay Stack"),
    ],
)
def test_a_set_up_prints_in_one_way(written, printed):
    assert write_cards(read_cards(written)) == printed


def test_a_borrowed_deck_is_a_shuffled_one():
    assert (
        read_cards("borrowed deck") == read_cards("a borrowed, shuffled deck") == read_cards("shuffled deck")
    )


def cards_of(lines):
    return starting_table(method(lines)).cards


@pytest.mark.parametrize(
    "start", ["any 26 red, any 26 black", "26 red, rest", "rest, 26 red", "any 26, 26 black"]
)
def test_described_cards_share_out_one_deck(start):
    cards = cards_of(f"start deck: {start}")
    assert sorted(card.front for card in cards) == sorted(FACES)
    assert len({card.front[1] in "HD" for card in cards[:26]}) == 1
    assert all(len(card.possible) == 26 and card.front in card.possible for card in cards)


def test_a_loose_description_leaves_enough_for_a_strict_one():
    cards = cards_of("start deck: any 39, any 6 hearts, any 3 kings, any 4 red")
    assert len({card.front for card in cards}) == 52
    assert [card.front[0] for card in cards[45:48]] == ["K"] * 3


def test_two_decks_are_whole_and_do_not_lie_alike():
    cards = cards_of("start a: red deck | start b: blue deck | start c: piquet pack")
    red, blue = ([card.front for card in half] for half in (cards[:52], cards[52:104]))
    assert sorted(red) == sorted(blue) == sorted(FACES) and red != blue
    assert {card.back for card in cards[:52]} == {"red"} and cards[0].deck != cards[52].deck
    assert sorted(card.front[0] for card in cards[104:]) == sorted("789TJQKA" * 4)


def test_another_deck_leaves_a_whole_deck_for_any_and_rest():
    starts = "start a: another deck | start b: AS, any 3 | start c: rest"
    fronts = [card.front for card in cards_of(starts)]
    assert sorted(fronts[:52]) == sorted(fronts[52:]) == sorted(FACES)
    assert prove(method(f"{starts} | expect [top of a] does not match [bottom of b]")).verdict == "refuted"


def test_a_whole_deck_that_leaves_no_cards_says_how_to_have_two():
    with pytest.raises(SleightlineError, match=r"no cards for “any 3”.*“another deck”.*“rest”") as refused:
        cards_of("start a: shuffled deck | start b: any 3")
    assert refused.value.line == 2


@pytest.mark.parametrize(
    ("lines", "true", "false"),
    [
        (FIVE, "count[p] is odd", "count[p] is even"),
        (FIVE, "[2S] is between AS and 4S", "[5S] is between the ace of spades and 4S"),
        (MIXED, "[QD] is between the black threes", "[QD] is not between [3S] and [3C] and 1 is 1"),
        ("start p (palm): AS^ | Spread", "seen is nothing", "seen is AS"),
        ("start p (sealed envelope): AS^ | Spread", "seen is nothing", "seen is AS"),
        (FIVE, "count[top 2 of p] is not odd", "0 is odd"),
        (FIVE, "suit[top of p] is spades", "suit[top of p] is hearts"),
        (FIVE, "color[top of p] is black", "value[top of p] is king"),
        (FIVE, "[AS] and [2S] are together and 1 is 1", "[AS, 3S] is together"),
        (FIVE, "[3S] is next to [2S]", "[AS] is next to [3S]"),
        (FIVE, "[2S] is between [AS] and [4S]", "[5S] is beside [3S]"),
        (FIVE, "suit[top of p] is a spade", "count[p] is an even number"),
        (FIVE, "[AS] is above [3S]", "[AS] is below [3S]"),
        (FIVE, "[p] is all one colour", "[p] is all one value"),
        (FIVE, "[p] is black", "[top of p] is red"),
        (FIVE, "[bottom of p] is a spade", "[p] is face up"),
        (FIVE, "[p] is AS, any 4 black", "[p] is any 5 red"),
        (MIXED, "[top 5 of p] alternates", "[p] alternates red and black"),
        (MIXED, "[top 3 of p] alternates face up and face down", "[top 4 of p] alternates in facing"),
        ("start p: AD AS^ AC AH AH", "[top 4 of p] is the four aces", "[bottom 4 of p] is the four aces"),
        ("start p: red/blue", "[p] is red", "[p] is black"),
        (f"{FIVE} | Double Turnover", "seen is [2S]", "seen is [AS]"),
        (f"{FIVE} | Turn over | Arm Spread", "seen includes [4S]", "seen is [4S]"),
        (f"{FIVE} | Arm Spread", "[4S] is not seen", "seen is [p]"),
        ("start p: AS^ | start q: AS | Flash side=upper", "seen is [q]", "seen is not [q]"),
    ],
)
def test_a_condition_tells_true_from_false(lines, true, false):
    performance = perform(method(f"{lines} | expect {true} | expect {false}")).completed()
    assert [claim.broken is None for claim in performance.claims] == [True, False]


@pytest.mark.parametrize(
    ("lines", "answer", "out"),
    [
        ("Deal to=[left hand, b] | choose c from left hand, b | Move [top of c] to=[out]", "b", "4S"),
        ("choose c from out or away | Deal count=1 to=[c]", "out", "AS"),
        ("choose c from any card | Move [c] to=[out]", "three of spades", "3S"),
        ("choose c from any card | Deal count=value[c] to=[out]", "2h", "2S AS"),
        ("choose c from any card | Move [mate of c] to=[out]", "4C", "4S"),
        ("choose c from values | Move [card c of p] to=[out]", "four", "4S"),
        ("choose c from suits | Move [bottom of c in p] to=[out]", "spade", "5S"),
        ("choose c from cat, mouse | Deal count=letters[c] to=[out]", "cat", "3S 2S AS"),
        ("choose c from 2, 4 | Move [card c of p] to=[out]", "4", "4S"),
        ("choose c from yes or no by ann | Deal count=1 to=[out] turn=c", "yes", "AS^"),
        ("Deal to=[a, b] | choose c from a, b forcing a | Move [top of c] to=[out]", "b", "5S"),
        (
            "Deal to=[a, b] | choose c from a, b | choose d from a, b except c | Move [d] to=[out]",
            "a",
            "4S 2S",
        ),
    ],
)
def test_what_was_chosen_is_used(lines, answer, out):
    assert ending(f"{FIVE} | {lines}", c=answer)["out"] == out


OUTS = """\
start p: AC AH AS AD

choose s from any suit
if s is clubs:
    Move [card 1 of p] to=[out]
else if s is hearts:   # the likeliest
    Move [card 2 of p] to=[out]
else if s is spades:
    Move [card 3 of p] to=[out]
else:
    Move [card 4 of p] to=[out]
expect suit[out] is s
"""


def test_each_answer_has_its_out():
    assert write(parse(OUTS)) == OUTS
    assert write(parse(OUTS.replace("else if", "elif").replace("else:", "Otherwise:"))) == OUTS
    proof = prove(parse(OUTS))
    assert (proof.verdict, proof.performances) == ("proved", 4)
    assert prove(parse(OUTS.replace("card 3", "card 1"))).verdict == "refuted"


def test_every_card_may_have_its_own_out():
    outs = "else ".join(f"if c is {face}:\n    Move [{face}] to=[out]\n" for face in FACES)
    assert ending(f"start p: NDO | choose c from any card | {outs}", c="KD")["out"] == "KD"


@pytest.mark.parametrize(
    ("unavailable", "kind", "offered"),
    [
        ("2C..6C, 2H..6H, 2S..6S, 2D..6D", "card", 32),
        ("the twos, the threes, 4C", "value", 11),
        ("the spades, AH", "suit", 3),
        ("the spades, the clubs", "colour", 1),
        ("Joker", "card", 52),
    ],
)
@pytest.mark.parametrize("lines", ["{}", "define Ask: |     {} | Ask"])
def test_what_is_unavailable_cannot_be_named(unavailable, kind, offered, lines):
    body = lines.format(f"choose c from any {kind}")
    performance = perform(method(f"unavailable: {unavailable} | start p: rest | {body}")).completed()
    assert [choice.choice.size for _, choice in performance.choices] == [offered]


def test_a_named_card_is_always_in_a_pack_that_lacks_only_the_unavailable():
    lines = "unavailable: the twos | start p: rest | choose c from any card | expect [c] is in [p]"
    assert prove(method(lines)).verdict == "proved"
    with pytest.raises(SleightlineError, match="on offer"):
        ending(lines, c="2S")


def test_an_argument_is_read_by_its_parameters_kind():
    lines = """start p: AS 2S 3S 4S
define Set Aside:
    takes where: place
    takes tag: mark
    takes to: number
    takes as: number = 1
    Mark [card as of cards] as=tag
    Move [top to of cards] to=[where]
Set Aside where=[aces] tag=last ace to=3 as=2
Set Aside where=bottom of aces tag=[key] to=1
Move [last ace] to=[out]"""
    assert ending(lines) == {"p": "", "aces": "AS 3S 4S", "out": "2S"}


def test_a_name_that_takes_a_place_or_a_mark_does_so_throughout_the_catalogue():
    for action in load_catalogue():
        for parameter in action.parameters:
            kind = parameter.kind.removesuffix("s") if parameter.kind in ("place", "places", "mark") else None
            assert declared_kinds().get(parameter.name) == kind, (action.name, parameter.name)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (f"{FIVE} | Move [top of p] to=[underside of p]", "is not a location"),
        (f"{FIVE} | Move [top of p] to=[near the top of p]", "is not a location"),
        (f"{FIVE} | Move [top of p] to=[p bottom]", "is not a location"),
        (f"{FIVE} | Move [top of p] to=[next to 3S]", "is not a location"),
        (f"{FIVE} | Move [top of p] to=[middle of pp]", "No place or mark is called “pp”"),
        (f"{FIVE} | Move [middle of top 4 of p] to=[q]", "no middle card"),
        (f"{FIVE} | Move [where the backs meet] to=[q]", "do not meet"),
        (f"{FIVE} | Move [duplicate of AS] to=[q]", "has no duplicate"),
        (f"{FIVE} | Move [row 1] to=[q]", "There is no layout"),
        ("start p: AS 2S^ | Move [face of p] to=[q]", "no one face"),
        ("start p: any 27 red", "more than the deck has left: 26 cards"),
        ("start p: the three aces", "A deck has 4 aces"),
        ("start p: ten to ace of spades", "could be either"),
        ("start p: ((AS 2S)*999)*999", "at most 1,000 cards"),
        (f"{FIVE} | choose c from left, right | if c is lefft: |     Cut", "Did you mean “left”?"),
        (f"{FIVE} | start left: AH | choose c from p, lefft | Cut [c]", "Did you mean “left”?"),
        (f"{FIVE} | choose c from a, b forcing d", "not among the choices"),
    ],
)
def test_what_is_not_understood_is_said_to_be(lines, cause):
    with pytest.raises(SleightlineError) as refusal:
        ending(lines)
    assert cause in refusal.value.message


@pytest.mark.parametrize("bullet", ["- ", "* ", "• ", "– ", "Step 2: ", "(2) ", "- 1. "])
def test_a_bullet_is_ignored(bullet):
    assert parse(f"{FIVE}\n{bullet}repeat 2:\n    {bullet}Cut") == parse(f"{FIVE}\nrepeat 2:\n    Cut")


def test_text_that_is_only_cards_sets_out_a_deck():
    assert write(parse("1. AS\n2. 10h\n3. Queen of Clubs\n")) == "start deck: AS TH QC\n"


def test_a_card_doubled_and_one_missing_is_remarked_on():
    cards = find_stack("the Mnemonica stack").cards
    assert (
        remark_on_deck(("2H", *cards[1:])) == "This deck has the Two of Hearts twice, and no Four of Clubs."
    )
    assert not any(map(remark_on_deck, (cards, cards[1:], ("2H", *cards), cards[:26] * 2)))


def test_outs_are_listed_at_one_depth():
    rows = list(numbered(rows_of(parse(OUTS).body, load_catalogue())))
    assert [row.number for row in rows] == ["1", "2", "2.1", "", "2.2", "", "2.3", "", "2.4", ""]
    assert [row.depth for row in rows] == [0, 0, 1, 0, 1, 0, 1, 0, 1, 0]
    assert rows[3].row.sentence.lead == "Otherwise, if"


def test_a_renamed_pile_is_renamed_among_the_choices():
    text = "choose c from a, b forcing a\nif c is a:\n    Cut [a]\n"
    renamed = "choose c from my hand, b forcing my hand\nif c is my hand:\n    Cut [my hand]\n"
    assert parse(write(rename_places(parse(text), {"a": "my hand"}))) == parse(renamed)
