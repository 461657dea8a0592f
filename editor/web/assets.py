"""The pages' scripts, styles and card art, at addresses that a browser may keep for good.

The builder loads over 150 files. Their addresses name the edition, which changes whenever one of them does.
"""

import hashlib
import mimetypes
from functools import cache
from typing import Any

from flask import Flask, Response, send_from_directory

from editor.home import STATIC

_A_YEAR = 365 * 24 * 60 * 60


@cache
def _edition() -> str:
    files = sorted((str(path), path.stat().st_mtime_ns, path.stat().st_size) for path in STATIC.rglob("*"))
    return hashlib.sha256(repr(files).encode()).hexdigest()[:10]


def install(app: Flask) -> None:
    # Windows may hold another type in its registry, and browsers refuse a module that is served as one.
    mimetypes.add_type("text/javascript", ".js")
    app.add_url_rule("/static/~<edition>/<path:filename>", "static", _send)
    app.add_url_rule("/static/<path:filename>", "static", _send)
    app.url_defaults(_name_the_edition)


def _name_the_edition(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static":
        values["edition"] = _edition()


def _send(filename: str, edition: str = "") -> Response:
    """A page that was opened before an upgrade still gets its files, but not to keep."""
    response = send_from_directory(STATIC, filename)
    if edition == _edition():
        response.headers["Cache-Control"] = f"private, max-age={_A_YEAR}, immutable"
    return response
