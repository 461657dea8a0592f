"""What a click on a card or a pile means for a step.

The table on screen is the one after the step, so a card is named by where it lay before.
"""

from dataclasses import replace

from editor.catalogue import Catalogue
from editor.editing.defaults import acts_on_cards
from editor.editing.point import Point
from editor.errors import Unperformable, quoted
from editor.notation import terms, tree
from editor.notation.terms import Location, Named, Number
from editor.table.cards import BACK, suit_of
from editor.table.table import HANDLING_MARKS

# In a packet a magician says "the ace of spades"; in a deck, "the eleventh card".
LARGEST_PACKET = 15


def with_argument(step: tree.Step, key: str, value: terms.Value) -> tree.Step:
    return replace(step, arguments=tuple((dict(step.arguments) | {key: value}).items()))


def waits_for_a_card(step: tree.Step, catalogue: Catalogue) -> bool:
    """Whether a tap on a card, just after the step is added, must mean "this one".

    It need not for a cut, or where a spectator chooses: that tap may be only to read the card.
    """
    action = catalogue.knows(step.action)
    return action is not None and acts_on_cards(action) and not action.picks


def pointed_at_place(step: tree.Step, point: Point, place: str, parameter: str, extend: bool) -> tree.Step:
    """With `extend` the pile joins those already named."""
    if place not in point.table.places and not parameter:
        raise Unperformable(f"There is no {quoted(place)} until this step has made it.")
    before = dict(step.arguments).get(parameter) if parameter else step.location or Named(point.home or place)
    location: Location = Named(place)
    if extend and isinstance(before, Location):
        items = dict.fromkeys((*(before.items if isinstance(before, terms.Several) else (before,)), location))
        location = terms.Several(tuple(items)) if len(items) > 1 else location
    return with_argument(step, parameter, location) if parameter else replace(step, location=location)


def pointed_at_card(step: tree.Step, point: Point, card: int, parameter: str, extend: bool) -> tree.Step:
    """With `extend`, every card from the first one located to this one."""
    place, position = _whereabouts(point, card)
    if parameter:
        return with_argument(step, parameter, _name_for(point, card))
    if extend:
        focus = point.try_step(step) or []
        anchor_place, anchor = _whereabouts(point, focus[0].id) if focus else (place, 1)
        return replace(
            step, location=_span(point, place, *sorted((anchor if anchor_place == place else 1, position)))
        )
    action = point.catalogue.knows(step.action)
    if action is None or acts_on_cards(action):
        return replace(step, location=_name_for(point, card))
    if action.points:
        return with_argument(replace(step, location=point.whole(place)), action.points, Number(position))
    return replace(step, location=Named(place))


def _whereabouts(point: Point, card: int) -> tuple[str, int]:
    position = point.table.positions().get(card)
    if position is None:
        raise Unperformable("That card is not on the table at this step.")
    return position.place, position.depth + 1


def _name_for(point: Point, card: int) -> Location:
    table = point.table
    for mark, ids in table.roles.items():
        if ids == {card} and mark not in HANDLING_MARKS:
            return Named(mark)
    place, position = _whereabouts(point, card)
    it = table.cards[card]
    known = suit_of(it.front) and it.back == BACK and not it.unspecified and table.cards.count(it) == 1
    # Inside a block the step comes round again, when another card lies there.
    if known and len(point.path) == 1 and len(table.places[place]) <= LARGEST_PACKET:
        return terms.TheCard(terms.Written(it.front))
    return _span(point, place, position, position)


def _span(point: Point, place: str, first: int, last: int) -> Location:
    count = Number(last - first + 1) if last > first else None
    if first == 1:
        return terms.End("top", count, Named(place))
    if last == len(point.table.places[place]):
        return terms.End("bottom", count, Named(place))
    return terms.Positions(Number(first), Number(last) if count else None, False, Named(place))
