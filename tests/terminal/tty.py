"""A real process on a real pseudo-terminal, and a terminal emulator to read its screen."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import suppress

import pyte
import pytest

# Where there are none, as on Windows, every file of tests that needs a terminal is skipped.
fcntl, pty, termios = map(pytest.importorskip, ("fcntl", "pty", "termios"))

PATIENCE = 30
SHIP = [sys.executable, "-m", "ship_tui"]
# Keyboard protocol requests, which pyte would print as text.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>]\d*u")


def _as_a_shell_would(controlling):
    # Tests that run under `nohup`, or in the background, would pass on ignored signals.
    for number in signal.SIGHUP, signal.SIGINT:
        signal.signal(number, signal.SIG_DFL)
    if controlling:
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, command, size=(80, 24), environment=None, controlling=True):
        self.master, self.slave = pty.openpty()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._fed = 0
        self._lines = []
        self.output = b""
        self._set_size(*size)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            # Cached bytecode, as an installed app has.
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | (environment or {}),
            start_new_session=True,
            preexec_fn=lambda: _as_a_shell_would(controlling),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    @property
    def lines(self):
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._fed :]))
        self._fed = len(self.output)
        # pyte takes milliseconds to list its lines, and a waiting test asks all the time.
        if self._screen.dirty:
            self._screen.dirty.clear()
            self._lines = self._screen.display
        return self._lines

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def pour(self, data):
        """Send more than the terminal holds, and take in what comes back meanwhile."""
        rest = memoryview(data)
        os.set_blocking(self.master, False)
        while rest:
            readable, writable, _ = select.select([self.master], [self.master], [], PATIENCE)
            assert readable or writable, "Nothing reads the terminal."
            self.read(0)
            with suppress(BlockingIOError):
                rest = rest[os.write(self.master, rest[: 1 << 16]) :]
        os.set_blocking(self.master, True)

    def click(self, label):
        y, line = next(
            (y, line) for y, line in reversed(list(enumerate(self.lines))) if label in line
        )
        at = f"0;{line.index(label) + 2};{y + 1}"
        self.send(f"\x1b[<{at}M\x1b[<{at}m")

    def read(self, timeout):
        """Take in what arrives within `timeout`. Returns whether anything did."""
        ready = select.select([self.master], [], [], timeout)[0]
        if ready:
            self.output += os.read(self.master, 1 << 16)
        return bool(ready)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain. The screen:\n{self.text}"
            self.read(0.02)

    def see(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        while self.master is not None and self.read(0):
            pass
        return self.process.returncode

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
        self.master = None

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
