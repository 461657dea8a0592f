"""The parts of a sentence that handle no cards: where each ends, and whether it changes a handling."""

from abc import abstractmethod
from functools import cached_property

from editor.english.words import word_set
from editor.errors import Unreadable, quoted
from editor.reading.language import asides
from editor.reading.language.clauses import Clause
from editor.reading.language.everyday import (
    AUXILIARIES,
    CONJUNCTIONS,
    INERT,
    INTERJECTIONS,
    PEOPLE,
    PREPOSITIONS,
    PROPS,
    is_one_of,
)
from editor.reading.language.gestures import end_of_stance
from editor.reading.language.idioms import cards_at
from editor.reading.language.mentions import is_innocent
from editor.reading.language.moods import is_only_spoken_of, is_speech
from editor.reading.language.names import name_words
from editor.reading.language.people import read_agent
from editor.reading.language.phrases import Complements
from editor.reading.language.riders import is_conditional
from editor.reading.language.shorthand import is_cryptic
from editor.reading.language.tallies import tally_in
from editor.reading.language.things import NounPhrase, read_thing
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS

# Beside a handling, these put it in doubt wherever they stand in a remark.
HEDGES = word_set("""
    unless optional optionally instead otherwise alternatively sorry oops scratch skip ignore correction undo
    opposite feint kidding joking apparently seemingly supposedly ostensibly allegedly falsely style fashion
    stud
""")
OPENING_HEDGE = (
    "for (a | an)? W? variation | on a? (failure | miss) | (this | that"
    " | it) is (false | not done) | if | or | maybe | perhaps | possibly | sometimes | except | until"
    " | till | rather | (i | you) (mean | meant) | (before | after) (that | this | $) | no wait | wait no"
    " | (no | not | wrong) $ | as (often | many | much | far | needed | required | necessary) | (you | i"
    " | he | she)? (pretend | pretends | pretending | appear | appears | seem | seems | fake | feign"
    " | mime | could | might | may | used) to? $"
)
# In a phrase that has no verb of its own, these say how, where or how often the handling is done.
MODIFYING = word_set("""
    again times x way each every both all only other same more another pairs twos threes fours half order top
    bottom left right middle fu fd reversed over under up down off out back table hand hands side first last
    next alternate random randomly repeatedly backwards inversely reversely diagonally thoroughly partly
    partially evenly equally respectively freely doubly consecutively sequentially simultaneously jointly
    collectively reverse
""")
_NAMED = word_set("count cut deal shuffle faro pass palm lift force control spread")
SPATIAL = word_set("in on at to from into onto over under across through between behind above beside near by")
# These may open a remark that follows a handling with no pause.
_OPENERS = word_set("""
    because since not so when whenever while whilst as like with without for during though although which who
    it this that there here no to before
""")
_SEEN = (
    "apparently? (showing | displaying | revealing | proving | exposing) | (purely | so as"
    " | in order)? to (show | flash | prove | display | reveal | convince | check | see | confirm"
    " | demonstrate | sell | suggest | build | emphasise | emphasize | hide | cover | disguise"
    " | keep things | let | make (it look | sure | magic)) | (naming | calling | announcing"
    " | pretending that | claiming)"
)
_CAREFUL = (
    "(taking care | being careful | careful | trying | so as) not to (flash | show | expose | disturb | drop)"
)


class Remarks(Complements):
    @abstractmethod
    def starts_a_clause(self, at: int) -> Clause | None: ...

    @cached_property
    def _passed_over(self) -> dict[int, int]:
        """Where each remark starts and stops."""
        return {}

    def loose_ends(self) -> list[Clause]:
        """The remarks read so far that speak of particular cards. Each is a tally, or else is "loose"."""
        words, found = self.words, []
        for first, stop in self._passed_over.items():
            start = first - (words.word(first - 1) == "next" and words.is_definite(first - 1))
            tally = tally_in(words, start, stop)
            if tally or not is_innocent(words, start, stop):
                found.append(Clause("claim", "loose", raw=words.raw(start, stop), tally=tally))
        return found

    def _mention(self, start: int, stop: int) -> list[Clause]:
        """Cards that an aside speaks of may be what "it" means next."""
        if self.words.match(
            "(you | i) (should | will)? (have | are (holding | left with)) N (cards | card)? (left"
            " | remaining | in hand | $ | ,) | in hand (stay | stays | remain | remains | is | are) N"
            " | N (cards | card)? (stay | stays | remain | remains | (is | are) left) (in hand | $ | ,)",
            start,
        ):
            return [Clause("claim", "gesture", thing=NounPhrase("rest"))]
        for at in range(start, stop):
            if (
                (read := read_thing(self.words, at))
                and read[0].definite
                and read[0].noun not in ("", "hand", "hands", "thing")
            ):
                return [
                    Clause(
                        "claim", "gesture" if asides.is_a_gesture(self.words, start) else "", thing=read[0]
                    )
                ]
        return []

    def _refusal(self, start: int, stop: int) -> Unreadable:
        return Unreadable(f"{quoted(self.words.raw(start, stop))} was not understood.")

    def _aside(self, start: int, end: int, is_apart: bool) -> int:
        """Where the remark that starts here ends. Raises Unreadable if it may handle cards."""
        words = self.words
        stop = min(self._end_of_remark(start), end)
        if words.match("(and | but) that", start - 1) and any(is_speech(words, at) for at in range(start)):
            return stop
        first = words.word(start)
        if words.tokens[start].raw in ("Oh", "oh") and words.match(
            "W (, | and | but | well | yes | yeah)", start
        ):
            return start + 1
        may_open = (
            is_apart
            or first in _OPENERS | PEOPLE | {"lol", "omg", "haha", "btw", "cuz", "cos", "coz", "bye"}
            or words.tokens[start].raw == "="
            or is_speech(words, start)
            or asides.is_idiom(words, start)
            or asides.is_a_gesture(words, start)
            or (first.endswith("ing") and is_one_of(first, INERT))
            or (
                first in INTERJECTIONS - MODIFYING
                and all(words.word(at) in PROPS | INTERJECTIONS for at in range(start + 1, stop))
            )
        )
        named = frozenset(at for at in range(start, stop) if (name := self.sleight(at)) and name[1] > at + 1)
        if (
            not may_open
            or is_cryptic(words, start, stop, name_words(self.catalogue))
            or not asides.is_harmless(words, start, stop, named)
        ):
            raise self._refusal(start, stop)
        self._passed_over[start] = stop
        return stop

    def _end_of_remark(self, start: int) -> int:
        words = self.words
        stop = (
            end_of_stance(words, start) or words.skip("(while | as) (you | i)? | (you | i) (= W)", start) + 1
        )
        while stop < len(words) and words.word(stop) not in (",", "[", "]", "then"):
            word = words.word(stop)
            is_new = (
                word == "and"
                and not words.is_definite(stop + 1)
                and (words.is_definite(stop + 2) or words.match("and W (it | them)", stop))
            )
            if (
                is_new
                or self._is_told_here(start, stop)
                or (self._is_an_order(stop) and not asides.is_idiom(words, stop))
            ):
                break
            stop += 1
        return stop

    def _is_told_here(self, start: int, at: int) -> bool:
        """Whether a remark runs into a handling with no pause: "under cover of a joke he cuts three"."""
        words = self.words
        if words.match("(so | and) (you | i | he | she | we)", at):
            clause = self.starts_a_clause(at + 1)
        elif (
            (words.word(at) in ("you", "i", "he", "she") or words.word(at - 1) == ":")
            and words.word(at - 1) not in PREPOSITIONS | CONJUNCTIONS | AUXILIARIES
            and not is_only_spoken_of(words, start, at)
            and (words.match("believe it or not", start) or "not" not in map(words.word, range(start, at)))
        ):
            clause = self.starts_a_clause(at)
        else:
            return False
        return bool(clause and clause.said and clause.verb not in ("claim", "hold", "show"))

    def _may_modify(self, start: int, stop: int) -> bool:
        """Whether a harmless remark may change what the handling beside it means, as "in pairs" does."""
        words = self.words
        said = list(map(words.word, range(start, stop)))
        agent = read_agent(words, words.skip("while | as", start))
        opening = agent.end if agent and not is_speech(words, start) else words.skip("while | as", start)
        is_leading = (
            words.word(stop) not in ("", ",", "[", "]", "then", "and", "so", "while", "as")
            and said[-1] != ":"
        )
        if words.match("believe it or not | by way (, | then | $)", start) or words.raw(start, stop) in (
            "Oh",
            "oh",
        ):
            return False
        if is_leading and said[-1] in PREPOSITIONS | AUXILIARIES | {"you", "i", "not"}:
            return True
        is_told_of = is_speech(words, opening) or asides.is_a_gesture(words, opening)
        if (
            is_leading
            and not is_told_of
            and (asides.speaks_of_cards(words, start, stop) or said[0] in ("no", "not"))
        ):
            return True
        # An unknown word just before a verb may be part of a sleight's name, as in "swing cut".
        is_known = said[-1] in INTERJECTIONS | PEOPLE | PROPS | {"quote", "it", "them", "that", "this", "so"}
        is_known = is_known or said[-1].endswith("ly") or is_one_of(said[-1], INERT | {"execute", "perform"})
        if (
            is_leading
            and not is_known
            and words.word(stop) not in PEOPLE
            and (len(said) < 3 or words.word(stop) in _NAMED or (len(said[-1]) < 4 and self.sleight(stop)))
        ):
            return True
        if words.word(start - 1) == "and" and cards_at(words, start) == stop:
            return True
        if said[0] == "no" and start > 0 and not MODIFYING.isdisjoint(said[1:2]):
            return True
        if is_speech(words, opening) and said[0] != "state":
            return said[-1] == "stop" and said[0] == "saying"
        hedge = Words(words.tokens[start:stop]).match(OPENING_HEDGE, 0)
        if (hedge and not words.match("i mean it", start)) or not HEDGES.isdisjoint(said):
            return True
        if words.match(
            "(when | whenever | where | wherever) W W? (say | says | tell | tells | like | likes)", start
        ):
            return start > 0
        is_a_clause = any(
            word in PEOPLE or asides.is_stating(words, at) for at, word in enumerate(said, start)
        )
        if said[0] == "so" or words.word(start - 1) == "so":
            is_placed = any(
                word in ("top", "bottom", "middle", "fu", "fd") or word[0] == "#" for word in said
            )
            if is_placed and start > 1 and said[said[0] == "so"] not in PEOPLE - {"they"}:
                return True
        if said[0] == "for" and words.match(
            "for (him | her | me | you | yourself | each | every | spectator)", start
        ):
            return True
        if (is_a_clause and said[0] not in SPATIAL) or asides.is_idiom(words, start):
            return False
        if is_one_of(said[0], INERT) and not said[0].endswith("ed"):
            is_turning = bool(words.match("W (each | it | them) W? (over | under | fu | fd)", start))
            return is_turning or (not {"until", "till"}.isdisjoint(said) and len(said) < 3)
        return self._is_a_modifier(start, said)

    def _is_a_modifier(self, start: int, said: list[str]) -> bool:
        words = self.words
        first, is_prop = said[0], not PROPS.isdisjoint(said)
        if all(word in INTERJECTIONS | PEOPLE | {":", "?", "quote"} for word in said):
            return said in (["right"], ["stop"], ["me"], ["spectator"], ["i"], ["you"]) and start > 0
        is_a_phrase = (
            first in PREPOSITIONS | MODIFYING or first.endswith(("ing", "ed")) or not first.isalpha()
        )
        if len(said) == 1:
            is_an_adverb = first.endswith("ly") and first not in MODIFYING
            is_left_over = words.word(start - 2) == "of"  # of "under cover of some pleasantry"
            return not (is_an_adverb or is_prop or start == 0 or is_left_over) or is_a_phrase
        if said[-1] == ":" or not is_a_phrase:
            return len(said) < 4 and not {"again", "times", "x", "way", "each", "more"}.isdisjoint(said)
        if words.match("N (and | times)? N? (make | makes | is) | for N cards in all", start):
            return False
        is_telling = any(word in MODIFYING or word[0] in "#<" or word.isdigit() for word in said)
        is_a_sleight = (
            first in ("like", "as", "with")
            and not is_prop
            and any(word in name_words(self.catalogue) for word in said)
        )
        if is_telling or is_a_sleight or asides.speaks_of_cards(words, start, start + len(said)):
            return True
        if first == "to" and not words.is_definite(start + 1) and is_one_of(said[1], INERT):
            return False
        is_about_them = first.endswith(("ing", "ed")) and not is_prop and first not in ("being", "during")
        return is_about_them or (first in SPATIAL and not (is_prop and (start == 0 or first in ("in", "at"))))

    def _bracket(self, clause: Clause, start: int) -> int | None:
        words = self.words
        if words.word(start - 1) == "]":
            return None
        if is_conditional(words, start, words.skip("W*", start)) or words.match(
            "or (! so) | unless | optional | N (on | if | for | when | with) (! top | bottom | table"
            " | each | left | right)",
            start,
        ):
            raise self._refusal(start, words.skip("(W | , | :)*", start))
        told = len(clause.claims) + len(clause.gloss)
        end = super()._bracket(clause, start)
        if end and told == len(clause.claims) + len(clause.gloss):
            self._passed_over[start] = end - (words.word(end - 1) == "]")
        return end

    def _purpose(self, at: int) -> int | None:
        """The end of words in the midst of a handling that say why it is done, or with what air."""
        words = self.words
        word = words.word(at)
        if word.endswith("ly") and len(word) > 5 and not self._may_modify(at, at + 1):
            return None if word in ("singly", "alternately", "secretly", "finally", "lastly") else at + 1
        air = words.match(
            "(with | without) (a | an | any | some | great | much) W? {noun W} (= , | to | on | onto)", at
        )
        if air and air.parts["noun"] in PROPS and not self._may_modify(at, air.end):
            return air.end
        found = words.match(_SEEN, at) or words.match(_CAREFUL, at)
        if not found:
            return None
        stop = found.end
        while (
            words.match("W", stop)
            and words.word(stop) != "then"
            and (words.match("(before | as) you W (it | them)", stop) or not self._is_an_order(stop))
        ):
            if words.word(stop) == "and" and not asides.is_harmless(words, stop + 1, len(words), frozenset()):
                break
            stop += 1
        has_a_verb = any(
            VERB_FORMS.get(words.word(each), ("hold",))[0] != "hold"
            and "bare" in VERB_FORMS[words.word(each)][2]
            and asides.may_be_an_order(words, each)
            for each in range(found.end, stop)
        )
        return None if has_a_verb else stop
