"""The game that the flags describe."""

import re
from typing import Any

from ship_tui.application.seating import named
from ship_tui.cli.parser import BadFlag, rule_flags
from ship_tui.game import InvalidSetup, Player, Rules, Setup
from ship_tui.i18n import _
from ship_tui.text import problems


def rules_from(flags: dict[str, Any]) -> Rules:
    """The rules of a game with these flags, and so of a report with them."""
    return Rules(**rule_flags(flags))


def setup_from(flags: dict[str, Any]) -> Setup | None:
    """None unless they describe it in full."""
    players: list[Player] = flags.get("players", [])
    if not players or (len(players) == 1 and players[0].level):
        return None
    if len(players) == 1 and re.search(r"[,;&+]| and | og ", players[0].name):
        raise BadFlag(_("--player takes one name. Repeat it for each: -p Ada -p Bo"))
    try:
        return Setup(named(players), rules_from(flags), "real_dice" in flags, flags.get("seed"))
    except InvalidSetup as error:
        raise BadFlag(f"--player: {problems.setup_problem(error)}") from None
