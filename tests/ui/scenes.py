"""Every screen, in states worth seeing. The snapshots and the screenshots share them."""

import random
import time
from contextlib import asynccontextmanager
from unittest import mock

from ship_tui.application.options import Options
from ship_tui.application.service import GameService
from ship_tui.game import Declare, EndNow, Join, Leave, Level, Player, Reroll, Roll
from ship_tui.storage import settings
from ship_tui.storage.database import Database
from ship_tui.storage.logbook import Logbook
from tests.games import play_out, roll, score
from tests.nights import give
from tests.ui.person import launched, stored

CREW = ["Ada", "Bjørn", "Kari"]
SIX = [*CREW, "Ola", "Mei", Player("Admiral", Level.ADMIRAL)]


def _midgame(*throws, players=CREW, **options):
    return roll(score(stored(players, **options), 6, 7, 9, 8, 10, 0), *throws)


def _roll_off(game):
    for throw in (5, 3), (6, 5), (4, 4):
        game.play(Roll(throw))


def _shelf():
    for seed, players in enumerate((CREW, CREW[:2], SIX, CREW)):
        play_out(stored(players), random.Random(seed))
    _midgame()


def _last_turn():
    cargoes = [6, 7, 9, 8, 10, 0, 0, 0, 7, 11, 4, 0, 0, 9, 8, 7, 0, 0, 0, 8, 12, 9, 0, 5, 0, 7, 8]
    roll(score(stored(CREW), *cargoes, 10, 8), "62331", "5466")


def _changed():
    game = score(stored(CREW), 6, 7, 9, 8, 10, 0)
    for move in Join(Player("Ola")), Leave(2):
        game.play(move)
    score(game, 7)


def _pub(*scores, rounds=3):
    game = stored(CREW, scoring="pot", ante=2, rounds=rounds, order="seated", real_dice=True)
    for each in scores:
        game.play(Declare(each))


def _night(*scores, after=(0, 8, 0, 10, 5, 0, 7, 0, 6, 0, 0, 9, 12, 0, 4, 0)):
    eight = [*CREW, "Ola", "Mei", "Sam", "Ines", "Tor"]
    game = stored(eight, scoring="pot", ante=1, open_end=True, order="seated", real_dice=True)
    for each in *after, *scores:
        game.play(Declare(each))
    return game


def _three_games():
    """One has paid a part, and another the whole."""
    _night(7, 0, 11, 9, 4, 0, 0, 3).play(EndNow())
    for scores in (5, 9, 0, 0, 6, 11, 0, 4, 0, 0, 7, 0, 0, 8, 3, 10), (0, 4, 12, 0, 9, 0, 0, 6):
        game = _night(*scores, after=())
    game.play(Declare(7))
    service = GameService(Logbook(Database()), Options())
    for line, part in (0, 2), (2, 0):
        tab = service.history.tab_for(None)
        payer, payee, coins = tab.debts[line]
        give(service, payer, payee, part or coins)


def _fridays():
    """Five regulars have played three Fridays, and nobody has paid."""
    five = [*CREW, "Ola", "Mei"]
    pub = {"scoring": "pot", "ante": 10, "currency": "kr", "order": "seated", "real_dice": True}
    for day, winners in (7, (0, 0, 3)), (14, (1, 0, 4, 0)), (21, (1, 3)):
        friday = time.mktime((2025, 3, day, 20, 0, 0, 0, 0, -1))
        with mock.patch("time.time", return_value=friday):
            game = stored(five, rounds=len(winners), **pub)
            while not game.state.winners:
                game.play(Declare(9 * (game.state.turn.player == winners[game.state.round - 1])))


def _nine():
    nine = [*CREW, "Ola", "Mei", "Sam", "Ines", "Tor", "Liv"]
    game = stored(nine, scoring="pot", ante=1, open_end=True, order="seated", real_dice=True)
    for each in 7, 0, 11, 9, 4, 0:
        game.play(Declare(each))


def _second_game():
    score(stored(CREW, rounds=2), 9, 8, 0, 10, 7, 4)
    _last_turn()


# Each scene: how to prepare the stored data, the flags, and the keys to press.
SCENES = {
    "setup": (str, [], []),
    "house-rules": (_midgame, ["--cargo", "either"], ["up", "enter"]),
    "roll-off": (lambda: stored(CREW, _roll_off), ["--resume"], []),
    "turn-start": (_midgame, ["--resume"], []),
    "turn": (lambda: _midgame("62331", "2513"), ["--resume"], []),
    "cargo": (lambda: _midgame("62331", "5446"), ["--resume"], ["4"]),
    "full-hold": (lambda: _midgame("65466"), ["--resume"], []),
    "re-rolled": (lambda: _midgame("65412").play(Reroll((6, 3))), ["--resume"], []),
    "chances": (str, [], ["ctrl+g", "right"]),
    "hint": (lambda: _midgame("65461", cargo="either"), ["--resume"], ["4", "6", "h"]),
    "miss-ship": (lambda: _midgame("12345", "55443", "11223"), ["--resume"], []),
    "miss-captain": (lambda: _midgame("62344", "6443", "1122"), ["--resume"], []),
    "miss-crew": (lambda: _midgame("65332", "123", "566"), ["--resume"], []),
    "pub-game": (
        lambda: roll(
            score(stored(SIX, scoring="pot", target=5), *[9, 0, 7, 0, 4, 8, 7, 7, 0, 0, 2, 3, 8]),
            "65122",
        ),
        ["--resume"],
        [],
    ),
    "real-dice": (lambda: _midgame("62331", real_dice=True), ["--resume"], ["5", "2"]),
    "scoreboard": (_midgame, ["--resume"], ["s"]),
    "winner": (_last_turn, ["--resume"], ["enter"]),
    "review": (_last_turn, ["--resume"], ["enter", "v"]),
    "logbook": (_shelf, [], ["l"]),
    "logbook-players": (_shelf, [], ["l", "right"]),
    "logbook-records": (_shelf, [], ["l", "right", "right"]),
    "logbook-dice": (_shelf, [], ["l", "left"]),
    "delete": (_shelf, [], ["l", "d"]),
    "table": (_changed, ["--resume"], ["t"]),
    "add-player": (_changed, ["--resume"], ["t", "a", "M"]),
    "changed-table": (_changed, ["--resume"], []),
    "changed-scores": (_changed, ["--resume"], ["s"]),
    "tonights-wins": (_second_game, ["--resume"], ["enter"]),
    "player": (_shelf, [], ["l", "right", "enter"]),
    "regulars": (_shelf, ["--ante", "2"], ["up", "enter"]),
    "round-end": (lambda: _pub(10, 10, 0, 0, 7, 5), ["--resume"], []),
    "settling-up": (lambda: _pub(10, 10, 0, 0, 7, rounds=1), ["--resume"], ["5", "enter"]),
    "pub-setup": (str, [], [*"Ada\nBjørn\nKari\nOla\nMei", "f3"]),
    "round-sheet": (lambda: _night(7, 0, 11, 9, 4), ["--resume"], []),
    "nine": (_nine, ["--resume"], []),
    "second-game": (_three_games, ["--resume"], []),
    "correct": (lambda: _night(7, 0, 11), ["--resume"], ["c", "left", "1", "2"]),
    "tab": (_three_games, ["--resume"], ["t", "b"]),
    "money": (_fridays, [], ["f6", "m"]),
    "earlier-nights": (_fridays, [], ["f6", "b"]),
    "combined": (_fridays, [], ["f6", "m", "c", " "]),
    "ante": (_three_games, ["--resume"], ["t", "n"]),
    "payment": (_three_games, ["--resume"], ["t", "b", "a"]),
    "copy": (_three_games, ["--resume"], ["t", "b", "k"]),
    "leaving": (_three_games, ["--resume"], ["t", "l"]),
    "end-now": (lambda: _night(7, 0, 11), ["--resume"], ["t", "e"]),
    "help": (str, [], ["ctrl+g"]),
    "settings": (str, [], ["ctrl+o"]),
}


@asynccontextmanager
async def scene(name, size, language="en", theme="dark"):
    prepare, flags, keys = SCENES[name]
    prepare()
    settings.remember(Database(), "theme", theme)
    async with launched(*flags, "--lang", language, size=size) as person:
        for key in keys:
            await person.press(key)
        yield person
