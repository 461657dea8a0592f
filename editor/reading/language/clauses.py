"""What the grammar makes of a sentence."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from editor.catalogue import Action
from editor.reading.language.tallies import Tally
from editor.reading.language.things import NounPhrase, Where

# The verbs that move no card.
IDLE = ("claim", "show", "square", "hold", "how", "name")


@dataclass(frozen=True)
class Assertion:
    """ "The ace is now on top". With `before`, the thing is picked out before its clause is done."""

    thing: NounPhrase | None
    place: Where | None = None
    facing: str = ""
    card: NounPhrase | None = None
    before: bool = False
    raw: str = ""


@dataclass
class Clause:
    """`verb` is a meaning in the vocabulary, "sleight" with an `action`, or "claim". `said` is the word used.

    `gloss` is the same thing said again in brackets. `opens` is true after "then", or at the start.
    `is_a_heading` is true before a colon or a dash, `explains` after "that is", and `is_appended`
    after a comma alone. It `is_brief` if done "for a moment", and `trails_off` before "…".
    `agent` is who does it, and `ending` the form of the verb that went with them. `seats` are the people
    dealt to, in turn. `label` is what the pile is called from here on, and `owner` whose it is.
    `settings` are a sleight's.
    """

    verb: str
    said: str = ""
    action: Action | None = None
    thing: NounPhrase | None = None
    places: list[Where] = field(default_factory=list)
    features: dict[str, list[int]] = field(default_factory=dict)
    claims: list[Assertion] = field(default_factory=list)
    word: str = ""
    other: NounPhrase | None = None
    gloss: list[Clause] = field(default_factory=list)
    opens: bool = False
    is_a_heading: bool = False
    explains: bool = False
    is_appended: bool = False
    is_passive: bool = False
    is_brief: bool = False
    trails_off: bool = False
    agent: str = ""
    ending: str = ""
    seats: tuple[str, ...] = ()
    label: str = ""
    owner: str = ""
    settings: dict[str, str | int] = field(default_factory=dict)
    raw: str = ""
    tally: Tally | None = None

    def copy(self) -> Clause:
        return replace(self, places=list(self.places), features=dict(self.features))

    def take(self, *names: str) -> bool:
        """Whether it has any of these features, which are then accounted for."""
        return bool([self.features.pop(name) for name in names if name in self.features])

    def number(self, name: str) -> int | None:
        numbers = self.features.pop(name, None)
        return numbers[0] if numbers else None
