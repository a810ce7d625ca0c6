"""Saves each change to a game, together with any payments that belong to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from ship_tui.game import Game, Move, State
from ship_tui.ledger.errors import NotStored
from ship_tui.ledger.tab import Payment
from ship_tui.storage.database import Work
from ship_tui.storage.errors import MovedOn, StorageFault
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.saved_game import SavedGame


class Recorder:
    """Stores every move before the game's observers hear of it.

    If a move cannot be stored, play goes on and `fault` says why. A move that has payments raises
    `NotStored` instead. If another window has changed the game, the move raises `MovedOn`.
    """

    def __init__(self, logbook: Logbook, game: Game, saved: SavedGame) -> None:
        self.saved = saved
        self.fault: StorageFault | None = None
        self.payments: list[Payment] = []
        """The payments that the latest undo voided, or redo restored."""
        self._logbook, self._game = logbook, game
        self._amending = False
        self._along: Work[object] | None = None
        self._voided: dict[str, list[Payment]] = {}
        self._stored_departures = len(game.state.departures)
        game.recorder = self._record

    def leave_id(self, state: State) -> str:
        """Identify the latest `Leave` in that state, in a way that corrections do not change."""
        return f"{self.saved.id}/{len(state.departures)}"

    @contextmanager
    def amending(self) -> Iterator[None]:
        """Save the changes in the block as an undo, a redo or a correction, and not as play."""
        self._amending = True
        try:
            yield
        finally:
            self._amending = False

    def play_along_with(self, move: Move, along: Work[object] | None) -> None:
        """Make a move, and run `along` in the same transaction."""
        self._along = along
        self._game.play(move)

    def save(self) -> None:
        self._record(self._game.moves, self._game.state)

    def retry(self) -> None:
        """Try once more, if the last save failed or its file has gone."""
        if self.fault or self.saved.is_lost:
            with suppress(MovedOn), self.amending():
                self.save()

    def reload(self) -> Game:
        """Return the game as it is stored, and save from there on. Raises `DeletedGame`."""
        stored, self.saved = self._logbook.open(self.saved.id)
        self._stored_departures = len(stored.state.departures)
        return stored

    def _record(self, moves: Sequence[Move], state: State) -> None:
        along, self._along = self._along, None
        if self._amending:
            along = self._leavers_payments(self._game.state, state)
        try:
            self.saved.save(moves, state, self._amending, along)
        except StorageFault as fault:
            if along:
                raise NotStored from fault
            self.fault = fault
        except MovedOn:
            if along or not self.fault:
                raise
            # Moves were shown here that the other window never saw, so both games are kept. The
            # rounds that they share must not be charged twice, so this one is on no tab.
            self.saved = SavedGame(
                self._logbook.database, self._logbook.tabs, self._game.setup, None
            )
            self._record(moves, state)
        else:
            self.fault, self._stored_departures = None, len(state.departures)

    def _leavers_payments(self, before: State, after: State) -> Work[None] | None:
        """Return the work that voids (undo) or restores (redo) a leaver's payments."""
        tabs, night, self.payments = self._logbook.tabs, self.saved.night, []
        if not night or len(after.departures) == len(before.departures):
            return None
        undone = len(after.departures) < len(before.departures)
        leave = self.leave_id(before if undone else after)
        if undone:
            try:
                # A `Leave` that was never stored has no payments, and needs no database to undo.
                is_stored = len(before.departures) <= self._stored_departures
                paid = tabs.read(night).recorded if is_stored else ()
            except StorageFault as fault:
                raise NotStored from fault
            self._voided[leave] = [p for p in paid if p.leave == leave and not p.voided]
        self.payments = self._voided.get(leave, [])
        ids = [each.id for each in self.payments]

        return partial(tabs.set_void, ids=ids, void=undone) if ids else None
