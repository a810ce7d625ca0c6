"""What can go wrong with stored data."""

from pathlib import Path


class StorageFault(Exception):
    """The data could not be read or written."""


class Unavailable(StorageFault):
    """The disk or the folder refused. Trying again later may work."""

    def __init__(self, path: Path, cause: Exception) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class NewerFormat(StorageFault):
    """The data was written by a later version, and is left alone."""

    def __init__(self, path: Path) -> None:
        super().__init__(str(path))
        self.path = path


class DamagedGame(StorageFault):
    """One stored game cannot be read. The others are not affected."""


class MovedOn(Exception):
    """Another app has played on in this game, so this one's move was not saved."""
