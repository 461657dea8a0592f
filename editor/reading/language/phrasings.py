"""Turns of phrase that handle cards, though no verb of the vocabulary heads them."""

from __future__ import annotations

from editor.errors import Unreadable, quoted
from editor.reading.language.clauses import Clause
from editor.reading.language.repeating import Repeating
from editor.reading.language.things import NounPhrase, Where, is_picked_out, read_place, read_thing
from editor.reading.language.whereabouts import CONTAINER

_OF_ONE_CONSTRUCTION = (
    "{covers cover | covers | top | cap | caps} | {gives give | gives} | get rid of"
    " | sit | sits | sat | lie | position | positions | perch | perches | nestle | pile | sandwich"
    " | introduce | introduces | skip | skips | displace | reposition"
    " | {swings flick | spin | sail | pitch | swing | kick | skim | lever | wheel | tip | flicks | spins"
    " | sails | pitches | levers | tips}"
)


class Phrasings(Repeating):
    def _special(self, at: int) -> tuple[Clause, int] | None:
        return (
            self._again(at)
            or self._break(at)
            or self._having(at)
            or self._of_a_deal_told(at)
            or self._of_a_look(at)
            or self._of_any_handling(at)
            or self._moved(at)
            or self._of_a_sleight(at)
        )

    def _moved(self, at: int) -> tuple[Clause, int] | None:
        """Verbs that handle cards only in one construction: "cover it with the rest", "sit them on it"."""
        words = self.words
        verb = words.match(_OF_ONE_CONSTRUCTION, at)
        if not verb or words.is_definite(at) or not (read := read_thing(words, verb.end, moving=True)):
            return None
        thing, end = read
        if not (thing.definite or thing.is_pronoun or ("swings" in verb.parts and thing.noun == "cards")):
            return None
        if "swings" in verb.parts and words.match("over? (fu | fd) (, | and | then | $) | over so", end):
            return Clause("turn", "turn"), verb.end
        if "swings" in verb.parts and not words.match(
            "(out | off | fu | fd)* (to | onto) (table | bottom | pile)", end
        ):
            return None
        if "covers" in verb.parts:
            cover = read_thing(words, end + 1) if words.word(end) == "with" else None
            if not cover or cover[0].noun in ("hand", "hands") or not (cover[0].noun or cover[0].definite):
                return None
            return Clause("move", "put", thing=cover[0], places=[Where("top", thing)]), cover[1]
        if "gives" in verb.parts:
            flip = words.match("a (flip | turnover | turn over) (= , | and | then | fu | fd | so | $)", end)
            return (Clause("turn", "turn", thing=thing), flip.end) if flip else None
        if not read_place(words, words.skip("(fu | fd | down | out | off)*", end)):
            return None
        return Clause("move", "put"), verb.end

    def _break(self, at: int) -> tuple[Clause, int] | None:
        words = self.words
        if found := words.match(
            "(introduce | introduces | insert | inserts | slip | slips | put | puts | get | stick) (his"
            " | her)? left? (little finger"
            " | pinky | #4 finger) (= under | above) | (gets | got | catches | caught | obtains | obtained"
            " | holds | held | takes | took | taken | keeps | kept | secures | secured | pick up"
            " | obtaining | catching | taking | holding) a (W | W W)?? break (= under | above) | (get"
            " | catch"
            " | obtain | hold | take | keep | secure | form | getting)? a? (little finger"
            " | pinky | pinkie | thumb | left little finger | #4 finger)? break (with (left | right"
            " | little | small | #4)* (finger | pinky | pinkie | thumb))? (= under | above | at"
            " | over) | (get | catch | hold | keep) a break",
            at,
        ):
            side = words.match("{side under | above | over} | at (= N)", found.end)
            return Clause(
                "break", side.parts.get("side", "under") if side else ""
            ), side.end if side else found.end
        return None

    def _having(self, at: int) -> tuple[Clause, int] | None:
        """ "Have a card chosen", "have it turned", "let them change places"."""
        words = self.words
        if found := words.match(
            "(have | get) a card (selected | chosen | picked | taken | drawn) | (have | let | ask"
            " | get)? (them | a? spectator | someone | they | he | she) to? (pick | picks | choose"
            " | chooses | select | selects | take | takes) (a | any) card",
            at,
        ):
            return Clause("choose"), words.skip("from (deck | packet | spread)", found.end)
        if words.match("have | has | had", at) and (thing := read_thing(words, at + 1)):
            if found := words.match("(peeked | looked) at | noted | remembered", thing[1]):
                return Clause("show", "peek", thing=thing[0]), found.end
            if (
                words.word(at) == "have"
                and thing[0].noun != "selection"
                and not words.match("W (it | card) (returned | replaced | put back)", at)
                and (head := self._verb(thing[1], ("ed",)))
                and not words.match("reversed | palmed | spread", thing[1])
            ):
                head[0].thing = thing[0]
                return head
        if (
            words.match("make | makes | open | lower", at)
            and (thing := read_thing(words, at + 1))
            and words.match("to? (fu | fd)", thing[1])
        ):
            return Clause("turn", "turn", thing=thing[0], features={"if need be": []}), thing[1]
        if found := words.match(
            "(change | trade | swap | switch | exchange) (places | positions | place) of", at
        ):
            return Clause("swap", "swap"), found.end
        pair = read_thing(words, words.skip("make | let | have", at))
        if pair and (
            found := words.match(
                "(are made to)? (change | trade | swap | switch | exchange) (places | positions)", pair[1]
            )
        ):
            return Clause("swap", "swap", thing=pair[0]), found.end
        return None

    def _of_a_deal_told(self, at: int) -> tuple[Clause, int] | None:
        """ "Make a pile of three by dealing", "3 hands x 2 cards", "another round"."""
        words = self.words
        if found := words.match(
            "(split | divide | separate) (packet | deck | cards | them | it) (in"
            " | into) N piles by dealing (them | cards)?",
            at,
        ):
            return Clause("deal", "deal", places=[Where("row", number=found.numbers[0])]), found.end
        if found := words.match(
            "(make | makes | form | forms) a pile of N cards? by dealing (them | from top)?", at
        ):
            dealt = NounPhrase("cards", number=found.numbers[0])
            return Clause("deal", "deal", thing=dealt, places=[Where("new")]), found.end
        if found := words.match("(deal | deals | lay | lays) out? a (fd)? row of N cards?", at):
            dealt = NounPhrase("cards", number=found.numbers[0])
            return Clause("deal", "deal", thing=dealt, features={"line": []}), found.end
        if found := words.match("N (hands | piles) (x | of) N cards?", at) if not at else None:
            row, each = found.numbers
            return Clause(
                "deal", "deal", places=[Where("row", number=row)], features={"each": [each]}
            ), found.end
        if not at and (
            found := words.match(
                "N (piles | hands) (= ,? (singly | alternately | dealt (round | around | singly)"
                " | left (middle | to | / | right)))",
                at,
            )
        ):
            return Clause("deal", "deal", places=[Where("row", number=found.numbers[0])]), found.end
        if words.match("(make | makes | form | forms) N (fu | fd | equal)? (piles | hands)", at):
            return Clause("deal", "make"), at + 1
        if found := words.match("(deal | deals) (a O | another | {many N} more) (round | rounds)", at):
            rounds, piles = int(found.parts.get("many", 1)), NounPhrase("piles", raw="the piles")
            features = {"rounds": [rounds], "again": []}
            return Clause("deal", "deal", places=[Where("onto", piles)], features=features), found.end
        if found := words.match("N tops (= to | onto | on | into | fu | fd)", at):
            return Clause("deal", "deal", thing=NounPhrase("cards", number=found.numbers[0])), found.end
        if found := words.match(
            "(share | shares | dish | dishes) (them | cards) out? (= into | in | between | among)", at
        ):
            return Clause("deal", "deal"), found.end
        if found := words.match(
            "(make | makes | form | forms | start | starts) (a O? | another) (new | separate)? pile by", at
        ):
            if head := self._verb(found.end, ("ing",)):
                head[0].places.append(Where("new", word="new"))
            return head
        if found := words.match("for (each | every) letter (of | in) word?", at):
            clause = Clause("spell", "spell")
            stop = self._spelled(clause, found.end)
            return clause, words.skip(
                ",? (he | she | they | you | i)? (move | moves | put | puts | deal | deals | transfer"
                " | transfers) (1 | a) card?",
                stop,
            )
        return None

    def _of_a_look(self, at: int) -> tuple[Clause, int] | None:
        words = self.words
        if (
            words.match("reveal | reveals | uncover | uncovers", at)
            and (shown := read_thing(words, at + 1))
            and is_picked_out(shown[0])
            and shown[0].definite
        ):
            return Clause("show", "reveal"), at + 1
        if (found := words.match("(riffle | riffles) (down | through)? to", at)) and (
            (sought := read_thing(words, found.end)) and sought[0].definite and sought[0].noun != "selection"
        ):
            return Clause("show", "peek", thing=sought[0]), sought[1]
        if (
            (found := words.match("peek at?", at))
            and (seen := read_thing(words, found.end))
            and seen[0].ordinal
        ):
            return Clause("show", "peek", thing=seen[0]), seen[1]
        if found := words.match("(raise | tip | angle) (it | card) up? (= for W to see | to show)", at):
            return Clause("show", "show"), found.end
        if found := words.match("(look | looks | search | hunt) (through (deck | packet)?)? for (= C)", at):
            return Clause("find", "find"), found.end
        return None

    def _of_any_handling(self, at: int) -> tuple[Clause, int] | None:
        words = self.words
        if found := words.match(
            "(double | triple) (lift | turnover)? back (down | fd | over)? (= , | then | and | $) | (double"
            " | triple) down (= , | then | and | $)",
            at,
        ):
            return Clause("turn", "turn", thing=NounPhrase(words.word(at)), features={"back": []}), found.end
        if words.match("(finish | exhaust | use up) (packet | deck | cards | rest) (, | and | then | $)", at):
            raise Unreadable("Say what is done with the rest of the cards.")
        if not at and words.match(
            "(N | an)? (out | in | outs | ins) ((, | then | and)* (N | an)? (out | in | outs | ins))+ $", at
        ):
            raise Unreadable("If these are faros, say so.")
        if (found := words.match("comes | come", at)) and words.word(at - 1) in ("", "then"):
            thing = read_thing(words, found.end, moving=True)
            if thing and thing[0].definite and read_place(words, thing[1]):
                return Clause("move", "goes"), found.end
        passed = words.match(
            "(pass | passes) (= (1 | a | top | next | #1) (card | 1)? (under | (from top)? to bottom))", at
        )
        if passed and not words.is_definite(at) and words.word(at - 1) not in ("a", "classic", "half"):
            return Clause("move", "pass"), passed.end
        if words.match("carry (= , | then | $)", at):
            return Clause("complete", "complete"), at + 1
        if (
            words.word(at) == "work"
            and (worked := read_thing(words, at + 1, moving=True))
            and read_place(words, worked[1])
        ):
            raise Unreadable(f"Say how {quoted(worked[0].raw)} gets there.")
        if words.match("cut is? completed", at):
            return Clause("complete", "complete"), words.skip("cut is? completed", at)
        got = read_thing(words, at + 1) if words.word(at) == "get" else None
        if got and got[0].definite and words.match(",? (and | then) W (it | them)", got[1]):
            return Clause("take", "take"), at + 1
        if found := words.match("(bring | brings | brought) out", at):
            return Clause("take", "take"), found.end
        if found := words.match(
            "(stack | gather | gathers | pick | collect | assemble | reassemble | put | combine) up? (them"
            " | N? piles | everything | cards)? (up | together)? (, | :)? (by? (putting | placing"
            " | dropping | laying) | with)? (= (left | middle | right | O) (pile | 1 | hand)? (on | onto"
            " | over"
            " | under) (! top (, | and | then | $) | bottom (, | and | $)))",
            at,
        ):
            return Clause("move", "stack"), found.end
        if found := words.match(
            "(put | place) (them | 2? piles | packets) back? together (= ,? with? W (pile | 1)? on top)", at
        ):
            return Clause("move", "stack", thing=NounPhrase("piles", raw="the piles")), found.end
        return None

    def _uncovered(self, at: int) -> tuple[Clause, int] | None:
        """After "lift the glass", "that card" is the one that was under it."""
        words = self.words
        if found := words.match(
            f"(lift | lifts | raise | open | opens) up? {{name {CONTAINER}}} (= , | and | then | $)", at
        ):
            return Clause(
                "claim", "gesture", thing=NounPhrase("cards", definite=True, container=found.parts["name"])
            ), found.end
        return None

    def _of_a_sleight(self, at: int) -> tuple[Clause, int] | None:
        words = self.words
        if found := words.match(
            "(draw | draws | pull | pulls | slide | ease) (back (bottom (card | 1) | C | ace | king | queen"
            " | jack) | bottom (card | 1) back | (it | C | ace | king | queen | jack) back (with | by"
            " | using) glide) (= and | ,)",
            at,
        ):
            return Clause("sleight", "glide", self.catalogue.find("Glide"), features={"back": []}), found.end
        if words.match("divine | divines", at) and read_thing(words, at + 1):
            return Clause("divine", "divine"), at + 1
        if found := words.match("(seconds | bottoms) (= x N)", at):
            kind = "Second Deal" if words.word(at) == "seconds" else "Bottom Deal"
            return Clause("sleight", "", self.catalogue.find(kind)), found.end
        if found := words.match("(using | with | by) (= glide)", at):
            return Clause("sleight", "glide", self.catalogue.find("Glide")), found.end + 1
        if found := words.match("have (it | card | selection) (returned | replaced | put back)", at):
            return Clause("return", "have", thing=NounPhrase("selection")), found.end
        if found := words.match(
            "(tip | tilt | raise | lift) (packet | deck | it | hand) (up | over)? to show", at
        ):
            return Clause("show", "show"), found.end
        if found := words.match(
            "(deal | deals | dealt) (a? {one #2 | bottom} (! card | cards | N | from | 1 | pile | hand"
            " | round | deal) | N more? {many seconds | bottoms}) | a {one #2 | bottom} (= to | onto | on"
            " | for) | N more? {many seconds | bottoms} (= to | onto | on | into | fu | fd)"
            " | 1 {one bottom} (= to | onto | on | into) (! to top)",
            at,
        ):
            if words.match("deal | deals | dealt", at) and words.is_definite(at + 1):
                return None
            kind = (
                "Second Deal"
                if (found.parts.get("one") or found.parts["many"]) in ("#2", "seconds")
                else "Bottom Deal"
            )
            count = found.numbers[0] if "many" in found.parts else 1
            return Clause(
                "sleight",
                found.parts.get("one", ""),
                self.catalogue.find(kind),
                thing=NounPhrase(number=count),
            ), found.end
        return None
