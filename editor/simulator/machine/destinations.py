"""A location read as somewhere for cards to go."""

from editor.errors import Unperformable
from editor.notation import terms
from editor.notation.terms import Location
from editor.simulator.machine import landmarks
from editor.simulator.machine.locate import Locator, is_a_gap
from editor.simulator.machine.mat import Opening, Window
from editor.simulator.machine.scope import Cards, Places
from editor.table.cards import FACES, JOKER
from editor.table.table import HANDLING_MARKS


def openings_at(locator: Locator, location: Location) -> list[Opening]:
    mat, scope = locator.mat, locator.scope
    match location:
        case terms.Several(items):
            return [opening for item in items for opening in openings_at(locator, item)]
        case terms.Named(name):
            name = locator.word(location) or name
            if name in FACES or name == JOKER:
                return [_next_to(locator, location, False)]
            value, full = scope.values.get(name), scope.full_name(name)
            if isinstance(value, Places):
                return list(value.openings)
            if isinstance(value, Cards):
                if all(isinstance(part, Window) for part in value.held):
                    return [Opening(part) for part in value.held if isinstance(part, Window)]
            elif full in locator.mat.places or not (full in locator.mat.marks or full in HANDLING_MARKS):
                return [Opening(Window(full))]
        case terms.End(end, None, within):
            return [Opening(window, end == "bottom") for window in _windows(locator, within)]
        case terms.Positions(first, _, from_bottom, within):
            windows = _windows(locator, within)
            position = locator.number(first, [locator.mat.inside(windows[0])])
            if position < 1:
                raise Unperformable(f"There is no position {position}: positions count upward from 1.")
            return [Opening(window, from_bottom, position - 1) for window in windows]
        case terms.PileWith():
            return [Opening(Window(spot.place)) for spot in locator.spots(location)]
        case terms.PileNumber(number, within):
            openings = openings_at(locator, within)
            return [openings[locator.pile_index(number, len(openings))]]
        case terms.Beside(side, _, card):
            return [_next_to(locator, card, side == "below")]
        case terms.Part("middle" | "anywhere" as part, _, within):
            return [Opening(window, free=part) for window in _windows(locator, within)]
        case terms.Part(_, count, within, single):
            openings = []
            for window in _windows(locator, within):
                below = landmarks.is_underneath(mat, location.part, spot := mat.inside(window))
                depth = locator.number(count, [spot]) - 1 if count and single else 0
                if depth < 0:
                    raise Unperformable(f"There is no position {depth + 1}: positions count upward from 1.")
                openings.append(Opening(window, below, depth))
            return openings
        case terms.End(end, terms.About() as amount, within):
            windows = _windows(locator, within)
            return [
                Opening(one, end == "bottom", locator.number(amount, [mat.inside(one)])) for one in windows
            ]
        case terms.Between():
            place, inner, _ = locator.spots(location)[0]
            assert isinstance(inner, range)
            upper, lower = (mat.places[place][index] >> 1 for index in (inner.start - 1, inner.stop))
            return [Opening(Window(place), True, card=upper, until=lower)]
        case terms.Lane(way):
            if not all(spot.whole for spot in locator.spots(location)):
                raise Unperformable(f"Cards cannot be put on a {way}: this layout's piles run the other way.")
            return [Opening(Window(spot.place)) for spot in locator.spots(location)]
    return [_next_to(locator, location, False)]


def _next_to(locator: Locator, location: Location, below: bool) -> Opening:
    spots = locator.some(location)
    below = below or is_a_gap(location)
    return Opening(Window(spots[-below].place), below, card=locator.mat.cards_at(spots)[-below] >> 1)


def _windows(locator: Locator, within: Location | None) -> list[Window]:
    if within is None:
        return [locator.scope.home or locator.mat.window_on(locator.spots(None)[0])]
    if isinstance(within, terms.Named | terms.Several | terms.PileNumber):
        openings = openings_at(locator, within)
        if all(opening.card is None for opening in openings):
            return [opening.window for opening in openings]
    return [locator.mat.window_on(spot) for spot in locator.some(within)]
