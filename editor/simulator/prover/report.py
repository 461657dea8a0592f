"""A proof as the command prints it and the page shows it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from editor.english.sentences import pile_words
from editor.notation.edit import write_path
from editor.notation.terms import Named
from editor.simulator.knowledge import Unknowable
from editor.simulator.prover.betting import LARGEST_WRITTEN_OUT, figure, odds_in_full, percent
from editor.simulator.prover.causes import listed, ranges
from editor.simulator.prover.layout import Resting
from editor.simulator.prover.proof import Proof


def _performances(number: int) -> str:
    return f"{figure(number)} performance{'s' * (number != 1)}"


def summary(proof: Proof) -> str:
    """The sentence that follows the verdict."""
    total = proof.performances
    if proof.failures:
        return _how_many_fail(proof)
    holds = {0: "Every step can be done", 1: "The claim holds", 2: "Both claims hold"}.get(
        proof.claims, f"All {proof.claims} claims hold"
    )
    if total is None:
        return f"{holds} in every performance, however many rounds are played."
    if proof.too_many:
        return f"{holds} in {_performances(total)} drawn at random, with seed {proof.seed}."
    if proof.every_order or total >= LARGEST_WRITTEN_OUT:
        return f"{holds} whatever is chosen, and however the cards fall."
    return f"{holds} in all {_performances(total)}." if total > 1 else f"{holds} in its one performance."


def _how_many_fail(proof: Proof) -> str:
    total, failing = proof.performances, proof.failing
    if proof.all_causes and not proof.causes:
        return "It fails in its one performance." if total == 1 else "It fails whatever is chosen."
    when = f" when {proof.causes[0]}" if proof.all_causes and len(proof.causes) == 1 else ""
    # A count would mislead where some performances are likelier than others.
    fair = total and failing and not (proof.odds and Fraction(failing, total) != 1 - proof.odds.chance)
    if not (fair and total and failing) or total >= LARGEST_WRITTEN_OUT or proof.every_order:
        some = " for some orders of the cards" if proof.every_order else " in some performances"
        return f"It fails{when or some}."
    drawn = f" drawn at random, with seed {proof.seed}" if proof.too_many else ""
    return f"It fails{f'{when}:' if when else ' in'} {figure(failing)} of {_performances(total)}{drawn}."


def cases(proof: Proof) -> list[str]:
    """The failing choices, where they are too many for the summary."""
    if proof.all_causes and len(proof.causes) < 2:
        return []
    if (proof.by_answer and proof.by_answer[-1][1] < 1) or (proof.by_answer and not proof.causes):
        return [
            f"When {answer}, it works {percent(chance)} of the time." for answer, chance in proof.by_answer
        ]
    more = ["And in other cases."] if proof.causes and not proof.all_causes else []
    return [*(f"When {cause}." for cause in proof.causes), *more]


def remarks(proof: Proof) -> list[str]:
    said = []
    if proof.too_many and not proof.failures:
        said.append(f"That is not a proof: {proof.too_many}.")
    if proof.performances is None and not proof.failures:
        said.append(f"After {proof.states:,} states, more rounds lead to nothing new.")
    if not proof.claims:
        said.append("No claim is written. Add one, to prove what the trick promises.")
    if proof.unreached and not proof.failures:
        lines = listed([str(line) for line in proof.unreached], "or")
        said.append(f"No performance {'drawn ' * bool(proof.too_many)}comes to the claim at line {lines}.")
    return said


def charts(proof: Proof) -> list[dict[str, Any]]:
    """For each mark and place: the positions at which such a card can end, and with what chance."""
    spots: dict[tuple[str, str], dict[int, list[Resting]]] = {}
    sizes: dict[tuple[str, str], int] = {}
    for resting in sorted(proof.restings):
        spots.setdefault(resting[:2], {}).setdefault(resting.position, []).append(resting)
        sizes[resting[:2]] = resting.size
    can = "was seen to end" if proof.too_many else "can end"
    return [
        {
            "mark": mark,
            "place": place,
            "size": sizes[mark, place],
            "words": f"The {mark} {can} in {pile_words(Named(place))} at position {ranges(list(found))}.",
            "positions": [_bar(proof, position, found[position]) for position in sorted(found)],
        }
        for (mark, place), found in spots.items()
    ]


def _bar(proof: Proof, position: int, restings: list[Resting]) -> dict[str, Any]:
    chances, facings = proof.odds.restings if proof.odds else {}, {resting.up for resting in restings}
    share = sum((chances.get(resting, 0) for resting in restings), Fraction()) if chances else None
    return {
        "position": position,
        "performances": figure(sum(map(proof.restings.__getitem__, restings)))
        if proof.performances
        else None,
        "share": None if share is None else float(share),
        "percent": None if share is None else percent(share),
        "facing": "either way up" if len(facings) > 1 else "face up" if True in facings else "face down",
    }


def _count(number: int | None) -> int | str | None:
    return number if number is None or number < LARGEST_WRITTEN_OUT else figure(number)


def _headline(proof: Proof, warnings: Sequence[Unknowable]) -> str:
    if not warnings or proof.failures:
        return f"{proof.verdict.capitalize()}."
    some = f"{len(warnings)} steps" if warnings[1:] else "one step"
    return f"{proof.verdict.capitalize()} on paper, but you could not know how to do {some}."


def proof_json(proof: Proof, warnings: Sequence[Unknowable] = ()) -> dict[str, Any]:
    return {
        "verdict": proof.verdict,
        "headline": _headline(proof, warnings),
        "warnings": [
            {
                "line": each.line,
                "path": write_path(each.path),
                "text": each.text,
                "answers": each.answers,
                "frame": each.steps_done,
            }
            for each in warnings
        ],
        "counterexample": proof.counterexample,
        "summary": summary(proof),
        "cases": cases(proof),
        "remarks": remarks(proof),
        "claims": proof.claims,
        "performances": _count(proof.performances),
        "failing": _count(proof.failing),
        "states": proof.states,
        "seed": proof.seed,
        "failures": [
            {
                "line": failure.line,
                "path": write_path(failure.path),
                "message": failure.message,
                "answers": failure.answers,
                "choices": failure.choices,
                "frame": failure.steps_done,
                "performances": _count(failure.count),
            }
            for failure in proof.failures
        ],
        "charts": charts(proof),
        "odds": proof.odds and odds_in_full(proof.odds),
    }
