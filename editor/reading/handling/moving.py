"""Clauses that move cards: which cards, and where they are sent."""

from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.notation import terms
from editor.reading.handling.doubts import check_the_verb, were_handled
from editor.reading.handling.gathering import gather
from editor.reading.handling.piles import called, unclear
from editor.reading.handling.putting import IT, facing_of, put
from editor.reading.handling.referents import resolve, resolve_each
from editor.reading.handling.rows import is_every_pile, number_the_piles, piles_meant
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.things import PILES, NounPhrase, Where, is_picked_out

_OWN = NounPhrase("pile", frozenset({"same"}))
_IMPLIED = {"duck": Where("bottom"), "cycle": Where("bottom"), "discard": Where("named", word="discards")}


def move(scene: Scene, clause: Clause) -> None:
    is_back = (
        clause.take("back") or clause.verb == "return" or any(each.kind == "back" for each in clause.places)
    )
    clause.places = [place for place in clause.places if place.kind != "back"]
    if clause.said == "restore" and "kept" in clause.features and not clause.thing:
        raise Unreadable("Say how the order is restored.")
    if _is_only_pushed_forward(scene, clause) or _goes_among_piles(scene, clause):
        return
    check_the_verb(scene, clause)
    is_back = _add_what_the_verb_implies(clause, is_back)
    if _is_a_gathering(scene, clause):
        gather(scene, clause)
        return
    thing = _what_is_moved(scene, clause)
    last = scene.it and thing is IT and scene.find(scene.it.ids)
    parts = [last] if last and scene.pending != "glide" else resolve_each(scene, thing)
    if len(parts) > 1 and not scene.find([card for part in parts for card in part.ids]):
        put(scene, clause, _brought_together(scene, clause, thing, parts))
        return
    cards = resolve(scene, thing) if len(parts) > 1 else parts[0]
    if _finishes_a_sleight(scene, clause, cards, is_back):
        return
    is_on_the_left = [(place.kind, place.word) for place in clause.places] == [("side", "left")]
    if is_on_the_left and "right" in thing.adjectives and cards.place == HAND and not scene.size("left"):
        clause.places = [Where("top")]
    _add_the_depth(scene, clause, cards)
    _check_it_has_not_just_moved(scene, clause, thing, cards)
    _keep_to_their_own_pile(scene, clause, thing, cards, is_back)
    if is_back and not clause.places:
        clause.places.append(_where_they_came_from(scene, thing, cards))
    is_more = (
        thing.number and thing.adjectives <= {"more"} and not thing.definite
    ) or "again" in clause.features
    if is_more and not clause.places and scene.last == "Move":
        clause.places = [place for place in scene.sent if place.kind == "bottom"]
    scene.sent = tuple(clause.places)
    if not clause.places:
        raise Unreadable(f"It does not say where {quoted(thing.raw)} goes.")
    put(scene, clause, cards, is_back or "back" in clause.raw)


def _is_only_pushed_forward(scene: Scene, clause: Clause) -> bool:
    if not clause.take("forward") or clause.places:
        return False
    pile = resolve(scene, clause.thing or IT)
    if not scene.is_whole(pile) or pile.place == scene.held:
        return False
    scene.it = pile
    return True


def _goes_among_piles(scene: Scene, clause: Clause) -> bool:
    """Do "one on each" or "the left pile between the others", if it is that."""
    target = clause.places[0].thing if len(clause.places) == 1 else None
    if target and "each" in target.adjectives and clause.thing:
        _onto_each(scene, clause, target)
        return True
    number_the_piles(scene, clause)
    if not (
        len(scene.laid_out()) == 3
        and [place.kind for place in clause.places] == ["between"]
        and clause.thing
        and clause.thing.noun in ("pile", "packet", "", "it")
        and scene.is_whole(resolve(scene, clause.thing))
    ):
        return False
    clause.claims = [*clause.claims, Assertion(clause.thing, Where("middle"), before=True)]
    between, clause.places, clause.thing = clause.places[0].thing, [], NounPhrase("piles")
    if not between or not ("other" in between.adjectives or between.also):
        raise unclear(between or IT)
    gather(scene, clause)
    clause.claims = []
    return True


def _add_what_the_verb_implies(clause: Clause, is_back: bool) -> bool:
    """As "duck" does the bottom. Gives whether the cards go back where they were."""
    if clause.said == "pocket":
        clause.places.append(Where("named", word="pocket"))
    if clause.said in ("lay", "set") and "out" in clause.features:
        raise Unreadable("Say whether they are laid in a row, or in a pile.")
    is_drawn = clause.thing and clause.thing.within and " out of " in clause.raw
    if (clause.take("off", "out") or is_drawn) and not clause.places and not is_back and clause.thing:
        clause.places.append(Where("named", word=HAND))
    if clause.thing and "bottom" in clause.thing.adjectives:
        clause.take("from bottom")
    if clause.said in ("push", "slide") and clause.take("over") and not clause.places:
        clause.places.append(Where("named", word=HAND))
    if clause.said == "table" or (clause.take("down") and not clause.places):
        clause.places.append(Where("table"))
    if clause.said in _IMPLIED and not clause.places:
        clause.places.append(_IMPLIED[clause.said])
    return clause.take("in place") or is_back


def _is_a_gathering(scene: Scene, clause: Clause) -> bool:
    thing, places, is_stacked = clause.thing, clause.places, clause.said == "stack"
    if thing and (is_every_pile(thing) or (is_stacked and piles_meant(scene, thing))):
        return True
    is_a_chain = is_stacked or all(place.kind in ("onto", "top") and place.thing for place in places)
    return sum(place.kind == "side" for place in places) > 1 or (is_a_chain and len(places) > 1)


def _what_is_moved(scene: Scene, clause: Clause) -> NounPhrase:
    if clause.said == "throw" and not clause.thing and scene.verb == "run":
        clause.thing, clause.places = NounPhrase("rest", raw="the rest"), clause.places or [Where("top")]
    thing = clause.thing or (NounPhrase("card", frozenset({"top"})) if clause.said == "duck" else IT)
    whole = scene.it if scene.it and scene.is_whole(scene.it) else None
    if whole and thing.raw.lower() == "the two" and "block" in clause.features and scene.last == "Move":
        thing = IT
    lone = scene.former and len(scene.former.ids) == 1 and scene.find(scene.former.ids)
    if (
        lone
        and whole
        and scene.is_whole(lone)
        and whole.place == scene.held != lone.place
        and thing.noun == "it"
        and not scene.lines
        and all(each.kind in ("top", "bottom") and not each.thing for each in clause.places)
    ):
        scene.it = scene.either("Is “it” the single card, or the packet?", lone, whole)
    if "each" in thing.adjectives and thing.noun == "card":
        raise unclear(thing)
    return thing


def _brought_together(scene: Scene, clause: Clause, thing: NounPhrase, parts: list[Referent]) -> Referent:
    """Cards from here and there in a pile, in the order that they lay."""
    if not (clause.take("block", "kept") and clause.places) or len({part.place for part in parts}) > 1:
        raise Unreadable(f"Say in which order {quoted(thing.raw)} are put down.")
    parts.sort(key=lambda part: scene.ids(part.place).index(part.ids[0]))
    together = terms.Several(tuple(part.location for part in parts))
    return Referent(parts[0].place, tuple(card for part in parts for card in part.ids), together)


def _finishes_a_sleight(scene: Scene, clause: Clause, cards: Referent, is_back: bool) -> bool:
    """Put a double back, or have a selection returned, if it is that."""
    places = clause.places
    is_lifted = scene.pending == "lift" and scene.turned and set(cards.ids) == set(scene.turned.ids)
    if is_lifted and (is_back or all(place.kind == "top" or place.thing for place in places)):
        _put_the_double_back(scene, clause, cards)
        return True
    is_chosen = cards.place == "spectator" and scene.table.marks.get("selection") == frozenset(cards.ids)
    is_lost = (
        not places
        or places[0].kind == "middle"
        or (places[0].kind == "onto" and places[0].word not in ("on", "onto"))
    )
    if not (is_chosen and is_lost) or any(place.kind == "position" for place in places):
        return False
    places.clear()
    scene.do(scene.step("Return the Card", scene.whole(scene.working())))
    return True


def _add_the_depth(scene: Scene, clause: Clause, cards: Referent) -> None:
    """From "so that it is third", or "two places down"."""
    clause.take("inwards", *(("up",) if clause.places else ()))
    if all(place.kind in ("middle", "onto") for place in clause.places):
        ends = (claim.place for claim in clause.claims if claim.thing and claim.thing.is_pronoun)
        kinds = ("position",) if clause.places else ("position", "top", "bottom")
        clause.places += [place for place in ends if place and place.kind in kinds]
    if {"position", "middle"} <= {place.kind for place in clause.places}:
        clause.take("seemingly")
    if shift := (clause.number("lower") or 0) - (clause.number("higher") or 0):
        depth = scene.ids(cards.place).index(cards.ids[0]) + shift
        clause.places.append(Where("position", _OWN if cards.place != scene.held else None, depth + 1, "top"))


def _check_it_has_not_just_moved(scene: Scene, clause: Clause, thing: NounPhrase, cards: Referent) -> None:
    is_the_same = scene.it and scene.it.ids == cards.ids and scene.last == "Move"
    if is_the_same and is_picked_out(thing) and not (clause.said or clause.opens):
        raise Unreadable(
            f"{quoted(thing.raw)} is now the card that was just moved. Were they to change places?"
        )


def _keep_to_their_own_pile(
    scene: Scene, clause: Clause, thing: NounPhrase, cards: Referent, is_back: bool
) -> None:
    """ "That pile" is the one that they are said to come from, and so is "back on top"."""
    if scene.is_whole(cards):
        return
    is_dealt = (
        cards.place == scene.held
        and scene.size(scene.pile)
        and all(each.kind in ("top", "onto") for each in clause.places)
        and cards.ids[0] == scene.ids(cards.place)[0]
    )
    is_returned = (is_back or "back" in clause.raw) and cards.place == scene.held
    for at, place in enumerate(clause.places):
        is_pointed_at = (
            place.thing and place.thing.noun in PILES and place.thing.adjectives & {"that", "same"}
        )
        if is_pointed_at and thing.within and not is_dealt:
            clause.places[at] = replace(place, thing=_OWN)
        elif is_returned and place.kind == "top" and not place.thing:
            clause.places[at] = replace(place, thing=_OWN, word="to")


def _where_they_came_from(scene: Scene, thing: NounPhrase, cards: Referent) -> Where:
    is_held = cards.place == scene.held
    if scene.is_whole(cards) and is_held and scene.size(scene.mine):
        raise Unreadable("It is not clear where the cards go back to.")
    if scene.is_whole(cards) and scene.taken_from and is_held:
        return Where("table") if scene.size(scene.taken_from) else Where("named", word=scene.taken_from)
    if scene.is_whole(cards) and cards.place in scene.made:
        return Where("table" if is_held else "top")
    if is_held and is_picked_out(thing) and not were_handled(scene, cards):
        raise unclear(thing)
    is_still_there = is_held and thing.is_pronoun and scene.last == "Turn over"
    depth = (
        scene.depth if cards.place == HAND else scene.ids(cards.place).index(cards.ids[0]) * is_still_there
    )
    return Where("position", number=depth + 1, word="top") if depth else Where("top")


def _onto_each(scene: Scene, clause: Clause, piles: NounPhrase) -> None:
    assert clause.thing
    if not is_picked_out(clause.thing) or clause.places[0].kind not in ("top", "onto"):
        raise unclear(clause.thing)
    row = [place for place in piles_meant(scene, piles) if place != scene.held]
    if not row:
        raise unclear(piles)
    clause.take("left first", "rotation")
    for place in row[::-1] if clause.take("right first") else row:
        once = replace(clause, places=[Where("top", called(scene, place))], features=dict(clause.features))
        put(scene, once, resolve(scene, clause.thing, scene.working()))
    clause.places, clause.features = [], once.features
    scene.it, scene.several = None, tuple(map(scene.whole, row))


def _put_the_double_back(scene: Scene, clause: Clause, cards: Referent) -> None:
    up = facing_of(clause)
    clause.places.clear()
    clause.take("block")
    scene.pending = ""
    if not up:
        scene.do(scene.step("Turn over", cards))
    scene.it = scene.find(cards.ids)
