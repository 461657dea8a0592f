"""Whether a condition holds, and what is so instead when it does not."""

import operator
from dataclasses import replace
from itertools import pairwise

from editor import limits
from editor.english.words import ordinal
from editor.errors import SleightlineError
from editor.notation import terms
from editor.notation.terms import ANY_CARD, Condition, Written
from editor.notation.words import CONSTANTS, KINDS, PARITIES
from editor.simulator.machine import faces, gaffed, wording
from editor.simulator.machine.locate import Locator
from editor.simulator.machine.mat import NOTHING, Absent, Mat, Spot
from editor.simulator.machine.start import spell_out, too_many
from editor.table import gaffs
from editor.table.cards import FACES, side_name

_ORDERINGS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}
_QUALITIES: dict[str, faces.Query[str | int | None]] = {
    "colour": faces.colour,
    "suit": faces.suit,
    "value": faces.value,
}
_MOST_LISTED = 12


def holds(condition: Condition, locator: Locator) -> bool:
    match condition:
        case terms.Believed() | terms.Surprised():
            return True  # there is no audience here: `simulator.belief` judges these
        case terms.Joined(word, parts):
            return (all if word == "and" else any)(holds(part, locator) for part in parts)
        case terms.Comparison(left, relation, right) if relation in _ORDERINGS:
            return bool(_ORDERINGS[relation](locator.number(left), locator.number(right)))
        case terms.Comparison(left, relation, right):
            return _equal(left, right, locator) == (relation == "is")
        case terms.Shows():
            return _shows(condition, locator) != condition.negated
        case terms.Related():
            return _related(condition, locator) != (" not" in condition.relation)
        case terms.Sees():
            return _sees(condition, locator) != (" not" in condition.relation)
        case terms.Pattern(where, pattern, negated):
            return _in_pattern(locator.mat, pattern, _there(where, locator)) != negated
        case terms.Fits(where, like, negated):
            if (named := locator.card_named(where)) and like.up is None and not like.gaff:
                return like.fits(named) != negated
            cards = locator.mat.cards_at(_there(where, locator))
            return (bool(cards) and all(_is_like(locator.mat, packed, like) for packed in cards)) != negated


def _there(location: terms.Location, locator: Locator) -> list[Spot]:
    try:
        return [spot for spot in locator.spots(location) if spot.indexes]
    except Absent:
        return []


def _equal(left: terms.Expression, right: terms.Expression, locator: Locator) -> bool:
    """A name that nothing has set is a word, beside a chosen word, or is "even" or "odd"."""
    values = locator.scope.values

    def unset(side: terms.Expression) -> str | None:
        return side.name if isinstance(side, terms.Name) and side.name not in values else None

    if unset(left) and not unset(right):
        left, right = right, left
    first, word = locator.value(left), unset(right)
    # A parameter's own words are all set, so any other name beside one of them is a slip.
    is_word = values.get(first) != first if isinstance(first, str) else word in PARITIES
    second = word if word and is_word else locator.value(right)
    if isinstance(first, str) and isinstance(second, int):
        return _stands_for(first, second)
    if isinstance(second, str) and isinstance(first, int):
        return _stands_for(second, first)
    return first == second or (first in CONSTANTS and f"{second}s" == first)


def _stands_for(word: str, number: int) -> bool:
    return PARITIES[number % 2] == word or CONSTANTS.get(word) == number


def _is_like(mat: Mat, packed: int, like: terms.Described) -> bool:
    if like.up is not None and like.up != mat.is_up(packed):
        return False
    if like.gaff and packed >> 1 not in gaffed.described(mat, like.gaff):
        return False
    if not like.asks_face or mat.faces.ask(
        packed, faces.Fitting(like.colour, like.value, like.suit, like.group)
    ):
        return True
    # A double-backer has no colour but that of its back.
    return like == terms.Described(None, colour=like.colour) and mat.faces.ask(
        packed, faces.HasFace(str(like.colour))
    )


def _together(spots: list[Spot]) -> bool:
    indexes = {index for spot in spots for index in spot.indexes}
    return len({spot.place for spot in spots}) == 1 and max(indexes) - min(indexes) == len(indexes) - 1


def _in_pattern(mat: Mat, pattern: str, spots: list[Spot]) -> bool:
    if not spots or pattern == "together":
        return _together(spots)
    alternating, _, what = pattern.rpartition(" ")
    cards = mat.cards_at(spots)
    told = (
        map(mat.is_up, cards)
        if what == "facing"
        else (mat.faces.ask(packed, _QUALITIES[what]) for packed in cards)
    )
    return all(None not in pair and (pair[0] != pair[1]) == bool(alternating) for pair in pairwise(told))


def _sees(condition: terms.Sees, locator: Locator) -> bool:
    """A duplicate will do, since the audience sees only a face, unless writing tells the two apart."""
    mat, ask = locator.mat, locator.mat.faces.ask
    seen = mat.last_seen()
    wanted: list[int | str]
    if named := locator.card_named(condition.where):
        wanted = [named]
    else:
        wanted = list(mat.cards_at(_there(condition.where, locator)))

    def shows(side: int, card: int | str) -> bool:
        side, disguise = gaffed.as_seen(mat, side)
        if isinstance(card, str):
            return disguise == card if disguise else ask(side, faces.ShowsSide(card))
        if side >> 1 != card >> 1 and not gaffed.look_alike(mat, side, card):
            return False
        if disguise:
            return ask(card, faces.HasFace(disguise))
        if not ask(side, faces.shows_a_face):
            return False
        return side >> 1 == card >> 1 or ask(side, faces.ShowsSide(ask(card, faces.face)))

    if condition.relation.startswith("is"):
        return len(seen) == len(wanted) > 0 and all(map(shows, seen, wanted))

    def is_seen(card: int | str) -> bool:
        itself_first = sorted(seen, key=lambda side: isinstance(card, str) or side >> 1 != card >> 1)
        return any(shows(side, card) for side in itself_first)

    return bool(wanted) and all(map(is_seen, wanted))


def _claimed(cards: terms.CardList) -> list[Written | terms.Unnamed]:
    """One for each card. The one item for "any 4 aces" stands four times."""
    wanted: list[Written | terms.Unnamed] = []
    for item in terms.unrolled(cards):
        wanted += (
            [item] * min(item.count or 0, limits.CARDS + 1)
            if isinstance(item, terms.Unnamed)
            else spell_out((item,))
        )
        if len(wanted) > limits.CARDS:
            raise too_many()
    return wanted


def _shows(condition: terms.Shows, locator: Locator) -> bool:
    mat = locator.mat
    wanted = _claimed(condition.cards)
    if condition.where and (named := locator.card_named(condition.where)):
        return wanted == [Written(named)]
    try:
        cards = mat.last_seen() if condition.where is None else mat.cards_at(locator.spots(condition.where))
    except Absent:
        return not wanted
    fits = _side_fits if condition.where is None else _card_fits
    if len(cards) != len(wanted) or not all(fits(mat, *pair) for pair in zip(cards, wanted, strict=True)):
        return False
    # "The four aces" are one of each.
    for at, item in enumerate(wanted):
        if (
            isinstance(item, terms.Unnamed)
            and item.like
            and item.count
            and item not in wanted[max(at - 1, 0) : at]
        ):
            run = cards[at : at + item.count]
            if (
                item.count
                == sum(map(item.like.fits, FACES))
                > len({mat.faces.ask(one, faces.face) for one in run})
            ):
                return False
    return True


def _side_fits(mat: Mat, packed: int, written: Written | terms.Unnamed) -> bool:
    packed, disguise = gaffed.as_seen(mat, packed)
    if not gaffed.shows_all(mat, packed, written.gaffs):
        return False
    written = replace(written, gaffs=()) if written.gaffs else written
    if disguise and isinstance(written, terms.Unnamed):
        return not written.like or written.like.fits(disguise)
    if disguise and isinstance(written, Written):
        return written.front in (ANY_CARD, disguise)
    if isinstance(written, terms.Unnamed):
        return mat.faces.ask(packed, faces.shows_a_face) and _card_fits(mat, packed, written)
    return written.front == ANY_CARD or mat.faces.ask(packed, faces.ShowsSide(written.front))


def _card_fits(mat: Mat, packed: int, written: Written | terms.Unnamed) -> bool:
    if not gaffed.has_all(mat, packed, written.gaffs):
        return False
    if isinstance(written, terms.Unnamed):
        if written.back and not mat.faces.ask(packed, faces.HasBack(written.back)):
            return False
        return (not written.up or mat.is_up(packed)) and (
            not written.like or _is_like(mat, packed, written.like)
        )
    if written.front == ANY_CARD:
        return not written.up or mat.is_up(packed)
    return mat.faces.ask(packed, faces.LiesAs(written.front, written.back, written.up))


def _related(condition: terms.Related, locator: Locator) -> bool:
    mat = locator.mat
    for named, other in ((condition.left, condition.right), (condition.right, condition.left)):
        if "match" in condition.relation and (face := locator.card_named(named)):
            if second_face := locator.card_named(other):
                return face == second_face
            cards = mat.cards_at(_there(other, locator))
            return len(cards) == 1 and mat.faces.ask(cards[0], faces.IsKnownAs(face))
    if condition.relation.endswith(" in") and (kind := locator.kind_named(condition.right)):
        # Only these cards are looked at, so that a proof need not decide the rest of a shuffled deck.
        query = faces.Fitting(kind.colour, kind.value, kind.suit)
        cards = mat.cards_at(_there(condition.left, locator))
        return bool(cards) and all(mat.faces.ask(packed, query) for packed in cards)
    try:
        left, right = locator.spots(condition.left), locator.spots(condition.right)
    except Absent:
        return False
    if "match" in condition.relation:
        firsts, seconds = mat.cards_at(left), mat.cards_at(right)
        return len(firsts) == len(seconds) > 0 and all(
            gaffed.match(mat, first, second) for first, second in zip(firsts, seconds, strict=True)
        )
    if condition.relation.endswith(("next to", "above", "below")):
        return _lie_so(
            condition.relation, *([spot for spot in side if spot.indexes] for side in (left, right))
        )
    if condition.relation.endswith(" in"):
        return bool(mat.ids(left)) and mat.ids(left) <= mat.ids(right)
    return mat.ids(left) == mat.ids(right) != NOTHING


def _lie_so(relation: str, left: list[Spot], right: list[Spot]) -> bool:
    if not (left and right) or len({spot.place for spot in left + right}) > 1:
        return False
    these, those = ([index for spot in side for index in spot.indexes] for side in (left, right))
    over, under = min(those) - max(these), min(these) - max(those)
    return (
        1 in (over, under) if relation.endswith("to") else (over if relation.endswith("above") else under) > 0
    )


def instead(condition: Condition, locator: Locator) -> str:
    """What is so, of the things that a false condition speaks of."""
    mat = locator.mat

    def listed(words: list[str]) -> str:
        short = ", ".join(words[:_MOST_LISTED]) + (
            f" … ({len(words)} in all)" if len(words) > _MOST_LISTED else ""
        )
        return short or "nothing"

    def written(packed: int) -> str:
        made = gaffs.written(gaffs.gaffs_on(mat.marks, packed >> 1))
        return wording.card(mat.faces.ask(packed, faces.written) + made)

    def told(side: terms.Expression) -> str:
        value = locator.value(side)
        if isinstance(side, terms.Measure) and side.what in ("suit", "colour"):
            value = KINDS[side.what][int(value) - 1]
        return wording.fact(side, value)

    def saw() -> str:
        return f"the audience saw {listed([side_name(gaffed.side_seen(mat, packed)) for packed in mat.seen])}"

    def at(location: terms.Location) -> str:
        if named := locator.card_named(location):
            return f"{wording.subject(location)} the {side_name(named)}"
        cards = [written(packed) for packed in mat.cards_at(locator.spots(location))]
        if not cards and not locator.spots(location):
            return f"{wording.subject(location)} not there"
        article = "the " * (len(cards) == 1 and cards[0][0].isupper())
        return f"{wording.subject(location)} {article}{listed(cards) if cards else 'empty'}"

    def is_a_card(location: terms.Location) -> bool:
        """Named for what it is, so that the news is where it lies."""
        is_mark = isinstance(location, terms.Named) and location.name in mat.marks
        return is_mark or isinstance(location, terms.TheCard)

    def lying(location: terms.Location) -> str:
        spots = _there(location, locator)
        places = (
            f"{listed([ordinal(index + 1) for index in indexes])} in {wording.cards_at(terms.Named(place))}"
            for place, indexes, _ in spots
        )
        return f"{wording.subject(location)} {'; '.join(places) if spots else 'not there'}"

    try:
        match condition:
            case terms.Believed() | terms.Surprised():
                return "there is no audience"
            case terms.Joined(_, parts):
                facts = (instead(part, locator) for part in parts if not holds(part, locator))
                return "; ".join(dict.fromkeys(facts))
            case terms.Comparison(terms.Measure("position") as left, "is", terms.Number(wanted_at)):
                return f"{told(left)}, not {ordinal(wanted_at)}"
            case terms.Comparison(left, _, right):
                sides = [side for side in (left, right) if not isinstance(side, terms.Number)]
                if isinstance(right, terms.Name) and right.name not in (*locator.scope.values, *mat.marks):
                    sides = sides[:-1]
                return " and ".join(map(told, sides or (left,)))
            case terms.Related(first, relation, second) if relation.endswith(("next to", "above", "below")):
                return f"{lying(first)}, and {lying(second)}"
            case terms.Related(first, relation, _) if relation.endswith(" in"):
                return lying(first)
            case terms.Related(first, relation, second) if "match" not in relation:
                return ", and ".join((lying if is_a_card(side) else at)(side) for side in (first, second))
            case terms.Related(first, _, second):
                return f"{at(first)}, and {at(second)}"
            case terms.Pattern(there, "together"):
                return lying(there)
            case terms.Pattern(there) | terms.Fits(there):
                return at(there)
            case terms.Sees(_, there):
                return f"{saw()}, and {at(there)}"
            case terms.Shows(None):
                return saw()
            case terms.Shows(where, cards_claimed):
                assert where
                cards, wanted = mat.cards_at(locator.spots(where)), _claimed(cards_claimed)
                if len(cards) == len(wanted) > _MOST_LISTED:
                    for position, (packed, card) in enumerate(zip(cards, wanted, strict=True), 1):
                        if not _card_fits(mat, packed, card):
                            which = f"the {ordinal(position)} card of {wording.cards_at(where)}"
                            return f"{which} is {written(packed)}, not {wording.card(str(card))}"
                return at(where)
    except SleightlineError as error:
        return error.message.rstrip(".")
