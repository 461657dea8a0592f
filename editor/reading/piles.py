"""Where each pile of a set-up lies."""

from itertools import pairwise
from typing import NamedTuple

from editor.reading.language.tokens import Words
from editor.reading.listing import names_cards
from editor.reading.start import HELD, SetUp

_PILE = "(pile | packet | stack | half)"
_PLACE = (
    f"(in | on)? {{side left | middle | right}} hand? {_PILE} | (in | into)? {{right right hand}} | (on"
    " | at | to) {aside left | middle | right} (! hand | of | (to | -) W) | in {among middle} (= : | ,"
    " | and) | in {held left} (= is | are) | {held left} (= holds) | {right right} (= holds) | {label left"
    " | middle | right} (= : | [) | in? {held left? hand | hands} | (on? {table table}"
    " | {tabled tabled}) (pile | packet)? | in (W | (left | right | inside | outer"
    " | inner) W)? {hidden pocket | lap} | (! to) W? {kept pocket | lap} (= : | [ | C | has | holds)"
    f" | {_PILE} {{number N}} (! cards | card | of) | {{ordinal O}} {_PILE} | {_PILE} {{letter a | b | c"
    " | d} (= : | [ | , | is | has | holds | on) | {theirs spectator | her | his"
    f" | their}} ({_PILE} | cards | hand | holds | has | gets | (= :))"
)
_HOLDING = (
    f"(, | and)* ((you | i)? (hold | holding) | {_PILE} (fu | fd | from top)* : | deck (fu | fd"
    " | from top)* :)"
)


class PileName(NamedTuple):
    name: str
    start: int
    end: int


def _place_at(words: Words, at: int) -> PileName | None:
    if not (found := words.match(_PLACE, at)):
        is_yours = words.is_yours(at) and words.match(f"{_PILE} | cards", at)
        return PileName(HELD, at, at + 1) if is_yours else None
    ((kind, word),) = found.parts.items()
    if kind == "aside" and word == "middle" and not words.match("(, | :)", found.end):
        return None
    if (
        kind == "among"
        and words.word(found.end) != ":"
        and not {"left", "right"} <= {token.word for token in words.tokens}
    ):
        return None
    numbered = f"pile {'abcd'.index(word) + 1 if kind == 'letter' else word.lstrip('#')}"
    names = {"right": "hand", "held": HELD, "tabled": "table", "theirs": "spectator"}
    return PileName(
        numbered if kind in ("number", "ordinal", "letter") else names.get(kind, word), at, found.end
    )


def places_in(words: Words, end: int) -> list[PileName]:
    """Those spoken of before `end`."""
    found: list[PileName] = []
    at = 0
    while at < end:
        place = _place_at(words, at)
        at = place.end if place else at + 1
        found += [place] if place else []
    return found


def piles_in(words: Words, end: int, known: SetUp) -> dict[int, str]:
    """Where a sentence turns to each pile. Places come all before their cards, or all after."""
    naming = [at for at in range(end) if names_cards(words, at)]
    groups: list[list[PileName]] = []
    places = places_in(words, end)
    is_a_row = len({"left", "right"} & {place.name for place in places}) == 2
    for place in places[is_a_row and places[0].name == "table" :]:
        is_new = not groups or any(groups[-1][-1].end <= at < place.start for at in naming)
        is_new = is_new or (
            naming[:1] < [place.start]
            and words.word(place.start - 1) in (",", "and")
            and any(at > place.start for at in naming)
            and naming[0] < groups[0][0].start
        )
        groups += [[]] if is_new else []
        groups[-1].append(place)
    opens: dict[int, str] = {}
    start = 0
    for group in groups:
        name = next((each.name for each in group if each.name != "table"), "table")
        has_trailed = any(start <= at < group[0].start for at in naming)
        is_led = bool(opens) and start < 0
        is_labelled = words.match("(, | [ | ] | fu | fd | from top | top #1)* :", group[-1].end)
        if has_trailed and not is_led and not is_labelled:
            opens[_last_group(words, start, group[0].start, naming)], start = name, group[-1].end
        else:
            opens[group[0].start if any(at < group[0].start for at in naming) else 0], start = name, -1
    is_apart = (next(iter(opens.values()), "") or known.place or HELD) != HELD
    for at in range(max(start, 0) if opens else 0, end):
        is_after = not opens or at > max(opens)
        is_after = is_after and (not opens or any(max(opens) <= each < at for each in naming))
        if is_apart and is_after and words.match(_HOLDING, at) and any(each > at for each in naming):
            return opens | {at: HELD}
    return opens


def _last_group(words: Words, start: int, place: int, naming: list[int]) -> int:
    """In "AS 2S 3S from the top, and the KH on the table", only the king is on the table."""
    named = [at for at in naming if start <= at < place]
    for before, after in reversed(list(pairwise(named))):
        between = list(map(words.word, range(before + 1, after)))
        is_closed = not {"top", "bottom", "fd", "fu", "order", "down"}.isdisjoint(between)
        joints = [at for at in range(before + 1, after) if words.match(", (and | with | while)", at)]
        if is_closed and joints:
            return joints[-1]
    return start


def turned_to(known: SetUp, name: str) -> SetUp:
    """The set-up, turned to the pile that is spoken of from here on."""
    if name == known.place:
        return known
    if not known.has_cards and (known.others or not known.is_a_deck):
        known.place, known.count = name, None if known.place else known.count
        return known
    if not known.place and name == HELD:
        known.place = name
        return known
    return SetUp(place=name, others=(*known.others, known))


def row_of(places: tuple[str, ...]) -> tuple[str, ...]:
    """Those that lie side by side, from the left."""
    numbered = sorted((place for place in places if place[-1].isdigit()), key=lambda name: (len(name), name))
    return tuple(side for side in ("left", "middle", "right") if side in places) or tuple(numbered)
