"""The stored seats of one night, by which payments refer to people."""

import os
import sqlite3
from collections.abc import Iterable, Sequence

from ship_tui.game.names import name_key
from ship_tui.ledger.seats import Seat, SeatChange, changed, present_name
from ship_tui.storage.codec import stored_name
from ship_tui.storage.database import Database
from ship_tui.summary import Entry


class Seats:
    """Resolves references. One is the id of a person's name, and then those of their seats."""

    def __init__(self, database: Database, night: float) -> None:
        self._night = night
        rows = database.read("SELECT id, game, player, name FROM seats WHERE night = ?", night)
        self._by_id: dict[str, Seat] = {
            id: Seat(game, player, stored_name(name))
            for id, game, player, name in rows
            if isinstance(name, str)
        }
        self._names: dict[object, str] = {}

    def name(self, reference: object) -> str:
        """Return the person's name as it is now, or "" if the reference is damaged."""
        if reference not in self._names:
            own, *seats = str(reference).split() or [""]
            names = [self._by_id[id].name for id in seats if id in self._by_id]
            found = own in self._by_id
            self._names[reference] = present_name(self._by_id[own].name, names) if found else ""
        return self._names[reference]

    def follow(self, game: str, changes: Sequence[SeatChange]) -> list[tuple[str, Seat]]:
        """Apply a game's changes in memory, and return the seats that they changed."""
        now = {id: changed(seat, game, changes) for id, seat in self._by_id.items()}
        before, self._by_id = self._by_id, now
        return [(id, seat) for id, seat in now.items() if seat != before[id]]

    def store_changes(
        self, connection: sqlite3.Connection, game: str, changes: Sequence[SeatChange]
    ) -> None:
        rows = ((seat.game, seat.name, id) for id, seat in self.follow(game, changes))
        connection.executemany("UPDATE seats SET game = ?, name = ? WHERE id = ?", rows)

    def references(
        self, connection: sqlite3.Connection, names: Iterable[str], games: Sequence[Entry]
    ) -> dict[str, str]:
        """Return a reference to each of these people. Seats are stored when first referred to."""
        ids = {seat: id for id, seat in self._by_id.items()}

        def id_of(seat: Seat) -> str:
            if seat not in ids:
                ids[seat] = os.urandom(8).hex()
                row = ids[seat], self._night, *seat
                connection.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", row)
            return ids[seat]

        sat: dict[str, list[Seat]] = {}
        for game in games:
            for line in game.summary.lines if game.summary else ():
                sat.setdefault(name_key(line.name), []).append(
                    Seat(game.id, line.player, line.name)
                )
        found = {}
        for name in set(names):
            # Someone whose seats have all been undone may get one back by a redo.
            undone = [
                seat
                for seat in self._by_id.values()
                if seat.game and name_key(seat.name) == name_key(name)
            ]
            seats = Seat(None, 0, name), *sat.get(name_key(name), undone)
            found[name] = " ".join(map(id_of, seats))
        return found


def rename(connection: sqlite3.Connection, old: str, new: str) -> None:
    """Apply a rename in the logbook to every night."""
    for (name,) in connection.execute("SELECT DISTINCT name FROM seats").fetchall():
        if name_key(str(name)) in (name_key(old), name_key(new)):
            connection.execute("UPDATE seats SET name = ? WHERE name = ?", (new, name))
