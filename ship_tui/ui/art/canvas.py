"""A grid of cells to write and paint on. Text put here is never read as markup."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from ship_tui.ui.art.palette import Colour, Palette
from ship_tui.ui.art.text import cells_of, fit, width_of

Look = tuple[Colour, Colour, bool]
"""Foreground, background, and whether it is bold."""
Cell = tuple[str, Look]
Pixel = tuple[int, int, Colour]
"""Across, and down in half cells."""
Align = Literal["left", "centre", "right"]


class Hotspot(NamedTuple):
    region: Region
    action: str


class Column(NamedTuple):
    text: str
    width: int
    colour: Colour
    align: Align = "right"
    bold: bool = False


@lru_cache(maxsize=2048)
def style_of(look: Look) -> Style:
    return Style(color=look[0], bgcolor=look[1], bold=look[2] or None)


@lru_cache(maxsize=64)
def strip_of(row: tuple[Cell, ...]) -> Strip:
    """The same rows come back as the harbour moves, and a strip remembers its escape codes."""
    if not row:
        return Strip([], 0)
    segments, text, look = [], "", row[0][1]
    for character, own in row:
        # A space shows only its background, so it can join any run that has the same.
        if own != look and (character != " " or own[1] != look[1]):
            segments.append(Segment(text, style_of(look)))
            text, look = "", own
        text += character
    return Strip([*segments, Segment(text, style_of(look))], len(row))


def _halves(y: int, colour: Colour, other: Colour) -> Cell:
    """The cell of the pixel at `y`, whose other half has the `other` colour."""
    return "█" if other == colour else "▄" if y % 2 else "▀", (colour, other, False)


class Shape:
    """Pixels, paired into cells once for all the frames that show them."""

    def __init__(self, pixels: Iterable[Pixel]) -> None:
        self.cells: list[tuple[int, int, Cell]] = []
        self.edge: dict[tuple[int, int], Colour] = {}
        """Those that share their cell with whatever lies behind."""
        for x, y, colour in pixels:
            if other := self.edge.pop((x, y ^ 1), None):
                self.cells.append((x, y // 2, _halves(y, colour, other)))
            else:
                self.edge[x, y] = colour


@lru_cache(maxsize=128)
def _sprite(lines: tuple[str, ...], top: int, inks: tuple[tuple[str, Colour], ...]) -> Shape:
    colours = dict(inks)
    letters = ((x, y, letter) for y, line in enumerate(lines, top) for x, letter in enumerate(line))
    return Shape((x, y, colours[letter]) for x, y, letter in letters if letter in colours)


class Canvas:
    """Anything outside it is clipped. A pixel is half a cell high, which makes it square."""

    def __init__(self, width: int, height: int, background: Colour) -> None:
        self.width, self.height = width, height
        blank: Cell = (" ", (background, background, False))
        self.rows = [[blank] * width for _ in range(height)]
        self.hotspots: list[Hotspot] = []
        self.names: Collection[str] = ()
        """Those that must stay distinct where text is shortened."""

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        blanks: list[Cell] = [(" ", (colour, colour, False))] * (right - left)
        for row in self.rows[max(y, 0) : max(y + height, 0)] if blanks else ():
            row[left:right] = blanks

    def write(
        self,
        x: int,
        y: int,
        text: str,
        colour: Colour,
        *,
        on: Colour | None = None,
        bold: bool = False,
        width: int | None = None,
        align: Align = "left",
    ) -> int:
        """Write in the `width` cells from `x`, or else up to the edge. Returns where it ended."""
        width = self.width - x if width is None else width
        cells = cells_of(fit(text, width, self.names))
        if align != "left":
            x += (width - len(cells)) // (2 if align == "centre" else 1)
        self.stamp(x, y, cells, colour, on, bold)
        return x + len(cells)

    def stamp(
        self,
        x: int,
        y: int,
        cells: Iterable[str],
        colour: Colour,
        on: Colour | None = None,
        bold: bool = False,
    ) -> None:
        """Put characters down as they are, with no ellipsis at the edge."""
        if 0 <= y < self.height:
            row, width = self.rows[y], self.width
            for at, cell in enumerate(cells, x):
                if 0 <= at < width:
                    row[at] = (cell, (colour, on or row[at][1][1], bold))

    def columns(self, x: int, y: int, columns: Iterable[Column]) -> None:
        for text, width, colour, align, bold in columns:
            self.write(x, y, text, colour, bold=bold, width=width, align=align)
            x += width

    def plaque(self, y: int, text: str, colour: Colour, on: Colour, *, bold: bool = True) -> None:
        """A centred line on a background of its own."""
        text = f"  {fit(text, self.width - 4, self.names)}  "
        self.write((self.width - width_of(text)) // 2, y, text, colour, on=on, bold=bold)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        """Copy in a canvas that fits the width."""
        for at, row in enumerate(other.rows, y):
            if 0 <= at < self.height:
                self.rows[at][x : x + other.width] = row

    def plot(self, x: int, y: int, colour: Colour) -> None:
        """Paint one pixel. `y` counts half cells."""
        if not (0 <= x < self.width and 0 <= y < 2 * self.height):
            return
        row = self.rows[y // 2]
        character, (front, back, _) = row[x]
        row[x] = _halves(y, colour, front if character == ("▀" if y % 2 else "▄") else back)

    def paint(self, x: int, y: int, shape: Shape) -> None:
        rows, width, height = self.rows, self.width, self.height
        for across, down, cell in shape.cells:
            if 0 <= x + across < width and 0 <= y + down < height:
                rows[y + down][x + across] = cell
        for (across, down), colour in shape.edge.items():
            self.plot(x + across, 2 * y + down, colour)

    def sprite(self, x: int, y: int, lines: Iterable[str], colours: Mapping[str, Colour]) -> None:
        """Paint pixels by letter. A letter with no colour is left clear. `y` counts half cells."""
        self.paint(x, y // 2, _sprite(tuple(lines), y % 2, tuple(colours.items())))

    def on_click(self, x: int, y: int, width: int, height: int, action: str) -> None:
        self.hotspots.append(Hotspot(Region(x, y, width, height), action))

    def hotspot_at(self, x: int, y: int) -> Hotspot | None:
        """Later ones lie on top."""
        return next((spot for spot in reversed(self.hotspots) if spot.region.contains(x, y)), None)

    def highlight(self, region: Region, palette: Palette) -> None:
        """Show that the pointer is over it: a line turns gold, and a picture gets corners."""
        x, y, width, height = region.intersection(Region(0, 0, self.width, self.height))
        if height == 1:
            text = [character for character, _ in self.rows[y][x : x + width]]
            self.stamp(x, y, text, palette.ink, palette.gold)
            return
        for across, corners in (x, "┏┗"), (x + width - 1, "┓┛"):
            for down, corner in zip((y, y + height - 1), corners, strict=True):
                self.stamp(across, down, corner, palette.gold)
