"""A sentence as clauses. Every word belongs to a clause, a claim or an aside, or the sentence is refused."""

from __future__ import annotations

from dataclasses import replace

from editor.errors import Unreadable
from editor.reading.language import asides
from editor.reading.language.claims import read_claim
from editor.reading.language.clauses import Clause
from editor.reading.language.manners import read_manner
from editor.reading.language.remarks import AGENT, Remarks
from editor.reading.language.things import Thing, read_place, read_thing
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

_JOINT = (
    "(, | : | ] | and | then | but | so (! that) | ok | well | next (! card | cards | N | to | on"
    " | under) | finally | lastly | #1 (! card | N | pile | hand) (of all)? | to (finish | end | begin"
    " | start) (with | off | up)? | (for)? (finish | finale | climax | ending) (off | up)? (with | by)?"
    " | (you | i | we)? (start | begin | end | finish | conclude) (off | up)? (by | with)"
    " | (it is)? time to | instead of W (it | them | cards | deck | packet)? (= ,) | in closing"
    " | to conclude | (and)? that is it | last (bit | step | thing | part | move | of all | (= , | :))"
    " | at (end | this point) | on offbeat | meanwhile | after (this | which | a (W | W W)? (pause | beat"
    " | moment)) | (when | 1 time) (you are)? (ready | done) | from (here | there) | this time"
    " | right (= , | so | then) | go ahead and | follow (that | this | it)? up? with | followed by"
    " | (step | phase | part | stage) N | O (phase | part | stage) | O (= , | :) | all you do is"
    " | what you do is | under cover of W | as you do | quote | oh | yeah | (all | both"
    " | every) faro (are | is | must be)? (= , | $) | 26 / 26 | lower (it | packet | deck | hand) again?)"
)
_GOES = "then? (goes | go | gets moved | comes | come)"
_IS = "(is | are | gets | get) then?"
_HEADING_ENDS = (":", "-", "--", "\N{EN DASH}", "\N{EM DASH}")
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
)


class Parser(Remarks):
    def within(self, start: int, end: int) -> list[Clause]:
        return Parser(Words(self.words.tokens[start:end]), self.catalogue).clauses()

    def clauses(self, at: int = 0, end: int | None = None) -> list[Clause]:
        """Raises Unreadable unless every word is accounted for."""
        words, found = self.words, list[Clause]()
        end = len(words) if end is None else end
        remarks: list[tuple[int, int]] = []
        first = at
        while at < end:
            start = at
            while (read := self._clause(at, found)) is None and (joint := words.match(f"{_JOINT} | [", at)):
                at = joint.end
            if at >= end:
                break
            if read:
                clause, stop = read
                clause.opens = all(each.verb == "claim" for each in found) or any(
                    words.word(each) == "then" for each in range(start, at)
                )
                clause.raw = words.raw(at, stop)
                clause.is_a_heading = stop < end and words.tokens[stop].raw.strip() in _HEADING_ENDS
                clause.explains = bool(found) and any(
                    (lead := words.match("that is (to say)? (, | :)*", each)) and lead.end == at
                    for each in range(max(at - 6, 0), at)
                )
                found.append(clause)
            else:
                stop = self._aside(at, end, is_apart=at > start or at == first)
                remarks.append((at, stop))
                found += self._mention(at, stop)
            at = stop
        if any(clause.verb != "claim" for clause in found):
            if any(words.match("but #1", each) for each in range(first + 1, end)):
                raise Unreadable("Put these in the order in which they are done.")
            self._check_beside_a_handling(remarks)
        return found

    def starts_a_clause(self, at: int) -> Clause | None:
        try:
            read = self._clause(at, [])
        except Unreadable:
            is_headed = self.words.word(at) in VERB_FORMS or self.sleight(at)
            return Clause("unread", self.words.word(at)) if is_headed else None
        return read[0] if read else None

    def _clause(self, at: int, earlier: list[Clause]) -> tuple[Clause, int] | None:
        words = self.words
        if asides.is_idiom(words, at):
            return None
        if read := self._headed(
            at, *(("s", "bare") if earlier and self._is_told(at) else ())
        ) or self._fronted(at):
            return read
        if (agent := words.match(AGENT, at)) and (read := self._headed(agent.end, "s", "bare")):
            return read
        is_sequel = words.word(at - 1) in ("by", "before") or (at == 1 and words.word(0) == "after")
        if words.match("before (= W)", at) and earlier and (read := self._headed(at + 1, "ing")):
            return read
        if (
            earlier
            and earlier[-1].is_passive
            and words.word(at - 1) in (",", "and", "then")
            and (read := self._headed(words.skip("given", at), "ed"))
        ):
            read[0].thing, read[0].is_passive = read[0].thing or Thing("it", raw="it"), True
            return read
        if (
            earlier
            and words.word(at - 1) in ("and", "then")
            and words.match("go | goes", at)
            and read_place(words, at + 1)
        ):
            clause = Clause("move", "goes", thing=Thing("it", raw="it"))
            return clause, self._phrases(clause, at + 1)
        is_spelling = bool(earlier and earlier[-1].word) and words.word(at - 1) in ("then", "and", ",")
        if (is_spelling or words.word(at) == "again") and words.match(
            "again? (with | for) word? W (, | then | and | $)", at
        ):
            clause = Clause("repeat", "again")
            stop = self._repeated(clause, at)
            if words.tokens[stop - 1].raw.isupper() or words.word(stop - 1) == "quote":
                return clause, stop
            if is_spelling:
                return None
        if words.word(at) == "while" and (read := self._headed(at + 1, "ing")):
            return read
        if at == 0 and words.word(0) == "after" and (read := self._headed(1, "ing")):
            return read
        if at == 0 and (read := self._headed(0, "ing")) and words.match(", (he | she | you | i)", read[1]):
            return read
        if is_sequel and (read := self._headed(at, "ing")):
            return read
        return self._subject_first(at, earlier)

    def _is_told(self, at: int) -> bool:
        """Whether it goes on from "he turns it over"."""
        words = self.words
        is_apart = words.word(at - 1) in (",", "and", "then")
        return is_apart and any(
            words.word(each) in ("he", "she", "spectator", "you", "hand") for each in range(at)
        )

    def _fronted(self, at: int) -> tuple[Clause, int] | None:
        """ "With your right hand, one at a time, deal…", "From the left pile take…"."""
        words, start = self.words, at
        features: dict[str, list[int]] = {}
        source = None
        while True:
            if (manner := read_manner(words, at)) and manner[0] in _FRONTED:
                features |= {manner[0]: manner[1].numbers} if manner[0] else {}
                at = words.skip(",", manner[1].end)
            elif found := words.match("(from | off) {end top | bottom} (of (deck | packet))? ,?", at):
                features["from " + found.parts["end"]], at = [], found.end
            elif words.match("from | with (= deck | packet | rest | remaining)", at) and (
                pile := read_thing(words, at + 1)
            ):
                source, at = pile[0], words.skip(",", pile[1])
            else:
                break
        topic = read_thing(words, at)
        if (
            topic
            and topic[0].noun
            and words.word(topic[1]) == ":"
            and (read := self._headed(topic[1] + 1))
            and not read[0].thing
        ):
            read[0].thing = topic[0]
            return read
        read = self._headed(words.skip("you", at)) if at > start else None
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
        return read

    def _subject_first(self, start: int, earlier: list[Clause]) -> tuple[Clause, int] | None:
        """ "The top card goes to the bottom", "top cd FU", "the ace is now on top"."""
        words = self.words
        if claim := read_claim(
            words, words.skip("so that? | (note | notice | check) that?", start), alone=True
        ):
            return Clause("claim", claims=[claim[0]]), claim[1]
        if not (subject := read_thing(words, start, moving=True)):
            return None
        thing, at = subject
        is_more = bool(thing.adjectives & {"more", "another"}) and words.match(", | then | $", at)
        if (also := words.match("too | as well | likewise", at)) or is_more:
            return Clause("repeat", "again", other=thing, features={"one": []}), also.end if also else at
        passive = words.match(
            f"{_IS} | (= dealt | turned | moved | flipped | transferred | placed | palmed | tabled (! card"
            " | pile))",
            at,
        )
        if passive and (
            head := self._verb(passive.end, ("ed",)) or self._named(words.skip("given", passive.end))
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
            is_gapped = last.verb == "deal" and (
                is_a_count or "next" in thing.adjectives or words.word(start - 1) == "and"
            )
            clause = Clause("deal" if is_gapped else "move")
            if (
                last.verb in ("move", "cut")
                and last.places
                and words.word(start - 1) in ("then", "and")
                and words.match(", | then | and | $", at)
                and (thing.number or "next" in thing.adjectives)
            ):
                return replace(last.copy(), thing=thing, claims=[], gloss=[]), at
            if words.word(at) == "[":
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
            and not words.match("to", at)
        ):
            return None
        return clause, stop
