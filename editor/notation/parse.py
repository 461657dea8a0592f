"""Reading a whole method: its headers, its blocks and its notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from editor import limits
from editor.errors import Unreadable
from editor.notation import terms, tree
from editor.notation.cardlists import is_card_list, read_cards
from editor.notation.layout import read_layout
from editor.notation.lines import read_action_name, read_parameter, read_start, read_statement
from editor.notation.naming import phrases_for
from editor.notation.phrases import Phrases
from editor.notation.script import DIGEST, AnyLine
from editor.notation.text import plain
from editor.notation.words import FOCUS_NAMES

_HEADER = re.compile(
    "("
    + "|".join(key.replace(" ", r"\s+") for key in (*tree.HEADERS, *tree.DEFINITION_HEADERS, "phase", "say"))
    + r")\s*:(.*)",
    re.IGNORECASE,
)
_STEP_NUMBER = re.compile(r"(?:(?:step )?[0-9]+ ?[:.)] ?|\([0-9]+\) |[-*+>] |[•◦▪‣·●○■] ?)+", re.IGNORECASE)
_ELSE = re.compile(r"(?:(?:else|otherwise),?(?: ?:?| (if\b.*))|el(if\b.*))", re.IGNORECASE)
_OPENER = re.compile(r"(repeat|if|else|elif|define)(?![\w'-])|(?!start\b).*:$", re.IGNORECASE)
_NOTE_SIGN = re.compile("[#＃﹟]")
_SETS_UP = re.compile(r"start\b.*:|define\b", re.IGNORECASE)
_START = re.compile(r"start\b.*:", re.IGNORECASE)
_TAB = 4


@dataclass(slots=True)
class _Typed:
    """A line as it was typed, with those indented under it."""

    number: int
    indent: int
    text: str
    note: str
    key: str = ""
    under: list["_Typed"] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)

    def on(self, line: AnyLine) -> AnyLine:
        say = "\n".join(self.said).strip()
        return replace(line, note=self.note, say=say, pictures=tuple(self.pictures), line=self.number)


def parse(text: str, *, lenient: bool = False) -> tree.Method:
    """Read a method. With `lenient` nothing is refused: what cannot be read is kept as `Garbled` lines."""
    try:
        rows = list(_rows(text))
        method = _method(_nest(_scripted(_placed(rows))), _phrases(rows))
    except Unreadable as error:
        if not lenient:
            raise
        return tree.Method((tree.Garbled(text.rstrip("\n"), error.message, line=error.line or 1),))
    if not lenient and (faults := garbled_lines(method)):
        raise Unreadable(faults[0].problem, faults[0].line)
    return method


def parse_effect(text: str, parameters: frozenset[str]) -> tree.Block:
    """Read the body of a catalogue action."""
    rows = list(_rows(text))
    block = _block(_nest(rows), _phrases(rows, FOCUS_NAMES | parameters))
    for line in tree.walk(block):
        if isinstance(line, tree.Garbled):
            raise Unreadable(line.problem, line.line)
    return block


def phrases_of(text: str) -> Phrases:
    """The reader for one more line of a method's text."""
    return _phrases(list(_rows(text)))


def garbled_lines(method: tree.Method) -> list[tree.Garbled]:
    lines = [*method.preamble, *tree.walk(method.body)]
    lines += [line for definition in method.definitions for line in tree.walk(definition.body)]
    return sorted((line for line in lines if isinstance(line, tree.Garbled)), key=lambda line: line.line)


def _rows(text: str) -> Iterator[_Typed]:
    lines = re.split(
        r"\r\n|[\n\r\x0b\x0c\x1c-\x1e\x85\u2028\u2029]", text.rstrip(), maxsplit=limits.LINES * 4
    )
    if len(lines) > limits.LINES * 4 or sum(1 for line in lines if line.strip()) > limits.LINES:
        raise Unreadable(f"A method may have at most {limits.LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_LENGTH:
            raise Unreadable(f"A line may have at most {limits.LINE_LENGTH:,} characters.", number)
        if row := _row(line):
            yield _Typed(number, *row)


@lru_cache(maxsize=2048)  # an edit changes few lines
def _row(line: str) -> tuple[int, str, str, str] | None:
    """A line's indent, text, note and key, unless it is blank."""
    line = line.replace("\ufeff", "")
    content = line.strip()
    if not content:
        return None
    indent = len(line[: len(line) - len(line.lstrip())].expandtabs(_TAB))
    if header := _HEADER.fullmatch(content):
        # In a header only a "#" after a space starts a note, so that links keep theirs; "\#" is a "#".
        value, *note = re.split(r"(?<=\s)#", header[2], maxsplit=1)
        value = re.sub(r"(?<!\S)\\(\\*#)", r"\1", value.strip())
        return indent, value, "".join(note).strip(), plain(header[1]).lower()
    code, remark = (*_NOTE_SIGN.split(content, maxsplit=1), "")[:2]
    only_note = not code
    code = plain(code)
    if step_number := _STEP_NUMBER.match(code):
        code = code[step_number.end() :]
        # Under numbers that line up, a block is indented after them.
        gap = re.match(r"[\d:.)]+\s(\s*)", content)
        indent += len(gap[1].expandtabs(_TAB)) if gap else 0
    return (indent, code, remark.strip(), "") if code or remark.strip() or only_note else None


def _phrases(rows: list[_Typed], parameters: frozenset[str] = frozenset()) -> Phrases:
    return phrases_for((row.text.lower() for row in rows if not row.key), parameters)


def _placed(rows: list[_Typed]) -> list[_Typed]:
    """Text that is only a list of cards sets out a deck."""
    said = [row for row in rows if row.text and not row.key]
    if said and all(is_card_list(row.text) for row in said):
        said[0].text = f"start deck: {said[0].text}"
    return rows


def _scripted(rows: list[_Typed]) -> list[_Typed]:
    """`say:`, and an indented `picture:`, belong to the line above. Words with none are a step."""
    kept: list[_Typed] = []
    above: _Typed | None = None
    for row in rows:
        if row.key == "say":
            if above is None or row.indent < above.indent or not _is_performed(above):
                kept.append(above := _Typed(row.number, row.indent, tree.TALK, ""))
            above.said.append(row.text)
        elif (
            row.key == "picture"
            and above
            and row.indent > above.indent
            and _is_performed(above)
            and DIGEST.fullmatch(row.text)
        ):
            above.pictures.append(row.text)
        else:
            kept.append(row)
            above = row if row.text or row.key else above
            continue
        above.note = f"{above.note} {row.note}".strip()
    return kept


def _is_performed(row: _Typed) -> bool:
    branch = _ELSE.fullmatch(row.text)
    if row.key or (branch and not any(branch.groups())) or row.text.lower().startswith("takes "):
        return False
    return not (_SETS_UP.match(row.text) or is_card_list(row.text))


def _opens_block(row: _Typed) -> bool:
    return not row.key and bool(_OPENER.match(row.text))


def _nest(rows: list[_Typed]) -> list[_Typed]:
    """Put each row under the nearest opening line that is indented less."""
    root = _Typed(0, -1, "", "")
    open_rows = [root]
    following = 0
    for row in reversed(rows):
        # A note never closes a block that goes on after it.
        if not row.text and not row.key:
            row.indent = max(row.indent, following)
        following = row.indent
    for row in rows:
        while row.indent <= open_rows[-1].indent:
            open_rows.pop()
        above = next((other for other in reversed(open_rows[-1].under) if other.text), row)
        # One column out is a number with a digit more. Further out, it could belong to either block.
        if len(open_rows) > 1 and row.text and row.indent < above.indent - 1:
            raise Unreadable("This line is indented like no block above it. Line it up with one.", row.number)
        open_rows[-1].under.append(row)
        if _opens_block(row):
            open_rows.append(row)
            if len(open_rows) > limits.NESTING + 1:
                raise Unreadable(f"Blocks may be nested only {limits.NESTING} deep.", row.number)
    return root.under


def _method(rows: list[_Typed], phrases: Phrases) -> tree.Method:
    preamble: list[tree.Preamble] = []
    steps: list[_Typed] = []
    for row in _join_card_lines(rows):
        begun = any(step.text or step.key for step in steps)
        sets_up = row.key or _SETS_UP.match(row.text)
        if row.key == "phase" or not (sets_up or (not begun and is_card_list(row.text))):
            steps.append(row)
            continue
        if not begun:
            preamble += [tree.Note(note=step.note, line=step.number) for step in steps]
            steps = []
        try:
            preamble.append(replace(_preamble_line(row, phrases), note=row.note, line=row.number))
        except Unreadable as error:
            preamble.append(_garbled(row, error.message, phrases))
    return tree.Method(tuple(preamble), _block(steps, phrases))


def _join_card_lines(rows: list[_Typed]) -> list[_Typed]:
    """The cards of a start may run on over the lines that follow it."""
    joined, start = [], None
    for row in rows:
        if start and row.text and not row.key and is_card_list(row.text):
            start.text += f", {row.text}"
            start.note = f"{start.note} {row.note}".strip()
            continue
        start = row if not row.key and _START.match(row.text) else None
        joined.append(row)
    return joined


def _preamble_line(row: _Typed, phrases: Phrases) -> tree.Header | tree.Start | tree.Define:
    if row.key:
        if row.key not in tree.HEADERS:
            raise Unreadable(f"“{row.key}:” belongs inside a definition.")
        for item in terms.unrolled(read_cards(row.text)) if row.key in ("unavailable", "stack") else ():
            if isinstance(item, terms.Pack) or (isinstance(item, terms.Unnamed) and item.like):
                raise Unreadable(f"“{row.key}:” needs to know which cards, so it cannot be “{item}”.")
        if row.key == "picture" and not DIGEST.fullmatch(row.text):
            raise Unreadable("“picture:” names a picture in the library. Add one by dropping or pasting it.")
        if row.key == "layout":
            read_layout(row.text)
        if row.key == "format" and row.text not in map(str, range(1, tree.FORMAT + 1)):
            raise Unreadable(
                f"This Sleightline reads format {tree.FORMAT}; a later format needs a newer one."
            )
        return tree.Header(row.key, row.text)
    if row.text.lower().startswith("start"):
        return read_start(row.text)
    if not row.text.lower().startswith("define"):
        raise Unreadable("These cards are in no place. Put “start deck:” before them.")
    inner = replace(phrases, names=phrases.names | FOCUS_NAMES)
    headers, parameters, steps = [], [], []
    for part in row.under:
        if part.key in tree.DEFINITION_HEADERS:
            headers.append(tree.Header(part.key, part.text, note=part.note, line=part.number))
        elif not part.key and part.text.lower().startswith("takes "):
            parameters.append(replace(read_parameter(part.text[6:], inner), note=part.note, line=part.number))
        else:
            steps.append(part)
    name = read_action_name(row.text[6:].removesuffix(":").strip())
    return tree.Define(name, tuple(headers), tuple(parameters), _block(steps, inner))


def _garbled(row: _Typed, problem: str, phrases: Phrases) -> tree.Garbled:
    text = f"{row.key}: {row.text}".strip() if row.key else row.text
    return row.on(tree.Garbled(text, problem, _block(row.under, phrases)))


def _block(rows: list[_Typed], phrases: Phrases, depth: int = 0) -> tree.Block:
    block: list[tree.Statement] = []
    for row in rows:
        try:
            if row.key == "phase":
                block.append(row.on(tree.Phase(row.text)))
            elif row.key:
                raise Unreadable(f"“{row.key}:” cannot stand inside a block.")
            elif not row.text:
                block.append(tree.Note(note=row.note, line=row.number))
            elif _ELSE.fullmatch(row.text):
                _add_else(block, row, phrases, depth)
            else:
                block.append(_statement(row, phrases, depth))
        except Unreadable as error:
            block.append(_garbled(row, error.message, phrases))
    return tuple(block)


@lru_cache(maxsize=2048)  # an edit is read twice: as it is sent, and as it is then written
def _numbered(text: str, note: str, number: int, phrases: Phrases) -> tree.Statement:
    return replace(read_statement(text, phrases), note=note, line=number)


def _statement(row: _Typed, phrases: Phrases, depth: int) -> tree.Statement:
    statement = _numbered(row.text, row.note, row.number, phrases)
    if row.said or row.pictures:
        statement = row.on(statement)
    if isinstance(statement, tree.If | tree.Repeat | tree.RepeatUntil):
        return replace(statement, body=_block(row.under, phrases, depth + 1))
    if _opens_block(row):
        raise Unreadable("Only repeat, if and else open a block; define stands outside any block.")
    return statement


def _add_else(block: list[tree.Statement], row: _Typed, phrases: Phrases, depth: int) -> None:
    """`else if` is an `else` that holds only an `if`. A later `else` belongs to the last of those."""
    above = next((at for at in reversed(range(len(block))) if not isinstance(block[at], tree.Note)), None)
    chain = [] if above is None else [block[above]]
    while chain and isinstance(chain[-1], tree.If) and (following := tree.else_if(chain[-1])):
        chain.append(following)
    last = chain.pop() if chain else None
    if above is None or not isinstance(last, tree.If) or last.otherwise is not None:
        raise Unreadable("This “else” has no “if” above it at the same indentation.")
    depth += len(chain) + 1
    notes, found = tuple(block[above + 1 :]), _ELSE.fullmatch(row.text)
    if condition := found and (found[1] or found[2]):
        if depth >= limits.BRANCHES:
            raise Unreadable(f"An “if” may have at most {limits.BRANCHES} branches, with those around it.")
        branch = _statement(replace(row, text=condition), phrases, depth)
        last = replace(last, body=(*last.body, *notes), otherwise=(branch,))
    else:
        last = replace(last, otherwise=(*notes, *_block(row.under, phrases, depth)), else_note=row.note)
    for outer in reversed(chain):
        assert isinstance(outer, tree.If)
        last = replace(outer, otherwise=(last,))
    block[above:] = [last]
