"""Keeps the payments that someone made as they left the table in step with that move."""

import sqlite3

from ship_tui.game import State
from ship_tui.ledger.tab import Payment
from ship_tui.storage.database import Work
from ship_tui.storage.errors import StorageFault
from ship_tui.storage.tabs import Tabs


def leave_id(game_id: str, state: State) -> str:
    """Identify the latest `Leave` in that state, in a way that corrections do not change."""
    return f"{game_id}/{len(state.departures)}"


class LeavePayments:
    """An undo of the move makes them void, and a redo restores them."""

    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self._voided: dict[str, list[Payment]] = {}
        self.latest: list[Payment] = []
        """The payments that went with the latest undo or redo."""

    def along_with(
        self, game_id: str, night: float, before: State, after: State
    ) -> Work[None] | None:
        """Return what must be stored together with an undo or a redo, if anything."""
        undone = len(after.departures) < len(before.departures)
        if undone:
            leave = leave_id(game_id, before)
            try:
                recorded = self._tabs.read(night).recorded
            except StorageFault:
                # A game that cannot be saved at all must still be playable.
                recorded = []
            self.latest = [each for each in recorded if each.leave == leave and not each.voided]
            self._voided[leave] = self.latest
        elif len(after.departures) > len(before.departures):
            self.latest = self._voided.get(leave_id(game_id, after), [])
        else:
            self.latest = []
        ids = [each.id for each in self.latest]

        def store(connection: sqlite3.Connection) -> None:
            tab = self._tabs.read(night)
            if not undone:
                tab.check_restore(ids)
            self._tabs.set_void(connection, tab, ids, undone)

        return store if ids else None
