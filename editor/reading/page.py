"""Parting a page of notes into sentences."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from itertools import dropwhile, pairwise
from typing import NamedTuple

from editor.english.words import CARDINALS
from editor.reading.language.tokens import NOT_SHORTENED, QUOTED
from editor.reading.markup import SHORTENED, SPOKEN_STOP, is_dictated, stars_mean_face_up, undressed

_BULLET = re.compile(
    r"\s*(?:>\s+)*(?:(?P<heading>#{1,6})\s+|(?:[-*•–—·+◦▪●‣☐☑✓✔→|]\s+|-(?=[A-Za-z]))?(?:\[[ xX]\]\s+)?)"
    r"(?:\[?\d{1,2}:\d\d(?::\d\d)?\]?(?: ?[ap]m)?(?: [-–])?\s+)?"  # the time, in a chat or a video
    r"(?:\d{1,2}(?:\.\d{1,2})+\.?\s+(?=[A-Z])|\**(?i:step\s*|#(?=\d+[.):]))(?P<step>\d{1,3})\b[.):\-–— *]*"
    r"|[*(\[]*(?P<number>\d{1,3})\**(?:(?:\.\)|[.):\]/]|\s[-–—|]|\ufe0f?\u20e3)\**\s+|[.)](?=[A-Za-z]{3}))"
    r"|\(?(?:(?P<letter>[a-hA-H](?=\))|[a-h](?=\.))[.)]|(?:[IVX]{1,4}|[ivx]{1,4})[.)])\s+"
    rf"|(?P<word>(?i:{'|'.join(CARDINALS[1:])}))(?::|\.(?= \w))\s+)?"
)
# A number with no sign after it, unless it counts cards, as in "2 to the table".
_BARE_NUMBER = re.compile(
    r"(?im)^[ \t]*(\d{1,2})["
    r" \t]+(?!(?:cards?|cds?|to|on|onto|under|from|off|of|more|x|f/?[ud]|face|down|over|piles?|(?:out"
    r"|in)\W?faros?|times|seconds|t2b|b2t|\w+ (?:shuffles|counts|cuts|deals))\b)(?=[a-z])"
)
_END = re.compile(
    rf"~~.*?~~|(?P<quote>{QUOTED})|(?P<bracket>\([^()]*\))|{SHORTENED}"
    rf"|(?<!\.\.)(?<!^[QA]){NOT_SHORTENED}[.!?]+[*_]*(?:--|—|(?=\s|$))|;|(?<=\S)(?= \d{{1,2}}\) )"
)
_LETTERED = re.compile(r"\b[Ss]teps? \(?[a-h]\b\)?(?:(?:, | and | to |[-–])\(?[a-h]\b\)?)*")
_DOTS = re.compile(r"\s*(?:…|\.(?: ?\.){0,5})\s*")
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:e\.g|i\.e|approx|vs|mr|mrs|ms|dr|prof|pos|viz|vol|pp?|ch|fig|cf|esp|incl|st|rt|lt)"
    r"|\b(?!f\.[ud])\w\.\w)$"
)
# In a chat, the name after the time.
_SPEAKER = re.compile(r"(?m)^\[\d{1,2}:\d\d[^]\n]{0,6}\] ([A-Z][a-z]+(?: [A-Z][a-z]+)?: )")
_SHORTEST_WRAPPED = 50
# How far short of the longest line a wrapped one may stop.
_RAGGED = 12


class Piece(NamedTuple):
    """`text` is `words` as they stand on the page from `start`, with any number or bullet.

    `label` is the number of the step that it stands under, and it `is_numbered` if it comes first there.
    """

    text: str
    words: str
    start: int
    label: int | None = None
    is_heading: bool = False
    ends_its_line: bool = True
    is_numbered: bool = False


def pieces(page: str) -> Iterator[Piece]:
    label = None
    bare, stars_are_up = _bare_numbers(page), stars_mean_face_up(page)
    has_numbers = bool(re.search(r"(?m)^\W*\d+[.)]", page))
    speakers = [name for name, times in Counter(_SPEAKER.findall(page)).items() if times > 2]
    for start, line in _lines(page, bare):
        bullet = _BULLET.match(line)
        assert bullet
        plain = bare.get(start)
        number = plain[1] if plain else bullet["step"] or bullet["number"]
        if bullet["word"] or (bullet["letter"] and not has_numbers):
            number = str(_position_of(bullet["word"] or bullet["letter"]))
        label = int(number) if number else None if bullet["heading"] else label
        at, first = len(plain[0]) if plain else bullet.end(), 0
        at += next((len(name) for name in speakers if line.startswith(name, at)), 0)
        is_spoken = is_dictated(line)
        stops = [found.end() for found in re.finditer(rf"(?:{SPOKEN_STOP} ?)+", line)] if is_spoken else []
        for since, end in pairwise([0, *sorted({*_ends(line, at), *stops, len(line)})]):
            if re.search(r"\w", line[since:end]):
                text = line[first:end]
                inline = re.match(r" (\d{1,2})\) ", text) if first else None
                label = int(inline[1]) if inline else label
                words = line[max(at, first + (inline.end() if inline else 0)) : end]
                if not has_numbers:
                    words = _LETTERED.sub(lambda found: _numbered(found[0]), words)
                lead = len(text) - len(text.lstrip())
                yield Piece(
                    text.strip(),
                    undressed(words, is_spoken=is_spoken, stars_are_up=stars_are_up),
                    start + first + lead,
                    label,
                    bool(bullet["heading"]),
                    not line[end:].strip(),
                    bool(inline or (number and not first and not re.match(r"\s*[-*•] ", line))),
                )
                first = end


def _position_of(label: str) -> int:
    """Of "b" or "TWO"."""
    return CARDINALS.index(label.lower()) if len(label) > 1 else "abcdefgh".index(label.lower()) + 1


def _numbered(steps: str) -> str:
    """ "Steps (a) and (b)" as "steps 1 and 2"."""
    return re.sub(r"\(?\b([a-h])\b\)?", lambda found: str(_position_of(found[1])), steps)


def _bare_numbers(page: str) -> dict[int, re.Match[str]]:
    """By where each line starts. They number steps only if they run 1, 2, 3…"""
    found = list(dropwhile(lambda each: each[1] != "1", _BARE_NUMBER.finditer(page)))
    numbers = [int(each[1]) for each in found]
    is_a_list = len(found) > 1 and sorted(numbers) == list(range(1, len(found) + 1))
    return {each.start(): each for each in found} if is_a_list else {}


def _lines(page: str, numbered: Container[int]) -> Iterator[tuple[int, str]]:
    """With lines that were only wrapped joined up again."""
    start, held = 0, ""
    width = max(map(len, page.splitlines()), default=0)
    for found in re.finditer(r"[^\r\n]+", page):
        line, gap = found[0], page[start + len(held) : found.start()]
        is_cut_short = len(held.rsplit("\n")[-1]) >= _SHORTEST_WRAPPED and not re.search(
            r"[.!?:;\"”)]\s*$", held
        )
        is_full = len(held.rsplit("\n")[-1]) + len(line.split()[0] if line.strip() else "") >= width - _RAGGED
        is_prose = (is_full and bool(re.search(r"[.!?](\s|$)", line))) or bool(
            re.search(r"(\b(the|and|of|to|a)|,)\s*$", held)
        )
        bullet = _BULLET.match(line)
        is_new = not bullet or bool(bullet[0].strip()) or held.lstrip().startswith("#")
        is_after_a_list = re.search(r"\b(10|[2-9AJQKT])[CHSD]\s*$", held) and line.lstrip()[:1].isupper()
        is_new = (
            is_new
            or found.start() in numbered
            or bool(is_after_a_list and not re.match(r"\s*\w[CHSD]\b", line))
        )
        if (held and _DOTS.fullmatch(line) and not _DOTS.fullmatch(held.splitlines()[-1])) or (
            gap in ("\n", "\r\n", "\r")
            and is_cut_short
            and not is_new
            and (
                is_prose
                and (line.lstrip()[:1].islower() or not re.search(r"\b(up|down|FD|FU|top|bottom)\s*$", held))
            )
        ):
            held += gap + line
            continue
        if held:
            yield start, held
        start, held = found.start(), line
    if held:
        yield start, held


def _ends(line: str, start: int) -> Iterator[int]:
    for found in _END.finditer(line, start):
        after = line[found.end() :].lstrip()
        if (
            found["short"]
            or (line[: found.end()].endswith("No.") and after[:1].isdigit())
            or _DOTS.fullmatch(after)
        ):
            continue
        if found["quote"] or found["bracket"] or found[0].startswith("~~"):
            if re.search(r"[.!?].$", found[0]) and after[:1].isupper():
                yield found.end()
        elif not _ABBREVIATION.search(line[max(found.start() - 8, 0) : found.start()]):
            yield found.end()
