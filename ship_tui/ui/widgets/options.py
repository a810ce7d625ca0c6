"""One choice among a few, all in view."""

from collections.abc import Callable

from ship_tui.game.observable import Observable
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.widgets.drawn import Drawn

_LABEL_WIDTH = 13


class Options(Drawn, can_focus=True):
    """`describe` gives the label, the options' names, and the index of the one chosen."""

    def __init__(
        self,
        describe: Callable[[], tuple[str, list[str], int]],
        action: Callable[[int], str],
        *sources: Observable,
        classes: str = "",
    ) -> None:
        super().__init__(*sources, classes=classes)
        self._describe = describe
        self._action = action

    def neighbour(self, step: int) -> str:
        """The action that picks the next option, or the one before."""
        _, names, chosen = self._describe()
        return self._action((chosen + step) % len(names))

    def action(self) -> str:
        return self.neighbour(1)

    def draw(self, canvas: Canvas) -> None:
        palette, (label, names, chosen) = self.palette, self._describe()
        if self.focused:
            canvas.write(0, 0, "▸", palette.accent)
        canvas.write(1, 0, label, palette.text if self.focused else palette.dim, bold=self.focused)
        x = _LABEL_WIDTH if label else 1
        for index, name in enumerate(names):
            if index == chosen:
                face, ink = (palette.text, palette.page) if self.focused else (None, palette.accent)
                end = canvas.write(x, 0, f" ● {name} ", ink, on=face, bold=True)
            else:
                end = canvas.write(x, 0, f" ○ {name} ", palette.dim)
            canvas.on_click(x, 0, end - x, 1, self._action(index))
            x = end
