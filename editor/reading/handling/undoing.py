"""What "undo that" comes to: the fewest plain steps that put the cards back as they lay."""

from collections.abc import Iterator
from contextlib import suppress

from editor.errors import SleightlineError, Unreadable
from editor.notation import terms, tree
from editor.reading.handling.scene import Scene, piles_of
from editor.reading.language.clauses import Clause

_MOST_STEPS = 3


def undo(scene: Scene, clause: Clause) -> None:
    last = scene.undoable
    if (
        not last
        or scene.is_free
        or scene.repeating
        or clause.label not in ("", scene.verb, *scene.last.lower().split())
    ):
        raise Unreadable("It is not clear what is undone.")
    is_one = clause.label or not scene.at_the_start or len(scene.lines) > 1
    before = last if is_one or scene.either("How much is undone?", True, False) else scene.at_the_start
    assert before
    tries = [scene.copy()]
    for steps in range(_MOST_STEPS + 1):
        tries = [after for trial in tries for after in _one_step_on(trial, before)] if steps else tries
        if done := next((trial for trial in tries if piles_of(trial) == piles_of(before)), None):
            for line in done.lines[len(scene.lines) :]:
                assert isinstance(line, tree.Step)
                scene.do(line)
            scene.it, scene.held, scene.touched = before.it, before.held, before.touched
            return
    raise Unreadable("Say how that is undone.")


def _one_step_on(scene: Scene, before: Scene) -> Iterator[Scene]:
    for step in _ways_back(scene, before):
        trial = scene.copy()
        with suppress(SleightlineError):
            trial.do(step)
            yield trial


def _ways_back(scene: Scene, before: Scene) -> Iterator[tree.Step]:
    was, now = before.table.positions(), scene.table.positions()
    changed = [card for card in now if card in was and was[card] != now[card]]
    strayed = [card for card in changed if was[card].place != now[card].place]
    turned = [card for card in changed if was[card].up != now[card].up]
    suspects = (strayed, turned, changed, scene.it.ids if scene.it else ())
    for cards in dict.fromkeys(filter(None, map(scene.find, suspects))):
        place, depth = min(was[card][:2] for card in cards.ids)
        home = terms.Named(place)
        to = terms.Positions(terms.Number(depth + 1), None, False, home) if depth else home
        if place == cards.place and (at := now[before.ids(place)[0]]).place == place and at.depth:
            yield scene.step("Cut", scene.whole(place), at=at.depth)
        yield scene.step("Move", cards, to=to)
        yield scene.step("Turn over", cards)
        yield scene.step("Reverse count", cards)
