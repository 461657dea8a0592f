"""A method and its lines. Line numbers take no part in equality."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from editor.notation.terms import (
    CardList,
    Condition,
    Expression,
    Location,
    Measure,
    Name,
    Number,
    Spelling,
    Value,
)
from editor.table.places import PlaceKind

FORMAT = 2
UNSURE_SIGN = "? "  # before a sentence of someone's notes that was not understood

HEADERS = (
    "title", "by", "source", "page", "year", "link", "plot", "effect", "props", "running time", "tags",
    "status", "notes", "picture", "unavailable", "stack", "layout",
    "performance of", "variation of", "performer", "date", "video", "id", "format",
)  # fmt: skip
DEFINITION_HEADERS = ("parent", "about", "by", "seems")
STATUSES = ("idea", "learning", "rehearsing", "ready", "in the act")
TALK = "Talk"  # the step that carries words which belong to no other


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """`say` is the patter, and `pictures` are digests. Only a line that is performed has either."""

    note: str = ""
    say: str = ""
    pictures: tuple[str, ...] = ()
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Note(Line):
    """A line that holds only a note."""


@dataclass(frozen=True, slots=True)
class Phase(Note):
    """A heading over the lines up to the next one in its block. Like any note, it does nothing."""

    name: str


@dataclass(frozen=True, slots=True)
class Garbled(Line):
    """A line that cannot be read, kept as it was typed, with any lines indented under it."""

    text: str
    problem: str = field(compare=False)
    body: Block = ()


@dataclass(frozen=True, slots=True)
class Header(Line):
    key: str
    text: str


@dataclass(frozen=True, slots=True)
class Start(Line):
    """With no `kind`, the place's name decides."""

    place: str
    cards: CardList
    kind: PlaceKind | None = None


@dataclass(frozen=True, slots=True)
class Step(Line):
    """A Card Action Instruction. `counted` is the (5, 4) of "(5 as 4)"; `time` is in whole seconds.

    `seems` is the step that the audience takes it for.
    """

    action: str
    location: Location | None = None
    arguments: tuple[tuple[str, Value], ...] = ()
    secretly: bool = False
    counted: tuple[int, int] | None = None
    time: int | None = None
    seems: Step | None = None
    hundredths: int = 0

    @property
    def moment(self) -> float | None:
        """Its time, with the part of a second."""
        return None if self.time is None else self.time + self.hundredths / 100


@dataclass(frozen=True, slots=True)
class Choose(Line):
    """A free choice of a number. `by` is the spectator who makes it, where there are several."""

    name: str
    low: Expression
    high: Expression
    by: str = ""


@dataclass(frozen=True, slots=True)
class Pick(Line):
    """A choice among piles, words, numbers or cards: `choose heap from left, right`.

    With no `options` it is any of a `kind`, a key of `words.KINDS`. It is none of `without`. With `forcing`
    it is the magician's choice: the spectator points at any, and it comes to that one.
    """

    name: str
    options: tuple[Name | Number, ...] = ()
    kind: str = ""
    without: tuple[Name | Number, ...] = ()
    forcing: Name | Number | None = None
    by: str = ""


@dataclass(frozen=True, slots=True)
class Let(Line):
    name: str
    value: Expression


@dataclass(frozen=True, slots=True)
class Expect(Line):
    claim: Condition


@dataclass(frozen=True, slots=True)
class Pretend(Line):
    """What the audience has been led to think that some cards are. It moves nothing."""

    where: Location
    cards: CardList


@dataclass(frozen=True, slots=True)
class Require(Line):
    """A precondition: the performance cannot go on without it, and `reason` says why."""

    condition: Condition
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Gap(Line):
    """Up to `most` actions that are still to be found."""

    most: int


@dataclass(frozen=True, slots=True)
class Repeat(Line):
    """`repeat 3:`, or `repeat any:` when `times` is None."""

    times: Expression | None
    body: Block = ()


@dataclass(frozen=True, slots=True)
class RepeatUntil(Line):
    condition: Condition
    body: Block = ()


@dataclass(frozen=True, slots=True)
class If(Line):
    condition: Condition
    body: Block = ()
    otherwise: Block | None = None
    else_note: str = ""


Statement = (
    Step | Choose | Pick | Let | Expect | Pretend | Require | Gap | Repeat | RepeatUntil | If
    | Note | Phase | Garbled
)  # fmt: skip
Block = tuple[Statement, ...]
Naming = Choose | Pick | Let  # the lines that give a name a value


@dataclass(frozen=True, slots=True)
class Free:
    """A default that is a free choice: `any 1..5`."""

    low: Expression
    high: Expression


@dataclass(frozen=True, slots=True)
class Parameter(Line):
    """A `takes` line. `kind` is number, word, place, places, cards or mark; the note is its label.

    The first of `defaults` that can be worked out is used. With none, it must be given unless `optional`.
    """

    name: str
    kind: str
    defaults: tuple[Value | Free, ...] = ()
    optional: bool = False
    words: tuple[str, ...] = ()
    bounds: tuple[Expression, Expression] | None = None

    @property
    def is_spelled(self) -> bool:
        """Whether it is a number of letters, as its defaults show."""
        return self.kind == "number" and any(
            isinstance(each, Spelling) or (isinstance(each, Measure) and each.what == "letters")
            for each in self.defaults
        )


@dataclass(frozen=True, slots=True)
class Define(Line):
    """A magician's own action."""

    name: str
    headers: tuple[Header, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    body: Block = ()

    def header(self, key: str) -> str:
        return "\n".join(header.text for header in self.headers if header.key == key)


Preamble = Header | Start | Define | Note | Garbled


@dataclass(frozen=True, slots=True)
class Method:
    preamble: tuple[Preamble, ...] = ()
    body: Block = ()

    def header(self, key: str) -> str:
        """A header's text; several lines with one key are one text."""
        return "\n".join(line.text for line in self.preamble if isinstance(line, Header) and line.key == key)

    @property
    def title(self) -> str:
        return self.header("title")

    @property
    def tags(self) -> tuple[str, ...]:
        typed = (" ".join(tag.lower().strip(" #").split()) for tag in re.split("[,;\n]", self.header("tags")))
        return tuple(dict.fromkeys(filter(None, typed)))

    @property
    def pictures(self) -> tuple[str, ...]:
        """The digests of the method's own pictures, without those on its lines."""
        return tuple(self.header("picture").split())

    @property
    def starts(self) -> tuple[Start, ...]:
        return tuple(line for line in self.preamble if isinstance(line, Start))

    @property
    def definitions(self) -> tuple[Define, ...]:
        return tuple(line for line in self.preamble if isinstance(line, Define))

    @property
    def steps(self) -> tuple[Step, ...]:
        """Every step as written, those inside blocks too."""
        return tuple(line for line in walk(self.body) if isinstance(line, Step))


def blocks_of(statement: Statement) -> tuple[Block, ...]:
    if isinstance(statement, Step):  # by far the commonest
        return ()
    if isinstance(statement, If) and statement.otherwise is not None:
        return (statement.body, statement.otherwise)
    if isinstance(statement, If | Repeat | RepeatUntil | Garbled):
        return (statement.body,)
    return ()


def else_if(statement: If) -> If | None:
    """The `if` that is all of its `else`, and so is written `else if`."""
    only = statement.otherwise[0] if statement.otherwise and len(statement.otherwise) == 1 else None
    return only if isinstance(only, If) and not statement.else_note else None


def gaps_in(block: Block) -> list[Gap]:
    return [line for line in walk(block) if isinstance(line, Gap)]


def walk(block: Block) -> Iterator[Statement]:
    for statement in block:
        yield statement
        for inner in blocks_of(statement):
            yield from walk(inner)
