"""Makes each screen, importing it only when it is first needed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ship_tui.game import Game, Phase, Setup

if TYPE_CHECKING:
    from ship_tui.ui.screens.base import BaseScreen
    from ship_tui.ui.table import Table


def setup(last: Setup | None, flags: Mapping[str, Any]) -> "BaseScreen":
    from ship_tui.ui.screens.setup import SetupScreen

    return SetupScreen(last, flags)


def for_phase(table: "Table") -> "BaseScreen":
    match table.game.state.phase:
        case Phase.ROLL_OFF:
            from ship_tui.ui.screens.roll_off import RollOffScreen

            return RollOffScreen(table)
        case Phase.TURN:
            from ship_tui.ui.screens.turn import TurnScreen

            return TurnScreen(table)
        case Phase.OVER:
            return scoreboard(table)


def scoreboard(table: "Table") -> "BaseScreen":
    from ship_tui.ui.screens.scoreboard import ScoreboardScreen

    return ScoreboardScreen(table)


def review(game: Game) -> "BaseScreen":
    from ship_tui.ui.screens.review import ReviewScreen

    return ReviewScreen(game)


def logbook() -> "BaseScreen":
    from ship_tui.ui.screens.logbook import LogbookScreen

    return LogbookScreen()


def help_for(setup: Setup | None) -> "BaseScreen":
    from ship_tui.ui.screens.help import HelpScreen

    return HelpScreen(setup)


def settings() -> "BaseScreen":
    from ship_tui.ui.screens.settings import SettingsScreen

    return SettingsScreen()
