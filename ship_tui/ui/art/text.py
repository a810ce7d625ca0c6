"""Text measured in terminal cells."""

from functools import lru_cache

from rich.cells import cell_len, chop_cells, split_graphemes


@lru_cache(maxsize=512)
def cells_of(text: str) -> tuple[str, ...]:
    """One string for each cell. The second cell of a wide character is empty."""
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        # An accent with no letter before it gets a space to sit on.
        cells += [text[start:end], *[""] * (width - 1)] if width else [" " + text[start:end]]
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
