"""Textual's driver for a browser. It outlives a page, and ends the app in time for a last save."""

import asyncio
import json
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual.drivers.web_driver import WebDriver
from textual_serve.app_service import AppService

from ship_tui.browser.page_view import PageView
from ship_tui.ui.app import ShipApp
from ship_tui.ui.input.queue import InTurn

_ENDING = () if sys.platform == "win32" else (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
# A new page's terminal needs these again: the full screen, the mouse, pastes, and no cursor.
_MODES = "\x1b[?1049h\x1b[?1003h\x1b[?1006h\x1b[?2004h\x1b[?25l"


def tell_server(**news: object) -> None:
    """Send news through the pipe, which works even when the disk is full."""
    _send(AppService.encode_packet(b"M", json.dumps({"news": news}).encode()))


def _send(packet: bytes) -> None:
    # The server may have been killed. A buffered file finishes a write that a signal cuts short.
    with suppress(OSError), open(1, "wb", closefd=False) as pipe:
        pipe.write(packet)


class TabDriver(WebDriver):
    """This driver quits in order on a signal, or when its server has gone."""

    def __init__(self, app: ShipApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._shown, self._view = app, PageView(app)
        self._told: dict[str, object] = {}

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
        _send(AppService.encode_packet(b"D", data.encode()))
        if self._shown.screen_stack and (view := self._view.describe()) != self._told:
            self._told = view
            tell_server(view=view)

    def on_meta(self, packet_type: str, payload: dict[str, Any]) -> None:
        """This runs in the reader's thread, so each request waits its turn with the keys."""
        requests: dict[str, Callable[[], None]] = {
            "page_came": self._show_again,
            "page_went": self._shown.service.save_all,
            "field": lambda: self._view.type(payload["field"], payload["text"]),
            "back": self._view.back,
        }
        if packet_type in requests:
            self.send_message(InTurn(requests[packet_type]))
        else:
            super().on_meta(packet_type, payload)

    def _show_again(self) -> None:
        self._told = {}
        self.write(_MODES)
        self._shown.action_repaint()

    def _quit(self) -> None:
        self.on_meta("quit", {})
