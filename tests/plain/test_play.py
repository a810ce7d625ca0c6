"""A game is played by someone who sees only the printed lines."""

import random
import re

import pytest

from ship_tui.application.session import Session
from ship_tui.game import Begin, Declare, Later, Phase, Reroll, Roll, Stand
from ship_tui.i18n import LANGUAGES
from ship_tui.plain.answers import Answer, spellings
from ship_tui.text.table_commands import COMMANDS
from tests.games import roll, score
from tests.plain.helpers import REAL
from tests.storage.helpers import latest
from tests.ui.person import stored


def test_the_roll_off_tells_its_ties_and_its_order(play):
    text = play("-p Ada -p Bo --real-dice", "4 4|53|12|66|")
    assert "Ada and Bo are tied" in text
    assert "The order of play is Bo and Ada." in text
    assert latest().state.phase is Phase.TURN


@pytest.mark.parametrize(
    "line",
    ["", "roll", "pass", "st", "stand 3", "reroll twice", "66", "\ufffd", "\x1b[A", "hold 1"],
)
def test_no_other_line_decides_a_cargo(play, line):
    before = roll(stored(), "65411")
    play("--resume", line)
    assert latest().moves == before.moves
    assert play.heard.count("Ada, type stand, reroll or hint.") == 2


def test_reroll_throws_both_dice_after_a_hold(play):
    roll(stored(cargo="either"), "65416")
    play("--resume", "hold 2|hold6|re-roll")
    first, second = (move for move in latest().moves if isinstance(move, Reroll))
    assert (first.held, len(first.faces), second.held, len(second.faces)) == (1, 1, None, 2)


@pytest.mark.parametrize(
    ("answers", "move"),
    [
        ("6, 5, 4, 3, 1", Roll((6, 5, 4, 3, 1))),
        ("12", Declare(12)),
        ("1 2|13|-3|65437|6543|0", Declare(0)),
        ("65431|2 2", Reroll((2, 2))),
        ("65431|reroll|22", Reroll((2, 2))),
        ("65431|reroll||stand", Stand()),
        ("65431|6", Reroll((6,), 0)),
        ("65431|hold|1|6", Reroll((6,), 1)),
        ("65431|hold 1 6", Reroll((6,), 1)),
    ],
)
def test_real_dice(play, answers, move):
    play(f"{REAL} --cargo either", answers)
    moves = latest().moves
    assert moves[-1] == move
    assert len(moves) == 2 + answers.startswith("65431")


def test_a_computer_with_real_dice_makes_its_own_choices(play):
    flags = "--computer mate -p Ada --order seated --real-dice"
    text = play(flags, "65411|stand||66|11|")
    assert re.search("Mate re-rolls.*its own choice.*Mate stands on 12", text, re.DOTALL)
    assert latest().state.totals == (12, 0)


def test_a_computer_waits_after_a_change_to_the_table(play):
    def answers():
        yield from ("later", "scores", "what")
        assert latest().moves == [Begin(), Later()]
        assert "let the computer" in play.heard[-1]
        yield ""
        assert len(latest().state.scores[1]) == 1

    play("-p Ada --computer mate --order seated", answers())


def test_a_computers_opening_turn_cannot_be_taken_back(play):
    text = play("--computer mate -p Ada --order seated", "undo")
    assert "A computer's own move cannot be taken back." in text
    assert latest().state.turn.player == 1


def test_computers_alone_stop_after_each_lap(play):
    play("--computer mate --computer deckhand --order seated", "")
    assert list(map(len, latest().state.scores)) == [2, 2]


def test_a_hint_gives_advice_and_chances(play):
    text = play(f"{REAL} --rounds 1", "hint|5|65466|hint")
    assert "Hints are for when" in text
    assert "Stand on 12" in text
    assert "Stand: 100.0% to win." in text


def test_the_pub_game_has_round_news_and_settling_up(play):
    text = play(f"{REAL} -p Cy --ante 2 --rounds 1", "10|10|0|0|7|5")
    news = "A tie on 10! All pay again.", "Cy takes 12 coins with 7!", "Ada pays Cy 4.", "Bo pays"
    assert re.search(".*".join(map(re.escape, news)), text, re.DOTALL)


def test_a_game_that_went_on_elsewhere_is_joined_where_it_is(play, logbook):
    def answers():
        Session.latest(logbook)[0].play(Declare(9))
        yield from ("2", "", "3", "continue", "5")

    text = play(REAL, answers())
    assert "went on in another window" in text
    assert text.count("Nothing counts until you type continue.") == 3
    assert latest().state.totals == (9, 5)


def test_scores_count_after_a_correction_in_another_window(play, logbook):
    def answers():
        yield from ("9", "5", "0")
        Session.latest(logbook)[0].correct(1, 0, 10)
        yield from ("12", "4", "5")

    assert "changed in another window" in play(f"{REAL} -p Cy", answers())
    assert latest().state.scores == ((10, 12), (5, 4), (0, 5))


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "flags",
    ["--target 20 --cargo either", "--ante 2 --rounds 2 --real-dice", "--rounds 1 --ties playoff"],
)
def test_any_answers_get_only_sentences_that_name_no_key_of_the_screen(play, flags, language):
    words = [spellings(each)[-1] for each in (*Answer, *COMMANDS) if each is not Answer.QUIT]
    lines = [*words, *[""] * 25, "Ada", "Cy", "mate", "hold 6", "65431", "44", "0", "7", "6", "11"]
    answers = random.Random(flags).choices(lines, k=500)
    text = play(f"-p Ada --computer mate --seed 1 --lang {language} {flags}", answers)
    assert set(re.sub(r"[\w\n ,.:;!?'()%-]", "", text)) == set()
    assert not re.search("Space|Backspace|mellomrom|Enter stands", text)
    assert [line for line in play.heard if not line.endswith((".", "!", "?"))] == []


def test_undo_and_redo_say_what_they_did(play):
    text = play(REAL, "9|4|undo|redo|redo")
    assert text.index("Took back Bo's 4.") < text.index("Put back Bo's 4.")
    assert "There is nothing to put back." in text


def test_a_night_at_the_pub(play):
    first = "pub|Ada, Bo, Cy||2|3|9|leave Cy|paid|9|2|end now"
    text = play("", f"{first}|rematch|7|7|end now|settle|paid|unpaid|copy")
    assert (
        "with 2 coins. Best turn: 9.\nCy is owed 2.\nTo settle now: Ada pays Cy 1, Bo pays Cy 1."
        in text
    )
    assert "Ada paid Cy 1.\nBo paid Cy 1." in text
    assert "The pot of 2 coins is split among all 2 players." in text
    assert "Bo paid Ada 1." in text
    assert play.heard[-5:-1] == [
        "Cy 2 up, Ada 0, Bo 2 down.",
        "Ada paid Cy 1.",
        "Bo paid Cy 1.",
        "Bo pays Ada 1.",
    ]
    assert "of 100" not in text


def test_the_last_round_is_said_and_standing_that_loses_and_s_stands(play):
    roll(score(stored(rounds=2), 9, 0, 0), "65434")
    text = play("--resume", "s")
    assert "Round 2 of 2. Last round!" in text
    assert "Standing on 7 loses the game. Bo, type stand" in text
    assert latest().moves[-1] == Stand()


@pytest.mark.parametrize("line", ["", "roll", "pass", "stand", "reroll"])
def test_by_scores_alone_a_line_with_no_score_asks_for_one_and_not_for_a_roll(play, line):
    play(REAL, f"9|{line}")
    assert play.heard[-2] == "Bo has no score yet. For a turn that did not sail, type 0."


def test_the_review_is_read_out_or_it_is_said_why_there_is_none(play):
    text = play(f"{REAL} --rounds 1", "v|9|5|review|rematch|65455|s|65445|s|v")
    said = "comes when the game is over", "only the scores were typed in", "Ada. Luck: great."
    assert re.search(".*".join(said), text, re.DOTALL)
    assert "Bo stood on 9. Re-rolling was better: the chance to win" in play.heard[-2]


def test_the_records_are_read_out_in_a_game_and_before_one(play):
    assert "Best game: Finish a game to set it!" in play(f"{REAL} --rounds 1", "records|12|5")
    text = play("", "records")
    assert re.search(r"Best game of 1 round: 12 points, by Ada \(\d{4}-\d\d-\d\d\)\.", text)
    assert not re.search("Biggest|coin", text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ante", ["1", "€0.50"])
def test_no_amount_has_a_minus_sign(play, ante, language):
    game = "9|5|2|scores|where|leave Cy|copy|5|9|end now|copy|settle|season|debts|records"
    flags = f"{REAL} -p Cy --ante {ante} --open-end --lang {language}"
    text = play(flags, f"{game}|rematch|9|5|scores")
    assert re.search("down|i minus", text)
    assert re.findall(r".*(?<!\d)[-−]€?\d.*", text) == []


def test_the_leaders_rolls_are_told_before_and_after_the_choice(play):
    heard = play(f"{REAL} --leader-rolls", "65443|stand|65411")
    told = ["Stand, and the others get 1 roll.", "Only 1 roll in this round.", "Bo sails with 2!"]
    assert sorted(told, key=heard.index) == told
