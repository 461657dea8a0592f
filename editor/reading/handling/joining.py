"""Two steps that are better written as one."""

from dataclasses import replace

from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.reading.handling.scene import HAND, Scene
from editor.simulator.machine.machine import State


def join(scene: Scene, before: State) -> None:
    """ "Take the top card and put it on the bottom" is one step."""
    match scene.lines[-2:]:
        case [
            tree.Step("Move", _, (("to", terms.Named("hand")),)) as first,
            tree.Step("Move", terms.Named("hand")) as second,
        ]:
            step = replace(first, arguments=second.arguments)
            try:
                places = scene.outcome(step, before).places
            except SleightlineError:
                return
            if {**places, HAND: ()} == scene.table.places:
                scene.lines[-2:] = [step]
