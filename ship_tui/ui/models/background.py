"""Solving, away from the event loop."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from textual.widget import Widget

T = TypeVar("T")
_BETWEEN_FRAMES = 100


async def in_background(solve: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, whose threads Python would wait for as the app quits."""
    result = Future[T]()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(solve())
            except Exception as error:
                result.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)


async def gather(screen: Widget, items: Iterable[T]) -> list[T]:
    """For a worker. Most logbooks are read before the first frame."""
    found = []
    for item in items:
        found.append(item)
        if not len(found) % _BETWEEN_FRAMES:
            await screen.wait_for_refresh()
    return found
