"""What a step's free choices cost the performer.

A shuffle names its cards. What any other choice changes is learnt by having the machine answer it otherwise.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, pairwise
from typing import Any, cast

from editor.catalogue import Action
from editor.errors import SleightlineError
from editor.notation import tree
from editor.simulator.knowledge.doubts import (
    FACE,
    SORT,
    Cause,
    Doubt,
    Knowledge,
    Split,
    Thing,
    all_things,
    marked_things,
)
from editor.simulator.knowledge.finding import HELD
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.choices import Answer, CardChoice, Choice, NumberChoice
from editor.simulator.machine.execute import do_step
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import Mat
from editor.simulator.machine.scope import Scope
from editor.simulator.machine.shuffles import ShuffleChoice
from editor.table import Pile, Table
from editor.table.table import BREAK, ids_of

# A number that is said aloud, and the card that the performer picks for a sleight.
_OPEN_CHOICES = ("number", "word", "card")
# A later loss is no better a reason than one of these.
_LASTING = ("unseen", "thought", "shuffled")

Piles = Mapping[str, Sequence[int]]  # the ids in each place


@dataclass(frozen=True, slots=True)
class Done:
    """A step as it went. `number` is what a warning calls it."""

    step: tree.Step
    action: Action
    scope: Scope
    before: Table
    after: Table
    sights: Pile
    choices: Sequence[Choice[Any]]
    number: str

    def is_a(self, *kinds: str) -> bool:
        return any(action.id in kinds for action in (self.action, *self.action.ancestors()))


def after_choices(knowledge: Knowledge, done: Done) -> tuple[Knowledge, set[int]]:
    """And the cards that it lost."""
    lost: set[int] = set()
    for choice in done.choices:
        if isinstance(choice, ShuffleChoice) and len(choice.cards) > 1:
            cards = frozenset(ids_of(choice.cards))
            knowledge = _shuffled(knowledge, cards, done)
            lost |= cards
    numbers = [each for each in done.choices if isinstance(each, NumberChoice) and each.size > 1]
    is_blind = any(each.name not in _OPEN_CHOICES for each in numbers) and not done.is_a("honest-deal")
    if is_blind and (others := list(_otherwise(done))):
        knowledge = _varied(knowledge, done, others, lost)
    return knowledge, lost


def _shuffled(knowledge: Knowledge, cards: frozenset[int], done: Done) -> Knowledge:
    marks, doubts = done.before.marks, {}
    held = (Thing(mark, card) for mark in sorted(HELD & marks.keys()) for card in marks[mark] & cards)
    guides = {knowledge.group_of(thing): thing.mark for thing in held}
    groups, widened = _new_groups(), cache(cards.union)
    for thing in all_things(done.before):
        if thing.card in cards:
            old = knowledge.doubts.get(thing)
            group, among = groups[old and old.group, thing.card], widened(old.among) if old else cards
            if old and old.cause in _LASTING:
                doubts[thing] = Doubt(group, old.cause, old.step, among, old.guide)
            else:
                guide = guides.get(old and old.group, "") if thing.mark not in (FACE, SORT) else ""
                doubts[thing] = Doubt(group, "shuffled", done.number, among, guide)
    if marks.get(BREAK, frozenset()) & cards:
        knowledge = replace(knowledge, dropped=Doubt(None, "shuffled", done.number, cards, BREAK))
    printed = [done.before.cards[card] for card in cards]
    is_one_sort = len({card.possible or card.front for card in printed}) == 1
    splits = tuple(split for split in knowledge.splits if not cards.issuperset(split.middles))
    jumbled = knowledge.jumbled if is_one_sort else knowledge.jumbled | cards
    return replace(knowledge.doubting(doubts), jumbled=jumbled, splits=splits)


def _new_groups() -> defaultdict[Hashable, object]:
    return defaultdict(object)


class _Otherwise(Answers):
    """Gives every number as a low one, or as a high one."""

    def __init__(self, high: bool) -> None:
        super().__init__()
        self._high = high

    def _answer(self, choice: Choice[Answer], key: str) -> Answer:
        if not isinstance(choice, NumberChoice):
            return choice.example()
        return cast(Answer, choice.high - choice.size // 5 if self._high else choice.low + choice.size // 7)


def _otherwise(done: Done) -> Iterator[Table]:
    for high in (False, True):
        mat = Mat(done.before, _Otherwise(high))
        mat.glue()
        with suppress(SleightlineError):
            do_step(done.step, Locator(mat, done.scope))
            yield mat.settle()


def _varied(knowledge: Knowledge, done: Done, others: list[Table], lost: set[int]) -> Knowledge:
    """Adds to `lost`."""
    after = done.after
    if any(_sizes(other) != _sizes(after) for other in others):
        return replace(knowledge, splits=(*knowledge.splits, _split(done, others)))
    was, now, *might = (
        {place: table.ids_in(place) for place in table.places} for table in (done.before, after, *others)
    )
    fresh = marked_things(after.marks) - marked_things(done.before.marks)
    astray = {thing for thing in fresh if thing.card not in lost and not _keeps_its_place(thing, now, others)}
    offered = frozenset(card for each in done.choices if isinstance(each, CardChoice) for card in each.ids)
    piles = {card: cards for cards in map(frozenset, now.values()) for card in cards}
    doubts: dict[Thing, Doubt] = {}
    groups, widened = _new_groups(), cache(frozenset[int].union)

    def lose(thing: Thing, cause: Cause, way: Hashable = None) -> None:
        old = None if thing in fresh else knowledge.doubts.get(thing)
        group, among = groups[old and old.group, way], offered if cause == "thought" else piles[thing.card]
        if old and (cause == "cut" or old.cause in _LASTING):
            doubts[thing] = Doubt(group, old.cause, old.step, widened(among, old.among), old.guide)
        else:
            doubts[thing] = Doubt(group, cause, done.number, widened(among, old.among) if old else among)

    strays = _strays(done, was, [now, *might])
    if strays is None:
        ways = {card: way for card, way in _ways(now, might) if card not in lost}
        for thing in all_things(after):
            if thing.card in ways and (thing in astray or thing not in fresh):
                lose(thing, "cut", ways[thing.card])
        lost.update(ways)
        return knowledge.doubting(doubts)
    strays -= lost
    for thing in astray:
        lose(thing, "thought" if offered else "buried")
    for thing in all_things(after):
        if thing.card in strays and thing not in fresh:
            if not offered:
                lose(thing, "buried")
            elif thing.mark == FACE and not _are_alike(offered, after):
                doubts[thing] = Doubt(object(), "taken", done.number, offered)
    lost |= strays
    return replace(knowledge.doubting(doubts), going_in=frozenset(() if offered else strays))


def _sizes(table: Table) -> dict[str, int]:
    return {place: len(pile) for place, pile in table.places.items() if pile}


def _ways(now: Piles, might: Sequence[Piles]) -> Iterator[tuple[int, Hashable]]:
    """Each card that might lie elsewhere, and how far round its pile it would then have gone."""
    for place, pile in now.items():
        depths = [dict(zip(other.get(place, ()), count())) for other in might]
        shifts = [
            [(there[card] - depth) % len(pile) if card in there else ~card for depth, card in enumerate(pile)]
            for there in depths
        ]
        yield from (
            (card, (place, way))
            for card, way in zip(pile, zip(*shifts, strict=True), strict=True)
            if any(way)
        )


def _are_alike(cards: frozenset[int], table: Table) -> bool:
    return len({table.cards[card].front for card in cards}) == 1


def _keeps_its_place(thing: Thing, now: Piles, others: list[Table]) -> bool:
    """Whether its mark would lie just there, on whichever card."""
    return all(
        other.ids_in(place)[pile.index(thing.card)] in other.marks.get(thing.mark, ())
        for place, pile in now.items()
        if thing.card in pile
        for other in others
    )


def _strays(done: Done, was: Piles, ends: Sequence[Piles]) -> set[int] | None:
    """The cards that were taken out or put in, if the rest keep their order whatever is chosen."""
    moved = [set().union(*({*pile} - {*was.get(place, ())} for place, pile in end.items())) for end in ends]
    if not moved[0] and done.step.location and done.action.primitive == "move":
        mat = Mat(done.before, Answers())
        spots = Locator(mat, done.scope).spots(done.step.location)
        if 2 * len(mat.ids(spots)) < len(was[spots[0].place]):
            moved = [set(mat.ids(spots))]
    apart = set().union(*moved)
    orders = [[card for pile in end.values() for card in pile if card not in apart] for end in ends]
    return moved[0] if all(order == orders[0] for order in orders) else None


def _split(done: Done, others: list[Table]) -> Split:
    before, after = done.before, done.after
    was, now = before.positions(), after.positions()
    middles = []
    for place, pile in after.places.items():
        if any(len(other.places.get(place, ())) != len(pile) for other in others):
            held = [card for card in after.ids_in(place) if card in was]
            packet = [card for card in held if was[card].place != place] or held
            middles += packet[len(packet) // 2 :][:1]
    parted = frozenset(
        (upper.id, lower.id)
        for place in before.places
        for upper, lower in pairwise(before.held_in(place))
        if upper.id in now and lower.id in now and now[upper.id].place != now[lower.id].place
    )
    return Split(tuple(sorted(middles, key=lambda card: was[card].depth)), done.number, parted, before.marks)


def after_joining(knowledge: Knowledge, table: Table) -> Knowledge:
    """When packets of unknown size come together, what lies where they meet can no longer be counted to."""
    now, splits = table.positions(), []
    for split in knowledge.splits:
        middles = [card for card in split.middles if card in now]
        for place in {now[card].place for card in middles}:
            joined = [card for card in middles if now[card].place == place]
            if joined[1:]:
                knowledge = knowledge.doubting(_sunk(knowledge, split, table, joined))
                middles = [card for card in middles if card not in joined[1:]]
        splits += [split._replace(middles=tuple(middles))] if middles[1:] else []
    return replace(knowledge, splits=tuple(splits))


def _sunk(knowledge: Knowledge, split: Split, table: Table, joined: list[int]) -> dict[Thing, Doubt]:
    pile = table.ids_in(table.positions()[joined[0]].place)
    depths = [pile.index(card) for card in joined]
    inner, among, groups = set(pile[min(depths) + 1 : max(depths)]), frozenset(pile), _new_groups()
    is_in_order = depths == sorted(depths)
    doubts = {}
    for thing in all_things(table):
        is_older = thing.mark in (FACE, SORT) or thing.card in split.older.get(thing.mark, ())
        if is_in_order and is_older and split.meeting & {*pairwise(pile)}:
            continue
        if thing.card in inner or (thing.card in among and is_older and not is_in_order):
            old = knowledge.doubts.get(thing) or Doubt(
                None, "buried" if is_in_order else "cut", split.step, among
            )
            doubts[thing] = old._replace(group=groups[old.group], among=old.among | among)
    return doubts
