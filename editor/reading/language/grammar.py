"""A sentence as clauses. Every word belongs to a clause, a claim or an aside, or the sentence is refused."""

from __future__ import annotations

from editor.errors import Unreadable
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.gestures import end_of_stance, is_vague
from editor.reading.language.moods import DETERMINERS, is_speech
from editor.reading.language.neighbours import (
    EXPLAINS,
    check_run_together,
    check_the_pair,
    fills_in_a_deal,
    share_the_facing,
)
from editor.reading.language.riders import bears_on
from editor.reading.language.shapes import LEADING_IN, Shapes
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import AND_SO_ON, VERB_FORMS

_JOINT = (
    "(then | and | so | ok) like (! before | this | that | so | a | an | N | last | step) | (step | phase"
    " | part | stage) N is to? | (next | last | O | final) (thing | step | bit | part | job) ((you | i"
    " | we | to) do)? is to? | next up | at #1 (= , | i | you | he | she) | in final (= , | i | you)"
    " | on end (= , | you | i) | at last (! card | N | pile) | as (a | O)? (last | final)? (thing"
    " | step) (= , | you | i) | (you | i | we)? (started | began | ended | finished | concluded) (off"
    " | up)? by | for W W? W? (bit | gag | kicker | payoff | reveal) (= , | you | i) | , | : | ] | and"
    " | then | but | so (! that) | ok | well | next (! card | cards | N | to | on | under) | finally"
    " | lastly | firstly | secondly | thirdly | / | last (= you | they | he | she | i) | after (= ,)"
    " | (having done | after doing) (this | that | so) | with? (this | that) done | (when | 1 time) (this"
    " | that) is done | 1 time you have done (this | that) | in fact | in (so doing | doing so) | (in"
    " | at) (end | last) (= , | you | i | he | she) | on this occasion | it (is | was) (= a? (down under"
    " | under down) | 1 (down | under)) | #1 (! card | N | pile | hand) (of all)? | to (finish | end"
    " | begin | start) (with | off | up)? | (for)? (finish | finale | climax | ending) (off | up)? (with"
    " | by)? | (you | i | we)? (start | begin | end | finish | conclude) (off | up)? (by | with)"
    " | (it is)? time to | instead of W (it | them | cards | deck | packet)? (= ,) | in (closing"
    " | conclusion) | to conclude | (and)? that is it ((x | xx | xxx) $)? | last (bit | step | thing"
    " | part | move | of all | (= , | :)) | at (end | this point) | on offbeat | meanwhile | after (this"
    " | which | a (W | W W)? (pause | beat | moment)) | (when | 1 time) (you are)? (ready | done)"
    " | from (here | there) | this time | right (= , | so | then) | go ahead and | follow (that | this"
    " | it)? up? with | followed by | (step | phase | part | stage) N (is to?)? | O step is to? | O (phase"
    " | part | stage) | O (= , | :) | all you do is | what you do is | under cover of (some | a | this"
    " | that)? W (packet | deck | cards | thus W)? | as you do | (call | label | name) (them | these"
    " | piles) a ,? and? b (,? and? c)? (,? and? d)? (,? in dealing order | ,? from? left to right)? (= ,"
    " | ] | $) | quote | oh | yeah | (all | both | every) faro (are | is | must be)? (= , | $) | 26 / 26"
    " | lower (it | packet | deck | hand) (! fd) again?"
)
# These only lead up to a handling, or round it off.
_FRAMING = (
    "it is (necessary | important | essential) to | (be sure | be careful | make sure) to | rest is to | (i"
    " | you) (like | prefer) to"
    " | (trick | secret | idea | plan | method | key) is to | (what | all) (i | you | we | he | she) (want to"
    " | have to | need to)? (do | does | did) (next)? (is | was) to? | what happens next? is that?"
    " | in meantime | without (further | more | any)+ (ado | delay) | after (it | all (this | that)) (= , | i"
    " | you) | for last (= ,) | to (wrap | round | top | cap | finish) (it | things)? all? (up | off) (= ,"
    " | i | you) | with a straight face"
    " | in (sight | full view | open) (= , | $)"
    " | with (card | cards | it | them) palmed | in act of (drawing | pulling | sliding | squaring) (deck"
    " | packet | it) ((toward | towards) you)? (= ,)"
    " | (sequence | trick | routine | effect | phase) (is (concluded | finished | ended | completed)"
    " | concludes | ends | finishes) (with | by) (= a | an)"
    " | again (= (top | bottom | next) card (on | onto | to | under | goes))"
    " | (then | so | ok) right (= you | i) | innit | end of (memo | note | notes | message | recording) $"
)
_BETWEEN = f"{LEADING_IN} | {_FRAMING} | {_JOINT} | ["
_HEADING_ENDS = (":", "-", "--", "\N{EN DASH}", "\N{EM DASH}")


class Parser(Shapes):
    def within(self, start: int, end: int) -> list[Clause]:
        return Parser(Words(self.words.tokens[start:end]), self.catalogue).clauses()

    def clauses(self, at: int = 0, end: int | None = None) -> list[Clause]:
        """Raises Unreadable unless every word is accounted for."""
        words, found = self.words, list[Clause]()
        end = len(words) if end is None else end
        remarks: list[tuple[int, int]] = []
        first, counts = at, list[int]()
        while at < end:
            start = at
            read = None
            while (
                not (end_of_stance(words, at) or is_vague(words, at, end))
                and (read := self._clause(at, found)) is None
                and (joint := words.match(_BETWEEN, at))
            ):
                if found and words.is_definite(at) and words.match("(next | #1) (, | and | then | $)", at):
                    raise self._refusal(at, at + 1)
                at = joint.end
            if at >= end:
                break
            if read and read[1] > at:
                clause, stop = read
                self._place(clause, found, start, range(at, stop), end)
                if at == start and found and not (remarks and remarks[-1][1] == at):
                    check_run_together(found[-1], clause)
                if not (clause.is_appended and fills_in_a_deal(clause, found)):
                    share_the_facing(clause, found)
                    found.append(clause)
            elif at == start and found and self._may_be_its_object(found[-1], at):
                raise self._refusal(at - 1, self._end_of_remark(at))
            elif harmless := self._harmless(at, end, found):
                found += harmless[0]
                stop = harmless[1]
            else:
                stop = self._aside(at, end, is_apart=at > start or at == first)
                remarks.append((at, stop))
                counts.append(len(found))
                found += self._mention(at, stop)
            at = stop
        if handles := any(clause.verb != "claim" for clause in found):
            self._check_the_order(first, end)
            if remarks and words.match(", again $", remarks[-1][1]):
                raise Unreadable("What is done again?")
        for (start, stop), count in zip(remarks, counts, strict=True):
            may_modify = handles and self._may_modify(start, stop)
            if may_modify or bears_on(words, start, stop, found[:count], found):
                raise self._refusal(start, stop)
        return found

    def _may_be_its_object(self, clause: Clause, at: int) -> bool:
        """Of words that follow a bare verb, as in "cut the chat"."""
        is_bare = clause.verb not in (*IDLE, "sleight") and not (clause.thing or clause.places)
        is_bare = is_bare and self.words.word(at - 1) in VERB_FORMS
        return is_bare and (self.words.is_definite(at) or self.words.word(at) in DETERMINERS)

    def _place(self, clause: Clause, found: list[Clause], start: int, span: range, end: int) -> None:
        """Note how a clause is joined to the one before, which ended at `start`."""
        words, at, stop = self.words, span.start, span.stop
        clause.opens = all(each.verb == "claim" for each in found) or any(
            words.word(each) == "then" for each in range(start, at)
        )
        clause.raw = words.raw(at, stop)
        clause.is_a_heading = stop < end and words.tokens[stop].raw.strip() in _HEADING_ENDS
        clause.is_appended = at == start + 1 and words.word(start) == ","
        clause.is_brief = words.is_brief(at, stop)
        clause.trails_off = self._trails_off(clause, at, stop)
        clause.explains = bool(found) and any(
            (lead := words.match("that is (to say)? (, | :)*", each)) and lead.end == at
            for each in range(max(at - 6, 0), at)
        )
        if clause.verb == "repeat" and words.is_honest(at, stop):
            clause.features["honestly"] = []
        if found:
            check_the_pair(found[-1], clause, words.raw(start, at))
        if (
            found
            and clause.action
            and any(
                (lead := words.match("but (it | that | this) is (a | an)?", each)) and lead.end >= at
                for each in range(max(at - 4, 0), at)
            )
        ):
            raise Unreadable(EXPLAINS)
        if found and words.match(", (this time | in fact)", max(at - 3, 0)):
            raise Unreadable(EXPLAINS)

    def _check_the_order(self, first: int, end: int) -> None:
        """Words that leave a number or an order to be worked out."""
        words = self.words
        if any(words.match("vice versa", each) for each in range(first, end)):
            raise Unreadable("Say what is done the other way.")
        if any(
            words.match("(more | less | fewer) (cards | times)? (than | then (last | before))", each)
            for each in range(first, end)
        ) and not any(is_speech(words, each) for each in range(first, end)):
            raise Unreadable("Say how many that is.")
        if words.match("next time | (beginners | experts | novices | professionals | purists)", first):
            raise Unreadable("Is this part of the trick, or apart from it?")
        if any(words.match("but #1", each) for each in range(first + 1, end)):
            raise Unreadable("Put these in the order in which they are done.")

    def _trails_off(self, clause: Clause, start: int, stop: int) -> bool:
        words, is_a_list = self.words, clause.thing and clause.thing.also
        after = range(start if is_a_list else stop, words.skip("(, | [ | ])*", stop))
        return any(map(words.is_an_ellipsis, after)) or bool(
            any(words.match("all way", at) for at in range(max(stop - 3, start), stop - 1))
            or words.match(f"(, | [ | ])* {AND_SO_ON}", stop)
        )

    def starts_a_clause(self, at: int) -> Clause | None:
        try:
            read = self._clause(at, [])
        except Unreadable:
            is_headed = self.words.word(at) in VERB_FORMS or self.sleight(at)
            return Clause("unread", self.words.word(at)) if is_headed else None
        return read[0] if read else None
