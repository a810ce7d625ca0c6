"""Works out the chances in a thread, so that no key waits for them."""

import asyncio
from typing import TYPE_CHECKING, NamedTuple

from textual.dom import DOMNode

from ship_tui.game import Game, Phase, State
from ship_tui.game.observable import Observer

if TYPE_CHECKING:
    from ship_tui.analysis.forecast import Advice, Chances
    from ship_tui.analysis.turn_plan import Choice


class Analysis(NamedTuple):
    state: State
    chances: "Chances | None" = None
    advice: "Advice | None" = None
    decision: "Choice | None" = None
    """What the computer whose turn it is will do with its cargo."""


def analyse(state: State) -> Analysis:
    # Imported here, in a worker, so that the solver costs start-up nothing.
    from ship_tui.analysis.computer import choose
    from ship_tui.analysis.forecast import advise, win_chances

    if state.phase is not Phase.TURN or not state.turn.choosing:
        return Analysis(state, win_chances(state))
    level = state.setup.players[state.turn.player].level
    decision = choose(level, state) if level else None
    return Analysis(state, win_chances(state), advise(state), decision)


class Analyst:
    def __init__(self, host: DOMNode, game: Game, on_result: Observer) -> None:
        self.latest: Analysis | None = None
        """It may be a move behind, for a few milliseconds."""
        self._host = host
        self._game = game
        self._on_result = on_result
        self._busy = False

    def of(self, state: State) -> Analysis | None:
        return self.latest if self.latest and self.latest.state is state else None

    def think(self) -> None:
        if not (self._busy or self.of(self._game.state)):
            self._busy = True
            self._host.run_worker(self._catch_up(), group="analysis")

    async def _catch_up(self) -> None:
        """A result is dropped if the game has moved on, and the states between are skipped."""
        analysis = await asyncio.to_thread(analyse, self._game.state)
        while analysis.state is not self._game.state:
            analysis = await asyncio.to_thread(analyse, self._game.state)
        self.latest, self._busy = analysis, False
        self._on_result()
