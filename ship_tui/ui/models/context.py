"""The objects that all screens share: the service, and the settings in force."""

from typing import NamedTuple

from ship_tui.application.service import GameService
from ship_tui.game.observable import Observable
from ship_tui.i18n import use_language
from ship_tui.ui.art.palette import Palette, palette_for

_SECONDS_PER_STEP = {"slow": 1.8, "steady": 1.1, "fast": 0.45}


class Preferences(Observable):
    """Preferences interpret the settings for the screen, and notify of each change."""

    def __init__(self, service: GameService, colour_system: str | None) -> None:
        super().__init__()
        self._service = service
        self._colour_system = colour_system
        use_language(service.settings.language)

    def change(self, name: str, value: str) -> None:
        self._service.change_setting(name, value)
        use_language(self._service.settings.language)
        self.changed()

    @property
    def look(self) -> tuple[str, str]:
        """The language and the theme. A screen is composed again when they change."""
        return self._service.settings.language, self._service.settings.theme

    @property
    def palette(self) -> Palette:
        return palette_for(self._service.settings.theme, self._colour_system)

    @property
    def animation(self) -> bool:
        return self._service.settings.animation == "on"

    @property
    def odds(self) -> bool:
        return self._service.settings.odds == "on"

    @property
    def computer_step(self) -> float:
        return _SECONDS_PER_STEP[self._service.settings.pace]


class AppContext(NamedTuple):
    service: GameService
    preferences: Preferences
