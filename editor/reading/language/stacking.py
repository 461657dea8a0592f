"""The order in which piles are put together: "the left one on top", "each on the next"."""

from editor.reading.language.clauses import Assertion, Clause
from editor.reading.language.nouns import NounPhrase, Where
from editor.reading.language.tokens import Words

_STACKED = (
    "(and | then | with | so that?)* ({which left | middle | right | last | O} | pile {number N}) (pile | 1"
    " | hand | card)? (is | goes | going | (ends | ending | finishes | finishing) up?)? ((on | at) {end top"
    " | bottom} (! of) | in middle | in? between | next)"
)
_EACH_ON = (
    "(putting | placing | dropping | with)? each (pile | 1)? (going | goes)? (on top of | onto"
    " | on) ({next next} | last | previous | 1 before it?) (pile | 1)?"
)


def read_stacking(words: Words, clause: Clause, at: int) -> int | None:
    is_gathering = (
        (clause.verb == "pick" and not (clause.thing and clause.thing.noun == "pile"))
        or clause.said == "stack"
        or (clause.thing and clause.thing.noun in ("piles", "hands"))
    )
    if is_gathering and (found := words.match(_EACH_ON, at)):
        clause.features["each on the next" if found.parts else "each on the last"] = []
        return found.end
    if is_gathering and (found := words.match(_STACKED, at)):
        side, end = (
            found.parts.get("which") or "#" + found.parts["number"],
            found.parts.get("end", "middle"),
        )
        pile = (
            NounPhrase("pile", ordinal=int(side[1:]))
            if side[0] == "#"
            else NounPhrase("pile", frozenset({side}))
        )
        clause.claims.append(Assertion(pile, Where(end), before=True, raw=words.raw(at, found.end)))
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
        and [each.place for each in clause.claims] == [Where("top")]
    ):
        for side, end in zip(found.parts.values(), ("middle", "bottom"), strict=True):
            clause.claims.append(Assertion(NounPhrase("pile", frozenset({side})), Where(end), before=True))
        return found.end
    return None
