"""Conditions in words, and the lines that are not steps."""

import re
from typing import Any

from editor.english import words
from editor.english.book import BOOK, MARKS, as_written, rule_for, several
from editor.english.patterns import Leaf, Rule
from editor.notation import terms, tree
from editor.notation.descriptions import read_kind
from editor.notation.phrases import Phrases
from editor.notation.terms import (
    Comparison,
    Measure,
    Name,
    Number,
    Related,
)
from editor.table.cards import FACES

RELATIONS = {
    "is": "is",
    "is not": "is not",
    "<": "is less than",
    ">": "is more than",
    "<=": "is at most",
    ">=": "is at least",
}


def _is_plural(location: terms.Location) -> bool:
    head = re.split(" (?:of|in|with|from|above|below|between) ", BOOK.write("pile", location) or "")[0]
    return isinstance(location, terms.Several) or head.endswith("s")


def _is_of_one_card(claim: terms.Fits) -> bool:
    return bool(re.match(r"the (?:selection$|(?:\S+ )?card\b)", BOOK.write("pile", claim.where) or ""))


def _compares_words(comparison: Comparison) -> bool:
    sides = (comparison.left, comparison.right)
    names = [
        side.name for side in sides if isinstance(side, Name) and side.name not in (*MARKS, "all", "half")
    ]
    return len(names) == 2 and (max(map(len, names)) > 2 or names[1] in FACES)


def _picking(who: str, **fixed: str) -> list[Rule]:
    """Each way to say a choice among options, for one kind of chooser."""
    offers: dict[str, dict[str, Any]] = {
        "point to {options:options}": {"kind": ""},
        "name any {kind:word}": {"options": ()},
    }
    exceptions: dict[str, dict[str, Any]] = {"": {"without": ()}, ", but not {without:options}": {}}
    endings: dict[str, dict[str, Any]] = {
        "": {"forcing": None},
        ", force {forcing:picked} by the magician's choice": {},
    }
    return [
        Rule(
            tree.Pick,
            f"Have {who} {offer}{but}{force}, and call it {{name:word}}",
            {**fixed, **one, **two, **three},
        )
        for offer, one in offers.items()
        for but, two in exceptions.items()
        for force, three in endings.items()
    ]


_VERBS = {
    "is": ("is", "are"),
    "is not": ("is not", "are not"),
    "is in": ("is in", "are in"),
    "is not in": ("is not in", "are not in"),
    "matches": ("matches", "match"),
    "does not match": ("does not match", "do not match"),
} | {
    f"is {no}{where}": (f"is {no}{where}", f"are {no}{where}")
    for no in ("", "not ")
    for where in ("next to", "above", "below")
}
_SURPRISES = {
    "": ("a surprise", "no surprise"),
    "changed": ("a card to have changed", "no card to have changed"),
    "found": ("a lost card to be found", "no lost card to be found"),
    "travelled": ("a card to have travelled", "no card to have travelled"),
    "turned": ("a card to have turned over", "no card to have turned over"),
    "count": ("a surprising count", "no surprising count"),
    "twice": ("a card to be seen twice", "no card to be seen twice"),
}
_PATTERNS = {
    "together": "together",
    "colour": "all one colour",
    "suit": "all one suit",
    "value": "all one value",
    "alternating colour": "red and black by turns",
    "alternating facing": "face up and face down by turns",
}
_SIGHTS = {
    "is": "sees just",
    "is not": "does not see just",
    "includes": "gets to see",
    "does not include": "does not get to see",
}
_COUNTED = {"count": "", "faceup": "face-up ", "facedown": "face-down ", "red": "red ", "black": "black "}


CONDITIONS: dict[str, list[Rule | Leaf]] = {
    **{
        verb: [rule_for(object, f"{{:pile}} {many}", _is_plural), rule_for(object, f"{{:pile}} {one}")]
        for verb, (one, many) in _VERBS.items()
    },
    "kind": [Leaf(lambda like: like.kind(plural=True), read_kind)],
    "a kind": [Leaf(lambda like: words.with_article(like.kind(plural=False)), read_kind)],
    "placing": [rule_for(Number(1), "on top"), rule_for(Number, "{:ordinal}")],
    "placed": [rule_for(Measure, "{of:is}", what="position")],
    **{f"{what} in": [rule_for(Measure, "{of:pile}", what=what)] for what in _COUNTED},
    "clause": [
        rule_for(Comparison, "{left:placed} {right:placing}", relation="is"),
        rule_for(Comparison, "{left:placed} not {right:placing}", relation="is not"),
        *(
            rule_for(Comparison, f"there {said} in {{left:{what} in}}", relation="is", **right)
            for what, sort in _COUNTED.items()
            for said, right in (
                (f"are no {sort}cards", {"right": Number(0)}),
                (f"is one {sort}card", {"right": Number(1)}),
                (f"are {{right:simple}} {sort}cards", dict[str, Any]()),
            )
        ),
        *(
            rule_for(Comparison, f"{{left:picked}} {said} {{right:picked}}", _compares_words, relation=said)
            for said in ("is", "is not")
        ),
        *(
            rule_for(Comparison, f"{{left:number}} {said} {{right:number}}", relation=relation)
            for relation, said in RELATIONS.items()
        ),
        rule_for(terms.Shows(None, ()), "the audience sees nothing"),
        rule_for(terms.Shows(None, (), True), "the audience sees something"),
        rule_for(terms.Shows, "the audience sees {cards:list}", where=None, negated=False),
        rule_for(terms.Shows, "the audience does not see {cards:list}", where=None, negated=True),
        rule_for(terms.Shows, "{where:is} empty", cards=(), negated=False),
        rule_for(terms.Shows, "{where:is not} empty", cards=(), negated=True),
        rule_for(terms.Shows, "{where:is} {cards:list}", negated=False),
        rule_for(terms.Shows, "{where:is not} {cards:list}", negated=True),
        *(rule_for(Related, f"{{left:{verb}}} {{right:pile}}", relation=verb) for verb in _VERBS),
        *(
            rule_for(terms.Sees, f"the audience {said} {{where:cards}}", relation=how)
            for how, said in _SIGHTS.items()
        ),
        *(
            rule
            for negated, verb in ((False, "is"), (True, "is not"))
            for rule in (
                *(
                    rule_for(terms.Pattern, f"{{where:{verb}}} {said}", pattern=pattern, negated=negated)
                    for pattern, said in _PATTERNS.items()
                ),
                rule_for(terms.Fits, f"{{where:{verb}}} {{like:a kind}}", _is_of_one_card, negated=negated),
                rule_for(terms.Fits, f"{{where:{verb}}} all {{like:kind}}", negated=negated),
            )
        ),
        rule_for(terms.Joined, "({:condition})"),
        as_written(Phrases.condition, terms.Condition, terms.Joined),
    ],
    "condition": [
        several("clause", lambda parts: terms.Joined("and", parts), "parts"),
        several("clause", lambda parts: terms.Joined("or", parts), "parts", "or"),
        rule_for(object, "{:clause}"),
    ],
    "belief": [rule_for(terms.Believed, "{condition:condition}")],
    "times": [
        rule_for(None, "as often as they like"),
        rule_for(Number(1), "once"),
        rule_for(Number(2), "twice"),
        rule_for(object, "{:simple} times"),
        rule_for(object, "as many times as {:number}"),
    ],
    # Lines other than steps, without the lines under them.
    "line": [
        rule_for(
            tree.Choose,
            "Have a number named from {low:operand} to {high:operand}, and call it {name:word}",
            by="",
        ),
        rule_for(
            tree.Choose,
            "Have {by:spectator} name a number from {low:operand} to {high:operand}, and call it {name:word}",
        ),
        rule_for(
            tree.Pick,
            "Whichever is left of {options:options}, not {without:options}, call it {name:word}",
            lambda pick: len(pick.options) == len(pick.without) + 1 > 1,
            kind="",
            forcing=None,
            by="",
        ),
        *_picking("the spectator", by=""),
        *_picking("{by:spectator}"),
        rule_for(tree.Let, "Let {name:word} be {value:number}"),
        *(
            rule_for(tree.Expect(terms.Surprised(kind, negated)), f"Expect {said[negated]}")
            for kind, said in _SURPRISES.items()
            for negated in (False, True)
        ),
        rule_for(tree.Expect, "Expect the audience to believe that {claim:belief}"),
        rule_for(tree.Expect, "Expect that {claim:condition}"),
        rule_for(tree.Pretend, "Pretend that {where:is} empty", cards=()),
        rule_for(tree.Pretend, "Pretend that {where:is} {cards:list}"),
        rule_for(tree.Require, "Require that {condition:condition}"),
        rule_for(tree.Gap(1), "Leave a gap of one action"),
        rule_for(tree.Gap, "Leave a gap of up to {most:several} actions"),
        rule_for(tree.RepeatUntil, "Repeat until {condition:condition}"),
        rule_for(tree.Repeat, "Repeat {times:times}"),
        rule_for(tree.If, "If {condition:condition}"),
    ],
}
