"""How a game came out, judged only by what the method showed and claimed."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from editor.simulator.machine.performance import Performed
from editor.simulator.play.prompts import faces_on
from editor.table import Table
from editor.table.cards import BACKS

Kind = Literal[
    "found", "guessed", "vanished", "missed", "failed", "ended", "stopped", "unknowable", "no card fits"
]


class Ending(NamedTuple):
    """`face` is the card that the method found, or that it guessed among several that fit the answers."""

    kind: Kind
    face: str = ""


class Closing(NamedTuple):
    """What came after the player's last reply: the steps, and the claims after the last of those.

    `singled` is a card that such a claim holds for and for no other: "the selection is eleventh".
    """

    steps: Sequence[Performed]
    has_claims: bool
    singled: int | None


def ending_of(table: Table, theirs: Collection[int], is_sure: bool, closing: Closing) -> Ending:
    """`theirs` are the player's cards; unless `is_sure`, theirs is just one of them."""
    faces, positions = faces_on(table), table.positions()
    wanted = {faces[card] for card in theirs}
    shown = next((sides - set(BACKS) for sides in map(_revealed, reversed(closing.steps)) if sides), set())
    if not theirs:
        return Ending("ended")
    if len(shown) == 1 and shown <= wanted:
        return Ending("found" if is_sure else "guessed", *shown)
    if closing.singled is not None and not all(table.is_hidden(positions[card].place) for card in theirs):
        return Ending("found" if is_sure else "guessed", faces[closing.singled])
    if shown and shown.isdisjoint(wanted):
        if len(shown) > 1 or all(table.is_hidden(positions[card].place) for card in theirs):
            return Ending("vanished")
        if not closing.has_claims:
            return Ending("missed")
    return Ending("ended")


def _revealed(step: Performed) -> set[str]:
    """The sides that it shows, or the faces that it names."""
    if step.action.divines == "card":
        return {laid.card.front for laid in step.table.unpack(step.focus)}
    return set(step.seen)
