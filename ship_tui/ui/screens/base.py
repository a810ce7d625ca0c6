"""What every screen shares: its frame, its size classes, and how the focus moves."""

from collections.abc import Iterable
from pathlib import Path

from textual import events, on
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from ship_tui.game import Setup
from ship_tui.game.observable import Observable
from ship_tui.i18n import _
from ship_tui.ui.models.services import Services
from ship_tui.ui.screens.messages import OpenHelp
from ship_tui.ui.widgets.bars import KeyBar, Line, Shortcut, TitleBar
from ship_tui.ui.widgets.box import Box
from ship_tui.ui.widgets.buttons import ButtonRow, Offer
from ship_tui.ui.widgets.picture import Picture

# A window may be low, or as slim as a phone held upright, but not both.
_LOW, _SLIM = Size(50, 16), Size(40, 22)
_COLUMNS, _ROWS = SMALLEST = Size(_SLIM.width, _LOW.height)
_WIDTHS = [(0, "-too-narrow"), (_COLUMNS, "-narrow"), (76, "-medium"), (110, "-wide")]
_HEIGHTS = [(0, "-too-low"), (_ROWS, "-low"), (22, "-middling"), (36, "-tall")]
_SMALL_STYLES = Path(__file__).with_name("small.tcss").resolve()
_ALWAYS = ("ctrl+c", "ctrl+q", "ctrl+z", "q")


def letters(**actions: str) -> list[BindingType]:
    """Bindings for letters, which work with Caps Lock on too."""
    return [Binding(f"{key},{key.upper()}", action) for key, action in actions.items()]


class BaseScreen(Screen[None], inherit_bindings=False, inherit_css=False):
    """`show` brings the widgets up to date, whenever a source, the focus or the size changes."""

    AUTO_FOCUS = ""
    COMPONENT_CLASSES = Screen.COMPONENT_CLASSES
    # The page covers it.
    BLANK = True
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS = [
        Binding("escape", "back"),
        Binding("tab,right", "app.focus_next"),
        Binding("shift+tab,left", "app.focus_previous"),
        Binding("up", "focus_row(-1)"),
        Binding("down", "focus_row(1)"),
        Binding("question_mark,f1,ctrl+g", "help"),
        Binding("ctrl+o", "app.settings"),
        *letters(o="app.settings", q="app.quit"),
    ]
    BUTTONS: tuple[str, ...] = ()
    """The id of every button that the screen may offer, from left to right."""

    def __init__(self, services: Services, *sources: Observable) -> None:
        super().__init__()
        self.logbook, self.preferences, self.notices = self.services = services
        self._sources = (*sources, self.preferences, self.notices)
        self._look = self.preferences.look
        self.composing = True
        # Textual adds these only after the first layout, which would show the wrong one.
        for size, classes in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class([name for least, name in classes if size >= least][-1], update=False)
        self.set_class(self.slim, "-slim", update=False)
        if self.compact:
            self.css_path.append(_SMALL_STYLES)
        self._styles_are_new = not all(map(self.app.stylesheet.has_source, map(str, self.css_path)))

    @property
    def too_small(self) -> bool:
        width, height = self.app.size
        return not any(width >= least.width and height >= least.height for least in (_LOW, _SLIM))

    @property
    def slim(self) -> bool:
        return self.app.size.width < _LOW.width

    @property
    def compact(self) -> bool:
        return self.app.size.width < _WIDTHS[2][0] or self.app.size.height < _HEIGHTS[2][0]

    @property
    def is_overlay(self) -> bool:
        return self in self.app.screen_stack[2:]

    def titles(self) -> tuple[str, str]:
        return "", ""

    def header(self) -> Picture:
        return TitleBar(self.preferences.palette, self.titles)

    def content(self) -> ComposeResult:
        """The widgets between the bars, `self.buttons` among them."""
        raise NotImplementedError

    def offers(self) -> list[Offer]:
        return []

    def note(self) -> str:
        """A few words beside the buttons."""
        return ""

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("o", _("Settings"), "app.settings"),
            Shortcut("?", _("Help"), "help"),
            Shortcut("q", _("Quit"), "app.quit"),
        ]

    def home(self) -> Widget | None:
        """Where the focus starts, and where it goes when its button does."""
        return None

    def game_setup(self) -> Setup | None:
        """The game whose rules the help should state."""
        return None

    def guards(self, key: str) -> bool:
        """Whether a quick repeat of this key could do something that was not meant."""
        if isinstance(self.focused, Input):
            return key == "escape"
        return key.lower() in ("enter", "space", "escape", "r", "d", "n")

    def intercepts_key(self, event: events.Key) -> bool:
        """See a key before any widget does. Returning True uses it up."""
        typing = event.is_printable and isinstance(self.focused, Input)
        return self.too_small and (typing or event.key not in _ALWAYS)

    def intercepts_click(self, widget: Widget) -> bool:
        return False

    def compose(self) -> ComposeResult:
        self._look = self.preferences.look
        self.buttons = ButtonRow(self.preferences.palette, self.BUTTONS)
        self._bars = self.header(), KeyBar(self.preferences.palette, self.shortcuts)
        self._notice = Line(id="notice")
        with Box(id="page"):
            yield self._bars[0]
            yield self._notice
            yield from self.content()
            yield self._bars[1]
        self._size_notice: Static | None = None
        self.composing = False
        self.show()

    def show(self) -> None:
        offers, focused = self.offers(), self.focused
        if isinstance(focused, Button) and focused.parent is self.buttons:
            if all(offer.id != focused.id for offer in offers):
                self.set_focus(self.home())
                return
            # While a button has the focus, Enter is its key and no other's.
            offers = [
                offer._replace(key="") if offer.key == "Enter" and offer.id != focused.id else offer
                for offer in offers
            ]
        self.buttons.offer(offers, self.note(), max(self.app.size.width, _COLUMNS), self.compact)
        if self.too_small and not self._size_notice:
            words = _(
                "The window is too small. Make it at least {columns}x{rows}, and play goes on.",
                columns=_LOW.width,
                rows=_LOW.height,
            )
            self._size_notice = Static(Content(words), id="too-small")
            self.call_later(self.mount, self._size_notice)
        self._notice.show(self.notices.text and f"! {self.notices.text}")
        for bar in self._bars:
            bar.redraw()

    def on_mount(self) -> None:
        for source in self._sources:
            source.subscribe(self._catch_up)
        self.set_focus(self.home())

    def on_unmount(self) -> None:
        for source in self._sources:
            source.unsubscribe(self._catch_up)
        # This cache would keep the painted lines of a thousand widgets that have gone.
        StylesCache.get_inner_outer.cache_clear()

    def on_resize(self) -> None:
        if self.compact and not self.app.stylesheet.has_source(str(_SMALL_STYLES)):
            self.app.stylesheet.read(_SMALL_STYLES)
            self.app.refresh_css(animate=False)
        self.set_class(self.slim, "-slim")
        self._catch_up()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # No style depends on which screen is on top. But from Python 3.12, a screen is composed
        # before its own styles are read, and needs this one refresh to get them.
        event.refresh_styles, self._styles_are_new = self._styles_are_new, False
        self._catch_up()

    def watch_focused(self) -> None:
        self._catch_up()

    @on(KeyBar.Pressed)
    async def _run_shortcut(self, event: KeyBar.Pressed) -> None:
        await self.run_action(event.action)

    @on(events.Click, "#notice")
    def _dismiss_notice(self) -> None:
        self.notices.post(None)

    @on(Button.Pressed, "#back")
    def action_back(self) -> None:
        if self.is_overlay:
            self.app.pop_screen()
        else:
            self.notices.post(None)

    def outdate(self) -> None:
        """Have the screen composed again when it is next on top."""
        self._look = ("", "")

    def close(self) -> None:
        """Close this screen and any above it, unless the game has already replaced them."""
        while self.is_overlay:
            self.app.pop_screen()

    def action_focus_row(self, step: int) -> None:
        """Focus the first control of the row above or below."""
        rows = list({widget.region.y: widget for widget in reversed(self.focus_chain)}.values())
        rows.reverse()
        heights = [widget.region.y for widget in rows]
        if self.focused and self.focused.region.y in heights and len(rows) > 1:
            self.set_focus(rows[(heights.index(self.focused.region.y) + step) % len(rows)])
        else:
            (self.focus_next if step > 0 else self.focus_previous)()

    def action_help(self) -> None:
        self.post_message(OpenHelp(self.game_setup()))

    def _catch_up(self) -> None:
        """A covered screen waits until it is on top again."""
        if self.composing or not self.is_active:
            return
        if self._look == self.preferences.look:
            self.show()
        else:
            self.composing = True
            self.call_later(self.compose_again)

    async def compose_again(self) -> None:
        """In the new language or theme, with the focus where it was."""
        places = [n for n, widget in enumerate(self._controls()) if widget is self.focused]
        self.composing = True
        self.set_focus(None)
        await self.recompose()
        for place, widget in enumerate(self._controls()):
            if place in places:
                self.set_focus(widget)

    def _controls(self) -> Iterable[Widget]:
        return (widget for widget in self.walk_children(Widget) if widget.can_focus)


def back_and_quit() -> list[Shortcut]:
    return [Shortcut("Esc", _("Back"), "back"), Shortcut("q", _("Quit"), "app.quit")]
