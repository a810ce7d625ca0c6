"""The three ways to play, each one key or one click away."""

from textual.containers import HorizontalGroup

from ship_tui.application.ways import Way
from ship_tui.i18n import N_
from ship_tui.ui.widgets.buttons import MarkedButton
from ship_tui.ui.widgets.commands import Command

# A way fills in the whole form, so its key must be none that a name or a number has.
WAYS = {
    Way.HOME: Command("f2", "way('HOME')", N_("At home")),
    Way.PUB: Command("f3", "way('PUB')", N_("At the pub")),
    Way.ALONE: Command("f4", "way('ALONE')", N_("Alone")),
}


class Ways(HorizontalGroup):
    """Buttons and not a `Choice`, as choosing the same way again fills in the form again."""

    def __init__(self) -> None:
        self._buttons = {way: MarkedButton(action=command.target) for way, command in WAYS.items()}
        super().__init__(*self._buttons.values())

    def show(self, chosen: Way) -> None:
        for way, button in self._buttons.items():
            command, mark = WAYS[way], "●" if way is chosen else "○"
            key = "" if self.screen.has_class("-slim") else f" {command.key_name}"
            button.relabel(f"{mark} {command.label}", key)
            button.set_class(way is chosen, "-chosen")
