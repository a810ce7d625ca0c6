"""How much can be typed on a line, or pasted."""

from ship_tui.i18n import _, number

MAX_INPUT = 4000
"""A full table of the longest names takes about a fifth of this many characters."""


def too_long() -> str:
    return _("Too long: a line or a paste has at most {n} characters.", n=number(MAX_INPUT))
