"""What a pile is called, or whose the hands of a deal are."""

from editor.reading.language.clauses import Clause
from editor.reading.language.nicknames import name_in_brackets, read_naming
from editor.reading.language.nouns import Where
from editor.reading.language.people import read_person
from editor.reading.language.results import Consequences
from editor.reading.language.things import read_thing

_PILING = ("move", "deal", "cut", "count", "spell", "sleight", "take")


class Seating(Consequences):
    def _naming(self, clause: Clause, at: int, is_apart: bool) -> int | None:
        """What the pile is called, or whose the hands are."""
        words = self.words
        is_a_row = any(place.kind == "row" for place in clause.places)
        if clause.verb in _PILING and not is_a_row:
            clause.label = name_in_brackets(words, at) or clause.label
            letter = is_apart and clause.places and words.match("pile? {it a | b | c | d} (= , | ] | $)", at)
            if letter and words.tokens[letter.end - 1].raw.isupper():
                clause.label = letter.parts["it"]
                return letter.end
            is_made = words.match("as | to | for | forming | making", at)
            if (is_made or words.word(at - 1) == "[" or words.match("is | and? call | calling", at)) and (
                naming := read_naming(words, at)
            ):
                clause.label, clause.owner, stop = naming
                clause.places += [Where("new", word="new")] if is_made else []
                return stop
        if clause.verb != "deal" or clause.seats:
            return None
        seats, stop = list[str](), at
        while (turn := words.match("(, | and)* O (card | 1)? (goes | going)? (to | for)", stop)) and (
            turn.numbers[0] == len(seats) + 1 and is_a_row and (person := read_person(words, turn.end))
        ):
            seats, stop = [*seats, person[0]], person[1]
        if seats and words.match(", | ] | and | then | $", stop):
            clause.seats = tuple(seats)
            return stop
        if is_a_row and (whose := self._one_each(at)):
            clause.seats = whose[0]
            return whose[1]
        seats, stop = [], at
        while person := self._seat(words.skip("(, | and | then)*" if seats else "starting with", stop)):
            seats.append(person[0])
            order = words.match("{first #1} | #2 | #3 | {last last}", person[1])
            stop = order.end if order else person[1]
            if order and "last" in order.parts and len(seats) == 1:
                seats.insert(0, "…")
            if (
                len(seats) == 1
                and not (order and "first" in order.parts)
                and words.word(at) != "starting"
                and not words.match(", | then", stop)
            ):
                return None
        is_ordered = len(seats) > 1 or (
            seats and (words.word(stop - 1) == "#1" or words.word(at) == "starting")
        )
        if not is_ordered or not words.match(", | ] | and | then | $", stop):
            return None
        clause.seats = tuple(seats)
        return stop

    def _one_each(self, at: int) -> tuple[tuple[str, ...], int] | None:
        """ "One for him and one for you, him first"."""
        words, seats, is_in_order = self.words, list[str](), False
        while (each := words.match("(, | and)* 1 for", at)) and (person := read_person(words, each.end)):
            seats, at = [*seats, person[0]], person[1]
            if len(seats) == 1 and words.word(at) == "#1":
                at, is_in_order = words.skip(",? then", at + 1), True
        if is_in_order and len(seats) == 2:
            return tuple(seats), at
        lead = words.match(", (starting with)?", at)
        first = lead and read_person(words, lead.end)
        if len(seats) != 2 or not first or first[0] not in seats:
            return None
        stop = words.skip("#1", first[1])
        is_said = stop > first[1] or words.word(at + 1) == "starting"
        return (tuple(sorted(seats, key=first[0].__ne__)), stop) if is_said else None

    def _seat(self, at: int) -> tuple[str, int] | None:
        thing = read_thing(self.words, at)
        if thing and thing[0].owner and thing[0].noun in ("packet", "pile", "hand"):
            return thing[0].owner, thing[1]
        person = read_person(self.words, at)
        is_a_subject = person and not self.words.match(
            "#1 | #2 | #3 | last | , | ] | then | and | $", person[1]
        )
        return None if is_a_subject else person
