"""Clauses that spell."""

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.dealing import deal_from, source_of
from editor.reading.handling.destinations import place_name
from editor.reading.handling.piles import unclear
from editor.reading.handling.putting import handled, must_turn
from editor.reading.handling.referents import resolve
from editor.reading.handling.scene import NotUnderstood, Scene
from editor.reading.handling.targets import targets_of
from editor.reading.language.clauses import Clause
from editor.reading.language.things import PILES, NounPhrase, Where

_SPELLED_BY = ("move", "deal", "count", "pass", "take")


def spell(scene: Scene, clause: Clause) -> None:
    clause.take("letters", "singly", "out", "off", "down", "from top", "reversing")
    scene.word = clause.word = scene.word if clause.take("same word") else clause.word
    word = terms.Spelling(clause.word.lower())
    letters = sum(map(str.isalpha, clause.word))
    if not letters or clause.number("length") not in (None, letters):
        raise Unreadable("It is not clear which word is spelled.")
    spelled = None if clause.take("selection") else word
    thing = clause.thing
    if thing and thing.noun in PILES:
        pile = resolve(scene, thing)
    else:
        pile, one = source_of(scene, thing)
        if one and one.ids != pile.ids[:1]:
            raise unclear(thing or NounPhrase())
    following = scene.ahead[0] if scene.ahead else None
    if following and "letters" in following.features and following.verb in _SPELLED_BY:
        _spell_as(clause, following)
        scene.pending = "spelling"
    clause.places = clause.places or [place for place in scene.spelled if place.kind in ("bottom", "under")]
    scene.spelled = tuple(clause.places)
    if not clause.places:
        is_dealt = "deal" in clause.raw.lower() or bool(
            following and following.thing and following.thing.noun == "rest"
        )
        options = [Where("table")] if is_dealt else [Where("table"), Where("bottom")]
        clause.places = [scene.either("Are the cards spelled onto the table, or to the bottom?", *options)]
    (to,) = targets_of(scene, clause, scene.run(pile.place, 0, 1))[:1]
    if to == terms.End("bottom", None, terms.Named(pile.place)):
        if must_turn(scene, clause, pile.ids[:letters]):
            raise Unreadable("Cards cannot be turned as they are spelled to the bottom.")
        scene.do(scene.step("Spell to the Bottom", pile, word=spelled))
        handled(scene, pile)
        return
    deal_from(scene, clause, scene.catalogue.find("Spell"), pile, [to], word=spelled)
    scene.labels = {**scene.labels, "spelled": place_name(to)}


def _spell_as(clause: Clause, how: Clause) -> None:
    """ "Spell CAT, and put a card underneath for each letter"."""
    thing = how.thing
    if (
        not thing
        or thing.noun not in ("card", "")
        or thing.number not in (None, 1)
        or thing.within
        or thing.adjectives - {"a", "top", "from top", "single"}
    ):
        raise NotUnderstood(how)
    is_tabled = how.verb == "deal" or "down" in how.features
    clause.places += how.places or ([Where("table")] if is_tabled and not clause.places else [])
    clause.features |= how.features
    clause.take("letters", "singly", "down", "off", "or you", "past", "from top", "repeated")
