"""These helpers play an ante game, and look at its tab."""

from contextlib import contextmanager
from datetime import datetime
from unittest import mock

from ship_tui.application.leaving import Leaving
from ship_tui.application.options import Options
from ship_tui.application.payments import as_typed
from ship_tui.application.service import GameService
from ship_tui.game import Declare, Leave
from ship_tui.ledger.changes import Offer
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.games import setup_of

PUB = {"scoring": "pot", "ante": 2, "order": "seated", "real_dice": True}


def play(service, *scores, players=3, rounds=1, **rules):
    service.start(setup_of(players, rounds=rounds, **PUB | rules))
    return enter(service.session, *scores)


def enter(session, *entries):
    """Each is a score, or a change to the table."""
    for entry in entries:
        session.play(Declare(entry)) if isinstance(entry, int) else session.change_table(entry)
    return session


def tab(service):
    return service.history.tab_for(service.session)


def pay(service, name=None):
    shown = tab(service)
    lines = [debt for debt in shown.debts if not name or debt.concerns(name)]
    return [paid.debt for paid in service.payments.pay(Offer(shown, lines)).voided]


def give(service, payer, payee, amount, shown=None):
    return service.payments.pay(as_typed(shown or tab(service), payer, payee, str(amount))).voided


def leaving(service, player):
    after = service.session.game.state.between_turns().after(Leave(player))
    return Leaving(service, service.session, after, player)


@contextmanager
def on(day, month=1, year=2027):
    """It is eight in the evening on that date."""
    with mock.patch("time.time", return_value=datetime(year, month, day, 20).timestamp()):
        yield


def won(service, day, winner, loser, coins, currency=""):
    """One takes a pot from the other on that day of January 2027."""
    with on(day):
        return play(service, 9, 0, players=[winner, loser], ante=coins, currency=currency)


def two_nights(service, currency=""):
    """Berit loses 50 to Gro, and a week later Gro loses 60 to Berit."""
    won(service, 8, "Gro", "Berit", 50, currency)
    return won(service, 15, "Berit", "Gro", 60, currency)


def combine(service):
    return service.payments.combine(*service.history.books().as_offered())


def every_line():
    """Each open tab's lines, the earliest first, as the next run of the app sees them."""
    return [each.debts for each in restarted().history.books().tabs if each.debts]


def restarted():
    return GameService(Logbook(Database()), Options())


def debts():
    """Of the latest night, as the next run of the app sees them."""
    return tab(restarted()).debts


def paid():
    return [each.debt for each in tab(restarted()).payments]
