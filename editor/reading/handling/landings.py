"""The cards that others are put on or under."""

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.piles import among, unclear
from editor.reading.handling.positions import ENDS, sized
from editor.reading.handling.referents import beside, pile_of, resolve
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.nouns import PILES, SIDES, NounPhrase, Where

_WHICH = "Which pile do they go to?"


def landing(scene: Scene, place: Where, cards: Referent) -> Referent:
    """The cards that others go on or under."""
    thing, others = place.thing, scene.piles(cards.place)
    if thing:
        for find in (_by_name_or_pronoun, _pointed_at, _new_or_other, _dealt_before):
            if found := find(scene, place, thing, cards):
                if thing.noun in ("them", "those", "these") and scene.size(found.place) == 1:
                    raise unclear(thing)
                return found
        is_a_pile = thing.noun in PILES and not thing.adjectives & ENDS
        return scene.whole(pile_of(scene, thing)) if is_a_pile else resolve(scene, thing)
    if not scene.is_whole(cards):
        return scene.whole(_own_pile(scene, place, cards))
    if not others:
        raise Unreadable("There is no other pile for them to go to.")
    likely = (
        [scene.origin]
        if cards.place == HAND
        else [scene.pile]
        if scene.last in ("Move", "Gather") and scene.pile in scene.row
        else []
    )
    likely += [scene.pile if cards.place == scene.held else scene.held]
    return scene.whole(scene.either(_WHICH, *([name for name in likely if name in others] or others)))


def _by_name_or_pronoun(scene: Scene, place: Where, thing: NounPhrase, cards: Referent) -> Referent | None:
    others, is_on_top = scene.piles(cards.place), cards.ids[0] == scene.ids(cards.place)[0]
    if (thing.name and not thing.adjectives) or "combined" in thing.adjectives:
        return scene.whole(pile_of(scene, thing))
    if thing.is_pronoun:
        it = scene.it and scene.find(scene.it.ids)
        if it and not set(it.ids) & set(cards.ids):
            return it
        is_there = others and is_on_top and place.kind in ("top", "onto")
        if it and not scene.is_whole(cards) and scene.is_whole(it) and not is_there:
            return it
        former = scene.former and scene.find(scene.former.ids)
        if former and former.place in others and len(others) > 1 and former.place != scene.held:
            return scene.whole(former.place)
        if not others:
            raise unclear(thing)
        return scene.whole(scene.pile if scene.pile in others else among(scene, _WHICH, others))
    return None


def _pointed_at(scene: Scene, place: Where, thing: NounPhrase, cards: Referent) -> Referent | None:
    """ "That pile", "the next two", "everything"."""
    others, is_on_top = scene.piles(cards.place), cards.ids[0] == scene.ids(cards.place)[0]
    lying = [name for name in others if name != scene.held]
    if thing.noun == "pile" and thing.adjectives & {"that", "same"} and cards.place == HAND and lying:
        return scene.whole(among(scene, _WHICH, lying))
    if "next" in thing.adjectives and is_on_top and not scene.is_whole(cards):
        return beside(scene, thing, cards)
    if (
        thing.noun in PILES
        and thing.adjectives & {"that", "same"}
        and (cards.place != scene.held or not thing.raw)
        and not scene.is_whole(cards)
    ):
        return scene.whole(cards.place)
    if (
        thing.noun == "rest"
        and not scene.is_whole(cards)
        and is_on_top
        and place.kind in ("top", "onto")
        and others
        and "others" in thing.raw
    ):
        return scene.whole(among(scene, _WHICH, others))
    if (
        thing.noun == "everything"
        and scene.is_whole(cards)
        and scene.it
        and scene.it.place in others
        and scene.last in ("Move", "Gather")
    ):
        return scene.whole(scene.it.place)
    return None


def _new_or_other(scene: Scene, place: Where, thing: NounPhrase, cards: Referent) -> Referent | None:
    """A pile that these cards start, or the only one that they can go to."""
    others = scene.piles(cards.place)
    if thing.noun == "pile" and not thing.owner and not thing.adjectives - {"tabled", "discarded"}:
        is_next = thing.ordinal and not scene.row and thing.ordinal == len(scene.made) + 1
        if is_next or not (others or thing.ordinal or scene.is_whole(cards)):
            name = scene.fresh()
            return Referent(name, (), terms.Named(name))
    if (
        thing.owner
        and thing.noun in ("pile", "hand")
        and thing.owner in scene.seats
        and not scene.size(name := scene.seats[thing.owner])
    ):
        return Referent(name, (), terms.Named(name))
    if (
        thing.noun == "rest"
        and not scene.is_whole(cards)
        and (not thing.within or thing.within.is_pronoun or thing.within.noun == "cards")
    ):
        return scene.whole(cards.place)
    if "other" in thing.adjectives and thing.noun != "cards" and others:
        lying = [name for name in others if name in scene.row] if cards.place in scene.row else []
        return scene.whole(scene.either(_WHICH, *(lying or others)))
    if (
        thing.noun in ("pile", "rest", "cards", "packet", "stack", "everything", "lot")
        and len(others) == 1
        and not (thing.noun == "pile" and others == [scene.held])
        and scene.is_whole(cards)
        and not (thing.ordinal or thing.container)
        and not thing.adjectives & {*SIDES, *ENDS}
    ):
        return sized(scene, thing, scene.whole(others[0]))
    return None


def _dealt_before(scene: Scene, place: Where, thing: NounPhrase, cards: Referent) -> Referent | None:
    """ "On the first", "on the left one"."""
    is_on_top = cards.ids[0] == scene.ids(cards.place)[0]
    is_the_earlier = (
        thing.noun in ("", "card")
        and (thing.ordinal in (1, scene.counted - 1) or thing.adjectives & {"last", "former"})
        and not thing.within
    )
    if (
        is_the_earlier
        and len(scene.made) == 1
        and scene.size(scene.made[0])
        and cards.place != scene.made[0]
        and (
            is_on_top
            or scene.pending == "glide"
            or scene.either("Is it the first card dealt, or the top card?", True, False)
        )
    ):
        return scene.whole(scene.made[0])
    if is_the_earlier and not thing.noun and scene.made == (cards.place,):
        raise unclear(thing)
    if (
        (side := next(iter(thing.adjectives & set(SIDES)), ""))
        and thing.noun in ("pile", "")
        and not scene.row
        and (scene.size(side) or not (scene.size(HAND) or side in scene.made))
    ):
        return Referent(side, scene.ids(side), terms.Named(side))
    return None


def _own_pile(scene: Scene, place: Where, cards: Referent) -> str:
    """Where "on top" or "to the bottom" is, for some cards of a pile."""
    own, why = cards.place, "On which pile does it go?"
    pile = scene.pile if scene.pile != own and scene.size(scene.pile) else ""
    ids = scene.ids(own)
    is_there = (
        cards.ids[0] == ids[0] if place.kind == "top" else place.kind == "bottom" and cards.ids[-1] == ids[-1]
    )
    if own != scene.held and scene.size(scene.held):
        return scene.held if is_there else scene.either(why, own, scene.held)
    if place.kind == "top" and pile and is_there and not (scene.it and scene.it.ids == cards.ids):
        return pile
    if place.kind == "top" and pile and place.word != "to" and scene.it and scene.it.place == pile:
        return scene.either(why, own, pile)
    return own
