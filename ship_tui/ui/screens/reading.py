"""A screen that is one page to read."""

from textual.binding import Binding

from ship_tui.i18n import N_
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.commands import Command

SCROLL = Command(
    "", "app.simulate_key('pagedown')", N_("Scroll"), key_display="↑ ↓", keys_only=True
)


class ReadingScreen(BaseScreen[None]):
    CSS_PATH = "reading.tcss"
    AUTO_FOCUS = "TextPage"
    BINDINGS = [Binding("enter", "back")]
