"""A widget that observes, and draws on a canvas."""

from collections.abc import Callable
from operator import ne

from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from ship_tui.game.observable import Observable
from ship_tui.text.device import by_touch
from ship_tui.ui.art.canvas import Canvas, Cell, strip_of
from ship_tui.ui.art.palette import Palette

_NOWHERE = Offset(-1, -1)


def _difference(old: list[Cell], new: list[Cell], y: int) -> Region:
    """Return the changed part of a row, and one more cell each side for wide characters."""
    differs = list(map(ne, old, new))
    start, end = max(differs.index(True) - 1, 0), len(differs) - differs[::-1].index(True) + 1
    return Region(start, y, min(end, len(differs)) - start, 1)


class Picture(Widget):
    """A picture repaints only the cells that changed, and never asks for a layout."""

    def __init__(self, palette: Palette, *sources: Observable, id: str | None = None) -> None:
        super().__init__(id=id)
        self.palette = palette
        self._sources = sources
        self._canvas = Canvas(0, 0, "")
        self._strips: list[Strip] = []
        self._stale = False
        self._pointer = _NOWHERE

    def draw(self, canvas: Canvas) -> None:
        """Paint the widget on a blank canvas of its size."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Ask for one redraw, after the pending messages."""
        self._stale = True
        self.check_idle()

    def action_at(self, spot: Offset) -> str:
        """Return what a click on that spot of the screen does, if anything."""
        hotspot = self._canvas.hotspot_at(*(spot - self.region.offset))
        return hotspot.action if hotspot else ""

    def on_mount(self) -> None:
        for source in self._sources:
            source.subscribe(self.redraw)

    def on_unmount(self) -> None:
        for source in self._sources:
            source.unsubscribe(self.redraw)

    def on_idle(self) -> None:
        # A screen that is covered or on its way out may no longer suit the game's phase.
        due = self._stale and self._strips and self.is_attached and self.screen.is_active
        if due and (changed := self._paint(self._canvas.width, self._canvas.height)):
            self.refresh(*changed)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event.offset)

    def on_leave(self) -> None:
        self._point_at(_NOWHERE)

    async def on_click(self, event: events.Click) -> None:
        if hotspot := self._canvas.hotspot_at(*event.offset):
            await self.run_action(hotspot.action)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Not in `render_line`, as Textual would keep the rows that it had already drawn.
        self.on_idle()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self.size != (self._canvas.width, self._canvas.height):
            self._paint(*self.size)
        return self._strips[y]

    def _point_at(self, pointer: Offset) -> None:
        before, self._pointer = self._canvas.hotspot_at(*self._pointer), pointer
        if self._canvas.hotspot_at(*pointer) is not before:
            self.redraw()

    def _paint(self, width: int, height: int) -> list[Region]:
        """Draw on a new canvas, and return the regions that changed."""
        old, canvas = self._canvas, Canvas(width, height, self.palette.page)
        self._canvas, self._stale = canvas, False
        self.draw(canvas)
        if (hotspot := canvas.hotspot_at(*self._pointer)) and not by_touch():
            canvas.highlight(hotspot.region, self.palette)
        if (old.width, old.height) != (width, height):
            self._strips = [strip_of(tuple(row)) for row in canvas.rows]
            return [Region(0, 0, width, height)]
        changed = [y for y in range(height) if canvas.rows[y] != old.rows[y]]
        for y in changed:
            self._strips[y] = strip_of(tuple(canvas.rows[y]))
        if len(changed) > height // 3:
            # Cutting many rows to their differences costs more than sending them whole.
            return [Region(0, y, width, 1) for y in changed]
        return [_difference(old.rows[y], canvas.rows[y], y) for y in changed]


class StaticPicture(Picture):
    """This picture is drawn by one function."""

    def __init__(self, palette: Palette, paint: Callable[[Canvas, Palette], None], id: str) -> None:
        super().__init__(palette, id=id)
        self._painter = paint

    def draw(self, canvas: Canvas) -> None:
        self._painter(canvas, self.palette)
