"""The Flask app: every page in `editor.web.pages`, behind the guards."""

import pkgutil
from importlib import import_module
from pathlib import Path

from flask import Flask

from editor.library import Library
from editor.library.background import Background
from editor.web import assets, guards, pages, refusals
from editor.web.remote import Remote


def create_app(library_path: Path | str, remote: Remote | None = None, key: str | None = None) -> Flask:
    """The editor, over the library at that path. Every route needs the key, or `remote`'s passphrase."""
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    library = app.extensions["library"] = Library(library_path, Background())
    assets.install(app)
    guards.install(app, library, remote, key)
    refusals.install(app)
    for module in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}."):
        if blueprint := getattr(import_module(module.name), "blueprint", None):
            app.register_blueprint(blueprint)
    return app
