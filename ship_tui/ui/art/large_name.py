"""A name in large letters."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.letters import can_letter, lettering
from ship_tui.ui.art.palette import Colour
from ship_tui.ui.art.sprites import enlarged

_MOST_ZOOM = 5
_EMOJI_STYLE = "\ufe0f"


class Grain(NamedTuple):
    """How a character holds pixels."""

    bits: tuple[tuple[int, ...], ...]
    """What each pixel adds to the character's number, row by row."""
    characters: str


BLOCKS = Grain(((1,), (2,)), " ▀▄█")
QUARTERS = Grain(((1, 2), (4, 8)), " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")
DOTS = Grain(((1, 8), (2, 16), (4, 32), (64, 128)), " " + "".join(map(chr, range(0x2801, 0x2900))))


@lru_cache(maxsize=16)
def large_name(name: str, width: int, height: int, grain: Grain = BLOCKS) -> list[str]:
    """Draw the name as large as fits. Returns [] if it cannot be drawn."""
    name = _without_pictures(name)
    rows = lettering(name.upper()) if can_letter(name.upper()) else []
    across, down = len(grain.bits[0]), len(grain.bits)
    zoom = min(width * across // len(rows[0]), height * down // len(rows)) if rows else 0
    if (zoom := min(zoom, _MOST_ZOOM)) < 1:
        return []
    rows = enlarged(rows, zoom)
    # The letters stand on the foot of their last line.
    rows = [" " * len(rows[0])] * (-len(rows) % down) + rows

    def character(x: int, y: int) -> str:
        bits = (
            bit
            for row, row_bits in zip(rows[y : y + down], grain.bits, strict=True)
            for pixel, bit in zip(row[x : x + across], row_bits, strict=False)
            if pixel == "#"
        )
        return grain.characters[sum(bits)]

    return [
        "".join(character(x, y) for x in range(0, len(rows[0]), across))
        for y in range(0, len(rows), down)
    ]


def grain_for(name: str, width: int, height: int) -> Grain:
    """Return the coarsest grain in which the name fits."""
    grains = (grain for grain in (BLOCKS, QUARTERS) if large_name(name, width, height, grain))
    return next(grains, DOTS)


def paint_name(canvas: Canvas, x: int, y: int, lines: list[str], colour: Colour) -> None:
    for at_y, line in enumerate(lines, y):
        for at_x, character in enumerate(line, x):
            if character != " ":
                # In many fonts a full block leaves a gap between the lines.
                canvas.stamp(at_x, at_y, character, colour, colour if character == "█" else None)


def _without_pictures(name: str) -> str:
    """Drop emoji, which cannot be drawn. The full name is always nearby."""
    kept = (sign for sign in name if unicodedata.category(sign) not in ("So", "Sk", "Cf"))
    return " ".join("".join(kept).replace(_EMOJI_STYLE, "").split())
