"""Whole piles put together. One after another, they are one Gather."""

from collections.abc import Iterator, Sequence

from editor.editing.gestures.dealing import places_in, several
from editor.editing.gestures.gesture import Gesture, Meaning, is_a
from editor.editing.gestures.naming import roles_of
from editor.editing.point import Point
from editor.editing.pointing import LARGEST_PACKET
from editor.errors import Unperformable
from editor.notation import terms, tree
from editor.notation.edit import with_paths
from editor.notation.terms import Named, Number


def are_halves(one: int, other: int) -> bool:
    """Of a deck, by their sizes."""
    return one + other > LARGEST_PACKET and max(one, other) <= 2 * min(one, other)


def put_together(point: Point, moved: str, onto: str, under: bool) -> Iterator[Meaning]:
    order = [onto, moved] if under else [moved, onto]
    above = point.step_above
    if above and not under and (cut := _completed_cut(point, above, moved, onto)):
        yield Meaning((cut,), 1)
    so_far, place = _gathered(point, above) if above else ([], "")
    absorbs = int(place in order and len({*so_far, *order}) == len(so_far) + 1)
    if absorbs:
        order = [pile for one in order for pile in (so_far if one == place else [one])]
    source, dealt = last_dealt(point)
    # All of a deal's piles go back to where they came from, so that the deal can be repeated.
    is_all = {*order} == {*dealt}
    to = source if is_all and not point.table.held_in(source) else point.home if point.home in order else onto
    if is_all:
        piles = [[laid.id for laid in (point.above if absorbs else point).table.held_in(it)] for it in order]
        for mark, at in _chosen_among(point, piles):
            yield Meaning((_gather(order, to, mark, at),), absorbs)
    if absorbs or to != onto:
        yield Meaning((_gather(order, to),), absorbs)


def gather_all(point: Point, gesture: Gesture) -> list[Meaning]:
    """The piles of the last deal, with a chosen card's pile in the middle unless another reading is taken."""
    source, piles = last_dealt(point)
    if len(piles) < 2:
        raise Unperformable("There must be at least two piles to gather. Deal some first.")
    to = source if not point.table.held_in(source) else None
    held = [[laid.id for laid in point.table.held_in(pile)] for pile in piles]
    steps = [
        _gather(piles, to, mark, at)
        for mark, _ in _chosen_among(point, held)
        for at in dict.fromkeys(((len(piles) + 1) // 2, 1, len(piles)))
    ]
    return [Meaning((step,)) for step in (*steps, _gather(piles, to), _gather(piles[::-1], to))]


def last_dealt(point: Point) -> tuple[str, list[str]]:
    """Where the latest deal to several piles came from, and those of its piles that still hold cards.

    Steps that deal from one pile, one after another, are one deal, whether they are honest or false.
    """
    source, piles = "", list[str]()
    for path, line in reversed(list(with_paths(point.method.body))):
        if path < point.path and isinstance(line, tree.Step):
            to = places_in(dict(line.arguments).get("to"))
            giver = (places_in(line.location) or [point.home or ""])[0] if to and deals(point, line) else ""
            if giver != source and len(piles) > 1:
                break
            piles = list(dict.fromkeys((*to, *piles) if giver == source else to)) if giver else []
            source = giver
    waiting = _gathered(point, point.step_above)[0] if point.step_above and len(piles) > 1 else []
    held = [pile for pile in piles if point.table.held_in(pile) or pile in waiting]
    return (source, held) if len(piles) > 1 else ("", [])


def deals(point: Point, step: tree.Step) -> bool:
    action = point.catalogue.knows(step.action)
    return bool(action and (action.primitive == "deal" or is_a(action, "false-deal")))


def _chosen_among(point: Point, piles: Sequence[Sequence[int]]) -> Iterator[tuple[str, int]]:
    for mark, ids in roles_of(point.table).items() if point.follows_a_choice else ():
        yield from ((mark, at) for at, pile in enumerate(piles, 1) if len(ids) == 1 and ids <= {*pile})


def _gather(piles: Sequence[str], to: str | None, mark: str = "", at: int = 0) -> tree.Step:
    arguments: list[tuple[str, terms.Value]] = [("to", Named(to))] if to and to != piles[0] else []
    if mark:
        arguments += [("put", terms.PileWith(Named(mark))), ("at", Number(at))]
    return tree.Step("Gather", several(piles), tuple(arguments))


def _gathered(point: Point, step: tree.Step) -> tuple[list[str], str]:
    """The piles that a step put together, from the top, and where they now are."""
    piles, given = places_in(step.location), dict(step.arguments)
    to = given.get("to")
    if step.secretly or not piles or given.keys() - {"to"} or step.action not in ("Gather", "Move"):
        return [], ""
    under = isinstance(to, terms.End) and to.end == "bottom" and to.count is None
    (place, *others) = places_in(
        to.within if under and isinstance(to, terms.End) else to or Named(piles[0])
    ) or [""]
    if place not in piles and point.above.table.held_in(place):
        piles = [place, *piles] if under else [*piles, place]
    is_plain = not others and len(piles) > 1 and {*piles, place} <= point.table.places.keys()
    return (piles, place) if is_plain else ([], "")


def _completed_cut(point: Point, above: tree.Step, moved: str, onto: str) -> tree.Step | None:
    given, part = dict(above.arguments), above.location
    if above.secretly or given.pop("to", None) != Named(onto) or point.above.table.held_in(onto):
        return None
    if above.action == "Cut Off a Packet" and part == Named(moved):
        return tree.Step("Cut", part, tuple(given.items()))
    if (
        above.action == "Move"
        and isinstance(part, terms.End)
        and (part.end, part.within) == ("top", Named(moved))
    ):
        return tree.Step("Cut", Named(moved), (("at", part.count or Number(1)),))
    return None
