"""Lays out and paints the harbour, at any size."""

from textual.geometry import Region

from ship_tui.ui.art import ship as ships
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.dice import SIZES, SMALL, TINY, DieSize, cup_width, paint_die, paint_place
from ship_tui.ui.art.palette import Palette, blend
from ship_tui.ui.art.sea import Weather, paint_sea
from ship_tui.ui.art.ship import Ship
from ship_tui.ui.art.text import width_of

_BERTHS, _PLACES = 3, 5
# Room for the longest word on the pier, and a space.
_LEAST_PITCH = 9
# From this height, a harbour too narrow for a ship beside the pier has the pier in front of it.
_UPRIGHT_FROM = 18


def _die_size(width: int, height: int) -> DieSize:
    def fits(size: DieSize) -> bool:
        if size is SMALL:
            return _PLACES * size.width < width and 2 * size.height + 3 <= height
        # Larger dice must leave room for the cup, and for a ship that is larger than they are.
        return _PLACES * size.width + cup_width(size) + 1 < width and 3 * size.height <= height

    return max(filter(fits, SIZES), default=TINY)


class Harbour:
    """Paints the sky, the sea and the felt as it is made."""

    def __init__(self, canvas: Canvas, palette: Palette, weather: Weather) -> None:
        self.canvas, self.palette = canvas, palette
        width, height = canvas.width, canvas.height
        self.size = size = _die_size(width, height)
        self._berth_pitch = max(size.width + (size is SMALL and width > 60), _LEAST_PITCH)
        upright = (
            width - _BERTHS * self._berth_pitch < ships.LENGTH
            and height >= _UPRIGHT_FROM + 2 * (size.height - 3)
        )
        margin = (
            2 * (size is TINY) if upright else max(min((height - 2 * size.height - 6) // 5, 2), 0)
        )
        felt = size.height + 1 + margin
        self._felt_top = max(height - felt, 1)
        self.felt_y = self._felt_top + (margin + 1) // 2

        cup = cup_width(size) + 1
        self.has_cup = cup + _PLACES * size.width < width
        cup *= self.has_cup
        self._pitch = min((width - cup - self.has_cup) // _PLACES, size.width + 3)
        self.cup_x = (width - cup - _PLACES * self._pitch + self._pitch - size.width + 1) // 2
        self._dice_x = self.cup_x + cup + (self.has_cup and self._pitch > size.width)

        self._shore = self._felt_top - (size.height + 1) * upright
        self.horizon = paint_sea(canvas, palette, self._shore, weather)
        if upright:
            self._berth_pitch, self._pier, taken = (width - 2) // _BERTHS, width, 0
            self._deck = self._felt_top - 1
            canvas.fill(0, self._shore, width, size.height, palette.sea[-1])
        else:
            self._pier = taken = _BERTHS * self._berth_pitch + 2
            self._deck = self.horizon - (self.horizon > size.height)
        self._scale = ships.scale_for(width - taken - 1, self.horizon)
        self._ship_x = (width + taken - ships.length_at(self._scale)) // 2
        self._open_water = taken
        canvas.fill(0, self._felt_top, width, felt, palette.felt)

    @property
    def display(self) -> Region:
        """Where the cargo's number goes: beside its two dice, and as high as the sea allows."""
        x = self.place(2)[0]
        top = self._felt_top if self._deck >= self._shore else max(self.horizon, self._deck + 1)
        return Region(x, top, self.canvas.width - x, self.canvas.height - top)

    @property
    def clear_felt(self) -> Region:
        """The felt beside the cup."""
        x, top = self._dice_x, self._felt_top
        return Region(x, top, self.canvas.width - x, self.canvas.height - top)

    def place(self, index: int) -> tuple[int, int]:
        """Where a die lies on the felt."""
        return self._dice_x + index * self._pitch, self.felt_y

    def berth(self, rank: int) -> tuple[int, int]:
        """Where a reserved die stands on the pier."""
        x = 1 + rank * self._berth_pitch + (self._berth_pitch - self.size.width) // 2
        return x, self._deck - self.size.height

    def caption(self, x: int, text: str, bold: bool) -> None:
        """A word under the die at `x`."""
        y = self.felt_y
        colour = self.palette.gold if bold else self.palette.chalk
        x, width = x - 1, self.size.width + 2
        self.canvas.write(
            x, y + self.size.height, text, colour, bold=bold, width=width, align="centre"
        )

    def paint_pier(self, labels: list[str], filled: int) -> None:
        canvas, palette = self.canvas, self.palette
        for x in range(1, self._pier, self._berth_pitch):
            canvas.fill(x - 1 + (x == 1), self._deck, 1, self._shore - self._deck - 1, palette.wood)
        canvas.fill(0, self._deck, self._pier, 1, palette.wood)
        for rank, label in enumerate(labels):
            # Rounded to the right, which keeps two long words apart.
            x = 1 + rank * self._berth_pitch + (self._berth_pitch - width_of(label) + 1) // 2
            canvas.write(x, self._deck, label, palette.chalk, bold=rank < filled)

    def paint_berth(self, rank: int, face: int, filled: bool, due: bool) -> None:
        canvas, palette, size = self.canvas, self.palette, self.size
        x, y = self.berth(rank)
        if filled:
            if size is SMALL:
                # These end half a cell above the pier, so each gets a pallet to stand on.
                canvas.fill(x + 1, self._deck - 1, size.width - 2, 1, palette.wood)
            paint_die(canvas, palette, x, y, size, face)
            return
        outline = palette.gold if due else blend(palette.foam, palette.ivory, 0.5)
        paint_place(canvas, x, y, size, outline, due)
        ink, face_colour = (palette.ink, palette.gold) if due else (palette.text, palette.panel)
        canvas.stamp(
            x + (size.width - 1) // 2 - 1, y + size.height // 2, f" {face} ", ink, face_colour, True
        )

    def drop(self, progress: float) -> int:
        """How many pixels something that is arriving has still to come."""
        return round((1 - progress) * 8 * self._scale)

    def paint_ship(self, ship: Ship, away: float = 0.0) -> None:
        """Paint the ship. `away`, from 0 to 1, is how far it has sailed off."""
        x = self._ship_x + round(away * (self.canvas.width - self._ship_x))
        ships.paint_ship(self.canvas, self.palette, x, self.horizon, self._scale, ship)
        if ship.aboard == _BERTHS:
            wake = ("≈~" * self.canvas.width)[: x - self._ship_x + 3]
            self.canvas.stamp(self._ship_x, self.horizon, wake, self.palette.ivory)

    def paint_miss(self, ship: Ship, progress: float) -> None:
        """No ship brings a duck, no captain sinks the ship, and no crew leaves it asleep."""
        canvas, palette, scale, horizon = self.canvas, self.palette, self._scale, self.horizon
        middle = self._ship_x + ships.length_at(scale) // 2
        if not ship.aboard:
            x = round(self._open_water + (middle - 5 * scale - self._open_water) * progress)
            ships.paint_duck(canvas, palette, x, horizon, scale)
            return
        sunk = progress * (ship.aboard == 1)
        ships.paint_ship(canvas, palette, self._ship_x, horizon, scale, ship, sunk)
        x, y = middle + round(7 * scale), horizon - 1
        if not sunk:
            x, y = self._ship_x + round(2 * scale), horizon - round(5.5 * scale) - 1
        for rise, glyph in enumerate(("○°°" if sunk else "zZz")[: round(3 * progress)]):
            canvas.stamp(x + rise - (not sunk), y - rise, glyph, palette.ivory, bold=True)
