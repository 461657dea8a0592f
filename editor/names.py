"""When two names are the same, and when one finds the other."""

import re
from functools import lru_cache


@lru_cache(maxsize=4096)  # an edit looks up each step's action many times
def name_key(name: str) -> str:
    """Names that differ only in case, spacing or punctuation are one name.

    Accents and scripts are kept, since two things that a user has stored may differ in nothing else.
    """
    return re.sub(r"[\W_]+", "", name.casefold())


def fold(text: str) -> str:
    """As it would be typed plainly, for searching and sorting: "Łukasz O’Neil" is "lukasz oneil"."""
    if not text.isascii():
        from anyascii import anyascii  # slow to import, and seldom needed

        text = anyascii(text)
    return " ".join(re.findall(r"[a-z0-9]+", re.sub("['`]", "", text.lower())))
