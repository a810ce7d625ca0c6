"""A child at the keyboard."""

import os
import random

import pytest

from ship_tui.ui.models.context import Preferences
from tests.ui.person import launched

KEYS = [
    *[" ", "enter"] * 12,
    *["escape", "tab", "r", "a"] * 3,
    *"1234566554470hsuo?lcvndyttaezwcbpk",
    *["up", "down", "left", "right", "shift+tab", "backspace", "pagedown", "f3", "f4"],
    *["shift+up", "shift+down"],
]
SIZES = [(80, 24), (50, 16), (61, 23), (120, 40), (77, 17), (40, 22), (45, 30), (30, 5), (1, 1)]
FLAGS = [
    "--rounds 1",
    "-p Ada -p Bo --rounds 1 --cargo either --ties playoff",
    "-p Ada --computer admiral --computer mate --target 1 --scoring pot",
    "-p Ada -p Bo -p Cy --ante 2 --real-dice --order seated --rounds 2",
    "-p Ada -p Bo -p Cy -p Di --ante 1 --real-dice --order seated --open-end --winner-starts",
    "-p Ada --computer mate --real-dice --cargo either --target 5 --finish-round",
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "6"))))
async def test_nothing_crashes_and_what_is_shown_is_saved(seed, logbook, monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 0.02)
    rng, flags = random.Random(seed), FLAGS[seed % len(FLAGS)].split()
    async with launched(*flags, "--seed", str(seed), animation=seed % 3 == 0) as person:
        for _ in range(70):
            width, height = person.app.size
            if rng.random() < (0.06 if height >= 16 else 0.7):
                await person.resize(*rng.choice(SIZES))
            elif rng.random() < 0.25:
                await person.click((rng.randrange(width), rng.randrange(max(height - 1, 1))))
            else:
                await person.press(
                    *rng.choices(KEYS, k=rng.randint(1, 8)), gap=rng.choice((0.05, 1, 1))
                )
            assert person.app.return_code is None
            if shown := person.app.model:
                assert logbook.open(shown.session.saved.id)[0].moves == shown.game.moves
