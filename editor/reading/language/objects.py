"""What is said of a clause's cards after they have been named: more of them, or where they come from."""

from __future__ import annotations

from dataclasses import replace

from editor.reading.language.clauses import Clause
from editor.reading.language.nicknames import read_nickname
from editor.reading.language.participles import CARRYING
from editor.reading.language.results import is_a_pass, is_a_pile
from editor.reading.language.things import PILES, NounPhrase, Where, read_place, read_thing
from editor.reading.language.tokens import Words

_HANDLED = "over | fu | fd | up (, | and | then | $) | back? (on | onto | under) (top | deck | packet | pile)"
_ENDS = frozenset({"top", "bottom", "from top", "from bottom", "next"})


def read_more_cards(words: Words, clause: Clause, at: int, is_apart: bool, is_a_manner: bool) -> int | None:
    """How many are cut, what they are swapped with, or what else is turned."""
    if (
        (clause.verb == "cut" or (is_a_pass(clause) and words.match("N cards? (from top)? to", at)))
        and not is_a_manner
        and not clause.places
        and (not clause.thing or is_a_pile(clause.thing))
        and (count := read_thing(words, words.skip("of", at), moving=True))
        and count[0].number
        and (is_apart or clause.thing)
        and "at" not in clause.features
    ):
        clause.thing = replace(count[0], within=count[0].within or clause.thing)
        return count[1]
    if (
        is_apart
        and clause.thing
        and clause.thing.is_pronoun
        and (meant := read_thing(words, words.skip("i mean", at)))
    ):
        is_meant = words.match("i mean", at) or words.match("i mean", meant[1])
        if meant[0].definite and (is_meant or (meant[0].noun in PILES and words.match("]", meant[1]))):
            is_its_pile = meant[0].noun in PILES and meant[0].adjectives <= {"whole"} and not meant[0].ordinal
            clause.thing = clause.thing.described("all") if is_its_pile else meant[0]
            return words.skip("i mean", meant[1])
    is_uncounted = clause.action and not clause.thing and not clause.action.counts
    if is_uncounted and is_a_pass(clause) and (under := words.match("under top? N cards?", at)):
        clause.features["at"] = under.numbers
        return under.end
    if is_uncounted and is_apart and (size := words.match("N (card | cards) (= , | $)", at)):
        clause.thing = NounPhrase("cards", number=size.numbers[0], raw=words.raw(at, size.end))
        return size.end
    if (
        clause.action
        and is_apart
        and (whole := words.match("(whole | full | entire) (deck | packet) (= , | $)", at))
    ):
        return whole.end
    if (
        clause.verb == "swap"
        and clause.thing
        and words.match("with | and | for", at)
        and not clause.other
        and (other := read_thing(words, at + 1))
    ):
        clause.other = other[0]
        return other[1]
    if clause.verb == "turn" and (longer := _listed(words, clause, at)):
        clause.thing = longer[0]
        return longer[1]
    return None


def _listed(words: Words, clause: Clause, at: int) -> tuple[NounPhrase, int] | None:
    """ "Turn the ace and the fifth card face up"."""
    thing = clause.thing
    if not thing or thing.is_pronoun or thing.also or clause.places or clause.features.keys() & {"fu", "fd"}:
        return None
    other = read_thing(words, at + 1) if words.word(at) == "and" else None
    if not (
        other and other[0].definite and words.match(", | then | $ | fu | fd | over | in place", other[1])
    ):
        return None
    is_sent = read_place(words, words.skip("fu | fd | over", other[1]))
    return None if is_sent else (replace(thing, also=other[0]), other[1])


def read_source(words: Words, clause: Clause, at: int) -> tuple[NounPhrase, int] | None:
    """Where the cards come from, when that is said late: "deal one to her off the bottom"."""
    thing = clause.thing
    if (
        clause.verb == "spell"
        and words.match("with | from | off | using", at)
        and not (thing and thing.within)
    ):
        pile = read_thing(words, at + 1, moving=True)
        if pile and is_a_pile(pile[0]) and not pile[0].is_pronoun:
            return pile
        found = words.match("(from | off) top (of (deck | packet))?", at)
        return (thing or NounPhrase("card", frozenset({"top"})), found.end) if found else None
    if not thing or thing.definite or thing.is_pronoun or thing.within or is_a_pile(thing):
        return None
    if (
        clause.verb not in ("deal", "move", "take", "count", "cut")
        or thing.adjectives & _ENDS
        or (words.word(at - 1) in (",", "[") and not (clause.verb == "deal" and thing.number == 1))
    ):
        return None
    if found := words.match(
        "(from | off) {end top | bottom} (= , | ] | and | then | fu | fd | $ | to | on | onto | into"
        " | singly)",
        at,
    ):
        return thing.described(f"from {found.parts['end']}"), found.end
    pile = read_thing(words, at + 1, moving=True) if words.match("from | off", at) else None
    return (replace(thing, within=pile[0]), pile[1]) if pile and pile[0].noun in (*PILES, "it") else None


def read_pile_by_name(words: Words, clause: Clause, at: int) -> int | None:
    """A word that is nothing else, where a clause still lacks its cards or their place: "on the kitty"."""
    is_onto = words.match("on | onto | under", at) and clause.verb in ("move", "deal") and not clause.places
    is_lacking = not (clause.thing or clause.action) and clause.verb in ("move", "turn", "pick", "take")
    start = at + bool(is_onto)
    named = read_nickname(words, start, is_bare=True) if words.is_definite(start) else None
    if not named or not (is_onto or (is_lacking and words.match(_HANDLED, named[1]))):
        return None
    if is_onto:
        clause.places.append(Where("under" if words.word(at) == "under" else "onto", named[0], word="on"))
    else:
        clause.thing = named[0]
    return named[1]


def read_bare_place(words: Words, clause: Clause, at: int) -> int | None:
    """Shorthand leaves out "to": "deal 1 FU tbl", "top cd RH"."""
    found = words.match("(table | {hand right hand}) (= , | then | $ | fu | fd | to)", at)
    is_sent = clause.verb in (*CARRYING, "palm") or (clause.action and "deal" in clause.action.family.id)
    if (
        not (found and is_sent and (clause.thing or words.word(at - 1) == ","))
        or clause.places
        or words.is_definite(at)
    ):
        return None
    clause.places.append(Where("hand", word="right hand") if found.parts else Where("table"))
    return found.end
