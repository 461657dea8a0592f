"""Finding an action by any of its names."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from editor import names
from editor.catalogue.action import ROOT, Action
from editor.catalogue.autofill import Autofill
from editor.catalogue.entries import read_entries
from editor.errors import Ambiguous, SleightlineError, Unreadable, quoted
from editor.notation import terms, tree
from editor.notation.edit import map_steps

# The paper adds these to some names; they tell no action from another.
_ANCILLARY = re.compile(r"\((?:use of|single card)\)")


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What identifies an action by its name."""
    return names.name_key(_ANCILLARY.sub("", name.casefold()))


class Catalogue:
    """Iterating gives the actions that can be steps, in the palette's order; `entries` has groupings too."""

    def __init__(self, entries: Iterable[Action]) -> None:
        self.entries = tuple(entries)
        self.public = self
        self._by_id = {action.id: action for action in self.entries}
        self._by_name = {
            name_key(name): action for action in self.entries for name in (action.id, *action.former_names)
        } | {name_key(action.name): action for action in self.entries}
        self._by_alternative: dict[str, list[Action]] = {}
        for action in self.entries:
            for key in {name_key(name) for name in action.alternative_names}:
                self._by_alternative.setdefault(key, []).append(action)

    def __iter__(self) -> Iterator[Action]:
        return (action for action in self.entries if not action.abstract)

    def __getitem__(self, identifier: str) -> Action:
        return self._by_id[identifier]

    def get(self, identifier: str) -> Action | None:
        return self._by_id.get(identifier)

    @cached_property
    def autofill(self) -> Autofill:
        return Autofill(action for action in self if self.knows(action.name) is action)

    def children(self, parent: Action) -> list[Action]:
        return [action for action in self.entries if action.parent is parent]

    def called(self, name: str) -> list[Action]:
        """The actions and groupings that this name may mean."""
        key = name_key(name)
        return [self._by_name[key]] if key in self._by_name else self._by_alternative.get(key, [])

    def named(self, name: str) -> Action:
        """The action or grouping with this primary, former or alternative name."""
        actions = self.called(name)
        if len(actions) > 1:
            choices = " or ".join(action.name for action in actions)
            raise Ambiguous(f"{quoted(name)} may mean {choices}. Say which.")
        if not actions:
            near = self.autofill.nearest(name)
            hint = f" Did you mean {quoted(near)}?" if near else ""
            raise Unreadable(f"No action is called {quoted(name)}.{hint}")
        return actions[0]

    def find(self, name: str) -> Action:
        """The action that a step with this name performs."""
        action = self.named(name)
        if action.abstract:
            members = [other.name for other in self if action in other.ancestors()][:3]
            raise Ambiguous(f"{action.name} is a family of actions. Say which: {', '.join(members)}…")
        return action

    def knows(self, name: str) -> Action | None:
        """As `find`, but None where that would refuse."""
        actions = self.called(name)
        return actions[0] if len(actions) == 1 and not actions[0].abstract else None

    def including(self, definitions: Iterable[tree.Define]) -> Catalogue:
        """With a magician's own actions. They win over ours, so that no new entry changes an old method."""
        own = tuple(self._own(definition) for definition in definitions)
        if not own:
            return self
        wider = copy.copy(self)
        vars(wider).pop("autofill", None)
        wider.entries = (*self.entries, *own)
        wider._by_id = self._by_id | {action.id: action for action in own}
        wider._by_name = self._by_name | {name_key(action.name): action for action in own}
        return wider

    def _own(self, definition: tree.Define) -> Action:
        try:
            parent = self.public.named(definition.header("parent") or ROOT)
        except SleightlineError:
            parent = self[ROOT]
        return Action(
            id=f"own-{name_key(definition.name)}",
            name=definition.name,
            parent=parent,
            definition=definition.header("about"),
            credit=definition.header("by"),
            counts=parent.counts,
            caption=parent.caption,
            keeps_spread=True,
            points=self._points(definition),
            defined=definition,
            seems=definition.header("seems"),
            shows_its_secrets=self._shows_its_secrets(definition, parent),
        )

    def _points(self, definition: tree.Define) -> str:
        """The parameter that it hands on to one of its steps as a place to point at."""
        own: dict[terms.Value | None, str] = {
            terms.Name(each.name): each.name for each in definition.parameters
        }
        for step in (line for line in tree.walk(definition.body) if isinstance(line, tree.Step)):
            action = self.public.knows(step.action)
            if action and (name := own.get(dict(step.arguments).get(action.points))):
                return name
        return ""

    def _shows_its_secrets(self, definition: tree.Define, parent: Action) -> bool:
        """Whether its steps say which of them are not what they seem, better than its parent does."""
        steps = [line for line in tree.walk(definition.body) if isinstance(line, tree.Step)]
        actions = (self.public.knows(step.action) for step in steps)
        return (
            any(step.seems for step in steps)
            or (not parent.seems and len({step.secretly for step in steps}) > 1)
            or any(not action or action.is_sleight for action in actions)
        )

    def canonical(self, method: tree.Method) -> tree.Method:
        """The method with each known action under its primary name."""
        catalogue = self.including(method.definitions)

        def renamed(step: tree.Step) -> tree.Step:
            action = catalogue.knows(step.action)
            return replace(step, action=action.name) if action and action.name != step.action else step

        preamble = tuple(
            replace(line, body=map_steps(line.body, renamed)) if isinstance(line, tree.Define) else line
            for line in method.preamble
        )
        return tree.Method(preamble, map_steps(method.body, renamed))


@cache
def load_catalogue() -> Catalogue:
    return Catalogue(read_entries())
