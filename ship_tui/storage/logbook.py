"""The stored games."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ship_tui.game import Game, Move, Phase, Setup, State
from ship_tui.storage import codec
from ship_tui.storage.codec import Summary
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, MovedOn

# Any later time is not one that a clock has shown.
_YEAR_3000 = 32_503_680_000


class Entry(NamedTuple):
    """A game as the logbook lists it. A damaged one has no summary."""

    id: str
    played: float
    finished: bool
    summary: Summary | None


class Page:
    """One game's place in the logbook, as this app last saw it."""

    def __init__(self, database: Database, setup: Setup, game_id: str = "", revision: int = 0):
        self.id = game_id or os.urandom(16).hex()
        self._database = database
        self._setup = codec.encode_setup(setup)
        self._revision = revision
        self._words: list[str] = []

    def save(self, moves: Sequence[Move], state: State) -> None:
        """Store the whole game, so that one save makes up for any that failed before it."""
        # Moves come and go only at the end, one between saves, so the rest are encoded once.
        del self._words[max(len(moves) - 1, 0) :]
        self._words += map(codec.encode_move, moves[len(self._words) :])
        row = {
            "id": self.id,
            "now": time.time(),
            "seen": self._revision,
            "finished": state.phase is Phase.OVER,
            "setup": self._setup,
            "summary": codec.encode_summary(state),
            "moves": " ".join(self._words),
        }

        def upsert(connection: sqlite3.Connection) -> int:
            return connection.execute(
                """INSERT INTO games
                VALUES (:id, :now, :now, :seen + 1, :finished, :setup, :summary, :moves)
                ON CONFLICT (id) DO UPDATE SET played = :now, revision = :seen + 1,
                    finished = :finished, setup = :setup, summary = :summary, moves = :moves
                WHERE revision <= :seen""",
                row,
            ).rowcount

        if not self._database.write(upsert):
            raise MovedOn
        self._revision += 1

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
            if isinstance(revision, int):
                game = codec.decode_game(setup, moves)
                return game, Page(self.database, game.setup, game_id, revision)
        raise DamagedGame

    def entries(self) -> list[Entry]:
        """Every game, the most recently played first."""
        rows = self.database.read("SELECT id, played, finished, summary FROM games")
        return sorted((self._entry(*row) for row in rows), key=lambda e: e.played, reverse=True)

    def unfinished(self) -> Iterator[Entry]:
        """The unfinished games, the latest first, each read only when it is asked for."""
        query = """SELECT id, played, finished, summary FROM games WHERE NOT finished
            ORDER BY played DESC LIMIT 1 OFFSET ?"""
        skipped = 0
        while rows := self.database.read(query, skipped):
            yield self._entry(*rows[0])
            skipped += 1

    def delete(self, game_id: str) -> None:
        self.database.write(lambda db: db.execute("DELETE FROM games WHERE id = ?", (game_id,)))

    def _entry(self, game_id: str, played: object, finished: object, text: str) -> Entry:
        summary = None
        try:
            summary = codec.decode_summary(text)
        except DamagedGame:
            # The summary is only a short cut: the moves may be whole.
            with suppress(DamagedGame):
                summary = codec.decode_summary(codec.encode_summary(self.open(game_id)[0].state))
        when = played if isinstance(played, float) and 0 < played < _YEAR_3000 else 0.0
        return Entry(game_id, when, bool(finished), summary)
