import random

import pytest

from ship_tui.analysis.forecast import outlook
from ship_tui.analysis.review import reviewing
from ship_tui.game import Declare, Game, Hold, Keep, Order, Pass, Phase, Stand, Ties, errors
from ship_tui.ledger.tab import who_pays_whom
from ship_tui.storage import codec
from tests.games import EVERY_HOUSE_RULE, EVERY_RULE, begun, play_changing, play_out, setup_of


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
    setup = setup_of(rng.randint(2, 5), real_dice=seed > 2, **house, last_pot="lapses", **length)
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


def changing_game(rules, seed):
    rng = random.Random(f"{rules}{seed}")
    by_target = seed % 2 and not rules.get("ante")
    target = rng.randint(1, 3 if rules["scoring"] == "pot" else 25)
    length = {"target": target} if by_target else {"rounds": rng.randint(1, 4)}
    length = {"open_end": True} if rng.random() < 0.1 else length
    setup = setup_of(rng.randint(2, 4), real_dice=seed > 1, **rules, **length)
    return play_changing(Game(setup), rng)


def check_changed_table(state):
    rules, everyone = state.rules, list(range(len(state.setup.players)))
    assert sorted(state.order) == sorted(state.places) == everyone
    assert len(state.totals) == len(state.scores) == len(everyone)
    assert len(state.at_table) >= 2
    if state.phase is Phase.TURN:
        assert not state.left & {state.turn.player, *state.waiting}
        played = [result.player for result in state.this_round]
        in_the_round = played + [state.turn.player] * (not state.turn.over) + list(state.waiting)
        assert len(set(in_the_round)) == len(in_the_round)
    if rules.ante:
        assert sum(state.totals) + state.pot == 0
    elif rules.for_pot:
        # The house's coins lapse when the game is ended.
        lapsed = state.round - sum(state.totals) - state.pot
        assert lapsed == 0 or ((state.winners or state.playoffs) and 0 < lapsed <= state.round)
    else:
        earned = zip(state.scores, state.head_starts, strict=True)
        assert state.totals == tuple(sum(scores, start) for scores, start in earned)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("order", Order)
def test_games_with_a_changing_table_under_every_rule(order, seed):
    for rules in (rules for rules in EVERY_RULE if rules["order"] is order):
        game = changing_game(rules, seed)
        end, states = game.state, list(game.states)
        for state, move, after in zip(states, game.moves, states[1:], strict=False):
            check_changed_table(after)
            if isinstance(move, Stand | Pass | Declare) and not after.winners:
                assert state.next_up in (None, after.turn.player)
        assert not end.left & set(end.winners)
        assert {end.totals[p] for p in end.winners} == {end.best_total}
        assert not (end.pot and end.rules.plays_last_pot)
        if end.rules.ante:
            owed = dict(zip(end.names, end.totals, strict=True))
            for payer, payee, coins in (made := list(who_pays_whom(owed))):
                owed[payer] += coins
                owed[payee] -= coins
            assert not any(owed.values())
            assert len(made) < len(owed)
        stored = codec.encode_setup(game.setup), " ".join(map(codec.encode_move, game.moves))
        assert codec.decode_game(*stored).state == end
        while game.can_undo and not isinstance(game.moves[-1], Keep | Hold):
            game.undo()
            assert game.state == states[len(game.moves)]
        while game.can_redo:
            game.redo()
            assert game.state == states[len(game.moves)]
        assert game.state == end


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4))
def test_the_chances_and_the_review_follow_a_changing_table(seed):
    for rules in EVERY_RULE[seed::17]:
        game = changing_game(rules, seed)
        for state in game.states:
            if chances := outlook(state).chances:
                assert sum(chances.shares) == pytest.approx(1)
                assert len(chances.wins) == len(state.totals)
                assert not any(chances.wins[player] for player in state.left)
        *_, review = reviewing(game.states, game.moves)
        assert {len(chances.wins) for _, chances in review.race} == {len(game.state.totals)}
