"""A row of buttons.

Textual's own `Button` lays the screen out again whenever its label changes, and at this table
the labels change with nearly every key.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ship_tui.game.observable import Observable
from ship_tui.ui.art.canvas import Align, Canvas
from ship_tui.ui.art.text import fit, width_of
from ship_tui.ui.widgets.drawn import Drawn


class Button(NamedTuple):
    label: str
    action: str
    key: str = ""
    primary: bool = False


class Buttons(Drawn, can_focus=True):
    """The focus belongs to an action, so it is lost when a button changes its meaning."""

    def __init__(
        self,
        buttons: Callable[[], Sequence[Button]],
        *sources: Observable,
        note: Callable[[], str] = str,
        classes: str = "actions",
        centred: bool = False,
    ) -> None:
        super().__init__(*sources, classes=classes)
        self.buttons = buttons
        self._note = note
        self._centred = centred
        self._focus: str | None = None

    def enter_from(self, step: int) -> None:
        buttons = self.buttons()
        self._focus = buttons[0 if step > 0 else -1].action if buttons else None

    def action(self) -> str | None:
        return self._focus if any(b.action == self._focus for b in self.buttons()) else None

    def tab(self, step: int) -> bool:
        actions = [button.action for button in self.buttons()]
        if self._focus not in actions:
            self.enter_from(step)
        elif 0 <= (index := actions.index(self._focus) + step) < len(actions):
            self._focus = actions[index]
        else:
            return False
        self.redraw()
        return True

    def move(self, across: int, down: int) -> bool:
        return bool(across) and self.tab(across)

    def draw(self, canvas: Canvas) -> None:
        buttons, tall = self._fitted(canvas.width - 2), canvas.height >= 3
        padding = 2 if tall and self._width(buttons, 2) <= canvas.width - 2 else 1
        note, x = self._note(), 1
        if self._centred:
            used = self._width(buttons, padding) + (width_of(note) + 1 if note else 0)
            x = max((canvas.width - used) // 2, 1)
        for button in buttons:
            x = self._draw_button(canvas, x, button, padding) + 1
        room = canvas.width - x - 2
        if self._centred or width_of(note) <= room:
            align: Align = "left" if self._centred else "right"
            canvas.write(x + 1, tall, note, self.palette.dim, width=room, align=align)

    def _draw_button(self, canvas: Canvas, x: int, button: Button, padding: int) -> int:
        palette, y = self.palette, canvas.height // 3
        focused = self.focused and button.action == self._focus
        face, ink = (
            (palette.gold, palette.ink) if button.primary else (palette.button, palette.text)
        )
        if focused and not button.primary:
            face, ink = palette.text, palette.page
        elif self.has_class("quiet"):
            face, ink = palette.page, palette.accent
        width = self._width([button], padding)
        if y:
            canvas.stamp(x, 0, "▄" * width, face)
            canvas.stamp(x, 2, "▀" * width, face)
        canvas.fill(x, y, width, 1, face)
        end = canvas.write(x + padding, y, button.label, ink, bold=face != palette.page)
        if button.key:
            canvas.write(end + 1, y, f"({button.key})", ink)
        if focused:
            canvas.stamp(x, y, "▸", ink)
            canvas.stamp(x + width - 1, y, "◂", ink)
        canvas.on_click(x, 0, width, 1 + 2 * y, button.action)
        return x + width

    def _fitted(self, room: int) -> Sequence[Button]:
        """The buttons, without keys and then with a shorter name, if that is what it takes."""
        # While a button has the focus, Enter is its key and no other's.
        taken = self.action() if self.focused else None
        buttons = [
            b._replace(key="") if b.key == "Enter" and taken not in (None, b.action) else b
            for b in self.buttons()
        ]
        for index in reversed(range(len(buttons))):
            if self._width(buttons, 1) > room:
                buttons[index] = buttons[index]._replace(key="")
        if (over := self._width(buttons, 1) - room) > 0:
            longest = max(width_of(button.label) for button in buttons)
            buttons = [b._replace(label=fit(b.label, longest - over)) for b in buttons]
        return buttons

    @staticmethod
    def _width(buttons: Sequence[Button], padding: int) -> int:
        labels = (f"{b.label} ({b.key})" if b.key else b.label for b in buttons)
        return sum(width_of(label) + 2 * padding + 1 for label in labels) - 1
