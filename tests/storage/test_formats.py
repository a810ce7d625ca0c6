"""Every released format opens whole, however its upgrade goes."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing, nullcontext
from decimal import Decimal
from pathlib import Path

import pytest

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.application.session import Session
from ship_tui.cli import tab_report
from ship_tui.game import Rename, SitOut
from ship_tui.game.names import name_key
from ship_tui.ledger.errors import PaidSinceCombining
from ship_tui.storage import codec, formats, settings
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from ship_tui.summary import summary_of
from tests.storage.helpers import SAMPLES, full_disk

KILLED_MIDWAY = """
import os, sys
from pathlib import Path
from ship_tui.storage import formats
from ship_tui.storage.database import Database
upgrade, calls = formats._summary_2, []
def upgrade_or_die(*texts):
    calls.append(1)
    return upgrade(*texts) if len(calls) < 4 else os._exit(9)
formats._summary_2 = upgrade_or_die
Database(Path(sys.argv[1])).read("SELECT 1")
"""
KILLED_AMONG_THE_PAYMENTS = """
import os, sys
from pathlib import Path
from ship_tui.storage import format_7
from ship_tui.storage.database import Database
format_7._combine = lambda *_: os._exit(9)
Database(Path(sys.argv[1])).read("SELECT 1")
"""


def copy_of(sample, folder):
    return Path(shutil.copy(SAMPLES / f"{sample}.db", folder))


def version_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def check_whole(path, sample):
    logbook = Logbook(Database(path))
    expected = json.loads(
        (SAMPLES / f"{sample}.json").read_text(encoding="utf-8"), parse_float=Decimal
    )
    games = []
    for entry in logbook.entries():
        game = logbook.open(entry.id)[0]
        state = game.state
        # The names that people sat down with are stored from format 7.
        sat_as = state.sat_as if state.rules.ante and sample >= "format-7" else ()
        summary = logbook.with_its_pots(entry).summary
        assert summary._replace(sat_as=summary.sat_as and sat_as) == summary_of(state)._replace(
            sat_as=sat_as
        )
        games.append(
            {
                "names": [state.name(p) for p in state.order],
                "totals": list(state.totals),
                "winners": list(state.winners),
                "moves": len(game.moves),
                "dice": list(state.turn.dice),
            }
        )
    assert games == expected["games"]
    recalled, last_setup = settings.recall(logbook.database)
    assert recalled._asdict().items() >= expected["settings"].items()
    assert last_setup.seed == 654
    session, _ = Session.latest(logbook)
    session.roll()
    assert list(session.game.state.turn.dice) == expected["next_dice"]
    logbook.database.close()


def tabs(logbook):
    return logbook.books().tabs[::-1]


def owing(tab):
    return {each.name: each.balance for each in tab.ranking if each.balance}


@pytest.mark.parametrize("sample", [f"format-{n}" for n in range(1, formats.FORMAT + 1)])
def test_every_released_format_opens_whole(tmp_path, sample):
    check_whole(copy_of(sample, tmp_path), sample)


def test_a_game_of_format_1_that_ended_on_an_unclaimed_pot_stays_ended(tmp_path):
    path = copy_of("format-1", tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        (game_id,) = connection.execute(
            """UPDATE games SET moves = 'r66 r55 r11 b r65433 p r65433 p r65411 p', summary = '',
            setup = replace(setup, '"rounds":null,"target":3', '"rounds":1,"target":null')
            WHERE instr(setup, '"pot"') RETURNING id"""
        ).fetchone()
    service = GameService(Logbook(Database(path)), Options())
    service.resume(game_id)
    state = service.session.game.state
    assert (state.rules.last_pot, state.winners, state.pots) == ("lapses", (0, 1, 2), ((None, 1),))
    service.start(state.rematch())
    assert service.session.game.setup.rules.last_pot == "played"


def test_the_upgrade_replays_no_game(tmp_path, monkeypatch):
    monkeypatch.delattr(codec, "decode_game")
    assert len(Logbook(Database(copy_of("format-1", tmp_path))).entries()) == 5


def test_an_upgrade_that_is_killed_midway_is_done_again(tmp_path):
    path = copy_of("format-1", tmp_path)
    assert (
        subprocess.run([sys.executable, "-c", KILLED_MIDWAY, path], env=os.environ).returncode == 9
    )
    assert version_of(path) == 1
    check_whole(path, "format-1")
    assert version_of(path) == formats.FORMAT


def test_on_a_full_disk_the_old_format_is_read_and_left_as_it_is(tmp_path):
    path = copy_of("format-1", tmp_path)
    with full_disk():
        check_whole(path, "format-1")
    assert path.read_bytes() == (SAMPLES / "format-1.db").read_bytes()
    check_whole(path, "format-1")


def test_games_are_rescued_from_a_damaged_file_of_the_old_format(tmp_path):
    path = copy_of("format-1", tmp_path)
    path.write_bytes(b"x" + path.read_bytes()[1:])
    check_whole(path, "format-1")


def test_the_tab_and_the_colours_of_format_3_open(tmp_path):
    logbook = Logbook(Database(copy_of("format-3", tmp_path)))
    (tab,) = tabs(logbook)
    assert [paid.debt for paid in tab.payments] == [("Bjørn", "Ada", 1), ("李雷", "Ada", 1)]
    assert (len(tab.games), tab.debts) == (2, [])
    assert logbook.open(logbook.entries()[1].id)[0].setup.colours == (1, 2)


@pytest.mark.parametrize("damaged", [False, True])
def test_void_payments_seats_and_a_leavers_lines_of_format_5_open(tmp_path, damaged):
    path = copy_of("format-5", tmp_path)
    if damaged:
        path.write_bytes(b"x" + path.read_bytes()[1:])
    (tab,) = tabs(Logbook(Database(path)))
    assert [(each.debt, each.void) for each in tab.recorded] == [
        (("Bjørn", "Ada", 1), True),
        (("Di", "Ada", 2), False),
    ]
    assert tab.debts == [("Ada", "Bjørn", 2), ("李雷", "Bjørn", 2)]


@pytest.mark.parametrize("damaged", [False, True])
def test_hundredths_a_sit_out_a_currency_and_a_set_off_of_format_6_open(tmp_path, damaged):
    path = copy_of("format-6", tmp_path)
    if damaged:
        path.write_bytes(b"x" + path.read_bytes()[1:])
    service = GameService(Logbook(Database(path)), Options())
    (tab,) = tabs(service.logbook)
    assert (tab.currency, len(tab.nights)) == ("kr", 2)
    assert [each.debt for each in tab.payments] == [("Bjørn", "Ada", Decimal("0.25"))]
    assert tab.debts == [("Bjørn", "Ada", Decimal("1.25")), ("李雷", "Ada", Decimal("0.50"))]
    game = service.logbook.open(tab.games[1].id)[0]
    assert (game.state.antes[:2], SitOut(2) in game.moves) == ((Decimal("0.50"), 3), True)
    with pytest.raises(PaidSinceCombining):
        service.payments.separate(tab)


def figures(nights):
    """From `tab --json`: each night's results, the balances in each currency, and the cash."""
    sums, cash = Counter(), []
    for night in nights:
        currency = night["currency"].casefold()
        for person in night["people"]:
            sums[name_key(person["name"]), currency, night["date"]] += person["result"]
            sums[name_key(person["name"]), currency] += person["left"]
        for each in night["payments"]:
            if not each.get("set_off"):
                cash.append(
                    (currency, name_key(each["payer"]), name_key(each["payee"]), each["amount"])
                )
    return {key: n for key, n in sums.items() if n}, sorted(cash)


@pytest.fixture
def utc(monkeypatch):
    """Format 6 worked out a night's date as it was read, and the samples' reports are in UTC."""
    monkeypatch.setenv("TZ", "UTC")
    time.tzset()


@pytest.mark.parametrize("trouble", [None, "damage", "a kill"])
@pytest.mark.parametrize("sample", ["set-offs", "random-a", "random-b", "random-c"])
def test_format_6_gives_the_results_balances_and_cash_that_it_reported(
    tmp_path, utc, sample, trouble
):
    path = copy_of(f"format-6-{sample}", tmp_path)
    if trouble == "damage":
        path.write_bytes(b"x" + path.read_bytes()[1:])
    if trouble == "a kill":
        assert (
            subprocess.run([sys.executable, "-c", KILLED_AMONG_THE_PAYMENTS, path]).returncode == 9
        )
        assert version_of(path) == 6
    report = tab_report.report(Logbook(Database(path)).books(), 2027, Options(json=True))
    reported = (SAMPLES / f"format-6-{sample}.json").read_text(encoding="utf-8")
    now, then = (figures(json.loads(each, parse_float=Decimal)) for each in (report, reported))
    assert now == then
    assert all(then)


def test_only_the_set_offs_that_stand_become_combinings(tmp_path, utc):
    found = Logbook(Database(copy_of("format-6-set-offs", tmp_path))).books().tabs
    # Paid in full, equal and paid in part; then one void, and two that had lapsed.
    nights = [[1, 2], [3, 4], [5, 6], [7], [8], [9], [10], [11], [12]]
    assert [[night.day for night in tab.nights] for tab in found] == nights
    assert [tab.debts for tab in found[:3]] == [[], [], [("Di", "Cy", 6)]]


@pytest.mark.parametrize("damaged", [False, True])
def test_a_combining_a_void_payment_and_two_tabs_of_a_night_of_format_7_open(tmp_path, damaged):
    path = copy_of("format-7", tmp_path)
    if damaged:
        path.write_bytes(b"x" + path.read_bytes()[1:])
    found = {tab.currency: tab for tab in tabs(Logbook(Database(path)))}
    assert [str(night) for night in found["kr"].nights] == ["2027-01-08", "2027-01-15"]
    assert [each.void for each in found["kr"].recorded] == [True, False]
    assert [each.debt for each in found["kr"].payments] == [("Bjørn", "Ada", Decimal("2.50"))]
    assert found["kr"].debts == [("Bjørn", "Ada", Decimal("7.50"))]
    assert found[""].debts == [("李雷", "Ada", 3)]


def test_a_payment_of_format_4_follows_a_rename_and_its_undo(tmp_path):
    service = GameService(Logbook(Database(copy_of("format-4-nights", tmp_path))), Options())
    _last, second, _first = tabs(service.logbook)
    service.resume(next(game.id for game in second.games if "Kaia" in game.coins))
    session = service.session
    session.change_table(Rename(session.game.state.names.index("Kaia"), "Bjørn"))
    assert service.history.tab(*second.ids).payments[0].debt == ("Bjørn", "Liv", 2)
    session.undo()
    assert service.history.tab(*second.ids).payments == second.payments


@pytest.mark.parametrize("trouble", [None, "full disk", "damage", "damage afterwards"])
@pytest.mark.parametrize("sample", ["format-3-nights", "format-4-nights"])
def test_games_and_payments_are_sorted_into_nights(tmp_path, sample, trouble):
    """The first night's first game went on a week later. The last is in a play-off."""
    path = copy_of(sample, tmp_path)
    if trouble == "damage afterwards":
        with closing(Database(path)) as database:
            database.read("SELECT 1")
    if trouble in ("damage", "damage afterwards"):
        path.write_bytes(b"x" + path.read_bytes()[1:])
    with full_disk() if trouble == "full disk" else nullcontext():
        last, second, first = tabs(Logbook(Database(path)))
    assert (len(first.games), owing(first)) == (2, {"Ada": 2, "Bjørn": -2})
    assert owing(second) == {"Liv": 12, "Per": -6, "Siv": -4, "Ulf": -2}
    assert owing(last) == {"Di": 4, "Ed": -4, "Flo": 4, "Gus": -4}
    paid = [[each.debt for each in tab.payments] for tab in (first, second, last)]
    assert paid == [[("Bjørn", "Ada", 4)], [("Kaia", "Liv", 2)], []]


@pytest.mark.parametrize(
    ("damage", "read", "unreadable"),
    [
        ("UPDATE payments SET debts = '['", 0, 2),
        ("UPDATE payments SET shares = 7", 2, 0),
        ("DELETE FROM games", 2, 0),
        ("UPDATE games SET summary = '', played = 'x' || played", 2, 0),
    ],
)
def test_the_upgrade_keeps_every_payment(tmp_path, damage, read, unreadable):
    path = copy_of("format-3-nights", tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(damage)
    found = tabs(Logbook(Database(path)))
    assert sum(len(tab.payments) for tab in found) == read
    assert sum(tab.unreadable for tab in found) == unreadable


def test_the_step_to_nights_is_one_transaction(tmp_path, monkeypatch):
    path = copy_of("format-3-nights", tmp_path)
    monkeypatch.setattr(formats.format_4, "_fix_playoffs", lambda _: 1 / 0)
    with closing(Database(path)) as database, pytest.raises(ZeroDivisionError):
        database.read("SELECT 1")
    assert path.read_bytes() == (SAMPLES / "format-3-nights.db").read_bytes()
