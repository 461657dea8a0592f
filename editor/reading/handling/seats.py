"""Whose cards lie where, and which pocket or prop is meant."""

from dataclasses import replace

from editor.english.words import ORDINALS
from editor.errors import Unreadable, quoted
from editor.reading.handling.scene import HAND, Scene
from editor.reading.language.people import ANYONE, EACH, ME, MEN, WOMEN
from editor.reading.language.things import NounPhrase, Where

SPECTATOR = "spectator"
_WHO = "Who is meant?"


def others(scene: Scene) -> list[str]:
    """Those who have been given cards, but for the performer, from the last spoken of."""
    return [who for who in list(scene.seats)[::-1] if who != ME]


def _may_be(one: str, other: str) -> bool:
    return not ({one, other} & MEN and {one, other} & WOMEN)


def _known(scene: Scene, who: str) -> str:
    """The place of somebody who already has one, or else nothing."""
    if who in scene.seats and who not in ANYONE:
        return scene.seats[who]
    if who[0] == "#":
        places = scene.row or [scene.seats[each] for each in scene.arrivals if each != ME]
        return places[int(who[1:]) - 1] if 0 < int(who[1:]) <= len(places) else ""
    if who == ME:
        return ""
    fitting = [each for each in others(scene) if _may_be(each, who)]
    if who in ANYONE:
        exact = [each for each in fitting if {each, who} <= MEN or {each, who} <= WOMEN]
        fitting = exact if len(exact) == 1 else fitting
        unseated = [SPECTATOR] if scene.size(SPECTATOR) and not scene.seats else []
        places = [scene.seats[each] for each in fitting] or unseated
        return scene.either(_WHO, *places) if places else ""
    unnamed = [scene.seats[each] for each in fitting if each in ANYONE]
    return scene.either("Is that the same person as before?", *unnamed, "") if unnamed else ""


def seat_of(scene: Scene, who: str) -> str:
    """Where cards go that are given to somebody."""
    place = _known(scene, who)
    if not place:
        names = (
            ("performer",) if who == ME else (SPECTATOR, *(f"{each} {SPECTATOR}" for each in ORDINALS[1:]))
        )
        place = next((name for name in names if name not in scene.seats.values()), "")
    if not place:
        raise Unreadable("There are too many people to tell apart.")
    seat(scene, next((each for each, at in scene.seats.items() if at == place), who), place)
    return place


def seat(scene: Scene, who: str, place: str) -> None:
    scene.seats = {each: at for each, at in scene.seats.items() if each != who} | {who: place}
    scene.arrivals += (who,) * (who not in scene.arrivals)


def seat_a_row(scene: Scene, seats: tuple[str, ...], row: list[str]) -> None:
    """`seats` name the first to be dealt to, or after "…" the last."""
    named = [who for who in seats if who != "…"]
    if len(named) > len(row):
        raise Unreadable(f"{len(named)} people cannot have {len(row)} hands.")
    if len(row) == 2 and len(named) == 1:
        other = SPECTATOR if named == [ME] else ME
        named = [other, *named] if seats[0] == "…" else [*named, other]
    for who, place in zip(named, row[-len(named) :] if seats[0] == "…" else row, strict=False):
        if scene.size(scene.seats.get(who, "")):
            raise Unreadable("Do these go on the cards that were dealt before, or beside them?")
        seat(scene, who, place)


def cards_of(scene: Scene, who: str) -> str:
    """The place of the cards that somebody has, if they have any."""
    if who in ("left hand", "right hand"):
        return HAND if who == "right hand" and scene.size(HAND) > 1 else ""
    place = _known(scene, who) if who and who != EACH else ""
    return place if scene.size(place) else ""


def container(scene: Scene, name: str, *, is_filled: bool = False) -> str:
    """ "The pocket" is the shirt pocket, if that is the only one with cards."""
    words = set(name.split())
    filled = [
        place
        for place in scene.table.places
        if scene.size(place)
        and place.split()[-1] == name.split()[-1]
        and (words <= set(place.split()) or set(place.split()) <= words)
    ]
    if is_filled and not filled:
        raise Unreadable(f"There are no cards in the {name} at this point.")
    if name in filled or not filled:
        return name
    return scene.either(f"Which is the {quoted(name)}?", *filled, *(() if is_filled else (name,)))


def stowed(scene: Scene, place: Where) -> str:
    """Cards put on the box do not join those in it, nor those in her pocket those in yours."""
    name = container(scene, place.word)
    said = place.how | (scene.stowed.get(name, frozenset()) if scene.size(name) else frozenset())
    kinds = [each.split(":")[0] for each in said]
    if len(set(kinds)) < len(kinds) or ("another" in place.how and scene.size(name)):
        raise Unreadable(f"Is that the {quoted(name)} that already has cards, or another place?")
    scene.stowed = {**scene.stowed, name: said}
    return name


def owned_by(thing: NounPhrase, who: str) -> NounPhrase:
    """What "their top card" is for one of several people."""
    within = thing.within and owned_by(thing.within, who)
    return replace(
        thing, owner=who if thing.owner else "", within=None if within and within.is_pronoun else within
    )
