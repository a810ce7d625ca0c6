"""Scores turns, hands on the cup, starts rounds and ends the game."""

from typing import TYPE_CHECKING

from ship_tui.game import pot
from ship_tui.game.house_rules import Ties
from ship_tui.game.results import Phase, Result, best_of
from ship_tui.game.turn import ROLLS, Turn

if TYPE_CHECKING:
    from ship_tui.game.state import State


def score(state: "State", result: Result, rolls: int) -> "State":
    if state.sets_the_limit:
        state = state._replace(turn=state.turn._replace(limit=rolls))
    results = (*state.this_round, result)
    if state.playoffs:
        state = state._replace(playoffs=(*state.playoffs[:-1], results))
    else:
        state = state._replace(rounds=(*state.rounds[:-1], results))
    if not (state.rules.for_pot or state.playoffs):
        return pot.credit(state, [result.player], result.score)
    return pot.award(state) if state.pot_at_stake and not state.waiting else state


def pass_on(state: "State") -> "State":
    rules = state.rules
    cut_short = rules.stops_at_target and rules.reaches_target(state.best_total)
    if state.waiting and (state.playoffs or not cut_short):
        return _hand_to(state, state.waiting)
    if state.pot_tied and len(state.pots) < state.round:
        return _play_off(state, best_of(state.contenders))
    if state.pot_tied:
        played = (*state.pot_playoffs, *((state.round, each) for each in state.playoffs))
        state = state._replace(pot_tied=False, playoffs=(), pot_playoffs=played)
    if state.playoffs:
        return _finish(state, best_of(state.this_round))
    if not state.last_round or (state.pot and rules.plays_last_pot):
        return next_round(state)
    return end(state)


def next_round(state: "State") -> "State":
    players = line_up(state)
    state = state._replace(rounds=(*state.rounds, ()), antes=(*state.antes, state.rules.ante))
    state = state._replace(starter=players[0], paid=frozenset(), sitting_out=frozenset())
    return _hand_to(pot.stake(state) if state.rules.for_pot else state, players)


def line_up(state: "State") -> tuple[int, ...]:
    """The order of the next round."""
    return tuple(p for p in _from(_first_seat(state), state.order) if p not in state.left)


def pass_to(state: "State", player: int) -> "State":
    if state.fresh:
        for_good = not state.rules.start_moves_on
        state = state._replace(starter=player, leads_off=player if for_good else None)
    to_play = (state.turn.player, *state.waiting)
    return _hand_to(state, _from(to_play.index(player), to_play))


def follow_the_seats(state: "State") -> "State":
    onward = _from(state.order.index(state.turn.player), state.order)
    return state._replace(waiting=tuple(p for p in onward if p in state.waiting))


def go_last(state: "State") -> "State":
    return _hand_to(state, (*state.waiting, state.turn.player))


def end(state: "State") -> "State":
    best = state.best_total
    return _finish(state, tuple(p for p in state.at_table if state.totals[p] == best))


def _from(first: int, players: tuple[int, ...]) -> tuple[int, ...]:
    return players[first:] + players[:first]


def _first_seat(state: "State") -> int:
    """Where in the order the next round starts, whether or not that player is at the table."""
    if not (state.rules.start_moves_on and state.rounds):
        return 0 if state.leads_off is None else state.order.index(state.leads_off)
    if not state.rules.winner_starts:
        return state.order.index(state.starter) + 1
    taker = state.pots[-1].taker
    return state.order.index(state.starter if taker is None else taker)


def _finish(state: "State", leaders: tuple[int, ...]) -> "State":
    if len(leaders) > 1 and state.rules.ties is Ties.PLAYOFF:
        return _play_off(state, leaders)
    return state._replace(phase=Phase.OVER, winners=leaders, waiting=())


def _play_off(state: "State", players: tuple[int, ...]) -> "State":
    return _hand_to(state._replace(playoffs=(*state.playoffs, ())), players)


def _hand_to(state: "State", players: tuple[int, ...]) -> "State":
    limit = state.turn.limit if state.this_round else ROLLS
    return state._replace(
        turn=Turn(players[0], state.rules.cargo, limit=limit), waiting=players[1:]
    )
