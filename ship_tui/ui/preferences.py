"""The settings in force."""

from ship_tui.game.observable import Observable
from ship_tui.i18n import use_language
from ship_tui.ui.palette import Palette, palette_for

_SECONDS_PER_STEP = {"slow": 1.8, "steady": 1.1, "fast": 0.45}


class Preferences(Observable):
    """Every drawn widget observes this, so a change needs no restart."""

    def __init__(self, values: dict[str, str], colour_system: str | None) -> None:
        super().__init__()
        self.values = values
        self._colour_system = colour_system
        use_language(values["language"])

    def change(self, name: str, value: str) -> None:
        self.values[name] = value
        use_language(self.values["language"])
        self.changed()

    @property
    def palette(self) -> Palette:
        return palette_for(self.values["theme"], self._colour_system)

    @property
    def animation(self) -> bool:
        return self.values["animation"] == "on"

    @property
    def odds(self) -> bool:
        return self.values["odds"] == "on"

    @property
    def computer_step(self) -> float:
        return _SECONDS_PER_STEP[self.values["pace"]]
