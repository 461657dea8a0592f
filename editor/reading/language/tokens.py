"""A sentence as a run of plain words.

A number is its digits, an ordinal `#2`, a card `<AS>`, and whatever stands in quotes `quote`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from editor.english.words import CARDINALS, ORDINALS
from editor.notation.cardlists import RANK_SPELLINGS, SUIT_SPELLINGS
from editor.reading.language.patterns import Alternative, candidates, kinds_of
from editor.reading.language.vocabulary import ADVERBS, ARTICLES, HONEST, SYNONYMS
from editor.reading.language.whereabouts import CONTAINER

QUOTED = r"""\"[^"]*"|“[^”]*”|(?<!\w)['‘](?:[^'’]|(?<=\w)['’](?=\w))+['’](?!\w)"""
# A full stop that only shortens the first word of a name, as in "rev. count", ends nothing.
NOT_SHORTENED = r"(?i:(?<!\b(?:rev|dbl|tpl)(?=\. (?:count|cnt|ct|order|faro|lift|turnover|undercut)\b)))"
_PIECE = re.compile(
    rf"(?P<quote>{QUOTED})|(?P<letters>\b(?!L-[MC]-R\b)(?:[A-Za-z]-){{2,}}[A-Za-z]\b)|(?P<swap><-+>?|[↔←⇄])|(?P<arrow>-+>|=>|[>→⇒➔➜])"
    rf"|(?P<dash>\s[-–/|]+\s|--|—|[,;…]|\.\.+|{NOT_SHORTENED}\.(?=\s))|(?P<range>(?<=\w)[-–](?=\w))"
    r"|(?:10|[2-9AJQKT]) ?[♣♧♥♡♠♤♦♢]|[^\W_]+(?:['’][^\W_]+)*|[()\[\]:/&+=×~@^?]"
)
_NUMBER = re.compile(r"(?<![<\w])\d+")
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fourty": 40, "fifty": 50}
NUMBER_WORDS = (
    {word: str(value) for value, word in enumerate((*CARDINALS, *_TEENS.split()))}
    | {word: f"#{value}" for value, word in enumerate(ORDINALS, 1)}
    | {f"{word}th": f"#{value}" for value, word in enumerate(_TEENS.split(), 13)}
    | {word: str(value) for word, value in _TENS.items()}
    | {f"{word[:-1]}ieth": f"#{value}" for word, value in _TENS.items()}
)
SUITS = {word: suit for word, suit in SUIT_SPELLINGS.items() if len(word) > 1}
RANKS = {word: rank for word, rank in RANK_SPELLINGS.items() if word != "t"}
_SIGNS = {"(": "[", ")": "]", "×": "x", "@": "at", "^": "fu", "=": "is"}
_SHORTENED = {"d": "would", "ll": "will", "ve": "have", "re": "are", "m": "am", "s": "is"}
_PLURALS = {"As": "aces", "Ks": "kings", "Qs": "queens", "Js": "jacks"}
_RANK_PLURALS = ("twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens")
_HOMOPHONES = {"to": "two", "too": "two", "for": "four", "fore": "four", "won": "one", "ate": "eight"}
_MISHEARD = re.compile(
    rf"(?i)\b(?:{'|'.join(_HOMOPHONES)})"
    r"(?= of (?:club|heart|spade|diamond)| cards\b| piles\b| more (?:times|cards))"
)
BRIEFLY = (
    r"\b(?:momentarily|fleetingly|temporarily|(?<!hold )for (?:\w+ )?(?:an?|one) (?:\w+[ -]){0,2}?"
    r"(?:moment|instant|sec|second|beat|minute|bit|while)s?(?: or two)?(?=\s*(?:[^\w\s-]|$)| (?:and|then|to"
    r"|so|only|while|whilst|as|before|because|for|with|on|in|until|if)\b))"
)
_A_STEP = re.compile(r"(?:(?<=[sS]tep )|(?<=[sS]teps )|(?<=\) and )|(?<=\) to )|(?<=epeat ))\(([a-e]|\d+)\)")
_BRIEFLY = re.compile(BRIEFLY, re.IGNORECASE)
_MAY_BE_REWORDED = re.compile("for |ily|ingly| of | cards| piles| more ")
_OWNED = re.compile(
    r"(?i)\W+(top|bottom|new|own|place|position|face(?![ -]?(up|down))|same|order"
    r"|(?:\w+ )?cards\b|heap|lower\w*|upper\w*|stead|original|former|spot|back\b|side|name|pile|packet|stack"
    r"|case|letters|\w+(th|nd|rd) card)"
)
# Before one of these, "n" is a number that is not given. Elsewhere it is short for "and".
_COUNTED = re.compile(
    r"(?i)\s*(?:(?:cards?|cds?|times|piles|more|to|from|off|on|onto|into|face|f[ud])\b|[^\w\s']|$)"
)
# "Flip #3", where "card #3" and "pile #3" only have a number.
_IS_NUMBERED = re.compile(r"(?i)(?:^|[,&] ?|\b(?:flip|turn|over|reverse|move|swap|put|and|with|then) )#$")
_SHORT_AND_PLAIN = frozenset({"a", "to", "of", "in", "on", "it", "up", "is", "at", "by", "A", "I"})
_OPENS_A_CARD = {*RANKS, "as", "ah", "joker"}
_OPENINGS = {way[:length] for way in SYNONYMS for length in range(1, len(way) + 1)}
_REWORDED = {
    *(way[0] for way in SYNONYMS if len(way) == 1),
    *NUMBER_WORDS,
    *ADVERBS,
    *ARTICLES,
    *_OPENS_A_CARD,
}


class Token(NamedTuple):
    """`raw` is how it was written, `definite` whether an article came before it, and `yours` if "your".

    `honest` is true beside a word such as "fairly", which has been left out, and `brief` beside "briefly".
    """

    word: str
    raw: str
    definite: bool = False
    yours: bool = False
    honest: bool = False
    brief: bool = False


class Words:
    """Tokens that patterns can be matched against, from any of them on."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tuple(tokens)
        self.said = tuple(token.word for token in tokens)
        self._words = {at: token.word for at, token in enumerate(tokens)}
        self._lacks = kinds_of(self._words.values()).isdisjoint
        self._text = "".join(f"{token.word} " for token in tokens)
        self._starts = [0, *accumulate(len(token.word) + 1 for token in tokens)]
        self._index = {start: index for index, start in enumerate(self._starts)}

    def __len__(self) -> int:
        return len(self.tokens)

    def word(self, at: int) -> str:
        return self._words.get(at, "")

    def is_definite(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].definite

    def match(self, pattern: str, at: int) -> "Fit | None":
        """The first of the pattern's alternatives that fits."""
        for alternative in candidates(pattern, self._words.get(at, "")):
            if found := self._fit(alternative, at):
                return self._found(found)
        return None

    def _fit(self, alternative: Alternative, at: int) -> re.Match[str] | None:
        if any(map(self._lacks, alternative.needs)):
            return None
        return alternative.expression.match(self._text, self._starts[min(at, len(self.tokens))])

    def longest(self, pattern: str, at: int) -> "Fit | None":
        fits = [found for each in candidates(pattern, self.word(at)) if (found := self._fit(each, at))]
        return self._found(max(fits, key=re.Match.end)) if fits else None

    def _found(self, found: re.Match[str]) -> "Fit":
        parts = {name: text.strip() for name, text in found.groupdict().items() if text}
        numbers = list(map(int, _NUMBER.findall(found[0])))
        return Fit(self._index[found.end()], parts, numbers)

    def is_honest(self, start: int, end: int) -> bool:
        return any(token.honest for token in self.tokens[max(start - 1, 0) : end])

    def is_brief(self, start: int, end: int) -> bool:
        added = self.match("(, | [)? (but | though)? (= , | ] | and | then | $)", end)
        return any(token.brief for token in self.tokens[max(start - 1, 0) : added.end if added else end])

    def is_an_ellipsis(self, at: int) -> bool:
        return self.word(at) == "," and self.tokens[at].raw.startswith(("…", ".."))

    def is_yours(self, at: int) -> bool:
        return at < len(self.tokens) and self.tokens[at].yours

    def skip(self, pattern: str, at: int) -> int:
        found = self.match(pattern, at)
        return found.end if found else at

    def raw(self, start: int, end: int) -> str:
        said = " ".join("the " * token.definite + token.raw for token in self.tokens[start:end] if token.raw)
        return re.sub(r" (?=[,:;)])|(?<=\() ", "", said).strip(" ,;:")


class Fit(NamedTuple):
    end: int
    parts: dict[str, str]
    numbers: list[int]


def tokenise(text: str) -> list[Token]:
    return _tidied(list(_cards(list(_numbers(_plain_words(list(_pieces(text))))))))


def words_of(name: str) -> tuple[str, ...]:
    """As `tokenise` gives them. Most of the catalogue's names are read just as they are written."""
    words = tuple(name.lower().split())
    is_plain = all(len(word) > 3 and word.isalpha() and word not in _REWORDED for word in words)
    if is_plain and _OPENINGS.isdisjoint(pairwise(words)) and not _MAY_BE_REWORDED.search(name.lower()):
        return words
    return tuple(token.word for token in tokenise(name))


def _pieces(text: str) -> Iterator[Token]:
    shouted = text.isupper()
    if _MAY_BE_REWORDED.search(text.lower()):
        text = _A_STEP.sub(r"\1", text)
    text = _MISHEARD.sub(lambda found: _HOMOPHONES[found[0].lower()], _BRIEFLY.sub("briefly", text))
    for found in _PIECE.finditer(text):
        raw = found[0].strip()
        if (len(raw) > 2 and raw.isalpha() and raw.lower() != "its") or raw in _SHORT_AND_PLAIN:
            yield Token(raw.lower()[:60], raw)
            continue
        word = re.sub("['’]", "", raw.lower())
        card = re.fullmatch(r"(10|[2-9ajqkt]) ?([chsd♣♧♥♡♠♤♦♢])", word)
        is_a_word = shouted and bool(
            re.match(r"AS (A|ONE|BEFORE|IT|THEY|YOU|BLOCK)\b", text[found.start() :])
        )
        if found.lastgroup == "range":
            before, after = (
                re.split(r"\W", text[: found.start()])[-1],
                re.split(r"\W", text[found.end() :])[0],
            )
            if all(re.fullmatch(r"(?i)(\d+|[ajqk]|ace|king)[chsd]?", side) for side in (before, after)):
                yield Token("-", raw)
        elif found.lastgroup:
            yield Token({"arrow": ">", "dash": ","}.get(found.lastgroup, found.lastgroup), raw)
        elif raw in _PLURALS and re.search(r"(?i)(\b[24]|four|two|the|red|black) $", text[: found.start()]):
            yield Token(_PLURALS[raw], raw)
        elif card and re.fullmatch(r"\d+s", raw) and re.search(r"(?i)\bthe $", text[: found.start()]):
            yield Token(_RANK_PLURALS[int(raw[:-1]) - 2], raw)
        elif card and "'" not in raw and not (raw in ("as", "As", "ah", "Ah") or is_a_word):
            yield Token(f"<{RANK_SPELLINGS[card[1]]}{SUIT_SPELLINGS[card[2]]}>", raw)
        elif word == "its" and (raw.lower() != "its" or not _OWNED.match(text, found.end())):
            yield from (Token("it", raw), Token("is", ""))
        elif raw in ("OF", "IF") and not shouted and "faro" in text:
            yield from (Token("out" if raw == "OF" else "in", raw), Token("faro", ""))
        elif raw == "n" and not _COUNTED.match(text, found.end()):
            yield Token("and", raw)
        elif short := re.fullmatch(r"(i|you|we|they|he|she)['’](d|ll|ve|re|m|s)", raw.lower()):
            yield from (Token(short[1], raw), Token(_SHORTENED[short[2]], ""))
        elif times := re.fullmatch(r"x(\d{1,4})|(\d{1,4})x", word):
            yield from (Token("x", raw), Token(times[1] or times[2], ""))
        elif word.isdigit() and len(word) < 3 and _IS_NUMBERED.search(text[: found.start()]):
            yield Token(f"#{word}", f"#{raw}")
        elif ordinal := re.fullmatch(r"(\d{1,4})(?:st|nd|rd|th)", word):
            yield Token(f"#{ordinal[1]}", raw)
        elif re.fullmatch(r"[^\W\d]{3,}['’]s", raw) and (word == "ones" or (word,) not in SYNONYMS):
            owns = re.match(
                r"(?i) (cards?|cds?|packet|pkt|pile|heap|half|portion|pocket|name|existing|own|hand|top"
                r"|bottom|face(?![ -]?(up|down)))\b",
                text[found.end() :],
            )
            yield from (Token(word[:-1], raw), *(() if owns else (Token("is", ""),)))
        else:
            yield Token(_SIGNS.get(word, word[:60] if not word.isdigit() or len(word) < 7 else "many"), raw)


def _plain_words(tokens: list[Token]) -> list[Token]:
    """With shorthand spelled out, and one word for each thing."""
    plain, at = list[Token](), 0
    words = [token.word for token in tokens]
    while at < len(tokens):
        way, end = tuple(words[at : at + 1]), at + 1
        while end <= len(words) and (opening := tuple(words[at:end])) in _OPENINGS:
            way, end = opening if opening in SYNONYMS else way, end + 1
        if way not in SYNONYMS and words[at] not in ("count", "shuffle", "cut"):
            plain.append(tokens[at])
            at += 1
            continue
        first, *others = SYNONYMS.get(way, way)
        if first == "move" and others and _is_a_direction(words, at, at + len(way)):
            first, *others = others[0], *others[2:]
        # "Flushtration" has already been read as "flushtration count".
        if not (plain and plain[-1] == Token(first, "") and first in ("count", "shuffle", "cut")):
            plain += [Token(first, " ".join(token.raw for token in tokens[at : at + len(way)]))]
        plain += [Token(word, "") for word in others]
        at += len(way)
    return plain


def _is_a_direction(words: list[str], start: int, end: int) -> bool:
    """In "cut 7 T2B" and "T2B: AS 2S", the shorthand says which way, and moves no card of its own."""
    before = " ".join(NUMBER_WORDS.get(word, word) for word in words[max(start - 3, 0) : start])
    is_counted = re.search(
        r"(?<!x )(?<![#<\w])\d+( cards?| cds?)?( \[)?$|\b(cut|cards|cds|from|order)$", before
    )
    return bool(is_counted or re.match(r"(] )?:? ?<|(] )?:$", " ".join(words[end : end + 3])))


def _numbers(tokens: list[Token]) -> Iterator[Token]:
    skip = False
    for at, token in enumerate(tokens):
        unit = NUMBER_WORDS.get(tokens[at + 1].word, "") if at + 1 < len(tokens) else ""
        if skip:
            skip = False
        elif token.word not in NUMBER_WORDS:
            yield token
        elif token.word in _TENS and len(unit.lstrip("#")) == 1:
            value = _TENS[token.word] + int(unit.lstrip("#"))
            yield Token(f"{'#' * unit.startswith('#')}{value}", f"{token.raw} {tokens[at + 1].raw}")
            skip = True
        else:
            yield token._replace(word=NUMBER_WORDS[token.word])


def _cards(tokens: list[Token]) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        if tokens[at].word not in _OPENS_A_CARD:
            yield tokens[at]
            at += 1
            continue
        word, *after = (token.word for token in tokens[at : at + 3])
        near = (token.word for token in tokens[max(at - 2, 0) : at + 3])
        if word in RANKS and len(after) == 2 and after[0] == "of" and after[1] in SUITS:
            length, word = 3, f"<{RANKS[word]}{SUITS[after[1]]}>"
        elif word in ("ace", "jack", "queen", "king") and after and after[0] in SUITS:
            length, word = 2, f"<{RANKS[word]}{SUITS[after[0]]}>"
        elif word in ("as", "ah") and any(each.startswith("<") for each in near) and _is_listed(tokens, at):
            length, word = 1, f"<{word.upper()}>"
        else:
            length, word = 1, "<Joker>" if word == "joker" else word
        yield Token(word, " ".join(token.raw for token in tokens[at : at + length]))
        at += length


def _is_listed(tokens: list[Token], at: int) -> bool:
    """Whether a small "as" is the Ace of Spades: it is when the cards beside it are in small letters too."""
    cards = [token.raw for token in tokens[max(at - 2, 0) : at + 3] if token.word.startswith("<")]
    is_a_word = at + 1 < len(tokens) and tokens[at + 1].word in ("1", "a", "it", "you", "they", "before")
    return not is_a_word and all(raw[-1].islower() and len(raw) < 4 for raw in cards)


_ARROW_TO = (
    "(! W :) (table (! card | pile | cards) | (pile | same pile | new pile | pocket | hand | left | right"
    " | middle | deck | packet"
    " | palm"
    " | O from | position) (! fu | fd | over | on | onto | back | under | to | pile (on | onto | to)) | (top"
    " | bottom) (! card | cards | N | to | - | change | palm | deal | half | and bottom) | under (! down)"
    " | spectator (hand"
    " | $ | , | fu | fd) | O (= , | ] | $) | (fu | fd) (on | onto | to)"
    f" | {CONTAINER} (= , | ] | - | fu | fd | $))"
)


def _is_spelled(token: Token, before: list[Token]) -> bool:
    """Whether a word such as PLEASE is the one that is spelled."""
    lead = " ".join(each.word for each in before[-2:])
    is_named = token.raw.isupper() and lead.endswith((" with", " for", "repeat"))
    return is_named or bool(re.search(r"(\bspel\w*( out)?|\bword|letter (of|in))$", lead))


def _tidied(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    article, opens_briefly = "", False
    for token in tokens:
        if token.word == "briefly":
            kept[-1:], opens_briefly = [each._replace(brief=True) for each in kept[-1:]], not kept
        if token.word in HONEST and kept:
            kept[-1] = kept[-1]._replace(honest=True)
        if token.word in ARTICLES:
            article = token.word
        elif token.word not in ADVERBS or _is_spelled(token, kept):
            kept.append(token._replace(definite=True, yours=article in ("your", "my")) if article else token)
            article = ""
    if opens_briefly and kept:
        kept[0] = kept[0]._replace(brief=True)
    if all(token.word != ">" for token in kept):
        return kept
    kept = [
        token
        for token, after in pairwise([*kept, Token("", "")])
        if (token.word, after.word) not in ((">", "on"), (">", "onto"))
    ]
    words = Words([token._replace(word="-") if token.word == ">" else token for token in kept])
    return [
        token._replace(word="to" if words.match(_ARROW_TO, at + 1) else "then")
        if token.word == ">"
        else token
        for at, token in enumerate(kept)
    ]
