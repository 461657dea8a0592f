"""Watching one step: each action is taken for what it seems to be, down to the primitives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from editor import limits
from editor.catalogue import Action, Catalogue
from editor.errors import OverLimit, SleightlineError, Unperformable
from editor.notation import terms, tree
from editor.simulator.belief.counting import is_concealed, recount
from editor.simulator.belief.following import Manner, follow_deed, is_secret
from editor.simulator.belief.foretelling import divine
from editor.simulator.belief.mind import BelievedSpot, Mind, Sight
from editor.simulator.belief.picture import Known, Sure
from editor.simulator.belief.pretending import pretend
from editor.simulator.machine.answers import Answers
from editor.simulator.machine.arguments import bind
from editor.simulator.machine.deeds import Deed, displaced, done, rehearsal, transfers
from editor.simulator.machine.execute import TOO_LONG, Rounds, do_step, execute, run_effect
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import PRIVATE, Mat, Opening, Spot, Window
from editor.simulator.machine.primitives import Arguments
from editor.simulator.machine.program import Program, lay_out
from editor.simulator.machine.scope import Places

_FORCE, _DEAL = "think-of-a-card", "deal"
_IT = terms.Named("it")


class Literal:
    """Takes all that is done for just what it is, and keeps the deeds. `secretly` only hides their beats."""

    def __init__(self) -> None:
        self.deeds: list[Deed] = []

    def step(self, step: tree.Step, caller: Locator) -> Action:
        first = len(self.deeds)
        action = do_step(step, caller, witnessed=True)
        if step.secretly:
            self.deeds[first:] = [deed._replace(beats=[]) for deed in self.deeds[first:]]
        return action

    def effect(self, action: Action, locator: Locator) -> None:
        run_effect(action, locator)

    def primitive(self, name: str, mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
        self.deeds.append(done(mat, name, spots, arguments))

    def pretend(self, line: tree.Pretend, locator: Locator) -> None:
        pass


class Witness:
    """`secret` is whether anything was other than it seemed. `altered` are the cards that it left elsewhere
    than they think or passed off as others, and `miscounted` is whether it gave them a wrong number."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.secret = self.miscounted = False
        self.altered: set[int] = set()
        self.seemings: list[Mat] = []  # the cards as each deception seemed to leave them
        self._handled: set[str] = set()

    def step(self, step: tree.Step, caller: Locator) -> Action:
        if not (step.secretly or step.seems):
            return do_step(step, caller, witnessed=True)
        mat = caller.mat
        seeming, shown = rehearsal(mat), len(mat.seen)
        action = do_step(step, _watched_by(None, caller))
        deeds = self._as_stated(step.seems, Locator(seeming, caller.scope)) if step.seems else []
        counts = bool(step.seems and caller.scope.catalogue.find(step.seems.action).counts)
        self._deceive(
            deeds, mat, seeming, shown, Manner(false_count=counts or (action.counts and bool(deeds)))
        )
        return action

    def effect(self, action: Action, locator: Locator) -> None:
        mat, shown = locator.mat, len(locator.mat.seen)
        manner = Manner(action.counts and action.is_sleight, action.passes_for == _FORCE)
        if action.divines:
            divine(
                self.mind, action, [laid.id for laid in mat.table.unpack(mat.cards_at(locator.spots(_IT)))]
            )
        if action.seeming is None and action.defined:
            run_effect(action, locator)
        elif action.seeming is None:
            literal = Literal()
            run_effect(action, _watched_by(literal, locator))
            self._work(action.is_sleight)
            self.altered.update(card for deed in literal.deeds if action.is_sleight for card in deed.cards)
            self._follow(literal.deeds, mat, shown, manner)
        else:
            before, scope = rehearsal(mat), replace(locator.scope, values=dict(locator.scope.values))
            real = Literal()
            run_effect(action, _watched_by(real if manner.choosing else None, locator))
            for deed in real.deeds:  # the card that is forced is the one that they take to be chosen
                if deed.primitive == "mark":
                    follow_deed(self.mind, deed, (), manner)
            seeming, deeds = _as_entered(action, Locator(before, scope), mat)
            if action.is_sleight or action.defined:
                self._deceive(deeds, mat, seeming, shown, manner)
            else:
                self._follow(deeds, mat, shown, manner)
        if action.is_sleight and not action.defined:
            self._clear_away()

    def primitive(self, name: str, mat: Mat, spots: Sequence[Spot], arguments: Arguments) -> None:
        shown = len(mat.seen)
        self._follow([done(mat, name, spots, arguments)], mat, shown, Manner(own=True))

    def pretend(self, line: tree.Pretend, locator: Locator) -> None:
        pretend(self.mind, line, locator)

    def glance(self, mat: Mat) -> None:
        """They learn a face that handling has left on top of a pile, but read nothing else into it."""
        mind = self.mind
        for place in () if self.secret else self._handled:
            if not (mat.places.get(place) and mind.piles.get(place) and mind.table.is_in_view(place)):
                continue
            if (top := mind[BelievedSpot(place, 0)]).up and not top.known:
                (sight,) = mind.sights(mat.places[place][:1], mat)
                is_new = sight.key not in mind.lost and sight.key not in mind.followed()
                if sight.is_face and is_new and mind.is_telling(sight):
                    mind[BelievedSpot(place, 0)] = top._replace(known=Known(*sight.key), maybe=frozenset())

    def _work(self, secret: bool = True) -> None:
        self.secret |= secret
        self.mind.worked |= secret

    def _as_stated(self, seems: tree.Step, real: Locator) -> list[Deed]:
        """It is tried on the cards as they have them where it cannot be done with the real ones."""
        theirs = self.mind.settled().as_table()
        # Inside a definition, names stand for real cards.
        for mat in (real.mat,) if real.scope.depth else (real.mat, Mat(theirs, Answers())):
            literal, tried = Literal(), rehearsal(mat)
            try:
                do_step(seems, _watched_by(literal, Locator(tried, real.scope)))
            except Unperformable as error:
                problem = error.message
            else:
                real.mat.places = tried.places if mat is real.mat else {}
                return literal.deeds
        raise Unperformable(f"What it seems to be cannot be done. {problem}")

    def _deceive(self, deeds: Sequence[Deed], mat: Mat, seeming: Mat, shown: int, manner: Manner) -> None:
        self._work()
        self.seemings.append(seeming)
        self.altered |= displaced(mat, seeming)
        self.altered.update(
            card for deed in deeds if deed.beats or len(deed.cards) > 1 for card in deed.cards
        )
        self.altered.update(sight.card for sight in self.mind.sights(mat.seen[shown:], mat) if sight.is_face)
        self.miscounted |= any(
            len(mat.places.get(place, ())) != len(seeming.places.get(place, ()))
            for place in {*mat.places, *seeming.places}
        ) or (manner.false_count and len(mat.seen) - shown != sum(len(deed.beats) for deed in deeds))
        self._follow(deeds, mat, shown, manner)

    def _follow(self, deeds: Sequence[Deed], mat: Mat, shown: int, manner: Manner) -> None:
        """The last sight goes with the last beat, and so on back. A false count may show any number."""
        beats = sum(len(deed.beats) for deed in deeds)
        sights: list[Sight | None] = [*self.mind.sights(mat.seen[shown:] if beats else (), mat)]
        is_one_count = manner.false_count and sum(bool(deed.beats) for deed in deeds) == 1 and bool(sights)
        if not is_one_count:
            sights, manner = ([None] * beats + sights)[-beats:], manner._replace(false_count=False)
        for deed in deeds:
            if is_secret(self.mind, deed):
                self._work()
                self.altered.update(deed.cards)
                self.miscounted = True
            else:
                own = sights if is_one_count and deed.beats else sights[: len(deed.beats)]
                follow_deed(self.mind, deed, own, manner)
                self._handled.update(deed.after)
            sights = sights if is_one_count else sights[len(deed.beats) :]

    def _clear_away(self) -> None:
        """Cards that seem to go to a place of the action's own are seen not to be there."""
        mind = self.mind
        for place in [place for place in mind.piles if mind.piles[place]]:
            if place.startswith(PRIVATE):
                mind.piles[place] = [notion._replace(sure=Sure.NOTICED) for notion in mind.piles[place]]
                recount(mind, place, 0, (), "", Sure.NOTICED)
            elif is_concealed(mind, place):
                recount(mind, place, 0, (), "", None)


def _watched_by(witness: Literal | None, locator: Locator) -> Locator:
    return Locator(locator.mat, replace(locator.scope, witness=witness))


@lru_cache(maxsize=1024)
def _program(lines: tree.Block, catalogue: Catalogue) -> Program:
    return lay_out(lines, catalogue, "times")


def _as_entered(action: Action, before: Locator, after: Mat) -> tuple[Mat, list[Deed]]:
    """What its entry says that it seems to do, tried on the cards as they lay."""
    mat, literal = rehearsal(before.mat), Literal()
    if not action.seeming:
        return mat, []
    locator = _watched_by(literal, Locator(mat, before.scope))
    family = action.parent if action.defined and not action.defined.header("seems") else None
    try:
        if family:
            locator = Locator(
                mat, replace(locator.scope, catalogue=locator.scope.catalogue.public, private=True)
            )
            _bind_like(family, locator)
        _run(_program(action.seeming, locator.scope.catalogue), locator)
    except SleightlineError as error:
        if action.defined and not family:
            raise Unperformable(f"What {action.name} seems to be cannot be done. {error.message}") from None
        return _off_the_top(rehearsal(before.mat), after)
    if family and _sizes(mat) != _sizes(after) and (action.counts or family.passes_for == _DEAL):
        return _off_the_top(rehearsal(before.mat), after)
    return mat, literal.deeds


def _sizes(mat: Mat) -> dict[str, int]:
    return {place: len(pile) for place, pile in mat.places.items() if pile and not mat.table.is_hidden(place)}


def _bind_like(family: Action, locator: Locator) -> None:
    """Give a move the parameters of its parent that it lacks."""
    scope = locator.scope
    lacking = tuple(each for each in family.parameters if each.name not in scope.values)
    stand_in = Action(family.id, family.name, defined=tree.Define(family.name, parameters=lacking))
    bind(stand_in, tree.Step(family.name), locator, scope, locator.spots(None))


def _run(program: Program, locator: Locator) -> None:
    at = 0
    rounds: Rounds = ()
    for _ in range(limits.LINES_EXECUTED):
        if at >= len(program.instructions):
            return
        at, rounds = execute(program, at, rounds, locator)
    raise OverLimit(TOO_LONG)


def _off_the_top(mat: Mat, after: Mat) -> tuple[Mat, list[Deed]]:
    """Where nothing better is known: whatever passed between places in view was dealt from the top."""
    deeds = []
    for (source, place, turned), count in transfers(mat, after).items():
        if not (mat.table.is_hidden(source) or mat.table.is_hidden(place)):
            arguments: Arguments = {
                "to": Places((Opening(Window(place)),)),
                "count": count,
                "turn": "yes" if turned else "no",
            }
            deeds.append(done(mat, "deal", [mat.whole(source)], arguments))
    return mat, deeds
