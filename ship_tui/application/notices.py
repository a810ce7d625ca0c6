"""Holds the notices about saved data that the views show."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from ship_tui.game.observable import Observable
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, DeletedGame, NewerGame, StorageFault
from ship_tui.text import problems


class Notices(Observable):
    """One notice, until it is dismissed, and a warning for as long as saving fails."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.needs_answer = False
        """Whether input is ignored until the notice is dismissed."""
        self._database = database
        self._notice: Callable[[], str] | None = None
        self._fault: StorageFault | None = None
        self._losses_told = 0

    @property
    def text(self) -> str:
        if self._fault and not self.needs_answer:
            return problems.not_saved(self._fault)
        return self._notice() if self._notice else ""

    def post(self, notice: Callable[[], str] | None, needs_answer: bool = False) -> None:
        """Replace the notice. None dismisses it."""
        if notice or self._notice:
            self._notice, self.needs_answer = notice, needs_answer
            self.changed()

    def saving(self, fault: StorageFault | None) -> None:
        """Note the outcome of the latest save."""
        if fault or self._fault:
            self._fault = fault
            self.changed()
        if (losses := self._database.files_lost) > self._losses_told:
            self._losses_told, aside = losses, self._database.kept_aside
            self.post(partial(problems.kept_aside, aside) if aside else problems.data_deleted)

    @contextmanager
    def reporting(self, words: Callable[[StorageFault], str] = problems.not_read) -> Iterator[None]:
        """Turn a fault in the block into a notice."""
        try:
            yield
        except DamagedGame:
            self.post(partial(problems.damaged_games, 1))
        except NewerGame:
            self.post(problems.newer_game)
        except DeletedGame:
            self.post(problems.deleted)
        except StorageFault as fault:
            self.post(partial(words, fault))
        self.saving(self._fault)
