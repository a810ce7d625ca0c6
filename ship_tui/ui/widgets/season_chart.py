"""Each person's result over the season, as a bar to one side of zero."""

from collections.abc import Sequence

from ship_tui.i18n import amount
from ship_tui.ledger.nights import Standing
from ship_tui.text import season
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.palette import Palette, blend
from ship_tui.ui.art.text import width_of
from ship_tui.ui.widgets.picture import Picture

_ROOM_FOR_NIGHTS = 50


def _result(standing: Standing) -> str:
    return f"{amount(standing.result, signed=True)} {standing.currency}".strip()


class SeasonChart(Picture):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._standings: Sequence[Standing] = ()

    def show(self, standings: Sequence[Standing]) -> None:
        self._standings = standings
        self.styles.height = max(len(standings), 1)
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        palette, standings, chalk = self.palette, self._standings, self.palette.chalk
        canvas.fill(0, 0, canvas.width, canvas.height, palette.sea[-1])
        canvas.names = [each.name for each in standings]
        name, nights, result = (
            max(map(width_of, texts), default=0) + 2
            for texts in (canvas.names, map(season.nights, standings), map(_result, standings))
        )
        name = min(name, canvas.width // 4)
        nights *= canvas.width >= _ROOM_FOR_NIGHTS
        left = 1 + name + nights + result + 1
        half = (canvas.width - left - 2) // 2
        for y, each in enumerate(standings):
            if y % 2:
                stripe = blend(palette.sea[-1], palette.sea[0], 0.4 * palette.smooth)
                canvas.fill(0, y, canvas.width, 1, stripe)
            columns = [
                Column(each.name, name, chalk, "left", True),
                Column(season.nights(each), nights, chalk),
                Column(_result(each), result, chalk, bold=True),
            ]
            canvas.columns(1, y, (column for column in columns if column.width))
            self._draw_bar(canvas, left + half, y, half, each)

    def _draw_bar(self, canvas: Canvas, zero: int, y: int, room: int, standing: Standing) -> None:
        """Draw a bar. Each currency has a scale of its own."""
        palette, result = self.palette, float(standing.result)
        canvas.stamp(zero, y, "│", palette.chalk)
        if result:
            label = standing.currency.casefold()
            others = (each for each in self._standings if each.currency.casefold() == label)
            longest = max(abs(float(each.result)) for each in others)
            length = max(round(room * abs(result) / longest), 1)
            x, colour = (zero + 1, palette.gold) if result > 0 else (zero - length, palette.ivory)
            canvas.stamp(x, y, "▆" * length, colour)
