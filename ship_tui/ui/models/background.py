"""Runs slow work without blocking the screen."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from textual.widget import Widget

T = TypeVar("T")
_BETWEEN_FRAMES = 100


async def in_background(solve: Callable[[], T]) -> T:
    """Run `solve` in a thread. Unlike with `asyncio.to_thread`, quitting does not wait."""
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
    """Collect `items` in a worker, and let the screen repaint between batches."""
    found = []
    for item in items:
        found.append(item)
        if not len(found) % _BETWEEN_FRAMES:
            await screen.wait_for_refresh()
    return found
