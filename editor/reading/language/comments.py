"""Comments that can change no handling: statements, gestures, labels, reasons and digressions."""

from editor.english.words import word_set
from editor.reading.language import asides
from editor.reading.language.clauses import Clause
from editor.reading.language.everyday import INERT, PEOPLE, PROPS, is_one_of
from editor.reading.language.gestures import end_of_stance, is_a_gesture, is_a_question, is_vague
from editor.reading.language.idioms import CARDS, PRONOUNS
from editor.reading.language.remarks import HEDGES, MODIFYING, OPENING_HEDGE, SPATIAL, Remarks
from editor.reading.language.riders import is_conditional
from editor.reading.language.signs import shows_handling
from editor.reading.language.statements import read_statement
from editor.reading.language.tallies import Tally
from editor.reading.language.vocabulary import VERB_FORMS
from editor.reading.language.whereabouts import CONTAINERS

_LABEL = "W (N | N - N) ([ W+ ])? : | (on | at) (! N) W W? W? : | warm up :"
_PLACED = (
    "top | bottom | fu | fd | under | over | O | N | means | is | goes | gets | happens | becomes | repeats"
)
# What may open a digression, with no pause before it.
_DIGRESSING = (
    "isnt | wasnt | might | nothing | aye | oh | ooh | whoa | hey | lovely | nice | good | great | cheers"
    " | thanks | (hang | hold) on | (that | there | this | here) (is | was | goes) | i (am | was | have"
    " | will | must) | to (satisfy | assure | reassure | amuse | please | impress | avoid | save | kill"
    " | add | heighten | give)"
)
_SEEMINGLY = word_set("apparently seemingly supposedly")
# These take a handling back, or make it one of several.
_DOUBTING = word_set("""
    wrong mistake false fake feint lie not copy omit omitted option version variant variation method ending
    attempt failure miss pretending miming faking backwards floor
""")
_OF_THE_TRADE = MODIFYING | _DOUBTING | CONTAINERS | PEOPLE | PRONOUNS | CARDS | {"faro", *VERB_FORMS}


class Comments(Remarks):
    def _harmless(self, start: int, end: int, earlier: list[Clause]) -> tuple[list[Clause], int] | None:
        """A statement or a gesture, which can change no handling, and where it ends."""
        words = self.words
        if (
            start == 0
            and (label := words.match(_LABEL, 0))
            and self._is_off_the_cards(0, label.end - 1 - (words.word(1) == "up"))
        ):
            return [], label.end
        stop = min(self._end_of_remark(start), end)
        if is_vague(words, start, stop):
            return [Clause("claim", "loose", raw=words.raw(start, stop))], stop
        is_a_stance = end_of_stance(words, start) > 0
        if not is_a_stance and self._may_be_more(start, stop):
            return None
        tally = None if is_a_stance else self._stated(start, stop, earlier)
        if not (tally and tally.faces + tally.others) and shows_handling(words, start, stop):
            return None
        if self._leads_up(start, stop) or self._rounds_off(start, stop, earlier):
            return [], stop
        if tally:
            stated = Clause("claim", "stated", raw=words.raw(start, stop), tally=tally)
            return [stated, *self._mention(start, stop)], stop
        is_idle = is_a_gesture(words, start, stop) or is_a_question(words, start, stop)
        is_of_it = not PRONOUNS.isdisjoint(map(words.word, range(start, min(start + 2, stop))))
        return ([] if is_of_it else self._mention(start, stop), stop) if is_idle else None

    def _may_be_more(self, start: int, stop: int) -> bool:
        """Whether it names a sleight, puts its sentence in doubt, or takes a word from the next clause."""
        words, span = self.words, range(start, stop)
        is_hedged = (
            any(words.word(at) in HEDGES - _SEEMINGLY for at in span)
            or words.match(OPENING_HEDGE, start)
            or is_conditional(words, start, stop)
        )
        runs_on = words.match("W", stop) and words.word(stop) not in ("and", "then", "so")
        if runs_on and (words.word(stop - 1).isdigit() or words.word(stop - 1) in PEOPLE | {"a", "an"}):
            return True
        return bool(is_hedged and len(span) < len(words)) or any(
            (name := self.sleight(at)) and name[1] > at + 1 for at in span
        )

    def _stated(self, start: int, stop: int, earlier: list[Clause]) -> Tally | None:
        words, last = self.words, earlier[-1].verb if earlier else ""
        is_attached = words.word(start - 1) not in (",", "and", "then", "[", "]", ":")
        is_attached |= bool(words.match("it is , W", max(start - 3, 0)))
        tally = read_statement(words, start, stop, is_attached and last in ("claim", "show", "spread"))
        if not (tally and tally.is_of_it and tally.is_shown):
            return tally
        # Cards that are only named may go on with a remark, or be what the next clause handles.
        is_listed = self._passed_over and all(each.verb == "claim" for each in earlier)
        is_a_topic = start == 0 and self.starts_a_clause(words.skip(", | :", stop))
        return None if is_listed or is_a_topic else tally

    def _is_off_the_cards(self, start: int, stop: int) -> bool:
        """Whether no word here is of cards, of a place for them, or of anybody who might be given them."""
        return not any(
            word in _OF_THE_TRADE or word[0] == "<" for word in map(self.words.word, range(start, stop))
        )

    def _rounds_off(self, start: int, stop: int, earlier: list[Clause]) -> bool:
        """Whether it only says what a sleight is good for, or digresses with no word of cards."""
        words = self.words
        is_named = earlier and earlier[-1].verb in ("sleight", "turn", "weave", "count", "reverse")
        if is_named and words.word(start) == "which" and words.word(start + 1).endswith("s"):
            is_placed = any(words.match(_PLACED, at) for at in range(start, stop))
            return not (is_placed or any(words.word(at) in VERB_FORMS for at in range(start + 2, stop)))
        if not (earlier and words.match(_DIGRESSING, start)):
            return False
        return all(
            words.word(at) in PEOPLE | {"it", "holds"}
            or (self._is_off_the_cards(at, at + 1) and words.word(at).isalpha())
            for at in range(start, stop)
        ) and asides.is_harmless(words, start, stop, frozenset())

    def _leads_up(self, start: int, stop: int) -> bool:
        """Whether it gives the air of the handling that follows, or its reason in the story."""
        words = self.words
        if words.match(",? so", stop) and self.starts_a_clause(words.skip(",? so", stop)):
            has_a_subject = words.is_definite(start) or words.match("N (of | W (! to | on))", start)
            return bool(has_a_subject) and not any(
                words.match("top | bottom | next | fu | fd | card | cards | pile | packet | deck", at)
                or (words.word(at) in VERB_FORMS and not words.is_definite(at))
                for at in range(start, stop)
            )
        is_first = words.word(start - 1) in ("", "then") and words.word(stop) == ","
        said = list(map(words.word, range(start, stop)))
        is_an_air = said[0].endswith("ing") and (is_one_of(said[0], INERT) or not PROPS.isdisjoint(said))
        return (
            is_first
            and bool(is_an_air or words.match("to be , | by (a | an)", start))
            and all(word.isalpha() and word not in (_OF_THE_TRADE | SPATIAL) - {"by", "to"} for word in said)
        )
