"""Search and the nearest methods among 20,000, and what a save costs in a library of that size."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from editor.catalogue.plots import load_plots
from editor.library import Library
from editor.library.index import refresh
from editor.library.repertoire import tick
from editor.library.search import Query, search
from editor.web.app import create_app

METHODS = 20_000
WORDS = ("aces", "kings", "queens", "red", "black", "twisting", "travelling", "thought", "lazy", "open")
STARTS = ("AS AH AD AC", "KS KH KD KC QS QH", "any 10", "any 21", "any 52", "AS AH AD AC rest", "AS/KH any 7")
STEPS = (
    "Elmsley Count [top 4 of deck]",
    "Jordan Count [top 4 of deck]",
    "Double Turnover",
    "Classic Pass at=2",
    "Second Deal to=[bottom of deck]",
    "Cut at=3",
    "Turn over",
    "Out-Faro",
    "Reverse count",
    "Spread in the hands",
)
QUERIES = {
    "everything": Query(),
    "a word that every method has": Query("notebook"),
    "the first letter typed": Query("t"),
    "cards, plot and sleights": Query(plot="transposition", max_cards=6, max_sleights=2),
    "uses one family, avoids another": Query(uses=("False Count",), avoids=("Pass",)),
    "only sleights that I can do": Query(can_do=True),
}


def made_up_method(chance: random.Random, number: int) -> str:
    headers = (
        f"title: The {' '.join(chance.sample(WORDS, 3))} {number}\nby: Creator {chance.randrange(500)}\n"
        f"source: Notebook {chance.randrange(200)}\nplot: {chance.choice(list(load_plots()))}\n"
        f"notes: {' '.join(chance.choices(WORDS, k=20))}\nstart deck: {chance.choice(STARTS)}\n"
    )
    return headers + "\n".join(chance.choices(STEPS, k=chance.randint(4, 16)))


def median_ms(work: Callable[[], object], runs: int = 9) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def measure() -> list[tuple[str, float, str, float | None]]:
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Path(folder, "library.sqlite3"))
        library: Library = app.extensions["library"]
        with closing(library):
            with library.store.writing():
                for number in range(METHODS):
                    library.create(made_up_method(chance, number))
            for sleight in "Elmsley Count", "Double Turnover":
                tick(library, sleight, True)
            began = time.process_time()
            refresh(library)
            building = time.process_time() - began
            assert search(library, Query(), scope="mine").total == METHODS

            def save() -> None:
                entry = library.get(1)
                library.save(1, "\n".join(chance.choices(STEPS, k=200)), base=entry.revision)

            def nearest_ms(steps: int) -> float:
                """After each of a run of edits, every one of them to a method that is new throughout."""
                times = []
                for _ in range(9):
                    text = "start deck: any 52\n" + "\n".join(chance.choices(STEPS, k=steps))
                    library.save(2, text, base=library.get(2).revision)
                    times.append(median_ms(lambda: client.get("/methods/2/nearest"), runs=1))
                return statistics.median(times)

            client = app.test_client()
            client.get("/", query_string={"key": app.extensions["door"].key})
            pages = ("/", "/?q=notebook", "/?q=t&page=400", "/?can-do=yes&uses=False+Count&avoids=Pass")
            return [
                *(
                    (
                        f"Search of 20,000 methods: {what}",
                        median_ms(lambda q=query: search(library, q)),
                        "ms",
                        100,
                    )
                    for what, query in QUERIES.items()
                ),
                (
                    "Home page over 20,000 methods, the slowest of four searches",
                    max(median_ms(lambda page=page: client.get(page)) for page in pages),
                    "ms",
                    100,
                ),
                ("The nearest of 20,000 methods to one of 12 steps", nearest_ms(12), "ms", 100),
                ("The nearest of 20,000 methods to one of 200 steps", nearest_ms(200), "ms", 250),
                ("Saving a 200-step method among 20,000", median_ms(save), "ms", 10),
                ("Building the search tables for 20,000 methods", building, "s", None),
            ]
