"""Copies text, and shows it too, as no terminal tells whether a copy worked."""

from collections.abc import Sequence

from textual.app import ComposeResult

from ship_tui.i18n import N_, _
from ship_tui.text.device import with_keys
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.screens.reading import SCROLL, ReadingScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, QUIT, Command
from ship_tui.ui.widgets.text_page import TextPage, paragraph

COPY = Command("k", "copy", N_("Copy"))


class CopyScreen(ReadingScreen):
    def __init__(self, context: AppContext, lines: Sequence[str]) -> None:
        super().__init__(context)
        self._text = "\n".join(lines)

    def compose(self) -> ComposeResult:
        self.title = _("Copy")
        how = _("Try pasting these lines. If nothing comes, hold Shift and select them here.")
        how = with_keys(how, _("Try pasting these lines into a message."))
        with self.page(SCROLL, BACK, QUIT):
            yield TextPage(paragraph(self._text, "to-copy"), paragraph(how, "aside"))
            yield ButtonRow(BACK.as_primary())

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._text)
