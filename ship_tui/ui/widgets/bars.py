"""The strips that every screen has: its title, its keys, and any notice."""

from textual.content import Content
from textual.widgets import Static

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.commands import Command
from ship_tui.ui.widgets.picture import Picture

_ROOM_TO_SHORTEN = 50


class TitleBar(Picture):
    def draw(self, canvas: Canvas) -> None:
        palette, title, detail = self.palette, self.screen.title or "", self.screen.sub_title or ""
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        end = canvas.write(1, 0, title, palette.accent, bold=True) + 2
        if canvas.width >= _ROOM_TO_SHORTEN or end + width_of(detail) < canvas.width:
            canvas.write(end, 0, detail, palette.dim, width=canvas.width - end - 1, align="right")


class KeyBar(Picture):
    """The first keys come and go, and give way when there is no room, so the rest stay put."""

    def __init__(self, palette: Palette, *commands: Command) -> None:
        super().__init__(palette)
        self._commands = commands

    def offer(self, *commands: Command) -> None:
        self._commands = commands

    def draw(self, canvas: Canvas) -> None:
        palette, x = self.palette, canvas.width
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        for command in reversed(self._commands):
            if not self.screen.check_action(command.action, ()):
                continue
            key, label = command.key_name, command.label
            width = width_of(f" {key} {label} ")
            if (x := x - width) < 0:
                break
            end = canvas.write(x + 1, 0, key, palette.accent, bold=True)
            canvas.write(end + 1, 0, label, palette.dim)
            canvas.on_click(x, 0, width, 1, command.target)


class Line(Static):
    """Plain text, which takes no room while there is none."""

    def show(self, text: str) -> None:
        self.display = bool(text)
        if text != str(self.content):
            self.update(Content(text))
