"""Clauses that do not start with their verb. What comes before it may stand in any order."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from editor.catalogue import Action
from editor.reading.language.agents import JOINED, Agents
from editor.reading.language.clauses import Clause
from editor.reading.language.manners import read_manner
from editor.reading.language.people import ME
from editor.reading.language.subjects import Read
from editor.reading.language.things import PILES, NounPhrase, Where, is_picked_out, read_place, read_thing
from editor.reading.language.tokens import Fit, Words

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
    "in place",
)
_OF_CARDS = ("move", "turn", "deal", "take", "return", "pick", "palm")


@dataclass
class _Front:
    """What has been said before the verb."""

    features: dict[str, list[int]] = field(default_factory=dict)
    source: NounPhrase | None = None
    place: Where | None = None
    means: Action | None = None


def _is_kept(words: Words, at: int, manner: tuple[str, Fit]) -> bool:
    """ "Leaving it so" is said of the last card, and changes nothing. "Keep it there" is a clause."""
    return manner[0] == "in place" and not words.match(
        "(leaving | keeping) W (so | there | where W is) ,", at
    )


class Fronting(Agents):
    def _fronted(self, start: int, earlier: list[Clause]) -> Read:
        """ "With your right hand, one at a time, deal…", "In the left pile I move…", "On these he lays…"."""
        front, at = _Front(), start
        while end := self._add_to(front, at):
            at = self.words.skip(", | :", end)
        if at == start:
            return None
        read = self._headed(at) or self._with_an_agent(at) or self._continued(at, earlier)
        read = read or (self._inverted(at, earlier) if front.place else None) or self._topic_first(at)
        if not read and (told := self._subject_first(at, [])) and told[0].verb != "claim":
            is_whole = told[0].said or told[0].action or front.source or "letters" in front.features
            read = told if is_whole else None
        if not read or (front.means and not self._done_with(read[0], front.means)):
            return None
        clause, source = read[0], front.source
        for end_ in ("from top", "from bottom"):
            if clause.thing and front.features.pop(end_, None) is not None:
                clause.thing = clause.thing.described(end_)
        if source and not (clause.thing and clause.thing.is_pronoun):
            clause.thing = (
                replace(clause.thing, within=clause.thing.within or source) if clause.thing else source
            )
        elif source:
            clause.thing = source
        clause.features |= front.features
        clause.places += [front.place] if front.place else []
        return read

    def _add_to(self, front: _Front, at: int) -> int | None:
        words = self.words
        if (manner := read_manner(words, at)) and manner[0] in _FRONTED and not _is_kept(words, at, manner):
            front.features |= {manner[0]: manner[1].numbers} if manner[0] not in ("", "in place") else {}
            return manner[1].end
        if words.match("(by | with | using | employing) (! glide)", at) and (means := self._means(at)):
            front.means = means[0]
            return means[1]
        if found := words.match("(from | off) {end top | bottom} (of (deck | packet) | (! of))", at):
            front.features["from " + found.parts["end"]] = []
            return found.end
        lead = words.match(
            "from (top of)? | (with | using) (! it | them) | {loose in | of | out of | off}", at
        )
        if found := words.match("in (left)? hand (= , | :)", at):
            front.source = NounPhrase(
                "cards", frozenset({"held"}), definite=True, raw=words.raw(at, found.end)
            )
            return found.end
        if (
            not lead
            and (pile := read_thing(words, at))
            and words.match(": W", pile[1])
            and pile[0].noun in PILES
        ):
            front.source = pile[0]
            return pile[1]
        if lead and not front.source and (pile := read_thing(words, lead.end)):
            is_a_pile = (
                pile[0].noun in (*PILES, "cards")
                and pile[0].noun != "hand"
                and (pile[0].definite or "each" in pile[0].adjectives)
            )
            if is_a_pile or words.match(
                "from | with (rest | remaining | other | N | cards | deck | packet)", at
            ):
                front.source = pile[0]
                return pile[1]
        is_placed = words.match("on | onto | next to | beside | under | to (! N)", at) and not front.place
        if is_placed and (place := read_place(words, at)) and place[0].thing:
            front.place = place[0]
            return place[1]
        return None

    def _inverted(self, at: int, earlier: list[Clause]) -> Read:
        """What follows "on these" in "on these is placed the left pile", or "and on these the right"."""
        words = self.words
        verb = words.match(
            "goes | go | comes | come | (is | are) (then | next)? (placed | put | laid | set | dropped)", at
        )
        thing = read_thing(words, verb.end if verb else at)
        if not thing or not (verb or (earlier and earlier[-1].verb == "move" and thing[0].definite)):
            return None
        clause = Clause("move", "goes", thing=thing[0])
        stop = self._phrases(clause, thing[1])
        return None if clause.places or not words.match(", | and | then | $", stop) else (clause, stop)

    def _topic_first(self, at: int) -> Read:
        """ "The top card he then deals face up", "left pile: turn over", "the rest put on it"."""
        words = self.words
        if words.match(", which W", max(at - 1, 0)) and (read := self._with_an_agent(at + 1)):
            is_open = not read[0].thing and read[0].verb in _OF_CARDS
            read[0].thing = NounPhrase("it", raw="which")
            return read if is_open else None
        if not (topic := read_thing(words, at)):
            return None
        thing, end = topic
        verb = words.skip(",", end)
        is_pointed_at = (
            thing.definite
            or (thing.number and thing.noun in ("card", "cards") and words.match("i | we", verb))
            or (thing.noun in ("card", "cards", "rest") and bool(thing.adjectives or thing.noun == "rest"))
            or thing.noun in ("these", "those")
            or "that" in thing.adjectives
        )
        if words.word(end) == ":":
            read = self._headed(end + 1) if thing.noun else None
        elif at == 0 and thing.noun in PILES and not thing.definite and self.sleight(end):
            read = self._headed(end)
        else:
            read = (self._with_an_agent(verb) if is_pointed_at else None) or self._ordered(thing, at, end)
        if not read and verb > end and is_pointed_at and (order := self._headed(verb)):
            read = order if order[0].thing and order[0].thing.is_pronoun else None
        if (
            not read
            or read[0].verb in ("show", "repeat", "spell", "find")
            or (read[0].verb == "hold" and not read[0].places)
        ):
            return None
        if read[0].thing and not (read[0].thing.is_pronoun and words.word(end) in (",", ":")):
            return None
        read[0].thing = thing
        return read

    def _ordered(self, thing: NounPhrase, start: int, at: int) -> Read:
        """A bare verb after its cards. "The aces turn over" is left alone, as it may tell what is seen."""
        words = self.words
        is_placed = thing.noun in (*PILES, "cards", "card") or is_picked_out(thing)
        if not is_placed or thing.is_pronoun or not (start == 0 or words.word(start - 1) in JOINED):
            return None
        is_terse = start == 0 and not thing.definite and thing.adjectives & {"top", "bottom", "whole"}
        head = self._verb(at, ("bare", "s") if is_terse else ("bare",))
        if not head or head[0].verb not in _OF_CARDS:
            return None
        clause, at = head
        if words.match("i | we", at):
            clause.agent, at = ME, at + 1
        stop = self._phrases(clause, at)
        return (clause, stop) if clause.places or clause.features else None
