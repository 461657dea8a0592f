"""Finding methods, the user's and the prebuilt ones, by their words and their facets."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from sqlite_utils import Database

from editor import limits
from editor.catalogue import load_catalogue
from editor.errors import SleightlineError, Unreadable
from editor.library import index
from editor.library.books import Book, plots_in_books
from editor.library.effects import find_surprises
from editor.library.index_rows import BOOKS
from editor.library.methods import Library, storable
from editor.library.moves import former_names
from editor.library.plots import filed_under
from editor.library.repertoire import repertoire
from editor.library.summary import Summary
from editor.names import fold

PAGE_SIZE = 24
_LARGEST = 2**62

ORDERS = {
    "recent": "saved_at DESC, title, id",
    "title": "title, id",
    "cards": "cards, title, id",
    "sleights": "sleights, title, id",
}
_WEIGHTS = {"title": 10, "people": 5, "source": 3}
_SCOPES = {
    "all": "1",
    "mine": "{id} > 0",
    "shelf": f"{{id}} BETWEEN {BOOKS + 1} AND -1",
    "books": f"{{id}} <= {BOOKS}",
}
Scope = Literal["all", "mine", "shelf", "books"]


@dataclass(frozen=True, slots=True)
class Query:
    """Every part that is given must hold. `uses` and `avoids` name actions or whole families.

    `order` is a key of `ORDERS`. Without one, the best match comes first, or the latest if there is no text.
    """

    text: str = ""
    plot: str = ""
    max_cards: int | None = None
    max_sleights: int | None = None
    uses: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()
    self_working: bool | None = None
    set_up: bool | None = None
    gaffs: bool | None = None
    can_do: bool = False
    order: str = ""
    surprise: str | None = None
    tags: tuple[str, ...] = ()
    status: str = ""


@dataclass(frozen=True, slots=True)
class Results:
    """`plots` counts the methods that each plot would give, with the rest of the query as it is.

    `unread` counts the methods that were left out, because the library's background has yet to read them.
    """

    methods: list[Summary]
    total: int
    page: int
    pages: int
    plots: Counter[str]
    unread: int


def search(
    library: Library, query: Query, *, scope: Scope = "all", page: int = 1, page_size: int | None = PAGE_SIZE
) -> Results:
    """One page of results, or all of them when `page_size` is None. A page past the end is the last."""
    plot = filed_under(storable(query.plot))[0]
    with_books, unread = scope in ("all", "books"), 0
    if query.surprise:
        with index.current(library, with_books=with_books) as db:
            source, values = _source(library, db, replace(query, surprise=None), scope)
            sql = f"SELECT id {source} AND +id NOT IN (SELECT id FROM effects) ORDER BY +id DESC"
            unperformed = [id for (id,) in db.execute(sql, values)]
        unread = find_surprises(library, unperformed)
    with index.current(library, with_books=with_books) as db:
        unread += index.unindexed(library) if library.background else 0
        source, values = _source(library, db, query, scope)
        order = ORDERS.get(query.order, ORDERS["recent"])
        # Filters are slow to apply twice, so all is fetched at once.
        sql = f"""SELECT json_group_array(id), json_group_array(plot)
                  FROM (SELECT id, plot {source} ORDER BY {order})"""
        ids, their_plots = map(json.loads, db.execute(sql, values).fetchone())
        written = Counter(their_plots)
        if plot:
            kinds = {name for name in written if plot in filed_under(name)}
            ids = [id for id, name in zip(ids, their_plots, strict=True) if name in kinds]
        if ids and query.order not in ORDERS and (scores := _scores(db, query.text, scope)):
            ids.sort(key=scores.__getitem__, reverse=True)
        size = page_size or max(len(ids), 1)
        pages = max(-(-len(ids) // size), 1)
        page = min(max(page, 1), pages)
        found = index.summaries(db, ids[(page - 1) * size : page * size])
    return Results(found, len(ids), page, pages, _with_wider_plots(written), unread)


def contents(library: Library, book: Book) -> dict[str, list[Summary]]:
    """A book's tricks in its order, by chapter: what their `page` says before any colon."""
    found = {each.prebuilt: each for each in search(library, Query(), scope="books", page_size=None).methods}
    chapters: dict[str, list[Summary]] = {}
    for method in (found[trick.name] for trick in book.tricks if trick.name in found):
        chapters.setdefault(method.page.partition(":")[0], []).append(method)
    return chapters


def _with_wider_plots(written: dict[str, int]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, count in written.items():
        counts.update(dict.fromkeys(filed_under(name), count))
    return counts


def _source(library: Library, db: Database, query: Query, scope: Scope) -> tuple[str, list[object]]:
    """The FROM and WHERE of everything but the plot."""
    source, tests = "facets", [_SCOPES[scope].format(id="id")]
    values: list[object] = []
    if query.text.strip():
        # CROSS JOIN keeps the words outermost: the other way round, FTS would be asked once for each method.
        source = f"({_hits(scope)}) CROSS JOIN facets ON id = hit"
        tests = ["1"]
        values.append(" ".join(_prefixes(query.text)) or '""')
    for column, most in ("cards", query.max_cards), ("sleights", query.max_sleights):
        if most is not None:
            tests.append(f"{column} <= ?")
            values.append(max(min(most, _LARGEST), -1))
    for column, wanted in (
        ("self_working", query.self_working),
        ("set_up", query.set_up),
        ("gaffs", query.gaffs),
    ):
        if wanted is not None:
            tests.append(f"{column} = {int(wanted)}")
    if len(query.uses) + len(query.avoids) > limits.QUERY_ACTIONS:
        raise Unreadable(f"A search may name at most {limits.QUERY_ACTIONS} actions.")
    for test, names in ("IN", query.uses), ("NOT IN", query.avoids):
        for name in names:
            tests.append(
                f"+id {test} (SELECT method FROM uses WHERE action IN (SELECT value FROM json_each(?)))"
            )
            values.append(json.dumps(_actions(library, db, storable(name))))
    if query.surprise:
        tests.append("EXISTS (SELECT 1 FROM surprises WHERE method = facets.id AND kind = ?)")
        values.append(storable(query.surprise))
    labels = [("tag", tag) for tag in query.tags[: limits.QUERY_WORDS]]
    for kind, label in labels + [("status", query.status)] * bool(query.status):
        tests.append("EXISTS (SELECT 1 FROM labels WHERE method = facets.id AND kind = ? AND label = ?)")
        values += [kind, " ".join(storable(label).lower().strip(" #").split())]
    if query.can_do:
        tests.append("""NOT EXISTS (SELECT 1 FROM uses WHERE method = facets.id AND is_skill = 1
                        AND +action NOT IN (SELECT value FROM json_each(?)))""")
        values.append(json.dumps(sorted(repertoire(library))))
    return f"FROM {source} WHERE {' AND '.join(tests)}", values


def _hits(scope: Scope) -> str:
    return f"SELECT rowid AS hit FROM words WHERE words MATCH ? AND {_SCOPES[scope].format(id='rowid')}"


def _scores(db: Database, text: str, scope: Scope) -> defaultdict[int, int]:
    """By where each word is found. FTS's own bm25 is too slow over many hits."""
    scores: defaultdict[int, int] = defaultdict(int)
    sql = f"SELECT json_group_array(hit) FROM ({_hits(scope)})"
    for word, (column, weight) in product(_prefixes(text), _WEIGHTS.items()):
        for id in json.loads(db.execute(sql, [f"{column}: {word}"]).fetchone()[0]):
            scores[id] += weight
    return scores


def _prefixes(text: str) -> list[str]:
    """Each word as a quoted prefix, so that nothing the user types is read as FTS's own syntax."""
    words = dict.fromkeys(fold(word) for word in storable(text[:1000]).split())
    return [f'"{word}"*' for word in words if word][: limits.QUERY_WORDS]


def _actions(library: Library, db: Database, name: str) -> list[str]:
    """The names under which the index knows an action: the catalogue's, or all that an own move has had."""
    try:
        return [load_catalogue().named(name[:200]).name]
    except SleightlineError as error:
        sql = "SELECT DISTINCT action FROM uses WHERE action = ? COLLATE NOCASE"
        names = (name.strip(), *former_names(library.store, name))
        if own := [action for each in names for (action,) in db.execute(sql, [each]).fetchall()]:
            return own
        raise Unreadable(error.message) from error


def commonest_plots(library: Library, most: int = 30) -> list[str]:
    """The plots that would find some method."""
    with index.current(library) as db:
        sql = "SELECT plot, count(*) FROM facets WHERE plot != '' AND +id > ? GROUP BY plot"
        counts = _with_wider_plots(dict(db.execute(sql, [BOOKS]).fetchall()))
    return [plot for plot, _ in (counts + plots_in_books()).most_common(most)]


def commonest_labels(library: Library, kind: Literal["tag", "status"], most: int = 40) -> list[str]:
    with index.current(library) as db:
        sql = "SELECT label FROM labels WHERE kind = ? GROUP BY label ORDER BY count(*) DESC, label LIMIT ?"
        return [label for (label,) in db.execute(sql, [kind, most])]
