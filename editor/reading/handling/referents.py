"""Which cards a noun phrase means, as they lie at that point."""

import re
from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.reading.handling.piles import belonging, described_pile, unclear
from editor.reading.handling.positions import ENDS, LYING, by_face, by_position, glided, lying_together, sized
from editor.reading.handling.rows import piles_meant
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.nouns import is_by_face
from editor.reading.language.things import PILES, RANK_NOUNS, NounPhrase
from editor.table.cards import colour_of


def resolve(scene: Scene, thing: NounPhrase, default: str = "") -> Referent:
    """`default` is the place that "the top card" is on, where the verb settles that."""
    if thing.also:
        return _together(scene, thing, resolve_each(scene, thing))
    if thing.is_pronoun:
        return _pronoun(scene, thing)
    if thing.adjectives == {"apparent"} and scene.pending != "glide":
        return _switched(scene, thing)
    if thing.noun == "selection" and "selection" in scene.table.marks:
        return lying_together(scene, thing, sorted(scene.table.marks["selection"]))
    if thing.noun not in PILES and not thing.within and (place := belonging(scene, thing)):
        words = thing.adjectives - {"pocketed", "own"}
        if not (words & ENDS or thing.ordinal or is_by_face(thing)):
            return sized(
                scene,
                replace(thing, number=1) if thing.noun in ("card", "selection") else thing,
                scene.whole(place),
            )
        return resolve(scene, replace(thing, owner="", container="", adjectives=words), place)
    if relative := _by_other_cards(scene, thing, default):
        return relative
    if thing.noun in ("double", "triple"):
        if thing.ordinal or thing.adjectives & (ENDS - {"top"}):
            raise unclear(thing)
        count = 3 if thing.noun == "triple" else 2
        return scene.run(scene.turned.place if scene.double and scene.turned else scene.working(), 0, count)
    if thing.noun == "selection":
        raise unclear(thing)
    if (
        thing.noun[:1] == "<"
        and re.fullmatch(r"(10|[2-9JQK])s", thing.raw)
        and scene.either(f"Is {quoted(thing.raw)} one card, or all of that value?", False, True)
    ):
        thing = replace(
            thing,
            noun=next(
                noun for noun, rank in RANK_NOUNS.items() if rank == thing.noun[1] and noun.endswith("s")
            ),
        )
    if is_by_face(thing):
        return by_face(scene, *_narrowed(scene, thing))
    if (
        thing.noun in ("half", "block", "portion", "part")
        and (thing.adjectives & ENDS or thing.noun == "half")
        and (halved := _half(scene, thing))
    ):
        return halved
    it = scene.it and scene.find(scene.it.ids)
    if (
        thing.noun in ("block", "bunch")
        and thing.adjectives <= {"that", "whole"}
        and not thing.number
        and it
        and len(it.ids) > 1
    ):
        return it
    if thing.noun in PILES or thing.noun == "everything":
        if thing.noun in ("block", "packet") and thing.number and not thing.definite:
            return _by_position(scene, replace(thing, noun="cards"), default)
        return sized(scene, thing, scene.whole(pile_of(scene, thing)))
    return _by_position(scene, thing, default)


def _by_other_cards(scene: Scene, thing: NounPhrase, default: str) -> Referent | None:
    """ "The card under the ace", "all but two", "the lower of the top two"."""
    if thing.within and thing.adjectives & {"above", "below"}:
        return (
            glided(scene) if scene.pending == "glide" else beside(scene, thing, resolve(scene, thing.within))
        )
    if thing.within and "between" in thing.adjectives:
        ends = [card for part in resolve_each(scene, thing.within) for card in part.ids]
        spots = sorted(scene.table.positions()[card] for card in ends)
        if len(spots) != 2 or spots[0].place != spots[1].place or spots[1].depth - spots[0].depth < 2:
            raise unclear(thing)
        found = scene.run(spots[0].place, spots[0].depth + 1, spots[1].depth - spots[0].depth - 1)
        return sized(scene, replace(thing, number=1) if thing.noun == "card" else thing, found)
    if "all but" in thing.adjectives:
        place = default or scene.working()
        return resolve(
            scene,
            replace(
                thing,
                adjectives=thing.adjectives - {"all but"},
                number=scene.size(place) - (thing.number or 1),
            ),
            place,
        )
    if (
        (part := thing.within)
        and _is_a_part(part)
        and not scene.is_whole(outer := resolve(scene, part, default))
    ):
        return _among(scene, thing, outer)
    return None


def _is_a_part(thing: NounPhrase) -> bool:
    return bool(thing.adjectives & ENDS) and ((thing.number or 1) > 1 or thing.noun == "half")


def _among(scene: Scene, thing: NounPhrase, outer: Referent) -> Referent:
    """ "The lower of the top two"."""
    words, count, skipped = thing.adjectives, thing.number or 1, (thing.ordinal or 1) - 1
    is_lower = bool(words & {"bottom", "lower", "from bottom"})
    is_plain = thing.noun in ("card", "cards", "") and words <= {
        "top",
        "upper",
        "from top",
        "bottom",
        "lower",
        "from bottom",
    }
    is_sure = words or (thing.ordinal and outer.ids[0] == scene.ids(outer.place)[0])
    if not (is_plain and is_sure) or skipped + count > len(outer.ids) or (skipped and count > 1):
        raise unclear(thing)
    first = scene.ids(outer.place).index(outer.ids[0])
    return scene.run(outer.place, first + (len(outer.ids) - skipped - count if is_lower else skipped), count)


def _switched(scene: Scene, thing: NounPhrase) -> Referent:
    """The top card, once a double has been shown and turned back."""
    double = scene.double and scene.turned and scene.find(scene.turned.ids)
    if not double or scene.facings(double.ids) != {False} or double.ids[0] != scene.ids(double.place)[0]:
        raise unclear(thing)
    return scene.run(double.place, 0, 1)


def _by_position(scene: Scene, thing: NounPhrase, default: str) -> Referent:
    return by_position(scene, *_narrowed(scene, thing), default)


def _narrowed(scene: Scene, thing: NounPhrase) -> tuple[NounPhrase, str]:
    """Apart from the pile that it is said to be in."""
    return replace(thing, within=None), pile_of(scene, thing.within) if thing.within else ""


def resolve_each(scene: Scene, thing: NounPhrase) -> list[Referent]:
    """The things in a list, or the piles of "each pile"."""
    if thing.also:
        if "first" in thing.raw and "last" in thing.raw and not thing.within and len(scene.laid_out()) > 2:
            raise unclear(thing)
        last = thing.also
        first = replace(
            thing, also=None, within=thing.within or (None if thing.noun[:1] == "<" else last.within)
        )
        return [
            resolve(scene, first),
            *resolve_each(scene, replace(last, within=last.within or thing.within)),
        ]
    if places := piles_meant(scene, thing):
        return [scene.whole(place) for place in places]
    if (
        thing.noun in ("them", "both")
        and not scene.it
        and scene.last == "Change Places"
        and (scene.lines or "both" in thing.raw)
    ):
        return list(scene.several)
    if thing.within and (places := piles_meant(scene, thing.within)):
        if thing.number == len(places) and "each" not in thing.within.adjectives:
            raise unclear(thing)
        one = replace(thing, within=None, noun="card" if thing.number is None else thing.noun)
        return [resolve(scene, one, place) for place in places]
    if thing.within and thing.within.also and thing.number is None:
        return [
            resolve(scene, replace(thing, within=None, noun="card"), each.place)
            for each in resolve_each(scene, thing.within)
        ]
    if thing.adjectives & {"every second", "every other"}:
        place = pile_of(scene, thing.within) if thing.within else scene.working()
        top = (
            1
            if "every second" in thing.adjectives
            else scene.either("Does that start with the top card, or the second?", 1, 0)
        )
        return [scene.run(place, depth, 1) for depth in range(top, scene.size(place), 2)]
    colours, rank = thing.adjectives & {"red", "black"}, RANK_NOUNS.get(thing.noun)
    is_a_kind = thing.noun.endswith("s") and (rank or (thing.noun == "cards" and colours and thing.definite))
    if is_a_kind and thing.adjectives <= {"all", "both", "red", "black"} and not thing.within:
        ids = [
            each.id
            for each in scene.table.everything()
            if rank in (None, each.card.front[:-1]) and (not colours or colour_of(each.card.front) in colours)
        ]
        if ids and thing.number in (None, len(ids)) and not scene.find(ids):
            return [lying_together(scene, thing, [card]) for card in ids]
    return [resolve(scene, thing)]


def _together(scene: Scene, thing: NounPhrase, parts: list[Referent]) -> Referent:
    ids = [card for part in parts for card in part.ids]
    found = scene.find(ids)
    if not found or list(found.ids) != ids:
        raise unclear(thing)
    return found


def _pronoun(scene: Scene, thing: NounPhrase) -> Referent:
    it = scene.it and scene.find(scene.it.ids)
    if scene.pending == "glide":
        return glided(scene)
    if scene.mentioned and (not it or scene.either(f"What does {quoted(thing.raw)} stand for?", True, False)):
        return scene.mentioned
    if piles_meant(scene, thing) or (not it and len({part.place for part in scene.several}) > 1):
        raise unclear(thing)
    if thing.raw.lower() in ("he", "she", "him", "her") and not (it and len(it.ids) in (1, scene.double)):
        raise unclear(thing)
    if not it:
        return scene.whole(scene.working())
    whole, why = scene.whole(it.place), f"What does {quoted(thing.raw)} stand for?"
    is_plural = thing.noun in ("them", "they", "those", "these", "both")
    if is_plural and len(whole.ids) == 1:
        raise unclear(thing)
    if scene.it and scene.is_whole(it):
        return whole
    if "all" in thing.adjectives:
        return (
            whole
            if len(it.ids) == 1 or not is_plural or thing.raw.lower() == "all"
            else scene.either(why, it, whole)
        )
    if "both" in thing.raw.lower() and 2 not in (len(it.ids), len(whole.ids)):
        raise unclear(thing)
    if len(it.ids) == 1:
        return it if not is_plural else scene.whole(HAND) if scene.size(HAND) > 1 else whole
    if scene.is_plural and thing.noun == "it":
        return whole
    return it if is_plural or scene.double == len(it.ids) else scene.either(why, it, whole)


def beside(scene: Scene, thing: NounPhrase, anchor: Referent) -> Referent:
    pile, count = scene.ids(anchor.place), thing.number or 1
    if thing.noun in ("cards", "everything") and not thing.number:
        is_above = "above" in thing.adjectives
        count = pile.index(anchor.ids[0]) if is_above else len(pile) - pile.index(anchor.ids[-1]) - 1
    first = (
        pile.index(anchor.ids[0]) - count if "above" in thing.adjectives else pile.index(anchor.ids[-1]) + 1
    )
    if first < 0 or not count or first + count > len(pile):
        raise unclear(thing)
    return scene.run(anchor.place, first, count)


def _half(scene: Scene, thing: NounPhrase) -> Referent | None:
    """One half of a pile that has not been cut in two."""
    is_lower = bool(thing.adjectives & {"bottom", "lower", "from bottom"})
    if (
        scene.portions
        and thing.definite
        and thing.adjectives & ENDS
        and not (thing.number or scene.size(scene.cut_off))
    ):
        is_even = len(scene.portions[0]) == len(scene.portions[1])
        if thing.noun != "half" or (
            not is_even and scene.either("Is that the part above the cut?", True, False)
        ):
            return lying_together(scene, thing, list(scene.portions[is_lower]))
    if scene.size(scene.cut_off) and thing.definite:
        if thing.adjectives & (ENDS - {"from top"}):
            return scene.whole(scene.working() if is_lower else scene.cut_off)
        return None
    if thing.noun != "half" and thing.number:
        return _by_position(scene, replace(thing, noun="cards"), "")
    if thing.adjectives & (LYING | {"other", "that", "remaining"}):
        return None
    place = pile_of(scene, thing.within) if thing.within else scene.working()
    count, odd = divmod(scene.size(place), 2)
    if odd or thing.noun != "half" or "about" in thing.adjectives:
        raise Unreadable(f"Say how many cards {quoted(thing.raw)} is.")
    return scene.run(place, count * is_lower, count)


def pile_of(scene: Scene, thing: NounPhrase) -> str:
    """The place that holds what a phrase names."""
    if thing.is_pronoun:
        it = scene.it and scene.find(scene.it.ids)
        if not it and len({part.place for part in scene.several}) > 1:
            raise unclear(thing)
        return it.place if it else scene.working()
    if place := belonging(scene, thing):
        return place
    if thing.within and "containing" in thing.adjectives:
        return resolve(scene, thing.within).place
    is_a_pile = thing.noun in PILES or thing.noun in ("everything", "")
    if not (is_a_pile or thing.adjectives & LYING) or (not thing.noun and thing.number not in (None, 1)):
        return resolve(scene, thing).place
    if thing.noun == "deck" and not scene.has_a_deck:
        raise Unreadable("Only the packet was set up, without the rest of the deck.")
    if thing.within and thing.noun != "rest" and thing.within.noun not in ("cards", "deck"):
        return resolve(scene, thing.within).place
    if (within := thing.within) and (
        within.noun == "pile" or within.owner or within.ordinal or within.adjectives & LYING
    ):
        return pile_of(scene, within)
    return described_pile(scene, thing)
