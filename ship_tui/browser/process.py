"""The server's side of a tab's process: what passes between it and the page."""

import asyncio
import json
import shlex
import sys
from contextlib import suppress

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from ship_tui.browser.connection import TOUCH, argument_for
from ship_tui.text.problems import MAX_INPUT

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# This is more than the app takes in a paste, so what is cut to it is still refused.
_LONGEST_INPUT = 2 * MAX_INPUT


class Process(AppService):
    """A process runs a tab's app through all its reloads, and keeps the tab's `news` up to date."""

    def __init__(self, news: dict[str, str], by_touch: bool) -> None:
        python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
        # Without -P, a file in the working folder could stand in for any module.
        command = f"{python} -P -m ship_tui.browser.connection"
        command += f" {TOUCH}" if by_touch else ""
        super().__init__(
            f"{command} {argument_for(news['game'])}" if "game" in news else command,
            write_bytes=self._show,
            write_str=self._show,
            close=self._close_input,
            download_manager=DownloadManager(),
        )
        self.page: web.WebSocketResponse | None = None
        self.ended = asyncio.Event()
        self._news = news

    async def serve(self, page: web.WebSocketResponse, width: int, height: int) -> None:
        """Return when the page has gone, or the process has ended."""
        self.page = page
        await self.set_terminal_size(width, height)
        await self.send_meta({"type": "page_came"})
        tasks = [asyncio.create_task(end) for end in (self._pass_on_input(page), self.ended.wait())]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        self.page = None
        await self.send_meta({"type": "page_went"})

    async def run(self) -> None:
        try:
            await super().run()
            await self._close_input()
            # Its output ends first, and a loop that closed before it did would print a traceback.
            if self._process:
                await self._process.wait()
        finally:
            self.ended.set()

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"news": {"view": view}}:
                self._news["stopped"] = view["stopped"]
                await self._show(json.dumps(["view", view]))
            case {"news": news}:
                self._news.update(news)
            case _:
                await super().on_meta(data)

    async def _show(self, data: bytes | str) -> None:
        # The process is read to its end, though its page has gone.
        with suppress(ConnectionError):
            if page := self.page:
                await (page.send_str(data) if isinstance(data, str) else page.send_bytes(data))

    async def _close_input(self) -> None:
        """This ends an app that still runs. On Windows, one that has exited waits for it too."""
        self.stdin.close()

    async def _pass_on_input(self, page: web.WebSocketResponse) -> None:
        async for message in page:
            match message.json() if message.type is WSMsgType.TEXT else None:
                case ["stdin", str(text)]:
                    await self.send_bytes(_shortened(text).encode(errors="replace"))
                case ["field", int(field), (str() | None) as text]:
                    text = text and text[:_LONGEST_INPUT]
                    await self.send_meta({"type": "field", "field": field, "text": text})
                case ["resize", {"width": int(width), "height": int(height)}]:
                    await self.set_terminal_size(width, height)
                case [("focus" | "blur" | "back") as kind]:
                    await self.send_meta({"type": kind})
                case ["awake"]:
                    await tell_page(page, "awake", True)


async def tell_page(page: web.WebSocketResponse, kind: str, value: object) -> None:
    """Send a message to the page's script. It shows the latest "parting" as its socket closes."""
    with suppress(ConnectionError):
        await page.send_json([kind, value])


def _shortened(text: str) -> str:
    """Cut a long paste, as Textual takes no key until it has parsed all of it."""
    if len(text) <= _LONGEST_INPUT:
        return text
    start = text.removeprefix(_PASTE_START)[:_LONGEST_INPUT]
    return _PASTE_START + start.replace("\x1b", " ") + _PASTE_END
