"""A child at the keyboard."""

import os
import random

import pytest

from ship_tui.game import Reroll, Roll, Stand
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


def unseen(game, since, in_view):
    """The moves that began a turn or decided a cargo, other than on the throw that was in view."""
    played = zip(game.states[since:], game.moves[since:], strict=False)
    return [
        move
        for state, move in played
        if not state.setup.players[state.turn.player].level
        and (isinstance(move, Stand | Reroll) or (isinstance(move, Roll) and not state.turn.rolls))
        and (state.cup_at, state.turn.rolls) not in in_view
    ]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
async def test_no_run_of_presses_rolls_for_the_next_player_or_decides_a_cargo(seed, monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 1000)
    rng, second = random.Random(seed), ("-p Bo", "--computer mate")[seed % 3 == 2]
    flags = f"-p Ada {second} -p Cy --order seated --rounds 40 --cargo either --seed {seed}"
    async with launched(*flags.split(), animation=seed % 2) as person:
        for _ in range(25):
            person.app.model.reveal()
            state, since = person.state, len(person.game.moves)
            # After a pause, the first press may take the cup for the next player.
            in_view = [(each.cup_at, each.turn.rolls) for each in (state, state.between_turns())]
            person.clock += 2
            if (kind := rng.random()) < 0.25:
                await person.click(
                    (rng.choice((8, 20, 30)), 21), gap=rng.uniform(0.1, 0.45), times=3
                )
            elif kind < 0.5:
                key = rng.choice((" ", " ", "enter", "r"))
                await person.press(key)
                person.clock += rng.choice((0.25, 0.5, 0.7))
                await person.press(*[key] * 12, gap=0.03)
            else:
                keys = rng.choices([" ", " ", " ", "enter", "enter", *"r456x"], k=10)
                await person.press(*keys, gap=rng.uniform(0, 0.24))
            assert unseen(person.game, since, in_view) == []
        assert sum(map(len, person.state.rounds)) > 5
