"""What outlives every screen."""

from typing import NamedTuple

from ship_tui.notices import Notices
from ship_tui.storage.logbook import Logbook
from ship_tui.ui.models.preferences import Preferences


class Services(NamedTuple):
    logbook: Logbook
    preferences: Preferences
    notices: Notices
