"""Reads and writes lines, on a terminal or through pipes."""

import io
import locale
import os
import re
import signal
import sys
from concurrent import futures
from contextlib import suppress
from importlib.util import find_spec
from threading import Thread

from rich.cells import cell_len

from ship_tui.text.problems import MAX_INPUT, UNREADABLE, not_utf8, too_long

# What an arrow key leaves in a line that nothing edits. Its tail would become part of a name.
_KEY_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)")


class Quit(Exception):
    """The player quit, or the input or output was closed."""


class CannotWrite(Exception):
    """Output failed, and the message says why."""


class _Lines(io.TextIOWrapper):
    """Cuts a line short as soon as it is too long, and skips the rest before the next one."""

    _cut = False

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        while True:
            skipped, line = self._cut, super().readline(MAX_INPUT + len("\r\n"))
            self._cut = bool(line) and not line.endswith("\n") and len(line) > MAX_INPUT
            if not (skipped and line):
                return line


def say(*lines: str) -> None:
    """Print the non-blank lines, without no-break spaces, which braille may show as symbols."""
    try:
        for line in filter(None, lines):
            print(_broken(line).replace("\u00a0", " "), flush=True)
    except OSError as error:
        # Otherwise Python tries to write it again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise Quit from None
        raise CannotWrite(error.strerror) from None


def _broken(line: str) -> str:
    """Break a line at spaces, before the terminal breaks it in a word. A pipe gets it whole."""
    try:
        width = os.get_terminal_size(sys.stdout.fileno()).columns
    except (OSError, ValueError):
        return line
    first, *words = line.split(" ")
    rows = [first]
    for word in words:
        # A terminal that does not know its size says 0.
        if 0 < width < cell_len(f"{rows[-1]} {word}"):
            rows.append(word)
        else:
            rows[-1] += f" {word}"
    return "\n".join(rows)


def _is_edited() -> bool:
    # In another locale it would garble names. Windows has none, as its console edits lines.
    on_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return on_a_terminal and locale.getencoding() == "UTF-8" and bool(find_spec("readline"))


def _edited_line() -> str:
    """Read in a thread, as libedit spins on a closed terminal and lets no signal handler run."""
    import readline  # noqa: F401
    import termios

    def read() -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            line.set_result(input())
        except Exception as error:
            line.set_exception(error)

    line, modes = futures.Future[str](), termios.tcgetattr(sys.stdin)
    try:
        Thread(target=read, daemon=True).start()
        return line.result()
    finally:
        # After a signal, the thread is still reading, or is just about to take over the terminal.
        futures.wait([line], timeout=0.2)
        with suppress(termios.error):
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)


def prepare() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin = _Lines(sys.stdin.detach(), "utf-8-sig", "replace", newline="\n")


def ask(prompt: str) -> str:
    """Print the prompt as a whole line, for line-based readers, and read a line."""
    while True:
        say(prompt)
        try:
            line = (_edited_line if _is_edited() else input)().removesuffix("\r")
        except (EOFError, OSError, RuntimeError):
            raise Quit from None
        if len(line) > MAX_INPUT:
            say(too_long())
        elif UNREADABLE in line:
            say(not_utf8())
        else:
            # A stray key must not become an empty line, which is an answer.
            return _KEY_CODE.sub("", line).strip() or line.strip()[:1]
