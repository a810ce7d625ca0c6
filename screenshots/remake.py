"""Remake every screenshot from the running app: python -m screenshots.remake"""

import asyncio
import os
import tempfile
from pathlib import Path
from unittest import mock

from screenshots.camera import photograph
from tests.ui.scenes import SCENES, scene

HERE = Path(__file__).parent
LARGE = ("setup", "roll-off", "turn", "cargo", "scoreboard", "winner", "review", "logbook", "help")


async def shoot(file: str, name: str, size: tuple[int, int], *look: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        # Nobody's own games are shown or touched.
        private = dict.fromkeys(("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), home)
        with mock.patch.dict(os.environ, private, COLORTERM="truecolor"):
            os.environ.pop("NO_COLOR", None)
            async with scene(name, size, *look) as person:
                photograph(person.strips, size[0]).save(HERE / f"{file}.png", optimize=True)
    print(f"{file}.png")


async def remake() -> None:
    for name in SCENES:
        await shoot(name, name, (80, 24))
    for name in LARGE:
        await shoot(f"{name}-120x40", name, (120, 40))
    await shoot("turn-50x16", "turn", (50, 16))
    await shoot("light-norwegian", "cargo", (80, 24), "nb", "light")


if __name__ == "__main__":
    asyncio.run(remake())
