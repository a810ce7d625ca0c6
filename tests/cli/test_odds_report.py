"""`ship-tui odds` reports the chances of a turn or a position."""

import pytest

from ship_tui.analysis.forecast import advise
from ship_tui.application.service import GameService
from ship_tui.cli.parser import parse, setup_from
from ship_tui.game import Begin, Declare, Phase
from tests.cli.helpers import json_of
from tests.games import roll

TIED = "--scores 0,0 --seat 2 --cargoes 10 --holding 4,6"


def test_the_odds_of_one_turn(run):
    odds = json_of(run, "odds")
    assert odds["sail_within"] == pytest.approx([0.15818, 0.35622, 0.53998], abs=1e-5)
    assert odds["mean"] == pytest.approx(4.08458, abs=1e-5)
    assert list(odds["scores"]) == ["0", *map(str, range(2, 13))]
    assert "With 2 rolls left: stand on 8 or more" in run("odds")[1]
    assert "Hold 6" in run("odds --cargo either")[1]


def test_the_odds_of_a_position(run):
    position = "odds --scores 38,31 --seat 2 --round 10"
    assert json_of(run, position) == {"win": pytest.approx(0.342, abs=1e-3), "exact": True}
    assert json_of(run, f"{position} --holding 4,5 --rolls-left 1 --cargo either") == {
        "win": 1.0,
        "exact": True,
        "best": "stand",
        "choices": pytest.approx({"stand": 1, "reroll": 0.5, "hold 4": 7 / 12, "hold 5": 0.75}),
        "choices_exact": True,
    }
    assert "34.2% (exact)" in run(position)[1]
    assert not json_of(run, "odds --scores 9,8,7 --seat 1 --target 1000")["exact"]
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
    odds = json_of(run, f"odds {rules} {TIED} --rolls-left 2")
    assert (odds["best"], hint.best.reroll) == ("stand", False)
    assert list(odds["choices"].values()) == list(hint.wins.values())


def test_the_pot_in_this_round_is_told_apart_from_the_pot_in_the_end(run):
    position = f"odds --ante 1 {TIED} --rolls-left 1"
    assert json_of(run, position) == {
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
    fresh = json_of(run, "odds --ante 2 --seat 1 --scores 0,0")
    assert json_of(run, f"odds --ante 2 --seat 1 {position}") == fresh


def test_the_pot_without_the_earlier_cargoes_is_approximate(run):
    odds = json_of(run, "odds --scoring pot --scores 3,1 --seat 2 --round 10")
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
    odds = json_of(run, f"odds {position} --rolls-left 1")
    assert (odds["best"], odds["win"] == 1, odds["exact"]) == (best, certain, True)
    assert odds["win"] > 0


def test_text_follows_the_language_and_json_does_not(run):
    assert "15,8\u00a0%" in run("odds --lang nb")[1]
    assert "minst to" in run("--lang=nb -p Ada")[2]
    assert run("odds --json --lang nb") == run("odds --json")
