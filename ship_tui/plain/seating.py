"""Asking who plays."""

import re
from collections.abc import Sequence

from ship_tui.game import InvalidSetup, Player
from ship_tui.game.names import check_name, clean_name
from ship_tui.game.setup import PLAYERS, check_player_count
from ship_tui.i18n import _
from ship_tui.plain import console, questions, typed
from ship_tui.words import prompts, spoken
from ship_tui.words.answers import Answer, word
from ship_tui.words.problems import setup_problem
from ship_tui.words.rules import named


def ask_players(computers: Sequence[Player] = ()) -> tuple[Player, ...]:
    """Those who are typed in, and then the `computers` that the flags have seated."""
    players: list[Player] = []
    last = list(named(computers))
    while len(players + last) < PLAYERS[-1]:
        enough = len(players + last) >= PLAYERS[0]
        line = console.ask(prompts.next_name(len(players) + 1, enough))
        answer = typed.only(line)
        if answer is Answer.QUIT:
            raise console.Quit
        if not line or (enough and answer is Answer.BEGIN):
            if len(players) != 1 or enough:
                break
            console.say(_("It takes at least two players."))
        elif answer is Answer.HELP:
            console.say(_help())
        elif answer in (Answer.UNDO, Answer.BACK):
            del players[-1:]
        else:
            players += _newcomers(line, players + last)
    # As on the screen, Enter alone starts a game for someone who only wants to try it.
    blanks = [Player("")] * (PLAYERS[0] - len(players + last))
    return named(players + blanks + last)


def _help() -> str:
    return _(
        "Type one name on each line. Type {undo} to remove the latest, or {quit} to stop.",
        undo=word(Answer.UNDO),
        quit=word(Answer.QUIT),
    )


def _newcomers(line: str, seated: list[Player]) -> list[Player]:
    """Everyone on the line, or nobody if one of them will not do."""
    new: list[Player] = []
    try:
        for name in filter(None, map(str.strip, re.split("[,;]", line))):
            player = questions.computer(name, seated + new) or Player(clean_name(name))
            check_name(player.name, (other.name for other in seated + new))
            new.append(player)
        check_player_count(max(len(seated + new), PLAYERS[0]))
    except questions.Back:
        return []
    except InvalidSetup as error:
        console.say(setup_problem(error))
        return []
    console.say(*(_("{name} sits down.", name=spoken.seat(p)) for p in new if p.level))
    return new
