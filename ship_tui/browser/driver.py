"""Textual's driver for a browser, made to end the app in time for a last save."""

import asyncio
import json
import signal
import sys
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.drivers.web_driver import WebDriver
from textual.widgets import Input
from textual_serve.app_service import AppService

from ship_tui.browser.connection import stopped

_ENDING = () if sys.platform == "win32" else (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


def tell_server(**news: object) -> None:
    """Send news through the pipe, which works even when the disk is full."""
    _send(AppService.encode_packet(b"M", json.dumps({"news": news}).encode()))


def _send(packet: bytes) -> None:
    # The server may have been killed. A buffered file finishes a write that a signal cuts short.
    with suppress(OSError), open(1, "wb", closefd=False) as pipe:
        pipe.write(packet)


class TabDriver(WebDriver):
    """This driver quits in order on a signal, or when its server has gone."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._shown = app
        self._stopped = ""
        self._field: Input | None = None

    def start_application_mode(self) -> None:
        self._running = asyncio.get_running_loop()
        super().start_application_mode()
        for number in _ENDING:
            self._running.add_signal_handler(number, self._quit)

    def stop_application_mode(self) -> None:
        # A closing terminal can send a second signal, which must not stop the last save.
        for number in _ENDING:
            self._running.remove_signal_handler(number)
            signal.signal(number, signal.SIG_IGN)
        with suppress(OSError):
            super().stop_application_mode()

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():
            self._running.call_soon_threadsafe(self._quit)

    def write(self, data: str) -> None:
        # The page cannot ask a server that has stopped, so it hears of each new language now.
        if self._stopped != stopped():
            self._stopped = stopped()
            tell_server(stopped=self._stopped)
        # A phone shows its keyboard only while there is a field to type in.
        focused = self._shown.focused if self._shown.screen_stack else None
        if self._field is not (field := focused if isinstance(focused, Input) else None):
            self._field = field
            tell_server(typing=field is not None)
        _send(AppService.encode_packet(b"D", data.encode()))

    def _quit(self) -> None:
        self.on_meta("quit", {})
