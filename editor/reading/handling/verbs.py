"""Doing one clause once, by its verb, and seeing that none of it goes unused."""

from collections.abc import Callable

from editor.errors import Unreadable, quoted
from editor.reading.handling import (
    controlling,
    counting,
    cutting,
    dealing,
    moving,
    passing,
    showing,
    shuffling,
    sleights,
    spelling,
    taking,
    turning,
    undoing,
)
from editor.reading.handling.checks import accept_what_is_so, check, check_how, is_so_many, subject_of
from editor.reading.handling.nicknames import name_the_pile
from editor.reading.handling.outcomes import check_the_outcome
from editor.reading.handling.pronouns import card_named, check_the_next, settle_the_pronoun
from editor.reading.handling.scene import NotUnderstood, Scene
from editor.reading.language.clauses import IDLE, Clause

_VERBS: dict[str, Callable[[Scene, Clause], None]] = {
    "move": moving.move,
    "return": moving.move,
    "take": taking.take,
    "find": taking.find,
    "how": check_how,
    "pick": taking.pick_up,
    "turn": turning.turn,
    "reverse": turning.reverse,
    "swap": turning.swap,
    "hold": showing.hold,
    "show": showing.show,
    "spread": showing.spread,
    "square": showing.square,
    "deal": dealing.deal,
    "count": counting.count,
    "run": counting.run,
    "spell": spelling.spell,
    "cut": cutting.cut,
    "undercut": cutting.cut,
    "split": cutting.cut,
    "complete": cutting.complete,
    "weave": shuffling.weave,
    "shuffle": shuffling.shuffle,
    "sleight": sleights.sleight,
    "pass": passing.pass_,
    "palm": controlling.palm,
    "break": controlling.hold_a_break,
    "choose": controlling.choose,
    "control": controlling.control,
    "force": controlling.force,
    "claim": showing.mention,
    "divine": showing.divine,
    "undo": undoing.undo,
    "name": lambda scene, clause: None,
}
_FALSE = {"shuffle": "False Riffle Shuffle", "cut": "Full-Deck False Cut"}


def do_once(scene: Scene, clause: Clause, said: Clause) -> Scene:
    """`clause` is what is left to do of `said`. Gives the scene as it was just before."""
    size = clause.number("size")
    _finish_the_lift(scene, clause)
    settle_the_pronoun(scene, clause)
    check_the_next(scene, clause)
    pending, before = scene.pending, scene.copy()
    subjects = [
        subject_of(scene, claim) if claim.before and clause.verb != "claim" else None
        for claim in clause.claims
    ]
    named = card_named(scene, clause)
    if clause.take("false"):
        family = clause.action.family.id if clause.action else clause.verb
        name = next((name for word, name in _FALSE.items() if word in family), None)
        if not name:
            raise Unreadable(f"Say by which sleight {quoted(clause.raw)} is done.")
        clause.verb, clause.action = "sleight", scene.catalogue.find(name)
    scene.secretly = clause.take("secretly") and clause.verb != "sleight"
    if clause.verb == "move" and (
        "line" in clause.features or any(each.kind == "row" for each in clause.places)
    ):
        clause.verb = "deal"
    is_only_a_facing = clause.verb == "move" and not clause.said and not clause.places
    _VERBS["turn" if is_only_a_facing else clause.verb](scene, clause)
    scene.secretly = False
    scene.verb = scene.verb if clause.verb in IDLE else clause.verb
    if named and scene.it and scene.is_whole(scene.it) and scene.it.place == named.place:
        scene.it = scene.find(named.ids)
    if before.it and not (scene.it and set(scene.it.ids) & set(before.it.ids)):
        scene.former = before.it
    if clause.verb not in IDLE:
        scene.agents |= {clause.agent}
        is_dealt_off = scene.verb in ("deal", "count") and scene.held == before.held
        scene.gone = before.size(before.held) - scene.size(scene.held) if is_dealt_off else 0
    if clause.verb != "undo":
        name_the_pile(scene, clause)
    if size and not is_so_many(scene, before, size):
        raise Unreadable(f"It is not clear what there are {size} of.")
    scene.mentioned = scene.mentioned if clause.verb == "claim" else None
    clause.take(
        "again", "same way", "in place", *(("line",) if clause.action or clause.verb == "weave" else ())
    )
    if scene.table.places == before.table.places:
        clause.take("optional")
    accept_what_is_so(scene, before, clause)
    check_the_outcome(scene, before, said, clause)
    if clause.verb not in IDLE:
        is_several = said.thing and said.thing.noun in ("cards", "") and (said.thing.number or 1) > 1
        is_here = clause.verb == "move" and scene.it and scene.it.place == scene.held == before.held
        scene.is_plural = bool(is_several and is_here and "block" not in said.features)
    if clause.features or clause.places:
        raise NotUnderstood(clause)
    if (
        scene.pending == pending
        and clause.verb not in IDLE
        and not (
            pending == "lift"
            and clause.verb == "sleight"
            and scene.state != before.state
            and scene.double
            and "Lift" in scene.last + "Lift" * ("Turnover" in scene.last)
        )
    ):
        scene.pending = ""
    if scene.is_free and not before.is_free and any(claim.place for claim in clause.claims):
        raise Unreadable(f"Say exactly how {quoted(clause.raw)} is done.")
    for claim, subject in zip(clause.claims, subjects, strict=False):
        check(scene, claim, subject)
    return before


def _finish_the_lift(scene: Scene, clause: Clause) -> None:
    if scene.pending == "lift" and scene.lifted and clause.verb not in (*IDLE, "turn", "return", "reverse"):
        is_about_it = clause.verb == "move" and (
            not clause.said
            or (clause.thing and (clause.thing.is_pronoun or clause.thing.noun in ("double", "triple")))
        )
        if (
            not is_about_it
            and scene.turned
            and scene.either("Was the double turned face down again?", True, False)
        ):
            scene.do(scene.step("Turn over", scene.find(scene.turned.ids)))
