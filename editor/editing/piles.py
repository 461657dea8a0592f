"""The starting piles, as the set-up lays them out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.editing.draft import Met, Refusal
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.notation.edit import rename_places, with_starts
from editor.notation.gaffs import read_place_kind
from editor.notation.lines import read_start
from editor.notation.words import read_name
from editor.simulator.machine.start import starting_table
from editor.table import Table
from editor.table.stacks import remark_on_deck


class LaidCards(NamedTuple):
    """A card, a stack or a pasted list. It is `new` until it has been saved.

    `in_notation` is given the text first, for a list that is kept in some other way.
    """

    text: str
    new: bool = False
    turned: bool = False
    in_notation: Callable[[str], str] = str

    def read(self) -> terms.CardList:
        cards = read_start(f"start pile: {self.in_notation(self.text)}").cards
        return tuple(replace(card, up=not card.up) for card in cards) if self.turned else cards


class LaidPile(NamedTuple):
    """`was` is the name that the steps know it by, if they do."""

    place: str
    was: str
    items: Sequence[LaidCards]
    kind: str = ""


def with_piles(method: tree.Method, piles: Sequence[LaidPile]) -> Met:
    """A name or some cards that cannot be taken are left out, and the rest is kept."""
    try:
        return Met(_checked(_laid(method, piles)))
    except SleightlineError:
        pass
    names = [pile.was or f"pile {number}" for number, pile in enumerate(piles, 1)]
    taken = {
        (at, index) for at, pile in enumerate(piles) for index, it in enumerate(pile.items) if not it.new
    }

    def so_far() -> tree.Method:
        kept = [
            pile._replace(
                place=name, items=[it for index, it in enumerate(pile.items) if (at, index) in taken]
            )
            for at, (name, pile) in enumerate(zip(names, piles, strict=True))
        ]
        return _laid(method, kept)

    def faults() -> Iterator[Refusal]:
        for at, pile in enumerate(piles):
            before, names[at] = names[at], pile.place
            try:
                _checked(so_far())
            except SleightlineError as error:
                names[at] = before
                yield Refusal(error.message)
            for index, item in enumerate(pile.items):
                if item.new:
                    taken.add((at, index))
                    try:
                        _checked(so_far())
                    except SleightlineError as error:
                        taken.remove((at, index))
                        yield Refusal(error.message, item.text)

    found = list(dict.fromkeys(faults()))
    return Met(so_far(), found)


def remark_on_start(table: Table) -> str:
    """On a deck that looks mistyped, whether it is one pile or all of them together."""
    for cards in (*map(table.held_in, table.places), list(table.everything())):
        if remark := remark_on_deck(laid.card.front for laid in cards if not laid.card.unspecified):
            return remark
    return ""


def _laid(method: tree.Method, piles: Sequence[LaidPile]) -> tree.Method:
    notes = {start.place: start.note for start in method.starts}
    starts, renamed = [], {}
    for pile in piles:
        place = read_name(pile.place)
        cards = tuple(card for it in pile.items for card in it.read())
        kind = read_place_kind(pile.kind) if pile.kind else None
        start = tree.Start(place, cards, kind, note=notes.get(pile.was, ""))
        starts.append(start)
        if pile.was != start.place and pile.was in notes:
            renamed[pile.was] = start.place
    return with_starts(rename_places(method, renamed), starts)


def _checked(method: tree.Method) -> tree.Method:
    starting_table(method)
    return method
