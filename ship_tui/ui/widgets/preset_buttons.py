"""The buttons for the three presets."""

from textual.containers import HorizontalGroup

from ship_tui.application.draft import Preset
from ship_tui.i18n import N_
from ship_tui.text.device import with_keys
from ship_tui.ui.widgets.buttons import MarkedButton
from ship_tui.ui.widgets.commands import Command

# A preset fills in the whole form, so its key must be none that a name or a number has.
PRESETS = {
    Preset.HOME: Command("f2", "preset('HOME')", N_("At home")),
    Preset.PUB: Command("f3", "preset('PUB')", N_("At the pub")),
    Preset.ALONE: Command("f4", "preset('ALONE')", N_("Alone")),
}


class PresetButtons(HorizontalGroup):
    """These are not a `RadioRow`, as choosing a preset again resets the form."""

    def __init__(self) -> None:
        self._buttons = {
            preset: MarkedButton(action=command.target) for preset, command in PRESETS.items()
        }
        super().__init__(*self._buttons.values())

    def show(self, chosen: Preset) -> None:
        for preset, button in self._buttons.items():
            command, mark = PRESETS[preset], "●" if preset is chosen else "○"
            key = "" if self.screen.has_class("-slim") else with_keys(f" {command.key_name}")
            button.relabel(f"{mark} {command.label}", key)
            button.set_class(preset is chosen, "-chosen")
