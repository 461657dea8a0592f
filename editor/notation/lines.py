"""Reading one line, without its note or the lines under it."""

import re
from dataclasses import replace
from functools import lru_cache

from editor import limits
from editor.errors import Unreadable, quoted, suggestion
from editor.names import name_key
from editor.notation import terms, tree
from editor.notation.brackets import fit, mask, split
from editor.notation.cardlists import read_cards
from editor.notation.descriptions import read_kind
from editor.notation.gaffs import read_place_kind, refuse_in_a_start
from editor.notation.locations import MANY, numbered
from editor.notation.phrases import Phrases
from editor.notation.text import whole_number
from editor.notation.words import KINDS, NUMBER_WORDS, WORD, read_name, read_variable
from editor.table.cards import FACES

_ARGUMENT = re.compile(rf"(?<!\w)({WORD}) ?=")
_ANY_OF = r"^(?:any of |any |all )?(?:the )?(?:four |two )?"
NOTHING = "nothing"
_KINDS = ("number", "place", "places", "cards", "mark")

# The builder reads the whole method at each edit, and all its lines but one are as they were.
REMEMBERED = 2048


def arguments_in(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before a step's arguments, and each key with its text."""
    keys = list(_ARGUMENT.finditer(mask(text)))
    ends = [*(key.start() for key in keys), len(text)]
    pairs = [
        (key[1].lower(), text[key.end() : end].strip(" ,")) for key, end in zip(keys, ends[1:], strict=True)
    ]
    return text[: ends[0]].strip(), pairs


def read_argument(key: str, text: str, phrases: Phrases, kind: str) -> terms.Value:
    if not text:
        raise Unreadable(f"{quoted(key + '=')} needs a value.")
    return phrases.value(text, kind)


def read_action_name(text: str) -> str:
    if not re.fullmatch(r"[^\W_][\w .,'&/()!+-]*", text) or len(text) > 80:
        raise Unreadable(
            f"{quoted(text)} cannot name an action." if text else "The action's name is missing."
        )
    return text


def seeming_in(text: str, phrases: Phrases) -> list[str] | None:
    """A step, and the one that it seems to be. The name of a method's own action may hold the word."""
    if "seems" not in text.lower():
        return None
    name = name_key(re.split(r"\[|\w+ ?=", text.lower().removeprefix("secretly "))[0])
    is_a_name = "seems" in name and any(name == whose for whose, _, _ in phrases.kinds)
    return None if is_a_name else fit(r"(.+?[^= ]) seems (.+)", text)


def read_step(text: str, phrases: Phrases) -> tree.Step:
    time = counted = location = None
    hundredths = 0
    if parts := fit(r"(.+?) ?@ ?([0-9]{1,4}):([0-5][0-9])(?:\.([0-9]{1,2})[0-9]?)?", text):
        text, time, hundredths = parts[0], int(parts[1]) * 60 + int(parts[2]), int(parts[3].ljust(2, "0"))
    if parts := seeming_in(text, phrases):
        step = replace(read_step(parts[0], phrases), time=time, hundredths=hundredths)
        if parts[1].lower() == NOTHING:
            return replace(step, secretly=True)
        seems = read_step(parts[1], phrases)
        if step.secretly or seems.secretly or seems.seems or seems.time is not None:
            raise Unreadable("A step is either secret or seems to be one other step, which is done openly.")
        return replace(step, seems=seems)
    name, pairs = arguments_in(text)
    if parts := fit(r"([^\[]*)\[(_*)\](.*)", name):
        if parts[2]:
            raise Unreadable(f"{quoted(parts[2])} follows the location, where only key=value may stand.")
        name, location = parts[0], phrases.location(parts[1].lower())
    if found := re.fullmatch(r"(.+?) ?\( ?([0-9]+) ?as ?([0-9]+) ?\)", name, re.IGNORECASE):
        name, counted = found[1], (whole_number(found[2]), whole_number(found[3]))
    secretly = name.lower().startswith("secretly ")
    keys = [key for key, _ in pairs]
    if len(set(keys)) < len(keys):
        raise Unreadable(f"{quoted(max(set(keys), key=keys.count))} is given twice.")
    name = read_action_name(name[9:] if secretly else name)
    arguments = tuple(
        (key, read_argument(key, value.lower(), phrases, phrases.kind_of(name, key))) for key, value in pairs
    )
    return tree.Step(name, location, arguments, secretly, counted, time, hundredths=hundredths)


@lru_cache(maxsize=REMEMBERED)
def read_statement(text: str, phrases: Phrases) -> tree.Statement:
    """`text` is plain. A block comes back empty."""
    if text.startswith(tree.UNSURE_SIGN):
        raise Unreadable("A sentence from your notes was not understood. Put it in other words.")
    lower = text.lower()
    keyword = re.match(r"(choose|let|expect|require|repeat|if)(?![\w'-])", lower)
    if lower.startswith("pretend") and (parts := fit(r"pretend (?:that )?\[(_*)\] ?(?:is|are) (.+)", lower)):
        return read_pretence(phrases.location(parts[0]), parts[1])
    if found := re.fullmatch(r"(?:an? )?gap (?:of )?up to\b ?(.*?)(?: (?:action|step|move)s?)?", lower):
        return read_gap(found[1])
    if not keyword:
        if found := re.match(r"([\w ]+):", lower):
            hint = suggestion(found[1], (*tree.HEADERS, "start deck", "phase", "say"))
            raise Unreadable(f"{quoted(found[1])} is not a header.{hint}")
        return read_step(text, phrases)
    rest = lower[keyword.end() :].strip()
    if keyword[1] == "choose":
        return read_choice(rest, phrases)
    if keyword[1] == "let":
        if parts := fit(r"([^=]+)=(.+)", rest):
            return tree.Let(read_variable(parts[0]), phrases.amount(parts[1]))
        raise Unreadable("A named number is written “let n = 3 + 4”.")
    if keyword[1] == "expect":
        return tree.Expect(read_claim(rest, phrases))
    if keyword[1] == "require":
        condition, *reason = re.split(r" else\b ?", text[keyword.end() :], maxsplit=1, flags=re.IGNORECASE)
        return tree.Require(phrases.condition(condition.strip().lower()), "".join(reason))
    rest = rest.removesuffix(":").strip()
    if keyword[1] == "if":
        return tree.If(phrases.condition(rest))
    if re.match(r"until\b", rest):
        return tree.RepeatUntil(phrases.condition(rest[5:].strip()))
    rest = rest.removesuffix(" times")
    return tree.Repeat(None if rest == "any" else phrases.number(rest))


def read_gap(text: str) -> tree.Gap:
    """What follows `gap up to`."""
    most = whole_number(text) if re.fullmatch("[0-9]+", text) else NUMBER_WORDS.get(text, 0)
    if not 1 <= most <= limits.SEARCH_LENGTH:
        raise Unreadable(f"A gap is for 1 to {limits.SEARCH_LENGTH:,} actions, as in “gap up to 4”.")
    return tree.Gap(most)


def read_claim(text: str, phrases: Phrases) -> terms.Condition:
    """What follows `expect`: a condition, or something about the audience."""
    if found := re.fullmatch(r"(?:an? |(no ))?surprise(?::? (?!is\b)([a-z]+))?", text):
        kind = (found[2] or "").replace("traveled", "travelled")
        if kind and kind not in terms.SURPRISES:
            raise Unreadable(
                f"{quoted(kind)} is no kind of surprise. They are: {', '.join(terms.SURPRISES)}."
            )
        return terms.Surprised(kind, bool(found[1]))
    if found := re.fullmatch(r"believed (?!is\b|mod\b)([\w\[(].*)", text):
        return terms.Believed(phrases.condition(found[1]))
    return phrases.condition(text)


def read_pretence(where: terms.Location, text: str) -> tree.Pretend:
    cards = () if text in ("empty", NOTHING) else read_cards(text)
    if not all(isinstance(item, terms.Written | terms.NamedStack) for item in terms.unrolled(cards)):
        raise Unreadable("Name each card that they think is there, with “?” for one that they do not know.")
    return tree.Pretend(where, cards)


def read_choice(text: str, phrases: Phrases) -> tree.Choose | tree.Pick:
    """What follows `choose`."""
    parts = fit(r"(\S+) from ?(.+?)(?: except (.+?))?(?: forcing (.+?))?(?: by (.+))?", text)
    if not parts:
        raise Unreadable("A choice is written “choose n from 10..19” or “choose heap from left, right”.")
    name, among, by = read_variable(parts[0]), parts[1], parts[4] and read_name(parts[4])

    def options(text: str) -> tuple[terms.Name | terms.Number, ...]:
        text = inner[0] if (inner := fit(r"\[(_*)\]", text)) else text
        text = ", ".join(numbered(many)) if (many := MANY.fullmatch(text)) else text
        return tuple(map(phrases.option, split(text, r",? or |[,;]"))) if text else ()

    pick = tree.Pick(
        name, without=options(parts[2]), forcing=phrases.option(parts[3]) if parts[3] else None, by=by
    )
    if kind := fit(rf"(?:(?:any|an?|the|all) )?({'|'.join(KINDS)})s?", among.replace("color", "colour")):
        return replace(pick, kind=kind[0])
    if len(split(among, "[,;]| or ")) == 1 and len(split(among, r"\.\.| to ")) > 1:
        if pick.without or pick.forcing:
            raise Unreadable(
                "With “except” or “forcing”, list the numbers: “choose n from 1, 2, 3 forcing 2”."
            )
        return tree.Choose(name, *phrases.bounds(among), by)
    offered = options(among)
    if len(offered) == 1 and (like := read_kind(re.sub(_ANY_OF, "", among))) and like.asks_face:
        faces = [face for face in FACES if like.fits(face)]
        offered = () if like.gaff or like.up is not None else tuple(map(terms.Name, faces))
    if len(offered) > limits.PILES_AND_MARKS:
        raise Unreadable(f"A choice may list at most {limits.PILES_AND_MARKS} things.")
    if len(offered) < 2:
        raise Unreadable(f"{quoted(among)} is not a range such as 10..19, or a list such as left, right.")
    if len(set(offered)) < len(offered):
        raise Unreadable(f"{quoted(str(max(offered, key=offered.count)))} is offered twice.")
    return replace(pick, options=offered)


def read_start(text: str) -> tree.Start:
    place, _, cards = text[5:].partition(":")
    if not place.strip():
        raise Unreadable("A start names its place: “start deck: new deck order”.")
    items = read_cards(cards)
    if any(
        isinstance(item, terms.Written) and item.front == terms.ANY_CARD for item in terms.unrolled(items)
    ):
        raise Unreadable("“?” belongs in a claim. In a start, X is an indifferent card.")
    for item in terms.unrolled(items):
        refuse_in_a_start(item.gaffs)
    if found := re.fullmatch(r"([^()]+)\(([^()]*)\) ?", place):
        return tree.Start(read_name(found[1]), items, read_place_kind(found[2]))
    return tree.Start(read_name(place), items)


def read_parameter(text: str, phrases: Phrases) -> tree.Parameter:
    """What follows `takes`: "count: number from 1..count[cards] = 2"."""
    parts = fit(r"([^:]+):([^=]+)(?:=(.+))?", text.lower())
    if not parts:
        raise Unreadable("A parameter is written “takes count: number = 2”.")
    name, kind, default = parts
    name = name if name == "from" else read_variable(name)
    words: tuple[str, ...] = ()
    bounds = None
    if kind.startswith("number from "):
        kind, bounds = "number", phrases.bounds(kind[12:])
    elif " or " in kind:
        kind, words = "word", tuple(map(read_variable, kind.split(" or ")))
    elif kind not in _KINDS:
        raise Unreadable(f"A parameter is one of {', '.join(_KINDS)}, or words such as “yes or no”.")
    alternatives = split(default, r"\belse\b") if default else []
    optional = alternatives[-1:] == ["none"]
    defaults = tuple(
        tree.Free(*phrases.bounds(item[4:]))
        if item.startswith("any ") and kind == "number"
        else read_argument(name, item, phrases, kind if kind == "mark" or " " in item else "")
        for item in alternatives[: len(alternatives) - optional]
    )
    return tree.Parameter(name, kind, defaults, optional, words, bounds)
