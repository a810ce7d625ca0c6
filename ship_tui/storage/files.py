"""The files that make up a database, and how to connect to it."""

import os
import sqlite3
import sys
import time
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from platformdirs import user_data_path

# SQLite quotes a damaged schema in its message, and Python then fails to decode that.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)

_LOG_SIGNATURE = b"\x37\x7f\x06"
_HEADER_BYTES = 100
_FOLDER, _FILE = "ship-tui", "games.db"


def default_path() -> Path | None:
    """Return the database's path, or None if the user has no home."""
    with suppress(RuntimeError, KeyError):
        if sys.platform == "darwin":
            # Some versions of platformdirs would follow XDG_DATA_HOME here, and some not.
            return Path.home() / "Library/Application Support" / _FOLDER / _FILE
        path = user_data_path(_FOLDER, appauthor=False) / _FILE
        return None if str(path).startswith("~") else path
    return None


def stray_path(home: Path) -> Path | None:
    """A file other than `home`, in which an earlier version may have kept games on macOS."""
    base = os.environ.get("XDG_DATA_HOME", "").strip() if sys.platform == "darwin" else ""
    if not base:
        return None
    stray = Path(os.path.expanduser(base), _FOLDER, _FILE)
    return stray if os.path.exists(stray) and stray.resolve() != home.resolve() else None


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network share's goes in the path."""
    name = path.as_posix()
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), "/:")


def connect(path: Path, options: str = "", wait: float = 0.0) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{uri_of(path.absolute())}?{options}", timeout=wait, isolation_level=None, uri=True
    )
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def write_safely(connection: sqlite3.Connection) -> None:
    """Make each commit wait for the disk, also on macOS, and overwrite what it deletes."""
    for setting in "synchronous = FULL", "fullfsync = ON", "secure_delete = ON":
        connection.execute(f"PRAGMA {setting}")


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    copy.text_factory = source.text_factory
    source.backup(copy)
    copy.execute("PRAGMA temp_store = MEMORY")
    return copy


def make_private(path: Path) -> None:
    """Let only the owner into the database's folder, its side files and the copies kept of it."""
    for each in path.parent, *path.parent.glob(f"{path.stem}*"):
        # Some file systems have no permissions.
        with suppress(OSError):
            if (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)


def log_of(path: Path) -> Path:
    """The write-ahead log. After a crash, it holds the latest moves."""
    return Path(f"{path}-wal")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def is_stub(path: Path) -> bool:
    """Whether the file is gone, or too short to be a database."""
    return size_of(path) < _HEADER_BYTES


def log_is_at_risk(path: Path) -> bool:
    """Whether SQLite would throw the log away, without a word, on opening this database."""
    try:
        with log_of(path).open("rb") as log:
            start = log.read(len(_LOG_SIGNATURE))
    except (FileNotFoundError, NotADirectoryError):
        return False
    return bool(start) and (start != _LOG_SIGNATURE or is_stub(path))


def move_aside(path: Path, why: str = "damaged") -> Path:
    """Give the database and its side files a name that nothing else has.

    Returns where the database went, or its log, if that was all there was.
    """
    stem = f"{path.stem}-{why}-{time.strftime('%Y%m%d-%H%M%S')}"
    while any(path.parent.glob(f"{stem}.db*")):
        stem += "+"
    aside = path.with_name(f"{stem}.db")
    for suffix in "", "-wal", "-shm", "-journal":
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside if aside.exists() else log_of(aside)
