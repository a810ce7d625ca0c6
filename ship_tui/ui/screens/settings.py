"""Language, theme, animation, odds and the computers' pace."""

from functools import partial

from textual.app import ComposeResult

from ship_tui.i18n import LANGUAGES, _
from ship_tui.ui.art.title import paint_title
from ship_tui.ui.screens.base import BaseScreen, back_key
from ship_tui.ui.widgets.buttons import Button, Buttons
from ship_tui.ui.widgets.drawn import Picture, Stack
from ship_tui.ui.widgets.options import Options


def _wording() -> dict[str, tuple[str, dict[str, str]]]:
    switch = {"on": _("On"), "off": _("Off")}
    return {
        # Each language is named in itself, so that it can be found from the other.
        "language": (_("Language"), {"auto": _("System"), **LANGUAGES}),
        "theme": (_("Theme"), {"dark": _("Dark"), "light": _("Light")}),
        "animation": (_("Animation"), switch),
        "odds": (_("Odds"), {"on": _("Show"), "off": _("Hide")}),
        "pace": (_("Computer"), {"slow": _("Slow"), "steady": _("Steady"), "fast": _("Fast")}),
    }


class SettingsScreen(BaseScreen):
    def titles(self) -> tuple[str, str]:
        return _("Settings"), _("Changes are remembered")

    def content(self) -> ComposeResult:
        yield Picture(paint_title, classes="fill")
        with Stack(id="settings"):
            for name in _wording():
                action = f"choose({name!r}, {{}})".format
                yield Options(partial(self._describe, name), action, classes="setting")
        yield Buttons(lambda: [Button(_("Done"), "back", "Esc", primary=True)], centred=True)

    def keys(self) -> list[Button]:
        move, change = Button(_("Move"), "tab(1)", "↑ ↓"), Button(_("Change"), "space", "← →")
        return [move, change, back_key(), super().keys()[-1]]

    def on_mount(self) -> None:
        self.focus_on(self.query(Options).first())

    def action_choose(self, name: str, index: int) -> None:
        self.app.change_setting(name, list(_wording()[name][1])[index])

    def _describe(self, name: str) -> tuple[str, list[str], int]:
        label, options = _wording()[name]
        return label, list(options.values()), list(options).index(self.app.preferences.values[name])
