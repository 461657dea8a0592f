"""A table as a still picture, for pages that do not step. templates/pictures.html draws it."""

from dataclasses import dataclass

from editor.presenting.mat import MatPlan, in_rows, occupied, plan
from editor.presenting.scenes import gaffed_cards, lying_words
from editor.table import Table
from editor.table.cards import SUIT_SIGNS, colour_of, suit_of
from editor.table.gaffs import label_of, plain_to_see
from editor.table.places import KIND_LABELS, PlaceKind
from editor.table.table import Laid


@dataclass(frozen=True, slots=True)
class Pictured:
    """`under` is the jotted index of a face that lies downward."""

    side: str
    under: str
    red: bool
    words: str
    marked: bool
    gaffs: list[str]


@dataclass(frozen=True, slots=True)
class PicturedPile:
    """`marks` gives each mark's positions, from 1, and `gaffs` says which cards have each gaff."""

    name: str
    hidden: bool
    cards: list[Pictured]
    marks: dict[str, list[int]]
    kind: str
    gaffs: list[str]
    row: int


def picture(table: Table, mat: MatPlan | None = None) -> list[PicturedPile]:
    """Row by row, as the piles lie on the mat."""
    rows = in_rows(mat or plan([occupied(table)], {}), filter(table.places.get, table.places))
    marked = frozenset[int]().union(*table.roles.values())

    def card(laid: Laid) -> Pictured:
        red = colour_of(laid.under) == "red"
        gaffs = [word.split()[0] for word in plain_to_see(table.gaffs_on(laid.id), laid.up)]
        return Pictured(laid.upper, _jotted(laid.under), red, lying_words(laid), laid.id in marked, gaffs)

    piles = []
    for row, name in ((row, name) for row, names in enumerate(rows) for name in names):
        pile = table.held_in(name)
        at = {
            mark: [n for n, laid in enumerate(pile, 1) if laid.id in ids] for mark, ids in table.roles.items()
        }
        marks = {mark: positions for mark, positions in at.items() if positions}
        kind = table.kinds.get(name, PlaceKind.TABLE)
        where = "" if kind in (PlaceKind.TABLE, PlaceKind.HIDDEN) else KIND_LABELS[kind].lower()
        gaffs = [
            f"{label_of(word)}: {_which(positions, len(pile))}"
            for word, ids in gaffed_cards(table).items()
            if (positions := [n for n, laid in enumerate(pile, 1) if laid.id in ids])
        ]
        cards = list(map(card, pile))
        piles.append(PicturedPile(name, table.is_hidden(name), cards, marks, where, gaffs, row))
    return piles


def _which(positions: list[int], size: int) -> str:
    if len(positions) == size > 1:
        return "every card"
    if len(positions) > 3 and positions in (list(range(1, size + 1, 2)), list(range(2, size + 1, 2))):
        return f"every other card, from card {positions[0]}"
    return f"card{'s' * (len(positions) > 1)} {', '.join(map(str, positions))}"


def _jotted(side: str) -> str:
    if suit := suit_of(side):
        # U+FE0E stops phones from drawing the suit as an emoji.
        return f"{side[0].replace('T', '10')} {SUIT_SIGNS[suit]}\ufe0e"
    return {"Joker": "Jo", "blank": "–"}.get(side, "")
