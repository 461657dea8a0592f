"""How far apart two methods are, and whether they leave the cards the same. See docs/comparing.md."""

from editor.simulator.compare.alignment import Alignment, Pair, align, distance
from editor.simulator.compare.outcome import Agreement, compare_outcomes, same_outcome
from editor.simulator.compare.outline import Outline, outline

__all__ = [
    "Agreement",
    "Alignment",
    "Outline",
    "Pair",
    "align",
    "compare_outcomes",
    "distance",
    "outline",
    "same_outcome",
]
