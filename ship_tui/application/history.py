"""Reads past games and tabs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from ship_tui.application.notices import Notices
from ship_tui.application.session import Session
from ship_tui.game import InvalidSetup, Rename
from ship_tui.game.money import Money
from ship_tui.game.names import name_key
from ship_tui.ledger.books import Books, with_new_debts
from ship_tui.ledger.nights import tonight
from ship_tui.ledger.tab import Tab, results_of
from ship_tui.storage.errors import SatTogether, StorageFault
from ship_tui.storage.logbook import Logbook, check_rename
from ship_tui.summary import KNOWN_GAMES, Entry, known_names, voyages_of
from ship_tui.text import money as words
from ship_tui.text import problems
from ship_tui.text.questions import Question, renaming_a_seat

if TYPE_CHECKING:
    from ship_tui.stats.records import Record

# How many of the latest games are read for their tables.
_RECENT_GAMES = 20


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

    def contents(self) -> Sequence[Entry]:
        """List the stored games, the latest first. Each is decoded when it is first needed."""
        with self._notices.reporting():
            return self.logbook.contents()
        return []

    def has_ante_games(self) -> bool:
        with suppress(StorageFault):
            return self.logbook.has_ante_games()
        return False

    def known_names(self) -> list[str]:
        with suppress(StorageFault):
            return known_names(self.logbook.entries(KNOWN_GAMES))
        return []

    def recent(self) -> list[Entry]:
        with self._notices.reporting():
            return self.logbook.entries(_RECENT_GAMES)
        return []

    def games_of(self, night: date | None) -> Iterator[Entry]:
        return self._with(self._unsaved(night), self.logbook.of_night(night)) if night else iter(())

    def voyages(self, name: str) -> list[Entry]:
        """List that person's tries at all voyages, the latest first."""
        return voyages_of(name, self._with(self._unsaved()[::-1], self.logbook.voyages()))

    def books(self, tab_ids: Collection[str] | None = None) -> Books:
        """Read the tabs that have those ids, or with None, all."""
        books = Books(whole=False)
        with self._notices.reporting():
            books = self.logbook.books(tab_ids)
        return books.with_games(entry for entry in self._unsaved() if entry.tab_id)

    def tab(self, tab_id: str) -> Tab:
        return self.books([tab_id]).tab(tab_id)

    def tab_with(self, session: Session) -> Tab | None:
        """Return the tab that the game is on, if any."""
        tab = self.tab(session.saved.tab_id) if session.saved.tab_id else None
        return tab if tab and any(game.id == session.saved.id for game in tab.games) else None

    def tab_for(self, session: Session | None) -> Tab:
        """Return the game's tab, or else its night's latest, or tonight's, or the latest of all."""
        with self._notices.reporting():
            for tab in map(self.tab, filter(None, self._likely_tabs(session))):
                if tab.accounts or tab.unreadable or not tab.whole:
                    return tab
        return self.tab(f"{tonight()}/")

    def tabs_on(self, night: date) -> list[Tab]:
        """Return the tabs that have a game of that night, the latest last."""
        ids = [entry.tab_id for entry in self._unsaved(night) if entry.tab_id]
        with self._notices.reporting():
            ids = [*self.logbook.tabs_of(night), *ids]
        tabs = {tab.ids: tab for tab in map(self.tab, ids)}
        return [tab for tab in tabs.values() if tab.accounts or words.damage(tab)]

    def tonights_currency(self) -> str | None:
        """Return the currency of tonight's latest ante game, if there is one."""
        labels = [entry.currency for entry in self._unsaved(tonight()) if entry.tab_id]
        with suppress(StorageFault):
            labels = [*self.logbook.tabs_of(tonight()).values(), *labels]
        return labels[-1] if labels else None

    def earlier(self, session: Session) -> dict[str, Money]:
        """The coins from the other games of an ante game's night and tab, by `name_key`."""
        saved = session.saved
        games = self.tab(saved.tab_id).games if saved.tab_id else ()
        return results_of(g for g in games if g.night == saved.night and g.id != saved.id)

    def earlier_open(self, tab: Tab) -> list[Tab]:
        return self.books().earlier_open(tab)

    def records(self, games: Iterable[Entry]) -> "list[Record]":
        """Find the records of those games, which are listed the latest first."""
        # The first frame does not wait for the statistics.
        from ship_tui.stats.records import records

        return records(map(self.logbook.with_its_pots, games))

    def why_not_renamed(self, games: list[Entry], old: str, new: str) -> str | None:
        try:
            check_rename(games, old, new)
        except InvalidSetup as problem:
            return problems.setup_problem(problem)
        except SatTogether as clash:
            return problems.sat_together(old, new, clash)
        return None

    def rename_question(self, session: Session, rename: Rename) -> Question | None:
        """Return what to ask first, if renaming a seat merges two people or brings a debt."""
        old = session.game.state.name(rename.player)
        is_new = session.saved.tab_id and name_key(rename.name) != name_key(old)
        other = is_new and self.tab(session.saved.tab_id).accounts.get(name_key(rename.name))
        merges = words.one_person(old, other.name) if other else ""
        new_debts = self.debts_from_renaming_a_seat(session, rename)
        return renaming_a_seat(old, rename.name, merges, new_debts) if merges or new_debts else None

    def debts_from_renaming_a_seat(self, session: Session, rename: Rename) -> list[Tab]:
        """Each `debts_from` method returns the tabs that someone would have more to pay on."""
        state, saved = session.game.state, session.saved
        before = self.books([saved.tab_id]) if saved.tab_id else Books()
        entry = saved.entry(state.after(rename))
        after = before.with_games([entry]) if entry.tab_id else before
        return with_new_debts(before, after, state.name(rename.player), rename.name)

    def debts_from_merging(self, old: str, new: str) -> list[Tab]:
        before = self.books()
        return with_new_debts(before, before.renamed(old, new), old, new)

    def debts_from_deleting(self, game: Entry) -> list[Tab]:
        before = self.books([game.tab_id]) if game.tab_id else None
        return with_new_debts(before, before.without_game(game)) if before else []

    def _likely_tabs(self, session: Session | None) -> Iterator[str]:
        if session:
            yield session.saved.tab_id
        for night in filter(None, (session.saved.night if session else None, tonight())):
            yield from (entry.tab_id for entry in reversed(self._unsaved(night)))
            yield from reversed(self.logbook.tabs_of(night))
        yield from self.logbook.tab_ids()

    def _unsaved(self, night: date | None = None) -> list[Entry]:
        entries = (session.saved.entry(session.game.state) for session in self.not_saved())
        return [entry for entry in entries if night in (None, entry.night)]

    def _with(self, unsaved: list[Entry], stored: Iterator[Entry]) -> Iterator[Entry]:
        yield from unsaved
        known = {entry.id for entry in unsaved}
        with self._notices.reporting():
            yield from (entry for entry in stored if entry.id not in known)
