"""Text measured in terminal cells."""

import re
from functools import lru_cache

from rich.cells import cell_len, chop_cells, split_graphemes

_FLAG = re.compile("([\U0001f1e6-\U0001f1ff]{2})")


def letters_of(text: str) -> list[tuple[str, int]]:
    """What a reader sees as one character each, with its width. Rich would halve a flag."""
    letters = []
    for part in _FLAG.split(text):
        spans = [(0, 2, 2)] if _FLAG.fullmatch(part) else split_graphemes(part)[0]
        letters += [(part[start:end], width) for start, end, width in spans]
    return letters


@lru_cache(maxsize=512)
def cells_of(text: str) -> tuple[str, ...]:
    """One string for each cell. The second cell of a wide character is empty."""
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for letter, width in letters_of(text):
        # An accent with no letter before it gets a space to sit on.
        cells += [letter, *[""] * (width - 1)] if width else [" " + letter]
    return tuple(cells)


def width_of(text: str) -> int:
    return len(cells_of(text))


def fit(text: str, width: int) -> str:
    """The text, ending in an ellipsis if it is wider than `width`."""
    cells = cells_of(text)
    if len(cells) <= width:
        return text
    if width <= 0:
        return ""
    return "".join(cells[: width - (1 if cells[width - 1] else 2)]) + "…"


def wrap(text: str, width: int) -> list[str]:
    """Break at spaces, and inside a word only if it is longer than a line."""
    lines: list[str] = []
    for word in text.split(" ") if text else ():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(width, 2))
    return lines
