"""Clauses that put their means, their manner, a place or their cards before the verb."""

from __future__ import annotations

from dataclasses import replace

from editor.reading.language.agents import Agents
from editor.reading.language.clauses import Clause
from editor.reading.language.manners import read_manner
from editor.reading.language.subjects import Read
from editor.reading.language.things import Where, read_place, read_thing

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


class Fronting(Agents):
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
