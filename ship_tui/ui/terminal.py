"""Checks the terminal and sets up the environment, before Textual is imported."""

import os
import sys
from contextlib import suppress
from importlib.util import find_spec

_TRUE_COLOUR = 2**24


def has_own_driver() -> bool:
    """Whether something other than this terminal shows the app, as textual-serve does."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def can_draw() -> bool:
    is_terminal = os.environ.get("TERM") != "dumb" and all(map(os.isatty, (0, 1, 2)))
    return is_terminal or has_own_driver()


def prepare() -> None:
    environment = os.environ
    # Textual takes these for set even when they are empty.
    for name in "NO_COLOR", "TEXTUAL_DRIVER":
        if not environment.get(name):
            environment.pop(name, None)
    if has_own_driver():
        return
    # With kitty's keyboard protocol, some terminals send keys and not the text that they type.
    # Textual's Windows driver asks for it regardless, and its parser must then be left to read it.
    if sys.platform != "win32":
        environment["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    # Python trusts these above the terminal, though they never follow a resize.
    for name in "COLUMNS", "LINES":
        environment.pop(name, None)
    colours = _colours_in_terminfo()
    if environment.get("COLORTERM") in ("truecolor", "24bit"):
        colours = _TRUE_COLOUR
    if _in_gnu_screen():
        # It passes on the outer terminal's claim of true colour, and garbles what is sent so.
        colours = min(colours, 256)
    if colours >= 256:
        system = "truecolor" if colours >= _TRUE_COLOUR else "256"
        environment.setdefault("TEXTUAL_COLOR_SYSTEM", system)


def _colours_in_terminfo() -> int:
    """Rich goes by the ending of the terminal's name, which "alacritty" and "foot" lack."""
    # Python has no curses on Windows, and can be built without it elsewhere.
    if sys.platform != "win32" and find_spec("_curses"):
        import curses

        with suppress(curses.error):
            curses.setupterm(fd=2)
            return _TRUE_COLOUR if curses.tigetflag("Tc") > 0 else curses.tigetnum("colors")
    return 0


def _in_gnu_screen() -> bool:
    # Older tmux calls itself screen too. Over ssh or sudo, the name is all that is left.
    named_so = os.environ.get("TERM", "").startswith("screen") and "TMUX" not in os.environ
    return named_so or "STY" in os.environ
