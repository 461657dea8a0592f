"""A performance as the stepper takes it: the performer's telling, the audience's, and the choices."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from editor.notation import tree
from editor.notation.edit import write_path
from editor.presenting.audience import for_audience
from editor.presenting.scenes import Moment, for_performer, moments_of
from editor.simulator.machine.answers import Asked
from editor.simulator.machine.choices import CardChoice, NumberChoice, RoundsChoice
from editor.simulator.machine.performance import Performance
from editor.simulator.machine.picks import WordChoice
from editor.simulator.routine import Turn
from editor.table.cards import side_name

_MOST_ROUNDS_OFFERED = 20


def audience_json(moments: Sequence[Moment]) -> dict[str, Any]:
    """`audience_at` gives, for each of the performer's frames, the one that the audience has then."""
    audience, showing = for_audience(moments)
    return {"audience": audience, "audience_at": showing}


def tellings_json(moments: Sequence[Moment]) -> dict[str, Any]:
    return for_performer(moments) | audience_json(moments) | {"choices": []}


def frame_json(performance: Performance, index: int) -> dict[str, Any]:
    """One frame of `performance_json`, and where it stands among them."""
    told = for_performer(moments_of(performance), only=index)
    frame = told["frames"][0] | {"path": _path(performance, index)}
    return {"cards": told["cards"], "frame": frame, "index": index, "last": len(performance.steps)}


def _path(performance: Performance, index: int) -> str | None:
    return write_path(performance.steps[index - 1].path) if index else None


def performance_json(performance: Performance, *, with_audience: bool = True) -> dict[str, Any]:
    told = (tellings_json if with_audience else for_performer)(moments_of(performance))
    for index, frame in enumerate(told["frames"]):
        frame["path"] = _path(performance, index)
    told["choices"] = [
        _choice_json(done, asked, label, len(performance.steps))
        for (done, asked), label in zip(performance.choices, choice_labels(performance), strict=True)
    ]
    return told


def routine_json(turns: Sequence[Turn], titles: Sequence[str]) -> tuple[dict[str, Any] | None, list[int]]:
    """One performance for the stepper, and the frame at which each trick starts."""
    moments: list[Moment] = []
    firsts = []
    for turn, title in zip(turns, titles, strict=True):
        firsts.append(len(moments))
        moments += [
            moment._replace(table=replace(moment.table, places={**moment.table.places, **turn.aside}))
            for moment in moments_of(turn.performance, title + " (after a reset)" * bool(turn.reset))
        ]
    return tellings_json(moments) if moments else None, firsts


def choice_labels(performance: Performance) -> list[str]:
    """By the name that the method gave each choice, or else by the action that left it open."""
    lines = tree.walk(performance.method.body)
    named = {line.name: line.by for line in lines if isinstance(line, tree.Choose | tree.Pick)}
    steps, times = performance.steps, Counter[str]()
    labels = []
    for done, asked in performance.choices:
        label, step = asked.choice.name, steps[done] if done < len(steps) else None
        if step and not (
            label in named or label in step.table.marks or isinstance(asked.choice, RoundsChoice)
        ):
            label = f"{step.action.name} {label}" if type(asked.choice) is NumberChoice else step.action.name
        elif by := named.get(label):
            label = f"{by.capitalize()}: {label}"
        times[label] += 1
        labels.append(label if times[label] == 1 else f"{label} ({times[label]})")
    return labels


def _choice_json(done: int, asked: Asked, label: str, steps: int) -> dict[str, Any]:
    choice = asked.choice
    common = {
        "key": asked.key,
        "label": label,
        "frame": min(done + 1, steps),
        "value": asked.text,
    }
    if isinstance(choice, CardChoice):
        options = [
            {"value": str(at), "label": side_name(card.front)} for at, card in enumerate(choice.cards, 1)
        ]
        return common | {"kind": "card", "options": options}
    if isinstance(choice, WordChoice):
        return common | {
            "kind": "card",
            "options": [{"value": word, "label": side_name(word)} for word in choice.words],
        }
    if isinstance(choice, RoundsChoice):
        return common | {"kind": "number", "min": 0, "max": max(_MOST_ROUNDS_OFFERED, int(asked.text))}
    if isinstance(choice, NumberChoice):
        return common | {"kind": "number", "min": choice.low, "max": choice.high}
    return common | {"kind": "shuffle"}
