"""Each surprise as a sentence or two."""

from collections.abc import Sequence

from editor.english.words import cardinal, listed, ordinal, with_article
from editor.simulator.belief.mind import BelievedSpot, Mind
from editor.simulator.machine.mat import PRIVATE
from editor.table.cards import BACK, BACKS, FACES, side_name

_MOST_NAMED = 4
_NEAR_AN_END = 5
_SIDES = ("left", "middle", "right", "first", "second", "third", "fourth")
_SURFACES = ("table", "floor", "wall", "ceiling", "chair", "plate")


def named(sides: Sequence[str]) -> str:
    names = [f"the {side_name(side)}" if side in FACES else with_article(side_name(side)) for side in sides]
    if len(names) > 1 and len(set(names)) == 1:
        return f"{names[0]}, {cardinal(len(names))} times over"
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{cardinal(len(names) - _MOST_NAMED)} more"]
    return listed(names)


def cards(number: int) -> str:
    return f"{cardinal(number) if number else 'no'} card{'s' * (number != 1)}"


def in_place(place: str) -> str:
    if place.startswith(PRIVATE) or not place:
        return "here"
    if place in _SURFACES:
        return f"on the {place}"
    if place.endswith("spectator"):
        return f"with the {place}"
    if place in _SIDES:
        return f"in the {place} pile"
    return f"in {place}" if place[-1].isdigit() or place in ("mine", "yours") else f"in the {place}"


def _depth(mind: Mind, slot: BelievedSpot) -> str:
    under = len(mind.piles[slot.place]) - slot.depth - 1
    if not slot.depth or not under:
        return "on the bottom" if slot.depth else "on top"
    if min(slot.depth, under) >= _NEAR_AN_END:
        return "in the middle"
    if slot.depth <= under:
        return f"{ordinal(slot.depth + 1)} from the top"
    return f"{ordinal(under + 1)} from the bottom"


def _at(mind: Mind, slot: BelievedSpot, beside: str) -> str:
    """By its depth if it is in the place `beside`, and otherwise by its place."""
    return _depth(mind, slot) if slot.place == beside else in_place(slot.place)


def travelled(mind: Mind, face: str, was: BelievedSpot, now: BelievedSpot) -> str:
    there, here = _at(mind, was, now.place), _at(mind, now, was.place)
    if there == here:
        there, here = (f"{ordinal(slot.depth + 1)} from the top" for slot in (was, now))
    return f"They think that {named([face])} is {there}. It is {here}."


def found(mind: Mind, face: str, now: BelievedSpot, places: Sequence[str], chosen: bool) -> str:
    """Of a card that they had lost in `places`."""
    card = f"the chosen card, {named([face])}," if chosen else named([face])
    where = f" {in_place(places[0])}" if len(places) == 1 and not places[0].startswith(PRIVATE) else ""
    here = _at(mind, now, now.place if now.place in places else "")
    is_alone = now.place in places and len(mind.piles[now.place]) == 1
    is_news = places and here not in ("in the middle", "here", "in the palm") and not is_alone
    return f"They think that {card} is lost{where}. {f'It is {here}' if is_news else 'Here it is'}."


def foretold(faces: Sequence[str], plot: str) -> str:
    is_one = len(faces) == 1
    how = {"prediction": ", as predicted", "coincidence": ", a match" if is_one else ", and they match"}
    if is_one:
        return f"They think that this could be any card. It is {named(faces)}{how.get(plot, '')}."
    if plot == "separation":
        return "They think that these cards fell by chance. They are sorted."
    if plot == "prediction":
        return "They think that these cards fell by chance. They are just as predicted."
    return f"They think that these cards fell by chance. They are {named(faces)}{how.get(plot, '')}."


def foretold_number(number: int) -> str:
    return f"They think that there could be any number of cards. There are {cardinal(number)}, as predicted."


def found_together(faces: Sequence[str]) -> str:
    return f"They think that {named(faces)} are lost. Here they are."


def called_for(face: str) -> str:
    return f"They think that the card named, {named([face])}, could be anywhere. Here it is."


def matched(face: str) -> str:
    return f"They think that the choice was free. The two cards match: each is {named([face])}."


def divined(faces: Sequence[str]) -> str:
    if not faces:
        return "They think that you cannot know the number. You tell them."
    which = "the card" if len(faces) == 1 else "the cards"
    return f"They think that you cannot know {which}. You name {named(faces)}."


def turned_up(mind: Mind, face: str, now: BelievedSpot, places: Sequence[str]) -> str:
    """Of a card that is not among those that it was lost in, or that a surprise took from them."""
    if places:
        return found(mind, face, now, places, False)
    here = in_place(now.place)
    if not now.depth and len(mind.piles[now.place]) > _MOST_NAMED and here.startswith("in the"):
        here = f"on top of the {now.place}"
    return f"They last had {named([face])} somewhere else. It is {here}."


def gone(faces: Sequence[str], place: str) -> str:
    verb, they = ("is", "It is") if len(faces) == 1 else ("are", "They are")
    return f"They think that {named(faces)} {verb} {in_place(place)}. {they} gone."


def changed(were: Sequence[str], are: Sequence[str]) -> str:
    if len(were) == len(are) == 1:
        return f"They think that this is {named(were)}. It is {named(are)}."
    if sorted(were) == sorted(are):
        return f"They think that the order is {named(were)}. It is {named(are)}."
    return f"They think that these are {named(were)}. They are {named(are)}."


def worn(face: str, was: Sequence[str], now: Sequence[str]) -> str:
    def state(wear: Sequence[str]) -> str:
        if "piece" in wear:
            return "in pieces"
        return listed(["written on" if word == "written" else word for word in wear]) if wear else ""

    before = state(was) or ("whole" if "torn" in now else "unmarked")
    after = state(now) or ("whole" if "torn" in was else "unmarked")
    mended = "in one piece, and " if "piece" in was and now else ""
    return f"They think that {named([face])} is {before}. It is {mended}{after}."


def all_alike(face: str) -> str:
    return f"They think that the cards all differ. Every one is {named([face])}."


def blank(number: int) -> str:
    if number == 1:
        return "They think that this is an ordinary card. It is blank."
    return "They think that these are ordinary cards. They are blank."


def changed_backs(was: str, are: Sequence[str]) -> str:
    def words(side: str) -> str:
        return "plain" if side == BACK else side if side in BACKS else named([side])

    which = "this back is" if len(are) == 1 else "these backs are"
    return (
        f"They think that {which} {words(was)}. {'It is' if len(are) == 1 else 'They are'} {words(are[0])}."
    )


def turned(ups: Sequence[str], downs: int) -> str:
    """`ups` are faces where they expected backs, and `downs` is how many backs they see for faces."""
    if ups:
        which, verb = ("this card is", "is") if len(ups) == 1 else ("these cards are", "are")
        shown = named(ups) if len(set(ups)) > 1 or len(ups) == 1 else "they"
        return f"They think that {which} face down. {shown[0].upper()}{shown[1:]} {verb} face up."
    which, they = ("this card is", "It is") if downs == 1 else (f"{cards(downs)} here are", "They are")
    return f"They think that {which} face up. {they} face down."


def interlaced(faces: Sequence[str], between: int) -> str:
    there = f"{cardinal(between).capitalize()} face-down {'card lies' if between == 1 else 'cards lie'}"
    now = f"{there} among them" if between else "They have moved"
    return f"They think that they know how {named(faces)} lie. {now}."


def righted(odd: Sequence[str]) -> str:
    but = f", but for {named(odd)}" if odd else ""
    return f"They think that the cards are mixed face up and face down. All face one way{but}."


def counted(place: str, believed: int, seen: int) -> str:
    def there(number: int) -> str:
        return "is" if number == 1 else "are"

    now = cardinal(seen) if seen else "none"
    if place.startswith(PRIVATE):
        return f"They think that the hand holds {cards(believed)}. It holds {now}."
    held = f"{there(believed)} {cards(believed)} {in_place(place)}"
    return f"They think that there {held}. There {there(seen)} {now}."


def from_nowhere(number: int) -> str:
    return f"They think that the hands are empty. {cards(number).capitalize()} appear{'s' * (number == 1)}."


def twice(face: str, times: int) -> str:
    return f"They see {named([face])} {'twice' if times == 2 else f'{cardinal(times)} times'} in one count."
