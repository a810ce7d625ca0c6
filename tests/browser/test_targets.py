"""Every screen is visited on a phone, and everything that can be tapped is measured."""

import importlib
import json
import pkgutil
from pathlib import Path

import pytest

from ship_tui.game import Declare
from ship_tui.i18n import _, use_language
from ship_tui.ui import screens
from ship_tui.ui.screens.base import BaseScreen
from tests.browser.helpers import FINGER
from tests.games import score
from tests.ui.person import stored

pytestmark = pytest.mark.slow
OWN = "input", "#copy:not([hidden]) button"
LONG = ["Christopher Robin Alpha", "Christopher Robin Beta", "Wilhelmina Åsheim-Østby", "李雷"]
# A label to tap, or None for the browser's Back, and the screen that it leads to.
TOUR = [
    *(("House rules", "Setup"), ("close", "Setup"), ("At the pub", "Setup")),
    *(("Help", "Help"), (None, "Setup"), ("Settings", "Settings"), (None, "Setup")),
    *(("Logbook", "Logbook"), ("Delete", "Confirm"), (None, "Logbook")),
    *(("Records", "Logbook"), ("Dice", "Logbook"), ("Players", "Logbook"), ("Open", "Player")),
    *(("Rename or merge", "AskPlayer"), (None, "Player"), (None, "Logbook")),
    *(("Money", "Money"), ("Combine", "Settle"), ("Other amount", "Payment"), (None, "Settle")),
    *(("Currency", "AskText"), (None, "Settle"), ("Copy", "Copy"), (None, "Settle")),
    *((None, "Money"), (None, "Setup"), ("Continue", "Turn"), ("Correct", "Correct")),
    *((None, "Turn"), ("Table", "Table"), ("Add player", "AskPlayer"), (None, "Table")),
    *(("Leave", "Confirm"), (None, "Table"), (None, "Turn"), ("Scores", "Scoreboard")),
    *((None, "Turn"), ("9", "Scoreboard"), ("Review", "Review"), (None, "Scoreboard")),
    *(("Rematch", "RollOff"),),
]


@pytest.fixture
def probe(tmp_path):
    return {"FRAME": str(tmp_path / "frame.json")}


def test_the_tour_misses_no_screen():
    for module in pkgutil.iter_modules(screens.__path__):
        importlib.import_module(f"{screens.__name__}.{module.name}")

    def kinds(base):
        return {each for kind in base.__subclasses__() for each in kinds(kind)} or {base.__name__}

    # Quit is a Confirm with other words, and News is a Copy with no button.
    assert kinds(BaseScreen) - {"QuitScreen"} <= {f"{name}Screen" for _label, name in TOUR}


@pytest.mark.parametrize("flags", [["--lang", "en"], ["--lang", "nb"]])
async def test_every_target_is_high_enough_for_a_finger(phone, address, probe, flags, wait):
    stake = {"scoring": "pot", "ante": 10, "currency": "kr", "real_dice": True, "rounds": 1}
    for hours in -48, 24:
        wait(hours)
        score(stored(LONG, **stake), 9, 2, 0, 4)
    wait(24)
    score(stored(LONG, **stake), 5, 2).play(Declare(3))
    visitor, measured = await phone(address), []

    def frame():
        return json.loads(Path(probe["FRAME"]).read_text())

    use_language(flags[1])
    steps = [(label and _(label), f"{name}Screen") for label, name in TOUR]
    use_language("en")
    for label, name in steps:
        before = visitor.text
        await (visitor.tap(label) if label else visitor.page.evaluate("history.back()"))
        await visitor.until(lambda before=before: visitor.text != before)
        await visitor.until(lambda name=name: frame()["screen"] == name)
        await visitor.until(
            lambda: (
                [line.strip() for line in frame()["lines"][-3:]]
                == [line.strip() for line in visitor.lines[-3:]]
            )
        )
        await visitor.page.locator("#copy").wait_for(
            state="visible" if name == "CopyScreen" else "hidden"
        )
        (_left, top), (_left, below) = await visitor.pixel(0, 0), await visitor.pixel(0, 1)
        heights = [(what, rows * (below - top)) for what, _width, rows in frame()["targets"]]
        for own in OWN:
            heights += [(own, box["height"]) for box in await visitor.boxes(own)]
        assert [what for what, height in heights if height < FINGER] == [], visitor.text
        measured += [what for what, _height in heights]
    assert (len(measured) > 200, set(OWN) - set(measured), visitor.errors) == (True, set(), [])
