"""These helpers play an ante game, and look at its tab."""

from ship_tui.application.options import Options
from ship_tui.application.payments import Offer
from ship_tui.application.service import GameService
from ship_tui.game import Declare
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
    return [paid.debt for paid in service.payments.pay(Offer(tab(service), name))]


def restarted():
    return GameService(Logbook(Database()), Options())


def debts():
    """Of the latest night, as the next run of the app sees them."""
    return tab(restarted()).debts


def paid():
    return [each.debt for each in tab(restarted()).payments]
