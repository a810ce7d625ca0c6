"""A page that grows downwards as headings, paragraphs and pictures are added."""

from collections.abc import Iterable

from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.text import wrap
from ship_tui.ui.palette import Colour, Palette

_WIDEST = 96


class Sheet(Canvas):
    def __init__(self, width: int, palette: Palette) -> None:
        super().__init__(width, 0, palette.page)
        self.palette = palette
        self.measure = max(min(width - 2, _WIDEST), 1)
        """The width of the text."""
        self.margin = (width - self.measure + 1) // 2

    def space(self, rows: int = 1) -> int:
        """Add blank rows, and return the first."""
        self.rows += Canvas(self.width, rows, self.palette.page).rows
        self.height += rows
        return self.height - rows

    def picture(self, canvas: Canvas) -> None:
        self.paste(canvas, (self.width - canvas.width + 1) // 2, self.space(canvas.height))

    def heading(self, text: str) -> None:
        self.space(self.height > 0)
        self.write(self.margin, self.space(), text, self.palette.accent, bold=True)

    def paragraph(
        self, text: str, lead: str = "", indent: int = 0, colour: Colour | None = None
    ) -> None:
        """Wrapped text, with `lead` hanging in the first `indent` cells."""
        top = self.height
        for line in wrap(text, self.measure - indent):
            self.write(self.margin + indent, self.space(), line, colour or self.palette.text)
        self.write(self.margin, top, lead, self.palette.accent, bold=True)

    def row(self, columns: Iterable[Column]) -> None:
        self.columns(self.margin, self.space(), columns)
