"""Language, theme, animation, odds and the computers' pace."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import RadioSet

from ship_tui.i18n import LANGUAGES, _
from ship_tui.storage.settings import AUTO
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.screens.base import BaseScreen, back_and_quit
from ship_tui.ui.widgets.bars import Shortcut
from ship_tui.ui.widgets.buttons import Offer
from ship_tui.ui.widgets.choice import Choice, Labelled
from ship_tui.ui.widgets.picture import Still


def _wording() -> dict[str, tuple[str, dict[str, str]]]:
    return {
        "language": (_("Language"), {AUTO: _("System"), **LANGUAGES}),
        "theme": (_("Theme"), {"dark": _("Dark"), "light": _("Light")}),
        "animation": (_("Animation"), {"on": _("On"), "off": _("Off")}),
        "odds": (_("Odds"), {"on": _("Show"), "off": _("Hide")}),
        "pace": (_("Computer"), {"slow": _("Slow"), "steady": _("Steady"), "fast": _("Fast")}),
    }


class SettingsScreen(BaseScreen):
    CSS_PATH = "settings.tcss"
    BUTTONS = ("back",)

    def titles(self) -> tuple[str, str]:
        return _("Settings"), _("Changes are remembered")

    def content(self) -> ComposeResult:
        yield Still(self.preferences.palette, paint_title, id="title")
        with VerticalGroup(id="settings"):
            for name, (label, options) in _wording().items():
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
        self.preferences.change(name, list(_wording()[name][1])[event.index])
