"""Whether the faces that have come up look like those of fair dice."""

from collections.abc import Sequence
from enum import Enum, auto

# Fair dice stay under this chi-squared value, with five degrees of freedom, 99 times in 100.
_UNUSUAL = 15.09
_ENOUGH_DICE = 60


class Fairness(Enum):
    TOO_FEW = auto()
    NORMAL = auto()
    UNEVEN = auto()


def fairness(counts: Sequence[int]) -> Fairness:
    """Judge the dice by how often each face came up."""
    if sum(counts) < _ENOUGH_DICE:
        return Fairness.TOO_FEW
    expected = sum(counts) / len(counts)
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    return Fairness.NORMAL if chi_squared < _UNUSUAL else Fairness.UNEVEN
