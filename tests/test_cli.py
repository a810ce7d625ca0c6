import json
import re

import pytest

from ship_tui import cli
from ship_tui.analysis.forecast import advise
from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.cli.parser import parse, setup_from
from ship_tui.game import Begin, Declare, Join, Leave, Level, Phase, Player
from ship_tui.i18n import use_language
from tests.games import roll, score
from tests.storage.test_faults import execute
from tests.ui.person import stored

TIED = "--scores 0,0 --seat 2 --cargoes 10 --holding 4,6"


@pytest.fixture
def run(capsys):
    def run(line):
        status = cli.main(line.split())
        return status, *capsys.readouterr()

    yield run
    use_language("en")


def data(run, line):
    status, out, _ = run(f"{line} --json")
    assert status == 0
    return json.loads(out)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--rounds 0", "1 to 100"),
        ("--rounds 2.5", "whole number"),
        ("--rounds " + "9" * 5000, "1 to 100"),
        ("--target 1001", "1 to 1,000"),
        ("--rounds 3 --target 9", "--rounds cannot be used with --target"),
        ("--rounds", "--rounds needs a value"),
        ("--rounds --", "--rounds needs a value"),
        ("-p -- -p Bo", "--player needs a value"),
        ("--seed x", "whole number"),
        ("--cargo some", "both, either, none"),
        ("--computer cook", "deckhand, mate, admiral"),
        ("--lang sv", "en, nb"),
        ("--ante 0", "1 to 100"),
        ("--ante 2 --target 5", "--ante cannot be used with --target"),
        ("--ante 2 --scoring total", "--ante cannot be used with --scoring total"),
        ("--scoring total --winner-starts", "--winner-starts cannot be used with --scoring"),
        ("--order random", "rolled, clockwise, seated"),
        ("-p Ada,Bo", "Repeat it for each"),
        ("it's", "it's is not known"),
        ("--colour", "--colour is not known"),
        ("-p 3 --round 3", "--round is not known"),
        ("--finish-round=yes", "takes no value"),
        ("--rounds 0.010", "whole number"),
        ("histroy", "histroy is not known"),
        ("--resume -p Ada", "--resume cannot be used with --player"),
        ("-p Ada", "at least two"),
        ("-p Ada -p ADA", "Already taken"),
        ("-p Ada -p " + "x" * 25, "24 characters"),
        ("--computer mate " * 33, "at most 32"),
        ("-p Ada -p Bo", "terminal is needed"),
        ("-p Ada -p Bo", "add --plain"),
        ("--plain -p Ada", "at least two"),
        ("odds --seat 1", "needs --scores"),
        ("odds --scores 0,0 --seat 1", "needs --round"),
        ("odds --scores 0 --seat 1 --round 1", "at least two"),
        ("odds --scores 0,0 --seat 3 --round 1", "only 2 play"),
        ("odds --scores 0,0 --seat 1 --round 11", "past the last round"),
        ("odds --scores 5,0 --seat 1 --round 1", "cannot have 5 after 0 turns"),
        ("odds --scores 1,0 --seat 2 --round 1", "least cargo is 2"),
        ("odds --scores 50,0 --seat 2 --target 50", "game is over"),
        ("odds --scores 0,50 --seat 2 --target 50 --finish-round", "game is over"),
        ("odds --scores 0,0 --seat 1 --round 1 --holding 4,5", "needs --rolls-left"),
        ("odds --holding 4,7", "1 to 6"),
        ("odds --holding 4", "two dice"),
        ("odds --rolls-left 3", "0 to 2"),
        ("odds --scores 0,0 --seat 1 --round 1 --holding 4,5 --rolls-left 1 --cargo none", "never"),
        ("odds --scoring pot --scores 2,1 --seat 1 --round 3", "More coins"),
        ("odds --scoring pot --scores 9,1 --seat 1 --round 12", "More coins"),
        ("odds --scoring pot --scores 2,-2 --seat 1", "Only a game with --ante"),
        ("odds --scores -2,2 --seat 2 --round 2", "Only a game with --ante"),
        ("odds --ante 1 --scores 0,0 --seat 2 --cargoes -2", "0 to 12"),
        ("odds --scoring pot --scores 2,1 --seat 2 --cargoes 7,7", "Give --cargoes"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_flag_gets_one_line_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["", "history", "odds"])
def test_every_flag_refuses_two_dashes_as_its_value(run, capsys, command):
    with pytest.raises(SystemExit):
        run(f"{command} --help")
    flags = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", capsys.readouterr().out))
    assert "--lang" in flags
    for flag in flags:
        for given in [f"{flag}=--", *[f"{flag}--"] * (len(flag) == 2)]:
            assert run(f"{command} {given}") == (2, "", f'ship-tui: {flag}: "--" will not do.\n')


def test_flags_as_people_type_them():
    given = parse(
        ["--computer", "Mate", "-p", " A\x1bda ", "-p", "", "--computer=mate", "--target", "1,000"]
    )
    setup = setup_from(given)
    assert [player.name for player in setup.players] == ["Mate", "Ada", "Player 3", "Mate 2"]
    assert setup.players[0] == Player("Mate", Level.MATE)
    assert setup.rules.target == 1000


def test_history(run):
    unchanged = {"left": False, "head_start": 0}
    assert data(run, "history") == []
    score(stored(rounds=2), 7, 2, 0, 3)
    roll(score(stored(["Cy", "Di"]), 5), "65466")
    assert [(game["finished"], game["players"][0]) for game in data(run, "history")] == [
        (False, {"name": "Cy", "scores": [5], "total": 5, "winner": False} | unchanged),
        (True, {"name": "Ada", "scores": [7, 0], "total": 7, "winner": True} | unchanged),
    ]
    assert "★ Ada (7), Bo (5)" in run("history")[1]


def test_history_tells_who_left_and_of_a_head_start(run):
    game = score(stored(), 7, 5)
    for move in Join(Player("Cy")), Leave(0):
        game.play(move)
    players = data(run, "history")[0]["players"]
    assert [(p["name"], p["left"], p["head_start"], p["total"]) for p in players] == [
        ("Ada", True, 0, 7),
        ("Bo", False, 0, 5),
        ("Cy", False, 5, 5),
    ]


@pytest.mark.parametrize(
    ("line", "options"),
    [
        *((f"--lang {code}", Options(lang="nb")) for code in ("no", "nn", "nb_NO", "nb-NO.UTF-8")),
        ("--ties play-off", Options(given_rules={"ties": "playoff"})),
        ("--scoring pub", Options(given_rules={"scoring": "pot", "ante": 0})),
        ("--winner-starts", Options(given_rules={"scoring": "pot", "winner_starts": True})),
    ],
)
def test_values_as_people_spell_them(line, options):
    assert parse(line.split()) == options


def test_history_tells_of_damage_and_of_newer_data(run, logbook):
    stored(["Cy", "Di"])
    execute(logbook, "UPDATE games SET setup = '', summary = ''")
    stored()
    assert len(data(run, "history")) == 1
    assert "1 saved game is damaged" in run("history")[2]
    execute(logbook, "PRAGMA user_version = 99")
    status, out, err = run("history --json")
    assert (status, out) == (1, "")
    assert "newer version" in err


def test_the_odds_of_one_turn(run):
    odds = data(run, "odds")
    assert odds["sail_within"] == pytest.approx([0.15818, 0.35622, 0.53998], abs=1e-5)
    assert odds["mean"] == pytest.approx(4.08458, abs=1e-5)
    assert list(odds["scores"]) == ["0", *map(str, range(2, 13))]
    assert "With 2 rolls left: stand on 8 or more" in run("odds")[1]
    assert "Hold 6" in run("odds --cargo either")[1]


def test_the_odds_of_a_position(run):
    position = "odds --scores 38,31 --seat 2 --round 10"
    assert data(run, position) == {"win": pytest.approx(0.342, abs=1e-3), "exact": True}
    assert data(run, f"{position} --holding 4,5 --rolls-left 1 --cargo either") == {
        "win": 1.0,
        "exact": True,
        "best": "stand",
        "choices": pytest.approx({"stand": 1, "reroll": 0.5, "hold 4": 7 / 12, "hold 5": 0.75}),
        "choices_exact": True,
    }
    assert "34.2% (exact)" in run(position)[1]
    assert not data(run, "odds --scores 9,8,7 --seat 1 --target 1000")["exact"]
    assert "counts as half a win" in run(position)[1]


@pytest.mark.parametrize("rules", ["--scoring pot", "--ante 1", "--winner-starts --target 3"])
def test_a_report_advises_as_the_game_with_its_flags_does(run, logbook, rules):
    flags = parse(f"-p Ada -p Bo --order seated --real-dice {rules}".split())
    service = GameService(logbook, flags)
    service.start(setup_from(flags))
    game = service.session.game
    if game.state.phase is Phase.ROLL_OFF:
        game.play(Begin())
    game.play(Declare(10))
    hint = advise(roll(game, "65446").state)
    odds = data(run, f"odds {rules} {TIED} --rolls-left 2")
    assert (odds["best"], hint.best.reroll) == ("stand", False)
    assert list(odds["choices"].values()) == list(hint.wins.values())


def test_the_pot_in_this_round_is_told_apart_from_the_pot_in_the_end(run):
    position = f"odds --ante 1 {TIED} --rolls-left 1"
    assert data(run, position) == {
        "win": 0,
        "exact": True,
        "carry_over": 1,
        "best": "stand",
        # An 11 or a 12 takes the pot, and another 10 is worth half of it.
        "choices": pytest.approx({"stand": 1 / 2, "reroll": 3 / 36 + 3 / 36 / 2}),
        "choices_exact": False,
    }
    assert run(position)[1].splitlines()[:3] == [
        "Seat 2 takes the pot in this round with a chance of 0.0% (exact).",
        "It carries over with a chance of 100.0%.",
        "The chance to take it, in this round or a later one (approximate):",
    ]


def test_a_sure_win_does_not_make_the_other_choices_exact(run):
    line = "odds --ties playoff --scores 38,30,31 --seat 3 --round 10 --holding 6,6 --rolls-left 1"
    assert "100.0% (exact).\nThe chance to win after each choice (approximate):" in run(line)[1]


@pytest.mark.parametrize(
    "position",
    ["--scores 2,-2", "--scores -2,2", "--scores=-20000,20000", "--scores 0,0 --round 11"],
)
def test_an_ante_game_has_debts_and_rounds_past_the_last(run, position):
    fresh = data(run, "odds --ante 2 --seat 1 --scores 0,0")
    assert data(run, f"odds --ante 2 --seat 1 {position}") == fresh


def test_the_pot_without_the_earlier_cargoes_is_approximate(run):
    odds = data(run, "odds --scoring pot --scores 3,1 --seat 2 --round 10")
    assert not odds["exact"]
    assert 2 * odds["win"] + odds["carry_over"] == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("position", "best", "certain"),
    [
        ("--target 50 --scores 38,30,48 --seat 3 --holding 3,3", "reroll", True),
        ("--ties playoff --scores 38,30,31 --seat 3 --round 10 --holding 6,6", "stand", True),
        ("--rounds 20 --scores 94,0 --seat 2 --round 13 --holding 4,5", "reroll", False),
        ("--rounds 20 --scores 0,93 --seat 2 --round 12 --holding 2,2", "stand", True),
    ],
)
def test_a_sure_win_is_exact_and_a_long_shot_beats_a_sure_loss(run, position, best, certain):
    odds = data(run, f"odds {position} --rolls-left 1")
    assert (odds["best"], odds["win"] == 1, odds["exact"]) == (best, certain, True)
    assert odds["win"] > 0


def test_text_follows_the_language_and_json_does_not(run):
    assert "15,8\u00a0%" in run("odds --lang nb")[1]
    assert "minst to" in run("--lang=nb -p Ada")[2]
    assert run("odds --json --lang nb") == run("odds --json")
