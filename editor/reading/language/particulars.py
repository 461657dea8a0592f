"""Phrases that go only with some verbs: how a word is spelled, whose the hands are, how piles are stacked."""

from __future__ import annotations

from editor.catalogue import Action
from editor.reading.language.clauses import Claim, Clause
from editor.reading.language.everyday import PEOPLE
from editor.reading.language.people import read_person
from editor.reading.language.phrasings import Phrasings
from editor.reading.language.things import NOUNS, PILES, Place, Thing, read_place, read_thing
from editor.reading.language.vocabulary import VERB_FORMS

_DONE_WITH = (
    "show",
    "count",
    "reverse",
    "return",
    "turn",
    "cut",
    "move",
    "shuffle",
    "control",
    "force",
    "deal",
    "palm",
    "weave",
)
_STACKED = (
    "(and | then | with | so that?)* ({which left | middle | right | last | O} | pile {number N}) (pile | 1"
    " | hand)? (is"
    " | goes | ends up)? ((on | at) {end top | bottom} (! of) | in middle | in? between | next)"
)
_GLIDING = (
    "(pull | pulling | draw | drawing | slide | sliding | ease) (back bottom (card | 1) | bottom (card"
    " | 1) back)"
)
# Only a Tilt accounts for these.
_SEEMINGLY = (
    "apparently | seemingly | ostensibly | from (rear | back | behind) | but? in (reality | truth)"
    " | but (= using | with | by | employing)"
)
_ELIMINATING = ("Down-Under Deal", "Under-Down Deal")
_SENDING = " | ".join(
    form for form, (meaning, _, ending) in VERB_FORMS.items() if (meaning, ending) == ("move", "ing")
)
_SPELLING = (
    "(1 | a) card (goes | go | going | (is | being)? (moved | passed | transferred | put | placed)) | "
    f"by? ({_SENDING} | passing) (= (1 | a) card | 1) | dealt (= fu | fd | into | to | onto | in) | (1"
    " | a) card? (= / | top to | from top | a letter | each | at a) | "
    "by? (dealing | moving | putting | transferring | ducking | taking | placing | counting | shifting"
    " | deal (= 1 | a)) | (1 | a | top) card? (from top)? (= under | to | onto | per | for | into | down"
    " | on | singly)"
)


def is_a_pile(thing: Thing) -> bool:
    return thing.is_pronoun or (thing.noun in (*PILES, "cards") and thing.number is None)


def is_a_pass(clause: Clause) -> bool:
    action = clause.action
    return clause.verb == "pass" or bool(action and (action.family.id == "pass" or "Undercut" in action.name))


class Particulars(Phrasings):
    def _ends_before(self, clause: Clause, at: int, is_apart: bool) -> bool:
        """Whether what starts here is a clause of its own."""
        words = self.words
        if clause.verb == "move" and not clause.places and words.match("through fist", at):
            return False
        if self.sleight(at) and not self._kind_of_faro(clause, at, is_apart):
            return is_apart or bool(words.match("(in | out) faro | (down | under) W deal", at))
        is_one = clause.thing and (clause.thing.number or 1) == 1 and clause.thing.noun in ("card", "")
        is_in_turn = (
            is_one
            and clause.verb in ("move", "deal")
            and not any(place.kind == "row" for place in clause.places)
        )
        goes_on = is_in_turn and words.match("(alternately | alternating)? ,? (until | till | til)", at)
        return is_apart and bool(goes_on or self._is_turned_back(clause, at))

    def _kind_of_faro(self, clause: Clause, at: int, is_apart: bool) -> tuple[list[Action], int] | None:
        """ "A perfect faro, an in-shuffle"."""
        words = self.words
        named = self.sleight(words.skip("a | an", at)) if clause.verb == "weave" and is_apart else None
        is_beside = words.word(at - 1) in ("[", ":", "," * bool(words.match("a | an", at)))
        return named if named and is_beside and named[0][0].name in ("In-Faro", "Out-Faro") else None

    def _particular(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        words = self.words
        if faro := self._kind_of_faro(clause, at, is_apart):
            clause.verb, clause.action = "sleight", faro[0][0]
            return faro[1]
        if (
            clause.verb == "turn"
            and "over" in clause.features
            and (found := words.match("end (for | over) end", at))
        ):
            return found.end
        if (stop := self._naming(clause, at, is_apart) or self._result(clause, at, is_apart)) is not None:
            return stop
        if (clause.verb == "move" or (clause.action and "Tilt" in clause.action.name)) and (
            found := words.match(_SEEMINGLY, at)
        ):
            clause.features["seemingly"] = []
            return found.end
        if (
            (clause.verb == "move" or is_a_pass(clause))
            and [place.kind for place in clause.places] in (["top"], ["bottom"])
            and (found := words.match("(with | by) a cut (= , | and | then | $)", at))
        ):
            return found.end
        if (stop := self._of_a_deal(clause, at)) is not None:
            return stop
        if clause.action and clause.action.counts and words.match("1 more (, | and | then | $)", at):
            return at + 2
        if clause.verb == "reverse" and words.match("order (! of)", at):
            clause.features["order"] = []
            return at + 1
        if clause.verb == "spell" and not clause.places and words.match("then (1 | a) card? W* letter", at):
            return at + 1
        is_gathering = (
            clause.verb == "pick"
            or clause.said == "stack"
            or (clause.thing and clause.thing.noun in ("piles", "hands"))
        )
        if is_gathering and (found := words.match(_STACKED, at)):
            side, end = (
                found.parts.get("which") or "#" + found.parts["number"],
                found.parts.get("end", "middle"),
            )
            pile = (
                Thing("pile", ordinal=int(side[1:])) if side[0] == "#" else Thing("pile", frozenset({side}))
            )
            clause.claims.append(Claim(pile, Place(end), before=True, raw=words.raw(at, found.end)))
            return found.end
        if (
            is_gathering
            and clause.claims
            and (
                found := words.match(
                    "then {a left | middle | right} pile? ,? (and | then)+ {b left | middle"
                    " | right} pile? (= , | $)",
                    at,
                )
            )
            and [each.place for each in clause.claims] == [Place("top")]
        ):
            for side, end in zip(found.parts.values(), ("middle", "bottom"), strict=True):
                clause.claims.append(Claim(Thing("pile", frozenset({side})), Place(end), before=True))
            return found.end
        if (
            clause.action
            and clause.action.name in _ELIMINATING
            and (
                found := words.match(
                    "and? (continue | keep going | carry on | repeat | and so on) (= until | till | til)", at
                )
            )
        ):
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
        if (
            clause.verb == "spell"
            and (found := words.match("N (cards | letters) (in all | altogether)? (= ] | , | $)", at))
            and is_apart
        ):
            clause.features["length"] = found.numbers
            return found.end
        is_shorthand = words.match("move top card to", at) and not words.tokens[at + 1].raw
        if clause.verb == "spell" and is_shorthand and not (is_apart or clause.places):
            return at + 3
        if clause.verb == "spell" and words.match("ducking", at):
            clause.places.append(Place("bottom"))
        if clause.verb == "spell" and (found := words.match(_SPELLING, at)):
            return found.end
        if clause.said == "glide" and (found := words.match(_GLIDING, at)):
            return found.end
        if (means := self._means(at, clause.verb)) and self._done_with(clause, means[0]):
            return means[1]
        if clause.verb in ("deal", "move", "count") and (
            found := words.match("for (each | every) letter (of | in) word?", at)
        ):
            clause.verb = "spell"
            return self._spelled(clause, found.end)
        if (
            found := words.match("from? {start top | bottom} of? (deck | packet)? to {end top | bottom}", at)
        ) and (
            (clause.thing and not clause.places)
            or (clause.verb == "cut" and not clause.places)
            or clause.verb == "spell"
        ):
            start = "from " + found.parts["start"]
            if clause.thing and not (clause.verb == "spell" and is_a_pile(clause.thing)):
                clause.thing = clause.thing.described(start)
            else:
                clause.features[start] = []
            return found.end - 2
        return None

    def _means(self, at: int, verb: str = "") -> tuple[Action, int] | None:
        """The sleight in "with a double lift", "by bottom dealing" or "this time a second deal"."""
        words = self.words
        lead = words.match(
            "(with | using | employing | by | via | in (! faro)) (a | an)? (! W? pocket) | (= through fist)",
            at,
        )
        retold = words.match("but? this time (as | with | using | by)? (a | an)? | (but | as) (a | an)", at)
        found = lead or (retold if verb == "deal" else None)
        named = found and (self.sleight(found.end) or self._inflected(found.end))
        if not named or len(named[0]) > 1 or not (lead or named[0][0].family.id == "false-deal"):
            return None
        return named[0][0], named[1]

    def _done_with(self, clause: Clause, action: Action) -> bool:
        """Make it a clause of that sleight, if its verb can be done so."""
        family = action.family.id
        if clause.verb not in _DONE_WITH or (clause.verb in ("force", "control") and family != clause.verb):
            return False
        is_shown = clause.verb in ("show", "turn") and family == "multiple-lift"
        if is_shown and clause.thing and clause.thing.noun != "deck":
            clause.thing = None
        clause.verb, clause.action = "sleight", action
        return True

    def _of_a_deal(self, clause: Clause, at: int) -> int | None:
        """ "Same pile", with no "onto", and "one for each day of the week"."""
        words = self.words
        if clause.verb != "deal" and not (clause.action and "deal" in clause.action.family.id):
            return None
        is_dealt_from = clause.verb == "deal" and not clause.thing and words.is_definite(at)
        if words.match("same (pile | stack)", at) and not (clause.places or is_dealt_from):
            clause.places.append(Place("onto", Thing("pile", frozenset({"same"}), raw="the same pile")))
            return at + 2
        found = words.match("1 for (each | every) {what W} (of W W?)? (= , | ] | and | then | $)", at)
        if not (found and clause.thing and clause.thing.number):
            return None
        is_one_pile = any(place.kind in ("new", "top", "onto") for place in clause.places)
        is_a_reason = found.parts["what"] not in NOUNS | PEOPLE | {"letter", "of"}
        return found.end if is_one_pile and is_a_reason else None

    def _is_turned_back(self, clause: Clause, at: int) -> bool:
        is_a_lift = bool(clause.action and clause.action.family.id == "multiple-lift")
        found = self.words.match(
            "back (down | fd | over) | fd again" + " | fd" * ("fu" in clause.features), at
        )
        return bool(found) and (
            is_a_lift or clause.verb == "show" or (clause.verb == "turn" and "fu" in clause.features)
        )

    def _naming(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        """What the pile is called, or whose the hands are."""
        words = self.words
        found = words.match(
            "(and? (call | calling) (it | this | that) | is | (this | that) is)? pile? {letter a | b | c"
            " | d} (= , | ] | $)",
            at,
        )
        is_a_row = any(place.kind == "row" for place in clause.places)
        if (
            found
            and not is_a_row
            and clause.places
            and words.tokens[found.end - 1].raw.isupper()
            and (is_apart or found.end > at + 1)
        ):
            clause.label = found.parts["letter"]
            return found.end
        if clause.verb != "deal" or clause.seats:
            return None
        seats, stop = list[str](), at
        while (turn := words.match("(, | and)* O (card | 1)? (goes | going)? (to | for)", stop)) and (
            turn.numbers[0] == len(seats) + 1 and is_a_row and (person := read_person(words, turn.end))
        ):
            seats, stop = [*seats, person[0]], person[1]
        if seats and words.match(", | ] | and | then | $", stop):
            clause.seats = tuple(seats)
            return stop
        seats, stop = [], at
        while person := self._seat(words.skip("(, | and | then)*" if seats else "starting with", stop)):
            seats.append(person[0])
            order = words.match("{first #1} | #2 | #3 | {last last}", person[1])
            stop = order.end if order else person[1]
            if order and "last" in order.parts and len(seats) == 1:
                seats.insert(0, "…")
            if (
                len(seats) == 1
                and not (order and "first" in order.parts)
                and words.word(at) != "starting"
                and not words.match(", | then", stop)
            ):
                return None
        is_ordered = len(seats) > 1 or (
            seats and (words.word(stop - 1) == "#1" or words.word(at) == "starting")
        )
        if not is_ordered or not words.match(", | ] | and | then | $", stop):
            return None
        clause.seats = tuple(seats)
        return stop

    def _seat(self, at: int) -> tuple[str, int] | None:
        thing = read_thing(self.words, at)
        if thing and thing[0].owner and thing[0].noun in ("packet", "pile", "hand"):
            return thing[0].owner, thing[1]
        person = read_person(self.words, at)
        is_a_subject = person and not self.words.match(
            "#1 | #2 | #3 | last | , | ] | then | and | $", person[1]
        )
        return None if is_a_subject else person

    def _result(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        """ "So that they turn over", "(goes second)", "to get it to the bottom": what the clause comes to."""
        words = self.words
        if (clause.verb == "turn" or (clause.action and clause.action.family.id == "reversal")) and (
            found := words.match("so that? (it | they) secretly? (turn | turns | flip | flips) over", at)
        ):
            return found.end
        if found := words.match(
            "((so as | in order)? to (lie | be | become | sit | end up | make it) | making it"
            + " | goes | ends up | lands | stays | remains | staying | remaining" * is_apart
            + ") O card? (from {end top | bottom})? (= ] | , | and | then | $)",
            at,
        ):
            place = Place("position", number=found.numbers[0], word=found.parts.get("end", "top"))
            clause.claims.append(Claim(Thing("it"), place, raw=words.raw(at, found.end)))
            return found.end
        if found := words.match(
            "and? it? (stays | remains) {end top | bottom} (= ] | , | and | then | $)", at
        ):
            clause.claims.append(Claim(Thing("it"), Place(found.parts["end"]), raw=words.raw(at, found.end)))
            return found.end
        if (
            clause.verb in ("sleight", "cut")
            and not clause.places
            and (
                found := words.match(
                    "(so as | in order)? to (get | bring | move | send | take | put | control)"
                    " | for (sending | bringing) | (that | which) (brings | moves | sends | takes | puts"
                    " | carries | transfers | shifts)",
                    at,
                )
            )
        ):
            thing = read_thing(words, found.end, moving=True)
            if thing and read_place(words, thing[1]) and (not clause.thing or is_a_pile(clause.thing)):
                clause.thing = thing[0]
                return thing[1]
        is_open = (
            clause.verb == "move"
            and clause.thing
            and not (clause.places or is_apart or words.is_definite(at))
        )
        if is_open and (found := words.match("(! #1) O (= , | and | then | $)", at)):
            clause.places.append(Place("position", number=found.numbers[0], word="top"))
            return found.end
        is_a_cut = clause.verb == "cut" or is_a_pass(clause)
        found = words.match(
            "so that? N cards? (go | goes | pass | move | are (moved | carried"
            " | transferred)) (= from top to | to | under)"
            " | with? N cards? (being (carried | moved | transferred | cut | taken | passed) | going"
            " | passing"
            " | moving) (= from top to | to | under)",
            at,
        )
        if is_a_cut and found and not clause.places and (not clause.thing or is_a_pile(clause.thing)):
            whole = clause.thing if clause.thing and not clause.thing.is_pronoun else None
            clause.thing = Thing("cards", number=found.numbers[0], within=whole)
            return found.end
        return self._seen(clause, at)

    def _seen(self, clause: Clause, at: int) -> int | None:
        """ "Which shows the ace", "(ace)", "the last card (bottom)"."""
        words = self.words
        is_bracketed = words.word(at - 1) == "[" and words.word(at + 1) == "]"
        is_told = "told" in clause.features
        shows = words.match(
            "which (shows | displays | reveals)" + " | shows | displays | reveals" * is_told, at
        )
        if shows and (backs := words.match("(all | N) backs", shows.end)):
            return backs.end
        if shows and words.word(shows.end) == "that":
            return shows.end
        start = words.skip("a | an", shows.end) if shows else at
        if (shows or is_bracketed) and words.match("ace | king | queen | jack" + " | C" * bool(shows), start):
            clause.claims.append(Claim(None, card=Thing(words.word(start)), raw=words.raw(at, start + 1)))
            return start + 1
        is_last = clause.thing and clause.thing.adjectives & {"last", "face"}
        if is_bracketed and words.word(at) == "bottom" and clause.thing and is_last:
            clause.thing = clause.thing.described("bottom")
            return at + 1
        is_said = any(place.kind == words.word(at) for place in clause.places)
        return at + 1 if is_bracketed and is_said else None
