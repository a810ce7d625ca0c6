"""The storage errors."""

import errno
import os
import shutil
from enum import Enum, auto
from pathlib import Path

from ship_tui.game.errors import Explained

_NEARLY_FULL = 64 * 1024


class StorageFault(Explained):
    """The data could not be read or written."""


class Reason(Enum):
    """Why the data is unavailable."""

    SQLITE_TOO_OLD = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    FULL = auto()
    FULL_OR_FAILING = auto()
    UNKNOWN = auto()


class Unavailable(StorageFault):
    """The disk or the folder refused. Trying again later may work."""

    def __init__(self, path: Path, cause: Exception) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause

    def reason(self) -> Reason:
        """Find the cause on the disk, as SQLite often says only "I/O error"."""
        name = getattr(self.cause, "sqlite_errorname", "")
        code = getattr(self.cause, "errno", None)
        nearest = next(path for path in (self.path, *self.path.parents) if os.path.exists(path))
        folder = nearest.parent if nearest == self.path else nearest
        if name == "SQLITE_ERROR":
            return Reason.SQLITE_TOO_OLD
        if "BUSY" in name:
            return Reason.LOCKED
        if "READONLY" in name or not all(os.access(path, os.W_OK) for path in (nearest, folder)):
            return Reason.READ_ONLY
        full = "FULL" in name or code in (errno.ENOSPC, errno.EDQUOT)
        if full or shutil.disk_usage(folder).free < _NEARLY_FULL:
            return Reason.FULL
        return Reason.FULL_OR_FAILING if "IOERR" in name else Reason.UNKNOWN


class NewerFormat(StorageFault):
    """The data was written by a later version, and is left alone."""

    def __init__(self, path: Path) -> None:
        super().__init__(str(path))
        self.path = path


class NoHome(StorageFault):
    """The user has no home folder, so there is nowhere to keep the data."""


class DamagedGame(StorageFault):
    """One stored game cannot be read. The others are not affected."""


class NewerGame(StorageFault):
    """One stored game has a rule or a move from a later version, and is left as it is."""


class DeletedGame(StorageFault):
    """The game is no longer in the logbook."""


class MovedOn(Explained):
    """Another app has changed or deleted this game, so this one's move was not saved."""


class SatTogether(Explained):
    """Two names cannot be one person, as both sat in the game that began at this time."""

    def __init__(self, started: float) -> None:
        super().__init__(started)
        self.started = started
