"""The same choices give the same game by keys and by lines."""

import random

import pytest

from ship_tui.game import Hold, Keep, Phase, Reroll
from ship_tui.ui.models.context import Preferences
from tests.plain.helpers import to_the_end
from tests.storage.helpers import latest
from tests.ui.person import launched

TABLES = [
    "-p Ada -p Bo -p Cy --rounds 3",
    "-p Ada --computer mate -p Cy --cargo either --rounds 3 --order seated",
    "--computer admiral -p Bo -p Cy --ante 2 --winner-starts --open-end",
    "-p Ada -p Bo --computer deckhand --target 20 --ties playoff --order clockwise",
    "-p Ada -p Bo --computer admiral --ante 1 --tied-pot playoff --rounds 5 --cargo none",
    "-p Ada -p Bo -p Cy --ante 0.05 --tied-pot split --rounds 5 --winner-starts",
    "-p Ada --computer admiral -p Cy --leader-rolls --rounds 4 --cargo either",
]
SLIPS = ["-7", "1 2", "13", "112", "7", "12", "3", "654", "777777", "6 5 4 3 2 1"]


async def on_screen(person, turns):
    """Roll, and re-roll any cargo for as long as that is allowed."""
    while person.state.phase is Phase.TURN and sum(map(len, person.state.scores)) < turns:
        turn = person.state.turn
        await person.press("enter" if turn.over else "r" if turn.choosing else " ")


def change(rng, state):
    """A change to the table, which may well be refused."""
    seat = rng.choice(state.at_table)
    name, choose = state.name(seat), ["t", "home", *["down"] * state.at_table.index(seat)]
    new = f"N{rng.randrange(1000)}"
    changes = [
        ([*choose, "l"], [f"leave {name}"]),
        ([*choose, "r", *new, "enter"], [f"rename {name}", new]),
        (["t", "z"], ["last round"]),
        (["w"], ["later"]),
        ([*choose, "p"], [f"next {name}"]),
    ]
    if below := state.at_table[state.at_table.index(seat) + 1 :]:
        changes.append(([*choose, "shift+down"], [f"seat {name} after {state.name(below[0])}"]))
    if rng.random() < 0.2:
        changes.append((["t", "e"], ["end now"]))
    if state.setup.real_dice and state.latest:
        score = rng.choice(["0", "7", "12", "13"])
        changes += [(["c", *score, "enter"], [f"correct {score}"])] * 3
    if not (state.turn.rolls or state.playoffs) and state.phase is Phase.TURN:
        kind = "person" if state.setup.players[seat].level else "mate"
        changes += [
            (["t", "a", *new, "enter"], [f"add {new}"]),
            ([*choose, "c", "enter"], [f"hand over {name}", kind]),
        ]
    return rng.choice(changes)


def step(rng, session):
    """The keys and the lines for one thing that someone at this table might do."""
    state, real = session.game.state, session.game.setup.real_dice
    turn = state.turn
    if rng.random() < 0.1 and state.phase is Phase.TURN:
        return change(rng, state)
    if rng.random() < 0.08:
        return ["u"], ["undo"]
    if rng.random() < (0.5 if session.game.can_redo else 0.02):
        return ["y"], ["redo"]
    if session.computer.waits or session.computer.forced_move():
        return ["enter"], [""]
    if turn.choosing and not session.computer.level and rng.random() < 0.5:
        return ["enter"], ["stand"]
    if not real:
        return (["r"], ["reroll"]) if turn.choosing else ([" "], [""])
    count = rng.choice((1, 2)) if turn.choosing else state.dice_to_roll()
    typed = rng.choice(["", " ", ","]).join(rng.choices("123445566", k=count))
    typed = rng.choice(SLIPS) if rng.random() < 0.3 else typed
    return [*typed, "enter", "escape"], [typed]


def outcome(game):
    """Marking a die is the screen's way to choose, and no part of the result."""
    state = game.state
    moves = [move for move in game.moves if not isinstance(move, Keep | Hold)]
    return moves, state.scores, state.totals, state.setup.players, state.left, state.winners


async def test_the_same_choices_give_the_same_game_in_either_view_or_across_them(play):
    flags = "-p Ada -p Bo --rounds 2 --seed 4"
    play(flags, to_the_end(play, "reroll"))
    whole = latest().moves
    assert any(isinstance(move, Reroll) for move in whole)

    async with launched(*flags.split()) as person:
        await person.press("a", "enter")
        await on_screen(person, turns=2)
    play("--resume", to_the_end(play, "reroll"))
    assert latest().moves == whole

    play(flags, "all||")
    async with launched("--resume") as person:
        await on_screen(person, turns=5)
        assert person.game.moves == whole


@pytest.mark.sweep
@pytest.mark.parametrize("dice", ["", "--real-dice"])
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
async def test_the_same_script_gives_the_same_game(seed, dice, play, monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 0.001)
    rng, flags = random.Random(seed), f"{TABLES[seed % len(TABLES)]} --seed {seed} {dice}"
    script = []
    async with launched(*flags.split()) as person:
        session = person.app.model.session

        def needs_a_person():
            return not session.computer.plays_by_itself or session.computer.waits

        await person.until(needs_a_person)
        while person.state.phase is not Phase.OVER and len(script) < 45:
            keys, lines = step(rng, session)
            script.append((outcome(person.game), lines))
            await person.press(*keys)
            if person.screen == "Confirm":
                await person.say_yes()
            if person.screen in ("Table", "Settle", "Correct"):
                await person.press("escape")
            if all(person.state.setup.players[seat].level for seat in person.state.at_table):
                # With nobody at the table, lines stop for Enter where the screen has a clock.
                script.pop()
                break
            await person.until(needs_a_person)
        else:
            script.append((outcome(person.game), []))

    def answers():
        for expected, lines in script:
            assert outcome(latest()) == expected
            yield from lines
        script.clear()

    play(flags, answers())
    assert not script


@pytest.mark.parametrize(
    ("entries", "scores"),
    [
        ("11223|11223|11223|9|5", ((0,), (9,), (5,))),
        ("11223|11223|65411|11223|11223|65433|5", ((2,), (6,), (5,))),
        ("0|0|11223|11223|11223|7", ((0, 7), (0,), (0,))),
    ],
)
async def test_an_entry_after_a_finished_turn_counts_for_the_next_player(entries, scores, play):
    flags = "-p Ada -p Bo -p Cy --order seated --real-dice"
    play(flags, entries)
    assert latest().state.scores == scores
    async with launched(*flags.split()) as person:
        await person.press(*entries.replace("|", "\n"), "enter")
        assert person.state.scores == scores
