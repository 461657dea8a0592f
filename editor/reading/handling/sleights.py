"""Clauses that name a sleight, or use one as a verb."""

from dataclasses import replace

from editor.catalogue import Action
from editor.errors import Unreadable
from editor.notation import terms, tree
from editor.reading.handling import cutting, dealing
from editor.reading.handling.destinations import destination
from editor.reading.handling.passing import pass_by
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import IT, facing_of, handled, must_turn, whole_pile
from editor.reading.handling.referents import pile_of, resolve
from editor.reading.handling.scene import HAND, NotUnderstood, Referent, Scene
from editor.reading.handling.shuffling import weave
from editor.reading.language.clauses import Clause
from editor.reading.language.things import PILES, NounPhrase, Where

_LARGEST_COUNTED = 15


def sleight(scene: Scene, clause: Clause) -> None:
    action = clause.action
    assert action
    if clause.take("underground"):
        action = scene.catalogue.find("Underground Elmsley Count")
    family, name = action.family.id, action.name
    takes = {parameter.name for parameter in action.parameters}
    if name == "Reverse count":
        dealing.reverse_count(scene, clause)
    elif name in ("Out-Faro", "In-Faro", "Straddle Faro"):
        weave(scene, clause)
    elif name in ("Down-Under Deal", "Under-Down Deal"):
        dealing.down_under(scene, clause)
    elif family == "multiple-lift" and "count" in takes:
        _lift(scene, clause, action)
    elif name in ("Tilt", "Convincing Tilt"):
        _tilt(scene, clause, action)
    elif name.endswith("Half Pass") and clause.thing and clause.thing.noun not in PILES:
        _half_pass(scene, clause, action)
    elif name in ("Glide", "Side Glide"):
        _glide(scene, clause, action)
    elif family in ("false-deal", "honest-deal") and {"to", "count", "turn"} <= takes:
        _false_deal(scene, clause, action)
    elif (family == "pass" and "at" in takes) or name in ("Double Undercut", "Triple Undercut"):
        pass_by(scene, clause, action)
    elif family in ("honest-cut", "flourish-cut") and takes == {"at"}:
        cutting.cut(scene, clause, action)
    elif "with" in takes and family == "switch":
        _change(scene, clause, action)
    else:
        _any(scene, clause, action, takes)


def _any(scene: Scene, clause: Clause, action: Action, takes: set[str]) -> None:
    thing, given = clause.thing, dict[str, object](clause.settings)
    cards = _cards_of(scene, clause, action, takes, given)
    _settle(scene, clause, action, takes, cards, given)
    if action.family.id == "fan-and-spread" and must_turn(scene, clause, cards.ids):
        scene.do(scene.step("Turn over", cards))
    if action.counts and not thing and len(cards.ids) > _LARGEST_COUNTED:
        raise Unreadable(f"It does not say which of the {len(cards.ids)} cards are counted.")
    clause.take("between hands", "off", *(("singly", "in place") if action.counts else ()))
    up = facing_of(clause) if action.counts else None
    if up is not None and up not in scene.facings(cards.ids):
        raise Unreadable("The cards are the other way up at this point.")
    step = scene.step(action, cards, **given)
    if counted := clause.features.pop("counted", None):
        if len(counted) == 1 and counted[0] not in (4, len(cards.ids)):
            raise Unreadable(f"Say how {len(cards.ids)} cards are counted as {counted[0]}.")
        step = (
            step
            if len(counted) < 2 or counted[0] == counted[1] == len(cards.ids)
            else _counted(step, counted)
        )
    before = scene.table
    scene.do(step)
    if action.picks and (found := scene.find(cards.ids)) and not scene.is_whole(found):
        pile = scene.ids(found.place)
        ends = {"top": pile[0], "bottom": pile[-1]}
        clause.places = [each for each in clause.places if each.thing or ends.get(each.kind) not in cards.ids]
    if action.counts and scene.ids(cards.place)[0] in cards.ids:
        clause.places = [place for place in clause.places if place.kind != "top" or place.thing]
    if action.name == "Milk Shuffle":
        clause.take("until gone")
        clause.places = [place for place in clause.places if place.kind != "table"]
    if action.name == "Burn a Card" and scene.it and scene.facings(scene.it.ids) == {False}:
        clause.take("fd")
    if "kept" in clause.features and scene.table.places == before.places:
        clause.take("kept")
    if "reversing" in clause.features and scene.ids(cards.place) == cards.ids[::-1]:
        clause.take("reversing")
    if set(scene.ids(cards.place)) >= set(cards.ids):
        handled(scene, cards)


def _cards_of(
    scene: Scene, clause: Clause, action: Action, takes: set[str], given: dict[str, object]
) -> Referent:
    """What it is done to. A number of cards may be one of its settings instead, which is then `given`."""
    thing = clause.thing
    amount = next((name for name in ("count", "at") if name in takes), "")
    if action.name == "Slip Cut" and thing and thing.noun == "card" and thing.adjectives == {"top"}:
        thing, clause.places = thing.within, [each for each in clause.places if each.kind != "onto"]
    if (
        thing
        and amount
        and thing.number
        and not thing.is_pronoun
        and thing.noun not in PILES
        and not action.counts
    ):
        cards = scene.whole(pile_of(scene, thing.within) if thing.within else scene.working())
        is_from_bottom = bool(thing.adjectives & {"bottom", "from bottom"})
        label = next(each.note for each in action.parameters if each.name == amount).lower()
        if is_from_bottom and "bottom" not in f"{label} {action.name.lower()} {action.does.lower()}":
            raise unclear(thing)
        given[amount] = thing.number
    elif thing and action.picks:
        cards = resolve(scene, thing)
    elif (
        thing
        and "count" in takes
        and thing.noun == "card"
        and thing.adjectives <= {"top", "bottom", "a"}
        and not action.counts
    ):
        cards = resolve(scene, thing)
        if action.family.id == "reversal":
            cards = scene.whole(cards.place)
    else:
        cards = whole_pile(scene, thing)
    return cards


def _settle(
    scene: Scene, clause: Clause, action: Action, takes: set[str], cards: Referent, given: dict[str, object]
) -> None:
    """Add to `given` the settings that the clause's places and features come to."""
    if "at" in takes and "at" in clause.features:
        given["at"] = clause.number("at")
    if action.name == "Slip Cut" and "at" not in given:
        given["at"] = next((each.place.number or None for each in clause.claims if each.place), None)
    if action.name == "Through-the-Fist Flourish" and clause.take("kept"):
        given["turn"] = False
    if (
        action.picks
        and "to" in takes
        and not scene.is_whole(cards)
        and [(each.kind, each.thing) for each in clause.places] == [("top", None)]
    ):
        clause.places = [Where("top", NounPhrase("pile", frozenset({"same"})), word="to")]
    if "at" in takes and clause.take("at the break") and "break" not in scene.table.marks:
        raise Unreadable("No break is held at this point.")
    if (
        "to" in takes
        and clause.places
        and not (action.family.id == "palm" and clause.places[0].kind == "hand")
    ):
        is_put_down = scene.is_whole(cards) and all(place.kind in ("table", "new") for place in clause.places)
        given["to"] = terms.Named(scene.fresh()) if is_put_down else destination(scene, clause.places, cards)
        clause.places = []
    if "end" in takes and len(clause.places) == 1 and clause.places[0].kind in ("top", "bottom"):
        given["end"] = clause.places.pop().kind
    clause.places = [
        place
        for place in clause.places
        if place.kind != "hand"
        and not (place.kind == "table" and ("false" in action.family.id or "Ribbon" in action.name))
    ]


def _tilt(scene: Scene, clause: Clause, action: Action) -> None:
    cards = resolve(
        scene, clause.thing or (IT if scene.size(HAND) else NounPhrase("card", frozenset({"top"})))
    )
    said = [*clause.places, *(claim.place for claim in clause.claims if claim.place)]
    depths = {place.number - 1 for place in said if place.kind == "position" and place.word == "top"}
    under = [
        place
        for place in clause.places
        if place.kind == "under" and place.thing and "top" in place.thing.adjectives
    ]
    depths |= {place.thing.number or 1 for place in under if place.thing}
    if len(depths) > 1 or len(cards.ids) > 1:
        raise NotUnderstood(clause)
    clause.places = [
        place
        for place in clause.places
        if (place.kind not in ("position", "middle") or place.word in ("bottom", "face"))
        and place not in under
        and not (place.kind == "onto" and place.word in ("in", "into"))
    ]
    clause.take("back", "inwards", "seemingly")
    if must_turn(scene, clause, cards.ids):
        scene.do(scene.step("Turn over", cards))
    to = terms.Named(scene.working()) if scene.is_whole(cards) else None
    scene.do(scene.step(action, cards, to=to, depth=depths.pop() if depths - {1} else None))
    scene.it = scene.find(cards.ids)


def _half_pass(scene: Scene, clause: Clause, action: Action) -> None:
    thing = clause.thing
    assert thing
    is_counted = thing.number and not (thing.adjectives or thing.definite)
    cards = resolve(scene, thing.described("bottom") if is_counted else thing)
    pile = scene.whole(cards.place)
    if cards.ids[-1] != pile.ids[-1]:
        raise unclear(thing)
    up = facing_of(clause)
    if up is not None and up in scene.facings(cards.ids):
        raise Unreadable("The cards are already that way up at this point.")
    clause.take("block", "in place")
    clause.places = [
        place
        for place in clause.places
        if place.kind != "under" or (place.thing and pile_of(scene, place.thing) != pile.place)
    ]
    scene.do(scene.step(action, pile, count=len(cards.ids)))
    scene.it = scene.turned = scene.find(cards.ids)


def _counted(step: tree.Step, numbers: list[int]) -> tree.Step:
    return replace(step, counted=(numbers[0], numbers[1]))


def _lift(scene: Scene, clause: Clause, action: Action) -> None:
    thing = clause.thing
    count = 4 if clause.said.startswith("quadruple") else 3 if "Triple" in action.name else 2
    if thing and (
        thing.noun[:1] == "<"
        or thing.adjectives & {"bottom", "from bottom", "last", "lower"}
        or (thing.noun not in PILES and (thing.ordinal or 1) > 1)
    ):
        raise unclear(thing)
    if thing and thing.number not in (None, count) and thing.noun not in PILES:
        raise unclear(thing)
    is_a_pile = thing and (thing.noun in PILES or thing.is_pronoun)
    pile = whole_pile(scene, thing if is_a_pile else thing.within if thing else None)
    up = facing_of(clause)
    clause.take("block", "in place", "over", "up", "turned")
    clause.places = [
        place
        for place in clause.places
        if place.kind not in ("top", "onto")
        or (place.thing and not place.thing.is_pronoun and pile_of(scene, place.thing) != pile.place)
    ]
    was_up = scene.facings(pile.ids[:count])
    if up is False and was_up == {False}:
        raise Unreadable("It is not clear whether the double is turned back, or never turned.")
    scene.do(scene.step(action, pile, count=count if count == 4 else None))
    scene.it = scene.turned = scene.run(pile.place, 0, count)
    scene.double, scene.pending = count, "lift"
    scene.lifted = "Lift" in action.name and up is None and was_up == {False}


def _glide(scene: Scene, clause: Clause, action: Action) -> None:
    is_back = clause.take("back")
    following = next((each for each in scene.ahead if each.verb not in ("show", "claim")), None)
    if not clause.places and following and following.verb in ("move", "deal", "take"):
        thing = following.thing
        if (
            not thing
            or thing.is_pronoun
            or (thing.noun in ("card", "") and "top" not in thing.adjectives and thing.number in (None, 1))
        ):
            scene.pending = "glide"
            return
    if is_back:
        raise Unreadable("It does not say which card is taken after the glide.")
    thing = clause.thing
    if thing and (thing.ordinal == 2 or thing.noun in PILES or thing.adjectives & {"bottom", "that"}):
        clause.thing = NounPhrase(number=1, within=thing if thing.noun in PILES else thing.within)
    _false_deal(scene, clause, action)


def _false_deal(scene: Scene, clause: Clause, action: Action) -> None:
    if (
        clause.said == "#2"
        and scene.last == "Deal"
        and scene.gone < 2
        and scene.either("Is that a second deal, or a second card?", False, True)
    ):
        action = scene.catalogue.find("Deal")
    if "times" in clause.features and not clause.thing:
        clause.thing = NounPhrase("cards", number=clause.number("times"))
    if (
        clause.thing
        and clause.thing.noun in ("it", "them", *PILES)
        and not clause.thing.number
        and len(resolve(scene, clause.thing).ids) > 1
    ):
        raise Unreadable(f"It does not say how many cards the {action.name} deals.")
    if clause.thing:
        kept = (
            clause.thing.adjectives - {"bottom", "from bottom"}
            if "Bottom" in action.name
            else clause.thing.adjectives
        )
        is_one = clause.thing.noun == "card" and not kept and not clause.thing.ordinal
        clause.thing = replace(
            clause.thing,
            adjectives=kept,
            definite=clause.thing.definite and not (is_one and kept != clause.thing.adjectives),
        )
    dealing.deal(scene, clause, action)


def _change(scene: Scene, clause: Clause, action: Action) -> None:
    loose = [place for place in scene.piles(scene.held) if place == HAND or scene.size(place) == 1]
    if clause.thing and clause.thing.noun not in PILES:
        card = resolve(scene, clause.thing)
    elif loose:
        card = scene.whole(HAND if HAND in loose else scene.either("Which card is changed?", *loose))
    else:
        raise Unreadable(f"{action.name} needs a card that is apart from the deck.")
    if (
        clause.places
        and (thing := clause.places[0].thing)
        and thing.adjectives <= {"top"}
        and thing.noun in ("card", "deck")
    ):
        clause.places = []
    depth = scene.ids(card.place).index(card.ids[0])
    is_usual = card.place == HAND and depth == 0
    scene.do(scene.step(action, scene.whole(scene.working()), with_=None if is_usual else card.location))
    scene.it = scene.run(card.place, depth, len(card.ids)) if scene.size(card.place) else scene.it
