"""Clauses that say who does them, or go on with what somebody was doing."""

from __future__ import annotations

from editor.errors import Unreadable, quoted
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.people import ME, read_agent
from editor.reading.language.subjects import Read, Subjects
from editor.reading.language.things import PILES, is_picked_out, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

JOINED = (",", "and", "then", "finally", "next", "lastly")
# Verbs that may open a sentence as "picking up the pile, he deals…".
_OPENING = ("pick", "take", "turn", "hold", "square", "move", "spread", "show")


class Agents(Subjects):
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
        is_joined = words.word(at - 1) in JOINED or words.match("at end", max(at - 2, 0))
        if not is_joined and not (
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
        is_past = (
            is_told
            and words.word(at - 1) != ","
            and (words.is_definite(at + 1) or words.match("W (it | that | N)", at))
        )
        return self._headed(at, *(("s", "bare") if is_told else ()), *(("ed",) if is_past else ()))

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

    def _gerund(self, at: int, earlier: list[Clause]) -> Read:
        words = self.words
        is_linked = words.word(at) in ("while", "before" if earlier else "after" if at == 0 else "while")
        if is_linked and (read := self._headed(at + 1, "ing")):
            read[0].features |= {} if earlier else {"told": []}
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
