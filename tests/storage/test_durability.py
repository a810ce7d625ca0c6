"""What is shown has reached the disk, and only its owner can read it."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.game import Declare
from ship_tui.storage import files
from ship_tui.storage.database import Database
from ship_tui.storage.files import log_of
from ship_tui.storage.logbook import Logbook
from ship_tui.text.money import damage
from tests.games import setup_of
from tests.nights import pay

PUB = {"scoring": "pot", "ante": 2, "order": "seated", "real_dice": True}


def test_every_commit_waits_for_the_disk(logbook):
    GameService(logbook, Options()).start(setup_of())
    settings = [logbook.database.read(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
    assert settings == [[(2,)], [(1,)]]


@pytest.mark.skipif(not shutil.which("strace"), reason="It needs strace, which .ci/run installs")
def test_a_move_and_a_payment_are_synced_before_they_are_shown(tmp_path):
    trace = tmp_path / "trace"
    flags = "--plain -p Ada -p Bo --order seated --real-dice --ante 2 --rounds 1"
    subprocess.run(
        [
            *("strace", "-y", "-s", "99", "-o", trace, "-e", "write,pwrite64,fsync,fdatasync"),
            *(sys.executable, "-m", "ship_tui", *flags.split()),
        ],
        input=b"9\n5\npaid\n",
        stdout=subprocess.DEVNULL,
        check=True,
    )
    unsynced, saved, shown = set(), False, {}
    for call, file, rest in re.findall(r"^(\w+)\(\d+<(.*?)>(.*)", trace.read_text(), re.MULTILINE):
        if file == "/dev/null" and (text := rest.split('"')[1].removesuffix("\\n")):
            assert not unsynced, text
            shown[text], saved = saved, False
        elif file.endswith(("games.db", "games.db-wal")):
            (unsynced.discard if call.endswith("sync") else unsynced.add)(file)
            saved = True
    assert shown["Ada sailed with 9."]
    assert shown["Bo paid Ada 2."]


@pytest.mark.parametrize("rounds", [1, 5], ids=["finished", "unfinished"])
def test_a_flipped_bit_in_the_log_costs_no_finished_round_or_payment(logbook, tmp_path, rounds):
    service = GameService(logbook, Options())
    for _ in range(3):
        service.start(setup_of(rounds=rounds, **PUB))
        for score in 9, 5:
            service.session.play(Declare(score))
        pay(service)
    service.start(setup_of(**PUB))
    service.session.play(Declare(7))
    crashed = shutil.copytree(logbook.database.path.parent, tmp_path / "crashed") / "games.db"
    log = bytearray(log_of(crashed).read_bytes())
    log[100] ^= 1
    log_of(crashed).write_bytes(log)
    with closing(Database(crashed)) as database:
        tab = GameService(Logbook(database), Options()).history.tab_for(None)
    assert (len(tab.games), len(tab.payments), tab.debts) == (3, 3, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("exists", [False, True])
def test_only_the_owner_can_read_the_data(logbook, exists):
    folder, umask = logbook.database.path.parent, os.umask(0o022)
    try:
        if exists:
            folder.mkdir()
            for name in "games.db", "games-damaged-1.db":
                shutil.copyfile(Path(__file__).parent / "samples/format-4.db", folder / name)
        GameService(logbook, Options()).start(setup_of())
    finally:
        os.umask(umask)
    assert folder.stat().st_mode & 0o777 == 0o700
    assert [file.stat().st_mode & 0o777 for file in folder.iterdir()] == [0o600] * (3 + exists)


def test_a_deleted_games_names_leave_the_files(logbook, monkeypatch):
    def as_sqlite_may_be_built(connection):
        connection.execute("PRAGMA secure_delete = OFF")

    service = GameService(logbook, Options())
    with monkeypatch.context() as earlier_version:
        earlier_version.setattr(files, "write_safely", as_sqlite_may_be_built)
        for names in ["Ada", "Bo"], ["Zenobia", "Quintus"]:
            service.start(setup_of(names, rounds=100, **PUB))
            for score in (9, 5) * 30:
                service.session.play(Declare(score))
    logbook.delete(service.session.saved.id)
    stored = b"".join(file.read_bytes() for file in logbook.database.path.parent.iterdir())
    assert [name in stored for name in (b"Ada", b"Zenobia", b"Quintus")] == [True, False, False]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
@pytest.mark.parametrize("harm", ["deleted", "damaged"])
def test_after_a_loss_the_tab_says_that_payments_may_be_missing(logbook, harm, monkeypatch):
    service, path = GameService(logbook, Options()), logbook.database.path
    service.start(setup_of(rounds=3, **PUB))
    service.session.play(Declare(9))
    assert damage(service.history.tab_for(None)) == ""
    if harm == "deleted":
        shutil.rmtree(path.parent)
    else:
        logbook.database.close()
        path.write_bytes(b"x" + path.read_bytes()[1:])
    service.session.play(Declare(5))
    assert "games and payments may be missing" in service.notices.text
    later = GameService(Logbook(Database()), Options())
    assert "games and payments may be missing" in damage(later.history.tab_for(None))
    monkeypatch.setattr(time, "time", lambda clock=time.time: clock() + 7 * 86_400)
    later.start(setup_of(rounds=3, **PUB))
    later.session.play(Declare(9))
    assert damage(later.history.tab_for(later.session)) == ""
