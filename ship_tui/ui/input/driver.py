"""A POSIX terminal driver that outlives bad bytes, and ends when the terminal does."""

import os
import select
import signal
from codecs import getincrementaldecoder

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_SIGNALLED = 128
# Where Textual draws.
_STDERR = 2


class SturdyDriver(LinuxDriver):
    """Textual's own reader crashes on a byte that is not UTF-8, and spins at end of input."""

    def start_application_mode(self) -> None:
        for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
            self._loop.add_signal_handler(number, self._app.exit, None, _SIGNALLED + number)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        parser = XTermParser(self._debug)
        decode = getincrementaldecoder("utf-8")(errors="ignore").decode
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                try:
                    typed = os.read(self.fileno, 4096)
                except OSError:
                    typed = b""
                if not typed:
                    self._hang_up()
                    return
                # The parser takes an empty string for the end of input.
                for message in parser.feed(text) if (text := decode(typed)) else ():
                    self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _hang_up(self) -> None:
        # The screen is restored on the way out, and writing that to a closed terminal would fail.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)
        self._loop.call_soon_threadsafe(self._app.exit, None, _SIGNALLED + signal.SIGHUP)
