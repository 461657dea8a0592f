"""Whether the cards bear out a remark on how things stand."""

import re
from collections.abc import Sequence

from editor.errors import Unreadable, quoted
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.nouns import RANK_NOUNS
from editor.reading.language.tallies import Tally
from editor.reading.language.tokens import SUITS
from editor.table.table import Position

_COLOURS = {"red": "HD", "black": "CS"}
_SHOWING = ("Show", "Fan", "Ribbon Spread", "Spread in the hands")
_REVERSING = ("Deal", "Spell", "Reverse count", "Turn over", "Second Deal")


def check_the_tally(scene: Scene, before: Scene, remark: Clause) -> None:
    """`before` is how things stood before the last handling in its sentence."""
    assert remark.tally
    if scene.is_free and not before.is_free and remark.tally.places:
        raise Unreadable(f"Say exactly how it comes about that {quoted(remark.raw)}.")
    if not is_so(remark.tally, scene):
        raise Unreadable(f"Does {quoted(remark.raw)} change the cards? Say how, or keep it as a note.")


def is_so(tally: Tally, scene: Scene) -> bool:
    if scene.is_free and not tally.facing:
        return True
    piles = scene.piles()
    sizes = {scene.size(pile) for pile in ([scene.held] if tally.is_held else scene.table.places)}
    counts = (0, len(piles), len(scene.piles(scene.held)))
    if not (sizes.issuperset(tally.sizes) and tally.piles in counts):
        return False
    if tally.is_in_order if scene.last in _REVERSING else tally.is_backwards and scene.verb != "sleight":
        return False
    positions = scene.table.positions()
    seen = {laid.id for laid in scene.table.unpack(scene.state.seen) if laid.up}
    is_a_sleight = scene.verb == "sleight"
    if tally.is_shown and not (seen or is_a_sleight or any(each.up for each in positions.values())):
        return False
    if tally.is_mixed and not (is_a_sleight or len(scene.facings(list(positions))) > 1):
        return False
    handled = [card for each in (scene.it, *scene.several) if each for card in each.ids]
    is_put_down = scene.verb in ("deal", "move", "cut") and scene.last not in _SHOWING
    if tally.is_of_it and tally.is_shown and is_put_down and scene.facings(handled) != {True}:
        return False
    if tally.facing and tally.so_many and not is_a_sleight and not _so_many_face(tally, scene, handled):
        return False
    groups = (handled * (tally.shape == "x+"), *map(scene.ids, piles))
    if tally.shape and not (is_a_sleight or any(_has_the_shape(tally, scene, cards) for cards in groups)):
        return False
    meant = {*(handled or scene.ids(scene.held)), *seen} if tally.is_of_it else positions
    return any(
        (not tally.facing or positions[card].up == (tally.facing == "fu"))
        and (not tally.faces or any(has_face(scene, card, face) for face in tally.faces))
        and (not tally.places or any(_lies(scene, positions[card], place) for place in tally.places))
        for card in meant
        if card in positions
    )


def _so_many_face(tally: Tally, scene: Scene, handled: list[int]) -> bool:
    """In some pile, among the cards just handled, or of the faces named."""
    positions = scene.table.positions()
    named = [card for card in positions if any(has_face(scene, card, face) for face in tally.faces)]
    return any(
        sum(positions[card].up == (tally.facing == "fu") for card in cards)
        == (tally.so_many if tally.so_many > 0 else len(cards))
        for cards in (named, handled * tally.is_of_it, *map(scene.ids, scene.piles()))
        if cards
    )


def _has_the_shape(tally: Tally, scene: Scene, cards: Sequence[int]) -> bool:
    signs = dict.fromkeys(tally.others, "o") | dict.fromkeys(tally.faces, "x")
    shown = (
        next((sign for face, sign in signs.items() if has_face(scene, card, face)), "-") for card in cards
    )
    return bool(re.fullmatch(tally.shape, "".join(shown)))


def has_face(scene: Scene, card: int, face: str) -> bool:
    printed = scene.table.cards[card]
    suits = SUITS.get(face) or _COLOURS.get(face.removesuffix("s"), "")
    front = printed.front
    return (
        printed.unspecified or front == face[1:-1] or front[0] == RANK_NOUNS.get(face) or front[-1] in suits
    )


def _lies(scene: Scene, position: Position, place: str) -> bool:
    under = scene.size(position.place) - position.depth - 1
    if place[0] == "#":
        return int(place[1:]) - 1 in (position.depth, under)
    return {
        "top": position.depth == 0,
        "bottom": under == 0,
        "middle": (position.depth > 0 and under > 0) or position.place == "middle",
        "table": position.place != scene.held or position.place != scene.home,
        "pocket": scene.table.is_hidden(position.place),
    }.get(place, False)
