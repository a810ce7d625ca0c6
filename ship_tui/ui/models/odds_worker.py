"""Works out the chances in a thread, so that no key waits for them."""

from collections.abc import Callable
from functools import partial

from textual.dom import DOMNode

from ship_tui.analysis.forecast import Outlook, outlook
from ship_tui.game import State
from ship_tui.game.observable import Observer
from ship_tui.ui.models.background import in_background


class OddsWorker:
    def __init__(self, host: DOMNode, model: Callable[[], State], on_result: Observer) -> None:
        self.latest: Outlook | None = None
        """The latest result may be a move behind, for a few milliseconds."""
        self._host = host
        self._shown = model
        self._on_result = on_result
        self._busy = False

    def of(self, state: State) -> Outlook | None:
        return self.latest if self.latest and self.latest.state is state else None

    def analyse(self) -> None:
        if not (self._busy or self.of(self._shown())):
            self._busy = True
            self._host.run_worker(self._catch_up(), group="analysis")

    async def _catch_up(self) -> None:
        """Solve until the result is for the state that is shown."""
        analysis = await in_background(partial(outlook, self._shown()))
        while analysis.state is not self._shown():
            analysis = await in_background(partial(outlook, self._shown()))
        self.latest, self._busy = analysis, False
        self._on_result()
