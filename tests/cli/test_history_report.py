"""`ship-tui history` lists the stored games."""

import csv
import re
import time
from dataclasses import asdict
from datetime import datetime

from ship_tui.game import Join, Leave, Player, Rules
from ship_tui.i18n import date
from tests.cli.helpers import json_of
from tests.games import roll, score
from tests.nights import enter, play
from tests.storage.helpers import execute
from tests.ui.person import stored


def test_history(run):
    unchanged = {"left": False, "head_start": 0, "tab": None}
    assert json_of(run, "history") == []
    score(stored(rounds=2), 7, 2, 0, 3)
    roll(score(stored(["Cy", "Di"]), 5), "65466")
    assert [(game["finished"], game["players"][0]) for game in json_of(run, "history")] == [
        (False, {"name": "Cy", "scores": [5], "total": 5, "winner": False} | unchanged),
        (True, {"name": "Ada", "scores": [7, 0], "total": 7, "winner": True} | unchanged),
    ]
    assert "★ Ada (7), Bo (5)" in run("history")[1]


def test_history_tells_who_left_and_of_a_head_start(run):
    game = score(stored(), 7, 5)
    for move in Join(Player("Cy")), Leave(0):
        game.play(move)
    players = json_of(run, "history")[0]["players"]
    assert [(p["name"], p["left"], p["head_start"], p["total"]) for p in players] == [
        ("Ada", True, 0, 7),
        ("Bo", False, 0, 5),
        ("Cy", False, 5, 5),
    ]


def test_history_tells_of_damage_and_of_newer_data(run, logbook):
    stored(["Cy", "Di"])
    execute(logbook, "UPDATE games SET setup = '', summary = ''")
    stored()
    assert len(json_of(run, "history")) == 1
    assert "1 saved game is damaged" in run("history")[2]
    execute(logbook, "PRAGMA user_version = 99")
    status, out, err = run("history --json")
    assert (status, out) == (1, "")
    assert "newer version" in err


def test_json_tells_the_start_the_night_the_rules_and_the_tab(run, service, wait):
    session = play(service, 9, players=2, rounds=3, ante="0.50", currency="€")
    night = date(time.time())
    wait(1)
    enter(session, 5)
    service.payments.relabel(service.history.tab_with(session), "kr")
    (game,) = json_of(run, "history")
    started, played = (datetime.fromisoformat(game[name]) for name in ("started", "played"))
    assert (played - started).total_seconds() >= 3600
    assert (game["night"], game["finished"]) == (night, False)
    assert game["rules"].keys() == asdict(Rules()).keys()
    assert [game["rules"][name] for name in ("rounds", "ante", "currency")] == [3, 0.5, "kr"]
    # The total has the open round's ante taken off, and the tab has not.
    assert [(each["total"], each["tab"]) for each in game["players"]] == [(0, 0.5), (-1, -0.5)]


def test_csv_has_a_row_for_each_player_and_game(run, service):
    score(stored(["Cy", "Di"]), 5)
    play(service, 9, 5, players=2, currency="kr")
    header, *rows = run("history --csv")[1].splitlines()
    assert header == "\ufeffstarted,night,game,finished,name,turns,total,winner,left,tab,currency"
    today = date(time.time())
    rows = [",".join(cells) for cells in csv.reader(rows)]
    assert [re.sub(rf"^{today} \d\d:\d\d:\d\d,{today},", "", row) for row in rows] == [
        "1,0,Cy,1,5,0,0,,",
        "1,0,Di,0,0,0,0,,",
        "2,1,Ada,1,2,1,0,2,kr",
        "2,1,Bo,1,-2,0,0,-2,kr",
    ]
