"""The sentence about a finished game is true."""

import pytest

from ship_tui.text.result import story
from tests.games import begun, score


@pytest.mark.parametrize(
    ("cargoes", "line"),
    [
        ((0, 11, 9, 0, 9, 0), "A comeback from 11 points behind!"),
        ((12, 2, 12, 2, 0, 2), "With 2 full holds of 12."),
        ((5, 6, 5, 6, 9, 2), "Snatched in the very last round!"),
        ((5, 2, 5, 2, 5, 2), "In the lead after every round."),
        ((5, 5, 5, 0, 0, 2), "Turns that sailed: 2 of 3."),
        ((5, 5, 5, 5, 5, 5), "Nothing could part them."),
    ],
)
def test_the_line_about_the_game_is_true(cargoes, line):
    assert story(score(begun(rounds=3), *cargoes).state) == line
