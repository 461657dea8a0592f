"""Noun phrases, and phrases that say where cards go."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from editor.errors import Unreadable
from editor.reading.language.descriptions import AFTERWARDS, HAD, HOLDING, LYING, STILL_TO_COME, THAT_IS
from editor.reading.language.nicknames import read_nickname
from editor.reading.language.nouns import (
    NOUNS,
    PILES,
    RANK_NOUNS,
    SIDES,
    NounPhrase,
    Where,
    is_by_face,
    read_noun,
)
from editor.reading.language.people import EACH, ME, OWNERS, read_owner, read_person
from editor.reading.language.tokens import Words
from editor.reading.language.whereabouts import CONTAINER, HOW_STOWED, PLACES

__all__ = [
    "NOUNS",
    "PILES",
    "RANK_NOUNS",
    "SIDES",
    "NounPhrase",
    "Where",
    "is_picked_out",
    "read_place",
    "read_thing",
]
_KNOWN_NAMES = ("leader", "sandwich", "stock")
_CONTAINING = "with | containing | (that | which) (has | contains)"
_BESIDE = ("beside", "to", "alongside", "from")


# Many shapes of clause are tried at each word, and each asks again.
@lru_cache(maxsize=256)
def read_thing(words: Words, start: int, *, moving: bool = False) -> tuple[NounPhrase, int] | None:
    """With `moving`, "on the table" after it is where it goes, unless somewhere else follows."""
    head = read_noun(words, start) or read_nickname(words, start, is_bare=words.word(start) in _KNOWN_NAMES)
    if not head:
        return None
    thing, at = head
    if thing.noun in ("those", "these") and words.match(
        f"(left | remaining)? in W? hand | remaining | (that | which)? ({HOLDING}) | (that | which) (remain"
        " | are)"
        " | (you | i) (dealt | cut | palmed)" + " | on table" * (not moving or _goes_on(words, at + 2)),
        at,
    ):
        thing = NounPhrase("cards", definite=True)
    while not thing.is_pronoun and (longer := _qualified(thing, words, at, moving)):
        thing, at = longer
    is_a_value = thing.definite and thing.number and not (thing.noun or thing.adjectives or thing.within)
    is_listed = (thing.noun.startswith("<") and words.match("(, | and) C (! is | on top | to)", at)) or (
        is_a_value and words.is_definite(at + 1) and words.match("and N (to | onto | on) W", at)
    )
    if is_listed:
        other = read_thing(words, at + 1, moving=moving)
        if other:
            thing, at = replace(thing, also=other[0]), other[1]
    return replace(thing, raw=words.raw(start, at)), at


def _qualified(thing: NounPhrase, words: Words, at: int, moving: bool) -> tuple[NounPhrase, int] | None:
    if "last" in thing.adjectives and words.word(at) == "dealt":
        return thing.described("dealt"), at + 1
    if (
        thing.definite
        and thing.number
        and not (thing.noun or thing.adjectives)
        and (found := words.match("(tabled | left | following) (= , | and | then | $)", at))
    ):
        return thing.described(
            {"left": "remaining", "following": "next"}.get(words.word(at), "tabled")
        ), found.end
    if found := words.match(
        f"({THAT_IS}? (in | under) | {{out from | out of | from under}}) (a | its | his"
        f" | her)? {{name {CONTAINER}}}",
        at,
    ):
        is_kept_there = "out" in found.parts or not moving or _goes_on(words, found.end)
        if is_kept_there and found.parts["name"] != "palm" and (thing.definite or "out" in found.parts):
            return replace(thing, container=found.parts["name"]), found.end
    is_plain = thing.definite and not is_picked_out(thing)
    if is_plain and (found := words.match(HAD, at)) and not words.match(STILL_TO_COME, found.end):
        return thing, found.end
    for adjective, pattern in AFTERWARDS.items():
        if found := words.longest(pattern, at):
            if words.word(at) == "then" and not words.match("goes | is | to | fu | fd", found.end):
                continue
            hand = found.parts.get("hand", "")
            is_where_it_goes = (
                found.end == at + 1 + len(hand.split())
                and hand
                and (is_picked_out(thing) or is_by_face(thing))
            )
            hand = hand or found.parts.get("source", "")
            if "whose" in found.parts and is_picked_out(thing) and moving:
                return None
            thing = replace(thing, owner=OWNERS.get(found.parts.get("whose", ""), thing.owner))
            if not (moving and is_where_it_goes):
                other = hand.startswith(("right", "other", "free"))
                return thing.described("right hand" if other else adjective), found.end
    return (
        _from_an_end(thing, words, at)
        or _among_others(thing, words, at, moving)
        or _lying(thing, words, at, moving)
    )


def _from_an_end(thing: NounPhrase, words: Words, at: int) -> tuple[NounPhrase, int] | None:
    found = words.match("(from | off | off of) {end top | bottom | face}", at)
    if found and not (
        thing.noun in PILES and (thing.definite or thing.noun == "rest") and words.word(found.end) == "to"
    ):
        is_split = (
            thing.ordinal
            and not thing.noun
            and words.word(found.end) == "card"
            and not words.is_definite(found.end)
        )
        thing = replace(thing, noun="card") if is_split else thing
        return thing.described("from " + found.parts["end"]), found.end + bool(is_split)
    if thing.noun in PILES and thing.definite and (found := words.match(_CONTAINING, at)):
        inner = read_thing(words, found.end)
        tail = inner and words.match("in it" if words.word(at) == "with" else "(in it)?", inner[1])
        if inner and tail and inner[0].definite:
            return replace(thing, within=inner[0]).described("containing"), tail.end
    said_again = words.match(
        "(, | [) ((which | that) (is | are))? {facing fu | fd} (cards | card | 1) (, | ])", at
    )
    if said_again and is_picked_out(thing):
        return thing.described(said_again.parts["facing"]), said_again.end
    is_in_all = thing.number and words.match("in all", at)
    if is_in_all:
        return thing, at + 2
    if (
        thing.definite
        and (found := words.match("of hand (= , | and | then | is | are | fu | fd | to | $)", at))
        and not is_picked_out(thing)
    ):
        return thing.described("held"), found.end
    if thing.ordinal and (
        found := words.match("from {way under | above} (= , | and | then | fu | fd | on | onto | to | $)", at)
    ):
        return thing.described("from top" if found.parts["way"] == "above" else "from bottom"), found.end
    if thing == NounPhrase("card", definite=True) and words.raw(at, at + 1) in ("uppermost", "lowermost"):
        return thing.described(words.word(at)), at + 1
    if found := words.match("from under (deck | packet)", at):
        return thing.described("from bottom"), found.end
    if thing.ordinal and (found := words.match("{way down | up} (! on | onto | to)", at)):
        return (thing.described("from top"), found.end) if found.parts["way"] == "down" else None
    return None


def _among_others(thing: NounPhrase, words: Words, at: int, moving: bool) -> tuple[NounPhrase, int] | None:
    """ "Of the left pile", "under the ace", "between the kings"."""
    if (
        not thing.within
        and not (thing.number and thing.noun in ("piles", "hands"))
        and (found := words.match("of | from (! (left | right) to) | off of? | out (of | from)", at))
    ):
        inner = read_thing(words, found.end, moving=moving and thing.noun in ("rest", "half"))
        if moving and inner and inner[0].noun != "pile" and not _goes_on(words, inner[1]):
            inner = read_thing(words, found.end, moving=True)
        if inner and (
            inner[0].noun not in ("", "hand", "hands")
            or inner[0].adjectives & {*SIDES, "each", "held", "remaining", "other"}
            or inner[0].owner
            or (inner[0].definite and (inner[0].number or inner[0].ordinal))
        ):
            return replace(thing, within=inner[0]), inner[1]
    if thing.noun == "half" and (found := words.match("{noun deck | packet | cards | pile}", at)):
        return replace(thing, within=NounPhrase(found.parts["noun"])), found.end
    if thing.noun in ("card", "cards", "everything", "") and (
        found := words.match(f"{THAT_IS}? next? (above | under | behind | after)", at)
    ):
        anchor = read_thing(words, found.end, moving=moving)
        side = "above" if words.word(found.end - 1) in ("above", "behind") else "below"
        is_bare = (
            (thing.noun == "cards" or thing.number in (None, 1))
            and (thing.definite or thing.noun == "everything" or "all" in thing.adjectives)
            and thing.adjectives <= {"next", "all"}
            and not thing.ordinal
            and not thing.within
        )
        if (
            anchor
            and is_bare
            and ((side == "above" and thing.noun != "everything") or not moving or _goes_on(words, anchor[1]))
        ):
            return replace(thing, adjectives=frozenset({side}), within=anchor[0]), anchor[1]
    if (
        thing.noun in ("card", "cards")
        and not is_picked_out(thing)
        and (found := words.match("in? between", at))
    ):
        anchor = read_thing(words, found.end, moving=moving)
        if anchor and anchor[0].noun != "hands" and (not moving or _goes_on(words, anchor[1])):
            return replace(thing, adjectives=frozenset({"between"}), within=anchor[0]), anchor[1]
    return None


def _lying(thing: NounPhrase, words: Words, at: int, moving: bool) -> tuple[NounPhrase, int] | None:
    """Words that say where they lie, unless they say where they go."""
    if is_picked_out(thing) and moving:
        return None
    if (
        (found := words.match(f"{THAT_IS}? O from {{end top | bottom | face}}", at))
        and thing.noun == "card"
        and not thing.ordinal
        and (not moving or _goes_on(words, found.end))
    ):
        return replace(thing, ordinal=found.numbers[0]).described("from " + found.parts["end"]), found.end
    if (
        (found := words.match("(at | in) (position N | O (position | place))", at))
        and thing.noun == "card"
        and (not moving or _goes_on(words, found.end))
    ):
        return replace(thing, ordinal=found.numbers[0]), found.end
    if thing.noun == "card" and (found := words.match("(on | at) {end top | bottom | face} of", at)):
        inner = read_thing(words, found.end, moving=moving)
        if inner and (not moving or _goes_on(words, inner[1])):
            return replace(thing, within=inner[0]).described(found.parts["end"]), inner[1]
    for pattern, adjective in LYING.items():
        found = words.match(pattern, words.skip(THAT_IS, at) if adjective in SIDES else at)
        is_sided = adjective in SIDES and (
            not (thing.noun or thing.number == 1) or not thing.adjectives.isdisjoint(SIDES)
        )
        if found and thing.noun != "deck" and not is_sided and (not moving or _goes_on(words, found.end)):
            return thing.described(adjective), found.end
    return None


def is_picked_out(thing: NounPhrase) -> bool:
    ends = {"top", "bottom", "next", "a", "another", "from top", "from bottom"}
    return bool(thing.adjectives & ends or thing.ordinal or (thing.number and not thing.definite))


def _goes_on(words: Words, at: int) -> bool:
    if words.match(
        "(is | are) (then | next)? (given | dealt | turned | moved | placed | put | laid) | goes", at
    ):
        return True
    place = read_place(words, words.skip("(back | fu | fd | over)*", at))
    return place is not None and place[0].kind not in ("side", "new", "row")


@lru_cache(maxsize=256)
@lru_cache(maxsize=128)
def read_place(words: Words, start: int) -> tuple[Where, int] | None:
    for pattern, kind in PLACES:
        if words.is_definite(start) and kind != "position":
            continue
        if (found := words.match(pattern, start)) and (
            place := _place(kind, found.parts, found.numbers, words, start, found.end)
        ):
            return place
    return None


def _place(
    kind: str, parts: dict[str, str], numbers: list[int], words: Words, start: int, at: int
) -> tuple[Where, int] | None:
    word = " ".join(parts.values())
    if kind == "hand" and not {"on", "onto"}.isdisjoint(map(words.word, range(start, at))):
        word += " on"
    if kind == "pair":
        return Where("row", number=3 if parts else 2, word="named"), at
    if kind == "person":
        return _person(words, start, at)
    if kind == "hand" and words.is_yours(at - 1):
        return Where(kind, NounPhrase("hand", owner=ME), word=word), at
    if (
        kind == "named"
        and word == "palm"
        and words.word(at - 2) not in ("in", "into", "to")
        and (owner := read_owner(words, words.skip("in | into | on | onto | to", start)))
    ):
        return Where("person", word=owner[0]), at
    if kind == "named":
        said = {HOW_STOWED.get(words.word(each), "") for each in range(start, at)} - {""}
        is_mine = any(map(words.is_yours, range(start, at)))
        return Where(kind, word=word, how=frozenset(said | ({"whose: mine"} if is_mine else set()))), at
    if kind == "back":
        return Where(kind), at
    if kind == "own pile":
        return Where("top", NounPhrase("pile", frozenset({"same"})), word="to"), at
    if kind == "own":
        return Where(parts["end"], NounPhrase("pile", frozenset({"same"})), word="to"), at
    if kind == "position":
        end = words.match("(down | counting)? from {end top | bottom | face}", at)
        word, at = (end.parts["end"], end.end) if end else ("top", at)
    if "back" in parts and not words.is_definite(at - 1) and not words.match("face card", max(start - 2, 0)):
        return None
    if kind in ("top", "bottom") and words.match("card | cards | half (! pass) | pile | packet", at):
        return None
    if kind in ("top", "bottom", "position", "middle"):
        inner = read_thing(words, at + 1) if words.word(at) in ("of", "in") else None
        if inner and inner[0].raw.lower() in ("all", "both", "it all", "them all"):
            inner = NounPhrase("everything", raw="all"), inner[1]
        inner = (
            None
            if inner and words.word(at) == "in" and inner[0].noun not in ("deck", "packet", "pile")
            else inner
        )
        word = word or words.word(at - 2)
        return Where(kind, inner[0] if inner else None, sum(numbers), word), inner[1] if inner else at
    if (
        kind == "onto"
        and words.word(at - 1) == "in"
        and words.word(at) in RANK_NOUNS
        and not words.is_definite(at)
    ):
        return None
    if kind in ("under", "onto", "between") or (kind == "apart" and words.word(at - 1) in _BESIDE):
        return _by_other_cards(kind, words, at)
    if (
        kind == "side"
        and (of := words.match("side? of (! table)", at))
        and (inner := read_thing(words, of.end))
    ):
        return Where(kind, inner[0], word=word), inner[1]
    if kind == "side":
        at = words.skip("side? (of table)?", at)
    if kind == "beside":
        return Where("side", word=word), at
    if kind == "new" and "another" in (words.word(start + 1), words.word(start + 2)):
        word += " new"
    return Where(kind, number=numbers[0] if numbers else 0, word=word), at


def _by_other_cards(kind: str, words: Words, at: int) -> tuple[Where, int] | None:
    inner = read_thing(words, at)
    if (
        inner
        and not inner[0].noun
        and inner[0].adjectives <= {"top", "bottom"}
        and inner[0].adjectives
        and not inner[0].number
    ):
        return None
    if inner and kind == "under" and not inner[0].noun and not inner[0].definite:
        inner = None
    if inner and kind == "between" and words.word(inner[1]) == "and":
        other = read_thing(words, inner[1] + 1)
        inner = (replace(inner[0], also=other[0]), other[1]) if other else None
    if inner:
        return Where(kind, inner[0], word=words.word(at - 1)), inner[1]
    if kind == "apart" and words.is_definite(at) and words.match("W (= , | and | then | $)", at):
        return Where(kind), at + 1
    return (Where("bottom" if kind == "under" else kind), at) if kind in ("under", "apart") else None


def _person(words: Words, start: int, at: int) -> tuple[Where, int] | None:
    """ "To the lady", "in front of you", "into her hand"."""
    owner = read_owner(words, at)
    if owner and (
        hand := words.match("(open | outstretched | waiting)? (hand | hands | palm | palms)", owner[1])
    ):
        return Where("person", word=owner[0]), hand.end
    is_owned = owner and (read_noun(words, at) or (NounPhrase(), 0))[0].owner
    person = (
        None
        if is_owned
        or (
            words.word(start) in ("in", "into", "on", "onto", "under", "between")
            and words.word(start + 1) != "front"
        )
        else read_person(words, at)
    )
    if not person or person[0] == EACH or (words.word(at) == "them" and words.word(start) == "for"):
        return None
    if words.word(start) in ("before", "for") and not words.match(
        ", | ] | and | then | fu | fd | $", person[1]
    ):
        return None
    if person[0] == ME and words.word(start) != "to" and words.word(start) != "for":
        return Where("table"), person[1]
    other = read_person(words, words.skip("and to?", person[1])) if words.word(person[1]) == "and" else None
    if other and words.match(", | then | fu | fd | $ | singly | starting | alternately", other[1]):
        raise Unreadable("Say how many each is dealt, and who is dealt to first.")
    return Where("person", word=person[0]), words.skip("to hold", person[1])
