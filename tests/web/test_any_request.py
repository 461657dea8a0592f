"""Whatever is sent to any route, the answer is never a 500. SLEIGHTLINE_GENERATED=500 sends more."""

import os
import random
import re

from editor.library.moves import read_move, save_move
from editor.library.routines import new_routine
from editor.library.shelf import shelf
from editor.library.stacks import save_stack
from editor.simulator.orders import read_order

TIMES = int(os.environ.get("SLEIGHTLINE_GENERATED", "5"))
TEXT = shelf()["twenty-one"].text
KEYS = [
    "q", "page", "title", "name", "cards", "text", "path", "set", "uid", "to", "from", "moves", "others",
    "longest", "place", "ending", "trick", "relation", "date", "id", "plot", "max-cards", "uses", "order",
    "sleight", "can-do", "parent", "about", "picture", "frame", "states", "revision", "seed", "replies",
    "answers", "edit", "kind", "action", "line", "paths", "fields", "start", "end",
]  # fmt: skip
WORDS = [
    "", " ", "0", "1", "-1", "9" * 30, "1.0.0", "²", "\0", "AS", "AS 2S", "Mnemonica",
    "X*999999", "n=1", "=", '"',
    "(((", "Cut", "yes", "cut", "text", "add", "move", "x" * 3000, "%", "[]", "performance", TEXT,
]  # fmt: skip
JOBS = ("verifying.prove", "verifying.check", "export.taxonomy")


def anything(chance, depth=0):
    kind = chance.randrange(8 - 3 * depth if depth < 2 else 3)
    if kind < 3:
        return chance.choice(
            [
                chance.choice(WORDS),
                chance.choice([0, 1, -1, 2**70, 1.5]),
                chance.choice([None, True, "\ud800"]),
            ]
        )
    if kind == 3:
        return [anything(chance, depth + 1) for _ in range(chance.randrange(3))]
    return {key: anything(chance, depth + 1) for key in chance.sample(KEYS, 25)}


def test_no_request_is_answered_with_a_500(app, client, library, monkeypatch):
    monkeypatch.setattr("editor.limits.JOBS", 0)
    chance = random.Random(1)
    entry = library.create(TEXT)
    save_stack(library.store, "Stack", read_order("AS"))
    save_move(library.store, read_move("define Mine:\n    Cut at=1\n"))
    new_routine(library.store, "Set", [entry.uid])
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: ("delete" in rule.rule, rule.rule)):
        for _ in range(1 if rule.endpoint in JOBS else TIMES):
            path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
            path = re.sub(r"<int:\w+>", lambda _: chance.choice(["1", "1", "1", "0", "9" * 25]), path)
            path = re.sub(r"<.*?>", lambda _: chance.choice(["overture", "cut", "1", "%00", "é"]), path)
            fields = {key: chance.choice(WORDS) for key in chance.sample(KEYS, chance.choice([2, 10, 30]))}
            sent = anything(chance)
            if isinstance(sent, dict):
                sent |= chance.choice([{}, {"text": TEXT, "revision": 1, "answers": {}, "seed": 1}])
            how = chance.choice(sorted(rule.methods - {"HEAD", "OPTIONS"}))
            body = (
                {"query_string": fields}
                if how == "GET"
                else chance.choice([{"data": fields}, {"json": sent}])
            )
            assert client.open(path, method=how, **body).status_code < 500, (path, body)
