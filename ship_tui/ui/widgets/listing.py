"""A table that may be very long."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ship_tui.text.device import by_touch
from ship_tui.ui.art.text import fit
from ship_tui.ui.widgets.buttons import MULTI_CLICK, row_height


class Heading(NamedTuple):
    title: str
    width: int
    justify: Literal["left", "right"] = "right"
    names: Sequence[str] = ()
    """These names must stay distinct when they are shortened."""

    def cell(self, text: str, style: str = "") -> Text:
        return Text(fit(text, self.width, self.names), style, justify=self.justify, end="")


class Listing(ScrollView, can_focus=True):
    """A listing is a table that asks only for the rows in view.

    A `DataTable` measures every row, which takes a second for 10,000 even if they are empty.
    """

    COMPONENT_CLASSES = {"listing--header", "listing--cursor", "listing--hover"}
    BINDINGS = [
        Binding("enter", "select"),
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("home,ctrl+home", "first"),
        Binding("end,ctrl+end", "last"),
    ]

    class Highlighted(Message):
        """The cursor moved to another row."""

    class Selected(Message):
        """The row under the cursor was chosen."""

    cursor_row = reactive(0, init=False)
    _pointer_y: reactive[int | None] = reactive(None)

    def __init__(self) -> None:
        super().__init__(classes=MULTI_CLICK)
        self.show_header, self.cell_padding, self.row_count = True, 1, 0
        self._headings: Sequence[Heading] = ()
        self._row_at: Callable[[int], Sequence[str]] = lambda _row: ()

    @property
    def _rows_in_view(self) -> int:
        return (self.size.height - self.show_header) // row_height()

    def fill(self, headings: Sequence[Heading], rows: Iterable[Sequence[str]]) -> None:
        listed = list(rows)
        self.fill_lazily(headings, len(listed), listed.__getitem__)

    def fill_lazily(
        self, headings: Sequence[Heading], count: int, row_at: Callable[[int], Sequence[str]]
    ) -> None:
        self._headings, self.row_count, self._row_at = headings, count, row_at
        width = sum(heading.width + 2 * self.cell_padding for heading in headings)
        self.virtual_size = Size(width, count * row_height() + self.show_header)
        self.cursor_row = self.validate_cursor_row(self.cursor_row)
        self.refresh()

    def move_cursor(self, row: int) -> None:
        self.cursor_row, self._pointer_y = row, None
        self._show_cursor()

    def validate_cursor_row(self, row: int) -> int:
        return clamp(row, 0, max(self.row_count - 1, 0))

    def watch_cursor_row(self) -> None:
        self.post_message(self.Highlighted())

    def render_line(self, y: int) -> Strip:
        style, row = self.rich_style, self._row_on_line(y)
        if row is not None:
            line = (self.scroll_offset.y + y - self.show_header) % row_height()
            texts = self._row_at(row) if line == row_height() // 2 else ()
            if y == self._pointer_y and not by_touch():
                style += self.get_component_rich_style("listing--hover")
            if row == self.cursor_row:
                style += self.get_component_rich_style("listing--cursor")
        elif y < self.show_header:
            texts = [heading.title for heading in self._headings]
            style += self.get_component_rich_style("listing--header")
        else:
            return Strip.blank(self.size.width, style)
        gap, cells = " " * self.cell_padding, ""
        for heading, text in zip(self._headings, texts, strict=False):
            cell = heading.cell(text)
            cell.align(heading.justify, heading.width)
            cells += gap + cell.plain + gap
        return Strip([Segment(cells, style)]).adjust_cell_length(self.size.width, style)

    def on_resize(self) -> None:
        self._show_cursor()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._pointer_y = event.y if self.is_mouse_over else None

    def on_leave(self) -> None:
        self._pointer_y = None

    def on_click(self, event: events.Click) -> None:
        """The first click on a row moves the cursor to it, and the next selects it."""
        if event.widget is not self or (row := self._row_on_line(event.y)) is None:
            return
        if row == self.cursor_row:
            self.action_select()
        self.cursor_row = row

    def action_select(self) -> None:
        if self.row_count:
            self.post_message(self.Selected())

    def action_step(self, rows: int) -> None:
        self.move_cursor(self.cursor_row + rows)

    def action_page(self, pages: int) -> None:
        self.scroll_relative(
            y=pages * self._rows_in_view * row_height(), animate=False, immediate=True
        )
        self.action_step(pages * self._rows_in_view)

    def action_first(self) -> None:
        self.move_cursor(0)

    def action_last(self) -> None:
        self.move_cursor(self.row_count - 1)

    def _row_on_line(self, y: int) -> int | None:
        row = (self.scroll_offset.y + y - self.show_header) // row_height()
        return row if y >= self.show_header and row < self.row_count else None

    def _show_cursor(self) -> None:
        if self.size:
            # The header covers the top line, so the row needs the line above it too.
            lines = Region(0, self.cursor_row * row_height(), 1, row_height() + self.show_header)
            self.scroll_to_region(lines, animate=False, force=True, immediate=True)
