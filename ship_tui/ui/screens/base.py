"""What every screen shares: its frame, its size classes, and how keys and clicks reach it."""

from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from ship_tui.game import Setup
from ship_tui.game.observable import Observable
from ship_tui.i18n import _
from ship_tui.ui.screens import routes
from ship_tui.ui.widgets.bars import SMALLEST, KeyBar, NoticeBar, TitleBar, TooSmall
from ship_tui.ui.widgets.buttons import Button
from ship_tui.ui.widgets.drawn import Drawn
from ship_tui.ui.widgets.field import Field
from ship_tui.ui.widgets.options import Options

if TYPE_CHECKING:
    from ship_tui.ui.app import ShipApp

_COMPACT_BELOW = (76, 22)
_ROOMY_FROM = (110, 36)
_ALWAYS = ("ctrl+c", "ctrl+q", "ctrl+z", "q")


def bindings(actions: dict[str, str]) -> list[BindingType]:
    """Bindings that run at once, in the order typed, and with Caps Lock on too."""
    cased = {
        f"{k},{k.upper()}" if len(k) == 1 and k.isalpha() else k: a for k, a in actions.items()
    }
    return [Binding(keys, action, priority=True) for keys, action in cased.items()]


class PlainScreen(Screen[None], inherit_bindings=False, inherit_css=False):
    """A screen without Textual's default styles or line cache, for the reasons `Stack` gives."""

    AUTO_FOCUS = ""
    BLANK = True
    COMPONENT_CLASSES = Screen.COMPONENT_CLASSES


class BaseScreen(PlainScreen):
    BINDINGS = bindings(
        {
            "enter": "enter",
            "space": "space",
            "escape": "back",
            "tab": "tab(1)",
            "shift+tab": "tab(-1)",
            "left": "arrow(-1, 0)",
            "right": "arrow(1, 0)",
            "up": "arrow(0, -1)",
            "down": "arrow(0, 1)",
            "pageup": "scroll(-1)",
            "pagedown": "scroll(1)",
            "home": "scroll(-9999)",
            "end": "scroll(9999)",
            "question_mark,f1": "help",
            "o": "settings",
            "q": "app.quit",
        }
    )

    app: "ShipApp"

    def __init__(self, *sources: Observable) -> None:
        super().__init__()
        self.sources = sources
        self.key_bar = KeyBar(self.keys, *sources)
        self._set_size_classes(self.app.size)

    def titles(self) -> tuple[str, str]:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def header(self) -> Widget:
        return TitleBar(self.titles, *self.sources)

    def keys(self) -> list[Button]:
        return [
            Button(_("Settings"), "settings", "o"),
            Button(_("Help"), "help", "?"),
            Button(_("Quit"), "app.quit", "q"),
        ]

    def game_setup(self) -> Setup | None:
        """The game whose rules the help should state."""
        return self.app.table.game.setup if self.app.table else None

    @property
    def is_overlay(self) -> bool:
        return self in self.app.screen_stack[2:]

    def compose(self) -> ComposeResult:
        yield self.header()
        yield NoticeBar(self.app.notices)
        yield from self.content()
        yield self.key_bar
        yield TooSmall()

    def on_resize(self, event: events.Resize) -> None:
        self._set_size_classes(event.size)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # No style depends on which screen is on top.
        event.refresh_styles = False

    def guards(self, key: str, last_screen: "BaseScreen | None") -> bool:
        """Whether a quick repeat of this key could do something that was not meant."""
        if isinstance(self.focused, Field):
            return key in ("enter", "escape")
        return key.lower() in ("enter", "space", "escape", "r", "d", "n")

    def intercept(self, event: events.Key) -> bool:
        """See a key before the bindings do. Returning True uses it up."""
        if self.has_class("too-small"):
            return event.key not in _ALWAYS
        if isinstance(self.focused, Field) and event.is_printable:
            self.focused.put(event.character or "")
            return True
        return False

    def paste(self, text: str) -> None:
        if isinstance(self.focused, Field):
            self.focused.put(text)

    async def on_drawn_pressed(self, pressed: Drawn.Pressed) -> None:
        if self.is_active and self.app.repeats.click_counts(pressed.action, *pressed.at):
            await self.clicked(pressed.action)

    async def clicked(self, action: str) -> None:
        if action:
            await self.run_action(action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # In a field, left and right move the cursor.
        return not (isinstance(self.focused, Field) and action == "arrow" and parameters[0])

    def focus_on(self, widget: Widget | None, step: int = 1) -> None:
        """Move the focus now, so that the next key in a burst finds it moved."""
        changed = (self.focused, widget, self.key_bar)
        self.set_focus(widget, scroll_visible=False)
        if isinstance(widget, Drawn):
            widget.enter_from(step)
        if isinstance(widget, Field):
            widget.select_all()
        if widget:
            self.call_after_refresh(widget.scroll_visible, animate=False)
        for each in changed:
            if isinstance(each, Drawn):
                each.redraw()

    async def press_focused(self) -> bool:
        action = self.focused.action() if isinstance(self.focused, Drawn) else None
        if action:
            await self.run_action(action)
        return bool(action)

    def open(self, screen: "BaseScreen") -> None:
        """Show a screen above this one, unless one of its kind is open already."""
        if not any(type(other) is type(screen) for other in self.app.screen_stack[2:]):
            self.app.stack(screen)

    async def action_enter(self) -> None:
        await self.press_focused()

    async def action_space(self) -> None:
        await self.press_focused()

    def action_tab(self, step: int) -> None:
        if not (isinstance(self.focused, Drawn) and self.focused.tab(step)):
            self._focus_neighbour(step, step)

    async def action_arrow(self, across: int, down: int) -> None:
        focused = self.focused
        if across and isinstance(focused, Options):
            await self.run_action(focused.neighbour(across))
        elif not (isinstance(focused, Drawn) and focused.move(across, down)):
            self._focus_neighbour(across or down, across or 1)

    def action_scroll(self, pages: int) -> None:
        for widget in self.query(Drawn):
            if widget.display:
                widget.turn_page(pages)

    def action_back(self) -> None:
        if self.is_overlay:
            self.app.pop_screen()
        else:
            self.action_dismiss_notice()

    def action_dismiss_notice(self) -> None:
        self.app.notices.post(None)

    def action_help(self) -> None:
        self.open(routes.help_for(self.game_setup()))

    def action_settings(self) -> None:
        self.open(routes.settings())

    def _focus_neighbour(self, step: int, entering: int) -> None:
        chain = [w for w in self.walk_children(Widget) if w.can_focus and _is_shown(w)]
        if chain:
            at = chain.index(self.focused) if self.focused in chain else -(step > 0)
            self.focus_on(chain[(at + step) % len(chain)], entering)

    def _set_size_classes(self, size: Size) -> None:
        def below(limit: tuple[int, int]) -> bool:
            return size.width < limit[0] or size.height < limit[1]

        self.set_class(below(SMALLEST), "too-small")
        self.set_class(below(_COMPACT_BELOW), "compact")
        self.set_class(not below(_ROOMY_FROM), "roomy")


def _is_shown(widget: Widget) -> bool:
    return all(node.display for node in widget.ancestors_with_self)


def back_key() -> Button:
    return Button(_("Back"), "back", "Esc")
