"""A player's screen renames and merges players."""

from tests.games import roll, score
from tests.ui.person import launched, stored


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
