"""What the app remembers between runs, other than games."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ship_tui.game import Setup
from ship_tui.storage import codec
from ship_tui.storage.database import Database
from ship_tui.storage.errors import DamagedGame
from ship_tui.summary import Entry

# The first of each is the default.
OPTIONS = {
    "theme": ("dark", "light"),
    "animation": ("on", "off"),
    "odds": ("on", "off"),
    "pace": ("steady", "slow", "fast"),
}
AUTO = "auto"
"""The language that follows the locale. So does any that has no catalogue."""
_LAST_SETUP = "last_setup"


class Remembered(NamedTuple):
    settings: dict[str, str]
    last_setup: Setup | None = None


def defaults() -> dict[str, str]:
    return {"language": AUTO} | {name: options[0] for name, options in OPTIONS.items()}


def recall(database: Database) -> Remembered:
    """What was stored. A value that is missing or makes no sense gives way to its default."""
    stored = dict(database.read("SELECT name, value FROM settings"))
    valid = {name: stored[name] for name in OPTIONS if stored.get(name) in OPTIONS[name]}
    valid["language"] = str(stored.get("language", AUTO))
    last_setup = None
    with suppress(KeyError, DamagedGame):
        last_setup = codec.decode_setup(stored[_LAST_SETUP])
    return Remembered(defaults() | valid, last_setup)


def remember(database: Database, name: str, value: str) -> None:
    statement = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
    database.write(lambda connection: connection.execute(statement, (name, value)))


def remember_setup(database: Database, setup: Setup) -> None:
    remember(database, _LAST_SETUP, codec.encode_setup(setup))


def forget_strangers(
    database: Database, connection: sqlite3.Connection, games: Iterable[Entry]
) -> None:
    """Delete the last setup if it names someone who is in none of these games."""
    known = {line.name for game in games if game.summary for line in game.summary.lines}
    last = recall(database).last_setup
    if last and not known.issuperset(player.name for player in last.players):
        connection.execute("DELETE FROM settings WHERE name = ?", (_LAST_SETUP,))
