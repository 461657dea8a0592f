"""The catalogue's actions, by the words of their names."""

from __future__ import annotations

from functools import lru_cache

from editor.catalogue import Action, Catalogue
from editor.reading.language.tokens import words_of
from editor.reading.language.vocabulary import NICKNAMES, VERB_FORMS

_FUNCTION_WORDS = ("a", "and", "to", "off", "on", "into", "over", "in", "until", "up", "without", "2", "out")


@lru_cache(maxsize=8)
def actions_by_name(catalogue: Catalogue) -> dict[tuple[str, ...], list[Action]]:
    """The actions by the words of each name, but for names that the grammar can take apart."""
    names: dict[tuple[str, ...], list[Action]] = {}
    if catalogue.public is not catalogue:
        own = {_key(action.name): [action] for action in catalogue if action.defined}
        return actions_by_name(catalogue.public) | own
    for action in catalogue:
        for name in action.alternative_names:
            names.setdefault(_key(name), []).append(action)
    names |= {_key(action.name.removesuffix(" (use of)")): [action] for action in catalogue}
    names = {
        key: actions
        for key, actions in names.items()
        if key
        and not (key[0] in VERB_FORMS and (len(key) == 1 or key[1] in _FUNCTION_WORDS))
        and key
        not in (
            ("complete", "cut"),
            ("break",),
            ("step",),
            ("top", "deal"),
            ("close", "spread"),
            ("return", "card"),
        )
    }
    return names | {_key(name): [catalogue.find(meant)] for name, meant in NICKNAMES.items()}


def _key(name: str) -> tuple[str, ...]:
    return words_of(name.replace(". ", " "))


@lru_cache(maxsize=8)
def name_words(catalogue: Catalogue) -> frozenset[str]:
    return frozenset(word for key in actions_by_name(catalogue) for word in key if len(word) > 3) - {
        "with",
        "from",
    }
