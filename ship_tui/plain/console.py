"""Lines out and lines in, on a terminal or through pipes."""

import os
import re
import sys

from ship_tui.i18n import _

# What an arrow key leaves in a line. Without its ESC, the rest would become part of a name.
_KEY_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)")


class Quit(Exception):
    """The players have gone: they said so, the input ended, or nobody reads the output."""


class CannotWrite(Exception):
    """Its text names the cause."""


def say(*lines: str) -> None:
    """Blank lines are left out. A braille display may show a no-break space as a symbol."""
    try:
        for line in filter(None, lines):
            print(line.replace("\u00a0", " "), flush=True)
    except OSError as error:
        # Otherwise Python tries to write it again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise Quit from None
        raise CannotWrite(error.strerror) from None


def ask(prompt: str) -> str:
    """The prompt is a whole line, so that whatever reads by lines gets it at once."""
    while True:
        say(prompt)
        try:
            line = _read().decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            say(_("That could not be read. The text must be UTF-8."))
        else:
            # A stray key must not become an empty line, which is an answer.
            return _KEY_CODE.sub("", line).strip() or line[:1]


def _read() -> bytes:
    try:
        line = sys.stdin.buffer.readline() if sys.stdin else b""
    except OSError:
        raise Quit from None
    if not line:
        raise Quit
    return line
