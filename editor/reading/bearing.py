"""How a sentence bears on the handling before it: it may say it again, take it back, or offer another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.errors import SleightlineError
from editor.notation.tree import Step
from editor.reading.handling.following import may_tell_the_result, says_the_same
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.tokens import BRIEFLY, QUOTED
from editor.reading.page import Piece
from editor.reading.passages import Passage

_LONGEST_NAME = 2
_HEADING = re.compile(r"^[\W\d]*(\*\*|__)[^*_]+\1\W*$|:\W*$")
_OPENING = r"(?i)\W*(?:(?:and|but|so|oh|ok|um|er|then|now)\W+)*"
_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|eleven|twelve|twice)"
_EXPLAINS = re.compile(
    _OPENING + r"(?:that is(?: to say)?(?! it\b| all\b)|i\.? ?e|in other words|in short|in effect|namely"
    r"|put (?:another way|simply)|to (?:recap|be clear|sum up|do (?:this|that|so))|recap|summary|tl\W?dr"
    r"|(?:this|that|which) means|meaning|by (?:this|that|which) I mean|you do (?:this|that) by)\b\W*"
)
# These explain only if they come to the same.
_MAY_EXPLAIN = re.compile(_OPENING + r"(?:basically|essentially)\b")
_LOOKS_BACK = re.compile(r"(?i)\b(?:after|while|whilst|when) \w+ing\b|\b(?:as|while) (?:you|i) \w+")
_IS_NEXT = re.compile(r"(?i)\b(?:then|now|next|again|another|more|also|too|as well|new|finally)\b")
_GOES_ON = re.compile(rf"{_IS_NEXT.pattern}|\b(?:back|second|other)\b")
_TAKES_BACK = re.compile(
    _OPENING + r"(?:(?:scratch|ignore|forget|strike|disregard|cancel|skip|omit|leave out) (?:that|this|step"
    r"|the (?:above|last|next|previous))|never ?mind|my (?:mistake|bad)"
    rf"|(?:that|it|this) (?:should|ought to) (?:be|have been|say|read) {_NUMBER}\W*(?:not\b|$)"
    rf"|.*\b{_NUMBER},? not {_NUMBER}\b|.*\b(?:I meant|should have (?:said|written))\b)"
)
_SUBSTANCE = rf"(?:{_NUMBER}|top|bottom|under\w*|face|left|right|F[UD]|(?-i:\w[CHSD]))\b"
_CORRIGENDUM = re.compile(
    r"(?i)\b(?:errat(?:um|a)|corrigend\w+|misprint)\b|\b(?:typo|correction|mistake in|wrong in"
    r"|(?<!they )should"
    rf" (?:read|say|have been)|meant to (?:say|write))\b.*\b{_SUBSTANCE}|\b(?:step|line)"
    rf" {_NUMBER}\b.*\b(?:read|should|instead|wrong|not|really|actually|twice|before|after)\b|^\W*(?:no"
    rf"|nope|wait|sorry|oops|actually|hang on|excuse me|I mean)\b ?[,:!–—-].*\b{_SUBSTANCE}"
)
_CORRECTS = re.compile(
    _OPENING
    + r"(?:actually|scratch that|I meant|sorry|oops|whoops|correction|edit|(?:no|nope|hang on|better(?: still"
    r"| yet)?) ?[,:–—-]|no wait)(?!\w)"
)
_VARIES = re.compile(r"(?i)\b(?:again|repeat|once more|the same)\W+(?:but|except|only|this time)\b")
_RENAMES = re.compile(r"(?i)(?:this|that|it|one of (?:them|these)) (?:is|was) (?:really |actually )?an? ")
_COMES_FIRST = re.compile(r"(?i)\bbut first\b|^\(.*\bfirst\W*$|\b(?:(?<!you )forgot|beforehand)\b")
_IS_OFFERED = re.compile(
    _OPENING + r"(?:(?:some|other|many|most) (?:people|magicians|performers|folks?|workers)|others"
    r"|(?:you|one) (?:can|could|may|might) also)\b"
)
_OTHER_WAY = re.compile(
    _OPENING + r"(?:(?:an?|my|the) )?(?:variations?|variants?|alternatives?|alternate (?:ending|handling"
    r"|method)|option \w+|(?:ending|method|version) (?:[2-9]|two|B)"
    r"|optional|(?:old|original|easier|other|another) (?:version|way|handling)"
    r"|(?:to )?re-?set|recap|summary|tips?|why it works)(?: \w+){0,2}\W*(?::|$)"
)
_UNSPOKEN = re.compile(
    _OPENING + r"(?:(?:another|one more)(?: one)?\W*$|(?:the )?(?:opposite|reverse|other way)\W*$|vice versa"
    r"|(?:you )?do (?:so|it|as you say)\W*$|suit\w* (?:the|your) actions?|.*\b(?:his|her|their|your) turn\W*$"
    r"|(?:it|the \w+(?: card)?) (?:is|gets) then \w+ed\b"
    r"|.*\b(?:insist\w* on|resist|help) (?:cutt|deal|shuffl)ing\b"
    r"|(?:until|till) (?!next|then|tomorrow|we\b|soon|\w+day)"
    r"|(?:her|him|me|you|(?:his|her|their|your|my) go(?: now)?|the next(?: one)?)\W*$"
    r"|(?:this|that) (?:one|card)(?:['’]s| is) (?:for \w+(?: \w+)?|\w+['’]s)\W*$"
    r"|(?:etc|so (?:on|forth)|all the way(?: \w+)?|encore|(?:fix|right) (?:that|it))\W*$)"
)
_IS_KEPT = re.compile(
    _OPENING + r"(?:he|she|they|the \w+|let|tell)\b[\w'’ ]{0,24} (?:keeps?|kept)"
    r" (?:it|them|th(?:at|e) card)"
    r"(?: (?:as|for) [\w ]+)?\W*$"
)
# A remark that makes the last handling other than it was said to be.
_AMENDS = re.compile(
    _OPENING + r"(?:(?:(?:this|that)(?: step)? is )?optional\W*$|or (?:not|don.?t)\W*$|not really\W*$"
    r"|(?:just|only) pretend\W*$|(?:don.?t|do not) (?:really |actually )?do (?:this|that|it)(?: step| bit|"
    r" part| yet| here)?\W*$)"
)
_IS_BRIEF = rf"{_OPENING}(?:only |just )?(?:briefly|{BRIEFLY})\W*$"
_FALSE = re.compile(r"(?i)\b(?:is|was|are) (?:really |actually )?(?:an? )?(?:false|fake)\b")
_OF_A_DEAL = re.compile(
    r"(?i)\b(?:comes? (?:from|off) the bottom|(?:keep|retain|don.?t reverse|do not reverse) the(?:ir)? order"
    r"|order must not change|(?:is|are) separate)\b"
)
_HALLMARKS = {"Milk Shuffle": "top (card )?and (the )?bottom", "Monge Shuffle": "(hand|on top).*under"}
_HALLMARKS |= dict.fromkeys(("Down-Under Deal", "Under-Down Deal"), "(?=.*(table|down))(?=.*(under|bottom))")


@dataclass
class Bearing:
    """`clauses` were the last to handle cards, in `piece`, and found them as in `before`.

    `other_way` is a heading since then, such as "Variation".
    """

    piece: Piece | None = None
    clauses: Sequence[Clause] = ()
    before: Scene | None = None
    other_way: str = ""

    def weighed(
        self, piece: Piece, clauses: list[Clause] | SleightlineError, passage: Passage, scene: Scene
    ) -> Passage:
        """The passage as it stands after what came before. `scene` is the one that it starts from."""
        if not self.before:
            return passage
        words = re.sub(QUOTED, "", piece.words)
        handling = [each for each in clauses if each.verb != "claim"] if isinstance(clauses, list) else []
        is_marked = bool(_EXPLAINS.match(words) or _MAY_EXPLAIN.match(words))
        is_headed = self._is_headed(piece) and not _GOES_ON.search(words)
        is_marked = is_marked or is_headed
        may_echo = is_marked or self._may_echo(piece, words, handling)
        is_an_echo = bool(handling) and may_echo and says_the_same(self.before, scene, handling)
        if is_an_echo and is_marked:
            return Passage(piece.text, "note", start=piece.start)
        if passage.kind == "unsure":
            return passage
        if passage.kind == "note":
            self.other_way = words if _OTHER_WAY.fullmatch(words) else self.other_way
            why = self._doubt_of_a_remark(words)
        elif (
            is_an_echo
            or (not piece.is_numbered and self._may_spell_it_out(words, handling, passage))
            or (is_headed and not self._leads_on())
            or _EXPLAINS.match(words)
            or (self._is_named() and re.match(r"(?i)\W*so\b", words) and not _IS_NEXT.search(words[:12]))
            or self._looks_back(words, handling, scene)
            or self._may_be_the_result(piece, words, handling, scene)
        ):
            why = "Does this describe what was just done, or is it done as well?"
        else:
            why = self._doubt_of_a_handling(words)
        readings = (passage.lines,) if passage.lines else ()
        return replace(passage, kind="unsure", lines=(), why=why, readings=readings) if why else passage

    def _is_headed(self, piece: Piece) -> bool:
        """Whether the last handling was set as a heading over this, in bold or before a colon."""
        last = self.piece
        if not last or last.label != piece.label or _GOES_ON.search(last.words):
            return False
        return bool(_HEADING.search(last.text) and not _HEADING.search(piece.text))

    def _is_named(self) -> bool:
        """Whether the last handling was only a sleight's name, which the next sentence may spell out."""
        last = self.clauses[-1] if self.clauses else Clause("")
        return bool(last.action and not (last.thing or last.places or self._leads_on()))

    def _may_spell_it_out(self, words: str, handling: Sequence[Clause], passage: Passage) -> bool:
        """Whether it follows a sleight with no "then", and comes to that sleight or starts as it does."""
        action = self.clauses[-1].action if self.clauses else None
        is_next = _IS_NEXT.search(re.sub(r"(?i)\bthe next", "", words))
        if is_next or not (action and handling) or any(each.action for each in handling):
            return False
        is_the_same = any(isinstance(line, Step) and line.action == action.name for line in passage.lines)
        is_the_same &= all(each.verb != "repeat" for each in handling)
        return is_the_same or bool(re.search(_HALLMARKS.get(action.name, "(?!)"), words))

    def _leads_on(self) -> bool:
        """Whether the last handling is followed up as a matter of course, as a double lift is."""
        action = self.clauses[-1].action if self.clauses else None
        return bool(action and action.family.id == "multiple-lift")

    def _may_echo(self, piece: Piece, words: str, handling: Sequence[Clause]) -> bool:
        """Whether it spells out a bare name, or goes on in the same line in other words."""
        if not (handling and self.clauses and self.piece) or _GOES_ON.search(words):
            return False
        first, last = handling[0], self.clauses[-1]
        is_a_name = len(self.piece.words.split()) <= _LONGEST_NAME or bool(last.action)
        is_spelt_out = is_a_name and self.piece.label == piece.label
        is_reworded = first.verb not in (last.verb, "sleight") and not self.piece.ends_its_line
        return (
            first.verb != "repeat"
            and len(words.split()) > _LONGEST_NAME + 2
            and (is_reworded or is_spelt_out)
        )

    def _looks_back(self, words: str, handling: Sequence[Clause], scene: Scene) -> bool:
        """As "After cutting…" and "Turn it slowly" may, when that has just been done."""
        if not (handling and self.clauses and self.before) or handling[0].verb != self.clauses[-1].verb:
            return False
        if re.match(r"(?i)(?:make|do) (?:the|this|that) (?:cut|shuffle|deal)\b", words):
            return not _GOES_ON.search(words)
        first = handling[0]
        is_bare = not (first.places or first.features or first.action or first.word) and (
            not first.thing or first.thing.is_pronoun
        )
        if is_bare and first.verb not in (*IDLE, "repeat", "pick") and not _GOES_ON.search(words):
            return True
        found = _LOOKS_BACK.search(words)
        is_first = found and handling[0].raw.lower().split()[0] in found[0].lower()
        return (
            bool(is_first) and not _GOES_ON.search(words) and says_the_same(self.before, scene, handling[:1])
        )

    def _may_be_the_result(self, piece: Piece, words: str, handling: Sequence[Clause], scene: Scene) -> bool:
        if not (handling and self.clauses and self.before) or piece.is_numbered or _IS_NEXT.search(words):
            return False
        return may_tell_the_result(self.before, scene, self.clauses, handling[0])

    def _doubt_of_a_remark(self, words: str) -> str:
        last = self.clauses[-1] if self.clauses else Clause("")
        if (
            _TAKES_BACK.match(words)
            or _CORRIGENDUM.search(words)
            or _AMENDS.match(words)
            or (
                last.verb in ("cut", "shuffle", "deal")
                and "false" not in last.features
                and _FALSE.search(words)
            )
            or (last.verb in ("turn", "reverse", "take") and re.match(_IS_BRIEF, words))
            or (last.verb == "deal" and _OF_A_DEAL.search(words))
        ):
            return "This seems to change another step. Mend that one, and keep this as a note."
        is_given = any(place.kind == "person" for place in last.places)
        is_unspoken = _UNSPOKEN.match(words) or (not is_given and _IS_KEPT.match(words))
        return "Say what is done to the cards here, or keep it as a note." if is_unspoken else ""

    def _doubt_of_a_handling(self, words: str) -> str:
        if self.other_way or _OTHER_WAY.match(words) or _IS_OFFERED.match(words):
            return "Is this part of the trick, or apart from it?"
        if _CORRECTS.match(words) or _RENAMES.match(words):
            return "Is this done as well as what came before, or instead of it?"
        if _VARIES.search(words):
            return "Which part is done as before, and which differently?"
        return "Is this done before what was just said?" if _COMES_FIRST.search(words) else ""

    def follow(self, piece: Piece, clauses: list[Clause] | SleightlineError, before: Scene) -> None:
        """Note a sentence that handled cards."""
        self.piece, self.before, self.other_way = piece, before, ""
        self.clauses = [each for each in clauses if each.verb != "claim"] if isinstance(clauses, list) else []
