"""The settings in force."""

from collections.abc import Callable

from ship_tui.game.observable import Observable
from ship_tui.i18n import use_language
from ship_tui.ui.art.palette import Palette, palette_for

_SECONDS_PER_STEP = {"slow": 1.8, "steady": 1.1, "fast": 0.45}


class Preferences(Observable):
    def __init__(
        self, values: dict[str, str], colour_system: str | None, save: Callable[[str, str], None]
    ) -> None:
        super().__init__()
        self.values = values
        self._colour_system = colour_system
        self._save = save
        use_language(values["language"])

    def change(self, name: str, value: str) -> None:
        self.values[name] = value
        use_language(self.values["language"])
        self._save(name, value)
        self.changed()

    @property
    def look(self) -> tuple[str, str]:
        """A screen that was composed with another look must be composed again."""
        return self.values["language"], self.values["theme"]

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
