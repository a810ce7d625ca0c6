"""A table that may be very long."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from rich.text import Text
from textual.binding import Binding
from textual.widgets import DataTable

from ship_tui.ui.art.text import fit
from ship_tui.ui.widgets.buttons import IN_A_ROW

# A DataTable takes most of a second over 10,000 rows, so they are added as they are reached.
_PAGE = 100


class Heading(NamedTuple):
    title: str
    width: int
    justify: Literal["left", "right"] = "right"
    names: Sequence[str] = ()
    """Those that must stay distinct in the column."""

    def cell(self, text: str, style: str = "") -> Text:
        return Text(fit(text, self.width, self.names), style, justify=self.justify, end="")


class Listing(DataTable[Text]):
    BINDINGS = [Binding("home", "scroll_top"), Binding("end", "scroll_bottom")]

    def __init__(self) -> None:
        super().__init__(classes=IN_A_ROW, cursor_type="row")
        self._headings: Sequence[Heading] = ()
        self._to_come: Iterator[Sequence[str]] = iter(())

    def fill(self, headings: Sequence[Heading], rows: Iterable[Sequence[str]]) -> None:
        cursor = self.cursor_row
        self.clear(columns=True)
        self._headings, self._to_come = headings, iter(rows)
        for heading in headings:
            self.add_column(heading.cell(heading.title), width=heading.width)
        self._add(cursor + _PAGE)
        if cursor:
            self.move_cursor(row=cursor)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value + 2 * self.size.height >= self.row_count:
            self._add(_PAGE)

    def action_scroll_bottom(self) -> None:
        self._add(None)
        self.move_cursor(row=self.row_count - 1)

    def _add(self, count: int | None) -> None:
        for row in islice(self._to_come, count):
            self.add_row(*map(Heading.cell, self._headings, row))
