"""Drawing the cards that a start leaves unspecified, so that each is as described and none comes twice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2s

from editor.errors import Unreadable
from editor.table.cards import BACK, count_cards


@dataclass(frozen=True, slots=True)
class Draw:
    """`count` cards of one deck, or all that are left. `written` and `line` are for a message."""

    deck: str
    possible: frozenset[str]
    count: int | None
    written: str
    line: int


def narrowed(draws: Mapping[int, Draw]) -> dict[int, Draw]:
    """After "any 26 red", nothing else of that deck can be red."""
    left = dict(draws)
    done: set[int] = set()
    while full := [
        at for at, draw in left.items() if at not in done and draw.count == len(draw.possible) > 0
    ]:
        done.add(full[0])
        deck, gone = left[full[0]].deck, left[full[0]].possible
        for at, draw in left.items():
            if at not in done and draw.deck == deck:
                left[at] = replace(draw, possible=draw.possible - gone)
    return left


def drawn(draws: Mapping[int, Draw], order: Sequence[str]) -> dict[int, list[str]]:
    fronts: dict[int, list[str]] = {at: [] for at in draws}
    for deck in dict.fromkeys(draw.deck for draw in draws.values()):
        mixed = _order_of(deck, order)
        holders = _share_out({at: draw for at, draw in draws.items() if draw.deck == deck}, mixed)
        for front in mixed:
            if front in holders:
                fronts[holders[front]].append(front)
    return fronts


def _order_of(deck: str, order: Sequence[str]) -> Sequence[str]:
    """Two decks must not lie alike, or cards would seem to match by design."""
    if deck == BACK:
        return order
    return sorted(order, key=lambda front: blake2s(f"{deck} {front} {' '.join(order)}".encode()).digest())


def _share_out(draws: Mapping[int, Draw], order: Sequence[str]) -> dict[str, int]:
    """Which draw has each face. One that is short takes from one that can draw again."""
    holders: dict[str, int] = {}
    fitting = {at: [front for front in order if front in draw.possible] for at, draw in draws.items()}
    # A face that is once held stays held, so no draw need look at it twice.
    free = {at: (front for front in fronts if front not in holders) for at, fronts in fitting.items()}

    def draw_one(at: int, asked: set[int]) -> bool:
        asked.add(at)
        front = next(free[at], None) or next(
            (
                front
                for front in fitting[at]
                if holders[front] not in asked and draw_one(holders[front], asked)
            ),
            None,
        )
        if front:
            holders[front] = at
        return front is not None

    rests = [at for at, draw in draws.items() if draw.count is None]
    if len(rests) > 1:
        raise Unreadable("“rest” can be used only once.", draws[rests[1]].line)
    deck = frozenset().union(*(draw.possible for draw in draws.values()))
    spare = len(deck) - sum(draw.count or 0 for draw in draws.values())
    for at, draw in sorted(draws.items()):
        for got in range(spare if draw.count is None else draw.count):
            if not draw_one(at, set()):
                message = f"“{draw.written}” asks for more than the deck has left: {count_cards(got)}."
                raise Unreadable(f"{message} X*{draw.count} is that many indifferent cards.", draw.line)
    return holders
