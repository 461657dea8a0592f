"""A gesture in a branch that the choices on the table do not take: the spectator chooses so that they do."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from editor import limits
from editor.editing.gestures.gesture import Gesture, held_by
from editor.editing.point import NEVER_REACHED, PROBE, Point
from editor.errors import Unperformable
from editor.notation.edit import splice
from editor.simulator import Answers, Performance
from editor.simulator.machine.choices import NumberChoice
from editor.simulator.machine.machine import Machine
from editor.simulator.machine.performance import perform
from editor.simulator.spectators import Spectator
from editor.table import Table

_MOST_STEPS_TRIED = 4_000
_MOST_ANSWERS = 52
_SPECTATORS = 40


def in_its_branch(point: Point, gesture: Gesture) -> tuple[Point, Gesture]:
    """The point with answers that reach it, and the gesture as made on the cards there."""
    if point.is_reached:
        return point, gesture
    there = Point.at(point.method, point.path, _answers_reaching(point))
    cards, to = gesture.cards, gesture.to
    if cards:
        cards = _counterparts(cards, point.table, there.table)
    if to.card is not None:
        to = replace(to, card=_counterparts((to.card,), point.table, there.table)[0])
    return there, replace(gesture, cards=cards, to=to)


def _answers_reaching(point: Point) -> Mapping[str, str]:
    """Block by block, with one answer changed for each where that will do."""
    path, probed = point.path, splice(point.method, point.path, 0, PROBE)
    method = replace(probed, body=probed.body[: path[0] + 1])
    machine, allowance = Machine(method), _MOST_STEPS_TRIED
    # The blocks on the way in, and the point itself.
    way = [path[:length] for length in range(1, len(path) + 1, 2)]

    def performed(answers: Answers) -> Performance:
        return perform(method, answers, machine=machine, most_steps=limits.FRAMES)

    def depth(performance: Performance) -> int:
        return sum(each in performance.visits for each in way)

    answers = dict(point.answers)
    best = performed(Answers(answers, forgiving=True))
    while path not in best.visits:
        for other in _otherwise(best, answers):
            if allowance < 0:
                raise Unperformable(NEVER_REACHED)
            tried = performed(other)
            allowance -= len(tried.steps) + len(way)
            if depth(tried) > depth(best):
                best, answers = tried, answers | {asked.key: asked.text for asked in other.asked}
                break
        else:
            raise Unperformable(NEVER_REACHED)
    return answers


def _otherwise(performance: Performance, answers: Mapping[str, str]) -> Iterator[Answers]:
    """The latest choice first, and then other spectators altogether."""
    for _, asked in reversed(performance.choices):
        if isinstance(asked.choice, NumberChoice):
            for option in islice(asked.choice.options(), _MOST_ANSWERS):
                yield Answers({**answers, asked.key: asked.choice.write(option)}, forgiving=True)
    if performance.choices:
        yield from map(Spectator, range(1, _SPECTATORS))


def _counterparts(cards: tuple[int, ...], shown: Table, table: Table) -> tuple[int, ...]:
    """The cards with the same mark, or else those as far from the same end of the pile."""
    held = held_by(Gesture("", cards=cards), shown)
    for mark, ids in shown.roles.items():
        if ids == {*held.ids} and table.marks.get(mark):
            return tuple(table.marks[mark])
    pile = table.ids_in(held.place)
    if held.is_whole and held.size > 1:
        found = pile[:]
    elif held.first - 1 <= held.size - held.last:
        found = pile[held.first - 1 : held.last]
    else:
        found = pile[::-1][held.size - held.last : held.size - held.first + 1]
    if not found:
        raise Unperformable("Those cards are not there in this branch.")
    return tuple(found)
