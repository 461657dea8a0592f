"""What follows "repeat", and turns of phrase that mean the same: "do that twice more", "keep going"."""

from editor.reading.language.clauses import Clause
from editor.reading.language.heads import Heads
from editor.reading.language.manners import read_manner
from editor.reading.language.things import read_thing


class Repeating(Heads):
    def _again(self, at: int) -> tuple[Clause, int] | None:
        words = self.words
        if at and (
            found := words.match(
                "(again and again | over and over | etc | alternately | alternating)? ,? (= until | till"
                " | til)",
                at,
            )
        ):
            until = read_manner(words, found.end)
            return (Clause("repeat", "continue"), found.end) if until and "until" in until[0] else None
        if found := words.match(
            "undo (that | this | it | (that | this | last)* {what W}) (= , | and | then | $) | undo (= ,"
            " | then | $) | reverse {what cut} (= , | and | then | $)",
            at,
        ):
            what = found.parts.get("what", "")
            return Clause("undo", "undo", label="" if what in ("step", "move") else what), found.end
        if found := words.match("(same as | as in | as for) (= step | steps)", at):
            clause = Clause("repeat", "again")
            return clause, self._repeated(clause, found.end)
        if found := words.match(
            "(do | does | did) N more (of (them | those | these))? (= , | and | then | $)", at
        ):
            return Clause("repeat", "again", features={"one": [], "more": found.numbers}), found.end
        if found := words.match("(do | does | did) (another | 1 more) 1? (= , | then | $)", at):
            return Clause("repeat", "again", features={"one": []}), found.end
        if found := words.match(
            "(this | that | procedure | process | sequence | whole thing) is then? repeated | {deal deal"
            " | dealing} and (gather | gathering) are then? (repeated | (performed | done) (= again"
            " | a #2 time))",
            at,
        ):
            clause = Clause("repeat", "repeat", features={"from the deal" if found.parts else "whole": []})
            return clause, self._repeated(clause, found.end)
        if found := words.match(
            "(do | does | did) (= (count | cut | deal | move | shuffle) (again | 1 time more | N more)"
            " | that | this | it | same | so | all | both | whole | steps | step | those"
            " | these | likewise) | (make | makes) (= same thing? (with | for | again) | (this | that"
            " | it) (again | N more? times)) | (= same (with"
            " | for | again | thing | on (left | right))) | keep (going"
            " | doing) | carry on | go on (! top"
            " | bottom | table | to | W pile) | and so on | (= (again | 1 time (more | again)"
            " | N more (times | time) | N times more | x N more) (x N | N times)? (, | [ | then | $))",
            at,
        ):
            if words.match("again | N | x", at) and words.word(at - 1) not in ("", ",", "and", "then", "["):
                return None
            clause = Clause(
                "repeat",
                "again"
                if words.match("again | same | N | x | make | makes", at)
                else words.word(at).replace("did", "do"),
            )
            stop = self._repeated(clause, found.end)
            if "again" in map(words.word, range(at, stop)):
                clause.said = "again"
            is_a_remark = clause.said in ("do", "does") and not (
                clause.features or clause.word or clause.other
            )
            if (
                is_a_remark
                and not words.match("W (same | likewise)", at)
                and not words.match(",? (N | x | again | until | till | another | a | as well | too)", stop)
            ):
                return None
            return clause, stop
        return None

    def _repeated(self, clause: Clause, at: int) -> int:
        words = self.words
        if end := self._steps_named(clause, at):
            return end
        whole = (
            "all of? (that | this | it) | (that | this)? whole (thing | sequence | lot | process"
            " | procedure | business | cycle | round) | both"
        )
        if found := words.match("(that | this)? (deal | dealing) and (pick up | gather | gathering)", at):
            clause.features["from the deal"] = []
            at = found.end
        if found := words.match(
            f"{whole} | (that | this)? (sequence | process | procedure | manoeuvre) | it all", at
        ):
            clause.features["whole"] = []
            at = found.end
        if name := self.sleight(words.skip("(that | this | same | last)*", at)):
            clause.action, at = name[0][0], name[1]
        elif found := words.match(
            "(that | this | same | last)* {what cut | move | count | deal | step | action | faro | transfer"
            " | shuffle} (! N (! times | time | more) | top | bottom | it)",
            at,
        ):
            clause.features["one"] = []
            clause.label, at = found.parts["what"], found.end
        at = words.skip(
            "(same thing? | that | this | it | so | like (this | that) | (in)? (this | that | same) way"
            " | likewise)? (over? again)?",
            at,
        )
        if not clause.action and (
            found := words.match(
                ",? (but (this time)? | this time) (with | spelling | using) word?"
                " | (with | for | spelling | using) word? | (on | to | in) (= left"
                " | right | middle | other | O) | (= (left | right | middle) pile (, | then | $))",
                at,
            )
        ):
            thing = read_thing(words, found.end)
            if (
                thing
                and thing[0].noun in ("pile", "piles", "packet", "hand", "card", "cards", "rest", "")
                and not (thing[0].raw.isupper() and len(thing[0].raw) > 1)
            ):
                clause.other = thing[0]
                at = thing[1]
            spelt = words.match("W W? , (= letters)", found.end)
            start = spelt.end if spelt else self._after_naming(found.end)
            return at if clause.other else self._spelled(clause, start)
        if words.word(at - 1) == "repeat" and words.tokens[at - 1].raw.lower() == "ditto":
            is_a_word = words.match("W (, | then | $)", at) and words.tokens[at].raw.isupper()
            return self._spelled(clause, at) if is_a_word else at
        return at

    def _steps_named(self, clause: Clause, at: int) -> int | None:
        """ "Steps 2 to 4", "the last two moves"."""
        words = self.words
        if found := words.match(
            "(steps | step | lines) N ((- | to | through | and | ,) N (! times | more))* | N (- | to"
            " | through | and) N (! times | more | cards)",
            at,
        ):
            clause.features["steps"] = found.numbers
            return found.end
        if found := words.match(
            "(steps | step | (= a (to | through | and) | b | c | d)) (a | b | c | d | e) ((to | through"
            " | and | ,) (b | c | d | e))*",
            at,
        ):
            said = map(words.word, range(at, found.end))
            clause.features["steps"] = [ord(word) - ord("a") + 1 for word in said if word in set("abcde")]
            return found.end
        if found := words.match(
            "(last | previous | those | these | {both both} of? (those | these)?) N? (steps | moves | step"
            " | move | line | lines | actions | things | deals | operations) | {both both} of (those"
            " | these | them) | (this | that) {pair pair} of (actions | moves | steps | deals)",
            at,
        ):
            is_one = words.word(found.end - 1)[-1] != "s"
            clause.features["last"] = found.numbers or [2 if found.parts else int(is_one)]
            return found.end
        return None
