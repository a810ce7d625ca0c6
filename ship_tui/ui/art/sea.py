"""Sky and sea: a moon and stars by night, a sun and clouds by day."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from ship_tui.ui.art import sprites
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Colour, Palette, blend

# The sky at each end of a game. The palette's own lies between them.
_SUNSET = ("#1d2f73", "#4a4a94", "#b0688c", "#e08a6a")
_NIGHT = ("#04071c", "#0a1238", "#161f5a", "#33357a")
_GOLDEN_HOUR = ("#4a78c8", "#b7a0cf", "#ffcf9f")
_SWAY = (0, 1, 2, 1)
_TWINKLES = 16


class Weather(NamedTuple):
    hour: float | None = None
    """How late it is, from 0 to 1. With None, there is no sun or moon."""
    ticks: int = 0
    """The idle animation's frame number."""
    with_moon: bool = True


CALM = Weather()


def _along(colours: tuple[Colour, ...], share: float, smooth: bool) -> Colour:
    if not smooth:
        return colours[round(share * (len(colours) - 1))]
    step, rest = divmod(share * (len(colours) - 1), 1)
    return blend(colours[int(step)], colours[min(int(step) + 1, len(colours) - 1)], rest)


def _sky(palette: Palette, hour: float | None) -> tuple[Colour, ...]:
    if hour is None or not palette.smooth:
        return palette.sky
    skies = (_SUNSET, palette.sky, _NIGHT) if palette.dark else (palette.sky, _GOLDEN_HOUR)
    return tuple(_along(band, hour, smooth=True) for band in zip(*skies, strict=True))


@lru_cache(maxsize=4)
def _scatter(
    width: int, height: int, horizon: int
) -> tuple[list[tuple[int, int, str]], list[tuple[int, int, float]]]:
    """Where the waves are, and the stars with their brightness."""
    scatter = Random(654).random
    waves = [
        (x + int(scatter() * 5), y, "~≈~"[: 1 + int(scatter() * 3)])
        for y in range(horizon, height)
        for x in range(int(scatter() * 9), width, 9 if y == horizon else 17)
    ]
    count = width * horizon // 45 if horizon >= 6 else 0
    stars = [
        (int(scatter() * width), int(scatter() * horizon * 0.6), scatter()) for _ in range(count)
    ]
    return waves, stars


def paint_sea(
    canvas: Canvas, palette: Palette, height: int, weather: Weather = CALM, horizon: int = 0
) -> int:
    """Fill the top `height` rows. Returns the horizon's row, which is low unless it is given."""
    horizon = horizon or height - max(1, round(height / 7))
    canvas.paste(_seascape(palette, canvas.width, height, horizon, weather), 0, 0)
    return horizon


@lru_cache(maxsize=2)
def _seascape(palette: Palette, width: int, height: int, horizon: int, weather: Weather) -> Canvas:
    canvas, (hour, ticks, with_moon) = Canvas(width, height, palette.page), weather
    sky = _sky(palette, hour)
    for y in range(horizon):
        canvas.fill(0, y, width, 1, _along(sky, y / max(horizon - 1, 1), palette.smooth))
    for y in range(horizon, height):
        depth = (y - horizon) / max(height - horizon - 1, 1)
        canvas.fill(0, y, width, 1, _along(palette.sea, depth, palette.smooth))
    waves, stars = _scatter(width, height, horizon)
    for index, (x, y, wave) in enumerate(waves):
        canvas.stamp(x + _SWAY[(ticks + index) // 2 % len(_SWAY)], y, wave, palette.foam)
    if horizon < 6:
        return canvas
    inks = sprites.inks(palette, palette.gold)
    if palette.dark:
        # More of them come out as it gets late.
        shown = round(len(stars) * (0.4 + (1 if hour is None else hour) * 0.6))
        for index, (x, y, light) in enumerate(stars[:shown]):
            twinkles = ticks and (index + ticks) % max(len(stars) // 2, _TWINKLES) == 0
            star = "+" if light > 0.9 or twinkles else "·"
            canvas.stamp(x, y, star, blend(palette.foam, palette.ivory, light))
    if hour is not None and with_moon:
        disc = (sprites.MOON if palette.dark else sprites.SUN)[horizon > 12]
        # The moon rises and the sun sets.
        low = (1 - hour if palette.dark else hour) * (horizon > 12) * horizon / 2
        canvas.sprite(len(disc) + round(hour * width / 4), 1 + round(low), disc, inks)
    if not palette.dark and horizon > 8:
        for index, x in enumerate(range(width // 4, width, 37)):
            drifted = (x + ticks // 4) % (width + 10) - 10
            canvas.sprite(drifted, 1 + index * 5 % (horizon // 2), sprites.CLOUD, inks)
    return canvas


def paint_bunting(canvas: Canvas, palette: Palette, ticks: int) -> None:
    """Pennants along the top, for the last round."""
    for index, x in enumerate(range(0, canvas.width, 4)):
        tip = " # " if (index + ticks) % 5 else "  #"
        canvas.sprite(x, 0, ["###", tip], {"#": palette.flag(index)})
