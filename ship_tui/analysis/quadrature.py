"""Gauss-Legendre quadrature: a few weighted points that stand in for an integral from 0 to 1."""

from functools import cache
from math import cos, pi
from typing import NamedTuple

_NEWTON_STEPS = 8


class Point(NamedTuple):
    at: float
    weight: float


@cache
def points(count: int) -> list[Point]:
    """Exact for any polynomial of a degree below `2 * count`."""
    return [_point(index, count) for index in range(count)]


def _point(index: int, count: int) -> Point:
    """The points are the roots of a Legendre polynomial, moved from -1..1 to 0..1."""
    root = cos(pi * (index + 0.75) / (count + 0.5))
    for _ in range(_NEWTON_STEPS):
        value, slope = _legendre(count, root)
        root -= value / slope
    return Point((root + 1) / 2, 1 / ((1 - root**2) * slope**2))


def _legendre(degree: int, x: float) -> tuple[float, float]:
    """The polynomial's value and slope at `x`, by Bonnet's recursion."""
    previous, value = 1.0, x
    for n in range(2, degree + 1):
        previous, value = value, ((2 * n - 1) * x * value - (n - 1) * previous) / n
    return value, degree * (x * value - previous) / (x**2 - 1)
