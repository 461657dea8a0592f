"""A search as it is typed, put into the words that the catalogue's names use."""

from collections.abc import Container, Sequence
from functools import cache
from typing import TypedDict

import rtoml

from editor.home import ONTOLOGY

# Each ending, and what it may have replaced: "forcing" is "force", and "cutting" is "cut".
_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ing", ""),
    ("ing", "e"),
    ("ting", ""),
    ("ping", ""),
    ("ed", ""),
    ("ged", ""),
)
_SHORTEST_STEM = 3


class SearchRules(TypedDict):
    """All that the page needs to tidy a search as `tidied` does."""

    fillers: list[str]
    objects: list[str]
    short: dict[str, str]
    endings: Sequence[tuple[str, str]]


@cache
def wording() -> SearchRules:
    forms = rtoml.loads((ONTOLOGY / "short-forms.toml").read_text(encoding="utf-8"))
    return SearchRules(
        fillers=forms["fillers"], objects=forms["objects"], short=forms["short"], endings=_ENDINGS
    )


def without_object(words: Sequence[str]) -> Sequence[str]:
    """With no “the deck” or the like at the end."""
    return words[:-2] if words[-2:-1] == ["the"] and words[-1] in wording()["objects"] else words


def tidied(words: Sequence[str], known: Container[str]) -> list[str]:
    """Without articles, with short forms in full, and with no ending on a `known` word."""
    forms = wording()

    def plain(word: str) -> str:
        stems = (word.removesuffix(ending) + lost for ending, lost in _ENDINGS if word.endswith(ending))
        return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM and stem in known), word)

    return [forms["short"].get(word) or plain(word) for word in words if word not in forms["fillers"]]
