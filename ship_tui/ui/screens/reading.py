"""A screen that is one page to read."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from ship_tui.i18n import N_
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.text_page import TextPage, paragraph

SCROLL = Command(
    "", "app.simulate_key('pagedown')", N_("Scroll"), key_display="↑ ↓", keys_only=True
)


class ReadingScreen(BaseScreen[None]):
    CSS_PATH = "reading.tcss"
    AUTO_FOCUS = "TextPage"
    BINDINGS = [Binding("enter", "back")]


class NewsScreen(ReadingScreen):
    """Lines that are too many for the screen that they are about."""

    def __init__(self, context: AppContext, title: str, lines: Sequence[str]) -> None:
        super().__init__(context)
        self.title, self._text = title, "\n".join(lines)

    def compose(self) -> ComposeResult:
        with self.page(SCROLL, BACK, QUIT):
            yield TextPage(paragraph(self._text, "to-copy"))
            yield ButtonRow(BACK.as_primary())
