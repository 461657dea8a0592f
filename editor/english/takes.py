"""What a magician's own move takes, as a sentence and back: "This move needs a number, called times"."""

import re

from editor.english.phrases import BOOK
from editor.errors import SleightlineError
from editor.notation import parse, terms, tree

_KINDS = {
    "number": "a number",
    "place": "a place",
    "places": "one or more places",
    "cards": "some cards",
    "mark": "a name for some cards",
}
_PHRASES = {"number": "number", "place": "pile", "places": "pile", "cards": "cards"}
_FREE, _NONE, _OR_ELSE = "a free choice ", "none", ", or else "
_SENTENCE = re.compile(r"this move needs (.+?), called (.+?)(?:, usually (.+))?")


def parameter_words(parameter: tree.Parameter) -> str:
    kind = " or ".join(parameter.words) or _KINDS[parameter.kind]
    kind += f" {_range_words(*parameter.bounds)}" if parameter.bounds else ""
    usual = [_default_words(each, parameter.kind) for each in parameter.defaults]
    if parameter.optional:
        usual.append(_NONE)
    needs = f"This move needs {kind}, called {parameter.name}"
    return f"{needs}, usually {_OR_ELSE.join(usual)}" if usual else needs


def read_parameter_words(text: str) -> tree.Parameter | None:
    if not (found := _SENTENCE.fullmatch(" ".join(text.lower().split()).rstrip("."))):
        return None
    said, _, bounds = found[1].partition(" from ")
    kind = next((kind for kind, words in _KINDS.items() if words == said), said)
    usual = [_default(each, kind) for each in found[3].split(_OR_ELSE)] if found[3] else []
    written = f"takes {found[2]}: {kind}" + (f" from {_range(bounds)}" if bounds else "")
    return parameter_in(written + f" = {' else '.join(usual)}" * bool(usual))


def parameter_in(text: str) -> tree.Parameter | None:
    """One `takes` line of the notation, out of its place."""
    try:
        parameters = parse(f"define Move:\n    {text.strip()}\n    Cut").definitions[0].parameters
    except SleightlineError:
        return None
    return parameters[0] if parameters else None


def _range_words(low: terms.Expression, high: terms.Expression) -> str:
    return f"from {BOOK.write('number', low) or low} to {BOOK.write('number', high) or high}"


def _range(words: str) -> str:
    for gap in re.finditer(" to ", words):
        low, high = BOOK.read("number", words[: gap.start()]), BOOK.read("number", words[gap.end() :])
        if low and high:
            return f"({low[0]})..({high[0]})"
    return words.replace(" to ", "..")


def _default_words(default: terms.Value | tree.Free, kind: str) -> str:
    if isinstance(default, tree.Free):
        return _FREE + _range_words(default.low, default.high)
    return (kind in _PHRASES and BOOK.write(_PHRASES[kind], default)) or terms.write_value(default)


def _default(words: str, kind: str) -> str:
    if words.startswith(_FREE):
        return f"any {_range(words.removeprefix(f'{_FREE}from '))}"
    read = BOOK.read(_PHRASES[kind], words) if kind in _PHRASES and words != _NONE else ()
    return terms.write_value(read[0]) if read else words
