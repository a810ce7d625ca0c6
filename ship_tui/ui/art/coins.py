"""The pot, as a pile of coins."""

from math import ceil, isqrt

from ship_tui.game.money import Money
from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette

_COIN = 5


def paint_pile(
    canvas: Canvas, palette: Palette, x: int, floor: int, width: int, height: int, pot: Money
) -> None:
    """Stacks, the tallest in the middle, standing on row `floor`. What does not fit is left out."""
    coins = ceil(pot)
    most = max((width + 1) // (_COIN + 1), 1)
    # Thick coins while they fit, and thin ones after that.
    thick = 2 if coins <= most * height * 2 // 3 else 1
    levels = max(2 * height // thick, 1)
    stacks = min(max(isqrt(coins), -(-coins // levels)), most)
    left = x + (width - stacks * (_COIN + 1) + 1) // 2
    places = [(level, stack) for stack in range(stacks) for level in range(levels)]
    # Each step from the middle makes a stack lower.
    places.sort(key=lambda place: place[0] + abs(place[1] - (stacks - 1) / 2) * 1.5)
    for level, stack in places[:coins]:
        for up in range(level * thick, (level + 1) * thick):
            for across in range(_COIN):
                colour = palette.gold if (up + thick) % 2 else palette.plank
                canvas.plot(left + stack * (_COIN + 1) + across, 2 * floor - 1 - up, colour)
