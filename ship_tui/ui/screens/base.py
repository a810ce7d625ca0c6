"""The base of every screen: size classes, notices, key filtering and redrawing."""

from collections.abc import Callable
from itertools import groupby
from typing import TypeVar

from textual import events, on
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from ship_tui.game import Setup
from ship_tui.game.observable import Observable
from ship_tui.i18n import _
from ship_tui.text.device import by_touch, with_keys
from ship_tui.ui.models.context import AppContext
from ship_tui.ui.widgets.bars import KeyBar, TextLine, TitleBar
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import (
    BACK,
    EVERY_REPEAT,
    HELP,
    ONCE,
    QUIT,
    QUIT_ANYWHERE,
    REPAINT,
    SETTINGS,
    SUSPEND,
    Command,
)

# A window may be low, or as slim as a phone held upright, but not both.
_LOW, _SLIM = Size(50, 16), Size(40, 22)
_ROOMY, _LARGE = Size(76, 22), Size(110, 36)
# Heights in rows, as in app.tcss. Textual gives a `1fr` picture at least one.
_BARS, _FRAMED_BUTTONS, LEAST_PICTURE = 2, 3, 1
_ALWAYS = (*QUIT_ANYWHERE.keys, REPAINT.key, SUSPEND.key, QUIT.key)


Answer = TypeVar("Answer")


def _too_small(size: Size) -> str:
    def lacking(least: Size) -> int:
        # A row is as tall as two columns are wide.
        return max(least.width - size.width, 0) + 2 * max(least.height - size.height, 0)

    columns, rows = min(_LOW, _SLIM, key=lacking)
    return _(
        "The window is too small. Make it at least {columns}x{rows}, and play goes on.",
        columns=columns,
        rows=rows,
    )


def _row_of(widget: Widget) -> tuple[int, int]:
    """A row that has scrolled out of its list can lie behind one outside it."""
    return widget.region.y, sum(isinstance(each, VerticalScroll) for each in widget.ancestors)


class BaseScreen(Screen[Answer], inherit_bindings=False):
    """`show` brings the widgets up to date, whenever a source, the focus or the size changes."""

    AUTO_FOCUS = ""
    BINDINGS = [
        *(BACK, SETTINGS, HELP, QUIT),
        Binding("tab,right", "app.focus_next"),
        Binding("shift+tab,left", "app.focus_previous"),
        Binding("up", "focus_row(-1)"),
        Binding("down", "focus_row(1)"),
    ]

    def __init__(self, context: AppContext, *sources: Observable) -> None:
        super().__init__()
        self.service, self.preferences = self.context = context
        self.history, self.notices = self.service.history, self.service.notices
        self.setup: Setup | None = None
        """The game whose rules the help should state, if it is not the one in play."""
        self._sources = (*sources, self.preferences, self.notices)
        self._ready = False
        self._refusal: Callable[[], str] | None = None
        self._take_size()

    @property
    def notice(self) -> str:
        """The text at the top. A refusal does not hide a notice that must be answered."""
        refusal = self._refusal() if self._refusal and not self.notices.needs_answer else ""
        return refusal or self.notices.text

    def refuse(self, words: Callable[[], str] | None) -> None:
        """Say why something did nothing, on this screen alone. None takes the message away."""
        if words or self._refusal:
            self._refusal = words
            self.show_if_in_view()

    @property
    def too_small(self) -> bool:
        return self.has_class("-too-small")

    @property
    def slim(self) -> bool:
        return self.has_class("-slim")

    @property
    def compact(self) -> bool:
        return self.has_class("-compact")

    @property
    def is_overlay(self) -> bool:
        return self in self.app.screen_stack[2:]

    @property
    def parting_lines(self) -> list[str]:
        """What stays in the terminal if the app is quit while this screen is open."""
        return []

    def page(self, *commands: Command, header: Widget | None = None) -> Container:
        """Return the frame to compose in, with `commands` in its key bar."""
        palette, self._look = self.preferences.palette, self.preferences.look
        self.key_bar, self._notice = KeyBar(palette, *commands), TextLine(id="notice")
        self._size_warning = cover = Static(id="too-small")
        return Container(header or TitleBar(palette), self._notice, self.key_bar, cover, id="page")

    def rows_above(self, buttons: ButtonRow) -> int:
        """Return the rows that the title bar, the key bar and the `buttons` leave free."""
        if by_touch():
            return self.app.size.height - 1 - self.key_bar.rows - buttons.rows
        return self.app.size.height - _BARS - (buttons.rows if self.compact else _FRAMED_BUTTONS)

    def show(self) -> None:
        notice = self.notice
        if self.notices.needs_answer:
            keys = _("Nothing counts until you press Esc, or click here.")
            notice += " " + with_keys(keys, _("Nothing counts until you tap here."))
        self._notice.show(notice and f"! {notice}")
        if self.too_small:
            self._size_warning.update(_too_small(self.app.size))
        for widget in self.walk_children():
            if isinstance(widget, TitleBar | KeyBar | ButtonRow):
                widget.redraw()

    def repeats_of(self, key: str) -> Binding.Group:
        """Return which quick repeats of a key count, as the command that it runs declares."""
        if (active := self.active_bindings.get(key)) and active.binding.group:
            return active.binding.group
        presses = key in ("enter", "space") and not isinstance(self.focused, Input)
        return ONCE if presses else EVERY_REPEAT

    async def ready_for(self, event: events.Event) -> None:
        """Wait for anything that this key or click depends on."""

    def intercepts(self, event: events.Event) -> bool:
        """See a key, a click or a paste before any widget does. Returning True uses it up."""
        if isinstance(event, events.Key) and event.key in _ALWAYS:
            return self.too_small and event.is_printable and isinstance(self.focused, Input)
        if self.service.catch_up() and self.notices.needs_answer:
            return True
        if self.notices.needs_answer and isinstance(event, events.Key) and event.key == "escape":
            self.notices.post(None)
            return True
        return self.too_small

    def click_dropped(self) -> None:
        """Hear that a click on a button came too soon after another to count."""

    def on_mount(self) -> None:
        for source in self._sources:
            source.subscribe(self.show_if_in_view)
        self._ready = True
        self.show_if_in_view()

    def on_unmount(self) -> None:
        for source in self._sources:
            source.unsubscribe(self.show_if_in_view)

    @on(events.ScreenSuspend)
    def _forget_painted_rows(self) -> None:
        # A cache of Textual's outlives a widget, and holds its rows until it is refreshed.
        for widget in self.walk_children(Widget, with_self=True):
            widget.refresh()

    @on(events.Resize)
    @on(events.ScreenResume)
    def _refit(self) -> None:
        self._take_size()
        self.show_if_in_view()

    def watch_focused(self) -> None:
        self.show_if_in_view()

    @on(events.Click, "#notice")
    def _dismiss_notice(self) -> None:
        self.notices.post(None)
        self._forget_refusal()

    @on(events.ScreenSuspend)
    def _forget_refusal(self) -> None:
        self.refuse(None)

    def action_back(self) -> None:
        if self.is_overlay:
            self.dismiss()
        else:
            self._dismiss_notice()

    def action_focus_row(self, step: int) -> None:
        """Focus the first control of the row above or below."""
        rows = [list(row) for _place, row in groupby(self.focus_chain, _row_of)]
        here = next((n for n, row in enumerate(rows) if self.focused in row), None)
        if here is not None and len(rows) > 1:
            self.set_focus(rows[(here + step) % len(rows)][0])
        else:
            (self.focus_next if step > 0 else self.focus_previous)()

    def close(self) -> None:
        """Dismiss the screen, unless the game has already replaced it."""
        if self.is_overlay:
            self.dismiss()

    async def recompose(self) -> None:
        """Compose again, and keep the focus where it was."""
        place = next((key for key, widget in self._controls().items() if widget.has_focus), None)
        self._ready = False
        self.set_focus(None)
        await super().recompose()
        self.set_focus(None if place is None else self._controls().get(place))
        self._ready = True
        self.show_if_in_view()

    def _controls(self) -> dict[str | int, Widget]:
        controls = (widget for widget in self.query("*") if widget.can_focus)
        return {widget.id or n: widget for n, widget in enumerate(controls)}

    def _take_size(self) -> None:
        # Textual's breakpoints look at one side at a time, and only after the first layout.
        width, height = self.app.size
        fits = any(width >= least.width and height >= least.height for least in (_LOW, _SLIM))
        self.update_classes(
            {
                "-touch": by_touch(),
                "-too-small": not fits,
                "-slim": width < _LOW.width,
                "-narrow": width < _ROOMY.width,
                "-upright": width < _ROOMY.width and height >= _ROOMY.height,
                "-low": height < _ROOMY.height,
                "-compact": width < _ROOMY.width or height < _ROOMY.height,
                "-tall": height >= _LARGE.height,
                "-large": width >= _LARGE.width and height >= _LARGE.height,
            }
        )

    def show_if_in_view(self) -> None:
        """Call `show`, unless the screen is covered."""
        if not (self._ready and self.is_active and self.app.is_running):
            return
        if self._look == self.preferences.look:
            self.show()
        else:
            self._ready = False
            self.call_later(self.recompose)
