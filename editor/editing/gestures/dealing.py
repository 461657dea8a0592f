"""Dealing, a tap at a time. Deals that go round in turn are one step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.editing.gestures.gesture import Gesture, Meaning
from editor.editing.gestures.naming import pile_at
from editor.editing.point import Point
from editor.errors import Unperformable, quoted
from editor.notation import terms, tree
from editor.notation.layout import Spot
from editor.notation.terms import Named, Number

YES = terms.Name("yes")


class Dealt(NamedTuple):
    """A plain deal. `piles` has the place that each card went to."""

    source: str
    piles: Sequence[str]
    face_up: bool
    secretly: bool

    @property
    def round(self) -> list[str]:
        return list(dict.fromkeys(self.piles))

    @property
    def is_in_turn(self) -> bool:
        once = self.round
        return all(pile == once[at % len(once)] for at, pile in enumerate(self.piles))

    def step(self, *, counted: bool = True) -> tree.Step:
        arguments: list[tuple[str, terms.Value]] = [("to", several(self.round))]
        arguments += [("count", Number(len(self.piles)))] * counted + [("turn", YES)] * self.face_up
        return tree.Step("Deal", Named(self.source), tuple(arguments), self.secretly)


def several(places: Sequence[str]) -> terms.Location:
    return terms.Several(tuple(map(Named, places))) if len(places) > 1 else Named(places[0])


def places_in(location: terms.Value | None) -> list[str]:
    """None unless they are all plainly named."""
    items = location.items if isinstance(location, terms.Several) else (location,)
    names = [item.name for item in items if isinstance(item, Named)]
    return names if len(names) == len(items) else []


def dealt_before(point: Point) -> Dealt | None:
    step = point.step_above
    if not step or step.action != "Deal":
        return None
    given, source = dict(step.arguments), places_in(step.location or Named(point.home or ""))
    to, count = places_in(given.get("to")), given.get("count")
    if len(source) != 1 or not to or not isinstance(count, Number) or count.value < len(to):
        return None
    if count.value > len(point.table.cards) or not {*source, *to} <= point.table.places.keys():
        return None
    piles = [to[at % len(to)] for at in range(count.value)]
    return Dealt(source[0], piles, given.get("turn") == YES, step.secretly)


def deal(point: Point, gesture: Gesture) -> list[Meaning]:
    source, left = gesture.place, len(point.table.held_in(gesture.place))
    if not left:
        raise Unperformable(f"There are no cards left in {quoted(source)} to deal.")
    now, before = Dealt(source, [], gesture.face_up, gesture.secretly), dealt_before(point)
    goes_on = before is not None and before._replace(piles=[]) == now
    done = list(before.piles) if before and goes_on else []
    spots: dict[str, Spot] = {}
    if gesture.amount == "card":
        place, spots = (gesture.to.place, {}) if gesture.to.place else pile_at(point, gesture.to.spot)
        if place == source:
            raise Unperformable("Tap another pile, or the bare felt, to deal a card there.")
        more = [place]
    elif before and before.source == source:
        once = before.round
        amount = left if gesture.amount == "rest" else min(left, len(once) - len(before.piles) % len(once))
        more = [once[(len(before.piles) + at) % len(once)] for at in range(amount)]
    else:
        raise Unperformable("Deal the first round by tapping, to show where the cards go.")

    deals, absorbs = [now._replace(piles=done + more)], int(goes_on)
    if not deals[0].is_in_turn:
        # One card past a whole round, and then a second on the same pile: that pile is being dealt its own.
        starts_a_pile = done[-1:] == more and len(done) % len(set(done)) == 1
        deals = [now._replace(piles=it) for it in ((done[:-1], more * 2) if starts_a_pile else (more,))]
        absorbs = int(starts_a_pile)
    first, last = tuple(it.step() for it in deals[:-1]), deals[-1]
    steps = [last.step(), last._replace(face_up=not last.face_up).step()]
    if len(more) == left and len(last.piles) > len(last.round):
        steps[:2] = [last.step(counted=False), *steps[:1]]
    reading = Meaning((), absorbs, spots)
    return [replace(reading, steps=(*first, step)) for step in steps]
