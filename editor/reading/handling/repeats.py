"""What "do that again" stands for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from editor.errors import Unreadable
from editor.reading.handling.scene import NotUnderstood, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.things import PILES, Where, is_picked_out


class Said(NamedTuple):
    """A sentence that has been read. `label` is the number of the step that it stood under."""

    label: int | None
    clauses: Sequence[Clause]


def _kinds(clause: Clause) -> set[str]:
    """Whether it sends a card under, or away."""
    return {"under" if place.kind in ("bottom", "under") else "away" for place in clause.places}


def scope_of(scene: Scene, clause: Clause, before: Sequence[Clause], earlier: Sequence[Said]) -> list[Clause]:
    """The clauses that "that" stands for."""
    sentences = [
        [each for each in said.clauses if each.verb not in ("claim", "square", "how")]
        for said in (*earlier, Said(None, before))
    ]
    sentences = [clauses for clauses in sentences if clauses]
    if labels := clause.features.pop("steps", None):
        is_range = len(labels) == 2 and not any(word in clause.raw for word in (" and ", ",", "&"))
        wanted = range(labels[0], labels[1] + 1) if is_range else labels
        if not set(wanted[:99]) <= {said.label for said in earlier}:
            return []
        return [each for said in earlier if said.label in wanted for each in said.clauses]
    if clause.take("from the deal"):
        flat = [each for clauses in sentences for each in clauses]
        return flat[max((at for at, each in enumerate(flat) if each.verb == "deal"), default=len(flat)) :]
    if clause.word:
        return _last_spelling(scene, clause, sentences)
    if (count := clause.number("last")) is not None:
        flat = [each for clauses in sentences for each in clauses]
        by_sentence = [each for clauses in sentences[-count:] for each in clauses]
        if count > 1 and len(sentences) >= count and _is_one_handling(sentences[-1]):
            return by_sentence
        if count and len(sentences[-1]) == count and "step" not in clause.raw:
            return sentences[-1]
        return scene.either("How much is repeated?", by_sentence, flat[-count:]) if count else []
    while sentences and all(
        each.verb == "repeat" and not each.features.keys() & {"steps", "last"} for each in sentences[-1]
    ):
        sentences.pop()
    if not sentences:
        return []
    last = sentences[-1]
    last = last[:-1] if last[-1].verb == "repeat" else last
    if clause.action:
        return [each for clauses in sentences for each in clauses if each.action is clause.action][-1:]
    if clause.take("one"):
        flat = [each for clauses in sentences for each in clauses]
        named = [
            each
            for each in flat
            if clause.label in f"{each.said} {each.action.name.lower() if each.action else each.verb}"
        ]
        return (named if clause.label in ("cut", "count", "deal", "faro", "shuffle") else last)[-1:]
    if (
        len(last) > 2
        and _kinds(last[-1]) == _kinds(last[-3])
        and clause.features.keys() & {"until gone", "until left"}
    ):
        return last[-2:]
    group = last[max(at for at, each in enumerate(last) if each.opens or not at) :]
    is_all = clause.take("whole")
    is_whole = is_all or bool(clause.features.keys() & {"until gone", "until left"})
    is_only_tidying = all(map(_only_tidies, last))
    if (not before or is_only_tidying) and (wider := _wider(scene, clause, sentences, is_all, is_whole)):
        return wider
    if is_whole or (not before and len(group) == len(last)):
        return (
            last if len(last) <= 3 or not before else scene.either("How much is repeated?", last[-2:], last)
        )
    if sum(each.opens for each in last) > 2 and before and len(group) == 1:
        return group
    return scene.either("How much is repeated?", group, last, last[-1:] if len(group) > 2 else group)


def _last_spelling(scene: Scene, clause: Clause, sentences: list[list[Clause]]) -> list[Clause]:
    """With what goes with it."""
    flat = [each for clauses in sentences for each in clauses]
    spelled = max((at for at, each in enumerate(flat) if each.verb == "spell"), default=len(flat))
    scope = flat[spelled : spelled + 1 if clause.take("one") else None]
    again = (at for at, each in enumerate(scope) if each.verb == "repeat")
    scope = scope[: next(again, len(scope))]
    tidying = takewhile(
        lambda each: (
            each.verb == "pick"
            or "letters" in each.features
            or (each.verb == "move" and each.thing and not is_picked_out(each.thing))
        ),
        scope[1:],
    )
    spelling = [*scope[:1], *tidying]
    is_said_again = [each.verb for each in scope[len(spelling) :][:1]] == [
        each.verb for each in scene.ahead[:1]
    ]
    is_apart = clause.label == "spell" and any(said[-1] is spelling[-1] for said in sentences if spelling)
    return (
        spelling
        if (is_said_again or is_apart) and "same way" in clause.features
        else scene.either("How much is repeated?", scope, spelling)
    )


def _is_one_handling(clauses: Sequence[Clause]) -> bool:
    """As "glide, and put it on the table" and "take a card and put it under" are."""
    first = clauses[0]
    return len(clauses) == 2 and not first.places and (first.verb == "take" or first.said == "glide")


def _only_tidies(clause: Clause) -> bool:
    """Whether it only finishes what an earlier clause began, as "drop the rest on top" does."""
    thing = clause.thing
    if clause.verb == "turn":
        return not thing or thing.is_pronoun
    is_a_pile = not thing or thing.is_pronoun or thing.noun in PILES or not is_picked_out(thing)
    return clause.verb in ("pick", "complete", "hold") or (clause.verb in ("move", "take") and is_a_pile)


def _wider(
    scene: Scene, clause: Clause, sentences: list[list[Clause]], is_all: bool, is_whole: bool
) -> list[Clause]:
    """What is repeated, if that reaches back past the last sentence."""
    since = list(takewhile(lambda said: all(each.verb != "repeat" for each in said), reversed(sentences)))
    runs = [[each for said in since[count::-1] for each in said] for count in range(len(since))]
    if len(runs) < 2:
        return []
    why, last = "How much is repeated?", runs[0]
    closed = next((run for run in runs if not all(map(_only_tidies, run))), last)
    is_alternating = bool(clause.features.keys() & {"fu first", "fd first"})
    if (
        closed is last
        and len(last) == 1
        and is_whole
        and (last[0].verb != "deal" or is_alternating or is_all)
    ):
        closed = runs[1]
    if is_all and (len(last) == 1 or "whole" in clause.raw or "all" in clause.raw.split()):
        return scene.either(why, closed, runs[-1])
    if closed is not last:
        return closed if is_whole or last[0].verb == "pick" else scene.either(why, closed, last)
    is_undone = len(last) == 1 and last[0].verb == "turn" and not clause.other and "again" not in clause.raw
    return scene.either(why, runs[1], last) if is_undone else []


def _is_the_same_pile(place: Where) -> bool:
    """Where each round goes in any case."""
    if place.kind == "new":
        return not {"new", "separate", "different"} & set(place.word.split()) and bool(
            {"single", "1"} & set(place.word.split())
        )
    return place.kind in ("top", "onto") and bool(place.thing and "same" in place.thing.adjectives)


def _is_tabled(place: Where) -> bool:
    is_a_pile = place.thing and place.thing.noun == "pile" and place.thing.adjectives <= {"tabled"}
    return place.kind in ("table", "new") or (place.kind == "onto" and bool(is_a_pile))


def _is_a_landing(place: Where) -> bool:
    return place.kind in ("new", "apart") or bool(
        place.thing and (place.kind == "top" or place.word == "onto")
    )


def _sent_elsewhere(scope: list[Clause], clause: Clause) -> list[Clause]:
    """ "Again, onto the first", when only the last clause sent cards to the table."""
    *others, last = scope
    if any(each.places for each in others) or {place.kind for place in last.places} not in (
        {"table"},
        {"new"},
    ):
        return scope
    places, clause.places = clause.places, []
    return [*others, replace(last, places=places)]


def varied(scope: list[Clause], clause: Clause) -> list[Clause]:
    """With the other word or the other cards that the repeat names."""
    is_to_the_end = "until gone" in clause.features
    if all(_is_the_same_pile(place) or (is_to_the_end and _is_tabled(place)) for place in clause.places):
        clause.places = []
    if clause.places and all(map(_is_a_landing, clause.places)):
        scope = _sent_elsewhere(scope, clause)
    if clause.word:
        scope = [
            replace(
                each,
                word=clause.word,
                features={name: value for name, value in each.features.items() if name != "length"},
            )
            if each.verb == "spell"
            else each
            for each in scope
        ]
    is_one_more = (
        clause.other and scope[-1].action and not scope[-1].thing and clause.other.number in (None, 1)
    )
    if is_one_more and clause.other and "another" in clause.other.adjectives and not clause.other.noun:
        scope = scope[-1:]
    elif clause.other:
        if (
            not scope[0].thing
            or any(each.thing and is_picked_out(each.thing) for each in scope[1:])
            or any(
                each.thing
                and not each.thing.is_pronoun
                and each.thing.noun not in ("rest", "pile", "packet", "lot", "thing", "everything", "cards")
                for each in scope[1:]
            )
        ):
            raise Unreadable("It is not clear what is repeated.")
        thing = scope[0].thing
        if (thing.number or 1) > 1 and clause.other.raw.lower() == "another":
            raise Unreadable("Is that another card, or the same again?")
        is_a_count = (
            clause.other.number and thing.number and not (clause.other.adjectives or clause.other.definite)
        )
        if is_a_count:
            clause.other = replace(thing, number=clause.other.number)
        is_part = (
            not is_a_count
            and thing.within
            and clause.other.noun not in ("card", "cards")
            and not clause.other.adjectives & {"top", "bottom", "next"}
        )
        if (
            not (is_part or is_a_count)
            and is_picked_out(thing)
            and thing.noun != "pile"
            and clause.other.noun in ("pile", "packet", "hand", "rest")
        ):
            is_part = True
        scope = [
            replace(scope[0], thing=replace(thing, within=clause.other) if is_part else clause.other),
            *scope[1:],
        ]
    if (
        clause.other
        and clause.other.number
        and ("singly" in clause.features or scope[0].verb == "turn")
        and "next" in clause.other.adjectives
    ):
        clause.take("singly")
        clause.features["more"] = [clause.other.number]
        scope[0] = replace(scope[0], thing=replace(clause.other, noun="card", number=None))
    return scope


def how_often(scene: Scene, clause: Clause, scope: list[Clause]) -> tuple[int, int | None]:
    """So many times more, or else until so many cards are left."""
    is_more = clause.take("again") or clause.said == "again"
    clause.take(
        "rotation",
        "same way",
        "or you",
        "past",
        *(() if any(each.action for each in scope) else ("honestly",)),
    )
    if any("in place" in each.features or each.verb == "turn" for each in scope):
        clause.take("in place")
    if {"fu", "fd"} <= {name for each in scope for name in each.features}:
        clause.take("fu first", "fd first")
    left = (
        0
        if clause.take("until gone")
        else (clause.number("until left") or 1)
        if "until left" in clause.features
        else None
    )
    times = clause.number("more") or 1
    if total := clause.number("in all"):
        times = total - 1
    elif count := clause.number("times") or clause.number("times apart"):
        is_plain = is_more or count == 1 or (clause.said == "repeat" and "twice" in clause.raw.lower())
        options = (count, count - 1) if clause.said == "repeat" else (count - 1, count)
        times = count if is_plain else scene.either("Does that count the first time?", *options)
    elif left is None and clause.said not in ("repeat", "again", "do", "does"):
        raise Unreadable("It does not say how long this goes on.")
    if clause.features or clause.places:
        raise NotUnderstood(clause)
    if (
        any(each.features.keys() & {"times", "times apart"} for each in scope)
        and len(scope) == 1
        and times > 1
    ):
        raise Unreadable("It is not clear what is repeated.")
    return times, left
