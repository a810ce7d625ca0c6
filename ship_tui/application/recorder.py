"""Saves each change to a game, together with any payments that belong to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from ship_tui.application.payments import PaymentService
from ship_tui.game import Game, Move, State
from ship_tui.ledger.changes import Change, void
from ship_tui.ledger.errors import NotStored, TabChanged
from ship_tui.storage.database import Work
from ship_tui.storage.errors import MovedOn, StorageFault
from ship_tui.storage.logbook import Logbook
from ship_tui.storage.saved_game import SavedGame


class Recorder:
    """Stores every move before the game's observers hear of it.

    If a move cannot be stored, play goes on and `fault` says why. A move that has payments raises
    `NotStored` instead. If another window has changed the game, the move raises `MovedOn`.
    """

    def __init__(
        self, logbook: Logbook, game: Game, saved: SavedGame, payments: PaymentService
    ) -> None:
        self.saved = saved
        self.fault: StorageFault | None = None
        self.with_payments: Change | None = None
        """The opposite of what the latest save did to the payments, if it did anything."""
        self._logbook, self._game, self._payments = logbook, game, payments
        self._amending = False
        self._along: Work[Change] | None = None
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

    def play_along_with(self, move: Move, along: Work[Change] | None) -> None:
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
        along, self._along, before = self._along, None, self._game.state
        undone = len(state.departures) < len(before.departures)
        if self._amending and len(state.departures) != len(before.departures):
            along = self._voiding(before) if undone else self._restoring(state)
        results: list[Change] = []
        try:
            store = (lambda connection: results.append(along(connection))) if along else None
            self.saved.save(moves, state, self._amending, store)
        except StorageFault as fault:
            if along:
                raise NotStored from fault
            self.fault = fault
        except TabChanged:
            # The next redo puts the `Leave` back without its payments.
            self._payments.forget_redo(self.leave_id(state))
            raise
        except MovedOn:
            if along or not self.fault:
                raise
            # Moves were shown here that the other window never saw, so both games are kept. The
            # rounds that they share must not be charged twice, so this one is on no tab.
            self.saved = SavedGame(self._logbook.database, self._game.setup)
            self._record(moves, state)
        else:
            self.fault, self._stored_departures = None, len(state.departures)
        if results and undone:
            self.with_payments = self._payments.undone(results[-1])
        elif results:
            self._payments.forget_redo(self.leave_id(state))
            self.with_payments = self._payments.done(results[-1], again=self._amending)

    def _voiding(self, state: State) -> Work[Change] | None:
        """Return the work that voids the payments of the latest `Leave`, if it has any."""
        leave, tab_id = self.leave_id(state), self.saved.tab_id
        # What was taken back before the `Leave` was must not come back with it.
        self._payments.forget_redo(leave)
        # A `Leave` that was never stored has no payments, and needs no database to undo.
        if not tab_id or len(state.departures) > self._stored_departures:
            return None
        try:
            recorded = self._logbook.books([tab_id]).tab(tab_id).recorded
        except StorageFault as fault:
            raise NotStored from fault
        change = void([each for each in recorded if each.leave == leave and not each.void])
        return self._payments.work([tab_id], lambda _now: change) if change.voided else None

    def _restoring(self, state: State) -> Work[Change] | None:
        change = self._payments.redo_of(self.leave_id(state))
        return change and self._payments.work(change.tab_ids, lambda _now: change)
