"""Who is let in: whoever has the key or the passphrase, and the browsers that have given one before."""

import hmac
import math
import re
import secrets
from datetime import date
from urllib.parse import parse_qs, quote, urlencode

from flask import Flask, current_app, make_response, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from editor.errors import SleightlineError
from editor.library.sign_ins import SignIns
from editor.web.passphrase import Guesses, TooManyGuesses
from editor.web.refusals import refusal, wants_json

SHORTEST_KEY = 20
_SIGN_IN_PAGE_FILES = re.compile(r"/static/(~\w+/)?(css|icons|js)/.+")


class Door:
    """The key is new at each start unless one is given. A sign-in outlasts it."""

    def __init__(self, sign_ins: SignIns, key: str | None = None) -> None:
        if key and not re.fullmatch(rf"[\w-]{{{SHORTEST_KEY},}}", key, re.ASCII):
            raise SleightlineError(f"A key is {SHORTEST_KEY} or more letters, digits, - and _.")
        self.sign_ins = sign_ins
        self.key = key or secrets.token_hex(24)
        self._guesses = Guesses()

    def install(self, app: Flask) -> None:
        app.extensions["door"] = self
        app.before_request(self._check)
        app.add_url_rule("/sign-in", "sign_in", self._sign_in, methods=["GET", "POST"])
        app.add_url_rule("/sign-out", "sign_out", self._sign_out, methods=["POST"])

    def is_script(self) -> bool:
        """Whether the request has the key in a header, which no other site can make a browser send."""
        return request.authorization is not None and self._is_key(request.authorization.token or "")

    def _is_key(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(errors="replace"), self.key.encode())

    def _is_signed_in(self) -> bool:
        return "ticket" in session and session["ticket"] in self.sign_ins

    def _let_in(self, onward: str) -> ResponseReturnValue:
        if not self._is_signed_in():
            session["ticket"] = self.sign_ins.begin()
        return redirect(onward, 303)

    def _check(self) -> ResponseReturnValue | None:
        if request.endpoint == "sign_in" or _SIGN_IN_PAGE_FILES.fullmatch(request.path) or self.is_script():
            return None
        key = request.args.get("key") if request.method == "GET" else None
        if key is not None and (self._is_key(key) or self._is_signed_in()):
            return self._let_in(_asked_for())  # and the key leaves the address bar
        if self._is_signed_in():
            # Browsers drop a cookie after 400 days at most, so it is sent afresh on each day of use.
            if session.get("day") != (today := date.today().isoformat()):
                session["day"] = today
            return None
        if wants_json():
            needed = "passphrase" if current_app.config["REMOTE"] else "key that Sleightline printed"
            return refusal(401, f"You are signed out. Reload the page and give the {needed}.")
        problem = None if key is None else "That address has an old key, or only part of one."
        return _ask(_asked_for() if request.method == "GET" else "/", problem), 401

    def _sign_in(self) -> ResponseReturnValue:
        onward = _on_this_site(request.form.get("next", "/"))
        if request.method != "POST":
            return _ask(onward)
        if remote := current_app.config["REMOTE"]:
            try:
                given = request.form.get("passphrase", "")
                if not self._guesses.is_right(remote.passphrase_hash, given, request.remote_addr):
                    return _ask(onward, "That is not the passphrase."), 401
            except TooManyGuesses as error:
                page = _ask(onward, f"Too many wrong tries. Try again in {math.ceil(error.wait / 60)} min.")
                return make_response(page, 429, {"Retry-After": str(math.ceil(error.wait))})
        else:
            given = request.form.get("key", "").strip()
            if not self._is_key(parse_qs(given.partition("?")[2]).get("key", [given])[0]):
                return _ask(onward, "That is not the key. It changes each time Sleightline starts."), 401
        return self._let_in(onward)

    def _sign_out(self) -> ResponseReturnValue:
        self.sign_ins.end(session.pop("ticket", ""))
        return redirect("/", 303)


def _asked_for() -> str:
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "key"])
    return _on_this_site(f"{quote(request.path)}?{query}".removesuffix("?"))


def _on_this_site(address: str) -> str:
    return address if re.fullmatch(r"/(?![/\\])[^\x00-\x1f]*", address) else "/"


def _ask(onward: str, problem: str | None = None) -> str:
    return render_template("sign_in.html", onward=onward, problem=problem)
