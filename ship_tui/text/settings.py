"""The settings and their options, by name."""

from ship_tui.i18n import LANGUAGES, _
from ship_tui.storage.settings import AUTO


def settings() -> dict[str, tuple[str, dict[str, str]]]:
    return {
        "language": (_("Language"), {AUTO: _("System"), **LANGUAGES}),
        "theme": (_("Theme"), {"dark": _("Dark"), "light": _("Light")}),
        "animation": (_("Animation"), {"on": _("On"), "off": _("Off")}),
        "odds": (_("Odds"), {"on": _("Show"), "off": _("Hide")}),
        "pace": (_("Computer"), {"slow": _("Slow"), "steady": _("Steady"), "fast": _("Fast")}),
    }
