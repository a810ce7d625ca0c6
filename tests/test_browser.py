"""The game through textual-serve, as a browser's page talks to it."""

import asyncio
import os
import re
import subprocess
import sys

import pytest

from ship_tui import browser

SERVE = [sys.executable, "-u", "-c", "from ship_tui.browser import main; exit(main())"]


@pytest.fixture
def address():
    pytest.importorskip("textual_serve")
    command, environment = [*SERVE, "-p", "Ada O'Hara", "-p", "Bo"], os.environ | {"COLUMNS": "999"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
        try:
            lines = (re.search(rb"http://[\w.]+:\d+", line) for line in server.stdout)
            yield next(filter(None, lines))[0].decode()
        finally:
            server.terminate()


async def test_its_own_page_plays_and_no_other(address):
    import aiohttp

    assert address.startswith("http://127.0.0.1:")
    async with asyncio.timeout(30), aiohttp.ClientSession() as client:
        while True:
            try:
                page = await client.ws_connect(f"{address}/ws", origin=address)
                break
            except aiohttp.ClientConnectorError:
                await asyncio.sleep(0.05)
        for keys, words in ("", b"Ada O'Hara to roll"), ("a", b"Begin"):
            if keys:
                await page.send_json(["stdin", keys])
            while not (isinstance(data := (await page.receive()).data, bytes) and words in data):
                assert not page.closed
        await page.close()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{address}/ws", origin="null")


@pytest.mark.parametrize(
    ("arguments", "words"), [([], "ship-tui[browser]"), (["odds"], "report"), (["--no"], "--no")]
)
def test_what_cannot_be_served_gets_one_line(arguments, words, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "textual_serve.server", None)
    monkeypatch.setattr(sys, "argv", ["ship-tui-browser", *arguments])
    assert browser.main() == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
