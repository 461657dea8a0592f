"""What stands above and below a list: its title, and which end of the pile it starts from."""

import re
from collections.abc import Sequence

from editor.errors import Unreadable
from editor.reading.lists.spellings import simplified

_TOP = "top|back|haut|dessus|dos|oben|oberste|arriba|dorso|lomo|superior"
_BOTTOM = "bottom|btm|face|bas|dessous|unten|unterste|abajo|debajo|fondo|inferior"
_CARD = r"(?: (?:card|karte|of the \w+))?"
FOOTER = re.compile(
    r"\W*(?:(?:source|notes?) ?:|(?:exported|generated|(?:last )?updated|printed)\b"
    rf"|(?:(?:total|sum|count|end|of|list|stack|cards?|rows|first|last|is|\d+|{_TOP}|{_BOTTOM})\b\W*)+$)"
)


def _starts_at(end: str, other: str) -> str:
    return (
        rf"\b(?:from|starting (?:at|with)|depuis|du|de|von|desde) (?:the |le |la |el )?(?:{end})\b"
        rf"|\b(?:{end}){_CARD}[ -]*(?:to|->|>|→)[ -]*(?:the )?(?:{other})\b"
        rf"|\b(?:{end}){_CARD} (?:(?:is|comes|listed) )?(?:first|zuerst|primero|en premier)\b"
        rf"|\b(?:{other}){_CARD} (?:(?:is|comes|listed) )?last\b"
        rf"|\b(?:1|first(?: card)?) ?(?:=|is|ist|est|es|:) ?"
        rf"(?:(?:on|at|the|die|en|le|la|carte du|carta de) )*(?:{end})\b"
        rf"|\b(?:{end}){_CARD} ?(?:=|is) ?(?:position |number |no\.? |#)?1\b"
        rf"|\b(?:[2-9]|\d\d) ?(?:=|is) ?(?:on |the )*(?:{other})\b"
        rf"|^\W*(?:{end}){_CARD}\W*$"
    )


_FROM_THE_TOP = _starts_at(_TOP, _BOTTOM) + r"|\btop[ -]?down"
_FROM_THE_BOTTOM = _starts_at(_BOTTOM, _TOP) + r"|\bbottom[ -]?up"


def is_bottom_up(heading: Sequence[str]) -> bool:
    lines = [simplified(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", line[:300])) for line in heading]
    from_the_bottom = any(re.search(_FROM_THE_BOTTOM, line) for line in lines)
    if from_the_bottom and any(re.search(_FROM_THE_TOP, line) for line in lines):
        raise Unreadable("The heading counts both from the top and from the bottom. Keep one of them.")
    return from_the_bottom


def tidied(line: str) -> str:
    """Without a spreadsheet's empty cells or Markdown's signs."""
    return " ".join(re.sub(r"^[\s#*_;,|\"]+|[\s#*_;,:|\"]+$", "", line[:300]).split())
