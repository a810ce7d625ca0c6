"""An animation, frame by frame, on a clock that stands still between frames."""

from contextlib import contextmanager
from unittest import mock

from ship_tui.ui.models import motion


class StoppedClock:
    def __init__(self):
        self.now = 0.0

    async def frames(self, person, step):
        """Yield the act of each frame once it is painted, and None for the still at the end."""
        playing = person.app.model.motion
        while playing.act:
            yield playing.act
            self.now += step
            playing._frame()
            await person.settle()
        yield None


@contextmanager
def stopped_clock():
    clock = StoppedClock()
    # The app's own timer would only draw the same frame again.
    with mock.patch.multiple(motion, monotonic=lambda: clock.now, _FRAME=3600):
        yield clock
