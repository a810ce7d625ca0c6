"""Lists, opens and deletes the stored games, and renames people in them."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, partial
from typing import Any

from ship_tui.game import Game, Rename, Rules, Setup
from ship_tui.game.names import check_name, name_key
from ship_tui.ledger.books import Books
from ship_tui.ledger.nights import tab_id_for, tonight
from ship_tui.storage import books, codec, settings
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, NewerGame, SatTogether, StorageFault
from ship_tui.storage.saved_game import SavedGame
from ship_tui.summary import KNOWN_GAMES, Entry, summary_of, tab_of

_ENTRIES = """SELECT id, played, finished, summary, tab, night, started, tab_id, currency, setup
    FROM games"""
_AT_A_TIME = 200
_UPDATE = "UPDATE games SET moves = moves || ?, summary = ?, revision = revision + 1 WHERE id = ?"


class _LazyEntries(Sequence[Entry]):
    """A list that decodes each game on first access, as most are never read."""

    def __init__(self, count: int, decode: Callable[[int], Entry]) -> None:
        self._count, self._decoded = count, cache(decode)

    def __getitem__(self, place: Any) -> Any:
        return self._decoded(place)

    def __len__(self) -> int:
        return self._count


class Logbook:
    def __init__(self, database: Database) -> None:
        self.database = database

    def new_game(self, setup: Setup) -> SavedGame:
        night, tabs = tonight(), dict[str, str]()
        with suppress(StorageFault):
            tabs = self.tabs_of(night) if setup.rules.ante else {}
        tab_id = tab_id_for(night, setup.rules.currency, tabs)
        return SavedGame(self.database, setup, night, tab_id)

    def open(self, game_id: str) -> tuple[Game, SavedGame]:
        return SavedGame.stored(self.database, game_id)

    def books(self, tab_ids: Collection[str] | None = None) -> Books:
        """Read the tabs that have those ids, or with None, all."""
        which = "WHERE tab IS NOT NULL AND tab_id BETWEEN ? AND ? ORDER BY night, rowid"
        return books.read(self.database, partial(self._read, which), tab_ids)

    def tabs_of(self, night: date) -> dict[str, str]:
        """Return the currency of each of the night's tabs, by id. The latest game's comes last."""
        tabs: dict[str, str] = {}
        for table in "payments WHERE", "games WHERE tab IS NOT NULL AND":
            query = f"SELECT tab_id, currency FROM {table} tab_id BETWEEN ? AND ? ORDER BY rowid"
            for tab_id, label in self.database.read(query, f"{night}/", f"{night}0"):
                tabs.pop(tab_id, None)
                tabs[tab_id] = codec.stored_currency(label)
        return tabs

    def tab_ids(self) -> Iterator[str]:
        """Yield the tabs' ids, that of the latest game first, by row order and not the clock."""
        # Before format 5, payments outlived the last of their night's games.
        for table in "games WHERE tab IS NOT NULL", "payments":
            query = f"SELECT tab_id FROM {table} GROUP BY tab_id ORDER BY max(rowid) DESC"
            yield from filter(codec.stored_tab_id, (id for (id,) in self.database.read(query)))

    def entries(self, most: int = -1) -> list[Entry]:
        """Every game, or the `most` latest, the most recently played first."""
        return self._read("ORDER BY sequence DESC LIMIT ?", most)

    def contents(self) -> Sequence[Entry]:
        """Return a snapshot of `entries` that is decoded lazily."""
        rows = self.database.read(f"{_ENTRIES} ORDER BY sequence DESC")
        return _LazyEntries(len(rows), lambda place: self._entry(*rows[place]))

    def one_by_one(self) -> Iterator[Entry]:
        """Yield `entries`, reading them in batches."""
        return self._as_needed("ORDER BY sequence DESC")

    def unfinished(self) -> Iterator[Entry]:
        return self._as_needed("WHERE NOT finished ORDER BY sequence DESC")

    def of_night(self, night: date) -> Iterator[Entry]:
        return self._as_needed("WHERE night = ? ORDER BY started", str(night))

    def voyages(self) -> Iterator[Entry]:
        return self._as_needed("WHERE instr(setup, ?) ORDER BY sequence DESC", '"voyage":')

    def has_ante_games(self) -> bool:
        return bool(self.database.read("SELECT 1 FROM games WHERE tab IS NOT NULL LIMIT 1"))

    def rules(self) -> dict[str, Rules]:
        """Return the rules that each readable game began with, by its id."""
        decode, found = cache(codec.decode_setup), {}
        for id, text in self.database.read("SELECT id, setup FROM games"):
            with suppress(DamagedGame, NewerGame):
                found[id] = decode(text).rules
        return found

    def with_its_pots(self, entry: Entry) -> Entry:
        """Before format 6, only the moves of a pub game say how big its pots were."""
        if entry.summary and entry.summary.for_pot and not entry.summary.best_pots:
            with suppress(StorageFault):
                return entry._replace(summary=summary_of(self.open(entry.id)[0].state))
        return entry

    def delete(self, game_id: str) -> None:
        def erase(connection: sqlite3.Connection) -> None:
            for game in self._read("WHERE id = ?", game_id):
                if game.tab_id:
                    before = self.books([game.tab_id])
                    books.write(connection, before, after := before.without_game(game))
                    # Payments that cannot be read go with the last game too.
                    for tab_id in () if after.games else before.unreadable:
                        connection.execute("DELETE FROM payments WHERE tab_id = ?", (tab_id,))
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
            settings.prune_last_setup(self.database, connection, self.entries(KNOWN_GAMES))

        self.database.erase(erase)

    def _read(self, which: str, *values: object) -> list[Entry]:
        return [self._entry(*row) for row in self.database.read(f"{_ENTRIES} {which}", *values)]

    def _as_needed(self, which: str, *values: object) -> Iterator[Entry]:
        query, read = f"{_ENTRIES} {which} LIMIT {_AT_A_TIME} OFFSET ?", 0
        while rows := self.database.read(query, *values, read):
            yield from (self._entry(*row) for row in rows)
            read += len(rows)

    def _entry(self, *row: Any) -> Entry:
        id, played, finished, text, coins, night, started, tab_id, label, setup = row
        summary, tab = None, None
        try:
            summary = codec.decode_summary(text)
            tab = None if coins is None else codec.decode_tab(coins, len(summary.players))
        except DamagedGame:
            # These can be rebuilt if the moves are intact.
            with suppress(StorageFault):
                state = self.open(id)[0].state
                summary, tab = summary_of(state), tab_of(state) if coins else None
        played = codec.stored_time(played) or 0.0
        night, started = codec.stored_night(night), codec.stored_time(started) or played
        tab_id, label = ("", "") if coins is None else (tab_id, label)
        rest = codec.stored_tab_id(tab_id), codec.stored_currency(label), codec.decode_terms(setup)
        return Entry(id, played, bool(finished), summary, tab, night, started, *rest)


def check_rename(entries: list[Entry], old: str, new: str) -> None:
    """Raise `BadName`, or `SatTogether` if one game has both names."""
    check_name(new)
    keys = name_key(old), name_key(new)
    for entry in entries:
        seats = entry.summary.players if entry.summary else ()
        if sum(name_key(seat.name) in keys for seat in seats) > 1:
            raise SatTogether(entry.started)


def rename(logbook: Logbook, old: str, new: str) -> None:
    """Rename in one transaction. If `new` is taken, the two people are merged."""

    def rewrite(connection: sqlite3.Connection) -> None:
        # Read inside the transaction, so that no other app's move comes between.
        entries, before = logbook.entries(), logbook.books()
        check_rename(entries, old, new)
        books.write(connection, before, before.renamed(old, new))
        for entry in entries:
            was, now = entry.summary, entry.renamed(old, new).summary
            for seat in (
                [seat for seat in now.players if seat not in was.players] if was and now else ()
            ):
                move = codec.encode_move(Rename(seat.player, new, for_good=True))
                connection.execute(_UPDATE, (f" {move}", codec.encode_summary(now), entry.id))

    logbook.database.write(rewrite)
