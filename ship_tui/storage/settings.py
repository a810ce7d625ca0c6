"""What the app remembers between runs, other than games."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args

from ship_tui.game import Setup
from ship_tui.storage import codec
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame, NewerGame
from ship_tui.summary import Entry

AUTO = "auto"
"""The language that follows the locale. So does any that has no catalogue."""
_LAST_SETUP = "last_setup"


class Settings(NamedTuple):
    """The fields are stored under their names."""

    language: str = AUTO
    theme: Literal["dark", "light"] = "dark"
    animation: Literal["on", "off"] = "on"
    odds: Literal["on", "off"] = "on"
    pace: Literal["steady", "slow", "fast"] = "steady"

    def with_value(self, name: str, value: object) -> "Settings":
        """Return these settings with one changed, unless it cannot have that value."""
        allowed = get_args(Settings.__annotations__[name]) or [str(value)]
        change: dict[str, Any] = {name: value}
        return self._replace(**change) if value in allowed else self


def recall(database: Database) -> tuple[Settings, Setup | None]:
    """Return the stored settings, and the setup of the last game if there is one."""
    stored, settings = dict(database.read("SELECT name, value FROM settings")), Settings()
    for name in stored.keys() & set(Settings._fields):
        settings = settings.with_value(name, stored[name])
    last_setup = None
    with suppress(KeyError, DamagedGame, NewerGame):
        last_setup = codec.decode_setup(stored[_LAST_SETUP])
    return settings, last_setup


def remember(database: Database, name: str, value: str) -> None:
    statement = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
    database.write(lambda connection: connection.execute(statement, (name, value)))


def remember_setup(database: Database, setup: Setup) -> None:
    remember(database, _LAST_SETUP, codec.encode_setup(setup))


def prune_last_setup(
    database: Database, connection: sqlite3.Connection, games: Iterable[Entry]
) -> None:
    """Delete the last setup if it names someone who is in none of these games."""
    known = {seat.name for game in games if game.summary for seat in game.summary.players}
    _settings, last = recall(database)
    if last and not known.issuperset(player.name for player in last.players):
        connection.execute("DELETE FROM settings WHERE name = ?", (_LAST_SETUP,))
