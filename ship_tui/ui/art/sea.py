"""Sky and sea: a moon and stars by night, a sun and clouds by day."""

from functools import lru_cache
from random import Random

from ship_tui.ui.art import sprites
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Colour, Palette, blend


def _along(colours: tuple[Colour, ...], share: float, smooth: bool) -> Colour:
    if not smooth:
        return colours[round(share * (len(colours) - 1))]
    step, rest = divmod(share * (len(colours) - 1), 1)
    return blend(colours[int(step)], colours[min(int(step) + 1, len(colours) - 1)], rest)


@lru_cache(maxsize=4)
def _seascape(palette: Palette, width: int, height: int, horizon: int, moon: bool) -> Canvas:
    canvas, scatter = Canvas(width, height, palette.page), Random(654).random
    for y in range(horizon):
        canvas.fill(0, y, width, 1, _along(palette.sky, y / max(horizon - 1, 1), palette.smooth))
    for y in range(horizon, height):
        water = _along(palette.sea, (y - horizon) / max(height - horizon - 1, 1), palette.smooth)
        canvas.fill(0, y, width, 1, water)
        for x in range(int(scatter() * 9), width, 9 if y == horizon else 17):
            canvas.stamp(x + int(scatter() * 5), y, "~≈~"[: 1 + int(scatter() * 3)], palette.foam)
    if horizon < 6:
        return canvas
    inks = sprites.inks(palette, palette.gold)
    if palette.dark:
        for _ in range(width * horizon // 45):
            x, y, star = int(scatter() * width), int(scatter() * horizon * 0.6), scatter()
            canvas.stamp(x, y, "+" if star > 0.9 else "·", blend(palette.foam, palette.ivory, star))
    else:
        for x in range(width // 4, width, 37) if horizon > 11 else ():
            canvas.sprite(x, 2 + int(scatter() * horizon * 0.4), sprites.CLOUD, inks)
    if moon:
        disc = (sprites.MOON if palette.dark else sprites.SUN)[horizon > 12]
        canvas.sprite(len(disc), 1 + horizon // 12, disc, inks)
    return canvas


def paint_sea(canvas: Canvas, palette: Palette, height: int, moon: bool = False) -> int:
    """Fill the top `height` rows. Returns the horizon's row."""
    horizon = height - max(1, round(height / 7))
    canvas.paste(_seascape(palette, canvas.width, height, horizon, moon), 0, 0)
    return horizon
