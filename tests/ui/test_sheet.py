"""The sheet follows the table: the cup, the seats, and the questions on the way."""

import pytest

from ship_tui.game import Declare, LastRound, Leave, PassTo, Reseat
from ship_tui.ui.models.motion import Act
from tests.games import NAMES
from tests.ui.film import stopped_clock
from tests.ui.person import launched
from tests.ui.test_pub_night import at_the_pub
from tests.ui.test_putting_right import SIZES, other_window


def boat(person, name):
    """Where its hull is, and not the same name in the standings or the words."""
    y = next(y for y, line in enumerate(person.lines[3:17], 3) if f" {name} " in line[:56])
    return person.lines[y].index(f" {name} ") + 1, y


async def test_six_at_the_pub_never_type_a_score_twice():
    async def enter(*scores):
        await person.press(*"".join(f"{each}\n" for each in scores))

    async with launched() as person:
        await person.press(*"\n".join(NAMES[:6]), "f3", "enter", "enter")
        await person.click(boat(person, "Cy"))
        assert "Cy starts this round." in person.text
        await enter(0, 5, 11, 4, 7, 9)
        await person.press("t", "a", *"Gus\n", "t", *["shift+up"] * 4)
        listed = sorted([*NAMES[:6], "Gus"], key=lambda name: person.find(f"{name}  ")[1])
        assert listed == ["Ada", "Bo", "Gus", "Cy", "Di", "Ed", "Flo"]
        await person.press("escape")
        await enter(8, 10, 10, 3, 6, 0, 2, 2, 5, 6, 12, 9, 7, 0, 4)
        before = person.state
        await person.press("c", "left", "left", "left")
        await person.press(*["up"] * 7, *["down"] * list(before.places).index(4), *"2\n")
        assert "Ed's 11 in round 1 is now 2. Pot 1, of 6 coins, goes to Bo and not Ed." in (
            person.words
        )
        assert person.state.rounds[1:] == before.rounds[1:]
        assert person.state.turn == before.turn
        assert other_window().game.state == person.state
        await person.press("u")
        assert (person.state, "Took back the correction" in person.text) == (before, True)
        await person.click("Redo")
        assert person.state.pots[0].taker == 1


@pytest.mark.parametrize("size", SIZES)
async def test_the_cup_and_the_seats_on_the_table_by_mouse(size):
    at_the_pub(3, 9)
    async with launched("--resume", size=size) as person:
        await person.click("Table")
        await person.click("▲ Cy")
        x, y = next((line.index("↑"), y) for y, line in enumerate(person.lines) if "↑" in line)
        await person.click((x, y), gap=0.2, times=3)
        await person.click("Pass the cup")
        assert person.game.moves[2:] == [Reseat(2, None), PassTo(2)]
        assert "Cy's turn" in person.text


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["up", "p"], "already played in this round"),
        (["p"], "has the cup already"),
        (["end", "p"], "That player has left."),
        (["end", "shift+up"], "That player has left."),
    ],
)
async def test_a_refusal_on_the_table_stays_only_while_it_is_true(keys, words):
    game = at_the_pub(4, 9)
    game.play(Leave(2))
    async with launched("--resume") as person:
        await person.press("t", *keys)
        assert (words in person.words, person.game.moves) == (True, game.moves)
        await person.press("home", "down", "down")
        assert "Choose a player" in person.words


async def test_a_greyed_button_in_focus_gives_its_own_reason():
    at_the_pub(2)
    async with launched("--resume") as person:
        await person.press("t", "tab", "tab")
        assert "Leave: It takes at least two players." in person.words
        await person.press("tab", "tab")
        assert "Pass the cup: That player has the cup already." in person.words


async def test_a_click_on_the_sheet_of_a_round_that_has_just_ended_corrects():
    at_the_pub(3, 7, 11)
    with stopped_clock() as projector:
        async with launched("--resume", animation=True) as person:
            await person.press(*"12\n")
            async for act in projector.frames(person, 0.3):
                if act is Act.ROUND_END:
                    break
            await person.click(boat(person, "Bo"))
            assert "What should Bo's 11 in round 1 be?" in person.words


@pytest.mark.parametrize(("key", "move"), [("l", Leave(1)), ("z", LastRound())])
async def test_leave_and_last_round_always_ask(key, move):
    game = at_the_pub(3, 9, ante=0)
    async with launched("--resume") as person:
        await person.press("t", key, "enter")
        assert (person.screen, person.game.moves) == ("Table", game.moves)
        await person.press(key)
        await person.say_yes()
        assert (person.screen, person.game.moves[-1]) == ("Turn", move)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("answer", "owed"), [("Leave paid", False), ("Leave unpaid", True)])
async def test_a_leaver_is_asked_once_with_their_payments(answer, owed, size):
    at_the_pub(3, 2, 3, 9)
    async with launched("--resume", size=size) as person:
        await person.press("t", "end", "l")
        assert "Ada pays Cy 1" in person.text
        await person.click(answer)
        assert (person.screen, person.state.left) == ("Turn", {2})
        await person.press("t", "b")
        assert ("Ada pays Cy 1" in person.text) == owed


async def test_ending_half_way_through_a_round_offers_the_last_round():
    at_the_pub(2, 9, 5)
    async with launched("--resume") as person:
        await person.press("t", "e")
        assert "more turns" not in person.words
        await person.press("escape", "escape", *"7\n", "t", "e")
        assert "Some have had more turns than others." in person.words
        await person.click("Last round")
        assert person.game.moves[-2:] == [Declare(7), LastRound()]
