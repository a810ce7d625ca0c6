"""The page is tested in a real browser, as a phone and as a computer."""

import asyncio
import random
import re

import pytest

from ship_tui.game import Declare
from tests.browser.helpers import FINGER, TWO
from tests.games import play_out, roll, score
from tests.ui.helpers import by_scores
from tests.ui.person import stored

pytestmark = pytest.mark.slow

HIDE_AND_SHOW = """
for (const value of [true, false]) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def flags():
    return TWO


async def first_roll(visitor):
    await visitor.tap("Roll")
    await visitor.see("Stand on 9")


@pytest.mark.parametrize(
    ("flags", "labels"),
    [
        (["--rounds", "2", "--seed", "5"], ["Start", "Rematch"]),
        (["--rounds", "1", "--seed", "6", "--lang", "nb"], ["Start", "Omkamp"]),
    ],
)
async def test_a_thumb_plays_a_whole_game_on_one_spot(phone, address, logbook, labels):
    child = await phone(address)
    assert await child.page.evaluate("[innerWidth, innerHeight, devicePixelRatio]") == [360, 640, 3]
    _column, row = await child.see(labels[0])
    thumb = await child.pixel(3, row)
    async with asyncio.timeout(240):
        while not child.find(labels[1]):
            await child.touch(thumb)
            # At a child's pace, since a quick second tap does not count.
            await asyncio.sleep(0.9)
    state = logbook.open(logbook.entries()[-1].id)[0].state
    assert state.winners
    assert child.errors == []


@pytest.mark.parametrize("flags", [["--resume"]])
@pytest.mark.parametrize(
    ("prepare", "count"),
    [
        (stored, 1),
        (lambda: roll(stored(), "65412"), 7),
        (lambda: stored(real_dice=True), 9),
        (lambda: by_scores(9, 3), 12),
    ],
    ids=["roll", "dice", "faces", "scores"],
)
async def test_what_is_tapped_in_every_turn_is_large_enough(phone, address, prepare, count):
    prepare()
    player = await phone(address)
    await player.see("Help")
    (left, top), (right, bottom) = await player.pixel(0, 0), await player.pixel(1, 1)
    # These are the top edges of buttons and dice. Each is at least three rows high.
    edges = re.findall("(?<=[▗ ])▄{3,}(?=[▖ ])", player.text.rpartition("~")[2])
    assert len(edges) >= count, player.text
    assert (min(map(len, edges)) + 2) * (right - left) >= FINGER, player.text
    assert 3 * (bottom - top) >= FINGER


@pytest.mark.parametrize("flags", [["--resume"]])
async def test_a_score_is_taken_from_every_corner_of_its_button(phone, address, logbook):
    by_scores(9, 3)
    keeper = await phone(address)
    # Two buttons take turns, since a quick second tap on one does not count.
    corners = ("Cy", 7, -1, -1), ("Ada", 5, 1, -1), ("Bo", 7, -1, 1), ("Cy", 5, 1, 1)
    for name, cargo, dx, dy in corners:
        await keeper.see(f"{name}'s turn")
        column, row = await keeper.see(str(cargo))
        edge = next(f for f in re.finditer("▗▄+▖", keeper.lines[row - 1]) if f.end() > column)
        x, y = await keeper.pixel((edge.start() + edge.end() - 1) / 2, row)
        await keeper.touch((x + dx * FINGER / 2, y + dy * FINGER / 2))
    await keeper.see("Round 3 of 10")
    assert logbook.open(logbook.entries()[0].id)[0].moves[-4:] == [Declare(7), Declare(5)] * 2


@pytest.mark.parametrize("flags", [[]])
async def test_a_swipe_scrolls_and_taps_nothing(phone, address):
    for seed in range(40):
        play_out(stored([f"Nr{seed}", "Bo"], rounds=1), random.Random(seed))
    reader = await phone(address)
    await reader.tap("Logbook")
    _column, row = await reader.see("40 games") and await reader.see("Nr35")
    reader.sent.clear()
    await reader.swipe(await reader.pixel(20, row), await reader.pixel(20, row - 8.5))
    await reader.until(lambda: reader.find("Nr35")[1] == row - 8)
    await reader.swipe(await reader.pixel(20, row - 8), await reader.pixel(20, row + 0.5))
    await reader.until(lambda: reader.find("Nr35")[1] == row)
    assert not re.search(r"\[<0;", "".join(reader.sent))


@pytest.mark.parametrize("flags", [["--resume"]])
async def test_a_sideways_swipe_scrolls_the_rounds(phone, address):
    score(stored(rounds=20), 11, *[3] * 35)
    reader = await phone(address)
    await reader.tap("Scores")
    await reader.see("Continue")
    _column, row = await reader.see("Ada")
    await reader.until(lambda: " 11★" not in reader.lines[row])
    for _ in range(3):
        await reader.swipe(await reader.pixel(3, row), await reader.pixel(43, row))
    await reader.until(lambda: " 11★" in reader.lines[row])


async def test_after_a_dropped_connection_the_game_goes_on_with_no_tap(phone, network):
    player = await phone(await network.start())
    await first_roll(player)
    await network.drop_and_come_back(player)
    await player.tap("Stand on 9")
    await player.see("Bo's turn")


async def test_a_socket_that_fails_to_open_is_tried_again(phone, address):
    fail_once = """WebSocket = class extends WebSocket { constructor(address) {
      super(address);
      if (!sessionStorage.failed) sessionStorage.failed = true, this.close();
    } }"""
    await (await phone(address, fail_once)).see("Ada has the cup")


async def test_a_phone_that_has_slept_goes_on_as_it_wakes(phone, network):
    player = await phone(await network.start())
    await first_roll(player)
    network.go_silent()
    await player.page.evaluate(HIDE_AND_SHOW)
    await player.until_loaded(2)
    await player.tap("Stand on 9")
    await player.see("Bo's turn")


async def test_a_reload_keeps_its_game_and_a_duplicate_starts_its_own(phone, address):
    busy = """BroadcastChannel = class extends BroadcastChannel {
      postMessage(data) { setTimeout(() => super.postMessage(data), 500); }
    }"""
    player = await phone(address, busy)
    await first_roll(player)
    await player.page.reload()
    await player.until_loaded(2)
    await player.see("Stand on 9")
    inherited = await player.page.evaluate("JSON.stringify(sessionStorage)")
    duplicate = await phone(address, f"Object.assign(sessionStorage, {inherited})")
    await duplicate.see("Ada has the cup")
    await player.tap("Stand on 9")
    await player.see("Bo's turn")
    assert (len(player.sockets), player.errors, duplicate.errors) == (2, [], [])


async def test_a_tab_that_the_phone_has_discarded_comes_back_to_its_game(phone, address):
    player = await phone(address)
    await first_roll(player)
    kept = await player.page.evaluate("JSON.stringify(sessionStorage)")
    await player.page.close()
    await (await phone(address, f"Object.assign(sessionStorage, {kept})")).see("Stand on 9")


async def test_a_wrong_token_shows_where_the_address_is_and_opens_no_socket(phone, address):
    stranger = await phone(address[:-2] + "x/")
    assert "printed in its terminal" in await stranger.page.inner_text("body")
    assert (await stranger.page.evaluate("innerWidth"), stranger.sockets) == (360, [])


async def test_keys_play_and_after_quitting_a_new_key_goes_on(desktop, address):
    player = await desktop(address)
    await player.see("Press Space")
    await player.page.keyboard.press("Space")
    await player.see("Stand on 9")
    await player.page.keyboard.down("q")
    await (again := player.page.locator("#again")).wait_for()
    assert (await again.inner_text()).startswith("The game is saved.")
    # The key that quit is still held.
    await player.page.keyboard.down("q")
    await player.page.keyboard.press("Shift")
    assert await player.page.evaluate(
        "performance.getEntriesByType('resource').every(e => e.initiatorType != 'fetch')"
    )
    await player.page.keyboard.press("x")
    await player.until_loaded(2)
    await player.see("Stand on 9")
    assert player.errors == []


async def test_pasting_and_reloading_are_left_to_the_browser(desktop, address):
    player = await desktop(address)
    await player.see("Press Space")
    player.sent.clear()
    for key in "Control+v", "Control+r", "F5", "F1":
        await player.page.keyboard.press(key)
    await player.see("How to play")
    assert not re.search(r"\x16|\x12|\[15~", "".join(player.sent))
