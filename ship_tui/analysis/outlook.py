"""Bundles the chances and the advice for one state."""

from typing import NamedTuple

from ship_tui.analysis.forecast import Advice, Chances, advise, win_chances
from ship_tui.game import Phase, State


class Outlook(NamedTuple):
    state: State
    chances: Chances | None
    advice: Advice | None = None


def outlook(state: State) -> Outlook:
    if state.phase is not Phase.TURN or not state.turn.choosing:
        return Outlook(state, win_chances(state))
    return Outlook(state, win_chances(state), advise(state))
