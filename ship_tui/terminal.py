"""What must be known of the terminal, and put right, before Textual is loaded."""

import os


def can_draw() -> bool:
    return os.environ.get("TERM") != "dumb" and all(map(os.isatty, (0, 1, 2)))


def prepare() -> None:
    if not os.environ.get("NO_COLOR"):
        # An empty one counts as unset, says no-color.org, but not to Textual.
        os.environ.pop("NO_COLOR", None)
