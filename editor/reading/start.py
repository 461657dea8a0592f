"""What has been said of the set-up, as the start of a method."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from editor.errors import Unreadable
from editor.notation import terms, tree
from editor.reading.language.things import RANK_NOUNS
from editor.reading.language.tokens import RANKS, SUITS
from editor.table import cards
from editor.table.places import HIDDEN_PLACES
from editor.table.stacks import Stack

HELD = "packet"
_NO_ORDER = "It names some of the cards, but not their order."
_UNKNOWN_ORDER = "It is not clear what order the cards are in. List them."
_CYCLIC = ("Si Stebbins", "Eight Kings")


@dataclass
class SetUp:
    """What has been said so far. `ends` pairs "top" or "bottom" with the card, value or suit there.

    `turned` holds the cards that face another way than `up`: which, and whether face up if that was said.
    `kinds` has each four of a kind, and where in `listed` it was named. `sizes` has how many of a kind there
    were said to be. `part` is what is used of a stack.
    `pinned` cards were first named with their end. `slope` is -1 after "descending". `is_in_turn` is whether
    groups were said to follow one another, and `is_arranged` whether a deck was said to be in some order.
    It is all of one pile, which lies in `place` if that was said. `others` are the piles spoken of before.
    """

    listed: list[terms.Written] = field(default_factory=list)
    stack: Stack | None = None
    part: slice | None = None
    kinds: dict[str, int] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)
    suits: str = ""
    suit: str = ""
    slope: int = 0
    is_a_run: bool = False
    is_in_order: bool = False
    is_in_turn: bool = False
    is_arranged: bool = False
    is_a_pair: bool = False
    direction: str = ""
    up: bool | None = None
    count: int | None = None
    ends: list[tuple[str, str]] = field(default_factory=list)
    pinned: list[tuple[str, str]] = field(default_factory=list)
    turned: list[tuple[str, bool | None]] = field(default_factory=list)
    rest: str = ""
    is_a_deck: bool = False
    from_the_deck: bool = False
    placed: dict[int, str] = field(default_factory=dict)
    place: str = ""
    others: tuple[SetUp, ...] = ()

    def copy(self) -> SetUp:
        return replace(
            self,
            listed=list(self.listed),
            ends=list(self.ends),
            pinned=list(self.pinned),
            turned=list(self.turned),
            kinds=dict(self.kinds),
            sizes=dict(self.sizes),
            placed=dict(self.placed),
        )

    @property
    def has_cards(self) -> bool:
        return bool(self.listed or self.stack or self.kinds)

    @property
    def is_settled(self) -> bool:
        """Whether the cards, their facing and the end that they are listed from have all been given."""
        is_ordered = len(self.listed) > 1 or (self.kinds and self.suits)
        return self.up is not None and bool(self.stack or (is_ordered and (self.direction or self.ends)))

    @property
    def is_from_below(self) -> bool:
        return self.direction in ("bottom", "face") or any(end == "bottom" for end, _ in self.pinned[:1])

    def starts(self) -> tuple[tree.Start, ...]:
        """The pile in the hands comes first, even if it is empty.

        Raises Unreadable if what was said does not agree, or leaves the order open.
        """
        if not self.others and self.place not in HIDDEN_PLACES:
            return (self._start(),)
        starts: dict[str, tree.Start] = {}
        for pile in (*self.others, self):
            place = pile.place or HELD
            if not (pile.has_cards or pile.count or pile.is_a_deck or pile.ends):
                raise Unreadable(f"It does not say which cards start in “{place}”.")
            if place in starts:
                raise Unreadable(f"Two piles start in “{place}”. Call them the left and the right pile.")
            first = self.others[0] if self.others else self
            if (first.up and pile.up is None) or (first.direction not in ("", "top") and not pile.direction):
                raise Unreadable("Say of each pile which way it faces, and from which end it is listed.")
            starts[place] = pile._start()
        named = Counter(card.front for pile in (*self.others, self) for card in pile.listed)
        if twice := [face for face, times in named.items() if times > 1 and face != "Joker"]:
            raise Unreadable(f"The {cards.side_name(twice[0])} is named twice in the set-up.")
        if all(place in HIDDEN_PLACES for place in starts):
            raise Unreadable("It does not say which cards start in sight.")
        held = starts.pop(HELD, None) or starts.pop("hand", None) or tree.Start(HELD, ())
        return held, *(replace(start, place=place) for place, start in starts.items())

    def _start(self) -> tree.Start:
        up = bool(self.up)
        if self.stack:
            listed = self._stacked(self.stack)
            is_plain = not (up or self.turned) and self.count in (None, len(listed))
            if is_plain and [card.front for card in listed] == list(self.stack.cards):
                return tree.Start("deck", (terms.NamedStack(self.stack.name),))
        elif self.placed and max(self.placed) > len(self.listed):
            return self._among_others()
        else:
            listed = self._ordered()
        if not listed and self.is_arranged:
            raise Unreadable(_UNKNOWN_ORDER)
        if not listed and ((self.suit and not self.is_a_deck) or self.turned):
            raise Unreadable(_NO_ORDER)
        if listed and self.suit and not self.rest and all(card.front[1:] != self.suit for card in listed):
            raise Unreadable(_NO_ORDER)
        if not listed:
            size = self.count or 52
            return tree.Start("deck" if size > 26 else "packet", (terms.Unnamed(size, up),))
        is_a_stock = (self.rest or self.placed or self.from_the_deck or self.part) and self.count == 52
        if self.count not in (None, len(listed)) and not is_a_stock:
            raise Unreadable(f"It speaks of {self.count} cards, but {len(listed)} are named.")
        if (len(listed) == 1 and not (self.rest or self.place or self.others)) or (
            self.is_a_deck and len(listed) == len(self.pinned) == 2 and not self.count
        ):
            raise Unreadable(_NO_ORDER)
        faced = self._faced(listed)
        if self.rest or (self.placed and self.is_a_deck and len(faced) < 52 and not self.from_the_deck):
            if self.stack:
                raise Unreadable(f"It is not clear how much of {self.stack.name} is used.")
            rest = terms.Unnamed(None, up)
            return tree.Start("deck", (*faced, rest) if self.rest != "bottom" else (rest, *faced))
        return tree.Start("deck" if len(faced) > 26 else "packet", faced)

    def _faced(self, listed: list[terms.Written]) -> tuple[terms.Written, ...]:
        usual = bool(self.up)
        facings = [usual] * len(listed)
        for which, up in self.turned:
            found = [at for at, card in enumerate(listed) if _is_meant(which, card, at, len(listed))]
            if not found or (len(found) > 1 and which in RANKS):
                raise Unreadable("It is not clear which card starts face up.")
            for at in found:
                facings[at] = not usual if up is None else up
        return tuple(replace(card, up=up) for card, up in zip(listed, facings, strict=True))

    def _among_others(self) -> tree.Start:
        """A deck with a few cards at stated depths."""
        placed = self._positions()
        if not self.is_a_deck or self.count not in (None, 52) or len(placed) < len(self.listed):
            missing = next(at for at in range(1, max(placed)) if at not in placed)
            raise Unreadable(f"It does not say which card is at position {missing}.")
        if (
            self.direction not in ("", "top")
            or self.up
            or self.turned
            or max(placed) > 52
            or any(end != "top" for end, _ in self.ends)
        ):
            raise Unreadable("It is not clear how the deck lies. Count from the top of a face-down deck.")
        parts: list[terms.Written | terms.Unnamed] = []
        for above, at in pairwise((0, *sorted(placed))):
            parts += [terms.Unnamed(at - above - 1)] * (at > above + 1) + [placed[at]]
        return tree.Start("deck", (*parts, terms.Unnamed(None)))

    def _positions(self) -> dict[int, terms.Written]:
        named = {card.front: card for card in self.listed}
        is_from_top = self.direction in ("", "top")
        tops = dict(
            enumerate([which[1:-1] for end, which in self.ends if end == "top" and is_from_top][:1], 1)
        )
        if min(self.placed) < 1:
            raise Unreadable("Positions are counted from 1.")
        return {at: named[face] for at, face in (tops | self.placed).items() if face in named}

    def _stacked(self, stack: Stack) -> list[terms.Written]:
        """What else was said of a named stack only checks it, or says where a cyclic one is cut."""
        is_altered = self.slope < 0 or (self.suit and not self.listed and not self.ends)
        if (self.up and not self.ends) or self.direction == "bottom" or is_altered:
            raise Unreadable(
                f"It is not clear how the {stack.name} deck lies. Start it face down, and turn it."
            )
        if (
            self.kinds
            and not self.listed
            and not self.ends
            and not any(which in RANK_NOUNS for which, _ in self.turned)
        ):
            raise Unreadable(f"It is not clear how much of {stack.name} is used.")
        suits = "".join(face[1] for face in stack.cards)
        if self.suits not in suits[:8] and self.suits != "".join(dict.fromkeys(suits)):
            raise Unreadable(f"The suits of {stack.name} do not run in that order here. List the cards.")
        whole = [terms.Written(face) for face in stack.cards]
        said = [card.front for card in self.listed]
        fitting = []
        for cut in range(len(whole) if stack.name in _CYCLIC else 1):
            order = (whole[cut:] + whole[:cut])[self.part or slice(None)]
            fits_list = said == [card.front for card in order[: len(said)]]
            order = order[::-1] if self.up else order
            if fits_list and order and self._agrees(order):
                fitting.append(order)
                if not cut:
                    break
        if len(fitting) != 1 or any(
            whole[at - 1 : at] != [terms.Written(face)] for at, face in self.placed.items()
        ):
            raise Unreadable(
                f"{stack.name} has the {cards.side_name(stack.cards[0])} on top, so that does not agree."
            )
        return fitting[0]

    def _agrees(self, order: list[terms.Written]) -> bool:
        ends = {"top": 0, "bottom": -1, "face": 0 if self.up else -1, "middle": len(order) // 2}
        return all(fits(order[ends[end]], which) for end, which in self.ends)

    def _with_kinds(self) -> list[terms.Written]:
        """Those of a kind that were not named one by one stand where they were spoken of."""
        listed = list(self.listed)
        top = next((which[1:-1] for end, which in self.ends if end == "top" and which[0] == "<"), "")
        if (
            len(listed) == 3
            and top[:1] in self.kinds
            and all(top[0] == card.front[0] and top != card.front for card in listed)
        ):
            listed.insert(0, terms.Written(top))
        kinds = {rank: at for rank, at in self.kinds.items() if all(card.front[0] != rank for card in listed)}
        if not kinds:
            return listed
        ends = {
            end: SUITS.get(which, which[-2:-1])
            for end, which in self.ends
            if which[0] == "<" or which in SUITS
        }
        suits = self.suits
        if len(suits) < 4 and not listed:
            suits = "".join(dict.fromkeys(ends.get("top", "") + suits + ends.get("bottom", "")))
        if self.is_a_pair and len(suits) == 1 and ends.keys() & {"top", "bottom"}:
            mate = "SCDH"["CSHD".index(suits)]
            suits = suits + mate if "top" in ends else mate + suits
        is_a_pair = self.is_a_pair and len(kinds) == 1 and sorted(suits) in (["C", "S"], ["D", "H"])
        if not is_a_pair and (len(set(suits)) != 4 or len(suits) not in (4, 4 * len(kinds))):
            raise Unreadable("It does not say in which order the suits lie.")
        if any(self.sizes.get(rank) not in (None, len(set(suits))) for rank in kinds):
            raise Unreadable("It speaks of fewer cards than suits. Say which of them are used.")
        if len(kinds) + bool(listed) > 1 and not self.is_in_turn:
            raise Unreadable(_NO_ORDER)
        for number, (rank, at) in reversed(list(enumerate(kinds.items()))):
            listed[at:at] = [terms.Written(rank + suit) for suit in suits[4 * number :][:4] or suits]
        return listed

    def _run_of_a_suit(self) -> list[terms.Written]:
        """ "The thirteen clubs, in order, ace on top", "ten spades, ace on top and ten on the bottom"."""
        ranks = {end: RANKS.get(which, "") for end, which in self.ends}
        if self.listed or not (self.suit and self.is_in_order):
            return []
        if ranks.get("top") and ranks.get("bottom"):
            low, high = sorted(cards.RANKS.index(ranks[end]) for end in ("top", "bottom"))
        elif self.count == 13 and (self.ends or self.slope):
            low, high = 0, 12
        else:
            return []
        self.is_a_run = True
        return [terms.Written(rank + self.suit) for rank in cards.RANKS[low : high + 1]]

    def _ordered(self) -> list[terms.Written]:
        listed = self._run_of_a_suit() or self._with_kinds()
        if self.placed:
            placed = self._positions()
            unplaced = iter([card for card in listed if card not in placed.values()])
            if len(set(placed.values())) < len(placed):
                raise Unreadable("One card is given two positions.")
            listed = [placed.get(at) or next(unplaced) for at in range(1, len(listed) + 1)]
        if self.slope:
            ranks = [cards.RANKS.find(card.front[0]) for card in listed]
            if self.slope < 0 and ranks == sorted(ranks) and self.is_a_run:
                listed.reverse()
            elif self.slope < 0 and ranks[1:] != sorted(ranks[1:], reverse=True):
                raise Unreadable("It is not clear in which order these cards lie. List them from the top.")
        starts_below = (
            bool(listed) and self.pinned[:1] == [("bottom", listed[0].front)] and not self.direction
        )
        if self.direction == "bottom" or (self.direction == "face" and not self.up) or starts_below:
            listed.reverse()
        if len(listed) - len(self.pinned) <= 1:
            depths = {face: ("top", "middle", "bottom").index(end) for end, face in self.pinned}
            listed.sort(key=lambda card: depths.get(card.front, 1))
        is_one_run = self.is_a_run and len({card.front[1:] for card in listed}) == 1
        if is_one_run and not self._agrees(listed) and not self.direction and self._agrees(listed[::-1]):
            listed.reverse()
        if len(listed) == 1 and self.ends and self.count in (None, 52):
            listed = []
        if not listed and self.ends:
            tops = [terms.Written(which[1:-1]) for _, which in self.ends if which[0] == "<"]
            if (
                len(self.ends) > 1
                or not tops
                or self.ends[0][0] == "middle"
                or self.is_arranged
                or self.suits
            ):
                raise Unreadable(_UNKNOWN_ORDER if self.is_arranged else _NO_ORDER)
            self.rest = "top" if self.ends[0][0] == "top" else "bottom"
            return tops
        if not self._agrees(listed):
            raise Unreadable("The card said to be on top, or on the bottom, is not there in the order given.")
        return listed


def _is_meant(which: str, card: terms.Written, at: int, size: int) -> bool:
    """`which` is a card, a value, a suit or a colour, "middle", or a position, negative from the bottom."""
    colour = {"red": "HD", "black": "CS"}.get(which, "")
    return (
        which in (f"#{at + 1}", f"#{at - size}")
        or (which == "middle" and 2 * at + 1 == size)
        or (card.front[1:] in tuple(colour))
        or fits(card, which)
    )


def fits(card: terms.Written, which: str) -> bool:
    face = card.front
    rank = RANKS.get(which) or RANK_NOUNS.get(which)
    return face == which[1:-1] or (len(face) == 2 and (face[0] == rank or face[1] == SUITS.get(which)))
