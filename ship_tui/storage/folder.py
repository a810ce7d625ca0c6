"""Where the saved data is kept."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

_FOLDER, _FILE = "ship-tui", "games.db"


def default_path() -> Path | None:
    """Return the database's path, or None if the user has no home."""
    with suppress(RuntimeError, KeyError):
        if sys.platform == "darwin":
            # Some versions of platformdirs would follow XDG_DATA_HOME here, and some not.
            return Path.home() / "Library/Application Support" / _FOLDER / _FILE
        path = user_data_path(_FOLDER, appauthor=False) / _FILE
        return None if str(path).startswith("~") else path
    return None


def stray_path(home: Path) -> Path | None:
    """A file other than `home`, in which an earlier version may have kept games on macOS."""
    base = os.environ.get("XDG_DATA_HOME", "").strip() if sys.platform == "darwin" else ""
    if not base:
        return None
    stray = Path(os.path.expanduser(base), _FOLDER, _FILE)
    return stray if os.path.exists(stray) and stray.resolve() != home.resolve() else None
