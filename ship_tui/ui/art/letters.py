"""Capitals five pixels high."""

from functools import lru_cache
from unicodedata import normalize

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Colour
from ship_tui.ui.art.sprites import enlarged

_GLYPHS = {
    "A": "###|# #|###|# #|# #",
    "B": "## |# #|## |# #|## ",
    "C": "###|#  |#  |#  |###",
    "D": "## |# #|# #|# #|## ",
    "E": "###|#  |## |#  |###",
    "F": "###|#  |## |#  |#  ",
    "G": "####|#   |# ##|#  #|####",
    "H": "# #|# #|###|# #|# #",
    "I": "###| # | # | # |###",
    "J": "  #|  #|  #|# #|###",
    "K": "# #|# #|## |# #|# #",
    "L": "#  |#  |#  |#  |###",
    "M": "#   #|## ##|# # #|#   #|#   #",
    "N": "#  #|## #|# ##|#  #|#  #",
    "O": "###|# #|# #|# #|###",
    "P": "###|# #|###|#  |#  ",
    "Q": "### |# # |# # |# # |####",
    "R": "###|# #|## |# #|# #",
    "S": "###|#  |###|  #|###",
    "T": "###| # | # | # | # ",
    "U": "# #|# #|# #|# #|###",
    "V": "# #|# #|# #|# #| # ",
    "W": "#   #|#   #|# # #|## ##|#   #",
    "X": "# #|# #| # |# #|# #",
    "Y": "# #|# #|###| # | # ",
    "Z": "###|  #| # |#  |###",
    "Æ": "#####|# #  |#### |# #  |# ###",
    "Ø": " ####|#  ##|# # #|##  #|#### ",
    "Ł": " #  | # #| ## |##  | ###",
    "Đ": " ### | #  #|### #| #  #| ### ",
    "Þ": "#  |###|# #|###|#  ",
    "Œ": "#####|# #  |# ## |# #  |#####",
    "0": "###|# #|# #|# #|###",
    "1": " #|##| #| #| #",
    "2": "###|  #|###|#  |###",
    "3": "###|  #| ##|  #|###",
    "4": "# #|# #|###|  #|  #",
    "5": "###|#  |###|  #|## ",
    "6": "###|#  |###|# #|###",
    "7": "###|  #|  #| # | # ",
    "8": "###|# #|###|# #|###",
    "9": "###|# #|###|  #|###",
    "-": "  |  |##|  |  ",
    ".": " | | | |#",
    "'": "#|#| | | ",
    "!": "#|#|#| |#",
    "&": " ##  | ##  |### #|#  # |### #",
    ",": " | | | |#|#",
    " ": " | | | | ",
    "Б": "###|#  |###|# #|###",
    "Г": "###|#  |#  |#  |#  ",
    "Д": " ### | # # | # # |#####|#   #",
    "Ж": "# # #|# # #| ### |# # #|# # #",
    "З": "## |  #| # |  #|## ",
    "И": "#   #|#  ##|# # #|##  #|#   #",
    "Л": " ###| # #| # #| # #|#  #",
    "П": "###|# #|# #|# #|# #",
    "У": "# #|# #|###|  #|## ",
    "Ф": "  #  |#####|# # #|#####|  #  ",
    "Ц": "# # |# # |# # |# # |####|   #",
    "Ч": "# #|# #|###|  #|  #",
    "Ш": "# # #|# # #|# # #|# # #|#####",
    "Щ": "# # # |# # # |# # # |# # # |######|     #",
    "Ъ": "##  | #  | ###| # #| ###",
    "Ы": "#   #|#   #|### #|# # #|### #",
    "Ь": "#  |#  |###|# #|###",
    "Э": "## |  #|###|  #|## ",
    "Ю": "# ###|# # #|### #|# # #|# ###",
    "Я": "###|# #| ##|# #|# #",
    "Є": " ##|#  |###|#  | ##",
    "Δ": "  #  | # # | # # |#   #|#####",
    "Θ": " ### |#   #|#####|#   #| ### ",
    "Λ": " # |# #|# #|# #|# #",
    "Ξ": "###|   |###|   |###",
    "Σ": "####| #  |  # | #  |####",
    "Ψ": "# # #|# # #| ### |  #  |  #  ",
    "Ω": " ### |#   #|#   #| # # |## ##",
}
# The other Cyrillic and Greek capitals have the shapes of these.
_TWINS = zip("АВЕІЈКМНОРСТХΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ", "ABEIJKMHOPCTXABГEZHIKMNOПPTYФX", strict=True)
_GLYPHS |= {letter: _GLYPHS[twin] for letter, twin in _TWINS}
_GLYPHS["Ð"] = _GLYPHS["Đ"]
# Each is the two rows above a letter.
_ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": "## |   ",
    "\N{COMBINING ACUTE ACCENT}": " ##|   ",
    "\N{COMBINING CIRCUMFLEX ACCENT}": " # |# #",
    "\N{COMBINING CARON}": "# #| # ",
    "\N{COMBINING TILDE}": "###|   ",
    "\N{COMBINING MACRON}": "###|   ",
    "\N{COMBINING BREVE}": "###|   ",
    "\N{COMBINING DIAERESIS}": "# #|   ",
    "\N{COMBINING DOUBLE ACUTE ACCENT}": "# #|   ",
    "\N{COMBINING RING ABOVE}": " # |   ",
    "\N{COMBINING DOT ABOVE}": " # |   ",
}
_HOOKS = "\N{COMBINING CEDILLA}\N{COMBINING OGONEK}\N{COMBINING COMMA BELOW}"


def can_letter(text: str) -> bool:
    return all(letter in (*_GLYPHS, *_ACCENTS, *_HOOKS) for letter in normalize("NFD", text))


@lru_cache(maxsize=32)
def lettering(text: str, zoom: int = 1) -> list[str]:
    """Draw text as pixels. A hook hangs below the five rows, and accents add two above."""
    glyphs: list[list[str]] = []
    for letter in normalize("NFD", text):
        width = len(glyphs[-1][2]) if glyphs else 0
        if letter in _ACCENTS and glyphs:
            glyphs[-1][:2] = (row.center(width)[:width] for row in _ACCENTS[letter].split("|"))
        elif letter in _HOOKS and glyphs:
            glyphs[-1][-1] = "#".center(width)
        elif letter in _GLYPHS:
            rows = _GLYPHS[letter].split("|")
            blank = " " * len(rows[0])
            glyphs.append([blank, blank, *rows, *[blank] * (6 - len(rows))])
    rows = [" ".join(row) for row in zip(*glyphs, strict=True)]
    first = 0 if rows and rows[0].strip() else 2
    rows = rows[first : None if rows and rows[-1].strip() else -1]
    return enlarged(rows, zoom)


def lettering_width(text: str) -> int:
    return len(lettering(text)[0])


def paint_lettering(canvas: Canvas, x: int, y: int, text: str, colour: Colour, zoom: int) -> None:
    canvas.sprite(x, y, lettering(text, zoom), {"#": colour})
