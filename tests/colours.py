"""Contrast, and how far apart colours are with and without colour blindness."""

import math
from itertools import combinations

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}
# To CIE XYZ, as shares of white.
_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def _linear(colour):
    shares = (value / 255 for value in bytes.fromhex(colour.removeprefix("#")))
    return [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]


def _times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def contrast(one, other):
    dark, light = sorted(_times(_XYZ, _linear(colour))[1] for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(colour, eye):
    seen = _times(_XYZ, _times(EYES[eye], _linear(colour)))
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in seen)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def least_difference(colours, eye):
    """The CIELAB distance between the two that are most alike. About 2 can just be seen."""
    return min(math.dist(lab(a, eye), lab(b, eye)) for a, b in combinations(colours, 2))
