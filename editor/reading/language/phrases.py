"""What follows the head of a clause: its cards, their destination, and how it is done."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace

from editor.reading.language import asides
from editor.reading.language.claims import read_claim
from editor.reading.language.clauses import Claim, Clause
from editor.reading.language.heads import Heads
from editor.reading.language.manners import read_manner
from editor.reading.language.things import PILES, Place, Thing, is_picked_out, read_place, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

_DOWN_UNDER_GLOSS = (
    "(starting with | , | : | [ | ] | #1 | #2 | next | top | card | 1 | a | to | on | onto | table"
    " | under | down | packet | bottom | of | and | so | then | etc | goes | going | deal (! N cards"
    " | top card fu) | dealing | put | putting | duck | that is | alternately | repeat | repeating"
    " | continuing | continue | placing | moving | place | going | way | in | this | like | each | time"
    " | deck | rest | starting with | dealt | pile | forth | fd | move)"
)
_DONE_WITH = ("show", "count", "turn", "cut", "move", "shuffle", "control", "force", "deal", "palm", "weave")
_CARRYING = ("move", "take", "deal", "count", "cut", "spell", "pick")
_STACKED = (
    "(and | then | with | so that?)* {which left | middle | right | last | O} (pile | 1 | hand)? (is"
    " | goes | ends up)? ((on | at) {end top | bottom} (! of) | in middle | in? between | next)"
)
_GLIDING = (
    "(pull | pulling | draw | drawing | slide | sliding | ease) (back bottom (card | 1) | bottom (card"
    " | 1) back)"
)
_COUNTS = ("times", "more", "at", "each", "in all")
_SENDING = " | ".join(
    form for form, (meaning, _, ending) in VERB_FORMS.items() if (meaning, ending) == ("move", "ing")
)
_SPELLING = (
    f"by? ({_SENDING}) (= (1 | a) card) | "
    "by? (dealing | moving | putting | transferring | ducking | taking | placing | counting | shifting"
    " | deal (= 1 | a)) | (1 | a | top) card? (from top)? (= under | to | onto | per | for | into | down"
    " | on | singly)"
)


def _is_a_pile(thing: Thing) -> bool:
    return thing.is_pronoun or (thing.noun in (*PILES, "cards") and thing.number is None)


class Phrases(Heads, ABC):
    """Reads a head, and all that belongs to it."""

    @abstractmethod
    def within(self, start: int, end: int) -> list[Clause]:
        """The clauses in a pair of brackets."""

    @abstractmethod
    def _purpose(self, at: int) -> int | None:
        """The end of words that say why a thing is done, or what is seen."""

    def _headed(self, at: int, *endings: str) -> tuple[Clause, int] | None:
        """A clause that starts with its verb, or with a sleight's name."""
        words = self.words
        before = words.match(
            "{secretly secretly}? {again (again | 1 time (again | more)) (= W) (! x | N)}?", at
        )
        assert before
        head = self._special(before.end) or self._named(before.end) or self._verb(before.end, endings)
        if not head:
            return None
        clause, at = head
        clause.features |= {name: [] for name in before.parts}
        stop = self._phrases(clause, at)
        is_advice = clause.verb == "hold" and not words.match(", | ] | [ | and | then | $", stop)
        return None if is_advice and not self._is_an_order(stop) else (clause, stop)

    def _is_an_order(self, at: int) -> bool:
        """Whether a handling starts here, in the middle of an aside."""
        words = self.words
        if words.match("and (! you | i)", at):
            return self._is_an_order(at + 1)
        if meanwhile := words.match(
            "(while | as | before | after | when) (you | i)? | (and | so) (you | i)", at
        ):
            return self._headed(meanwhile.end, "bare", "ing") is not None
        if not asides.may_be_an_order(words, at) or words.word(at - 1) in ("spectator", "them", "it"):
            return False
        if VERB_FORMS.get(words.word(at), ("", "", "bare"))[2] in ("s", "ing", "ed"):
            return False
        read = self._headed(at)
        return bool(read and (read[0].thing or read[0].places or read[1] > at + 1) and read[0].verb != "hold")

    def _phrases(self, clause: Clause, at: int) -> int:
        """Give the clause all that belongs to it, in any order, and say where it ends."""
        words = self.words
        if clause.action and "Down" in clause.action.name and "Under" in clause.action.name:
            at = self._down_under(clause, at)
        while at < len(words):
            start = words.skip("(, | [ | ] | :)*", at)
            stop = self._phrase(clause, start, is_apart=start > at)
            if stop is None and "[" in map(words.word, range(at, start)):
                stop = self._bracket(clause, start)
            if stop is None:
                break
            at = stop
            if clause.action and "Down" in clause.action.name and "Under" in clause.action.name:
                at = self._down_under(clause, at)
        return at

    def _down_under(self, clause: Clause, at: int) -> int:
        """Its name is often followed by what it means, which must start as the name does."""
        words = self.words
        if not words.match(
            "(, | : | [) (that is ,?)? (#1 | top | 1 | starting with | (deal | dealing | put | putting"
            " | placing | moving | duck) (1 | #1 | top))",
            at,
        ):
            return at
        stop = words.skip(f"{_DOWN_UNDER_GLOSS}+", at)
        said = list(map(words.word, range(at, stop)))
        ways = [
            "Down" if word in ("table", "down") else "Under"
            for word in said
            if word in ("table", "down", "under", "bottom")
        ]
        assert clause.action
        if len(set(ways)) < 2 - ("starting" in said) or not clause.action.name.startswith(ways[0]):
            return at
        closers = [
            index
            for index, word in enumerate(said)
            if word in ("]", "etc", "forth") or said[index - 1 : index + 1] == ["so", "on"]
        ]
        return (
            at + closers[0] + 1
            if closers
            else stop
            if not words.match("W", stop) or words.match("until | till", stop)
            else at
        )

    def _bracket(self, clause: Clause, start: int) -> int | None:
        words = self.words
        end = next((at for at in range(start, len(words)) if words.word(at) == "]"), len(words))
        inner = self.within(words.skip("that is ,?", start), end)
        clause.claims += [claim for each in inner for claim in each.claims if each.verb == "claim"]
        clause.gloss += [each for each in inner if each.verb != "claim"]
        return min(end + 1, len(words))

    def _phrase(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        words = self.words
        moving = clause.verb in (
            "move",
            "return",
            "take",
            "deal",
            "count",
            "cut",
            "spell",
            "palm",
            "pass",
            "run",
        )
        moving = moving or clause.verb in ("sleight", "undercut", "hold", "control")
        named = self.sleight(words.skip("a | an", at))
        if (
            clause.verb == "weave"
            and is_apart
            and named
            and named[0][0].name in ("In-Faro", "Out-Faro")
            and words.word(at - 1) in ("[", ":", "," * bool(words.match("a | an", at)))
        ):
            clause.verb, clause.action = "sleight", named[0][0]
            return named[1]
        if self.sleight(at) and (is_apart or words.match("(in | out) faro | (down | under) W deal", at)):
            return None
        if clause.verb == "spell" and not clause.places and words.match("then (1 | a) card? W* letter", at):
            return at + 1
        if clause.thing and clause.thing.noun in ("piles", "hands") and (found := words.match(_STACKED, at)):
            side, end = found.parts["which"], found.parts.get("end", "middle")
            pile = (
                Thing("pile", ordinal=int(side[1:])) if side[0] == "#" else Thing("pile", frozenset({side}))
            )
            clause.claims.append(Claim(pile, Place(end), before=True, raw=words.raw(at, found.end)))
            return found.end
        if (
            is_apart
            and clause.thing
            and clause.thing.noun == "card"
            and words.is_definite(at)
            and words.match("(C | ace | king | queen | jack) (, | ] | $)", at)
        ):
            clause.claims.append(
                Claim(clause.thing, card=Thing(words.word(at)), before=True, raw=words.raw(at, at + 1))
            )
            return at + 1
        if clause.said == "elmsley count" and (
            found := words.match("(putting | with)? last (card | 1) (going | goes)? on top", at)
        ):
            return found.end
        if (
            clause.verb == "spell"
            and (found := words.match("N (cards | letters) (in all | altogether)? (= ] | , | $)", at))
            and is_apart
        ):
            clause.features["length"] = found.numbers
            return found.end
        if clause.verb == "spell" and words.match("ducking", at):
            clause.places.append(Place("bottom"))
        if clause.verb == "spell" and (found := words.match(_SPELLING, at)):
            return found.end
        if clause.said == "glide" and (found := words.match(_GLIDING, at)):
            return found.end
        if clause.verb in _DONE_WITH and (
            found := words.match("(with | using | by | via | in) (a | an)?", at)
        ):
            sleight = self.sleight(found.end)
            if (
                sleight
                and len(sleight[0]) == 1
                and (clause.verb not in ("force", "control") or sleight[0][0].family.id == clause.verb)
                and not words.match("in faro", at)
            ):
                is_the_top = clause.thing and clause.verb in ("show", "turn") and clause.thing.noun != "deck"
                clause.verb, clause.action = "sleight", sleight[0][0]
                clause.thing = None if is_the_top else clause.thing
                return sleight[1]
        if clause.verb in ("deal", "move", "count") and (
            found := words.match("for (each | every) letter (of | in) word?", at)
        ):
            clause.verb = "spell"
            return self._spelled(clause, found.end)
        if (
            found := words.match("from? {start top | bottom} of? (deck | packet)? to {end top | bottom}", at)
        ) and (
            (clause.thing and not clause.places) or (clause.verb in ("spell", "cut") and not clause.places)
        ):
            clause.thing = clause.thing and clause.thing.described("from " + found.parts["start"])
            clause.features |= {} if clause.thing else {"from " + found.parts["start"]: []}
            return found.end - 2
        options: list[tuple[int, int, object]] = []
        manner = read_manner(words, at)
        if manner and manner[0] == "each" and clause.verb != "deal":
            manner = None
        if manner and not (manner[0] == "at" and clause.verb in ("move", "take", "return")):
            options.append((manner[1].end, 3, manner))
        if (place := read_place(words, at)) and not (
            is_apart
            and words.match("O (card | from)", at)
            and any(each.kind not in ("onto", "middle") for each in clause.places)
        ):
            options.append((place[1], 2 if clause.thing or words.match("N", at) else 0, place[0]))
        if not clause.thing and not is_apart and clause.verb != "repeat":
            lead = words.skip(
                "with | on | of | to (= C)" if clause.verb in ("sleight", "cut", "weave") else "order of", at
            )
            if words.word(at) == "order" and lead > at:
                clause.features["order"] = []
            thing = read_thing(words, lead, moving=moving and words.word(at) != "on")
            if thing and clause.verb == "take" and thing[0].definite and not is_picked_out(thing[0]):
                thing = read_thing(words, lead)
            if thing and not (
                clause.verb == "sleight" and lead == at and self._is_a_new_clause(clause, thing[1], at)
            ):
                options.append((thing[1], 1 if place and place[0].kind == "row" else 2, thing[0]))
        if (
            clause.verb == "cut"
            and not manner
            and not clause.places
            and (not clause.thing or _is_a_pile(clause.thing))
            and (count := read_thing(words, words.skip("of", at), moving=True))
            and count[0].number
            and (is_apart or clause.thing)
        ):
            clause.thing = replace(count[0], within=count[0].within or clause.thing)
            return count[1]
        if (
            clause.verb == "swap"
            and clause.thing
            and words.match("with | and | for", at)
            and not clause.other
            and (other := read_thing(words, at + 1))
        ):
            clause.other = other[0]
            return other[1]
        is_introduced = words.match(
            "so | with | leaving | keeping | bringing | making | which | to | showing | revealing | and show",
            at,
        )
        if (is_introduced or is_apart) and (claim := read_claim(words, at)):
            options.append((claim[1], 1, claim[0]))
        if not options:
            return self._purpose(at) or self._participle(clause, at)
        stop, _, best = max(options, key=lambda option: option[:2])
        if isinstance(best, Thing):
            clause.thing = best
        elif isinstance(best, Place):
            clause.places.append(best)
            clause.features |= {word: [] for word in best.word.split() if word in ("fu", "fd")}
        elif isinstance(best, Claim):
            clause.claims.append(best)
        elif manner and manner[0]:
            name = (
                "times apart"
                if manner[0] == "times" and is_apart and words.word(at - 1) != "["
                else manner[0]
            )
            is_of_hands = (
                clause.verb == "deal" and words.word(at) == "x" and words.word(at - 1) in ("hands", "piles")
            )
            name = "each" if is_of_hands else name
            if clause.features.get(name, manner[1].numbers) != manner[1].numbers and name in _COUNTS:
                return None
            clause.features[name] = manner[1].numbers
        return stop

    def _participle(self, clause: Clause, at: int) -> int | None:
        """ "Cut the deck, moving ten to the bottom": it fills in the clause, or says it again, or goes on."""
        read = self._verb(self.words.skip("by | and | again | then", at), ("ing",))
        if not read:
            return None
        more, stop = read[0], self._phrases(*read)
        more.raw = self.words.raw(at, stop)
        is_vague = not clause.places and (
            not clause.thing or _is_a_pile(clause.thing) or clause.verb == "reverse"
        )
        is_reversal = clause.verb == "reverse"
        if clause.said == "overhand shuffle" and more.verb == "run":
            clause.verb, clause.action = "shuffle", None
        is_about_it = not more.thing or more.thing.is_pronoun
        carries = more.verb in ("move", "deal", "take", "count", "cut", "run")
        if (
            is_vague
            and (
                clause.verb in ("shuffle", "reverse") or (clause.verb in ("cut", "count") and not is_about_it)
            )
            and carries
        ):
            verb = "cut" if clause.verb == "cut" and more.verb != "deal" else more.verb
            whole = clause.thing if clause.thing and not clause.thing.is_pronoun else None
            clause.verb, clause.said = verb, more.said
            clause.thing = (
                clause.thing
                if is_about_it or not more.thing
                else replace(more.thing, within=more.thing.within or whole)
            )
            clause.features = {"reversing": []} if is_reversal else {}
        elif is_vague and carries and clause.action and clause.action.family.id in ("false-deal", "pass"):
            clause.thing = more.thing
        elif not (
            is_about_it
            and carries
            and clause.verb in (*_CARRYING, "sleight")
            and not (clause.places and more.places)
        ):
            clause.gloss.append(more)
            return stop
        clause.places += more.places
        clause.features |= more.features | ({"singly": []} if more.verb == "deal" else {})
        clause.claims += more.claims
        return stop

    def _is_a_new_clause(self, clause: Clause, after: int, at: int) -> bool:
        """In dictation, "elmsley count top card to the bottom" is two clauses."""
        assert clause.action
        takes_a_place = clause.action.picks or any(
            each.name in ("to", "at", "count", "end") for each in clause.action.parameters
        )
        return bool(self.sleight(at)) or (not takes_a_place and read_place(self.words, after) is not None)
