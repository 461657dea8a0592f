"""Doing a sentence's clauses in turn, and seeing that no word goes unused."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from editor.errors import SleightlineError, Unreadable, quoted
from editor.notation import terms, tree
from editor.reading.handling.checks import check, follow_the_tense, subject_of
from editor.reading.handling.doubts import (
    check_the_chance,
    check_the_ellipsis,
    check_the_moment,
    check_the_shift,
    check_the_times,
    check_what_follows_a_choice,
    is_shared_out,
    only_describes,
    only_names_what_follows,
    settle_the_places,
    settle_the_source,
)
from editor.reading.handling.joining import join
from editor.reading.handling.ordinals import count_on
from editor.reading.handling.piles import called
from editor.reading.handling.repeats import Said, how_often, scope_of, varied
from editor.reading.handling.rows import piles_in_turn, piles_meant
from editor.reading.handling.scene import Scene, piles_of
from editor.reading.handling.seats import cards_of, others, owned_by
from editor.reading.handling.sequence import in_order
from editor.reading.handling.tallies import check_the_tally
from editor.reading.handling.verbs import do_once
from editor.reading.language.clauses import IDLE, Assertion, Clause
from editor.reading.language.neighbours import EXPLAINS
from editor.reading.language.people import EACH, ME
from editor.reading.language.things import Where, is_picked_out
from editor.simulator.machine.machine import State

_MOST_ROUNDS = 200


def follow(scene: Scene, clauses: Sequence[Clause], earlier: Sequence[Said], later: Sequence[Clause]) -> None:
    states: list[State] = []
    before, clauses = scene.copy(), in_order(scene, clauses, later)
    first = before
    for at, clause in enumerate(clauses):
        scene.ahead = [each for each in (*clauses[at + 1 :], *later) if each.verb != "claim"]
        states.append(scene.state)
        start = len(scene.lines)
        if at and scene.lines and _is_an_explanation(scene, before, clauses[at - 1], clauses[at:]):
            return
        if clause.tally:
            check_the_tally(scene, before, clause)
            continue
        before = before if clause.verb == "claim" else scene.copy()
        if only_names_what_follows(scene, clause, clauses[at + 1 :]) or is_shared_out(
            clause, clauses[at + 1 :]
        ):
            continue
        if at and only_describes(clause):
            raise Unreadable(EXPLAINS)
        if clause.trails_off:
            check_the_ellipsis(scene, clause, clauses[:at])
        if "ahead" in clause.features:
            _rounds_ahead(scene, clause, clauses[at + 1 :], earlier, later)
            return
        if clause.verb == "spell" and "same way" in clause.features and not clause.places:
            is_all = not any(each.thing and each.thing.noun == "rest" for each in scene.ahead[:1])
            _repeat(
                scene,
                Clause(
                    "repeat",
                    "again",
                    word=clause.word,
                    label="spell",
                    features={"same way" if is_all else "one": []},
                ),
                clauses[:at],
                earlier,
            )
        elif clause.verb == "repeat":
            _repeat(scene, clause.copy(), clauses[:at], earlier)
        elif at and (
            "times apart" in clause.features or (not clause.opens and _is_a_round(clauses[at - 1], clause))
        ):
            _times_of_several(scene, clause, clauses[:at])
        else:
            _do(scene, clause)
        if scene.is_free and not before.is_free:
            check_what_follows_a_choice(scene, clause)
        if at and start and len(scene.lines) == start + 1:
            join(scene, states[-2])
        if clause.verb not in IDLE:
            scene.undoable, scene.at_the_start = (
                replace(each, undoable=None, at_the_start=None) for each in (before, first)
            )
    if scene.is_free and not first.is_free:
        check_the_chance(clauses)


def says_the_same(before: Scene, now: Scene, clauses: Sequence[Clause]) -> bool:
    """Whether these clauses, too, would have brought the cards from how they lay to how they lie."""
    again = replace(before, lines=[], picks=[], doubts=[], ahead=())
    try:
        follow(again, clauses, (), ())
    except SleightlineError:
        return False
    return piles_of(again) == piles_of(now) != piles_of(before)


def may_tell_the_result(before: Scene, now: Scene, done: Sequence[Clause], clause: Clause) -> bool:
    """Whether a sentence such as "The top card goes to the bottom" fits what the last one did."""
    *leading, last = done
    if clause.said != "goes" and not (clause.is_passive and not last.is_passive):
        return False
    start = replace(before, lines=[], picks=[], doubts=[], ahead=())
    try:
        follow(start, leading, (), ())
    except SleightlineError:
        return False
    return _may_be_its_result(now, start, last, replace(clause, opens=False, is_appended=True))


def _is_an_explanation(scene: Scene, before: Scene, last: Clause, rest: Sequence[Clause]) -> bool:
    """Whether the rest of a sentence only says its last handling in other words."""
    first = rest[0]
    if first.verb in IDLE:
        return False
    if first.explains:
        return says_the_same(before, scene, rest) or _is_trusted(scene)
    if _may_be_its_result(scene, before, last, first) or re.search(
        r"(?i)\b(like (this|so)|thus|as follows)$", last.raw
    ):
        return scene.either(EXPLAINS, True, False)
    is_reworded = last.is_a_heading and not first.opens and first.verb != last.verb and len(rest) == 1
    return is_reworded and says_the_same(before, scene, rest) and scene.either(EXPLAINS, True, False)


def _may_be_its_result(scene: Scene, before: Scene, last: Clause, clause: Clause) -> bool:
    """ "Cut three, three to the bottom", "turn it over, the bottom card goes to the top"."""
    thing, is_told = clause.thing, clause.said == "goes" or clause.is_passive
    if clause.opens or not thing or thing.adjectives & {"next", "another", "more", "new"}:
        return False
    if not (is_told or (clause.is_appended and not clause.said and clause.verb == "move")):
        return False
    if (
        (clause.said, clause.verb) != (last.said, last.verb)
        and scene.pending != "lift"
        and says_the_same(before, scene, [clause])
    ):
        return True
    is_terse = not is_told and re.search(r"(?i)(\bto|>) (the )?(top|bottom|btm)\b", clause.raw)
    is_reordered = last.verb in ("turn", "reverse", "swap", "sleight", "weave", "count")
    if is_terse or not (
        clause.is_appended and is_reordered and is_picked_out(thing) and len(clause.places) == 1
    ):
        return False
    claim = Assertion(thing, clause.places[0], before=True)
    try:
        check(scene.copy(), claim, subject_of(before, claim))
    except SleightlineError:
        return False
    return claim.place is not None and claim.place.kind in ("top", "bottom", "position")


def _is_trusted(scene: Scene) -> bool:
    """Whether words that do not come to the same are taken as an explanation, in one reading of two."""
    is_trusted = scene.either(EXPLAINS, True, False)
    scene.is_trusting |= is_trusted
    return is_trusted


def _do(scene: Scene, said: Clause) -> None:
    """Somebody who has been given cards works with those."""
    if "letters" in said.features and scene.pending == "spelling" and said.verb != "spell":
        scene.pending = ""
        return
    thing = said.thing
    if piles := piles_in_turn(scene, said):
        for place in piles:
            held, scene.held, scene.touched = scene.held, place, ""
            once = thing and (replace(thing, within=None) if thing.within else called(scene, place))
            _do_here(scene, replace(said, thing=once))
            scene.held = held
        scene.it, scene.several, scene.touched = None, tuple(map(scene.whole, piles)), ""
        return
    holding = [who for who in reversed(others(scene)) if scene.size(scene.seats[who])]
    is_everyone = said.agent == "they" and thing and (thing.owner == "they" or thing.raw.lower() == "them")
    if said.agent == EACH or (is_everyone and len(holding) > 1):
        if len(holding) < 2:
            raise Unreadable("It is not clear whose cards are meant.")
        for who in holding:
            scene.it = scene.whole(scene.seats[who])
            _do(scene, replace(said, agent=who, thing=thing and owned_by(thing, who)))
        scene.it, scene.several = (
            None,
            tuple(scene.whole(scene.seats[who]) for who in holding if scene.size(scene.seats[who])),
        )
        return
    held, own = scene.held, "" if said.agent == ME or said.verb == "claim" else cards_of(scene, said.agent)
    if own and own != held and "or you" in said.features and not (thing and thing.is_pronoun):
        own = scene.either("Who does this?", own, "")
    if own and thing and thing.is_pronoun and scene.it and scene.it.place != own and said.verb == "turn":
        scene.it = scene.either(f"What does {quoted(thing.raw)} stand for?", scene.whole(own), scene.it)
    if scene.size(own) > 1 and own != held:
        scene.held, scene.touched, scene.mine = own, "", held
        _do_here(scene, said)
        scene.mine = ""
        scene.held = held if scene.size(held) else scene.held
    else:
        _do_here(scene, said)


def _do_here(scene: Scene, said: Clause) -> None:
    clause = said.copy()
    clause.take("or you", *(() if scene.last else ("first",)), *(() if scene.ahead else ("at last",)))
    if len(clause.label) == 1 and any(place.kind == "table" for place in clause.places):
        clause.places.append(Where("new", word="new"))
    is_retold = clause.take("told") and (
        scene.last == clause.action.name if clause.action else scene.verb == clause.verb
    )
    if is_retold and scene.either(
        "Does this describe what was just done, or is it done as well?", True, False
    ):
        return
    settle_the_places(scene, clause)
    settle_the_source(scene, clause)
    check_the_shift(clause)
    follow_the_tense(scene, clause)
    count_on(scene, clause)
    clause.take("repeated", "bracketed")
    is_dealt = bool(clause.action and clause.action.family.id == "false-deal" and not clause.thing)
    times = None if is_dealt else clause.number("times") or clause.number("times apart")
    times = times or clause.number("more") or clause.number("in all")
    if times and times > 1:
        check_the_times(clause)
        _rounds(scene, [clause], times)
        for claim in clause.claims:
            if claim.thing and not claim.before:
                check(scene, claim, None)
        return
    before = do_once(scene, clause, said)
    if clause.gloss:
        _check_gloss(scene, before, said)
    if clause.is_brief:
        check_the_moment(scene, before, said)


def _check_gloss(scene: Scene, before: Scene, clause: Clause) -> None:
    """What follows in brackets says the same again, or else what is done next."""
    if (
        all(
            each.verb in ("cut", "split") and each.features.keys() & {"halves", "in half"}
            for each in clause.gloss
        )
        and "Faro" in scene.last
    ):
        return
    again = replace(before, picks=[], doubts=[], ahead=())
    try:
        first = clause.gloss[0]
        is_how = first.action and not (first.thing or first.places) and clause.verb != "sleight"
        follow(
            again,
            [replace(first, thing=clause.thing, places=clause.places), *clause.gloss[1:]]
            if is_how
            else clause.gloss,
            (),
            (),
        )
        if piles_of(again) == piles_of(scene):
            if any(each.verb == "turn" for each in clause.gloss):
                scene.lifted = False
            return
    except SleightlineError:
        pass
    if scene.is_free and not before.is_free:
        raise Unreadable(f"Say exactly how {quoted(clause.raw)} is done.")
    goes_on = clause.verb in ("turn", "take", "pick", "palm", "show") and all(
        each.verb != clause.verb and each.thing and (each.thing.is_pronoun or clause.verb in ("pick", "show"))
        for each in clause.gloss
    )
    is_tabled = clause.places and all(place.kind in ("table", "new") for place in clause.places)
    if is_tabled and all(each.thing and each.thing.noun == "rest" for each in clause.gloss):
        goes_on = True
    if (
        scene.pending != "lift"
        and not goes_on
        and any(each.verb not in (*IDLE, "complete", "repeat") for each in clause.gloss)
        and _is_trusted(scene)
    ):
        return
    for each in clause.gloss:
        if each.verb == "repeat":
            _repeat(scene, each.copy(), [replace(clause, gloss=[])], ())
        else:
            _do(scene, each)


def _rounds(scene: Scene, clauses: Sequence[Clause], times: int, left: int | None = None) -> None:
    """Do these so many times, or until so many cards are left. Like rounds are written as a repeat."""
    if times > _MOST_ROUNDS:
        raise Unreadable(f"Notes may repeat something at most {_MOST_ROUNDS} times.")
    held, start, ahead = scene.working() if left is not None else "", len(scene.lines), scene.ahead
    was_repeating, rounds = scene.repeating, []
    for done in range(times):
        scene.repeating = was_repeating or done > 0 or bool(clauses[0].features.get("repeated") is not None)
        for at, clause in enumerate(clauses):
            if held and scene.size(held) <= (left or 0):
                break
            scene.ahead = [*clauses[at + 1 :], *(clauses if done + 1 < times else ahead)]
            is_all = held and scene.size(held) in (1, clause.thing and clause.thing.number)
            if is_all and any(place.kind in ("bottom", "under") for place in clause.places):
                continue
            _do(scene, replace(clause, claims=[]))
        rounds.append(tuple(scene.lines[start:]))
        del scene.lines[start:]
        if held and scene.size(held) <= (left or 0):
            break
    else:
        if held:
            raise Unreadable("That would never come to an end.")
    scene.repeating = was_repeating
    scene.it = scene.whole(held) if left else scene.it
    for lines, alike in groupby(rounds):
        count = len(list(alike))
        scene.lines += [tree.Repeat(terms.Number(count), lines)] if count > 1 and lines else lines


def _rounds_ahead(
    scene: Scene, clause: Clause, rest: Sequence[Clause], earlier: Sequence[Said], later: Sequence[Clause]
) -> None:
    then = next((at for at, each in enumerate(rest) if at and each.opens), len(rest))
    count = scene.either("How much of it is repeated?", len(rest), then)
    if any(each.verb == "repeat" for each in rest[:count]):
        raise Unreadable("It is not clear what is repeated.")
    scene.ahead = [*rest[count:], *later]
    _rounds(scene, rest[:count], clause.features["ahead"][0])
    follow(scene, rest[count:], earlier, later)


def _is_a_round(last: Clause, clause: Clause) -> bool:
    """In "deal one and put one under three times", both may be repeated."""
    is_shorthand = re.search(r"(?i)[x×] ?\d|\dx", clause.raw)
    return (
        "times" in clause.features
        and not is_shorthand
        and all(
            each.verb in ("move", "deal") and each.thing and (each.thing.number or 1) == 1
            for each in (last, clause)
        )
    )


def _times_of_several(scene: Scene, clause: Clause, before: Sequence[Clause]) -> None:
    """ "T2B, deal one, x3"."""
    once = clause.copy()
    times = once.number("times apart") or once.number("times") or 1
    is_all = once.take("bracketed")
    _do(scene, once)
    scope = scene.either("How much of it is repeated?", [*before, once], *([] if is_all else [[once]]))
    _rounds(scene, _again(scope), times - 1)


def _again(clauses: Sequence[Clause]) -> list[Clause]:
    return [replace(clause, features=clause.features | {"repeated": []}) for clause in clauses]


def _repeat(scene: Scene, clause: Clause, before: Sequence[Clause], earlier: Sequence[Said]) -> None:
    if "Under" in scene.last and "Down" in scene.last and clause.features.keys() == {"until gone"}:
        return
    scope = scope_of(scene, clause, before, earlier)
    if not scope or any(each.verb == "repeat" for each in scope):
        raise Unreadable("It is not clear what is repeated.")
    is_copied = clause.agent in ("", ME) and not clause.other and re.search("same|likewise", clause.raw)
    if is_copied and scope[0].agent not in ("", ME) and cards_of(scene, scope[0].agent):
        raise Unreadable("With which cards is that done?")
    if clause.agent and cards_of(scene, clause.agent):
        scope = [replace(each, agent=clause.agent) for each in scope]
    elif clause.agent not in ("", ME) and not (
        scope[0].agent or clause.word or clause.other or clause.said == "again" or clause.features
    ):
        raise Unreadable("With which cards is that done?")
    if clause.other and (piles := piles_meant(scene, clause.other)) and not clause.other.is_pronoun:
        for place in piles:
            _repeat(scene, replace(clause.copy(), other=called(scene, place)), before, earlier)
        return
    scope = varied(scope, clause)
    times, left = how_often(scene, clause, scope)
    _rounds(scene, _again(scope), times if left is None else _MOST_ROUNDS, left)
    for claim in clause.claims:
        check(scene, claim, None)
