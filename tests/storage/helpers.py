"""These helpers write and read saved games, and make storage fail."""

import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from ship_tui.application.session import Session
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.games import begin, score, setup_of

SAMPLES = Path(__file__).parent / "samples"


def latest():
    with closing(Database()) as database:
        logbook = Logbook(database)
        return logbook.open(logbook.entries()[0].id)[0]


def store_round(logbook, names, *cargoes, **options):
    return score(begin(Session.start(logbook, setup_of(names, rounds=1, **options)).game), *cargoes)


def execute(logbook, statement, *values):
    with closing(sqlite3.connect(logbook.database.path)) as connection, connection:
        connection.execute(statement, values)


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource", reason="Only POSIX can limit a file's size")
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
