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
    """A process runs the app for one page load, and keeps the tab's `news` up to date."""

    def __init__(self, page: web.WebSocketResponse, news: dict[str, str], by_touch: bool) -> None:
        python = f'"{sys.executable}"' if sys.platform == "win32" else shlex.quote(sys.executable)
        # Without -P, a file in the working folder could stand in for any module.
        command = f"{python} -P -m ship_tui.browser.connection"
        command += f" {TOUCH}" if by_touch else ""
        super().__init__(
            f"{command} {argument_for(news['game'])}" if "game" in news else command,
            write_bytes=self._show,
            write_str=page.send_str,
            close=self._wait_for_the_last_save,
            download_manager=DownloadManager(),
        )
        self._page, self._news, self._ended = page, news, asyncio.Event()

    async def play(self, width: int, height: int, stopping: asyncio.Event) -> None:
        """Return when the process has ended, which it does if the page or the server goes."""
        await self.start(width, height)
        ends = self._pass_on_input(), self._ended.wait(), stopping.wait()
        tasks = [asyncio.create_task(end) for end in ends]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await self.stop()

    async def run(self) -> None:
        try:
            await super().run()
            # Its output ends first, and a loop that closed before it did would print a traceback.
            if self._process:
                await self._process.wait()
        finally:
            self._ended.set()

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"news": {"typing": typing}}:
                await tell_page(self._page, "typing", typing)
            case {"news": news}:
                self._news.update(news)
                if "stopped" in news:
                    await tell_page(self._page, "parting", news["stopped"])
            case _:
                await super().on_meta(data)

    async def _show(self, data: bytes) -> None:
        # The process is read to its end, though its page has gone.
        with suppress(ConnectionError):
            await self._page.send_bytes(data)

    async def _wait_for_the_last_save(self) -> None:
        """The app has exited, but its page stays connected to hear how the save went."""

    async def _pass_on_input(self) -> None:
        async for message in self._page:
            match message.json() if message.type is WSMsgType.TEXT else None:
                case ["stdin", str(text)]:
                    await self.send_bytes(_shortened(text).encode(errors="replace"))
                case ["resize", {"width": int(width), "height": int(height)}]:
                    await self.set_terminal_size(width, height)
                case ["focus"]:
                    await self.focus()
                case ["blur"]:
                    await self.blur()
                case ["awake"]:
                    await tell_page(self._page, "awake", True)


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
