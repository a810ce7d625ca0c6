"""The round's sheet, the tab, and a whole night."""

import pytest

from ship_tui.game import Declare
from ship_tui.storage.logbook import Logbook
from ship_tui.ui.models.motion import Act
from tests.games import NAMES, score
from tests.ui.film import stopped_clock
from tests.ui.person import launched, stored

PUB = {"scoring": "pot", "ante": 1, "order": "seated", "real_dice": True, "open_end": True}


def at_the_pub(players, *scores, **options):
    game = stored(players, **PUB | options)
    for each in scores:
        game.play(Declare(each))
    return game


def stage(person):
    return "\n".join(line[:56] for line in person.lines[1:17])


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
    with stopped_clock() as projector:
        async with launched("--resume", animation=True) as person:
            await person.press(*"12\n")
            seen = {act: stage(person) async for act in projector.frames(person, 0.3)}
    assert "★ Cy" in seen[Act.ROUND_END]
    assert "Cy takes 3 coins with 12!" in seen[None]
    assert seen[None].count("to play") == 2


async def test_a_whole_night_for_eight(logbook):
    async def enter(*scores):
        await person.press(*"".join(f"{each}\n" for each in scores))

    async def end_now():
        await person.press("t", "e")
        await person.say_yes()

    async with launched() as person:
        await person.press(*"\n".join(NAMES[:7]), "f3", "enter", "enter")
        assert "of 100" not in person.text
        await enter(9, 0, 0, 5, 0, 7, 0)
        await person.press("t", "a", *"Gus\n")
        await enter(4, 0, 11, 0, 0, 0, 0, 2)
        await end_now()
        await person.press("r")
        await enter(12, 0, 0, 5, 0, 7, 0, 8, 3)
        await person.press("c", "left", "down", *"3\n")
        assert "Bo's 0 in round 1 is now 3." in person.text
    async with launched() as person:
        await person.press("c")
        await enter(0, 0, 0, 0, 0, 0, 9)
        await person.press("t", "home", "l")
        assert person.text.count("pays Ada") == 3
        await person.click("Leave paid")
        assert "Ada has left the table with 6 coins. Best turn: 12." in person.words
        await end_now()
        await person.press("r")
        await enter(10, 10, 0, 0, 0, 0, 0)
        await end_now()
        assert "A tie on 10! The pot of 7 coins is split among all 7 players." in person.words
        assert "Tonight's tab, 3 games, less what is paid" in person.words
        assert "Ada" not in person.words.partition("Wins tonight")[0]
        scoreboard = person.words
        await person.click("Copy")
        copied = person.app.clipboard.splitlines()
        assert all(line in person.words for line in copied)
        assert [" paid Ada " in line for line in copied[3:6]] == [True] * 3
        assert all(line.rstrip(".") in scoreboard for line in copied[6:])
        await person.press("escape")
        await person.click("Settle up")
        assert all(line.rstrip(".") in person.words for line in [copied[1], *copied[3:]])
        await person.press("p", "tab", "enter", "u", "y", "escape")
        assert "Nobody owes anything" in person.words
        await person.press("q")
    assert person.app.parting_lines == [
        *copied[:6],
        *(line.replace(" pays ", " paid ") for line in copied[6:]),
        "Nobody owes anything.",
    ]
    assert len(logbook.entries()) == 3


async def test_names_stay_text_on_the_tab_and_in_what_is_copied():
    names = ["[b]Ada[/]", "{n} :dog:"]
    at_the_pub(names, 9, open_end=False, rounds=1)
    async with launched("--resume") as person:
        await person.press(*"2\nk")
        assert f"{names[1]} pays {names[0]} 1." in person.app.clipboard
        assert f"{names[1]} pays {names[0]} 1." in person.text
        await person.press("escape", "b")
        assert f"{names[1]} pays {names[0]} 1" in person.text
        assert f"{names[0]} won the night" in person.text
        await person.press("a")
        assert [person.text.count(name) for name in names] == [2, 3]


async def test_the_final_scoreboard_is_shown_before_the_whole_logbook_is_read(monkeypatch):
    for _ in range(250):
        score(stored(rounds=1), 7, 2)
    at_the_pub(2, 9, scoring="total", ante=0, open_end=False, rounds=1)
    read, entry = [], Logbook._entry
    async with launched("--resume") as person:

        def reading(*row):
            read.append("Ada wins" in person.text if len(read) % 50 == 0 else read[-1])
            return entry(*row)

        monkeypatch.setattr(Logbook, "_entry", reading)
        await person.press(*"0\n")
        assert "A new record! Ada shipped 9, and the best was 7." in person.words
        assert "Wins tonight: Ada 251, Bo 0" in person.words
    assert read.count(False) <= 200
