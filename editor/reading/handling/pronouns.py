"""Short ways of naming cards, such as "it" and "the next", that may mean other than the last handled."""

from contextlib import suppress
from dataclasses import replace

from editor.errors import SleightlineError, Unreadable, quoted
from editor.reading.handling.piles import unclear
from editor.reading.handling.referents import resolve
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.people import OWNED
from editor.reading.language.things import PILES, is_picked_out

_FURTHER = frozenset({"next", "another", "more"})


def settle_the_pronoun(scene: Scene, clause: Clause) -> None:
    thing, it = clause.thing, scene.it and scene.find(scene.it.ids)
    is_shifted = it and scene.last == "Move" and it.place == scene.held and not scene.is_whole(it)
    if it and is_shifted and clause.verb == "turn" and not thing and clause.features.keys() <= {"over"}:
        scene.it = scene.either("What is turned over?", scene.whole(it.place), it)
    if it and thing and thing.noun == "it" and clause.verb == "turn" and (lone := _left_alone(scene, it)):
        scene.it = scene.either("Is “it” the single card, or the packet?", lone, it)
    if not it or clause.verb not in ("move", "return", "deal", "take") or scene.pending == "glide":
        return
    if (thing and not thing.is_pronoun) or not (thing or clause.verb in ("move", "return")):
        return
    is_one = not thing or thing.noun in ("it", "that")
    rivals = (
        (is_one and (_of_a_double(scene, clause, it) or _of_its_packet(scene, clause, it)))
        or _of_the_hand(scene, clause, it)
        or _of_the_palm(scene, clause, it)
    )
    if rivals:
        scene.it = scene.either(f"What does {quoted(thing.raw if thing else 'it')} stand for?", *rivals)


def card_named(scene: Scene, clause: Clause) -> Referent | None:
    """The one card that a cut or a sleight is said to be done to. That, and not its pile, is "it" next."""
    thing = clause.thing
    if (
        not thing
        or clause.verb not in ("cut", "undercut", "pass", "sleight")
        or not (thing.definite or thing.adjectives)
    ):
        return None
    if (
        thing.is_pronoun
        or thing.noun in PILES
        or (clause.action and clause.action.family.id == "multiple-lift")
    ):
        return None
    with suppress(SleightlineError):
        cards = resolve(replace(scene, picks=[], doubts=[]), thing)
        return cards if len(cards.ids) == 1 else None
    return None


def _left_alone(scene: Scene, it: Referent) -> Referent | None:
    """A card that was put down unseen, before an earlier sentence went back to the packet."""
    lone = scene.former and len(scene.former.ids) == 1 and scene.find(scene.former.ids)
    if not lone or scene.lines or not (it.place == scene.held != lone.place and scene.is_whole(it)):
        return None
    return lone if scene.is_whole(lone) and scene.facings(lone.ids) == {False} else None


def _of_the_palm(scene: Scene, clause: Clause, it: Referent) -> list[Referent]:
    is_put_away = any(place.kind == "named" for place in clause.places)
    is_put_away |= all(place.kind == "top" and not place.thing for place in clause.places)
    is_other = scene.size("palm") and it.place != "palm" and scene.is_whole(it)
    return [scene.whole("palm"), it] if is_put_away and is_other else []


def _is_back(clause: Clause) -> bool:
    return clause.verb == "return" or "back" in clause.features or " back" in clause.raw


def _of_a_double(scene: Scene, clause: Clause, it: Referent) -> list[Referent]:
    """Once a double is turned down again, "it" is as often the top card, which the audience takes for it."""
    if scene.double != len(it.ids) or "block" in clause.features:
        return []
    if clause.verb == "deal":
        clause.features["block"] = []
    is_down = scene.last == "Turn over" and scene.facings(it.ids) == {False}
    is_on_top = it.ids[0] == scene.ids(it.place)[0] and not scene.is_whole(it)
    return [scene.run(it.place, 0, 1), it] if is_down and is_on_top and not _is_back(clause) else []


def _of_its_packet(scene: Scene, clause: Clause, it: Referent) -> list[Referent]:
    """After a card is moved or turned within a packet, "put it down" may be said of the packet."""
    if it.place != scene.held or len(it.ids) > 1 or clause.verb in ("deal", "take"):
        return []
    whole = scene.whole(it.place)
    is_shifted = scene.last in ("Move", "Tilt") and scene.verb in ("move", "return", "sleight")
    if _is_back(clause) and not clause.places and scene.taken_from:
        return [whole] if is_shifted or "down" in clause.features else [whole, it]
    is_down = "down" in clause.features or any(
        each.kind not in ("top", "bottom", "position", "middle") or (each.thing and each.thing.noun in PILES)
        for each in clause.places
    )
    return [whole, it] if is_shifted and is_down else []


def _of_the_hand(scene: Scene, clause: Clause, it: Referent) -> list[Referent]:
    """Cards that were taken off are still waiting to be put back, whatever has been handled since."""
    is_home = all(each.kind in ("top", "bottom") and not each.thing for each in clause.places)
    if not (scene.size(HAND) and it.place != HAND != scene.held and scene.is_whole(it) and is_home):
        return []
    if clause.verb in ("deal", "take") or not (clause.places or _is_back(clause)):
        return []
    return [scene.whole(HAND)] if it.place == scene.origin and _is_back(clause) else [scene.whole(HAND), it]


def check_the_next(scene: Scene, clause: Clause) -> None:
    """After the bottom card or the third, "the next" need not be the top one."""
    thing = clause.thing
    if clause.verb in IDLE or (thing and thing.is_pronoun):
        return
    is_further = thing and thing.adjectives & _FURTHER and thing.adjectives <= _FURTHER and not thing.within
    is_alike = scene.verb in (clause.verb, "turn") and scene.pending != "glide"
    if thing and is_further and is_alike and scene.was_inner and "from top" not in clause.features:
        raise Unreadable(f"Is {quoted(thing.raw)} at the top, or beside the last one?")
    is_alone = sum(map(bool, scene.table.places.values())) == 1 and scene.it and not scene.is_whole(scene.it)
    if thing and thing.noun == "rest" and is_alone and not scene.pending:
        raise unclear(thing)
    is_echoed = thing and thing.raw.lower() in OWNED and scene.verb == clause.verb and scene.was_picked_out
    if thing and (is_echoed or (thing.ordinal and "dealt" in thing.adjectives and thing.noun == "card")):
        raise unclear(thing)
    scene.was_picked_out = bool(thing and thing.noun not in PILES and is_picked_out(thing))
    is_plain = thing and not (thing.adjectives or thing.within) and thing.noun in ("card", "")
    if thing and is_plain and scene.size(HAND) > 1 and thing.ordinal == scene.size(HAND) + 1:
        raise Unreadable(f"Is {quoted(thing.raw)} counted as the cards lay before, or as they lie now?")
    is_first = (
        thing
        and thing.ordinal == 1
        and thing.definite
        and not (thing.adjectives or thing.within or thing.number)
    )
    if thing and is_first and thing.noun == "card" and scene.size(HAND) == 1:
        raise unclear(thing)
    scene.was_inner = bool(
        thing
        and thing.noun not in PILES
        and (
            thing.adjectives & {"bottom", "from bottom"}
            or (clause.verb == "turn" and (thing.ordinal or 1) > 1)
        )
    )
