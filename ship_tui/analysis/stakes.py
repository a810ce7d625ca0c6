"""Judges how much depends on a throw, before the dice fall."""

from ship_tui.analysis.position import position_of
from ship_tui.game import Phase, Stand, State
from ship_tui.game.turn import BEST_CARGO, BOARDING


def is_tense(state: State) -> bool:
    """The last roll with one die still needed, or a throw that can decide the game."""
    turn = state.turn
    if state.phase is not Phase.TURN:
        return False
    return (turn.rolls_left == 1 and turn.found == len(BOARDING) - 1) or _can_decide(state)


def standing_loses(state: State) -> bool:
    """Whether standing gives up a game that is not lost already, or ends it in a loss."""
    if state.phase is not Phase.TURN or not state.turn.choosing or state.sure_winner is not None:
        return False
    if winners := state.after(Stand()).winners:
        return state.turn.player not in winners
    if state.pot_at_stake or (state.rules.open_end and not state.last_round):
        return False
    position = position_of(state)[0]
    now, at_best = (
        position.out_of_reach(position.seat, (n,)) for n in (state.turn.score, BEST_CARGO)
    )
    return now and not at_best


def _can_decide(state: State) -> bool:
    rules, own = state.rules, state.totals[state.turn.player]
    if state.playoffs:
        return not state.waiting
    if rules.stops_at_target and rules.reaches_target(own + BEST_CARGO):
        return True
    if state.waiting or not state.last_round:
        return False
    return rules.for_pot or 0 <= state.points_behind <= BEST_CARGO
