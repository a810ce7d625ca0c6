"""Dice in four sizes, the empty places where they go, and the cup."""

from functools import lru_cache
from typing import NamedTuple

from ship_tui.ui.art.canvas import Canvas, Shape
from ship_tui.ui.art.palette import Colour, Palette, blend

# The pips of each face, on a grid of three by three, counted row by row.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


class DieSize(NamedTuple):
    width: int
    height: int


SIZES = DieSize(7, 3), DieSize(9, 5), DieSize(15, 7), DieSize(21, 10), DieSize(27, 13)
TINY, SMALL, MEDIUM, LARGE, HUGE = SIZES

# A pip's shape, where the first one is, and how far apart they are.
_PIP = {
    TINY: (("●",), (1, 0), (2, 1)),
    SMALL: (("●",), (2, 1), (2, 1)),
    MEDIUM: (("██",), (2, 1), (4, 2)),
    LARGE: (("▟██▙", "▜██▛"), (2, 1), (6, 3)),
    HUGE: (("▗▟██▙▖", "██████", "▝▜██▛▘"), (2, 1), (8, 4)),
}


def paint_die(
    canvas: Canvas, palette: Palette, x: int, y: int, size: DieSize, face: int, lit: bool = False
) -> None:
    """A die, gold if `lit`. One with no such face shows a digit."""
    body = palette.gold if lit else palette.ivory
    shade = palette.plank if lit else palette.shade
    width, height = size
    if size in (TINY, SMALL):
        edge = int(size is SMALL)
        for row in range(y + edge, y + height - edge):
            canvas.stamp(x, row, "▐" + " " * (width - 2) + "▌", body)
        canvas.fill(x + 1, y + edge, width - 2, height - 2 * edge, body)
        if edge:
            canvas.stamp(x + 1, y, "▄" * (width - 2), body)
            canvas.stamp(x + 1, y + height - 1, "▀" * (width - 2), shade)
    else:
        width -= 1
        canvas.stamp(x, y, "▄" + " " * (width - 2) + "▄", body)
        canvas.stamp(x, y + height - 1, "▀" + " " * (width - 2) + "▀", body)
        canvas.fill(x, y + 1, width, height - 2, body)
        canvas.fill(x + 1, y, width - 2, 1, body)
        canvas.stamp(x + 1, y + height - 1, "▄" * (width - 2), shade, body)
    if face not in _PIPS:
        canvas.stamp(x + width // 2, y + height // 2, str(face), palette.ink, bold=True)
        return
    shape, (left, top), (across, down) = _PIP[size]
    for row, column in (divmod(pip, 3) for pip in _PIPS[face]):
        for at, line in enumerate(shape, y + top + down * row):
            behind = palette.ink if size is MEDIUM else body
            canvas.stamp(x + left + across * column, at, line, palette.ink, behind)


def paint_place(
    canvas: Canvas, x: int, y: int, size: DieSize, colour: Colour, heavy: bool = False
) -> None:
    """The outline of a die that is yet to come."""
    width, height = size
    inner = width - (2 if size in (TINY, SMALL) else 3)
    corners, across, down = ("╔╗╚╝", "═", "║") if heavy else ("╭╮╰╯", "╌", "╎")
    canvas.stamp(x, y, corners[0] + across * inner + corners[1], colour)
    for row in range(y + 1, y + height - 1):
        canvas.stamp(x, row, down + " " * inner + down, colour)
    canvas.stamp(x, y + height - 1, corners[2] + across * inner + corners[3], colour)


def cup_width(size: DieSize) -> int:
    return size.width - 1


def paint_cup(
    canvas: Canvas, palette: Palette, x: int, y: int, size: DieSize, band: Colour, tilt: float = 0
) -> None:
    """A leather cup as high as a die, leaning by `tilt`, from -1 to 1."""
    canvas.paint(x, y, _cup(palette, size, band, tilt))


@lru_cache(maxsize=8)
def _cup(palette: Palette, size: DieSize, band: Colour, tilt: float) -> Shape:
    width, height, pixels = cup_width(size), 2 * size.height - 1, []
    for row in range(height):
        depth = row / (height - 1)
        inset = round(depth**4 * width / 6) + (row == 0)
        lean = round(tilt * (1 - depth) * width / 3)
        for column in range(inset, width - inset):
            across = (column - inset + 0.5) / (width - 2 * inset)
            if depth < 0.3:
                mouth = 0.08 < depth < 0.2 and 0.1 < across < 0.9
                colour = palette.ink if mouth else palette.plank
            else:
                colour = band if 0.55 < depth < 0.7 else palette.wood
                if across > 0.8 and palette.smooth:
                    colour = blend(colour, palette.ink, 0.25)
                elif 0.15 < across < 0.3 and palette.smooth:
                    colour = blend(colour, palette.ivory, 0.2)
            pixels.append((column + lean, row + 1, colour))
    return Shape(pixels)


def tumbling_face(die: int, progress: float) -> int:
    """A face to flash by while a die is in the air. It says nothing of how the die lands."""
    return (die * 5 + int(progress * 9) * (die % 2 * 4 + 1) + die // 2) % 6 + 1
