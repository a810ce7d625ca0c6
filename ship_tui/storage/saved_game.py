"""One game's row in the database, which each move rewrites."""

import os
import sqlite3
import time
from collections.abc import Sequence
from datetime import date

from ship_tui.game import Game, Move, Phase, Setup, State
from ship_tui.storage import codec
from ship_tui.storage.database import Database, Work
from ship_tui.storage.errors import DamagedGame, DeletedGame, MovedOn
from ship_tui.summary import Entry, summary_of, tab_of

# The games are in the order that they were saved in, since a clock may go back.
_NEXT = "(SELECT coalesce(max(sequence), 0) + 1 FROM games)"
_UPDATE = """UPDATE games SET {} revision = :seen + 1, finished = :finished, setup = :setup,
    summary = :summary, moves = :moves, tab = :tab WHERE id = :id AND revision <= :seen"""
_PLAY, _AMEND = _UPDATE.format(f"played = :played, sequence = {_NEXT},"), _UPDATE.format("")
_INSERT = f"""INSERT OR IGNORE INTO games (id, started, played, revision, finished, setup, summary,
    moves, sequence, tab, night, tab_id, currency) VALUES (:id, :started, :played, :seen + 1,
    :finished, :setup, :summary, :moves, {_NEXT}, :tab, :night, :tab_id, :currency)"""
_SELECT = "SELECT setup, moves, revision, started, played, tab, night, tab_id, currency FROM games"


class SavedGame:
    """One game's place in the logbook, as this app last saw it."""

    def __init__(
        self, database: Database, setup: Setup, night: date | None = None, tab_id: str = ""
    ) -> None:
        """With no `tab_id`, the game is on no tab."""
        self.id = os.urandom(16).hex()
        self.night, self.tab_id = night, tab_id if setup.rules.ante else ""
        self.corrected_at: int | None = None
        self._database = database
        self._setup = codec.encode_setup(setup)
        self._revision = 0
        self._started = self._played = time.time()
        self._on_tab = self._played_on = False
        self._round: int | None = None
        self._moves: list[Move] = []
        self._words: list[str] = []
        self._files_lost = self._database.files_lost

    @classmethod
    def stored(cls, database: Database, game_id: str) -> tuple[Game, "SavedGame"]:
        for row in database.read(f"{_SELECT} WHERE id = ?", game_id):
            setup, moves, revision, started, played, tab, night, tab_id, label = row
            if not isinstance(revision, int):
                raise DamagedGame
            tab_id = codec.stored_tab_id(tab_id)
            game = codec.decode_game(setup, moves, codec.stored_currency(label) if tab_id else None)
            saved = cls(database, game.setup, codec.stored_night(night), tab_id)
            saved.id, saved._revision, saved._on_tab = game_id, revision, tab is not None
            saved._played = codec.stored_time(played) or 0.0
            saved._started = codec.stored_time(started) or saved._played
            if codec.CORRECTED in (words := moves.split()):
                saved.corrected_at = words.index(codec.CORRECTED)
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

    def currency(self) -> str | None:
        """Return the label that the game's tab has now, if the game is stored on one."""
        query = "SELECT currency FROM games WHERE id = ?"
        rows = self._database.read(query, self.id) if self.tab_id else ()
        return codec.stored_currency(rows[0][0]) if rows else None

    def entry(self, state: State) -> Entry:
        over, summary = state.phase is Phase.OVER, summary_of(state)
        when, terms = (self.night, self._started), codec.decode_terms(self._setup)
        entry = Entry(self.id, self._played, over, summary, None, *when, terms=terms)
        return (
            entry._replace(tab=tab_of(state), tab_id=self.tab_id, currency=state.rules.currency)
            if self._on_tab
            else entry
        )

    def save(
        self,
        moves: Sequence[Move],
        state: State,
        amending: bool = False,
        along: Work[object] | None = None,
    ) -> None:
        """Store the whole game, so that one save makes up for any that failed before it.

        `amending` keeps the game's date, and does not add an old game to a tab.
        `along` runs in the same transaction. Raises `MovedOn` or a `StorageFault`.
        """
        if not amending:
            self._played, self._played_on, self._on_tab = time.time(), True, bool(self.tab_id)
        entry = self.entry(state)
        row = entry._asdict() | {
            "night": self.night and str(self.night),
            "seen": self._revision,
            "setup": self._setup,
            "summary": codec.encode_summary(entry.summary),
            "moves": self._encode(list(moves)),
            "tab": entry.tab and codec.encode(entry.tab),
        }

        def store(connection: sqlite3.Connection) -> int:
            stored = connection.execute(_PLAY if self._played_on else _AMEND, row).rowcount
            # A game that was deleted stays gone. One whose whole file has gone is saved anew.
            if not stored and (not self._revision or self.is_lost):
                stored = connection.execute(_INSERT, row).rowcount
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
        self._played_on = False

    def _encode(self, moves: list[Move]) -> str:
        """Encode the moves, reusing those that were encoded last time."""
        known = min(len(moves), len(self._moves))
        if moves[:known] != self._moves[:known]:
            known = 0
        self._moves, self._words[known:] = moves, map(codec.encode_move, moves[known:])
        if (at := self.corrected_at) is None or at > len(moves):
            return " ".join(self._words)
        return " ".join([*self._words[:at], codec.CORRECTED, *self._words[at:]])

    def discard(self) -> None:
        """Remove the game, unless another app has played on in it."""
        statement = "DELETE FROM games WHERE id = ? AND revision = ?"
        self._database.write(lambda db: db.execute(statement, (self.id, self._revision)))
