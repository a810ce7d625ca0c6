"""The colours of the two themes, and each player's colour and mark."""

from functools import lru_cache
from typing import Any, NamedTuple

Colour = str

MARKS = "◆●▲■▼♥♣♠★✚♪☾"


@lru_cache(maxsize=1024)
def blend(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, moved a share of the way to `other`."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


# The first six differ in lightness or in blue, which red-green colour blindness leaves alone.
_BRIGHT = (
    *("#ff9579", "#8edafe", "#ffd75f", "#8ce6a9", "#a7aaff", "#fddbe4"),
    *("#ffaf45", "#ff8fe8", "#b8e636", "#2ee6d6", "#c2b280", "#4fd44f"),
)
_DEEP = (
    *("#80001d", "#005aa0", "#715601", "#0e5f3e", "#6430bc", "#9b0969"),
    *("#a33c00", "#a800b8", "#4a6600", "#00636e", "#4a3b2e", "#0a3d00"),
)
_BRIGHT_256 = (
    *("#ff8787", "#87d7ff", "#ffd75f", "#afffaf", "#87afff", "#ffd7d7"),
    *("#ffaf5f", "#ff87ff", "#d7ff00", "#00d7d7", "#afaf87", "#00d700"),
)
_DEEP_256 = (
    *("#5f0000", "#005fd7", "#875f00", "#005f5f", "#5f00ff", "#870087"),
    *("#af0000", "#af005f", "#5f5f00", "#005f87", "#5f5f87", "#005f00"),
)


class Palette(NamedTuple):
    """The defaults are the dark theme: a harbour at dusk."""

    dark: bool = True
    smooth: bool = True
    """Whether the terminal has the colours for a gradient."""
    page: Colour = "#0d1420"
    panel: Colour = "#18212f"
    text: Colour = "#eef1f6"
    dim: Colour = "#a9b4c4"
    accent: Colour = "#ffcf5f"
    alarm: Colour = "#ffa08f"
    button: Colour = "#33455f"
    stripe: Colour = "#28374d"
    gold: Colour = "#ffcf5f"
    ink: Colour = "#14181f"
    """Text on gold, on ivory and on a player's flag."""
    ivory: Colour = "#fbf5e4"
    shade: Colour = "#c9bfa5"
    felt: Colour = "#0f4d3a"
    chalk: Colour = "#f3efe2"
    """Text on felt, on wood and on the sea."""
    wood: Colour = "#7a4420"
    plank: Colour = "#c98a4b"
    sky: tuple[Colour, ...] = ("#0b1440", "#1d2f73", "#4a4a94", "#b0688c")
    sea: tuple[Colour, ...] = ("#175a94", "#0a3566")
    foam: Colour = "#5fa8d7"
    flags: tuple[Colour, ...] = _BRIGHT
    names: tuple[Colour, ...] = _BRIGHT
    seats: tuple[int, ...] = ()
    """Which colour and mark each player has. By default, they go in order."""

    @property
    def hover(self) -> Colour:
        """Behind a control that is under the pointer."""
        return blend(self.button, self.text, 0.14) if self.smooth else self.button

    @property
    def gold_hover(self) -> Colour:
        return blend(self.gold, self.ivory if self.dark else self.plank, 0.45 * self.smooth)

    def flag(self, player: int) -> Colour:
        """A player's colour as a background, or in a picture."""
        return self.flags[self._seat(player) % len(self.flags)]

    def player(self, player: int) -> Colour:
        """A player's colour as text."""
        return self.names[self._seat(player) % len(self.names)]

    def mark(self, player: int) -> str:
        # Each lap starts one mark on, so that a colour comes back with another mark.
        lap, place = divmod(self._seat(player), len(MARKS))
        return MARKS[(place + lap) % len(MARKS)]

    def _seat(self, player: int) -> int:
        return self.seats[player] if player < len(self.seats) else player


_DARK = Palette()
_LIGHT = Palette(
    dark=False,
    page="#fbf6ea",
    panel="#efe6d2",
    text="#1d2430",
    dim="#515a69",
    accent="#874800",
    alarm="#af1f1f",
    button="#ddd1b4",
    stripe="#e8dec6",
    felt="#1a6349",
    sky=("#4a9fe3", "#6fb9ef", "#a3d6f7"),
    sea=("#1769aa", "#0f4f8a"),
    foam="#b3e0fa",
    names=_DEEP,
)

# Rounding to 256 colours turns navy to teal and grey, so these are picked from the 256.
_SCENERY_256: dict[str, Any] = {
    "smooth": False,
    "gold": "#ffd75f",
    "ink": "#080808",
    "ivory": "#ffffd7",
    "shade": "#afaf87",
    "felt": "#005f00",
    "chalk": "#ffffff",
    "wood": "#875f00",
    "plank": "#d7875f",
    "sea": ("#005faf", "#005f87"),
    "flags": _BRIGHT_256,
}
_DARK_256 = _DARK._replace(
    page="#121212",
    panel="#262626",
    dim="#bcbcbc",
    button="#444444",
    stripe="#3a3a3a",
    sky=("#00005f", "#00005f", "#000087", "#5f5faf", "#875faf"),
    names=_BRIGHT_256,
    **_SCENERY_256,
)
_LIGHT_256 = _LIGHT._replace(
    page="#ffffff",
    panel="#eeeeee",
    text="#121212",
    dim="#4e4e4e",
    accent="#875f00",
    alarm="#af0000",
    button="#d0d0d0",
    stripe="#e4e4e4",
    sky=("#5fafff", "#87d7ff"),
    names=_DEEP_256,
    **_SCENERY_256,
)

# Left to itself, a 16-colour terminal rounds most of those to black or to grey.
_BRIGHT_16 = ("#ff5555", "#55ffff", "#ffff55", "#55ff55", "#ff55ff")
_DARK_16 = Palette(
    smooth=False,
    page="#000000",
    panel="#000000",
    text="#ffffff",
    dim="#aaaaaa",
    accent="#ffff55",
    alarm="#ff5555",
    button="#0000aa",
    stripe="#0000aa",
    gold="#ffff55",
    ink="#000000",
    ivory="#ffffff",
    shade="#aaaaaa",
    felt="#000000",
    chalk="#ffffff",
    wood="#aa0000",
    plank="#aa5500",
    sky=("#000000",),
    sea=("#0000aa",),
    foam="#00aaaa",
    flags=_BRIGHT_16,
    names=_BRIGHT_16,
)
_LIGHT_16 = _DARK_16._replace(
    dark=False,
    page="#ffffff",
    panel="#ffffff",
    text="#000000",
    dim="#000000",
    accent="#0000aa",
    alarm="#aa0000",
    button="#55ffff",
    stripe="#55ffff",
    sky=("#00aaaa",),
    # No brown, which xterm draws as yellow.
    names=("#aa0000", "#0000aa", "#000000", "#5555ff", "#aa00aa"),
)


def palette_for(theme: str, colour_system: str | None = "truecolor") -> Palette:
    """`colour_system` is Rich's name for the colours that the terminal has."""
    rich_colours = {"truecolor": (_DARK, _LIGHT), "256": (_DARK_256, _LIGHT_256)}
    dark, light = rich_colours.get(colour_system or "", (_DARK_16, _LIGHT_16))
    return light if theme == "light" else dark
