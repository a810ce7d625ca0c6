"""`brief` says only each throw, what is asked, and how a turn ends."""

import re

import pytest

from ship_tui.i18n import LANGUAGES
from tests.games import roll
from tests.plain.helpers import REAL, TWO, to_the_end
from tests.storage.helpers import full_disk, latest
from tests.ui.person import stored


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("third", ["-p Cy", "--computer mate"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_ten_rounds_for_three_take_a_third_of_the_words(play, seed, third, language):
    flags = f"-p Ada -p Bo {third} --seed {seed} --lang {language}"
    whole, moves = len(play(flags, to_the_end(play)).split()), latest().moves
    brief = len(play(f"{flags} --brief", to_the_end(play)).split())
    assert latest().moves == moves
    assert brief <= whole / 3


def test_a_turn_is_its_throws_its_questions_and_its_end(play):
    play(f"{REAL} --brief", "61111|5411|stand|11111|11111|11111|")
    assert play.heard[play.heard.index("Ada, type 5 faces or the score.") + 1 :] == [
        *("6 1 1 1 1. No captain.", "Ada, type 4 faces."),
        *("5 4 1 1. Cargo 2.", "Stand or reroll?", "Ada scores 2, total 2."),
        *("Bo, type 5 faces or the score.", "1 1 1 1 1. No ship."),
        *("Bo, type 5 faces.", "1 1 1 1 1. No ship."),
        *("Bo, type 5 faces.", "1 1 1 1 1.", "Bo scores 0."),
        *("Best: Ada.", "Pass."),
        "Ada, type 5 faces or the score.",
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_computers_turn_is_one_sentence(play, seed):
    play(f"--computer mate -p Ada --order seated --brief --seed {seed}")
    (score,) = latest().state.scores[0]
    ending = f"Mate scores {score}, total {score}." if score else "Mate scores 0."
    assert play.heard[-3:] == ["Mate has the cup. Total: 0 points.", ending, "Ada, roll."]


def test_a_computer_with_real_dice_still_says_what_to_do_for_it(play):
    text = play("--computer mate -p Ada --order seated --real-dice --brief", "65411")
    assert text.endswith("Mate re-rolls the cargo.\nRoll 2 dice for Mate, and type the faces.")


def test_brief_is_turned_on_and_off_and_lasts_into_the_next_game(play):
    play("--real-dice --order seated --rounds 1", "brief|Ada|Bo||9|5|rematch|9|brief off")
    assert play.heard[-3:] == [
        "What did Bo score?",
        "Brief is off.",
        "What did Bo score? Type the score, or else the 5 faces.",
    ]


def test_the_way_back_to_the_game_is_brief_too(play):
    play(TWO, "brief")
    assert "ship-tui --plain --resume --brief" in play.errors


def test_refusals_and_warnings_are_said_in_full(play):
    def answers():
        yield from ("what", "pass")
        with full_disk():
            yield "stand"
        yield ""

    roll(stored(), "65411")
    text = play("--resume --brief", answers())
    said = "not an answer", "You must choose", "not being saved", "being saved again"
    assert re.search(".*".join(said), text, re.DOTALL)
