"""The race as stacked bands: each is as thick as that player's chance."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, groupby

from ship_tui.ui.art.canvas import Canvas
from ship_tui.ui.art.palette import Palette
from ship_tui.ui.art.text import width_of


def paint_race(
    canvas: Canvas, palette: Palette, race: Sequence[tuple[int, Sequence[float]]]
) -> None:
    """`race` holds a round and the shares at each step. The last share belongs to nobody."""
    height, across = canvas.height - 1, max(canvas.width, 2)
    nobody, last, free_from = len(race[0][1]) - 1, len(race) - 1, 0
    previous_round = None
    for x in range(across):
        step, rest = divmod(x * last / (across - 1), 1)
        (_, before), (round_number, after) = race[int(step)], race[min(int(step) + 1, last)]
        edges = list(accumulate(a + (b - a) * rest for a, b in zip(before, after, strict=True)))
        owners = [
            min(bisect(edges, 1 - (y + 0.5) / (2 * height)), nobody) for y in range(2 * height)
        ]
        for y, owner in enumerate(owners):
            canvas.plot(x, y, palette.button if owner == nobody else palette.flag(owner))
        if x % 6 == 2:
            _mark_bands(canvas, palette, x, owners, nobody)
        label = str(round_number)
        if round_number != previous_round and free_from <= x <= across - width_of(label):
            free_from = canvas.write(x, height, label, palette.dim) + 1
        previous_round = round_number


def _mark_bands(canvas: Canvas, palette: Palette, x: int, owners: list[int], nobody: int) -> None:
    """Put each player's mark in their band, so that it can be read without colour."""
    whole_rows = [
        (y // 2, owners[y]) for y in range(0, len(owners), 2) if owners[y] == owners[y + 1]
    ]
    for owner, band in groupby(whole_rows, lambda row: row[1]):
        rows = [y for y, _ in band]
        if owner != nobody:
            canvas.stamp(x, rows[len(rows) // 2], palette.mark(owner), palette.ink)
