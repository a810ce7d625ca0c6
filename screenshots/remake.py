"""Remake every screenshot from the running app: python -m screenshots.remake"""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from screenshots.camera import photograph
from screenshots.phone import shoot_a_phone
from tests.ui.film import stopped_clock
from tests.ui.person import launched
from tests.ui.scenes import scene

HERE = Path(__file__).parent
FRAME_MS = 40
SHOWN = (
    *("setup", "house-rules", "real-dice", "round-sheet", "correct", "table", "tab"),
    *("money", "logbook-records", "winner", "settling-up", "review"),
)


@contextmanager
def private_home() -> Iterator[None]:
    """Nobody's own games are shown or touched."""
    with tempfile.TemporaryDirectory() as home:
        private = dict.fromkeys(("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), home)
        with mock.patch.dict(os.environ, private, COLORTERM="truecolor"):
            os.environ.pop("NO_COLOR", None)
            yield


async def shoot(file: str, name: str, size: tuple[int, int], *look: str) -> None:
    with private_home():
        async with scene(name, size, *look) as person:
            photograph(person.strips, size[0]).save(HERE / f"{file}.png", optimize=True)
    print(f"{file}.png")


async def film_a_turn() -> None:
    """A seeded turn that sails with a full hold, played by its keys."""
    frames, lengths = [], []
    with private_home(), stopped_clock() as clock:
        async with launched("-p", "Ada", "-p", "Bo", "--seed", "71", animation=True) as person:
            await person.press("a", "x", "enter")
            for key, pause in ("x", 900), (" ", 1300), (" ", 2200), ("enter", 900):
                await person.press(key)
                async for act in clock.frames(person, FRAME_MS / 1000):
                    frames.append(photograph(person.strips, 80))
                    lengths.append(FRAME_MS if act else pause)
    first, *rest = frames
    first.save(HERE / "turn.gif", save_all=True, append_images=rest, duration=lengths, loop=0)
    print("turn.gif")


async def remake() -> None:
    for name in SHOWN:
        await shoot(name, name, (80, 24))
    with private_home():
        await shoot_a_phone(HERE / "phone.png")
    await film_a_turn()
    await shoot("light-norwegian", "cargo", (80, 24), "nb", "light")


if __name__ == "__main__":
    asyncio.run(remake())
