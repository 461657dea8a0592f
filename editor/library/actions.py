"""The actions that a method uses, as search counts them."""

from collections.abc import Mapping

from editor.catalogue import Action, load_catalogue
from editor.catalogue.action import ROOT
from editor.notation import Method, Step, tree

_FARO = "faro-shuffle"


def actions_used(method: Method) -> dict[str, bool]:
    """Each action and each family above it, in order of first use, and whether it counts as a sleight.

    An open action done secretly is a sleight of its own. So is an action that nobody has explained, since
    the method cannot be called self-working. A user's own move is one sleight if its parent is one, and
    otherwise whatever sleights it is made of.
    """
    catalogue = load_catalogue().including(method.definitions)
    used: dict[str, bool] = {}
    opened: set[tuple[Action, bool]] = set()
    waiting = [(step, True) for step in reversed(method.steps)]
    while waiting:
        step, counts = waiting.pop()
        action = catalogue.knows(step.action)
        if action is None:
            used[step.action] = used.get(step.action, False) or counts
            continue
        is_sleight = action.is_sleight or (action.defined is not None and _is_unexplained(action))
        used[action.name] = used.get(action.name, False) or (counts and is_sleight)
        used |= {family.name: False for family in action.ancestors() if family.name not in used}
        if step.secretly and counts and not is_sleight:
            used[f"{action.name} (secretly)"] = is_sleight = True
        if action.defined and (action, is_counted := counts and not is_sleight) not in opened:
            opened.add((action, is_counted))
            inner = [line for line in tree.walk(action.body) if isinstance(line, Step)]
            waiting += [(line, is_counted) for line in reversed(inner)]
    return used


def actions_in_order(method: Method) -> list[str]:
    """Each step's action as written, under its primary name."""
    catalogue = load_catalogue().including(method.definitions)
    return [action.name for step in method.steps if (action := catalogue.knows(step.action))]


def names_of_actions(method: Method) -> set[str]:
    """Every name that the method's actions go by."""
    catalogue = load_catalogue().including(method.definitions)
    names = set()
    for written in {step.action for step in method.steps}:
        action = catalogue.knows(written)
        names |= {action.name, *action.alternative_names} if action else {written}
    return names


def skills_needed(used: Mapping[str, bool]) -> set[str]:
    """What the performer must be able to do: the sleights, and the faro, which is open but takes practice."""
    return {name for name in used if used[name] or name == load_catalogue()[_FARO].name}


def _is_unexplained(action: Action) -> bool:
    return not action.simulated and action.parent is not None and action.parent.id == ROOT


def catalogue_name(name: str) -> str | None:
    """The primary name of the action or family that goes by this one."""
    actions = load_catalogue().called(name[:200])
    return actions[0].name if len(actions) == 1 else None


def action_names() -> list[str]:
    return sorted(action.name for action in load_catalogue().entries if action.id != ROOT)
