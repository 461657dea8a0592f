"""The parts of a page of notes that are script: words in quotes, and the headings of phases."""

import re
from dataclasses import replace

from editor.notation import terms, tree
from editor.notation.walking import parts
from editor.reading.language.tokens import QUOTED

_SPEAKS = re.compile(
    r"(?i)\b(?:say|says|saying|said|ask|asks|asking|tell\w*|announc\w+|explain\w*|patter"
    r"|remark\w*)\b[^.;]{0,25}$"
)
_NAMES = re.compile(r"(?i)\b(?:spell\w*|letters?|words?|called|named|titled|from|in|of|the|an?|see|his)\W*$")
_LABEL = re.compile(r"(?i)(?:patter|script|say)\s*:\s*(.+)")
_PHASE = re.compile(r"(?i)(?:phase \w+|\w+ phase)(?:\s*[:–—-].*)?")
_SHORTEST_UNANNOUNCED = 3


def patter_in(words: str, lines: tree.Block = ()) -> tuple[str, str]:
    """What a sentence has the performer say, and the rest of it. A name or a word to spell is not patter."""
    spelt = {part.word.replace(" ", "") for part in parts(lines) if isinstance(part, terms.Spelling)}
    said = []

    def taken(found: re.Match[str]) -> str:
        quote, before = found[0][1:-1].strip(), words[: found.start()]
        is_speech = (
            _SPEAKS.search(before)
            or not re.search(r"[^\W\d]", before + words[found.end() :])
            or len(quote.split()) >= _SHORTEST_UNANNOUNCED
            or quote.endswith((".", "!", "?"))
        )
        if not is_speech or _NAMES.search(before) or re.sub(r"\W", "", quote.lower()) in spelt:
            return found[0]
        said.append(quote)
        return "…"

    rest = re.sub(QUOTED, taken, words)
    if not said and not lines and (label := _LABEL.fullmatch(words)):
        return label[1], ""
    is_only_a_cue = re.fullmatch(r"(?i)[\W\d]*(?:(?:then|now|and|you|i|say|ask|patter)\W*)*", rest)
    return "\n".join(said), "" if said and is_only_a_cue else rest


def with_patter(block: list[tree.Statement], said: str) -> list[tree.Statement]:
    """The lines, and then these words: with the step that they follow, or else as a step of their own."""
    if block and isinstance(last := block[-1], tree.Step | tree.Expect):
        return [*block[:-1], replace(last, say=f"{last.say}\n{said}".strip())]
    return [*block, tree.Step(tree.TALK, say=said)]


def is_a_phase(words: str) -> bool:
    return bool(_PHASE.fullmatch(words.rstrip(":")))
