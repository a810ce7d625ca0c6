import random
from dataclasses import fields

import pytest

from ship_tui.analysis import forecast
from ship_tui.analysis.forecast import advise, win_chances
from ship_tui.analysis.turn_plan import REROLL, STAND, Choice, points_spread
from ship_tui.game import (
    Cargo,
    Game,
    Join,
    LastRound,
    Leave,
    Phase,
    Player,
    Roll,
    Rules,
    errors,
    house_rules,
)
from tests.games import EVERY_HOUSE_RULE, begun, declare, play_out, pot_game, roll, score, setup_of


@pytest.mark.parametrize(("last_pot", "rerolls"), [("lapses", True), ("played", False)])
def test_a_tie_is_worth_keeping_when_the_pot_is_played_again(last_pot, rerolls):
    game = pot_game(rounds=1, last_pot=last_pot)
    declare(game, 10, 0)
    advice = advise(roll(game, "65455").state)
    assert advice.best.reroll is rerolls
    assert max(advice.wins.values()) == pytest.approx(0.16 if rerolls else 1 / 3, abs=0.04)


def test_a_called_last_round_is_solved_as_one_and_the_target_still_wins_at_once():
    called, one_round = begun(), begun(rounds=1)
    called.play(LastRound())
    assert win_chances(called.state) == win_chances(one_round.state)
    game = score(begun(target=20), 10, 12, 0, 7)
    game.play(LastRound())
    roll(game, "11111", "11111", "65455")
    assert win_chances(game.state).wins == (1, 0)
    game = score(begun(target=20), 10, 12, 0, 7)
    game.play(LastRound())
    assert not advise(roll(game, "65455").state).best.reroll


def test_chances_are_approximate_while_someone_who_is_back_sits_out():
    game = score(begun(3), 5)
    for move in Leave(2), Join(Player("Cy")), Leave(0):
        game.play(move)
    assert not win_chances(game.state).exact
    assert win_chances(score(game, 5).state).exact


def test_playing_to_win_is_not_playing_for_points():
    advice = advise(roll(score(begun(rounds=1), 10), "61111", "5445").state)
    assert advice.best == REROLL
    assert advice.wins == pytest.approx({STAND: 0, REROLL: 3 / 36 + 3 / 36 / 2})
    assert advice.points[STAND] > advice.points[REROLL]


def test_equal_win_chances_go_by_points_and_then_stand():
    def best(*throws):
        return advise(roll(score(begun(rounds=1), 0), *throws).state).best

    assert best("65412") == REROLL
    assert best("61111", "5434") == STAND


def test_either_offers_to_hold_each_die():
    advice = advise(roll(begun(cargo="either"), "65461").state)
    assert set(advice.wins) == {STAND, REROLL, Choice(True, 1), Choice(True, 6)}
    assert advice.best == Choice(True, 6)


def test_a_large_table_is_exact_only_on_the_last_turn():
    game = score(begun(9, rounds=1), *[7] * 7)
    assert not win_chances(game.state).exact
    state = roll(score(game, 7), "61111", "5434").state
    advice = advise(state)
    assert advice.exact
    assert advice.wins == pytest.approx({STAND: 1 / 9, REROLL: 15 / 36 + 6 / 36 / 9}, abs=1e-12)


def test_the_pub_game_plays_for_this_pot():
    state = roll(
        score(begun(rounds=50, scoring="pot", last_pot="lapses"), 9), "61111", "5445"
    ).state
    assert advise(state).best == REROLL
    assert win_chances(state).shares == pytest.approx((26 / 36, 6 / 36, 4 / 36))


def test_twelve_does_not_secure_the_pot_until_everyone_has_rolled():
    state = roll(begun(scoring="pot", last_pot="lapses"), "65466").state
    safe = 1 - points_spread(Cargo.BOTH)[12]
    assert advise(state).wins[STAND] == pytest.approx(safe)
    assert win_chances(state).shares == pytest.approx((safe, 0, 1 - safe))


def test_a_far_end_hides_chances_and_advises_by_points():
    for game in begun(rounds=21), begun(target=101):
        assert win_chances(game.state) is None
        advice = advise(roll(game, "65433").state)
        assert (advice.best, advice.wins) == (REROLL, None)
    assert win_chances(begun(rounds=20).state).exact
    assert win_chances(begun(target=100).state).exact


def test_there_is_no_advice_without_a_choice():
    with pytest.raises(errors.NotRolled):
        advise(begun().state)


@pytest.mark.parametrize("players", [2, 3])
def test_a_long_shot_is_not_zero_and_a_lost_game_is(players):
    others = [0] * (players - 1)
    game = score(begun(players, rounds=20), *[12, *others] * 9)
    assert min(win_chances(game.state).wins) > 0
    score(game, *[12, *others] * 2)
    assert win_chances(game.state).wins == (1, *others)


@pytest.mark.parametrize("house", EVERY_HOUSE_RULE, ids=lambda h: "-".join(map(str, h.values())))
def test_chances_add_up_and_never_rule_out_a_winner_between_turns(house):
    rng = random.Random(str(house))
    for players, length in (
        (2, {"rounds": 2}),
        (3, {"target": 3}),
        (2, {"target": 3}),
        (4, {"rounds": 1}),
    ):
        game = play_out(Game(setup_of(players, **house, **length)), rng)
        for state in game.states:
            if state.phase is not Phase.ROLL_OFF:
                chances = win_chances(state)
                assert sum(chances.shares) == pytest.approx(1, abs=1e-12)
                assert min(chances.shares) >= 0
                if state.turn.over and not state.rules.for_pot:
                    assert all(chances.wins[p] > 0 for p in game.state.winners)


def test_an_open_end_is_played_for_points_until_the_last_round_is_called():
    game = score(begun(open_end=True), 10)
    assert win_chances(game.state) is None
    assert advise(game.state.after(Roll((6, 5, 4, 4, 5)))).best == STAND
    game.play(LastRound())
    assert win_chances(game.state).exact
    assert advise(game.state.after(Roll((6, 5, 4, 4, 5)))).best.reroll
    assert win_chances(begun(open_end=True, scoring="pot").state)


@pytest.fixture
def unknown_rule(monkeypatch):
    """Either die is declared as a newcomer would declare a rule, with no word on the solver."""

    def undeclared(rule):
        options = (
            each._replace(solved=each.solved and each.value != "either") for each in rule.options
        )
        return rule._replace(options=tuple(options))

    def forget():
        house_rules.is_solved.cache_clear()
        forecast._forecast.cache_clear()

    monkeypatch.setattr(house_rules, "HOUSE_RULES", list(map(undeclared, house_rules.HOUSE_RULES)))
    forget()
    yield {"cargo": "either"}
    forget()


@pytest.mark.parametrize("rules", [{"ties": "playoff"}, {"scoring": "pot"}, {"rounds": 30}])
def test_nothing_is_exact_or_certain_under_a_rule_that_the_solver_does_not_know(
    unknown_rule, rules
):
    rng, advised = random.Random(3), 0
    for _ in range(1 if "rounds" in rules else 8):
        game = play_out(Game(setup_of(2, **{"rounds": 1} | rules | unknown_rule)), rng)
        for state in (each for each in game.states if each.turn.choosing and not each.winners):
            advice, chances = advise(state), win_chances(state)
            assert not any(each.exact for each in (advice, chances) if each)
            assert not {0, 1} & {*(advice.wins or {}).values()}
            advised += 1
    assert advised


def test_every_rule_is_declared_or_is_a_length_or_a_stake():
    others = {"rounds", "target", "open_end", "ante", "currency", "last_pot"}
    declared = {rule.field for rule in house_rules.HOUSE_RULES}
    assert {field.name for field in fields(Rules)} == declared | others
    assert all(getattr(Rules(), r.field) == r.standard.value for r in house_rules.HOUSE_RULES)
