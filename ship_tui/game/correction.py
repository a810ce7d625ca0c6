"""Corrects a score, and replays the later moves unchanged."""

from collections.abc import Sequence

from ship_tui.game import errors
from ship_tui.game.moves import (
    CarryOver,
    Declare,
    Later,
    Move,
    PassTo,
    Rename,
    TableChange,
    is_rename_for_good,
)
from ship_tui.game.results import Phase, Result
from ship_tui.game.state import State
from ship_tui.game.table_changes import check_player
from ship_tui.game.turn import ROLLS, check_score


def check_any(state: State) -> Result:
    """Return the latest result. Raises `IllegalMove` if none can be corrected."""
    if not state.setup.real_dice:
        raise errors.CannotCorrect
    if not state.latest:
        raise errors.NothingPlayed
    return state.latest


def finished_turn(state: State, round: int, player: int) -> Result:
    """Return the turn to correct. Raises `IllegalMove` if there is none."""
    check_any(state)
    check_player(state, player)
    if type(round) is not int or not 1 <= round <= len(state.all_rounds):
        raise errors.NoSuchRound
    for result in state.all_rounds[round - 1]:
        if result.player == player:
            return result
    raise errors.NoSuchTurn


def latest_round_of(state: State, player: int) -> int:
    """The round of the player's latest finished turn, or if they have none, this round."""
    rounds = enumerate(state.all_rounds, 1)
    played = (n for n, results in rounds if any(result.player == player for result in results))
    return max(played, default=len(state.all_rounds))


def changes_anything(state: State, round: int, player: int, score: int) -> bool:
    """Whether the score is new. Raises `IllegalMove` for a bad turn or score."""
    old = finished_turn(state, round, player).score
    check_score(score)
    return score != old


def corrected(
    moves: Sequence[Move], states: Sequence[State], round: int, player: int, score: int
) -> tuple[list[Move], list[State]]:
    """The moves with `Declare(score)` for that turn, and the states that they lead to."""
    own = [
        index
        for index, (move, state) in enumerate(zip(moves, states, strict=False))
        if (len(state.all_rounds), state.turn.player) == (round, player)
        and not isinstance(move, TableChange | CarryOver)
    ]
    start, end = own[0], own[-1] + 1
    # Until the cup is passed, a name can change and the last round be called.
    while end < len(moves) and states[end].turn.rolls and states[end].phase is Phase.TURN:
        end += 1
    new_moves, new_states = list(moves[:start]), list(states[: start + 1])

    def play(move: Move) -> None:
        new_states.append(new_states[-1].after(move))
        new_moves.append(move)

    for move in moves[start:end]:
        if isinstance(move, TableChange):
            play(move)
    limit = states[end].turn.limit
    play(Declare(score, limit if states[start].sets_the_limit and limit < ROLLS else None))
    later = list(zip(moves[end:], states[end:], strict=False))
    under_way = {was.round for move, was in later if _moves_the_cup(move) and not was.playoffs}
    played_to = max(
        (was.round for move, was in later if not isinstance(move, TableChange)), default=0
    )
    for index, (move, was) in enumerate(later):
        if was.pot_tied and was.playoffs and not _still_fits(move, was, new_states[-1]):
            # The tie that this play-off was for is gone.
            continue
        if new_states[-1].pot_tied and new_states[-1].round < min(was.round, played_to):
            play(CarryOver())
        now = new_states[-1]
        if not _still_fits(move, was, now):
            entries = sum(not is_rename_for_good(m) for m, _ in later[index:])
            whose = None if isinstance(move, TableChange) else was.turn.player
            raise errors.InTheWay(len(was.all_rounds), whose, entries, _in_playoff(was, now))
        keeps_starter = was.round in under_way and was.round == now.round and not now.winners
        if keeps_starter and now.starter != was.starter and not isinstance(move, PassTo):
            play(PassTo(was.starter))
        play(move)
    return new_moves, new_states


def _moves_the_cup(move: Move) -> bool:
    return isinstance(move, Later | PassTo) or not isinstance(move, TableChange)


def _still_fits(move: Move, was: State, now: State) -> bool:
    """Whether the game has come to the same round, or to the same turn of the same play-off."""

    def place(state: State) -> tuple[object, ...]:
        to_play = (state.turn.player, state.pot_tied or state.waiting) if state.playoffs else None
        return state.phase, state.round, len(state.playoffs), state.pot_at_stake, to_play

    # A play-off for a pot still holds between those of its players who are still tied.
    same_players = not now.pot_tied or now.in_this_round <= was.in_this_round
    return isinstance(move, Rename) or (place(was) == place(now) and same_players)


def _in_playoff(was: State, now: State) -> bool:
    return bool(was.playoffs or now.pot_tied) and not now.winners
