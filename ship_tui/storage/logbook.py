"""Lists, opens and deletes the stored games."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from ship_tui.game import Game, Rules, Setup
from ship_tui.ledger.nights import new_night, night_span
from ship_tui.storage import codec, settings
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, StorageFault
from ship_tui.storage.known_players import KNOWN_GAMES
from ship_tui.storage.saved_game import SavedGame
from ship_tui.storage.tabs import Tabs
from ship_tui.summary import Entry, summary_of, tab_of

_ENTRIES = "SELECT id, played, finished, summary, tab, night, started FROM games"
_AT_A_TIME = 200


class LazyEntries:
    """A list that decodes each game on first access, as most are never read."""

    def __init__(self, count: int, decode: Callable[[int], Entry]) -> None:
        self._count, self._decoded = count, cache(decode)

    def __getitem__(self, place: int) -> Entry:
        return self._decoded(place)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Entry]:
        return map(self._decoded, range(self._count))


class Logbook:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tabs = Tabs(database, self.on_tab)

    def new_game(self, setup: Setup) -> SavedGame:
        return SavedGame(self.database, self.tabs, setup, self.tonight())

    def open(self, game_id: str) -> tuple[Game, SavedGame]:
        return SavedGame.stored(self.database, self.tabs, game_id)

    def tonight(self) -> float:
        """Return the night of a game that begins now: a stored one, if that lies in this night."""
        now, query = time.time(), "SELECT max(night) FROM games WHERE night >= ? AND night < ?"
        with suppress(StorageFault):
            for (stored,) in self.database.read(query, *night_span(now)):
                return stored or new_night(now)
        return new_night(now)

    def entries(self, most: int = -1) -> list[Entry]:
        """Every game, or the `most` latest, the most recently played first."""
        return self._read("ORDER BY sequence DESC LIMIT ?", most)

    def contents(self) -> LazyEntries:
        """Return a snapshot of `entries` that is decoded lazily."""
        rows = self.database.read(f"{_ENTRIES} ORDER BY sequence DESC")
        return LazyEntries(len(rows), lambda place: self._entry(*rows[place]))

    def one_by_one(self) -> Iterator[Entry]:
        """Yield `entries`, reading them in batches."""
        return self._as_needed("ORDER BY sequence DESC")

    def unfinished(self) -> Iterator[Entry]:
        return self._as_needed("WHERE NOT finished ORDER BY sequence DESC")

    def of_night(self, night: float) -> Iterator[Entry]:
        return self._as_needed("WHERE night = ? ORDER BY started", night)

    def on_tab(self, night: float) -> list[Entry]:
        """List the night's ante games, the earliest first."""
        return self._read("WHERE night = ? AND tab IS NOT NULL ORDER BY started, rowid", night)

    def ante_games(self) -> list[Entry]:
        """List every game that is on a tab, the latest first."""
        return self._read("WHERE tab IS NOT NULL ORDER BY night DESC, started DESC")

    def has_ante_games(self) -> bool:
        return bool(self.database.read("SELECT 1 FROM games WHERE tab IS NOT NULL LIMIT 1"))

    def rules(self) -> dict[str, Rules]:
        """Return the rules that each readable game began with, by its id."""
        decode, found = cache(codec.decode_setup), {}
        for id, text in self.database.read("SELECT id, setup FROM games"):
            with suppress(DamagedGame):
                found[id] = decode(text).rules
        return found

    def with_its_pots(self, entry: Entry) -> Entry:
        """Before format 6, only the moves of a pub game say how big its pots were."""
        if entry.summary and entry.summary.for_pot and not entry.summary.best_pots:
            with suppress(StorageFault):
                return entry._replace(summary=summary_of(self.open(entry.id)[0].state))
        return entry

    def nights_with_a_tab(self) -> Iterator[float]:
        """Yield the nights, latest ante game first, by row order and not the clock."""
        for query in (
            """SELECT night FROM games WHERE tab IS NOT NULL AND night < ''
            GROUP BY night ORDER BY max(rowid) DESC""",
            # Before format 5, payments outlived the last of their night's games.
            """SELECT DISTINCT night FROM payments p WHERE night < '' AND NOT EXISTS
            (SELECT 1 FROM games WHERE night = p.night AND tab IS NOT NULL) ORDER BY night DESC""",
        ):
            yield from filter(
                None, (codec.stored_time(night) for (night,) in self.database.read(query))
            )

    def delete(self, game_id: str) -> None:
        def erase(connection: sqlite3.Connection) -> None:
            deleted = self._read("WHERE id = ? AND tab IS NOT NULL", game_id)
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
            for night in filter(None, (entry.night for entry in deleted)):
                self.tabs.after_deletion(connection, night)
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
        id, played, finished, text, coins, night, started = row
        summary, tab = None, None
        try:
            summary = codec.decode_summary(text)
            tab = None if coins is None else codec.decode_tab(coins, len(summary.lines))
        except DamagedGame:
            # These can be rebuilt if the moves are intact.
            with suppress(StorageFault):
                state = self.open(id)[0].state
                summary, tab = summary_of(state), tab_of(state) if coins else None
        played = codec.stored_time(played) or 0.0
        night, started = codec.stored_time(night), codec.stored_time(started) or played
        return Entry(id, played, bool(finished), summary, tab, night, started)
