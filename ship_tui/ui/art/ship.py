"""The ship, drawn to any scale: hull, then captain, then crew and sails, then crates."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import pi, sin
from typing import NamedTuple

from ship_tui.ui.art import sprites
from ship_tui.ui.art.canvas import Canvas, Shape
from ship_tui.ui.art.palette import Colour, Palette, blend
from ship_tui.ui.art.sprites import Sprite

# The ship is designed on this grid: x from the stern, y up from the waterline.
LENGTH, HEIGHT = 25, 18
_DECK, _CASTLE = 3, 4
# Under these scales it is no longer computed, but drawn: first as a sloop, then as a boat.
_SLOOP_BELOW, _BOAT_BELOW = 1.2, 0.88
# From these scales, people and crates are the large drawings, and then twice that.
_LARGE_FROM, _DOUBLE_FROM = 1.45, 2.9

Pixel = tuple[int, int, str]
Parts = list[tuple[int, Iterable[Pixel]]]
"""Pixels from back to front, with how many must be aboard for them to show."""


class Ship(NamedTuple):
    flag: Colour
    aboard: int = 3
    """How many of hull, captain and crew are there."""
    due: int = 0
    """How many more are due, and drawn faintly."""
    cargo: int = 0
    arriving: int | None = None
    """How many pixels those that are due have left to move, if animated."""
    gust: int = 0
    """0 or 1: how the flag flies."""


def scale_for(width: int, horizon: int) -> float:
    """The largest ship that fits. `width` is in cells and `horizon` in rows."""
    scale = round(min(width / LENGTH, 2 * horizon / HEIGHT), 2)
    if scale < _BOAT_BELOW or width < LENGTH - 2:
        return len(sprites.BOAT[0]) / LENGTH
    return 1.0 if scale < _SLOOP_BELOW else scale


def length_at(scale: float) -> int:
    return round(LENGTH * scale)


def _stand(sprite: Sprite, x: int, y: int) -> Iterator[Pixel]:
    for up, line in enumerate(reversed(sprite), y):
        yield from ((at, up, ink) for at, ink in enumerate(line, x) if ink != " ")


def _box(scale: float, left: float, right: float, low: float, high: float, ink: str) -> list[Pixel]:
    x, y = round(left * scale), round(low * scale)
    xs, ys = range(x, max(round(right * scale), x + 1)), range(y, max(round(high * scale), y + 1))
    return [(x, y, ink) for x in xs for y in ys]


def _hull(scale: float) -> Iterator[Pixel]:
    for x, height in (8, 17), (15, 14):
        yield from _box(scale, x, x + 0.5, _DECK, height, "h")
    for step in range(round(4 * scale)):
        yield round(21 * scale) + step, round(_DECK * scale + step * 0.4), "h"
    deck = round(_DECK * scale)
    for y in range(deck):
        rise = (y + 1) / deck
        for x in range(round((3 - 2.2 * rise) * scale), round((18.5 + 4 * rise) * scale)):
            yield x, y, "h" if y == deck - 1 else "d"
    for x in range(5, 19, 3):
        yield from _box(scale, x, x + 0.6, 1.1, 1.7, "g")
    yield from _box(scale, 0.5, 5.5, _DECK - 0.5, _CASTLE, "d")
    yield from _box(scale, 0, 6, _CASTLE - 0.6, _CASTLE, "h")


def _sail(scale: float, left: float, right: float, low: float, high: float) -> Iterator[Pixel]:
    bottom, top = round(low * scale), round(high * scale)
    for y in range(bottom, top):
        share = (y - bottom + 0.5) / (top - bottom)
        belly, taper = sin(pi * share) * 1.1, share * 0.7
        start, end = round((left + belly + taper) * scale), round((right + belly - taper) * scale)
        for x in range(start, end):
            yield x, y, "p" if 0.4 < share < 0.6 and high - low > 4 else "s" if x == start else "w"


def _sails(scale: float) -> Iterator[Pixel]:
    yield from _sail(scale, 4.4, 11.4, 7.2, 12)
    yield from _sail(scale, 5.4, 10.4, 12.8, 15.6)
    yield from _sail(scale, 12.4, 18, 8, 13)
    bottom, top = round(7 * scale), round(13 * scale)
    for y in range(bottom, top):
        reach = 1 - (y - bottom) / (top - bottom)
        yield from (
            (x, y, "w") for x in range(round(20 * scale), round((20.4 + 4 * reach) * scale))
        )


def _crates(cargo: int, crate: Sprite, x: int, y: int) -> Iterator[Pixel]:
    """One for every two points, so that a full hold is a whole pyramid."""
    width = len(crate[0])
    for across, up in ((0, 0), (2, 0), (4, 0), (1, 1), (3, 1), (2, 2))[: max(cargo, 0) // 2]:
        yield from _stand(crate, x + across * width // 2, y + up * len(crate))


def _flying(flag: Iterable[Pixel], gust: int) -> list[Pixel]:
    pixels = list(flag)
    mast = min(x for x, _, _ in pixels)
    return [(x, y - gust * ((x - mast) // 2 % 2), ink) for x, y, ink in pixels]


def _sized(drawings: tuple[Sprite, Sprite], scale: float) -> Sprite:
    sprite = drawings[scale >= _LARGE_FROM]
    return sprites.enlarged(sprite, 2) if scale >= _DOUBLE_FROM else sprite


def _tall_ship(scale: float, ship: Ship, furled: bool) -> Parts:
    deck, yards = round(_DECK * scale), ((5, 12, 11), (6, 11, 14.6), (12.6, 18.4, 12))
    rolled_up = [p for left, right, y in yards for p in _box(scale, left, right, y, y + 0.6, "s")]
    flag = _box(scale, 8.6, 12.6, 17, 17.9, "p") + _box(scale, 8.6, 11, 16, 17, "p")
    crate = _sized(sprites.CRATE, scale * 0.9)
    return [
        (1, _hull(scale)),
        (1, rolled_up) if furled else (3, _sails(scale)),
        (2, _flying(flag, ship.gust)),
        (2, _stand(_sized(sprites.CAPTAIN, scale), round(scale), round(_CASTLE * scale))),
        *((3, _stand(_sized(sprites.SAILOR, scale), round(x * scale), deck)) for x in (16, 19)),
        (3, _crates(ship.cargo, crate, round(11 * scale - 1.5 * len(crate[0])), deck)),
    ]


def _sloop(ship: Ship, furled: bool) -> Parts:
    rigging = (
        (1, _stand(sprites.SLOOP_YARD, 0, 13)) if furled else (3, _stand(sprites.SLOOP_SAILS, 0, 9))
    )
    return [
        (1, _stand(sprites.SLOOP_HULL, 0, 0)),
        rigging,
        (2, _flying(_stand(sprites.SLOOP_FLAG, 0, 15), ship.gust)),
        (2, _stand(sprites.CAPTAIN[0], 1, 6)),
        *((3, _stand(sprites.SAILOR[0], x, 4)) for x in (15, 19)),
        (3, _crates(ship.cargo, sprites.CRATE[0], 5, 4)),
    ]


def _boat(cargo: int) -> Parts:
    needs = {"W": 3, "r": 2, "p": 2, "g": 3 if cargo else 4}
    return [(needs.get(ink, 1), [(x, y, ink.lower())]) for x, y, ink in _stand(sprites.BOAT, 0, 0)]


@lru_cache(maxsize=16)
def _colours(palette: Palette, ship: Ship, scale: float) -> dict[tuple[int, int], Colour]:
    found, inks = ship.aboard + ship.due, sprites.inks(palette, ship.flag)
    air = palette.sky[len(palette.sky) // 2]
    if scale > 1:
        parts = _tall_ship(scale, ship, furled=found < 3)
    else:
        parts = _sloop(ship, furled=found < 3) if scale == 1 else _boat(ship.cargo)
    painted: dict[tuple[int, int], Colour] = {}
    for needed, pixels in parts:
        for x, y, ink in pixels if needed <= max(found, 1) else ():
            # With few colours there are no faint ones.
            if needed <= (ship.aboard if palette.smooth else found):
                painted[x, y] = inks[ink]
            elif needed <= found and ship.arriving is not None:
                # The hull sails in, and people drop aboard.
                afloat = ship.arriving * 2 * (not ship.aboard)
                painted[x + afloat, y + ship.arriving * (needed > 1)] = inks[ink]
            elif needed <= found:
                painted[x, y] = blend(inks[ink], air, 0.3)
            else:
                painted[x, y] = blend(air, palette.ivory, 0.22) if palette.smooth else palette.foam
    return painted


@lru_cache(maxsize=16)
def _afloat(palette: Palette, ship: Ship, scale: float, sunk: float) -> Shape:
    """What is above the water, which begins at 0."""
    pixels = (
        (x, round(sunk * (scale + x * 0.3)) - up - 1, colour)
        for (x, up), colour in _colours(palette, ship, scale).items()
    )
    return Shape((x, y, colour) for x, y, colour in pixels if y < 0)


def paint_ship(
    canvas: Canvas,
    palette: Palette,
    x: int,
    horizon: int,
    scale: float,
    ship: Ship,
    sunk: float = 0,
) -> None:
    """Paint the ship, or its outline if nothing is found. `sunk` runs from 0 to 1."""
    canvas.paint(x, horizon, _afloat(palette, ship, scale, sunk))


def paint_duck(canvas: Canvas, palette: Palette, x: int, horizon: int, scale: float) -> None:
    duck = sprites.DUCK[scale >= 1]
    duck = sprites.enlarged(duck, 2) if scale >= 2 else duck
    canvas.sprite(x, 2 * horizon - len(duck), duck, sprites.inks(palette, palette.gold))
