"""Pages to read."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ship_tui.ui.art.palette import Palette


class TextPage(VerticalScroll):
    BINDINGS = [Binding("space", "page_down")]


def paragraph(text: str, classes: str | None = None) -> Static:
    return Static(Content(text), classes=classes)


def heading(text: str) -> Static:
    return paragraph(text, "heading")


def hanging(lines: Iterable[tuple[str, str]], palette: Palette) -> Static:
    """Return paragraphs, each after a number, a key or a mark."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style=f"bold {palette.accent}", no_wrap=True)
    for lead, text in lines:
        grid.add_row(Text(lead), Text(text))
    return Static(grid)


def figures_table(titles: Sequence[str], palette: Palette, width: int) -> tuple[Table, int]:
    """Return an empty table of names and figures, and the width left for names."""
    table = Table("", box=None, pad_edge=False, header_style=f"not bold {palette.dim}")
    for title in titles:
        table.add_column(title, justify="right", no_wrap=True)
    return table, width - sum(len(str(column.header)) + 2 for column in table.columns)
