"""A screen that is one page to read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget

from ship_tui.i18n import _
from ship_tui.ui.screens.base import BaseScreen, back_and_quit
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.reading import Reading


class ReadingScreen(BaseScreen):
    CSS_PATH = "reading.tcss"
    BINDINGS = [Binding("enter", "back")]

    def text(self) -> ComposeResult:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        yield Reading(*self.text())

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("↑ ↓", _("Scroll"), "app.simulate_key('pagedown')"), *back_and_quit()]

    def home(self) -> Widget:
        return self.query_one(Reading)
