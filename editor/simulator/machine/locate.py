"""Working out locations and numbers, each of which may hold the other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from editor import limits
from editor.errors import Ambiguous, OverLimit, Unperformable, Unreadable, quoted, suggestion
from editor.notation import terms
from editor.notation.terms import Expression, Location
from editor.notation.words import CONSTANTS, PARITIES
from editor.simulator.machine import faces, gaffed, landmarks, wording
from editor.simulator.machine.mat import Absent, Mat, Spot, Window, spoken
from editor.simulator.machine.measures import measure, measure_word
from editor.simulator.machine.picks import about, cards_meant
from editor.simulator.machine.scope import Cards, Places, Scope
from editor.table.cards import FACES, JOKER, count_cards, side_name
from editor.table.gaffs import OFFCUT
from editor.table.table import BREAK, HANDLING_MARKS

# Words that stand for a number or a quality in any method.
BUILT_IN_NAMES = frozenset({"all", *terms.FRACTIONS, *CONSTANTS, *PARITIES})


class NotYet(Absent):
    """A place or mark that the method makes, but has not made at this point."""


@dataclass(slots=True)
class Locator:
    mat: Mat
    scope: Scope

    def spots(self, location: Location | None) -> list[Spot]:
        mat = self.mat
        match location:
            case None:
                if self.scope.home is None:
                    raise Unperformable("There are no cards yet. Set the starting cards first.")
                return [mat.inside(self.scope.home)]
            case terms.Named(name):
                return self._named(name)
            case terms.End() | terms.Positions():
                return [self._part(location, spot) for spot in self._piles(location.within)]
            case terms.Several(items):
                return [spot for item in items for spot in self.spots(item)]
            case terms.PileWith(card):
                places = dict.fromkeys(spot.place for spot in self.some(card))
                return [mat.whole(place) for place in places]
            case terms.PileNumber(number, within):
                piles = self.spots(within)
                return [piles[self.pile_index(number, len(piles))]]
            case terms.Beside():
                return [self._beside(location, spot) for spot in self.some(location.card)]
            case terms.TheCard():
                return self._the_card(location)
            case terms.Described():
                return self._described(location)
            case terms.Part():
                return [self._stretch(location, spot) for spot in self._piles(location.within)]
            case terms.Between(first, second):
                return [landmarks.between(location, self.some(first) + (self.some(second) if second else []))]
            case terms.Meeting(what, within):
                return [landmarks.meeting(mat, what, spot) for spot in self._piles(within)]
            case terms.Twin(_, card, within):
                named = self.card_named(card)
                own = [] if named else mat.cards_at(self.some(card))
                others = [found for found in self._search(within) if found[2] not in own]
                fronts = [named] if named else [mat.faces.ask(packed, faces.face) for packed in own]
                return [landmarks.twin(mat, location, front, others) for front in fronts]
            case terms.Lane():
                return [spot for lane in self._lanes(location) for spot in lane]
            case terms.Among(name, within):
                if meant := cards_meant(str(self.value(name)), within):
                    return self.spots(meant)
                return mat.find(mat.ids(self._named(name.name)) & mat.ids(self.spots(within)))

    def word(self, location: Location) -> str | None:
        """What was chosen, if the location is a choice's name and not that of a place or a mark."""
        if not isinstance(location, terms.Named) or self.scope.private:
            return None
        word = self.scope.values.get(name := location.name)
        return word if isinstance(word, str) and word != name and not self._exists(name) else None

    def _exists(self, name: str) -> bool:
        return name in self.mat.places or name in self.mat.marks

    def card_named(self, location: Location) -> str | None:
        """The face that a spectator named, whether or not such a card is on the table."""
        word = self.word(location)
        return word if word in FACES or word == JOKER else None

    def kind_named(self, location: Location) -> terms.Described | None:
        """The suit, colour or value that a spectator named."""
        word = self.word(location)
        meant = word and not self._exists(word) and word not in self.scope.promised and cards_meant(word)
        return meant if isinstance(meant, terms.Described) else None

    def _named(self, name: str) -> list[Spot]:
        mat, scope = self.mat, self.scope
        if word := self.word(terms.Named(name)):
            if not self._exists(word) and word not in scope.promised and (meant := cards_meant(word)):
                return self.spots(meant)
            name = word
        value = scope.values.get(name)
        if isinstance(value, Cards):
            return [
                spot
                for part in value.held
                for spot in ([mat.inside(part)] if isinstance(part, Window) else mat.find(part))
            ]
        if isinstance(value, Places):
            return [mat.inside(opening.window) for opening in value.openings]
        full = scope.full_name(name)
        if full in mat.places:
            return [mat.whole(full)]
        if full in mat.marks or full in HANDLING_MARKS:
            return mat.find(mat.marked(full))
        mat.marked(full)  # another table of these sizes may have the mark
        if name in scope.promised:
            raise NotYet(f"There is no {quoted(spoken(full))} at this point.")
        raise no_such_place(name, map(spoken, (*mat.places, *mat.table.roles)))

    def some(self, location: Location) -> list[Spot]:
        spots = [spot for spot in self.spots(location) if spot.indexes]
        if not spots:
            raise Absent(nothing_at(location))
        return spots

    def _piles(self, within: Location | None) -> list[Spot]:
        spots = self.spots(within)
        if not spots and within:
            raise Absent(nothing_at(within))
        return spots

    def pile_index(self, number: Expression, piles: int, noun: str = "pile") -> int:
        which = self.number(number)
        if not 1 <= which <= piles:
            raise Absent(f"There is no {noun} {which}: there are {piles}.")
        return which - 1

    def _part(self, location: terms.End | terms.Positions, spot: Spot) -> Spot:
        size = len(spot.indexes)
        if isinstance(location, terms.End):
            first, last = 1, 1 if location.count is None else self.number(location.count, [spot])
            from_bottom = location.end == "bottom"
            wanted = f"take the {location.end} {'card' if last == 1 else last}"
        else:
            first = self.number(location.first, [spot])
            last = first if location.last is None else self.number(location.last, [spot])
            from_bottom = location.from_bottom
            wanted = f"take card {first}" if location.last is None else f"take cards {first} to {last}"
        if first < 1 or last < first - 1:
            raise Absent(f"You cannot {wanted}: positions count upward from 1.")
        if last > size:
            raise Absent(f"You cannot {wanted}: {holding(spot)}.")
        start, stop = (size - last, size - first + 1) if from_bottom else (first - 1, last)
        return Spot(spot.place, spot.indexes[start:stop])

    def _stretch(self, location: terms.Part, spot: Spot) -> Spot:
        if location.part == "anywhere":
            raise Unreadable(
                f"{quoted(str(location))} is where cards may go. To have one chosen, use Take a Card."
            )
        if location.part == "middle":
            count = self.number(location.count, [spot]) if location.count else 1
            return landmarks.middle(spot, count, exact=str(location.count) not in terms.FRACTIONS)
        return self._part(self._from_an_end(location, spot), spot)

    def _from_an_end(self, location: terms.Part, spot: Spot) -> terms.End | terms.Positions:
        underneath = landmarks.is_underneath(self.mat, location.part, spot)
        if location.single and location.count:
            return terms.Positions(location.count, None, underneath, location.within)
        return terms.End("bottom" if underneath else "top", location.count, location.within)

    def _lanes(self, location: terms.Lane) -> list[list[Spot]]:
        """Piles that are listed are columns."""
        mat = self.mat
        way, piles = ("column", self._piles(location.within)) if location.within else landmarks.laid_out(mat)
        lanes = [[pile] for pile in piles] if way == location.way else landmarks.across(piles)
        if location.card:
            ids = mat.ids(self.some(location.card))
            if not (lanes := [lane for lane in lanes if ids & mat.ids(lane)]):
                raise Absent(nothing_at(location))
        return (
            [lanes[self.pile_index(location.number, len(lanes), location.way)]] if location.number else lanes
        )

    def _beside(self, location: terms.Beside, spot: Spot) -> Spot:
        everything = range(len(self.mat.places[spot.place]))
        if location.side == "below":
            indexes = everything[spot.indexes[-1] + 1 :]
            nearest = indexes[:1]
        else:
            indexes = everything[: spot.indexes[0] + is_a_gap(location.card)]
            nearest = indexes[-1:]
        if location.single and not nearest:
            raise Absent(f"There is no card {location.side} {wording.cards_at(location.card)}.")
        return Spot(spot.place, nearest if location.single else indexes)

    def _search(self, within: Location | None) -> list[landmarks.Found]:
        """With no `within`: the table, or an effect's own cards."""
        mat = self.mat
        mat.record.layout += 1
        spots = self.spots(within) if within or self.scope.private else map(mat.whole, mat.places)
        found = [(place, index, mat.places[place][index]) for place, indexes, _ in spots for index in indexes]
        if mat.riders:
            return [(place, index, each) for place, index, packed in found for each in mat.block(packed)]
        return found

    def _the_card(self, location: terms.TheCard) -> list[Spot]:
        mat, wanted = self.mat, location.card
        query = faces.Is(wanted.front, wanted.back)
        likeness: dict[Spot, int] = {}
        for place, index, packed in self._search(location.within):
            if (not wanted.up or mat.is_up(packed)) and packed >> 1 not in mat.gaffed(OFFCUT):
                spot = Spot(place, (index,))
                likeness[spot] = max(likeness.get(spot, 0), mat.faces.ask(packed, query))
        # A card exactly as written comes first, so that AS is not confused with AS/red.
        best = max(likeness.values(), default=0)
        fits = [spot for spot, like in likeness.items() if like == best > 0]
        name = side_name(wanted.front) if wanted.back is None else str(wanted)
        if not fits:
            raise Absent(
                f"The {name} is not {f'in {location.within}' if location.within else 'on the table'}."
            )
        if len(fits) > 1:
            raise Ambiguous(f"{len(fits)} cards are the {name}. Give the position of one, or mark it.")
        return fits

    def _described(self, location: terms.Described) -> list[Spot]:
        mat, query = self.mat, faces.Fitting(location.colour, location.value, location.suit, location.group)
        gaffed_so = gaffed.described(mat, location.gaff) if location.gaff else None

        def fits(packed: int) -> bool:
            if gaffed_so is not None and packed >> 1 not in gaffed_so:
                return False
            if location.up is not None and location.up != mat.is_up(packed):
                return False
            return not location.asks_face or mat.faces.ask(packed, query)

        ordinal = location.ordinal
        searched = self._search(location.within)
        if ordinal == terms.LAST:
            searched, ordinal = searched[::-1], 1
        found: dict[str, list[int]] = {}
        count = 0
        for place, index, packed in searched:
            if found.get(place, [])[-1:] != [index] and fits(packed):
                count += 1
                if count == ordinal:
                    return [Spot(place, (index,))]
                found.setdefault(place, []).append(index)
        if ordinal == terms.ONLY and count > 1:
            raise Ambiguous(
                f"{count} cards fit {quoted(wording.cards_at(location))}. Say first, second, last or all."
            )
        if ordinal or (ordinal == terms.ONLY and not count):
            raise Absent(nothing_at(location))
        return [Spot(place, indexes) for place, indexes in found.items()]

    def number(self, expression: Expression, among: Sequence[Spot] = ()) -> int:
        value = self.value(expression, among)
        if isinstance(value, str) and value not in CONSTANTS:
            raise Unperformable(f"{quoted(value)} is not a number.")
        return CONSTANTS[value] if isinstance(value, str) else value

    def value(self, expression: Expression, among: Sequence[Spot] = ()) -> int | str:
        """A number or a word. `half`, `all` and a mark's name are measured `among` the located cards."""
        match expression:
            case terms.Number(number):
                return number
            case terms.Name(name):
                value = self.scope.values.get(name)
                return value if isinstance(value, int | str) else self._unbound(name, among)
            case terms.Spelling(word):
                return sum(letter.isalpha() for letter in word)
            case terms.Measure(what, location):
                said = self.word(location)
                if said and not self._exists(said) and (told := measure_word(what, said)) is not None:
                    return told
                return measure(self.mat, what, self._or_none(location), location)
            case terms.About(_, share, within):
                cards = self.spots(within) if within or (share and not among) else among
                return about(self.mat, expression, len(self.mat.cards_at(cards)) if cards or share else None)
            case terms.Arithmetic(left, operator, right):
                return reckon(self.number(left, among), operator, self.number(right, among))

    def _or_none(self, location: Location) -> list[Spot]:
        if isinstance(location, terms.Several):
            return [spot for item in location.items for spot in self._or_none(item)]
        try:
            return self.spots(location)
        except NotYet:
            return []

    def _unbound(self, name: str, among: Sequence[Spot]) -> int | str:
        mat, full = self.mat, self.scope.full_name(name)
        if full in mat.marks or full in HANDLING_MARKS or isinstance(self.scope.values.get(name), Cards):
            ids = mat.ids(self._named(name))
            for position, packed in enumerate(mat.cards_at(among or self.spots(None)), 1):
                if packed >> 1 in ids:
                    return position
            raise Absent(f"There is no {name} among these cards.")
        if name == "all" or name in terms.FRACTIONS:
            return len(mat.cards_at(among or self.spots(None))) // terms.FRACTIONS.get(name, 1)
        if name in CONSTANTS:
            return CONSTANTS[name]
        numbers = (key for key, value in self.scope.values.items() if isinstance(value, int))
        raise no_such_number(name, numbers)


def no_such_place(name: str, known: Iterable[str]) -> Unperformable:
    return Unperformable(f"No place or mark is called {quoted(name)}.{suggestion(name, sorted(known))}")


def no_such_number(name: str, known: Iterable[str]) -> Unperformable:
    hint = suggestion(name, sorted(known))
    return Unperformable(f"No choice or number is called {quoted(name)} at this point.{hint}")


def is_a_gap(location: Location) -> bool:
    """Such a location stands for the card above the opening."""
    return location == terms.Named(BREAK) or isinstance(location, terms.Meeting)


def reckon(left: int, operator: str, right: int) -> int:
    if operator in ("/", "mod"):
        if not right:
            raise Unperformable(f"{left} cannot be divided by 0.")
        return left // right if operator == "/" else left % right
    result = left + right if operator == "+" else left - right if operator == "-" else left * right
    if abs(result) > limits.NUMBER:
        raise OverLimit(f"{result:,} is too large: numbers go up to {limits.NUMBER:,}.")
    return result


def holding(spot: Spot) -> str:
    """As in "packet has only 3 cards"."""
    size, place = len(spot.indexes), spoken(spot.place)
    if spot.whole:
        return f"{place} has only {count_cards(size)}" if size else f"{place} is empty"
    return f"that part of {place} has {'only ' * bool(size)}{count_cards(size)}"


def nothing_at(location: Location) -> str:
    if isinstance(location, terms.Named):
        return f"There is no {location}." if location.name in HANDLING_MARKS else f"{location} is empty."
    return f"There is no {wording.cards_at(location).removeprefix('all ').removeprefix('the ')}."
