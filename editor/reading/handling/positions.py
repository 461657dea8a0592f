"""Cards picked out by their faces, or by where they lie. `within` is the place said to hold them."""

from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.handling.piles import WHOLE, described_pile, unclear
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.things import RANK_NOUNS, SIDES, NounPhrase
from editor.reading.language.tokens import SUITS
from editor.table.cards import RANK_WORDS, RANKS, colour_of

LYING = frozenset(
    {"spelled", "discarded", "tabled", "dealt", "palmed", "held", "right hand", "cutoff", "combined", *SIDES}
)
ENDS = frozenset(
    {"top", "bottom", "face", "from top", "from bottom", "from face", "next", "last", "upper", "lower"}
)
_COUNTED = frozenset({"new", "more", "another", "single", "a", "that", "all", "both", "fu", "fd"})


def lying_together(scene: Scene, thing: NounPhrase, ids: list[int]) -> Referent:
    if not (found := scene.find(ids)):
        raise unclear(thing)
    return found


def sized(scene: Scene, thing: NounPhrase, cards: Referent) -> Referent:
    if thing.number not in (None, len(cards.ids)) and not (thing.number == 1 and not thing.noun):
        raise Unreadable(f"{quoted(thing.raw)} is {len(cards.ids)} cards here, not {thing.number}.")
    return cards


def glided(scene: Scene) -> Referent:
    place = scene.working()
    location = terms.Positions(terms.Number(2), None, True, terms.Named(place))
    return Referent(place, scene.ids(place)[-2:-1], location)


def by_face(scene: Scene, thing: NounPhrase, within: str) -> Referent:
    def fits(face: str) -> bool:
        if thing.noun.startswith("<"):
            return face == thing.noun[1:-1]
        colours = thing.adjectives & {"red", "black"}
        is_of_kind = face[0] == RANK_NOUNS.get(thing.noun) or face[1:] == SUITS.get(thing.noun)
        return is_of_kind and len(face) == 2 and (not colours or colour_of(face) in colours)

    def faces(cards: Referent) -> Referent:
        if not all(fits(scene.table.cards[card].front) for card in cards.ids):
            raise Unreadable(f"{quoted(thing.raw)} is not there at this point.")
        return cards

    rest = thing.adjectives - {"red", "black"}
    if rest & (ENDS | LYING) or (thing.ordinal and rest):
        is_many = thing.noun.endswith("s") and thing.number is None and not rest & LYING
        if is_many:
            raise unclear(thing)
        return faces(
            by_position(
                scene,
                replace(thing, noun="cards" if thing.noun[-1] == "s" else "card", adjectives=rest),
                within,
                "",
            )
        )
    if thing.ordinal and not thing.noun.endswith("s"):
        alike = [card for card in scene.ids(within or scene.working()) if fits(scene.table.cards[card].front)]
        is_all_here = len(alike) == sum(fits(card.front) for card in scene.table.cards)
        if not is_all_here or thing.ordinal > len(alike) or (thing.ordinal > 1 and scene.last):
            raise unclear(thing)
        return lying_together(scene, thing, [alike[thing.ordinal - 1]])
    if rest - {"a", "all", "both", "that", "same", "fu", "fd", "reversed"} or thing.ordinal:
        raise unclear(thing)
    laid = scene.table.held_in(within) if within else scene.table.everything()
    facing = {True} if rest & {"fu", "reversed"} else {False} if "fd" in rest else {True, False}
    fitting = [each for each in laid if fits(each.card.front) and each.up in facing]
    ids = [each.id for each in fitting]
    if any(each.card.unspecified for each in fitting):
        ids = [each.id for each in fitting if not each.card.unspecified] or (
            ids if thing.noun[0] == "<" else []
        )
    if len(ids) > 1 and not thing.noun.endswith("s"):
        recent = (cards.ids for cards in (scene.turned, scene.it) if cards and len(cards.ids) == 1)
        showing = [each.id for each in fitting if each.up]
        known = showing or [card for card in ids if card in scene.named]
        ids = next((list(one) for one in recent if one[0] in ids), known if len(known) == 1 else [])
    scene.named |= set(ids) if thing.noun[0] == "<" else set()
    found = sized(scene, thing, lying_together(scene, thing, ids))
    if len(ids) == 1 and thing.noun != "<Joker>":
        face = scene.table.cards[ids[0]].front
        if face[0] in RANKS and sum(card.front == face for card in scene.table.cards) == 1:
            return found._replace(location=terms.TheCard(terms.Written(face)))
    return found


def by_position(scene: Scene, thing: NounPhrase, within: str, default: str) -> Referent:
    words = thing.adjectives
    is_one = (
        thing.noun == "card"
        or thing.number == 1
        or (not thing.noun and thing.number is None and "all" not in words)
    )
    if scene.pending == "glide" and is_one and not thing.ordinal and "top" not in words:
        if words & {"bottom", "from bottom", "face"} and not words & {"apparent", "next", "new"}:
            bottom = scene.run(scene.working(), scene.size(scene.working()) - 1, 1)
            return scene.either(
                "Is it the real bottom card, or the one that seems to be?", glided(scene), bottom
            )
        return glided(scene)
    if lying := _on_the_table(scene, thing, is_one, within, default):
        return lying
    if words == {"middle"} and (is_one or (thing.number and not _is_a_row(scene))):
        place = _place_of(scene, replace(thing, adjectives=frozenset()), within, default)
        above, odd = divmod(scene.size(place) - (thing.number or 1), 2)
        if odd or above < 1:
            raise unclear(thing)
        return scene.run(place, above, thing.number or 1)
    if words - ENDS - _COUNTED - LYING - WHOLE - {"remaining", "other", "same", "reversed", "red", "black"}:
        raise unclear(thing)
    is_placed = bool(words & (ENDS - {"last"}) or thing.ordinal)
    if (
        thing.noun == "cards"
        and thing.number is None
        and words & {"fu", "fd"}
        and words & {"top", "from top"}
    ):
        pile = scene.ids(place := _place_of(scene, thing, within, default))
        count = next((at for at, card in enumerate(pile) if scene.facings([card]) != {"fu" in words}), 0)
        if count:
            return scene.run(place, 0, count)
    if thing.ordinal == 1 and is_one and words & {"fu", "fd"} and not words - {"fu", "fd"}:
        pile = scene.ids(place := _place_of(scene, thing, within, default))
        if depths := [at for at, card in enumerate(pile) if scene.facings([card]) == {"fu" in words}]:
            return scene.run(place, depths[0], 1)
    if not is_placed and (described := _unplaced(scene, thing, is_one, within, default)):
        return described
    if words & {"red", "black", "other", "reversed"} or (
        thing.noun == "cards" and thing.number is None and not thing.ordinal
    ):
        raise unclear(thing)
    return _counted_off(scene, thing, _place_of(scene, thing, within, default))


def _on_the_table(
    scene: Scene, thing: NounPhrase, is_one: bool, within: str, default: str
) -> Referent | None:
    """ "The left one", "the other", or "the second" of cards that lie apart."""
    words = thing.adjectives
    if (
        not thing.noun
        and thing.number in (None, 1)
        and (words & set(SIDES) or (thing.ordinal and _is_a_row(scene) and not words))
        and (words != {"middle"} or _is_a_row(scene))
        and not within
    ):
        return scene.whole(described_pile(scene, thing))
    if is_one and words == {"other"} and scene.turned and scene.it and len(scene.turned.ids) == 2:
        others = [card for card in scene.turned.ids if card not in scene.it.ids]
        if len(others) == 1:
            return lying_together(scene, thing, others)
    if not thing.noun and "other" in words and thing.number in (None, 1):
        return scene.whole(described_pile(scene, thing))
    if words == {"middle"} and is_one and not within and scene.size("middle") == 1:
        return scene.whole("middle")
    is_laid_out = (
        scene.row and all(scene.size(place) <= 1 for place in scene.row) and any(map(scene.size, scene.row))
    )
    if (
        is_laid_out
        and is_one
        and not within
        and (words == {"middle"} or (thing.ordinal and not words) or (words == {"last"} and not thing.noun))
    ):
        return scene.whole(described_pile(scene, replace(thing, noun="pile")))
    is_of_the_row = (
        is_laid_out and not (within or default) and (words == {"last"} or (thing.ordinal and not words))
    )
    if is_of_the_row or ("original" in words and words & ENDS):
        raise unclear(thing)
    singles = [place for place in scene.made if scene.size(place) == 1]
    is_counted = (
        thing.definite
        and is_one
        and not (within or default or words)
        and len(singles) > (thing.noun == "card")
    )
    if is_counted and 0 < (thing.ordinal or 0) <= len(singles):
        why = f"Is {quoted(thing.raw)} on the table, or in the hand?"
        if scene.either(why, True, False):
            return scene.whole(singles[(thing.ordinal or 0) - 1])
    return None


def _counted_off(scene: Scene, thing: NounPhrase, place: str) -> Referent:
    words = thing.adjectives
    count, size = 1 if thing.number is None else thing.number, scene.size(place)
    is_from_bottom = bool(words & {"bottom", "from bottom", "lower", "last"})
    if "face" in words and count > 1 and thing.noun == "cards" and "face cards" in thing.raw:
        raise unclear(thing)
    if words & {"face", "from face"}:
        is_from_bottom = scene.facings(scene.ids(place)[:1]) == {False}
    skipped = (thing.ordinal or 1) - 1
    if skipped and count > 1 and "from top" not in words:
        raise unclear(thing)
    if count < 1 or skipped + count > size:
        raise Unreadable(f"{quoted(thing.raw)} cannot be taken from {size} card{'s' * (size != 1)}.")
    cards = scene.run(place, size - skipped - count if is_from_bottom else skipped, count)
    if "next" in words and scene.it and scene.it.ids[:1] == cards.ids[:1] and not scene.is_whole(scene.it):
        return scene.either(
            "Is the next card the top one, or the one under it?",
            scene.run(place, len(scene.it.ids), count),
            cards,
        )
    if any(scene.facings(cards.ids) != {word == "fu"} for word in words & {"fu", "fd"}):
        raise Unreadable(f"{quoted(thing.raw)} does not lie that way up at this point.")
    if is_from_bottom and skipped and count == 1:
        return cards._replace(
            location=terms.Positions(terms.Number(skipped + 1), None, True, terms.Named(place))
        )
    return cards


def _unplaced(scene: Scene, thing: NounPhrase, is_one: bool, within: str, default: str) -> Referent | None:
    """ "The card", "all five", "the remaining four", "the face-up card". None for "three cards"."""
    words = thing.adjectives
    it = scene.it and scene.find(scene.it.ids)
    if words >= {"last", "dealt"} and is_one and scene.size(scene.pile):
        return scene.run(scene.pile, 0, 1)
    is_some = thing.number and not thing.definite and words <= {"held", "tabled", "right hand", "more"}
    if words & LYING and not (within or is_some):
        place = described_pile(scene, replace(thing, number=None))
        if "held" in words and is_one and scene.size(HAND) == 1:
            place = HAND
        if is_one and scene.size(place) > 1 and thing.noun:
            if it and it.place == place and len(it.ids) == 1 and "held" not in words:
                return it
            raise unclear(thing)
        return sized(scene, thing, scene.whole(place))
    if words & {"fu", "fd", "reversed", "red", "black"} and (thing.definite or "all" in words):
        laid = scene.table.held_in(within) if within else list(scene.table.everything())
        colours = words & {"red", "black"}
        ids = [
            each.id
            for each in laid
            if (colour_of(each.card.front) in colours if colours else each.up != ("fd" in words))
        ]
        if is_one and len(ids) != 1:
            raise unclear(thing)
        return sized(scene, thing, lying_together(scene, thing, ids))
    if (
        "other" in words
        and thing.number
        and len(scene.laid_out()) == thing.number + 1
        and not thing.noun
        and not scene.size(scene.held)
    ):
        raise unclear(thing)
    if (
        "other" in words
        and thing.number
        and it
        and (apart := [each for each in scene.piles(it.place) if scene.size(each) == thing.number])
    ):
        return scene.whole(
            scene.held if scene.held in apart else scene.either("Which pile is meant?", *apart)
        )
    if "other" in words and thing.number and it and scene.size(it.place) == len(it.ids) + thing.number:
        return lying_together(scene, thing, [card for card in scene.ids(it.place) if card not in it.ids])
    if words & {"remaining", "other"} or (
        thing.definite and "last" in words and is_one and scene.size(scene.held) == 1
    ):
        return sized(
            scene,
            replace(thing, number=1 if is_one else thing.number),
            scene.whole(
                described_pile(scene, replace(thing, noun="rest", number=None, adjectives=frozenset()))
            ),
        )
    if "last" in words:
        if thing.number and thing.number > 1 and scene.size(scene.held) == thing.number:
            return scene.whole(scene.held)
        if scene.last.endswith("Deal") or scene.last == "Spell":
            raise unclear(thing)
        return None
    if not (
        thing.definite
        or words & {"that", "all", "both", "same"}
        or (thing.noun == "cards" and thing.number is None)
    ):
        return None
    return _so_many(scene, thing, is_one, within, default)


def _so_many(scene: Scene, thing: NounPhrase, is_one: bool, within: str, default: str) -> Referent:
    """Cards that are known only by their number, if by that."""
    words = thing.adjectives
    it = scene.it and scene.find(scene.it.ids)
    if within:
        return sized(scene, thing, scene.whole(within))
    count = 1 if is_one else 2 if "both" in words else thing.number
    if count is None:
        if "that" in words and it:
            return it
        held = scene.whole(default or scene.working())
        return (
            held
            if default or "all" in words or not it or len(it.ids) == 1
            else scene.either(f"Which cards are {quoted(thing.raw)}?", held, it)
        )
    wholes = [scene.whole(place) for place in scene.piles() if scene.size(place) == count]
    if count > 1 and not words and scene.size(HAND) == count == scene.size(scene.held) and len(wholes) > 1:
        return scene.either("Which pile is meant?", scene.whole(HAND), scene.whole(scene.held))
    if it and len(it.ids) == count and not ("all" in words and scene.size(scene.held) == count):
        return it
    if "that" in words and it and scene.size(it.place) == count:
        return scene.whole(it.place)
    is_a_value = not (thing.noun or words) and 2 <= count <= 10 and scene.size(scene.held) == count
    if is_a_value and scene.either(f"Is {quoted(thing.raw)} one card, or all of them?", False, True):
        wholes = []
    if wholes:
        return next((each for each in wholes if each.place == scene.held), None) or scene.either(
            "Which pile is meant?", *wholes
        )
    if scene.turned and len(scene.turned.ids) == count and (turned := scene.find(scene.turned.ids)):
        return turned
    if count == 2 and not thing.noun and it and scene.is_whole(it) and scene.last in ("Move", "Gather"):
        return scene.either(f"Is {quoted(thing.raw)} the two piles?", it, None) or by_face(
            scene, replace(thing, noun=RANK_WORDS[1], number=None), ""
        )
    if not thing.noun and 2 <= count <= 10 and thing.definite and not words:
        return by_face(scene, replace(thing, noun=RANK_WORDS[count - 1], number=None), "")
    if is_one and "selection" in scene.table.marks:
        return lying_together(scene, thing, sorted(scene.table.marks["selection"]))
    raise unclear(thing)


def _place_of(scene: Scene, thing: NounPhrase, within: str, default: str) -> str:
    if within:
        return within
    if thing.adjectives & LYING:
        return described_pile(scene, NounPhrase("pile", thing.adjectives & LYING, raw=thing.raw))
    if default:
        return default
    place = scene.working()
    if scene.size(scene.touched) > 1 and "next" not in thing.adjectives:
        return scene.either(f"Which pile is {quoted(thing.raw)} in?", place, scene.touched)
    return place


def _is_a_row(scene: Scene) -> bool:
    lying = [place for place in scene.made if scene.size(place)]
    return len(lying) > 1 or any(scene.size(place) for place in (*scene.row, *SIDES))
