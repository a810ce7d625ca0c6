"""Typed commands change the table."""

import pytest

from ship_tui.game import Declare, Leave, Level, PassTo, Player, Reseat
from tests.plain.helpers import REAL, THREE
from tests.storage.helpers import latest


def test_every_change_to_the_table(play):
    changes = "table|rename|a|Ann|add Cy|add computer mate|leave|Zed|bo|hand over cy|admiral"
    text = play(REAL, f"{changes}|leave||7|last round|undo|scores|end now")
    state = latest().state
    assert state.setup.players == (
        Player("Ann"),
        Player("Bo"),
        Player("Cy", Level.ADMIRAL),
        Player("Mate", Level.MATE),
    )
    assert (state.left, state.winners, state.last_round_called) == ({1}, (0,), False)
    assert "This is the last round." in text
    assert "4th place: Bo, 0 points, left." in text


def test_during_a_turn_the_table_says_why_not_before_it_asks(play):
    text = play(REAL, "11111|leave")
    assert "Finish this turn first." in text
    assert "Who leaves?" not in text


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


@pytest.mark.parametrize(
    ("flags", "words"), [("", "no round is left"), ("--ante 1", "only if this last pot carries")]
)
def test_whoever_comes_back_in_the_last_round_is_told_what_will_happen(play, flags, words):
    assert words in play(f"{THREE} {flags}", "9|leave Cy|last round|add Cy")


def test_ending_half_way_through_a_round_says_so(play):
    assert "more turns than others" not in play(REAL, "9|5|end now")
    assert "than others. To finish the round instead, type undo" in play(REAL, "9|end now")


@pytest.mark.parametrize("line", ["leave Cy", "last round", "end now"])
def test_a_person_is_asked_as_on_the_full_screen_and_a_script_is_not(play, line):
    assert "Nothing was changed." in play(THREE, ["9", line, "no"], typed=True)
    assert len(latest().moves) == 2
    for answers, typed in (["9", line, "yes"], True), (["9", line], False):
        play(THREE, answers, typed)
        assert len(latest().moves) == 3
