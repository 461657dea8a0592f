"""Clauses that start with their cards, and have a passive verb or none."""

from __future__ import annotations

from dataclasses import replace

from editor.reading.language.claims import read_claim
from editor.reading.language.clauses import Clause
from editor.reading.language.comments import Comments
from editor.reading.language.things import NounPhrase, Where, is_picked_out, read_thing

Read = tuple[Clause, int] | None
_GOES = (
    "then? (goes | (should | must | (needs | need | has | have) to) go | go | went | gets moved | comes"
    " | come | passes | (is | are) going (= to | on | onto"
    " | under) | (returns | return | travels) (= to))"
)
_TRAVELS = "(moves | move | drops | drop | slides | slide | shifts | shift) (= to | onto | under)"
_IS = (
    "((is | are) to be | is | are | gets | get | was | were | (should | must | (needs | need | has"
    " | have) to) be) (then | next | finally"
    " | also | again)? | being then? | having been"
)


class Subjects(Comments):
    def _subject_first(self, start: int, earlier: list[Clause]) -> Read:
        """ "The top card goes to the bottom", "top cd FU", "the ace is now on top"."""
        words = self.words
        if claim := read_claim(
            words, words.skip("so that? | (note | notice | check) that?", start), alone=True
        ):
            return Clause("claim", claims=[claim[0]]), claim[1]
        start = words.skip("where (= (it is | they are) (then | next)? (turned | flipped))", start)
        if not (subject := read_thing(words, start, moving=True)):
            return None
        thing, at = subject
        if read := self._in_a_set_phrase(thing, start, at, earlier):
            return read
        is_led = words.word(start - 1) == "then" and is_picked_out(thing)
        passive = words.word(start - 1) != "with" and words.match(
            f"{_IS} | (= dealt | turned | moved | flipped | transferred | placed | palmed | tabled (! card"
            " | pile))",
            at,
        )
        if (
            passive
            and (
                head := self._named(words.skip("given", passive.end), is_inflected=True)
                or self._verb(words.skip("secretly (! reversed)", passive.end), ("ed",))
            )
            and not (words.match("was | were", at) and not any(each.ending == "ed" for each in earlier))
        ):
            clause, at = head
            clause.is_passive = True
            # "One is turned over" tells what is seen.
            if (
                clause.verb in ("turn", "reverse")
                and not (thing.definite or thing.adjectives - {"a"})
                and (thing.number or thing.adjectives)
            ):
                return None
        elif goes := words.match(_GOES, at) or (is_led and words.match(_TRAVELS, at)):
            clause, at = Clause("move", "goes"), goes.end
        else:
            return self._verbless(thing, start, at, earlier)
        clause.thing = thing
        stop = self._phrases(clause, at)
        return None if clause.said == "goes" and not (clause.places or clause.features) else (clause, stop)

    def _in_a_set_phrase(self, thing: NounPhrase, start: int, at: int, earlier: list[Clause]) -> Read:
        """ "The double is righted", "the packet is subjected to a faro", "the next one too"."""
        words = self.words
        if found := words.match(f"({_IS}) righted (= , | and | then | $)", at):
            return Clause("turn", "turn", thing=thing, features={"back": [], "fd": []}), found.end
        if found := words.match("(comes | come) (out | off) (= and | ,)", at):
            return Clause("take", "take", thing=thing), found.end
        if (
            found := words.match(
                f"({_IS}) ((pushed | passed) (= through fist) | (subjected | treated) to | put through)"
                " | undergoes | receives | receive | gets (= a | an)",
                at,
            )
        ) and (head := self._named(found.end)):
            head[0].thing, head[0].is_passive = thing, True
            return head[0], self._phrases(*head)
        is_more = bool(thing.adjectives & {"more", "another"}) and words.match(", | then | $", at)
        is_false = bool(earlier and earlier[-1].action and earlier[-1].action.family.id == "false-deal")
        if is_false and words.is_honest(start, at) and thing.adjectives <= {"more", "another", "a"}:
            clause = Clause("deal", thing=replace(thing, noun="cards" if (thing.number or 1) > 1 else "card"))
            stop = self._phrases(clause, words.skip("1", at))
            same = NounPhrase("pile", frozenset({"same"}), raw="the same pile")
            clause.places = clause.places or [Where("onto", same)]
            return clause, stop
        if (also := words.match("too | as well | (is treated)? likewise", at)) or is_more:
            return Clause("repeat", "again", other=thing, features={"one": []}), also.end if also else at
        return None

    def _verbless(self, thing: NounPhrase, start: int, at: int, earlier: list[Clause]) -> Read:
        """ "Top card to the bottom". After a deal, it is dealt."""
        words = self.words
        last = earlier[-1] if earlier else Clause("")
        is_a_count = (
            thing.number is not None and thing.adjectives <= {"more", "another"} and not thing.definite
        )
        is_dealing = (
            last.verb == "deal"
            or (last.verb == "count" and bool(last.places))
            or bool(last.action and last.action.family.id == "false-deal")
        )
        is_gapped = is_dealing and (
            is_a_count
            or "next" in thing.adjectives
            or bool(thing.ordinal and last.thing and last.thing.ordinal)
            or words.word(start - 1) == "and"
        )
        is_gapped = is_gapped or (is_a_count and words.match("down (! under)", at) is not None)
        clause = Clause("deal" if is_gapped else "move")
        is_of_it = (
            last.verb == "sleight" or (last.verb == "deal" and not (last.thing and last.thing.noun == "card"))
        ) and words.word(start - 1) in (",", ":")
        dealt = (last.thing and last.thing.number) or 1
        is_one_of_them = 0 < (thing.ordinal or 0) <= dealt or thing.adjectives & {"each", "last"}
        if is_of_it and is_one_of_them and thing.noun in ("card", ""):
            return None
        if (
            is_of_it
            and last.verb == "deal"
            and thing.definite
            and thing.noun == "hand"
            and words.match("fu", at)
        ):
            return None
        if (
            (last.verb == "cut" or (last.verb == "move" and last.places))
            and words.word(start - 1) in ("then", "and")
            and words.match(", | then | and | $", at)
            and (thing.number or "next" in thing.adjectives)
            and (last.places or words.word(start - 1) == "then")
        ):
            return replace(last.copy(), thing=thing, claims=[], gloss=[]), at
        if words.word(at) == "[" and not words.match("[ C ]", at):
            return None
        clause.thing = thing
        stop = self._phrases(clause, at)
        if not (
            clause.places or clause.action or clause.features.keys() & {"fu", "fd", "over", "down", "turned"}
        ):
            return None
        if not clause.said and words.word(start - 1) == "but":
            return None
        if (
            not clause.said
            and (thing.noun in ("it", "they", "this") or thing.noun.startswith("<"))
            and not words.match("(fu | fd)? (to | onto | on (that | those | it | pile | them))", at)
            and not (
                earlier
                and earlier[-1].said in ("put", "place", "lay")
                and words.word(start - 1) == "and"
                and clause.places
            )
        ):
            return None
        return clause, stop
