"""Banners: for news, and for a name that our capitals cannot spell."""

from textual.geometry import Region

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Colour, Palette, blend
from ship_tui.ui.art.text import fit, width_of, wrap

BANNER_ROWS = 3
_TAIL = ["#####", " ####", "  ###", " ####", "#####"]
_MARGIN = 5


def banner_width(name: str) -> int:
    return width_of(name) + 2 * (_MARGIN + len(_TAIL[0]))


def paint_banner(canvas: Canvas, palette: Palette, room: Region, name: str, colour: Colour) -> None:
    """Paint a centred banner, with a swallow tail behind each end."""
    name, tail = fit(name, room.width - banner_width(""), canvas.names), len(_TAIL[0])
    width = width_of(name) + 2 * _MARGIN
    x, y = room.x + (room.width - width) // 2, room.y + (room.height - BANNER_ROWS) // 2
    shade = {"#": blend(colour, palette.ink, 0.3 * palette.smooth)}
    drop = 2 * y + (2 if room.height > BANNER_ROWS else 1)
    canvas.sprite(x - tail, drop, _TAIL, shade)
    canvas.sprite(x + width, drop, [row[::-1] for row in _TAIL], shade)
    canvas.fill(x, y, width, BANNER_ROWS, colour)
    canvas.write(x + _MARGIN, y + 1, name, palette.ink, bold=True)


def proclaimed_rows(lines: list[str], width: int) -> list[tuple[str, bool]]:
    """Return each row, and whether it is of the first line."""
    return [(row, line is lines[0]) for line in lines for row in wrap(line, width - 2)]


def proclaim(canvas: Canvas, palette: Palette, lines: list[str], colour: Colour, sky: int) -> None:
    """A banner across the top, with edges if the `sky` has the rows."""
    rows = proclaimed_rows(lines, canvas.width)
    top = int(sky >= len(rows) + 3)
    for edge, y in (("▄", 0), ("▀", len(rows) + 1)) if top else ():
        canvas.stamp(0, y, edge * canvas.width, colour)
    canvas.fill(0, top, canvas.width, len(rows), colour)
    for y, (row, bold) in enumerate(rows, top):
        canvas.write(0, y, row, palette.ink, bold=bold, align="centre")
