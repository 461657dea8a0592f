"""Setting what they see beside what they believe. Their table then takes on what they saw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import comb
from typing import NamedTuple

from editor.simulator.belief import wording
from editor.simulator.belief.mind import BelievedSpot, Key, Mind, Sight
from editor.simulator.belief.picture import LIKE_THE_REST, UNKNOWN, Known, Notion, Sure
from editor.table.cards import BLANK, colour_of

# Among more faces than this, no one card is held up to them.
_FEW = 3
_A_HANDFUL = 13
_LONG_ODDS = 500


class Glance(NamedTuple):
    """A sight, and the card that they take it for. `side` is upper or under as it lies, or face or back."""

    slot: BelievedSpot
    side: str
    sight: Sight


def see(mind: Mind, glances: Sequence[Glance], sure: Sure, stopped_at: bool = False) -> None:
    """With `stopped_at`, the last is the card that a deal was made to reach."""
    start, slots = 0, set[BelievedSpot]()
    for at, glance in enumerate(glances):
        # A second look at one card is set beside the first.
        if glance.slot in slots:
            _Look(mind, glances[start:at], False).take_in(sure)
            start, slots = at, set()
        slots.add(glance.slot)
    if glances:
        _Look(mind, glances[start:], stopped_at).take_in(sure)


def fits(notion: Notion, side: str, sight: Sight) -> bool:
    """Whether this card could have given that sight."""
    if _is_turned(notion, side, sight):
        return False
    return not (sight.is_face and notion.known) or notion.known.face == sight.side


def _is_turned(notion: Notion, side: str, sight: Sight) -> bool:
    return side in ("upper", "under") and notion.up not in (None, sight.is_face == (side == "upper"))


def _is_sorted(faces: Sequence[str]) -> bool:
    """Whether the reds are together, and the blacks."""
    return len(faces) > _FEW and len(list(groupby(map(colour_of, faces)))) == 2


class _Look:
    """Several cards seen at once, or one after another."""

    def __init__(self, mind: Mind, glances: Sequence[Glance], stopped_at: bool) -> None:
        self.mind, self.glances = mind, glances
        self.faces = [glance for glance in glances if glance.sight.is_face]
        self.held_up = self.faces if len(self.faces) <= _FEW else self.faces[-1:] * stopped_at
        # Two like cards, openly shown together, are just two like cards.
        alike = Counter(sight.key for sight in {glance.sight for glance in self.faces})
        if blanks := [each for each in self.faces if each.sight.side == BLANK and not self._is_there(each)]:
            if BLANK not in mind.plural and not any(mind[each.slot].known for each in self.faces):
                mind.surprise("changed", wording.blank(len(blanks)), (each.sight.card for each in blanks))
            mind.plural |= {BLANK}
        for key, times in alike.items():
            if times > _A_HANDFUL and (key in mind.lost or key in mind.followed()):
                mind.surprise("changed", wording.all_alike(key[0]), (each.sight.card for each in self.faces))
        mind.plural |= {face for (face, _), times in alike.items() if times > 1}
        self.followed = mind.followed() if self.faces else {}
        if beside := {each.sight.side for each in self.faces if self._is_still_in_view(each)}:
            mind.plural |= beside
            self.followed = mind.followed()
        self.repeated = {
            key: times
            for key, times in Counter(glance.sight.key for glance in self.faces).items()
            if times > 1 and mind.is_unique(key[0])
        }
        if self.faces and all(self._is_sought(glance.sight.key) for glance in self.faces[: _A_HANDFUL + 1]):
            self.held_up = self.faces

    def take_in(self, sure: Sure) -> None:
        mind = self.mind
        if self.faces:
            self._interlaced()
            self._found()
            self._found_together()
        if not mind.is_surprised("count"):
            self._judge()
        if not mind.surprises and (mind.worked or mind.plot):
            self._matched()
        displaced = self._learn(sure)
        if self.faces:
            self._miss()
        for known, place in displaced:
            mind.mislay(known, place)

    def _interlaced(self) -> None:
        """Face-down cards that have come between face-up ones have moved those along, and changed none."""
        mind, (place, start) = self.mind, self.glances[0].slot
        if len(self.faces) == len(self.glances) or any(
            (each.slot, each.side) != ((place, at), "upper") for at, each in enumerate(self.glances, start)
        ):
            return
        if all(fits(mind[each.slot], "face", each.sight) for each in self.faces):
            return
        pile = mind.piles[place]
        ups, downs = ([at for at in range(start, len(pile)) if pile[at].up is way] for way in (True, False))
        if len(ups) < len(self.faces) or len(downs) < len(self.glances) - len(self.faces):
            return
        if not all(fits(pile[at], "upper", each.sight) for at, each in zip(ups, self.faces, strict=False)):
            return
        order = [(ups if each.sight.is_face else downs).pop(0) for each in self.glances]
        order += sorted({*range(start, len(pile))} - {*order})
        pile[start:] = [pile[at] for at in order]
        self.followed = mind.followed()
        between = [
            each for each in self.glances if not each.sight.is_face and each.slot < self.faces[-1].slot
        ]
        text = wording.interlaced([each.sight.side for each in self.faces], len(between))
        mind.surprise("turned", text, (each.sight.card for each in self.glances), "sandwich")

    def _known(self, key: Key) -> Known | None:
        if slot := self.followed.get(key):
            return self.mind[slot].known
        return self.mind.lost[key].known if key in self.mind.lost else None

    def _is_still_in_view(self, glance: Glance) -> bool:
        """Whether the card that they had for this one still shows on top of another pile."""
        mind, was = self.mind, self.followed.get(glance.sight.key)
        if not was or was.depth or was.place == glance.slot.place or not mind[was].up:
            return False
        there = mind.table.held_in(was.place)[:1] if mind.table.is_in_view(was.place) else []
        return any(laid.upper == glance.sight.side and laid.id != glance.sight.card for laid in there)

    def _is_sought(self, key: Key) -> bool:
        """Whether it would be no mere luck if this card turned up."""
        known, mind = self._known(key), self.mind
        if not known:
            return False
        if key in self.followed:
            return known.buried and bool(known.chosen) and (mind.worked or known.chosen in mind.due)
        if not mind.lost[key].certain:
            return False
        return known.chosen in mind.due or (mind.worked and (known.buried or bool(known.chosen)))

    def _is_back(self, key: Key, slot: BelievedSpot) -> bool:
        """A chosen card that went missing in this pile is found if the method means it to turn up here."""
        lost, notion = self.mind.lost.get(key), self.mind[slot]
        return bool(lost and lost.known.chosen in self.mind.due and key in notion.maybe and not notion.known)

    def _lost_in(self, key: Key) -> list[str]:
        return [place for place, pile in self.mind.piles.items() if any(key in each.maybe for each in pile)]

    def _found(self) -> None:
        for slot, _, sight in self.held_up:
            if sight.card in self.mind.chosen:
                continue
            name = self.mind.named.get(sight.side)
            if name and sight.key not in self.followed and (self.mind.worked or name in self.mind.due):
                self.mind.surprise("found", wording.called_for(sight.side), [sight.card], self.mind.plot)
            is_sought = self._is_sought(sight.key) or self._is_back(sight.key, slot)
            if is_sought and self.followed.get(sight.key, slot) == slot:
                known, places = self._known(sight.key), self._lost_in(sight.key)
                text = wording.found(self.mind, sight.side, slot, places, bool(known and known.chosen))
                self.mind.surprise("found", text, (glance.sight.card for glance in self.held_up))

    def _found_together(self) -> None:
        """Several cards that a shuffle took from them, such as the aces, come up against long odds."""
        mind, shown = self.mind, {glance.sight.key for glance in self.faces}
        if not mind.worked or not _FEW <= len(shown) <= _A_HANDFUL:
            return
        lost = {key for key, each in mind.lost.items() if each.certain}
        back = [each.sight for each in self.faces if each.sight.key in lost & mind[each.slot].maybe]
        hits, keys = len(shown & lost), {sight.key for sight in back}
        if len(keys) < _FEW:
            return
        among = sum(not keys.isdisjoint(notion.maybe) for pile in mind.piles.values() for notion in pile)
        ways = comb(len(lost), hits) * comb(max(among - len(lost), 0), len(shown) - hits)
        if 0 < ways * _LONG_ODDS < comb(among, len(shown)):
            text = wording.found_together([sight.side for sight in back])
            mind.surprise("found", text, (sight.card for sight in back), mind.plot)

    def _matched(self) -> None:
        """A chosen card is like one of another pack that was set apart, or that was chosen too."""
        mind = self.mind
        for sight in (glance.sight for glance in self.held_up if not self._known(glance.sight.key)):
            for key in {*self.followed, *mind.lost}:
                if key[0] != sight.side or not (twin := self._known(key)):
                    continue
                is_apart = key in self.followed and len(mind.piles[self.followed[key].place]) <= _FEW
                if twin.chosen or (is_apart and sight.card in mind.chosen):
                    both = (card for card, each in enumerate(mind.table.cards) if each.front == sight.side)
                    mind.surprise("found", wording.matched(sight.side), both, mind.plot or "prediction")

    def _judge(self) -> None:
        mind = self.mind
        turned = [each for each in self.glances if _is_turned(mind[each.slot], each.side, each.sight)]
        others = [each for each in self.faces if each not in turned] if turned else self.faces
        changed = [each for each in others if not fits(mind[each.slot], each.side, each.sight)]
        if len(self.faces) > _A_HANDFUL:
            # In a spread deck, a card that they followed has moved; the one in its place has not changed.
            shown = {each.sight.side for each in self.faces}
            changed = [
                each
                for each in changed
                if each.sight.key in self.followed
                or not ((was := mind[each.slot].known) and was.face in shown)
            ]
        if self.repeated:
            (face, _), times = next(iter(self.repeated.items()))
            if any(not self._is_there(each) for each in self.faces if each.sight.key in self.repeated):
                mind.surprise("twice", wording.twice(face, times), self._cards(self.faces))
            # A count that shows one card twice shows the others out of order too. That is one discrepancy.
            counted = {glance.slot for glance in self.glances}
            changed = [each for each in changed if self.followed.get(each.sight.key) not in counted]
        if turned:
            ups = [each.sight.side for each in turned if each.sight.is_face]
            mind.surprise("turned", wording.turned(ups, len(turned)), self._cards(turned))
        self._righted()
        if changed:
            were = [known.face for each in changed if (known := mind[each.slot].known)]
            are = [each.sight.side for each in changed]
            plot = "transposition" if all(each.sight.key in self.followed for each in changed) else ""
            if sorted(were) == sorted(are) and _is_sorted([each.sight.side for each in self.faces]):
                plot = "oil and water"
            mind.surprise("changed", wording.changed(were, are), self._cards(changed), plot)
        elif odd := [each for each in self.glances if each not in turned and self._is_odd_back(each)]:
            text = wording.changed_backs(mind[odd[0].slot].back, [each.sight.side for each in odd])
            alike = (
                card for card, each in enumerate(mind.table.cards) if each.back == mind[odd[0].slot].back
            )
            mind.surprise("changed", text, {*self._cards(odd), *alike})
        elif not mind.is_surprised("found"):
            self._travelled(turned)

    def _is_there(self, glance: Glance) -> bool:
        known = self.mind[glance.slot].known
        return bool(known and known.face == glance.sight.side)

    def _is_odd_back(self, glance: Glance) -> bool:
        if glance.sight.is_face:
            return glance.side == "back"
        return self.mind[glance.slot].back not in (glance.sight.side, UNKNOWN, LIKE_THE_REST)

    def _cards(self, glances: Iterable[Glance]) -> set[int]:
        """Those seen, and those that they were taken for."""
        glances = list(glances)
        faces = {known.face for each in glances if (known := self.mind[each.slot].known)}
        meant = (card for card, each in enumerate(self.mind.table.cards) if each.front in faces)
        return {*(each.sight.card for each in glances), *meant}

    def _righted(self) -> None:
        """No facing is ruled out by a shuffle, but nobody expects one to leave the cards all one way."""
        jumbled = [each for each in self.glances if self.mind[each.slot].jumbled]
        if self.mind.worked and len(jumbled) > 2 * _FEW and jumbled[0].side in ("upper", "under"):
            faces = [each.sight.side for each in jumbled if each.sight.is_face]
            if min(len(faces), len(jumbled) - len(faces)) <= 1 + len(jumbled) // _A_HANDFUL:
                text = wording.righted(faces if 2 * len(faces) < len(jumbled) else [])
                self.mind.surprise("turned", text, (each.sight.card for each in jumbled), "triumph")

    def _travelled(self, turned: Sequence[Glance]) -> None:
        mind, counted = self.mind, {glance.slot for glance in self.glances}
        for glance in self.faces:
            slot, _, sight = glance
            was, lost = self.followed.get(sight.key), mind.lost.get(sight.key)
            if self._is_there(glance) or (self.repeated and was in counted):
                continue
            # In a spread deck, a reversed card moves its neighbours along.
            slack = len(turned) * (len(self.glances) > _A_HANDFUL)
            if was and not (
                was.place == slot.place and (glance in turned or abs(was.depth - slot.depth) <= slack)
            ):
                text = wording.travelled(mind, sight.side, was, slot)
            elif (
                lost and sight.key not in mind[slot].maybe and (lost.certain or len(self.faces) <= _A_HANDFUL)
            ):
                text = wording.turned_up(mind, sight.side, slot, self._lost_in(sight.key) * lost.certain)
            else:
                continue
            plot = "ambitious card" if was and was.place == slot.place and not slot.depth else ""
            if not mind.table.is_in_view(slot.place):
                plot = "card to pocket" if slot.place.endswith("pocket") else "card to impossible location"
            mind.surprise("travelled", text, {sight.card, *self._cards([glance])}, plot)
            return

    def _learn(self, sure: Sure) -> list[tuple[Known, str]]:
        """Gives each card that is not where they had it, with that place."""
        mind = self.mind
        knowns = {glance.sight.key: self._known(glance.sight.key) for glance in self.faces}
        held_up = {glance.slot for glance in self.held_up}
        displaced, left, emptied = {}, list[BelievedSpot](), list[BelievedSpot]()
        for slot, side, sight in self.glances:
            notion = mind[slot]
            if side in ("upper", "under") and notion.up != (up := sight.is_face == (side == "upper")):
                notion = notion._replace(up=up, jumbled=False)
            if not sight.is_face and notion.back != sight.side:
                if notion.back == LIKE_THE_REST:
                    self._assume(sight.side)
                notion = notion._replace(back=sight.side)
            elif sight.is_face:
                if notion.known and notion.known.face != sight.side:
                    displaced[notion.known.key] = (notion.known, slot.place)
                if (was := self.followed.get(sight.key, slot)) != slot:
                    (emptied if notion.stray else left).append(was)
                known: Known | None = knowns[sight.key] or Known(*sight.key)
                if known and sight.card in mind.chosen:
                    known = known._replace(chosen=mind.chosen[sight.card], buried=False)
                if known and self.repeated.get(sight.key) == 2 and len(self.faces) > 2:
                    displaced[sight.key], known = (known, slot.place), None
                elif known and known.buried and slot in held_up and not self._is_early(known):
                    known = known._replace(buried=False)
                notion = notion._replace(known=known, maybe=frozenset(), stray=False)
            mind[slot] = notion if notion.sure >= sure else notion._replace(sure=sure)
        seen = {glance.slot for glance in self.faces}
        for slot in set(left) - seen:
            mind[slot] = mind[slot]._replace(known=None)
        mind.recover(knowns)
        still = {known.key for slot in seen if (known := mind[slot].known)}
        # A card that has come out of nowhere is one fewer where it was.
        for slot in sorted(set(emptied) - seen, reverse=True):
            del mind.piles[slot.place][slot.depth]
        return [each for key, each in displaced.items() if key not in still]

    def _is_early(self, known: Known) -> bool:
        """A card that shows by chance, before the method means it to, is still to be found."""
        return known.chosen in self.mind.belief.meant and not self.mind.surprises

    def _assume(self, back: str) -> None:
        self.mind.change_all(lambda each: each._replace(back=back) if each.back == LIKE_THE_REST else each)

    def _miss(self) -> None:
        """A lost card is gone once they have seen every card that it could be."""
        mind = self.mind
        if not (certain := {key for key, lost in mind.lost.items() if lost.certain}):
            return
        gone = sorted(certain.difference(*{notion.maybe for pile in mind.piles.values() for notion in pile}))
        if gone and not mind.is_surprised("count"):
            faces = [face for face, _ in gone]
            cards = (card for card, each in enumerate(mind.table.cards) if each.front in faces)
            kind = "changed" if len(self.faces) <= _A_HANDFUL else "travelled"
            mind.surprise(kind, wording.gone(faces, self.faces[-1].slot.place), cards)
        for key in gone:
            mind.mislay(mind.lost[key].known)
