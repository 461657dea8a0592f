"""Clauses that make several piles into one."""

from itertools import permutations

from editor.errors import Unreadable
from editor.notation import terms
from editor.reading.handling.piles import unclear
from editor.reading.handling.referents import pile_of
from editor.reading.handling.rows import piles_meant
from editor.reading.handling.scene import Scene
from editor.reading.language.clauses import Clause
from editor.reading.language.things import PILES, NounPhrase


def gather(scene: Scene, clause: Clause) -> None:
    """ "Left on middle on right", "pick up the piles with the first on top"."""
    clause.take("up", "block", "back", "kept")
    assert clause.thing or clause.verb == "pick"
    thing = clause.thing or NounPhrase("piles")
    if piles_meant(scene, thing) or (clause.verb == "pick" and not clause.places):
        piles = row = piles_meant(scene, thing) or piles_meant(scene, NounPhrase("piles"))
        is_directed = not clause.features.keys().isdisjoint(("left first", "right first"))
        piles = piles[::-1] if clause.take("right first") else piles
        clause.take("left first", "singly")
        said = {
            claim.place.kind: pile_of(scene, claim.thing)
            for claim in clause.claims
            if claim.thing and claim.place
        }
        ends = {"top": 0, "middle": len(piles) // 2, "bottom": -1}
        is_in_turn = " to " in clause.raw or not said or len(piles) > 3
        orders = [
            list(order)
            for order in ([piles, piles[::-1]] if is_in_turn else permutations(piles))
            if all(end in ends and order[ends[end]] == pile for end, pile in said.items())
        ]
        if len(scene.gathered) == len(row) and not said and clause.take("same way"):
            orders = [[row[at] for at in scene.gathered]]
        for way, order in (("each on the next", piles), ("each on the last", piles[::-1])):
            if is_directed and clause.take(way):
                orders = [order] if order in orders else []
        if not orders or clause.places:
            raise Unreadable("It does not say in which order the piles are picked up.")
        order = scene.either("In which order are the piles picked up?", *orders)
        scene.gathered = tuple(map(row.index, order))
    else:
        sides = (
            NounPhrase("pile", frozenset({each.word})) if each.kind == "side" else each.thing
            for each in clause.places
        )
        things = [thing, *sides]
        if not all(each and each.noun in (*PILES, "") for each in things):
            raise unclear(thing)
        order = [pile_of(scene, each) for each in things if each]
        clause.places.clear()
    to = (
        order[-1]
        if (scene.size(scene.home) and scene.home not in order)
        or (clause.verb != "pick" and scene.home not in order)
        else scene.home
    )
    scene.do(scene.step("Gather", terms.Several(tuple(map(terms.Named, order))), to=terms.Named(to)))
    scene.it = scene.whole(to)
    scene.held = to if clause.verb == "pick" or not scene.size(scene.held) else scene.held
    scene.touched = "" if scene.held == to else to
