"""The objects that all screens share."""

from typing import NamedTuple

from ship_tui.application.service import GameService
from ship_tui.ui.models.preferences import Preferences


class AppContext(NamedTuple):
    service: GameService
    preferences: Preferences
