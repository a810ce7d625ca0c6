"""What can go wrong with stored data."""

from pathlib import Path

from ship_tui.game.errors import Explained


class StorageFault(Explained):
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


class NoHome(StorageFault):
    """The user has no home folder, so there is nowhere to keep the data."""


class DamagedGame(StorageFault):
    """One stored game cannot be read. The others are not affected."""


class DeletedGame(StorageFault):
    """The game is no longer in the logbook."""


class MovedOn(Explained):
    """Another app has changed or deleted this game, so this one's move was not saved."""


class SatTogether(Explained):
    """Two names cannot be one person, as both sat in the game that began at this time."""

    def __init__(self, started: float) -> None:
        super().__init__(started)
        self.started = started
