"""Adding up the endings of a proof or a sample."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from editor.notation import tree
from editor.simulator.machine.program import Program
from editor.simulator.prover.layout import Resting
from editor.simulator.prover.proof import ClaimOdds, Odds
from editor.simulator.prover.runner import Fault, Finish


def claims_in(program: Program) -> dict[int, tree.Expect]:
    """By their instructions."""
    lines = enumerate(instruction.statement for instruction in program.instructions)
    return {at: line for at, line in lines if isinstance(line, tree.Expect)}


def count_faults(endings: Mapping[Finish, int]) -> Counter[Fault]:
    faults = Counter[Fault]()
    for ending, count in endings.items():
        if ending.fault:
            faults[ending.fault] += count
    return faults


def count_restings(endings: Mapping[Finish, int]) -> Counter[Resting]:
    restings = Counter[Resting]()
    for ending, count in endings.items():
        for resting in ending.restings:
            restings[resting] += count
    return restings


def odds_of(program: Program, weights: Mapping[Finish, int], assumed: Iterable[type], *, whole: bool) -> Odds:
    """Unless performances were followed `whole`, past their first fault, only the one chance is known."""
    total = sum(weights.values())
    chance = Fraction(total - count_faults(weights).total(), total)
    if not whole:
        return Odds(chance, assumed=frozenset(assumed))
    broken = Counter[int]()
    for ending, weight in weights.items():
        broken.update(dict.fromkeys(ending.broken, weight))
    claims = tuple(
        ClaimOdds(line.line, program.instructions[at].path, str(line.claim), 1 - Fraction(broken[at], total))
        for at, line in claims_in(program).items()
    )
    restings = {resting: Fraction(weight, total) for resting, weight in count_restings(weights).items()}
    return Odds(chance, claims=claims, restings=restings, assumed=frozenset(assumed))
