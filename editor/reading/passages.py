"""One sentence, understood or flagged."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Literal

from editor import limits
from editor.catalogue import Catalogue
from editor.english.sentences import read_line
from editor.errors import SleightlineError, Unreadable, quoted
from editor.notation import terms, tree
from editor.reading.handling.following import follow
from editor.reading.handling.repeats import Said
from editor.reading.handling.scene import Scene, readings
from editor.reading.handling.tallies import is_so
from editor.reading.language.clauses import Clause
from editor.reading.language.gestures import is_of_an_occasion
from editor.reading.language.grammar import Parser
from editor.reading.language.tokens import Words, tokenise
from editor.reading.page import Piece
from editor.reading.spelling import respellings
from editor.simulator import Answers
from editor.simulator.machine.machine import Machine

Kind = Literal["title", "set-up", "steps", "note", "unsure"]


@dataclass(frozen=True, slots=True)
class Passage:
    """One sentence, as it stands on the page from `start`, and what was made of it.

    If it is unsure, `why` says why, and `readings` holds what it may mean, likeliest first.
    """

    text: str
    kind: Kind
    lines: tree.Block = ()
    why: str = ""
    readings: tuple[tree.Block, ...] = ()
    start: int = 0


class SaidOrDone(Unreadable):
    """An order in quotes. It is only patter if it is then carried out. `clauses` are those beside it."""

    def __init__(self, quote: str, verb: str, clauses: list[Clause]) -> None:
        super().__init__(f"Is {quote} only said, or done too?")
        self.verb, self.clauses = verb, clauses


# A remark of up to this many words may be a misspelt handling.
_LONGEST_MISTAKEN = 4
# No one writes so many "of"s in a chain, and reading them takes time as their square.
_NESTED = re.compile(r"\bof(?: \S+(?: \S+)? of){8}")
_MOST_RETRACED = 12
_EVERYDAY = ("basic-handling", "honest-cut", "honest-deal")
TOO_LONG = f"A sentence may have at most {limits.SENTENCE_LENGTH:,} characters. Put in some full stops."


def clauses_of(words: str, catalogue: Catalogue, start: int = 0) -> list[Clause] | SleightlineError:
    if len(words) > limits.SENTENCE_LENGTH:
        return Unreadable(TOO_LONG)
    first: list[Clause] | SleightlineError | None = None
    for text in chain([words], respellings(words, catalogue)):
        try:
            clauses = _parsed(text, catalogue, start)
        except SleightlineError as fault:
            first = fault if first is None else first
            continue
        is_handling = any(clause.verb != "claim" for clause in clauses)
        if is_handling or (first is None and len(words.split()) > _LONGEST_MISTAKEN):
            return clauses
        first = clauses if first is None else first
    return [] if first is None else first


def _parsed(words: str, catalogue: Catalogue, start: int) -> list[Clause]:
    tokens = tokenise(words)
    if _NESTED.search(" ".join(token.word for token in tokens)):
        raise Unreadable("It is not clear which cards are meant.")
    for token in tokens:
        if token.word == "quote":
            said = Words(tokenise(token.raw[1:-1]))
            is_talk = said.match(
                "i | we | he | she | they | you (can | could | may | would) | W (him | her | me)", 0
            )
            inner = None if is_talk else Parser(said, catalogue).starts_a_clause(0)
            if (
                inner
                and inner.said
                and inner.thing
                and inner.said != "goes"
                and inner.verb not in ("hold", "show", "claim")
                and (len(tokens) < 4 or not any(each.word in ("spell", "word") for each in tokens))
            ):
                clauses = Parser(Words(tokens), catalogue).clauses(start)
                if all(each.verb != inner.verb for each in clauses):
                    raise SaidOrDone(token.raw, inner.verb, clauses)
    parser = Parser(Words(tokens), catalogue)
    if (
        not start
        and is_of_an_occasion(parser.words)
        and (tokens[0].word == "if" or not any(map(parser.sleight, range(len(tokens)))))
    ):
        return []
    return parser.clauses(start) + parser.loose_ends()


def understood(
    piece: Piece,
    clauses: list[Clause] | SleightlineError,
    scene: Scene,
    earlier: Sequence[Said],
    later: Sequence[Clause],
    pick: int | None = None,
) -> tuple[Passage, Scene]:
    """The passage, and the scene after its likeliest reading."""
    unsure = Passage(piece.text, "unsure", start=piece.start)
    try:
        if isinstance(clauses, SleightlineError):
            raise clauses
        read = [clause for clause in clauses if clause.said != "loose"]
        found, why = readings(scene, partial(follow, clauses=read, earlier=earlier, later=later))
        for remark in (clause for clause in clauses if clause.said == "loose"):
            _check_remark(remark, chain(found, _on_the_way(scene, read, earlier)))
    except SleightlineError as fault:
        written = _as_written(piece, scene)
        if written and (fault is clauses or len(scene.piles()) == 1 or _is_particular(written[0], scene)):
            return written
        return replace(unsure, why=fault.message), scene
    written = _as_written(piece, scene)
    if len(found) > 1 and written and "," in piece.words:
        return written
    if len(found) > 1 and (pick is None or not 0 <= pick < len(found)):
        return replace(unsure, why=why, readings=tuple(tuple(each.lines) for each in found)), found[0]
    after = found[pick if pick and len(found) > 1 else 0]
    if written and written[1].table.places != after.table.places and _is_particular(written[0], scene):
        return written
    if written and (written[1].table.places == after.table.places or not after.lines):
        return written[0], replace(after, state=written[1].state)
    return Passage(
        piece.text, "steps" if after.lines else "note", tuple(after.lines), start=piece.start
    ), after


def _on_the_way(scene: Scene, clauses: Sequence[Clause], earlier: Sequence[Said]) -> Iterator[Scene]:
    """How the cards lie before each clause."""
    for at in range(min(len(clauses), _MOST_RETRACED)):
        with suppress(SleightlineError):
            yield from readings(
                scene, partial(follow, clauses=clauses[:at], earlier=earlier, later=clauses[at:])
            )[0]


def _check_remark(remark: Clause, scenes: Iterable[Scene]) -> None:
    if not remark.tally:
        raise Unreadable(f"Does {quoted(remark.raw)} change the cards? Say how, or keep it as a note.")
    if not any(is_so(remark.tally, scene) for scene in scenes):
        raise Unreadable(f"{quoted(remark.raw)} is not so, as the cards lie after what was read.")


def _is_particular(passage: Passage, scene: Scene) -> bool:
    """Whether one of Sleightline's own sentences can mean nothing else, as "Turn over the cards" can."""
    line = passage.lines[0]
    return isinstance(line, tree.Step) and scene.catalogue.find(line.action).family.id not in _EVERYDAY


def _as_written(piece: Piece, scene: Scene) -> tuple[Passage, Scene] | None:
    """The sentence taken as one of those that Sleightline itself writes."""
    line = read_line(piece.words, scene.catalogue, scene.home) if len(piece.words) < 300 else None
    after = replace(scene, lines=[], steps=0)
    if isinstance(line, tree.Step):
        if not _names_only_what_is_there(line, piece, scene):
            return None
        try:
            after.do(line)
        except SleightlineError:
            return None
    elif line is None or isinstance(line, tree.Repeat | tree.RepeatUntil | tree.If):
        return None
    elif not isinstance(line, tree.Gap):
        machine = Machine(replace(scene.machine.method, body=(line,)))
        try:
            after.state = machine.advance(scene.state._replace(at=0), Answers()).state
        except SleightlineError:
            return None
    return Passage(piece.text, "steps", (line,), start=piece.start), after


def _names_only_what_is_there(step: tree.Step, piece: Piece, scene: Scene) -> bool:
    """A pattern takes any words as a pile's name, and knows nothing of which pile is in hand."""
    # In the notation, a destination with no pile, such as "card 3", would be a new pile's name.
    if any(getattr(value, "within", True) is None for name, value in step.arguments if name == "to"):
        return False
    if step.location is None and scene.held != scene.home and scene.home not in piece.words.lower():
        return False
    if step.action == "Cut" and isinstance(step.location, terms.Described):
        return False
    to = None if step.action == "Gather" else dict(step.arguments).get("to")
    names = [each.name for each in getattr(to, "items", (to,)) if isinstance(each, terms.Named)]
    vague = r"pile|packet|heap|rest|other|same|deck|pack|stack|lot|first|second|third|last|one|next"
    return all(
        name in scene.table.places
        or scene.table.is_hidden(name)
        or (" " not in name and not re.search(vague, name))
        or name[-1].isdigit()
        for name in names
    )


def is_a_remark(clauses: list[Clause] | SleightlineError) -> bool:
    return isinstance(clauses, list) and all(each.verb == "claim" and not each.claims for each in clauses)
