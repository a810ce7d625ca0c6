"""Capitals five pixels high, for the title: just those that it needs in each language."""

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.palette import Colour

_GLYPHS = {
    "A": "###|# #|###|# #|# #",
    "C": "###|#  |#  |#  |###",
    "E": "###|#  |## |#  |###",
    "G": "####|#   |# ##|#  #|####",
    "H": "# #|# #|###|# #|# #",
    "I": "###| # | # | # |###",
    "K": "# #|# #|## |# #|# #",
    "M": "#   #|## ##|# # #|#   #|#   #",
    "N": "#  #|## #|# ##|#  #|#  #",
    "O": "###|# #|# #|# #|###",
    "P": "###|# #|###|#  |#  ",
    "R": "###|# #|## |# #|# #",
    "S": "###|#  |###|  #|###",
    "T": "###| # | # | # | # ",
    "W": "#   #|#   #|# # #|## ##|#   #",
    "&": " ##  | ##  |### #|#  # |### #",
    ",": " | | | |#|#",
    " ": " ",
}


def lettering_width(text: str) -> int:
    return sum(len(_GLYPHS[letter].split("|")[0]) + 1 for letter in text) - 1


def paint_lettering(canvas: Canvas, x: int, y: int, text: str, colour: Colour, zoom: int) -> None:
    for letter in text:
        lines = _GLYPHS[letter].split("|")
        zoomed = ["".join(pixel * zoom for pixel in line) for line in lines for _ in range(zoom)]
        canvas.sprite(x, y, zoomed, {"#": colour})
        x += (len(lines[0]) + 1) * zoom
