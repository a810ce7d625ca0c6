"""Text measured in terminal cells."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile

from rich.cells import cell_len, chop_cells, split_graphemes

_NO_BREAK = "\u00a0"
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


def fit(text: str, width: int, names: Collection[str] = ()) -> str:
    """The text, with an ellipsis if it is wider than `width`. The `names` stay distinct in it."""
    cut = _cut(text, width)
    named = [name for name in names if name in text] if cut != text else []
    if not named:
        return cut
    name = max(named, key=len)
    twins = [other for other in names if _cut(text.replace(name, other), width) == cut]
    room = width - width_of(text) + width_of(name)
    return _cut(text.replace(name, _apart(name, twins, room), 1), width) if twins[1:] else cut


def _apart(name: str, twins: list[str], width: int) -> str:
    """A beginning, an ellipsis, and then from where the `twins` differ."""
    columns = map(set, zip(*map(cells_of, twins), strict=False))
    shared = "".join(cell for (cell,) in takewhile(lambda cells: len(cells) == 1, columns))
    tails = [twin.removeprefix(shared) for twin in twins]
    # However little room there is, a name keeps its first letter.
    least = min(letters_of(name)[0][1] + 1, width)
    head = _cut(name, max(width - max(map(width_of, tails)), width // 3, least))
    return head + fit(name.removeprefix(shared), width - width_of(head), tails) if shared else name


def _cut(text: str, width: int) -> str:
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
        elif cell_len(word) > width and _NO_BREAK in word:
            lines += wrap(word.replace(_NO_BREAK, " "), width)
        else:
            lines += chop_cells(word, max(width, 2))
    return lines
