"""The top of a page of notes: its title, its preface and its set-up, up to the first handling."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from editor import limits
from editor.catalogue import Catalogue
from editor.errors import SleightlineError
from editor.notation import terms, tree
from editor.reading.language.clauses import Clause
from editor.reading.language.everyday import GESTURES, is_one_of
from editor.reading.language.grammar import Parser
from editor.reading.language.mentions import is_forbidden
from editor.reading.language.tokens import Words, tokenise
from editor.reading.language.vocabulary import AND_SO_ON, VERB_FORMS
from editor.reading.page import Piece
from editor.reading.passages import Kind, is_a_remark
from editor.reading.prefaces import OF_A_STEP, gives_orders, is_only_talk, may_bear_on, without_a_preface
from editor.reading.setting_up import read_set_up, with_its_position
from editor.reading.spelling import respellings
from editor.reading.start import SetUp
from editor.reading.telling import NEEDLESS, names_particular_cards, says_how_they_lie
from editor.simulator.machine.machine import Machine

_LONGEST_TITLE = 80
_LONGEST_PREFACE = 20
_FRONT_MATTER = re.compile(r"(?i)(?:tags|status|aliases|created|updated|date|category|type|author):")
_EFFECT = re.compile(r"(?i)\W*(?:the )?(?:effect|plot|premise|what (?:they|the audience) sees?)\W*(?::|$)")
_COLUMNS = re.compile(
    r"(?i)(?:\W*(?:pos(?:ition)?|no|order|cards?|facing|face|step|action|notes?|from top)\b){2,}\W*"
)
_TO_COME = r"(?i)\b(will(?! do\b| need| be enough| suffice)|going to|ends? up|idea|effect|at the end|think)\b"
# After the cards have been listed, these are no more of the set-up.
_IS_DONE = re.compile(
    r"(?i)(?:then|now|next,) (?!.*\b(?:is|are|rest)\b)|(?:top to bottom|bottom to top),? (?:and )?then\b"
    r"|(?:the )?\w+ (?:on top of|onto|under) (?:the )?\w+\W*$"
)
_IDLE = ("claim", "hold", "show", "square")
_UNPLACED = "This seems to say how the cards start, but not all of it was understood."


class _Read(NamedTuple):
    """`rest` is where the handling begins in `words`, if it does. It `is_exact` if every word was known."""

    known: SetUp
    rest: int | None
    words: str
    is_exact: bool


class Preliminaries:
    """`filed` gives the kind of each sentence of the opening, and why if it is unsure.

    `split` is the one, if any, in which the handling begins: its index, its words as respelled, and where.
    """

    def __init__(
        self,
        pieces: Sequence[Piece],
        open_: Sequence[int],
        catalogue: Catalogue,
        parse: Callable[[int], list[Clause] | SleightlineError],
    ) -> None:
        self.pieces, self.catalogue, self.parse = pieces, catalogue, parse
        self.filed: dict[int, tuple[Kind, str]] = {}
        self.split: tuple[int, str, int] | None = None
        self.known = SetUp()
        self._alone: dict[int, _Read | SleightlineError | None] = {}
        self._read(list(open_))
        self.starts = self._starts()

    @property
    def has_a_deck(self) -> bool:
        return not self.known.from_the_deck or self.starts[0].place == "deck"

    def _read(self, open_: list[int]) -> None:
        while open_[1:] and _FRONT_MATTER.match(self.pieces[open_[0]].words):
            self.filed[open_.pop(0)] = "note", ""
        self._effect = set(self._effects(open_))
        main = self._main([at for at in open_[:_LONGEST_PREFACE] if at not in self._effect])
        if open_ and self._is_a_title(open_[0], main):
            self.filed[open_.pop(0)] = "title", ""
        for at in open_:
            if (at in self._effect and (main is None or at < main)) or _COLUMNS.fullmatch(
                self.pieces[at].words
            ):
                self.filed[at] = "note", ""
            elif main is not None and at < main:
                self._preface(at, main)
            elif not self._sets_up(at) or self.split:
                break

    def _effects(self, open_: Sequence[int]) -> Iterator[int]:
        """The paragraph that is labelled as the effect, up to any sentence that lists cards."""
        is_inside = False
        for at in open_[:_LONGEST_PREFACE]:
            piece = self.pieces[at]
            is_labelled = bool(_EFFECT.match(piece.words))
            is_inside = is_labelled or (is_inside and ":" not in piece.words and not self._is_whole(at))
            if is_inside:
                yield at
            is_inside &= not piece.ends_its_line or (is_labelled and bool(_EFFECT.fullmatch(piece.words)))

    def _words(self, at: int) -> Words:
        return Words(tokenise(self.pieces[at].words[: limits.SENTENCE_LENGTH]))

    def _set_up(self, at: int, known: SetUp) -> _Read | SleightlineError | None:
        if len(self.pieces[at].words) > limits.SENTENCE_LENGTH:
            return None
        fault = None
        for text, leniently in _attempts(with_its_position(self.pieces[at]), self.catalogue):
            words = Words(tokenise(text))
            try:
                read = read_set_up(Parser(words, self.catalogue), known, leniently)
            except SleightlineError as error:
                fault = error
                continue
            if read:
                return _Read(read[0], read[1] if read[1] < len(words) else None, text, not leniently)
            if not fault and len(words) > 6:
                break
        return (fault and not known.has_cards and self._after_a_preface(at, known)) or fault

    def _after_a_preface(self, at: int, known: SetUp) -> _Read | None:
        """A set-up that needs none of the words before it."""
        whole = self._words(at)
        for words in without_a_preface(whole):
            with suppress(SleightlineError):
                read = read_set_up(Parser(words, self.catalogue), known, leniently=True)
                preface = Words(whole.tokens[: words.skip(",*", 0)])
                if read and read[0].is_settled and not gives_orders(Parser(preface, self.catalogue)):
                    return _Read(
                        read[0], read[1] if read[1] < len(words) else None, self.pieces[at].words, False
                    )
        return None

    def _by_itself(self, at: int) -> _Read | SleightlineError | None:
        if at not in self._alone:
            self._alone[at] = self._set_up(at, SetUp())
        return self._alone[at]

    def _is_whole(self, at: int) -> bool:
        """Whether a sentence gives the order of some cards with no help from another."""
        read = self._by_itself(at)
        if not isinstance(read, _Read):
            return sum(token.word[0] == "<" for token in self._words(at).tokens) > 2
        known = read.known
        return bool(
            known.stack
            or len(known.listed) > 1
            or known.pinned
            or known.placed
            or (known.kinds and known.suits)
            or (known.suit and known.is_in_order and known.ends)
        )

    def _main(self, early: Sequence[int]) -> int | None:
        """The sentence that names the cards. One that only mentions a stack gives way to a later one."""
        main = None
        for at in early:
            read = self._by_itself(at)
            if main is not None and self._handles(at):
                break
            if self._is_whole(at):
                is_a_mention = isinstance(read, _Read) and (
                    (at == early[0] and self._may_be_a_title(at))
                    or (
                        read.known.stack and not read.is_exact and read.known.up is None and read.rest is None
                    )
                )
                if not is_a_mention:
                    return at
                main = at
        if main is not None:
            return main
        naming = [
            at for at in early if isinstance(read := self._by_itself(at), _Read) and read.known.has_cards
        ]
        is_titled = len(naming) > 1 and naming[0] == early[0] and self._may_be_a_title(early[0])
        return next(
            (at for at in naming[is_titled:] if not any(map(self._handles, early[1 : early.index(at)]))), None
        )

    def _handles(self, at: int) -> bool:
        clauses = self.parse(at)
        return (
            isinstance(clauses, list)
            and any(each.verb not in _IDLE for each in clauses)
            and not (isinstance(read := self._by_itself(at), _Read) and read.known.has_cards)
        )

    def _may_be_a_title(self, at: int) -> bool:
        piece = self.pieces[at]
        if at + 1 == len(self.pieces) or len(piece.text) > _LONGEST_TITLE or piece.label:
            return False
        if piece.is_heading:
            return True
        words = [token.word for token in self._words(at).tokens]
        lists_cards = sum(word[0] == "<" for word in words) > (words[:2] != ["top", ":"]) or not {
            "fu",
            "fd",
        }.isdisjoint(words)
        read = self._by_itself(at)
        if lists_cards or (isinstance(read, _Read) and read.known.place and piece.words.endswith(":")):
            return False
        is_a_sentence = len(piece.text) > 40 and piece.text[-1] in ".;!?"
        return (piece.ends_its_line and not is_a_sentence) or piece.text.endswith(("--", "—"))

    def _is_a_title(self, at: int, main: int | None) -> bool:
        if not self._may_be_a_title(at) or main == at:
            return False
        read = self._by_itself(at)
        if main is None:
            return self.pieces[at].is_heading or (is_a_remark(self.parse(at)) and not isinstance(read, _Read))
        if not isinstance(read, _Read):
            return True
        is_needed = read.known.has_cards and not self._is_whole(main)
        is_a_direction = (read.is_exact and (read.known.suit or read.known.part or read.known.ends)) or (
            read.known.direction and (read.is_exact or self.pieces[at].text[-1] in ".:")
        )
        return not (is_needed or is_a_direction)

    def _preface(self, at: int, main: int) -> None:
        """Before the cards are named, only their facing and the end that they are listed from matter."""
        read, later, words = self._set_up(at, self.known), self._by_itself(main), self._words(at)
        told = later.known if isinstance(later, _Read) else SetUp()
        said = {token.word for token in words.tokens}
        is_in_doubt = may_bear_on(told, words, self.pieces[at].is_heading)
        if isinstance(read, _Read) and read.rest is None:
            known = read.known
            is_used = not self._is_whole(main) or known.place or (known.up is False and not known.has_cards)
            is_used = is_used or (
                is_in_doubt
                and not said.isdisjoint(("start", "starts", "begins", "hold", "held", "listed", "list"))
            )
            if read.is_exact or is_used:
                self.known, self.filed[at] = known, ("set-up", "")
                return
        parser = Parser(words, self.catalogue)
        clause = parser.starts_a_clause(words.skip("(ok | so | #1 | then | ,)*", 0))
        is_an_order = (
            clause and clause.verb not in (*_IDLE, "take", "pick") and (clause.thing or clause.places)
        )
        is_recalled = clause and "past" in clause.features and clause.thing and clause.thing.is_pronoun
        is_a_heading = at == 0 and self.pieces[at].ends_its_line and said.isdisjoint(OF_A_STEP)
        is_a_heading = is_a_heading and not any(
            words.match("W N (, | $ | cards)", each) for each in range(len(words))
        )
        if not is_a_heading and (
            (is_an_order and not is_recalled and self._handles(at) and said.isdisjoint(("aside", "away")))
            or (isinstance(self.parse(at), SleightlineError) and gives_orders(parser))
        ):
            self.filed[at] = "unsure", "It comes before the set-up."
        elif is_in_doubt:
            self.filed[at] = "unsure", read.message if isinstance(read, SleightlineError) else _UNPLACED
        else:
            self.filed[at] = "note", ""

    def _sets_up(self, at: int) -> bool:
        """File a sentence, unless the handling has begun."""
        read, clauses, words = self._set_up(at, self.known), self.parse(at), self._words(at)
        handles = isinstance(clauses, list) and any(each.verb not in ("claim", "hold") for each in clauses)
        has_cards = self.known.has_cards
        named = sum(token.word[0] == "<" for token in words.tokens)
        is_exact = isinstance(read, _Read) and read.is_exact
        if self.pieces[at].is_heading and not (isinstance(read, _Read) and read.known.has_cards):
            self.filed[at] = "note", ""
        elif self.known.is_settled and not is_exact and is_only_talk(clauses, words, self.known):
            return False
        elif isinstance(read, _Read) and not (
            self._is_a_step(at, read, clauses) if has_cards else self._handles(at) and not read.is_exact
        ):
            self.known, self.filed[at] = read.known, ("set-up", "")
            self.split = None if read.rest is None else (at, read.words, read.rest)
        elif (has_cards and words.match("leave (out | W out)", 0)) or (
            self.known.listed and not self.known.stack and words.match(f",* {AND_SO_ON}", 0)
        ):
            self.filed[at] = "unsure", _UNPLACED
        elif handles or (has_cards and isinstance(clauses, list) and not is_a_remark(clauses)):
            return False
        elif is_a_remark(clauses):
            is_in_doubt = (read and (named or not has_cards)) or (
                has_cards
                and (
                    says_how_they_lie(words, 0, len(words))
                    or (self._is_beside(at) and names_particular_cards(words, 0, len(words)))
                )
                and not _EFFECT.match(self.pieces[at].words)
            )
            why = read.message if isinstance(read, SleightlineError) else _UNPLACED
            is_loose = isinstance(clauses, list) and any(each.said in ("loose", "stated") for each in clauses)
            if has_cards and is_loose and not (is_in_doubt or words.match(NEEDLESS, 0)):
                return False
            self.filed[at] = ("unsure", why) if is_in_doubt and not self._is_afterwards(at) else ("note", "")
        elif isinstance(read, SleightlineError) and (not has_cards or named > 1):
            self.filed[at] = "unsure", read.message
        else:
            return False
        return True

    def _is_beside(self, at: int) -> bool:
        """Whether a sentence goes on from the set-up, and is neither a step nor under a label of its own."""
        piece = self.pieces[at]
        is_done = is_one_of(self._words(at).word(0), GESTURES - {"note", "remember", "check"} | {"glimpse"})
        is_done |= is_forbidden(self._words(at), 0) or bool(
            self._words(at).match("leave rest | W? W? (show | shows)", 0)
        )
        return not (piece.is_numbered or is_done or (self.parse(at) == [] and ":" in piece.words))

    def _is_afterwards(self, at: int) -> bool:
        """Whether a remark tells what is going to happen."""
        return self.known.has_cards and bool(
            re.search(
                _TO_COME,
                self.pieces[at].words,
            )
        )

    def _is_a_step(self, at: int, read: _Read, clauses: list[Clause] | SleightlineError) -> bool:
        """Whether what could add to a set-up is rather the first handling, or a remark."""
        known, piece = self.known, self.pieces[at]
        adds_cards = (
            read.known.listed != known.listed
            or read.known.suits != known.suits
            or read.known.part != known.part
        )
        is_said_again = read.known == known and bool(known.direction) and self.pieces[at - 1].ends_its_line
        if read.known.listed == known.listed and known.listed[1:] and _IS_DONE.match(piece.words):
            return True
        if adds_cards and known.stack and not read.is_exact and not read.known.others:
            return True
        if adds_cards and not (len(read.known.listed) == len(known.listed) + 1 and not read.is_exact):
            return False
        if (
            "secretly" in piece.words
            and read.known.turned != known.turned
            and self.pieces[at - 1].ends_its_line
        ):
            return True
        if not read.is_exact and (isinstance(clauses, SleightlineError) or adds_cards):
            return not re.search(
                r"(?i)\b(is|are|be|was|were|lies?|sits?|rests?|waits?|starts?|has|have|hold|held|keep"
                r"|arrange\w*|order)\b",
                piece.words,
            )
        if not isinstance(clauses, list) or all(each.verb in _IDLE for each in clauses):
            return (
                not read.is_exact
                and bool(is_a_remark(clauses))
                and (read.known.count != known.count or read.known.kinds != known.kinds)
                and bool(known.listed or known.stack)
            )
        if known.others and re.search(r"(?i)\b(together|stack them|gather|combine|on top of)\b", piece.words):
            return True
        is_turned = self.pieces[at - 1].ends_its_line and read.known.turned != known.turned
        return not read.is_exact or is_said_again or is_turned

    def _starts(self) -> tuple[tree.Start, ...]:
        try:
            starts = self.known.starts()
            Machine(tree.Method(starts)).start()
        except SleightlineError as fault:
            said = max(at for at, (kind, _) in self.filed.items() if kind == "set-up")
            self.filed[said] = "unsure", fault.message
            starts = (tree.Start("deck", tuple(dict.fromkeys(self.known.listed)) or (terms.Unnamed(52),)),)
        return starts


def _attempts(words: str, catalogue: Catalogue) -> Iterator[tuple[str, bool]]:
    """Ways to take a set-up. Slips are mended before any word is passed over, so that none is passed over."""
    yield words, False
    respelled = list(respellings(words, catalogue))
    yield from ((text, False) for text in respelled)
    # An unknown word may be passed over, where a verb that it was taken for may not.
    pairs = zip(words.split(), (*respelled, words)[0].split(), strict=True)
    yield " ".join(written if meant.strip(",") in VERB_FORMS else meant for written, meant in pairs), True
