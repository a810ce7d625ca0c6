import random

import pytest

from ship_tui.game import Game, Phase, Ties, errors
from tests.games import EVERY_HOUSE_RULE, begun, play_out, setup_of


def check_invariants(state):
    turn, rules = state.turn, state.rules
    assert sorted(turn.reserved + turn.due + turn.cup) == [0, 1, 2, 3, 4]
    assert tuple(turn.dice[place] for place in turn.reserved) == (6, 5, 4)[: len(turn.reserved)]
    assert 0 <= turn.rolls <= 3
    assert sorted(state.order) == list(range(len(state.totals)))
    if rules.for_pot:
        assert sum(state.totals) + state.pot == state.round
    else:
        assert state.totals == tuple(map(sum, state.scores))


@pytest.mark.parametrize("house", EVERY_HOUSE_RULE, ids=lambda h: "-".join(map(str, h.values())))
@pytest.mark.parametrize("seed", range(6))
def test_random_games_end_add_up_and_undo_exactly(house, seed):
    rng = random.Random(f"{house}{seed}")
    length = {"target": rng.randint(1, 4 if house["scoring"] == "pot" else 25)}
    length = length if seed % 2 else {"rounds": rng.randint(1, 4)}
    setup = setup_of(rng.randint(2, 5), real_dice=seed > 2, **house, **length)
    game, seen = Game(setup), []
    game.subscribe(lambda: seen.append(game.state))
    state = play_out(game, rng).state

    for each in seen:
        check_invariants(each)
    assert {state.totals[p] for p in state.winners} == {max(state.totals)}
    assert len(state.winners) == 1 or house["ties"] is Ties.SHARE
    assert setup.rules.stops_at_target or len(set(map(len, state.scores))) == 1
    assert state.round == setup.rules.rounds or max(state.totals) >= setup.rules.target
    assert Game(setup, game.moves).state == state
    if setup.real_dice:
        for earlier in reversed([Game(setup).state, *seen[:-1]]):
            game.undo()
            assert game.state == earlier
        assert game.state.phase is Phase.ROLL_OFF
        with pytest.raises(errors.NothingToUndo):
            game.undo()


def test_dice_that_the_app_rolled_are_never_taken_back():
    with pytest.raises(errors.CannotUndo):
        begun().undo()
