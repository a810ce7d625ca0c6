import asyncio
import os
import subprocess
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.helpers import SERVE
from tests.browser.visitor import DESKTOP, PHONE, chromium


@pytest.fixture
def flags():
    return ["-p", "Tom&Jerry O'Hara", "-p", "Bo"]


@pytest.fixture
def probe():
    """The variables that turn on parts of probe/sitecustomize.py."""
    return {}


@pytest.fixture
def server(flags, probe, tmp_path, monkeypatch):
    pytest.importorskip("textual_serve")
    if probe:
        here = Path(__file__).parent
        probe["PYTHONPATH"] = os.pathsep.join(map(str, (here / "probe", here.parents[1])))
    for name, value in probe.items():
        monkeypatch.setenv(name, value)
    with subprocess.Popen(
        [*SERVE, *flags], stdout=subprocess.PIPE, cwd=tmp_path, start_new_session=True
    ) as server:
        try:
            yield server
        finally:
            server.terminate()


@pytest.fixture
def address(server):
    return next(line for line in server.stdout if b"http" in line).decode().strip()


@pytest.fixture
async def phone():
    async with chromium(PHONE) as visit:
        yield visit


@pytest.fixture
async def desktop():
    async with chromium(DESKTOP) as visit:
        yield visit


class Network:
    """Stands between the browser and the server, so that a test can cut the connections."""

    def __init__(self, address):
        self._server, self._links, self.up = urlsplit(address), {}, True

    async def start(self):
        self.listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self.listener.sockets[0].getsockname()[1]}{self._server.path}"

    async def _join(self, reader, writer):
        if not self.up:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._server.port)
        for source, sink in (reader, far_writer), (far_reader, writer):
            self._links[sink] = asyncio.create_task(self._carry(source, sink))

    async def _carry(self, source, sink):
        with suppress(ConnectionError):
            while data := await source.read(65536):
                sink.write(data)
        sink.close()

    def go_silent(self):
        """Both ends still take their sockets for open, as after a phone's sleep."""
        for link in self._links.values():
            link.cancel()

    def go_down(self):
        self.up = False
        for sink in self._links:
            sink.transport.abort()

    async def drop_and_come_back(self, visitor):
        """Return once the page has noticed, and has loaded again by itself."""
        self.go_down()
        await visitor.page.locator("#again").wait_for()
        self.up = True
        await visitor.until_loaded(2)


@pytest.fixture
async def network(address):
    yield (network := Network(address))
    network.go_down()
    network.listener.close()
