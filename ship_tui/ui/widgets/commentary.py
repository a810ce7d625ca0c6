"""The lines under the table: what happened, what is needed, and what to press."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.text import wrap
from ship_tui.ui.table import Table
from ship_tui.ui.widgets.drawn import Drawn


class Lines(NamedTuple):
    happened: str
    needed: str = ""
    press: str = ""
    last_matters: bool = False
    """Whether the third line is more than what to press, and must stay when room is short."""


class Commentary(Drawn):
    """A refusal takes the place of what to press."""

    def __init__(self, table: Table, lines: Callable[[], Lines]) -> None:
        super().__init__(table.game, table)
        self._table = table
        self._lines = lines

    def draw(self, canvas: Canvas) -> None:
        palette, remark, width = self.palette, self._table.remark, canvas.width - 2
        happened, needed, press, last_matters = self._lines()
        parts = [(happened, palette.text, False), (needed, palette.accent, True)]
        parts.append(
            (f"! {remark()}", palette.alarm, True) if remark else (press, palette.dim, False)
        )
        wrapped = [wrap(text, width) for text, _, _ in parts]
        # Short of room, what happened shrinks to its first sentence. Then whole lines go: the
        # dice show what happened, and the buttons what to press.
        cuts = [(0, wrap(re.split(r"(?<=[.!]) ", happened)[0], width))]
        cuts += [(1, []), (0, [])] if remark else [(0, [])] if last_matters else [(2, []), (0, [])]
        for index, shorter in cuts:
            if sum(map(len, wrapped)) > canvas.height:
                wrapped[index] = shorter
        y = 0
        for lines, (_, colour, bold) in zip(wrapped, parts, strict=True):
            for line in lines:
                canvas.write(1, y, line, colour, bold=bold)
                y += 1
