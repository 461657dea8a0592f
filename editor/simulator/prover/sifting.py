"""Taking all the cards of a sort out of a shuffled pile. Only their number matters, not where they lay."""

from math import comb

from editor.catalogue import Catalogue
from editor.notation import terms, tree
from editor.simulator.prover.branches import Branch, Narrowed, with_source
from editor.simulator.prover.knowledge import KNOWN, Fact, Facts
from editor.simulator.prover.layout import WITHOUT_FACE
from editor.simulator.prover.lessons import Enquiry
from editor.simulator.prover.runner import Underway
from editor.simulator.prover.urn import Urn, narrow


def is_sifting(line: tree.Statement, catalogue: Catalogue) -> bool:
    """Whether it moves all such cards out of whole piles, to somewhere that no position in them decides."""
    if not (isinstance(line, tree.Step) and isinstance(line.location, terms.Described)):
        return False
    ends = (
        value.within if isinstance(value, terms.End) and not value.count else value
        for _, value in line.arguments
    )
    return (
        catalogue.find(line.action).primitive == "move"
        and line.location.ordinal is None
        and all(isinstance(place, terms.Named | terms.Name | None) for place in (line.location.within, *ends))
    )


def sifted(knowledge: Facts, moment: Underway, ask: Enquiry) -> list[Branch]:
    """One branch for each number of them, lying first in the pile. None unless its slots are all alike."""
    top = 0
    for _, size in moment.shape.sizes:
        if top + size > ask.slot:
            break
        top += size
    card, pile = moment.lineup[ask.slot], range(top, top + size)
    index, mask, age = knowledge.fact(card)
    whole = moment.sources[index]
    if not (isinstance(whole, Urn) and moment.shape.square and len(ask.partition.parts) == 2):
        return []
    if card & WITHOUT_FACE > 1 or any(moment.lineup[slot] != card for slot in pile):
        return []
    branches = []
    for many in range(size + 1):
        urn, orders, cards = whole, 1, list(moment.lineup)
        parts = [ask.partition.parts[at >= many] for at in range(size)]
        ways = comb(size, many)
        for slot, part in zip(pile, parts, strict=True):
            if not (orders and (left := part & mask & urn.faces)):
                break
            settled = not left & (left - 1)
            cards[slot] = knowledge.knowing(card, Fact(KNOWN if settled else index, left, age))
            ways *= urn.size(left) if settled else 1
            urn, orders = narrow(urn, mask, part)
        else:
            if orders:
                after = moment._replace(lineup=tuple(cards), sources=with_source(moment.sources, index, urn))
                event = Narrowed(dict(zip(pile, parts, strict=True)))
                branches.append(Branch(after, event, ways * urn.orders(), None))
    return branches
