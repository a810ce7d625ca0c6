"""A terminal for the app to paint on, so that tests see only what was really sent to it."""

import re
from functools import cache

import pyte
from pyte.screens import Char
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.drivers.headless_driver import HeadlessDriver
from textual.strip import Strip
from wcwidth import iter_graphemes, wcswidth

_ESCAPES = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]|\n")
# pyte names the 16 colours, and calls yellow brown.
_NAMED = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
_NUMBERS = {name: n for n, name in enumerate([*_NAMED, *(f"bright{name}" for name in _NAMED)])}
_NUMBERS["bfightmagenta"] = _NUMBERS["brightmagenta"]


@cache
def cells_of(text):
    """By wcwidth, so that a mistake in the app's own measuring shows."""
    cells = []
    for letter in iter_graphemes(text):
        if (width := wcswidth(letter)) < 1 and cells:
            cells[-1] += letter
        else:
            cells += [letter, *[""] * (width - 1)]
    return cells


class Emulator(pyte.Screen):
    def draw(self, data):
        """As pyte does, but with a joined emoji in one cell, and no wrapping."""
        line, look = self.buffer[self.cursor.y], self.cursor.attrs[1:]
        for cell in cells_of(data)[: self.columns - self.cursor.x]:
            line[self.cursor.x] = Char(cell, *look)
            self.cursor.x += 1


class Display(HeadlessDriver):
    """What is written is read only when a test looks."""

    is_headless = False

    def __init__(self, app, *, size, **options):
        super().__init__(app, size=size, **options)
        app.display_in_test, self.writes = self, 0
        self._emulator = Emulator(*size)
        self._stream = pyte.Stream(self._emulator)
        self._unread, self._cells = [], []

    def write(self, data):
        self.writes += 1
        # The emulator is slow, and need not read what has been painted over from edge to edge.
        if cell_len(_ESCAPES.sub("", data)) == self._emulator.columns * self._emulator.lines:
            self._unread.clear()
        self._unread.append(data)

    def resize(self, width, height):
        self.cells()
        self._emulator.resize(height, width)
        self._cells = []

    def cells(self):
        if self._unread or not self._cells:
            # A real terminal's driver adds the carriage returns.
            self._stream.feed("".join(self._unread).replace("\n", "\r\n"))
            self._unread.clear()
            screen = self._emulator
            rows = map(screen.buffer.__getitem__, range(screen.lines))
            self._cells = [[row[x] for x in range(screen.columns)] for row in rows]
        return self._cells

    def strips(self):
        rows = ([Segment(cell.data, _style(cell[1:])) for cell in row] for row in self.cells())
        return [Strip(row).simplify() for row in rows]


def _colour(name):
    if name == "default":
        return None
    return f"color({_NUMBERS[name]})" if name in _NUMBERS else f"#{name}"


@cache
def _style(look):
    cell = Char("", *look)
    front, back = (cell.bg, cell.fg) if cell.reverse else (cell.fg, cell.bg)
    return Style(
        color=_colour(front), bgcolor=_colour(back), bold=cell.bold, underline=cell.underscore
    )
