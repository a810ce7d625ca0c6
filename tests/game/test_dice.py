from collections import Counter
from itertools import pairwise

import pytest

from ship_tui.game import Dice
from ship_tui.game.dice import next_seed


def chi_square(observed, kinds):
    counts, expected = Counter(observed), len(observed) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("seed", [None, 0, 7])
def test_faces_and_successive_pairs_are_fair(seed):
    dice = Dice(seed)
    thrown = [face for n in range(12_000) for face in dice.throw(5, 5 * n)]
    # Fair dice pass these bounds all but once in a billion runs.
    assert chi_square(thrown, 6) < 51
    assert chi_square(list(pairwise(thrown))[::2], 36) < 111


def test_a_seed_repeats_and_the_next_game_differs():
    assert Dice(3).throw(20, 10) == Dice(3).throw(20, 10) != Dice(4).throw(20, 10)
    assert Dice(next_seed(3)).throw(20) != Dice(3).throw(20)
    assert next_seed(None) is None
    assert Dice().throw(40) != Dice().throw(40)
