"""Putting things right, the tab and the three ways, in lines of text."""

import re

import pytest

from ship_tui.game import Declare, Later, Leave, Level, PassTo, Reseat, Rules, Stand
from tests.games import roll, score
from tests.test_plain import REAL, latest, play  # noqa: F401
from tests.ui.person import stored
from tests.ui.test_ways import PUB

# ruff: noqa: F811

THREE = f"{REAL} -p Cy"


def test_the_worked_correction(play):
    text = play(f"{THREE} --ante 2 --rounds 3", "9|later|11|5|7|correct Ada 12")
    assert "Ada's 9 in round 1 is now 12. Pot 1, of 6 coins, goes to Ada and not Cy." in text
    assert (latest().state.totals, Later() in latest().moves) == ((2, -4, -4), True)


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("correct Player 2 12", ((9, 7), (12,))),
        ("Correct player 1, 12 round 1.", ((12, 7), (5,))),
        ("correct Player 1 round 1 12", ((12, 7), (5,))),
        ("correct 12", ((9, 12), (5,))),
        ("correct Player 2|0", ((9, 7), (0,))),
        ("correct Player 2|13|x|12", ((9, 7), (12,))),
        ("Correct Player 2 to 10", ((9, 7), (10,))),
        ("c|11", ((9, 11), (5,))),
    ],
)
def test_a_correction_is_read_as_people_type_it(play, line, scores):
    play("--order seated --real-dice", f"|9|5|7|{line}")
    assert latest().state.scores == scores


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("correct Ada 13", "A turn scores 0, or 2 to 12."),
        ("correct Ada -7", "A turn scores 0, or 2 to 12."),
        ("correct Di 12", "There is no such player."),
        ("correct Ada 12 round 3", "That round has not been played."),
        ("correct Bo 12 round 2", "There is no score there to correct."),
        ("correct Bo 12", "before Ada's turn in round 2. First take back 1 entry, with undo."),
    ],
)
def test_a_bad_correction_names_its_cause(play, line, words):
    assert words in play(f"{REAL} --target 12", f"9|5|2|{line}")
    assert latest().state.scores == ((9, 2), (5,))


def test_a_correction_is_taken_back_and_put_back_in_its_turn(play):
    text = play(f"{THREE} --winner-starts", "9|5|0|7|correct Bo 12|4|undo|undo|undo|redo|redo|redo")
    told = [line for line in text.splitlines() if " back " in line]
    deeds = ["Bo's 4.", "the correction of Bo's 5 in round 1 to 12.", "Ada's 7."]
    assert told == [*(f"Took back {d}" for d in deeds), *(f"Put back {d}" for d in deeds[::-1])]
    assert latest().state.scores == ((9, 7), (12, 4), (0,))


def test_a_refusal_counts_a_correction_among_what_must_be_taken_back(play):
    answers = "2|5|3|correct Bo 4|correct Ada 12 round 1|undo|undo|undo|correct Ada 12"
    assert "First take back 3 entries" in play(f"{REAL} --target 12", answers)
    assert latest().state.scores == ((12,), ())


def test_the_same_score_keeps_the_throws(play):
    assert "Ada's 7 in round 1 stays as it is." in play(REAL, "65434|stand|correct 7")
    assert latest().moves[-1] == Stand()


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("next Cy", PassTo(2)),
        ("Pass to cy.", PassTo(2)),
        ("next|C", PassTo(2)),
        ("seat Cy after Ada", Reseat(2, 0)),
        ("Seat cy, after ada.", Reseat(2, 0)),
        ("seat Cy first", Reseat(2, None)),
        ("seat|Cy|Ada", Reseat(2, 0)),
        ("table|seat Cy first!", Reseat(2, None)),
    ],
)
def test_the_cup_and_the_seats_are_read_as_people_type_them(play, line, move):
    play(THREE, f"9|{line}")
    assert latest().moves[-1] == move


def test_the_cup_and_the_seats_in_norwegian_and_with_awkward_names(play):
    answers = "Ever After, First, Cy||neste Cy|sett Ever After etter First|seat Cy først"
    play("--order seated --real-dice --lang nb", answers)
    assert latest().moves[1:] == [PassTo(2), Reseat(0, 1), Reseat(2, None)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("next Zed", "There is no such player."),
        ("next Ada", "already played in this round"),
        ("next Bo", "has the cup already"),
        ("next Di", "That player has left."),
        ("seat Di first", "That player has left."),
        ("seat Cy after Di", "That player has left."),
        ("seat Cy after Zed", "There is no such player."),
        ("seat Cy after Cy", "Nobody can sit after themselves."),
    ],
)
def test_a_bad_pass_or_seat_names_its_cause_and_the_next_score_counts(play, line, words):
    assert words in play(f"{THREE} -p Di", f"9|leave Di|{line}|7")
    assert latest().moves[1:] == [Declare(9), Leave(3), Declare(7)]


@pytest.mark.parametrize("question", ["add", "rename Bo", "leave", "next", "seat Bo", "correct"])
@pytest.mark.parametrize("command", ["undo", "scores", "last round", "leave Cy"])
def test_a_command_is_never_taken_for_a_name(play, question, command):
    play(f"{THREE} -p Scoresby", f"9|{question}|{command}|back")
    assert latest().moves[1:] == [Declare(9)]


@pytest.mark.parametrize("question", ["add", "rename Cy"])
def test_a_name_that_will_not_do_is_asked_for_again(play, question):
    play(THREE, f"{question}|7|ada|Di")
    assert (latest().state.names[-1], len(latest().moves)) == ("Di", 2)


def test_nor_is_it_when_asked_who_plays(play):
    assert "That is a command" in play("", "Ada|scores|Bo, redo|C Smith|")
    assert latest().state.names == ("Ada", "C Smith")


@pytest.mark.parametrize(
    ("flags", "words"), [("", "no round is left"), ("--ante 1", "only if this last pot carries")]
)
def test_whoever_comes_back_in_the_last_round_is_told_what_will_happen(play, flags, words):
    assert words in play(f"{THREE} {flags}", "9|leave Cy|last round|add Cy")


def test_ending_half_way_through_a_round_says_so(play):
    assert "more turns than others" not in play(REAL, "9|5|end now")
    assert "than others. To finish the round instead, type undo" in play(REAL, "9|end now")


def test_in_norwegian(play):
    text = play(f"{THREE} --lang nb", "9|senere|11|angre|gjør om|5|7|rett Ada 12 runde 1")
    assert "Ada sine 9 poeng i runde 1 er nå 12." in text
    assert latest().state.scores == ((12, 7), (5,), (11,))


def test_undo_and_redo_say_what_they_did(play):
    text = play(REAL, "9|4|undo|redo|redo")
    assert text.index("Took back Bo's 4.") < text.index("Put back Bo's 4.")
    assert "There is nothing to put back." in text


def test_a_night_at_the_pub(play):
    first = "pub|Ada, Bo, Cy||2|3|9|leave Cy|paid|9|2|end now"
    text = play("", f"{first}|rematch|7|7|end now|settle|paid|unpaid|copy")
    assert (
        "Cy has left the table with 2 coins. Best turn: 9.\nAda pays Cy 1.\nBo pays Cy 1." in text
    )
    assert "Ada paid Cy 1.\nBo paid Cy 1." in text
    assert "The pot of 2 coins is split among all 2 players." in text
    assert "Bo paid Ada 1." in text
    assert play.heard[-5:-1] == [
        "Cy 2, Ada 0, Bo -2.",
        "Ada paid Cy 1.",
        "Bo paid Cy 1.",
        "Bo pays Ada 1.",
    ]
    assert "of 100" not in text


@pytest.mark.parametrize(
    ("answers", "levels", "rules"),
    [
        ("", [None, None], Rules()),
        ("Ada|Bo|", [None, None], Rules()),
        ("Ada|At the pub|Bo|", [None, None], PUB),
        ("pub|home|Ada|Bo|", [None, None], Rules()),
        ("alone admiral|home|Ada|Bo|", [None, None], Rules()),
        ("alone|Ada", [None, Level.MATE], Rules()),
        ("Ada|Bo|alone admiral", [None, Level.ADMIRAL], Rules()),
    ],
)
def test_the_three_ways(play, answers, levels, rules):
    assert "Type pub for" in play("", answers.split("|"))
    setup = latest().setup
    assert ([player.level for player in setup.players], setup.rules) == (levels, rules)
    assert setup.real_dice == (rules == PUB)


def test_rules_and_continue_are_commands_when_asked_who_plays(play):
    assert "no unfinished game" in play("", "pub|Ada|continue|Bo|")
    assert (latest().state.names, latest().setup.rules) == (("Ada", "Bo"), PUB)
    game = score(stored(["Di", "Ed"]), 7)
    text = play("", "rules|continue|")
    assert "Di and Ed have an unfinished game. Press Enter" in text
    assert "unfinished game. Type continue" in play("--rounds 3")
    assert "You have three rolls" in text
    assert latest().moves[:-1] == game.moves


def test_the_last_round_is_said_and_standing_that_loses_and_s_stands(play):
    roll(score(stored(rounds=2), 9, 0, 0), "65434")
    text = play("--resume", "s")
    assert "Round 2 of 2. Last round!" in text
    assert "Standing on 7 loses the game. Bo, type stand" in text
    assert latest().moves[-1] == Stand()


def test_payments_that_are_out_of_date_are_read_out_again_and_not_paid(play):
    flags = f"{THREE} --ante 2 --open-end"
    text = play(flags, "4|9|5|leave Bo|correct Ada 12 round 1|paid")
    assert not re.search(r"^\w+ paid \w+ \d", text, re.MULTILINE)
    assert "not been read out, so nothing was recorded" in text
    assert "Bo pays Ada 2." in text
    assert play(flags, "5|4|11|leave Cy|9|3|paid|paid").count("to take that back") == 1
