"""The stored games."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from ship_tui.game import Game, Move, Phase, Setup, State
from ship_tui.ledger.nights import new_night, night_span
from ship_tui.ledger.seats import SeatChange, seat_changes
from ship_tui.stats.players import KNOWN_GAMES
from ship_tui.storage import codec, settings
from ship_tui.storage.database import Database, Work
from ship_tui.storage.errors import DamagedGame, DeletedGame, MovedOn, StorageFault
from ship_tui.storage.seats import Seats
from ship_tui.storage.tabs import Tabs, Unsaved
from ship_tui.summary import Entry, summary_of, tab_of

# Any later time is not one that a clock has shown.
_YEAR_3000 = 32_503_680_000
# The games are in the order that they were saved in, since a clock may go back.
_NEXT = "(SELECT coalesce(max(sequence), 0) + 1 FROM games)"
_UPDATE = """UPDATE games SET {} revision = :seen + 1, finished = :finished, setup = :setup,
    summary = :summary, moves = :moves, tab = :tab WHERE id = :id AND revision <= :seen"""
_PLAY, _AMEND = _UPDATE.format(f"played = :played, sequence = {_NEXT},"), _UPDATE.format("")
_INSERT = f"""INSERT OR IGNORE INTO games VALUES (:id, :started, :played, :seen + 1, :finished,
    :setup, :summary, :moves, {_NEXT}, :tab, :night)"""
_ENTRIES = "SELECT id, played, finished, summary, tab, night, started FROM games"
_AT_A_TIME = 200


def _time(stored: object) -> float | None:
    return stored if isinstance(stored, float) and 0 < stored < _YEAR_3000 else None


class SavedGame:
    """One game's place in the logbook, as this app last saw it."""

    def __init__(self, logbook: "Logbook", setup: Setup, night: float | None) -> None:
        """With no `night`, the game is on no tab."""
        self.id = os.urandom(16).hex()
        self.night = night
        self._logbook, self._database = logbook, logbook.database
        self._setup = codec.encode_setup(setup)
        self._revision = 0
        self._started = self._played = time.time()
        self._on_tab = self._played_on = False
        self._names: Sequence[str] = ()
        self._seat_changes: list[SeatChange] = []
        self._round: int | None = None
        self._moves: list[Move] = []
        self._words: list[str] = []
        self._files_lost = self._database.files_lost

    @classmethod
    def stored(cls, logbook: "Logbook", game_id: str) -> tuple[Game, "SavedGame"]:
        query = "SELECT setup, moves, revision, started, played, tab, night FROM games WHERE id = ?"
        for row in logbook.database.read(query, game_id):
            setup, moves, revision, started, played, tab, night = row
            if not isinstance(revision, int):
                raise DamagedGame
            game = codec.decode_game(setup, moves)
            saved = cls(logbook, game.setup, _time(night))
            saved.id, saved._revision, saved._played = game_id, revision, _time(played) or 0.0
            saved._started = _time(started) or saved._played
            saved._on_tab, saved._names = tab is not None, game.state.names
            return game, saved
        raise DeletedGame

    @property
    def is_lost(self) -> bool:
        """Whether the file that the game was saved in has gone."""
        return self._files_lost != self._database.files_lost

    def is_behind(self) -> bool:
        """Whether the stored game has changed or gone since this app last saved or read it."""
        query = "SELECT 1 FROM games WHERE id = ? AND revision <= ?"
        return not (self._database.read(query, self.id, self._revision) or self.is_lost)

    def entry(self, state: State) -> Entry:
        """As the logbook would list the game in that state."""
        tab = tab_of(state) if self._on_tab else None
        over = state.phase is Phase.OVER
        return Entry(self.id, self._played, over, summary_of(state), tab, self.night, self._started)

    def unsaved(self, state: State) -> Unsaved:
        return self.entry(state), self._seat_changes

    def save(
        self,
        moves: Sequence[Move],
        state: State,
        amending: bool = False,
        along: Work[object] | None = None,
    ) -> None:
        """Store the whole game, so that one save makes up for any that failed before it.

        Putting something right leaves a game's date alone, and puts no old game on a tab.
        `along` runs in the same transaction. Raises `MovedOn` or a `StorageFault`.
        """
        self._seat_changes += seat_changes(self._names, state.names, redone=amending)
        self._names = state.names
        if not amending:
            self._played, self._played_on, self._on_tab = time.time(), True, bool(self.night)
        entry = self.entry(state)
        row = entry._asdict() | {
            "seen": self._revision,
            "setup": self._setup,
            "summary": codec.encode(entry.summary),
            "moves": self._encode(list(moves)),
            "tab": entry.tab and codec.encode(entry.tab),
        }

        def store(connection: sqlite3.Connection) -> int:
            stored = connection.execute(_PLAY if self._played_on else _AMEND, row).rowcount
            # A game that was deleted stays gone. One whose whole file has gone is saved anew.
            if not stored and (not self._revision or self.is_lost):
                stored = connection.execute(_INSERT, row).rowcount
            if stored and self.night and entry.tab:
                if changes := self._seat_changes:
                    Seats(self._database, self.night).store_changes(connection, self.id, changes)
                self._logbook.tabs.update(connection, self.night)
            if stored and along:
                along(connection)
            return stored

        # Only the moves of a round in progress are left in the write-ahead log.
        checkpoint = entry.finished or state.round != self._round or along is not None
        if not self._database.write(store, checkpoint):
            raise MovedOn
        self._round = state.round
        self._revision += 1
        self._files_lost = self._database.files_lost
        self._played_on, self._seat_changes = False, []

    def _encode(self, moves: list[Move]) -> str:
        """Nearly always, only the latest move is new."""
        known = min(len(moves), len(self._moves))
        if moves[:known] != self._moves[:known]:
            known = 0
        self._moves, self._words[known:] = moves, map(codec.encode_move, moves[known:])
        return " ".join(self._words)

    def discard(self) -> None:
        """Remove the game, unless another app has played on in it."""
        statement = "DELETE FROM games WHERE id = ? AND revision = ?"
        self._database.write(lambda db: db.execute(statement, (self.id, self._revision)))


class LazyEntries:
    """A list of games in which each is decoded when it is first looked at, as most never are."""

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
        return SavedGame(self, setup, self.tonight())

    def open(self, game_id: str) -> tuple[Game, SavedGame]:
        return SavedGame.stored(self, game_id)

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
        """Every game as it is now, in that order."""
        rows = self.database.read(f"{_ENTRIES} ORDER BY sequence DESC")
        return LazyEntries(len(rows), lambda place: self._entry(*rows[place]))

    def one_by_one(self) -> Iterator[Entry]:
        """The same, read only as they are needed."""
        return self._as_needed("ORDER BY sequence DESC")

    def unfinished(self) -> Iterator[Entry]:
        return self._as_needed("WHERE NOT finished ORDER BY sequence DESC")

    def of_night(self, night: float) -> Iterator[Entry]:
        return self._as_needed("WHERE night = ? ORDER BY started", night)

    def on_tab(self, night: float) -> list[Entry]:
        """The earliest first."""
        return self._read("WHERE night = ? AND tab IS NOT NULL ORDER BY started, rowid", night)

    def nights_with_a_tab(self) -> Iterator[float]:
        """That of the ante game that was begun last comes first, whatever the clock said then."""
        for query in (
            """SELECT night FROM games WHERE tab IS NOT NULL AND night < ''
            GROUP BY night ORDER BY max(rowid) DESC""",
            # Before format 5, payments outlived the last of their night's games.
            """SELECT DISTINCT night FROM payments p WHERE night < '' AND NOT EXISTS
            (SELECT 1 FROM games WHERE night = p.night AND tab IS NOT NULL) ORDER BY night DESC""",
        ):
            yield from filter(None, (_time(night) for (night,) in self.database.read(query)))

    def delete(self, game_id: str) -> None:
        def erase(connection: sqlite3.Connection) -> None:
            deleted = self._read("WHERE id = ? AND tab IS NOT NULL", game_id)
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
            for night in filter(None, (entry.night for entry in deleted)):
                self.tabs.after_deletion(connection, night)
            settings.forget_strangers(self.database, connection, self.entries(KNOWN_GAMES))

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
            # These are only short cuts: the moves may be whole.
            with suppress(StorageFault):
                state = self.open(id)[0].state
                summary, tab = summary_of(state), tab_of(state) if coins else None
        played = _time(played) or 0.0
        return Entry(
            id, played, bool(finished), summary, tab, _time(night), _time(started) or played
        )
