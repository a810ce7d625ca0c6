"""The lines under the table: what happened, what is needed, and what to press."""

import re
from collections.abc import Callable

from ship_tui.i18n import _
from ship_tui.text.device import by_touch
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.text import wrap
from ship_tui.ui.models.game_view_model import GameViewModel
from ship_tui.ui.models.lines import Lines
from ship_tui.ui.widgets.picture import Picture


class Commentary(Picture):
    """A refusal takes the place of what to press."""

    def __init__(self, model: GameViewModel, lines: Callable[[GameViewModel], Lines]) -> None:
        super().__init__(model.palette, model)
        self._model = model
        self._lines = lines

    def draw(self, canvas: Canvas) -> None:
        palette, remark, width = self.palette, self._model.remark, canvas.width - 2
        happened, needed, press, last_matters = self._lines(self._model)
        if self.screen.focused and not (last_matters or by_touch()):
            # The words must not promise Enter while a button has it.
            press = _("Enter presses the marked button. Esc lets go of it.")
        parts = [(happened, palette.text, False), (needed, palette.accent, True)]
        parts.append(
            (f"! {remark()}", palette.alarm, True) if remark else (press, palette.dim, False)
        )
        wrapped = [wrap(text, width) for text, *_look in parts]
        # Short of room, what happened shrinks to its first sentence. Then whole lines go: the
        # dice show what happened, and the buttons what to press.
        cuts = [(0, wrap(re.split(r"(?<=[.!]) ", happened)[0], width))]
        cuts += [(1, []), (0, [])] if remark else [(0, [])] if last_matters else [(2, []), (0, [])]
        for index, shorter in cuts:
            if sum(map(len, wrapped)) > canvas.height:
                wrapped[index] = shorter
        y = 0
        for lines, (_text, colour, bold) in zip(wrapped, parts, strict=True):
            for line in lines:
                canvas.write(1, y, line, colour, bold=bold)
                y += 1
