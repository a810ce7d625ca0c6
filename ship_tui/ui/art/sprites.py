"""Pixel drawings. Each letter is an ink, and a space is clear."""

from collections.abc import Sequence

from ship_tui.ui.art.palette import Colour, Palette

Sprite = Sequence[str]


def inks(palette: Palette, flag: Colour) -> dict[str, Colour]:
    return {
        "h": palette.plank,
        "d": palette.wood,
        "w": palette.ivory,
        "s": palette.shade,
        "p": flag,
        "g": palette.gold,
        "k": palette.ink,
        "f": "#ffc9a0",
        "r": "#e0342f",
        "b": "#2f6fe0",
    }


def _drawn(*lines: str) -> Sprite:
    return [line.replace(".", " ") for line in lines]


def enlarged(sprite: Sprite, zoom: int) -> list[str]:
    return ["".join(pixel * zoom for pixel in line) for line in sprite for _ in range(zoom)]


# Pairs are a small drawing and a large one.
CAPTAIN = (
    _drawn(".k.", "kkk", ".f.", "rrr", "rrr"),
    _drawn("..k..", "kkgkk", ".fff.", ".fwf.", "rrgrr", "frrrf", ".rgr.", ".k.k."),
)
SAILOR = (
    _drawn(".p.", ".f.", "www", ".b."),
    _drawn(".pp.", "pff.", ".ff.", "wwww", "fbbf", ".ww.", ".kk."),
)
CRATE = (
    _drawn("ggd", "hhd"),
    _drawn("ggggd", "ghhgd", "ggggd", "ddddd"),
)
DUCK = (
    _drawn("....gg..", "....gkr.", "g..ggg..", "gggggg.."),
    _drawn(
        "......ggg...",
        ".....gggkg..",
        ".....gggggrr",
        "g.....ggg...",
        "gg.ggggggg..",
        "ggghhhggggg.",
        ".ggggggggg..",
    ),
)
MOON = (
    _drawn(".ww.", "ww..", "ww..", ".ww."),
    _drawn("..www..", ".www...", "www....", "www....", "www....", ".www..w", "..wwww."),
)
SUN = (
    _drawn(".gg.", "gggg", "gggg", ".gg."),
    _drawn("..ggg..", ".ggggg.", "ggggggg", "ggggggg", "ggggggg", ".ggggg.", "..ggg.."),
)
CLOUD = _drawn("...www....", ".wwwwwwww.", "wwwwwwwwww")

# The ship at the size that 80x24 gives it, where every pixel has to be placed by eye.
SLOOP_HULL = _drawn(
    *["............h"] * 11,
    "hhhhh.......h..........hh",
    "ddddd.......h.........hh.",
    ".dddhhhhhhhhhhhhhhhhhhh..",
    ".dddddgdddgdddgdddgddd...",
    "..ddddddddddddddddddd....",
    "...ddddddddddddddddd.....",
)
SLOOP_SAILS = _drawn(
    "......swwwwwwwww..w......",
    ".......swwwwwwwww.ww.....",
    ".......sppppppppp.www....",
    ".......sppppppppp.wwww...",
    ".......swwwwwwwww.wwwww..",
    "......swwwwwwwww..wwwwww.",
)
SLOOP_YARD = _drawn(".......sssssssssss")
SLOOP_FLAG = _drawn(".............pppp", ".............pp")

# Smaller still. Here W comes with the crew, r and p with the captain, and g with a cargo.
BOAT = _drawn(
    "....hpp....",
    "..WWh.W....",
    "rWWWh.WW...",
    "rgg.h.WWW..",
    "hhhhhhhhhhh",
    ".ddddddddd.",
)
