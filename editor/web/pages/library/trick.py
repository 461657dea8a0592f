"""A trick's page: its performances and variations."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from werkzeug import Response
from wtforms import RadioField, SelectChoice, StringField, URLField
from wtforms.validators import Length, Optional, ValidationError

from editor.errors import SleightlineError
from editor.library import tricks
from editor.library.effects import pictures
from editor.library.headers import title_of
from editor.library.search import Query, search
from editor.library.shelf import open_copy
from editor.library.summary import RELATIONS, relation_of
from editor.notation import parse
from editor.web.current import current_library
from editor.web.forms import PostedForm
from editor.web.pages.library.filters import method_url, web_address

blueprint = Blueprint("trick", __name__)

_CANDIDATES = 8


class VersionForm(PostedForm):
    relation = RadioField(
        "It is a",
        choices=[SelectChoice(each, each.capitalize()) for each in RELATIONS],
        default="performance",
    )
    performer = StringField("Performer", [Length(max=200)])
    date = StringField("Date", [Length(max=60)], description="Such as 2024-05-31, or just the year.")
    video = URLField("Video link", [Optional(), Length(max=2000)])

    def validate_video(self, field: URLField) -> None:
        if not web_address((field.data or "").strip()):
            raise ValidationError("It must start with https:// or http://.")

    def answers(self) -> tuple[str, dict[str, str]]:
        if not self.validate():
            name, problems = next(iter(self.errors.items()))
            raise SleightlineError(f"{name.capitalize()}: {problems[0]}")
        return self.relation.data, {key: self[key].data for key in tricks.DETAILS if key in request.form}


@blueprint.get("/methods/<int:id>/trick")
def show(id: int) -> str:
    library = current_library()
    entry = library.get(id)
    method = parse(entry.text, lenient=True)
    relation, uid = relation_of(method)[0], tricks.trick_uid(library, entry)
    own = {key: method.header(key) for key in tricks.DETAILS}
    wanted = request.args.get("q", "").strip()
    trick = tricks.listed(library, uid)
    found = search(library, Query(text=wanted), page_size=_CANDIDATES).methods if wanted else []
    return render_template(
        "library/trick.html",
        entry=entry,
        title=title_of(method),
        relation=relation,
        trick=trick,
        pictures=pictures(library, [trick] if trick else []),
        uid=uid,
        versions=tricks.versions(library, uid),
        own_versions=tricks.versions(library, entry.uid) if uid != entry.uid else [],
        new_form=VersionForm(),
        own_form=VersionForm(data=own | {"relation": relation or "performance"}),
        wanted=wanted,
        candidates=[candidate for candidate in found if candidate.uid != entry.uid],
    )


@blueprint.get("/prebuilt/<name>/trick")
def show_prebuilt(name: str) -> Response:
    return redirect(url_for(".show", id=open_copy(current_library(), name).id), 303)


@blueprint.post("/methods/<int:id>/trick/record")
def record(id: int) -> Response:
    library = current_library()
    entry = tricks.record(library, tricks.trick_uid(library, library.get(id)), *VersionForm().answers())
    return redirect(method_url(entry.id), 303)


@blueprint.post("/methods/<int:id>/trick")
def relate(id: int) -> Response:
    tricks.relate(current_library(), id, request.form.get("trick", ""), *VersionForm().answers())
    flash("Recorded.", "success")
    return redirect(url_for(".show", id=id), 303)


@blueprint.post("/methods/<int:id>/trick/separate")
def separate(id: int) -> Response:
    tricks.separate(current_library(), id)
    flash("This method is now a trick in its own right.", "success")
    return redirect(url_for(".show", id=id), 303)
