"""Language, theme, animation, odds and the computers' pace."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import RadioSet

from ship_tui.i18n import _
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.screens.base import BaseScreen, back_and_quit
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.choice import Choice, Labelled
from ship_tui.ui.widgets.picture import Still
from ship_tui.words.settings import settings


class SettingsScreen(BaseScreen):
    CSS_PATH = "settings.tcss"
    BUTTONS = ("back",)

    def titles(self) -> tuple[str, str]:
        return _("Settings"), _("Changes are remembered")

    def content(self) -> ComposeResult:
        yield Still(self.preferences.palette, paint_title, id="title")
        with VerticalGroup(id="settings"):
            for name, (label, options) in settings().items():
                value = self.preferences.values[name]
                chosen = list(options).index(value) if value in options else 0
                yield Labelled(label, Choice(options.values(), chosen, id=name))
        yield self.buttons.add_class("centred")

    def offers(self) -> list[Offer]:
        return [Offer("back", _("Done"), "Esc", primary=True)]

    def shortcuts(self) -> list[Shortcut]:
        move = Shortcut("↑ ↓", _("Move"), "focus_row(1)")
        return [move, Shortcut("← →", _("Change"), "app.simulate_key('right')"), *back_and_quit()]

    def home(self) -> Widget:
        return self.query_one("#language")

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        name = event.radio_set.id or ""
        self.preferences.change(name, list(settings()[name][1])[event.index])
