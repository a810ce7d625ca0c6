"""How each computer player chooses."""

from ship_tui.analysis.forecast import advise, advise_for_points
from ship_tui.analysis.turn_plan import STAND, Choice
from ship_tui.game import Level, Move, Reroll, Stand, State
from ship_tui.game.errors import ComputersChoice


def choose(level: Level, state: State) -> Choice:
    """A computer's cargo choice. It sees the table, and never the dice to come."""
    match level:
        case Level.DECKHAND:
            return STAND
        case Level.MATE:
            return advise_for_points(state).best
        case Level.ADMIRAL:
            return advise(state).best


def check_obeys(choice: Choice, move: Move, state: State) -> None:
    """Refuse a move made for a computer, unless it is what the computer chose."""
    if isinstance(move, Stand) and choice.reroll:
        raise ComputersChoice
    held = choice.held_die(state.turn.cargo)
    if isinstance(move, Reroll) and not (choice.reroll and move.held == held):
        raise ComputersChoice
