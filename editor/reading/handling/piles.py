"""Which pile is meant by words such as "the left one", "the other packet" or "the rest"."""

import re

from editor.english.words import word_set
from editor.errors import Unreadable, quoted
from editor.reading.handling.nicknames import pile_named
from editor.reading.handling.scene import HAND, Scene
from editor.reading.handling.seats import cards_of, container, others
from editor.reading.language.people import ME
from editor.reading.language.things import PILES, SIDES, NounPhrase

WHOLE = frozenset({"a", "all", "whole", "both", "each", "original", "main", "single", "own"})
_POINTING = word_set("that same new combined dealt tabled other remaining fu fd small big")


def unclear(thing: NounPhrase) -> Unreadable:
    return Unreadable(f"It is not clear which cards {quoted(thing.raw or thing.noun)} means here.")


def called(scene: Scene, place: str) -> NounPhrase:
    """A phrase that means this pile."""
    scene.labels = {**scene.labels, "meant": place}
    return NounPhrase("pile", frozenset({"meant"}), raw="that pile")


def belonging(scene: Scene, thing: NounPhrase) -> str:
    """The place that is told by a nickname, an owner or a container. Nothing if none of these tells."""
    if thing.name:
        return pile_named(scene, thing)
    if thing.container:
        return container(scene, thing.container, is_filled=True)
    if "pocketed" in thing.adjectives:
        return container(scene, "pocket", is_filled=True)
    if not thing.owner or "held" in thing.adjectives:
        return cards_of(scene, thing.owner) if thing.owner != ME else ""
    if thing.owner == ME:
        is_dealt = thing.noun not in ("deck", "packet") or thing.raw.lower() in ("mine", "yours")
        mine = cards_of(scene, ME) if is_dealt else ""
        if mine and thing.adjectives & {"top", "bottom"} and not thing.within and scene.size(scene.held):
            return scene.either(f"Which pile is {quoted(thing.raw)} in?", scene.held, mine)
        is_a_game = scene.dealt and "hands" in scene.dealt.raw and any(map(scene.size, scene.row))
        if is_a_game and not mine and thing.noun == "cards" and not thing.adjectives:
            raise unclear(thing)
        return mine
    if place := cards_of(scene, thing.owner):
        return place
    if thing.noun == "hand" and len(scene.piles()) == 1:
        raise unclear(thing)
    if len(scene.piles()) > 1 and (others(scene) or not thing.adjectives - WHOLE):
        lying = scene.piles(scene.held)
        if len(sized := [place for place in lying if scene.size(place) == thing.number]) == 1:
            return sized[0]
        if others(scene) or len(lying) > 1:
            raise unclear(thing)
        return scene.either(f"Which pile is {quoted(thing.raw)}?", *lying, scene.working())
    return ""


def described_pile(scene: Scene, thing: NounPhrase) -> str:
    if place := belonging(scene, thing):
        return place
    if thing.noun == "hand" and not (thing.adjectives - WHOLE or thing.ordinal or scene.laid_out()):
        thing = thing.described("held")
    if thing.noun in PILES and thing.adjectives & {"each", "both"} and len(scene.piles()) > 1:
        raise unclear(thing)
    words = thing.adjectives - WHOLE
    if place := _of_a_person(scene, thing, words):
        return place
    label = next((each for each in (*words, *thing.raw.lower().split()[-1:]) if each in scene.labels), "")
    if label and scene.size(scene.labels[label]):
        return scene.labels[label]
    if "discarded" in words and scene.size("discards"):
        return "discards"
    if words & {"spelled", "discarded"}:
        words = words - {"spelled", "discarded"} | {"dealt"}
    piles = scene.piles()
    aside = scene.aside if scene.aside in piles and scene.aside != scene.held else ""
    if aside and thing.noun == "rest" and not scene.size(scene.held):
        return aside
    is_kept = "tabled" in words and thing.noun != "pile"
    lying = (
        [place for place in piles if place not in (scene.held, HAND, "" if is_kept else aside)]
        or [place for place in piles if place != HAND]
        or piles
    )
    if place := _in_the_row(scene, thing, words) or _apart(scene, thing, words, lying):
        return place
    if words & {"fu", "fd"}:
        facing = [place for place in piles if scene.facings(scene.ids(place)) == {"fu" in words}]
        if len(piles) > 1 and len(facing) != 1 and not set(facing) & set(lying):
            raise unclear(thing)
        piles = facing or piles
        lying = [place for place in lying if place in piles] or piles
    if words - _POINTING or not piles:
        raise unclear(thing)
    if (
        thing.number
        and (sized := [place for place in piles if scene.size(place) == thing.number])
        and thing.noun
    ):
        piles, lying = sized, [place for place in lying if place in sized] or sized
    if len(piles) == 1:
        if "other" in words and sum(map(bool, scene.table.places.values())) == 1:
            raise unclear(thing)
        return piles[0]
    return _likeliest(scene, thing, words, piles, lying)


def _of_a_person(scene: Scene, thing: NounPhrase, words: frozenset[str]) -> str:
    """ "Mine" or "the packet", where others have cards too."""
    if thing.owner == ME and not words and thing.noun != "pile" and others(scene) and scene.size(scene.held):
        mine = scene.mine or scene.held
        dealt = (
            scene.piles(mine, HAND, *scene.seats.values()) if thing.raw.lower() in ("mine", "yours") else []
        )
        return scene.either(f"Which pile is {quoted(thing.raw)}?", mine, *dealt)
    if thing.noun == "packet" and not words and scene.size(scene.mine):
        return (
            scene.mine
            if thing.owner == ME
            else scene.either(f"Whose is {quoted(thing.raw)}?", scene.held, scene.mine)
        )
    return ""


def _in_the_row(scene: Scene, thing: NounPhrase, words: frozenset[str]) -> str:
    """ "The left pile", "the second", "the former"."""
    why = f"Which pile is {quoted(thing.raw)}?"
    if side := next((side for side in SIDES if side in words), ""):
        place, left = at_side(scene, thing, side), [each for each in scene.row if scene.size(each)]
        is_gone = not scene.size(place) and len(scene.row) > 3 and len(left) > 1 and side != "middle"
        return left[-(side == "right")] if is_gone else place
    if words & {"former", "latter"} and len(scene.made) == 2:
        return scene.made["latter" in words]
    if "former" in words and len(scene.made) == 1 and scene.size(scene.made[0]):
        return scene.made[0]
    if thing.ordinal or "last" in words:
        row = scene.row or scene.made
        row += tuple(place for place in scene.made if place not in row and scene.size(place))
        if not row or (thing.ordinal or 1) > len(row):
            raise unclear(thing)
        at = (thing.ordinal or 0) - 1
        if scene.row and scene.dealt and "right first" in scene.dealt.features:
            return scene.either(
                "Are the piles counted as they were dealt, or from the left?", row[::-1][at], row[at]
            )
        if scene.is_out_of_turn:
            return scene.either(
                why, sorted(row, key=lambda place: (*scene.made, place).index(place))[at], row[at]
            )
        return row[at]
    return ""


def _apart(scene: Scene, thing: NounPhrase, words: frozenset[str], lying: list[str]) -> str:
    """One that is told from the others by where it is held, or by its size."""
    piles, why = scene.piles(), f"Which pile is {quoted(thing.raw)}?"
    if "palmed" in words:
        return container(scene, "palm", is_filled=True)
    if "right hand" in words:
        return HAND if scene.size(HAND) else "palm" if scene.size("palm") else scene.working()
    if "held" in words:
        is_both = (
            scene.size(HAND)
            and scene.size(scene.held)
            and thing.noun not in ("deck", "rest")
            and "left" not in thing.raw.lower()
        )
        return scene.either(why, HAND, scene.held) if is_both else scene.working()
    if "cutoff" in words:
        return scene.cut_off if scene.size(scene.cut_off) else among(scene, why, lying)
    if words & {"small", "big"} and len(piles) > 1:
        rivals = [piles, *([lying] if len(lying) > 1 else [])]
        rivals = rivals[-1:] if scene.size(scene.deck) > 26 else rivals
        sizes = [(min if "small" in words else max)(map(scene.size, each)) for each in rivals]
        return scene.either(
            why,
            *(
                place
                for each, size in zip(rivals, sizes, strict=True)
                for place in each
                if scene.size(place) == size
            ),
        )
    return ""


def _likeliest(
    scene: Scene, thing: NounPhrase, words: frozenset[str], piles: list[str], lying: list[str]
) -> str:
    """Of several `piles`, by what was last done. `lying` are those that are not held."""
    why = f"Which pile is {quoted(thing.raw)}?"
    if "other" in words or ("remaining" in words and thing.noun == "pile"):
        last = scene.it.place if scene.it else scene.pile
        rest = [place for place in lying if place != last] or [place for place in piles if place != last]
        return scene.either(why, *rest)
    if thing.noun == "rest" and not (words or thing.within or scene.size(HAND)) and scene.drawn_from in piles:
        if scene.drawn_from == scene.mine:
            return scene.either(why, scene.mine, scene.held)
        is_theirs = scene.drawn_from in scene.seats.values() or scene.mine
        return scene.either(why, scene.working(), *(() if is_theirs else (scene.drawn_from,)))
    if thing.noun == "rest" and not scene.size(scene.held) and scene.home in piles:
        return scene.home
    if thing.noun == "rest" or "remaining" in words:
        return (
            scene.origin
            if scene.size(HAND) and scene.held not in (scene.origin, HAND) and scene.size(scene.origin)
            else scene.working()
        )
    if thing.noun == "deck":
        return (
            scene.deck
            if scene.size(scene.deck)
            else scene.home
            if scene.size(scene.home)
            else scene.working()
        )
    if words & {"that", "same", "new", "combined"}:
        last = (
            scene.it.place
            if scene.it and not (thing.noun == "pile" and scene.it.place == scene.home)
            else scene.pile
        )
        return last if last in piles else among(scene, why, lying)
    if thing.noun in ("lot", "thing", "everything") and not words & {"tabled", "dealt"}:
        if scene.it and not scene.size(scene.held):
            return scene.it.place
        return scene.either(
            why, *dict.fromkeys((scene.it.place if scene.it else scene.working(), scene.working()))
        )
    if thing.noun == "packet" and not words & {"dealt", "tabled"}:
        if scene.held == scene.deck and scene.size(scene.deck) > 26:
            return among(scene, why, [place for place in piles if place != scene.deck])
        return scene.working()
    if words & {"dealt", "tabled"}:
        return among(scene, why, lying)
    if scene.taken_from and scene.it and scene.it.place == scene.held and not scene.size(scene.taken_from):
        return scene.either(why, scene.held, *lying)
    away = [place for place in piles if place != scene.home and (place != HAND or scene.size(HAND) > 1)]
    return among(scene, why, [place for place in away if scene.size(place) > 1] or away or piles)


def among(scene: Scene, why: str, places: list[str]) -> str:
    return scene.either(why, *sorted(places, key=lambda place: place != scene.pile))


def at_side(scene: Scene, thing: NounPhrase, side: str) -> str:
    row = scene.row
    is_a_hand = thing.noun == "hand" or bool(re.search(r"(?i)\b[lr]h\b|hand['’]s", thing.raw))
    is_apart = not any(map(scene.size, (*row, *SIDES)))
    if is_a_hand and side != "middle" and (is_apart if thing.noun != "hand" else len(row) < 2):
        return (
            described_pile(scene, NounPhrase("cards", frozenset({"right hand"})))
            if side == "right"
            else scene.working()
        )
    if side != "middle" and scene.size(HAND) and not any(map(scene.size, (*row, *SIDES))):
        return HAND if side == "right" else scene.working()
    other = {"left": "right", "right": "left"}.get(side, "")
    if (
        not row
        and side not in scene.made
        and set(scene.piles()) == {scene.held, other}
        and thing.noun in ("half", "packet", "portion")
    ):
        return scene.held
    if not row or side in row or (scene.size(side) and not any(map(scene.size, row))):
        return side
    if side == "middle" and len(row) % 2 == 0:
        raise unclear(thing)
    return row[{"left": 0, "middle": len(row) // 2, "right": -1}[side]]
