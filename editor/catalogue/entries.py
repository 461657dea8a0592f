"""Reading ontology/actions/*.toml, and working out what each entry inherits."""

from collections.abc import Mapping
from typing import Any

from editor.catalogue.action import ROOT, Action, parameter_name
from editor.notation.declared import action_files

Entry = Mapping[str, Any]

_RENAMED = {"also": "alternative_names", "formerly": "former_names"}
_EFFECT = ("effect", "primitive", "unchanged")
# What goes with an effect, and is inherited with it.
_WITH_EFFECT = (
    *_EFFECT,
    "takes",
    "only",
    "needs",
    "offers",
    "picks",
    "least",
    "most",
    "keeps_spread",
    "cuts",
    "points",
    "does",
    "sees",
    "call",
)
# What holds for a family whatever each member's effect.
_ALWAYS = ("purpose", "passes_for", "seems", "caption", "counts", "setup")


def read_entries() -> list[Action]:
    """Every action: each family in the order that the root file gives, and then as its file lists them."""
    entries: dict[str, Entry] = {}
    root = dict(action_files()[ROOT])
    order = {name: index for index, name in enumerate([ROOT, *root.pop("order")])}
    everyday = root.pop("everyday")
    familiar = [*everyday, *root.pop("well_known")]
    for family in sorted(action_files(), key=lambda family: order.get(family, len(order))):
        found = root if family == ROOT else action_files()[family]
        if twice := found.keys() & entries.keys():
            raise ValueError(f"{family}.toml uses the id {min(twice)} again")
        entries |= sorted(found.items(), key=lambda pair: "name_only" in pair[1])
    for rank, identifier in enumerate(familiar):
        entries[identifier] = {**entries[identifier], "familiarity": rank, "everyday": identifier in everyday}

    actions: dict[str, Action] = {}

    def build(identifier: str) -> Action:
        if identifier not in actions:
            entry = entries[identifier]
            parent = build(entry["parent"]) if "parent" in entry else None
            model = build(entry["like"]) if "like" in entry else parent
            actions[identifier] = _action(identifier, entry, parent, model)
        return actions[identifier]

    return [build(identifier) for identifier in entries]


def _action(identifier: str, entry: Entry, parent: Action | None, model: Action | None) -> Action:
    own_effect = any(key in entry for key in _EFFECT) or entry.get("certainty") == "unestablished"
    fields = {key: getattr(parent, key) for key in _ALWAYS} if parent else {}
    if model and not own_effect:
        fields |= {key: getattr(model, key) for key in (*_WITH_EFFECT, "setup", "counts", "seems")}
    if parent and entry.get("name_only"):
        fields["definition"] = (
            f"Only the name is known here, not the handling: {entry['name']} is listed under {parent.name}."
        )
    inherited = fields.get("takes", ())
    for key, value in entry.items():
        if key not in ("parent", "like"):
            fields[_RENAMED.get(key, key)] = tuple(value) if isinstance(value, list) else value
    fields["takes"] = tuple(
        {parameter_name(line): line for line in (*inherited, *entry.get("takes", ()))}.values()
    )
    return Action(id=identifier, parent=parent, **fields)
