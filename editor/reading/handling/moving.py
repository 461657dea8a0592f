"""Clauses that put cards somewhere."""

from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.notation import terms, tree
from editor.reading.handling.destinations import destination, place_name
from editor.reading.handling.doubts import check_the_verb, were_handled
from editor.reading.handling.gathering import gather
from editor.reading.handling.piles import called, is_every_pile, number_the_piles, piles_meant, unclear
from editor.reading.handling.referents import resolve, resolve_each
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.things import PILES, NounPhrase, Where, is_picked_out

IT = NounPhrase("it", raw="it")


def facing_of(clause: Clause) -> bool | None:
    """Whether the cards are to end face up, if that is said."""
    up, down = clause.take("fu"), clause.take("fd")
    if up and down:
        raise Unreadable("It says both face up and face down.")
    return True if up else False if down else None


def must_turn(scene: Scene, clause: Clause, ids: tuple[int, ...]) -> bool:
    up, is_turned = facing_of(clause), clause.take("turned")
    if clause.take("as it lies") or up is None or is_turned:
        return is_turned
    facings = scene.facings(ids)
    if len(facings) > 1:
        return scene.either("Some of those cards are face up. Are they all turned over, or none?", up, not up)
    return facings != {up}


def whole_pile(scene: Scene, thing: NounPhrase | None) -> Referent:
    """What a cut, a count or a shuffle is done to."""
    if thing and thing.is_pronoun:
        it = scene.it and scene.find(scene.it.ids)
        is_part = thing.noun != "it" and thing.raw.lower() != "all" and not scene.double
        if it and len(it.ids) > 1 and not scene.is_whole(it) and is_part:
            return scene.either(f"What does {quoted(thing.raw)} stand for?", it, scene.whole(it.place))
        return scene.whole(it.place if it and scene.size(it.place) > 1 else scene.working())
    if thing and thing.noun == "cards" and not thing.adjectives and thing.number is None:
        thing = None
    if thing:
        return resolve(scene, thing)
    if scene.size(scene.touched) > 1:
        return scene.whole(scene.either("Which pile is meant?", scene.working(), scene.touched))
    return scene.whole(scene.working())


def handled(scene: Scene, cards: Referent) -> None:
    """They were worked on where they lie."""
    scene.it = scene.find(cards.ids)
    scene.touched = cards.place if cards.place != scene.held and scene.is_whole(cards) else ""
    scene.pile = cards.place if cards.place != scene.held else scene.pile


def move(scene: Scene, clause: Clause) -> None:
    is_back = (
        clause.take("back") or clause.verb == "return" or any(each.kind == "back" for each in clause.places)
    )
    clause.places = [place for place in clause.places if place.kind != "back"]
    if (
        clause.take("forward")
        and not clause.places
        and scene.is_whole(pile := resolve(scene, clause.thing or IT))
        and pile.place != scene.held
    ):
        scene.it = pile
        return
    if (
        len(clause.places) == 1
        and (each := clause.places[0].thing)
        and "each" in each.adjectives
        and clause.thing
    ):
        _onto_each(scene, clause, each)
        return
    number_the_piles(scene, clause)
    row = scene.laid_out()
    if (
        len(row) == 3
        and [place.kind for place in clause.places] == ["between"]
        and clause.thing
        and clause.thing.noun in ("pile", "packet", "", "it")
        and scene.is_whole(resolve(scene, clause.thing))
    ):
        clause.claims = [*clause.claims, Assertion(clause.thing, Where("middle"), before=True)]
        between, clause.places, clause.thing = clause.places[0].thing, [], NounPhrase("piles")
        if not between or not ("other" in between.adjectives or between.also):
            raise unclear(between or IT)
        gather(scene, clause)
        clause.claims = []
        return
    check_the_verb(scene, clause)
    if clause.said == "pocket":
        clause.places.append(Where("named", word="pocket"))
    if clause.said in ("lay", "set") and "out" in clause.features:
        raise Unreadable("Say whether they are laid in a row, or in a pile.")
    if clause.take("off", "out") and not clause.places and not is_back and clause.thing:
        clause.places.append(Where("named", word=HAND))
    is_back = clause.take("in place") or is_back
    if clause.thing and "bottom" in clause.thing.adjectives:
        clause.take("from bottom")
    if clause.said in ("push", "slide") and clause.take("over") and not clause.places:
        clause.places.append(Where("named", word=HAND))
    if clause.said == "table" or (clause.take("down") and not clause.places):
        clause.places.append(Where("table"))
    if clause.said in ("duck", "cycle") and not clause.places:
        clause.places.append(Where("bottom"))
    if clause.said == "discard" and not clause.places:
        clause.places.append(Where("named", word="discards"))
    if (
        (
            clause.thing
            and (is_every_pile(clause.thing) or (clause.said == "stack" and piles_meant(scene, clause.thing)))
        )
        or sum(place.kind == "side" for place in clause.places) > 1
        or (clause.said == "stack" and len(clause.places) > 1)
    ):
        gather(scene, clause)
        return
    if len(clause.places) > 1 and all(
        place.kind in ("onto", "top") and place.thing for place in clause.places
    ):
        gather(scene, clause)
        return
    if clause.said == "throw" and not clause.thing and scene.verb == "run":
        clause.thing, clause.places = NounPhrase("rest", raw="the rest"), clause.places or [Where("top")]
    thing = clause.thing or (NounPhrase("card", frozenset({"top"})) if clause.said == "duck" else IT)
    if (
        thing.raw.lower() == "the two"
        and "block" in clause.features
        and scene.it
        and scene.is_whole(scene.it)
        and scene.last == "Move"
    ):
        thing = IT
    lone = scene.former and len(scene.former.ids) == 1 and scene.find(scene.former.ids)
    is_loose = (
        lone
        and scene.is_whole(lone)
        and scene.it
        and scene.it.place == scene.held != lone.place
        and scene.is_whole(scene.it)
    )
    if (
        lone
        and is_loose
        and thing.noun == "it"
        and not scene.lines
        and all(each.kind in ("top", "bottom") and not each.thing for each in clause.places)
    ):
        scene.it = scene.either("Is “it” the single card, or the packet?", lone, scene.it)
    if "each" in thing.adjectives and thing.noun == "card":
        raise unclear(thing)
    last = scene.it and thing is IT and scene.find(scene.it.ids)
    parts = [last] if last and scene.pending != "glide" else resolve_each(scene, thing)
    ids = [card for part in parts for card in part.ids]
    if len(parts) > 1 and not scene.find(ids):
        if not (clause.take("block", "kept") and clause.places) or len({part.place for part in parts}) > 1:
            raise Unreadable(f"Say in which order {quoted(thing.raw)} are put down.")
        parts.sort(key=lambda part: scene.ids(part.place).index(part.ids[0]))
        together = terms.Several(tuple(part.location for part in parts))
        put(
            scene,
            clause,
            Referent(parts[0].place, tuple(card for part in parts for card in part.ids), together),
        )
        return
    cards = resolve(scene, thing) if len(parts) > 1 else parts[0]
    if (
        scene.pending == "lift"
        and scene.turned
        and set(cards.ids) == set(scene.turned.ids)
        and (is_back or all(place.kind == "top" or place.thing for place in clause.places))
    ):
        _put_the_double_back(scene, clause, cards)
        return
    if (
        cards.place == "spectator"
        and scene.table.marks.get("selection") == frozenset(cards.ids)
        and (
            not clause.places
            or clause.places[0].kind == "middle"
            or (clause.places[0].kind == "onto" and clause.places[0].word not in ("on", "onto"))
        )
        and not any(place.kind == "position" for place in clause.places)
    ):
        clause.places.clear()
        scene.do(scene.step("Return the Card", scene.whole(scene.working())))
        return
    clause.take("inwards", *(("up",) if clause.places else ()))
    if all(place.kind in ("middle", "onto") for place in clause.places):
        ends = (claim.place for claim in clause.claims if claim.thing and claim.thing.is_pronoun)
        kinds = ("position",) if clause.places else ("position", "top", "bottom")
        clause.places += [place for place in ends if place and place.kind in kinds]
    if shift := (clause.number("lower") or 0) - (clause.number("higher") or 0):
        depth = scene.ids(cards.place).index(cards.ids[0]) + shift
        clause.places.append(
            Where(
                "position",
                NounPhrase("pile", frozenset({"same"})) if cards.place != scene.held else None,
                depth + 1,
                "top",
            )
        )
    if (
        not clause.said
        and not clause.opens
        and scene.it
        and scene.it.ids == cards.ids
        and is_picked_out(thing)
        and scene.last == "Move"
    ):
        raise Unreadable(
            f"{quoted(thing.raw)} is now the card that was just moved. Were they to change places?"
        )
    if (
        thing.within
        and not scene.is_whole(cards)
        and not (
            cards.place == scene.held
            and scene.size(scene.pile)
            and all(each.kind in ("top", "onto") for each in clause.places)
            and cards.ids[0] == scene.ids(cards.place)[0]
        )
    ):
        clause.places = [
            replace(each, thing=NounPhrase("pile", frozenset({"same"})))
            if each.thing and each.thing.noun in PILES and each.thing.adjectives & {"that", "same"}
            else each
            for each in clause.places
        ]
    if (is_back or "back" in clause.raw) and not scene.is_whole(cards):
        own = NounPhrase("pile", frozenset({"same"}))
        clause.places = [
            replace(each, thing=own, word="to")
            if each.kind == "top" and not each.thing and cards.place == scene.held
            else each
            for each in clause.places
        ]
    if (
        not clause.places
        and is_back
        and scene.is_whole(cards)
        and scene.taken_from
        and cards.place == scene.held
    ):
        is_free = not scene.size(scene.taken_from)
        clause.places.append(Where("named", word=scene.taken_from) if is_free else Where("table"))
    if not clause.places and is_back and scene.is_whole(cards) and cards.place in scene.made:
        clause.places.append(Where("table") if cards.place == scene.held else Where("top"))
    if not clause.places and is_back:
        if cards.place == scene.held and is_picked_out(thing) and not were_handled(scene, cards):
            raise unclear(thing)
        is_still_there = cards.place == scene.held and thing.is_pronoun and scene.last == "Turn over"
        depth = (
            scene.depth
            if cards.place == HAND
            else scene.ids(cards.place).index(cards.ids[0]) * is_still_there
        )
        clause.places.append(Where("position", number=depth + 1, word="top") if depth else Where("top"))
    if (
        not clause.places
        and scene.last == "Move"
        and thing.number
        and thing.adjectives <= {"more"}
        and not thing.definite
    ):
        clause.places = [place for place in scene.sent if place.kind == "bottom"]
    scene.sent = tuple(clause.places)
    if not clause.places:
        raise Unreadable(f"It does not say where {quoted(thing.raw)} goes.")
    put(scene, clause, cards, is_back or "back" in clause.raw)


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


def put(scene: Scene, clause: Clause, cards: Referent, is_back: bool = False) -> None:
    if clause.take("reversed"):
        is_over = len(cards.ids) == 1 or scene.either(
            "Are they turned over, or is their order reversed?", False, True
        )
        clause.features["turned" if is_over else "reversing"] = []
    if "turned" in clause.features and " each " in f"{clause.raw} ":
        clause.features["singly"] = []
    is_turned = must_turn(scene, clause, cards.ids) or (clause.take("over") and not clause.said)
    kinds = {place.kind for place in clause.places}
    to = destination(scene, clause.places, cards)
    clause.places.clear()
    clause.take("block", "kept", "between hands")
    is_singly, is_reversing = clause.take("singly", "apiece"), clause.take("reversing")
    is_whole, was_held = scene.is_whole(cards), cards.place == scene.held
    if (is_singly or is_reversing) and len(cards.ids) > 1:
        _put_singly(scene, cards, to, is_turned, is_reversing)
    elif scene.pending == "glide" and cards.ids == scene.ids(cards.place)[-2:-1]:
        scene.do(scene.step("Glide", scene.whole(cards.place), to=to, show=False))
        if is_turned:
            scene.do(scene.step("Turn over", scene.find(cards.ids)))
    elif (
        is_whole
        and kinds <= {"table", "apart"}
        and cards.place != HAND
        and "palm" not in cards.place
        and (len(cards.ids) > 1 or not was_held)
    ):
        if is_turned:
            scene.do(scene.step("Turn over", cards))
        if was_held and scene.size(HAND):
            scene.held = HAND
        elif was_held and kinds == {"apart"} and scene.piles(cards.place):
            scene.held, scene.aside = "", cards.place
        scene.it, scene.pile = scene.whole(cards.place), cards.place
        scene.it = scene.whole(HAND) if was_held and scene.held == HAND else scene.it
        return
    else:
        if is_turned:
            scene.do(scene.step("Turn over", cards))
        if scene.outcome(scene.step("Move", cards, to=to)).places == scene.table.places:
            if not (
                (is_back and were_handled(scene, cards))
                or is_turned
                or clause.verb in ("turn", "hold")
                or scene.last in ("Reverse count", "Turn over")
                or (
                    clause.said
                    and (
                        ("Count" in scene.last and clause.said != "goes")
                        or (
                            scene.verb == "sleight" and scene.lines and scene.it and scene.it.ids == cards.ids
                        )
                    )
                )
            ):
                raise Unreadable(f"{quoted(clause.raw)} would change nothing at this point.")
            scene.it = scene.find(cards.ids)
            return
        is_palmed = cards.place == "palm" and to == terms.Named(scene.held)
        scene.do(scene.step("Top Palm Replacement", to) if is_palmed else scene.step("Move", cards, to=to))
    place = place_name(to)
    is_merged = is_whole and len(cards.ids) > 1 and cards.place not in ("palm", HAND)
    scene.it = scene.whole(place) if is_merged else scene.find(cards.ids)
    scene.touched = (
        place
        if is_merged and place != scene.held and kinds.isdisjoint({"table", "apart", "new", "side"})
        else ""
    )
    if was_held and is_whole:
        is_away = kinds & {"named", "person"} and place != HAND and scene.piles(place)
        scene.held = (
            HAND if scene.size(HAND) else scene.home if scene.size(scene.home) else "" if is_away else place
        )
    if place == HAND != scene.held and len(cards.ids) > 1:
        scene.touched = HAND


def _put_singly(
    scene: Scene, cards: Referent, to: terms.Location, is_turned: bool, is_reversing: bool
) -> None:
    pile, count = scene.ids(cards.place), len(cards.ids)
    is_within = place_name(to) == cards.place
    if is_reversing and is_within and not is_turned:
        scene.do(scene.step("Reverse count", cards))
        scene.do(scene.step("Move", cards, to=to))
    elif cards.ids[0] == pile[0] and isinstance(to, terms.Named) and not is_within:
        scene.do(scene.step("Deal", scene.whole(cards.place), to=to, count=count, turn=is_turned))
    elif cards.ids[0] == pile[0] or cards.ids[-1] == pile[-1]:
        one = terms.End("top" if cards.ids[0] == pile[0] else "bottom", None, terms.Named(cards.place))
        start = len(scene.lines)
        for _ in range(count):
            if is_turned:
                scene.do(scene.step("Turn over", one))
            scene.do(scene.step("Move", one, to=to))
        scene.lines[start:] = [
            tree.Repeat(terms.Number(count), tuple(scene.lines[start : start + 1 + is_turned]))
        ]
    else:
        raise Unreadable("It does not say which of those cards goes first.")
