"""Looking back over the games: tonight's, the tab that they add up to, and all of them."""

import time
from collections.abc import Callable, Iterable, Iterator

from ship_tui.evening.notices import Notices
from ship_tui.evening.session import Session
from ship_tui.game import State
from ship_tui.i18n import _
from ship_tui.reckoning.summary import Entry, summary_of, tab_of
from ship_tui.storage.errors import MovedOn
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.tab import Tab
from ship_tui.storage.tonight import tonight
from ship_tui.words import problems
from ship_tui.words.result import for_a_chat


class Ledger:
    """A fault becomes a notice, and games that could not be saved count all the same."""

    def __init__(
        self, logbook: Logbook, notices: Notices, not_saved: Callable[[], list[Session]]
    ) -> None:
        self._logbook = logbook
        self._notices = notices
        self._not_saved = not_saved

    def games(self) -> Iterator[Entry]:
        return self._with_the_unsaved(self._logbook.played_before())

    def tonight(self) -> Iterator[Entry]:
        return self._with_the_unsaved(tonight(self._logbook, time.time()))

    def tab(self, tonight: Iterable[Entry] | None = None) -> Tab:
        games = list(self.tonight() if tonight is None else tonight)
        tab = Tab(self._logbook, games, time.time())
        with self._notices.reporting():
            tab.read_payments()
        return tab

    def tab_with(self, session: Session, tonight: Iterable[Entry] | None = None) -> Tab | None:
        """Tonight's tab, if that game is on it."""
        tab = self.tab(tonight) if session.game.setup.rules.ante else None
        return tab if tab and session.page.id in tab.games else None

    def tab_after(self, session: Session, state: State) -> Tab:
        """As it will be once that game has come to this state."""
        game = Entry(session.page.id, time.time(), False, summary_of(state), tab_of(state))
        return self.tab([game, *(entry for entry in self.tonight() if entry.id != game.id)])

    def change_tab(self, change: Callable[[], None]) -> bool:
        """Record payments, or take them back. Returns whether that was done."""
        with self._notices.reporting(problems.not_changed):
            try:
                change()
            except MovedOn:
                self._notices.post(lambda: _("Not done: the tab has changed in another window."))
            else:
                return True
        return False

    def result(self, session: Session) -> list[str]:
        """A finished game and its payments, as a few lines to pass on."""
        return for_a_chat(session.game.state, self.tab_with(session))

    def _with_the_unsaved(self, stored: Iterator[Entry]) -> Iterator[Entry]:
        unsaved = {session.page.id: session.game.state for session in self._not_saved()}
        for game_id, state in reversed(unsaved.items()):
            yield Entry(game_id, time.time(), bool(state.winners), summary_of(state), tab_of(state))
        with self._notices.reporting():
            yield from (entry for entry in stored if entry.id not in unsaved)
