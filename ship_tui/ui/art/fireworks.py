"""Fireworks for the winner."""

from math import cos, sin, tau

from textual.geometry import NULL_REGION, Region

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette

# Where each bursts, as shares of the sky, and its size.
_ROCKETS = ((0.09, 0.48, 1.0), (0.91, 0.45, 1.0), (0.245, 0.28, 0.6), (0.755, 0.3, 0.6))
_RAYS = 8
_VOLLEYS = 2


def paint_fireworks(
    canvas: Canvas, palette: Palette, horizon: int, progress: float, clear: Region = NULL_REGION
) -> None:
    """At a `progress` of 1, every burst hangs open, but none over the cells to keep `clear`."""
    for rocket, (across, down, size) in enumerate(_ROCKETS):
        opened = min(progress * (_VOLLEYS + 0.6) - rocket * 0.2, _VOLLEYS)
        if opened <= 0:
            continue
        radius = (opened % 1 or 1) ** 0.5 * size * min(horizon * 0.7, canvas.width / 13)
        colour = palette.flag(rocket + 2 * int(opened))
        x, y = round(across * canvas.width), round(down * 2 * horizon)
        span = round(radius)
        burst = Region(x - span, (y - span) // 2, 2 * span + 1, span + 1)
        if progress == 1 and clear and clear.overlaps(burst):
            continue
        rays = _RAYS * (2 if radius > 7 else 1)
        for ray in range(rays):
            angle, tip = tau * ray / rays, radius * (0.7 if ray % 2 and rays > _RAYS else 1)
            for reach in range(round(tip * 0.6), round(tip) + 1):
                at = x + round(cos(angle) * reach), y + round(sin(angle) * reach)
                if at[1] < 2 * horizon:
                    canvas.plot(*at, palette.ivory if reach == round(tip) else colour)
