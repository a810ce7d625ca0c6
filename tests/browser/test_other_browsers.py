"""A game, typing and Copy in Firefox and WebKitGTK, each driven by its own WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.storage.helpers import latest

pytestmark = pytest.mark.slow
PATIENCE = 60
ENTER, CONTROL = "\ue007", "\ue009"
BROWSERS = {
    "geckodriver": lambda: {
        "moz:firefoxOptions": {"binary": shutil.which("firefox-esr"), "args": ["-headless"]}
    },
    "WebKitWebDriver": dict,
}


class Browser:
    """The page draws on a canvas, so the screen is read from the app's side."""

    def __init__(self, driver, frame):
        self._url, self._frame = driver, Path(frame)

    def ask(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(
            self._url + path, data, {"Content-Type": "application/json"}, method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return json.load(answer)["value"]

    def start(self, capabilities):
        self.until(lambda: self.ask("/status", "GET"))
        session = self.ask("/session", capabilities={"alwaysMatch": capabilities})
        self._url += f"/session/{session['sessionId']}"

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(OSError):
                if found := condition():
                    return found
            time.sleep(0.05)
        return pytest.fail("Waited in vain at:\n" + "\n".join(self.lines))

    def run(self, script):
        return self.ask("/execute/sync", script=f"return {script}", args=[])

    @property
    def lines(self):
        return json.loads(self._frame.read_text())["lines"]

    def see(self, label):
        """Return the cell of a label's lowest match."""

        def find():
            rows = reversed(list(enumerate(self.lines)))
            return next(((line.index(label) + 1, y) for y, line in rows if label in line), None)

        return self.until(find)

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": int(x), "y": int(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def box(self, selector):
        return self.until(
            lambda: self.run(
                f"document.querySelector('{selector}')?.getBoundingClientRect().toJSON()"
            )
        )

    def click_on(self, selector):
        self.until(lambda: self.box(selector)["height"])
        box = self.box(selector)
        self.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def click_cell(self, column, row):
        box, lines = self.box(".xterm-screen"), self.lines
        x = box["x"] + (column + 0.5) * box["width"] / len(lines[-1])
        self.click(x, box["y"] + (row + 0.5) * box["height"] / len(lines))

    def keys(self, *steps):
        self.ask("/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def type(self, text):
        self.keys(*({"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")))


@pytest.fixture
def probe(tmp_path):
    return {"FRAME": str(tmp_path / "frame.json")}


@pytest.fixture(params=BROWSERS)
def browser(request, probe):
    needed = [shutil.which(each) for each in (request.param, "xvfb-run")]
    if not all(needed):
        pytest.skip(f"It needs {request.param}, its browser and Xvfb.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", request.param, "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            browser = Browser(f"http://127.0.0.1:{port}", probe["FRAME"])
            browser.start(BROWSERS[request.param]())
            yield browser
            browser.ask("", "DELETE")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@pytest.mark.parametrize("flags", [["--rounds", "1", "--seed", "5", "--no-animation"]])
@pytest.mark.parametrize("query", ["?touch", ""], ids=["fields", "keys"])
def test_names_are_typed_a_game_is_played_and_its_result_is_copied(browser, address, query):
    browser.ask("/url", url=address + query)
    browser.see("Start")
    if query:
        browser.click_on("input")
    browser.type(f"Åse{ENTER}")
    browser.until(
        lambda: not query or browser.run("document.activeElement.placeholder") == "Player 2"
    )
    browser.type("Bo")
    _column, row = browser.see("Åse and Bo") and browser.see("Start")
    browser.click_cell(browser.see("Start")[0], row)
    browser.see("Roll-off")
    time.sleep(0.6)
    deadline = time.monotonic() + PATIENCE
    while not latest().state.winners and time.monotonic() < deadline:
        browser.click_cell(4, row)
        # At a child's pace, since a quick second press does not count.
        time.sleep(0.9)
    assert latest().state.names == ("Åse", "Bo")
    browser.click_cell(*browser.see("Copy"))
    browser.click_on("#copy button")
    browser.until(lambda: "Copied" in browser.run("copy.textContent"))
    text = browser.run("copy.firstElementChild.value")
    browser.run("(document.body.innerHTML = '<textarea></textarea>', 0)")
    browser.click_on("textarea")
    paste = ("keyDown", CONTROL), ("keyDown", "v"), ("keyUp", "v"), ("keyUp", CONTROL)
    browser.keys(*({"type": kind, "value": key} for kind, key in paste))
    browser.until(lambda: browser.run("document.querySelector('textarea').value") == text)
    assert text.startswith("Ship, Captain and Crew. ")
