"""A set-up whose cards come in groups, each with its facing: "JC JH face up, then 4D 9C face down"."""

from itertools import pairwise

from editor.errors import Unreadable
from editor.reading.language.tokens import Token, Words
from editor.reading.listing import KIND, RANK, SUIT, TO, names_cards

_BETWEEN = "(, | and | then | a | an)*"
_AFTER = "(on top)? (, | [)? ({all both | all N? | all of them | these N} are?)? {facing fu | fd} ]?"
_BEFORE = "{facing fu | fd} (, | : | are | come | lie | a)* (= C)"
_UNCLEAR = "It is not clear which cards start face up."
_ONWARD = "then | under | followed by | on top of | over | after (them | these | those)"


def faced_groups(words: Words) -> tuple[Words, list[tuple[str, bool | None]]]:
    """The words without those facings, and how each card faces. Only cards named in full are grouped."""
    groups = _groups(words)
    if (
        len(groups) < 2
        or max(map(len, groups)) < 2
        or any(words.match("(to | - | through) C", group[0] - 1) for group in groups[1:])
    ):
        _check_the_reach(words)
        return words, []
    tokens, turned, free = list(words.tokens), list[tuple[str, bool | None]](), 0
    is_parted = all(
        any(words.match(_ONWARD, at) for at in range(upper[-1], lower[0]))
        for upper, lower in pairwise(groups)
    )
    for group in groups:
        leads = (
            at
            for at in range(free, group[0])
            if (found := words.match(_BEFORE, at)) and found.end == group[0]
        )
        after = words.match(_AFTER, group[-1] + 1)
        at = next(leads, None)
        is_marked = after and len(group) > 1 and "all" not in after.parts
        if at is None and after and is_marked and (words.word(after.end - 1) == "]" or not is_parted):
            ranks = {words.word(card)[1] for card in group}
            is_a_set = (len(ranks) == 1 and words.word(groups[-1][0])[1] not in ranks) or group[-1] - group[
                0
            ] < len(group)
            is_paired = words.match("fd", groups[-1][-1] + 1) or (is_a_set and words.word(after.end) == ",")
            if group is groups[0] and words.match("fu", group[-1] + 1) and is_paired:
                raise Unreadable(_UNCLEAR)
            return words, []
        if at is None and after:
            at = after.end - 1 - (words.word(after.end - 1) == "]")
            tokens[group[-1] + 1 : after.end] = [Token(",", ",")] * (after.end - group[-1] - 1)
        elif at is not None and (is_parted or group is not groups[0]) and not after:
            tokens[at] = Token(",", ",")
        elif turned and turned[-1][1] and group is groups[-1] and not after and _is_of_all(words, groups[-2]):
            break
        elif turned and turned[-1][1] and len(groups[0]) > 1 and not after:
            raise Unreadable(_UNCLEAR)
        else:
            return words, []
        free = at + 1
        turned += [(words.word(card), words.word(at) == "fu") for card in group]
    return Words(tokens), turned


def _check_the_reach(words: Words) -> None:
    """In "ace to four of hearts face up, then the clubs", the clubs may face either way."""
    facings = [at for at in range(len(words)) if words.word(at) in ("fu", "fd")]
    if len(facings) == 1 and any(names_cards(words, at) for at in range(facings[0])):
        onward = words.match(f"fu (, | and)* ({_ONWARD})", facings[0])
        if onward and words.match(f"N? ({KIND} | {SUIT}) | {RANK} {TO}", onward.end):
            raise Unreadable(_UNCLEAR)


def _is_of_all(words: Words, group: list[int]) -> bool:
    after = words.match(_AFTER, group[-1] + 1)
    return bool(after and "all" in after.parts)


def _groups(words: Words) -> list[list[int]]:
    """Where the cards are named, in unbroken lists."""
    groups: list[list[int]] = []
    for at in range(len(words)):
        if words.word(at)[0] == "<":
            groups += [] if groups and words.skip(_BETWEEN, groups[-1][-1] + 1) == at else [[]]
            groups[-1].append(at)
    return groups
