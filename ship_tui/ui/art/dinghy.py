"""Paints a player's boat, with the score on its sail and the name on its hull."""

from math import pi, sin
from typing import NamedTuple

from textual.geometry import Region

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.numerals import numeral
from ship_tui.ui.art.palette import Colour, Palette, blend

LEAST_WIDTH, LEAST_HEIGHT = 14, 7
_LEAST_FIGURE = 8


class Dinghy(NamedTuple):
    name: str
    flag: Colour
    caption: str = ""
    """Written where the sail would be."""
    score: int | None = None
    """With None, the sail is furled."""
    cloth: Colour = ""
    starred: bool = False
    hoisted: float = 1.0
    gust: int = 0


def paint_dinghy(canvas: Canvas, palette: Palette, room: Region, boat: Dinghy) -> None:
    """Paint the hull on the room's last row, and the keel below it."""
    x, width, deck = room.x, room.width - 1, room.bottom - 1
    top, foot, mast = 2 * room.y + 1, 2 * deck - 1, x + width // 2
    roomy = room.height > LEAST_HEIGHT
    if boat.score is None:
        top += (foot - top) // 3
    for y in range(top, foot + 1):
        canvas.plot(mast, y, palette.plank)
    if roomy or boat.score is None:
        canvas.sprite(mast + 1, top, ["####", " ###" if boat.gust else "##"], {"#": boat.flag})
    if boat.score is None:
        furled = f" {boat.caption} "
        canvas.write(x, deck - 2, furled, palette.ink, on=boat.cloth, width=width, align="centre")
    else:
        sail = _sail(width - 2 * roomy, foot - top - 3 * roomy, boat.score)
        up = round(len(sail) * boat.hoisted)
        fold = blend(boat.cloth, palette.wood, 0.3 * palette.smooth)
        inks = {"w": boat.cloth, "s": fold, "#": palette.ink}
        canvas.sprite(x + roomy, foot - up, sail[:up], inks)
    canvas.fill(x, deck, width, 1, boat.flag)
    keel = [("d" * (width - 2 * inset)).center(width) for inset in (1, 3)[: 1 + roomy]]
    canvas.sprite(x, 2 * deck + 2, keel, {"d": palette.wood})
    name = f"★ {boat.name}" if boat.starred else boat.name
    canvas.write(x, deck, name, palette.ink, bold=True, width=width, align="centre")


def _sail(width: int, height: int, score: int) -> list[str]:
    size = max(min(height * 3 // 4, int((width - 4) / 1.2)) // 2 * 2, _LEAST_FIGURE)
    figure = numeral(score, size, _LEAST_FIGURE)
    rows = [""] * ((height - size + 1) // 2) + figure
    sail = []
    for y, row in enumerate(rows + [""] * (height - len(rows))):
        share = (y + 0.5) / height
        belly = sin(pi * share)
        left, right = round(belly * width / 16), width - round((1 - belly) * width / 6)
        cloth = (" " * left + "s").ljust(right, "w").ljust(width)
        ink = row.center(width + 1)[:width]
        sail.append("".join(i.strip() or c for c, i in zip(cloth, ink, strict=True)))
    return sail
