"""What a list of methods shows about each, and what a search can ask of it."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from editor.identity import as_uid
from editor.library.actions import skills_needed
from editor.library.headers import one_line, title_of
from editor.library.plots import plot_name
from editor.names import fold
from editor.notation import Method, tree, write
from editor.notation.edit import with_header
from editor.notation.terms import NamedStack, unrolled
from editor.simulator.machine.start import starting_table_or_bare
from editor.simulator.play import is_playable
from editor.table import Pile, Table
from editor.table.cards import BACKS, BLANK, FACES, INDIFFERENT

RELATIONS = ("performance", "variation")
_LARGEST_OPEN_PACKET = 13


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """A method at a glance. `prebuilt` is its name on the shelf, and `trick` its canonical trick's uid."""

    id: int
    uid: str
    prebuilt: str
    saved_at: str
    title: str
    creator: str
    source: str
    page: str
    year: str
    link: str
    plot: str
    cards: int
    steps: int
    sleights: Sequence[str]
    self_working: bool
    set_up: bool
    gaffs: bool
    relation: str
    trick: str
    performer: str
    date: str
    video: str
    playable: bool
    tags: Sequence[str]
    status: str


def summarise(
    method: Method, used: Mapping[str, bool], *, id: int, uid: str, saved_at: str, prebuilt: str
) -> Summary:
    """`used` is from `actions_used`. A half-built method is described as far as it goes."""
    table = starting_table_or_bare(method)
    sleights = [name for name, is_sleight in used.items() if is_sleight]
    relation, trick = relation_of(method)
    said = {key: one_line(method.header(key)) for key in tree.HEADERS}
    return Summary(
        id=id,
        uid=uid,
        prebuilt=prebuilt,
        saved_at=saved_at,
        title=title_of(method),
        creator=said["by"],
        source=said["source"],
        page=said["page"],
        year=said["year"],
        link=said["link"],
        plot=plot_name(said["plot"]),
        cards=len(table.cards),
        steps=len(method.steps),
        sleights=sleights,
        self_working=bool(method.steps) and not skills_needed(used),
        set_up=_needs_set_up(method, table),
        gaffs=_needs_gaffs(table),
        relation=relation,
        trick=trick,
        performer=said["performer"],
        date=said["date"],
        video=said["video"],
        playable=is_playable(method),
        tags=method.tags,
        status=said["status"].lower(),
    )


def relation_of(method: Method) -> tuple[str, str]:
    """Whether a method is a performance or a variation, and of which uid. Both are empty if it is neither."""
    for relation in RELATIONS:
        if trick := method.header(f"{relation} of"):
            return relation, as_uid(trick)
    return "", ""


def notes_of(method: Method) -> str:
    """Everything written about the method, other than its title and credits."""
    lines: list[tree.Line] = [*method.preamble, *tree.walk(method.body)]
    words = [method.header(key) for key in ("notes", "effect", "props", "running time", "tags", "status")]
    for definition in method.definitions:
        lines += tree.walk(definition.body)
        words += [definition.name, definition.header("about")]
    words += [line.name for line in lines if isinstance(line, tree.Phase)]
    return " ".join(words + [text for line in lines for text in (line.note, line.say) if text])


def digest(method: Method) -> int:
    """Equal for two methods that print the same, but for their `id`."""
    return int.from_bytes(
        hashlib.blake2b(
            write(with_header(method, "id", "")).encode(errors="replace"), digest_size=8
        ).digest(),
        signed=True,
    )


def sort_key(title: str) -> str:
    """As in a book's index: no accents, no case and no leading article."""
    return fold(title[:60]).removeprefix("the ")


def _needs_set_up(method: Method, table: Table) -> bool:
    """Whether the cards must be arranged beforehand. A small packet can be taken out in front of everyone."""
    items = (item for start in method.starts for item in unrolled(start.cards))
    if any(isinstance(item, NamedStack) for item in items):
        return True
    return any(
        pile and (table.is_hidden(place) or _is_arranged(table, pile)) for place, pile in table.places.items()
    )


def _is_arranged(table: Table, pile: Pile) -> bool:
    cards = [laid.card for laid in table.unpack(pile)]
    named = sum(not card.unspecified and card.front != INDIFFERENT for card in cards)
    is_sorted = len({card.possible for card in cards if card.unspecified}) > 1
    return len({laid.up for laid in table.unpack(pile)}) > 1 or (
        (named > 0 or is_sorted) and len(pile) > _LARGEST_OPEN_PACKET
    )


def _needs_gaffs(table: Table) -> bool:
    """Whether one ordinary deck could not supply the cards."""
    if table.is_gaffed or any(
        card.front in (*BACKS, BLANK) or card.back not in BACKS for card in table.cards
    ):
        return True
    faces = Counter(card.front for card in table.cards if card.front in FACES)
    return len({card.back for card in table.cards}) > 1 or any(count > 1 for count in faces.values())
