"""Correcting a score: the same game, had that score been typed."""

from collections.abc import Sequence

from ship_tui.game import errors
from ship_tui.game.moves import Declare, Later, Move, TableChange
from ship_tui.game.results import Phase, Result
from ship_tui.game.state import State
from ship_tui.game.table import check_player


def check_any(state: State) -> Result:
    """Refuse unless there is a score to correct, and return the latest."""
    if not state.setup.real_dice:
        raise errors.CannotCorrect
    if not state.latest:
        raise errors.NothingPlayed
    return state.latest


def finished_turn(state: State, round: int, player: int) -> Result:
    """The turn that a correction would replace. Refuses if there is none."""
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


def corrected(
    moves: Sequence[Move], states: Sequence[State], round: int, player: int, score: int
) -> tuple[list[Move], list[State]]:
    """The moves with `Declare(score)` for that turn, and the states that they lead to."""
    finished_turn(states[-1], round, player)
    own = [
        index
        for index, (move, state) in enumerate(zip(moves, states, strict=False))
        if (len(state.all_rounds), state.turn.player) == (round, player)
        and not isinstance(move, TableChange)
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
    play(Declare(score))
    for move, was in zip(moves[end:], states[end:], strict=False):
        of_a_turn = isinstance(move, Later) or not isinstance(move, TableChange)
        in_the_way = errors.InTheWay(len(was.all_rounds), was.turn.player if of_a_turn else None)
        if of_a_turn and was.cup_at != new_states[-1].cup_at:
            raise in_the_way
        try:
            play(move)
        except errors.IllegalMove:
            raise in_the_way from None
    return new_moves, new_states
