"""A line to type in."""

from collections.abc import Callable
from dataclasses import replace

from textual.binding import Binding
from textual.widgets import Input

from ship_tui.game.names import printable

# Well past every limit, so that what is too long can still be seen and mended.
_MOST = 200


class Field(Input, inherit_bindings=False, inherit_css=False):
    COMPONENT_CLASSES = Input.COMPONENT_CLASSES
    # With priority, editing keys act in the order typed, instead of after the letters that follow.
    BINDINGS = [replace(b, priority=True) for b in Input.BINDINGS if isinstance(b, Binding)]

    def __init__(self, value: str, on_edit: Callable[[str], None]) -> None:
        self._on_edit: Callable[[str], None] | None = None
        # Textual selects a moment after the focus comes, which swallows the first letters typed.
        # The screen selects as it moves the focus instead.
        super().__init__(value, select_on_focus=False)
        self._on_edit = on_edit
        self.cursor_blink = False

    def put(self, text: str) -> None:
        self.replace(printable(text)[: _MOST - len(self.value)], *self.selection)

    def show(self, value: str, placeholder: str = "") -> None:
        """Take a value from outside, which is no edit."""
        on_edit, self._on_edit = self._on_edit, None
        self.value, self.placeholder = value, placeholder
        self._on_edit = on_edit

    def watch_value(self, value: str) -> None:
        if self._on_edit:
            self._on_edit(value)
