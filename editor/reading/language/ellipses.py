"""Clauses that take their verb or their cards from the one before."""

from __future__ import annotations

from dataclasses import replace

from editor.errors import Unreadable
from editor.reading.language.agents import JOINED, Agents
from editor.reading.language.clauses import Clause
from editor.reading.language.subjects import Read
from editor.reading.language.things import PILES, NounPhrase, read_place, read_thing

_IT = NounPhrase("it", raw="it")


def _is_of_a_pile(clause: Clause) -> bool:
    return bool(clause.action and clause.thing and clause.thing.noun in PILES)


class Ellipses(Agents):
    def _elliptical(self, at: int, earlier: list[Clause]) -> Read:
        words, last = self.words, earlier[-1] if earlier else Clause("")
        is_joined = bool(earlier) and words.word(at - 1) in (*JOINED, "/")
        if is_joined and last.is_passive and (head := self._verb(at, ("ed",))) and words.match("O", head[1]):
            head[0].thing, head[0].is_passive = _IT, True
            return head[0], self._phrases(*head)
        if is_joined and last.is_passive and (read := self._headed(words.skip("given", at), "ed")):
            read[0].thing, read[0].is_passive = read[0].thing or _IT, True
            return read
        if is_joined and words.match("go | goes", at) and read_place(words, words.skip("W (fu | fd)?", at)):
            clause = Clause("move", "goes", thing=_IT)
            return clause, self._phrases(clause, at + 1)
        done = next((each for each in reversed(earlier) if each.verb not in ("show", "claim")), last)
        is_turned = (
            done.verb == "turn"
            or (done.verb == "move" and "fu" in done.features and not done.places)
            or bool(done.action and done.action.family.id == "multiple-lift")
        )
        if (
            is_joined
            and is_turned
            and (
                found := words.match(
                    "(back {down down | fd}? over? | {flat fd | down}) again? (= , | then | and | $)",
                    at,
                )
            )
        ):
            return Clause(
                "turn", "turn", features={"back": []} | ({"fd": []} if found.parts else {})
            ), found.end
        if (
            is_joined
            and last.action
            and not (last.thing and last.thing.number and last.thing.number > 1)
            and (
                found := words.match(
                    "(another | 1 more) 1? (= , | then | and | $ | deal | cut | turn | put | move)", at
                )
            )
        ):
            return Clause("repeat", "again", features={"one": []}), found.end
        if (
            (done.verb in ("turn", "take", "palm") or (done.verb == "move" and not done.said))
            and not done.places
            and words.word(at - 1) in ("then", "and")
            and words.match("(to | onto) (top | bottom | table | pile | pocket) | (in | into) pocket", at)
        ):
            clause = Clause("move", "goes", thing=_IT)
            return clause, self._phrases(clause, at)
        if (
            is_joined
            and (last.verb == "weave" or (last.action and "Faro" in last.action.name))
            and (
                found := words.match(
                    "(N | an | another) {way out | outs | in | ins} (= , | then | and | $)", at
                )
            )
        ):
            action = self.catalogue.find("Out-Faro" if found.parts["way"][0] == "o" else "In-Faro")
            return Clause("sleight", "faro", action, features={"times": found.numbers or [1]}), found.end
        is_listed = is_joined or (earlier and words.match("followed by", max(at - 2, 0)))
        return (self._gapped(at, done) if is_listed else None) or self._with_another(at, last, is_joined)

    def _with_another(self, at: int, last: Clause, is_joined: bool) -> Read:
        """ "Then with CLUBS", "and with the right pile"."""
        words = self.words
        is_spelling = is_joined and bool(last.word)
        if (
            is_spelling
            and words.word(at - 1) != ","
            and words.match("W ,? (1 | a) card", at)
            and not self._with_an_agent(at)
        ):
            raise Unreadable("Spell each word in its own sentence.")
        if (is_spelling or words.word(at) == "again") and words.match(
            "(again | 1 time (more | again))? (with | for) word? W (, | then | and | $)", at
        ):
            clause = Clause("repeat", "again")
            stop = self._repeated(clause, words.skip("1 time (more | again)", at))
            if words.tokens[stop - 1].raw.isupper() or words.word(stop - 1) == "quote":
                return clause, stop
        if (
            is_joined
            and last.verb == "repeat"
            and last.other
            and (other := read_thing(words, words.skip("with", at)))
        ):
            is_alone = (other[0].definite or other[0].number) and words.match(", | then | and | $", other[1])
            return (replace(last.copy(), other=other[0]), other[1]) if is_alone else None
        return None

    def _gapped(self, at: int, last: Clause) -> Read:
        """ "Turn the right card face up, then the left one": the same is done to other cards."""
        words = self.words
        start = words.skip("also", at)
        thing = (
            read_thing(words, start)
            if words.word(at - 1) != "," and last.thing and (last.said or last.places)
            else None
        )
        if not thing or thing[0].is_pronoun or not (thing[0].definite or thing[0].owner):
            return None
        closed = words.match("(too | as well | likewise)? (= , | then | and | $)", thing[1])
        is_whole = (
            last.verb == "turn"
            or _is_of_a_pile(last)
            or (last.verb in ("move", "deal") and bool(last.places))
        )
        is_sent = read_thing(words, start, moving=True) != thing and last.verb != "turn"
        is_after = words.word(at - 1) != "and" or last.verb == "turn" or start > at
        if (
            not (closed and is_whole and is_after)
            or is_sent
            or not (last.places or last.features or _is_of_a_pile(last))
        ):
            return None
        clause = replace(last.copy(), thing=thing[0], claims=[], gloss=[], label="", owner="")
        return clause, closed.end
