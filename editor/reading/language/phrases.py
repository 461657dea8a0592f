"""What follows the head of a clause: its cards, their destination, and how it is done."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace

from editor.errors import Unreadable, quoted
from editor.reading.language import asides
from editor.reading.language.claims import read_claim
from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.glosses import read_gloss
from editor.reading.language.manners import read_manner
from editor.reading.language.nouns import is_by_face
from editor.reading.language.particulars import Particulars
from editor.reading.language.people import ME, read_agent
from editor.reading.language.results import is_a_pass, is_a_pile
from editor.reading.language.riders import is_more_than_a_reason
from editor.reading.language.things import PILES, NounPhrase, Where, is_picked_out, read_place, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

_CARRYING = ("move", "take", "deal", "count", "cut", "spell", "pick")
_MOVING = (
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
    "sleight",
    "undercut",
    "hold",
    "control",
)
_JOINABLE = ("rotation", "singly", "kept", "block", "left first", "right first", "as it lies", "same way")
_ENDS = frozenset({"top", "bottom", "from top", "from bottom", "next"})
_COUNTS = ("times", "more", "at", "each", "in all")
_ONLY_WITH = {"each": ("deal",), "in half": ("cut", "split", "undercut", "weave", "pass", "sleight")}


class Complements(Particulars, ABC):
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
            "{seemingly (apparently | seemingly | ostensibly) (= insert | push | put | slide | place"
            " | bury)}?"
            " {secretly secretly}? {again (again | 1 time (again | more) | 1 more time) (= W) (! x | N)}?",
            at,
        )
        assert before
        head = (
            self._special(before.end)
            or self._named(before.end, bool(endings))
            or self._verb(before.end, endings)
        )
        if not head:
            return None
        clause, at = head
        clause.features |= {name: [] for name in before.parts}
        stop = self._phrases(clause, at)
        is_put = clause.thing and any(place.kind in ("top", "onto", "under") for place in clause.places)
        is_advice = (
            clause.verb == "hold"
            and not (is_put and words.word(stop) == "of")
            and not words.match(", | ] | [ | and | then | $", stop)
        )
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
        if self._is_told_of(at):
            return True
        is_theirs = words.word(at - 1) in ("spectator", "them", "it") and not words.match(
            "execute | perform", at
        )
        if not asides.may_be_an_order(words, at) or is_theirs:
            return False
        if VERB_FORMS.get(words.word(at), ("", "", "bare"))[2] in ("s", "ing", "ed"):
            return False
        read = self._headed(at)
        return bool(read and (read[0].thing or read[0].places or read[1] > at + 1) and read[0].verb != "hold")

    def _is_told_of(self, at: int) -> bool:
        """As in "she says three so she moves three cards to the bottom"."""
        words = self.words
        if words.match(
            "that | if | when | how | what | which | whether | why | because | until | think | thinks",
            max(at - 1, 0),
        ):
            return False
        agent = read_agent(words, words.skip("so", at))
        if not agent or agent.who == ME or not agent.is_known or "s" not in agent.endings:
            return False
        read = self._headed(agent.end, "s")
        return bool(
            read and (read[0].thing or read[0].verb == "spell") and read[0].verb not in ("hold", "show")
        )

    def _phrases(self, clause: Clause, at: int) -> int:
        """Give the clause all that belongs to it, in any order, and say where it ends."""
        words = self.words
        while at < len(words):
            if explained := read_gloss(words, clause, at):
                at = explained
                continue
            start = words.skip("(, | [ | ] | :)*", at)
            stop = self._phrase(clause, start, is_apart=start > at)
            if stop is None and [word for word in map(words.word, range(at, start)) if word in "[]"][-1:] == [
                "["
            ]:
                stop = self._bracket(clause, start)
            if stop is None:
                break
            at = stop
        return at

    def _bracket(self, clause: Clause, start: int) -> int | None:
        words = self.words
        end = next((at for at in range(start, len(words)) if words.word(at) == "]"), len(words))
        inner = self.within(words.skip("that is ,?", start), end)
        clause.claims += [claim for each in inner for claim in each.claims if each.verb == "claim"]
        clause.gloss += [each for each in inner if each.verb != "claim"]
        return min(end + 1, len(words))

    def _phrase(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        words = self.words
        if self._ends_before(clause, at, is_apart):
            return None
        if (particular := self._particular(clause, at, is_apart)) is not None:
            return particular
        moving = clause.verb in _MOVING
        options: list[tuple[int, int, object]] = []
        manner = read_manner(words, at)
        if not manner and words.word(at) == "and" and (joined := read_manner(words, at + 1)):
            is_whole = joined[0] in _JOINABLE and words.match(", | ] | and | then | $", joined[1].end)
            manner = joined if is_whole else None
        is_a_value = words.match("at N (! cards)", at) and words.is_definite(at + 1)
        if manner and ((manner[0] in ("first", "back") and words.is_definite(at)) or is_a_value):
            manner = None
        if manner and manner[0] in ("higher", "lower") and not clause.thing and words.match("up | down", at):
            manner = words.word(at), manner[1]._replace(end=at + 1, numbers=[])
        if manner and clause.verb not in _ONLY_WITH.get(manner[0], (clause.verb,)):
            manner = None
        if (
            manner
            and manner[0] == "size"
            and not (is_apart and (clause.thing or clause.places) and clause.verb != "cut")
        ):
            manner = None
        if not clause.thing and words.match("whole | entire" + " | #2 card? on" * (not clause.action), at):
            manner = None
        if manner and not (manner[0] == "at" and clause.verb in ("move", "take", "return")):
            options.append((manner[1].end, 3, manner))
        is_a_particle = clause.verb in ("turn", "reverse", "swap", "count") and words.word(at) == "over"
        if (place := None if is_a_particle else read_place(words, at)) and not (
            is_apart
            and words.match("O (card | from)", at)
            and any(each.kind not in ("onto", "middle") for each in clause.places)
        ):
            options.append((place[1], 2 if clause.thing or words.match("N", at) else 0, place[0]))
        if not clause.thing and not is_apart and clause.verb != "repeat":
            lead = words.skip(
                "with | on | of | to (= C)"
                if clause.verb in ("sleight", "cut", "weave", "palm")
                else "(order | positions | places) of",
                at,
            )
            lead = (
                at if words.word(at) == "on" and clause.action and "deal" in clause.action.family.id else lead
            )
            if words.word(at) == "order" and lead > at:
                clause.features["order"] = []
            thing = read_thing(words, lead, moving=moving and words.word(at) != "on")
            is_known = (
                thing and (thing[0].definite or "all" in thing[0].adjectives) and not is_by_face(thing[0])
            )
            if thing and clause.verb in ("take", "find") and is_known and not is_picked_out(thing[0]):
                thing = read_thing(words, lead)
            if thing and not (
                clause.verb == "sleight" and lead == at and self._is_a_new_clause(clause, thing[1], at)
            ):
                options.append((thing[1], 1 if place and place[0].kind == "row" else 2, thing[0]))
        if (
            (clause.verb == "cut" or (is_a_pass(clause) and words.match("N cards? from top to", at)))
            and not manner
            and not clause.places
            and (not clause.thing or is_a_pile(clause.thing))
            and (count := read_thing(words, words.skip("of", at), moving=True))
            and count[0].number
            and (is_apart or clause.thing)
            and "at" not in clause.features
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
        if clause.verb == "turn" and (longer := self._listed(clause, at)):
            clause.thing = longer[0]
            return longer[1]
        is_introduced = words.match(
            "so | with | leaving | keeping | bringing | making | which | to | showing | revealing | and show",
            at,
        )
        if (is_introduced or is_apart) and (claim := read_claim(words, at)):
            options.append((claim[1], 1, claim[0]))
        if (source := self._source(clause, at)) and all(option[0] < source[1] for option in options):
            clause.thing = source[0]
            return source[1]
        if (
            not options
            and is_apart
            and words.match("table (= , | $ | fu | fd)", at)
            and not (clause.places or words.is_definite(at))
            and clause.verb in _CARRYING
        ):
            clause.places.append(Where("table"))
            return at + 1
        if not options:
            reason = self._purpose(at)
            if reason and is_more_than_a_reason(words, at, reason, clause):
                raise Unreadable(f"{quoted(words.raw(at, reason))} may change what is done. Say it in full.")
            return reason or self._participle(clause, at)
        stop, _, best = max(options, key=lambda option: option[:2])
        if isinstance(best, NounPhrase):
            clause.thing = best
        elif isinstance(best, Where):
            clause.places.append(best)
            clause.features |= {word: [] for word in best.word.split() if word in ("fu", "fd")}
        elif isinstance(best, Assertion):
            clause.claims.append(best)
        elif manner and manner[0]:
            is_its_own = words.word(at - 1) == "[" and clause.action
            name = (
                "times apart"
                if manner[0] in ("times", "in all")
                and is_apart
                and not is_its_own
                and clause.verb != "repeat"
                else manner[0]
            )
            if name == "times apart" and words.word(at - 1) == "]" and words.word(0) == "[":
                clause.features["bracketed"] = []
            is_of_hands = (
                clause.verb == "deal" and words.word(at) == "x" and words.word(at - 1) in ("hands", "piles")
            )
            name = "each" if is_of_hands else name
            if clause.features.get(name, manner[1].numbers) != manner[1].numbers and name in _COUNTS:
                return None
            clause.features[name] = manner[1].numbers
            if name == "in place":
                clause.features |= {
                    word: [] for word in map(words.word, range(at, stop)) if word in ("fu", "fd")
                }
        return stop

    def _listed(self, clause: Clause, at: int) -> tuple[NounPhrase, int] | None:
        """ "Turn the ace and the fifth card face up"."""
        words, thing = self.words, clause.thing
        if (
            not thing
            or thing.is_pronoun
            or thing.also
            or clause.places
            or clause.features.keys() & {"fu", "fd"}
        ):
            return None
        other = read_thing(words, at + 1) if words.word(at) == "and" else None
        if not (
            other and other[0].definite and words.match(", | then | $ | fu | fd | over | in place", other[1])
        ):
            return None
        is_sent = read_place(words, words.skip("fu | fd | over", other[1]))
        return None if is_sent else (replace(thing, also=other[0]), other[1])

    def _source(self, clause: Clause, at: int) -> tuple[NounPhrase, int] | None:
        """Where the cards come from, when that is said late: "deal one to her off the bottom"."""
        words, thing = self.words, clause.thing
        if (
            clause.verb == "spell"
            and words.match("with | from | off | using", at)
            and not (thing and thing.within)
        ):
            pile = read_thing(words, at + 1, moving=True)
            if pile and is_a_pile(pile[0]) and not pile[0].is_pronoun:
                return pile
            found = words.match("(from | off) top (of (deck | packet))?", at)
            return (thing or NounPhrase("card", frozenset({"top"})), found.end) if found else None
        if not thing or thing.definite or thing.is_pronoun or thing.within or is_a_pile(thing):
            return None
        if (
            clause.verb not in ("deal", "move", "take", "count", "cut")
            or thing.adjectives & _ENDS
            or words.word(at - 1) in (",", "[")
        ):
            return None
        if found := words.match(
            "(from | off) {end top | bottom} (= , | ] | and | then | fu | fd | $ | to | on | onto | into"
            " | singly)",
            at,
        ):
            return thing.described(f"from {found.parts['end']}"), found.end
        pile = read_thing(words, at + 1, moving=True) if words.match("from | off", at) else None
        return (replace(thing, within=pile[0]), pile[1]) if pile and pile[0].noun in (*PILES, "it") else None

    def _participle(self, clause: Clause, at: int) -> int | None:
        """ "Cut the deck, moving ten to the bottom": it fills in the clause, or says it again, or goes on."""
        read = self._verb(self.words.skip("by | and | again | then", at), ("ing",))
        if not read:
            return None
        more, stop = read[0], self._phrases(*read)
        more.raw = self.words.raw(at, stop)
        is_vague = not clause.places and (
            not clause.thing or is_a_pile(clause.thing) or clause.verb == "reverse"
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
        elif (
            is_vague
            and clause.action
            and clause.action.name.endswith("Half Pass")
            and more.verb in ("turn", "reverse")
            and more.thing
        ):
            clause.thing = more.thing
            more.take("over")
        elif (
            is_vague
            and carries
            and clause.action
            and (clause.action.family.id in ("false-deal", "pass") or "Undercut" in clause.action.name)
        ):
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
        if clause.action.name == "Reverse count" and self.words.match("N | top N", at):
            return False
        takes_a_place = clause.action.picks or any(
            each.name in ("to", "at", "count", "end") for each in clause.action.parameters
        )
        return bool(self.sleight(at)) or (not takes_a_place and read_place(self.words, after) is not None)
