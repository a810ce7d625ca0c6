"""The review says its figures in words."""

import pytest

from ship_tui.analysis.review import Slip, Verdict
from ship_tui.analysis.turn_plan import STAND, Choice
from ship_tui.text import review
from tests.games import begun, roll


@pytest.mark.parametrize(
    ("points", "turns", "word"),
    [
        (-20, 10, "awful"),
        (-13.9, 10, "bad"),
        (4, 10, "ordinary"),
        (4, 1, "good"),
        (20, 10, "great"),
    ],
)
def test_luck_is_a_word_that_allows_for_the_length_of_the_game(points, turns, word):
    assert review.luck(Verdict(points, throws=turns), turns) == word


@pytest.mark.parametrize(
    ("scoring", "cost", "words"),
    [
        ("total", 0.1, "was better: the chance to win would have been 50%, not 40%."),
        ("pot", 0.499, "was better: the chance to take the pot would have been 50%, not under 1%."),
        ("total", 0.001, "was a tiny bit better."),
        ("total", 0, "gives more points in the long run."),
    ],
)
def test_a_percentage_says_what_it_is_the_chance_of(scoring, cost, words):
    state = roll(begun(scoring=scoring), "65412").state
    slip = Slip(cost, 4.0, state, STAND, Choice(reroll=True, hold=None), 0.5)
    assert review.slip(slip, state) == f"Round 1: Ada stood on 3. Re-rolling {words}"
