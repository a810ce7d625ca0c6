"""A screen that is one page to read."""

from textual.app import ComposeResult

from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.palette import Palette
from ship_tui.ui.screens.base import BaseScreen, back_key
from ship_tui.ui.widgets.buttons import Button
from ship_tui.ui.widgets.listing import Document


class ReadingScreen(BaseScreen):
    def __init__(self) -> None:
        super().__init__()
        self.document = Document(self.write)

    def write(self, width: int, height: int, palette: Palette) -> Canvas:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        yield self.document

    def keys(self) -> list[Button]:
        return [Button(_("Scroll"), "scroll(1)", "↑ ↓"), back_key(), super().keys()[-1]]

    def on_mount(self) -> None:
        self.focus_on(self.document)

    async def action_enter(self) -> None:
        self.action_back()

    async def action_space(self) -> None:
        self.action_scroll(1)
