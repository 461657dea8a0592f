"""What a magician would call some cards, or a gap among them: first what holds for every spectator."""

from collections.abc import Callable, Iterator
from itertools import count
from math import dist

from editor.editing.gestures.chosen import cards_named, names_of
from editor.editing.gestures.gesture import Held
from editor.editing.point import Point
from editor.editing.pointing import LARGEST_PACKET
from editor.notation import terms, tree
from editor.notation.edit import statement_at
from editor.notation.layout import Spot, spots_of
from editor.notation.terms import Location, Named, Number
from editor.table import Table
from editor.table.cards import suit_of
from editor.table.places import PlaceKind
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
    roles += (name for name in cards_named(point) if _found(point, name) == held.ids)
    if held.is_whole:
        likely = _of_a_pile(point, held, roles)
    elif held.first == 1 or held.last == held.size:
        likely = _at_an_end(point, held, roles)
    else:
        likely = _in_the_midst(point, held, roles)
    return [name for name in dict.fromkeys(likely) if _found(point, name) == held.ids]


def _of_a_pile(point: Point, held: Held, roles: list[Location]) -> list[Location]:
    whole, top = Named(held.place), terms.End("top", None, Named(held.place))
    if held.size > 1:
        return [whole, *_piles_with(point, held)]
    if _comes_round(point) and point.table.kind(held.place) is PlaceKind.TABLE:
        return [whole, top, *roles] if held.by_name else [top, whole, *roles]
    if _always(point, lambda table: len(table.held_in(held.place)) == 1):
        return [*roles, whole]
    if held.by_name:
        return [whole, *roles]
    return [*roles, whole] if roles else [top, whole]


def _at_an_end(point: Point, held: Held, roles: list[Location]) -> list[Location]:
    ends, landmarks = list(_counted(point, held)), list(_by_landmarks(point, held))
    if roles and not _comes_round(point) and not _was_brought(point, held, str(roles[0])):
        ends = [*roles, *ends]
    if len(held.ids) == 1:
        is_any_card = point.table.cards[held.ids[0]].unspecified
        return [*ends, *roles, *landmarks, *(() if is_any_card else _by_looks(point, held))]
    sure = [name for name in landmarks if len(held.ids) > AT_A_GLANCE or _is_by_break(name)]
    return [*sure, *ends, *roles, *landmarks]


def _in_the_midst(point: Point, held: Held, roles: list[Location]) -> list[Location]:
    landmarks, counted = list(_by_landmarks(point, held)), list(_counted(point, held))
    # The performer finds a lost card by its key, if it is beside that for everyone.
    keys = [name for name in landmarks if roles and _is_key(point, name, str(roles[0]))]
    # Nobody looks through a deck for the card that is second from its top.
    is_near = held.size > LARGEST_PACKET and min(held.last, held.size + 1 - held.first) <= AT_A_GLANCE
    is_theirs = bool(names_of(point, held.first))
    likely = [*landmarks, *_by_looks(point, held)]
    return [*keys, *roles, *counted[: is_near or is_theirs], *likely, *counted]


def about(held: Held) -> terms.About:
    """The free cut that comes nearest to the top part."""
    shares = [(1, "quarter"), (1, "third"), (1, "half"), (2, "third"), (3, "quarter")]
    amount, share = min(shares, key=lambda it: abs(held.size * it[0] / terms.FRACTIONS[it[1]] - held.last))
    return terms.About(amount, share)


def gaps_above(point: Point, below: Held, moved: Held) -> Iterator[Location]:
    """Ways to say "just above this card". Positions are counted once the `moved` cards have left theirs."""
    gone = len(moved.ids) * (moved.place == below.place)
    gone_above, gone_below = (gone, 0) if moved.last < below.first else (0, gone)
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
    for name in names_of(point, below.first - gone_above):
        yield terms.Positions(terms.Name(name), None, False, Named(below.place))
    under = below.size + 1 - below.first
    if below.size > LARGEST_PACKET and under < AT_A_GLANCE and len(moved.ids) == 1:
        yield terms.Positions(Number(under + 1 - gone_below), None, True, Named(below.place))
    yield terms.Positions(Number(below.first - gone_above), None, False, Named(below.place))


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


def _comes_round(point: Point) -> bool:
    """Inside a repeat the step is done again, when other cards lie there."""
    blocks = (statement_at(point.method, point.path[:length]) for length in range(1, len(point.path), 2))
    return any(not isinstance(block, tree.If) for block in blocks)


def _always(point: Point, fact: Callable[[Table], bool]) -> bool:
    return not _comes_round(point) and point.holds_for_others(fact)


def _found(point: Point, name: Location) -> tuple[int, ...]:
    return tuple(laid.id for laid in point.try_step(tree.Step("Flash", name)) or ())


def _piles_with(point: Point, held: Held) -> Iterator[Location]:
    for mark, ids in roles_of(point.table).items():
        if len(ids) == 1 and ids <= {*held.ids} and len(point.table.cards) > held.size:
            yield terms.PileWith(Named(mark))


def _counted(point: Point, held: Held) -> Iterator[Location]:
    pile, many = Named(held.place), len(held.ids) > 1
    if held.first == 1 or held.last == held.size:
        amounts: list[terms.Expression | None] = [*map(terms.Name, names_of(point, len(held.ids)))]
        for amount in (*amounts, Number(len(held.ids)) if many else None):
            yield terms.End("top" if held.first == 1 else "bottom", amount, pile)
        return
    if not many:
        yield from (terms.Positions(terms.Name(it), None, False, pile) for it in names_of(point, held.first))
        if held.size - held.last < AT_A_GLANCE and held.size > LARGEST_PACKET:
            yield terms.Positions(Number(held.size + 1 - held.last), None, True, pile)
    yield terms.Positions(Number(held.first), Number(held.last) if many else None, False, pile)


def _by_landmarks(point: Point, held: Held) -> Iterator[Location]:
    """What can be found without counting: by a break, a jog, a key card, or by facing the other way."""
    pile, single = point.table.held_in(held.place), len(held.ids) == 1
    landmarks = landmarks_of(point.table).items()
    yield from (
        Named(mark) for mark, ids in landmarks if ids == {*held.ids} and mark in HANDLING_MARKS - {BREAK}
    )
    for mark, ids in landmarks:
        if len(ids) == 1 and held.first > 1 and pile[held.first - 2].id in ids:
            yield terms.Beside("below", single, Named(mark))
        if len(ids) == 1 and ids & {laid.id for laid in pile[held.last - 1 : held.last + 1]}:
            yield terms.Beside("above", single, Named(mark))
    if not single and point.follows_a_choice and not _comes_round(point):
        yield from _around_a_mark(point, held)
    up = pile[held.first - 1].up
    if sum(laid.up == up for laid in pile) == len(held.ids) < held.size / 2:
        yield terms.Described(terms.ONLY if single else None, up, within=Named(held.place))
    elif not single:
        yield from by_facing(point, held)


def by_facing(point: Point, held: Held) -> Iterator[Location]:
    """A block that ends where the cards begin to face the other way."""
    pile, within = point.table.held_in(held.place), Named(held.place)
    side, edge = ("above", held.last) if held.first == 1 else ("below", held.first - 1)
    if edge == held.size or pile[edge - 1].up == pile[edge].up:
        return
    meeting = terms.Meeting("backs" if pile[edge - 1].up else "faces", within)
    names = terms.Beside(side, False, meeting), terms.Described(None, pile[held.first - 1].up, within=within)
    yield from (name for name in names if _found(point, name) == held.ids)


def _around_a_mark(point: Point, held: Held) -> Iterator[Location]:
    """A run that reaches from an end to a marked card, or lies close about one."""
    pile = Named(held.place)
    for mark, ids in roles_of(point.table).items():
        if len(ids) > 1 or not ids <= {*held.ids}:
            continue
        depth, before = terms.Measure("position", Named(mark)), held.ids.index(min(ids))
        after = len(held.ids) - 1 - before
        if held.first == 1 and not after:
            yield terms.End("top", depth, pile)
        elif held.last == held.size and not before:
            yield terms.Positions(depth, terms.Measure("count", pile), False, pile)
        elif held.first > 1 and held.last < held.size and len(held.ids) <= AT_A_GLANCE:
            first = terms.Arithmetic(depth, "-", Number(before)) if before else depth
            last = terms.Arithmetic(depth, "+", Number(after)) if after else depth
            yield terms.Positions(first, last, False, pile)


def _by_looks(point: Point, held: Held) -> Iterator[Location]:
    if len(held.ids) == 1 and not _comes_round(point) and (face := _face(point, held.ids[0], held.place)):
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
