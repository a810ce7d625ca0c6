"""The game through textual-serve, as a browser's page talks to it."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from ship_tui import browser
from ship_tui.storage.folder import default_path

with suppress(ImportError):
    import aiohttp

SERVE = [sys.executable, "-Pu", "-c", "from ship_tui.browser import main; exit(main())"]
GO_ON = "Press a key, or tap, to go on."


@pytest.fixture
def flags():
    return ["-p", "Tom&Jerry O'Hara", "-p", "Bo"]


@pytest.fixture
def address(flags, tmp_path):
    pytest.importorskip("textual_serve")
    command, environment = [*SERVE, *flags], os.environ | {"COLUMNS": "999"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=tmp_path) as server:
        try:
            lines = (re.search(rb"http://[\w.]+:\d+", line) for line in server.stdout)
            yield next(filter(None, lines))[0].decode()
        finally:
            server.terminate()


async def connect(client, address, tab):
    while True:
        try:
            return await client.ws_connect(f"{address}/ws/{tab * 32}", origin=address)
        except aiohttp.ClientConnectorError:
            await asyncio.sleep(0.05)


async def see(page, words):
    while not (isinstance(data := (await page.receive()).data, bytes) and words in data):
        assert not page.closed


async def test_its_own_page_plays_and_no_other(address):
    assert address.startswith("http://127.0.0.1:")
    async with asyncio.timeout(60), aiohttp.ClientSession() as client:
        page = await connect(client, address, "a")
        await see(page, b"Tom&Jerry O'Hara to roll")
        await page.send_json(["stdin", "a"])
        await see(page, b"Begin")
        await page.close()
        for tab, words in ("b", b"Tom&Jerry O'Hara to roll"), ("a", b"Begin"):
            await see(page := await connect(client, address, tab), words)
            await page.close()
        for path in "ws", f"ws/{'a' * 32}":
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.ws_connect(f"{address}/{path}", origin="null")
        html = await (await client.get(address)).text()
        assert "textual.js" in html
        assert not re.search("https?:", html)


async def test_nothing_is_imported_from_the_folder_that_it_was_started_in(address, tmp_path):
    (tmp_path / "textual.py").write_text("raise SystemExit")
    async with asyncio.timeout(60), aiohttp.ClientSession() as client:
        await see(await connect(client, address, "a"), b"to roll")


async def parting_words(address, first_sight):
    async with asyncio.timeout(60), aiohttp.ClientSession() as client:
        await see(page := await connect(client, address, "a"), first_sight)
        await page.send_json(["stdin", "\x11"])
        async for _message in page:
            pass
        return (await (await client.get(f"{address}/parting/{'a' * 32}")).text()).splitlines()


async def test_after_quitting_the_page_says_that_the_game_is_saved(address):
    assert await parting_words(address, b"to roll") == ["The game is saved.", GO_ON]


@pytest.mark.parametrize("flags", [[]])
async def test_with_no_game_the_page_says_only_how_to_go_on(address):
    assert await parting_words(address, b"Start") == [GO_ON]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-p", "Ada", "-p", "Bo"], "1 game could not be saved"),
        (["-p", "Ada", "-p", "Bo", "--lang", "nb"], "kunne ikke lagres"),
    ],
)
async def test_the_page_tells_of_a_game_that_was_not_saved(address, words):
    default_path().mkdir(parents=True)
    told, _go_on = await parting_words(address, b"Ada")
    assert words in told


def test_no_name_is_in_the_command_that_a_shell_reads(monkeypatch):
    server, commands = pytest.importorskip("textual_serve.server").Server, []
    monkeypatch.setattr(server, "serve", lambda self: commands.append(self.command))
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(sys, "argv", ["ship-tui-browser", "-p", "Tom&Jerry", "-p", "Bo"])
    assert browser.main() == 0
    assert ["Jerry" in command for command in commands] == [False]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "ship-tui[browser]"),
        (["odds"], "report"),
        (["--no"], "--no"),
        (["--plain"], "--plain"),
        (["-p", "Ada", "-p", "ada"], "Already taken"),
    ],
)
def test_what_cannot_be_served_gets_one_line(arguments, words, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ship_tui.browser.server", None)
    monkeypatch.setattr(sys, "argv", ["ship-tui-browser", *arguments])
    assert browser.main() == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


# As much of a browser as the page's own script touches.
BROWSER = """
const on = {}, seen = {}, listener = (type, act) => on[type] = act;
const field = { focus() {}, blur() {} }, keyboard = { offsetHeight: 40 }, again = {};
const terminal = { dataset: { fontSize: "16" }, clientWidth: 360, clientHeight: 600,
  querySelector: () => field, addEventListener: listener };
const addEventListener = listener, MutationObserver = class { observe() {} };
const document = { fonts: { load() {} } }, location = { reload: () => seen.reloaded = true };
const sessionStorage = {}, crypto = require("crypto"), held = new Set();
const navigator = { locks: { async request(name, _options, hold) {
  if (held.has(name)) throw Error("timed out");
  held.add(name), hold();
} } };
let onload = () => seen.connected = { ...terminal.dataset };
"""


def on_the_page(steps):
    """What those steps of JavaScript return."""
    node = shutil.which("node") or pytest.skip("The page's script needs Node.js.")
    html = Path(browser.__file__).with_name("app_index.html").read_text("utf-8")
    script = html.partition("<script>")[2].partition("</script>")[0]
    program = (
        f"(async () => {{ {BROWSER} {script} {steps} }})().then(JSON.stringify).then(console.log)"
    )
    return json.loads(subprocess.check_output([node], input=program.encode()))


@pytest.mark.parametrize(
    ("key", "browsers"),
    [
        ({"key": "v", "keyCode": 86, "ctrlKey": True}, True),
        ({"key": "м", "keyCode": 86, "ctrlKey": True}, True),
        ({"key": "F5", "keyCode": 116}, True),
        ({"key": "v", "keyCode": 86}, False),
        ({"key": "q", "keyCode": 81, "ctrlKey": True}, False),
        ({"key": "F1", "keyCode": 112}, False),
    ],
)
def test_pasting_and_reloading_are_left_to_the_browser(key, browsers):
    press = f"on.keydown({{ ...{json.dumps(key)}, stopPropagation: () => seen.kept = true }});"
    assert on_the_page(press + "return !!seen.kept") is browsers


@pytest.mark.parametrize(
    ("key", "goes_on"),
    [({"key": "x"}, True), ({"key": "q", "repeat": True}, False), ({"key": "Shift"}, False)],
)
def test_after_quitting_a_new_key_goes_on(key, goes_on):
    assert on_the_page(f"again.onkeydown({json.dumps(key)}); return !!seen.reloaded") is goes_on


def test_a_reload_keeps_the_tabs_name_and_a_duplicate_gets_another():
    first, reloaded, duplicate = on_the_page("""
        const load = async () => (await onload(), seen.connected.sessionWebsocketUrl);
        const first = await load();
        held.clear();
        return [first, await load(), await load()];
    """)
    assert first == reloaded != duplicate
    assert re.search("/ws/[0-9a-f]{32}$", duplicate)


@pytest.mark.parametrize(("width", "height", "font"), [(360, 600, 14), (1000, 700, 16)])
def test_the_font_shrinks_only_as_far_as_the_game_needs(width, height, font):
    resize = f"terminal.clientWidth = {width}, terminal.clientHeight = {height};"
    assert on_the_page(resize + "await onload(); return seen.connected.fontSize") == font


def test_a_phones_keyboard_comes_up_only_from_its_button():
    modes = on_the_page("""
        const after = async (act) => (await act(), field.inputMode);
        return [await after(onload), await after(keyboard.onclick), await after(on.pointerdown)];
    """)
    assert modes == ["none", "text", "none"]
