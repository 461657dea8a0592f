"""A gesture, as the page saw it, and the ways that it can be read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from editor.catalogue import Action
from editor.errors import Unperformable
from editor.notation import tree
from editor.notation.layout import Spot
from editor.table import Table


@dataclass(frozen=True)
class Target:
    """`way` is on, under or into a `place`, or above its `card`. With no place it is the felt at `spot`."""

    place: str = ""
    way: str = "on"
    card: int | None = None
    spot: Spot | None = None


@dataclass(frozen=True)
class Gesture:
    """`do` is done to these `cards`, by their ids, or with none to the whole of `place`.

    A deal's `amount` is a card, a round or the rest. `action` is the name of one from the palette.
    A cut that is made `roughly` was aimed at no particular card.
    `lying` is where the piles in sight are: they are saved with any that moves, so that none shifts.
    """

    do: str
    place: str = ""
    cards: tuple[int, ...] = ()
    to: Target = Target()
    action: str = ""
    amount: str = "card"
    face_up: bool = False
    secretly: bool = False
    roughly: bool = False
    lying: Mapping[str, Spot] = field(default_factory=dict)


class Held(NamedTuple):
    """Cards `first` to `last` of a place that holds `size`, counting from 1 at the top.

    `by_name` is for the pile itself, as against cards that are all there is of it just now.
    """

    place: str
    first: int
    last: int
    size: int
    ids: tuple[int, ...]
    by_name: bool

    @property
    def is_whole(self) -> bool:
        return len(self.ids) == self.size


@dataclass(frozen=True)
class Meaning:
    """`steps` take the place of the `absorbs` lines before. `answers` make the choice that was shown.

    `picks` go before the steps, to give a name to each pile that was on offer and not chosen.
    """

    steps: tuple[tree.Step, ...]
    absorbs: int = 0
    spots: Mapping[str, Spot] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    picks: tuple[tree.Pick, ...] = ()


def is_a(action: Action, *kinds: str) -> bool:
    """By the ids of the catalogue's entries."""
    return any(it.id in kinds for it in (action, *action.ancestors()))


def held_by(gesture: Gesture, table: Table) -> Held:
    """Cards that lie apart bring those between them along."""
    positions = table.positions()
    found = [positions[card] for card in gesture.cards if card in positions]
    place = found[0].place if found else gesture.place
    pile = table.held_in(place)
    if not pile or len(found) < len(gesture.cards) or any(it.place != place for it in found):
        raise Unperformable("Those cards are not there at this step.")
    depths = [it.depth for it in found] or [0, len(pile) - 1]
    first, last = min(depths) + 1, max(depths) + 1
    return Held(place, first, last, len(pile), tuple(laid.id for laid in pile[first - 1 : last]), not found)
