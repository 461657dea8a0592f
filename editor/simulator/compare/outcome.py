"""Whether two methods leave the cards the same."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from editor.catalogue import Catalogue
from editor.notation import tree
from editor.simulator.compare.outline import outline
from editor.simulator.machine.performance import Performance, perform
from editor.simulator.spectators import EXAMPLE, Spectator
from editor.table.cards import BACKS, BLANK, INDIFFERENT
from editor.table.gaffs import wholes

SPECTATORS = 24
# No further spectator is called once the two methods have performed this many actions.
_ENOUGH_ACTIONS = 20_000


@dataclass(frozen=True, slots=True)
class Agreement:
    """`same` is None when a method cannot be performed, or has an action whose effect is unknown.

    `tried` is how many sets of choices were tried, and 0 if neither method has a choice. `performances` are
    the two that differ, or else the examples.
    """

    same: bool | None
    tried: int
    performances: tuple[Performance, Performance]

    @property
    def words(self) -> str:
        if self.same is None:
            stopped = any(each.error for each in self.performances)
            cause = "a step cannot be performed" if stopped else "an action is not simulated"
            return f"Whether they leave the cards the same is not known: {cause}."
        if self.same:
            sample = f" with each of the {self.tried} sets of choices tried" if self.tried else ""
            return f"They leave the cards the same{sample}."
        return f"They {'can ' * (self.tried > 1)}leave the cards differently."


def same_outcome(first: tree.Method, second: tree.Method, catalogue: Catalogue | None = None) -> bool | None:
    return compare_outcomes(first, second, catalogue).same


def compare_outcomes(
    first: tree.Method,
    second: tree.Method,
    catalogue: Catalogue | None = None,
    *,
    most_steps: int | None = None,
) -> Agreement:
    def performed(spectator: int) -> tuple[Performance, Performance]:
        one, other = (
            perform(method, Spectator(spectator), catalogue=catalogue, most_steps=most_steps)
            for method in (first, second)
        )
        return one, other

    examples = performed(EXAMPLE)
    if any(each.error for each in examples):
        return Agreement(None, 0, examples)
    free = any(each.choices for each in examples)
    written = [[start.place for start in method.starts] for method in (first, second)]
    met = [outline(method, catalogue).places for method in (first, second)]
    # Each way of telling which card and which place of one method stands for which of the other.
    readings = [(written, False), (met, False)]
    if all(not card.unspecified for each in examples for card in each.start.cards):
        readings.append(([sorted(places) for places in written], True))
    actions = 0
    for spectator in range(SPECTATORS if free else 1):
        one, other = both = examples if spectator == EXAMPLE else performed(spectator)
        if any(each.steps and not each.steps[-1].verified for each in both):
            return Agreement(None, 0, both)
        if not (one.error and other.error):
            readings = [
                (places, by_face)
                for places, by_face in readings
                if _ending(one, places[0], by_face) == _ending(other, places[1], by_face)
            ]
        actions += len(one.steps) + len(other.steps)
        if not readings or actions > _ENOUGH_ACTIONS:
            break
    return Agreement(bool(readings), (spectator + 1) * free, examples if readings else both)


def _ending(performance: Performance, places: Sequence[str], by_face: bool) -> Counter[Hashable] | None:
    """The piles that are left, with each card told by its faces or by where it began."""
    if performance.error:
        return None
    start, end = performance.start, performance.table
    labels: dict[int, Hashable] = {}
    torn_from = wholes(end.marks)
    met: dict[Hashable, int] = {}
    for at, laid in enumerate(laid for place in places for laid in start.held_in(place)):
        card = laid.card
        # Twins may stand in for each other, but indifferent cards only look alike on paper.
        which: Hashable = at if card.front == INDIFFERENT else card
        kind = card.front in BACKS, card.front == BLANK, card.back in BACKS
        labels[laid.id] = which if by_face else (met.setdefault(which, at), kind)
    return Counter(
        (
            places.index(place) if len(places) > 1 and place in places else None,
            end.is_hidden(place),
            tuple(
                (labels[torn_from.get(laid.id, laid.id)], laid.up, end.gaffs_on(laid.id))
                for laid in end.unpack(pile)
            ),
        )
        for place, pile in end.places.items()
        if pile
    )
