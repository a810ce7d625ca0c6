"""The pictures above the setup form, and behind a dialog."""

from ship_tui.i18n import _
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.letters import can_letter, lettering_width, paint_lettering
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.sea import Weather, paint_sea
from ship_tui.ui.art.ship import LENGTH, Ship, length_at, paint_ship, scale_for
from ship_tui.ui.art.text import width_of

_LINE = 7
_CARD = 10
_TIGHT = (4, 8, 9)


def _arrangement(width: int, horizon: int) -> tuple[list[str], int]:
    """The name in two lines or three, whichever can be larger beside a ship, and its zoom."""
    first, last = _("SHIP, CAPTAIN"), _("& CREW")
    if not can_letter(first + last):
        return [], 0

    def zoom(lines: list[str]) -> int:
        across = width // (max(map(lettering_width, lines)) + LENGTH + 4)
        return min(across, (2 * horizon + 1) // (_LINE * len(lines)))

    lines = max([first, last], [*first.split(), last], key=zoom)
    return lines, zoom(lines)


def paint_title(canvas: Canvas, palette: Palette) -> None:
    """Paint as much as fits of the sea, a ship, the name and the motto."""
    # A blank row follows, unless it is just what the sea, the name or the ship needs.
    height = canvas.height - (canvas.height not in _TIGHT)
    if height < 4:
        return
    horizon = paint_sea(canvas, palette, height)
    lines, zoom = _arrangement(canvas.width, horizon)
    letters = (max(map(lettering_width, lines), default=0) + 2) * zoom
    scale = scale_for(canvas.width - letters - 2, horizon)
    x = (canvas.width - letters - length_at(scale) + 1) // 2
    y = horizon - (_LINE * len(lines) - 2) * zoom // 2
    for line in lines if zoom else ():
        colour = palette.gold if line is lines[-1] else palette.ivory
        paint_lettering(canvas, x, y, line, colour if palette.dark else palette.sea[-1], zoom)
        y += _LINE * zoom
    paint_ship(canvas, palette, x + letters, horizon, scale, Ship(palette.flag(0), cargo=12))
    motto = _("Roll a 6, a 5 and a 4 to set sail. The other two dice are your cargo.")
    if width_of(motto) + 4 <= canvas.width:
        canvas.plaque(
            height - 1, motto, palette.chalk, canvas.rows[height - 1][0][1][1], bold=False
        )


def paint_backdrop(canvas: Canvas, palette: Palette, with_ship: bool) -> None:
    """The harbour behind a dialog, with its ship low enough to be seen under a short card."""
    horizon = paint_sea(canvas, palette, canvas.height, Weather(hour=0.0, with_moon=False))
    scale = scale_for(canvas.width // 3, horizon - _CARD)
    x = canvas.width - length_at(scale) - canvas.width // 10
    if with_ship:
        paint_ship(canvas, palette, x, horizon, scale, Ship(palette.flag(0), cargo=12))
