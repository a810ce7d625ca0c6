"""Filters all output on its way to the terminal."""

import re
from functools import cache
from unicodedata import bidirectional

from textual.driver import Driver

_CONTRAST = 4.5
_VGA = (
    "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"
)
_XTERM = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
_BLACK, _WHITE = 0, 15
_FRONTS = [str(code) for code in (*range(30, 38), *range(90, 98))]
_BACKS = [str(code) for code in (*range(40, 48), *range(100, 108))]
_BOLD = "1"
_STYLED = re.compile(r"\x1b\[([\d;]+)m([^\x1b]+)")
_WORD = re.compile(r"\w")
# The blocks that Unicode sets aside for right-to-left scripts.
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# A name goes on over a space, a hyphen, a joiner, or the change of style at a cursor.
_NAME = rf"{_LETTER}(?:(?:[ '\-\u200c\u200d]|(?:\x1b\[[\d;]*m)*){_LETTER})*"
_LEFT_TO_RIGHT_MARK = "\u200e"


def keep_readable(output: str) -> str:
    return _STYLED.sub(
        lambda run: f"\x1b[{_readable(run[1], bool(_WORD.search(run[2])))}m{run[2]}", output
    )


@cache
def _readable(style: str, is_text: bool) -> str:
    # Textual writes the attributes first, and then the two colours.
    codes = style.split(";")
    if len(codes) < 2 or codes[-2] not in _FRONTS or codes[-1] not in _BACKS:
        return style
    attributes, front, back = codes[:-2], _FRONTS.index(codes[-2]), _BACKS.index(codes[-1])
    if is_text and _contrast(front, back) < _CONTRAST:
        front = max(_BLACK, _WHITE, key=lambda colour: _contrast(colour, back))
    if front < 8 and _BOLD in attributes:
        # Many terminals draw these eight brighter in bold, which makes black grey.
        attributes.remove(_BOLD)
    return ";".join([*attributes, _FRONTS[front], _BACKS[back]])


def _contrast(one: int, other: int) -> float:
    """Return the WCAG contrast ratio in the worse of the two palettes."""
    pairs = (sorted(_luminance(p.split()[n]) for n in (one, other)) for p in (_VGA, _XTERM))
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


def _luminance(colour: str) -> float:
    shares = (value / 255 for value in bytes.fromhex(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def keep_left_to_right(output: str) -> str:
    """Mark the end of each right-to-left name, or terminals mirror the numbers after it."""
    if not any(bidirectional(character) in ("R", "AL") for character in set(output)):
        return output
    return re.sub(_NAME, rf"\g<0>{_LEFT_TO_RIGHT_MARK}", output)


def with_output_filters(driver: type[Driver], colour_system: str | None) -> type[Driver]:
    """`colour_system` is Rich's name for the colours that the terminal has."""
    filters = [keep_left_to_right]
    if colour_system in ("standard", "windows"):
        filters.append(keep_readable)

    class Filtered(driver):  # type: ignore[valid-type,misc]
        def write(self, data: str) -> None:
            for apply in filters:
                data = apply(data)
            super().write(data)

    return Filtered
