"""Dealing, a tap at a time. Deals that go round in turn are one step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.editing.gestures.chosen import as_chosen, names_of
from editor.editing.gestures.gesture import Gesture, Meaning
from editor.editing.gestures.naming import pile_at
from editor.editing.point import Point
from editor.errors import Unperformable, quoted
from editor.notation import terms, tree
from editor.notation.layout import Spot, spots_of
from editor.notation.terms import Named, Number

YES = terms.Name("yes")
_LEVEL = 12  # spots this near, in hundredths down the mat, are in one row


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

    def step(self, *, counted: bool = True, called: str = "") -> tree.Step:
        """The count may be `called` by the name of a spectator's number."""
        count = terms.Name(called) if called else Number(len(self.piles))
        arguments: list[tuple[str, terms.Value]] = [("to", several(self.round))]
        arguments += [("count", count)] * counted + [("turn", YES)] * self.face_up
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
    step = as_chosen(point, step)
    given, source = dict(step.arguments), places_in(step.location or Named(point.home or ""))
    to, count = places_in(given.get("to")), given.get("count")
    if isinstance(count, terms.Name) and isinstance(value := dict(point.state.values).get(count.name), int):
        count = Number(value)
    if len(source) != 1 or not to or not isinstance(count, Number) or count.value < len(to):
        return None
    if count.value > len(point.table.cards) or not {*source, *to} <= point.table.places.keys():
        return None
    piles = [to[at % len(to)] for at in range(count.value)]
    return Dealt(source[0], piles, given.get("turn") == YES, step.secretly)


def _as_a_grid(point: Point, dealt: Dealt, spots: Mapping[str, Spot], done: Sequence[str]) -> Iterator[Dealt]:
    """Whole rounds onto new piles, or rows of single cards, may be meant to lie in rows and columns."""
    piles, table = dealt.round, point.table
    across = len(piles)
    if across == len(dealt.piles) and spots.keys() >= {*piles}:
        across = sum(abs(spots[pile][1] - spots[piles[0]][1]) < _LEVEL for pile in piles)
    columns = [f"column {number + 1}" for number in range(across)]
    are_new = all(len(table.held_in(pile)) == done.count(pile) for pile in piles)
    is_whole = 1 < across < len(dealt.piles) and len(dealt.piles) % across == 0
    if are_new and is_whole and not any(map(table.held_in, columns)):
        yield dealt._replace(piles=columns * (len(dealt.piles) // across))


def deal(point: Point, gesture: Gesture) -> list[Meaning]:
    source, left = gesture.place, len(point.table.held_in(gesture.place))
    if not left:
        raise Unperformable(f"There are no cards left in {quoted(source)} to deal.")
    is_secret = gesture.secretly or point.table.is_hidden(gesture.to.place or source)
    now, before = Dealt(source, [], gesture.face_up, is_secret), dealt_before(point)
    goes_on = before is not None and before._replace(piles=[]) == now
    done = list(before.piles) if before and goes_on else []
    spots: dict[str, Spot] = {}
    if gesture.amount == "card":
        place, spots = (gesture.to.place, {}) if gesture.to.place else pile_at(point, gesture.to.spot)
        if place == source:
            raise Unperformable("Tap another pile, or the bare felt, to deal a card there.")
        more = [place]
        if spots and source in gesture.lying:
            # The page may have drawn the deck aside, to clear the felt.
            spots[source] = gesture.lying[source]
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
    if len(last.round) == 1:
        steps[:0] = [last.step(called=name) for name in names_of(point, len(last.piles))]
    elif not first:
        steps += [grid.step() for grid in _as_a_grid(point, last, {**spots_of(point.method), **spots}, done)]
    reading = Meaning((), absorbs, spots)
    return [replace(reading, steps=(*first, step)) for step in steps]
