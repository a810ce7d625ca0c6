"""The server is tested as a browser's page talks to it."""

import asyncio
import os
import re
import shlex
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from ship_tui import browser
from ship_tui.storage import settings
from ship_tui.storage.files import default_path

# Each test starts a server and a game, and needs the `browser` extra.
pytestmark = pytest.mark.slow

GO_ON = "Press a key, or tap, to go on."


with suppress(ImportError):
    import aiohttp


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Processes are found in /proc.")


@pytest.fixture
async def client():
    pytest.importorskip("aiohttp")
    async with aiohttp.ClientSession() as client:
        yield client


def origin_of(address):
    return address.rsplit("/", 2)[0]


def token_of(address):
    return address.rsplit("/", 2)[1]


async def connect(client, address, tab="a"):
    return await client.ws_connect(f"{address}ws/{tab * 32}", origin=origin_of(address))


async def see(page, words):
    async with asyncio.timeout(60):
        while not (isinstance(data := (await page.receive()).data, bytes) and words in data):
            assert not page.closed


async def leave(page):
    await page.close(code=aiohttp.WSCloseCode.GOING_AWAY)


async def parting_words(page):
    """What the page shows once its socket has closed."""
    async with asyncio.timeout(60):
        texts = [message.json() async for message in page if isinstance(message.data, str)]
    return [words for kind, words in texts if kind == "parting"][-1].splitlines()


def processes_of(server):
    """The arguments of each live process in the server's session, by its id."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(folder.name)) == server.pid:
                found[int(folder.name)] = (folder / "cmdline").read_text()
    return {pid: arguments for pid, arguments in found.items() if arguments}


def signal_the_game(server, number):
    for pid in processes_of(server).keys() - {server.pid}:
        os.kill(pid, number)


async def until_none_is_left(server):
    async with asyncio.timeout(60):
        while processes_of(server):
            await asyncio.sleep(0.05)


async def quit_at(page, first_sight):
    await see(page, first_sight)
    await page.send_json(["stdin", "\x11"])
    return await parting_words(page)


async def with_moves_unsaved(client, address):
    default_path().mkdir(parents=True)
    await see(page := await connect(client, address), b"to roll")
    await page.send_json(["stdin", "a"])
    await see(page, b"roll!")
    return page


async def test_its_own_page_plays_and_no_other(client, address):
    assert address.startswith("http://127.0.0.1:")
    page = await connect(client, address)
    await see(page, b"Tom&Jerry O'Hara to roll")
    await page.send_json(["stdin", "a"])
    await see(page, b"roll!")
    await leave(page)
    for tab, words in ("b", b"Tom&Jerry O'Hara to roll"), ("a", b"roll!"):
        await see(page := await connect(client, address, tab), words)
        await leave(page)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.ws_connect(f"{address}ws/{'a' * 32}", origin="null")
    html = await (await client.get(address.removesuffix("/"))).text()
    assert not re.search("https?:", html)
    files = re.findall(r'"((?:static|page)/.*?)"', html)
    assert [(await client.head(address + file)).status for file in files] == [200] * 7


@on_linux
@pytest.mark.parametrize(("flags", "words"), [([], "printed"), (["--lang", "nb"], "skrev ut")])
async def test_nothing_is_served_without_the_token(client, server, address, words):
    origin, token = origin_of(address), token_of(address)
    assert re.fullmatch("[0-9a-f]{32}", token)
    for start in "", f"/{token[:-1]}", f"/{token}0", "/ø":
        for path in "/", "/static/js/textual.js", "/ws":
            answer = await client.get(origin + start + path)
            assert answer.status == 403
            assert words in await answer.text()
            assert token not in await answer.text()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{origin}{start}/ws/{'a' * 32}", origin=origin)
    assert list(processes_of(server)) == [server.pid]


async def test_the_page_cannot_be_framed_and_passes_its_token_to_nobody(client, address):
    headers = (await client.head(address)).headers
    assert headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in headers


@on_linux
async def test_neither_the_token_nor_a_name_is_in_a_command(client, server, address):
    await see(await connect(client, address), b"to roll")
    commands = processes_of(server)
    assert token_of(address) not in commands.pop(server.pid)
    assert commands
    assert not re.search(f"{token_of(address)}|Jerry", "".join(commands.values()))


async def test_nothing_is_imported_from_the_folder_it_was_started_in(client, address, tmp_path):
    (tmp_path / "textual.py").write_text("raise SystemExit")
    await see(await connect(client, address), b"to roll")


async def test_after_quitting_the_page_says_that_the_game_is_saved(client, address):
    page = await connect(client, address)
    assert await quit_at(page, b"to roll") == ["The game is saved.", GO_ON]


@pytest.mark.parametrize("flags", [[]])
async def test_with_no_game_the_page_says_only_how_to_go_on(client, address):
    assert await quit_at(await connect(client, address), b"Start") == [GO_ON]


@on_linux
@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-p", "Ada", "-p", "Bo"], "1 game could not be saved"),
        (["-p", "Ada", "-p", "Bo", "--lang", "nb"], "kunne ikke lagres"),
    ],
)
async def test_the_page_tells_once_of_a_game_that_was_not_saved(client, server, address, words):
    default_path().mkdir(parents=True)
    await see(page := await connect(client, address), b"Ada")
    signal_the_game(server, signal.SIGTERM)
    told, _go_on = await parting_words(page)
    assert words in told
    await see(await connect(client, address), b"Ada")


async def test_a_reload_keeps_moves_that_cannot_be_saved(client, address):
    await leave(await with_moves_unsaved(client, address))
    await see(page := await connect(client, address), b"not being saved")
    await page.send_json(["stdin", "\r"])
    await see(page, b"has the cup")


@on_linux
async def test_only_a_few_apps_wait_for_their_pages_and_what_one_lost_is_told(
    client, server, address
):
    await leave(await with_moves_unsaved(client, address))
    first = processes_of(server).keys() - {server.pid}
    for tab in "bcd":
        await see(page := await connect(client, address, tab), b"to roll")
        await leave(page)
    async with asyncio.timeout(60):
        while first & processes_of(server).keys():
            await asyncio.sleep(0.05)
    # A page that is left before it has shown the words does not use them up.
    await leave(await connect(client, address))
    told, go_on = await parting_words(await connect(client, address))
    assert (told.startswith("1 game could not be saved"), go_on) == (True, GO_ON)
    await see(await connect(client, address), b"to roll")


async def test_the_socket_is_not_compressed(client, address):
    page = await client.ws_connect(
        f"{address}ws/{'a' * 32}", origin=origin_of(address), compress=15
    )
    assert not page.compress


@pytest.mark.parametrize("probe", [{"WINDOWS_READER": "1"}])
async def test_an_app_with_the_reader_of_windows_ends_and_starts_again(client, address):
    assert await quit_at(await connect(client, address), b"to roll") == [
        "The game is saved.",
        GO_ON,
    ]
    await see(await connect(client, address), b"to roll")


async def test_a_reload_saves_the_moves_that_could_not_be_saved_before(client, address):
    page = await with_moves_unsaved(client, address)
    default_path().rmdir()
    await leave(page)
    await see(await connect(client, address), b"roll!")


@on_linux
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
async def test_a_signal_to_the_game_saves_them(client, server, address, name):
    page = await with_moves_unsaved(client, address)
    default_path().rmdir()
    signal_the_game(server, signal.Signals[name])
    assert await parting_words(page) == ["The game is saved.", GO_ON]
    await see(await connect(client, address), b"roll!")


@on_linux
@pytest.mark.parametrize(
    ("kill", "name"),
    [("kill", "SIGTERM"), ("kill", "SIGKILL"), ("killpg", "SIGHUP"), ("killpg", "SIGINT")],
)
async def test_the_servers_end_saves_them_and_leaves_no_process(
    client, server, address, logbook, kill, name
):
    page = await with_moves_unsaved(client, address)
    default_path().rmdir()
    getattr(os, kill)(server.pid, signal.Signals[name])
    await until_none_is_left(server)
    (entry,) = logbook.entries()
    assert logbook.open(entry.id)[0].state.roll_off.settled
    await leave(page)


@on_linux
async def test_a_stopping_server_tells_the_page_and_prints_no_other_address(
    client, server, address
):
    await see(page := await connect(client, address), b"to roll")
    server.terminate()
    saved, stopped = await parting_words(page)
    assert saved == "The game is saved."
    assert "new address" in stopped
    assert server.wait() == 0
    assert b"http" not in server.stdout.read()


async def test_the_page_for_a_stopped_server_is_in_the_games_language(client, address, logbook):
    settings.remember(logbook.database, "language", "nb")
    page = await connect(client, address)
    async with asyncio.timeout(60):
        texts = (message.json() async for message in page if isinstance(message.data, str))
        view = await anext(value async for kind, value in texts if kind == "view")
    assert view["stopped"].startswith("Spillet har stoppet")


@pytest.mark.parametrize("paste", ["\x1b[200~{}\x1b[201~", "{}"])
async def test_the_game_goes_on_after_a_huge_paste(client, address, paste):
    await see(page := await connect(client, address), b"to roll")
    for text in paste.format("q" * 10_000_000), "\x1b[200~\ud83c\x1b[201~", "a":
        await page.send_json(["stdin", text])
    await see(page, b"roll!")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], 'install "psutil'),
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


@on_linux
async def test_a_tabs_process_is_waited_for_after_its_output_has_ended(tmp_path):
    pytest.importorskip("textual_serve")
    from ship_tui.browser.process import Process

    process, ended = Process({}, by_touch=False), tmp_path / "ended"
    # As the app does, it ends its output only once it has been told to quit.
    told = "echo __GANGLION__; head -c 1 >/dev/null"
    process.command = f"{told}; exec >&- 2>&-; sleep 0.2; touch '{ended}'"
    await process.start(80, 24)
    await process.stop()
    assert ended.exists()


def test_under_pipx_the_missing_packages_are_injected(monkeypatch, capsys, tmp_path):
    (tmp_path / "pipx_metadata.json").touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setitem(sys.modules, "ship_tui.browser.server", None)
    monkeypatch.setattr(sys, "argv", ["ship-tui-browser"])
    assert browser.main() == 2
    command = shlex.split(capsys.readouterr().err.partition("first run: ")[2])
    words = [re.split("[<>]", word)[0] for word in command]
    assert words == ["pipx", "inject", "ship-tui", "psutil", "segno", "textual-serve"]
