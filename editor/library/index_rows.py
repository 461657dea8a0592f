"""The search tables' layout, and what they hold of one method."""

import json
import re
from dataclasses import fields

from sqlite_utils import Database

from editor.library.actions import actions_in_order, actions_used, names_of_actions, skills_needed
from editor.library.plots import plot_words
from editor.library.summary import digest, notes_of, sort_key, summarise
from editor.names import fold
from editor.notation import parse
from editor.presenting.effect import effect_of
from editor.simulator.belief import follow
from editor.simulator.compare import outline
from editor.simulator.compare.sketch import sketch

# Raise this when the tables or a Summary change, and every library rebuilds its own.
VERSION = 10
# The id of the first trick in a book. The others count down from it, as the shelf's do from -1.
BOOKS = -1_000
_BY_METHOD = ("uses", "surprises", "labels")
_APOSTROPHE = re.compile("['’‘`ʼ]")
_LONGEST_SEQUENCE = 200

# What each table holds of one method.
Rows = dict[str, list[tuple[object, ...]]]

TABLES = {
    "facets": """CREATE TABLE facets (
            id INTEGER PRIMARY KEY, uid TEXT, title TEXT, saved_at TEXT, plot TEXT, cards INTEGER,
            sleights INTEGER, set_up INTEGER, gaffs INTEGER, self_working INTEGER,
            trick TEXT, digest INTEGER);
        CREATE INDEX facets_by_plot ON facets (plot);
        CREATE INDEX facets_by_uid ON facets (uid);
        CREATE INDEX facets_by_trick ON facets (trick) WHERE trick != '';
        CREATE INDEX facets_by_digest ON facets (digest);""",
    # One row for each action that a method performs, and for each family above it.
    "uses": """CREATE TABLE uses (
            action TEXT, method INTEGER, is_skill INTEGER, PRIMARY KEY (action, method)) WITHOUT ROWID;
        CREATE INDEX uses_by_method ON uses (method, is_skill);""",
    # These two need a method to be performed before an audience, so they are filled only when asked for.
    "effects": "CREATE TABLE effects (id INTEGER PRIMARY KEY, fans TEXT);",
    "surprises": """CREATE TABLE surprises (
            kind TEXT, method INTEGER, PRIMARY KEY (method, kind)) WITHOUT ROWID;""",
    # A method's tags, and its status.
    "labels": """CREATE TABLE labels (
            kind TEXT, label TEXT, method INTEGER, PRIMARY KEY (method, kind, label)) WITHOUT ROWID;""",
    "words": """CREATE VIRTUAL TABLE words USING fts5 (
            title, people, source, notes, prefix = '1 2');""",
    "summaries": "CREATE TABLE summaries (id INTEGER PRIMARY KEY, summary TEXT);",
    "sketches": "CREATE TABLE sketches (id INTEGER PRIMARY KEY, sketch BLOB);",
    "sequences": "CREATE TABLE sequences (id INTEGER PRIMARY KEY, actions TEXT);",
}


def rows_of(id: int, uid: str, text: str, saved_at: str, prebuilt: str) -> Rows:
    method = parse(text, lenient=True)
    used = actions_used(method)
    it = summarise(method, used, id=id, uid=uid, saved_at=saved_at, prebuilt=prebuilt)
    facets = [it.plot, it.cards, len(it.sleights), it.set_up, it.gaffs, it.self_working, it.trick]
    skills = skills_needed(used)
    labels = [("tag", tag) for tag in it.tags] + [("status", it.status)] * bool(it.status)
    source = f"{it.source} {it.year} {it.page and f'page p pp {it.page}'}"
    notes = " ".join([plot_words(it.plot), notes_of(method), *sorted(names_of_actions(method))])
    return {
        "facets": [(id, uid, sort_key(it.title), saved_at, *facets, digest(method))],
        "uses": [(name, id, name in skills) for name in used],
        "labels": [(*label, id) for label in labels],
        "words": [(id, *map(_searchable, (it.title, f"{it.creator} {it.performer}", source, notes)))],
        "summaries": [(id, json.dumps({field.name: getattr(it, field.name) for field in fields(it)}))],
        "sketches": [] if BOOKS < id < 0 else [(id, sketch(outline(method)))],
        "sequences": [(id, json.dumps(actions_in_order(method)[:_LONGEST_SEQUENCE]))],
    }


def effect_rows_of(id: int, text: str) -> Rows:
    story = follow(parse(text, lenient=True), most_steps=_LONGEST_SEQUENCE)
    kinds = {kind for reading in story.readings for kind in reading.belief.surprised}
    return {"effects": [(id, json.dumps(effect_of(story)))], "surprises": [(kind, id) for kind in kinds]}


def add(db: Database, rows: Rows) -> None:
    for table, own in rows.items():
        if own:
            columns = "(rowid, title, people, source, notes)" * (table == "words")
            db.conn.executemany(f"INSERT INTO {table} {columns} VALUES ({', '.join('?' * len(own[0]))})", own)


def remove(db: Database, id: int) -> None:
    for table in TABLES:
        db.conn.execute(f"DELETE FROM {table} WHERE {'method' if table in _BY_METHOD else 'rowid'} = ?", [id])


def _searchable(text: str) -> str:
    """Folded, and with a word that has an apostrophe in its pieces too: O'Neil is "oneil o neil"."""
    joined = (word for word in text.split() if _APOSTROPHE.search(word))
    return fold(f"{text} {_APOSTROPHE.sub(' ', ' '.join(joined))}")
