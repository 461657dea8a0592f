"""What a magician would call some cards, or a gap among them: first what holds for every spectator."""

from collections.abc import Iterator
from itertools import count
from math import dist

from editor.editing.gestures.gesture import Held
from editor.editing.point import Point
from editor.notation import terms, tree
from editor.notation.layout import Spot, spots_of
from editor.notation.terms import Location, Named, Number
from editor.table import Table
from editor.table.cards import suit_of
from editor.table.table import BREAK, HANDLING_MARKS

_SAME_SPOT = 12
AT_A_GLANCE = 4  # so few cards are "the top three", whatever lies under them


def roles_of(table: Table) -> dict[str, frozenset[int]]:
    """The selection, a key card and the like."""
    return {mark: ids for mark, ids in table.roles.items() if ids and mark not in HANDLING_MARKS}


def landmarks_of(table: Table) -> dict[str, frozenset[int]]:
    """Every mark, with first those that the fingers can feel."""
    return dict(
        sorted(table.roles.items(), key=lambda mark: (mark[0] != BREAK, mark[0] not in HANDLING_MARKS))
    )


def names_for(point: Point, held: Held) -> list[Location]:
    """Each is just those cards, with the choices now on the table."""
    roles: list[Location] = [Named(mark) for mark, ids in roles_of(point.table).items() if ids == {*held.ids}]
    whole: list[Location] = [Named(held.place)]
    if held.is_whole:
        likely = [*roles, *whole] if held.size == 1 else [*whole, *_piles_with(point, held)]
    elif held.first == 1 or held.last == held.size:
        ends = list(_counted(held))
        if roles and not _was_brought(point, held, str(roles[0])):
            ends = [*roles, *ends]
        landmarks = list(_by_landmarks(point, held))
        sure = [name for name in landmarks if len(held.ids) > AT_A_GLANCE or _is_by_break(name)]
        likely = [*sure, *ends, *roles, *landmarks] if len(held.ids) > 1 else [*ends, *roles, *landmarks]
        likely += [*roles, *_by_looks(point, held)]
    else:
        landmarks = list(_by_landmarks(point, held))
        # The performer finds a lost card by its key, if it is beside that for everyone.
        keys = [name for name in landmarks if roles and _is_key(point, name, str(roles[0]))]
        likely = [*keys, *roles, *landmarks, *_by_looks(point, held), *_counted(held)]
    return [name for name in dict.fromkeys(likely) if _found(point, name) == held.ids]


def about(held: Held) -> terms.About:
    """The free cut that comes nearest to the top part."""
    shares = [(1, "quarter"), (1, "third"), (1, "half"), (2, "third"), (3, "quarter")]
    amount, share = min(shares, key=lambda it: abs(held.size * it[0] / terms.FRACTIONS[it[1]] - held.last))
    return terms.About(amount, share)


def gaps_above(point: Point, below: Held, position: int) -> Iterator[Location]:
    """Ways to say "just above this card", where the first card put there comes to be at `position`."""
    pile = point.table.held_in(below.place)
    upper, lower = pile[below.first - 2], pile[below.first - 1]
    roles = roles_of(point.table)
    if upper.id in point.table.marks.get(BREAK, ()):
        yield Named(BREAK)
    yield from (terms.Between(Named(mark)) for mark, ids in roles.items() if ids == {upper.id, lower.id})
    stand_out = len(pile) == 2 or {laid.id for laid in pile if laid.up == upper.up} == {upper.id, lower.id}
    if (
        stand_out
        and (one := _face(point, upper.id, below.place))
        and (other := _face(point, lower.id, below.place))
    ):
        yield terms.Between(one, other)
    yield from (terms.Beside("below", True, Named(mark)) for mark, ids in roles.items() if ids == {upper.id})
    yield from (Named(mark) for mark, ids in roles.items() if ids == {lower.id})
    yield terms.Positions(Number(position), None, False, Named(below.place))


def pile_at(point: Point, spot: Spot | None) -> tuple[str, dict[str, Spot]]:
    """The pile that cards on bare felt make, and its spot if it is new. One that lay there is reused."""
    spots, places = spots_of(point.method), point.table.places
    for name, old in spots.items() if spot else ():
        is_empty = name in places and not places[name] and name != point.home
        if spot and is_empty and dist(old, spot) <= _SAME_SPOT:
            return name, {}
    taken = {*places, *point.table.marks, *point.promised}
    name = next(name for number in count(1) if (name := f"pile {number}") not in taken)
    return name, {name: spot} if spot else {}


def fresh_role(point: Point) -> str:
    names = ("selection" + (f"{number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if not point.table.marks.get(name) and name not in point.table.places)


def _found(point: Point, name: Location) -> tuple[int, ...]:
    return tuple(laid.id for laid in point.try_step(tree.Step("Flash", name)) or ())


def _piles_with(point: Point, held: Held) -> Iterator[Location]:
    for mark, ids in roles_of(point.table).items():
        if len(ids) == 1 and ids <= {*held.ids} and len(point.table.cards) > held.size:
            yield terms.PileWith(Named(mark))


def _counted(held: Held) -> Iterator[Location]:
    pile, many = Named(held.place), len(held.ids) > 1
    amount = Number(len(held.ids)) if many else None
    if held.first == 1:
        yield terms.End("top", amount, pile)
    elif held.last == held.size:
        yield terms.End("bottom", amount, pile)
    else:
        yield terms.Positions(Number(held.first), Number(held.last) if many else None, False, pile)


def _by_landmarks(point: Point, held: Held) -> Iterator[Location]:
    """What can be found without counting: by a break, a jog, a key card, or by facing the other way."""
    pile, single = point.table.held_in(held.place), len(held.ids) == 1
    for mark, ids in landmarks_of(point.table).items():
        if ids == {*held.ids} and mark in HANDLING_MARKS - {BREAK, "glimpsed"}:
            yield Named(mark)
        if len(ids) == 1 and held.first > 1 and pile[held.first - 2].id in ids:
            yield terms.Beside("below", single, Named(mark))
        if len(ids) == 1 and ids & {laid.id for laid in pile[held.last - 1 : held.last + 1]}:
            yield terms.Beside("above", single, Named(mark))
    up = pile[held.first - 1].up
    if sum(laid.up == up for laid in pile) == len(held.ids) < held.size / 2:
        yield terms.Described(terms.ONLY if single else None, up, within=Named(held.place))


def _by_looks(point: Point, held: Held) -> Iterator[Location]:
    # Inside a block the step comes round again, when another card lies there.
    if len(held.ids) == 1 and len(point.path) == 1 and (face := _face(point, held.ids[0], held.place)):
        yield face


def _face(point: Point, card: int, place: str) -> Location | None:
    """The card by its name, if it is sure to be there."""
    cards = point.table.cards
    it = cards[card]
    if not suit_of(it.front) or sum(other.front == it.front for other in cards) > 1:
        return None
    if it.unspecified:
        # Of a mixed deck, only while it is whole.
        alike = sum(
            laid.card.unspecified and laid.card.deck == it.deck for laid in point.table.held_in(place)
        )
        is_sure = alike >= len(it.possible)
    else:
        is_sure = point.holds_for_others(lambda table: any(laid.id == card for laid in table.held_in(place)))
    return terms.TheCard(terms.Written(it.front)) if is_sure else None


def _is_by_break(name: Location) -> bool:
    return isinstance(name, terms.Beside) and name.card == Named(BREAK)


def _is_key(point: Point, name: Location, mark: str) -> bool:
    if (
        not isinstance(name, terms.Beside)
        or not name.single
        or _is_by_break(name)
        or not point.follows_a_choice
    ):
        return False
    key, step = str(name.card), 1 if name.side == "below" else -1

    def is_beside(table: Table) -> bool:
        lying = table.positions()
        keys = {(lying[card].place, lying[card].depth + step) for card in table.marks.get(key, ())}
        return keys == {(lying[card].place, lying[card].depth) for card in table.marks.get(mark, ())}

    return point.holds_for_others(is_beside)


def _was_brought(point: Point, held: Held, mark: str) -> bool:
    """Whether marked cards were brought to that end of the pile, and have not come there by luck."""

    def lies_there(table: Table) -> bool:
        pile = [laid.id for laid in table.held_in(held.place)]
        end = pile[: len(held.ids)] if held.first == 1 else pile[-len(held.ids) :]
        return frozenset(end) == table.marks.get(mark)

    return point.holds_for_others(lies_there)
