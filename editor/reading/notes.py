"""A page of a magician's notes as a method, and one typed sentence as steps."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile

from editor import limits
from editor.catalogue import load_catalogue
from editor.editing.point import Point
from editor.english.sentences import home_of, sentence
from editor.errors import SleightlineError, Unreadable
from editor.notation import parse, terms, tree
from editor.notation.parse import garbled_lines
from editor.reading.bearing import Bearing
from editor.reading.handling.repeats import Said
from editor.reading.handling.scene import HAND, Scene
from editor.reading.labels import LABEL, OF_NO_HANDLING, handling_under
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.shorthand import is_unheard_of
from editor.reading.markup import unstopped
from editor.reading.opening import Preliminaries
from editor.reading.page import Piece, pieces
from editor.reading.passages import (
    TOO_LONG,
    Kind,
    Passage,
    SaidOrDone,
    clauses_of,
    is_a_remark,
    understood,
)
from editor.reading.patter import is_a_phase, patter_in, with_patter
from editor.reading.piles import row_of
from editor.reading.setting_up import names_an_order, puts_a_deck_by
from editor.simulator.machine.machine import Machine

__all__ = ["Mend", "Notes", "Passage", "is_notation", "read_notes", "read_sentence"]

# How a person settles a sentence: the number of one of its readings, other words for it, or None for a note.
Mend = int | str | None
_JORDAN = re.compile(r"(?:^|(?<=, )|(?<=then )|(?<=> ))JC(?=$|,| x ?\d| \(| ->| again| twice)")
_DETAIL = re.compile(r"(?i)\W*(effect|props|running time|tags)\**:\** *(.+)")


@dataclass(frozen=True, slots=True)
class Notes:
    """`spans` gives, for each passage, the indexes of its lines in the method's body."""

    method: tree.Method
    passages: tuple[Passage, ...]
    spans: tuple[range, ...]

    @property
    def unsure(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.kind == "unsure"]


def read_notes(
    text: str, mends: Mapping[int, Mend] | None = None, definitions: Sequence[tree.Define] = ()
) -> Notes:
    """`mends` is keyed by a passage's index. `definitions` are the user's own moves, which notes may name."""
    if len(text) > limits.NOTES_LENGTH:
        raise Unreadable(
            f"Notes may have at most {limits.NOTES_LENGTH:,} characters. Read one trick at a time."
        )
    page = _Page(list(pieces(text)), mends or {}, definitions)
    return page.read()


def is_notation(text: str, method: tree.Method | None = None) -> bool:
    """Whether a text is a method in the notation, even one with slips in it. `method` is the text, parsed."""
    method = method or parse(text, lenient=True)
    has_signs = re.search(r"(?m)^[^#\n]*(\[[a-z][^]]*\]|\b[a-z]+=\S)", text) and not re.search(r"\]\(", text)
    known = load_catalogue().including(method.definitions).knows
    is_whole = not garbled_lines(method) and all(known(step.action) for step in method.steps)
    is_mostly = sum(bool(known(step.action)) for step in method.steps) > len(garbled_lines(method))
    return is_whole or bool(method.starts and (has_signs or is_mostly)) or bool(has_signs and is_mostly)


def read_sentence(text: str, point: Point) -> Passage:
    """What one typed sentence does at a point in a method. Its kind is "steps", "note" or "unsure"."""
    if len(text) > limits.SENTENCE_LENGTH:
        return Passage(text, "unsure", why=TOO_LONG)
    scene = _scene_at(point)
    previous = point.previous
    said = (
        clauses_of(str(sentence(previous.step, point.catalogue, scene.home)), point.catalogue)
        if previous
        else []
    )
    earlier = [Said(None, said)] if isinstance(said, list) else []
    words = unstopped(text)
    passage = understood(Piece(text, words, 0), clauses_of(words, point.catalogue), scene, earlier, ())[0]
    patter, _ = patter_in(" ".join(text.split()), passage.lines)
    if not patter or passage.kind == "unsure":
        return passage
    first, *others = passage.lines or (tree.Step(tree.TALK),)
    return replace(passage, kind="steps", lines=(replace(first, say=patter), *others))


def _scene_at(point: Point) -> Scene:
    home = home_of(point.method) or "deck"
    scene = Scene(
        Machine(replace(point.method, body=())), point.state, home, home, is_free=point.follows_a_choice
    )
    scene.deck = home if "deck" in home else ""
    scene.made = tuple(scene.piles(home))
    scene.row = tuple(side for side in ("left", "middle", "right") if side in point.table.places)
    if previous := point.previous:
        positions = point.table.positions()
        scene.it = scene.find([laid.id for laid in point.table.unpack(previous.focus)])
        scene.turned = scene.it
        scene.last = previous.action.name
        to = dict(previous.step.arguments).get("to")
        scene.pile = to.name if isinstance(to, terms.Named) else scene.made[-1] if scene.made else ""
        if previous.action.family.id == "multiple-lift":
            count = next((at for at, card in enumerate(scene.ids(home)) if not positions[card].up), 0)
            scene.it = scene.turned = scene.run(home, 0, count) if count else scene.it
            scene.double = count
        elif scene.pile in point.table.places and previous.action.family.id in ("honest-deal", "false-deal"):
            scene.it = scene.whole(scene.pile) if scene.size(scene.pile) else None
    return scene


class _Page:
    def __init__(
        self, found: list[Piece], mends: Mapping[int, Mend], definitions: Sequence[tree.Define]
    ) -> None:
        self.mends, self.definitions = mends, tuple(definitions)
        self.pieces = [
            piece._replace(words=unstopped(mend)) if isinstance(mend := mends.get(at), str) else piece
            for at, piece in enumerate(found)
        ]
        self.catalogue = load_catalogue().including(definitions)
        self.passages: dict[int, Passage] = {}
        self.clauses: dict[int, list[Clause] | SleightlineError] = {}
        self.names_its_cards = False
        self._parsed = cache(self._parse)

    def _file(self, at: int, kind: Kind, why: str = "") -> None:
        self.passages[at] = Passage(self.pieces[at].text, kind, why=why, start=self.pieces[at].start)

    def read(self) -> Notes:
        for at in range(len(self.pieces)):
            if self.mends.get(at, 0) is None:
                self._file(at, "note")
        starts, first, has_a_deck = self._opening()
        start = starts[0]
        self._spell_out_jordans(starts, first)
        for at in range(first, len(self.pieces)):
            if at not in self.passages and at not in self.clauses:
                self.clauses[at] = self._parsed(at)
        mislabelled = self._mislabelled(first)
        self.clauses |= mislabelled
        machine = Machine(tree.Method((*starts, *self.definitions)))
        scene = Scene(
            machine, machine.start(), start.place, start.place, deck=start.place * (start.place == "deck")
        )
        is_all_named = self.names_its_cards and all(scene.size(pile) <= 26 for pile in scene.piles())
        scene.has_a_deck = has_a_deck and not (is_all_named and self._has_a_deck_left_out(first))
        scene.made = tuple(scene.piles(start.place, HAND))
        scene.row = row_of(scene.made)
        earlier: list[Said] = []
        order, bearing = sorted(self.clauses), Bearing()
        for number, at in enumerate(order):
            clauses, piece, mend = self.clauses[at], self.pieces[at], self.mends.get(at)
            coming = (self.clauses[other] for other in order[number + 1 : number + 5])
            later = next((each for each in coming if isinstance(each, list) and not is_a_remark(each)), [])
            if isinstance(clauses, SaidOrDone) and later and later[0].verb == clauses.verb:
                clauses = clauses.clauses
            plain, after = understood(
                piece, clauses, scene, earlier, later, mend if isinstance(mend, int) else None
            )
            passage = plain if at in self.mends else bearing.weighed(piece, clauses, plain, scene)
            if at in mislabelled and at not in self.mends and passage.lines:
                why = "Is this done here, or only a note?"
                passage = replace(passage, kind="unsure", lines=(), why=why, readings=(passage.lines,))
            if passage.kind == "note" and plain.kind != "note":
                clauses, after = [], scene
            elif plain.lines and not is_a_remark(clauses):
                bearing.follow(piece, clauses, scene)
            scene = after
            if (
                passage.kind != "note" and self.passages.get(at, passage).kind != "unsure"
            ) or at not in self.passages:
                self.passages[at] = passage
            earlier.append(Said(piece.label, clauses if isinstance(clauses, list) else [Clause("repeat")]))
        self._doubts()
        return self._assembled(starts)

    def _spell_out_jordans(self, starts: Sequence[tree.Start], first: int) -> None:
        """ "JC" is the Jordan count if the Jack of Clubs is not among the cards."""
        cards = [card for start in starts for card in start.cards]
        if all(isinstance(card, terms.Written) and card.front != "JC" for card in cards):
            for at, piece in enumerate(self.pieces[first:], first):
                self.pieces[at] = piece._replace(words=_JORDAN.sub("Jordan count", piece.words))
            self._parsed.cache_clear()

    def _parse(self, at: int, start: int = 0) -> list[Clause] | SleightlineError:
        piece = self.pieces[at]
        label = LABEL.match(piece.words)
        words = piece.words[label.end() :] if label and not start else piece.words
        clauses = clauses_of(words, self.catalogue, start)
        is_a_remark = piece.is_heading or bool(self._label(at))
        if is_a_remark and (not piece.is_heading or not isinstance(clauses, list) or self._is_followed(at)):
            return []
        return clauses

    def _label(self, at: int) -> re.Match[str] | None:
        """The one that it stands under, if that is of no handling."""
        while at and self.pieces[at - 1].text.endswith(";") and not self.pieces[at - 1].ends_its_line:
            at -= 1
        return OF_NO_HANDLING.match(self.pieces[at].words)

    def _mislabelled(self, first: int) -> dict[int, list[Clause] | SleightlineError]:
        """Handlings under such labels. Above the set-up, or in an opening effect, they only describe."""
        set_up = [at for at, passage in self.passages.items() if passage.kind in ("set-up", "title")]
        has_a_set_up = any(self.passages[at].kind == "set-up" for at in set_up)
        found: dict[int, list[Clause] | SleightlineError] = {}
        for at in range(max(set_up, default=-1) + 1, len(self.pieces)):
            piece, label = self.pieces[at], self._label(at)
            if piece.is_heading and (has_a_set_up or at >= first) and self.mends.get(at, 0) is not None:
                found |= self._unexplained(at)
            if not label or piece.is_heading or self.mends.get(at, 0) is None:
                continue
            is_a_preface = at < first and not has_a_set_up and (label["cites"] or label[0][0] in "Ee")
            if not is_a_preface and (clauses := handling_under(label, piece.words, self.catalogue)):
                found[at] = clauses
        return found

    def _unexplained(self, at: int) -> dict[int, list[Clause] | SleightlineError]:
        """A heading that is a handling, if no other stands under it."""
        under = list(
            takewhile(lambda each: not self.pieces[each].is_heading, range(at + 1, len(self.pieces)))
        )
        if not (under and all(is_a_remark(self._parsed(each)) for each in under)):
            return {}
        clauses = clauses_of(self.pieces[at].words, self.catalogue)
        is_a_handling = isinstance(clauses, list) and any(each.verb not in IDLE for each in clauses)
        return {at: clauses} if is_a_handling else {}

    def _is_followed(self, at: int) -> bool:
        return at + 1 < len(self.pieces) and not self.pieces[at + 1].is_heading

    def _opening(self) -> tuple[tuple[tree.Start, ...], int, bool]:
        """Read the title and the set-up. Gives the starts, and the first sentence after them."""
        open_ = [at for at in range(len(self.pieces)) if at not in self.passages]
        opening = Preliminaries(self.pieces, open_, self.catalogue, self._parsed)
        for at, (kind, why) in opening.filed.items():
            self._file(at, kind, why)
        if opening.split:
            at, words, start = opening.split
            self.pieces[at] = self.pieces[at]._replace(words=words)
            self.clauses[at] = self._parse(at, start)
        self.names_its_cards = opening.known.has_cards or bool(opening.known.others or opening.known.ends)
        return opening.starts, max(opening.filed, default=-1) + 1, opening.has_a_deck

    def _has_a_deck_left_out(self, first: int) -> bool:
        """Whether a deck is said to lie beside a packet. That is flagged, unless it is only what is left."""
        is_left_out = False
        for at, piece in enumerate(self.pieces):
            if at > first and not is_a_remark(self.clauses.get(at - 1, [])):
                break
            if "deck" in piece.words.lower() or "pack" in piece.words.lower():
                found = puts_a_deck_by(piece.words)
                is_left_out |= bool(found)
                if found and "rest" not in found.parts and at not in self.mends:
                    self._file(at, "unsure", "Is the deck used as well? Say how its cards lie.")
        return is_left_out

    def _doubts(self) -> None:
        """Flag steps that are unheard of or out of order, and cards that are named but were not set up."""
        run: list[int] = []
        for at, piece in enumerate(self.pieces):
            passage, why = self.passages[at], ""
            if piece.label and piece.is_numbered:
                run = [] if piece.label == 1 and 1 in run else run
                if run and piece.label < max(run) and passage.kind == "steps":
                    why = f"Step {piece.label} stands after step {max(run)}. Which is done first?"
                run.append(piece.label)
            is_a_line = piece.is_numbered and piece.ends_its_line and not piece.is_heading
            is_shortened = at and not piece.ends_its_line and re.fullmatch(r"[a-z]{2,5}\.", piece.text)
            if (
                (is_shortened or (is_a_line and self.clauses.get(at) == []))
                and passage.kind == "note"
                and is_unheard_of(piece.words)
            ):
                why = "Say what is done to the cards here, or keep it as a note."
            if passage.kind != "unsure" and not self.names_its_cards and names_an_order(piece.words):
                why = "Is this how the cards start? Say so before the first step."
            if why and at not in self.mends:
                readings = (passage.lines,) if passage.lines else ()
                self.passages[at] = replace(passage, kind="unsure", lines=(), why=why, readings=readings)

    def _assembled(self, starts: tuple[tree.Start, ...]) -> Notes:
        passages = tuple(self.passages[at] for at in range(len(self.pieces)))
        preamble: list[tree.Preamble] = []
        body: list[tree.Statement] = []
        spans = []
        is_opening, is_set_up = True, False
        for piece, passage in zip(self.pieces, passages, strict=True):
            first, text = len(body), " ".join(passage.text.split())
            is_opening = is_opening and passage.kind not in ("steps", "unsure")
            is_set_up = is_set_up or passage.kind == "set-up"
            said, rest = patter_in(text, passage.lines)
            if passage.kind == "title":
                preamble.append(tree.Header("title", piece.words))
            elif passage.kind == "unsure":
                body.append(tree.Garbled(tree.UNSURE_SIGN + text.replace("#", "♯"), passage.why))
            elif passage.lines:
                note = rest if said else self._remark(piece, passage, starts[0])
                body += [replace(passage.lines[0], note=note, say=said), *passage.lines[1:]]
            elif passage.kind == "note" and is_a_phase(piece.words):
                body.append(tree.Phase(piece.words.rstrip(":")))
            elif is_opening and (detail := _DETAIL.fullmatch(text)):
                preamble.append(tree.Header(detail[1].lower(), detail[2]))
            elif said and passage.kind == "note" and (is_set_up or not is_opening):
                body = with_patter(body, said)
                if rest:
                    body[-1] = replace(body[-1], note=f"{body[-1].note} {rest}".strip())
            elif is_opening:
                preamble.append(tree.Header("notes", text))
            else:
                body.append(tree.Note(note=text))
            spans.append(range(first, len(body)))
        named = {step.action for step in tree.Method(body=tuple(body)).steps}
        used = self.definitions if any(each.name in named for each in self.definitions) else ()
        return Notes(tree.Method((*preamble, *starts, *used), tuple(body)), passages, tuple(spans))

    def _remark(self, piece: Piece, passage: Passage, start: tree.Start) -> str:
        """The writer's own words, unless they are the step's."""
        text = " ".join(passage.text.split())
        is_the_same = len(passage.lines) == 1 and text.rstrip(".") == str(
            sentence(passage.lines[0], self.catalogue, start.place)
        )
        return "" if is_the_same else text
