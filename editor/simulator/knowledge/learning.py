"""One step's account: what it needed that the performer lacked, and what they know after it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from editor.notation import terms
from editor.notation.walking import parts
from editor.simulator.knowledge.doubts import (
    FACE,
    Doubt,
    Knowledge,
    Need,
    Thing,
    is_theirs,
    marked_things,
)
from editor.simulator.knowledge.finding import HELD, lacking
from editor.simulator.knowledge.losing import Done, after_choices, after_joining
from editor.simulator.knowledge.needs import Needs, mentions
from editor.simulator.knowledge.quantities import gives_clue, unreckonable
from editor.simulator.knowledge.wording import no_break, why_not
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import Mat
from editor.table import Table
from editor.table.cards import BACKS
from editor.table.gaffs import mark_of
from editor.table.places import PlaceKind
from editor.table.table import BREAK

_GLIMPSED, _MARKED = "glimpsed", mark_of("marked")


def hearing(knowledge: Knowledge, needs: Needs) -> Knowledge:
    """Each answer to "Which pile is it in?" leaves fewer places where the card can be."""
    for thing, cards in needs.told:
        if doubt := knowledge.doubts.get(thing):
            among = doubt.among & cards
            knowledge = knowledge.doubting({thing: doubt._replace(among=among)})
            knowledge = knowledge.finding(thing) if len(among) == 1 else knowledge
    return knowledge


def judged(knowledge: Knowledge, needs: Iterable[Need], table: Table) -> tuple[Knowledge, str]:
    """The first lack in words. What was lacking is then granted, so that one fault is one warning."""
    warning = ""
    for need in needs:
        if things := lacking(need, knowledge, table):
            warning = warning or why_not(need, things, knowledge, table)
            faces = [Thing(FACE, thing.card) for thing in things if need.of == "name"]
            knowledge = knowledge.finding(*things, *faces)
    return knowledge, warning


def asked_of(knowledge: Knowledge, done: Done) -> tuple[Knowledge, list[Need], str]:
    """Before the step: its needs, and the warning if one is not met."""
    step, action, before = done.step, done.action, done.before
    if action.divines == "number" and (warning := unreckonable(knowledge, done)):
        return knowledge.clued(), [], warning
    names = mentions(step, action)
    if action.primitive == "unmark" or not (
        names is None
        or knowledge.dropped
        or any(name in before.marks or name in done.scope.values for name in names)
    ):
        return knowledge, [], ""
    gathered = Needs(
        Locator(Mat(before, Answers()), done.scope), knowledge, step.secretly or action.is_sleight
    )
    gathered.of_step(step, action)
    knowledge, needs = hearing(knowledge, gathered), gathered.needs
    if action.primitive == "mark":  # it only names cards, for the method's own use
        return knowledge, needs, ""
    at_hand = knowledge.forced | (knowledge.going_in if _begins_as_it_goes_in(done) else frozenset())
    unmet = [
        need for need in needs if need.of != "place" or any(card not in at_hand for _, card in need.things)
    ]
    if unmet and _runs_through(done):
        looked = seeing(knowledge, done, set())
        unmet = [need for need in unmet if lacking(need, looked, before)]
    knowledge, warning = judged(knowledge, unmet, before)
    if knowledge.dropped and not needs and _goes_by_a_break(done):
        warning = no_break(knowledge.dropped)
    return replace(knowledge, dropped=None) if warning else knowledge, needs, warning


def _begins_as_it_goes_in(done: Done) -> bool:
    """A steal needs a break, unless it is made on a card that still sticks out."""
    picks = done.action.picks if done.action.is_sleight else ()
    return bool(picks) and (picks[0] == "[outjog]" or not done.is_a("steal"))


def _runs_through(done: Done) -> bool:
    """Whether it looks for its card as it goes, like a cull or a face-up deal."""
    seen = {laid.id for laid in done.after.unpack(done.sights)}
    return (
        done.is_a("honest-deal") and not isinstance(done.step.location, terms.TheCard | terms.Described)
    ) or any(
        len(pile) > 1 and all(laid.id in seen for laid in done.before.unpack(pile))
        for pile in done.before.places.values()
    )


def _goes_by_a_break(done: Done) -> bool:
    given = dict(done.step.arguments)
    unsaid = tuple(each.defaults for each in done.action.parameters if each.name not in given)
    is_whole = done.step.location is None or isinstance(done.step.location, terms.Named)
    return is_whole and done.is_a("control", "pass") and terms.Name(BREAK) in parts(unsaid)


def learnt(knowledge: Knowledge, done: Done, needs: list[Need]) -> Knowledge:
    """After the step. To move cards by a thing is to have found it; a mark put by it is as lost as it is."""
    before, after = done.before, done.after
    used = sorted(thing for need in needs if need.of in ("place", "gaff") for thing in need.things)
    moved = before.places != after.places
    if moved:
        # Cards that were mixed among themselves, and are moved together, are still mixed.
        cards, doubts = {card for _, card in used}, knowledge.doubts
        knowledge = knowledge.finding(*(it for it in used if it in doubts and not doubts[it].among <= cards))
    if knowledge.going_in or (moved and knowledge.forced):
        knowledge = replace(knowledge, going_in=frozenset(), forced=frozenset())
    fresh = marked_things(after.marks) - marked_things(before.marks) if before.marks != after.marks else set()
    if fresh and (beside := next((knowledge.doubts[it] for it in used if it in knowledge.doubts), None)):
        held = beside._replace(cause="buried") if beside.cause == "shuffled" else beside
        knowledge = knowledge.doubting({thing: held if thing.mark in HELD else beside for thing in fresh})
    lost: set[int] = set()
    if done.choices:
        knowledge, lost = after_choices(knowledge, done)
    if (knowledge.splits or not knowledge.has_clue) and gives_clue(done):
        knowledge = knowledge.clued()
    if moved and knowledge.splits:
        knowledge = after_joining(knowledge, after)
    if before.marks != after.marks:
        knowledge = _glimpsing(unmarked(knowledge, after, done.number), fresh)
        if any(thing.mark == BREAK for thing in fresh):
            knowledge = replace(knowledge, dropped=None)
        if done.is_a("force"):
            knowledge = replace(knowledge, forced=frozenset(card for _, card in fresh))
    if BREAK in after.marks:
        knowledge = _letting_go(knowledge, done)
    return seeing(knowledge, done, lost) if knowledge.doubts else knowledge


def _letting_go(knowledge: Knowledge, done: Done) -> Knowledge:
    """No break can be held in cards that a spectator has or freely cuts, or in a ribbon on the table."""
    table = done.after
    gone = set(table.spread if done.is_a("ribbon-spread") else ())
    is_free_cut = done.is_a("cut") and bool(done.choices)
    for place, pile in table.places.items():
        if table.kind(place) is PlaceKind.SPECTATOR or (
            is_free_cut and pile != done.before.places.get(place)
        ):
            gone.update(table.ids_in(place))
    if not (breaks := table.marks[BREAK] & gone) or breaks - done.before.marks.get(BREAK, frozenset()):
        return knowledge
    doubt = Doubt(object(), "released", done.number, frozenset(range(len(table.cards))), BREAK)
    without = replace(table, marks={**table.marks, BREAK: table.marks[BREAK] - breaks})
    lost = {Thing(BREAK, card): doubt for card in breaks}
    if all(it in knowledge.doubts and knowledge.doubts[it].cause == "released" for it in lost):
        return knowledge
    return unmarked(knowledge, without, done.number).doubting(lost)


def unmarked(knowledge: Knowledge, table: Table, number: str) -> Knowledge:
    """Without the marks that are gone. What a break or a jog led to is lost with it."""
    gone = {
        thing: doubt
        for thing, doubt in knowledge.doubts.items()
        if not thing.mark.startswith("<") and thing.card not in table.marks.get(thing.mark, ())
    }
    guides = {
        doubt.group: it.mark for it, doubt in gone.items() if it.mark in HELD and doubt.cause != "shuffled"
    }
    for thing, doubt in knowledge.doubts.items():
        if thing.mark in HELD and thing not in gone:
            guides.pop(doubt.group, None)  # as when a jog gives way to a break

    def now(doubt: Doubt) -> Doubt:
        guide = guides.get(doubt.group)
        return doubt._replace(cause="released", step=number, guide=guide) if guide else doubt

    return replace(
        knowledge, doubts={it: now(doubt) for it, doubt in knowledge.doubts.items() if it not in gone}
    )


def _glimpsing(knowledge: Knowledge, fresh: Iterable[Thing]) -> Knowledge:
    for thing in fresh:
        if thing.mark == _GLIMPSED:
            face, doubt = Thing(FACE, thing.card), knowledge.doubts.get(thing)
            knowledge = knowledge.doubting({face: doubt}) if doubt else knowledge.finding(face)
    return knowledge


def seeing(knowledge: Knowledge, done: Done, lost: set[int]) -> Knowledge:
    """Faces that went by, and those that lie in view. A chosen card is shown to the audience alone."""
    table = done.after
    marked = table.marks.get(_MARKED, frozenset())
    seen = {laid.id for laid in table.unpack(done.sights) if laid.upper not in BACKS} - lost
    chosen = {card for mark, cards in table.marks.items() if is_theirs(mark) for card in cards & seen}
    if chosen:
        now = table.positions()
        seen -= {card for card in chosen if card not in now or not now[card].up}
    for place, pile in table.places.items():
        if pile and table.is_in_view(place):
            for depth, laid in enumerate(table.unpack(pile if table.spread else pile[:1])):
                if (not depth or laid.id in table.spread) and (laid.upper not in BACKS or laid.id in marked):
                    seen.add(laid.id)
    return knowledge.finding(*(Thing(FACE, card) for card in seen))
