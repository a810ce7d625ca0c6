"""Someone with the page open in Chromium. The page draws on a canvas, so its socket is read."""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, urlsplit

import pyte
import pytest
from rich.cells import cell_len

from tests.ui.display import Emulator

PATIENCE = 60
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
DESKTOP = {"viewport": {"width": 1000, "height": 700}}


class Visitor:
    def __init__(self, page, session):
        self.page, self._session = page, session
        self.errors, self.sent, self.sockets = [], [], []
        self._screen, self._last_row = Emulator(1, 1), -9
        page.on("websocket", self._follow)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))

    def _follow(self, socket):
        query = parse_qs(urlsplit(socket.url).query)
        screen = self._screen = Emulator(int(query["width"][0]), int(query["height"][0]))
        stream = pyte.ByteStream(screen)

        def sent(text):
            match json.loads(text):
                case ["resize", size]:
                    screen.resize(size["height"], size["width"])
                case ["stdin", keys]:
                    self.sent.append(keys)

        def received(data):
            if isinstance(data, bytes):
                stream.feed(data.replace(b"\n", b"\r\n"))

        self.sockets.append(socket.url)
        socket.on("framesent", sent)
        socket.on("framereceived", received)

    @property
    def lines(self):
        screen = self._screen
        rows = map(screen.buffer.__getitem__, range(screen.lines))
        return ["".join(row[x].data for x in range(screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := condition()):
                    await asyncio.sleep(0.01)
        except TimeoutError:
            pytest.fail(f"Waited in vain at:\n{self.text}")
        return found

    async def until_loaded(self, times):
        await self.until(lambda: len(self.sockets) == times)

    def find(self, label):
        """The cell in the middle of a label's lowest match, if it is on the screen."""
        for y, line in reversed(list(enumerate(self.lines))):
            if found := re.search(rf"(?<!\w){re.escape(label)}(?!\w)", line):
                return cell_len(line[: found.start()]) + cell_len(label) // 2, y
        return None

    async def see(self, label):
        return await self.until(lambda: self.find(label))

    async def pixel(self, column, row):
        """The middle of a cell, in CSS pixels."""
        box = await self.page.locator(".xterm-screen").bounding_box()
        x = box["x"] + (column + 0.5) * box["width"] / self._screen.columns
        return x, box["y"] + (row + 0.5) * box["height"] / self._screen.lines

    async def boxes(self, selector):
        """The page's own elements are measured in one step, as any of them may be about to go."""
        return await self.page.evaluate(
            """(selector) => [...document.querySelectorAll(selector)]
                .map((each) => each.getBoundingClientRect().toJSON())""",
            selector,
        )

    async def touch(self, *path):
        """Put a finger down at the first point, draw it through the others, and lift it."""
        points = [[{"x": x, "y": y}] for x, y in path]
        kinds = ["touchStart", *["touchMove"] * (len(path) - 1), "touchEnd"]
        async with asyncio.timeout(PATIENCE):
            for kind, at in zip(kinds, [*points, []], strict=True):
                await self._session.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": at}
                )

    async def tap(self, label):
        # A quick second tap in one place would not count.
        await asyncio.sleep(0.55 * (abs((await self.see(label))[1] - self._last_row) < 3))
        column, self._last_row = await self.see(label)
        await self.touch(await self.pixel(column, self._last_row))

    async def tap_with_two_thumbs(self, one, other):
        """The second lands before the first has lifted."""
        first, second = ({"x": x, "y": y, "id": n} for n, (x, y) in enumerate((one, other)))
        for kind, at in (
            ("Start", [first]),
            ("Start", [first, second]),
            ("End", [first]),
            ("End", []),
        ):
            await self._session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at}
            )

    async def compose(self, word):
        """Type as an Android keyboard does, and leave the word unfinished."""
        await self.page.wait_for_selector("input:focus")
        for end in range(1, len(word) + 1):
            text = {"text": word[:end], "selectionStart": end, "selectionEnd": end}
            await self._session.send("Input.imeSetComposition", text)

    async def swipe(self, start, end):
        (x, y), (to_x, to_y) = start, end
        await self.touch(*((x + (to_x - x) * n / 10, y + (to_y - y) * n / 10) for n in range(11)))


@asynccontextmanager
async def chromium(device, *arguments):
    """Yields a function that opens an address in a new tab of that device."""
    program = shutil.which("chromium") or pytest.skip("The page's tests need Chromium.")
    async with pytest.importorskip("playwright.async_api").async_playwright() as playwright:
        # Without this flag, a canvas is still measured at a pixel ratio of 1.
        ratio = f"--force-device-scale-factor={device.get('device_scale_factor', 1)}"
        # With a display that it cannot reach, even a headless one loses swipes and second fingers.
        variables = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        browser = await playwright.chromium.launch(
            executable_path=program, args=[ratio, *arguments], env=variables
        )
        context = await browser.new_context(**device)

        async def visit(address, first=""):
            """`first` is a script to run before the page's own."""
            page = await context.new_page()
            visitor = Visitor(page, await context.new_cdp_session(page))
            await page.add_init_script(first)
            await page.goto(address)
            return visitor

        yield visit
        await browser.close()
