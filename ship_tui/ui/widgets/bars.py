"""The strips that every screen has: its title, its keys, and any notice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.picture import Picture

_ROOM_TO_SHORTEN = 50


class Shortcut(NamedTuple):
    key: str
    label: str
    action: str


class TitleBar(Picture):
    def __init__(self, palette: Palette, titles: Callable[[], tuple[str, str]]) -> None:
        super().__init__(palette)
        self._titles = titles

    def draw(self, canvas: Canvas) -> None:
        palette, (title, detail) = self.palette, self._titles()
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        end = canvas.write(1, 0, title, palette.accent, bold=True) + 2
        if canvas.width >= _ROOM_TO_SHORTEN or end + width_of(detail) < canvas.width:
            canvas.write(end, 0, detail, palette.dim, width=canvas.width - end - 1, align="right")


class KeyBar(Picture):
    """The first keys come and go, and give way when there is no room, so the rest stay put."""

    class Pressed(Message):
        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    def __init__(self, palette: Palette, shortcuts: Callable[[], Sequence[Shortcut]]) -> None:
        super().__init__(palette)
        self._shortcuts = shortcuts

    def draw(self, canvas: Canvas) -> None:
        palette, x = self.palette, canvas.width
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        for key, label, action in reversed(self._shortcuts()):
            width = width_of(f" {key} {label} ")
            if (x := x - width) < 0:
                break
            end = canvas.write(x + 1, 0, key, palette.accent, bold=True)
            canvas.write(end + 1, 0, label, palette.dim)
            canvas.on_click(x, 0, width, 1, partial(self.Pressed, action))


class Line(Static):
    """Plain text, which takes no room while there is none."""

    def show(self, text: str) -> None:
        self.display = bool(text)
        if text != str(self.content):
            self.update(Content(text))
