"""Rows that scroll. Only those in view are drawn, so ten thousand cost no more than ten."""

from collections.abc import Callable

from textual import events

from ship_tui.game.observable import Observable
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.palette import Palette
from ship_tui.ui.widgets.drawn import Drawn

_WHEEL = 3


class Listing(Drawn, can_focus=True):
    HEADING = 1
    """How many rows at the top stay still."""

    top = 0

    def count(self) -> int:
        raise NotImplementedError

    def draw_heading(self, canvas: Canvas) -> None:
        """Draw the rows that stay still."""

    def draw_row(self, canvas: Canvas, y: int, index: int) -> None:
        raise NotImplementedError

    @property
    def page(self) -> int:
        return max(self.canvas.height - self.HEADING, 1)

    def bring_into_view(self, index: int) -> None:
        self.top = min(max(self.top, index - self.page + 1), index)

    def slide(self, rows: int) -> bool:
        before = self.top
        self.top = max(min(self.top + rows, self.count() - self.page), 0)
        self.redraw()
        return self.top != before

    def move(self, across: int, down: int) -> bool:
        return self.slide(down)

    def turn_page(self, step: int) -> None:
        self.move(0, step * max(self.page - 1, 1))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.slide(_WHEEL)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.slide(-_WHEEL)

    def draw(self, canvas: Canvas) -> None:
        count, page = self.count(), self.page
        self.top = max(min(self.top, count - page), 0)
        self.draw_heading(canvas)
        for index in range(self.top, min(self.top + page, count)):
            self.draw_row(canvas, self.HEADING + index - self.top, index)
        if count > page:
            self._draw_scrollbar(canvas, count, page)

    def _draw_scrollbar(self, canvas: Canvas, count: int, page: int) -> None:
        x, top = canvas.width - 1, self.HEADING
        thumb = 1 + round(self.top / (count - page) * (page - 3))
        for row in range(page):
            glyph = "▲" if row == 0 else "▼" if row == page - 1 else "█" if row == thumb else "│"
            canvas.stamp(x, top + row, glyph, self.palette.dim)
        canvas.on_click(x - 1, top, 2, thumb, "scroll(-1)")
        canvas.on_click(x - 1, top + thumb + 1, 2, page - thumb - 1, "scroll(1)")


class Document(Listing):
    """A tall page. `write` is given the width and the rows in view, and returns the whole page."""

    HEADING = 0

    def __init__(self, write: Callable[[int, int, Palette], Canvas], *sources: Observable) -> None:
        super().__init__(*sources, classes="fill")
        self._write = write
        self._sheet = Canvas(0, 0, "")

    def count(self) -> int:
        return self._sheet.height

    def draw(self, canvas: Canvas) -> None:
        self._sheet = self._write(max(canvas.width - 1, 1), canvas.height, self.palette)
        super().draw(canvas)

    def draw_row(self, canvas: Canvas, y: int, index: int) -> None:
        canvas.rows[y][: self._sheet.width] = self._sheet.rows[index]
