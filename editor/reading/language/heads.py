"""How a clause starts."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod

from editor.catalogue import Action, Catalogue
from editor.errors import Unreadable, quoted
from editor.reading.language import asides
from editor.reading.language.clauses import Clause
from editor.reading.language.names import actions_by_name
from editor.reading.language.people import read_owner, read_person
from editor.reading.language.things import PILES, Where, read_thing
from editor.reading.language.tokens import Words
from editor.reading.language.vocabulary import VERB_FORMS
from editor.table.cards import side_name

_LIGHT = (
    "(do | does | doing | did | perform | performs | performed | performing | execute | executes | executed"
    " | executing | make | makes | made | making | use | uses | used | using | employ | employs | apply"
    " | give | gives | giving | gave | given | done | (go | goes | went) straight? into | straight into"
    " | (proceed"
    " | proceeds) (to | with) | go (= (down under | under down) deal) | throw in | get | catch | obtain"
    " | run | try | (weave | weaves) (= a | an) | (next | then)? comes | (begin | start) (= (down under"
    " | under down) deal)) (again"
    " | 1 time (more | again) | (another | a #2 | 1 more) time)?"
)
_IS_DONE = (
    "(is | are) (then | next)? (done | made | given | performed | executed | effected | applied | used"
    " | employed | carried out | gone through) (= , | $ | and | then | at | on | onto | with | N | again"
    " | in | as | to | a #2 time) | (is then?)? repeated (= , | $) | comes next | (concludes | ends"
    " | finishes | completes) (sequence | trick | routine | effect | phase)"
    " | follows (= , | $) | {optional may} follow"
)
# "A triple turnover displays the queen" has it done.
_IS_SEEN = "(shows | displays | reveals) (= W)"
# Names that are everyday words too, such as Spring or Click, are sleights only after "do a".
_BARE_NAME = (
    "glide | pass | milk (! it | moment) | hindu | double | triple | dribble | injog | outjog | upjog"
    " | crimp | tilt (= top | next | it | selection) | cato | coat | wash | burn | ditch | equivoque | buckle"
    " | dps | cull"
)


class Heads(ABC):
    """Reads the verb, or the name of the sleight, that a clause starts with."""

    def __init__(self, words: Words, catalogue: Catalogue) -> None:
        self.words, self.catalogue = words, catalogue
        self._names = actions_by_name(catalogue)

    @abstractmethod
    def _repeated(self, clause: Clause, at: int) -> int:
        """The end of what is said to be repeated."""

    def sleight(self, at: int) -> tuple[list[Action], int] | None:
        said = self.words.said[at : at + 7]
        for length in range(len(said), 0, -1):
            key = said[:length]
            if actions := self._names.get(key) or self._names.get((*key[:-1], key[-1].removesuffix("s"))):
                return actions, at + length
        return None

    def _inflected(self, at: int) -> tuple[list[Action], int] | None:
        """ "Side stole", "half passes", "glided"."""
        said = [token.word for token in self.words.tokens[at : at + 3]]
        for length in range(len(said), 0, -1):
            *first, last = said[:length]
            verb = VERB_FORMS.get(last, ("", ""))[1]
            stems = (verb,) if verb else (re.sub("(ed|ing|es)$", ending, last) for ending in ("", "e"))
            for stem in stems:
                if stem != last and (first or not verb) and (actions := self._names.get((*first, stem))):
                    return actions, at + length
        return None

    def _verb(self, at: int, endings: tuple[str, ...]) -> tuple[Clause, int] | None:
        words = self.words
        meaning, verb, ending = VERB_FORMS.get(words.word(at), ("", "", ""))
        is_a_noun = (
            words.word(at - 1) in ("a", "an", "each", "every", "another") and words.word(at - 2) != "they"
        )
        is_a_noun |= not endings and words.word(at - 1) in (
            "does",
            "did",
            "would",
            "might",
            "doesnt",
            "didnt",
        )
        if is_a_noun and words.tokens[at - 1].raw != "A":
            return None
        if not any(wanted in ending.split() for wanted in endings or ("bare",)) or words.is_definite(at):
            return None
        if ending != "ed" and self._is_a_noun(verb, at, ending == "ed or bare" and "ed" in endings):
            return None
        if words.match("(spread | fan) (off | over) (N | top)", at):
            meaning = "take"
        clause = Clause(meaning, verb)
        if verb in ("give", "hand", "deal") and (handed := self._given(clause, at)):
            return handed
        if verb == "give" and ending != "ed":
            given = read_thing(words, at + 1, moving=True)
            if (
                given
                and given[0].number
                and words.match("(fu | fd)? (on | onto) table", given[1])
                and any(
                    words.match("singly | 1 (over | on | onto) other", each)
                    for each in range(given[1], len(words))
                )
            ):
                return Clause("deal", verb), at + 1
            if not (given and words.match("(fu | fd | back | ,)* to", given[1])):
                return None
        if meaning == "spell":
            return clause, self._spelled(clause, self._after_naming(words.skip("out", at + 1)))
        if words.match("complete a cut", at):
            return Clause("cut", "cut"), at + 3
        if meaning == "complete":
            return clause, words.skip("cut | it | that cut", at + 1)
        if meaning in ("spread", "run") and words.match(
            "through (deck | packet | cards)? (= and | to | , | until | then | $)", at + 1
        ):
            return Clause("spread", "spread"), at + 2
        if verb == "hand" and ending == "bare" and words.word(at - 1) in ("left", "right"):
            return None
        if meaning in ("spread", "count") and words.word(at + 1) == "through":
            return clause, at + 2
        if meaning == "repeat":
            return clause, self._repeated(clause, at + 1)
        if meaning == "show":
            return clause, words.skip(
                "((them | him | her (! card | cards | hand | pile) | you | spectator | audience"
                " | everyone) (= W) (! to | and | then | fu))? ((their"
                " | its)? (faces | backs) | its face)?",
                at + 1,
            )
        return clause, words.skip(
            "order of" if meaning == "reverse" else "spread | fan", at + 1
        ) if not words.match("W order", at) else at + 1

    def _is_a_noun(self, verb: str, at: int, may_be_past: bool) -> bool:
        """As "table", "hand" and "rest" are, unless an object follows."""
        words = self.words
        is_handed = verb == "hand" and (to := read_person(words, at + 1)) and words.is_definite(to[1])
        if (
            verb in ("table", "stack", "thumb", "place", "set", "hand", "rest", "pocket")
            and not may_be_past
            and not words.match("W (it | them | off | over | down | aside)", at)
            and not (read_thing(words, at + 1) or words.match("table (separately | beside | next to)", at))
            and not is_handed
        ):
            return True
        if (
            verb in ("hand", "rest", "pocket")
            and not words.match("W (it | them | that | those | these | him | her | you | me)", at)
            and not words.is_definite(at + 1)
            and not is_handed
        ):
            return True
        return bool(
            verb == "table"
            and words.match("table (card | cards | pile | packet)", at)
            and not words.is_definite(at + 1)
            and words.match("(fu | fd)? (to | on | onto | under | back | goes | over)", at + 2)
        )

    def _given(self, clause: Clause, at: int) -> tuple[Clause, int] | None:
        """ "Give her two", "deal the third hand another card"."""
        words, verb = self.words, clause.said
        if person := read_person(words, at + 1):
            given = (
                None
                if read_owner(words, at + 1)
                and not words.is_definite(person[1])
                and not words.match("a | N", person[1])
                else read_thing(words, person[1])
            )
            is_given = (
                given
                and given[0].raw.lower() not in ("all", "both")
                and not given[0].adjectives & {"left", "right", "fu", "fd", "face"}
            )
            if (
                given
                and is_given
                and (words.word(at + 1) != "them" or verb != "deal" or words.is_definite(person[1]))
            ):
                clause.places.append(Where("person", word=person[0]))
                return clause, person[1]
        pile = read_thing(words, at + 1) if verb in ("give", "deal") else None
        is_a_pile = pile and pile[0].noun in ("pile", "hand") and not pile[0].number
        if pile and is_a_pile and words.match("N (! times | at) | (a | another) W? card", pile[1]):
            return Clause("deal", "deal", places=[Where("top", pile[0], word="to")]), pile[1]
        return None

    def _after_naming(self, at: int) -> int:
        """Past "his name," where the name itself follows."""
        words = self.words
        found = words.match("(his | her | their | a | W W? is?)? (name | word) (, | : | [)? (= W)", at)
        is_named = found and (
            words.word(found.end) in ("quote", "letters") or words.tokens[found.end].raw[:1].isupper()
        )
        return found.end if found and is_named else words.skip("(word | name | words)? :?", at)

    def _spelled(self, clause: Clause, at: int) -> int:
        words, start = self.words, at
        if found := words.match("(name of)? selection name? | their card", at):
            clause.word = "selection"
            clause.features["selection"] = []
            return found.end
        if found := words.match(
            "(it | (that | same)+ (word | name)) out? (= again | 1 time more | a #2 time)", at
        ):
            clause.features["same word"] = []
            return found.end
        if words.match("C", at):
            clause.word = side_name(words.word(at)[1:-1])
            return at + 1
        is_shouted = at < len(words) and words.tokens[at].raw.isupper()
        if (
            not words.match("W", at)
            or words.is_definite(at)
            or (words.match("N", at) and words.tokens[at].raw.isdigit())
        ):
            return at
        if not is_shouted and words.match(
            "their | his | her | it | its | a | that | them | any | name | card | value | suit | each", at
        ):
            return at
        at += 1
        while at < len(words) and (
            not words.tokens[at].raw
            or (
                words.tokens[start].raw.isupper()
                and words.tokens[at].raw.isupper()
                and not words.match("fu | fd", at)
                and not self._follows_the_word(at)
            )
        ):
            at += 1
        clause.word = " ".join(re.findall(r"[^\W_]+", words.raw(start, at).replace("-", "")))
        repeated = words.match("[? ,? letters ]? | [ N letters? ] | , N letters", at)
        if repeated and repeated.numbers:
            clause.features["length"] = repeated.numbers
        return repeated.end if repeated else at

    def _follows_the_word(self, at: int) -> bool:
        """Whether these capitals are not spelled: the "I" of "ROMA I deal", or shorthand such as T2B."""
        word, raw = self.words.word(at), self.words.tokens[at].raw
        if len(raw) == 1:
            return (
                any(token.raw.islower() for token in self.words.tokens[at + 1 : at + 2])
                and word in "ia"
                and len(self.words.tokens[at - 1].raw) > 1
            )
        return raw.lower() != word and bool(
            word in VERB_FORMS or self.sleight(at) or word in ("x", "table", "bottom")
        )

    def _named(self, at: int, is_inflected: bool = False) -> tuple[Clause, int] | None:
        """A sleight by name: "EC", "do two out-faros", "give the packet an Elmsley count"."""
        words, thing = self.words, None
        start = at
        if not self.sleight(at) and (light := words.match(_LIGHT, at)):
            at = light.end
            if words.word(start).startswith(("giv", "gave")) and (given := read_thing(words, at)):
                thing, at = (None, at) if words.match("N", at) and not words.is_definite(at) else given
        elif (
            words.match("subject | submit | treat", at)
            and (given := read_thing(words, at + 1, moving=True))
            and words.word(given[1]) == "to"
        ):
            thing, at = given[0], given[1] + 1
        many = words.match(
            "(a | an | another | other | x? {times N} (more | times)?)? (single | complete | straight"
            " | final | last"
            " | more"
            " | nice | good | little | small | full deck | #2 (! deal | deals) | #3 (! deal) | further"
            " | clean"
            " | smooth | same | old | identical | classic (= double | triple | elmsley) | sneaky | cheeky"
            " | wee | slow | fast | careful | trusty | familiar | very | perfect | easy | honest | famous"
            " | favourite | favorite | proper | nifty)*",
            at,
        )
        assert many
        name = self.sleight(at) if words.word(at) not in ("a", "an") else None
        at, times = (at, None) if name else (many.end, many.parts.get("times"))
        name = name or self.sleight(at)
        if is_inflected and at == start and not name and (name := self._inflected(at)):
            return Clause("sleight", name[0][0].name.lower(), name[0][0]), name[1]
        features = {"times": [int(times)]} if times else {}
        if not name:
            meaning, verb, _ = VERB_FORMS.get(words.word(at), ("", "", ""))
            if (
                at > start
                and words.word(start) not in ("complete", "last", "#2")
                and meaning in ("cut", "shuffle", "weave", "undercut", "palm")
                and not words.match("W off", at)
            ):
                return Clause(meaning, verb, thing=thing, features=features), at + 1
            is_told = words.match("(he | she) (does | did | performs | executes) (a | an)", max(start - 1, 0))
            if is_told and (
                unknown := words.match("W W? (cut | shuffle | count | deal | lift | change)", at)
            ):
                raise Unreadable(f"{quoted(words.raw(at, unknown.end))} was not understood.")
            return None
        actions, end = name
        done = words.match(_IS_DONE, end)
        if not done and words.word(start) in ("a", "an") and words.match(_IS_SEEN, end):
            return Clause("sleight", words.word(at), actions[0], features={"told": []}), end
        if asides.is_stating(words, end) and not done:
            return None
        is_plain_word = end == at + 1 and not actions[0].defined
        is_announced = words.word(at - 1) in ("then", "by", "with") or words.match("it is", max(at - 2, 0))
        given = read_thing(words, end) if actions[0].picks else None
        is_a_verb = words.match(_BARE_NAME, at) or (
            given and (given[0].definite or given[0].is_pronoun) and given[0].noun not in PILES
        )
        is_a_noun = (words.is_definite(at) and not is_announced) or (is_plain_word and not is_a_verb)
        if at == start and is_a_noun and not done:
            return None
        if words.word(at) in ("double", "triple") and is_plain_word and at == start and end < len(words):
            return None
        clause = Clause(
            "sleight", " ".join(map(words.word, range(at, end))), actions[0], thing, features=features
        )
        if len(actions) > 1:
            raise Unreadable(f"{quoted(words.raw(at, end))} may mean {' or '.join(a.name for a in actions)}.")
        clause.features |= {name: [] for name in (done.parts if done else ())}
        return clause, done.end if done else end
