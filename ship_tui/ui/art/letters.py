"""Capitals five pixels high."""

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Colour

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
    "&": " ##  | ##  |### #|#  # |### #",
    ",": " | | | |#|#",
    " ": " ",
}


def can_letter(text: str) -> bool:
    return all(letter in _GLYPHS for letter in text)


def lettering_width(text: str) -> int:
    return sum(len(_GLYPHS[letter].split("|")[0]) + 1 for letter in text) - 1


def paint_lettering(canvas: Canvas, x: int, y: int, text: str, colour: Colour, zoom: int) -> None:
    for letter in text:
        lines = _GLYPHS[letter].split("|")
        zoomed = ["".join(pixel * zoom for pixel in line) for line in lines for _ in range(zoom)]
        canvas.sprite(x, y, zoomed, {"#": colour})
        x += (len(lines[0]) + 1) * zoom
