"""One method in a document: its details, its cards, its two kinds of list and its written lines."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from urllib.parse import quote

from owlready2 import AllDifferent

from editor import limits
from editor.catalogue import load_catalogue
from editor.catalogue.action import ROOT
from editor.errors import OverLimit, SleightlineError
from editor.identity import as_uid
from editor.notation import Method, terms
from editor.notation.cardlists import read_cards
from editor.notation.terms import ordinal_word
from editor.owl import iris
from editor.owl.shapes import home_of
from editor.owl.terms import DETAILS, IS_ABOUT, NEXT_ACTION, PACKET_SIZES, RELATIONS, ROLE_OF
from editor.owl.writing.actions import declare_action, declare_sized, fixed_size, sized
from editor.owl.writing.document import Document
from editor.owl.writing.lines import Lines
from editor.owl.writing.listing import ListedStep, listed_steps
from editor.owl.writing.plots import add_plot
from editor.owl.writing.qualities import add_gaffs, add_quality, add_starting_qualities
from editor.owl.writing.stacks import card_name, stack_list
from editor.simulator import Answers
from editor.simulator.belief import follow
from editor.simulator.machine.start import spell_out, starting_table_or_bare
from editor.table import Pile, Table
from editor.table.cards import BACK, FACES
from editor.table.gaffs import is_gaff, wholes, word_of
from editor.table.table import Laid

_ROLES = {
    "selection": "SelectedCard",
    "glimpsed": "GlimpsedCard",
    "locator": "LocatorCard",
    "key": "KeyCard",
    "crimp": "CrimpedCard",
    "break": "BreakCard",
    "injog": "InjoggedCard",
    "outjog": "OutjoggedCard",
    "sidejog": "SidejoggedCard",
}
_LONGEST_TITLE = 120


def add_card(document: Document, iri: str, label: str, laid: Laid) -> None:
    name = "unspecified" if laid.card.unspecified else iris.name_label(laid.card.front)
    document.individual(iri, f"{label} ({name})", "PlayingCard")
    add_starting_qualities(document, iri, laid)


class Transcription:
    """`answers` settles the choices of the listed performance; the others take their examples.

    `cards` are the IRIs of its cards, where a routine shares them between its tricks.
    """

    def __init__(
        self,
        document: Document,
        method: Method,
        answers: Answers | None = None,
        states: bool = False,
        cards: Sequence[str] = (),
    ) -> None:
        self.document, self.method, self.states = document, method, states
        uid = iris.uid_of(method)
        self.iri, self.namespace = iris.method_iri(uid), iris.namespace("method", uid)
        self.title = " ".join(method.title.split())[:_LONGEST_TITLE] or "Untitled"
        self.catalogue = load_catalogue().including(method.definitions)
        self.story = follow(method, answers, most_steps=limits.LISTED_ACTIONS + 1)
        self.performance = self.story.performance
        self.start = starting_table_or_bare(method)
        self._shared = cards
        self.lines = Lines(document, self.namespace)
        self._piles: dict[str, tuple[Pile, str]] = {}
        self._cards_listed = 0

    def add(self) -> None:
        document = self.document
        document.individual(self.iri, f"{self.title} Method", "CardTrickMethod")
        for key, relation in DETAILS.items():
            document.say(self.iri, relation, self.method.header(key))
        if plot := self.method.header("plot"):
            document.relate(self.iri, "presentsPlot", add_plot(document, f"{self.namespace}plot", plot))
        self.lines.add_method(self.iri, self.method)
        for definition in self.method.definitions:
            self._action_class(definition.name)
        for iri, step in self.lines.steps.items():
            document.relate(iri, "callsForAction", self._action(step.action))
        self._cards()
        self._instructions()

    def add_relations(self) -> None:
        """After every method of the document has been added, since its trick may be one of them."""
        for key, relation in RELATIONS.items():
            if name := self.method.header(key):
                trick = self.document.individual(iris.method_iri(as_uid(name)), "")
                self.document.relate(self.iri, relation, trick)

    def _card(self, index: int) -> str:
        return self._shared[index] if self._shared else f"{self.namespace}card-{index + 1}"

    def _cards(self) -> None:
        document, start = self.document, self.start
        for laid in start.everything():
            if self._card(laid.id) not in document:
                add_card(document, self._card(laid.id), f"{self.title}: card {laid.id + 1}", laid)
            add_gaffs(document, self._card(laid.id), start.gaffs_on(laid.id))
        if len(start.cards) > 1:
            with document.ontology:
                AllDifferent([document[self._card(index)] for index in range(len(start.cards))])
        for side in dict.fromkeys(card.front for card in start.cards):
            document.relate(self.iri, "availableCards", card_name(document, side))
        with suppress(SleightlineError):
            unavailable = spell_out(read_cards(self.method.header("unavailable")))
            for side in dict.fromkeys(card.front for card in unavailable):
                document.relate(self.iri, "unavailableCards", card_name(document, side))
        for number, (place, pile) in enumerate(start.places.items(), 1):
            stem = f"{self.namespace}start-{number}"
            head = self._stack(stem, f"{self.title} starting state", start, place)
            document.say(head, "listPosition", number)
            document.relate(self.iri, "hasStartingState", head)
            if pile:
                document.relate(self.iri, IS_ABOUT, self._aggregate(stem, place, start.held_in(place)))

    def _aggregate(self, iri: str, place: str, pile: list[Laid]) -> str:
        if len(pile) == 1:
            return self._card(pile[0].id)
        is_deck = len(pile) >= len(FACES) or place.endswith("deck")
        kind = "Packet" if len(pile) in PACKET_SIZES else "Deck" if is_deck else "PlayingCardObjectAggregate"
        self.document.individual(iri, f"{self.title}: the {place} at the start", kind)
        self.document.say(iri, "numberOfCards", len(pile))
        # Not `has member`: HermiT takes minutes to hold a dozen named members against "at most 15".
        for laid in pile:
            self.document.relate(self._card(laid.id), "startsIn", iri)
        return iri

    def _stack(self, stem: str, title: str, table: Table, place: str) -> str:
        """A pile that has not changed keeps the list that it had."""
        document, pile = self.document, table.places[place]
        if place in self._piles and self._piles[place][0] == pile:
            return self._piles[place][1]
        self._cards_listed += len(pile) + 1
        if self._cards_listed > limits.LISTED_CARDS:
            raise OverLimit(
                f"The cards after each step would take more than {limits.LISTED_CARDS:,} entries. "
                "Export this method without them."
            )
        title = f"{title} ({place})" if len(table.places) > 1 else title
        head, nodes = stack_list(document, stem, title, place, table.held_in(place))
        for node, laid in nodes:
            card = laid.card
            document.relate(node, "hasCardName", card_name(document, card.front))
            if card.back != BACK:
                document.relate(node, "hasBackName", card_name(document, card.back))
            document.say(node, "isUnspecified", card.unspecified or None)
            document.relate(node, IS_ABOUT, self._card(wholes(table.marks).get(laid.id, laid.id)))
        self._piles[place] = pile, head
        return head

    def _instructions(self) -> None:
        document, listed = self.document, listed_steps(self.performance)
        nodes = [
            document.individual(
                f"{self.namespace}action-{number}",
                f"{self.title}: {ordinal_word(number)} action",
                "CardActionInstruction",
            )
            for number in range(1, len(listed) + 1)
        ]
        end = f"{self.namespace}action-end"
        nodes.append(document.individual(end, f"{self.title}: end of actions", "EmptyCardActionInstruction"))
        document.relate(self.iri, "firstCardActionInstruction", nodes[0])
        if error := self.performance.error:
            document.say(self.iri, "stopsBecause", error.message)
        before = self.start
        for number, ((node, following), one) in enumerate(zip(pairwise(nodes), listed, strict=True), 1):
            document.relate(node, NEXT_ACTION, following)
            document.say(node, "listPosition", number)
            self._instruction(node, one)
            if one.done and one.done.verified:
                self._outcome(node, number, before, one.done.table)
                before = one.done.table
        for number, (done, asked) in enumerate(self.performance.choices, 1):
            answer = document.individual(
                f"{self.namespace}answer-{number}", f"{asked.key}={asked.text}", "Answer"
            )
            document.say(answer, "givenName", asked.key)
            document.say(answer, "hasText", asked.text)
            document.relate(nodes[done], "hasAnswer", answer)
        for at, surprise, causes in self.story.surprises():
            node = nodes[at - 1]
            iri = document.individual(f"{node}-{surprise.kind}", f"{self.title}: {surprise.text}", "Surprise")
            document.say(iri, "hasKeyword", surprise.kind)
            document.say(iri, "hasText", surprise.text)
            document.relate(node, "hasSurprise", iri)
            for cause in causes:
                document.relate(iri, "restsOnAction", nodes[cause - 1])

    def _instruction(self, node: str, one: ListedStep) -> None:
        document, line = self.document, self.lines.step_iri(one.path)
        document.relate(node, "followsStepLine", line)
        size = fixed_size(one.done.action) if one.done else None
        if one.done and size == len(one.done.focus) and not one.step.arguments:
            document.relate(node, "performCardAction", declare_sized(document, sized(one.done.action, size)))
        else:
            document.relate(node, "performCardAction", self._action(one.step.action))
        document.relate(
            node, "focusOnCardLocation", f"{line}-location" if one.step.location else self._home()
        )
        if not (one.done and one.done.verified):
            document.say(node, "isSimulated", False)

    def _outcome(self, node: str, number: int, before: Table, after: Table) -> None:
        document = self.document
        torn_from = wholes(after.marks)
        for mark, index in _newly_marked(before.marks, after.marks):
            if is_gaff(mark):
                add_gaffs(document, self._card(torn_from.get(index, index)), [word_of(mark)])
        for count, (mark, piece) in enumerate(_newly_marked(before.roles, after.roles), 1):
            index = torn_from.get(piece, piece)
            kind = _ROLES.get(mark.rstrip("0123456789 "), "CardRole")
            role = document.individual(f"{node}-role-{count}", f"{self.title}: {mark}", kind)
            document.relate(role, ROLE_OF, self._card(index))
            document.relate(node, "assignsRole", role)
            if kind == "CrimpedCard":
                add_quality(document, self._card(index), "Crimp")
        for count, place in enumerate(after.places if self.states else (), 1):
            title = f"{self.title} after {ordinal_word(number)} action"
            document.relate(node, "hasEndingState", self._stack(f"{node}-state-{count}", title, after, place))

    def _home(self) -> str:
        iri = f"{self.namespace}home"
        if iri not in self.document:
            self.lines.add(iri, terms.Named(home_of(self.method)))
        return iri

    def _action_class(self, name: str) -> str | None:
        action = self.catalogue.knows(name)
        if action is None:
            return None
        return declare_action(self.document, action, self._local(action.id) if action.defined else "")

    def _action(self, name: str) -> str:
        action = self.catalogue.knows(name)
        iri = self._local(f"perform-{action.id}" if action else f"unidentified-{name}")
        if iri not in self.document:
            self.document.individual(iri, action.name if action else name, self._action_class(name) or ROOT)
            self.document.say(iri, "isUnidentified", None if action else True)
        return iri

    def _local(self, name: str) -> str:
        """A name that is legal as an XML tag, which a class may become."""
        return self.namespace + quote(name, safe="").replace("_", "__").replace("%", "_")


def _newly_marked(
    before: Mapping[str, frozenset[int]], after: Mapping[str, frozenset[int]]
) -> list[tuple[str, int]]:
    return [
        (mark, index) for mark in sorted(after) for index in sorted(after[mark] - before.get(mark, set()))
    ]
