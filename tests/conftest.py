import gc
import os
import sys
import time
from types import SimpleNamespace

import pytest
from hypothesis import settings

from ship_tui import cli
from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.i18n import use_language
from ship_tui.storage.database import Database
from ship_tui.storage.files import default_path
from ship_tui.storage.logbook import Logbook

# Read as Textual is imported. Tests then wait less for each frame.
os.environ["TEXTUAL_FPS"] = "500"
# Most of an app's objects live as long as its test, so collecting sooner finds little.
gc.set_threshold(500_000)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the cases of each `sweep` as slow, except those that stand for it in the quick run."""
    first = {}
    for item in items:
        if sweep := item.get_closest_marker("sweep"):
            case = [item.callspec.params[name] for name in sweep.args] or item.name
            if first.setdefault(item.function, case) != case:
                item.add_marker("slow")


def pytest_collection_finish():
    # The modules and the tests stay to the end, so the collector need not visit them again.
    gc.freeze()


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test sees the real user's data, language or colour settings."""
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in list(os.environ):
        if name.startswith(
            ("LC_", "LANG", "TEXTUAL", "NO_COLOR", "COLUMNS", "LINES", "STY", "TMUX")
        ):
            monkeypatch.delenv(name)
    # Otherwise each process that a test starts would compile the whole app again.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    if not default_path().is_relative_to(tmp_path):
        pytest.exit(f"The tests would touch the real saved games in {default_path()}.")


@pytest.fixture
def logbook():
    database = Database()
    yield Logbook(database)
    database.close()


@pytest.fixture(autouse=True)
def local_time_is_eight_pm(monkeypatch):
    """It is about 20:00 where each test runs, so that no night ends in the middle of one."""
    if hasattr(time, "tzset"):
        monkeypatch.setenv("TZ", f"PUB{(time.gmtime().tm_hour - 20 + 12) % 24 - 12:+}")
        time.tzset()


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by some hours, or back."""

    def let_pass(hours):
        monkeypatch.setattr(time, "time", lambda clock=time.time: clock() + hours * 3600)

    return let_pass


@pytest.fixture
def play(monkeypatch, capsys):
    """Answers are "one|two", or any iterable. `play.heard` has the lines printed so far.

    They come through a pipe, unless they are `typed` at a terminal.
    """

    def run(flags, answers=(), typed=False):
        answers = iter(answers.split("|") if isinstance(answers, str) else answers)
        run.heard = []

        def listen():
            out, run.errors = capsys.readouterr()
            run.heard += out.splitlines()

        def readline():
            listen()
            line = next(answers, None)
            return "" if line is None else line + "\n"

        monkeypatch.setattr(sys, "stdin", SimpleNamespace(readline=readline, isatty=lambda: typed))
        assert cli.main(["--plain", *flags.split()]) == 0
        listen()
        return "\n".join(run.heard)

    yield run
    use_language("en")


@pytest.fixture
def service(logbook):
    return GameService(logbook, Options())
