"""A route between two orders: putting the question to the search, and its answer as a method."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, groupby, product

from editor import limits
from editor.errors import Unperformable, Unreadable
from editor.notation import terms, tree
from editor.progress import Progress, unreported
from editor.simulator.find.moves import DEFAULT, moves_for
from editor.simulator.find.piles import Matching, Piles, undoing
from editor.simulator.find.search import Found, Frontier, count_moves, shortest, trying
from editor.simulator.find.target import Target, Want, share_out
from editor.simulator.machine.performance import perform
from editor.simulator.orders import DECK, Order, by_name, order_of

_MOST_STARTS = 20_000
_PILE_OVERHEAD_BYTES = 150


@dataclass(frozen=True, slots=True)
class Route:
    """`method` is a shortest route, with claims that it arrives. `verdict` says what is known."""

    method: tree.Method | None
    verdict: str
    ruled_out: int = 0
    impossible: bool = False


def find_route(
    start: Order,
    target: Target,
    moves: Sequence[str] = DEFAULT,
    longest: int | None = None,
    progress: Progress = unreported,
    *,
    most_piles: int | None = None,
) -> Route:
    """Search up to `longest` moves; with no limit, as far as can be done soon."""
    if len(start) > limits.SEARCH_CARDS:
        raise Unreadable(f"A search may use at most {limits.SEARCH_CARDS} cards.")
    if longest is not None and not 0 <= longest <= limits.SEARCH_LENGTH:
        raise Unreadable(f"A route may have from 0 to {limits.SEARCH_LENGTH} moves.")
    wants = [want for want in target if want]
    for want, card in zip(wants, share_out(wants, start), strict=True):
        if card is None:
            raise Unreadable(lacking(want, start))
    progress("Trying out the moves…", None)
    steps = moves_for(moves, len(start))
    turns = any(max(move) >= len(start) for move in steps)
    starts, goal, turned = _from_both_ends(start, target, turns) or _from_the_start(start, target)
    undone = list(map(undoing, steps)) if isinstance(goal, bytes) else []
    found = shortest(
        Frontier(starts, Piles(list(steps), turned)),
        Frontier([goal], Piles(undone, turned)) if isinstance(goal, bytes) else Matching(goal),
        longest=limits.SEARCH_LENGTH if longest is None else longest,
        most_nodes=most_piles or limits.SEARCH_BYTES // (len(start) + _PILE_OVERHEAD_BYTES),
        patient=longest is not None,
        progress=lambda length, fraction: progress(trying(length), fraction),
    ) if starts else Found(None, exhausted=True)  # fmt: skip
    if found.exhausted:
        return Route(None, "No route of any length: these moves never reach that order.", impossible=True)
    if found.moves is None:
        return Route(None, f"None within {count_moves(found.ruled_out)}.", found.ruled_out)
    listed = list(steps.values())
    method = _as_method(start, target, [listed[index] for index in found.moves])
    if not found.moves:
        return Route(method, "The cards are in that order already.")
    return Route(method, f"A shortest route has {count_moves(len(found.moves))}.")


def lacking(want: Want, cards: Order) -> str:
    if any(map(want.fits, cards)):
        return f"The order you want needs one more {want} than there is among the cards."
    return f"The order you want needs the {want}, and there is none among the cards."


def _from_both_ends(start: Order, target: Target, turns: bool) -> tuple[list[bytes], bytes, bytes] | None:
    """Cards that answer one want share a symbol, and the others are 0, so the goal is a single pile.

    Where more cards could answer than are wanted, there is a start for each way of picking them.
    """
    counts = Counter(want for want in target if want)
    symbols = {want: 2 * number for number, want in enumerate(counts, 1)}
    fitting = {
        want: [
            at for at, card in enumerate(start) if want.fits(card) and (turns or want.up in (None, card.up))
        ]
        for want in counts
    }
    ways = math.prod(math.comb(len(fitting[want]), count) for want, count in counts.items())
    if ways > _MOST_STARTS:
        return None
    starts = []
    for picks in (
        product(*(combinations(fitting[want], count) for want, count in counts.items())) if ways else ()
    ):
        pile = bytearray(len(start))
        for want, picked in zip(counts, picks, strict=True):
            for at in picked:
                pile[at] = symbols[want] + (want.up is not None and start[at].up)
        if len(pile) - pile.count(0) == counts.total():
            starts.append(bytes(pile))
    turning = {symbol for want, symbol in symbols.items() if want.up is not None}
    turned = bytes(symbol ^ ((symbol & ~1) in turning) for symbol in range(256))
    return starts, bytes(symbols[want] + bool(want.up) if want else 0 for want in target), turned


def _from_the_start(start: Order, target: Target) -> tuple[list[bytes], re.Pattern[bytes], bytes]:
    """Cards that could answer the same wants share a symbol, and the goal is a pattern."""
    answers = [frozenset(want for want in target if want and want.fits(card)) for card in start]
    symbols = {wants: 2 * number for number, wants in enumerate(dict.fromkeys(answers))}

    def allowed(want: Want | None) -> bytes:
        if want is None:
            return b"."
        sides = (False, True) if want.up is None else (want.up,)
        fitting = bytes(symbol + up for wants, symbol in symbols.items() if want in wants for up in sides)
        return b"[" + re.escape(fitting) + b"]"

    pile = bytes(symbols[wants] + card.up for wants, card in zip(answers, start, strict=True))
    pattern = re.compile(b"".join(map(allowed, target)), re.DOTALL)
    return [pile], pattern, bytes(symbol ^ 1 for symbol in range(256))


def _as_method(start: Order, target: Target, steps: list[tree.Step]) -> tree.Method:
    """The simulator has the last word: a route that it does not bring to the target is never given out."""
    method = tree.Method((tree.Start(DECK, by_name(start)),), tuple(steps))
    table = perform(method).completed().table
    end = order_of(table, table.places[DECK])
    if not reaches(end, target):
        raise Unperformable(
            "One of these moves depends on what the cards are, so it cannot be part of a route."
        )
    return replace(method, body=(*steps, *_claims(end, target)))


def reaches(order: Order, target: Target) -> bool:
    return len(order) == len(target) and all(
        want.fits(card) and want.up in (None, card.up)
        for card, want in zip(order, target, strict=True)
        if want
    )


def _claims(end: Order, target: Target) -> Iterator[tree.Expect]:
    for is_wanted, run in groupby(range(len(end)), lambda at: target[at] is not None):
        first, *others = run
        cards = end[first : first + len(others) + 1]
        where: terms.Location = terms.Named(DECK)
        if len(cards) < len(end):
            last = terms.Number(first + len(cards)) if others else None
            where = terms.Positions(terms.Number(first + 1), last, False, where)
        if is_wanted:
            yield tree.Expect(terms.Shows(where, by_name(cards)))
