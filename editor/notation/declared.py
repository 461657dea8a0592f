"""What the catalogue's entries declare, as far as a method cannot be read without it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import rtoml

from editor.home import ONTOLOGY


@cache
def action_files() -> Mapping[str, Mapping[str, Any]]:
    """Each file of ontology/actions, by its stem."""
    paths = sorted((ONTOLOGY / "actions").glob("*.toml"))
    return {path.stem: rtoml.loads(path.read_text(encoding="utf-8")) for path in paths}


@cache
def declared_kinds() -> Mapping[str, str]:
    """The kind of each parameter that takes a place or a mark, by its name.

    A name has one such kind throughout the catalogue, so a step reads alike under any of its action's names.
    """
    entries = (
        entry for file in action_files().values() for entry in file.values() if isinstance(entry, dict)
    )
    lines = (line.partition(":") for entry in entries for line in entry.get("takes", ()))
    kinds = ((name.strip(), rest.split()[0].removesuffix("s")) for name, _, rest in lines)
    return {name: kind for name, kind in kinds if kind in ("place", "mark")}
