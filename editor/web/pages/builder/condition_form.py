"""The fields for a condition: clauses joined by "and" or "or"."""

from __future__ import annotations

from collections.abc import Sequence

from wtforms import Form, FormField, SelectChoice, SelectField, StringField

from editor.editing.point import Point
from editor.editing.worded import cards_from_words, cards_in_words
from editor.english.sentences import RELATIONS
from editor.errors import Unreadable
from editor.notation import terms
from editor.notation.phrases import Phrases
from editor.notation.text import plain
from editor.notation.words import MEASURES, PARITIES
from editor.table.cards import SUIT_WORDS
from editor.table.gaffs import ADJECTIVES
from editor.web.pages.builder.location_form import LocationForm, as_worded, labelled

Clause = tuple[str, terms.Condition]

_ABOUT = {
    "measure": "A count or a position",
    "parity": "An even or odd count",
    "cards": "Which cards lie somewhere",
    "quality": "Cards together, alternating or of a kind",
    "related": "Two locations compared",
    "seen": "What the audience just saw",
    "sees": "Whether they just saw certain cards",
    "number": "A choice or a sum",
    "written": "Something else, written out",
}
_RELATED = {
    "is": "are the very same cards as",
    "is not": "are not the same cards as",
    "is in": "are among",
    "is not in": "are not among",
    "matches": "have the same faces as",
    "does not match": "have other faces than",
    "is next to": "lie next to",
    "is not next to": "do not lie next to",
    "is above": "lie above",
    "is below": "lie below",
}
_SIGHTS = {
    "is": "are all that was seen",
    "is not": "are not what was seen",
    "includes": "were among those seen",
    "does not include": "were not seen",
}
_KINDS = (
    "red cards",
    "black cards",
    *SUIT_WORDS.values(),
    "court cards",
    "spot cards",
    "face-up cards",
    "face-down cards",
    *(f"{adjective} cards" for adjective in ADJECTIVES),
)
# What may follow "is" or "is not".
_QUALITIES = {
    "together": "together",
    "colour": "all one colour",
    "suit": "all one suit",
    "value": "all one value",
    "alternating colour": "alternating red and black",
    "alternating facing": "alternating face up and face down",
} | {kind: f"all {kind}" for kind in _KINDS}


class ClauseForm(Form):
    join = SelectField(
        "Joined by", choices=[SelectChoice("", "nothing more"), *as_worded("and", "or")], default=""
    )
    about = SelectField("About", choices=labelled(_ABOUT), default="measure")
    measure = SelectField("What is counted", choices=labelled(MEASURES), default="count")
    where = FormField(LocationForm, "The cards")
    left = StringField("The number", default="1")
    relation = SelectField("Compared how", choices=labelled(RELATIONS), default="is")
    right = StringField("This number", default="1")
    negated = SelectField("Is or is not", choices=as_worded("is", "is not"), default="is")
    cards = StringField(
        "These cards",
        default="any card",
        description="From the top, such as: ace of hearts face up, any card, KS.",
    )
    parity = SelectField(
        "Even or odd", choices=labelled({word: f"is {word}" for word in PARITIES}), default="even"
    )
    quality = SelectField("How they lie", choices=labelled(_QUALITIES), default="together")
    sight = SelectField("Seen or not", choices=labelled(_SIGHTS), default="is")
    related = SelectField("Compared how", choices=labelled(_RELATED), default="is")
    other = FormField(LocationForm, "These cards")
    written = StringField("In the notation")

    def offer(self, point: Point, clause: Clause | None, fill: bool) -> None:
        join, condition = clause or ("", None)
        where: terms.Location | None = None
        other: terms.Location | None = None
        data = {"join": join, "written": str(condition or "")}
        match condition:
            case terms.Comparison(terms.Measure(what, where), "is", terms.Name(word)) if word in PARITIES:
                data |= {"about": "parity", "measure": what, "parity": word}
            case terms.Comparison(terms.Measure(what, where), relation, right):
                data |= {"about": "measure", "measure": what, "relation": relation, "right": str(right)}
            case terms.Comparison(left, relation, right):
                data |= {"about": "number", "left": str(left), "relation": relation, "right": str(right)}
            case terms.Shows(where, cards, negated):
                data |= {"about": "cards" if where else "seen", "negated": "is not" if negated else "is"}
                data["cards"] = cards_in_words(cards)
            case terms.Related(where, relation, other) if relation in _RELATED:
                data |= {"about": "related", "related": relation}
            case terms.Sees(relation, where):
                data |= {"about": "sees", "sight": relation}
            case terms.Pattern(where, quality, negated):
                data |= {"about": "quality", "quality": quality, "negated": "is not" if negated else "is"}
            case terms.Fits(where, like, negated) if like.kind(plural=True) in _KINDS:
                data |= {
                    "about": "quality",
                    "quality": like.kind(plural=True),
                    "negated": "is not" if negated else "is",
                }
            case _ if condition:
                data["about"] = "written"
        for field, location in ((self.where, where), (self.other, other)):
            field.form.offer(point, location)
            if fill:
                field.form.fill(location or terms.Named(point.home or "deck"), point.phrases)
        for name, value in data.items() if fill else ():
            self[name].data = value

    def notation(self, phrases: Phrases) -> str:
        def at(field: FormField[LocationForm]) -> str:
            return f"[{field.form.location(phrases) or ''}]"

        def number(field: StringField) -> str:
            text = plain(field.data or "").lower()
            return (
                text
                if any(text == option for _, option in phrases.choices if option)
                else str(phrases.number(text))
            )

        cards = f"{self.negated.data} {cards_from_words(plain(self.cards.data or '')) or 'nothing'}"
        match self.about.data:
            case "measure":
                return f"{self.measure.data}{at(self.where)} {self.relation.data} {number(self.right)}"
            case "number":
                return f"{number(self.left)} {self.relation.data} {number(self.right)}"
            case "cards":
                return f"{at(self.where)} {cards}"
            case "seen":
                return f"seen {cards}"
            case "parity":
                return f"{self.measure.data}{at(self.where)} is {self.parity.data}"
            case "quality":
                return f"{at(self.where)} {self.negated.data} {_QUALITIES.get(self.quality.data, '')}"
            case "sees":
                return f"seen {self.sight.data} {at(self.where)}"
            case "related":
                return f"{at(self.where)} {self.related.data} {at(self.other)}"
            case "written":
                return f"({plain(self.written.data or '')})"
        raise Unreadable("Say what the condition is about.")


def clauses_of(condition: terms.Condition, join: str = "", word: str = "or") -> list[Clause]:
    """The condition as it reads from left to right. What needs parentheses stays one clause."""
    parts = (
        condition.parts if isinstance(condition, terms.Joined) and condition.word == word else (condition,)
    )
    joined = list(zip((join, *[word] * len(parts)), parts, strict=False))
    if word == "and":
        return joined
    return [clause for before, part in joined for clause in clauses_of(part, before, "and")]


def condition_from(clauses: Sequence[ClauseForm], phrases: Phrases) -> terms.Condition:
    first, *others = clauses
    joined = (f" {clause.join.data} {clause.notation(phrases)}" for clause in others if clause.join.data)
    return phrases.condition((first.notation(phrases) + "".join(joined)).lower())
