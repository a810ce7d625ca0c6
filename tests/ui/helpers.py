"""These flags, stored games and readings of the screen are shared by the interface's tests."""

from ship_tui.application.session import Session
from ship_tui.game import Declare
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.ui.person import stored

TWO_PLAYERS = ("-p", "Ada", "-p", "Bo")
THREE_PLAYERS = ["-p", "Ada", "-p", "Bo", "-p", "Cy"]
ONE_REAL_ROUND = ["--order", "seated", "--real-dice", "--rounds", "1"]
PUB_RULES = {"scoring": "pot", "ante": 1, "order": "seated", "real_dice": True, "open_end": True}
SIZES = [(80, 24), (50, 16), (40, 22)]
TWINS = ["Christopher Robin Alpha", "Christopher Robin Beta"]
REAL_DICE = {"order": "seated", "real_dice": True}


def seated_names(person):
    return [player.name for player in person.game.setup.players]


def die_over(person, caption):
    x, y = next((line.index(caption), y) for y, line in enumerate(person.lines) if caption in line)
    return x + 1, y - 2


def at_the_pub(players, *scores, **options):
    game = stored(players, **PUB_RULES | options)
    for each in scores:
        game.play(Declare(each))
    return game


def by_scores(*scores, **options):
    game = stored(3, order="seated", real_dice=True, **options)
    for each in scores:
        game.play(Declare(each) if isinstance(each, int) else each)
    return game


def other_window():
    logbook = Logbook(Database())
    return Session.open(logbook, logbook.entries()[0].id)
