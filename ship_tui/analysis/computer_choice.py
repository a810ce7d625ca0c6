"""What each level of computer does with its cargo."""

from ship_tui.analysis.forecast import advise, advise_for_points
from ship_tui.analysis.turn_plan import STAND, Choice
from ship_tui.game import Level, State


def choose(level: Level, state: State) -> Choice:
    """Return a computer's cargo choice, made without seeing the dice to come."""
    match level:
        case Level.DECKHAND:
            return STAND
        case Level.MATE:
            return advise_for_points(state).best
        case Level.ADMIRAL:
            return advise(state).best
