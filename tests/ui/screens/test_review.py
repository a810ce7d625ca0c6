"""The review judges the choices of a finished game."""

from ship_tui.game import Level, Player
from tests.games import roll, score
from tests.ui.person import launched, stored


async def test_the_review_opens_from_the_scoreboard_and_the_logbook():
    roll(score(stored(rounds=1), 10), "61111", "5445")
    async with launched("--resume") as person:
        await person.press("enter", "v")
        review = person.text
        assert "Bo stood on 9. Re-rolling was better: the chance to win would" in person.words
        assert "have been 12%, not 0%." in person.words
        assert "◆ Ada 10 great 1 of 1" in person.words
        assert "Ada rolled 6 5 4 5 5" in review
        await person.press("escape", "n", "f6", "v")
        assert person.text == review


async def test_the_review_judges_only_peoples_choices():
    score(stored([Player("Tar", Level.DECKHAND), "Ada"], rounds=1), 2, 12)
    async with launched() as person:
        await person.press("f6", "v")
        assert "every choice was the best one" in person.words


async def test_the_review_writes_hundredths_in_the_language():
    score(stored(rounds=1, scoring="pot", ante="0.5"), 10, 7)
    async with launched("--lang", "nb") as person:
        await person.press("f6", "v")
        assert (person.screen, "-0,50" in person.text) == ("Review", True)
