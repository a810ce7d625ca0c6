"""Whatever can be clicked answers the pointer."""

import pytest

from tests.ui.scenes import scene

CLICKABLE = {
    "setup": [
        "Start",
        "Person",
        "Add player",
        "Target",
        "Rounds",
        "Alone",
        "Quick",
        "At home",
        "House",
    ],
    "house-rules": ["Ante", "Either die", "House rules", "Continue", "Logbook", "Quit"],
    "roll-off": ["Roll (Space)", "Roll all", "Back"],
    "cargo": ["Stand on", "Re-roll", "POINTS", "Hint"],
    "real-dice": ["←", "OK", "Undo"],
    "winner": ["Rematch", "New game", "Review"],
    "logbook": ["Players", "Finished", "Delete"],
    "delete": ["Keep it", "Yes, delete"],
    "settings": ["Norsk", "Light", "Done"],
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", CLICKABLE)
@pytest.mark.parametrize("terminal", ["xterm-256color", "xterm"])
async def test_a_control_lights_up_and_goes_back(name, terminal, monkeypatch):
    monkeypatch.setenv("TERM", terminal)
    monkeypatch.setenv("COLORTERM", "truecolor" if "256" in terminal else "")
    async with scene(name, (80, 24)) as person:
        still = person.strips
        for label in CLICKABLE[name]:
            await person.point(label)
            assert person.strips != still, label
            await person.point((0, 0))
            assert person.strips == still, label
