"""Language, theme, animation, odds and the computers' pace."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import RadioSet

from ship_tui.i18n import N_, _
from ship_tui.text.settings import settings
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.screens.base import BaseScreen
from ship_tui.ui.widgets.buttons import ButtonRow
from ship_tui.ui.widgets.commands import BACK, CHANGE, QUIT, Command
from ship_tui.ui.widgets.picture import StaticPicture
from ship_tui.ui.widgets.radio_row import Labelled, RadioRow

MOVE = Command("", "focus_row(1)", N_("Move"), key_display="↑ ↓", keys_only=True)
DONE = Command("enter", "back", N_("Done"), primary=True)


class SettingsScreen(BaseScreen[None]):
    CSS_PATH = "settings.tcss"
    AUTO_FOCUS = "#language"
    BINDINGS = [DONE]

    def compose(self) -> ComposeResult:
        self.title = _("Settings")
        with self.page(MOVE, CHANGE, BACK, QUIT):
            yield StaticPicture(self.preferences.palette, paint_title, id="title")
            with VerticalGroup(id="settings"):
                for name, (label, options) in settings().items():
                    value = getattr(self.service.settings, name)
                    chosen = list(options).index(value) if value in options else 0
                    yield Labelled(label, RadioRow(options.values(), chosen, id=name))
            yield ButtonRow(DONE)

    def show(self) -> None:
        flags = " ".join(self.service.for_this_run.values())
        self.sub_title = (
            _("For this run only: {flags}", flags=flags) if flags else _("Changes are remembered")
        )
        super().show()

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        name = event.radio_set.id or ""
        self.preferences.change(name, list(settings()[name][1])[event.index])
