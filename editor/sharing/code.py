"""The builder's own modules, styles and card art, made ready to lie inside one file."""

import posixpath
import re
from collections.abc import Callable, Iterable
from functools import cache
from urllib.parse import quote

from editor.home import STATIC

_COMMENT = re.compile(r"^[ \t]*(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_IMPORT = re.compile(r'\b(from|import) "(\.[^"]+\.js)"')
_LINKED = re.compile(r'url\("\.\./([^"]+\.svg)"\)')
# The table's code can draw these, so it names them. No word here may also be one of the browser's own.
_TRADE = (
    "secret", "glide", "injog", "outjog", "sidejog", "jog", "break", "crimp", "glimpse", "palm", "pocket",
    "gaff", "taper", "stuck", "rough", "one-way",
)  # fmt: skip
_TRADE_WORD = re.compile(rf"(?<!th)(?:{'|'.join(_TRADE)})", re.IGNORECASE)

Veil = Callable[[str], str]


def veil(seen: str) -> Veil:
    """Renames the words of the trade throughout some code, but for those in `seen`, the data that it reads.

    Which words go thus depends only on what the audience saw.
    """
    return _veil_but_for(frozenset(word.lower() for word in _TRADE_WORD.findall(seen)))


@cache
def _veil_but_for(kept: frozenset[str]) -> Veil:
    def rename(found: re.Match[str]) -> str:
        word = found[0].lower()
        case = "W" if found[0].isupper() else "V" if found[0].istitle() else "w"
        return found[0] if word in kept else f"{case}{_TRADE.index(word)}_"

    return lambda code: _TRADE_WORD.sub(rename, code)


@cache
def source(name: str) -> str:
    """A file in `static/`, without its comments."""
    return _INDENT.sub("", _COMMENT.sub("", (STATIC / name).read_text(encoding="utf-8")))


def data_url(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8,{quote(text, safe=' !$&()*+,/:;=@[]^`{|}')}"


@cache
def modules(entry: str, worded: Veil) -> dict[str, str]:
    """An import map of `entry` and all that it imports. A data: address has no folder, so names are whole."""
    found, waiting = dict[str, str](), [entry]

    def whole(statement: re.Match[str]) -> str:
        waiting.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2])))
        return f'{statement[1]} "{waiting[-1]}"'

    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = _IMPORT.sub(whole, source(f"js/{name}"))
    return {worded(name): data_url("text/javascript", worded(code)) for name, code in found.items()}


@cache
def styles(sheets: tuple[str, ...], worded: Veil) -> str:
    css = "".join(source(f"css/{sheet}.css") for sheet in sheets)
    return _LINKED.sub(lambda link: f'url("{data_url("image/svg+xml", source(link[1]))}")', worded(css))


def art(sides: Iterable[str]) -> dict[str, str]:
    """Only of these sides, and in an order that tells nothing."""
    return {side: source(f"cards/{side}.svg") for side in sorted(set(sides))}
