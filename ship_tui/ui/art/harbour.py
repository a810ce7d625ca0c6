"""Where everything on the stage goes, at any size, and its scenery."""

from ship_tui.ui.art import ship as ships
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import SIZES, SMALL, TINY, DieSize, cup_width, paint_die, paint_place
from ship_tui.ui.art.palette import Colour, Palette, blend
from ship_tui.ui.art.sea import paint_sea
from ship_tui.ui.art.ship import Ship
from ship_tui.ui.art.text import wrap

_BERTHS, _PLACES = 3, 5
# Room for the longest word on the pier.
_LEAST_PITCH = 9


def _die_size(width: int, height: int) -> DieSize:
    fitting = (s for s in SIZES if _PLACES * s.width < width and 2 * s.height + 3 <= height)
    roomy = [
        s for s in fitting if s in (TINY, SMALL) or _PLACES * s.width + cup_width(s) + 1 < width
    ]
    return max(roomy, default=TINY)


class Harbour:
    """Paints the sky, the sea and the felt as it is made."""

    def __init__(self, canvas: Canvas, palette: Palette) -> None:
        self.canvas, self.palette = canvas, palette
        width, height = canvas.width, canvas.height
        self.size = size = _die_size(width, height)
        margin = max(min((height - 2 * size.height - 6) // 5, 2), 0)
        felt = size.height + 1 + margin
        self._shore = max(height - felt, 1)
        self.felt_y = self._shore + (margin + 1) // 2

        cup = cup_width(size) + 1
        self.has_cup = cup + _PLACES * size.width < width
        cup *= self.has_cup
        self._pitch = min((width - cup - 1) // _PLACES, size.width + 3)
        self.cup_x = (width - cup - _PLACES * self._pitch + self._pitch - size.width + 1) // 2
        self._dice_x = self.cup_x + cup + (self._pitch > size.width)
        self._berth_pitch = max(size.width + (size is SMALL and width > 60), _LEAST_PITCH)
        self._pier = _BERTHS * self._berth_pitch + 2

        self._horizon = paint_sea(canvas, palette, self._shore, moon=True)
        self._deck = self._horizon - (self._horizon > size.height)
        self._scale = ships.scale_for(width - self._pier - 1, self._horizon)
        self._ship_x = (width + self._pier - ships.length_at(self._scale)) // 2
        canvas.fill(0, self._shore, width, felt, palette.felt)

    def place(self, index: int) -> tuple[int, int]:
        """Where a die lies on the felt."""
        return self._dice_x + index * self._pitch, self.felt_y

    def berth(self, rank: int) -> tuple[int, int]:
        """Where a reserved die stands on the pier."""
        x = 1 + rank * self._berth_pitch + (self._berth_pitch - self.size.width) // 2
        return x, self._deck - self.size.height

    def caption(self, place: int, text: str, bold: bool) -> None:
        x, y = self.place(place)
        colour = self.palette.gold if bold else self.palette.chalk
        x, width = x - 1, self.size.width + 2
        self.canvas.write(
            x, y + self.size.height, text, colour, bold=bold, width=width, align="centre"
        )

    def announce(self, text: str) -> None:
        """A line on the felt, where the dice will fall."""
        x, y, width = self._dice_x, self.felt_y + self.size.height // 2, _PLACES * self._pitch
        self.canvas.write(x, y, text, self.palette.chalk, bold=True, width=width, align="centre")

    def proclaim(self, lines: list[str], colour: Colour) -> None:
        """A banner across the sky. Its first line is the news."""
        canvas, ink = self.canvas, self.palette.ink
        rows = [(row, line is lines[0]) for line in lines for row in wrap(line, canvas.width - 2)]
        top = int(self._horizon >= len(rows) + 3)
        for edge, y in (("▄", 0), ("▀", len(rows) + 1)) if top else ():
            canvas.stamp(0, y, edge * canvas.width, colour)
        canvas.fill(0, top, canvas.width, len(rows), colour)
        for y, (row, bold) in enumerate(rows, top):
            canvas.write(0, y, row, ink, bold=bold, align="centre")

    def paint_pier(self, labels: list[str], filled: int) -> None:
        canvas, palette = self.canvas, self.palette
        for x in range(1, self._pier, self._berth_pitch):
            canvas.fill(x - 1 + (x == 1), self._deck, 1, self._shore - self._deck - 1, palette.wood)
        canvas.fill(0, self._deck, self._pier, 1, palette.wood)
        for rank, label in enumerate(labels):
            x, width, done = 1 + rank * self._berth_pitch, self._berth_pitch, rank < filled
            canvas.write(
                x, self._deck, label, palette.chalk, bold=done, width=width, align="centre"
            )

    def paint_berth(self, rank: int, face: int, filled: bool, due: bool) -> None:
        canvas, palette, size = self.canvas, self.palette, self.size
        x, y = self.berth(rank)
        if filled:
            if size in (TINY, SMALL):
                # These end half a cell above the pier, so each gets a pallet to stand on.
                canvas.fill(x + 1, self._deck - 1, size.width - 2, 1, palette.wood)
            paint_die(canvas, palette, x, y, size, face)
            return
        paint_place(
            canvas,
            x,
            y,
            size,
            palette.gold if due else blend(palette.foam, palette.ivory, 0.5),
            due,
        )
        ink, face_colour = (palette.ink, palette.gold) if due else (palette.text, palette.panel)
        canvas.stamp(
            x + (size.width - 1) // 2 - 1, y + size.height // 2, f" {face} ", ink, face_colour, True
        )

    def paint_ship(self, ship: Ship, away: float = 0.0) -> None:
        """`away` is how much of the way out of the picture it has sailed."""
        x = self._ship_x + round(away * (self.canvas.width - self._ship_x))
        ships.paint_ship(self.canvas, self.palette, x, self._horizon, self._scale, ship)
        if ship.aboard == _BERTHS:
            wake = ("≈~" * self.canvas.width)[: x - self._ship_x + 3]
            self.canvas.stamp(self._ship_x, self._horizon, wake, self.palette.ivory)

    def paint_miss(self, ship: Ship, progress: float) -> None:
        """No ship brings a duck, no captain sinks the ship, and no crew leaves it asleep."""
        canvas, palette, scale, horizon = self.canvas, self.palette, self._scale, self._horizon
        middle = self._ship_x + ships.length_at(scale) // 2
        if not ship.aboard:
            x = round(self._pier + (middle - 5 - self._pier) * progress)
            ships.paint_duck(canvas, palette, x, horizon, scale)
            return
        sunk = progress * (ship.aboard == 1)
        ships.paint_ship(canvas, palette, self._ship_x, horizon, scale, ship, sunk)
        x, y = middle + round(7 * scale), horizon - 1
        if not sunk:
            x, y = self._ship_x + round(2 * scale), horizon - round(5.5 * scale) - 1
        for rise, glyph in enumerate(("○°°" if sunk else "zZz")[: round(3 * progress)]):
            canvas.stamp(x + rise - (not sunk), y - rise, glyph, palette.ivory, bold=True)
