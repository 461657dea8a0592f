"""A step as a sentence, and a sentence as a step, by the patterns kept with each action."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from editor.catalogue import Action, Catalogue
from editor.english.patterns import Blank, Filling, Optional, Pattern, fillings, pattern
from editor.english.phrases import BOOK
from editor.english.words import with_article
from editor.notation import terms, tree

_NAME = re.compile(r"\{(?:a )?name\}")
_ANYTHING = "Do {a name}[ with {cards}]"
_LOCATION, _NO_LOCATION = "cards", "the cards"
_KINDS = {
    "number": "number",
    "place": "onto",
    "places": "onto",
    "cards": "cards",
    "mark": "mark",
    "word": "option",
}
_COUNTED = re.compile(r" \((\d+) as (\d+)\)")


def name_in_a_sentence(action: Action) -> str:
    return action.name.removesuffix(" (use of)")


@lru_cache(maxsize=2048)
def _patterns(action: Action) -> tuple[Pattern, ...]:
    """Its own, then those of its ancestors that say its name; each with a clause for each parameter."""
    if action.defined:
        texts = ["Do {name}[ with {cards}]"]
    else:
        inherited = (text for parent in action.ancestors() for text in parent.says if _NAME.search(text))
        # One that finds its own card is not done to the whole deck: "Have the card signed".
        own = sorted(action.says, key=lambda text: bool(action.picks) and "{cards" in text)
        texts = [*own, *inherited, _ANYTHING]
    name = name_in_a_sentence(action).translate(str.maketrans("[]{}", "()()"))
    clauses = "".join(f"[{clause}]" for each in action.parameters for clause in _clauses(action, each))
    named = (text.replace("{a name}", with_article(name)).replace("{name}", name) for text in texts)
    return tuple(pattern(text + clauses) for text in dict.fromkeys(named))


def _clauses(action: Action, parameter: tree.Parameter) -> Iterator[str]:
    """Ways to add a parameter to a sentence. Its label serves where the catalogue gives no better words."""
    name = parameter.name
    label = re.sub(r"[\[\]{}]", "", re.split("[,;:]", parameter.note)[0]) or name
    small = label[0].lower() + label[1:]
    for holder in () if action.defined else (action, *action.ancestors()):
        for clause in holder.clauses:
            slot = next(part for part in pattern(clause) if isinstance(part, Blank))
            if slot.field == name and (slot.word in parameter.words if parameter.words else not slot.word):
                yield f", {clause}"
    if parameter.words == ("yes", "no") and parameter.note:
        is_a_statement = small.startswith(("the ", "it ", "its ", "they ", "a ", "each "))
        yield f"{{{name}=yes}}, {'so that' if is_a_statement else 'and'} {small}"
        yield f"{{{name}=no}}, but {'not so that' if is_a_statement else 'do not'} {small}"
    elif parameter.kind == "number" and label.startswith("Cards "):
        yield f", with {{{name}:count}} {label.removeprefix('Cards ')}"
    elif parameter.kind == "number" and label.startswith(("The ", "Its ")):
        yield f", {small} being {{{name}}}"
    elif parameter.kind == "cards" and label.startswith("The "):
        yield f", using {{{name}}} as {small}"
    elif parameter.kind == "mark":
        yield f", calling it {{{name}}}"
    elif name == "to":
        yield ", ending {to:at}"
    yield f" ({small}: {{{name}}})"


def _default(parameter: tree.Parameter) -> terms.Value | None:
    is_fixed = len(parameter.defaults) == 1 and not parameter.optional
    return parameter.defaults[0] if is_fixed and not isinstance(parameter.defaults[0], tree.Free) else None


def _tidied(parameter: tree.Parameter, value: terms.Value) -> terms.Value:
    if parameter.kind in ("place", "places", "cards") and isinstance(value, terms.Name):
        return terms.Named(value.name)
    match value:
        case terms.End("top", None, terms.Named() as place) if parameter.kind == "place":
            return place
    return value


def plainest(step: tree.Step, action: Action, home: str = "") -> tree.Step:
    """The same step, without what goes without saying."""
    given = dict(step.arguments)
    values = ((each, _tidied(each, given[each.name])) for each in action.parameters if each.name in given)
    return replace(
        step,
        action=action.name,
        location=None if step.location == terms.Named(home) else step.location,
        arguments=tuple((each.name, value) for each, value in values if value != _default(each)),
    )


def _kind(slot: Blank, action: Action) -> str:
    kinds = (_KINDS.get(each.kind, "number") for each in action.parameters if each.name == slot.field)
    return slot.kind or next(kinds, "cards")


def write_step(step: tree.Step, action: Action | None, home: str = "") -> str:
    """`home` is the place that a step with no location acts on."""
    action = action or Action("", step.action, defined=tree.Define(step.action))
    parameters = {parameter.name: parameter for parameter in action.parameters}
    given: Filling = {} if step.location in (None, terms.Named(home)) else {_LOCATION: step.location}
    implied: Filling = {name: _default(parameter) for name, parameter in parameters.items()}
    for name, value in step.arguments:
        if name in parameters and (parameters[name].kind not in ("word", "mark") or value != implied[name]):
            given[name] = _tidied(parameters[name], value)
    implied[_LOCATION] = terms.Named(home) if home else None
    for parts in _patterns(action):
        unsaid = dict(given)
        text = _say(parts, action, unsaid, implied)
        if text is not None and _LOCATION not in unsaid:
            break
    # What the action does not take is still shown, so that the slip can be seen.
    for name, value in step.arguments:
        if name in unsaid or name not in parameters:
            kind = "cards" if isinstance(value, terms.Location) else "number"
            text = f"{text} ({name}: {BOOK.write(kind, value)})"
    assert text
    if step.counted:
        name, counted = name_in_a_sentence(action), " ({} as {})".format(*step.counted)
        text = text.replace(name, name + counted, 1) if name in text else text + counted
    return f"Secretly {text[0].lower()}{text[1:]}" if step.secretly else text


def _say(parts: Pattern, action: Action, unsaid: Filling, implied: Filling | None) -> str | None:
    """None if a slot cannot be filled. What is said is taken out of `unsaid`."""
    said = []
    for part in parts:
        if isinstance(part, str):
            said.append(part)
        elif isinstance(part, Optional):
            left = dict(unsaid)
            if unsaid and (words := _say(part.parts, action, left, None)) is not None:
                said.append(words)
                for name in unsaid.keys() - left.keys():
                    del unsaid[name]
        elif (words := _slot_words(part, action, unsaid, implied)) is None:
            return None
        else:
            said.append(words)
    return "".join(said)


def _slot_words(slot: Blank, action: Action, unsaid: Filling, implied: Filling | None) -> str | None:
    value = unsaid.pop(slot.field, None) or (implied or {}).get(slot.field)
    if value is None:
        return _NO_LOCATION if implied and slot == Blank(_LOCATION) else None
    if slot.word:
        return "" if str(value) == slot.word else None
    return BOOK.write(_kind(slot, action), value)


@lru_cache(maxsize=8)
def _cues(catalogue: Catalogue) -> list[tuple[str, Action]]:
    """What each sentence of an action must hold: its name, or the start of one of its own patterns."""
    starts = (
        (re.split(r"[\[{]", text)[0], action)
        for action in catalogue
        for text in action.says
        if not _NAME.search(text)
    )
    names = ((name_in_a_sentence(action), action) for action in catalogue)
    return list(dict.fromkeys((cue.lower(), action) for cue, action in (*starts, *names)))


def read_steps(text: str, catalogue: Catalogue, home: str = "") -> Iterator[tree.Step]:
    """Each step that is written as this lower-case sentence."""
    body = text.removeprefix("secretly ")
    counted = _COUNTED.search(body)
    body = _COUNTED.sub("", body, 1)
    for action in [action for cue, action in _cues(catalogue) if cue in body]:

        def read(slot: Blank, words: str, action: Action = action) -> tuple[Any, ...]:
            if slot.word:
                return (terms.Number(int(slot.word)) if slot.word.isdigit() else terms.Name(slot.word),)
            if slot == Blank(_LOCATION) and words == _NO_LOCATION:
                return (None,)
            return BOOK.read(_kind(slot, action), words)

        for parts in _patterns(action):
            for filling in fillings(parts, body, read):
                step = tree.Step(
                    action.name,
                    filling.pop(_LOCATION, None),
                    tuple(filling.items()),
                    text.startswith("secretly "),
                    (int(counted[1]), int(counted[2])) if counted else None,
                )
                if text in (write_step(step, action, home).lower(), write_step(step, action).lower()):
                    yield plainest(step, action, home)
