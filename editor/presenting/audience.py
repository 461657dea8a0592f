"""What an audience may see. Nothing else decides it, and what is made here can be handed to anyone.

They see the top card of each pile in view, the cards of a spread, roughly how thick a pile is, and the sides
that are shown to them. No card keeps its true id: the ids that make cards glide are worked out from what
was seen, so two performances that look alike are told alike.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from editor.catalogue import load_catalogue
from editor.notation.layout import Spot
from editor.presenting.mat import MatPlan, plan, renamed
from editor.presenting.scenes import Look, Moment, Scene, kind_json, spots_in
from editor.simulator.machine.performance import Performed
from editor.table import Table
from editor.table.cards import BACK, BACKS, BLANK, side_name
from editor.table.gaffs import label_of, plain_to_see
from editor.table.places import PlaceKind
from editor.turns import give_way

CUT, SHUFFLED, DEALT, COUNTED = "A cut", "A shuffle", "A deal", "A count"
# A place's name can be a secret, such as "force cards". Any name but these becomes "pile 1", "pile 2"…
_PLAIN_NAME = re.compile(
    r"(?:(?:my|your|left|right|middle|centre|center|first|second|third|fourth|fifth|[0-9]+|deck|pack|packet"
    r"|pile|heap|row|table|hand|spectator|dealer|mine|yours)(?: |$))+"
)
# A squared pile shows two edges for each of these sizes that it is above. A double passes for one card.
_THICKNESSES = (2, 8, 20, 38)


class InView(NamedTuple):
    """One card of a pile in view. A covered one is taken to lie like the one that covers it."""

    side: str
    covered: bool = False
    gaffs: tuple[str, ...] = ()


View = dict[str, list[InView]]


def _glance(table: Table, sight: int) -> InView:
    """Of a card's gaffs they see only ink, a fold or a tear."""
    if not table.is_gaffed:
        return InView(table.upper_side(sight))
    (laid,) = table.unpack(table.showing(sight)[:1])
    side, gaffs = table.side_seen(sight), plain_to_see(table.gaffs_on(laid.id), laid.up)
    # Which side of a double-facer is its "back", or whether a piece is the largest, is no part of the sight.
    kinds = dict.fromkeys(word.split()[0] for word in gaffs if word != "torn" or "piece" not in gaffs)
    inks = {"signed": "signed back", "written": "written back"} if side in BACKS else {}
    return InView(side, gaffs=tuple(inks.get(kind, kind) for kind in kinds))


def _view_of(table: Table) -> View:
    view: View = {}
    for place, pile in table.places.items():
        if table.kind(place).is_closed:
            view[place] = []
        if not (pile and table.is_in_view(place)):
            continue
        glances, covered = [_glance(table, pile[0])], 0
        for sight, laid in zip(pile[1:], table.unpack(pile[1:]), strict=True) if table.spread else ():
            if laid.id in table.spread:
                glances += [*_edges(glances[-1], covered + 1), _glance(table, sight)]
            covered = 0 if laid.id in table.spread else covered + 1
        view[place] = glances + _edges(glances[-1], covered + 1 if table.spread else len(pile))
    return view


def _edges(top: InView, size: int) -> list[InView]:
    return [InView(top.side if top.side in BACKS else BLANK, True)] * (2 * bisect_left(_THICKNESSES, size))


def _in_sight(view: View) -> dict[str, list[InView]]:
    return {place: [glance for glance in pile if not glance.covered] for place, pile in view.items()}


def caption_of(step: Performed) -> str:
    """A sleight, or a step that seems another, has the caption of what it passes for."""
    catalogue, stated = load_catalogue(), step.step.seems
    action = catalogue.knows(stated.action) if stated else step.action
    seems = catalogue.get(action.passes_for) if action and action.is_sleight else action
    return seems.caption if seems else ""


class Audience:
    """Watches a performance. It makes a frame only where there is something to notice, so that neither the
    number of frames nor an idle one tells of a secret move."""

    def __init__(self) -> None:
        self._keys: dict[tuple[int, InView], int] = {}
        self._view: View = {}
        self._ids: dict[str, list[int]] = {}
        self._names: dict[str, str] = {}
        self._table: Table | None = None
        self._watched: list[dict[str, PlaceKind]] = []
        self._called: dict[str, str] = {}

    def watch(self, moment: Moment) -> Scene | None:
        table, step, *_ = moment
        before, self._table = self._table, table
        if step and step.step.secretly:
            return None
        view = _view_of(table)
        if before and step is None and _in_sight(view) == _in_sight(self._view):
            return None
        if before and step and not self._is_noticed(step, view):
            return None
        caption = caption_of(step) if step else "" if before else "Start"
        grown, shrunk = _changes(before, table) if before and step else ((), ())
        if step and caption in (CUT, SHUFFLED) and not grown:
            self._stir(step)
        seen = self.beats(step) if step else []
        return self._table_scene(table, view, grown, shrunk) | {"label": caption, "seen": seen}

    def mat(self, spots: Mapping[str, Spot]) -> MatPlan:
        """Planned from what they saw, so that no room is kept for a pile that they never did."""
        return renamed(plan(self._watched, spots), self._called.__getitem__)

    def beats(self, step: Performed) -> list[int]:
        return [self._key(-1, _glance(step.table, sight)) for sight in step.sights] if _shown(step) else []

    def show(self, rows: Mapping[str, Sequence[str]]) -> Scene:
        """These sides, laid out for all to see under these names."""
        view = {name: list(map(InView, sides)) for name, sides in rows.items()}
        return self._scene(view, str) | {"rows": True}

    def glance_at(self, table: Table) -> Scene:
        return self._table_scene(table, _view_of(table))

    def _table_scene(
        self, table: Table, view: View, grown: Sequence[str] = (), shrunk: Sequence[str] = ()
    ) -> Scene:
        """Something closed goes by what it is, since its own name could say what is in it."""

        def name(place: str) -> str:
            if not (kind := table.kind(place)).is_closed:
                return self.name_of(place)
            alike = [each for each in view if table.kind(each) is kind]
            noun = "container" if kind is PlaceKind.CLOSED else kind.value
            return f"{noun} {alike.index(place) + 1}" if alike[1:] else noun

        places = self._scene(view, name, grown, shrunk)["places"]
        self._watched.append({place: table.kind(place) for place in view})
        self._called |= {place: one["name"] for place, one in zip(view, places, strict=True)}
        return {"places": [one | kind_json(table, place) for one, place in zip(places, view, strict=True)]}

    def looks(self, scenes: Iterable[Scene]) -> dict[int, Look]:
        """Only those that these scenes use."""
        used: set[int] = set()
        for scene in scenes:
            used.update(scene.get("seen", ()), *(place["pile"] for place in scene["places"]))
        return {key: _look(*card) for card, key in self._keys.items() if key in used}

    def _is_noticed(self, step: Performed, view: View) -> bool:
        if caption_of(step) or (now := _in_sight(view)) != _in_sight(self._view):
            return True
        if step.action.is_sleight and not step.action.passes_for:
            return not {*step.seen} <= {*BACKS, *(glance.side for pile in now.values() for glance in pile)}
        return bool(_shown(step))

    def _stir(self, step: Performed) -> None:
        """True or false, a cut or a shuffle moves the cards in the same way."""
        for place, ids in self._ids.items():
            if step.focus and step.focus[0] in step.table.places.get(place, ()):
                self._ids[place] = ids[len(ids) // 2 :] + ids[: len(ids) // 2]

    def _scene(
        self, view: View, name: Callable[[str], str], grown: Sequence[str] = (), shrunk: Sequence[str] = ()
    ) -> Scene:
        self._ids, self._view = self._followed(view, grown, shrunk), view
        return {
            "places": [
                {"name": name(place), "pile": list(map(self._key, self._ids[place], pile))}
                for place, pile in view.items()
            ]
        }

    def _followed(self, view: View, grown: Sequence[str], shrunk: Sequence[str]) -> dict[str, list[int]]:
        """An id for each card. A face keeps its own, a pile that grows takes its top card from one that
        shrinks, and the other cards seem to stay where they were."""
        faces = {
            side: card
            for place, pile in self._view.items()
            for card, (side, covered, _) in zip(self._ids[place], pile, strict=True)
            if not covered and side not in BACKS
        }
        kept = {
            place: [None if covered else faces.pop(side, None) for side, covered, _ in pile]
            for place, pile in view.items()
        }
        taken = {card for cards in kept.values() for card in cards}
        left = {place: [card for card in ids if card not in taken] for place, ids in self._ids.items()}
        loose = [card for place in left if place not in view for card in left[place]]
        for place in grown:
            giver = loose or next((left[each] for each in shrunk if left.get(each)), [])
            if giver and kept.get(place) and kept[place][0] is None:
                kept[place][0] = giver.pop(0)
        used = {card for ids in self._ids.values() for card in ids}
        fresh = (card for card in count() if card not in used)

        def spare(place: str) -> int:
            cards = left.get(place) or loose
            return cards.pop(0) if cards else next(fresh)

        return {place: [spare(place) if card is None else card for card in kept[place]] for place in view}

    def _key(self, card: int, glance: InView) -> int:
        return self._keys.setdefault((card, glance), len(self._keys))

    def name_of(self, place: str) -> str:
        if place not in self._names:
            taken = set(self._names.values())
            numbered = (name for number in count(1) if (name := f"pile {number}") not in taken)
            plain = _PLAIN_NAME.fullmatch(place) and place not in taken
            self._names[place] = place if plain else next(numbered)
        return self._names[place]


def _shown(step: Performed) -> list[str]:
    """Plain backs matter only where they are counted. Elsewhere they would betray a false cut."""
    seen = step.seen
    return seen if caption_of(step) in (COUNTED, DEALT) or set(seen) != {BACK} else []


def _changes(before: Table, after: Table) -> tuple[list[str], list[str]]:
    """The places in view that grew, and those that shrank."""
    gains = {
        place: len(pile) - len(before.places.get(place, ()))
        for place, pile in after.places.items()
        if after.is_in_view(place)
    }
    return [place for place in gains if gains[place] > 0], [place for place in gains if gains[place] < 0]


def _look(card: int, glance: InView) -> Look:
    side, covered, gaffs = glance
    words = "face down" + f", {side_name(side)}" * (side != BACK) if side in BACKS else side_name(side)
    words = "" if covered else ", ".join((words, *map(label_of, gaffs)))
    look = Look(id=card, side=side, up=side not in BACKS, words=words, covered=covered)
    return look | {"gaffs": gaffs} if gaffs else look


def for_audience(moments: Sequence[Moment]) -> tuple[dict[str, Any], list[int]]:
    """Their telling, and for each moment the frame of it that they are then looking at."""
    audience, frames, showing = Audience(), list[Scene](), []
    # What a secret last step leaves in sight is seen, though nothing follows it.
    for moment in (*moments, Moment(moments[-1].table)):
        give_way()
        frames += filter(None, [audience.watch(moment)])
        showing.append(len(frames) - 1)
    mat = audience.mat(spots_in(moments))
    frames = [frame | {"mat": mat} for frame in frames]
    if any(moment.step and not moment.step.verified for moment in moments):
        # From the start, or the warning would point at the move.
        frames = [frame | {"unverified": True} for frame in frames]
    return {"cards": audience.looks(frames), "frames": frames}, [*showing[:-2], showing[-1]]
