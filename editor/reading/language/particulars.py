"""Phrases that go only with some verbs: how a word is spelled, by which sleight a thing is done."""

from __future__ import annotations

import re
from dataclasses import replace

from editor.catalogue import Action
from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.everyday import PEOPLE
from editor.reading.language.people import read_owner
from editor.reading.language.results import is_a_pass, is_a_pile
from editor.reading.language.seating import Seating
from editor.reading.language.stacking import read_stacking
from editor.reading.language.things import NOUNS, NounPhrase, Where, is_picked_out, read_place, read_thing
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_DONE_WITH = (
    "show",
    "count",
    "reverse",
    "return",
    "turn",
    "cut",
    "move",
    "shuffle",
    "control",
    "force",
    "deal",
    "palm",
    "weave",
)
_COMPLETING = (
    "by? (placing | putting | setting | dropping) (rest | (lower | bottom | remaining) (half | portion"
    " | packet | cards | part)) on top (of (it | them | upper | top) W?)? (= , | and | then | $)"
)
_GLIDING = (
    "(pull | pulling | draw | drawing | slide | sliding | ease) (back bottom (card | 1) | bottom (card"
    " | 1) back)"
)
# Only a Tilt accounts for these.
_SEEMINGLY = (
    "apparently | seemingly | ostensibly | from (rear | back | behind) | but? in (reality | truth | fact)"
    " | but (= using | with | by | employing)"
)
_ELIMINATING = ("Down-Under Deal", "Under-Down Deal")
_SENDING = " | ".join(
    form for form, (meaning, _, ending) in VERB_FORMS.items() if (meaning, ending) == ("move", "ing")
)
_SPELLING = (
    "with (1 | a) card (going | moved | dealt)? (= to | under | onto | into | down | per | for) | "
    "(1 | a) card (goes | go | going | (is | being)? (moved | passed | transferred | put | placed)) | "
    f"by? ({_SENDING} | passing) (= (1 | a) card | 1) | dealt (= fu | fd | into | to | onto | in) | (1"
    " | a) card? (= / | top to | from top | a letter | each | at a) | "
    "by? (dealing | moving | putting | transferring | ducking | taking | placing | counting | shifting"
    " | deal (= 1 | a)) | (1 | a | top) card? (from top)? (= under | to | onto | per | for | into | down"
    " | on | singly)"
)

_ONE_IS_FALSE = (
    "(with | but)? ({nth O} | last) (card | 1)? (of them)? ((coming | comes | dealt | taken | being) (from"
    " | off) bottom | (being | is | as) a ({second #2} | bottom) deal?) (= , | ] | and | then | $)"
    " | last (card | 1)? (from | off) bottom (= , | ] | and | then | $)"
)
_SAME_PILES = (
    "(always | all)? (on | onto | to | in | into | using)? same (N? (piles | hands | places)"
    " | pile) (each time)? | (down and? under | under and? down) deal?"
)


def _letters_for(words: Words, at: int) -> tuple[int, int] | None:
    """How many letters there are in "for M, A, G, I", and where they end."""
    stop, count = at + 1, 0
    while words.word(at) == "for" and re.fullmatch(
        r"[A-Z](-[A-Z])*", words.raw(stop, stop + 1).removeprefix("the ")
    ):
        count, end = count + len(words.tokens[stop].raw) // 2 + 1, stop + 1
        stop = words.skip(",? and?", end)
    return (count, end) if count else None


class Particulars(Seating):
    def _ends_before(self, clause: Clause, at: int, is_apart: bool) -> bool:
        """Whether what starts here is a clause of its own."""
        words = self.words
        if clause.verb == "move" and not clause.places and words.match("through fist", at):
            return False
        if clause.verb == "repeat" and words.match(_SAME_PILES, at):
            return False
        if self.sleight(at) and not self._kind_of_faro(clause, at, is_apart):
            return is_apart or bool(words.match("(in | out) faro | (down | under) W deal", at))
        is_one = clause.thing and (clause.thing.number or 1) == 1 and clause.thing.noun in ("card", "")
        is_in_turn = (
            is_one
            and clause.verb in ("move", "deal")
            and not any(place.kind == "row" for place in clause.places)
        )
        goes_on = is_in_turn and words.match("(alternately | alternating)? ,? (until | till | til)", at)
        is_one_of_two = goes_on and clause.places and any(words.match("and | ,", each) for each in range(at))
        return bool(is_one_of_two or (is_apart and (goes_on or self._is_turned_back(clause, at))))

    def _kind_of_faro(self, clause: Clause, at: int, is_apart: bool) -> tuple[list[Action], int] | None:
        """ "A perfect faro, an in-shuffle"."""
        words = self.words
        named = self.sleight(words.skip("a | an", at)) if clause.verb == "weave" and is_apart else None
        is_beside = words.word(at - 1) in ("[", ":", "," * bool(words.match("a | an", at)))
        return named if named and is_beside and named[0][0].name in ("In-Faro", "Out-Faro") else None

    def _particular(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        words = self.words
        if faro := self._kind_of_faro(clause, at, is_apart):
            clause.verb, clause.action = "sleight", faro[0][0]
            return faro[1]
        if (
            clause.verb == "turn"
            and "over" in clause.features
            and (found := words.match("end (for | over) end", at))
        ):
            return found.end
        if (stop := self._naming(clause, at, is_apart) or self._result(clause, at, is_apart)) is not None:
            return stop
        return (
            self._of_a_move(clause, at)
            or self._of_a_deal(clause, at)
            or self._of_any(clause, at, is_apart)
            or read_stacking(words, clause, at)
            or self._of_a_spelling(clause, at, is_apart)
            or self._by_which_way(clause, at)
        )

    def _of_a_move(self, clause: Clause, at: int) -> int | None:
        words = self.words
        if (clause.verb == "move" or (clause.action and "Tilt" in clause.action.name)) and (
            found := words.match(_SEEMINGLY, at)
        ):
            clause.features["seemingly"] = []
            return found.end
        if (
            (clause.verb == "move" or is_a_pass(clause))
            and [place.kind for place in clause.places] in (["top"], ["bottom"])
            and (found := words.match("((with | by) a cut | by cutting) (= , | and | then | $)", at))
        ):
            clause.verb = "cut" if clause.verb == "move" else clause.verb
            return found.end
        if (
            clause.verb == "move"
            and clause.places
            and clause.thing
            and is_picked_out(clause.thing)
            and not clause.thing.within
            and words.match("with rest (, | then | $)", at)
        ):
            clause.thing = replace(clause.thing, within=NounPhrase("rest", definite=True, raw="the rest"))
            return at + 2
        if clause.verb == "cut" and (found := words.match("between O card? and O cards?", at)):
            first, second = found.numbers
            clause.features["at"] = [first]
            return found.end if second == first + 1 else None
        if clause.verb == "complete" and (found := words.match(_COMPLETING, at)):
            return found.end
        if clause.verb == "reverse" and words.match("order (! of)", at):
            clause.features["order"] = []
            return at + 1
        return None

    def _of_any(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        words = self.words
        whom = words.match("for {first W} {second W}?? (= , | ] | and | then | fu | fd | $)", at)
        if whom and clause.places and words.is_definite(at + 1) and not read_place(words, at):
            is_of_cards = read_thing(words, at + 1) or any(word in NOUNS for word in whom.parts.values())
            if not is_of_cards:
                return whom.end
        is_whole = clause.action and (
            clause.action.counts or re.search("shuffle|faro", clause.action.family.id)
        )
        if is_whole and not is_apart and words.match("1 more (, | and | then | $)", at):
            return at + 2
        if (
            clause.action
            and clause.action.name in _ELIMINATING
            and (
                found := words.match(
                    "and? (continue | keep going | carry on | repeat | and so on) (= until | till | til)", at
                )
            )
        ):
            return found.end
        if (
            is_apart
            and clause.thing
            and clause.thing.noun == "card"
            and words.is_definite(at)
            and words.match("(C | ace | king | queen | jack) (, | ] | $)", at)
        ):
            clause.claims.append(
                Assertion(
                    clause.thing, card=NounPhrase(words.word(at)), before=True, raw=words.raw(at, at + 1)
                )
            )
            return at + 1
        if clause.said == "glide" and (found := words.match(_GLIDING, at)):
            return found.end
        return None

    def _of_a_spelling(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        words = self.words
        if clause.verb == "spell" and not clause.places and words.match("then (1 | a) card? W* letter", at):
            return at + 1
        if (
            clause.verb == "spell"
            and (found := words.match("N (cards | letters) (in all | altogether)? (= ] | , | $)", at))
            and is_apart
        ):
            clause.features["length"] = found.numbers
            return found.end
        is_shorthand = words.match("move top card to", at) and not words.tokens[at + 1].raw
        if clause.verb == "spell" and is_shorthand and not (is_apart or clause.places):
            return at + 3
        if clause.verb == "spell" and words.match("ducking", at):
            clause.places.append(Where("bottom"))
        if clause.verb == "spell" and (found := words.match(_SPELLING, at)):
            return found.end
        if clause.verb in ("deal", "move", "count") and (
            found := words.match("(for (each | every) | per) letter (of | in | for) word?", at)
        ):
            clause.verb = "spell"
            return self._spelled(clause, found.end)
        return None

    def _by_which_way(self, clause: Clause, at: int) -> int | None:
        """ "With a double lift", "from top to bottom"."""
        words = self.words
        if (means := self._means(at, clause.verb)) and self._done_with(clause, means[0]):
            return means[1]
        if (
            found := words.match("from? {start top | bottom} of? (deck | packet)? to {end top | bottom}", at)
        ) and (
            (clause.thing and not clause.places)
            or (clause.verb == "cut" and not clause.places)
            or clause.verb == "spell"
        ):
            start = "from " + found.parts["start"]
            if clause.thing and not (clause.verb == "spell" and is_a_pile(clause.thing)):
                clause.thing = clause.thing.described(start)
            else:
                clause.features[start] = []
            return found.end - 2
        return None

    def _means(self, at: int, verb: str = "") -> tuple[Action, int] | None:
        """The sleight in "with a double lift", "by bottom dealing" or "this time a second deal"."""
        words = self.words
        lead = words.match(
            "(with | using | employing | by | via | in (! faro)) (a | an)? (! W? pocket) | (= through fist)",
            at,
        )
        if lead and not self.sleight(lead.end) and (owner := read_owner(words, lead.end)):
            lead = lead._replace(end=owner[1])
        retold = words.match("but? this time (as | with | using | by)? (a | an)? | (but | as) (a | an)", at)
        found = lead or (retold if verb == "deal" else None)
        named = found and (self.sleight(found.end) or self._inflected(found.end))
        if not named or len(named[0]) > 1 or not (lead or named[0][0].family.id == "false-deal"):
            return None
        return named[0][0], named[1]

    def _done_with(self, clause: Clause, action: Action) -> bool:
        """Make it a clause of that sleight, if its verb can be done so."""
        family = action.family.id
        if clause.verb not in _DONE_WITH or (clause.verb in ("force", "control") and family != clause.verb):
            return False
        is_shown = clause.verb in ("show", "turn") and family == "multiple-lift"
        is_on_top = not (
            clause.thing
            and (
                clause.thing.adjectives & {"bottom", "from bottom", "last"} or (clause.thing.ordinal or 0) > 3
            )
        )
        if is_shown and is_on_top and clause.thing and clause.thing.noun != "deck":
            clause.thing = None
        clause.verb, clause.action = "sleight", action
        return True

    def _of_a_deal(self, clause: Clause, at: int) -> int | None:
        """ "Same pile", with no "onto", and "one for each day of the week"."""
        words = self.words
        if clause.verb not in ("deal", "repeat") and not (
            clause.action and "deal" in clause.action.family.id
        ):
            return None
        is_dealt_from = clause.verb == "deal" and not clause.thing and words.is_definite(at)
        if clause.verb == "repeat" and (same := words.match(_SAME_PILES, at)):
            return same.end
        if clause.verb == "deal" and (odd := words.match(_ONE_IS_FALSE, at)) and words.word(at - 1) in ",[":
            clause.features["second at" if "second" in odd.parts else "bottom at"] = (
                odd.numbers[:1] if "nth" in odd.parts else []
            )
            return odd.end
        if clause.thing and (spelt := _letters_for(words, at)):
            return spelt[1] if spelt[0] == (clause.thing.number or 1) else None
        if words.match("same (pile | stack)", at) and not (clause.places or is_dealt_from):
            clause.places.append(Where("onto", NounPhrase("pile", frozenset({"same"}), raw="the same pile")))
            return at + 2
        found = words.match("1 for (each | every) {what W} (of W W?)? (= , | ] | and | then | $)", at)
        if not (found and clause.thing and clause.thing.number):
            return None
        is_one_pile = any(place.kind in ("new", "top", "onto") for place in clause.places)
        is_a_reason = found.parts["what"] not in NOUNS | PEOPLE | {"letter", "of"}
        return found.end if is_one_pile and is_a_reason else None

    def _is_turned_back(self, clause: Clause, at: int) -> bool:
        is_a_lift = bool(clause.action and clause.action.family.id == "multiple-lift")
        found = self.words.match(
            "back (down | fd | over) | (fd | down) again | down (, | then | $)"
            + " | fd" * ("fu" in clause.features),
            at,
        )
        return bool(found) and (
            is_a_lift or clause.verb == "show" or (clause.verb == "turn" and "fu" in clause.features)
        )
