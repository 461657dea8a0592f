"""A thread for long work that a page need not wait for."""

from collections.abc import Iterator
from contextlib import suppress
from threading import Lock, Thread

from editor.library.errors import LibraryFault
from editor.turns import unhurried


class Background:
    """Does one piece of work at a time, and can be stopped wherever that work yields."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._starting = Lock()
        self._stopped = False

    def start(self, work: Iterator[None]) -> bool:
        """False if it is busy, and leaves this work undone."""
        with self._starting:
            if self._thread and self._thread.is_alive():
                return False
            self._thread = Thread(target=self._do, args=[work], daemon=True)
            self._thread.start()
            return True

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def stop(self) -> None:
        self._stopped = True
        self.wait()

    def _do(self, work: Iterator[None]) -> None:
        with suppress(LibraryFault), unhurried():  # the user's next save meets the same fault, and says so
            for _ in work:
                if self._stopped:
                    return
