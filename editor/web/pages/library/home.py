"""The home page: the user's methods and the shelf, narrowed by a search."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for

from editor.errors import Unreadable
from editor.library import Missing
from editor.library.actions import action_names, catalogue_name
from editor.library.books import books, in_books, plots_in_books
from editor.library.dependents import dependents
from editor.library.effects import pictures
from editor.library.headers import title_of
from editor.library.plots import filed_under
from editor.library.repertoire import repertoire
from editor.library.search import ORDERS, Query, commonest_labels, commonest_plots, search
from editor.notation import parse
from editor.notation.tree import STATUSES
from editor.web.current import current_library

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def show() -> str:
    library, query, problem = current_library(), _query(), None
    page = request.args.get("page", 1, type=int)
    try:
        mine = search(library, query, scope="mine", page=page)
    except Unreadable as error:
        problem, query = error.message, replace(query, uses=(), avoids=())
        mine = search(library, query, scope="mine", page=page)
    shelf = search(library, query, scope="shelf", page_size=None)
    is_narrowed = replace(query, order="") != Query()
    book_page = request.args.get("book-page", 1, type=int)
    from_books = search(library, query, scope="books", page=book_page) if is_narrowed else None
    shown = [*mine.methods, *shelf.methods, *(from_books.methods if from_books else ())]
    return render_template(
        "library/home.html",
        query=query,
        is_narrowed=is_narrowed,
        problem=problem,
        mine=mine,
        shelf=shelf,
        pictures=pictures(library, shown),
        books=books().values(),
        from_books=from_books,
        total=mine.total + shelf.total + (from_books.total if from_books else len(in_books())),
        plots=mine.plots + shelf.plots + (from_books.plots if from_books else plots_in_books()),
        all_plots=_plots_in_use(query),
        all_tags=sorted({*commonest_labels(library, "tag"), *query.tags}),
        all_statuses=_statuses_in_use(query),
        actions=action_names(),
        action_asked_for=catalogue_name(query.text) if query.text else None,
        sleights_ticked=len(repertoire(library)),
        binned=_just_binned(),
        page_url=partial(_page_url, "page"),
        book_page_url=lambda page: _page_url("book-page", page) + "#from-books",
    )


def _query() -> Query:
    args = request.args
    yes_or_no = {"yes": True, "no": False}
    return Query(
        text=args.get("q", "").strip(),
        plot=filed_under(args.get("plot", ""))[0],
        max_cards=args.get("max-cards", type=int),
        max_sleights=args.get("max-sleights", type=int),
        uses=_actions("uses"),
        avoids=_actions("avoids"),
        self_working=yes_or_no.get(args.get("self-working", "")),
        set_up=yes_or_no.get(args.get("set-up", "")),
        surprise=args.get("surprise") or None,
        tags=tuple(filter(None, args.getlist("tag"))),
        status=args.get("status", ""),
        gaffs=yes_or_no.get(args.get("gaffs", "")),
        can_do=args.get("can-do") == "yes",
        order=args.get("order", "") if args.get("order") in ORDERS else "",
    )


def _actions(key: str) -> tuple[str, ...]:
    names = filter(None, map(str.strip, request.args.getlist(key)))
    return tuple(dict.fromkeys(catalogue_name(name) or name for name in names))


def _plots_in_use(query: Query) -> list[str]:
    """The same choices whatever else is asked, so that they never move under the pointer."""
    return sorted({*commonest_plots(current_library()), query.plot} - {""})


def _statuses_in_use(query: Query) -> list[str]:
    used = {*commonest_labels(current_library(), "status"), query.status} - {""}
    return [status for status in STATUSES if status in used] + sorted(used.difference(STATUSES))


def _just_binned() -> tuple[int, str, list[str]] | None:
    try:
        entry = current_library().get(request.args.get("binned", 0, type=int))
    except Missing:
        return None
    if not entry.binned:
        return None
    users = dependents(current_library(), [entry.uid])[entry.uid]
    return entry.id, title_of(parse(entry.text, lenient=True)), users


def _page_url(name: str, page: int) -> str:
    kept = [(key, value) for key, value in request.args.items(multi=True) if key not in (name, "binned")]
    return f"{url_for('.show')}?{urlencode([*kept, (name, page)])}"
