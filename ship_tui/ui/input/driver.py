"""A POSIX terminal driver that outlives bad input, and stops and ends as a shell expects."""

import os
import select
import signal
import termios
import time
from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver

from ship_tui.ui.input.reader import Reader
from ship_tui.ui.input.sequences import ESCAPE_DELAY

_SIGNALLED = 128
# Where Textual draws.
_STDERR = 2
# How soon the reader notices that the app has ended.
_POLL = 0.1


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
            self._loop.add_signal_handler(number, self._app.exit, None, _SIGNALLED + number)
        self._loop.add_signal_handler(signal.SIGTSTP, self._stop_the_job)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        reader = Reader()
        while not self.exit_event.is_set():
            data = b""
            if select.select([self.fileno], [], [], ESCAPE_DELAY if reader.undecided else _POLL)[0]:
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:
                    self._hang_up()
                    return
            for message in reader.read(data, time.monotonic()):
                self.process_message(message)

    def _stop_the_job(self) -> None:
        """Stop as Ctrl+Z stops any program: with its wrappers, and only if a shell can wake it.

        Textual stops this process alone and for certain, so that nobody gets the keyboard.
        """
        self.suspend_application_mode()
        on_waking = signal.signal(signal.SIGCONT, signal.SIG_DFL)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        with suppress(termios.error):
            # After `bg`, this stops the job again until `fg`.
            termios.tcdrain(self.fileno)
        signal.signal(signal.SIGCONT, on_waking)
        self.resume_application_mode()
        self._app.refresh(layout=True)

    def _hang_up(self) -> None:
        # The screen is restored on the way out, and writing that to a closed terminal would fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)
        self._loop.call_soon_threadsafe(self._app.exit, None, _SIGNALLED + signal.SIGHUP)
