"""The round's sheet follows a game that is kept by scores alone."""

import re

import pytest
from textual.geometry import Offset

from ship_tui.ui.models.motion import Act
from tests.games import NAMES
from tests.ui.film import stopped_clock
from tests.ui.helpers import ONE_REAL_ROUND, THREE_PLAYERS, at_the_pub, other_window
from tests.ui.person import launched


def stage(person):
    return "\n".join(line[:56] for line in person.lines[1:17])


def boat(person, name):
    """Where its hull is, and not the same name in the standings or the words."""
    y = next(y for y, line in enumerate(person.lines[3:17], 3) if f" {name} " in line[:56])
    return person.lines[y].index(f" {name} ") + 1, y


async def test_a_rounds_result_stays_as_it_was_when_someone_leaves():
    async with launched(*THREE_PLAYERS, *ONE_REAL_ROUND, "--ante", "2") as person:
        await person.press(*"10\n10\n3\n", "t", "down", "l")
        await person.say_yes()
        assert "Cy has left" in person.text
        assert "Lowest: Cy, with 3." in person.text


async def test_the_last_pot_is_shown_before_a_play_off():
    async with launched(
        *THREE_PLAYERS[:4], *ONE_REAL_ROUND[:-1], "2", "--ante", "1", "--ties", "playoff"
    ) as person:
        await person.press(*"7\n8\n2\n9\n")
        assert "Play-off" in person.text
        assert "Ada takes 2 coins with 9!" in person.text


async def test_eight_fit_on_the_sheet_and_the_dice_come_back_with_a_throw():
    at_the_pub(8, 7, 0, 11)
    async with launched("--resume") as person:
        sheet = stage(person)
        assert all(name in sheet for name in NAMES[:8])
        assert (sheet.count("to play"), sheet.count("▶ now")) == (4, 1)
        assert "★ Cy" in sheet
        assert [line[56:].strip() for line in person.lines[1:3]] == [
            "Pot: 8 coins",
            "11 to beat: Cy",
        ]
        await person.press(*"12")
        assert "SHIP" not in person.text
        await person.press("escape", *"65")
        assert "SHIP" in person.text
        await person.press(*"411\n\n")
        assert "SHIP" in person.text
        await person.press(*"5\n")
        assert "★ Cy" in stage(person)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22), (120, 40)])
async def test_more_scroll_with_the_cup(size):
    at_the_pub(32, 7)
    async with launched("--resume", size=size) as person:
        for player in range(1, 32, 6):
            sheet = "\n".join(person.lines[1:-5])
            assert "▶ now" in sheet
            assert any(
                NAMES[player] in line[: size[0] - 24 * (size[0] > 50)]
                for line in person.lines[2:-5]
            )
            assert "more" in sheet
            await person.press(*"0\n" * 6)


async def test_a_finished_round_stays_up_for_a_moment():
    at_the_pub(3, 7, 11)
    with stopped_clock() as clock:
        async with launched("--resume", animation=True) as person:
            await person.press(*"12\n")
            seen = {act: stage(person) async for act in clock.frames(person, 0.3)}
    assert "★ Cy" in seen[Act.ROUND_END]
    assert "Cy takes 3 coins with 12!" in seen[None]
    assert seen[None].count("to play") == 2


@pytest.mark.slow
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


@pytest.mark.parametrize("name", ["Ada", "Bo", "Cy"])
async def test_a_click_on_the_boats_of_a_round_that_has_just_ended_is_for_the_new_round(name):
    at_the_pub(3, 7, 4)
    with stopped_clock() as clock:
        async with launched("--resume", animation=True) as person:
            await person.press(*"12\n")
            async for act in clock.frames(person, 0.3):
                if act is Act.ROUND_END:
                    break
            await person.click(boat(person, name))
            await person.click("11")
            rounds = [[(NAMES[r.player], r.score) for r in each] for each in person.state.rounds]
            assert rounds == [[("Ada", 7), ("Bo", 4), ("Cy", 12)], [(name, 11)]]


async def test_nine_scores_are_in_view_as_the_round_ends_and_no_crowd_is_lowest():
    at_the_pub(9, 12, 11, 10, 0, 0, 0, 0, 0)
    with stopped_clock() as clock:
        async with launched("--resume", animation=True) as person:
            await person.press(*"0\n")
            seen = {act: person.lines async for act in clock.frames(person, 0.3)}
    sheet = "\n".join(line[:56] for line in seen[Act.ROUND_END][:-7])
    for name, cargo in zip(NAMES, (12, 11, 10, *[0] * 6), strict=False):
        assert re.search(rf"{name} +{cargo}\b", sheet)
    assert ("Ada takes 9 coins" in sheet, "Lowest" in sheet) == (True, False)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (50, 16), (40, 22), (60, 30), (120, 40)])
@pytest.mark.parametrize("players", [5, 3, 8, 9])
async def test_the_banner_covers_no_boat(players, size):
    names = ["Christopher Robin Alpha", *NAMES[1:players]]
    at_the_pub(names, *[9, 5, 0, 0, 7, 3, 3, 3][: players - 1])
    with stopped_clock() as clock:
        async with launched("--resume", size=size, animation=True) as person:
            await person.press(*"7\n")
            async for act in clock.frames(person, 0.3):
                if act is Act.ROUND_END:
                    break
            picture = person.app.screen.query_one("Stage")
            x, y, width, height = picture.region
            rows = ["".join(c.data for c in row[x : x + width]) for row in person.display.cells()]
            banner = [n for n, row in enumerate(rows[y : y + height]) if re.search(r"!|\.", row)]
            boats = {
                n
                for n in range(height)
                for m in range(width)
                if picture.action_at(Offset(x + m, y + n))
            }
            assert max(banner) < min(boats)
