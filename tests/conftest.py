"""Fixtures for every test. Flask and SQLite are imported only by the tests that ask for them."""

import gc
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

# As the command sets it. Otherwise the collector walks thousands of tests again and again.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def library_path(tmp_path_factory, monkeypatch):
    """A scratch library, which commands use too: no test can reach the developer's own."""
    path = tmp_path_factory.mktemp("library") / "library.sqlite3"
    monkeypatch.setenv("SLEIGHTLINE_LIBRARY", str(path))
    return path


@pytest.fixture
def no_books(request, tmp_path_factory, monkeypatch):
    """The books are off the shelf, so that a test does not grow with them, unless it is marked `books`."""
    if not request.node.get_closest_marker("books"):
        monkeypatch.setattr("editor.library.books.INSTANCES", tmp_path_factory.getbasetemp() / "no books")


@pytest.fixture
def library(library_path, no_books):
    from editor.library import Library

    library = Library(library_path)
    yield library
    library.close()


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Or each test's app would compile the same templates again."""
    from jinja2 import FileSystemBytecodeCache

    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="session")
def compiled_routes():
    """Or each test's app would compile the code that builds its addresses again, at most of its cost."""
    from werkzeug.routing import Rule

    compiled, compile_builder = {}, Rule._compile_builder

    def once(rule, append_unknown=True):
        key = (rule.rule, repr(rule.defaults), append_unknown)
        if key not in compiled:
            compiled[key] = compile_builder(rule, append_unknown)
        return compiled[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", once)
        yield


@pytest.fixture
def guarded_app(library_path, no_books, compiled_templates, compiled_routes):
    """The app exactly as it is served, over the same file as `library`. Its test clients are signed in."""
    from editor.web.app import create_app
    from tests.signing_in import Owner

    app = create_app(library_path)
    app.jinja_env.bytecode_cache = compiled_templates
    app.test_client_class = Owner
    yield app
    app.extensions["library"].close()


@pytest.fixture
def app(guarded_app):
    """The app, taking posts without a CSRF token and raising what would be a 500."""
    guarded_app.config.update(TESTING=True, WTF_CSRF_ENABLED=False)
    return guarded_app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def shared():
    """The reference material that developers keep beside the checkout."""
    path = ROOT.parent / "shared"
    if not (path / "notation.md").is_file():
        pytest.skip("needs the reference material in ../shared, which a user's clone does not have")
    return path


@pytest.fixture
def small_book(tmp_path, monkeypatch, no_books):
    """Erdnase, with only its first method."""
    (folder := tmp_path / "books" / "erdnase").mkdir(parents=True)
    for file in (ROOT / "instances/erdnase/book.toml", min(ROOT.glob("instances/erdnase/*.method"))):
        (folder / file.name).write_bytes(file.read_bytes())
    monkeypatch.setattr("editor.library.books.INSTANCES", folder.parent)


@pytest.fixture
def small_shelf(tmp_path, monkeypatch, no_books):
    """A shelf that holds only Overture, for tests that count what they find."""
    from editor.library import index, shelf
    from tests.library.samples import OVERTURE

    (tmp_path / "shelf").mkdir()
    (tmp_path / "shelf" / "overture.method").write_text(OVERTURE)
    monkeypatch.setattr(shelf, "INSTANCES", tmp_path / "shelf")

    def read_again():
        shelf.shelf.cache_clear()
        index._edition_without_books.cache_clear()

    read_again()
    yield read_again
    read_again()
