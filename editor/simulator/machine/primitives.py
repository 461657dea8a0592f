"""The few things that can be done to cards. Every other action is written in terms of these."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, groupby, zip_longest

from editor.errors import Unperformable
from editor.simulator.machine.alterations import ALTERATIONS, FOLDS, take_off
from editor.simulator.machine.choices import Answer, CardChoice
from editor.simulator.machine.gaffed import on_offer, uncover_turned_pairs
from editor.simulator.machine.mat import PRIVATE, Mat, Opening, Spot, Window, spoken
from editor.simulator.machine.scope import Argument, Cards, MarkName, Places
from editor.simulator.machine.shuffles import OrderChoice, PacketsChoice, ShuffleChoice, WeaveChoice
from editor.table import Pile
from editor.table.table import BREAK

Arguments = Mapping[str, Argument]
Primitive = Callable[[Mat, Sequence[Spot], Arguments], None]


def _number(arguments: Arguments, name: str) -> int:
    value = arguments[name]
    assert isinstance(value, int)
    return value


def _openings(arguments: Arguments, name: str) -> tuple[Opening, ...]:
    value = arguments[name]
    return value.openings if isinstance(value, Places) else ()


def _mark_name(arguments: Arguments) -> str:
    value = arguments["as"]
    assert isinstance(value, MarkName)
    return value.name


def move(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    mat.put(mat.lift(spots), _openings(arguments, "to")[0])


def turn(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    """Each run of neighbouring cards turns as a block."""
    (spot,) = spots
    pile = mat.places.get(spot.place, ())
    runs = [
        [index for _, index in run] for _, run in groupby(enumerate(spot.indexes), lambda at: at[1] - at[0])
    ]
    turned = [[pile[index] ^ 1 for index in reversed(run)] for run in runs]
    mat.rearrange(spot, list(chain.from_iterable(turned)))
    uncover_turned_pairs(mat, spot.place)
    if mat.table.is_in_view(spot.place):
        in_spread = mat.spread and [packed for packed in mat.places[spot.place] if packed >> 1 in mat.spread]
        open_here = in_spread and all(block[0] >> 1 in mat.spread for block in turned)
        mat.seen += in_spread if in_spread and open_here else [block[0] for block in turned]


def flash(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    side = arguments["side"]
    if side == "face" and mat.marks:
        take_off(mat, mat.ids(spots), FOLDS[0])  # a card is opened out to have its face shown
    for packed in mat.cards_at(spots):
        shows_under = side == "under" if side in ("upper", "under") else mat.is_up(packed) == (side == "back")
        mat.seen.append(packed ^ shows_under)


def spread(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    for spot in spots:
        cards = on_offer(mat, [spot])
        mat.spread |= frozenset(packed >> 1 for packed in cards)
        mat.seen += cards if mat.table.is_in_view(spot.place) else ()


def close(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    (spot,) = spots
    mat.spread -= mat.ids(spots)
    if mat.table.is_in_view(spot.place):
        mat.seen += mat.cards_at(spots)[:1]


def _give_mark(mat: Mat, name: str, ids: frozenset[int]) -> None:
    if name in mat.places:
        raise Unperformable(f"“{spoken(name)}” is already a place. Give the mark another name.")
    mat.set_mark(name, mat.marked(name) | ids)
    if name == BREAK:
        mat.fresh_breaks |= ids


def mark(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    _give_mark(mat, _mark_name(arguments), mat.ids(spots))


def unmark(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    name = _mark_name(arguments)
    mat.set_mark(name, mat.marked(name) - mat.with_riders(mat.ids(spots)))


def choose_card(mat: Mat, spots: Sequence[Spot], name: str) -> int:
    ids = tuple(packed >> 1 for packed in on_offer(mat, spots))
    if not ids:
        raise Unperformable("There is no card to choose from.")
    return ids[
        mat.ask(
            CardChoice(
                name,
                1,
                len(ids),
                tuple(mat.table.cards[mat.faces.wholes.get(card, card)] for card in ids),
                ids,
            )
        )
        - 1
    ]


def think(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    name = _mark_name(arguments)
    _give_mark(mat, name, frozenset({choose_card(mat, spots, name.rpartition(PRIVATE)[2])}))


def deal(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    (spot,) = spots
    openings, flip = _openings(arguments, "to"), arguments["turn"] == "yes"
    cards = [
        packed ^ flip for packed in mat.lift([Spot(spot.place, spot.indexes[: _number(arguments, "count")])])
    ]
    for opening in openings:
        mat.places.setdefault(opening.window.place, ())
    if len({opening.window.place for opening in openings}) == len(openings) and all(
        opening == Opening(opening.window) for opening in openings
    ):
        for first, opening in enumerate(openings):
            mat.put(tuple(cards[first :: len(openings)][::-1]), opening)
    else:
        for index, packed in enumerate(cards):
            mat.put((packed,), openings[index % len(openings)])
    in_view = [mat.table.is_in_view(opening.window.place) for opening in openings]
    mat.seen += [packed for index, packed in enumerate(cards) if in_view[index % len(openings)]]


def gather(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    piles = list(spots)
    if not piles:
        raise Unperformable("There is nothing to gather.")
    opening = (_openings(arguments, "to") or (Opening(mat.window_on(piles[0])),))[0]
    put = arguments["put"]
    if isinstance(put, Cards) and put.held:
        places = {
            place
            for part in put.held
            for place in ([part.place] if isinstance(part, Window) else [s.place for s in mat.find(part)])
        }
        chosen = [index for index, pile in enumerate(piles) if pile.place in places]
        if len(chosen) != 1 or len(places) != 1:
            raise Unperformable("The pile to put in must be exactly one of the piles being gathered.")
        piles.insert(_number(arguments, "at") - 1, piles.pop(chosen[0]))
    mat.put(mat.lift(piles), opening)


def weave(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    """A faro. `offset` cards of the lower part come before the upper's first; below 0, the reverse."""
    (spot,) = spots
    cards, cut, offset = mat.cards_at(spots), _number(arguments, "cut"), _number(arguments, "offset")
    step = -1 if arguments["from"] == "bottom" else 1
    upper, lower = cards[:cut][::step], cards[cut:][::step]
    lead = lower[:offset] if offset > 0 else upper[:-offset]
    upper, lower = (upper, lower[offset:]) if offset > 0 else (upper[-offset:], lower)
    woven = [packed for pair in zip_longest(upper, lower) for packed in pair if packed is not None]
    mat.rearrange(spot, (lead + woven)[::step])


def riffle(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    (spot,) = spots
    into = _openings(arguments, "into")
    if into:
        if into[0].window.place not in mat.places:
            raise Unperformable(f"There is no {spoken(into[0].window.place)} to shuffle into.")
        left = mat.lift(spots)
        right = mat.lift([mat.inside(into[0].window)])
        cards = left + right
        mat.put(
            _shuffled(mat, WeaveChoice("riffle", len(cards), len(left), cards=cards)), Opening(into[0].window)
        )
    else:
        cards = tuple(mat.cards_at(spots))
        mat.rearrange(spot, _shuffled(mat, WeaveChoice("riffle", len(cards), None, cards=cards)))


def _shuffled(mat: Mat, choice: ShuffleChoice[Answer]) -> Pile:
    return tuple([choice.cards[index] for index in choice.order(mat.ask(choice))])


def shuffle_off(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    """Packets of free size come off the top, and each falls on the one before."""
    (spot,) = spots
    if cards := tuple(mat.cards_at(spots)):
        cards = _shuffled(
            mat, PacketsChoice("packets", len(cards), _number(arguments, "largest"), cards=cards)
        )
    if to := _openings(arguments, "to"):
        mat.lift(spots)
        mat.put(cards, to[0])
    else:
        mat.rearrange(spot, cards)


def mix(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    if cards := tuple(mat.cards_at(spots)):
        mat.rearrange(spots[0], _shuffled(mat, OrderChoice("order", len(cards), cards=cards)))


PRIMITIVES: dict[str, Primitive] = {
    primitive.__name__: primitive
    for primitive in (
        move, turn, flash, spread, close, mark, unmark, think, deal, gather, weave, riffle, shuffle_off, mix,
        *ALTERATIONS,
    )
}  # fmt: skip
# These take all the located cards at once. The others are done to each place in turn.
TOGETHER = frozenset({"move", "flash", "spread", "mark", "unmark", "think", "gather"})
