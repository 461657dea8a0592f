"""A scene is one table as the page draws it. Each number in its piles is a key to a `Look`.

A *telling* is `{cards, frames}`: the looks by their keys, and a scene for each step with its caption. The
performer's and the audience's have this one shape, and the page draws whichever it is given.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, NotRequired, TypedDict

from editor.notation.layout import Spot, spots_of
from editor.presenting.mat import MatPlan, occupied, plan
from editor.simulator.machine.performance import Performance, Performed
from editor.table import Card, Table
from editor.table.cards import BACK, BACKS, INDIFFERENT, side_name
from editor.table.gaffs import OFFCUT, is_gaff, label_of, word_of
from editor.table.places import PlaceKind
from editor.table.stacks import PACKS
from editor.table.table import Laid, pile_of

Scene = dict[str, Any]


class Look(TypedDict):
    """How a card is drawn. Two looks with one `id` are one card, which glides from the one to the other."""

    id: int
    side: str
    up: bool
    words: str
    under: NotRequired[str]
    written: NotRequired[str]
    covered: NotRequired[bool]
    gaffs: NotRequired[tuple[str, ...]]


class Moment(NamedTuple):
    """The table after a step, or else at a beginning, which has a `title` and the method's `spots`."""

    table: Table
    step: Performed | None = None
    title: str = ""
    spots: Mapping[str, Spot] = {}


def moments_of(performance: Performance, title: str = "Start") -> list[Moment]:
    """A hidden pocket is known of from the first step that uses it openly."""
    moments = [Moment(performance.start, title=title, spots=spots_of(performance.method))]
    known: dict[str, PlaceKind] = {}
    for step in performance.steps:
        table, before = step.table, moments[-1].table
        for place, pile in () if step.secret else table.places.items():
            is_used = pile != before.places.get(place, ()) or str(step.step.location) == place
            if place.rpartition(" ")[2] == "pocket" and is_used and table.is_hidden(place):
                known[place] = PlaceKind.POCKET
        moments.append(Moment(replace(table, kinds={**table.kinds, **known}) if known else table, step))
    return moments


def spots_in(moments: Sequence[Moment]) -> dict[str, Spot]:
    return {name: spot for moment in moments for name, spot in moment.spots.items()}


def mat_for(moments: Sequence[Moment]) -> MatPlan:
    return plan((occupied(moment.table) for moment in moments), spots_in(moments))


def kind_json(table: Table, place: str) -> dict[str, Any]:
    """Nothing for a place on the table, which most are, or for a hidden one."""
    kind = table.kind(place)
    if kind in (PlaceKind.TABLE, PlaceKind.HIDDEN):
        return {}
    return {"kind": kind.name.lower(), "closed": kind.is_closed}


def gaffed_cards(table: Table) -> dict[str, frozenset[int]]:
    """By each gaff's word. That a piece is torn goes without saying."""
    cards: dict[str, frozenset[int]] = {}
    for mark in filter(is_gaff, table.marks):
        cards[word_of(mark)] = table.marks[mark].union(cards.get(word_of(mark), ()))
    if "torn" in cards:
        cards["torn"] -= cards["piece"]
    return cards


def lying_words(laid: Laid) -> str:
    """All that there is to say of a card as it lies."""
    upper, under = laid.upper, laid.under
    if (upper in BACKS) == (under in BACKS):
        return f"{side_name(upper)}, with {side_name(under)} on its other side"
    face, back = (under, upper) if upper in BACKS else (upper, under)
    odd = f", {side_name(back)}" * (back != BACK)
    return f"{side_name(face)}{odd}, face {'down' if upper in BACKS else 'up'}"


@lru_cache(maxsize=8)
def true_looks(cards: tuple[Card, ...]) -> dict[int, Look]:
    """Each card either way up, keyed so that a table's piles need no translating."""
    keys = pile_of((card, up) for card in range(len(cards)) for up in (False, True))
    # The back of a whole pack is no news under a face-up card, whatever its colour.
    backs = Counter(card.back for card in cards if card.back in BACKS)
    usual = {BACK} | {back for back, times in backs.items() if times >= min(map(len, PACKS.values()))}
    return {
        key: _true_look(laid, usual) for key, laid in zip(keys, Table(cards, {}).unpack(keys), strict=True)
    }


def _true_look(laid: Laid, usual_backs: set[str]) -> Look:
    look = Look(id=laid.id, side=laid.upper, up=laid.up, words=lying_words(laid), written=str(laid))
    if laid.under not in usual_backs or laid.upper in BACKS:
        look["under"] = laid.under
    return look


def true_scene(table: Table) -> Scene:
    return {
        "places": [
            {"name": name, "hidden": table.is_hidden(name), "counted": True, "pile": table.places[name]}
            | kind_json(table, name)
            for name in sorted(table.places, key=table.is_hidden)
        ],
        "marks": {name: sorted(ids) for name, ids in table.roles.items()},
        "spread": [name for name in table.places if table.spread and _is_spread(table, name)],
    } | (_gaffs_json(table) if table.is_gaffed else {})


def _is_spread(table: Table, place: str) -> bool:
    return any(laid.id in table.spread for laid in table.held_in(place)[1:])


def _order_matters(table: Table) -> bool:
    """Whether the method says which card is which, for most of them."""
    return 2 * sum(card.unspecified or card.front == INDIFFERENT for card in table.cards) < len(table.cards)


def _gaffs_json(table: Table) -> Scene:
    gaffs = gaffed_cards(table).items()
    return {"gaffs": [{"word": word, "label": label_of(word), "ids": sorted(ids)} for word, ids in gaffs]}


def _every_card(moments: Sequence[Moment]) -> tuple[Card, ...]:
    """With each piece as it is once it has been torn off."""
    cards = [*max((moment.table for moment in moments), key=lambda table: len(table.cards)).cards]
    for table, *_ in moments:
        if pieces := table.marks.get(OFFCUT):
            printed = table.printed()
            for piece in pieces:
                cards[piece] = printed[piece]
    return tuple(cards)


def _sights(step: Performed, looks: dict[int, Look]) -> Sequence[int]:
    """A card that passed for another has a look of its own, under a key below zero."""
    if not step.table.is_gaffed:
        return step.sights
    keys = []
    for sight in step.sights:
        key, disguise = step.table.showing(sight)
        if disguise:
            looks[-1 - key] = looks[key] | {"side": disguise}
        keys.append(-1 - key if disguise else key)
    return keys


def for_performer(moments: Sequence[Moment], only: int | None = None) -> dict[str, Any]:
    """With `only`, that is its one frame."""
    looks = dict(true_looks(_every_card(moments)))
    frames, before = [], moments[0].table
    # Each trick of a routine lays the mat out afresh.
    firsts = [at for at, moment in enumerate(moments) if not (at and moment.step)]
    tricks = {first: moments[first:end] for first, end in pairwise([*firsts, len(moments)])}
    for at, (table, step, title, _) in enumerate(moments):
        if at in tricks:
            lying = {"mat": mat_for(tricks[at]), "ordered": _order_matters(table)}
        if only in (None, at):
            done = _done(step, before, looks) if step else {"label": title}
            frames.append(true_scene(table) | lying | done)
        before = table
    return {"cards": looks, "frames": frames}


def _done(step: Performed, before: Table, looks: dict[int, Look]) -> dict[str, Any]:
    cards = step.table.printed()
    # To light up every card of a pile would say nothing.
    sizes = (len(cards), *map(len, before.places.values()), *map(len, step.table.places.values()))
    whole = len(step.focus) > 1 and len(step.focus) in sizes
    return {
        "label": step.action.name,
        "secret": step.secret,
        "unverified": not step.verified,
        "focus": [] if whole else [looks[key]["id"] for key in step.focus],
        "seen": _sights(step, looks),
        "unseen": [cards[card].front for card in step.unseen],
    }
