"""A game as it is being shown: the session, and what is on the screen but not in the rules."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ship_tui.analysis import right_of_way
from ship_tui.game import IllegalMove, Phase, State
from ship_tui.game.observable import Observable
from ship_tui.session import Session
from ship_tui.storage.errors import MovedOn
from ship_tui.ui.entry import TypedThrow
from ship_tui.ui.motion import Act, Motion, acts_for
from ship_tui.words.refusals import refusal

if TYPE_CHECKING:
    from ship_tui.analysis.forecast import Advice, Chances
    from ship_tui.analysis.turn_plan import Choice
    from ship_tui.ui.app import ShipApp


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


class Table(Observable):
    """Notifies of what the game does not: a refusal, a hint, typed faces, new chances."""

    def __init__(self, app: "ShipApp", session: Session) -> None:
        super().__init__()
        self.session = session
        self.game = session.game
        self.entry = TypedThrow()
        self.frames = Observable()
        """Notifies of each frame of an animation."""
        self.motion = Motion(app, self.game.state, self._on_frame)
        self.remark: Callable[[], str] | None = None
        """Why the last action was refused. Worded when drawn, as the language may change."""
        self.hinting = False
        self.analysis: Analysis | None = None
        """The latest to arrive. It may be a move behind, for a few milliseconds."""
        self._app = app
        self._analysing: State | None = None
        self._moves_seen = len(self.game.moves)
        self.game.subscribe(self._on_move)

    @property
    def rolling(self) -> bool:
        return self.motion.act is Act.ROLL

    @property
    def shown(self) -> State:
        """The state that the players may know: the dice are a secret until they land."""
        return self.motion.before if self.rolling else self.game.state

    @property
    def current(self) -> Analysis | None:
        """The analysis of what is shown, once it has arrived."""
        return self.analysis if self.analysis and self.analysis.state is self.shown else None

    def attempt(self, action: Callable[[], object]) -> bool:
        """Make a move. If it is refused, the table says why."""
        try:
            action()
        except IllegalMove as error:
            self.refuse(error)
        except MovedOn:
            self._app.catch_up()
        else:
            return True
        return False

    def refuse(self, error: IllegalMove) -> None:
        self.say(lambda: refusal(error, self.game.state))

    def say(self, remark: Callable[[], str] | None) -> None:
        self.remark, self.hinting = remark, False
        self.changed()

    def reveal(self) -> bool:
        """Cut any animation short. Returns whether the dice were still hidden."""
        hidden = self.rolling
        if self.motion.act:
            self.motion.stop()
            self.changed()
        return hidden

    def think(self) -> None:
        """Analyse what is shown, in a worker. A result for an older state is dropped."""
        state = self.game.state
        if self._analysing is not state and not self.rolling:
            self._analysing = state
            self._app.run_worker(self._think(state), group="analysis")

    def close(self) -> None:
        self.motion.stop()
        self.game.unsubscribe(self._on_move)

    async def _think(self, state: State) -> None:
        # Under a burst of keys, a state may be gone before its worker gets a thread.
        analysis = await asyncio.to_thread(lambda: state is self.game.state and analyse(state))
        if analysis and state is self.game.state:
            self.analysis = analysis
            self.changed()

    def _on_move(self) -> None:
        game = self.game
        self.remark, self.hinting = None, False
        self.entry.clear()
        # An undo may return to a state whose analysis was started and then dropped.
        self._analysing = None
        undone, self._moves_seen = len(game.moves) < self._moves_seen, len(game.moves)
        if undone or not self._app.preferences.animation:
            self.motion.stop()
        else:
            before = game.states[-2]
            self.motion.play(before, list(acts_for(before, game.moves[-1], game.state)))

    def _on_frame(self, new_act: bool) -> None:
        right_of_way.claim()
        (self if new_act else self.frames).changed()
