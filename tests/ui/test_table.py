"""A table that changes, an evening, and the regulars."""

import pytest

from ship_tui.game import Level, Phase, Player
from ship_tui.ui.models.preferences import Preferences
from tests.games import roll, score
from tests.ui.person import launched, stored


async def turns(person, *cargoes):
    for cargo in cargoes:
        person.load_dice(f"654{cargo // 2}{(cargo + 1) // 2}")
        await person.press(" ", "enter")


async def test_an_evening_with_a_latecomer_a_bedtime_and_a_rematch(logbook):
    async with launched("--order", "seated", "--rounds", "3") as person:
        await person.press(*"Mama\nPapa\nPia\n\n")
        assert "Mama starts" in person.text
        await turns(person, 5, 7, 12)
        await person.press("t", "r", *"Mamma\n")
        assert "Mama is now Mamma" in person.text
        await person.click("Table")
        await person.click("Add player")
        await person.press(*"Ola\n")
        assert "Ola joins, with a head start of 5" in person.text
        assert "+5" in person.text
        await turns(person, 2, 3)
        await person.press("t", "l")
        await person.say_yes()
        assert any("Pia" in line and "left" in line for line in person.lines[1:8])
        await turns(person, 4, 2, 3, 2)
        assert "Papa wins" in person.text
        assert any("left" in line and "Pia" in line for line in person.lines)
        assert "tonight" not in person.text
        await person.press("r")
        assert [p.name for p in person.game.setup.players] == ["Mamma", "Papa", "Ola"]
        await turns(person, 11, 12, 2, 11)
        await person.press("t", "e")
        await person.say_yes()
        assert "Wins tonight: Mamma 1, Papa 1, Ola 0" in person.words
        assert "record" not in person.words
        await person.press("u")
        assert (person.screen, person.state.turn.player) == ("Turn", 1)


@pytest.mark.parametrize("key", "lcaze")
async def test_during_a_turn_the_rest_say_why(key):
    game = roll(stored(3), "61111")
    async with launched("--resume") as person:
        await person.press("t", key)
        assert "Finish this turn first" in person.text
        assert person.state == game.state


@pytest.mark.parametrize(("rounds", "passes"), [(2, True), (1, False)])
async def test_a_turn_that_is_over_is_passed_unless_that_ends_the_game(rounds, passes):
    roll(score(stored(rounds=rounds), 7), "11111", "11111", "11111")
    async with launched("--resume") as person:
        await person.press("t", "c")
        await person.press("enter")
        assert (person.state.round, bool(person.state.setup.players[1].level)) == (rounds, passes)
        assert person.state.phase is Phase.TURN


async def test_a_bad_name_stays_to_be_mended():
    stored()
    async with launched("--resume") as person:
        await person.press("t", "a", *"bo\n")
        assert "Already taken: Bo" in person.text
        await person.press("b", "enter")
        assert person.state.name(2) == "bob"


async def test_a_computer_takes_a_seat_and_waits_when_its_move_is_taken_back(monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 600)
    stored()
    async with launched("--resume") as person:
        await person.press("t", "c", "enter")
        assert person.state.setup.players[0] == Player("Ada", Level.MATE)
        person.load_dice("65466")
        await person.press("enter", " ")
        monkeypatch.setattr(Preferences, "computer_step", 0.001)
        await person.press("u")
        await person.outwait(0.01)
        assert "let the computer play on" in person.text
        assert person.state.turn.choosing
        await person.press("x")
        await person.until(lambda: person.state.turn.player == 1)


async def test_a_finished_game_from_the_logbook_stays_finished():
    score(stored(rounds=1), 7, 9)
    async with launched() as person:
        await person.press("ctrl+l", "c", "u")
        assert (person.screen, person.app.model) == ("Scoreboard", None)
        assert "Bo wins" in person.text


async def test_a_game_deleted_from_its_own_scoreboard_stays_deleted(logbook):
    roll(score(stored(rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "d", "tab", "enter", "escape")
        assert (person.screen, logbook.entries()) == ("Setup", [])


async def test_a_name_is_suggested_and_only_right_takes_it():
    score(stored(["Ingrid", "Omar"], rounds=1), 7, 9)
    async with launched() as person:
        await person.press(*"in")
        assert "ingrid" in person.text
        await person.press("right", "enter", *"Om", "enter", "enter")
        assert [p.name for p in person.game.setup.players] == ["Ingrid", "Om"]


async def test_a_recent_table_is_seated_in_one_click_and_its_rows_move():
    stored(["Cy", Player("Gull", Level.ADMIRAL), "Di"])
    async with launched() as person:
        assert "Again" not in person.text
    stored()
    async with launched() as person:
        await person.click("Cy, Gull, Di")
        await person.press("tab", "tab", "shift+down")
        await person.click("↓")
        await person.click("Start")
        assert person.game.setup.players == (Player("Gull", "admiral"), Player("Di"), Player("Cy"))


async def test_players_are_merged_from_the_final_scoreboard_after_a_question(logbook):
    score(stored(["Mamma", "Bo"], rounds=1), 9, 2)
    roll(score(stored(["Mama", "Bo"], rounds=1), 9), "65411")
    async with launched("--resume") as person:
        await person.press("enter", "l", "right", "enter")
        assert any("Bo" in line and "1" in line for line in person.lines)
        await person.press("r", *"Bo\n")
        assert "both sat in the game of" in person.words
        await person.press("ctrl+u", *"Mamma\n")
        assert "Are Mama and Mamma one person?" in person.text
        await person.press("tab", "enter")
        assert (person.screen, "Mama" in person.text) == ("Logbook", False)
        await person.press("escape")
        assert "Mamma wins" in person.text
        assert "Wins tonight: Mamma 2, Bo 0" in person.words
        await person.press("r")
        assert person.state.name(0) == "Mamma"


async def test_the_form_follows_a_name_changed_in_the_logbook():
    async with launched("-p", "Mama", "-p", "Bo") as person:
        await person.press("s", "n", "l", "right")
        await person.press("enter", "r", *"Mor\n", "tab", "enter", "escape", "enter")
        assert person.state.name(0) == "Mor"


async def test_a_computer_waits_while_a_change_can_be_taken_back(monkeypatch):
    monkeypatch.setattr(Preferences, "computer_step", 0.001)
    stored(["Ada", Player("Mate", Level.MATE), "Cy"])
    async with launched("--resume") as person:
        await person.press("t", "l")
        await person.say_yes()
        await person.outwait(0.01)
        assert "let the computer play on" in person.text
        await person.press("u")
        assert "Ada's turn" in person.text
