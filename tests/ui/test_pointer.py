"""Whatever can be clicked answers the pointer."""

import pytest

from tests.games import score
from tests.ui.person import launched, stored
from tests.ui.scenes import scene
from tests.ui.test_play import die_over

CLICKABLE = {
    "setup": [
        "Start",
        "Remove",
        "Person",
        "Add player",
        "Target",
        "Rounds",
        "Alone",
        "At home",
        "House",
    ],
    "house-rules": ["Ante", "Either die", "House rules", "Continue", "Logbook", "Quit"],
    "roll-off": ["Roll (Space)", "Roll all", "Back"],
    "cargo": ["Stand on", "Re-roll", "STANDINGS", "Hint"],
    "real-dice": ["←", "OK", "Undo"],
    "winner": ["Rematch", "New game", "Review"],
    "logbook": ["Players", "Finished", "Delete"],
    "delete": ["Keep it", "Yes, delete"],
    "settings": ["Norsk", "Light", "Done"],
}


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


async def test_a_die_is_framed_under_the_pointer():
    async with scene("turn", (80, 24)) as person:
        assert "┏" not in person.text
        await person.point(die_over(person, "keep"))
        assert "┏" in person.text


async def test_a_scrollbar_drags():
    async with scene("help", (80, 24)) as person:
        assert "Quit. The game" not in person.text
        await person.drag((79, 3), (79, 22))
        assert "Quit. The game" in person.text


async def test_dragging_the_rounds_never_cuts_a_score_in_half():
    score(stored(rounds=40), *[12] * 78)
    async with launched("--resume") as person:
        await person.press("s")
        y, seen = person.find("Bo")[1], set()
        for x in range(69, 60, -1):
            await person.press("end")
            await person.drag((70, y + 1), (x, y + 1))
            seen.add(person.lines[y - 2])
            assert set(person.lines[y].split("│")[1].split()) == {"12"}
        assert len(seen) > 2


async def test_a_long_logbook_is_read_to_its_end(logbook):
    stored(["First", "Bo"])
    for _ in range(230):
        stored()
    async with launched() as person:
        await person.press("l", *["pagedown"] * 16)
        assert "First" in person.text
        await person.press("escape", "l", "end", "enter")
        assert person.state.name(0) == "First"
