"""The piles that cards are dealt to."""

import re

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.destinations import destination
from editor.reading.handling.rows import piles_meant
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.handling.seats import seat_a_row
from editor.reading.language.clauses import Clause
from editor.reading.language.things import Where

_ONE_TO = re.compile(r"(?i)\b(one|1)( card)? (to|on|at) (the )?left|left\W+right\W+left")
_ROWS = {2: ("left", "right"), 3: ("left", "middle", "right")}


def _row(scene: Scene, count: int, noun: str, source: str) -> tuple[str, ...]:
    if not 2 <= count <= 52:
        raise Unreadable(f"Cards cannot be dealt into {count} piles.")
    names = _ROWS.get(count, ())
    if not names or any(scene.size(name) or name == source for name in names):
        free = (f"{noun} {number}" for number in range(1, 999) if not scene.size(f"{noun} {number}"))
        names = tuple(next(free) for _ in range(count))
    return names


def _onto_a_row(scene: Scene, places: list[Where], cards: Referent) -> list[str]:
    """The piles of "one on each" or "on top of them"."""
    if len(places) != 1 or places[0].kind not in ("top", "onto") or not places[0].thing:
        return []
    return [place for place in piles_meant(scene, places[0].thing) if place != cards.place]


def targets_of(scene: Scene, clause: Clause, cards: Referent) -> list[terms.Location]:
    rows = [place for place in clause.places if place.kind == "row"]
    sides = [place.word for place in clause.places if place.kind == "side"]
    places, clause.places = clause.places, []
    if (
        not rows
        and "rotation" in clause.features
        and not sides
        and all(each.kind == "table" for each in places)
    ):
        rows = (
            [Where("row", number=2)]
            if {"left first", "right first"} & clause.features.keys() and "middle" not in clause.raw
            else []
        )
    if not (rows or places) and "left first" in clause.features and _ONE_TO.search(clause.raw):
        rows = [Where("row", number=2 + bool(re.search("(?i)middle|cent", clause.raw)), word="named")]
    if rows and all(place.kind in ("row", "table") for place in places):
        if rows[0].word != "named" or len(scene.row) != rows[0].number or cards.place in scene.row:
            scene.row = _row(scene, rows[0].number, "hand" if "hands" in clause.raw else "pile", cards.place)
        clause.take("rotation", "left first")
        row = list(scene.row[::-1] if clause.take("right first") else scene.row)
        if clause.seats:
            seat_a_row(scene, clause.seats, row)
        return [terms.Named(name) for name in row]
    if row := _onto_a_row(scene, places, cards):
        clause.take("left first", "rotation")
        first = [scene.seats.get(who) for who in clause.seats[:1]]
        if first and first != row[:1]:
            raise Unreadable("It is not clear which hand is dealt to first.")
        return [terms.Named(name) for name in (row[::-1] if clause.take("right first") else row)]
    if clause.seats:
        raise Unreadable("It does not say how many hands are dealt.")
    exact = [place for place in places if place.kind != "table"]
    pile = exact[0].thing if len(exact) == 1 and exact[0].kind == "onto" else None
    if pile and pile.noun == "pile" and pile.adjectives & {"same", "that"} and len(pile.adjectives) == 1:
        lying = scene.piles(cards.place, HAND)  # Cards are never dealt onto the pile that they come from.
        if len(lying) == 1 or (not lying and "same" in pile.adjectives):
            return [terms.Named(lying[0] if lying else scene.fresh())]
    return [destination(scene, places or [Where("table")], cards)]
