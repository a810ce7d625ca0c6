"""The files that make up a database, and what can be got out of damaged ones."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

# SQLite quotes a damaged schema in its message, and Python then fails to decode that.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)

_SIGNATURE = b"SQLite format 3\0"
_LOG_SIGNATURE = b"\x37\x7f\x06"
_HEADER_BYTES = 100
_MOST_ROWS = 1_000_000


def connect(path: Path, options: str = "", wait: float = 0.0) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{options}"
    connection = sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def log_of(path: Path) -> Path:
    """The write-ahead log. After a crash, it holds the latest games."""
    return Path(f"{path}-wal")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def log_is_at_risk(path: Path) -> bool:
    """Whether SQLite would throw the log away, without a word, on opening this database."""
    try:
        with log_of(path).open("rb") as log:
            start = log.read(len(_LOG_SIGNATURE))
    except (FileNotFoundError, NotADirectoryError):
        return False
    return bool(start) and (start != _LOG_SIGNATURE or size_of(path) < _HEADER_BYTES)


def move_aside(path: Path) -> Path:
    """Give the database and its side files a name that nothing else has, and return it."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    while any(path.parent.glob(f"{stem}.db*")):
        stem += "+"
    aside = path.with_name(f"{stem}.db")
    for suffix in "", "-wal", "-shm":
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def readable_rows(path: Path, tables: tuple[str, ...], scratch: Path) -> dict[str, list[Any]]:
    """Every row that can still be reached. The work is done on a patched copy in `scratch`."""
    copy = scratch / "copy.db"
    if size_of(path) < _HEADER_BYTES:
        # A log can be read only beside a database, and an empty one will do.
        with closing(connect(copy)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    else:
        copy.write_bytes(_SIGNATURE + path.read_bytes()[len(_SIGNATURE) :])
    if size_of(log_of(path)):
        shutil.copyfile(log_of(path), log_of(copy))
    # A row takes more than 100 bytes, which bounds the ids when the last one is unreadable.
    most = (size_of(copy) + size_of(log_of(copy))) // 100
    rows: dict[str, list[Any]] = {table: [] for table in tables}
    with suppress(*SQLITE_ERRORS), closing(connect(copy)) as connection:
        # Lets a file that was cut short be opened at all.
        connection.execute("PRAGMA writable_schema = ON")
        for table, found in rows.items():
            last = most
            with suppress(*SQLITE_ERRORS):
                last = connection.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0
            for rowid in range(1, min(last, _MOST_ROWS) + 1):
                with suppress(*SQLITE_ERRORS):
                    found += connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,))
    return rows
