"""The methods that a shared page carries, as text, so that importing it gives them back."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from editor.errors import Unreadable
from editor.notation import Method, decode, parse, write

_CARRIED = re.compile(r'<script type="application/json" id="methods">([^<]*)</script>')
_JPEG = "data:image/jpeg;base64,"
_DAMAGED = "This page is damaged: its methods cannot be read. Export it again."


class CarriedRoutine(NamedTuple):
    """A routine, with its methods by uid."""

    uid: str
    title: str
    methods: tuple[str, ...]


class Carried(NamedTuple):
    methods: list[Method]
    routines: list[CarriedRoutine]
    pictures: list[bytes]


def carried_json(
    methods: Sequence[Method], routines: Sequence[CarriedRoutine], pictures: Iterable[tuple[str, bytes]]
) -> dict[str, Any]:
    """Each picture is an address that the page can show, by its digest."""
    addresses = {digest: _JPEG + base64.b64encode(data).decode() for digest, data in pictures}
    return {"methods": [write(method) for method in methods], "routines": routines, "pictures": addresses}


def read_page(data: bytes) -> Carried:
    """At least one method. One that was half built comes back so."""
    page = decode(data)
    if not (found := _CARRIED.search(page)):
        if 'data-for="audience"' in page:
            raise Unreadable("This page was made for an audience, so it holds no method.")
        raise Unreadable(
            _DAMAGED if 'id="methods">{' in page else "This is not a page that Sleightline exported."
        )
    try:
        carried = json.loads(found[1])
        texts = [*carried["methods"]]
        routines = [CarriedRoutine(uid, title, tuple(methods)) for uid, title, methods in carried["routines"]]
        pictures = {
            name: base64.b64decode(at.removeprefix(_JPEG)) for name, at in carried.get("pictures", {}).items()
        }
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Unreadable(_DAMAGED) from None
    words = (*texts, *(word for uid, title, methods in routines for word in (uid, title, *methods)))
    if not texts or not all(isinstance(word, str) for word in words):
        raise Unreadable(_DAMAGED)
    if any(hashlib.sha256(picture).hexdigest() != digest for digest, picture in pictures.items()):
        raise Unreadable("A picture in this page is damaged. Export it again.")
    return Carried([parse(text, lenient=True) for text in texts], routines, [*pictures.values()])
