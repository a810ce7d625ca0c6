"""The SQLite file: opening it, its format version, and what to do when it is damaged."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from ship_tui.storage.errors import NewerFormat, Unavailable

FORMAT = 1
# Long enough for another app's save, and short enough that play goes on past a stuck lock.
_BUSY_SECONDS = 0.5
_SIDE_FILES = ("-wal", "-shm")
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


def _code(error: Exception) -> int | None:
    """SQLite's primary result code."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def _is_damage(error: Exception) -> bool:
    # The plain "error" code, on fixed statements, means that a table or a column is gone.
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _connect(path: Path, options: str = "") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{options}"
    connection = sqlite3.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


class Database:
    """Opens on first use, and again after any fault. Nothing is created until a write."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self.kept_aside: Path | None = None
        """Where a damaged file was moved to, if this app found one."""
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        def select(connection: sqlite3.Connection) -> list[Any]:
            return connection.execute(query, values).fetchall() if self._format(connection) else []

        if self._inode_on_disk() is None:
            return []
        try:
            return self._attempt(select)
        except Unavailable as fault:
            # A read-only folder or a full disk has no room for the log's index. Reading without
            # it is safe only when there is no log whose moves would be missed.
            log = Path(f"{self.path}-wal")
            with suppress(sqlite3.Error, OSError):
                if not (log.exists() and log.stat().st_size):
                    with closing(_connect(self.path, "immutable=1")) as connection:
                        return select(connection)
            raise fault

    def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction."""

        def transaction(connection: sqlite3.Connection) -> T:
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

        return self._attempt(transaction)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _format(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise NewerFormat(self.path)
        return version

    def _attempt(self, work: Work[T]) -> T:
        try:
            try:
                return work(self._open())
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._start_afresh()
                return work(self._open())
        except (sqlite3.Error, OSError) as error:
            self.close()
            raise Unavailable(self.path, error) from error

    def _inode_on_disk(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _open(self) -> sqlite3.Connection:
        # Writing on to a file that was deleted or moved would save nothing.
        if self._connection is None or self._inode != self._inode_on_disk():
            self.close()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = _connect(self.path)
            self._inode = self._inode_on_disk()
            # With a write-ahead log, this survives any crash of the app without a disk wait.
            self._connection.execute("PRAGMA synchronous = NORMAL")
        return self._connection

    def _start_afresh(self) -> None:
        """Move the damaged file aside, and copy what can still be read into a new one."""
        if self._inode != self._inode_on_disk():
            return  # Another app has just done it.
        aside = self._free_name()
        self.path.rename(aside)
        for suffix in _SIDE_FILES:
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}{suffix}", f"{aside}{suffix}")
        self.close()
        self.kept_aside = aside
        rescued = {table: _rescue(aside, table) for table in ("games", "settings")}

        def restore(connection: sqlite3.Connection) -> None:
            for table, rows in rescued.items():
                for row in rows:
                    with suppress(sqlite3.Error):
                        marks = ",".join("?" * len(row))
                        connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)

        self.write(restore)

    def _free_name(self) -> Path:
        stem = f"{self.path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        while (name := self.path.with_name(f"{stem}.db")).exists():
            stem += "+"
        return name


def _rescue(path: Path, table: str) -> list[Any]:
    """Every row that can be reached in a damaged file, which is only read."""
    rows: list[Any] = []
    options = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with suppress(sqlite3.Error), closing(_connect(path, options)) as connection:
        # Lets a file that was cut short be opened at all.
        connection.execute("PRAGMA writable_schema = ON")
        # A row takes more than 100 bytes, which bounds the ids when the last one is unreadable.
        last = path.stat().st_size // 100
        with suppress(sqlite3.Error):
            last = min(
                connection.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0, 10**6
            )
        for rowid in range(1, last + 1):
            with suppress(sqlite3.Error):
                rows += connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,))
    return rows
