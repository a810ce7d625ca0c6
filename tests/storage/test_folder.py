"""One folder on macOS, whichever an earlier version chose."""

import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from ship_tui.application.session import Session
from ship_tui.storage import files
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.opening import open_database
from tests.games import setup_of


@pytest.fixture
def mac(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return SimpleNamespace(
        library=tmp_path / "Library/Application Support/ship-tui/games.db",
        xdg=tmp_path / "ship-tui/games.db",
    )


def save_a_game(path):
    with closing(Database(path)) as database:
        return Session.start(Logbook(database), setup_of()).saved.id


def games(path=None):
    with closing(Database(path) if path else open_database()) as database:
        return [entry.id for entry in Logbook(database).entries()]


def test_xdg_data_home_does_not_move_the_folder(mac):
    game = save_a_game(None)
    assert games(mac.library) == [game]
    assert not mac.xdg.parent.exists()


def test_games_in_both_folders_come_together_in_order(mac, monkeypatch):
    saved = []
    for hour, path in enumerate([mac.xdg, mac.library, mac.xdg, mac.library]):
        monkeypatch.setattr(time, "time", lambda hour=hour: 1e9 + 3600 * hour)
        saved.insert(0, save_a_game(path))
    assert games() == games() == saved
    (kept,) = mac.xdg.parent.glob("*.db")
    assert kept.name.startswith("games-copied-")


def test_the_first_format_is_taken_in(mac):
    mac.xdg.parent.mkdir()
    sample = Path(__file__).parent / "samples/format-1.db"
    expected = games(shutil.copyfile(sample, mac.xdg.with_name("sample.db")))
    shutil.copyfile(sample, mac.xdg)
    assert games() == expected != []


def test_games_that_cannot_be_taken_in_stay_where_they_are(mac, tmp_path):
    game = save_a_game(mac.xdg)
    (tmp_path / "Library").write_text("in the way")
    games()
    assert games(mac.xdg) == [game]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux follows XDG_DATA_HOME")
def test_a_relative_xdg_data_home_is_ignored(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "here")
    assert files.default_path() == tmp_path / ".local/share/ship-tui/games.db"
