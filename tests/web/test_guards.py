import io
import re

import pytest
from flask import abort, render_template_string, request

from editor import limits
from editor.errors import Unperformable
from editor.web.app import create_app


def with_probes(app):
    app.add_url_rule("/token", "token", lambda: render_template_string("{{ csrf_token() }}"))
    app.add_url_rule("/echo", "echo", lambda: f"{len(request.get_data())}", methods=["POST"])
    return app


@pytest.mark.parametrize("host", ["localhost", "localhost:5252", "127.0.0.1:80", "[::1]:5252", "LOCALHOST"])
def test_the_names_of_this_machine_are_answered(guarded_app, host):
    assert guarded_app.test_client().get("/sign-in", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["example.org", "localhost.example.org:80", "127.0.0.1.example.org", "0.0.0.0"]
)
@pytest.mark.parametrize("path", ["/token", "/static/css/base.css", "/nowhere"])
def test_any_other_host_name_is_refused_on_every_route(guarded_app, host, path):
    response = with_probes(guarded_app).test_client().get(path, headers={"Host": host})
    assert response.status_code == 400
    assert "host name" in response.text


def test_every_route_that_changes_something_needs_the_token(guarded_app):
    client = guarded_app.test_client()
    with_probes(guarded_app)
    for rule in guarded_app.url_map.iter_rules():
        for verb in rule.methods - {"GET", "HEAD", "OPTIONS"}:
            path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
            response = client.open(re.sub("<.*?>", "1", path), method=verb, json={})
            assert response.status_code == 400, rule
            assert "Reload" in response.json["error"]


def test_a_token_outlives_the_server_and_the_year(guarded_app, library_path, monkeypatch):
    before = with_probes(guarded_app).test_client()
    token = before.get("/token").text
    cookie = before.get_cookie(guarded_app.config["SESSION_COOKIE_NAME"])
    assert cookie.http_only and cookie.expires
    monkeypatch.setattr(
        "itsdangerous.timed.TimestampSigner.get_timestamp", lambda _: int(cookie.expires.timestamp()) - 60
    )
    after = with_probes(create_app(library_path)).test_client()
    after.set_cookie(cookie.key, cookie.value)
    assert after.post("/echo", headers={"X-CSRFToken": token}).status_code == 200


def test_two_libraries_do_not_share_a_cookie_though_one_is_a_copy(guarded_app, library, tmp_path):
    library.store.copy_to(tmp_path / "other.sqlite3")
    other = create_app(tmp_path / "other.sqlite3")
    assert other.config["SESSION_COOKIE_NAME"] != guarded_app.config["SESSION_COOKIE_NAME"]


def test_even_a_refusal_carries_the_strict_policy_and_is_not_cached(client):
    headers = client.get("/nowhere").headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Cache-Control"] == "no-store"


def test_an_upload_over_the_limit_is_refused_by_name(guarded_app):
    upload = {"files": (io.BytesIO(bytes(limits.UPLOAD_BYTES + 1)), "big.method")}
    response = with_probes(guarded_app).test_client().post("/echo", data=upload)
    assert response.status_code == 413
    assert "20 MB" in response.text


def test_a_fault_in_the_input_is_a_sentence_for_a_page_and_json_for_a_script(app):
    def fail():
        raise Unperformable("No card is <b>there</b>", line=3)

    app.add_url_rule("/fail", "fail", fail)
    page = app.test_client().get("/fail")
    assert page.status_code == 422
    assert "line 3: No card is &lt;b&gt;there&lt;/b&gt;" in page.text
    fetched = app.test_client().get("/fail", headers={"Accept": "application/json"})
    assert fetched.json == {"error": "line 3: No card is <b>there</b>", "line": 3}


def test_a_route_may_word_its_own_refusal(app):
    app.add_url_rule("/gone", "gone", lambda: abort(404, "No such sleight."))
    assert "No such sleight." in app.test_client().get("/gone").text


def test_a_stale_save_answers_409_with_the_current_text(app, library):
    entry = library.create("title: One")
    library.save(entry.id, "title: Two", base=1)
    app.add_url_rule("/stale", "stale", lambda: library.save(entry.id, "title: Three", base=1))
    response = app.test_client().get("/stale", json={})
    assert (response.status_code, response.json["revision"], response.json["text"]) == (409, 2, "title: Two")


def test_a_mistake_of_ours_shows_no_traceback(guarded_app):
    guarded_app.add_url_rule("/oops", "oops", lambda: 1 / 0)
    response = guarded_app.test_client().get("/oops")
    assert response.status_code == 500
    assert "is safe" in response.text and "ZeroDivision" not in response.text


def test_a_browser_keeps_the_files_of_this_edition_only(client):
    address = re.search(r'"(/static/~\w+)/css/base\.css"', client.get("/").text)[1]
    kept, *others = (
        client.get(f"{folder}/cards/AS.svg") for folder in (address, "/static/~0123456789", "/static")
    )
    assert kept.cache_control.private and kept.cache_control.max_age > 86_400 and "Cookie" not in kept.vary
    assert [(each.data, each.cache_control.no_cache) for each in others] == [(kept.data, True)] * 2
    assert client.get("/").cache_control.no_store
