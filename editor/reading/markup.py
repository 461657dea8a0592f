"""A sentence without the marks that only dress it: emphasis, figures, spoken commas, slips put right."""

import re

SPOKEN_STOP = r"(?i:\b(?:full stop|period|new line|next line|new paragraph|question mark|exclamation mark)\b)"
# The full stop of a shortened word, where the sentence plainly goes on.
SHORTENED = (
    r"(?P<short>\b(?i:cds?|crds?|pkts?|btm|bot|tbl|dk|pos|rem|spec|sel|dbl|ct|cnt|rev|fr|[lr]\.?h"
    r"|f\.?[ud]))\."
    r"(?=,| (?:(?:to|on|onto|under|of|from|into|in|over|face|f\.?[ud]|and|cds?|cards?|pkt|pile)\b"
    r"|(?i:(?<=fr\. ))|(?:TO|ON|ONTO|UNDER|OF|INTO|OVER|FACE|F\.?[UD]|AND|CDS?|CARDS?)\b(?! TOP TO)))"
)
_FACING = re.compile(r"(?i)\b(f)\.([ud])\b")
_SPOKEN_AND = re.compile(
    r"(?<=[a-z\d] )'?n'?(?= (?:then|thats?|the|you|u|i|it|put|stick|flip|turn|deal|cut|do|did|double"
    r"|drop|move|show|pick|take|give|palm|pop|chuck|count)\b)"
)
_SPOKEN = {
    "comma": ",",
    "colon": ":",
    "semicolon": ",",
    "dash": ",",
    "open bracket": "(",
    "close bracket": ")",
}
_CARD = r"\b(?:10|[2-9AJQKT])[CHSD♣♥♠♦]"
_DOTS = r",? ?(?:\.{2,3}|…),? ?"
_SPAN = re.compile(r"(?<![-–\w])((?:10|[2-9AJQK])([♣♥♠♦]))[-–]((?:10|[2-9AJQK])\2)(?![-–])")
_SHOWS = re.compile(rf"(DL|TL|lift|turnover) (?:=|->|→) (?=(?:{_CARD}|[Aa]ce|[KQJkqj][a-z]+)(?:[,.;]|$))")
_STAR_MEANS_UP = re.compile(
    r"(?i)\* ?(?:=|means|marks|is|for|denotes|:) ?(?:a )?(?:face[ -]?up|f/?u|reversed)\b"
)
_DRESSING = re.compile(
    r"(?<=\w)(?: #[a-z]{4,})+$|~~.*?~~|[*_`]+|\.(?:--|—)$|[¹²³†‡]|\[\^\w+\]|\[\d\](?=\W*$)"
    r"|(?<=at )\d\d?:\d\d\b|![?!]+$| full stop$|https?://\S+|(?i:[(\[](?:see |as in"
    r" )?(?:figs?|figure|photo|illus|illustration|plate|diagram|p|pp|page)\b\.? ?[\d\s,&a-d–-]+[)\]])"
)
_RANK = r"(ace|king|queen|jack|two|three|four|five|six|seven|eight|nine|ten|10|[2-9AJQK])"
_SUIT_FIRST = re.compile(rf"(?i)(?<!of )\b(club|heart|spade|diamond)[ -]{_RANK}\b(?! of| to| through|-)")
_WITHOUT_OF = re.compile(
    rf"(?i)(^|[,:] |and |then ){_RANK} (clubs|hearts|spades|diamonds)(?=,| and| then|\.?$)"
)
_PIP_FIRST = re.compile(r"(?<![\w♣♥♠♦])([♣♥♠♦])(10|[2-9AJQK])(?![\w♣♥♠♦])")
_RUN_TOGETHER = re.compile(r"\b(?=\d*[AJQK])[2-9AJQK]{3,13}(?= (?:of )?(?:clubs|hearts|spades|diamonds))")
_FACE_DOWN = re.compile(
    r"(?i)\b(?:f/dn|(?:the )?(?:back|pattern|patterned|design) ?sides? (?:up|upwards?|showing)"
    r"|facing the (?:floor|table|ground)|(?:picture|number|face) side down"
    r"|(?:the |their )?faces being down(?:wards?)?)\b"
)
_FACE_UP = re.compile(r"(?i)\b(?:(?:picture|number) side up|(?:the |their )?faces being up(?:wards?)?)\b")


_UNIT = "one|two|three|four|five|six|seven|eight|nine"
_NUMBER = rf"(?:\d\d?|(?:twenty|thirty|forty)(?:[ -](?:{_UNIT}))?|{_UNIT}|ten|eleven|twelve|[a-z]+teen)"
_ON_SECOND_THOUGHTS = (
    r"\W+(?:(?:no|oh|er|um)\W+)?(?:sorry|wait|I mean|make (?:that|it))\W+(?:(?:I mean|make (?:that|it))\W+)?"
)
_WHITHER = r"(?: cards?)?(?: (?:from|to|on|onto|in|into|off|the|a|top|bottom|table|pile|face|up|down)){0,9}"
# Only a slip that is put right in the same breath: the last number or facing said, and then its like.
_SLIPS = (
    rf"(?i)(?<=the top ){_NUMBER}(?P<tail>){_ON_SECOND_THOUGHTS}the top (?P<meant>{_NUMBER})\b(?!,? not)",
    rf"(?i)\b{_NUMBER}(?P<tail> cards?){_ON_SECOND_THOUGHTS}(?P<meant>{_NUMBER}) cards?\b(?!,? not)",
    rf"(?i)\b{_NUMBER}(?P<tail>{_WHITHER}){_ON_SECOND_THOUGHTS}(?P<meant>{_NUMBER})\b(?:,?"
    r" (?P=meant)\b)?(?: cards?\b)?(?! (?:times|more|piles|of|from|to|off|not)\b|, not)",
    rf"(?i)\bface[ -](?:up|down)(?P<tail>{_WHITHER}){_ON_SECOND_THOUGHTS}(?P<meant>face["
    r" -](?:up|down))\b(?:,? (?P=meant)(?P=tail))?",
)


def is_dictated(line: str) -> bool:
    """Whether its punctuation was spoken, and typed as words."""
    return len(re.findall(rf"{SPOKEN_STOP}|\bcomma\b", line)) > 1


def stars_mean_face_up(page: str) -> bool:
    return bool(_STAR_MEANS_UP.search(page))


def undressed(words: str, *, is_spoken: bool, stars_are_up: bool) -> str:
    if stars_are_up:
        words = re.sub(rf"({_CARD})\*", r"\1^", _STAR_MEANS_UP.sub("^ = face up", words))
    elif not re.search(r"\*\w", words):
        words = re.sub(rf"({_CARD})\*", r"\1 starred", words)
    if re.search(r"\.\.|…", words):
        words = re.sub(
            rf"({_CARD}|\b[AK2-9]|\b(?i:ace|king))(?:,? (?!F[UD])\w\w?\w?){{1,2}}"
            rf"{_DOTS}(?=(?:10|[2-9AJQK])\b)",
            r"\1 to ",
            words,
        )
        words = re.sub(
            rf"(\b(?!FD)\w\w?(?P<suit>[CHSD]))(?:,? \w\w?(?P=suit))*{_DOTS}(?=\w\w?(?P=suit)\b)",
            r"\1 to ",
            words,
        )
        words = re.sub(rf"({_CARD}){_DOTS}(?={_CARD})", r"\1 missing ", words)
    words = _SPOKEN_AND.sub("and", _FACING.sub(r"\1\2", re.sub(SHORTENED, r"\g<short>", words)))
    words = _RUN_TOGETHER.sub(lambda found: ", ".join(found[0]), _PIP_FIRST.sub(r"\2\1", words))
    words = re.sub(r"\bAs(?= of (?:club|heart|spade|diamond))", "ace", words)
    if len(_WITHOUT_OF.findall(words)) > 2:
        words = _WITHOUT_OF.sub(r"\1\2 of \3", words)
    words = _SHOWS.sub(r"\1, showing ", words)
    words = _SPAN.sub(r"\1 to \3", words)
    if is_spoken:
        words = re.sub(SPOKEN_STOP, "", words)
        words = re.sub(rf"(?i) ?\b({'|'.join(_SPOKEN)})\b", lambda found: _SPOKEN[found[1].lower()], words)
    if len(_SUIT_FIRST.findall(words)) > 1 or re.search(
        r"(?i)\b(spade|heart|diamond) (ace|king|queen|jack|(?-i:A))\b", words
    ):
        words = _SUIT_FIRST.sub(r"\2 of \1s", words)
    if re.search(r"(?i)sorry|wait|I mean|make (that|it)", words):
        for slip in _SLIPS:
            words = re.sub(slip, r"\g<meant>\g<tail>", words)
    words = _FACE_DOWN.sub("face down", _FACE_UP.sub("face up", _DRESSING.sub("", words)))
    return " ".join(unstopped(words).rstrip(".;| ").split())


def unstopped(words: str) -> str:
    """Without its full stop. An ellipsis is kept, as it may stand for more."""
    return re.sub(r"(?<!\.)(?<!\. )\.(?: ?\.)+$", "…", words.strip()).rstrip(".")
