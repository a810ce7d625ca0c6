"""Reading many games without holding up the screen."""

from collections.abc import Iterable

from textual.widget import Widget

from ship_tui.summary import Entry

_BETWEEN_FRAMES = 100


async def gather(screen: Widget, games: Iterable[Entry]) -> list[Entry]:
    """For a worker. Most logbooks are read before the first frame."""
    found = []
    for entry in games:
        found.append(entry)
        if not len(found) % _BETWEEN_FRAMES:
            await screen.wait_for_refresh()
    return found
