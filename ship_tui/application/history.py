"""Reads past games and tabs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING

from ship_tui.application.notices import Notices
from ship_tui.application.session import Session
from ship_tui.game import Rename, State
from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.ledger.nights import night_day
from ship_tui.ledger.season import Standing, season
from ship_tui.ledger.tab import Payment, Tab
from ship_tui.storage.currencies import currencies
from ship_tui.storage.logbook import Logbook
from ship_tui.summary import Entry
from ship_tui.text import money as words

if TYPE_CHECKING:
    from ship_tui.stats.feats import Feat


class History:
    """Includes games that could not be saved, and turns storage faults into notices."""

    def __init__(
        self, logbook: Logbook, notices: Notices, not_saved: Callable[[], list[Session]]
    ) -> None:
        self.logbook = logbook
        self.not_saved = not_saved
        self._notices = notices

    def games(self) -> Iterator[Entry]:
        """Yield every game, the latest first."""
        return self._with(self._unsaved()[::-1], self.logbook.one_by_one())

    def is_tonight(self, night: float | None) -> bool:
        return night == self.logbook.tonight()

    def games_of(self, night: float | None) -> Iterator[Entry]:
        return self._with(self._unsaved(night), self.logbook.of_night(night)) if night else iter(())

    def tab(self, night: float, *pending: tuple[Session, State]) -> Tab:
        """Read a night's tab. `pending` gives a state that a game has not come to yet."""
        tab = self._read(night, *pending)
        if not tab.debts:
            nights = [each.tab_night for each in self.not_saved()]
            with self._notices.reporting():
                nights += self.logbook.tabs.open_nights()
            others = (self._read(other) for other in nights if other and other != night)
            if any(other.debts for other in others):
                return replace(tab, others_open=True)
        return tab

    def tab_with(self, session: Session) -> Tab | None:
        """Return the tab that the game is on, if any."""
        tab = self.tab(night) if (night := session.tab_night) else None
        return tab if tab and any(game.id == session.saved.id for game in tab.games) else None

    def tab_for(self, session: Session | None) -> Tab:
        """Return the tab of the game's night, or else tonight's, or else the latest."""
        own = [session.saved.night] if session and session.saved.night else []
        with self._notices.reporting():
            for night in chain(own, [self.logbook.tonight()], self.logbook.nights_with_a_tab()):
                if (tab := self.tab(night)).accounts or tab.unreadable or not tab.whole:
                    return tab
        return self.tab(self.logbook.tonight())

    def earlier(self, session: Session) -> dict[str, Money]:
        """The coins from the other games on an ante game's tab, by `name_key`."""
        if not (night := session.tab_night):
            return {}
        others = [game for game in self._read(night).games if game.id != session.saved.id]
        return {key: account.result for key, account in Tab(night, others).accounts.items()}

    def open_tabs(self) -> list[Tab]:
        """Return the tab of every night that may have lines to pay."""
        unsaved = {night for each in self.not_saved() if (night := each.tab_night)}
        tabs = list(map(self._read, unsaved))
        with self._notices.reporting():
            nights = [night for night in self.logbook.tabs.open_nights() if night not in unsaved]
            return [*tabs, *self.logbook.tabs.read_each(nights)]
        return [*tabs, Tab(self.logbook.tonight(), whole=False)]

    def still_count(self, payments: Iterable[Payment], nights: Iterable[float]) -> bool:
        """Whether those payments, which were made together, count on the tabs of those nights."""
        ids = {each.id for each in payments}
        return any(each.id in ids for night in nights for each in self._read(night).payments)

    def tab_on(self, day: date) -> Tab | None:
        """Return that date's tab. An old date may have two, and then an open one is preferred."""
        with self._notices.reporting():
            nights = (n for n in self.logbook.nights_with_a_tab() if night_day(n) == day)
            tabs = [tab for tab in map(self.tab, nights) if tab.accounts]
            return max(tabs, key=lambda tab: bool(tab.debts), default=None)
        return None

    def season(self, year: int | None) -> list[Standing]:
        games, labels = {}, {}
        with self._notices.reporting():
            games = {entry.id: entry for entry in self.logbook.ante_games()}
            labels = currencies(self.logbook.database)
        games |= {entry.id: entry for entry in self._unsaved()}
        return season(games.values(), labels, year)

    def feats(self, games: Iterable[Entry]) -> "list[Feat]":
        """Find the records of those games, which are listed the latest first."""
        # The first frame does not wait for the statistics.
        from ship_tui.stats.feats import feats

        labels = {}
        with self._notices.reporting():
            labels = currencies(self.logbook.database)
        return feats(map(self.logbook.with_its_pots, games), labels)

    def this_year(self) -> int:
        return night_day(self.logbook.tonight()).year

    def title(self, tab: Tab) -> str:
        return words.title(tab, self.is_tonight(tab.night))

    def merges(self, session: Session, rename: Rename) -> str:
        """Return a warning if the new name is someone else's on the night's tab, or else ""."""
        old, night = session.game.state.name(rename.player), session.tab_night
        if not night or name_key(rename.name) == name_key(old):
            return ""
        other = self._read(night).accounts.get(name_key(rename.name))
        return words.one_person(old, other.name) if other else ""

    def _read(self, night: float, *pending: tuple[Session, State]) -> Tab:
        games = *((each, each.game.state) for each in self.not_saved()), *pending
        unsaved = [each.saved.unsaved(state) for each, state in games if each.tab_night == night]
        with self._notices.reporting():
            return self.logbook.tabs.read(night, unsaved)
        return Tab(night, list({entry.id: entry for entry, _ in unsaved}.values()), whole=False)

    def _unsaved(self, night: float | None = None) -> list[Entry]:
        entries = (session.saved.entry(session.game.state) for session in self.not_saved())
        return [entry for entry in entries if night in (None, entry.night)]

    def _with(self, unsaved: list[Entry], stored: Iterator[Entry]) -> Iterator[Entry]:
        yield from unsaved
        known = {entry.id for entry in unsaved}
        with self._notices.reporting():
            yield from (entry for entry in stored if entry.id not in known)
