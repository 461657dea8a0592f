"""Putting cards where they have been sent, and which way up."""

from editor.errors import Unreadable, quoted
from editor.notation import terms, tree
from editor.reading.handling.destinations import destination, place_name
from editor.reading.handling.doubts import were_handled
from editor.reading.handling.referents import resolve
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.things import NounPhrase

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
        and not scene.table.is_hidden(cards.place)
        and (len(cards.ids) > 1 or not was_held)
    ):
        if is_turned:
            scene.do(scene.step("Turn over", cards))
        if was_held and scene.size(HAND):
            scene.held = HAND
        elif was_held and kinds == {"apart"} and scene.piles(cards.place):
            scene.held, scene.aside = "", cards.place
        elif was_held and cards.place != scene.home and scene.size(scene.home):
            scene.held, scene.touched = scene.home, cards.place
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
                            scene.verb == "sleight"
                            and (scene.lines or scene.last == "Tilt")
                            and scene.it
                            and scene.it.ids == cards.ids
                        )
                    )
                )
            ):
                raise Unreadable(f"{quoted(clause.raw)} would change nothing at this point.")
            scene.it = scene.find(cards.ids)
            return
        is_palmed = cards.place == "palm" and to == terms.Named(scene.held)
        scene.do(scene.step("Top Palm Replacement", to) if is_palmed else scene.step("Move", cards, to=to))
    _follow_them(scene, cards, place_name(to), kinds, is_whole, was_held)


def _follow_them(
    scene: Scene, cards: Referent, place: str, kinds: set[str], is_whole: bool, was_held: bool
) -> None:
    """What "it" means now that they are in this place, and which pile is worked from."""
    is_merged = is_whole and len(cards.ids) > 1 and cards.place not in ("palm", HAND)
    scene.it = scene.whole(place) if is_merged else scene.find(cards.ids)
    if is_merged and scene.size(place) > len(cards.ids):
        scene.labels = {**scene.labels, "combined": place}
    scene.touched = (
        place
        if is_merged and place != scene.held and kinds.isdisjoint({"table", "apart", "new", "side", "named"})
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
