"""Labels before a sentence, such as "Method:" and "Patter:", and whether what follows may be done."""

import re

from editor import limits
from editor.catalogue import Catalogue
from editor.errors import SleightlineError
from editor.reading.language.clauses import IDLE, Clause
from editor.reading.language.grammar import Parser
from editor.reading.language.tokens import Words, tokenise
from editor.reading.passages import SaidOrDone, clauses_of

LABEL = re.compile(
    r"(?i)(?:do|action|move|[QA](?=\.))[:.] +|(?-i:NB|PS) +|(?-i:ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT): +"
    r"|(?:[\w' ]{1,24}?"
    r" )?(?:practice|drill|phase|part|handling|method|sequence|finale|ending|effect|patter|notes?|tip"
    r"|procedure|performance|working|steps|moves|routine|p\.? ?s\.?|n\.? ?b\.?)(?: \w+)?: *"
)
# What follows one of these labels is seldom a handling. After the second kind, a sleight is only cited.
OF_NO_HANDLING = re.compile(
    r"(?i)(?:effect|patter|script|to[ -]?do):|(?P<cites>(?:source|credits?|ref(?:erence)?s?|difficulty"
    r"|(?:skill )?level|duration|(?:running )?time|angles|tags|date|venue|subject|re|fwd?|author|by"
    r"|filed under|rating|status|aliases|created|updated|title|name|category|type|keywords|homework|goal"
    r"|target|posts|location|joined):|see also\b)"
)


def handling_under(
    label: re.Match[str], words: str, catalogue: Catalogue
) -> list[Clause] | SleightlineError | None:
    """What a sentence under such a label would do, if it reads as a handling all the same."""
    words = words.removeprefix(label[0]).strip()
    clauses = clauses_of(words, catalogue)
    clauses = clauses.clauses if isinstance(clauses, SaidOrDone) else clauses
    if isinstance(clauses, list):
        done = [each for each in clauses if each.verb not in IDLE]
        return clauses if any(each.thing or each.places or not label["cites"] for each in done) else None
    said = Words(tokenise(words[: limits.SENTENCE_LENGTH]))
    parser = Parser(said, catalogue)
    starts = (at for at in range(len(said)) if said.word(at - 1) in ("", ",", "then", "and", "quote"))
    orders = (each for each in map(parser.starts_a_clause, starts) if each and each.verb not in IDLE)
    return clauses if any(each.thing for each in orders) else None
