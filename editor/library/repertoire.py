"""The sleights that the user can do."""

from collections.abc import Iterable

from editor.catalogue import load_catalogue
from editor.library import index
from editor.library.index_rows import BOOKS
from editor.library.methods import Library
from editor.notation import tree

IN_USE = "In your methods and on the shelf"


def sleights_to_tick(library: Library) -> dict[str, list[str]]:
    """The sleights that some method needs, the user's own among them, and then the catalogue's by family."""
    with index.current(library) as db:
        sql = "SELECT DISTINCT action FROM uses WHERE is_skill = 1 AND +method > ?"
        in_use = [name for (name,) in db.execute(sql, [BOOKS])]
    families = {IN_USE: sorted(in_use, key=str.casefold)} if in_use else {}
    for action in load_catalogue():
        if action.is_sleight:
            families.setdefault(action.family.name, []).append(action.name)
    return families


def repertoire(library: Library) -> set[str]:
    with library.store.reading() as db:
        ticked = db.execute("SELECT sleight FROM repertoire").fetchall()
    return {_todays_name(sleight) for (sleight,) in ticked}


def simulated_repertoire(library: Library, definitions: Iterable[tree.Define]) -> list[str]:
    """Those that a search can use, in a method with these moves of its own."""
    catalogue = load_catalogue().including(definitions)
    ticked = {catalogue.knows(name) for name in repertoire(library)}
    return [action.name for action in catalogue if action in ticked and action.simulated]


def tick(library: Library, sleight: str, can_do: bool) -> None:
    with library.store.writing() as db:
        for (ticked,) in db.execute("SELECT sleight FROM repertoire").fetchall():
            if _todays_name(ticked) == _todays_name(sleight):
                db.table("repertoire").delete(ticked)
        if can_do:
            db.table("repertoire").insert({"sleight": sleight})


def _todays_name(sleight: str) -> str:
    """A tick survives a renaming in the catalogue. An alternative name may be a user's own move."""
    action = load_catalogue().knows(sleight)
    return action.name if action and sleight in action.former_names else sleight
