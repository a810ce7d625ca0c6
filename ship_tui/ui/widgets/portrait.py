"""The head of a player's page: their name and ship, over their figures."""

from textual.geometry import Region

from ship_tui.stats.records import Record
from ship_tui.text.logbook import record_figures, record_titles
from ship_tui.ui.art.banner import BANNER_ROWS, paint_banner
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.large_name import large_name, paint_name
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.ship import Ship, length_at, paint_ship, scale_for
from ship_tui.ui.widgets.picture import Picture

_TILE = 13


class Portrait(Picture):
    def __init__(self, palette: Palette, record: Record) -> None:
        super().__init__(palette)
        self._record = record

    def draw(self, canvas: Canvas) -> None:
        palette, (name, *figures) = self.palette, record_figures(self._record)
        across = len(figures) if canvas.width >= _TILE * len(figures) else len(figures) // 2
        shore, pitch = canvas.height - 2 * len(figures) // across, canvas.width // across
        horizon = paint_sea(canvas, palette, shore)
        if horizon >= BANNER_ROWS:
            self._draw_name(canvas, name, horizon)
        canvas.fill(0, shore, canvas.width, canvas.height, palette.gold)
        for index, (title, figure) in enumerate(zip(record_titles(), figures, strict=True)):
            row, column = divmod(index, across)
            for y, text in enumerate((figure, title), shore + 2 * row):
                bold = text is figure
                canvas.write(
                    column * pitch, y, text, palette.ink, bold=bold, width=pitch, align="centre"
                )

    def _draw_name(self, canvas: Canvas, name: str, horizon: int) -> None:
        palette, scale = self.palette, scale_for(canvas.width // 3, horizon)
        room = canvas.width - length_at(scale) - 3
        paint_ship(canvas, palette, room + 1, horizon, scale, Ship(palette.flag(0), cargo=12))
        if lines := large_name(name, room - 2, horizon - 1):
            x, y = (room - len(lines[0])) // 2 + 1, (horizon - len(lines) + 1) // 2
            paint_name(canvas, x, y, lines, palette.gold if palette.dark else palette.sea[-1])
        else:
            paint_banner(canvas, palette, Region(0, 0, room, horizon), name, palette.gold)
