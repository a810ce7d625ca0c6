"""Every round has a winner, in both views."""

import re

import pytest

from ship_tui.game import EndNow, Leave, SitOut
from tests.games import roll, score, typed
from tests.ui.person import launched, stored

PLAIN = "-p Ada -p Bo -p Cy --order seated --real-dice --rounds 4"


@pytest.mark.parametrize(
    ("entries", "winners"),
    [
        ([7, 9], []),
        ([7, 9, 2], [(1,)]),
        ([9, 9, 2, 0, 0, 0, 12], [(0, 1), ()]),
        ([7, SitOut(1), 2], [(0,)]),
        ([7, 9, Leave(2)], [(1,)]),
        ([7, 9, 2, 12, EndNow()], [(1,)]),
    ],
)
def test_the_best_cargo_wins_a_round_once_everyone_has_played(entries, winners):
    state = typed(*entries).state
    assert [state.winners_of(n + 1) for n in range(state.finished_rounds)] == winners


def test_the_lines_name_each_rounds_winner_and_who_won_most(play):
    lines = play(PLAIN, "7|9|2|9|9|8|0|0|0|2|3|12").splitlines()
    assert [line for line in lines if re.search("round [1-4]|rounds won", line)] == [
        "Bo wins round 1 with 9!",
        "Ada and Bo share round 2, with 9!",
        "Nobody sailed in round 3!",
        "Cy wins round 4 with 12!",
        "Most rounds won: Bo, with 2.",
    ]


@pytest.mark.parametrize("last_turn", [["65433"], ["11223"] * 3])
async def test_the_screen_cheers_a_round_until_the_next_roll_and_marks_it(last_turn):
    roll(score(stored(), 0, 0, 9), *last_turn)
    async with launched("--resume") as person:
        if person.state.turn.choosing:
            assert "Score 10 for the round" in person.text
            await person.press("enter")
        assert "Ada wins round 2 with 9!" in person.text
        await person.press(" ")
        assert "wins round" not in person.text
        await person.press("s")
        assert re.findall(r"\d+★|★ won", person.text) == ["9★", "★ won"]


async def test_the_cheer_does_not_hold_up_the_next_roll():
    roll(score(stored(), 9), "65433")
    async with launched("--resume", animation=True) as person:
        await person.press("enter", " ", gap=0.3)
        assert (person.state.round, person.state.turn.rolls) == (2, 1)
