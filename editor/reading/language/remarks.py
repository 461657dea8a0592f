"""The parts of a sentence that handle no cards: where each ends, and what it speaks of."""

from editor.errors import Unreadable, quoted
from editor.reading.language import asides
from editor.reading.language.clauses import Clause
from editor.reading.language.names import name_words
from editor.reading.language.phrases import Phrases
from editor.reading.language.things import Thing, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

AGENT = (
    "(while | as)? (you | i | we) (would | will | can | should | must | (need | want | have) to"
    " | are going to | am going to | gonna)? then? | (have | let | make) (them | him | her | a? spectator"
    " | someone) (= W) | (ask | tell | remind | get | invite | instruct) (them | him | her | a? spectator"
    " | someone) to | (spectator | he | she | they | (left | right) hand (= W)) (would | will)? then?"
    " | (remember | be sure | not (forget | fail | hesitate | neglect | omit)) to"
)


class Remarks(Phrases):
    def _mention(self, start: int, stop: int) -> list[Clause]:
        """Cards that an aside speaks of may be what "it" means next."""
        if self.words.match(
            "(you | i) (should | will)? (have | are (holding | left with)) N (cards | card)? (left"
            " | remaining | in hand | $ | ,)",
            start,
        ):
            return [Clause("claim", "gesture", thing=Thing("rest"))]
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
        words = self.words
        opening = words.skip("(while | as) (you | i)? | (you | i) (= W)", start)
        asked = words.skip(AGENT, start)
        opening = asked if asides.is_speech(words, asked) or asides.is_a_gesture(words, asked) else opening
        stop = opening + 1
        while stop < end and words.word(stop) not in (",", "[", "]", "then") and not self._is_an_order(stop):
            if (
                words.word(stop) == "and"
                and not words.is_definite(stop + 1)
                and (words.is_definite(stop + 2) or words.match("and W (it | them)", stop))
            ):
                break
            stop += 1
        stop = min(stop, end)
        named = frozenset(at for at in range(start, stop) if (name := self.sleight(at)) and name[1] > at + 1)
        if (
            words.word(start) == "that"
            and any(asides.is_speech(words, at) for at in range(start))
            and words.word(start - 1) in ("and", "but")
        ):
            return stop
        may_open = is_apart or opening > start or asides.may_interrupt(words, start, stop)
        may_open = may_open and not asides.is_cryptic(words, start, stop, name_words(self.catalogue))
        if not (may_open and opening < stop and asides.is_harmless(words, opening, stop, named)):
            raise self._refusal(start, stop)
        return stop

    def _check_beside_a_handling(self, remarks: list[tuple[int, int]]) -> None:
        words = self.words
        for start, stop in remarks:
            hedged = not asides.HEDGES.isdisjoint(map(words.word, range(start, stop)))
            opening = words.skip("while | as", start)
            if not asides.is_speech(words, words.skip(AGENT, opening)) and (
                hedged or not (opening > start or asides.stands_alone(words, start, stop))
            ):
                raise self._refusal(start, stop)

    def _purpose(self, at: int) -> int | None:
        """ "To show four backs" says what is seen, and not what is done."""
        words = self.words
        found = words.match(
            "apparently? (showing | displaying | revealing | proving) | to (show | prove | display"
            " | reveal | convince | check | see | confirm | demonstrate | sell | suggest | build"
            " | emphasise | emphasize | hide | cover | disguise | keep things | let | make (it look"
            " | sure | magic)) | (naming | calling | announcing | pretending that | claiming)",
            at,
        )
        if not found:
            return None
        stop = found.end
        while (
            words.match("W", stop)
            and words.word(stop) != "then"
            and (words.match("(before | as) you W (it | them)", stop) or not self._is_an_order(stop))
        ):
            stop += 1
        has_a_verb = any(
            VERB_FORMS.get(words.word(each), ("hold",))[0] != "hold"
            and "bare" in VERB_FORMS[words.word(each)][2]
            and asides.may_be_an_order(words, each)
            for each in range(found.end, stop)
        )
        return None if has_a_verb else stop
