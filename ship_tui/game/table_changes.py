"""Changes to the table. A player keeps their index for the whole game."""

from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from ship_tui.game import cup, errors, moves, pot
from ship_tui.game.money import Money, as_ante
from ship_tui.game.moves import Move, TableChange
from ship_tui.game.names import check_name, spelling_key
from ship_tui.game.results import HandOverAt
from ship_tui.game.rules import option
from ship_tui.game.setup import PLAYERS, Level, Player, check_player_count

if TYPE_CHECKING:
    from ship_tui.game.state import State


def after(state: "State", change: TableChange) -> "State":
    if not isinstance(change, moves.Rename):
        if state.setup.voyage:
            raise errors.OnAVoyage
        # The last round is called before the cup is passed, as that may begin another round.
        check_between_turns(state, passed=not isinstance(change, moves.LastRound))
    match change:
        case moves.Rename(player, name):
            return _rename(state, player, name)
        case moves.Join(newcomer):
            return _join(state, newcomer)
        case moves.Leave(player):
            return _leave(state, player)
        case moves.HandOver(player, level):
            _check_at_table(state, player)
            state = state._replace(handed_over=True)
            return _hand_over(state, player, _level(level))
        case moves.LastRound():
            return state._replace(last_round_called=True)
        case moves.EndNow():
            return _end_now(state)
        case moves.Later():
            _check_others_to_play(state)
            return cup.go_last(state)
        case moves.PassTo(player, by_seats):
            _check_not_played(state, player)
            state = _bring_in(state, player)
            _check_others_to_play(state)
            state = cup.pass_to(state, player)
            return cup.follow_the_seats(state) if by_seats else state
        case moves.Reseat(player, neighbour):
            return _reseat(state, player, neighbour)
        case moves.SitOut(player):
            return _sit_out(state, player)
        case moves.SetAnte(ante):
            return _set_ante(state, ante)


def moves_for(state: "State", change: TableChange) -> list[Move]:
    """Return the change, after a `Pass` if it needs a finished turn to be passed first.

    Raises `IllegalMove` if it is not allowed, or would change nothing.
    """
    ready = state if isinstance(change, moves.Rename | moves.LastRound) else state.between_turns()
    if isinstance(change, moves.PassTo) and change.player == ready.turn.player:
        check_between_turns(ready)
        if ready is state:
            raise errors.HasTheCup
        return [moves.Pass()]
    ready.after(change)
    if isinstance(change, moves.LastRound) and state.last_round:
        raise errors.AlreadyLastRound
    return [change] if ready is state else [moves.Pass(), change]


def check_between_turns(state: "State", passed: bool = True) -> None:
    state.check_playing()
    if state.playoffs:
        raise errors.InPlayoff
    if state.turn.rolls and (passed or not state.turn.over):
        raise errors.MidTurn


def check_player(state: "State", player: int) -> None:
    if type(player) is not int or not 0 <= player < len(state.totals):
        raise errors.NoSuchPlayer


def _check_at_table(state: "State", player: int) -> None:
    check_player(state, player)
    if player in state.left:
        raise errors.NotAtTable


def _check_not_played(state: "State", player: int) -> None:
    _check_at_table(state, player)
    if any(result.player == player for result in state.this_round):
        raise errors.AlreadyPlayed


def _check_others_to_play(state: "State") -> None:
    if not state.waiting:
        raise errors.LastInRound


def _reseat(state: "State", player: int, neighbour: int | None) -> "State":
    _check_at_table(state, player)
    seats = [other for other in state.order if other != player]
    if neighbour is not None:
        _check_at_table(state, neighbour)
        if neighbour == player:
            raise errors.AfterOneself
    seats.insert(0 if neighbour is None else seats.index(neighbour) + 1, player)
    return cup.follow_the_seats(state._replace(seats=tuple(seats)))


def _level(level: Level | None) -> Level | None:
    try:
        return None if level is None else option(Level, level)
    except errors.BadValue:
        raise errors.NoSuchLevel from None


def _seat(state: "State", index: int, player: Player) -> "State":
    """Put a player in a seat, or in the next new one."""
    players = state.setup.players
    players = (*players[:index], player, *players[index + 1 :])
    return state._replace(setup=replace(state.setup, players=players))


def _hand_over(state: "State", player: int, level: Level | None) -> "State":
    if bool(level) != bool(state.setup.players[player].level):
        change = HandOverAt(player, len(state.scores[player]), bool(level))
        state = state._replace(hand_overs=(*state.hand_overs, change))
    return _seat(state, player, Player(state.name(player), level))


def _rename(state: "State", player: int, name: str) -> "State":
    check_player(state, player)
    check_name(name, (state.name(other) for other in state.order if other != player), spelling_key)
    return _seat(state, player, state.setup.players[player]._replace(name=name))


def _join(state: "State", newcomer: Player) -> "State":
    if not isinstance(newcomer, Player):
        raise errors.NoSuchPlayer
    name, level = newcomer.name, _level(newcomer.level)
    check_name(name)
    for player in state.left:
        if spelling_key(state.name(player)) == spelling_key(name):
            back = state._replace(left=state.left - {player})
            return _hand_over(back, player, level)
    player, start = len(state.totals), _head_start(state)
    state = _seat(state, player, Player(name, level))._replace(
        totals=(*state.totals, start),
        head_starts=(*state.head_starts, start),
        joined_in=(*state.joined_in, state.round),
        sat_as=(*state.sat_as, name),
        waiting=(*state.waiting, player),
    )
    return pot.pay_in(state, [player]) if state.rules.ante else state


def _head_start(state: "State") -> int:
    if state.rules.for_pot:
        return 0
    this_round = {result.player: result.score for result in state.this_round}
    return int(min(state.totals[p] - this_round.get(p, 0) for p in state.at_table))


def _leave(state: "State", player: int) -> "State":
    _check_at_table(state, player)
    check_player_count(len(state.at_table) - 1)
    state = state._replace(left=state.left | {player}, departures=(*state.departures, player))
    if state.fresh:
        state = pot.refund(state, [player])
    if len(state.in_this_round) < PLAYERS[0] and (sitters := state.sitting_out - state.left):
        state = cup.follow_the_seats(reduce(_bring_in, sitters, state))
    return _skip(state, player)


def _sit_out(state: "State", player: int) -> "State":
    _check_not_played(state, player)
    if player not in state.in_this_round:
        raise errors.SitsOut
    if len(state.in_this_round) <= PLAYERS[0]:
        raise errors.TooFewInRound
    state = pot.refund(state, [player])
    return _skip(state._replace(sitting_out=state.sitting_out | {player}), player)


def _skip(state: "State", player: int) -> "State":
    """Take away the player's turn in this round, if they still have one."""
    state = state._replace(waiting=tuple(other for other in state.waiting if other != player))
    if player != state.turn.player:
        return state
    return cup.pass_on(pot.award(state) if state.rules.for_pot and not state.waiting else state)


def _bring_in(state: "State", player: int) -> "State":
    """Give a turn in this round to someone who is sitting out, or has just come back."""
    if player in state.in_this_round:
        return state
    waiting, sitting_out = (*state.waiting, player), state.sitting_out - {player}
    state = state._replace(waiting=waiting, sitting_out=sitting_out)
    return pot.pay_in(state, [player]) if state.rules.ante and player not in state.paid else state


def _set_ante(state: "State", ante: Money) -> "State":
    if not state.rules.ante:
        raise errors.NoAnte
    rules = replace(state.rules, ante=as_ante(ante))
    state = state._replace(setup=replace(state.setup, rules=rules))
    if not state.fresh:
        return state
    refunded = pot.refund(state, state.paid)._replace(antes=(*state.antes[:-1], rules.ante))
    return pot.pay_in(refunded, state.paid)


def _end_now(state: "State") -> "State":
    if not any(state.rounds):
        raise errors.NothingPlayed
    if state.rules.for_pot:
        state = pot.close(state)
    # A round that nobody played in is no part of the game.
    return cup.end(state._replace(rounds=state.rounds[:-1]) if state.fresh else state)
