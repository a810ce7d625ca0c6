"""Tells a press that was meant from a double tap, a held key or a double click."""

from enum import Enum, auto

from textual.geometry import Offset, Region

DOUBLE_TAP = 0.3
DOUBLE_CLICK = 0.5
# A held key is silent for up to this long before it starts to repeat...
_REPEAT_DELAY = 0.75
# ...and then repeats at least this often.
REPEAT_GAP = 0.11


class Press(Enum):
    NEW = auto()
    REPEAT = auto()
    DOUBTFUL = auto()
    """This is a new press or a held key's first repeat. The next event tells which."""


class RepeatFilter:
    """The filter sees every key and click, and times each from the one before."""

    def __init__(self) -> None:
        self._key = ("", 0.0)
        self._click = (Offset(-9, -9), 0.0)

    def press(self, key: str, time: float, too_soon: float) -> Press:
        (last_key, last_time), self._key = self._key, (key, time)
        if key != last_key or time - last_time > _REPEAT_DELAY:
            return Press.NEW
        return Press.REPEAT if time - last_time < too_soon else Press.DOUBTFUL

    def clicks_again(self, spot: Offset, time: float, button: Region) -> bool:
        """`button` is the one at this spot, if any. A thumb may land anywhere on it."""
        (last_spot, last_time), self._click = self._click, (spot, time)
        # A hand drifts by a column, which is only half as wide as a row is high.
        near = spot.y == last_spot.y and abs(spot.x - last_spot.x) <= 1
        return (near or button.contains_point(last_spot)) and time - last_time <= DOUBLE_CLICK
