"""Asks before a game is deleted."""

from collections.abc import Callable

from textual.app import ComposeResult

from ship_tui.i18n import _, date
from ship_tui.storage.logbook import Entry
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.text import wrap
from ship_tui.ui.palette import Palette
from ship_tui.ui.screens.base import BaseScreen, back_key, bindings
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.drawn import Picture
from ship_tui.words.logbook import game_scores, game_status


class ConfirmDeleteScreen(BaseScreen):
    BINDINGS = bindings({"y": "delete", "j": "delete", "n": "back"})

    def __init__(self, entry: Entry, delete: Callable[[], None]) -> None:
        super().__init__()
        self._entry = entry
        self._delete = delete

    def titles(self) -> tuple[str, str]:
        return _("Logbook"), ""

    def content(self) -> ComposeResult:
        yield Picture(self._paint, classes="fill")
        yield Buttons(self._buttons, centred=True)

    def keys(self) -> list[Button]:
        return [back_key(), super().keys()[-1]]

    def on_mount(self) -> None:
        self.focus_on(self.query_one(Buttons))

    def action_delete(self) -> None:
        self._delete()
        self.action_back()

    def _buttons(self) -> list[Button]:
        keep = Button(_("Keep it"), "back", "Esc", primary=True)
        return [keep, Button(_("Yes, delete"), "delete", _("y"))]

    def _paint(self, canvas: Canvas, palette: Palette) -> None:
        entry, y = self._entry, max(canvas.height // 2 - 3, 0)
        canvas.write(
            0, y, _("Delete this game for good?"), palette.alarm, bold=True, align="centre"
        )
        canvas.write(
            0, y + 2, f"{date(entry.played)} · {game_status(entry)}", palette.dim, align="centre"
        )
        for row, line in enumerate(wrap(game_scores(entry), canvas.width - 4)[:4], y + 3):
            canvas.write(0, row, line, palette.text, align="centre")
