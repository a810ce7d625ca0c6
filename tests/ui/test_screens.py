"""Every screen: as a snapshot, in both languages, and in every palette."""

import re
from string import ascii_letters, digits

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from rich._palettes import STANDARD_PALETTE

from ship_tui import i18n
from tests.colours import contrast
from tests.ui.display import cells_of
from tests.ui.person import launched
from tests.ui.scenes import SCENES, scene

LETTERS = ascii_letters + digits + "".join(map(chr, range(0xC0, 0x180)))
DATE = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d)?")
# Only these show players' names or scores in a line that may be cut short.
MAY_ELIDE = ("logbook", "house-rules", "regulars", "pub-setup", "money")
# A change of language would fold these up, or leave their words as they were given.
OPENED_AFRESH = ("house-rules", "regulars", "add-player", "copy", "leaving", "settings", "tab")
VGA = [STANDARD_PALETTE[number].hex for number in range(16)]
XTERM = [
    *("#000000", "#cd0000", "#00cd00", "#cdcd00", "#0000ee", "#cd00cd", "#00cdcd", "#e5e5e5"),
    *("#7f7f7f", "#ff0000", "#00ff00", "#ffff00", "#5c5cff", "#ff00ff", "#00ffff", "#ffffff"),
]
TERMINALS = {
    "truecolor": {},
    "256": {"COLORTERM": ""},
    "16": {"COLORTERM": "", "TERM": "xterm"},
    "grey": {"NO_COLOR": "1"},
}


def as_drawn(style, terminal):
    """Each pair of colours that a terminal of this kind may show."""
    front, back = style.color, style.bgcolor
    if terminal != "16":
        return [(front.get_truecolor().hex, back.get_truecolor().hex)]
    fronts = {front.number, front.number | 8} if style.bold else {front.number}
    return [(palette[n], palette[back.number]) for palette in (VGA, XTERM) for n in fronts]


def faint_text(person, terminal):
    for strip in person.strips:
        for text, style, _ in strip:
            # A lone z is the sleeping captain's snore, which is scenery.
            is_text = re.search(r"[^\W_zZ]", text)
            if is_text and any(contrast(*pair) < 4.5 for pair in as_drawn(style, terminal)):
                yield text, style


def colour_map(strips):
    """The screen with a letter for each cell's look, and then what the letters stand for."""
    letters, rows = {}, []
    for strip in strips:
        rows.append("")
        for text, style, _ in strip:
            for cell in cells_of(text):
                blank = cell == " " and not style.underline
                look = f"on {style.bgcolor.name}" if blank else str(style)
                rows[-1] += letters.setdefault(look, LETTERS[len(letters)])
    return "\n".join([*rows, *(f"{letter} {look}" for look, letter in letters.items())])


@pytest.mark.parametrize("name", SCENES)
@pytest.mark.slow
async def test_snapshot(name, snapshot):
    async with scene(name, (80, 24)) as person:
        assert DATE.sub("YYYY-MM-DD HH:MM", person.text) == snapshot(name="text")
        assert colour_map(person.strips) == snapshot(name="colours")


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
async def test_the_longer_language_fits_every_size(name):
    async with scene(name, (80, 24), "nb" if name in OPENED_AFRESH else "en") as person:
        if name not in OPENED_AFRESH:
            person.app.context.preferences.change("language", "nb")
            await person.settle()
        for size in (80, 24), (50, 16), (40, 30), (120, 40):
            if size != person.app.size:
                await person.resize(*size)
            assert ("Avbryt" if name == "correct" else "Avslutt") in person.lines[-1]
            assert name in MAY_ELIDE or "…" not in person.text, person.text


@pytest.mark.slow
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
        assert (person.screen, list(faint_text(person, terminal))) == ("Scoreboard", [])
        await person.press("v")
        assert (person.screen, list(faint_text(person, terminal))) == ("Review", [])
    async with scene("second-game", (80, 24), theme=theme) as person:
        for keys, screen in ([], "Turn"), (["t", "b"], "Settle"), (["a"], "Payment"):
            await person.press(*keys)
            assert (person.screen, list(faint_text(person, terminal))) == (screen, [])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "screen"),
    [
        ("settings", "Settings"),
        ("house-rules", "Setup"),
        ("logbook", "Logbook"),
        ("delete", "Confirm"),
        ("help", "Help"),
        ("winner", "Scoreboard"),
    ],
)
async def test_no_color_leaves_only_greys(name, screen, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with scene(name, (80, 24)) as person:
        assert person.screen == screen
        styles = {segment.style for strip in person.strips for segment in strip}
        colours = {c.get_truecolor() for s in styles for c in (s.color, s.bgcolor) if c}
        assert [colour for colour in colours if len(set(colour)) > 1] == []


async def test_a_third_language_needs_a_catalogue_and_one_line(monkeypatch, tmp_path):
    catalogue = Catalog("el")
    catalogue.add("SHIP, CAPTAIN", "ΠΛΟΙΟ, ΚΑΠΕΤΑΝΙΟΣ")
    catalogue.add("Start", "Έναρξη")
    (tmp_path / "el/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "el/LC_MESSAGES/ship_tui.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    monkeypatch.setitem(i18n.LANGUAGES, "el", "Ελληνικά")
    async with launched() as person:
        await person.press("ctrl+o")
        await person.click("Ελληνικά")
    async with launched() as person:
        assert "Έναρξη" in person.text
