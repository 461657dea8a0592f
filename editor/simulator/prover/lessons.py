"""What an instruction comes to: an effect, a halt, or a question about a face that leads to one of those."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from editor.errors import SleightlineError
from editor.notation import terms
from editor.simulator.machine.choices import Choice
from editor.simulator.machine.memory import Picking
from editor.simulator.machine.program import Instruction
from editor.simulator.machine.scope import Argument
from editor.simulator.prover.formulas import Formula, Scale
from editor.simulator.prover.layout import TableShape
from editor.simulator.prover.partitions import Partition
from editor.table import Pile

# The answers that one instruction has had: to its choices, and to what it asked of faces before them.
Script = tuple[Any, ...]


class Effect(NamedTuple):
    """`at` is the next instruction, `sets` a name with its new value, and `rounds` opens a `repeat N`."""

    at: int
    lines: int
    shape: TableShape | None = None
    rearrange: Picking | None = None
    sights: Pile | None = None
    sets: tuple[str, Argument] | None = None
    rounds: int | None = None
    broken: bool = False


class Halt(NamedTuple):
    """The instruction needs a `choice`, meets an `unsimulated` action or a `slip`, or else cannot be done.

    `told` is what it has learnt of faces since its last choice. A shuffle has the `slots` of its cards, and
    for each a number in `holds`: equal where the rest of the step cannot tell the cards apart.
    """

    choice: Choice[Any] | None = None
    told: Script = ()
    slots: tuple[int, ...] = ()
    holds: tuple[int, ...] = ()
    unsimulated: str = ""
    slip: SleightlineError | None = None
    over_limit: bool = False


@dataclass(slots=True, eq=False)
class Enquiry:
    """Which part holds the face in `slot`? What follows each answer is learnt when it is first needed.

    With `~faces` for its slot, it asks instead which slot holds the one card that has such a face.

    It comes from what is left of a `formula`, or else from the machine
    once that has been `told` the earlier answers.

    The first ask of a line has the scale that it `compares` cards on, if it only asks which are alike. It is
    `impartial` if the line would do the same with the values, the suits of a colour, or the colours swapped.
    """

    slot: int
    partition: Partition
    told: Script = ()
    formula: Formula | None = None
    compares: Scale | None = None
    impartial: bool = False
    follows: dict[int, Lesson] = field(default_factory=dict)


Lesson = Effect | Halt | Enquiry


@dataclass(slots=True)
class Lessons:
    """What has been learnt of the instruction at `at`.

    `blind` lessons hold for every table of a shape, `marked` ones with certain marks whichever way the cards
    face, and `sighted` ones only with certain marks and facings.
    """

    at: int
    instruction: Instruction
    sums: tuple[terms.Name | terms.Arithmetic, ...]
    needs_seen: bool
    shows: bool
    reads_faces: bool = False
    reached: bool = False
    blind: dict[Hashable, Lesson] = field(default_factory=dict)
    marked: dict[Hashable, Lesson] = field(default_factory=dict)
    sighted: dict[Hashable, Lesson] = field(default_factory=dict)
    formulas: dict[Hashable, Lesson] = field(default_factory=dict)
