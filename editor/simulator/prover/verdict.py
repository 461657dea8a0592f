"""Following every performance of a method, or failing that a sample of them."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import factorial, lcm, prod

from editor import limits
from editor.catalogue import Catalogue
from editor.errors import OpenGap, SleightlineError, Unperformable, Unreadable
from editor.notation import tree
from editor.progress import Progress, unreported
from editor.simulator.belief.story import Following
from editor.simulator.belief.watching import audience_claims
from editor.simulator.machine.checking import refuse_slips
from editor.simulator.machine.machine import Machine
from editor.simulator.prover import flow
from editor.simulator.prover.causes import by_answer, causes
from editor.simulator.prover.effects import Effects
from editor.simulator.prover.failures import failure
from editor.simulator.prover.graph import Graph
from editor.simulator.prover.proof import Odds, Proof
from editor.simulator.prover.runner import Fault, Finish, opening
from editor.simulator.prover.sample import Sample, draw
from editor.simulator.prover.search import search
from editor.simulator.prover.tally import claims_in, count_faults, count_restings, odds_of
from editor.simulator.prover.urn import Urn
from editor.simulator.prover.witness import witness

SAMPLES = 2_000
SEED = 1
_WATCHED = 500
_MOST_FAILURES = 5
# Solving a loop's equations costs this much work for each term. A chart alone is worth less of it.
_WORK_OF_A_TERM, _WORK_OF_A_TERM_FOR_A_CHART = 25, 250


def prove(
    method: tree.Method,
    *,
    samples: int = SAMPLES,
    seed: int = SEED,
    catalogue: Catalogue | None = None,
    progress: Progress = unreported,
) -> Proof:
    """Raises where there is no verdict: the method is unreadable, over a limit or partly unknown."""
    proof, unknown = _examine(method, samples, seed, catalogue, progress)
    if unknown and not proof.failures:
        raise unknown
    if proof.unreached and proof.verdict == "proved":
        raise Unreadable(
            "No performance comes to this claim, so nothing is proved of it.", proof.unreached[0]
        )
    return proof


def odds(
    method: tree.Method,
    *,
    samples: int = SAMPLES,
    seed: int = SEED,
    catalogue: Catalogue | None = None,
    progress: Progress = unreported,
) -> Proof:
    """As `prove`, but the proof is sure to have its odds."""
    proof, unknown = _examine(method, samples, seed, catalogue, progress)
    if unknown:
        raise unknown
    return proof


def _examine(
    method: tree.Method, samples: int, seed: int, catalogue: Catalogue | None, progress: Progress
) -> tuple[Proof, SleightlineError | None]:
    """Also gives what is unknown about the method, if anything: then only a failure is a verdict."""
    machine = Machine(method, catalogue)
    start = machine.start().table
    refuse_slips(method, catalogue)
    for gap in tree.gaps_in(method.body):
        raise OpenGap(gap.line)
    claims = claims_in(machine.program)
    if not machine.program.instructions:
        raise Unreadable("There is nothing to prove yet: the method has no steps and no claims.")
    proof = Proof(len(claims))
    effects, graph, proof.too_many = search(machine, start, progress)
    counts = None if proof.too_many else _weigh(proof, machine, effects, graph)
    examples = _examples(effects, graph)
    del graph

    sample = Sample()
    if audience_claims(method):
        # Belief is kept out of the states that merge, so it can only be followed in whole performances.
        machine, samples = Following(method, catalogue), min(samples, _WATCHED)
        if counts and counts.total() == 1:
            watched = draw(machine, 1, seed, progress)
            counts, examples = watched.endings, examples | watched.examples
            proof.odds = odds_of(machine.program, counts, watched.assumed, whole=True)
        else:
            proof.too_many = proof.too_many or "a claim about the audience is tried one performance at a time"
    if proof.too_many or not proof.odds:
        sample = draw(machine, samples, seed, progress)
        estimate = odds_of(machine.program, sample.endings, sample.assumed, whole=True)
        proof.odds = replace(estimate, trials=sample.endings.total(), seed=seed)
    if proof.too_many:
        # What was found before giving up is kept, since a sample could miss it.
        examples |= {fault: answers for fault, answers in sample.examples.items() if fault not in examples}
        counts, proof.seed, proof.restings = sample.endings, seed, count_restings(sample.endings)

    faults = count_faults(counts or {})
    proof.performances = counts.total() if counts else None
    proof.failing = faults.total() if counts or not examples else None
    proof.failures = [
        failure(machine, fault, answers, faults[fault] or None)
        for fault, answers in list(examples.items())[:_MOST_FAILURES]
    ]
    proof.unreached = [
        line.line for at, line in claims.items() if not (effects.lessons[at].reached or at in sample.reached)
    ]
    unknown = _unknown(effects, sample)
    proof.odds = None if unknown else proof.odds
    return proof, unknown


def _weigh(proof: Proof, machine: Machine, effects: Effects, graph: Graph) -> Counter[Finish] | None:
    """Fill in what a whole graph shows. Gives how many performances end each way, if they can be counted."""
    order = flow.order_of_forks(graph)
    if order is None:
        graph.end_the_endless()
        order = flow.order_of_forks(graph)
    proof.states, proof.every_order = graph.tried + 1, graph.dealt
    fails = any(ending.fault for ending in graph.endings)
    if fails:
        proof.causes, proof.all_causes = causes(graph)
        proof.by_answer = by_answer(graph, order) if order and not proof.all_causes else []

    assumed = {type(choice) for choice in graph.choices if choice}
    charted = any(ending.restings for ending in graph.endings)
    terms = limits.PROOF_WORK // (_WORK_OF_A_TERM if fails else _WORK_OF_A_TERM_FOR_A_CHART)
    if (fails or charted) and (chances := flow.chances(graph, order, terms)):
        scale, weights = lcm(*(chance.denominator for chance in chances.values())), Counter[Finish]()
        for node, chance in chances.items():
            weights[graph.endings[~node]] += chance.numerator * (scale // chance.denominator)
        proof.odds = odds_of(machine.program, weights, assumed, whole=not effects.hasty)
    elif not fails or all(ending.fault for ending in graph.endings):
        proof.odds = Odds(Fraction(not fails), assumed=frozenset(assumed))

    if effects.hasty:
        return None
    if order is None:
        proof.restings = Counter({resting for ending in graph.endings for resting in ending.restings})
        return None
    counts = Counter[Finish]()
    for node, count in flow.performances(graph, order, _deals(effects) if graph.dealt else 1).items():
        counts[graph.endings[~node]] += count
    proof.restings = count_restings(counts)
    return counts


def _deals(effects: Effects) -> int:
    """In how many ways the unspecified cards can start."""
    decks = zip(opening(effects).sources, effects.knowledge.universe.decks.values(), strict=True)
    return prod(
        urn.orders() // factorial(urn.size() - len(ids)) for urn, ids in decks if isinstance(urn, Urn)
    )


def _examples(effects: Effects, graph: Graph) -> dict[Fault, dict[str, str]]:
    examples: dict[Fault, dict[str, str]] = {}
    for node, ending in graph.ending_nodes():
        if ending.fault and ending.fault not in examples and len(examples) < _MOST_FAILURES:
            examples[ending.fault] = witness(effects, graph, node)
    return examples


def _unknown(effects: Effects, sample: Sample) -> SleightlineError | None:
    if unsimulated := effects.unsimulated or sample.unsimulated:
        name, line = unsimulated
        return Unperformable(f"{name} is not simulated, so nothing from there on can be proved.", line)
    if effects.knowledge.doubt is not None:
        return Unreadable(
            "An indifferent card (X) could be the card that this line asks about, so nothing can be proved. "
            "Name that card in the start, or write “any” for the X.",
            effects.lessons[effects.knowledge.doubt].instruction.statement.line,
        )
    return None
