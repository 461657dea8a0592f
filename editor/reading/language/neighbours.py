"""How a clause bears on the one before it in the same sentence."""

import re
from itertools import takewhile

from editor.errors import Unreadable, quoted
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.tokens import Words

_SHORTEST_DICTATED = 12
EXPLAINS = "Does the second part explain the first, or add to it?"


def check_run_together(first: Clause, second: Clause) -> None:
    """After a verb that needs an object, the next word is that object, even if it looks like a verb."""
    is_the_means = second.action and second.raw.lower().startswith(("by ", "with ", "using "))
    is_bare = first.verb in ("move", "return", "take") and not (first.thing or first.places or first.features)
    is_bare |= first.verb == "turn" and not (first.features or second.said or second.action or second.places)
    if (is_bare and second.verb != "claim") or (is_the_means and first.verb not in IDLE):
        raise Unreadable(f"{quoted(f'{first.raw} {second.raw}')} was not understood.")


def check_it_is_not_adrift(words: Words, at: int, last: Clause, clause: Clause) -> None:
    """Only dictation runs clauses together. Elsewhere, words with no verb and no pause belong to the last."""
    is_dictated = len(words) > _SHORTEST_DICTATED * (1 + sum(token.word == "," for token in words.tokens))
    is_verbless = clause.verb == "repeat" or (clause.verb in ("move", "deal") and not clause.said)
    is_joined = words.match(", | : | [ | ] | and | then | again | /", at - 1) or not last.raw.endswith(
        words.raw(at - 1, at)
    )
    if clause.action and last.verb == "repeat" and words.match("with | using | as", at - 1):
        raise Unreadable("Which part is done as before, and which differently?")
    is_alike = last.thing and clause.thing and last.verb == clause.verb and last.thing.raw == clause.thing.raw
    if is_alike and not (is_joined or last.places or last.features):
        raise Unreadable(EXPLAINS)
    is_ended = words.match(", | until | till | til", at)
    if is_verbless and last.verb != "claim" and not (is_dictated or is_joined or is_ended):
        raise Unreadable(f"{quoted(words.raw(at, len(words)))} was not understood.")


def fills_in_a_deal(clause: Clause, earlier: list[Clause]) -> bool:
    """ "Bottom deal, one card, onto the pile" and "deal three, the cards go face up" are each one deal."""
    last, thing = earlier[-1] if earlier else Clause(""), clause.thing
    is_a_deal = last.verb == "deal" or bool(last.action and last.action.family.id == "false-deal")
    if not (is_a_deal and thing and clause.verb in ("move", "deal") and clause.said in ("", "goes")):
        return False
    is_counted = thing.number and not (thing.definite or last.thing or last.places or clause.said)
    is_them = thing.noun in ("cards", "they") and not thing.number and (clause.said or thing.noun == "cards")
    is_all = last.thing and thing.number == last.thing.number and thing.adjectives & {"all", "both"}
    is_them = is_them or bool(is_all and not clause.places)
    is_shared = any(each.kind in ("side", "person") for each in clause.places) and not thing.definite
    is_a_row = any(each.kind == "row" for each in last.places) or (
        last.thing and last.thing.noun in ("piles", "hands")
    )
    is_held = (
        not clause.said
        and any(each.kind == "hand" for each in clause.places)
        and re.search(r" in (the|your|my)? ?hand", clause.raw)
    )
    if (is_a_row and is_shared and not thing.adjectives) or is_held:
        raise Unreadable(EXPLAINS)
    if thing.adjectives - {"all", "both"} or thing.within or thing.ordinal or not (is_counted or is_them):
        return False
    if last.places and clause.places:
        raise Unreadable(EXPLAINS)
    last.thing = thing if is_counted else last.thing
    last.places += clause.places
    last.features |= clause.features
    last.claims += clause.claims
    last.gloss += clause.gloss
    last.raw += f", {clause.raw}"
    return True


def share_the_facing(clause: Clause, earlier: list[Clause]) -> None:
    """In "deal one to the left and one to the right, both face up", it is said of each."""
    for facing in ("fu", "fd"):
        if clause.take(f"all {facing}"):
            is_one = not clause.thing or (
                clause.thing.noun in ("card", "") and (clause.thing.number or 1) == 1
            )
            alike = takewhile(
                lambda each: each.places and not each.features.keys() & {"fu", "fd"}, reversed(earlier)
            )
            shared = list(alike) if is_one or not clause.said else []
            for each in (clause, *shared):
                each.features[facing] = []
                if each.opens:
                    break


def check_the_pair(last: Clause, clause: Clause, joint: str) -> None:
    """ "Turn the ace and two over" is one handling, and so may "cut two, a false cut" be."""
    is_open = (
        last.thing
        and last.said
        and not (last.places or last.features or (last.thing.is_pronoun and last.verb != "turn"))
    )
    is_of_cards = last.verb in ("turn", "reverse", "take", "palm") or (last.action and last.action.picks)
    is_listed = joint == "and" and clause.verb == "move" and not clause.said and clause.thing
    if (
        is_open
        and is_of_cards
        and is_listed
        and clause.thing
        and clause.thing.noun not in ("rest", "it", "them")
    ):
        raise Unreadable(
            f"Is {quoted(clause.raw)} done to {quoted(last.thing.raw if last.thing else '')} too?"
        )
    family = clause.action.family.id if clause.action else ""
    if clause.is_appended and family == f"false-{last.verb}" and clause.raw.lower().startswith("a "):
        raise Unreadable(EXPLAINS)
