"""What a magician says about a move, apart from its steps."""

from collections.abc import Iterator

from wtforms import Form, SelectField, StringField, TextAreaField
from wtforms.validators import Length

from editor import limits
from editor.catalogue import load_catalogue
from editor.catalogue.action import ROOT, SLEIGHT, STRAIGHT
from editor.editing.definitions import read_move_name
from editor.editing.worded import seeming_in_words, steps_from_words
from editor.errors import Unreadable
from editor.library.methods import storable
from editor.notation import tree


def _parents() -> dict[str, list[tuple[str, str]]]:
    catalogue = load_catalogue()
    general = ((ROOT, "No family"), (SLEIGHT, "A sleight"), (STRAIGHT, "An open action"))
    groups = {"In general": [(catalogue[identifier].name, label) for identifier, label in general]}
    for action in catalogue.entries:
        if action.id not in (ROOT, SLEIGHT, STRAIGHT):
            group = "A family" if action.family is action else f"A variant in {action.family.name}"
            groups.setdefault(group, []).append((action.name, action.name))
    return groups


class MoveForm(Form):
    name = StringField(
        "Name", render_kw={"required": True, "maxlength": limits.NAME_LENGTH, "autocomplete": "off"}
    )
    parent = SelectField("A kind of", choices=_parents, default="Card Action")
    about = TextAreaField("What it is", [Length(max=limits.ABOUT_LENGTH)], render_kw={"rows": 2})
    by = StringField("Credit", [Length(max=limits.CREDIT_LENGTH)], render_kw={"autocomplete": "off"})
    seems = TextAreaField(
        "What it seems to be",
        [Length(max=limits.ABOUT_LENGTH)],
        description="Only if its family does not say: “nothing”, or steps worded as in the list, "
        "such as “Turn over the top card of the packet”.",
        render_kw={"rows": 1},
    )

    @classmethod
    def of(cls, move: tree.Define) -> "MoveForm":
        parent = load_catalogue().including([move]).find(move.name).parent
        assert parent
        said = {
            "name": move.name,
            "parent": parent.name,
            "about": move.header("about"),
            "by": move.header("by"),
            "seems": seeming_in_words(move.header("seems") or "", load_catalogue()),
        }
        return cls(data=said)

    def move(self) -> tree.Define:
        """A definition with no steps yet."""
        if not self.validate():
            field = next(field for field in self if field.errors)
            raise Unreadable(f"{field.label.text}: {field.errors[0]}")
        return tree.Define(read_move_name(self.name.data or ""), tuple(self._headers()))

    def _headers(self) -> Iterator[tree.Header]:
        for key in tree.DEFINITION_HEADERS:
            text = storable(self[key].data or "").replace("\0", "")
            lines = (steps_from_words(text, load_catalogue()) if key == "seems" else text).splitlines()
            yield from (tree.Header(key, line.strip()) for line in lines if line.strip())
