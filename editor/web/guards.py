"""What keeps others away from the library: the Host check, the door, CSRF tokens and the response headers."""

import hashlib
from datetime import timedelta

from flask import Flask, Response, abort, current_app, g, request, session
from flask_wtf import CSRFProtect

from editor import limits
from editor.library import Library
from editor.library.sign_ins import SignIns
from editor.web.door import Door
from editor.web.remote import Remote, is_loopback

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; media-src blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def install(app: Flask, library: Library, remote: Remote | None, key: str | None) -> None:
    """Guard every route. The library's secret outlives the server, and so do the tokens of an open editor."""
    secret = library.secret()
    # Browsers share cookies between ports, so two libraries served at once need a name each, copies too.
    name = hashlib.sha256(secret.encode() + bytes(library.store.path.resolve())).hexdigest()[:8]
    app.config.update(
        REMOTE=remote,
        SECRET_KEY=secret,
        SESSION_COOKIE_NAME=f"sleightline-{name}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=bool(remote and (remote.public_url or "").startswith("https:")),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=3650),
        WTF_CSRF_CHECK_DEFAULT=False,
        WTF_CSRF_TIME_LIMIT=None,
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.UPLOAD_BYTES,
        MAX_FORM_PARTS=10_000,
    )
    app.before_request(_check_host)
    door, tokens = Door(SignIns(library), key), CSRFProtect(app)
    door.install(app)
    app.before_request(lambda: _check_sender(door, tokens))
    app.after_request(_harden)


def _check_host() -> None:
    """A site that points its own name at this machine (DNS rebinding) still sends that name as Host."""
    remote: Remote | None = current_app.config["REMOTE"]
    host = request.headers.get("Host", "").lower()
    name, _, port = host.rpartition(":")
    name = name if port.isdecimal() else host
    if not (is_loopback(name) or (remote and remote.answers_to(name))):
        abort(Response("Sleightline does not answer to that host name.\n", 400, mimetype="text/plain"))


def _check_sender(door: Door, tokens: CSRFProtect) -> None:
    if door.is_script():
        g.csrf_valid = True  # or each form would ask for the token again
    elif request.method == "POST" and request.headers.get("Sec-Fetch-Site") == "same-site":
        # A page on another port of this host can plant a cookie whose token it knows.
        abort(400, "Only Sleightline's own pages may change the library.")
    elif current_app.config["WTF_CSRF_ENABLED"] and request.endpoint:
        tokens.protect()


def _harden(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if session.modified:
        session.permanent = True  # a tab that is restored after the browser restarts can still save
    if request.endpoint == "static":
        session.accessed = False  # or the browser's copy would last only as long as that cookie
    else:
        response.headers.setdefault("Cache-Control", "no-store")  # methods stay out of the browser's cache
    return response
