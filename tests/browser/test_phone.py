"""What surrounds a turn on a phone: typing, going back, turning, copying and a poor network."""

import re

import pytest
from textual.color import Color

from ship_tui.ui.art.palette import palette_for
from tests.browser.helpers import FINGER, TWO
from tests.browser.visitor import PHONE, chromium
from tests.nights import paid
from tests.storage.helpers import latest
from tests.ui.helpers import at_the_pub, by_scores

pytestmark = pytest.mark.slow
SILENT_SOCKET = """WebSocket = class extends EventTarget {
  constructor() { super(); sessionStorage.sockets = Number(sessionStorage.sockets ?? 0) + 1; }
  close() {}
};
delete AbortSignal.timeout;
const later = setTimeout;
setTimeout = (run, delay, ...rest) => later(run, delay === 5000 ? 100 : delay, ...rest);"""


@pytest.fixture
def flags():
    return []


async def tap_field(visitor, index):
    """Fields are counted from the top."""
    await visitor.page.wait_for_function(f"document.querySelectorAll('input').length > {index}")
    box = sorted(await visitor.boxes("input"), key=lambda each: each["y"])[index]
    await visitor.touch((box["x"] + box["width"] - 20, box["y"] + box["height"] / 2))


async def test_a_composed_name_stays_where_it_was_typed_and_runs_no_command(phone, address):
    parent = await phone(address)
    await tap_field(parent, 0)
    await parent.compose("Sara")
    await tap_field(parent, 1)
    await parent.page.wait_for_function("document.activeElement.placeholder === 'Player 2'")
    await parent.compose("<b>Tuqa")
    await parent.tap("Start")
    await parent.see("Sara to roll")
    await parent.page.keyboard.type("as tq")
    await parent.tap("Roll all")
    await parent.see("roll!")
    assert latest().state.names == ("Sara", "<b>Tuqa")
    assert (await parent.page.locator("input, b").count(), parent.errors) == (0, [])
    assert not re.search("^[a-z ]", "\n".join(parent.sent), re.MULTILINE)


async def test_enter_goes_to_the_next_name_and_pasted_lines_are_players(phone, address):
    parent = await phone(address)
    await tap_field(parent, 0)
    await parent.compose("Åse")
    await parent.page.keyboard.insert_text("Åse")
    await parent.page.keyboard.press("Enter")
    await parent.page.wait_for_function("document.activeElement.placeholder === 'Player 2'")
    await parent.page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "Bo\\nCy\\n");
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    await parent.see("Åse, Bo and Cy")
    await parent.page.wait_for_function("document.activeElement.value === 'Cy'")


async def test_half_typed_names_survive_a_reconnect(phone, network):
    parent = await phone(await network.start())
    await tap_field(parent, 0)
    await parent.compose("Chri")
    await parent.see("Chri and Player 2")
    await network.drop_and_come_back(parent)
    await parent.see("Chri and Player 2")
    await tap_field(parent, 0)
    await parent.page.keyboard.type("s")
    await parent.see("Chris and Player 2")


@pytest.mark.parametrize("flags", [["--resume"]])
async def test_a_connection_that_drops_in_mid_payment_loses_and_repeats_nothing(phone, network):
    at_the_pub(2, 9, 2, ante=50)
    keeper = await phone(await network.start())
    for label in "Table", "Settle up", "Other amount":
        await keeper.tap(label)
    await tap_field(keeper, 0)
    await keeper.page.keyboard.type("20")
    await keeper.see("Bo paid Ada 20")
    network.go_silent()
    await keeper.tap("Paid")
    await network.drop_and_come_back(keeper)
    await keeper.see("Cancel")
    assert paid() == []
    await keeper.tap("Paid")
    await keeper.see("Bo pays Ada 30")
    assert paid() == [("Bo", "Ada", 20)]


@pytest.mark.parametrize("flags", [TWO])
async def test_back_goes_back_one_screen_at_a_time(phone, address):
    player = await phone(address)
    for label in "Table", "Add player", "Cancel", "Settings":
        await player.tap(label)
    await player.see("Theme")
    await player.page.wait_for_function("history.state?.depth === 3")
    for label in "Hand over", "Ada has the cup", "Continue":
        await player.page.evaluate("history.back()")
        await player.see(label)
    assert (await player.page.evaluate("history.state"), len(player.sockets)) == (None, 1)


@pytest.mark.parametrize("flags", [TWO])
async def test_turning_the_phone_fits_the_game_again(address):
    async with chromium(PHONE | {"viewport": {"width": 360, "height": 560}}) as visit:
        # Playwright would give the screen the size of the window.
        screen = (
            "Object.defineProperties(screen, { width: { value: 360 }, height: { value: 640 } })"
        )
        player = await visit(address, screen)
        await player.tap("Table")
        await player.see("Hand over")
        for loads, (width, height) in enumerate(((640, 280), (360, 560)), 2):
            await player.page.set_viewport_size({"width": width, "height": height})
            await player.until_loaded(loads)
            await player.see("Hand over")
            (_left, top), (_left, below) = await player.pixel(0, 0), await player.pixel(0, 3)
            assert below - top >= FINGER
        assert player.errors == []


@pytest.mark.parametrize("flags", [["--resume"]])
async def test_both_of_two_overlapping_taps_count(phone, address):
    by_scores(9)
    keeper = await phone(address)
    await keeper.see("Bo's turn")
    spots = [await keeper.pixel(*await keeper.see(score)) for score in ("3", "11")]
    await keeper.tap_with_two_thumbs(*spots)
    await keeper.see("Round 2 of 10")
    assert latest().state.scores == ((9,), (3,), (11,))


@pytest.mark.parametrize("flags", [TWO])
async def test_a_socket_that_hangs_is_tried_a_few_times_and_then_explained(phone, address):
    player = await phone(address, SILENT_SOCKET)
    await player.page.get_by_text("cannot connect to the game").wait_for()
    assert await player.page.evaluate("sessionStorage.sockets") == "3"
    assert player.errors == []


@pytest.mark.parametrize("flags", [["--resume"]])
async def test_copy_works_on_a_page_that_is_not_a_secure_context(address):
    at_the_pub(["<i>Ada", "Bo"], 9, 2)
    # Only this browser takes the name for the loopback address.
    mapped = "--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server"
    async with chromium(PHONE, *mapped) as visit:
        player = await visit(address.replace("127.0.0.1", "game.test"))
        assert await player.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
        for label in "Table", "Settle up", "Copy":
            await player.tap(label)
        await player.page.locator("#copy button").tap()
        await player.page.get_by_text("Copied").wait_for()
        text = await player.page.locator("#copy textarea").input_value()
        await player.page.set_content("<textarea></textarea>")
        await player.page.locator("textarea").press("Control+v")
        assert await player.page.locator("textarea").input_value() == text
        assert "Bo pays <i>Ada 1." in text


async def test_the_pages_frame_follows_the_theme(phone, address):
    player = await phone(address)
    for label in "Settings", "Light":
        await player.tap(label)
    light = palette_for("light", "truecolor").page
    await player.page.wait_for_selector(
        f"meta[name=theme-color][content='{light}']", state="attached"
    )
    shown = await player.page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert Color.parse(shown) == Color.parse(light)


@pytest.mark.parametrize("flags", [[*TWO, "--ante", "2"]])
async def test_typing_replaces_what_the_app_has_selected(phone, address):
    player = await phone(address)
    steps = (["Table", "Rename"], "Cy", "Cy's turn"), (["Table", "Ante"], "0.001", "decimals")
    for labels, text, then in *steps, ([], "30", "Pot: 60"):
        for label in labels:
            await player.tap(label)
        await player.page.wait_for_function("""() => {
          const { value, selectionStart, selectionEnd } = document.activeElement;
          return value && selectionEnd - selectionStart === value.length;
        }""")
        # At a person's pace, since a quick second Enter does not count.
        await player.page.keyboard.type(f"{text}\n", delay=200)
        await player.see(then)


async def test_back_from_a_roll_off_that_has_not_begun_leaves_no_game(phone, address, logbook):
    player = await phone(address)
    await player.tap("Start")
    await player.see("Roll-off")
    await player.page.wait_for_function("history.state?.depth === 1")
    await player.page.evaluate("history.back()")
    await player.see("At the pub")
    assert logbook.entries() == []


@pytest.mark.parametrize("flags", [["--resume"]])
async def test_on_a_computer_keys_alone_copy_and_go_back(desktop, address):
    at_the_pub(2, 9, 2)
    player = await desktop(address)
    for label, key in ("Table", "t"), ("Settle up", "b"), ("All paid", "k"):
        await player.see(label)
        await player.page.keyboard.press(key)
    await player.page.get_by_text("Copied").wait_for()
    await player.page.keyboard.press("Escape")
    await player.see("All paid")
