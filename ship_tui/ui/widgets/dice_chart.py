"""How the dice in the logbook have fallen."""

from collections.abc import Sequence

from ship_tui.game.dice import FACES
from ship_tui.i18n import _, number, percent
from ship_tui.ui.art.canvas import Canvas, Column
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.widgets.picture import Picture

_WIDTHS = (5, 9, 10, 8)


class DiceChart(Picture):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._counts: Sequence[int] = [0] * len(FACES)

    def show(self, counts: Sequence[int]) -> None:
        self._counts = counts
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        palette, counts, thrown = self.palette, self._counts, sum(self._counts)
        bar_x = sum(_WIDTHS) + 1

        def row(y: int, texts: Sequence[str], colour: str) -> None:
            canvas.columns(
                0, y, (Column(*cell, colour) for cell in zip(texts, _WIDTHS, strict=True))
            )

        row(0, (_("Face"), _("Rolled"), _("Expected"), _("Share")), palette.dim)
        for face, count in zip(FACES, counts, strict=True):
            expected, share = number(thrown / len(FACES)), percent(count / (thrown or 1), 1)
            row(face, (str(face), number(count), expected, share), palette.text)
            length = round((canvas.width - bar_x) * count / (max(counts) or 1))
            canvas.stamp(bar_x, face, "▆" * length, palette.player(1))
