"""What follows the head of a clause: its cards, their destination, and how it is done."""

from __future__ import annotations

from abc import ABC, abstractmethod

from editor.errors import Unreadable, quoted
from editor.reading.language import asides
from editor.reading.language.claims import read_claim
from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.glosses import read_any_gloss, read_gloss
from editor.reading.language.manners import read_manner
from editor.reading.language.nouns import is_by_face
from editor.reading.language.objects import read_bare_place, read_more_cards, read_pile_by_name, read_source
from editor.reading.language.participles import add_the_participle
from editor.reading.language.particulars import Particulars
from editor.reading.language.people import ME, read_agent
from editor.reading.language.results import is_a_pass
from editor.reading.language.riders import is_more_than_a_reason
from editor.reading.language.things import SIDES, NounPhrase, Where, is_picked_out, read_place, read_thing
from editor.reading.language.tokens import Fit
from editor.reading.language.vocabulary import VERB_FORMS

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
_TRANSITIVE = ("turn", "reverse", "cut", "undercut", "shuffle", "weave", "deal", "count", "palm", "pick")
_DETERMINER = (
    "every | each | any | some | a | an | his | her | their | its | those | these | whichever | whatever"
    " | what"
)
_JOINABLE = ("rotation", "singly", "kept", "block", "left first", "right first", "as it lies", "same way")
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
            "{seemingly (apparently | seemingly | ostensibly | (appear | seem | pretend) to) (= insert"
            " | push | put | slide | place"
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
        if (
            stop == at
            and clause.verb in _TRANSITIVE
            and not (clause.thing or clause.places)
            and self._is_an_object(at)
        ):
            return None
        is_put = clause.thing and any(place.kind in ("top", "onto", "under") for place in clause.places)
        is_advice = (
            clause.verb == "hold"
            and not (is_put and words.word(stop) == "of")
            and not words.match(", | ] | [ | and | then | $", stop)
        )
        return None if is_advice and not self._is_an_order(stop) else (clause, stop)

    def _is_an_object(self, at: int) -> bool:
        """Whether words that were not read stand where a verb's cards would: "cut the chat"."""
        words = self.words
        return words.is_definite(at) or bool(words.match(_DETERMINER, at))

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
            "execute | perform | (turn | flip | put | deal | cut | move) (it | them | top | next | bottom"
            " | N)",
            at,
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
        options: list[tuple[int, int, object]] = []
        manner = self._manner(clause, at, is_apart)
        if manner and not (manner[0] == "at" and clause.verb in ("move", "take", "return")):
            options.append((manner[1].end, 3, manner))
        is_a_particle = clause.verb in ("turn", "reverse", "swap", "count") and words.word(at) == "over"
        is_a_particle |= words.word(at) in SIDES and (is_apart or clause.verb not in ("move", "deal"))
        is_a_particle |= bool(manner and manner[0] == "block")
        if (place := None if is_a_particle else read_place(words, at)) and not (
            is_apart
            and words.match("O (card | from)", at)
            and any(each.kind not in ("onto", "middle") for each in clause.places)
        ):
            options.append((place[1], 2 if clause.thing or words.match("N", at) else 0, place[0]))
        if not (clause.thing or is_apart) and clause.verb != "repeat" and (thing := self._object(clause, at)):
            options.append((thing[1], 1 if place and place[0].kind == "row" else 2, thing[0]))
        if (stop := read_more_cards(words, clause, at, is_apart, bool(manner))) is not None:
            return stop
        is_introduced = words.match(
            "so | with | leaving | keeping | bringing | making | which | to | showing | revealing | and show",
            at,
        )
        if (is_introduced or is_apart) and (claim := read_claim(words, at)):
            options.append((claim[1], 1, claim[0]))
        if (source := read_source(words, clause, at)) and all(option[0] < source[1] for option in options):
            clause.thing = source[0]
            return source[1]
        if not options and (bare := read_bare_place(words, clause, at)):
            return bare
        if not options:
            if explained := read_any_gloss(words, clause, at):
                return explained
            if not is_apart and (named := read_pile_by_name(words, clause, at)):
                return named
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
            return self._feature(clause, at, *manner, is_apart)
        return stop

    def _manner(self, clause: Clause, at: int, is_apart: bool) -> tuple[str, Fit] | None:
        """One that this clause can have."""
        words = self.words
        manner = read_manner(words, at)
        if not manner and words.word(at) == "and" and (joined := read_manner(words, at + 1)):
            is_whole = joined[0] in _JOINABLE and words.match(", | ] | and | then | $", joined[1].end)
            manner = joined if is_whole else None
        if (
            words.word(at) == "repeat"
            and words.raw(at, at + 1).lower() == "ditto"
            and words.word(at - 1) != ","
        ):
            return "same way", Fit(at + 1, {}, [])
        if not manner or (words.match("at N (! cards)", at) and words.is_definite(at + 1)):
            return None
        name, found = manner
        if name in ("higher", "lower") and not clause.thing and words.match("up | down", at):
            name, found = words.word(at), found._replace(end=at + 1, numbers=[])
        is_misplaced = (
            (name in ("first", "back") and words.is_definite(at))
            or (not (name or clause.said or clause.places) and words.match("right hand", at))
            or (name == "at" and "break" in words.raw(at, found.end) and not is_a_pass(clause))
            or (
                name in ("left first", "right first")
                and words.word(at) == "#1"
                and not (clause.thing or clause.places)
            )
            or (name == "each" and not (clause.thing or clause.places) and words.match("N cards? to a", at))
            or clause.verb not in _ONLY_WITH.get(name, (clause.verb,))
            or (
                name == "size"
                and not (
                    is_apart and (clause.thing or clause.places or clause.action) and clause.verb != "cut"
                )
            )
            or (
                not clause.thing
                and words.match("whole | entire" + " | #2 card? on" * (not clause.action), at)
            )
        )
        return None if is_misplaced else (name, found)

    def _feature(self, clause: Clause, at: int, name: str, found: Fit, is_apart: bool) -> int | None:
        words = self.words
        is_its_own = words.word(at - 1) == "[" and clause.action
        name = (
            "times apart"
            if name in ("times", "in all") and is_apart and not is_its_own and clause.verb != "repeat"
            else name
        )
        if name == "times apart" and words.word(at - 1) == "]" and words.word(0) == "[":
            clause.features["bracketed"] = []
        is_of_hands = (
            clause.verb == "deal" and words.word(at) == "x" and words.word(at - 1) in ("hands", "piles")
        )
        name = "each" if is_of_hands else name
        if clause.features.get(name, found.numbers) != found.numbers and name in _COUNTS:
            return None
        clause.features[name] = found.numbers
        if name == "in place":
            clause.features |= {
                word: [] for word in map(words.word, range(at, found.end)) if word in ("fu", "fd")
            }
        return found.end

    def _object(self, clause: Clause, at: int) -> tuple[NounPhrase, int] | None:
        words = self.words
        lead = words.skip(
            "with | on | of | to (= C)"
            if clause.verb in ("sleight", "cut", "weave", "palm")
            else "(order | positions | places) of",
            at,
        )
        lead = at if words.word(at) == "on" and clause.action and "deal" in clause.action.family.id else lead
        if words.word(at) == "order" and lead > at:
            clause.features["order"] = []
        if words.match("#2 deal", lead) and not words.is_definite(lead):
            return None
        thing = read_thing(words, lead, moving=clause.verb in _MOVING and words.word(at) != "on")
        is_known = thing and (thing[0].definite or "all" in thing[0].adjectives) and not is_by_face(thing[0])
        if thing and clause.verb in ("take", "find") and is_known and not is_picked_out(thing[0]):
            thing = read_thing(words, lead)
        is_apart = (
            thing and clause.verb == "sleight" and lead == at and self._is_a_new_clause(clause, thing[1], at)
        )
        return None if is_apart else thing

    def _participle(self, clause: Clause, at: int) -> int | None:
        """ "Cut the deck, moving ten to the bottom": it fills in the clause, or says it again, or goes on."""
        read = self._verb(self.words.skip("by | and | again | then", at), ("ing",))
        if not read:
            return None
        more, stop = read[0], self._phrases(*read)
        more.raw = self.words.raw(at, stop)
        add_the_participle(clause, more, is_the_means=self.words.word(at) == "by")
        return stop

    def _is_a_new_clause(self, clause: Clause, after: int, at: int) -> bool:
        """In dictation, "elmsley count top card to the bottom" is two clauses."""
        assert clause.action
        if self.words.match(
            "all | cards | them" + " | N | top N" * (clause.action.name == "Reverse count"), at
        ):
            return False
        takes_a_place = clause.action.picks or any(
            each.name in ("to", "at", "count", "end") for each in clause.action.parameters
        )
        return bool(self.sleight(at)) or (not takes_a_place and read_place(self.words, after) is not None)
