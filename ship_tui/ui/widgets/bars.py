"""The strips that every screen has: its title, its keys, and any notice."""

from collections.abc import Callable, Sequence

from ship_tui.game.observable import Observable
from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.text import width_of, wrap
from ship_tui.ui.notices import Notices
from ship_tui.ui.widgets.buttons import Button
from ship_tui.ui.widgets.drawn import Drawn

SMALLEST = (50, 16)


class TitleBar(Drawn):
    def __init__(self, titles: Callable[[], tuple[str, str]], *sources: Observable) -> None:
        super().__init__(*sources)
        self._titles = titles

    def draw(self, canvas: Canvas) -> None:
        palette, (title, detail) = self.palette, self._titles()
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        end = canvas.write(1, 0, title, palette.accent, bold=True) + 2
        canvas.write(end, 0, detail, palette.dim, width=canvas.width - end - 1, align="right")


class KeyBar(Drawn):
    """The keys, each of which can be clicked. The first ones give way when there is no room."""

    def __init__(self, keys: Callable[[], Sequence[Button]], *sources: Observable) -> None:
        super().__init__(*sources)
        self._keys = keys

    def draw(self, canvas: Canvas) -> None:
        palette, keys = self.palette, list(self._keys())
        canvas.fill(0, 0, canvas.width, 1, palette.panel)

        def spare(gap: int) -> int:
            return canvas.width - 1 + gap - sum(width_of(k.key + k.label) + 1 + gap for k in keys)

        while keys and spare(2) < 0:
            del keys[0]
        x, gap = 1, 3 if spare(3) > 0 else 2
        for key in keys:
            end = canvas.write(x, 0, key.key, palette.accent, bold=True)
            end = canvas.write(end + 1, 0, key.label, palette.dim)
            canvas.on_click(x, 0, end - x, 1, key.action)
            x = end + gap


class NoticeBar(Drawn):
    """Takes as many rows as the notice needs, and none without one."""

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        rows = len(self._lines(self.app.size.width))
        if rows or self.display:
            self.display, self.styles.height = bool(rows), rows
        super().redraw()

    def draw(self, canvas: Canvas) -> None:
        palette = self.palette
        canvas.fill(0, 0, canvas.width, canvas.height, palette.alarm)
        canvas.write(1, 0, "!", palette.page, bold=True)
        for y, line in enumerate(self._lines(canvas.width)):
            canvas.write(3, y, line, palette.page, bold=True)
        canvas.on_click(0, 0, canvas.width, canvas.height, "dismiss_notice")

    def _lines(self, width: int) -> list[str]:
        return wrap(self._notices.text, width - 4)


class TooSmall(Drawn):
    def draw(self, canvas: Canvas) -> None:
        columns, rows = SMALLEST
        text = _(
            "The window is too small. Make it at least {columns}x{rows}, and play goes on.",
            columns=columns,
            rows=rows,
        )
        lines = wrap(text, canvas.width - 2)
        for y, line in enumerate(lines, max((canvas.height - len(lines)) // 2, 0)):
            canvas.write(0, y, line, self.palette.text, align="centre")
