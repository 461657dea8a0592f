"""A belief while a step is under way, and the ways in which a card is lost from it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.notation.terms import SURPRISES
from editor.simulator.belief.picture import (
    UNKNOWN,
    Belief,
    Known,
    Lost,
    Notion,
    Surprise,
    is_one_of_a_kind,
    pack_of,
)
from editor.simulator.machine.alterations import FOLDS
from editor.simulator.machine.mat import PRIVATE, Mat
from editor.table import Table
from editor.table.cards import BACKS
from editor.table.gaffs import mark_of

Key = tuple[str, str]
_PIECE = mark_of("piece")
_PLOTS = {"changed": "transformation", "found": "location", "travelled": "travel", "turned": "reversal"}


class BelievedSpot(NamedTuple):
    """A position in one of their piles, from 0 at the top."""

    place: str
    depth: int


class Sight(NamedTuple):
    """The side that they really saw, and the id and the pack of the card that it was on.

    A `folded` card shows its outside whichever way it lies.
    """

    side: str
    card: int
    pack: str
    folded: bool

    @property
    def is_face(self) -> bool:
        return self.side not in BACKS

    @property
    def key(self) -> Key:
        return self.side, self.pack


class Mind:
    """`table` is the real one before the step. It is asked only what a sight shows, and about places."""

    def __init__(self, belief: Belief, table: Table) -> None:
        self.belief, self.table = belief, table
        self.piles = {place: list(pile) for place, pile in belief.piles}
        self.lost = {lost.known.key: lost for lost in belief.lost}
        self.plural, self.worked = belief.plural, belief.worked
        self.stuck = belief.stuck
        self.due = frozenset[str]()  # the marks of the cards that the method means to turn up now
        self.named: dict[str, str] = {}  # by its face, the name of each card that a spectator has named
        self.plot = ""  # the method's, if its climax may contradict nothing
        self.is_meant = False  # whether the method has a plot or a claim
        self.chosen: dict[int, str] = {}  # the marks of the cards that are being chosen, by their ids
        self._surprises: dict[str, Surprise] = {}

    def __getitem__(self, slot: BelievedSpot) -> Notion:
        return self.piles[slot.place][slot.depth]

    def __setitem__(self, slot: BelievedSpot, notion: Notion) -> None:
        self.piles[slot.place][slot.depth] = notion

    def settled(self) -> Belief:
        return self.belief._replace(
            piles=tuple(
                (place, tuple(pile)) for place, pile in self.piles.items() if not place.startswith(PRIVATE)
            ),
            lost=frozenset(self.lost.values()),
            plural=self.plural,
            worked=self.worked,
            stuck=self.stuck,
            surprised=tuple(surprise.kind for surprise in self.surprises),
        )

    @property
    def surprises(self) -> tuple[Surprise, ...]:
        """At most one of each kind."""
        return tuple(self._surprises[kind] for kind in SURPRISES if kind in self._surprises)

    def is_surprised(self, kind: str) -> bool:
        return kind in self._surprises

    def surprise(self, kind: str, text: str, cards: Iterable[int], plot: str = "") -> None:
        if not self.belief.adrift:
            self._surprises.setdefault(
                kind, Surprise(kind, text, frozenset(cards), plot or _PLOTS.get(kind, ""))
            )

    def retract(self, kind: str) -> list[int]:
        """Gives the cards that this step's surprise of that kind was about, so that it can be told anew."""
        return sorted(self._surprises.pop(kind).cards) if kind in self._surprises else []

    def sights(self, seen: Sequence[int], mat: Mat) -> list[Sight]:
        table = self.table
        if mat.marks and table.is_gaffed:  # what a gaff shows can depend on how the cards now lie
            table = replace(table, places=mat.places, spread=mat.spread)
            seen = [mat.block(sight)[0] for sight in seen]
        folded = {card for mark in FOLDS for card in table.marks.get(mark, ())}
        return [
            Sight(table.side_seen(sight), laid.id, pack_of(laid.card, table.cards), laid.id in folded)
            for sight, laid in zip(seen, table.unpack(seen), strict=True)
        ]

    def is_telling(self, sight: Sight) -> bool:
        """They expect nothing of the pieces of a card, or of cards that they saw stuck together."""
        return sight.card not in self.stuck and sight.card not in self.table.marks.get(_PIECE, ())

    def is_unique(self, face: str) -> bool:
        return is_one_of_a_kind(face, self.plural)

    def followed(self) -> dict[Key, BelievedSpot]:
        """Where they have each card of which there is only one."""
        return {
            notion.known.key: BelievedSpot(place, depth)
            for place, pile in self.piles.items()
            for depth, notion in enumerate(pile)
            if notion.known and self.is_unique(notion.known.face)
        }

    def change_all(self, change: Callable[[Notion], Notion]) -> None:
        for pile in self.piles.values():
            changed = {notion: change(notion) for notion in set(pile)}
            pile[:] = map(changed.__getitem__, pile)

    def mislay(self, known: Known, place: str = "") -> None:
        """It is not where they had it. To see it again elsewhere in `place` will be no surprise."""
        if not self.is_unique(known.face):
            return
        self.lost[known.key] = Lost(known, certain=False)
        if pile := self.piles.get(place):
            wider = {notion: notion._replace(maybe=notion.maybe | {known.key}) for notion in set(pile)}
            pile[:] = map(wider.__getitem__, pile)

    def recover(self, keys: Iterable[Key]) -> None:
        if found := {key for key in keys if self.lost.pop(key, None)}:
            self.change_all(lambda notion: notion._replace(maybe=notion.maybe - found))

    def mixed(self, notions: Iterable[Notion]) -> Notion:
        """What each of these cards is to them once they have been shuffled together."""
        notions = list(notions)
        kinds = set(notions)
        keys = set()
        for notion in kinds:
            if notion.known and self.is_unique(notion.known.face):
                known = notion.known._replace(buried=notion.known.buried or bool(notion.known.chosen))
                self.lost[known.key] = Lost(known, certain=True)
                keys.add(notion.known.key)
        ups, backs = {notion.up for notion in kinds}, {notion.back for notion in kinds}
        plenty = len(ups) > 1 and all(
            4 * sum(notion.up is not way for notion in notions) >= len(notions) for way in (True, False)
        )
        return Notion(
            up=ups.pop() if len(ups) == 1 else None,
            back=backs.pop() if len(backs) == 1 else UNKNOWN,
            sure=min(notion.sure for notion in kinds),
            maybe=frozenset(keys).union(*{notion.maybe for notion in kinds}),
            jumbled=all(notion.jumbled for notion in kinds)
            or (plenty and all(notion.up is not None or notion.jumbled for notion in kinds)),
        )
