"""Paints a screenful of terminal cells as a terminal would."""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.segment import Segment

from tests.ui.display import cells_of

WIDTH, HEIGHT, BORDER = 12, 24, 12

# Terminals draw blocks themselves, so that they meet. These are the quarters that each one fills.
_QUARTERS = dict(
    zip(
        "█▀▄▌▐▘▝▖▗▛▜▙▟",
        ("0123", "01", "23", "02", "13", "0", "1", "2", "3", "012", "013", "023", "123"),
        strict=True,
    )
)


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 20)
    except OSError:
        raise SystemExit("The screenshots need the DejaVu Sans Mono font installed.") from None


def photograph(rows: Sequence[Iterable[Segment]], columns: int) -> Image.Image:
    size = (columns * WIDTH + 2 * BORDER, len(rows) * HEIGHT + 2 * BORDER)
    image = Image.new("RGB", size, "#05080d")
    pen = ImageDraw.Draw(image)
    for row, segments in enumerate(rows):
        x, y = BORDER, BORDER + row * HEIGHT
        for text, style, _ in segments:
            assert style
            front = style.color.get_truecolor().hex if style.color else "#ffffff"
            back = style.bgcolor.get_truecolor().hex if style.bgcolor else "#000000"
            cells = cells_of(text)
            pen.rectangle((x, y, x + len(cells) * WIDTH - 1, y + HEIGHT - 1), back)
            for cell in cells:
                for quarter in map(int, _QUARTERS.get(cell, "")):
                    left, top = x + quarter % 2 * WIDTH // 2, y + quarter // 2 * HEIGHT // 2
                    pen.rectangle((left, top, left + WIDTH // 2 - 1, top + HEIGHT // 2 - 1), front)
                if cell.strip() and cell not in _QUARTERS:
                    pen.text((x, y), cell, front, _font(bool(style.bold)))
                if style.underline:
                    pen.line((x, y + HEIGHT - 2, x + WIDTH, y + HEIGHT - 2), front)
                x += WIDTH
    return image
