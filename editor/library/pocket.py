"""A method, a routine or the whole library, gathered for Rehearse or for a page to share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from editor.library.books import in_books
from editor.library.exporting import identified, own_entries
from editor.library.methods import Library
from editor.library.pictures import picture
from editor.library.routines import Routine, routines
from editor.library.runs import runs
from editor.library.shelf import shelf
from editor.library.stacks import own_stacks
from editor.notation import Method, parse
from editor.notation.edit import with_header
from editor.sharing.carried import CarriedRoutine
from editor.sharing.contents import Repertoire, uid_of
from editor.simulator.orders import Order, read_order
from editor.table.stacks import stacks


def methods_by_uid(library: Library, uids: Iterable[str]) -> dict[str, Method]:
    """The user's or the shelf's, without any that is in the bin or gone."""
    prebuilt = {trick.uid: trick for trick in (*shelf().values(), *in_books().values())}
    found = {}
    for uid in dict.fromkeys(uids):
        if (entry := library.find(uid)) and not entry.binned:
            found[uid] = identified(entry)
        elif uid in prebuilt:
            found[uid] = with_header(parse(prebuilt[uid].text, lenient=True), "id", uid)
    return found


def gathered(
    library: Library,
    title: str,
    methods: Sequence[Method],
    sets: Iterable[Routine] = (),
    orders: Mapping[str, Order] | None = None,
) -> Repertoire:
    listed = [CarriedRoutine(routine.uid, routine.title, routine.methods) for routine in sets]
    return Repertoire(title, methods, listed, orders or {}, runs(library.store), partial(picture, library))


def of_routine(library: Library, routine: Routine) -> Repertoire:
    methods = [*methods_by_uid(library, routine.methods).values()]
    return replace(gathered(library, routine.title, methods, [routine]), is_a_routine=True)


def of_library(library: Library) -> Repertoire:
    """With the tricks from the shelf that are in a routine or have been rehearsed."""
    sets = routines(library.store)
    methods = {uid_of(method): method for method in map(identified, own_entries(library))}
    used = (*(uid for routine in sets for uid in routine.methods), *runs(library.store))
    methods |= methods_by_uid(library, (uid for uid in used if uid not in methods))
    orders = {stack.name: read_order(stack.cards) for stack in own_stacks(library.store)}
    orders |= {stack.name: read_order(" ".join(stack.cards)) for stack in stacks()}
    return gathered(library, "My repertoire", [*methods.values()], sets, orders)
