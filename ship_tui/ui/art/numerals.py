"""Figures at any height, for the cargo."""

from functools import lru_cache
from itertools import pairwise

from ship_tui.ui.art.letters import lettering

# Each is one stroke, through points on a grid 4 wide and 8 high.
_STROKES = {
    "0": "10 30 41 47 38 18 07 01 10",
    "1": "12 20 28",
    "2": "01 10 30 41 43 07 08 48",
    "3": "01 10 30 41 43 34 24 34 45 47 38 18 07",
    "4": "38 30 05 06 46",
    "5": "40 00 03 33 44 47 38 18 07",
    "6": "41 30 10 01 07 18 38 47 45 34 04",
    "7": "00 40 41 18",
    "8": "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "9": "07 18 38 47 41 30 10 01 03 14 44",
}
# Under this many pixels a stroke is too coarse, and the title's figures are used.
_LEAST_DRAWN = 12


def _distance(point: complex, start: complex, end: complex) -> float:
    along = min(max(((point - start) / (end - start)).real, 0), 1)
    return abs(start + along * (end - start) - point)


@lru_cache(maxsize=32)
def _figure(digit: str, height: int) -> list[str]:
    width, radius = round(height * 0.7), height / 9.4
    points = [
        complex(
            radius + int(x) / 4 * (width - 2 * radius), radius + int(y) / 8 * (height - 2 * radius)
        )
        for x, y in zip(_STROKES[digit][::3], _STROKES[digit][1::3], strict=True)
    ]

    def pixel(x: int, y: int) -> str:
        centre = complex(x + 0.5, y + 0.5)
        return "#" if any(_distance(centre, *line) <= radius for line in pairwise(points)) else " "

    rows = ["".join(pixel(x, y) for x in range(width)) for y in range(height)]
    left = min(len(row) - len(row.lstrip()) for row in rows)
    right = max(len(row.rstrip()) for row in rows)
    return [row[left:right] for row in rows]


def numeral(number: int, height: int, least_drawn: int = _LEAST_DRAWN) -> list[str]:
    """Draw a number at most `height` pixels high."""
    if height < least_drawn:
        return lettering(str(number), max(height // 5, 1))
    figures = (_figure(digit, height) for digit in str(number))
    return [(" " * (height // 7)).join(row) for row in zip(*figures, strict=True)]
