"""A name in large letters: our own capitals where they will do, and otherwise GNU Unifont's."""

import gzip
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from ship_tui.ui.art.letters import can_letter, lettering

_FONT = Path(__file__).with_name("unifont") / "subset.hex.gz"
_ROWS = 16
_MOST_ZOOM = 5
_FORMS = {(0, 0): "ISOLATED", (0, 1): "INITIAL", (1, 1): "MEDIAL", (1, 0): "FINAL"}


@lru_cache(maxsize=8)
def large_name(name: str, width: int, height: int) -> list[str]:
    """Pixels, as large as fit. None, if none do or the name has a sign that cannot be drawn."""
    capitals = name.upper()
    rows = lettering(capitals) if can_letter(capitals) else _in_unifont(name)
    zoom = min(width // len(rows[0]), height // len(rows), _MOST_ZOOM) if rows else 0
    return ["".join(pixel * zoom for pixel in row) for row in rows for _ in range(zoom)]


@cache
def _font() -> str:
    return "\n" + gzip.decompress(_FONT.read_bytes()).decode()


def _in_unifont(name: str) -> list[str]:
    rows = [""] * _ROWS
    for letter in _in_drawing_order(unicodedata.normalize("NFC", name)):
        if (start := _font().find(f"\n{ord(letter):04X}:")) < 0:
            return []
        digits = _font()[start + 6 : _font().index("\n", start + 1)]
        width = 4 * len(digits) // _ROWS
        bits = f"{int(digits, 16):0{width * _ROWS}b}".replace("0", " ").replace("1", "#")
        rows = [row + bits[y * width : (y + 1) * width] for y, row in enumerate(rows)]
    inked = [y for y, row in enumerate(rows) if row.strip()]
    return rows[inked[0] : inked[-1] + 1] if inked else []


def _in_drawing_order(name: str) -> str:
    """Arabic letters take the form that their neighbours give them, and run leftwards."""
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return name
    if any(unicodedata.bidirectional(letter) in ("L", "EN", "AN") for letter in name):
        return ""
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
