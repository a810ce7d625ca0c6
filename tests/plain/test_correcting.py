"""A typed command corrects an earlier score."""

import pytest

from ship_tui.game import Later, Stand
from tests.plain.helpers import REAL, THREE
from tests.storage.helpers import latest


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


def test_a_correction_in_norwegian(play):
    text = play(f"{THREE} --lang nb", "9|senere|11|angre|gjør om|5|7|rett Ada 12 runde 1")
    assert "Ada sine 9 poeng i runde 1 er nå 12." in text
    assert latest().state.scores == ((12, 7), (5,), (11,))
