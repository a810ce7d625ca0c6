"""Tells a press that was meant from a double tap, a held key or a double click."""

from enum import Enum, auto

TWICE = 0.3
# A held key is silent for up to this long before it starts to repeat...
_REPEAT_DELAY = 0.75
# ...and then repeats at least this often.
REPEAT_GAP = 0.11
# Clicks that do no harm twice, as long as the same button is still under the pointer.
_HARMLESS = ("roll", "face", "erase", "add", "kind", "select", "scroll", "scroll_rounds")


class Verdict(Enum):
    ACT = auto()
    IGNORE = auto()
    WAIT = auto()
    """Either a new press, or the first repeat of a held key. What follows it will tell."""


class Repeats:
    def __init__(self) -> None:
        self._key = ("", 0.0)
        self._click = ("", 0.0, 0, 0)
        self.clicked_at = 0.0
        """When the mouse button last came up: a busy app gets round to the click later."""

    def judge_key(self, key: str, time: float) -> Verdict:
        """Call for every key, so that "twice" never spans another key."""
        (last_key, last_time), self._key = self._key, (key, time)
        if key != last_key or time - last_time > _REPEAT_DELAY:
            return Verdict.ACT
        return Verdict.IGNORE if time - last_time < TWICE else Verdict.WAIT

    def click_counts(self, action: str, x: int, y: int) -> bool:
        time = self.clicked_at
        last_action, last_time, last_x, last_y = self._click
        twice = time - last_time < TWICE and abs(x - last_x) <= 1 and y == last_y
        if twice and not (action == last_action and action.partition("(")[0] in _HARMLESS):
            return False
        self._click, self._key = (action, time, x, y), ("", 0.0)
        return True
