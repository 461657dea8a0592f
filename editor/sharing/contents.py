"""What Rehearse and a shared page are given: tricks, routines and stacks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from editor import limits
from editor.errors import SleightlineError
from editor.identity import as_uid
from editor.notation import Method, write
from editor.notation.script import DIGEST
from editor.presenting.rehearsal import about, trick_json
from editor.sharing.carried import CarriedRoutine
from editor.simulator import Answers, Performance, perform
from editor.simulator.orders import Order, read_order
from editor.simulator.routine import Turn, perform_routine
from editor.table.stacks import find_stack


@dataclass(frozen=True, slots=True)
class Repertoire:
    """`runs` has the times at which each method, by uid, was rehearsed."""

    title: str
    methods: Sequence[Method]
    routines: Sequence[CarriedRoutine] = ()
    stacks: Mapping[str, Order] = field(default_factory=dict)
    runs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    picture: Callable[[str], bytes | None] = lambda digest: None
    is_a_routine: bool = False

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        """Those that its methods name, as far as they are to be had."""
        for digest in dict.fromkeys(
            digest for each in self.methods for digest in DIGEST.findall(write(each))
        ):
            if data := self.picture(digest):
                yield digest, data

    def turns(self, routine: CarriedRoutine) -> list[Turn]:
        """Without the tricks that have been deleted."""
        by_uid = {uid_of(method): method for method in self.methods}
        methods = [by_uid[uid] for uid in routine.methods if uid in by_uid]
        return perform_routine(methods, limits.FRAMES // max(len(methods), 1))


def uid_of(method: Method) -> str:
    return as_uid(method.header("id") or method.title or write(method))


def performed(method: Method, answers: Answers | None = None) -> Performance:
    return perform(method, answers, most_steps=limits.FRAMES)


def listed_json(method: Method, runs: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """As much of a trick as a list shows."""
    uid, title = uid_of(method), " ".join(method.title.split()) or "Untitled method"
    return {"uid": uid, "title": title, "about": about(method), "runs": runs.get(uid, ())}


def whole_json(
    method: Method, runs: Mapping[str, Sequence[str]], answers: Answers | None = None
) -> dict[str, Any]:
    return listed_json(method, runs) | trick_json(performed(method, answers))


def routine_json(repertoire: Repertoire, routine: CarriedRoutine) -> dict[str, Any]:
    """`reset` is what must be done to the cards that the trick before leaves."""
    turns = [
        {"uid": uid_of(turn.performance.method), "reset": "\n".join(turn.reset)}
        for turn in repertoire.turns(routine)
    ]
    return {"title": routine.title, "turns": turns}


def stack_json(name: str, order: Order) -> dict[str, Any]:
    return {"name": name[0].upper() + name[1:], "cards": [card.front for card in order]}


def stacks_json(stacks: Mapping[str, Order], methods: Iterable[Method]) -> list[dict[str, Any]]:
    """These stacks, and any others that the methods rely on knowing by heart."""
    found = {order: name for name, order in stacks.items()}
    for method in methods:
        if written := method.header("stack"):
            named = find_stack(written)
            with suppress(SleightlineError):
                found.setdefault(read_order(written), named.name if named else f"The stack of {method.title}")
    return [stack_json(name, order) for order, name in found.items() if order]
