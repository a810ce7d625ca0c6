"""The base of every widget: it observes, and draws on a canvas."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ship_tui.game.observable import Observable
from ship_tui.ui.art.canvas import Canvas, strip_of
from ship_tui.ui.palette import Palette

if TYPE_CHECKING:
    from ship_tui.ui.app import ShipApp


class Stack(Widget, inherit_bindings=False, inherit_css=False):
    """Holds other widgets. Textual's default styles are left out, as they slow the launch."""

    # Otherwise Textual caches its blank lines, and keeps that cache after the widget has gone.
    BLANK = True


class Drawn(Stack):
    """Subscribes on mount, and unsubscribes on unmount.

    A change repaints only the rows that differ and never asks for a new layout, which is what
    keeps a key press quick.
    """

    FOCUS_ON_CLICK = False
    app: "ShipApp"

    class Pressed(Message):
        """A click asked for one of the screen's actions."""

        def __init__(self, action: str, at: Offset) -> None:
            super().__init__()
            self.action = action
            self.at = at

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
        # A screen that is covered or on its way out may no longer suit the game's phase.
        if self._stale and self._strips and self.is_attached and self.screen.is_active:
            width = self.canvas.width
            if changed := self._paint(width, self.canvas.height):
                self.refresh(*(Region(0, y, width, 1) for y in changed))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if event.button == 1:
            action = self.canvas.action_at(event.x, event.y)
            self.post_message(self.Pressed(action or "", event.screen_offset))

    def render_lines(self, crop: Region) -> list[Strip]:
        # With no border or padding to add, Textual's own line cache would only cost time.
        size = self.outer_size
        if size != (self.canvas.width, self.canvas.height):
            self._paint(*size)
        elif self._stale:
            self.on_idle()
        strips = [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]
        if self.app.no_color:
            for grey in self.get_line_filters():
                strips = [strip.apply_filter(grey, self.background_colors[1]) for strip in strips]
        return strips + [Strip.blank(crop.width)] * (crop.height - len(strips))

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
