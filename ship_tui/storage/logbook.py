"""The stored games."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ship_tui.game import Game, Move, Phase, Setup, State
from ship_tui.reckoning.summary import Entry, summary_of, tab_of
from ship_tui.storage import codec
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, DeletedGame, MovedOn

# Any later time is not one that a clock has shown.
_YEAR_3000 = 32_503_680_000
# The games are in the order that they were saved in, since a clock may go back.
_NEXT = "(SELECT coalesce(max(sequence), 0) + 1 FROM games)"
_UPDATE = """UPDATE games SET {}, revision = :seen + 1, finished = :finished, setup = :setup,
    summary = :summary, moves = :moves WHERE id = :id AND revision <= :seen"""
_PLAY = _UPDATE.format(f"played = :now, sequence = {_NEXT}, tab = :tab")
# Putting something right does not make an old game one of tonight's, or put it on a tab.
_AMEND = _UPDATE.format("tab = CASE WHEN tab IS NOT NULL THEN :tab END")
_INSERT = f"""INSERT OR IGNORE INTO games
    VALUES (:id, :now, :now, :seen + 1, :finished, :setup, :summary, :moves, {_NEXT}, :tab)"""
_ENTRIES = "SELECT id, played, finished, summary, tab FROM games"
_AT_A_TIME = 200


class Page:
    """One game's place in the logbook, as this app last saw it."""

    def __init__(self, database: Database, setup: Setup, game_id: str = "", revision: int = 0):
        self.id = game_id or os.urandom(16).hex()
        self._database = database
        self._setup = codec.encode_setup(setup)
        self._revision = revision
        self._moves: list[Move] = []
        self._words: list[str] = []
        self._files_lost = database.files_lost

    @property
    def is_lost(self) -> bool:
        """Whether the file that the game was saved in has gone."""
        return self._files_lost != self._database.files_lost

    def is_behind(self) -> bool:
        """Whether the stored game has changed or gone since this app last saved or read it."""
        query = "SELECT 1 FROM games WHERE id = ? AND revision <= ?"
        return not (self._database.read(query, self.id, self._revision) or self.is_lost)

    def save(self, moves: Sequence[Move], state: State, amending: bool = False) -> None:
        """Store the whole game, so that one save makes up for any that failed before it."""
        row = {
            "id": self.id,
            "now": time.time(),
            "seen": self._revision,
            "finished": state.phase is Phase.OVER,
            "setup": self._setup,
            "summary": codec.encode_summary(summary_of(state)),
            "moves": self._encode(list(moves)),
            "tab": codec.encode_tab(state),
        }

        def store(connection: sqlite3.Connection) -> int:
            stored = connection.execute(_AMEND if amending else _PLAY, row).rowcount
            # A game that was deleted stays gone. One whose whole file has gone is saved anew.
            if not stored and (not self._revision or self.is_lost):
                return connection.execute(_INSERT, row).rowcount
            return stored

        if not self._database.write(store):
            raise MovedOn
        self._revision += 1
        self._files_lost = self._database.files_lost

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


class Logbook:
    def __init__(self, database: Database) -> None:
        self.database = database

    def new_page(self, setup: Setup) -> Page:
        return Page(self.database, setup)

    def open(self, game_id: str) -> tuple[Game, Page]:
        query = "SELECT setup, moves, revision FROM games WHERE id = ?"
        for setup, moves, revision in self.database.read(query, game_id):
            if not isinstance(revision, int):
                raise DamagedGame
            game = codec.decode_game(setup, moves)
            return game, Page(self.database, game.setup, game_id, revision)
        raise DeletedGame

    def entries(self, most: int = -1) -> list[Entry]:
        """Every game, or the `most` latest, the most recently played first."""
        query = f"{_ENTRIES} ORDER BY sequence DESC LIMIT ?"
        return [self._entry(*row) for row in self.database.read(query, most)]

    def entry(self, game_id: str) -> Entry | None:
        return next(self._as_needed("WHERE id = ?", game_id), None)

    def unfinished(self) -> Iterator[Entry]:
        return self._as_needed("WHERE NOT finished ORDER BY sequence DESC")

    def played_before(self, moment: float = _YEAR_3000) -> Iterator[Entry]:
        """By the clock, the latest first."""
        return self._as_needed("WHERE played < ? ORDER BY played DESC", moment)

    def delete(self, game_id: str) -> None:
        self.database.write(lambda db: db.execute("DELETE FROM games WHERE id = ?", (game_id,)))

    def _as_needed(self, which: str, *values: object) -> Iterator[Entry]:
        query, read = f"{_ENTRIES} {which} LIMIT {_AT_A_TIME} OFFSET ?", 0
        while rows := self.database.read(query, *values, read):
            yield from (self._entry(*row) for row in rows)
            read += len(rows)

    def _entry(
        self, game_id: str, played: object, finished: object, text: str, coins: str | None
    ) -> Entry:
        summary, tab = None, None
        try:
            summary = codec.decode_summary(text)
            tab = None if coins is None else codec.decode_tab(coins, len(summary.lines))
        except DamagedGame:
            # These are only short cuts: the moves may be whole.
            with suppress(DamagedGame, DeletedGame):
                state = self.open(game_id)[0].state
                summary, tab = summary_of(state), tab_of(state) if coins else None
        when = played if isinstance(played, float) and 0 < played < _YEAR_3000 else 0.0
        return Entry(game_id, when, bool(finished), summary, tab)
