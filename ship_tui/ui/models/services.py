"""What outlives every screen."""

from typing import NamedTuple

from ship_tui.evening.evening import Evening
from ship_tui.ui.models.preferences import Preferences


class Services(NamedTuple):
    evening: Evening
    preferences: Preferences
