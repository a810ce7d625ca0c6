"""Text in GNU Unifont's pixels, for the names that our own capitals cannot spell."""

import gzip
import unicodedata
from functools import cache
from pathlib import Path

_FONT = Path(__file__).with_name("unifont") / "subset.hex.gz"
_ROWS = 16
# Above this row, an Indic vowel is meant to meet its letter, on the line that both hang from.
_BODY = 5
_FORMS = {(0, 0): "ISOLATED", (0, 1): "INITIAL", (1, 1): "MEDIAL", (1, 0): "FINAL"}

Ink = set[tuple[int, int]]


def in_unifont(name: str) -> list[str]:
    """Pixels. None, if the font lacks one of the letters."""
    letters: list[Ink] = []
    for sign in _in_drawing_order(name):
        if (ink := _glyph(sign)) is None:
            return []
        if letters and unicodedata.category(sign).startswith("M"):
            letters[-1] = _with_mark(letters[-1], ink, unicodedata.category(sign) == "Mc")
        else:
            letters.append(ink)
    rows = [""] * _ROWS
    for ink in letters:
        rows = [
            row + "".join("#" if (x, y) in ink else " " for x in _columns(ink))
            for y, row in enumerate(rows)
        ]
    inked = [y for y, row in enumerate(rows) if row.strip()]
    return rows[inked[0] : inked[-1] + 1] if inked else []


@cache
def _font() -> str:
    return "\n" + gzip.decompress(_FONT.read_bytes()).decode()


def _glyph(sign: str) -> Ink | None:
    """With two pixels above the top row, which are never drawn, to mark its edges."""
    if (start := _font().find(f"\n{ord(sign):04X}:")) < 0:
        return None
    digits = _font()[start + 6 : _font().index("\n", start + 1)]
    width = 4 * len(digits) // _ROWS
    bits = f"{int(digits, 16):0{width * _ROWS}b}"
    ink = {(at % width, at // width) for at, bit in enumerate(bits) if bit == "1"}
    return ink | {(0, -1), (width - 1, -1)}


def _columns(ink: Ink) -> range:
    return range(min(x for x, _ in ink), max(x for x, _ in ink) + 1)


def _with_mark(letter: Ink, mark: Ink, spacing: bool) -> Ink:
    """A mark lies over its letter. One that is written beside it moves out until it is clear."""
    mark = {(x, y) for x, y in mark if y >= 0}
    body = {(x + near, y) for x, y in letter if y >= _BODY for near in (-1, 0, 1)}
    step = -1 if sum(x for x, _ in mark) < len(mark) * _ROWS / 2 else 1
    while spacing and mark & body:
        mark = {(x + step, y) for x, y in mark}
    return letter | mark


def _in_drawing_order(name: str) -> str:
    """Arabic letters take the form that their neighbours give them, and run leftwards."""
    name = unicodedata.normalize("NFC", name)
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        # A vowel that is written on both sides of its letter is two marks.
        return "".join(
            unicodedata.normalize("NFD", sign) if unicodedata.category(sign) == "Mc" else sign
            for sign in name
        )
    if any(unicodedata.bidirectional(letter) in ("L", "EN", "AN") for letter in name):
        return ""
    # These scripts are read as well without their vowel points.
    name = "".join(letter for letter in name if unicodedata.category(letter) != "Mn")
    shaped = []
    for before, letter, after in zip(f" {name}", name, f"{name[1:]} ", strict=False):
        joins = _form(before, "INITIAL") and _form(letter, "FINAL")
        goes_on = _form(letter, "INITIAL") and _form(after, "FINAL")
        shaped.append(_form(letter, _FORMS[bool(joins), bool(goes_on)]) or letter)
    return "".join(reversed(shaped))


def _form(letter: str, form: str) -> str:
    try:
        return unicodedata.lookup(f"{unicodedata.name(letter)} {form} FORM")
    except (KeyError, ValueError):
        return ""
