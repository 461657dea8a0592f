"""A gesture written into a method, with its other readings."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from editor.editing.draft import Met, Other
from editor.editing.gestures.branches import in_its_branch
from editor.editing.gestures.chosen import in_chosen_piles
from editor.editing.gestures.dealing import deal
from editor.editing.gestures.doing import act, hold_break, select, turn
from editor.editing.gestures.gathering import gather_all
from editor.editing.gestures.gesture import Gesture, Meaning
from editor.editing.gestures.moving import move
from editor.editing.point import Point
from editor.english.sentences import home_of, sentence
from editor.errors import Unreadable
from editor.notation import tree
from editor.notation.edit import Path, splice, statement_at, with_spots
from editor.notation.layout import spots_of
from editor.notation.script import with_script_of, with_time_of
from editor.notation.write import write_line

_MOST_OTHERS = 5
_READERS: dict[str, Callable[[Point, Gesture], list[Meaning]]] = {
    "move": move,
    "deal": deal,
    "turn": turn,
    "select": select,
    "break": hold_break,
    "gather": gather_all,
    "action": act,
}


def with_gesture(
    method: tree.Method, path: Path, gesture: Gesture, answers: Mapping[str, str], frame: int | None = None
) -> Met:
    """In place of the line at `path`, which stands in for it. `frame` is as for `Point.at`."""
    stand_in, without = statement_at(method, path), splice(method, path, 1)
    point = Point.at(without, path, answers, frame)
    if gesture.do not in _READERS:
        raise Unreadable("The mat knows no such gesture.")
    point, gesture = in_its_branch(point, gesture)
    followed = {key: text for key, text in point.answers.items() if answers.get(key) != text}
    readings = _READERS[gesture.do](point, gesture)
    readings = [it for it in readings if _can_be_done(point, it)] or readings[:1]
    # Piles that are gathered all at once keep the order in which they were dealt.
    meant, *others = readings if gesture.do == "gather" else in_chosen_piles(point, readings)
    if meant.spots:
        without = with_spots(without, {**gesture.lying, **spots_of(method), **meant.spots})
    if not meant.steps:
        return Met(without, answers=followed)
    steps, start = list(meant.steps), (*path[:-1], path[-1] - meant.absorbs)
    if meant.absorbs and (above := point.step_above):
        steps[0] = with_time_of(with_script_of(steps[0], above), above)
    steps[-1] = replace(with_script_of(steps[-1], stand_in), line=stand_in.line)
    if steps[-1].time is None:
        steps[-1] = with_time_of(steps[-1], stand_in)
    # Another reading takes the place of one line, so it must account for the same lines before.
    alike = [
        it.steps[-1]
        for it in others
        if (it.absorbs, it.steps[:-1]) == (meant.absorbs, meant.steps[:-1]) and {*it.picks} <= {*meant.picks}
    ]
    alike = [step for step in dict.fromkeys(alike) if step != meant.steps[-1]][:_MOST_OTHERS]
    if not point.catalogue.find(steps[-1].action).is_sleight:
        alike.append(replace(meant.steps[-1], secretly=not steps[-1].secretly))
    offered = [
        Other(
            write_line(with_time_of(step, steps[-1])),
            str(sentence(step, point.catalogue, home_of(method))),
        )
        for step in alike
    ]
    written = splice(without, start, meant.absorbs, *meant.picks, *steps)
    return Met(written, others=offered, answers={**followed, **meant.answers})


def _can_be_done(point: Point, reading: Meaning) -> bool:
    return (
        not reading.steps
        or (point.above if reading.absorbs else point).try_step(reading.steps[0]) is not None
    )
