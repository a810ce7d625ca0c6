"""Shares out a touch screen's width among targets that are large enough for a finger."""

from collections.abc import Sequence

from textual.geometry import Size

FINGER = Size(6, 3)
"""These cells come to at least 44 CSS pixels each way on a phone."""


def in_lines(least: Sequence[int], width: int) -> list[list[int]]:
    """Break targets of these least widths into lines, and stretch each line to the full width."""
    lines: list[list[int]] = []
    for each in least:
        if not lines or sum(lines[-1]) + each > width:
            lines.append([])
        lines[-1].append(min(each, width))
    for line in lines:
        # The narrowest grow first, so that the targets come out as even as they can.
        for _cell in range(width - sum(line)):
            line[line.index(min(line))] += 1
    return lines
