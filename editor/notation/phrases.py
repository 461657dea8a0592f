"""Reading conditions and arguments, which are made of numbers and locations."""

import re
from dataclasses import dataclass

from editor.errors import Unreadable, quoted, suggestion
from editor.names import name_key
from editor.notation import terms
from editor.notation.brackets import fit, split
from editor.notation.cardlists import read_card, read_cards
from editor.notation.declared import declared_kinds
from editor.notation.descriptions import read_kind
from editor.notation.locations import Locations
from editor.notation.terms import Condition, Expression, Location, Value
from editor.notation.words import CONSTANTS, read_name
from editor.table.cards import FACES, JOKER

_RELATIONS = {"=": "is", "==": "is", "!=": "is not", "beside": "next to", "adjacent to": "next to"}
_IS = r" ?(?:is|are|lies?)( not)? "
# In brackets, or in words that cannot be taken for another condition.
_A_CARD = r"\[_*\]|(?:(?! (?:and|or|is|are) )[\w ♣♥♠♦-])+"
# The "and" of "[AS] and [KH] are together", or of "between [AS] and [KH]", joins no conditions.
_AND = (
    r"(?<!\] )\band\b|\band\b(?! ?\[_*\] ?"
    r"(?:(?:are|lie)(?: not)? (?:together|next to each)|$|and (?!\[_*\] ?(?:are|lie))))"
)
_PATTERNS = {
    r"together|next to each other": "together",
    r"(?:all )?(?:of )?(?:one|the same) colou?r": "colour",
    r"(?:all )?(?:of )?(?:one|the same) suit": "suit",
    r"(?:all )?(?:of )?(?:one|the same) value|(?:two|three|four) of a kind": "value",
}
_ALTERNATES = (
    r"\[(_*)\] ?(do(?:es)? not |(?:is|are) not )?(?:is |are )?alternat(?:es?|ing)"
    r"(?: (?:in |by )?(?:colou?rs?|red and black|(facing|face[ -]up and face[ -]down)))?"
)


@dataclass(frozen=True)
class Phrases(Locations):
    """`kinds` holds each of the method's own actions, by key, with a parameter and its kind."""

    kinds: frozenset[tuple[str, str, str]] = frozenset()

    def kind_of(self, action: str, parameter: str) -> str:
        if self.kinds:
            key = name_key(action)
            if own := {name: kind for whose, name, kind in self.kinds if whose == key}:
                return own.get(parameter, "")
        return declared_kinds().get(parameter, "")

    def value(self, text: str, kind: str = "") -> Value:
        """What is given to a parameter of that kind, or of any kind."""
        if kind == "mark":
            return terms.Name(read_name(text.strip("[]")))
        if inner := fit(r"\[(_*)\]", text):
            return self.location(inner[0])
        if kind in ("place", "places") or (kind == "cards" and " " in text):
            return self.location(text)
        return self.amount(text)

    def option(self, text: str) -> terms.Name | terms.Number:
        """One of the things that a choice is among. A card is named by its two letters."""
        text = text.strip('[]" ')
        if text in self.names:
            return terms.Name(text)
        if re.fullmatch("-?[0-9]+", text) and isinstance(number := self.number(text), terms.Number):
            return number
        card = read_card(text)
        return terms.Name(
            card.front if card and card.front in (*FACES, JOKER) else read_name(text.removeprefix("the "))
        )

    def condition(self, text: str) -> Condition:
        if parts := fit(_ALTERNATES, text):
            pattern = "alternating facing" if parts[2] else "alternating colour"
            return terms.Pattern(self.location(parts[0]), pattern, bool(parts[1]))
        if parts := fit(rf"\[(_*)\] ?and ?\[(_*)\]{_IS}(?:together|next to each other)", text):
            relation = "is not next to" if parts[2] else "is next to"
            return terms.Related(self.location(parts[0]), relation, self.location(parts[1]))
        if parts := fit(rf"\[(_*)\]{_IS}between ({_A_CARD})(?: and ({_A_CARD}))?", text):
            ends = [self.location(end.removeprefix("[").removesuffix("]")) for end in parts[2:] if end]
            between = terms.Between(ends[0], ends[1] if parts[3] else None)
            return terms.Related(self.location(parts[0]), "is not in" if parts[1] else "is in", between)
        for word in ("or", "and"):
            if len(joined := split(text, _AND if word == "and" else r"\bor\b")) > 1:
                return terms.Joined(word, tuple(map(self.condition, joined)))
        if parts := fit(r"\((_*)\)", text):
            return self.condition(parts[0])
        if parts := fit(r"\[(_*)\] ?(matches|does not match) ?\[(_*)\]", text):
            return terms.Related(self.location(parts[0]), parts[1], self.location(parts[2]))
        if parts := fit(
            r"\[(_*)\] ?(?:is|are|lies?)( not)?(?: (in|next to|beside|adjacent to|above|below))? ?\[(_*)\]",
            text,
        ):
            relation = " ".join(filter(None, ("is", parts[1], _RELATIONS.get(parts[2], parts[2]))))
            return terms.Related(self.location(parts[0]), relation, self.location(parts[3]))
        if parts := fit(r"seen (is|is not|includes|does not include) ?\[(_*)\]", text):
            return terms.Sees(parts[0], self.location(parts[1]))
        if parts := fit(rf"\[(_*)\]{_IS}(?:in )?seen", text):
            return terms.Sees("does not include" if parts[1] else "includes", self.location(parts[0]))
        if parts := fit(rf"(seen|\[_*\]){_IS}(.+)", text):
            where = None if parts[0] == "seen" else self.location(parts[0][1:-1])
            return self._lying(where, parts[2], bool(parts[1]))
        if parts := fit(r"(.+?)(\bis not\b|\bis\b|[<>!=]=|[<>=])(.+)", text):
            left, relation = self.number(parts[0]), _RELATIONS.get(parts[1], parts[1])
            return terms.Comparison(left, relation, self._compared_with(left, parts[2]))
        raise Unreadable(
            f"{quoted(text)} is not a condition. Try “count[deck] is 1” or “[packet] is AH AS^”."
            if text
            else "A condition is missing."
        )

    def _lying(self, where: Location | None, text: str, negated: bool) -> Condition:
        if where:
            for words, pattern in _PATTERNS.items():
                if re.fullmatch(words, text):
                    return terms.Pattern(where, pattern, negated)
            if options := self.options_of(text):
                relation = (
                    ("matches", "does not match") if options <= {*FACES, JOKER} else ("is in", "is not in")
                )
                return terms.Related(where, relation[negated], terms.Named(text))
            card = read_card(text)
            if (
                not text.startswith(("the ", "all the "))
                and (not card or text in ("red", "black"))
                and (like := read_kind(text))
            ):
                return terms.Fits(where, like, negated)
        cards = () if text in ("empty", "nothing") else read_cards(text, in_any_order=True)
        for item in terms.unrolled(cards):
            if isinstance(item, terms.Pack) or (isinstance(item, terms.Unnamed) and not item.like):
                raise Unreadable("“any” and “rest” belong in a start. In a claim, “?” is any card.")
        return terms.Shows(where, cards, negated)

    def _compared_with(self, left: Expression, text: str) -> Expression:
        """A choice among words is compared with one of them, which may be any name."""
        options = self.options_of(left.name) if isinstance(left, terms.Name) else set()
        if not options or self.options_of(text) or not re.fullmatch(r"[\w' -]+", text):
            return self.number(text)
        option = self.option(text)
        if str(option) in options:
            return option
        # An empty option stands for a number, and then the other side may be any sum.
        if "" in options or options <= CONSTANTS.keys():
            return self.number(text)
        raise Unreadable(f"{quoted(text)} is not among the choices for {left}.{suggestion(text, options)}")
