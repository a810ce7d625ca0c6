"""Screens that are one page to read."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from ship_tui.i18n import N_, _
from ship_tui.text.device import with_keys
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.text_page import TextPage, paragraph

COPY = Command("k", "copy", N_("Copy"))
SCROLL = Command(
    "", "app.simulate_key('pagedown')", N_("Scroll"), key_display="↑ ↓", keys_only=True
)


class ReadingScreen(BaseScreen[None]):
    CSS_PATH = "reading.tcss"
    AUTO_FOCUS = "TextPage"
    BINDINGS = [Binding("enter", "back")]


class NewsScreen(ReadingScreen):
    """Lines that are too many for the screen that they are about."""

    def __init__(self, context: AppContext, title: str, lines: Sequence[str], *aside: str) -> None:
        super().__init__(context)
        self.title, self.text, self._aside = title, "\n".join(lines), aside

    def compose(self) -> ComposeResult:
        with self.page(SCROLL, BACK, QUIT):
            yield TextPage(
                paragraph(self.text, "to-copy"), *(paragraph(a, "aside") for a in self._aside)
            )
            yield ButtonRow(BACK.as_primary())


class CopyScreen(NewsScreen):
    """It shows what it copies, as no terminal tells whether a copy worked."""

    def __init__(self, context: AppContext, lines: Sequence[str]) -> None:
        how = _("Try pasting these lines. If nothing comes, hold Shift and select them here.")
        super().__init__(context, _("Copy"), lines, with_keys(how))

    def on_mount(self) -> None:
        # A browser's page lays the text and a button of its own over this screen.
        if not self.app.is_web:
            self.app.copy_to_clipboard(self.text)
