"""A book on the shelf, open at its contents."""

from flask import Blueprint, render_template

from editor.library.books import book_named
from editor.library.effects import pictures
from editor.library.search import contents
from editor.web.current import current_library

blueprint = Blueprint("books", __name__)


@blueprint.get("/books/<name>")
def show(name: str) -> str:
    book = book_named(name)
    chapters = contents(current_library(), book)
    shown = pictures(current_library(), [method for methods in chapters.values() for method in methods])
    return render_template("library/book.html", book=book, chapters=chapters, pictures=shown)
