import socket
import subprocess
import sys
from pathlib import Path

import click
import pytest
import segno
from click.testing import CliRunner

from editor.cli import main
from editor.web import server


@pytest.fixture
def sleightline(monkeypatch, tmp_path):
    """Runs the command, with a server that listens on loopback alone and stops at once."""
    listen = server._listen
    monkeypatch.setattr(server, "_listen", lambda host, port: listen("127.0.0.1", port))
    monkeypatch.setattr(server, "DEFAULT_PORT", 0)
    monkeypatch.setattr(server, "network_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(server.Server, "run", lambda self: (self.stop(), self._waitress.run()))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.delenv("SLEIGHTLINE_PASSPHRASE", raising=False)
    return lambda *args, **env: CliRunner().invoke(main, [str(arg) for arg in args], env=env)


def test_no_command_means_serve(sleightline, library_path, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda url: None)
    assert f"Your library is {library_path}" in sleightline().stdout
    assert "http://127.0.0.1:" in sleightline("--port", 0, "--no-browser").stdout


@pytest.mark.parametrize(
    "line", ["--library L serve --no-browser", "serve --library L --no-browser", "--no-browser --library L"]
)
def test_the_library_may_be_named_before_or_after_the_command(sleightline, tmp_path, line):
    path = tmp_path / "new" / "mine.sqlite3"
    assert sleightline(*(path if word == "L" else word for word in line.split())).exit_code == 0
    assert path.exists()


def test_a_misspelt_command_gets_a_suggestion(sleightline):
    result = sleightline("srve")
    assert result.exit_code == 2
    assert "Did you mean 'serve'?" in result.stderr


def test_every_command_has_help():
    context = click.Context(main)
    assert all(main.get_command(context, name).help for name in main.list_commands(context))


def test_no_command_loads_flask_sqlite_or_owl_before_it_runs():
    script = """import sys; from editor.cli import main; main(["--help"], standalone_mode=False)
print({"flask", "sqlite3", "owlready2", "rdflib"} & set(sys.modules))"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).endswith("set()\n")


def test_the_server_starts_without_loading_the_notes_reader(library_path):
    script = f"""import sys; from editor.web.app import create_app; create_app({str(library_path)!r})
print("editor.reading.notes" in sys.modules)"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True) == "False\n"


def test_a_port_in_use_is_named(sleightline):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = sleightline("--port", port, "--no-browser")
    assert result.exit_code == 2
    assert f"Port {port} is in use" in result.stderr


@pytest.mark.parametrize(
    "option", [("--host", "0.0.0.0"), ("--host", ""), ("--public-url", "https://example.org")]
)
def test_serving_other_devices_is_refused_without_a_passphrase(sleightline, option):
    result = sleightline(*option, "--no-browser")
    assert result.exit_code == 2
    assert "SLEIGHTLINE_PASSPHRASE" in result.stderr


def test_serving_other_devices_shows_a_qr_code_of_the_address(sleightline, capsys):
    output = sleightline("--host", "0.0.0.0", "--no-browser", SLEIGHTLINE_PASSPHRASE="four aces up").stdout
    address = output.split("On your phone, open ")[1].split()[0]
    assert address.startswith("http://192.0.2.7:")
    segno.make_qr(address).terminal(compact=True, border=2)
    assert capsys.readouterr().out in output
    assert sleightline("--host", "0.0.0.0", "--no-browser").exit_code == 0, "the passphrase is remembered"
