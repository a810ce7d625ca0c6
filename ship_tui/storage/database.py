"""The SQLite file: opening it, its format version, and what to do when it is damaged."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from ship_tui.storage import files
from ship_tui.storage.errors import NewerFormat, Unavailable
from ship_tui.storage.files import SQLITE_ERRORS

FORMAT = 1
# How long to wait for another app's save; and, once a lock has outlasted that, for any later one.
_WAIT, _WAIT_AGAIN = 1.0, 0.02
_SCHEMA = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        started REAL NOT NULL,
        played REAL NOT NULL,
        revision INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        setup TEXT NOT NULL,
        summary TEXT NOT NULL,
        moves TEXT NOT NULL
    )""",
    "CREATE INDEX unfinished ON games (played) WHERE NOT finished",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


def default_path() -> Path:
    return user_data_path("ship-tui", appauthor=False) / "games.db"


class _Damage(sqlite3.DatabaseError):
    """Damage that SQLite itself would not report."""


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: Exception) -> bool:
    # The plain "error" code, on fixed statements, means that a table or a column is gone.
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, _Damage | UnicodeDecodeError) or _code(error) in codes


class Database:
    """Opens on first use, and again after any fault. Nothing is created until a write."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self.kept_aside: Path | None = None
        """Where a damaged file was moved to, if this app found one."""
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._wait = _WAIT

    def read(self, query: str, *values: object) -> list[Any]:
        def select(connection: sqlite3.Connection) -> list[Any]:
            return connection.execute(query, values).fetchall() if self._format(connection) else []

        try:
            logged = files.size_of(files.log_of(self.path))
            if not (logged or files.size_of(self.path)):
                return []
        except OSError as error:
            raise Unavailable(self.path, error) from error
        try:
            return self._attempt(select)
        except Unavailable:
            # Where nothing can be written, neither can the log's index. Reading without it is
            # safe only when there is no log whose moves would be missed.
            options = "mode=ro" if logged else "immutable=1"
            with suppress(*SQLITE_ERRORS), closing(files.connect(self.path, options)) as connection:
                return select(connection)
            raise

    def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction."""
        return self._attempt(lambda connection: self._transaction(connection, work))

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _transaction(self, connection: sqlite3.Connection, work: Work[T]) -> T:
        if not self._format(connection):
            # Two apps may be first at once. The one that loses this race finds it done.
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = WAL")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if not self._format(connection):
                for statement in _SCHEMA:
                    connection.execute(statement)
            return work(connection)

    def _format(self, connection: sqlite3.Connection) -> int:
        """The format version, which is 0 in a file with nothing in it yet."""
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise NewerFormat(self.path)
        unversioned = "SELECT 1 FROM sqlite_master, pragma_user_version WHERE user_version < 1"
        if version < 1 and connection.execute(unversioned).fetchall():
            raise _Damage
        return version

    def _attempt(self, work: Work[T]) -> T:
        try:
            try:
                return work(self._open())
            except SQLITE_ERRORS as error:
                if not _is_damage(error):
                    raise
                self._start_afresh()
                return work(self._open())
        except (*SQLITE_ERRORS, OSError) as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                self._wait = _WAIT_AGAIN
            self.close()
            raise Unavailable(self.path, error) from error

    def _inode_on_disk(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _open(self) -> sqlite3.Connection:
        # Writing on to a file that was deleted or moved would save nothing.
        inode = self._inode_on_disk()
        if self._connection is None or self._inode != inode:
            self.close()
            self._inode = inode
            self._check_before_opening()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = files.connect(self.path, wait=self._wait)
            self._inode = self._inode_on_disk()
            # With a write-ahead log, this survives any crash of the app without a disk wait.
            self._connection.execute("PRAGMA synchronous = NORMAL")
        return self._connection

    def _check_before_opening(self) -> None:
        """Refuse the cases in which merely opening and closing the file would do harm."""
        if self.path.exists() and not os.access(self.path, os.W_OK):
            # SQLite would leave read-only side files, which block saving ever after.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if files.log_is_at_risk(self.path):
            raise _Damage
        if files.size_of(files.log_of(self.path)):
            # Closing folds the log into the file, which must not happen to a newer version's.
            with suppress(*SQLITE_ERRORS), closing(files.connect(self.path, "mode=ro")) as probe:
                self._format(probe)

    def _start_afresh(self) -> None:
        """Copy what can be read into a new file, and only then move the damaged one aside."""
        with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
            rescued = files.readable_rows(self.path, ("games", "settings"), Path(folder))

            def restore(connection: sqlite3.Connection) -> None:
                for table, rows in rescued.items():
                    for row in rows:
                        insert = (
                            f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})"
                        )
                        try:
                            connection.execute(insert, row)
                        except sqlite3.Error as error:
                            if not _is_damage(error):
                                raise

            fresh = Path(folder, self.path.name)
            with closing(files.connect(fresh)) as connection:
                self._transaction(connection, restore)
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            # Another app may have done all this in the meantime.
            if self._inode == self._inode_on_disk():
                self.kept_aside = files.move_aside(self.path)
                self.close()
                fresh.rename(self.path)
