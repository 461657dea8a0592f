"""A noun with the words that come before it: "the top three cards", "her pile"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from editor.english.words import word_set
from editor.reading.language.descriptions import ADJECTIVES, HOLDING, SAME_AS
from editor.reading.language.people import ME, OWNED, OWNERS, read_owner
from editor.reading.language.tokens import RANKS, SUITS, Words
from editor.reading.language.vocabulary import VERB_FORMS
from editor.reading.language.whereabouts import A_HAND

PRONOUNS = word_set("it them they both that those these this")
PILES = word_set("deck packet pile stack hand half portion part block bunch lot thing rest section group")
RANK_NOUNS = {word: rank for word, rank in RANKS.items() if len(word) > 2}
RANK_NOUNS |= {word + ("es" if word == "six" else "s"): rank for word, rank in RANK_NOUNS.items()}
_OTHER_NOUNS = word_set("card cards piles hands halves double triple selection everything pair")
_GROUPS = {"pair": 2, "trio": 3, "quartet": 4, "quintet": 5}
NOUNS = PILES | _OTHER_NOUNS | RANK_NOUNS.keys() | SUITS.keys()
SIDES = ("left", "middle", "right")
_MISTAKEN = (
    "(what (W (think | thinks | thought | believe | believes | believed | assume | assumes | take | takes)"
    " (is | was | to be) | (appears | seems | appeared | seemed | is supposed) to be | (looks | looked) like"
    " | is (apparently | supposedly)) | apparent | supposed) (C | ace | king | queen | jack | N | selection"
    " | (that | same) card)"
)


@dataclass(frozen=True)
class NounPhrase:
    """ "The top three cards of the left pile". `noun` may be a pronoun or a card, or be missing.

    `owner` is the person whose they are, `container` what they are put away in, and `name` a nickname.
    """

    noun: str = ""
    adjectives: frozenset[str] = frozenset()
    number: int | None = None
    ordinal: int | None = None
    within: NounPhrase | None = None
    definite: bool = False
    raw: str = ""
    also: NounPhrase | None = None
    owner: str = ""
    container: str = ""
    name: str = ""

    @property
    def is_pronoun(self) -> bool:
        return self.noun in PRONOUNS

    def described(self, *adjectives: str) -> NounPhrase:
        return replace(self, adjectives=self.adjectives | set(adjectives))


@dataclass(frozen=True)
class Where:
    """Where cards go. `kind` is top, bottom, onto, table, side, new, row, hand, middle, position, between,
    named or person. `how` is what else is said of a container: "under", "her"."""

    kind: str
    thing: NounPhrase | None = None
    number: int = 0
    word: str = ""
    how: frozenset[str] = frozenset()


def is_by_face(thing: NounPhrase) -> bool:
    return thing.noun.startswith("<") or thing.noun in RANK_NOUNS or thing.noun in SUITS


@lru_cache(maxsize=128)
def read_noun(words: Words, at: int) -> tuple[NounPhrase, int] | None:
    return _owned(words, at) or _head(words, at)


def _owned(words: Words, at: int) -> tuple[NounPhrase, int] | None:
    """ "Her pile", "Kylie's", "mine"."""
    owner = read_owner(words, at)
    if (
        owner
        and not words.is_definite(owner[1])
        and (head := _head(words, owner[1]))
        and not head[0].is_pronoun
    ):
        return replace(head[0], owner=owner[0], definite=True), head[1]
    if owner and words.word(at) not in OWNERS:
        return NounPhrase("packet", definite=True, owner=owner[0]), owner[1]
    if (words.word(at) in OWNED and not words.match("his W", at)) or words.match(
        "his (on | onto | fu | fd | over | to | back (on | onto | to | under) | under | aside | down | in"
        " | into | and | then | , | $)",
        at,
    ):
        return NounPhrase("packet", definite=True, owner=OWNED[words.word(at)]), at + 1
    if words.is_yours(at) and words.match("own (, | and | then | fu | fd | $)", at):
        return NounPhrase("pile", definite=True, owner=ME), at + 1
    if words.word(at) == "selection":
        return NounPhrase("selection", definite=words.is_definite(at), owner=_owner_in(words, at)), at + 1
    if words.is_yours(at) and (head := _head(words, at)):
        return replace(head[0], owner=ME, adjectives=head[0].adjectives - {"own"}), head[1]
    return None


def _owner_in(words: Words, at: int) -> str:
    """Of "her card", which has been read as "selection"."""
    first = words.tokens[at].raw.lower().split()[0]
    return OWNERS.get(first, "they" if first.startswith("spec") else "")


def _head(words: Words, at: int) -> tuple[NounPhrase, int] | None:
    return _in_a_set_phrase(words, at) or _by_number(words, at) or _described(words, at)


def _in_a_set_phrase(words: Words, at: int) -> tuple[NounPhrase, int] | None:
    definite = words.is_definite(at)
    if found := words.match("{word it | them | they} (all | both)? | (all | both) of? {whom it | them}", at):
        is_all = found.end > at + 1 and "both" not in (words.word(at), words.word(at + 1))
        pronoun = found.parts.get("word") or found.parts["whom"]
        return NounPhrase(pronoun, frozenset({"all"} if is_all else ())), found.end
    if found := words.match(
        "both? (top (card? and) bottom (card | cards)? | bottom (card? and) top (card | cards)?)", at
    ):
        at = words.skip("both", at)
        other = NounPhrase("card", frozenset({"bottom" if words.word(at) == "top" else "top"}))
        return NounPhrase("card", frozenset({words.word(at)}), also=other), found.end
    if words.match("(those | these) (remaining | held) (! cards | N)", at):
        return NounPhrase("cards", definite=True), at + 1
    if found := words.match(f"what ({HOLDING} | is? (left | remains)? in {A_HAND})", at):
        return NounPhrase("cards", frozenset({"held"}), definite=True), found.end
    if definite and (
        found := words.match(
            "card (that? (you | i | he | she | they) (have | has)?)? cut to (! top | bottom | table)", at
        )
    ):
        return NounPhrase("card", frozenset({"top"}), definite=True), found.end
    if found := words.match(_MISTAKEN, at):
        return NounPhrase("card", frozenset({"apparent"}), definite=True), found.end
    if words.match("(replace | return | add | restore) palm (! cards | card)", max(at - 1, 0)) and at:
        return NounPhrase("cards", frozenset({"palmed"}), definite=True), at + 1
    if found := words.match("(whichever | whatever) card (is | has come | comes) (on | to) top", at):
        return NounPhrase("card", frozenset({"top"}), definite=True), found.end
    if definite and (found := words.match("(1 | card) (that is)? showing", at)):
        return NounPhrase("card", frozenset({"face"}), definite=True), found.end
    if found := words.match("(every #2 | {any every other | alternate}) (card | cards | 1)", at):
        return NounPhrase("cards", frozenset({"every other" if found.parts else "every second"})), found.end
    if words.match("hand (packet | cards | pile | pair | card | half)", at) and not words.is_definite(at + 1):
        return NounPhrase(
            "card" if words.word(at + 1) == "card" else "packet", frozenset({"held"}), definite=True
        ), at + 2
    if words.match("(left | right) hand is", at) and not words.tokens[at + 2].raw:
        return NounPhrase("hand", frozenset({words.word(at)}), definite=True), at + 3
    if (
        words.word(at - 1) in VERB_FORMS
        and (found := words.match("from {end top | bottom} (= N cards | (1 | a) card)", at))
        and (part := _head(words, found.end))
    ):
        return part[0].described(f"from {found.parts['end']}"), part[1]
    if words.match("(her | him) (! card | hand) | (she | he) goes (fu | fd | (on | to) (top | bottom))", at):
        return NounPhrase("it"), at + 1
    is_owner = words.word(at) in PILES and words.tokens[at].raw.lower().endswith(("'s", "’s"))
    is_owner |= not at and bool(words.match("(deck | packet | pile) (top | bottom) card", at))
    if is_owner and words.match("W (top | bottom)", at) and (part := _head(words, at + 1)):
        return replace(
            part[0], within=NounPhrase(words.word(at), definite=True, raw=words.word(at)), definite=True
        ), part[1]
    if words.match("its cards", at):
        return NounPhrase("cards", definite=True, within=NounPhrase("it", raw="it")), at + 2
    if found := words.match("its N cards", at):
        return NounPhrase(
            "cards", number=found.numbers[0], definite=True, within=NounPhrase("it", raw="it")
        ), found.end
    if words.match("(its | their) new? (top | bottom | O)", at) and (part := _head(words, at + 1)):
        return replace(part[0], within=NounPhrase("it", raw="it")), part[1]
    return None


def _by_number(words: Words, at: int) -> tuple[NounPhrase, int] | None:
    """ "Pile B", "cards 2 to 4", "the second and fourth cards"."""
    definite = words.is_definite(at)
    if not definite and (
        found := words.match("(pile | hand | packet) number? N (! cards | card | times)", at)
    ):
        return NounPhrase("pile", ordinal=found.numbers[0]), found.end
    if found := words.match("pile N (stack | pile | packet)", at):
        return NounPhrase("pile", ordinal=found.numbers[0]), found.end
    if found := words.match("(pile | hand)? {letter a | b | c | d}", at):
        raw = words.tokens[found.end - 1].raw
        if raw.isupper() and (raw != "A" or found.end > at + 1 or not _head(words, found.end)):
            return NounPhrase("pile", ordinal="ABCD".index(raw) + 1), found.end
    if found := words.match(
        "card (number | at position | in position" + " | (= N)" * (not definite) + ") N (! times | at)", at
    ):
        return NounPhrase("card", ordinal=found.numbers[0]), found.end
    if found := words.match("(cards | positions) N (, N)* ,? and N (! cards | to | more)", at):
        return _at_depths(found.numbers), found.end
    if found := words.match(
        "(piles | hands) N (, N)* ,? and N (! cards | to | more) | O (, O)* ,? and O (piles | hands)", at
    ):
        return _at_depths(found.numbers, "pile"), found.end
    if found := words.match("O pair", at):
        return NounPhrase("pile", number=2, ordinal=found.numbers[0], definite=definite), found.end
    if found := words.match("cards N (to | through | -) N", at):
        return NounPhrase(
            "cards",
            number=found.numbers[1] - found.numbers[0] + 1,
            ordinal=found.numbers[0],
            adjectives=frozenset({"from top"}),
        ), found.end
    if found := words.match(
        "(all cards? | everything) (but | except) for? (N cards? | (last | bottom | {top top}) (N cards?"
        " | card))",
        at,
    ):
        ends = {"all but", "bottom" if found.parts else "top"}
        return NounPhrase("cards", frozenset(ends), number=sum(found.numbers) or 1), found.end
    if found := words.match("(#1 | top) card? and last (card | cards)?", at):
        return NounPhrase(
            "card", frozenset({"top"}), also=NounPhrase("card", frozenset({"bottom"}))
        ), found.end
    if found := words.match(
        "{one left | middle | right} and {other left | middle | right} (piles | cards | packets)", at
    ):
        one, other = (NounPhrase("pile", frozenset({side}), raw=side) for side in found.parts.values())
        return replace(one, also=other), found.end
    if found := words.match(
        "O (, O)+ ,? and O cards? (! from bottom | piles) | O , O (, O)+ cards? (= fu | fd | over | in)", at
    ):
        return _at_depths(found.numbers), found.end
    if found := words.match("O (and | , | through | to) O cards? (! from bottom)", at):
        first, last = found.numbers
        if last == first + 1 or words.word(at + 1) in ("through", "to"):
            return NounPhrase(
                "cards", number=last - first + 1, ordinal=first, adjectives=frozenset({"from top"})
            ), found.end
        return NounPhrase("card", ordinal=first, also=NounPhrase("card", ordinal=last)), found.end
    return None


def _at_depths(depths: list[int], noun: str = "card") -> NounPhrase:
    return NounPhrase(noun, ordinal=depths[0], also=_at_depths(depths[1:], noun) if depths[1:] else None)


def _described(words: Words, at: int) -> tuple[NounPhrase, int] | None:
    definite = words.is_definite(at)
    start, (thing, at) = at, _before_the_noun(words, at)
    if thing.noun:
        return thing, at
    word = words.word(at)
    is_apart = at > start and words.is_definite(at) and words.word(at - 1) not in ("all", "both", "of")
    if (
        (word in NOUNS or word in _GROUPS or word.startswith("<"))
        and not is_apart
        and not words.match(_NOT_A_NOUN, at)
    ):
        if word == "card" and words.word(at + 1) in (*PILES, "sandwich") and thing.number:
            word, at = words.word(at + 1).replace("sandwich", "pile"), at + 1
        if word in PILES and (of := words.match("of N cards? (! each)", at + 1)):
            thing, at = replace(thing, number=of.numbers[0]), of.end - 1
        elif word in PILES and words.match("of cards (! in | on table)", at + 1):
            at += 2
        if word in _GROUPS:
            return (
                (replace(thing, noun="cards", number=_GROUPS[word]), at + 1)
                if (thing.number or 1) == 1
                else None
            )
        return replace(thing, noun=word), at + 1
    if thing == NounPhrase(adjectives=frozenset({"whole"}), definite=True):
        return replace(thing, noun="lot"), at
    if at == start + 1 and words.word(start) in PRONOUNS:
        return NounPhrase(words.word(start)), at
    if at == start + 1 and (
        thing.adjectives == {"all"}
        or (
            thing.adjectives == {"same"}
            and words.match(", | and | then | at | on | onto | under | fu | fd | $", at)
        )
    ):
        return replace(thing, noun="them" if "all" in thing.adjectives else "it"), at
    alone = {"top", "bottom", "next", "all", "another", "other", "face", *SIDES}
    alone |= (
        {"last", "former", "latter", "small", "big"}
        if definite and words.match(", | and | then | on | onto | to | fu | fd | $", at)
        else set()
    )
    if (
        at == start + 1
        and thing.adjectives == {"each"}
        and words.word(start - 1) in ("of", "on", "onto", "to")
    ):
        return replace(thing, noun="pile"), at
    return (thing, at) if thing.number is not None or thing.ordinal or thing.adjectives & alone else None


def _before_the_noun(words: Words, at: int) -> tuple[NounPhrase, int]:
    definite = words.is_definite(at)
    thing, start = NounPhrase(definite=definite), at
    while True:
        word = words.word(at)
        if at > start and words.is_definite(at) and words.word(at - 1) not in ("all", "both", "of"):
            break
        if found := words.match("cut off (= cards | packet | portion | pile | half | block | N)", at):
            if not (definite or thing.adjectives):
                break
            thing, at = thing.described("cutoff"), found.end
        elif word == "of" and words.word(at - 1) in ("all", "each", "both"):
            if (
                words.match("of (them | those | these) (! N | W? (cards | piles))", at)
                and "each" in thing.adjectives
            ):
                return NounPhrase("them", frozenset({"each"})), at + 2
            at += 1
        elif word == "every" and words.match("every (pile | hand | packet)", at):
            thing, at = thing.described("each"), at + 1
        elif (
            at > start
            and words.word(at - 1) in SIDES
            and words.match("hand (packet | pile | cards | card | portion | half | stack | 1)", at)
            and not words.is_definite(at + 1)
        ):
            at += 1
        elif (
            word in ("fu", "fd", "reversed")
            and not words.match("W (N | W)? (card | cards | pile | packet)", at)
            and words.word(at + 1)[:1] != "<"
            and words.word(at + 1) not in NOUNS
            and words.word(at + 1) != "1"
        ) or (
            words.match("(dealt | counted | palmed | tabled | removed | discarded | held) N", at)
            and not (definite or at > start or words.word(at - 1) in ("on", "onto", "under", "of"))
        ):
            break
        elif word in ADJECTIVES and not _ends_the_phrase(thing, words, at):
            thing, at = thing.described(SAME_AS.get(word, word)), at + 1
        elif word.isdigit() and thing.number is None and words.word(at + 1) not in ("times", "time", "/"):
            thing, at = replace(thing, number=int(word)), at + 1
        elif (
            word.startswith("#")
            and thing.ordinal is None
            and thing.number is None
            and not words.match("O (spectator | player)", at)
        ):
            thing, at = replace(thing, ordinal=int(word[1:])), at + 1
        else:
            break
    return thing, at


_NOT_A_NOUN = "(double | triple) (lift | turnover | undercut | cut) | half pass | hand to hand"


def _ends_the_phrase(thing: NounPhrase, words: Words, at: int) -> bool:
    """In "deal 3 left to right" and "cut 13 top to bottom", the noun phrase is only the number."""
    word = words.word(at)
    if words.match("(left | right) (to (left | right) | #1)", at) and at and thing != NounPhrase():
        return True
    if thing.number is not None:
        is_more = word in ("more", "further", "extra")
        return not (
            is_more
            or words.match(
                "W W? (card | cards | piles) | (remaining | other | red | black | palmed | tabled) (aces"
                " | kings | queens | jacks)",
                at,
            )
        ) or (not is_more and bool(words.match("W (to | of)", at)))
    return (
        word in ("fu", "fd")
        and bool(thing.ordinal or thing.adjectives & {"top", "bottom", "next"})
        and (words.word(at + 1) not in NOUNS)
    )
