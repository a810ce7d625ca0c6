"""Every screen: as a snapshot, in both languages, and in every palette."""

import re

import pytest
from rich._palettes import STANDARD_PALETTE
from rich.color import ColorSystem

from tests.ui.scenes import SCENES, scene

DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Only these show players' scores in a line that may be cut short.
MAY_ELIDE = ("logbook", "house-rules")
TERMINALS = {
    "truecolor": {},
    "256": {"COLORTERM": ""},
    "16": {"COLORTERM": "", "TERM": "xterm"},
    "grey": {"NO_COLOR": "1"},
}


def luminance(colour, terminal):
    if terminal == "16":
        rgb = STANDARD_PALETTE[colour.downgrade(ColorSystem.STANDARD).number]
    else:
        rgb = (
            colour.downgrade(ColorSystem.EIGHT_BIT) if terminal == "256" else colour
        ).get_truecolor()
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in rgb)
    )
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def faint_text(person, terminal):
    for strip in person.strips:
        for text, style, _ in strip:
            # A lone z is the sleeping captain's snore, which is scenery.
            if re.search(r"[^\W_zZ]", text):
                dark, light = sorted(luminance(c, terminal) for c in (style.color, style.bgcolor))
                if (light + 0.05) / (dark + 0.05) < 4.5:
                    yield text, style


@pytest.mark.parametrize("name", SCENES)
async def test_snapshot(name, snapshot):
    async with scene(name, (80, 24)) as person:
        assert DATE.sub("YYYY-MM-DD", person.text) == snapshot


@pytest.mark.parametrize("name", SCENES)
async def test_the_longer_language_fits_every_size(name):
    async with scene(name, (80, 24), "nb") as person:
        for size in (80, 24), (50, 16), (120, 40):
            await person.resize(*size)
            assert "Avslutt" in person.lines[-1]
            assert name in MAY_ELIDE or "…" not in person.text, person.text


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("terminal", TERMINALS)
async def test_all_text_has_a_contrast_of_four_and_a_half(theme, terminal, monkeypatch):
    for variable, value in TERMINALS[terminal].items():
        monkeypatch.setenv(variable, value)
    async with scene("pub-game", (80, 24), theme=theme) as person:
        tour = [[], ["2"], ["s"], ["?"], ["escape", "o"], ["escape", "n", "tab", "tab", *"x" * 25]]
        tour += [
            ["escape", "l"],
            ["d"],
            ["escape", "right"],
            ["right"],
            ["escape", "tab", "tab", "backspace", "enter", "a"],
        ]
        for keys in tour:
            await person.press(*keys)
            assert not list(faint_text(person, terminal)), person.screen
        assert person.screen == "RollOff"
    async with scene("winner", (80, 24), theme=theme) as person:
        assert not list(faint_text(person, terminal))
        await person.press("v")
        assert not list(faint_text(person, terminal))
