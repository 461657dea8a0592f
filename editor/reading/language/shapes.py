"""The orders in which a clause may name its agent, its verb and its cards."""

from __future__ import annotations

from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.reading.language import asides
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.manners import read_manner
from editor.reading.language.people import ME, read_agent
from editor.reading.language.subjects import Read, Subjects
from editor.reading.language.things import PILES, NounPhrase, Where, is_picked_out, read_place, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

# These only say that a handling comes first, next or last.
LEADING_IN = (
    "(wrap | round | cap | follow | kick | close | open | lead | continue | proceed) (it | things | that"
    " | this)? (up | off | out)? (by (= W) (! N | a | an) | with (= (a | an) W W? W? (, | and | then | $)))"
)
_IT = NounPhrase("it", raw="it")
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
_HOW = (
    "left first",
    "rotation",
    "singly",
    "until gone",
    "block",
    "kept",
    "reversing",
    "as it lies",
    "fu",
    "fd",
)
# Verbs that may open a sentence as "picking up the pile, he deals…".
_OPENING = ("pick", "take", "turn", "hold", "square", "move", "spread", "show")


class Shapes(Subjects):
    def _clause(self, at: int, earlier: list[Clause]) -> Read:
        if self.words.match("count to N", at) and self.words.is_definite(at + 2):
            raise Unreadable("Say what becomes of the cards that are counted.")
        if asides.is_idiom(self.words, at):
            return self._uncovered(at)
        if (at == 0 and self.words.match("next ,", at)) or self.words.match(LEADING_IN, at):
            return None
        return (
            self._only_how(at)
            or self._so_many_times(at)
            or self._uncovered(at)
            or self._means_first(at)
            or self._continued(at, earlier)
            or self._fronted(at, earlier)
            or self._with_an_agent(at)
            or self._elliptical(at, earlier)
            or self._gerund(at, earlier)
            or self._topic_first(at)
            or self._subject_first(at, earlier)
        )

    def _only_how(self, at: int) -> Read:
        """A sentence such as "Left to right", which goes on with the one before."""
        words, clause = self.words, Clause("how")
        if at:
            return None
        while (manner := read_manner(words, words.skip(", | and", at))) and manner[0] in _HOW:
            clause.features[manner[0]], at = [], manner[1].end
        is_told = clause.features.keys() - {"fu", "fd"} and len(words.tokens[0].raw) > 1
        return (clause, at) if at == len(words) and is_told else None

    def _so_many_times(self, at: int) -> Read:
        """ "Do the following three times: …"."""
        words = self.words
        found = words.match(
            "(do | repeat) (following | this) (steps | sequence)? (x N | N times) : | (x N | N times) (over"
            " | in a row)? (, | :)",
            at,
        )
        is_first = words.word(at - 1) in ("", "then")
        if not (found and is_first and self.starts_a_clause(found.end)):
            return None
        return Clause("repeat", "do", features={"ahead": found.numbers}), found.end

    def _continued(self, at: int, earlier: list[Clause]) -> Read:
        """An order, or more of what somebody does: "he turns it over, and deals three"."""
        words = self.words
        done = next((each for each in reversed(earlier) if each.verb != "claim"), Clause(""))
        if done.action and (
            found := words.match(
                "give (it | them | packet | deck) (another | 1 more) 1? (= , | then | and | $)", at
            )
        ):
            return Clause("repeat", "again", features={"one": []}), found.end
        told = next((each for each in reversed(earlier) if each.ending), None)
        meaning, _, ending = VERB_FORMS.get(words.word(0), ("", "", ""))
        is_past = (
            ending == "ed" and meaning not in IDLE and (words.is_definite(1) or words.match("it | them", 1))
        )
        if not earlier and at == 0 and (is_past or words.match("gave | did | dealt | took", 0)):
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
        is_told = any(
            words.word(each) in ("he", "she", "spectator", "you", "hand") for each in range(at)[-60:]
        )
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
            if forms == "ed":
                read[0].features["past"] = []
            if who != ME and "here" in map(self.words.word, range(at, read[1])):
                raise Unreadable("Is this part of the trick, or how somebody else does it?")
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
        if (is_bare and agent.who == "they") or not (agent.is_known or clause.thing or clause.word):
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
        done = next((each for each in reversed(earlier) if each.verb not in ("show", "claim")), last)
        is_turned = done.verb == "turn" or bool(done.action and done.action.family.id == "multiple-lift")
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
            is_alone = other[0].definite and words.match(", | then | and | $", other[1])
            return (replace(last.copy(), other=other[0]), other[1]) if is_alone else None
        return None

    def _gerund(self, at: int, earlier: list[Clause]) -> Read:
        words = self.words
        is_linked = words.word(at) in ("while", "before" if earlier else "after" if at == 0 else "while")
        if is_linked and (read := self._headed(at + 1, "ing")):
            return read
        if words.word(at - 1) in ("by", "before") or (at == 1 and words.word(0) == "after"):
            return self._headed(at, "ing")
        if earlier and words.word(at - 1) != "then" and not words.match("and ,? having", max(at - 2, 0)):
            return None
        perfect = words.match("having | (after | 1 time | when) (you | i | he | she | they) (have | has)", at)
        read = self._headed(perfect.end, "ed") if perfect else None
        if not read and words.match("after (you | i | he | she) (! have | has)", at):
            read = self._with_an_agent(at + 1)
        if (
            not read
            and words.match("when (you | he | she | they) (turn | turns | flip | flips)", at)
            and (read := self._with_an_agent(at + 1))
        ):
            read[0].features["at last"] = []
        if read:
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
        if read[0].verb == "hold" and read[0].thing and is_picked_out(read[0].thing):
            raise Unreadable(f"Say how {quoted(read[0].thing.raw)} is kept there.")
        is_told = words.match("he | she | you | i", read[1] + 1)
        return (
            read
            if is_told or (read[0].verb in _OPENING and read[0].thing and self._headed(read[1] + 1))
            else None
        )

    def _means_first(self, at: int) -> Read:
        """ "With a double lift he shows the ace"."""
        if self.words.match("(by | with | using | employing) (! glide)", at) and (means := self._means(at)):
            start = self.words.skip(",", means[1])
            read = self._headed(start) or self._with_an_agent(start)
            return read if read and self._done_with(read[0], means[0]) else None
        return None

    def _fronted(self, at: int, earlier: list[Clause]) -> Read:
        """ "With your right hand, one at a time, deal…", "From the left pile take…", "On these he lays…"."""
        words, start = self.words, at
        features: dict[str, list[int]] = {}
        source, places = None, list[Where]()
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
        if not read and places:
            read = self._inverted(at, earlier)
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

    def _inverted(self, at: int, earlier: list[Clause]) -> Read:
        """What follows "on these" in "on these is placed the left pile", or "and on these the right"."""
        words = self.words
        verb = words.match("goes | go | (is | are) (then | next)? (placed | put | laid | set | dropped)", at)
        thing = read_thing(words, verb.end if verb else at)
        if not thing or not (verb or (earlier and earlier[-1].verb == "move" and thing[0].definite)):
            return None
        clause = Clause("move", "goes", thing=thing[0])
        stop = self._phrases(clause, thing[1])
        return None if clause.places or not words.match(", | and | then | $", stop) else (clause, stop)

    def _topic_first(self, at: int) -> Read:
        """ "The top card he then deals face up", "left pile: turn over"."""
        words = self.words
        topic = read_thing(words, at)
        if not topic:
            return None
        thing, end = topic
        if words.word(end) == ":":
            read = self._headed(end + 1) if thing.noun else None
        elif words.match("turn | flip | put | move", end) and thing.noun and not thing.is_pronoun:
            read = self._headed(end) if at == 0 or words.word(at - 1) == "then" else None
        else:
            is_pointed_at = (
                thing.definite
                or (
                    thing.noun in ("card", "cards", "rest") and bool(thing.adjectives or thing.noun == "rest")
                )
                or thing.noun in ("these", "those")
                or "that" in thing.adjectives
            )
            read = self._with_an_agent(words.skip(",", end)) if is_pointed_at else None
        if (
            not read
            or read[0].verb in ("show", "repeat", "spell", "find")
            or (read[0].verb == "hold" and not read[0].places)
        ):
            return None
        if read[0].thing and not (read[0].thing.raw.lower() in ("it", "them") and words.word(end) == ","):
            return None
        read[0].thing = thing
        return read
