"""The base of every widget: it observes, and draws on a canvas."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ship_tui.game.observable import Observable
from ship_tui.ui.art.canvas import Canvas, strip_of
from ship_tui.ui.palette import Palette

if TYPE_CHECKING:
    from ship_tui.ui.app import ShipApp


class Drawn(Widget, inherit_bindings=False):
    """Subscribes on mount, and unsubscribes on unmount.

    A change repaints only the rows that differ and never asks for a new layout, which is what
    keeps a key press quick.
    """

    FOCUS_ON_CLICK = False
    app: "ShipApp"

    class Pressed(Message):
        """A click asked for one of the screen's actions."""

        def __init__(self, action: str, click: events.Click) -> None:
            super().__init__()
            self.action = action
            self.click = click

    def __init__(self, *sources: Observable, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.sources = sources
        self.canvas = Canvas(0, 0, "")
        self._strips: list[Strip] = []
        self._stale = False

    @property
    def palette(self) -> Palette:
        return self.app.preferences.palette

    @property
    def focused(self) -> bool:
        # `has_focus` lags behind a burst of keys.
        return self.screen.focused is self

    def draw(self, canvas: Canvas) -> None:
        """Paint the widget on a blank canvas of its size."""

    def move(self, across: int, down: int) -> bool:
        """Take an arrow key. Returning False moves the focus on instead."""
        return False

    def tab(self, step: int) -> bool:
        """Take Tab or Shift+Tab. Returning False moves the focus on instead."""
        return False

    def turn_page(self, step: int) -> None:
        """Take Page Down (1) or Page Up (-1)."""

    def enter_from(self, step: int) -> None:
        """The focus has arrived, going forwards (1) or backwards (-1)."""

    def action(self) -> str | None:
        """What Enter asks for while this has the focus."""
        return None

    def redraw(self) -> None:
        """Draw again once the messages in hand are dealt with, however often this is called."""
        self._stale = True
        self.check_idle()

    def on_mount(self) -> None:
        for source in (*self.sources, self.app.preferences):
            source.subscribe(self.redraw)

    def on_unmount(self) -> None:
        for source in (*self.sources, self.app.preferences):
            source.unsubscribe(self.redraw)

    def on_idle(self) -> None:
        if self._stale and self._strips:
            width = self.canvas.width
            if changed := self._paint(width, self.canvas.height):
                self.refresh(*(Region(0, y, width, 1) for y in changed))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.button == 1:
            action = self.canvas.action_at(event.x, event.y) if event.widget is self else None
            self.post_message(self.Pressed(action or "", event))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.size != (self.canvas.width, self.canvas.height):
            self._paint(*self.size)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.canvas.width)

    def _paint(self, width: int, height: int) -> list[int]:
        """Returns the rows that changed."""
        old, self.canvas = self.canvas, Canvas(width, height, self.palette.page)
        self._stale = False
        self.draw(self.canvas)
        rows = self.canvas.rows
        if (old.width, old.height) != (width, height):
            self._strips = list(map(strip_of, rows))
            return list(range(height))
        changed = [y for y in range(height) if rows[y] != old.rows[y]]
        for y in changed:
            self._strips[y] = strip_of(rows[y])
        return changed


class Picture(Drawn):
    """A widget that is no more than one drawing function."""

    def __init__(
        self, paint: Callable[[Canvas, Palette], None], *sources: Observable, classes: str = ""
    ) -> None:
        super().__init__(*sources, classes=classes)
        self._painter = paint

    def draw(self, canvas: Canvas) -> None:
        self._painter(canvas, self.palette)
