"""What the jobs run. This stands apart from the pages so that a job's process need not load Flask."""

from typing import Any

from editor.english.sentences import claim_words
from editor.notation import parse
from editor.notation.edit import Path, statement_at
from editor.progress import Progress


def prove_work(text: str, progress: Progress) -> dict[str, Any]:
    from editor.simulator.knowledge import warnings_in
    from editor.simulator.prover import proof_json, prove

    method = parse(text, lenient=True)
    proof = prove(method, progress=progress)
    report = proof_json(proof, warnings_in(method))

    def claimed(path: Path) -> str:
        return claim_words(statement_at(method, path))

    for failure, shown in zip(proof.failures, report["failures"], strict=True):
        if failure.broken is not None:
            shown["words"] = f"Expected {claimed(failure.path)}, but {failure.broken}."
    for claim, shown in zip(proof.odds.claims, report["odds"]["claims"], strict=True) if proof.odds else ():
        shown["words"] = claimed(claim.path).removeprefix("that ")
    return report


def check_work(text: str, progress: Progress) -> dict[str, Any]:
    from editor.owl.checking.check import check_method

    return check_method(parse(text, lenient=True), progress=progress).as_json()
