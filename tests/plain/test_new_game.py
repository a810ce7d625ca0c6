"""`--plain` asks who plays."""

import pytest

from ship_tui.game import Declare, Level, Player, Rules
from tests.games import PUB_PRESET, score
from tests.plain.helpers import THREE
from tests.storage.helpers import latest
from tests.ui.person import stored


def test_names_are_asked_for_and_bad_ones_are_asked_again(play):
    text = play("--rounds 3", f"Ada||ADA|{'x' * 25}|Bo\x1b[D, Cy|Oops|undo|computer|cook|Admiral|")
    assert all(why in text for why in ("at least two", "Already taken", "Too long"))
    setup = latest().setup
    assert setup.players == (*map(Player, ["Ada", "Bo", "Cy"]), Player("Admiral", Level.ADMIRAL))
    assert setup.rules.rounds == 3


@pytest.mark.parametrize(
    ("flags", "answers", "names"),
    [("", "", "Player 1 and Player 2"), ("--computer mate", "Ada|", "Ada and Mate (computer)")],
)
def test_few_answers_start_a_game(play, flags, answers, names):
    assert f"At the table: {names}." in play(flags, answers)


@pytest.mark.parametrize("question", ["add", "rename Bo", "leave", "next", "seat Bo", "correct"])
@pytest.mark.parametrize("command", ["undo", "scores", "last round", "leave Cy"])
def test_a_command_is_never_taken_for_a_name(play, question, command):
    play(f"{THREE} -p Scoresby", f"9|{question}|{command}|back")
    assert latest().moves[1:] == [Declare(9)]


@pytest.mark.parametrize("question", ["add", "rename Cy"])
def test_a_name_that_will_not_do_is_asked_for_again(play, question):
    play(THREE, f"{question}|7|ada|Di")
    assert (latest().state.names[-1], len(latest().moves)) == ("Di", 2)


def test_a_command_is_not_taken_for_a_name_when_asked_who_plays(play):
    assert "That is a command" in play("", "Ada|scores|Bo, redo|C Smith|")
    assert latest().state.names == ("Ada", "C Smith")


@pytest.mark.parametrize(
    ("answers", "levels", "rules"),
    [
        ("", [None, None], Rules()),
        ("Ada|Bo|", [None, None], Rules()),
        ("Ada|At the pub|Bo|", [None, None], PUB_PRESET),
        ("pub|home|Ada|Bo|", [None, None], Rules()),
        ("alone admiral|home|Ada|Bo|", [None, None], Rules()),
        ("quick|Ada|Bo|", [None, None], Rules(scoring="pot", target=3)),
        ("alone|Ada", [None, Level.MATE], Rules()),
        ("Ada|Bo|alone admiral", [None, Level.ADMIRAL], Rules()),
    ],
)
def test_the_presets(play, answers, levels, rules):
    assert "Type pub for" in play("", answers.split("|"))
    setup = latest().setup
    assert ([player.level for player in setup.players], setup.rules) == (levels, rules)
    assert setup.real_dice == (rules == PUB_PRESET)


def test_rules_and_continue_are_commands_when_asked_who_plays(play):
    assert "no unfinished game" in play("", "pub|Ada|continue|Bo|")
    assert (latest().state.names, latest().setup.rules) == (("Ada", "Bo"), PUB_PRESET)
    game = score(stored(["Di", "Ed"]), 7)
    text = play("", "rules|continue|")
    assert "Di and Ed have an unfinished game. Press Enter" in text
    assert "unfinished game. Type continue" in play("--rounds 3")
    assert "You have three rolls" in text
    assert latest().moves[:-1] == game.moves
