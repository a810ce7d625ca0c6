"""A line to type in."""

from collections.abc import Callable, Iterable
from itertools import accumulate

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.suggester import Suggester
from textual.widgets import Input

from ship_tui.game.names import printable
from ship_tui.ui.art.text import letters_of
from ship_tui.ui.widgets.buttons import MULTI_CLICK

# Well past every limit, so that what is too long can still be seen and corrected.
_MOST = 200


class NameSuggester(Suggester):
    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        super().__init__(use_cache=False)
        self._names = names

    async def get_suggestion(self, value: str) -> str | None:
        return self.completing(value) or None

    def completing(self, value: str) -> str:
        return next((n for n in self._names() if n.casefold().startswith(value.casefold())), "")


class TextField(Input, inherit_css=False):
    """This field drops control characters, and treats a flag or an accented letter as one."""

    COMPONENT_CLASSES = Input.COMPONENT_CLASSES
    # As in a shell. Textual's own Alt+Backspace deletes to the right.
    BINDINGS = [
        Binding("alt+backspace,ctrl+backspace", "delete_left_word"),
        Binding("alt+d,alt+delete,ctrl+delete", "delete_right_word"),
        Binding("alt+b,alt+left", "cursor_left_word"),
        Binding("alt+f,alt+right", "cursor_right_word"),
        Binding("ctrl+b", "cursor_left"),
        Binding("ctrl+f", "cursor_right"),
    ]

    suggests_at_once = False
    """Whether a name is on offer before anything is typed."""

    class LinesPasted(Message):
        def __init__(self, lines: list[str]) -> None:
            super().__init__()
            self.lines = lines

    def __init__(
        self,
        value: str = "",
        id: str | None = None,
        takes_lines: bool = False,
        numeric: bool = False,
    ) -> None:
        super().__init__(id=id, classes=MULTI_CLICK)
        self.cursor_blink = False
        self._takes_lines, self.numeric = takes_lines, numeric
        self.show(value)

    def show(self, value: str) -> None:
        """Set the value without posting a message."""
        with self.prevent(Input.Changed):
            self.value = value

    @property
    def suggestion(self) -> str:
        """The longer name that is on offer, if any."""
        suggester, value = self.suggester, self.value
        name = (
            suggester.completing(value)
            if isinstance(suggester, NameSuggester) and (value or self.suggests_at_once)
            else ""
        )
        return name if len(name) > len(value) else ""

    def on_click(self) -> None:
        """Select a number, as it is usually replaced and not edited."""
        if self.value.isdecimal():
            self.select_all()

    def on_blur(self) -> None:
        """A name that is too long for the field keeps its start in view."""
        self.scroll_to(x=0, animate=False)

    def take(self, text: str) -> None:
        """Replace the whole text, as if it had been typed."""
        self.value = printable(text)[:_MOST]
        self.action_end()

    def take_suggestion(self) -> None:
        self.take(self.suggestion or self.value)

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(printable(text)[: _MOST - len(self.value)], start, end)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        lines = [printable(line).strip()[:_MOST] for line in event.text.splitlines()]
        lines = [line for line in lines if line]
        if len(lines) > 1 and self._takes_lines:
            self.post_message(self.LinesPasted(lines))
        else:
            self.replace(" ".join(event.text.strip("\r\n").splitlines()), *self.selection)

    def action_delete_left(self) -> None:
        if self.selection.is_empty:
            self.action_cursor_left(select=True)
        self.delete_selection()

    def action_delete_right(self) -> None:
        if self.selection.is_empty and not self.cursor_at_end:
            self.action_cursor_right(select=True)
        self.delete_selection()

    def action_cursor_left(self, select: bool = False) -> None:
        super().action_cursor_left(select)
        while self._inside_a_letter():
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        if not self.value:
            self.take_suggestion()
        super().action_cursor_right(select)
        while self._inside_a_letter():
            super().action_cursor_right(select)

    def _inside_a_letter(self) -> bool:
        edges = accumulate((len(letter) for letter, _ in letters_of(self.value)), initial=0)
        return self.cursor_position not in edges
