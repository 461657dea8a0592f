"""The orders in which a clause may name its agent, its verb and its cards."""

from __future__ import annotations

from editor.errors import Unreadable
from editor.reading.language import asides
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.ellipses import Ellipses
from editor.reading.language.fronting import Fronting
from editor.reading.language.manners import read_manner
from editor.reading.language.neighbours import check_it_is_not_adrift
from editor.reading.language.nicknames import read_naming
from editor.reading.language.subjects import Read

# These only say that a handling comes first, next or last.
LEADING_IN = (
    "for (O | last) (= ,? (he | she | you | i) W) | (wrap | round | cap | follow | kick | close | open"
    " | lead | continue | proceed) (it | things | that"
    " | this)? (up | off | out)? (by (= W) (! N | a | an) | with (= (a | an) W W? W? (, | and | then | $)))"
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


class Shapes(Fronting, Ellipses):
    def _clause(self, at: int, earlier: list[Clause]) -> Read:
        if self.words.match("count to N", at) and self.words.is_definite(at + 2):
            raise Unreadable("Say what becomes of the cards that are counted.")
        if asides.is_idiom(self.words, at):
            return self._uncovered(at)
        if (at == 0 and self.words.match("next ,", at)) or self.words.match(LEADING_IN, at):
            return None
        read = (
            self._only_how(at)
            or self._so_many_times(at)
            or self._uncovered(at)
            or self._named_pile(at, earlier)
            or self._out_of_turn(at, earlier)
            or (self._fronted(at, earlier) if self._means(at) else None)
            or self._continued(at, earlier)
            or self._fronted(at, earlier)
            or self._with_an_agent(at)
            or self._elliptical(at, earlier)
            or self._gerund(at, earlier)
            or self._topic_first(at)
            or self._subject_first(at, earlier)
        )
        if read and earlier:
            check_it_is_not_adrift(self.words, at, earlier[-1], read[0])
        return read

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

    def _named_pile(self, at: int, earlier: list[Clause]) -> Read:
        """ "That's the leader", "call it B", "that's mine"."""
        naming = read_naming(self.words, at) if self.words.word(at - 1) != "[" else None
        if not naming or (naming[1] and not any(each.places for each in earlier)):
            return None
        return Clause("name", label=naming[0], owner=naming[1]), naming[2]

    def _out_of_turn(self, at: int, earlier: list[Clause]) -> Read:
        """ "Before you cut three, …", "… after cutting three", "instead of dealing it"."""
        words = self.words
        if earlier and (
            that := words.match(
                "before (that | this | doing (so | that | this) | (you | i) do (so | that | this | it)?) ,",
                at,
            )
        ):
            read = self._headed(that.end) or self._with_an_agent(that.end)
            if not read:
                raise Unreadable("Put these in the order in which they are done.")
            read[0].features["sooner"] = []
            return read
        is_first = not earlier or words.word(at - 1) in ("then", "and", "but")
        lead = words.match(
            "instead of | rather than | in place of | but #1 ,? | "
            + ("before | prior to" if is_first else "after"),
            at,
        )
        if not lead:
            return None
        is_told = words.match("rather | but", at)
        read = self._headed(lead.end, "ing", *(("bare",) if is_told else ())) or self._with_an_agent(lead.end)
        if not read or read[0].verb in IDLE:
            return None
        kind = {"before": "later", "prior": "later", "after": "sooner", "but": "sooner"}
        read[0].features[kind.get(words.word(at), "not done")] = []
        return read
