"""The commentary varies its sentences."""

import random

from ship_tui.game import Game, Phase
from ship_tui.text.misses import quip
from tests.games import play_out, setup_of


def test_ten_rounds_for_four_seldom_repeat_a_line():
    repeats = []
    for seed in range(40):
        states = play_out(Game(setup_of(4)), random.Random(seed)).states
        missed = [s for s in states if s.phase is Phase.TURN and s.turn.over and not s.turn.sails]
        repeats.append(len(missed) - len(set(map(quip, missed))))
    assert sum(map(bool, repeats)) <= 4
