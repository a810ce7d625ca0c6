"""The step to format 6: amounts in hundredths, set-offs, and the currency of each night."""

import sqlite3

_SCHEMA = (
    "ALTER TABLE payments ADD COLUMN hundredths INTEGER",
    "ALTER TABLE payments ADD COLUMN bundle TEXT",
    "ALTER TABLE payments ADD COLUMN set_off INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX bundles ON payments (bundle) WHERE bundle IS NOT NULL",
    "CREATE TABLE currencies (night REAL PRIMARY KEY, label TEXT NOT NULL)",
)


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
