"""How much hangs on a throw. It looks only at what is known before the dice fall."""

from ship_tui.game import Phase, State
from ship_tui.game.turn import BEST_CARGO, BOARDING


def is_tense(state: State) -> bool:
    """The last roll with one die still needed, or a throw that can decide the game."""
    turn = state.turn
    if state.phase is not Phase.TURN:
        return False
    return (turn.rolls_left == 1 and turn.found == len(BOARDING) - 1) or _can_decide(state)


def points_behind(state: State) -> int:
    """How far the player in turn is behind their best rival."""
    player = state.turn.player
    return max(state.totals[p] for p in state.at_table if p != player) - state.totals[player]


def _can_decide(state: State) -> bool:
    rules, own = state.rules, state.totals[state.turn.player]
    if state.playoffs:
        return not state.waiting
    if rules.stops_at_target and rules.reaches_target(own + BEST_CARGO):
        return True
    if state.waiting or not state.last_round:
        return False
    return rules.for_pot or 0 <= points_behind(state) <= BEST_CARGO
