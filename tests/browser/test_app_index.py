"""The page's own script is run in Node.js."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from ship_tui import browser

# As much of a browser as the page's own script touches.
BROWSER = """
const on = {}, seen = { sent: [] }, listener = (type, act) => on[type] = act;
const field = { focus() {}, blur() {} }, keyboard = { offsetHeight: 40 },
  again = { hidden: true, focus() {} };
const terminal = { dataset: { fontSize: "16" }, clientWidth: 360, clientHeight: 600,
  querySelector: () => field, addEventListener: listener };
const addEventListener = listener;
let WebSocket = class { OPEN = 1; addEventListener = listener;
  send(data) { seen.sent.push(data); } };
const document = { fonts: { load() {} } },
  location = { host: "here", pathname: "/token/", reload: () => seen.reloaded = true };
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
    assert re.fullmatch("ws://here/token/ws/[0-9a-f]{32}", duplicate)


def test_nothing_is_sent_on_a_socket_that_is_not_open():
    sent = on_the_page("""
        const socket = new WebSocket();
        for (socket.readyState of [0, 1, 2, 3]) socket.send(socket.readyState);
        return seen.sent;
    """)
    assert sent == [1]


def test_a_closed_socket_shows_the_latest_parting_words():
    shown = on_the_page("""
        new WebSocket();
        for (const data of ['["parting", "a"]', '["parting", "b"]', new ArrayBuffer(1)])
          on.message({ data });
        const hidden = again.hidden;
        on.close();
        return [hidden, again.hidden, again.textContent];
    """)
    assert shown == [True, False, "b"]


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
