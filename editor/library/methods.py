"""Methods and their revisions."""

import secrets
import uuid
from dataclasses import dataclass
from pathlib import Path

from editor.errors import SleightlineError
from editor.library.background import Background
from editor.library.clock import now
from editor.library.deltas import shrink
from editor.library.errors import Missing
from editor.library.plots import listed_plots
from editor.library.store import Store
from editor.notation.tree import FORMAT

_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Entry:
    """A method in the library, at one revision. `uid` names it for life, and in other libraries too."""

    id: int
    uid: str
    revision: int
    text: str
    saved_at: str
    binned: bool = False


class Conflict(SleightlineError):
    """The method was changed elsewhere since this edit began. `current` is how it stands."""

    def __init__(self, current: Entry) -> None:
        super().__init__("This method was changed somewhere else after you opened it.")
        self.current = current


class Library:
    """The library at a path, which is made if it is not there.

    With a `background`, a search that has a great many methods to read first answers from those it has read.
    """

    def __init__(self, path: Path | str, background: Background | None = None) -> None:
        self.store, self.background = Store(Path(path)), background

    def close(self) -> None:
        if self.background:
            self.background.stop()
        self.store.close()

    def create(self, text: str, *, uid: str | None = None, prebuilt: str | None = None) -> Entry:
        with self.store.writing() as db:
            id = db.execute(
                "INSERT INTO methods (uid, revision, prebuilt) VALUES (?, 0, ?)",
                [uid or str(uuid.uuid4()), prebuilt],
            ).lastrowid
            assert id is not None
            return self._append(id, 1, text)

    def get(self, id: int) -> Entry:
        entry = self._entry("id", id) if 0 < id <= _LARGEST_ID else None
        if entry is None:
            raise Missing("That method is not in the library. It may have been deleted.")
        return entry

    def find(self, uid: str) -> Entry | None:
        return self._entry("uid", uid)

    def save(self, id: int, text: str, base: int) -> Entry:
        """Add a revision on top of `base`, or raise `Conflict` if that is no longer the latest.

        Saving the text that is already there changes nothing, so a save whose answer was lost can be resent.
        A change to a method in the bin takes it out.
        """
        with self.store.writing() as db:
            current = self.get(id)
            if current.text == storable(text):
                return current
            if current.revision != base:
                raise Conflict(current)
            shrink(db, id, base, current.text, storable(text))
            return self._append(id, base + 1, text)

    def plots(self) -> list[str]:
        """The classic plots and the user's own, in alphabetical order."""
        return listed_plots(self.store)

    def secret(self) -> str:
        """The key that signs this library's cookies."""
        if secret := self.setting("secret"):
            return secret
        self.set_setting("secret", secret := secrets.token_hex(32))  # a backup carries none
        return secret

    def setting(self, name: str) -> str | None:
        with self.store.reading() as db:
            row = db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return row[0] if row else None

    def set_setting(self, name: str, value: str) -> None:
        with self.store.writing() as db:
            db.table("settings").insert({"name": name, "value": value}, replace=True)

    def _entry(self, column: str, value: int | str) -> Entry | None:
        with self.store.reading() as db:
            row = db.execute(
                f"""SELECT id, uid, revision, text, saved_at, binned_at
                    FROM methods JOIN revisions ON method = id AND number = revision WHERE {column} = ?""",
                [value],
            ).fetchone()
        return Entry(row[0], row[1], row[2], row[3], row[4], row[5] is not None) if row else None

    def _append(self, id: int, number: int, text: str) -> Entry:
        with self.store.writing() as db:
            db.execute(
                "INSERT INTO revisions VALUES (?, ?, ?, ?, ?, NULL)",
                [id, number, now(), FORMAT, storable(text)],
            )
            db.execute("UPDATE methods SET revision = ?, binned_at = NULL WHERE id = ?", [number, id])
            return self.get(id)


def storable(text: str) -> str:
    """JSON and file names can carry half a surrogate pair, and UTF-8 cannot."""
    return text.encode(errors="replace").decode()
