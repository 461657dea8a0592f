"""Phrases that say what a clause comes to, or what is then seen."""

from __future__ import annotations

from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.phrasings import Phrasings
from editor.reading.language.things import PILES, NounPhrase, Where, read_place, read_thing


def is_a_pile(thing: NounPhrase) -> bool:
    return thing.is_pronoun or (thing.noun in (*PILES, "cards") and thing.number is None)


def is_a_pass(clause: Clause) -> bool:
    action = clause.action
    return clause.verb == "pass" or bool(action and (action.family.id == "pass" or "Undercut" in action.name))


class Consequences(Phrasings):
    def _result(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        """ "So that they turn over", "(goes second)", "to get it to the bottom": what the clause comes to."""
        words = self.words
        if (clause.verb == "turn" or (clause.action and clause.action.family.id == "reversal")) and (
            found := words.match("so that? (it | they) secretly? (turn | turns | flip | flips) over", at)
        ):
            return found.end
        if found := words.match(
            "((so as | in order)? to (lie | be | become | sit | end up | (make | place | put) it) | making it"
            + " | goes | ends up | lands | stays | remains | staying | remaining" * is_apart
            + ") O card? (from {end top | bottom})? (= ] | , | and | then | $)",
            at,
        ):
            place = Where("position", number=found.numbers[0], word=found.parts.get("end", "top"))
            clause.claims.append(Assertion(NounPhrase("it"), place, raw=words.raw(at, found.end)))
            return found.end
        if found := words.match(
            "and? it? (stays | remains) {end top | bottom} (= ] | , | and | then | $)", at
        ):
            clause.claims.append(
                Assertion(NounPhrase("it"), Where(found.parts["end"]), raw=words.raw(at, found.end))
            )
            return found.end
        if (
            clause.verb in ("sleight", "cut")
            and not clause.places
            and (
                found := words.match(
                    "(so as | in order)? to (get | bring | move | send | take | put | control)"
                    " | for (sending | bringing) | (that | which) (brings | moves | sends | takes | puts"
                    " | carries | transfers | shifts)",
                    at,
                )
            )
        ):
            thing = read_thing(words, found.end, moving=True)
            if thing and read_place(words, thing[1]) and (not clause.thing or is_a_pile(clause.thing)):
                clause.thing = thing[0]
                return thing[1]
        if (
            clause.verb == "move"
            and not clause.places
            and words.match("to cover (it | them) (, | and | then | $)", at)
        ):
            clause.places.append(Where("top", NounPhrase(words.word(at + 2), raw=words.word(at + 2))))
            return at + 3
        is_open = (
            clause.verb == "move"
            and clause.thing
            and not (clause.places or is_apart or words.is_definite(at))
        )
        if is_open and (found := words.match("(! #1) O (= , | and | then | $)", at)):
            clause.places.append(Where("position", number=found.numbers[0], word="top"))
            return found.end
        return self._so_that(clause, at) or self._seen(clause, at)

    def _so_that(self, clause: Clause, at: int) -> int | None:
        """ "So that they make a pile", "so that three cards go to the bottom"."""
        words = self.words
        piled = words.match(
            "so (that | as)? (they | to | you | i) (make | form | have | get) (a | 1) W?? pile", at
        )
        if piled and clause.verb == "deal":
            clause.places.append(Where("new", word="new"))
            return piled.end
        is_a_cut = clause.verb == "cut" or is_a_pass(clause)
        found = words.match(
            "so that? N cards? (go | goes | pass | move | are (moved | carried"
            " | transferred)) (= from top to | to | under)"
            " | with? N cards? (being (carried | moved | transferred | cut | taken | passed) | going"
            " | passing"
            " | moving) (= from top to | to | under)",
            at,
        )
        if is_a_cut and found and not clause.places and (not clause.thing or is_a_pile(clause.thing)):
            whole = clause.thing if clause.thing and not clause.thing.is_pronoun else None
            clause.thing = NounPhrase("cards", number=found.numbers[0], within=whole)
            return found.end
        return None

    def _seen(self, clause: Clause, at: int) -> int | None:
        """ "Which shows the ace", "(ace)", "the last card (bottom)"."""
        words = self.words
        is_bracketed = words.word(at - 1) == "[" and words.word(at + 1) == "]"
        is_told = "told" in clause.features
        shows = words.match(
            "which (shows | displays | reveals)" + " | shows | displays | reveals" * is_told, at
        )
        is_a_lift = clause.action and clause.action.family.id == "multiple-lift"
        if is_a_lift and (face := words.match("(then | is | :)? {card C} (= , | ] | then | $)", at)):
            clause.claims.append(
                Assertion(None, card=NounPhrase(face.parts["card"]), raw=words.raw(at, face.end))
            )
            return face.end
        if view := words.match(
            "(bringing | which brings) {card C | ace | king | queen | jack} (into | to) (view | sight"
            " | light)",
            at,
        ):
            clause.claims.append(
                Assertion(None, card=NounPhrase(view.parts["card"]), raw=words.raw(at, view.end))
            )
            return view.end
        if shows and (backs := words.match("(all | N) backs", shows.end)):
            return backs.end
        if shows and words.word(shows.end) == "that":
            return shows.end
        start = words.skip("a | an", shows.end) if shows else at
        if (shows or is_bracketed) and words.match("ace | king | queen | jack" + " | C" * bool(shows), start):
            clause.claims.append(
                Assertion(None, card=NounPhrase(words.word(start)), raw=words.raw(at, start + 1))
            )
            return start + 1
        if shows and words.is_definite(start) and words.match("N (, | and | then | $)", start):
            rank = words.tokens[start].raw.lower()
            clause.claims.append(Assertion(None, card=NounPhrase(rank), raw=words.raw(at, start + 1)))
            return start + 1
        is_last = clause.thing and clause.thing.adjectives & {"last", "face"}
        end = words.word(at - 1) == "[" and words.match("bottom (1 | card)? (= ])", at)
        if end and clause.thing and is_last:
            clause.thing = clause.thing.described("bottom")
            return end.end
        is_said = any(place.kind == words.word(at) for place in clause.places)
        return at + 1 if is_bracketed and is_said else None
