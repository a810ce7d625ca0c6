"""Lets a frame go first. Threads share one interpreter, so a long solve would halve its speed."""

import time

_FRAME_SECONDS = 0.015

_claimed_until = 0.0


def claim() -> None:
    """Called when a frame is about to be drawn."""
    global _claimed_until
    _claimed_until = time.monotonic() + _FRAME_SECONDS


def give_way() -> None:
    """Called often in every long loop."""
    if (wait := _claimed_until - time.monotonic()) > 0:
        time.sleep(wait)
