import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath
from types import SimpleNamespace
from unittest import mock

import pytest

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.storage import files
from ship_tui.storage import files as folder_module
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, NewerFormat, Unavailable
from ship_tui.storage.files import log_of
from ship_tui.storage.logbook import Logbook
from ship_tui.text.problems import not_saved
from tests.games import begin, score, setup_of
from tests.nights import debts, play, restarted
from tests.storage.helpers import execute, full_disk

WRITER = """
from ship_tui.storage.files import log_of
from ship_tui.text.problems import not_saved
from tests.games import *
from ship_tui.application.session import Session, Logbook
from ship_tui.storage.database import Database
from ship_tui.storage import database
# Each of the two holds the lock nearly all the time, as no person could.
database._WAIT = 60
logbook = Logbook(Database())
for _ in range(20):
    session = Session.start(logbook, setup_of(rounds=3))
    score(begin(session.game), 2, 3, 4, 5, 6, 7)
    assert session.fault is None, session.fault
"""
FULL = 2
deletes_an_open_file = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids it")


def after_a_kill(logbook, statement="SELECT 1"):
    """A database whose three games are all still in its log, as an earlier version left it."""
    with mock.patch.object(Database, "_maintain"):
        for _ in range(3):
            Session.start(logbook, setup_of())
        logbook.database.write(lambda connection: connection.execute(statement))
    folder = logbook.database.path.parent
    return shutil.copytree(folder, folder.with_name("killed")) / "games.db"


class NoSharedMemory(sqlite3.Connection):
    """As SQLite is on a file system that cannot map the log's index."""

    def execute(self, statement, *values):
        locked = super().execute("PRAGMA locking_mode").fetchone()[0] == "exclusive"
        if not (locked or "locking_mode" in statement) and self.has_log():
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode, error.sqlite_errorname = 5386, "SQLITE_IOERR_SHMMAP"
            raise error
        return super().execute(statement, *values)

    def has_log(self):
        return super().execute("PRAGMA journal_mode").fetchone()[0] == "wal"


def test_play_goes_on_with_a_full_disk_and_the_next_move_saves_it_all(logbook):
    session = Session.start(logbook, setup_of(5))
    with full_disk():
        session.roll()
        session.roll()
    assert isinstance(session.fault, Unavailable)
    assert logbook.open(session.saved.id)[0].moves == []
    session.roll()
    assert session.fault is None
    assert logbook.open(session.saved.id)[0].moves == session.game.moves


def test_games_can_be_read_on_a_full_disk(logbook):
    Session.start(logbook, setup_of())
    logbook.database.close()
    with full_disk():
        entries = logbook.entries()
    assert len(entries) == 1


def test_a_folder_that_cannot_be_made_is_a_fault(logbook):
    logbook.database.path.parent.parent.mkdir(parents=True, exist_ok=True)
    logbook.database.path.parent.write_text("a file in the way")
    assert isinstance(Session.start(logbook, setup_of()).fault, Unavailable)


@deletes_an_open_file
def test_a_folder_removed_during_play_is_made_again(logbook):
    session = Session.start(logbook, setup_of())
    shutil.rmtree(logbook.database.path.parent)
    session.roll()
    assert Logbook(Database()).open(session.saved.id)[0].moves == session.game.moves


def test_unsaved_moves_and_another_apps_moves_are_both_kept(logbook):
    first = Session.start(logbook, setup_of(5))
    second = Session.open(Logbook(Database()), first.saved.id)
    with full_disk():
        second.roll()
    first.roll()
    second.roll()
    assert sorted(len(logbook.open(entry.id)[0].moves) for entry in logbook.entries()) == [1, 2]


def test_a_damaged_file_is_kept_aside_and_never_overwritten(logbook):
    path, kept = logbook.database.path, {}
    path.parent.mkdir(parents=True)
    for junk in b"first junk " * 99, b"second junk " * 99:
        logbook.database.close()
        path.write_bytes(junk)
        assert Session.start(logbook, setup_of()).fault is None
        kept[logbook.database.kept_aside] = junk
    assert len(kept) == 2
    assert {aside: aside.read_bytes() for aside in kept} == kept


@pytest.mark.parametrize("damage", ["page", "cut"])
def test_whole_games_are_rescued_from_a_damaged_file(logbook, damage):
    for _ in range(100):
        # Large enough for the games to be most of the file.
        Session.start(logbook, setup_of(32))
    logbook.database.close()
    path = logbook.database.path
    data = bytearray(path.read_bytes())
    middle = len(data) // 8192 * 4096
    if damage == "page":
        data[middle : middle + 4096] = b"\xff" * 4096
    else:
        del data[middle:]
    path.write_bytes(data)
    assert (90 if damage == "page" else 20) <= len(logbook.entries()) < 100
    assert logbook.database.kept_aside.read_bytes() == data


@pytest.mark.parametrize(
    "damage",
    [
        "moves = 'r99'",
        "moves = 'b b'",
        "moves = x'ff00'",
        "moves = CAST(x'ff00' AS TEXT)",
        "setup = '{'",
        "setup = '[]'",
        "setup = replace(setup, '10', '1e9')",
        "revision = 'x'",
        "setup = printf('%.99999c', '[')",
    ],
)
def test_one_damaged_game_does_not_hide_the_others(logbook, damage):
    whole, broken = (Session.start(logbook, setup_of()).saved.id for _ in range(2))
    execute(logbook, f"UPDATE games SET {damage} WHERE id = ?", broken)
    with pytest.raises(DamagedGame):
        logbook.open(broken)
    session, skipped = Session.latest(logbook)
    assert (session.saved.id, skipped) == (whole, 1)
    assert len(logbook.entries()) == 2


@pytest.mark.parametrize(
    "summary",
    [
        "",
        "7",
        '[[["Ada",{},1,true,false,0,0,null]],1,false,[0,0,0,0,0,0],false]',
        '[[["Ada",["x"],1,true,false,0,0,null]],1,false,[0,0,0,0,0,0],false]',
    ],
)
def test_a_damaged_summary_is_rebuilt_from_the_moves(logbook, summary):
    score(begin(Session.start(logbook, setup_of()).game), 9)
    execute(logbook, "UPDATE games SET summary = ?, played = 'noon'", summary)
    assert logbook.entries()[0].summary.players[0][:4] == ("Ada", [9], 9, False)


def test_the_contents_stay_as_they_were_read_whatever_becomes_of_the_file(logbook):
    for names in ["Ada", "Bo"], ["Cy", "Di"]:
        latest = Session.start(logbook, setup_of(names)).saved.id
    execute(logbook, "UPDATE games SET summary = '' WHERE id = ?", latest)
    whole, contents = logbook.entries(), logbook.contents()
    execute(logbook, "PRAGMA user_version = 99")
    assert len(contents) == 2
    assert list(contents) == [whole[0]._replace(summary=None), whole[1]]


def test_stored_names_are_cleaned(logbook):
    game_id = Session.start(logbook, setup_of()).saved.id
    for column in "setup", "summary":
        execute(
            logbook, f"UPDATE games SET {column} = replace({column}, 'Bo', ?)", r"B\u001b\u202eo"
        )
    assert logbook.open(game_id)[0].state.name(1) == "Bo"
    assert logbook.entries()[0].summary.players[1].name == "Bo"


def test_data_from_a_newer_version_is_left_untouched(logbook):
    Session.start(logbook, setup_of())
    logbook.database.close()
    execute(logbook, "PRAGMA user_version = 99")
    before = logbook.database.path.read_bytes()
    with pytest.raises(NewerFormat):
        logbook.entries()
    session = Session.start(logbook, setup_of())
    session.roll()
    assert isinstance(session.fault, NewerFormat)
    logbook.database.close()
    assert logbook.database.path.read_bytes() == before


@pytest.mark.parametrize("left", [None, b"", b"S"])
def test_a_log_without_its_database_is_not_thrown_away(logbook, left):
    path = after_a_kill(logbook)
    path.unlink() if left is None else path.write_bytes(left)
    database = Database(path)
    assert len(Logbook(database).entries()) == 3
    assert database.kept_aside.exists()
    assert (database.kept_aside if left is None else log_of(database.kept_aside)).stat().st_size


def test_a_damaged_log_is_kept_aside(logbook):
    path = after_a_kill(logbook)
    damaged = b"junk" + log_of(path).read_bytes()[4:]
    log_of(path).write_bytes(damaged)
    database = Database(path)
    Logbook(database).entries()
    assert log_of(database.kept_aside).read_bytes() == damaged


def test_a_newer_versions_log_is_left_as_it_is(logbook):
    path = after_a_kill(logbook, "PRAGMA user_version = 99")
    before = path.read_bytes(), log_of(path).read_bytes()
    with closing(Database(path)) as database, pytest.raises(NewerFormat):
        Logbook(database).entries()
    assert (path.read_bytes(), log_of(path).read_bytes()) == before


@pytest.mark.parametrize(
    ("whole", "damaged", "rescued"),
    [(b"SQLite", b"SQLitx", 1), (b"TABLE games", b"\xf4ABLE games", 0), (None, None, 1)],
    ids=["signature", "schema", "version"],
)
def test_a_damaged_header_is_noticed(logbook, whole, damaged, rescued):
    Session.start(logbook, setup_of())
    logbook.database.close()
    path = logbook.database.path
    if whole:
        path.write_bytes(path.read_bytes().replace(whole, damaged))
    else:
        execute(logbook, "PRAGMA user_version = 0")
    assert len(logbook.entries()) == rescued
    assert logbook.database.kept_aside


def test_a_rescue_waits_until_there_is_room_for_it(logbook):
    Session.start(logbook, setup_of())
    logbook.database.close()
    path = logbook.database.path
    path.write_bytes(b"x" + path.read_bytes()[1:])
    with full_disk(), pytest.raises(Unavailable):
        logbook.entries()
    assert len(logbook.entries()) == 1


def test_a_read_only_file_is_read_and_leaves_nothing_behind(logbook, monkeypatch):
    session = Session.start(logbook, setup_of())
    logbook.database.close()
    with monkeypatch.context() as patch:
        # Root may write anywhere, so the permission is withheld where it is asked for.
        patch.setattr(os, "access", lambda *_: False)
        session.roll()
        assert "read-only" in not_saved(session.fault)
        assert len(logbook.entries()) == 1
        assert os.listdir(logbook.database.path.parent) == ["games.db"]
    session.roll()
    assert session.fault is None


def test_play_goes_on_past_a_lock(logbook, monkeypatch):
    monkeypatch.setattr(logbook.database, "_wait", 0.01)
    session = Session.start(logbook, setup_of())
    with closing(sqlite3.connect(logbook.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        session.roll()
        assert "locked" in not_saved(session.fault)
    session.roll()
    assert session.fault is None


def test_two_apps_at_once_both_keep_their_games(logbook, pytestconfig):
    command = [sys.executable, "-c", WRITER]
    writers = [subprocess.Popen(command, cwd=pytestconfig.rootpath, env=os.environ) for _ in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert [entry.finished for entry in logbook.entries()] == [True] * 40


@pytest.mark.parametrize("frees_the_disk", [True, False])
def test_a_game_finished_on_a_full_disk_is_saved_when_it_can_be_or_said(logbook, frees_the_disk):
    service = GameService(logbook, Options())
    service.start(setup_of(rounds=1))
    with full_disk():
        score(begin(service.session.game), 7, 9)
        service.start(setup_of(rounds=1))
        words = [] if frees_the_disk else service.end()
    if frees_the_disk:
        assert service.end() == ["The game is saved. To go on with it: ship-tui --resume"]
        assert [entry.finished for entry in logbook.entries()] == [False, True]
    else:
        assert words[0].startswith("2 games could not be saved: the disk is full")


@pytest.mark.parametrize(
    "harm", [pytest.param(os.remove, marks=deletes_an_open_file), lambda path: os.truncate(path, 0)]
)
@pytest.mark.parametrize("plays_on", [True, False])
def test_a_file_emptied_or_deleted_during_a_game_is_made_anew(logbook, harm, plays_on):
    service = GameService(logbook, Options())
    service.start(setup_of(5))
    session = service.session
    session.roll()
    harm(logbook.database.path)
    if plays_on:
        session.roll()
    service.end()
    logbook.database.close()
    assert logbook.database.kept_aside.exists()
    assert Session.latest(Logbook(Database()))[0].game.moves == session.game.moves


def test_the_later_game_is_resumed_although_the_clock_went_back(logbook, monkeypatch):
    Session.start(logbook, setup_of())
    an_hour_ago = time.time() - 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_ago)
    later = Session.start(logbook, setup_of())
    assert Session.latest(logbook)[0].saved.id == logbook.entries()[0].id == later.saved.id


@pytest.mark.parametrize("found", [RuntimeError, "~/.local/share"])
def test_with_no_home_the_game_plays_unsaved(monkeypatch, tmp_path, found):
    def data_path(*_, **__):
        if found is RuntimeError:
            raise RuntimeError
        return type(tmp_path)(found)

    monkeypatch.setattr(folder_module, "user_data_path", data_path)
    monkeypatch.setattr(folder_module, "sys", SimpleNamespace(platform="linux"))
    logbook = Logbook(Database())
    assert logbook.entries() == []
    assert "no home folder" in not_saved(Session.start(logbook, setup_of()).fault)


@pytest.mark.parametrize("games_before", [0, 1])
def test_games_are_saved_where_there_is_no_shared_memory(logbook, monkeypatch, games_before):
    for _ in range(games_before):
        Session.start(logbook, setup_of())
    logbook.database.close()
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=NoSharedMemory))
    assert Session.start(logbook, setup_of()).fault is None
    assert len(Logbook(Database()).entries()) == games_before + 1
    assert logbook.database.read("PRAGMA synchronous") == [(FULL,)]


def test_an_error_in_our_sql_is_no_damage_and_names_the_version(logbook):
    Session.start(logbook, setup_of())
    with pytest.raises(Unavailable) as fault:
        logbook.database.write(lambda connection: connection.execute("UPSERT games"))
    assert sqlite3.sqlite_version in not_saved(fault.value)
    assert (logbook.database.kept_aside, len(logbook.entries())) == (None, 1)


def test_a_table_that_is_gone_is_damage(logbook):
    Session.start(logbook, setup_of())
    execute(logbook, "DROP TABLE games")
    assert Session.start(logbook, setup_of()).fault is None
    assert logbook.database.kept_aside


def test_a_network_shares_host_is_no_part_of_the_uri():
    share = PureWindowsPath(r"\\nas\home\a b\games.db")
    assert files.uri_of(share) == "file:////nas/home/a%20b/games.db"
    assert files.uri_of(PureWindowsPath(r"C:\x\games.db")) == "file:///C:/x/games.db"


@pytest.mark.parametrize(
    "change",
    ["setup = json_set(setup, '$.mutiny', json('true'))", "moves = moves || ' WalkThePlank:1'"],
)
def test_a_game_from_a_later_version_is_listed_counted_and_left_as_it_is(service, change):
    game_id = play(service, 9, 5, 0, rounds=2).saved.id
    service.logbook.database.write(lambda db: db.execute(f"UPDATE games SET {change}"))
    before, later = service.logbook.database.read("SELECT * FROM games"), restarted()
    for which in "", game_id:
        later.resume(which)
        assert later.session is None
        assert later.notices.text.startswith("That game needs a newer version")
    assert debts() == [("Bo", "Ada", 2), ("Cy", "Ada", 2)]
    assert later.logbook.database.read("SELECT * FROM games") == before
