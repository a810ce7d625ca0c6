"""`ship-tui history` lists the stored games."""

from ship_tui.game import Join, Leave, Player
from tests.cli.helpers import json_of
from tests.games import roll, score
from tests.storage.helpers import execute
from tests.ui.person import stored


def test_history(run):
    unchanged = {"left": False, "head_start": 0}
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
