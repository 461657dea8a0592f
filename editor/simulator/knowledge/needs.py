"""What a line asks of the performer: the cards that it finds other than by counting from an end."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from editor.catalogue import Action
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.notation.walking import children, parts
from editor.simulator.knowledge.doubts import FACE, SORT, Asks, Knowledge, Need, Thing, has_sort, is_theirs
from editor.simulator.knowledge.finding import lacking
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import Spot, Window
from editor.simulator.machine.scope import Cards
from editor.table.cards import colour_of
from editor.table.gaffs import is_gaff
from editor.table.table import HANDLING_MARKS

_OF_NO_FACE = ("count", "piles", "position", "faceup", "facedown")
_OF_COLOUR = ("red", "black", "colour")
_BY_SIGHT = (terms.TheCard, terms.Described, terms.Twin, terms.Meeting, terms.Measure, terms.Among)


@lru_cache(maxsize=4096)
def mentions(step: tree.Step, action: Action) -> frozenset[str] | None:
    """The names that it may look up, or None if it may look at cards too. Most steps name only places."""
    given = dict(step.arguments)
    unsaid = tuple(each.defaults for each in action.parameters if each.name not in given)
    said = tuple(given[each.name] for each in action.parameters if each.name in given and each.kind != "mark")
    if (
        action.defined
        or action.picks
        or any(isinstance(part, _BY_SIGHT) for part in parts((step.location, said)))
    ):
        return None
    named = parts((step.location, said, unsaid, _required(action)))
    return frozenset(part.name for part in named if isinstance(part, terms.Name | terms.Named))


@lru_cache(maxsize=1024)
def _required(action: Action) -> tuple[terms.Named, ...]:
    """The breaks and jogs that its effect cannot do without."""
    lines = () if action.defined else tuple(line for line in action.body if isinstance(line, tree.Require))
    return tuple(
        {part for part in parts(lines) if isinstance(part, terms.Named) and part.name in HANDLING_MARKS}
    )


@lru_cache(maxsize=1024)
def _is_only_read(action: Action, name: str) -> bool:
    """Whether its effect asks what these cards are, as a spelling does, and never where."""
    every, own = list(parts(action.body)), (terms.Named(name), terms.Name(name))
    measured = [part.what for part in every if isinstance(part, terms.Measure) and part.of in own]
    is_read = "position" not in measured and any(what not in _OF_NO_FACE for what in measured)
    return is_read and len(measured) == sum(part in own for part in every)


class Needs:
    """Gathers the `needs` of terms. `told` has each group of cards that a spectator says theirs is among.

    A spectator can say what their card is, or spell it for themselves, but not for a `secret` move's sake.
    """

    def __init__(self, locator: Locator, knowledge: Knowledge, secret: bool = False) -> None:
        self.locator, self.knowledge, self.secret = locator, knowledge, secret
        self.needs: list[Need] = []
        self.told: list[tuple[Thing, frozenset[int]]] = []

    def of_step(self, step: tree.Step, action: Action) -> None:
        if action.divines == "card":
            self._divined(step.location, action)
            return
        given = dict(step.arguments)
        parameters = [each for each in action.parameters if each.kind not in ("mark", "word")]
        self.of((step.location, _required(action)))
        for parameter in parameters:
            self._argument(action, parameter, given.get(parameter.name))
        for spot in self._spots(step.location)[:1]:
            if action.picks and spot.whole and len(spot.indexes) > 1:
                self._enter(spot)
                spot = self._picked(action, spot)
            self._enter(spot)
            for parameter in parameters:
                if parameter.name not in given:
                    self._argument(action, parameter, self._default(parameter, spot))

    def _divined(self, where: terms.Location | None, action: Action) -> None:
        self.secret = True  # nobody may tell the performer what they are to divine
        for cards in where.items if isinstance(where, terms.Several) else [where]:
            spots, outer = self._spots(cards), self.locator
            if cards and not any(spot.whole and spot.indexes[1:] for spot in spots):
                self._faces(cards)
                continue
            for pile in spots:
                self._enter(pile)
                self._faces(
                    next(
                        pick
                        for pick, _ in action.picked
                        if any(it.place == pile.place for it in self._spots(pick))
                    )
                )
                self.locator = outer

    def _argument(self, action: Action, parameter: tree.Parameter, value: terms.Value | None) -> None:
        cards = terms.Named(value.name) if isinstance(value, terms.Name) else value
        if parameter.kind != "cards" or not isinstance(cards, terms.Location):
            self.of(value)
        elif _is_only_read(action, parameter.name):
            self._faces(cards)
        elif action.primitive == "gather" and self._bearing(cards):
            self.of(terms.PileWith(cards))
        else:
            self.of(cards)

    def _enter(self, spot: Spot) -> None:
        mat = self.locator.mat
        window = mat.window_on(spot)
        values = {"cards": Cards((window,)), "pile": Cards((Window(spot.place),))}
        self.locator = Locator(mat, replace(self.locator.scope, home=window, values=dict(values), depth=1))

    def _picked(self, action: Action, pile: Spot) -> Spot:
        for location, is_free in action.picked:
            for spot in self._spots(location):
                if spot.place == pile.place and not is_free:
                    self.of(location)
                    return Spot(spot.place, spot.indexes)
        return pile

    def _default(self, parameter: tree.Parameter, spot: Spot) -> terms.Value | None:
        """The first that can be worked out is the one that the step uses."""
        for default in parameter.defaults:
            if isinstance(default, tree.Free):
                break
            with suppress(SleightlineError):
                if isinstance(default, terms.Expression):
                    self.locator.value(default, [spot])
                    return default
                if self._spots(default):
                    return default
        return None

    def of(self, term: object) -> None:
        match term:
            case terms.Named(name) | terms.Name(name):
                self._name(name, term)
            case terms.TheCard() | terms.Twin() | terms.Among() | terms.Described() | terms.Meeting():
                self._sought(term)
            case terms.PileWith(card) | terms.Lane(card=card) if card:
                self._pile(card, self._cards(term))
            case terms.Measure("count" | "piles" | "faceup" | "facedown", terms.Named()):
                pass
            case terms.Measure(what, where) if what not in _OF_NO_FACE:
                self._faces(where, by_colour=what in _OF_COLOUR)
            case terms.Fits(where, like) if like.asks_face:
                self._faces(where, by_colour=not (like.value or like.suit or like.group))
            case terms.Pattern(where, pattern) if pattern not in ("together", "alternating facing"):
                self._faces(where, by_colour=pattern.endswith("colour"))
            case terms.Shows(where, cards) if where and cards:
                self._faces(where)
            case terms.Related():
                self._related(term)
            case terms.Sees() | terms.Shows() | terms.Fits():
                pass
            case _:
                for child in children(term).values():
                    self.of(child)

    def _name(self, name: str, term: terms.Name | terms.Named) -> None:
        locator = self.locator
        if things := self._bearing(terms.Named(name)):
            self.needs.append(Need(things))
        elif isinstance(term, terms.Named) and (word := locator.word(term)):
            if word not in locator.mat.places and word not in locator.scope.promised:
                self._sought(term)
        elif name in locator.scope.values:
            self.needs += self.knowledge.owed.get((locator.scope.depth, name), ())

    def _bearing(self, location: terms.Location) -> frozenset[Thing]:
        """Its cards, if it is a mark's name."""
        if not isinstance(location, terms.Named):
            return frozenset()
        scope = self.locator.scope
        name = scope.full_name(self.locator.word(location) or location.name)
        if isinstance(scope.values.get(name), int | Cards):
            return frozenset()
        return frozenset(Thing(name, card) for card in self.locator.mat.marks.get(name, ()))

    def _sought(self, location: terms.Location) -> None:
        """Which way a card faces, and a gaff, can be told without knowing the card."""
        cards, table = self._cards(location), self.locator.mat.table
        self.of(getattr(location, "within", None))
        if isinstance(location, terms.Twin):
            if things := self._bearing(location.card):
                self.needs.append(Need(things, "name"))
            elif not isinstance(location.card, terms.TheCard):
                self._faces(location.card)
        if isinstance(location, terms.Meeting):
            self._add(cards if location.what == "colours" else (), "place", sorted_out=True)
        elif isinstance(location, terms.Described):
            if location.asks_face:
                sure = all(all(map(location.fits, table.cards[card].possible)) for card in cards)
                self._add(cards, "place", sorted_out=sure)
            elif location.gaff:
                gaffs = [mark for mark in table.marks if is_gaff(mark)]
                felt = (Thing(mark, card) for mark in gaffs for card in cards & table.marks[mark])
                self.needs.append(Need(frozenset(felt), "gaff"))
        else:
            self._add(cards, "place")

    def _faces(self, where: terms.Location, by_colour: bool = False) -> None:
        if self.locator.word(where) and not self._bearing(where) and self.locator.card_named(where):
            return
        if things := self._bearing(where):
            if self.secret or not all(is_theirs(thing.mark) for thing in things):
                self.needs.append(Need(things, "name"))
        elif not isinstance(where, terms.TheCard):
            self.of(where)
            cards, printed = self._cards(where), self.locator.mat.table.cards
            sure = by_colour and all(len({*map(colour_of, printed[card].possible)}) < 2 for card in cards)
            self._add(cards, "face", sorted_out=sure)

    def _related(self, related: terms.Related) -> None:
        left, right = related.left, related.right
        if related.relation.endswith(" in") and not self.locator.card_named(left):
            there, everything = self._cards(right), frozenset(range(len(self.locator.mat.table.cards)))
            self.of(right)
            self._pile(left, there if self._cards(left) <= there else everything - there)
        elif "match" in related.relation:
            self._faces(left)
            self._faces(right)
        elif not (related.relation in ("is", "is not") and (self._is_seen(left) or self._is_seen(right))):
            self.of((left, right))

    def _is_seen(self, location: terms.Location) -> bool:
        """Whether it is a position at which the performer knows what lies."""
        faces = Need(frozenset(Thing(FACE, card) for card in self._cards(location)), "face")
        is_position = isinstance(location, terms.End | terms.Positions | terms.Part)
        return is_position and not lacking(faces, self.knowledge, self.locator.mat.table)

    def _pile(self, card: terms.Location, among: frozenset[int]) -> None:
        things = self._bearing(card)
        if things and all(is_theirs(thing.mark) for thing in things):
            self.told += [(thing, among) for thing in things]
            return
        first = len(self.needs)
        self.of(card)
        self.needs[first:] = [
            need._replace(of="pile") if need.of == "place" else need for need in self.needs[first:]
        ]

    def _add(self, cards: Iterable[int], of: Asks, sorted_out: bool = False) -> None:
        """A card that is `sorted_out` need only be known for the sort that the set-up made it."""
        printed, doubts = self.locator.mat.table.cards, self.knowledge.doubts
        things = (
            Thing(SORT if sorted_out and has_sort(printed[card]) and (FACE, card) in doubts else FACE, card)
            for card in cards
        )
        self.needs.append(Need(frozenset(things), of))

    def _spots(self, location: terms.Location | None) -> list[Spot]:
        try:
            return [spot for spot in self.locator.spots(location) if spot.indexes]
        except SleightlineError:
            return []

    def _cards(self, location: terms.Location) -> frozenset[int]:
        return self.locator.mat.ids(self._spots(location))
