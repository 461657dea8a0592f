"""The primitives that change a card itself, or that only a gaff gives any point to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count, pairwise

from editor import limits
from editor.catalogue import Catalogue
from editor.errors import OverLimit, Unperformable
from editor.notation import tree
from editor.simulator.machine import faces
from editor.simulator.machine.gaffed import having, on_offer, pairs_with
from editor.simulator.machine.mat import Mat, Spot
from editor.simulator.machine.scope import Argument, Places
from editor.table import Card, Table
from editor.table.cards import BLANK
from editor.table.gaffs import OFFCUT, STUCK_BACK, STUCK_FACE, mark_of, wholes

Arguments = Mapping[str, Argument]


def _add(mat: Mat, mark: str, ids: Iterable[int]) -> None:
    mat.set_mark(mark, mat.marked(mark).union(ids))


def take_off(mat: Mat, ids: frozenset[int], *marks: str) -> None:
    for mark in marks:
        if mat.gaffed(mark):
            mat.set_mark(mark, mat.marks[mark] - ids)


def _show(mat: Mat, spot: Spot, sights: Iterable[int]) -> None:
    if mat.table.is_in_view(spot.place):
        mat.seen += sights


def _inscribe(mat: Mat, spot: Spot, side: Argument, word: str) -> None:
    for packed in mat.cards_at([spot]):
        sight = packed & ~1 | (mat.faces.ask(packed, faces.is_known_by_its_front) == (side == "face"))
        # Of cards stuck together, it is the outermost on that side that takes the ink.
        inked = mat.block(sight)[0]
        _add(mat, mark_of(word if inked & 1 else f"{word} back"), [inked >> 1])
        _show(mat, spot, [sight])


def sign(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    _inscribe(mat, spots[0], arguments["side"], "signed")


def write_on(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    _inscribe(mat, spots[0], arguments["side"], "written")


FOLDS = (mark_of("folded"), mark_of("folded face out"))


def fold(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    take_off(mat, mat.ids(spots), *FOLDS)
    _add(mat, FOLDS[arguments["outside"] == "face"], mat.ids(spots))
    _show(mat, spots[0], mat.cards_at(spots)[:1])


def unfold(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    folded = mat.ids(spots) & having(mat, "folded", "folded face out")
    if not folded:
        raise Unperformable("No card there is folded.")
    take_off(mat, folded, *FOLDS)
    _show(mat, spots[0], [packed | 1 for packed in mat.cards_at(spots) if packed >> 1 in folded])


def turn_ends(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    """An ordinary card is the same either way round."""
    if ids := mat.with_riders(mat.ids(spots)) & having(mat, "one-way", "tapered", "index", "split"):
        mat.set_mark(mark_of("turned"), mat.marked(mark_of("turned")) ^ ids)


def thread(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    _add(mat, mark_of("threaded"), mat.ids(spots))


def unthread(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    if not (ids := mat.ids(spots) & having(mat, "threaded")):
        raise Unperformable("No card there is on a thread.")
    take_off(mat, ids, mark_of("threaded"))


def press_apart(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    (spot,) = spots
    if not (pairs := pairs_with(mat, spot)):
        raise Unperformable("No rough pair lies there to be pressed apart.")
    mat.spread |= pairs
    _show(mat, spot, [packed for packed in mat.places[spot.place] if packed >> 1 in mat.spread])


def stick(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    (spot,) = spots
    if len(spot.indexes) < 2 or spot.indexes[-1] - spot.indexes[0] >= len(spot.indexes):
        raise Unperformable("Only cards that lie next to each other can be stuck together.")
    ids = mat.with_riders(mat.ids(spots))
    with mat.apart():
        for upper, lower in pairwise(packed for packed in mat.places[spot.place] if packed >> 1 in ids):
            _add(mat, STUCK_BACK if mat.is_up(upper) else STUCK_FACE, [upper >> 1])
            _add(mat, STUCK_FACE if mat.is_up(lower) else STUCK_BACK, [lower >> 1])


def peel(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    if not (ids := mat.with_riders(mat.ids(spots)) & having(mat, "stuck")):
        raise Unperformable("No cards there are stuck together.")
    with mat.apart():
        take_off(mat, ids, STUCK_FACE, STUCK_BACK)


def tear(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    """Each card into `pieces`, which stay where it was, or else a corner off it, which goes `to` a place."""
    (spot,) = spots
    pieces, to = arguments.get("pieces"), arguments.get("to")
    if mat.ids(spots) & having(mat, "stuck"):
        raise Unperformable("Peel the cards apart before tearing them.")
    placed = mat.with_riders(mat.ids([mat.whole(place) for place in mat.places]))
    spare = [card for card in range(len(mat.table.cards))[-limits.PIECES :] if card not in placed]
    for packed in mat.cards_at(spots):
        card, more = packed >> 1, pieces - 1 if isinstance(pieces, int) else 1
        if more > len(spare):
            raise OverLimit(f"A method may tear off at most {limits.PIECES} pieces.")
        new, spare = spare[:more], spare[more:]
        families = (mark for mark in mat.marks if mark.startswith("(torn ") and card in mat.marked(mark))
        unused = (mark for number in count(1) if (mark := f"(torn {number})") not in mat.marks)
        _add(mat, next(families, None) or next(unused), [card, *new])
        _add(mat, OFFCUT, new)
        _add(mat, mark_of("piece"), [card, *new] if pieces else new)
        torn = tuple(2 * piece + mat.is_up(packed) for piece in new)
        if isinstance(to, Places):
            mat.put(torn, to.openings[0])
        else:
            at = (pile := mat.places[spot.place]).index(packed) + 1
            mat.places[spot.place] = pile[:at] + torn + pile[at:]
        _show(mat, spot, [packed])
    mat.faces.wholes = wholes(mat.marks)


def riffle_past(mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
    """A short card falls with the one released before it, and one of the two is missed."""
    cards, short = on_offer(mat, spots), having(mat, "short", "narrow")
    if 2 * sum(map(mat.is_up, cards)) <= len(cards):
        cards = [packed ^ 1 for packed in reversed(cards)]
    is_short = [packed >> 1 in short for packed in cards]
    if arguments["from"] == "face":
        shown = [packed for packed, missed in zip(cards, is_short, strict=True) if not missed]
    else:
        # The riffle stops short of the face card where that would give the game away.
        covered = [is_short[1:2] == [True], *is_short]
        shown = [packed for packed, missed in zip(cards, covered, strict=False) if not missed][::-1]
    _show(mat, spots[0], shown)


ALTERATIONS = (
    sign,
    write_on,
    fold,
    unfold,
    turn_ends,
    thread,
    unthread,
    press_apart,
    stick,
    peel,
    tear,
    riffle_past,
)


def with_spare_pieces(table: Table, method: tree.Method, catalogue: Catalogue) -> Table:
    """The set of cards is fixed, so a method that tears has its pieces from the start, lying in no place."""
    blocks = (method.body, *(definition.body for definition in method.definitions))
    steps = (line for block in blocks for line in tree.walk(block) if isinstance(line, tree.Step))
    if not any((action := catalogue.knows(step.action)) and action.primitive == "tear" for step in steps):
        return table
    return replace(table, cards=table.cards + (Card(BLANK, BLANK),) * limits.PIECES)
