"""What the page adds to the terminal: real text fields, the text to copy, history and colours."""

from itertools import count
from weakref import WeakKeyDictionary

from textual.errors import NoWidget
from textual.geometry import NULL_REGION, Region
from textual.widget import Widget

from ship_tui.browser.connection import stopped
from ship_tui.i18n import _
from ship_tui.text.device import by_touch
from ship_tui.ui.app import ShipApp
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.screens.reading import CopyScreen
from ship_tui.ui.screens.roll_off import RollOffScreen
from ship_tui.ui.widgets.text_field import TextField
from ship_tui.ui.widgets.text_page import TextPage

_COLOURS = "page", "text", "dim", "button", "gold", "ink"


class PageView:
    """The page is told what to show, and asks for changes. It decides nothing itself."""

    def __init__(self, app: ShipApp) -> None:
        self._app = app
        self._values = WeakKeyDictionary[TextField, tuple[str, int]]()
        """Each field's text as the page has it, and the revision in which the app last set it."""
        self._revisions = count()

    def describe(self) -> dict[str, object]:
        app, palette = self._app, self._app.context.preferences.palette
        screen = app.screen
        fields = screen.query(TextField) if by_touch() else ()
        return {
            "size": app.size,
            "depth": len(app.screen_stack[2:]) + bool(app.service.session),
            "fields": [self._field(each, at) for each in fields if (at := self._region(each))],
            "copy": self._copy(screen) if isinstance(screen, CopyScreen) else None,
            "colours": {name: getattr(palette, name) for name in _COLOURS},
            # The page cannot ask a server that has stopped.
            "stopped": stopped(),
        }

    def type(self, field_id: int, text: str | None) -> None:
        """Put the text in that field, if it is still there. None gives it the focus."""
        screen = self._app.screen
        for field in (each for each in screen.query(TextField) if id(each) == field_id):
            if text is None:
                # The tap has placed the page's own cursor.
                field.select_on_focus = False
                screen.set_focus(field, scroll_visible=False)
            elif field in self._values:
                self._values[field] = text, self._values[field][1]
                field.take(text)

    def back(self) -> None:
        screen = self._app.screen
        if isinstance(screen, BaseScreen) and screen.is_overlay:
            screen.dismiss()
        elif isinstance(screen, RollOffScreen):
            screen.action_leave()
        elif self._app.service.session:
            self._app.action_new_game()

    def _field(self, field: TextField, region: Region) -> dict[str, object]:
        # An echo of what is being typed would undo the letters that have followed it.
        if field not in self._values or self._values[field][0] != field.value:
            self._values[field] = field.value, next(self._revisions)
        return {
            "id": id(field),
            "region": region,
            "value": field.value,
            "revision": self._values[field][1],
            "placeholder": field.placeholder,
            "numeric": field.numeric,
            "selected": not field.selection.is_empty,
            "focused": field is self._app.focused,
        }

    def _copy(self, screen: CopyScreen) -> dict[str, object]:
        regions = map(self._region, screen.query(TextPage))
        words = {"label": _("Copy"), "done": _("Copied")}
        return {"region": next(regions, NULL_REGION), "text": screen.text, **words}

    def _region(self, widget: Widget) -> Region:
        try:
            return (
                self._app.screen.find_widget(widget).visible_region
                if widget.visible
                else NULL_REGION
            )
        except NoWidget:
            return NULL_REGION
