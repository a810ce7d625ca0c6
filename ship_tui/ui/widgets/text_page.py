"""Pages to read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import wrap


class TextPage(VerticalScroll):
    BINDINGS = [Binding("space", "page_down")]


class _Wrapped(NamedTuple):
    """Textual and Rich would break a line at a no-break space, as in the Norwegian "40 %"."""

    text: str

    def __rich_console__(self, _console: Console, options: ConsoleOptions) -> RenderResult:
        lines = ("\n".join(wrap(line, options.max_width)) for line in self.text.split("\n"))
        yield Text("\n".join(lines))


def paragraph(text: str, classes: str | None = None) -> Static:
    return Static(_Wrapped(text) if "\u00a0" in text else Content(text), classes=classes)


def heading(text: str) -> Static:
    return paragraph(text, "heading")


def hanging(lines: Iterable[tuple[str, str]], palette: Palette) -> Static:
    """Return paragraphs, each after a number, a key or a mark."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style=f"bold {palette.accent}", no_wrap=True)
    for lead, text in lines:
        grid.add_row(Text(lead), _Wrapped(text) if "\u00a0" in text else Text(text))
    return Static(grid)


def figures_table(titles: Sequence[str], palette: Palette, width: int) -> tuple[Table, int]:
    """Return an empty table of names and figures, and the width left for names."""
    table = Table("", box=None, pad_edge=False, header_style=f"not bold {palette.dim}")
    for title in titles:
        table.add_column(title, justify="right", no_wrap=True)
    return table, width - sum(len(str(column.header)) + 2 for column in table.columns)
