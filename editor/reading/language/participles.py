"""What a participle adds to its clause, as in "cut the deck, moving ten to the bottom"."""

from __future__ import annotations

from dataclasses import replace

from editor.reading.language.clauses import Clause
from editor.reading.language.results import is_a_pile

CARRYING = ("move", "take", "deal", "count", "cut", "spell", "pick")


def add_the_participle(clause: Clause, more: Clause, is_the_means: bool) -> None:
    """It fills in the clause, or else is a gloss, which says it again or goes on."""
    is_vague = not clause.places and (not clause.thing or is_a_pile(clause.thing) or clause.verb == "reverse")
    is_reversal = clause.verb == "reverse"
    if clause.said == "overhand shuffle" and more.verb == "run":
        clause.verb, clause.action = "shuffle", None
    is_about_it = (
        not more.thing
        or more.thing.is_pronoun
        or (more.thing.noun == "card" and more.thing.adjectives == {"that"})
    )
    carries = more.verb in ("move", "deal", "take", "count", "cut", "run")
    if is_the_means and clause.verb == "move" and not (clause.places or is_about_it) and more.places:
        clause.verb, clause.said, clause.thing = more.verb, more.said, more.thing
    elif is_reversal and more.verb == "count" and is_about_it and not more.places:
        clause.features["order"] = []
    elif (
        is_vague
        and (clause.verb in ("shuffle", "reverse") or (clause.verb in ("cut", "count") and not is_about_it))
        and carries
    ):
        verb = "cut" if clause.verb == "cut" and more.verb != "deal" else more.verb
        whole = clause.thing if clause.thing and not clause.thing.is_pronoun else None
        clause.verb, clause.said = verb, more.said
        clause.thing = (
            clause.thing
            if is_about_it or not more.thing
            else replace(more.thing, within=more.thing.within or whole)
        )
        clause.features = {"reversing": []} if is_reversal else {}
    elif (
        is_vague
        and clause.action
        and clause.action.name.endswith("Half Pass")
        and more.verb in ("turn", "reverse")
        and more.thing
    ):
        clause.thing = more.thing
        more.take("over")
    elif (
        is_vague
        and carries
        and clause.action
        and (clause.action.family.id in ("false-deal", "pass") or "Undercut" in clause.action.name)
    ):
        clause.thing = clause.thing if "at the break" in clause.features and is_about_it else more.thing
    elif not (
        is_about_it
        and carries
        and clause.verb in (*CARRYING, "sleight")
        and not (clause.places and more.places)
    ):
        clause.gloss.append(more)
        return
    clause.places += more.places
    clause.features |= more.features | ({"singly": []} if more.verb == "deal" else {})
    clause.claims += more.claims
