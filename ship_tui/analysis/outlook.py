"""All that is worked out about one moment of a game."""

from typing import NamedTuple

from ship_tui.analysis.computer import choose
from ship_tui.analysis.forecast import Advice, Chances, advise, win_chances
from ship_tui.analysis.turn_plan import Choice
from ship_tui.game import Phase, State


class Outlook(NamedTuple):
    state: State
    chances: Chances | None
    advice: Advice | None = None
    decision: Choice | None = None
    """What the computer whose turn it is will do with its cargo."""


def outlook(state: State) -> Outlook:
    if state.phase is not Phase.TURN or not state.turn.choosing:
        return Outlook(state, win_chances(state))
    level = state.setup.players[state.turn.player].level
    decision = choose(level, state) if level else None
    return Outlook(state, win_chances(state), advise(state), decision)
