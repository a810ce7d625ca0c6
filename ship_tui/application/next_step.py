"""Decides what the table does next, which each view then words in its own way."""

from enum import Enum, auto

from ship_tui.game import Begin, Pass, Phase, State


class Step(Enum):
    ROLL_OFF = auto()
    BEGIN = auto()
    ROLL = auto()
    """The app rolls the dice."""
    SCORE = auto()
    """A whole turn with real dice is typed as its score."""
    FACES = auto()
    """A throw of real dice is typed."""
    CHOOSE = auto()
    PASS = auto()
    RESULT = auto()
    """The cup is passed for the last time."""
    OVER = auto()


def next_step(state: State, by_scores: bool) -> Step:
    turn = state.turn
    if state.phase is Phase.OVER:
        return Step.OVER
    if state.phase is Phase.ROLL_OFF:
        return Step.BEGIN if state.roll_off.settled else Step.ROLL_OFF
    if turn.over:
        return Step.RESULT if state.last_turn else Step.PASS
    if turn.choosing:
        return Step.CHOOSE
    if not state.setup.real_dice:
        return Step.ROLL
    return Step.SCORE if by_scores and not turn.rolls else Step.FACES


def rolls_next(state: State) -> int | None:
    """Return the person who can take the cup and roll at once, after a turn or the roll-off.

    A play-off must first be announced.
    """
    step = next_step(state, False)
    if state.setup.real_dice or step not in (Step.PASS, Step.BEGIN):
        return None
    passed = state.after(Pass() if step is Step.PASS else Begin())
    player, as_before = passed.turn.player, len(passed.playoffs) <= len(state.playoffs)
    return player if as_before and not state.setup.players[player].level else None
