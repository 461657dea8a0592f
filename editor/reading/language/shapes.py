"""The orders in which a clause may name its agent, its verb and its cards."""

from __future__ import annotations

from dataclasses import replace

from editor.reading.language import asides
from editor.reading.language.claims import read_claim
from editor.reading.language.clauses import Clause
from editor.reading.language.manners import read_manner
from editor.reading.language.people import ME, read_agent
from editor.reading.language.remarks import Remarks
from editor.reading.language.things import PILES, Place, Thing, read_place, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

Read = tuple[Clause, int] | None
_IT = Thing("it", raw="it")
_GOES = "then? (goes | go | went | gets moved | comes | come | passes)"
_IS = "(is | are | gets | get | was | were) (then | next | finally | also | again)?"
_JOINED = (",", "and", "then", "finally", "next", "lastly")
_FRONTED = (
    "",
    "kept",
    "singly",
    "block",
    "as it lies",
    "reversing",
    "left first",
    "right first",
    "rotation",
    "between hands",
    "secretly",
    "letters",
    "same way",
)
# Verbs that may open a sentence as "picking up the pile, he deals…".
_OPENING = ("pick", "take", "turn", "hold", "square", "move", "spread", "show")


class Shapes(Remarks):
    def _clause(self, at: int, earlier: list[Clause]) -> Read:
        if asides.is_idiom(self.words, at):
            return None
        return (
            self._continued(at, earlier)
            or self._fronted(at, earlier)
            or self._with_an_agent(at)
            or self._elliptical(at, earlier)
            or self._gerund(at, earlier)
            or self._topic_first(at)
            or self._subject_first(at, earlier)
        )

    def _continued(self, at: int, earlier: list[Clause]) -> Read:
        """An order, or more of what somebody does: "he turns it over, and deals three"."""
        words = self.words
        told = next((each for each in reversed(earlier) if each.ending), None)
        if not earlier and at == 0 and words.match("gave | did | dealt | took", 0):
            return self._done_by(ME, at, ("ed",))
        if words.word(at - 1) not in _JOINED and not (
            told
            and told.ending == "s"
            and words.match("(picks | drops | puts | turns | deals) (it | them)", at)
        ):
            return self._headed(at)
        if told:
            read = self._headed(at, told.ending, "bare")
            if read:
                is_theirs = (
                    told.ending != "bare" and VERB_FORMS.get(words.word(at), ("", "", ""))[2] != "bare"
                )
                read[0].agent, read[0].ending = told.agent, told.ending
                read[0].features |= {} if is_theirs or told.agent == ME else {"or you": []}
            return read
        is_told = any(words.word(each) in ("he", "she", "spectator", "you", "hand") for each in range(at))
        return self._headed(at, *(("s", "bare") if is_told else ()))

    def _done_by(self, who: str, at: int, endings: tuple[str, ...]) -> Read:
        read = self._headed(at, *endings)
        if read:
            word = self.words.word(self.words.skip("secretly", at))
            forms = VERB_FORMS.get(
                word,
                (
                    "",
                    "",
                    "s"
                    if word[-1] == "s"
                    else "ed"
                    if word.endswith(("ed", "did", "made", "got"))
                    else "bare",
                ),
            )[2]
            read[0].agent = who
            read[0].ending = next((each for each in endings[::-1] if each in forms.split()), endings[0])
        return read

    def _with_an_agent(self, at: int) -> Read:
        agent = read_agent(self.words, at)
        read = agent and self._done_by(agent.who, agent.end, agent.endings)
        if not (agent and read and agent.may_do(read[0].said)):
            return None
        clause = read[0]
        # In "so they turn over", "they" are cards.
        is_bare = not (clause.thing or clause.word or clause.action) and clause.verb in (
            "turn",
            "reverse",
            "swap",
            "move",
        )
        if is_bare and (agent.who == "they" or not agent.is_known):
            return None
        is_whole = (
            clause.thing
            or clause.places
            or clause.word
            or clause.action
            or clause.verb in ("repeat", "complete", "choose")
        )
        return read if is_whole or self.words.match(", | and | then | $", read[1]) else None

    def _elliptical(self, at: int, earlier: list[Clause]) -> Read:
        """A clause that takes its verb or its cards from the one before."""
        words, last = self.words, earlier[-1] if earlier else Clause("")
        is_joined = bool(earlier) and words.word(at - 1) in (*_JOINED, "/")
        if is_joined and last.is_passive and (read := self._headed(words.skip("given", at), "ed")):
            read[0].thing, read[0].is_passive = read[0].thing or _IT, True
            return read
        if is_joined and words.match("go | goes", at) and read_place(words, words.skip("W (fu | fd)?", at)):
            clause = Clause("move", "goes", thing=_IT)
            return clause, self._phrases(clause, at + 1)
        is_turned = last.verb == "turn" or bool(last.action and last.action.family.id == "multiple-lift")
        if (
            is_joined
            and is_turned
            and (
                found := words.match(
                    "(back {down down | fd}? over? | {flat fd}) again? (= , | then | and | $)", at
                )
            )
        ):
            return Clause(
                "turn", "turn", features={"back": []} | ({"fd": []} if found.parts else {})
            ), found.end
        if (
            is_joined
            and last.action
            and (
                found := words.match(
                    "(another | 1 more) 1? (= , | then | and | $ | deal | cut | turn | put | move)", at
                )
            )
        ):
            return Clause("repeat", "again", features={"one": []}), found.end
        is_spelling = is_joined and bool(last.word)
        if (is_spelling or words.word(at) == "again") and words.match(
            "again? (with | for) word? W (, | then | and | $)", at
        ):
            clause = Clause("repeat", "again")
            stop = self._repeated(clause, at)
            if words.tokens[stop - 1].raw.isupper() or words.word(stop - 1) == "quote":
                return clause, stop
        if (
            is_joined
            and last.verb == "repeat"
            and last.other
            and (other := read_thing(words, words.skip("with", at)))
        ):
            is_alone = other[0].definite and words.match(", | then | and | $", other[1])
            return (replace(last.copy(), other=other[0]), other[1]) if is_alone else None
        return None

    def _gerund(self, at: int, earlier: list[Clause]) -> Read:
        words = self.words
        if words.word(at) in ("while", "before" if earlier else "after" if at == 0 else "while"):
            return self._headed(at + 1, "ing")
        if words.word(at - 1) in ("by", "before") or (at == 1 and words.word(0) == "after"):
            return self._headed(at, "ing")
        if earlier and words.word(at - 1) != "then":
            return None
        if words.word(at) == "having" and (read := self._headed(at + 1, "ed")):
            read[0].features["told"] = []
            return read
        if (
            words.word(at) == "with"
            and (thing := read_thing(words, at + 1, moving=True))
            and thing[0].noun in (*PILES, "cards")
        ):
            clause = Clause("hold", "keep", thing=thing[0])
            stop = self._phrases(clause, words.skip("held", thing[1]))
            return (clause, stop) if clause.features and not clause.claims else None
        read = self._headed(at, "ing")
        if not read or words.word(read[1]) != ",":
            return None
        is_told = words.match("he | she | you | i", read[1] + 1)
        return (
            read
            if is_told or (read[0].verb in _OPENING and read[0].thing and self._headed(read[1] + 1))
            else None
        )

    def _fronted(self, at: int, earlier: list[Clause]) -> Read:
        """ "With your right hand, one at a time, deal…", "From the left pile take…", "On these he lays…"."""
        words, start = self.words, at
        features: dict[str, list[int]] = {}
        source, places = None, list[Place]()
        while True:
            if (manner := read_manner(words, at)) and manner[0] in _FRONTED:
                features |= {manner[0]: manner[1].numbers} if manner[0] else {}
                at = words.skip(",", manner[1].end)
            elif found := words.match("(from | off) {end top | bottom} (of (deck | packet))? ,?", at):
                features["from " + found.parts["end"]], at = [], found.end
            elif words.match("from | with (= deck | packet | rest | remaining | other | N | cards)", at) and (
                pile := read_thing(words, at + 1)
            ):
                source, at = pile[0], words.skip(",", pile[1])
            elif (
                not places
                and words.match("on | onto | next to | beside | under | to (left | right) of", at)
                and (place := read_place(words, at))
                and place[0].thing
            ):
                places, at = [place[0]], words.skip(",", place[1])
            else:
                break
        if at == start:
            return None
        read = self._headed(at) or self._with_an_agent(at) or self._continued(at, earlier)
        if (
            not read
            and (places or source)
            and (read := self._subject_first(at, []))
            and not read[0].is_passive
        ):
            return None
        if not read:
            return None
        clause = read[0]
        for end in ("from top", "from bottom"):
            if clause.thing and features.pop(end, None) is not None:
                clause.thing = clause.thing.described(end)
        if source:
            clause.thing = (
                replace(clause.thing, within=clause.thing.within or source) if clause.thing else source
            )
        clause.features |= features
        clause.places += places
        return read

    def _topic_first(self, at: int) -> Read:
        """ "The top card he then deals face up", "left pile: turn over"."""
        words = self.words
        topic = read_thing(words, at)
        if not topic:
            return None
        thing, end = topic
        if words.word(end) == ":":
            read = self._headed(end + 1) if thing.noun else None
        else:
            is_pointed_at = thing.definite or thing.noun in ("these", "those") or "that" in thing.adjectives
            read = self._with_an_agent(words.skip(",", end)) if is_pointed_at else None
        if not read or read[0].verb in ("hold", "show", "repeat", "spell"):
            return None
        if read[0].thing and not (read[0].thing.raw.lower() in ("it", "them") and words.word(end) == ","):
            return None
        read[0].thing = thing
        return read

    def _subject_first(self, start: int, earlier: list[Clause]) -> Read:
        """ "The top card goes to the bottom", "top cd FU", "the ace is now on top"."""
        words = self.words
        if claim := read_claim(
            words, words.skip("so that? | (note | notice | check) that?", start), alone=True
        ):
            return Clause("claim", claims=[claim[0]]), claim[1]
        if not (subject := read_thing(words, start, moving=True)):
            return None
        thing, at = subject
        if found := words.match("(comes | come) (out | off) (= and | ,)", at):
            return Clause("take", "take", thing=thing), found.end
        if (
            found := words.match(
                f"{_IS} (pushed | passed) (= through fist) | receives | receive | gets (= a | an)", at
            )
        ) and (head := self._named(found.end)):
            head[0].thing, head[0].is_passive = thing, True
            return head[0], self._phrases(*head)
        is_more = bool(thing.adjectives & {"more", "another"}) and words.match(", | then | $", at)
        if (also := words.match("too | as well | (is treated)? likewise", at)) or is_more:
            return Clause("repeat", "again", other=thing, features={"one": []}), also.end if also else at
        passive = words.word(start - 1) != "with" and words.match(
            f"{_IS} | (= dealt | turned | moved | flipped | transferred | placed | palmed | tabled (! card"
            " | pile))",
            at,
        )
        if (
            passive
            and (
                head := self._named(words.skip("given", passive.end), is_inflected=True)
                or self._verb(words.skip("secretly (! reversed)", passive.end), ("ed",))
            )
            and not (words.match("was | were", at) and not any(each.ending == "ed" for each in earlier))
        ):
            clause, at = head
            clause.is_passive = True
        elif goes := words.match(_GOES, at):
            clause, at = Clause("move", "goes"), goes.end
        else:
            last = earlier[-1] if earlier else Clause("")
            is_a_count = (
                thing.number is not None and thing.adjectives <= {"more", "another"} and not thing.definite
            )
            is_dealing = last.verb == "deal" or bool(last.action and last.action.family.id == "false-deal")
            is_gapped = is_dealing and (
                is_a_count or "next" in thing.adjectives or words.word(start - 1) == "and"
            )
            is_gapped = is_gapped or (is_a_count and words.match("down (! under)", at) is not None)
            clause = Clause("deal" if is_gapped else "move")
            is_of_it = (
                last.verb == "sleight"
                or (last.verb == "deal" and not (last.thing and last.thing.noun == "card"))
            ) and words.word(start - 1) in (",", ":")
            if is_of_it and (thing.ordinal == 1 or "each" in thing.adjectives) and thing.noun in ("card", ""):
                return None
            if (
                last.verb in ("move", "cut")
                and last.places
                and words.word(start - 1) in ("then", "and")
                and words.match(", | then | and | $", at)
                and (thing.number or "next" in thing.adjectives)
            ):
                return replace(last.copy(), thing=thing, claims=[], gloss=[]), at
            if words.word(at) == "[" and not words.match("[ C ]", at):
                return None
        clause.thing = thing
        stop = self._phrases(clause, at)
        if (
            not clause.said
            and not clause.places
            and not clause.features.keys() & {"fu", "fd", "over", "down"}
        ):
            return None
        if clause.said == "goes" and not clause.places and not clause.features:
            return None
        if (
            not clause.said
            and (thing.noun in ("it", "they", "this") or thing.noun.startswith("<"))
            and not words.match("(fu | fd)? (to | onto | on (that | those | it | pile | them))", at)
        ):
            return None
        return clause, stop
