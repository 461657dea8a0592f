"""Whether what notes say of the cards is so."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from editor.errors import SleightlineError, Unreadable, quoted
from editor.reading.handling.referents import pile_of, resolve
from editor.reading.handling.scene import HAND, Referent, Scene
from editor.reading.handling.seats import cards_of
from editor.reading.handling.tallies import has_face
from editor.reading.language.clauses import IDLE, Assertion, Clause
from editor.reading.language.nouns import is_by_face
from editor.reading.language.things import RANK_NOUNS, NounPhrase, is_picked_out

_OF_ALL = ("everything", "aces", "kings", "queens", "jacks")


def subject_of(scene: Scene, claim: Assertion) -> Referent | None:
    assert claim.thing
    if claim.thing.is_pronoun or (
        claim.thing.noun in ("card", "cards") and not (claim.thing.adjectives or is_picked_out(claim.thing))
    ):
        return None
    return resolve(replace(scene, picks=[], doubts=[]), claim.thing)


def check(scene: Scene, claim: Assertion, subject: Referent | None) -> None:
    """A claim that is false shows that something was misread, or miswritten."""
    if not _holds(replace(scene, picks=[], doubts=[], pending=""), claim, subject):
        raise Unreadable(f"{quoted(claim.raw)} is not so, as the cards lie after what was read.")
    if claim.thing and not claim.thing.is_pronoun and not scene.pending:
        with suppress(SleightlineError):
            cards = subject or resolve(replace(scene, picks=[], doubts=[]), claim.thing)
            scene.named |= set(cards.ids) if claim.thing.noun[:1] == "<" else set()
            is_passing = claim.before and scene.it
            scene.mentioned, scene.it = (
                (scene.find(cards.ids), scene.it) if is_passing else (None, scene.find(cards.ids))
            )


def _holds(scene: Scene, claim: Assertion, subject: Referent | None) -> bool:
    table = scene.table
    if scene.is_free or (any(card.unspecified for card in table.cards) and claim.card):
        return True
    if claim.thing:
        ids = (subject or resolve(scene, claim.thing)).ids
    else:
        ids = (scene.it.ids if scene.it else ()) + tuple(laid.id for laid in table.unpack(scene.state.seen))
    if claim.card:
        noun = claim.card.noun
        faces = [table.cards[card].front for card in ids]
        if not any(face == noun[1:-1] or face[0] == RANK_NOUNS.get(noun) for face in faces):
            return False
    facings, is_of_all = (
        scene.facings(ids),
        claim.thing and ("all" in claim.thing.adjectives or claim.thing.noun in _OF_ALL),
    )
    if claim.facing in ("fu", "fd") and (
        (claim.facing == "fu") not in facings or (is_of_all and len(facings) > 1)
    ):
        return False
    if claim.facing == "reversed":
        others = set(scene.ids(table.positions()[ids[0]].place)) - set(ids)
        ups = [table.positions()[card].up for card in others]
        if any(2 * ups.count(up) > len(ups) + 1 or ups == [up] for up in facings):
            return False
    if not (place := claim.place):
        return True
    if (
        "Underground" in scene.last
        and place.kind == "bottom"
        and claim.thing
        and "last" in claim.thing.adjectives
    ):
        return True  # It is the last to be counted.
    if scene.last == "Glide" and (place.kind, place.number, place.word) == ("position", 2, "bottom"):
        return True  # It says which card was taken.
    positions = table.positions()
    where = positions[ids[0]].place
    if place.kind == "named":
        return where.split()[-1] == place.word.split()[-1]
    if place.kind in ("table", "side", "apart", "new"):
        return where != scene.held or len(ids) == scene.size(where)
    if place.kind in ("onto", "under", "between") and place.thing:
        return _lies_by(scene, ids, place.kind, place.thing)
    if place.kind == "hand":
        if claim.thing and claim.thing.number and not (claim.thing.definite or claim.thing.adjectives):
            return claim.thing.number in (scene.size(scene.held), scene.size(HAND))
        return where in (scene.held, scene.home, HAND, *scene.row) or table.is_hidden(where)
    if place.kind == "person":
        return where == cards_of(scene, place.word)
    if place.kind == "middle" and len(ids) < scene.size(where):
        return scene.ids(where)[0] not in ids and scene.ids(where)[-1] not in ids
    if place.kind not in ("top", "bottom", "position"):
        return True
    if place.thing and not place.thing.is_pronoun and pile_of(scene, place.thing) != where:
        return False
    if claim.thing and claim.thing.noun == "rest" and len(ids) >= scene.size(where) and not place.thing:
        return False  # A whole pile is on top of nothing.
    depths, size = [positions[card].depth for card in ids], scene.size(where)
    if size == 1 and claim.thing and claim.thing.is_pronoun and place.kind != "top":
        return False  # A card by itself has no position, so this says which card it was.
    if place.kind == "position":
        return place.number == (size - max(depths) if place.word == "bottom" else min(depths) + 1)
    return (
        0 in depths if place.kind == "top" else size - 1 in depths or (place.word == "face" and 0 in depths)
    )


def _lies_by(scene: Scene, cards: Sequence[int], kind: str, others: NounPhrase) -> bool:
    named = [each.noun for each in (others, others.also) if each and is_by_face(each)]
    pile = scene.ids(scene.table.positions()[cards[0]].place)
    if not named:
        return kind == "between" or cards[0] in scene.ids(pile_of(scene, others))
    ends = [at for at, card in enumerate(pile) if any(has_face(scene, card, face) for face in named)]
    sides = {"onto" if at > pile.index(cards[0]) else "under" for at in ends if pile[at] not in cards}
    return len(sides) == 2 if kind == "between" else kind in sides


def accept_what_is_so(scene: Scene, before: Scene, clause: Clause) -> None:
    """Account for what a clause says of how its cards face, if they faced so in any case."""
    if clause.action or clause.verb == "show" or (scene.it and True in scene.facings(scene.it.ids)):
        clause.take("exposed")
    cards = before.it if clause.thing and clause.thing.is_pronoun else scene.it
    if not (cards and (clause.action or clause.verb in ("cut", "pass", "palm"))):
        return
    was, now = before.table.positions(), scene.table.positions()
    if all(card in now and was[card].up == now[card].up for card in was):
        facings = scene.facings(cards.ids)
        clause.take("as it lies", *(("fu" if True in facings else "fd",) if len(facings) == 1 else ()))


def is_so_many(scene: Scene, before: Scene, size: int) -> bool:
    """Whether a number in brackets is that of the cards just handled."""
    handled = [scene.it] if scene.it else scene.several
    sizes = {sum(len(each.ids) for each in handled), *(scene.size(each.place) for each in handled)}
    return size in sizes and scene.is_free == before.is_free


def follow_the_tense(scene: Scene, clause: Clause) -> None:
    """Among orders, "I dealt three" is more likely a memory than a step."""
    if clause.take("past") and scene.tense == "order" and clause.verb not in IDLE:
        raise Unreadable("Is this part of the trick, or a story about it?")
    if clause.ending == "ed":
        scene.tense = "past"
    elif not (scene.tense or clause.agent or clause.action or clause.is_passive) and clause.said:
        scene.tense = "" if clause.verb in IDLE else "order"


def check_how(scene: Scene, clause: Clause) -> None:
    """More said of the last handling, which must agree with how it was read."""
    dealt = scene.dealt if scene.verb in ("deal", "count", "spell") else None
    ids = scene.it.ids if scene.it else [card for pile in scene.several for card in pile.ids]
    is_a_row = bool(dealt and scene.several and not dealt.features.keys() & {"left first", "right first"})
    is_so = {
        "left first": is_a_row,
        "rotation": bool(dealt and scene.several),
        "singly": scene.last in ("Deal", "Spell", "Reverse count", "Spell to the Bottom"),
        "reversing": scene.last in ("Deal", "Spell", "Reverse count"),
        "until gone": bool(dealt) and not scene.size(scene.held),
        "block": scene.last in ("Move", "Cut", "Turn over") and bool(scene.it),
        "kept": scene.last in ("Move", "Cut") or "False" in scene.last,
        "as it lies": bool(dealt and not dealt.features.keys() & {"fu", "fd", "turned"}),
        "fu": scene.facings(ids) == {True},
        "fd": scene.facings(ids) == {False},
    }
    if not all(is_so[name] for name in clause.features):
        raise Unreadable("This seems to change another step. Mend that one, and keep this as a note.")
    clause.features = {}
