"""Connects to the SQLite file, upgrades it, and recovers from damage."""

import errno
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from ship_tui.storage import files, formats, salvage
from ship_tui.storage.errors import NewerFormat, NoHome, Unavailable
from ship_tui.storage.files import SQLITE_ERRORS
from ship_tui.storage.formats import FORMAT

# How long to wait for another app's save; and, once a lock has outlasted that, for any later one.
_WAIT, _WAIT_AGAIN = 1.0, 0.02

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class _Damage(sqlite3.DatabaseError):
    """Damage that SQLite itself would not report."""


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _lacks_shared_memory(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "") == "SQLITE_IOERR_SHMMAP"


class Database:
    """Connects on first use and after a fault. Reads and writes raise `StorageFault`."""

    def __init__(self, path: Path | None = None) -> None:
        path = path or files.default_path()
        self.path = path or Path(os.devnull)
        self.kept_aside: Path | None = None
        """Where a damaged file was moved to, if this app found one."""
        self._no_home = path is None
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._files_lost = self._losses_stored = 0
        self._wait = _WAIT
        self._journal = "WAL"

    @property
    def files_lost(self) -> int:
        """How often the file was deleted, emptied or set aside while this app had it open."""
        with suppress(OSError):
            return self._files_lost + self._file_is_gone()
        return self._files_lost

    def last_loss(self) -> float:
        """The time at which stored data was last found deleted or damaged, or 0 for never."""
        if self.files_lost > self._losses_stored:
            return time.time()
        rows = self.read("SELECT CAST(value AS REAL) FROM settings WHERE name = 'last_loss'")
        return float(rows[0][0]) if rows else 0.0

    def read(self, query: str, *values: object) -> list[Any]:
        def select(connection: sqlite3.Connection) -> list[Any]:
            if 0 < self._format(connection) < FORMAT:
                self._transaction(connection, lambda _: None)
            return connection.execute(query, values).fetchall() if self._format(connection) else []

        try:
            logged = files.size_of(files.log_of(self.path))
            if self._no_home or not (logged or files.size_of(self.path)):
                return []
        except OSError as error:
            raise Unavailable(self.path, error) from error
        try:
            return self._attempt(select)
        except Unavailable:
            # Where nothing can be written, neither can the log's index. Reading without it is
            # safe only when there is no log whose moves would be missed.
            unfinished = logged or files.size_of(Path(f"{self.path}-journal"))
            options = "mode=ro" if unfinished else "immutable=1"
            with suppress(*SQLITE_ERRORS), closing(files.connect(self.path, options)) as connection:
                if self._format(connection) in (0, FORMAT):
                    return select(connection)
                # An older format that cannot be upgraded on the disk is upgraded in memory.
                with closing(files.copy_in_memory(connection)) as copy:
                    return select(copy)
            raise

    def write(self, work: Work[T], checkpoint: bool = True) -> T:
        """Run `work` as one transaction, which is on the disk when this returns.

        A `checkpoint` moves it from the write-ahead log into the file. That takes longer, but
        SQLite silently drops all that follows a damaged byte in a log that a crash has left.
        """
        if self._no_home:
            raise NoHome
        result = self._attempt(lambda connection: self._transaction(connection, work))
        if checkpoint:
            self._maintain("PRAGMA wal_checkpoint(TRUNCATE)")
        return result

    def erase(self, work: Work[object]) -> None:
        """Run `work`, and rebuild the file, where earlier versions left copies of rows."""
        self.write(work, checkpoint=False)
        self._maintain("VACUUM")
        self._maintain("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _maintain(self, statement: str) -> None:
        """Run optional upkeep. A failure is ignored, as the data is safe anyway."""
        if connection := self._connection:
            # Another program may be reading for a long time, and no key should wait for that.
            connection.execute(f"PRAGMA busy_timeout = {1000 * _WAIT_AGAIN:.0f}")
            with suppress(*SQLITE_ERRORS):
                connection.execute(statement).fetchall()
            connection.execute(f"PRAGMA busy_timeout = {1000 * self._wait:.0f}")

    def _transaction(self, connection: sqlite3.Connection, work: Work[T]) -> T:
        if not self._format(connection):
            # Two apps may be first at once. The one that loses this race finds it done.
            with suppress(sqlite3.OperationalError):
                connection.execute(f"PRAGMA journal_mode = {self._journal}")
        files.write_safely(connection)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if (version := self._format(connection)) < FORMAT:
                if not version:
                    formats.create(connection)
                formats.upgrade(connection, version or 1)
            if self._files_lost > self._losses_stored:
                salvage.store_loss(connection)
            result = work(connection)
        self._losses_stored = self._files_lost
        return result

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
                if _lacks_shared_memory(error):
                    self._disable_wal()
                elif self._is_damage(error):
                    self._rebuild()
                else:
                    raise
                return work(self._open())
        except (*SQLITE_ERRORS, OSError) as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                self._wait = _WAIT_AGAIN
            self.close()
            raise Unavailable(self.path, error) from error

    def _is_damage(self, error: Exception) -> bool:
        if _code(error) != sqlite3.SQLITE_ERROR or not self._connection:
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            return isinstance(error, _Damage | UnicodeDecodeError) or _code(error) in damage
        # The plain "error" may as well be in our statement, or in an SQLite too old for it.
        try:
            version = self._connection.execute("PRAGMA user_version").fetchone()[0]
            return bool(version) and not formats.has_its_tables(self._connection, version)
        except SQLITE_ERRORS:
            return True

    def _disable_wal(self) -> None:
        """Turn WAL off, for a file system with no shared memory, such as NFS."""
        self.close()
        self._journal = "DELETE"
        with closing(files.connect(self.path, wait=self._wait)) as connection:
            # Only with this lock can the log be read, and so folded in, without shared memory.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("PRAGMA journal_mode = DELETE")

    def _file_is_gone(self) -> bool:
        """Writing on to a file that was deleted, moved or emptied would save nothing."""
        if not self._connection:
            return False
        return self._inode != self._inode_on_disk() or files.is_stub(self.path)

    def _inode_on_disk(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _open(self) -> sqlite3.Connection:
        if self._file_is_gone():
            self._files_lost += 1
            self._inode = self._inode_on_disk()
            if files.log_is_at_risk(self.path):
                raise _Damage
            self.close()
        if self._connection is None:
            self._inode = self._inode_on_disk()
            self._check_before_opening()
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._connection = files.connect(self.path, wait=self._wait)
            files.make_private(self.path)
            self._inode = self._inode_on_disk()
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

    def _rebuild(self) -> None:
        """Copy what can be read into a new file, and only then move the damaged one aside."""
        with tempfile.TemporaryDirectory(dir=self.path.parent) as scratch:
            fresh = salvage.rebuild(self.path, Path(scratch), self._journal)
            # Another app may have done all this in the meantime.
            if self._inode == self._inode_on_disk():
                if sys.platform == "win32":
                    # Windows renames no open file. Elsewhere, closing first could alter it.
                    self.close()
                self.kept_aside = files.move_aside(self.path)
                self._files_lost += 1
                self.close()
                fresh.rename(self.path)
