"""A new line, filled in from the table as it stands where the line is dropped."""

from collections.abc import Iterator, Sequence
from itertools import count

from editor.catalogue import Action
from editor.editing.point import NEVER_REACHED, Point
from editor.errors import Unperformable, Unreadable
from editor.notation import terms, tree
from editor.notation.terms import Location, Named, Number
from editor.simulator.orders import order_of
from editor.table.cards import FACES
from editor.table.table import HANDLING_MARKS

_PLACES_TRIED = 4


def acts_on_cards(action: Action) -> bool:
    """Whether it is done to particular cards, not to a pile: its own example says which."""
    location = action.call.partition("]")[0]
    return bool(action.picks) or (location.startswith("[") and " of " in location)


def new_step(action: Action, point: Point) -> tree.Step:
    """The first likely way of doing the action that can be done here, or else the likeliest."""
    steps = list(_likely_steps(action, point))
    return next((step for step in steps if point.try_step(step) is not None), steps[0])


def _in_hand(point: Point) -> list[str]:
    """The places with cards, the one most likely to be worked on next coming first."""
    table, places = point.table, point.table.places
    handled = {laid.id for laid in table.unpack(point.previous.focus if point.previous else ())}

    def likelihood(place: str) -> tuple[bool, int]:
        return not table.is_hidden(place), sum(laid.id in handled for laid in table.held_in(place))

    full = [place for place, pile in places.items() if pile]
    source = point.previous.step.location if point.previous else None
    while source is not None and not isinstance(source, Named):
        source = getattr(source, "within", None)
    # Hands stay on the pile that cards were taken from, for as long as it has any.
    last = source.name if source else point.home
    return sorted(
        full,
        key=lambda place: (place == last and not table.is_hidden(place), likelihood(place)),
        reverse=True,
    )


def _likely_steps(action: Action, point: Point) -> Iterator[tree.Step]:
    places = _in_hand(point)
    if action.primitive == "gather" and len(places) > 1:
        yield _gather(action, point)
    for place in places[:_PLACES_TRIED]:
        yield from steps_at(action, point, place)
    yield tree.Step(action.name)


def steps_at(action: Action, point: Point, place: str) -> Iterator[tree.Step]:
    """The likely ways of doing the action to this pile."""
    arguments = tuple(_required(action, point, place, _in_hand(point)))
    for location in _likely_locations(action, point, place):
        yield tree.Step(action.name, location, arguments)


def _likely_locations(action: Action, point: Point, place: str) -> Iterator[Location | None]:
    size = len(point.table.places[place])
    if acts_on_cards(action) and not action.picks:
        yield terms.End("top", Number(action.least) if action.least > 1 else None, Named(place))
    if action.most is not None and action.most < size and not action.picks:
        yield terms.End("top", Number(action.most) if action.most > 1 else None, Named(place))
    yield point.whole(place)


def _gather(action: Action, point: Point) -> tree.Step:
    places = point.table.places
    piles = [place for place, pile in places.items() if pile and not point.table.is_hidden(place)]
    destinations = [parameter.name for parameter in action.parameters if parameter.kind == "place"]
    to = (
        ((destinations[0], Named(point.home)),)
        if destinations and point.home and not places[point.home]
        else ()
    )
    return tree.Step(action.name, terms.Several(tuple(map(Named, piles))) if len(piles) > 1 else None, to)


def _required(
    action: Action, point: Point, place: str, places: list[str]
) -> Iterator[tuple[str, terms.Value]]:
    other = next((other for other in places if other != place), None)
    for parameter in action.parameters:
        if parameter.defaults or parameter.optional:
            continue
        if parameter.kind in ("place", "places"):
            yield parameter.name, Named("table" if place != "table" else point.home or "deck")
        elif parameter.kind == "cards" and (cards := _marked(point) or other):
            yield parameter.name, Named(cards)
        elif parameter.kind == "number":
            yield parameter.name, terms.Name(point.numbers[-1]) if point.numbers else Number(1)
        elif parameter.kind in ("word", "mark"):
            yield parameter.name, terms.Name(parameter.words[0] if parameter.words else "selection")


def _marked(point: Point) -> str | None:
    return next((mark for mark in point.table.roles if mark not in HANDLING_MARKS), None)


def _fresh_name(point: Point, names: Sequence[str]) -> str:
    taken = {line.name for line in tree.walk(point.method.body) if isinstance(line, tree.Naming)}
    taken |= {*point.table.places, *point.table.marks}
    numbered = (f"{names[0]}{number}" for number in count(2))
    return next((name for name in names if name not in taken), "") or next(
        n for n in numbered if n not in taken
    )


def new_lines(kind: str, point: Point) -> tree.Block:
    """The palette's lines that are not actions."""
    place = next(iter(_in_hand(point)), point.home or "deck")
    size = len(point.table.places.get(place, ()))
    counted = terms.Measure("count", Named(place))
    match kind:
        case "choose":
            return (tree.Choose(_fresh_name(point, "nmk"), Number(1), Number(max(size - 1, 1))),)
        case "choose-pile":
            piles = [
                name
                for name in point.table.places
                if point.table.held_in(name) and not point.table.is_hidden(name)
            ]
            if len(piles) < 2:
                raise Unperformable(
                    "There must be at least two piles to choose from. Deal or cut some first."
                )
            return (tree.Pick(_fresh_name(point, ("heap",)), tuple(map(terms.Name, piles))),)
        case "name-card":
            return (tree.Pick(_fresh_name(point, ("named",)), kind="card"),)
        case "let":
            return (tree.Let(_fresh_name(point, "xyz"), counted),)
        case "repeat":
            return (tree.Repeat(Number(3)),)
        case "repeat-any":
            return (tree.Repeat(None),)
        case "repeat-until":
            return (tree.RepeatUntil(terms.Comparison(counted, "is", Number(1))),)
        case "if":
            top = terms.Measure("faceup", terms.End("top", None, Named(place)))
            return (tree.If(terms.Comparison(top, "is", Number(0))),)
        case "require":
            return (tree.Require(terms.Comparison(counted, ">", Number(0))),)
        case "expect":
            return (tree.Expect(_likely_claim(point, place)),)
        case "expect-surprise":
            return (tree.Expect(terms.Surprised()),)
        case "pretend":
            size = min(max(len(point.table.places.get(place, ())) - 1, 1), len(FACES))
            return (tree.Pretend(Named(place), (terms.Written(terms.ANY_CARD),) * size),)
        case "expect-table":
            if not point.table.cards:
                raise Unperformable("There are no cards to expect yet. Set the starting cards first.")
            if not point.is_reached:
                raise Unperformable(NEVER_REACHED)
            # Where the spectator has had a say, the whole order is theirs, and the trick is in one card.
            if point.follows_a_choice and (claim := _position_claim(point)):
                return (tree.Expect(claim),)
            return tuple(
                tree.Expect(_as_it_lies(point, name)) for name, pile in point.table.places.items() if pile
            )
        case "gap":
            return (tree.Gap(3),)
        case "note":
            return (tree.Note(),)
    raise Unreadable("The palette has no such line.")


def _position_claim(point: Point) -> terms.Condition | None:
    table, mark = point.table, _marked(point)
    if mark and len(table.marks[mark]) == 1:
        position = table.positions()[min(table.marks[mark])].depth + 1
        return terms.Comparison(terms.Measure("position", Named(mark)), "is", Number(position))
    return None


def _likely_claim(point: Point, place: str) -> terms.Condition:
    if claim := _position_claim(point):
        return claim
    if point.previous and point.previous.seen:
        return terms.Shows(None, tuple(map(terms.Written, point.previous.seen)))
    return _as_it_lies(point, place)


def _as_it_lies(point: Point, place: str) -> terms.Shows:
    return terms.Shows(Named(place), order_of(point.table, point.table.places.get(place, ())))
